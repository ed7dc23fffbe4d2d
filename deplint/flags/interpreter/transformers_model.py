"""transformers' `HfArgumentParser`: an argparse parser with a flag for each field of its dataclasses."""

from typing import TYPE_CHECKING

from deplint.flags.interpreter.annotations import FieldType, TypeKind
from deplint.flags.interpreter.argparse_model import fixed_choices, new_parser
from deplint.flags.interpreter.fields import Field, fields_of, name_of, parser_at, spellings_of
from deplint.flags.interpreter.training_arguments import FIELDS_BY_CLASS
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    Const,
    DictValue,
    External,
    ListValue,
    TracedCall,
    force,
    known_text,
)
from deplint.flags.parsers.model import Action, Definition, Option, Parser
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

# The library hands a field's metadata to `add_argument`. With other keys, it is not known what the flag takes.
_MODELLED_METADATA = frozenset({"help", "aliases", "choices", "metavar"})


def hf_parser(vm: "FlagInterpreter", call: TracedCall) -> Parser:
    """Return the parser that a call of `HfArgumentParser` makes."""
    given = force(call.argument(0, "dataclass_types"))
    dataclasses = list(map(force, given.items if isinstance(given, ListValue) else [] if given == NONE else [given]))
    parser = new_parser(call._replace(arguments=[]))
    first_own = next((dataclass for dataclass in dataclasses if isinstance(dataclass, Class)), None)
    located = parser_at(parser.library, first_own, call.scope, call.node)
    parser.unit, parser.node = located.unit, located.node
    parser.has_unknown_dests = parser.is_of_fields = True
    parser.is_global = False
    if isinstance(given, ListValue) and not given.is_exact:  # some of the classes are used only on some branches
        parser.has_unknown_requirements = parser.resolves_conflicts = True
    for dataclass in dataclasses:
        fields = fields_of(vm, dataclass)
        parser.mark_incomplete(fields.open_reason)
        for field in fields.known:
            _add_field(parser, field, field.type(vm), name_of(dataclass) if isinstance(dataclass, Class) else "")
        for base in fields.outside_bases:
            _add_outside_class(parser, base)
    return parser


def _add_outside_class(parser: Parser, cls: object) -> None:
    name = cls.name.rpartition(".")[2] if isinstance(cls, External) and cls.name.startswith("transformers.") else ""
    if name in FIELDS_BY_CLASS:
        spellings = (spellings_of(prefix + field) for field in FIELDS_BY_CLASS[name] for prefix in ("", "no_"))
        parser.library_flags |= {flag for flags in spellings for flag in flags}
    else:
        parser.allow_unknown_flags("-", "has the fields of a dataclass that is not in the repository")


def _add_field(parser: Parser, field: Field, field_type: FieldType, owner: str) -> None:
    metadata = _metadata(field)
    aliases = force(metadata.get("aliases", ListValue([])))
    alias_names = [
        known_text(alias) or "" for alias in (aliases.items if isinstance(aliases, ListValue) else [aliases])
    ]
    if HOLE in metadata or not all(alias_names):
        parser.mark_incomplete("has a field whose aliases are computed")
    option = Option((*spellings_of(field.name), *filter(None, alias_names)), field.name, nargs="*", dataclass=owner)
    if metadata.keys() <= _MODELLED_METADATA:
        option = _with_type(option, field, field_type, metadata)
    parser.options.append(option)
    if field.is_certain:
        parser.define((f"--{field.name}", *filter(None, alias_names)), Definition(field.scope.unit, field.node))
    may_default_to_true = field.default == Const(True) or not isinstance(field.default, Const | None)
    if field_type.kind in (TypeKind.BOOL, TypeKind.UNKNOWN) and may_default_to_true:
        parser.options.append(Option(spellings_of(f"no_{field.name}"), field.name, Action.STORE_FALSE, dataclass=owner))


def _with_type(option: Option, field: Field, field_type: FieldType, metadata: dict[str, object]) -> Option:
    """Return the option with the number of words, and the choices, that the field's type gives it."""
    converter = field_type.name.removeprefix("builtins.") or ("str" if field_type.choices else "...")
    match field_type.kind:
        case TypeKind.BOOL:
            return option._replace(nargs="?", const="True", converter="bool")
        case TypeKind.LIST:
            return option._replace(nargs="+", converter="...", is_required=field.default is None)
        case TypeKind.SCALAR:
            choices = field_type.choices or fixed_choices(metadata.get("choices"), converter)
            return option._replace(nargs=None, converter=converter, choices=choices, is_required=field.default is None)
    return option._replace(converter="...")


def _metadata(field: Field) -> dict[str, object]:
    """Return the field's metadata, with the key HOLE if not all of it is known."""
    given = field.setting("metadata") or DictValue({})
    metadata = dict(given.entries) if isinstance(given, DictValue) else {HOLE: UNKNOWN}
    return metadata | {key: value for key, value in (field.settings or {}).items() if key in ("aliases", HOLE)}
