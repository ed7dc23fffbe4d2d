"""What the interpreter knows of a Python value."""

import ast
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from deplint.flags.parsers.model import Parser
from deplint.flags.source import PythonFile, Unit
from deplint.flags.words import HOLE

UNKNOWN = object()
UNKNOWN_ITEMS = object()  # in a list: any number of unknown items
THIRD_PARTY = object()  # unknown too, but sure to come from a package that the repository does not have
USER_ARGS = object()  # in `sys.argv`: whatever the program was given

MOST_ITEMS = 2000
_MOST_OPTIONS = 16
_MOST_CONTENTS = 300


class Const(NamedTuple):
    value: object


NONE = Const(None)


class Literal(NamedTuple):
    unit: Unit
    node: ast.expr


class String(NamedTuple):
    """A string or a path."""

    value: str
    literals: tuple[Literal, ...] = ()  # what it was made from
    nth: int = 0  # for a flag that was split off: how often it stands earlier in those literals
    was_split: bool = False


class External(NamedTuple):
    """Something of the standard library or of a well-known package, by its dotted name."""

    name: str


class TypeForm(NamedTuple):
    """A subscripted type, as in an annotation. `a | b` is a `typing.Union`."""

    origin: str
    arguments: tuple[object, ...]


class LibraryCall(NamedTuple):
    """The result of a function that only describes a field, such as `dataclasses.field` or `typer.Option`."""

    function: str
    call: "TracedCall"


class Method(NamedTuple):
    receiver: object
    name: str


class OneOf(NamedTuple):
    """A value that differs between branches."""

    options: tuple[object, ...]


class ListValue:
    """A list or tuple, with the items that any branch has added."""

    def __init__(self, items: list[object], *, is_exact: bool = False) -> None:
        self.items = items if len(items) <= MOST_ITEMS else [*items[:MOST_ITEMS], UNKNOWN_ITEMS]
        self.is_exact = is_exact  # it holds just these on every branch, and nothing has had the chance to change it

    def copy(self) -> "ListValue":
        return ListValue(list(self.items), is_exact=self.is_exact)


class DictValue(NamedTuple):
    """A dict. The key HOLE stands for keys that are not known."""

    entries: dict[str, object]


class PythonScope:
    """The names of a module, a class body or one call of a function."""

    def __init__(self, unit: Unit, parent: "PythonScope | None" = None, function: "FunctionNode | None" = None) -> None:
        self.unit = unit
        self.parent = parent
        self.function = function
        self.module: PythonScope = parent.module if parent else self
        self.names: dict[str, object] = {}
        self.stars: list[object] = []  # the modules of `import *`
        self.shared_names: set[str] = set()  # global or nonlocal
        self.results: list[object] = []
        self.loops = 0

    @property
    def source(self) -> PythonFile:
        return self.unit.source


FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class ImportedModule(NamedTuple):
    """A module of the repository. A folder without `__init__.py` has no scope; a plain module has no folder."""

    scope: PythonScope | None
    folder: str | None


class PythonFunction(NamedTuple):
    unit: Unit
    scope: PythonScope
    nested: FunctionNode | None = None  # when the function is only a part of the unit
    receiver: object = None


class Class:
    def __init__(self, unit: Unit, scope: PythonScope, nested: ast.ClassDef | None = None) -> None:
        self.unit = unit
        self.scope = scope
        self.nested = nested
        self.body: PythonScope | None = None  # until it is needed
        self.bases: list[object] = []


class Instance:
    def __init__(self, of: Class, *, is_test: bool = False) -> None:
        self.of = of
        self.is_test = is_test
        self.attributes: dict[str, object] = {}
        self.inherited: dict[str, object] = {}
        self.prepared: set[Unit] = set()  # the set-up methods that have run


class ArgsUsage(Enum):
    """What a test does with parsed arguments."""

    ASSERTED = auto()
    HANDLED = auto()  # handed to the command that they were parsed for
    DISPATCHED = auto()  # handed to the handler of the very object whose parser made them
    USED = auto()  # passed on, returned or kept


class ParsedArgs:
    """The result of a parse, or anything read from it. `whole` is the result itself, and records its usages."""

    def __init__(self, parser: Parser | None = None, whole: "ParsedArgs | None" = None) -> None:
        self.parser = parser
        self.whole: ParsedArgs = whole.whole if whole else self
        self.has_escaped = False  # so that it may have gained attributes
        self.usages: set[ArgsUsage] = set()
        self.parser_owner = ""  # in a test, the variable `command` of `command.parser.parse_args(...)`


class Deferred:
    """A value that is computed only if it is needed, so that most imports and calls are never followed."""

    def __init__(self, compute: Callable[[], object], *, is_attribute: bool = False) -> None:
        self.compute: Callable[[], object] | None = compute
        self.value: object = UNKNOWN
        self.is_attribute = is_attribute
        self.dependents: list[Deferred] = []  # they may change this value, should it prove to be a parser
        self.has_escaped = False


class TracedCall(NamedTuple):
    name: str  # the last name of the callee
    arguments: list[object]
    keywords: dict[str, object]  # the key HOLE stands for an unknown `**`
    node: ast.expr
    scope: PythonScope
    branch: int = 0  # the same for calls that all run, if one does

    @property
    def operands(self) -> list[object]:
        return [*self.arguments, *self.keywords.values()]

    def argument(self, position: int, keyword: str, default: object = NONE) -> object:
        return self.arguments[position] if position < len(self.arguments) else self.keywords.get(keyword, default)


def fresh_argv() -> ListValue:
    return ListValue([String(HOLE), USER_ARGS], is_exact=True)


def either(*values: object) -> object:
    """Return a value that may be any of the values."""
    if len(values) == 1:
        return values[0]
    options: list[object] = []
    for value in values:
        for option in value.options if isinstance(value, OneOf) else (value,):
            if not any(option is earlier or (type(option) is Const and option == earlier) for earlier in options):
                options.append(option)
        if len(options) > _MOST_OPTIONS:
            for dropped in options[1:-_MOST_OPTIONS]:
                escape(dropped)
            options[1:-_MOST_OPTIONS] = [UNKNOWN]
    if not options:
        return UNKNOWN
    return options[0] if len(options) == 1 else OneOf(tuple(options))


def peek(value: object) -> object:
    """Return the result of a Deferred that has been computed, and any other value unchanged."""
    return value.value if isinstance(value, Deferred) and value.compute is None else value


def alternatives(value: object) -> list[object]:
    """Return all that the value may be, without computing anything that is deferred."""
    value = peek(value)
    if not isinstance(value, OneOf):
        return [value]
    return [alternative for option in value.options for alternative in alternatives(option)]


def defer(compute: Callable[[], object], *operands: object, is_attribute: bool = False) -> Deferred:
    """Return a Deferred for an operation on the operands. It is forced if one of them proves to be a parser."""
    deferred = Deferred(compute, is_attribute=is_attribute)
    for operand in contents(operands):
        if isinstance(operand, Deferred):
            operand.dependents.append(deferred)
        elif isinstance(operand, (ListValue, ParsedArgs)):
            escape_shallow(operand)
    return deferred


def force(value: object) -> object:
    """Return the value, computing it if it is deferred. Deferred calls that may change the result are made too."""
    if isinstance(value, OneOf):
        return either(*map(force, value.options))
    if not isinstance(value, Deferred):
        return value
    if compute := value.compute:
        value.compute = None  # a cycle finds it unknown
        value.value = force(compute())
        if value.has_escaped:
            escape(value.value)
        can_change = any(isinstance(held, Parser | Instance) for held in contents([value.value]))
        for dependent in value.dependents:
            if can_change or (dependent.is_attribute and isinstance(value.value, ImportedModule | Class)):
                force(dependent)
    return value.value


def contents(values: Iterable[object]) -> Iterator[object]:
    """Yield the values and all that they hold, at any depth."""
    pending, seen = list(values), set()
    while pending:
        value = pending.pop()
        if isinstance(value, Deferred) and value.compute is None:
            value = value.value
        yield value
        if type(value) not in _HOLDERS or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, ListValue):
            pending += value.items[:_MOST_CONTENTS]
        elif isinstance(value, OneOf):
            pending += value.options
        elif isinstance(value, DictValue):
            pending += value.entries.values()
        elif isinstance(value, Instance):
            pending += (*value.attributes.values(), *value.inherited.values())
        elif isinstance(value, Method | PythonFunction):
            pending.append(value.receiver)


_IMMUTABLE = {String, Const, External}
_HOLDERS = {ListValue, OneOf, DictValue, Instance, Method, PythonFunction}


def escape(*values: object) -> None:
    """Record that the values go to code that is not followed, so that any parser among them may gain flags."""
    for value in contents(values):
        if value is UNKNOWN or type(value) in _IMMUTABLE:
            continue
        if isinstance(value, Parser):
            value.mark_incomplete("is handed to code that cannot be followed")
        elif isinstance(value, Deferred):
            value.has_escaped = True
        elif isinstance(value, ListValue | ParsedArgs):
            escape_shallow(value)
        elif isinstance(value, PythonFunction) and value.nested and value.scope.function:
            captured = (value.scope.names.get(node.id) for node in ast.walk(value.nested) if isinstance(node, ast.Name))
            escape(*(variable for variable in map(peek, captured) if isinstance(variable, Parser | Deferred)))


def escape_shallow(value: ListValue | ParsedArgs) -> None:
    """Record that code which is not followed may change the value, though not the parsers that it holds."""
    if isinstance(value, ListValue):
        value.is_exact = False
    else:
        value.has_escaped = True


def known_text(value: object) -> str | None:
    """Return the text of a string that is known in full, and None for any other value."""
    value = force(value)
    return value.value if isinstance(value, String) and HOLE not in value.value else None
