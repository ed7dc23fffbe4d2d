"""The places where a source needs a name of a module, its own included, and fails without it."""

import ast
import builtins
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from deplint.python.bindings import UNKNOWN_BINDINGS, Bindings, bindings_of, may_bind_globals
from deplint.python.scopes import Context, Scopes
from deplint.python.syntax import column_of, last_name, parsed

# The last are those of other platforms and versions, and those that `site` adds.
_BUILTINS = frozenset({*vars(builtins), "WindowsError", "PythonFinalizationError", "exit", "quit", "help"})
_TESTS_OR_SETS_ATTRIBUTE = frozenset({"hasattr", "getattr", "setattr", "patch", "object"})


class UseKind(StrEnum):
    IMPORT = "import"  # `from module import name`
    ATTRIBUTE = "attribute"  # `module.name`
    GLOBAL = "global"  # a bare name that no statement of the file binds


class NameUse(NamedTuple):
    kind: UseKind
    # Where the first of `names` is looked up: what an import names, with the dots of a relative one. A global has none.
    module: str
    names: tuple[str, ...]  # each further one is an attribute of the one before
    line: int
    column: int
    end_line: int

    @property
    def without_place(self) -> tuple[object, ...]:
        return self.kind, self.module, self.names


class SourceNames(NamedTuple):
    bindings: Bindings = UNKNOWN_BINDINGS
    uses: tuple[NameUse, ...] = ()
    set_attributes: frozenset[str] = frozenset()  # those that it assigns, patches or tests for, on whatever object


def read_names(data: bytes, is_wanted: Callable[[str], bool] | None = None) -> SourceNames:
    """Return what the source with this content binds and uses. One that cannot be parsed uses nothing.

    With `is_wanted`, a function whose text it refuses may be passed over. What the source binds is the same.
    """
    keeps = (lambda _, function: is_wanted(function) or may_bind_globals(function)) if is_wanted else None
    source = parsed(data, keeps)
    if source is None:
        return SourceNames()
    text, statements = source
    scopes, lines = Scopes(statements), text.split("\n")
    bindings = bindings_of(text, statements, scopes)
    set_attributes = frozenset({*scopes.assigned_attributes, *_attributes_in_strings(scopes)})
    plain_imports = (statement for statement, _ in scopes.imports if isinstance(statement, ast.Import))
    modules = {alias.name for statement in plain_imports for alias in statement.names}
    uses = list(_imports(scopes, lines))
    for node, parts, context in scopes.reads:
        if needed := _needed(parts, context, scopes, bindings, set_attributes):
            use = NameUse(*needed, node.lineno, column_of(node, lines), node.end_lineno or node.lineno)
            uses += _past_imported_submodules(use, modules)
    return SourceNames(bindings, tuple(sorted(uses, key=lambda use: (use.line, use.column))), set_attributes)


def _imports(scopes: Scopes, lines: list[str]) -> Iterator[NameUse]:
    """Yield each name that is imported from a module as the source loads."""
    for statement, context in scopes.imports:
        if isinstance(statement, ast.ImportFrom) and context.scope.is_at_load and not context.catches("ImportError"):
            module = "." * statement.level + (statement.module or "")
            place = statement.lineno, column_of(statement, lines), statement.end_lineno or statement.lineno
            is_lazy = lines[statement.lineno - 1].lstrip().startswith("lazy ")
            yield from (
                NameUse(UseKind.IMPORT, module, (alias.name,), *place) for alias in statement.names if not is_lazy
            )


def _needed(
    parts: tuple[str, ...], context: Context, scopes: Scopes, bindings: Bindings, set_attributes: frozenset[str]
) -> tuple[UseKind, str, tuple[str, ...]] | None:
    """Return the kind, the module and the names of the use that a read is, or None if it needs no module's name."""
    name = parts[0]
    scope = context.scope.scope_of(name)
    if imported := scope.names.get(name):
        end = next((index for index, part in enumerate(parts) if index and part in set_attributes), len(parts))
        is_needed = end > 1 and not context.catches("AttributeError")
        return (UseKind.ATTRIBUTE, imported, parts[1:end]) if is_needed else None
    if scope is not scopes.module or name in bindings.names or name in _BUILTINS or context.catches("NameError"):
        return None
    # From Python 3.14 on, an annotation is evaluated only on demand.
    return None if context.is_annotation and name in scopes.names_for_types else (UseKind.GLOBAL, "", (name,))


def _past_imported_submodules(use: NameUse, modules: set[str]) -> list[NameUse]:
    """Return the use, if any is left, without the attributes that a statement such as `import a.b` sets."""
    for count in range(len(use.names), 0, -1):
        if (module := ".".join((use.module, *use.names[:count]))) in modules:
            return [use._replace(module=module, names=use.names[count:])] if count < len(use.names) else []
    return [use]


def _attributes_in_strings(scopes: Scopes) -> Iterator[str]:
    for call, _ in scopes.calls:
        for argument in call.args[:2] if last_name(call.func) in _TESTS_OR_SETS_ATTRIBUTE else ():
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                yield argument.value.rpartition(".")[2]
