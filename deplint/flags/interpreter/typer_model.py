"""typer: an app collects functions, and runs as the click command or group that their signatures make."""

import ast
import re
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from deplint.flags.interpreter import click_model
from deplint.flags.interpreter.annotations import FieldType, TypeKind
from deplint.flags.interpreter.fields import Field, fields_of, parser_at
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Const,
    External,
    LibraryCall,
    ListValue,
    PythonFunction,
    String,
    TracedCall,
    force,
    known_text,
)
from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.source import PythonFile, load_source
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_COMPLETION_FLAGS = ("--install-completion", "--show-completion")
_REGISTRATION = re.compile(r"\.(command|callback|add_typer)\(")
_MAKE_OPTIONAL = frozenset({"envvar", "prompt", "callback", "default_factory"})
# With these, an option may end the program or take another number of words.
_UNPREDICTABLE = frozenset({"callback", "is_eager", "is_flag", "flag_value", "prompt_required", "click_type", "parser"})
_MOST_NESTING = 8


class Registration(NamedTuple):
    """A call of an app's `command`, `callback` or `add_typer`, and the function or app that it adds."""

    call: TracedCall
    added: object


class App(Parser):
    """A `typer.Typer`. Which parser it makes depends on all that is registered by the time that it is run."""

    def __init__(self, call: TracedCall) -> None:
        super().__init__(ParserLibrary.TYPER, call.scope.unit, call.node)
        self.call = call
        self.registrations: list[Registration] = []

    def registered(self, method: str) -> list[Registration]:
        return [registration for registration in self.registrations if registration.call.name == method]


class Decorator(NamedTuple):
    app: App
    call: TracedCall


def call_app_method(vm: "FlagInterpreter", app: App, call: TracedCall) -> object:
    """Return the result of an app's `command`, `callback` or `add_typer`."""
    if call.name != "add_typer":
        return Decorator(app, call)
    register(vm, Decorator(app, call), call.argument(0, "typer_instance"))
    return NONE


def register(vm: "FlagInterpreter", decorator: Decorator, added: object) -> object:
    """Add a function or another app to the decorator's app, and return it."""
    vm.typer_registrations[decorator.call.name] += 1
    decorator.app.registrations.append(Registration(decorator.call, force(added)))
    return added


def run_function(vm: "FlagInterpreter", call: TracedCall) -> object:
    """Record the parse that `typer.run` makes."""
    command = _command(vm, call.argument(0, "function"), call)
    _add_completion_flags(command)  # older releases have them here too
    vm.record_parse(command, NONE, call._replace(arguments=[], keywords={}))
    return UNKNOWN


def command_of(vm: "FlagInterpreter", app: App) -> Parser:
    """Return the click command or group that the app is when it is run."""
    unseen = _unseen_registrations(vm)
    is_single = [registration.call.name for registration in app.registrations] == ["command"]
    if is_single and "callback" not in app.call.keywords:
        call, function = app.registrations[0]
        command = _command(vm, function, call)
        _apply_settings(command, app.call)
        _apply_settings(command, call)
        command.mark_incomplete(app.open_reason or ("may get more commands elsewhere" if unseen else ""))
    else:
        command = _group(vm, app, "callback" in unseen, 0)
    if force(app.call.keywords.get("add_completion")) != Const(False):
        _add_completion_flags(command)
    return command


def _group(
    vm: "FlagInterpreter", app: App, may_get_callback: bool, depth: int, added_by: TracedCall | None = None
) -> Parser:
    callbacks = app.registered("callback")
    settings = [app.call, *(callback.call for callback in callbacks), *filter(None, [added_by])]
    functions = [call.keywords["callback"] for call in settings if "callback" in call.keywords]
    functions += [callback.added for callback in callbacks]
    if functions:
        group = _command(vm, functions[0], app.call)
    else:
        group = parser_at(ParserLibrary.CLICK, None, app.call.scope, app.call.node)
    group.mark_incomplete(app.open_reason)
    if len(functions) > 1 or (may_get_callback and not functions):
        group.mark_incomplete("may get its callback elsewhere")
    for call in settings:
        _apply_settings(group, call)
    group.is_group = True
    group.options.append(Option((), action=Action.SUBCOMMAND))
    for call, function in app.registered("command"):
        command = _command(vm, function, call)
        _apply_settings(command, call)
        default_name = function.unit.name.lower().replace("_", "-") if isinstance(function, PythonFunction) else HOLE
        name = default_name if call.argument(0, "name") == NONE else known_text(call.argument(0, "name"))
        group.subcommands.append(((name or HOLE,), command))
    for call, child in app.registered("add_typer"):
        if isinstance(child, App) and depth < _MOST_NESTING:
            name = known_text(call.keywords.get("name", child.call.keywords.get("name")))
            group.subcommands.append(((name or HOLE,), _group(vm, child, may_get_callback, depth + 1, call)))
    return group


def _unseen_registrations(vm: "FlagInterpreter") -> set[str]:
    """Return the methods of an app that the loaded modules and their imports call more often than was followed."""
    paths = {*vm.modules, *(find_path() for find_path in list(vm.imports))}
    sources = (load_source(vm.finder.files, path) for path in paths if path and path.endswith(".py"))
    written = [
        name for source in sources if isinstance(source, PythonFile) for name in _REGISTRATION.findall(source.code)
    ]
    return set(Counter(written) - vm.typer_registrations)


def _apply_settings(command: Parser, call: TracedCall) -> None:
    if call.keywords.keys() & {"cls", "chain", HOLE}:
        command.mark_incomplete("uses a class or settings that are not known")
    command.has_unknown_requirements |= "no_args_is_help" in call.keywords
    click_model.apply_context_settings(command, call)


def _add_completion_flags(command: Parser) -> None:
    command.options += [Option((flag,), action=Action.VERSION) for flag in _COMPLETION_FLAGS]


def _command(vm: "FlagInterpreter", function: object, call: TracedCall) -> Parser:
    function = force(function)
    command = parser_at(ParserLibrary.CLICK, function, call.scope, call.node)
    if not isinstance(function, PythonFunction):
        command.mark_incomplete("is made from a function that cannot be followed")
        return command
    fields = fields_of(vm, function)
    command.mark_incomplete(fields.open_reason)
    command.has_unknown_requirements = fields.has_varargs
    for field in fields.known:
        _add_parameter(vm, command, field)
    return command


def _add_parameter(vm: "FlagInterpreter", command: Parser, field: Field) -> None:
    default = force(field.default)
    field_type = field.type(vm) if field.annotation else FieldType(TypeKind.OTHER)
    if field_type.name.endswith(".Context"):
        return
    annotated = [item for item in field_type.metadata if not isinstance(item, String)]
    given = [*annotated, *([] if _is_plain_default(vm, field) else [default])]
    info = given[0] if given else None
    if field_type.kind is TypeKind.UNKNOWN or len(given) > 1 or not isinstance(info, LibraryCall | None):
        command.mark_incomplete(f"has the parameter {field.name}, whose flags cannot be followed")
        return
    keywords = info.call.keywords if info else {}
    declarations = list(info.call.arguments) if info else []
    if info and not annotated:  # the first argument is the default, which `Annotated` leaves to the signature
        default = force(declarations.pop(0) if declarations else keywords.get("default"))
    is_required = default in (None, Const(...)) and _MAKE_OPTIONAL.isdisjoint(keywords)
    is_argument = info.function.endswith("Argument") if info else is_required
    option = Option((), field.name, is_required=is_required, is_certain=_UNPREDICTABLE.isdisjoint(keywords))
    if HOLE in keywords:
        command.mark_incomplete("has an option whose settings are computed")
    elif is_argument:
        command.options.append(_argument(option, field_type))
    else:
        is_switch = field_type.kind is TypeKind.BOOL or force(keywords.get("count")) == Const(True)
        _add_option(command, option, field_type, [value for value in declarations if value != Const(...)], is_switch)


def _is_plain_default(vm: "FlagInterpreter", field: Field) -> bool:
    """Return whether the default surely is a value, and not a `typer.Option` or `typer.Argument`."""
    default, node = force(field.default), field.default_node
    if isinstance(default, LibraryCall):
        return False
    if isinstance(default, Const | String | ListValue | External | None):
        return True
    if isinstance(node, ast.Call):
        return isinstance(force(vm.evaluate(node.func, field.scope)), External)
    return not isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.IfExp | ast.BoolOp)


def _argument(option: Option, field_type: FieldType) -> Option:
    option = option._replace(dest=option.dest.upper())
    if field_type.kind is TypeKind.LIST:
        return option._replace(nargs="+" if option.is_required else "*")
    is_one_word = field_type.kind in (TypeKind.SCALAR, TypeKind.BOOL)
    return option._replace(nargs=None if option.is_required else "?", is_certain=option.is_certain and is_one_word)


def _add_option(
    command: Parser, option: Option, field_type: FieldType, declared: list[object], is_switch: bool
) -> None:
    declarations = [known_text(value) or HOLE for value in declared]
    names = [name.strip() for declaration in declarations for name in declaration.split("/") if name.strip()]
    if not declarations:
        # Older releases write the name in lower case.
        stems = dict.fromkeys((option.dest.replace("_", "-"), option.dest.lower().replace("_", "-")))
        may_be_bool = field_type.kind in (TypeKind.BOOL, TypeKind.OTHER)
        names = [prefix + stem for stem in stems for prefix in ("--", "--no-")[: 1 + may_be_bool]]
    if not all(name.startswith("-") for name in names):
        command.mark_incomplete("has an option whose name is computed, or has another prefix")
    option = option._replace(names=tuple(names))
    if is_switch or any("/" in declaration for declaration in declarations):
        option = option._replace(action=Action.STORE_TRUE, is_required=False)
    elif field_type.kind not in (TypeKind.SCALAR, TypeKind.LIST):
        option = option._replace(nargs="?", is_certain=False)
    command.options.append(option)
