"""What click's decorators do to the model of a parser, which stands in for the decorated function."""

from typing import NamedTuple

from deplint.flags.interpreter.values import UNKNOWN, Const, Items, Table, TracedCall, force, known_text
from deplint.flags.parsers.model import Action, Option, Parser
from deplint.flags.words import HOLE

_READY_MADE = {
    "version_option": "--version",
    "help_option": "--help",
    "confirmation_option": "--yes",
    "password_option": "--password",
}
_MOST_OPTIONS = 1000
_TRANSPARENT = ("pass_context", "pass_obj")
_COMMANDS = ("command", "group")
_HARMLESS_SETTINGS = frozenset(
    {"max_content_width", "terminal_width", "show_default", "auto_envvar_prefix", "default_map", "obj", "color"}
)
# Keywords of a call that runs a command, and change how it reads its flags.
LOOSENING = frozenset({"ignore_unknown_options", "token_normalize_func", "help_option_names", "resilient_parsing"})


class Decorator(NamedTuple):
    name: str
    call: TracedCall
    group: Parser | None = None


def click_function(name: str, call: TracedCall, group: Parser | None = None) -> object:
    """The result of calling `click.<name>`, or that method of a group."""
    first = force(call.arguments[0]) if call.arguments else None
    if name in _TRANSPARENT:
        return first
    if name in _COMMANDS and isinstance(first, Parser):  # used without parentheses
        return decorate(Decorator(name, call._replace(arguments=[]), group), first)
    if name in (*_COMMANDS, "option", "argument", *_READY_MADE):
        return Decorator(name, call, group)
    if isinstance(first, Parser):
        first.open(f"is changed by click.{name}")
    return UNKNOWN


def decorate(decorator: Decorator, command: Parser) -> Parser:
    call = decorator.call
    if len(command.options) > _MOST_OPTIONS or call.keywords.keys() & {"cls", HOLE}:
        command.open("uses a class or settings that are not known")
    if decorator.name in _COMMANDS:
        _make_command(command, decorator)
    elif decorator.name == "argument":
        command.options.append(Option(()))
    else:
        _add_option(command, decorator)
    return command


def add_command(group: Parser, call: TracedCall) -> None:
    command = force(call.argument(0, "cmd"))
    if isinstance(command, Parser):
        is_renamed = len(call.operands) > 1
        names = (known_text(call.argument(1, "name")) or HOLE,) if is_renamed else command.command_names
        group.subcommands.append((names, command))


def _make_command(command: Parser, decorator: Decorator) -> None:
    call = decorator.call
    command.is_group = decorator.name == "group"
    if "params" in call.keywords or len(call.arguments) > 1 or force(call.keywords.get("chain")) == Const(True):
        command.open("is given its parameters or subcommands in another way")
    if call.arguments or "name" in call.keywords:
        command.command_names = (known_text(call.argument(0, "name")) or HOLE,)
    settings = force(call.keywords.get("context_settings", Table({})))
    for key, value in settings.entries.items() if isinstance(settings, Table) else [(HOLE, UNKNOWN)]:
        if key == "help_option_names" and isinstance(names := force(value), Items):
            command.help_names = tuple(known_text(name) or HOLE for name in names.items)
        elif key not in _HARMLESS_SETTINGS:
            command.open("has context settings that loosen it")
    if HOLE in command.help_names:
        command.open("has an option whose name is computed")
    if decorator.group:
        command.open(decorator.group.open_because)  # a group's class can choose that of its commands
        decorator.group.subcommands.append((command.command_names, command))


def _add_option(command: Parser, decorator: Decorator) -> None:
    call = decorator.call
    arguments = call.arguments[1:] if decorator.name == "version_option" else call.arguments
    declarations = [known_text(argument) or HOLE for argument in arguments] or [_READY_MADE.get(decorator.name, HOLE)]
    names = [name.strip() for each in declarations if not each.isidentifier() for name in each.split("/")]
    if not all(name.startswith("-") for name in names if name):
        command.open("has an option whose name is computed, or has another prefix")
    is_switch = (
        decorator.name not in ("option", "password_option")
        or any("/" in each for each in declarations)
        or any(force(call.keywords.get(key)) == Const(True) for key in ("is_flag", "count"))
        or ("flag_value" in call.keywords and "is_flag" not in call.keywords)
    )
    nargs = force(call.keywords.get("nargs"))
    types = force(call.keywords["type"]) if isinstance(call.keywords.get("type"), Items) else None
    count = nargs.value if isinstance(nargs, Const) else len(types.items) if isinstance(types, Items) else None
    command.options.append(
        Option(tuple(filter(None, names)), "", Action.STORE_TRUE if is_switch else Action.STORE, count)
    )


def default_names(function: str) -> tuple[str, ...]:
    """click 8.2 drops a suffix that earlier versions keep."""
    name = function.lower().replace("_", "-")
    stem, _, suffix = name.rpartition("-")
    return (name, stem) if stem and suffix in ("command", "cmd", "group", "grp") else (name,)
