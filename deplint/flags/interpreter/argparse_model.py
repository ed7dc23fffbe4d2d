"""What argparse's calls do to the model of a parser."""

import ast
import re

from deplint.flags.interpreter.sequences import as_text
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    Const,
    External,
    ListValue,
    Method,
    String,
    TracedCall,
    alternatives,
    force,
    known_text,
    peek,
)
from deplint.flags.parsers.model import PARSE_METHODS, Action, Definition, Option, Parser, ParserLibrary
from deplint.flags.words import HOLE

_GROUP_METHODS = frozenset({"add_argument_group", "add_mutually_exclusive_group"})
BUILD_METHODS = _GROUP_METHODS | {"add_argument", "add_subparsers", "add_parser", "set_defaults"}
# Using or setting these does not change which flags are accepted.
HARMLESS_ATTRIBUTES = frozenset(
    {"error", "exit", "print_help", "print_usage", "format_help", "format_usage", "get_default", "required", "title"}
    | {"prog", "usage", "description", "epilog", "formatter_class", "metavar", "help", "name", "callback"}
)
_READING_FILES = frozenset({"parse_json_file", "parse_yaml_file", "parse_dict"})  # of HfArgumentParser
_LIBRARY_METHODS = {
    ParserLibrary.CLICK: ("command", "group", "add_command", "main"),
    ParserLibrary.TYPER: ("command", "callback", "add_typer"),
}
_ACTIONS = frozenset(Action) - {Action.BOOLEAN, Action.SUBCOMMAND, Action.CUSTOM}
_PLAIN_POSITIONALS = 4  # of ArgumentParser: the next one is `parents`
_PLAIN_ACTION = re.compile(r"class \w+\((?:argparse\.)?_?\w*(?<!Optional)(?<!Parsers)Action\)")
_MAY_ADD_FLAGS = re.compile(r"""["']-|no[-_]|add_argument|option_strings\s*(?:\+|\.|=\s*(?!option_strings\b))""")


def new_parser(call: TracedCall) -> Parser:
    parser = Parser(ParserLibrary.ARGPARSE, call.scope.unit, call.node)
    parser.is_global = call.scope.function is None
    parser.branch = call.branch
    keywords = call.keywords
    if HOLE in keywords or len(call.arguments) > _PLAIN_POSITIONALS:
        parser.mark_incomplete("is made with arguments that are not known")
    if force(keywords.get("fromfile_prefix_chars", NONE)) != NONE:
        parser.mark_open("reads arguments from files")
    if "prefix_chars" in keywords and known_text(keywords["prefix_chars"]) != "-":
        parser.mark_open("has other prefix characters")
    parser.allow_abbrev = force(keywords.get("allow_abbrev")) != Const(False)
    parser.resolves_conflicts = _may_resolve_conflicts(call)
    add_help = force(keywords.get("add_help", Const(True)))
    if add_help != Const(False):
        parser.options.append(Option(("-h", "--help"), action=Action.HELP))
    if add_help == Const(True):
        parser.define(("-h", "--help"), Definition(call.scope.unit, call.node))
    given = force(keywords.get("parents", ListValue([])))
    for parents in alternatives(given):
        for item in map(force, parents.items if isinstance(parents, ListValue) else [UNKNOWN]):
            for parent in alternatives(item):
                _inherit(parser, parent, is_certain=parent is item and isinstance(given, ListValue) and given.is_exact)
    return parser


def _may_resolve_conflicts(call: TracedCall) -> bool:
    return HOLE in call.keywords or known_text(call.keywords.get("conflict_handler", String("error"))) != "error"


def _inherit(parser: Parser, parent: object, *, is_certain: bool) -> None:
    if not isinstance(parent, Parser):
        parser.mark_incomplete("has a parent that cannot be followed")
        return
    parser.options = list(dict.fromkeys(parser.options + parent.options))
    parser.subcommands = list(dict.fromkeys(parser.subcommands + parent.subcommands))
    parser.defaults |= parent.defaults
    parser.has_unknown_dests |= parent.has_unknown_dests
    parser.has_unknown_requirements |= parent.has_unknown_requirements
    parser.resolves_conflicts |= parent.resolves_conflicts
    parser.library_flags |= parent.library_flags
    for prefix, reason in parent.unknown_prefixes.items():
        parser.allow_unknown_flags(prefix, reason)
    for definition in dict.fromkeys(parent.definitions.values()) if is_certain else ():
        parser.define((flag for flag, same in parent.definitions.items() if same == definition), definition)
    parser.mark_incomplete(parent.open_reason)


def build(receiver: Parser, call: TracedCall) -> object:
    """Apply one of the BUILD_METHODS, and return its result.

    The parser itself stands for its argument groups and its subparsers action.
    """
    parser = receiver.owner or receiver
    if call.name == "add_argument":
        _add_argument(parser, call, receiver if receiver.owner else None)
        return UNKNOWN
    if call.name == "add_parser":
        child = new_parser(call)
        aliases = force(call.keywords.get("aliases", ListValue([])))
        given = [call.argument(0, "name"), *(aliases.items if isinstance(aliases, ListValue) else [UNKNOWN])]
        names = [known_text(name) or "" for name in given]
        parser.subcommands.append((tuple(names) if all(names) else (), child))
        return child
    if call.name == "add_argument_group":
        parser.resolves_conflicts |= _may_resolve_conflicts(call)
    elif call.name == "set_defaults":
        parser.defaults |= call.keywords
        parser.has_unknown_dests |= HOLE in call.keywords
    elif call.name == "add_subparsers":
        _add_subparsers(parser, call)
    elif call.name == "add_mutually_exclusive_group" and force(call.argument(0, "required")) == Const(True):
        group = Parser(ParserLibrary.ARGPARSE, parser.unit, parser.node)
        group.owner = parser
        return group
    return receiver


def set_required(parser: Parser, value: object) -> None:
    """Apply `subparsers.required = value`, which is how older code requires a subcommand."""
    (parser.owner or parser).has_unknown_requirements |= force(value) != Const(True)
    for index, option in enumerate(parser.options):
        if option.action is Action.SUBCOMMAND:
            parser.options[index] = option._replace(is_required=True)


def _add_subparsers(parser: Parser, call: TracedCall) -> None:
    if call.keywords.keys() & {"parser_class", "action", HOLE}:
        parser.mark_incomplete("has subcommands of another class")
    dest = known_text(call.keywords["dest"]) or HOLE if "dest" in call.keywords else ""
    is_certain = call.branch == parser.branch
    parser.options.append(Option((), dest, Action.SUBCOMMAND, is_required=_is_required(call), is_certain=is_certain))


def _is_required(call: TracedCall) -> bool:
    return force(call.keywords.get("required")) == Const(True)


def _add_argument(parser: Parser, call: TracedCall, required_group: Parser | None) -> None:
    names = [known_text(argument) or "" for argument in call.arguments]
    if not all(names) or HOLE in call.keywords:
        parser.mark_incomplete("has an option whose name or settings are computed")
        return
    flags = [name for name in names if name.startswith("-")]
    action = _action(parser, force(call.keywords.get("action", NONE)))
    nargs = _nargs(force(call.keywords.get("nargs", NONE)))
    if nargs == "...":
        parser.mark_open("may take the remainder of the line")
    dest = known_text(call.keywords["dest"]) if "dest" in call.keywords else default_dest(names)
    parser.has_unknown_dests |= not dest or action is Action.CUSTOM
    if _is_added_once_by_every_run(parser, call):
        negations = [_negation(flag) for flag in flags if action is Action.BOOLEAN and flag.startswith("--")]
        parser.define([*flags, *negations], Definition(call.scope.unit, call.node))
    if action is Action.BOOLEAN:
        flags += [negation for flag in flags if (negation := _negation(flag))]
    converter = _source_of(call, "type")
    option = Option(tuple(flags), dest or "", action, nargs, converter, _source_of(call, "const") or "...")
    is_plain = action is not Action.CUSTOM and (bool(flags) or option.takes_value)
    parser.options.append(
        option._replace(
            is_required=_is_required(call) if flags else nargs not in ("?", "*"),
            has_default=peek(call.keywords.get("default", NONE)) != NONE,
            choices=fixed_choices(call.keywords.get("choices"), converter),
            is_certain=is_plain and call.branch == parser.branch,
            required_group=required_group,
        )
    )


def _is_added_once_by_every_run(parser: Parser, call: TracedCall) -> bool:
    """Return whether this call of `add_argument` surely runs. An import may be on a branch, and a function cached."""
    is_at_import = call.scope.function is None and call.scope.source is not parser.unit.source
    may_be_cached = call.scope.function is not None and "cache" in call.scope.unit.decorators
    return call.branch == parser.branch and not is_at_import and not may_be_cached


def _negation(flag: str) -> str:
    """Return the negated form that BooleanOptionalAction adds. Python 3.15 also negates a long flag with one dash."""
    if flag.startswith("--"):
        return "--no-" + flag[2:]
    return "-no" + flag[1:] if flag[2:] else ""


def fixed_choices(value: object, converter: str) -> tuple[str, ...]:
    """Return the choices if they are all known, as is what `converter` makes of a word, and otherwise nothing."""
    choices = peek(value)
    if not isinstance(choices, ListValue) or not choices.is_exact:
        return ()
    items = [peek(item) for item in choices.items]
    if converter == "int" and all(isinstance(item, Const) and type(item.value) is int for item in items):
        return tuple(as_text(item).value for item in items)
    texts = [item.value for item in items if isinstance(item, String) and HOLE not in item.value]
    return tuple(texts) if converter in ("", "str") and len(texts) == len(items) else ()


def default_dest(names: list[str]) -> str:
    if not names or not names[0].startswith("-"):
        return "".join(names[:1])
    return next((name for name in names if name.startswith("--")), names[0]).lstrip("-").replace("-", "_")


def _nargs(value: object) -> object:
    """Return the value of `nargs=`, which is "..." for REMAINDER and for what is not known."""
    if isinstance(value, Const) and (value.value is None or type(value.value) is int):
        return value.value
    named = {"argparse.OPTIONAL": "?", "argparse.ZERO_OR_MORE": "*", "argparse.ONE_OR_MORE": "+"}
    text = named.get(value.name) if isinstance(value, External) else known_text(value)
    return text if text in named.values() else "..."


def _action(parser: Parser, value: object) -> Action:
    name = "store" if value == NONE else known_text(value)
    if name and name in _ACTIONS:
        return Action(name)
    if isinstance(value, External) and value.name == "argparse.BooleanOptionalAction":
        return Action.BOOLEAN
    if all(known_text(alternative) in _ACTIONS for alternative in alternatives(value)):
        return Action.CUSTOM
    text = value.unit.text if isinstance(value, Class) and not value.nested else ""
    if not _PLAIN_ACTION.match(text.lstrip()) or _MAY_ADD_FLAGS.search(text):
        parser.mark_incomplete("has an action that may add flags")
    return Action.CUSTOM


def _source_of(call: TracedCall, keyword: str) -> str:
    """Return the source of a keyword argument: "" if it is absent, and "..." unless it is a name or a literal."""
    if keyword not in call.keywords:
        return ""
    nodes = (given.value for given in getattr(call.node, "keywords", ()) if given.arg == keyword)
    node = next(nodes, None)
    if isinstance(node, ast.Name):
        return node.id
    return call.scope.unit.text_of(node) if isinstance(node, ast.Attribute | ast.Constant) else "..."


def parser_attribute(parser: Parser, name: str) -> object:
    is_modelled = name in BUILD_METHODS or name in PARSE_METHODS
    if parser.is_of_fields and name in _READING_FILES:
        return UNKNOWN
    is_own_parse = parser.has_own_parsing and name.startswith("parse")
    if is_modelled or is_own_parse or name in _LIBRARY_METHODS.get(parser.library, ()):
        return Method(parser, name)
    if name not in HARMLESS_ATTRIBUTES:
        parser.mark_incomplete(f"is changed through {name}")
    return UNKNOWN
