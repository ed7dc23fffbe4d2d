"""What click's decorators do to the model of a parser, which stands in for the decorated function."""

import ast
import re
from typing import NamedTuple

from deplint.flags.interpreter.argparse_model import fixed_choices
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    Const,
    DictValue,
    External,
    ListValue,
    String,
    TracedCall,
    force,
    known_text,
    peek,
)
from deplint.flags.parsers.model import Action, Option, Parser
from deplint.flags.words import HOLE

_PREDEFINED_OPTIONS = {
    "version_option": "--version",
    "help_option": "--help",
    "confirmation_option": "--yes",
    "password_option": "--password",
}
_MOST_OPTIONS = 1000
_TRANSPARENT = ("pass_context", "pass_obj")
_COMMANDS = ("command", "group")
_ONE_WORD_TYPES = ("Path", "File", "IntRange", "FloatRange", "DateTime")
_OTHER_SOURCES = ("default_map", "auto_envvar_prefix")
_MAKE_OPTIONAL = frozenset({"default", "envvar", "prompt", "callback"})
_HARMLESS_SETTINGS = frozenset(
    {"max_content_width", "terminal_width", "show_default", "auto_envvar_prefix", "default_map", "obj", "color"}
)
_HELP_METHOD = re.compile(
    r"format_\w+|get_(?:help|usage|short_help_str|help_record)|list_commands|collect_usage_pieces"
)
# Keywords of a call that runs a command, and change how it reads its flags.
LENIENT_KEYWORDS = frozenset(
    {"ignore_unknown_options", "token_normalize_func", "help_option_names", "resilient_parsing"}
)


class ClickType(NamedTuple):
    """A type of click's own that takes one word."""

    choices: tuple[str, ...] = ()


class Decorator(NamedTuple):
    name: str
    call: TracedCall
    group: Parser | None = None


def click_function(name: str, call: TracedCall, group: Parser | None = None) -> object:
    """Return the result of calling `click.<name>`, or that method of a group."""
    first = force(call.arguments[0]) if call.arguments else None
    if name in _TRANSPARENT:
        return first
    if name == "Choice":
        return ClickType(fixed_choices(first, "") if len(call.operands) == 1 else ())
    if name in _ONE_WORD_TYPES:
        return ClickType()
    if name in _COMMANDS and isinstance(first, Parser):  # used without parentheses
        return decorate(Decorator(name, call._replace(arguments=[]), group), first, call.branch)
    if name in (*_COMMANDS, "option", "argument", *_PREDEFINED_OPTIONS):
        return Decorator(name, call, group)
    if isinstance(first, Parser):
        first.mark_incomplete(f"is changed by click.{name}")
    return UNKNOWN


def decorate(decorator: Decorator, command: Parser, branch: int) -> Parser:
    call = decorator.call
    has_other_class = "cls" in call.keywords and not _only_formats_help(force(call.keywords["cls"]), decorator.name)
    if len(command.options) > _MOST_OPTIONS or has_other_class or HOLE in call.keywords:
        command.mark_incomplete("uses a class or settings that are not known")
    if decorator.name in _COMMANDS:
        _make_command(command, decorator)
    elif decorator.name == "argument":
        command.options.insert(0, _argument(call, is_certain=branch == command.branch))  # decorators apply upwards
    else:
        _add_option(command, decorator, is_certain=branch == command.branch)
    return command


def _only_formats_help(cls: object, decorator: str) -> bool:
    """Return whether the class is the one that the decorator uses anyway, or a subclass that changes only the help."""
    if not isinstance(cls, Class):
        return isinstance(cls, External) and cls.name == f"click.{decorator.title()}"
    node = cls.nested or cls.unit.definition
    if cls.nested or not isinstance(node, ast.ClassDef) or node.decorator_list or len(node.bases) != 1:
        return False
    first, _, rest = ast.unparse(node.bases[0]).partition(".")
    base = force(cls.scope.names.get(first))
    if rest:
        base = External(f"{base.name}.{rest}") if isinstance(base, External) else UNKNOWN
    sets_nothing = all(isinstance(statement, ast.Pass | ast.Expr) for statement in node.body)
    only_formats = sets_nothing and all(_HELP_METHOD.fullmatch(member.name) for member in cls.unit.members)
    return only_formats and base is not cls and _only_formats_help(base, decorator)


def add_command(group: Parser, call: TracedCall) -> None:
    command = force(call.argument(0, "cmd"))
    if isinstance(command, Parser):
        is_renamed = len(call.operands) > 1
        names = (known_text(call.argument(1, "name")) or HOLE,) if is_renamed else command.command_names
        group.subcommands.append((names, command))


def _make_command(command: Parser, decorator: Decorator) -> None:
    call = decorator.call
    command.is_group = decorator.name == "group"
    if command.is_group:
        is_required = "invoke_without_command" not in call.keywords
        command.options.append(Option((), action=Action.SUBCOMMAND, is_required=is_required))
    if "params" in call.keywords or len(call.arguments) > 1 or force(call.keywords.get("chain")) == Const(True):
        command.mark_incomplete("is given its parameters or subcommands in another way")
    if call.arguments or "name" in call.keywords:
        command.command_names = (known_text(call.argument(0, "name")) or HOLE,)
    apply_context_settings(command, call)
    if decorator.group:
        command.mark_incomplete(decorator.group.open_reason)  # a group's class can choose that of its commands
        decorator.group.subcommands.append((command.command_names, command))


def apply_context_settings(command: Parser, call: TracedCall) -> None:
    """Apply those keywords of a call that makes a command which say how it reads its flags."""
    command.has_help &= force(call.keywords.get("add_help_option")) != Const(False)
    # A command's code, or that of its group, can supply values through the context.
    command.has_unknown_requirements |= any(word in command.unit.source.text for word in _OTHER_SOURCES)
    settings = force(call.keywords.get("context_settings", DictValue({})))
    for key, value in settings.entries.items() if isinstance(settings, DictValue) else [(HOLE, UNKNOWN)]:
        if key == "help_option_names" and isinstance(names := force(value), ListValue):
            command.help_names = tuple(known_text(name) or HOLE for name in names.items)
        elif key not in _HARMLESS_SETTINGS:
            command.mark_open("has context settings that loosen it")
    if HOLE in command.help_names:
        command.mark_incomplete("has an option whose name is computed")


def _add_option(command: Parser, decorator: Decorator, *, is_certain: bool) -> None:
    keywords = decorator.call.keywords
    declarations = _declarations(decorator)
    spellings = (declaration for declaration in declarations if not declaration.isidentifier())
    names = [name.strip() for spelling in spellings for name in spelling.split("/")]
    if not all(name.startswith("-") for name in names if name):
        command.mark_incomplete("has an option whose name is computed, or has another prefix")
    is_switch = _is_switch(decorator, declarations)
    may_exit = decorator.name in ("version_option", "help_option") or "is_eager" in keywords or "callback" in keywords
    option = _parameter(decorator.call, is_certain=is_certain and not may_exit)
    if not is_switch and ("flag_value" in keywords or "prompt_required" in keywords):
        option = option._replace(nargs="?", is_certain=False)
    command.options.append(
        option._replace(
            names=tuple(filter(None, names)),
            dest=next(filter(str.isidentifier, declarations), ""),
            action=Action.STORE_TRUE if is_switch else Action.STORE,
            is_required=option.is_required and not is_switch,
        )
    )


def _declarations(decorator: Decorator) -> list[str]:
    """Return the option's flags and parameter name as they are declared, with HOLE for any that is computed."""
    arguments = decorator.call.arguments[1:] if decorator.name == "version_option" else decorator.call.arguments
    return [known_text(argument) or HOLE for argument in arguments] or [_PREDEFINED_OPTIONS.get(decorator.name, HOLE)]


def _is_switch(decorator: Decorator, declarations: list[str]) -> bool:
    """Return whether the option takes no value."""
    keywords = decorator.call.keywords
    return (
        decorator.name not in ("option", "password_option")
        or any("/" in declaration for declaration in declarations)
        or any(force(keywords.get(key)) == Const(True) for key in ("is_flag", "count"))
        or ("flag_value" in keywords and "is_flag" not in keywords)
    )


def _argument(call: TracedCall, *, is_certain: bool) -> Option:
    option = _parameter(call, is_certain=is_certain)._replace(dest=(known_text(call.argument(0, "")) or "").upper())
    if option.nargs == -1:
        return option._replace(nargs="+" if option.is_required else "*")
    if option.is_required or call.keywords.keys().isdisjoint({"required", *_MAKE_OPTIONAL}):
        return option._replace(is_required=True)
    return option._replace(nargs="?", is_certain=option.is_certain and option.nargs is None)


def _parameter(call: TracedCall, *, is_certain: bool) -> Option:
    """Return an Option with the settings that click's options and arguments have in common."""
    nargs, kind = force(call.keywords.get("nargs", NONE)), force(call.keywords.get("type", NONE))
    if kind == NONE and "default" in call.keywords:
        kind = _type_from_default(call)
    count = nargs.value if isinstance(nargs, Const) and type(nargs.value) is int else None
    is_known = (
        (count is not None or nargs == NONE)
        and (isinstance(kind, ClickType | External | ListValue) or kind == NONE)
        and isinstance(force(call.keywords.get("is_flag", NONE)), Const)
    )
    return Option(
        (),
        nargs=len(kind.items) if isinstance(kind, ListValue) else count,
        is_required=force(call.keywords.get("required")) == Const(True) and _MAKE_OPTIONAL.isdisjoint(call.keywords),
        choices=kind.choices if isinstance(kind, ClickType) else (),
        is_certain=is_certain and is_known,
    )


def _type_from_default(call: TracedCall) -> object:
    """Return the tuple that click takes for a type when the default is a list of tuples, or NONE if it is not."""
    default = peek(call.keywords["default"])
    if isinstance(default, ListValue):
        first = force(default.items[0]) if default.items else NONE
        return first if isinstance(first, ListValue) else NONE if isinstance(first, Const | String) else UNKNOWN
    return UNKNOWN if "multiple" in call.keywords and not isinstance(default, Const) else NONE


def default_names(function: str) -> tuple[str, ...]:
    """Return the names that a command may get from its function. click 8.2 drops a suffix that earlier ones keep."""
    name = function.lower().replace("_", "-")
    stem, _, suffix = name.rpartition("-")
    return (name, stem) if stem and suffix in ("command", "cmd", "group", "grp") else (name,)
