"""`tyro.cli`: a flag for each field of a dataclass or parameter of a function, with dotted names for nested ones."""

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deplint.flags.interpreter.annotations import PLAIN_KINDS, FieldType, TypeKind
from deplint.flags.interpreter.fields import Field, fields_of, name_of, parser_at
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    Const,
    External,
    Instance,
    LibraryCall,
    ListValue,
    PythonFunction,
    String,
    TracedCall,
    force,
    known_text,
)
from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_MODELLED_KEYWORDS = frozenset(
    {"f", "args", "prog", "description", "default", "use_underscores", "console_outputs", "add_help", "compact_help"}
    | {"config", "return_unknown_args"}
)
# These change what a flag takes, or take it away. None adds a flag or renames one.
_MARKERS_KEEPING_NAMES = frozenset(
    {"Positional", "PositionalRequiredArgs", "Fixed", "Suppress", "SuppressFixed", "FlagConversionOff", "DisallowNone"}
    | {"FlagCreatePairsOff", "UseAppendAction", "UseCounterAction", "EnumChoicesFromValues", "HelptextFromCommentsOff"}
    | {"AvoidSubcommands", "UsePythonSyntaxForLiteralCollections"}
)
_MODELLED_ARG_KEYWORDS = frozenset({"name", "aliases", "help", "metavar", "help_behavior_hint"})
_MOST_NESTING = 8
_MOST_OPTIONS = 5000


def run_tyro(vm: "FlagInterpreter", call: TracedCall) -> object:
    """Record the parse that a call of `tyro.cli` makes, and return its result."""
    target = force(call.argument(0, "f"))
    parser = parser_at(ParserLibrary.TYRO, target, call.scope, call.node)
    parser.is_of_fields = isinstance(target, Class)
    parser.options.append(Option(("-h", "--help", "-H", "--help-verbose"), action=Action.HELP))
    if not call.keywords.keys() <= _MODELLED_KEYWORDS:
        parser.mark_incomplete("is made with settings that are not known")
    if force(call.keywords.get("return_unknown_args", Const(False))) != Const(False):
        parser.mark_open("returns the arguments that it does not know")
    config = force(call.keywords.get("config", ListValue([])))
    for marker in config.items if isinstance(config, ListValue) else [UNKNOWN]:
        _apply_marker(parser, force(marker))
    if "default" in call.keywords:
        parser.has_unknown_requirements = True
        if not _is_instance_of(call.keywords["default"], target):
            parser.allow_unknown_flags("-", "has a default that may be of a subclass")
    if isinstance(target, Class | PythonFunction):
        _add_fields(vm, parser, target, ())
        for option in parser.options if "default" in call.keywords else ():
            if outer := option.dest.rpartition(".")[0]:
                parser.allow_unknown_flags(_flag([outer, ""]), "has a default whose fields may be of subclasses")
    else:
        parser.mark_incomplete("is made from something other than a class or function of the repository")
    parsed = vm.record_parse(parser, call.keywords.get("args", NONE), call)
    return parsed if parser.is_of_fields else UNKNOWN


def _add_fields(vm: "FlagInterpreter", parser: Parser, owner: Class | PythonFunction, path: Sequence[str]) -> None:
    """Add the flags for the fields of `owner`, which is reached through the fields named in `path`."""
    fields = fields_of(vm, owner)
    prefix = _flag([*path, ""]) if path else "-"
    if fields.open_reason or fields.has_varargs:
        parser.allow_unknown_flags(prefix, fields.open_reason or "is made from a function that takes *args")
        parser.has_unknown_requirements = True
    if fields.outside_bases:
        parser.allow_unknown_flags(prefix, "has the fields of a class that is not in the repository")
    for field in fields.known:
        field_type = field.type(vm) if field.annotation else _type_of_default(field)
        name, aliases = _configured_names(parser, field, field_type)
        parser.has_unknown_requirements |= field.is_positional_only
        names = [*path, name]
        has_room = len(path) < _MOST_NESTING and len(parser.options) < _MOST_OPTIONS
        if field_type.cls and not field_type.is_optional and has_room:
            _add_fields(vm, parser, field_type.cls, names)
            if _keeps_its_class(field, field_type.cls):
                continue
        if field_type.kind not in PLAIN_KINDS:  # it may have fields, or be a choice of subcommands
            parser.allow_unknown_flags(_flag([*names, ""]), f"has the field {field.name}, whose type is not followed")
        option = _option(field, field_type, names, aliases)
        if path:  # the default of an outer field can supply or replace this one's
            option = option._replace(is_required=False, choices=())
        parser.options.append(option._replace(dataclass=name_of(owner) if isinstance(owner, Class) else ""))


def _option(field: Field, field_type: FieldType, names: Sequence[str], aliases: Sequence[str]) -> Option:
    default = force(field.default)
    flags = [_flag(names), *aliases]
    if field_type.kind is TypeKind.BOOL or field_type.kind not in PLAIN_KINDS:
        flags += [_negation(flag) for flag in flags if flag.startswith("--")]
    spellings = (spelling for flag in flags for spelling in (flag, flag[:2] + flag[2:].replace("-", "_")))
    option = Option(tuple(dict.fromkeys(spellings)), ".".join(names), nargs="*", converter="...")
    if field_type.kind is TypeKind.BOOL and not field_type.is_optional and _is_bool(default):
        return option._replace(action=Action.BOOLEAN, nargs=None)
    if field_type.kind is TypeKind.SCALAR and not isinstance(default, ListValue):
        # tyro widens a type that does not fit its default.
        has_choices = not field_type.is_optional and (default is None or known_text(default) in field_type.choices)
        converter = field_type.name.removeprefix("builtins.") or ("str" if field_type.choices else "...")
        choices = field_type.choices if has_choices else ()
        return option._replace(nargs=None, converter=converter, choices=choices, is_required=default is None)
    return option


def _configured_names(parser: Parser, field: Field, field_type: FieldType) -> tuple[str, list[str]]:
    """Return the field's name on the command line and its aliases, and apply its other markers to the parser."""
    name, aliases = field.name, []
    for marker in field_type.metadata:
        if not isinstance(marker, LibraryCall) or not marker.call.keywords.keys() <= _MODELLED_ARG_KEYWORDS:
            _apply_marker(parser, marker)
            continue
        keywords = marker.call.keywords
        name = known_text(keywords.get("name", String(name))) or HOLE
        given = force(keywords.get("aliases", ListValue([])))
        aliases += [known_text(alias) or HOLE for alias in (given.items if isinstance(given, ListValue) else [UNKNOWN])]
    if HOLE in (name, *aliases):
        parser.mark_incomplete("has a field whose name is computed or empty")
    return name, aliases


def _apply_marker(parser: Parser, marker: object) -> None:
    if isinstance(marker, String):  # a help text
        return
    parser.has_unknown_requirements = True
    if not isinstance(marker, External) or marker.name.rpartition(".")[2] not in _MARKERS_KEEPING_NAMES:
        parser.mark_incomplete("has a marker that may rename flags")


def _type_of_default(field: Field) -> FieldType:
    """Return the type of a parameter that has no annotation, which tyro takes from its default."""
    default = force(field.default)
    if _is_bool(default):
        return FieldType(TypeKind.BOOL)
    return FieldType(TypeKind.WORDS if isinstance(default, Const | String) else TypeKind.UNKNOWN)


def _keeps_its_class(field: Field, cls: Class) -> bool:
    """Return whether a field's default is of just the annotated class. tyro takes the fields of the default's class."""
    node = field.default_node
    has_no_arguments = isinstance(node, ast.Call) and not node.args and not node.keywords  # which may be of subclasses
    is_plain_instance = has_no_arguments and _is_instance_of(field.default, cls)
    return field.default is None or field.setting("default_factory") is cls or is_plain_instance


def _is_instance_of(value: object, cls: object) -> bool:
    return isinstance(instance := force(value), Instance) and instance.of is cls


def _is_bool(value: object) -> bool:
    return isinstance(value, Const) and isinstance(value.value, bool)


def _flag(names: Sequence[str]) -> str:
    return "--" + ".".join(names).replace("_", "-")


def _negation(flag: str) -> str:
    outer, dot, name = flag[2:].rpartition(".")
    return f"--{outer}{dot}no-{name}"
