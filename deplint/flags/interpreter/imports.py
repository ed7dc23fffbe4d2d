"""Importing modules. A module of the repository is loaded only once something in it is needed."""

import ast
import sys
from typing import TYPE_CHECKING

from deplint.errors import UnreadableError
from deplint.flags.interpreter.values import (
    THIRD_PARTY,
    UNKNOWN,
    Deferred,
    External,
    ImportedModule,
    PythonScope,
    String,
    force,
)
from deplint.flags.source import load_source
from deplint.flags.words import HOLE, ROOT
from deplint.tree.paths import basename, parent

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

# These libraries read the command line in ways of their own.
OTHER_LIBRARIES = frozenset({"absl", "docopt", "getopt", "hydra", "optparse"})
_EXTERNAL = sys.stdlib_module_names | OTHER_LIBRARIES | {"click", "mock", "pytest", "typing_extensions"}
# A repository that has a copy of one of these may have changed it, so the copy is followed instead.
_EXTERNAL_UNLESS_COPIED = frozenset({"fire", "omegaconf", "transformers", "typer", "tyro"})


def load(vm: "FlagInterpreter", path: str, *, as_main: bool = False) -> PythonScope:
    """Return the scope of a module, running its statements the first time. Raises UnreadableError."""
    if path not in vm.modules:
        source = load_source(vm.finder.files, path)
        if source is None:
            raise UnreadableError(f"{path} cannot be read")
        statements = source.top.statements
        scope = vm.modules[path] = PythonScope(source.top)
        scope.names.update(__file__=String(f"{ROOT}/{path}"), __name__=String("__main__" if as_main else HOLE))
        vm.loading += not as_main
        outer, vm.branch = vm.branch, 0
        try:
            vm.run(statements, scope)
        finally:
            vm.loading -= not as_main
            vm.branch = outer
    return vm.modules[path]


def run_import(vm: "FlagInterpreter", node: ast.Import | ast.ImportFrom, scope: PythonScope) -> None:
    for alias in node.names:
        if isinstance(node, ast.Import):
            name = alias.asname or alias.name.partition(".")[0]
            scope.names[name] = _import_whole(vm, alias.name, scope, is_renamed=bool(alias.asname))
        elif alias.name == "*":
            scope.module.stars.append(_import(vm, node.module or "", node.level, None, scope))
        else:
            scope.names[alias.asname or alias.name] = _import(vm, node.module or "", node.level, alias.name, scope)


def _import_whole(vm: "FlagInterpreter", dotted: str, scope: PythonScope, *, is_renamed: bool) -> object:
    top = dotted.partition(".")[0]
    if is_renamed or dotted == top:
        return _import(vm, dotted, 0, None, scope)
    if _is_external(vm, top, scope):
        return External(top)
    vm.imports.append(lambda: _find(vm, dotted, 0, scope))
    return Deferred(lambda: _package(vm, _top_of(vm, dotted, scope)))


def _is_external(vm: "FlagInterpreter", top: str, scope: PythonScope) -> bool:
    if top in _EXTERNAL_UNLESS_COPIED:
        return not (_find(vm, top, 0, scope) or "").endswith(".py")
    return top in _EXTERNAL


def _top_of(vm: "FlagInterpreter", dotted: str, scope: PythonScope) -> str | None:
    """Return the place of the package that `import a.b` binds, which is the root if no folder is named `a`."""
    return _find(vm, dotted.partition(".")[0], 0, scope) or (_find(vm, dotted, 0, scope) and "")


def _import(vm: "FlagInterpreter", module: str, level: int, name: str | None, scope: PythonScope) -> object:
    if not level and _is_external(vm, module.partition(".")[0], scope):
        library = External("typing" if module == "typing_extensions" else module)
        return vm.attribute(library, name) if name else library
    vm.imports.append(lambda: _find(vm, module, level, scope))
    if not name:
        return Deferred(lambda: _module(vm, module, level, scope))
    submodule = f"{module}.{name}".lstrip(".")
    vm.imports.append(lambda: _find(vm, submodule, level, scope))

    def resolve() -> object:
        package = _module(vm, module, level, scope)
        if package is THIRD_PARTY:
            return package
        found = module_member(vm, package, name, set()) if isinstance(package, ImportedModule) else None
        # `from . import x` in a package's own `__init__.py` binds the very name that it asks for.
        return _package(vm, _find(vm, submodule, level, scope)) if found is None or found is result else found

    result = Deferred(resolve)
    return result


def _module(vm: "FlagInterpreter", module: str, level: int, scope: PythonScope) -> object:
    path = _find(vm, module, level, scope)
    return THIRD_PARTY if path is None and not level and vm.finder.is_third_party(module) else _package(vm, path)


def _find(vm: "FlagInterpreter", module: str, level: int, scope: PythonScope) -> str | None:
    return vm.finder.imported(module, scope.source.path, level)


def _package(vm: "FlagInterpreter", path: str | None) -> object:
    """Return the module at a path, which may be a folder, or UNKNOWN if it cannot be read."""
    if path is None or not path.endswith(".py"):
        return UNKNOWN if path is None else ImportedModule(None, path)
    try:
        return ImportedModule(load(vm, path), parent(path) if basename(path) == "__init__.py" else None)
    except UnreadableError as error:
        if type(error) is not UnreadableError:
            raise
        return UNKNOWN


def module_member(vm: "FlagInterpreter", package: ImportedModule, name: str, seen: set[PythonScope]) -> object | None:
    """Return the variable or submodule `name` of a module, or None. `seen` guards against cycles of `import *`."""
    if package.scope and package.scope not in seen:
        if name in package.scope.names:
            return package.scope.names[name]
        if package.scope.stars and (found := star_imported(vm, package.scope, name, seen)) is not None:
            return found
    path = None if package.folder is None else vm.finder.in_package(package.folder, name)
    return None if path is None else _package(vm, path)


def star_imported(vm: "FlagInterpreter", scope: PythonScope, name: str, seen: set[PythonScope]) -> object | None:
    """Return the value that an `import *` of the module gives `name`, or None."""
    seen.add(scope)
    for star in map(force, reversed(scope.stars)):
        if isinstance(star, ImportedModule) and (found := module_member(vm, star._replace(folder=None), name, seen)):
            return found
    if name == "ArgumentParser" and External("argparse") in scope.stars:
        return External("argparse.ArgumentParser")
    return None
