"""The names that a module binds."""

import ast
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deplint.python.lowering import names_lost_by_lowering
from deplint.python.scopes import Context, Scopes
from deplint.python.syntax import dotted_parts, imported_names, last_name, parsed

_BINDS_FROM_FUNCTION = ("global ", "globals", "import_module(__name__)", "__import__(__name__)")
_ONLY_READS_GLOBALS = re.compile(
    r"\bin globals\(\)|globals\(\)(?:\.(?:get|items|keys|values|copy)\(|\[[^\[\]\n]*\](?!\s*=[^=]))|\*\*globals\(\)"
)
_OWN_MODULE = re.compile(r"modules(?:\[|\.get\()\s*(?:__name__|__package__|__spec__|[\w.]+__module__)")
_FINDS_MODULE = ("import_module", "__import__")
_TAKES_A_LABEL = re.compile(r"print|(?i:.*log.*)|debug|info|warn(?:ing)?|error")
_BINDING_HELPERS = frozenset({"global_enum", "_convert_", "f_globals", "__globals__"})


class Bindings(NamedTuple):
    # For each name, the dotted name that it is imported as, or "" unless one import is all that binds it.
    names: Mapping[str, str] = {}
    stars: tuple[str, ...] = ()  # the modules of its `import *`, with the dots of a relative one
    all_names: tuple[str, ...] | None = None  # `__all__`, if that is one plain list
    is_open: bool = False  # it may bind any name

    def may_export(self, name: str) -> bool:
        """Return whether `import *` from the module would take the name, if the module bound it."""
        if self.all_names is not None:
            return name in self.all_names
        return "__all__" in self.names or not name.startswith("_")


UNKNOWN_BINDINGS = Bindings(is_open=True)


def read_bindings(data: bytes) -> Bindings:
    """Return what the source with this content binds. One that cannot be parsed may bind anything."""
    source = parsed(data, lambda _, function: may_bind_globals(function))
    if source is None:
        return UNKNOWN_BINDINGS
    text, statements = source
    return bindings_of(text, statements, Scopes(statements))


def may_bind_globals(function: str) -> bool:
    """Return False if the text of a function shows that it binds no name of its module."""
    return any(sign in function for sign in _BINDS_FROM_FUNCTION)


def bindings_of(text: str, statements: Sequence[ast.stmt], scopes: Scopes) -> Bindings:
    """Return what a parsed source binds."""
    names = scopes.module.names | dict.fromkeys(names_lost_by_lowering(text), "")
    imports = (statement for statement, context in scopes.imports if not context.is_for_types)
    stars = [imported for statement in imports for name, imported in imported_names(statement) if name == "*"]
    is_open = "__getattr__" in names or "__path__" in names or _binds_indirectly(text, statements, scopes)
    return Bindings(names, tuple(sorted(map(module_part, stars))), _all_names(text, statements), is_open)


def module_part(imported: str) -> str:
    """Return a dotted name without its last part. The dots of a relative name stay."""
    rest = imported.lstrip(".")
    return imported[: len(imported) - len(rest)] + rest.rpartition(".")[0]


def _all_names(text: str, statements: Sequence[ast.stmt]) -> tuple[str, ...] | None:
    for statement in statements if text.count("__all__") == 1 else ():
        match statement:
            case ast.Assign([ast.Name("__all__")], ast.List(items) | ast.Tuple(items)):
                names = [item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str)]
                return tuple(names) if len(names) == len(items) else None
    return None


def _binds_indirectly(text: str, statements: Sequence[ast.stmt], scopes: Scopes) -> bool:
    """Return whether the module may get names through its dictionary, or be replaced by another object."""
    for _, parts, _ in scopes.reads:
        if parts[-1] in _BINDING_HELPERS or (parts[0] == "__path__" and len(parts) > 1):
            return True
    if "modules" in text and _OWN_MODULE.search(text):
        return True
    calls_globals = any(dotted_parts(call.func) == ("globals",) for call, _ in scopes.calls)
    if calls_globals and "globals()" in _ONLY_READS_GLOBALS.sub("", text):
        return True
    return any(_may_bind(call, context) for call, context in scopes.calls) or any(map(_hands_over_name, statements))


def _may_bind(call: ast.Call, context: Context) -> bool:
    name, is_top = last_name(call.func), context.scope.outer is None
    if isinstance(call.func, ast.Name) and name in ("locals", "vars", "exec"):
        return is_top and len(call.args) == (name == "exec")
    return name in _FINDS_MODULE and [dotted_parts(argument) for argument in call.args] == [("__name__",)]


def _hands_over_name(statement: ast.stmt) -> bool:
    """Return whether the statement gives `__name__` to a function for its effect, which may be to fill the module."""
    if not (isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call)):
        return False
    arguments = (*call.args, *(keyword.value for keyword in call.keywords))
    has_name = any(dotted_parts(argument) == ("__name__",) for argument in arguments)
    return has_name and not _TAKES_A_LABEL.fullmatch(last_name(call.func))
