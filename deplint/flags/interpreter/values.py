"""What the interpreter knows of a Python value."""

import ast
from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from deplint.flags.parsers.model import Parser
from deplint.flags.source import PythonFile, Unit
from deplint.flags.words import HOLE

UNKNOWN = object()
GAP = object()  # in a list: any number of unknown items
USER_WORDS = object()  # in `sys.argv`: whatever the program was given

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


class Method(NamedTuple):
    receiver: object
    name: str


class OneOf(NamedTuple):
    options: tuple[object, ...]


class Items:
    """A list or tuple. It holds what any branch has added."""

    def __init__(self, items: list[object], *, is_exact: bool = False) -> None:
        self.items = items if len(items) <= MOST_ITEMS else [*items[:MOST_ITEMS], GAP]
        self.is_exact = is_exact  # it holds just these on every branch, and nothing has had the chance to change it

    def copy(self) -> "Items":
        return Items(list(self.items), is_exact=self.is_exact)


class Table(NamedTuple):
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
    USED = auto()  # passed on, returned or kept


class Parsed:
    """The result of a parse, or anything read from it, and what became of it."""

    def __init__(self, parser: Parser | None = None, whole: "Parsed | None" = None) -> None:
        self.parser = parser
        self.whole: Parsed = whole.whole if whole else self
        self.has_escaped = False  # so that it may have gained attributes
        self.usages: set[ArgsUsage] = set()


class Deferred:
    """A value that is worked out only if it is needed, so that most imports and calls are never followed."""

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


def fresh_argv() -> Items:
    return Items([String(HOLE), USER_WORDS], is_exact=True)


def either(*values: object) -> object:
    if len(values) == 1:
        return values[0]
    options: list[object] = []
    for value in values:
        for option in value.options if isinstance(value, OneOf) else (value,):
            if not any(option is other or (type(option) is Const and option == other) for other in options):
                options.append(option)
        if len(options) > _MOST_OPTIONS:
            for dropped in options[1:-_MOST_OPTIONS]:
                escape(dropped)
            options[1:-_MOST_OPTIONS] = [UNKNOWN]
    return UNKNOWN if not options else options[0] if len(options) == 1 else OneOf(tuple(options))


def peek(value: object) -> object:
    """The value, as far as it has been worked out."""
    return value.value if isinstance(value, Deferred) and value.compute is None else value


def options_of(value: object) -> list[object]:
    value = peek(value)
    return [each for option in value.options for each in options_of(option)] if isinstance(value, OneOf) else [value]


def force(value: object) -> object:
    if isinstance(value, OneOf):
        return either(*map(force, value.options))
    if not isinstance(value, Deferred):
        return value
    if compute := value.compute:
        value.compute = None  # a cycle finds it unknown
        value.value = force(compute())
        if value.has_escaped:
            escape(value.value)
        can_change = any(isinstance(each, Parser | Instance) for each in contents([value.value]))
        for dependent in value.dependents:
            if can_change or (dependent.is_attribute and isinstance(value.value, ImportedModule | Class)):
                force(dependent)
    return value.value


def contents(values: list[object]) -> Iterator[object]:
    """The values, and all that they hold."""
    pending, seen = list(values), set()
    while pending:
        value = pending.pop()
        if isinstance(value, Deferred) and value.compute is None:
            value = value.value
        yield value
        if type(value) not in _HOLDERS or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, Items):
            pending += value.items[:_MOST_CONTENTS]
        elif isinstance(value, OneOf):
            pending += value.options
        elif isinstance(value, Table):
            pending += value.entries.values()
        elif isinstance(value, Instance):
            pending += (*value.attributes.values(), *value.inherited.values())
        elif isinstance(value, Method | PythonFunction):
            pending.append(value.receiver)


_HOLDERS = {Items, OneOf, Table, Instance, Method, PythonFunction}


def escape(*values: object) -> None:
    """The values go where they cannot be followed, so any parser among them may gain flags."""
    for value in contents(list(values)):
        if isinstance(value, Parser):
            value.open("is handed to code that cannot be followed")
        elif isinstance(value, Deferred):
            value.has_escaped = True
        elif isinstance(value, Items | Parsed):
            escape_alone(value)
        elif isinstance(value, PythonFunction) and value.nested and value.scope.function:
            captured = (value.scope.names.get(node.id) for node in ast.walk(value.nested) if isinstance(node, ast.Name))
            escape(*(each for each in map(peek, captured) if isinstance(each, Parser | Deferred)))


def escape_alone(value: Items | Parsed) -> None:
    """Code that is not followed may change the value, though not the parsers that it holds."""
    if isinstance(value, Items):
        value.is_exact = False
    else:
        value.has_escaped = True


def known_text(value: object) -> str | None:
    value = force(value)
    return value.value if isinstance(value, String) and HOLE not in value.value else None
