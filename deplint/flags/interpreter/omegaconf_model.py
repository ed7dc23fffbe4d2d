"""`OmegaConf.from_cli`: arguments of the form `a.b=value`, whose keys are the fields of nested dataclasses.

OmegaConf itself takes any key, and the program decides what to do with one that is no field. So the parser is open.
"""

import ast
from typing import TYPE_CHECKING

from deplint.flags.interpreter.annotations import PLAIN_KINDS
from deplint.flags.interpreter.fields import fields_of, parser_at
from deplint.flags.interpreter.values import UNKNOWN, Class, TracedCall, force
from deplint.flags.parsers.model import Option, Parser, ParserLibrary
from deplint.flags.source import last_name

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_MOST_NESTING = 8
_MOST_OPTIONS = 5000


def read_overrides(vm: "FlagInterpreter", call: TracedCall) -> object:
    """Record the parse that a call of `OmegaConf.from_cli` makes, if its dataclass is known."""
    schema = _schema(vm, call)
    if schema:
        parser = parser_at(ParserLibrary.OMEGACONF, schema, call.scope, call.node)
        parser.mark_open("is OmegaConf's, which leaves it to the program to refuse a key")
        _add_fields(vm, parser, schema, "")
        vm.record_parse(parser, call.argument(0, "args_list"), call)
    return UNKNOWN


def _schema(vm: "FlagInterpreter", call: TracedCall) -> Class | None:
    """Return the one class that the calling function gives to `OmegaConf.structured`, or whose classmethod it is."""
    scope = call.scope
    nodes = ast.walk(scope.function or ast.Module(scope.unit.statements, []))
    given = [
        node.args[0] for node in nodes if isinstance(node, ast.Call) and last_name(node) == "structured" and node.args
    ]
    if len(given) == 1:
        schema = force(vm.evaluate(given[0].func if isinstance(given[0], ast.Call) else given[0], scope))
    else:
        schema = force(scope.names.get("cls"))
    return schema if isinstance(schema, Class) else None


def _add_fields(vm: "FlagInterpreter", parser: Parser, cls: Class, prefix: str) -> None:
    fields = fields_of(vm, cls)
    parser.hides_flags |= bool(fields.open_reason or fields.outside_bases)
    for field in fields.known:
        key, field_type = prefix + field.name, field.type(vm)
        takes_any_key = field_type.kind not in PLAIN_KINDS and not field_type.cls  # as a dict does
        parser.options.append(Option((key,), key, nargs="*" if takes_any_key else None))
        if field_type.cls and key.count(".") < _MOST_NESTING and len(parser.options) < _MOST_OPTIONS:
            _add_fields(vm, parser, field_type.cls, f"{key}.")
