"""The third layer of the interpreter: names, imports and attributes, all looked up on demand."""

import ast
import sys
from abc import abstractmethod
from collections.abc import Callable, Iterator

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.argparse_model import (
    BUILD_METHODS,
    HARMLESS,
    PARSE_METHODS,
    parser_attribute,
    set_required,
)
from deplint.flags.interpreter.statements import StatementLayer
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    USER_WORDS,
    Class,
    Deferred,
    External,
    ImportedModule,
    Instance,
    Items,
    Method,
    OneOf,
    Parsed,
    PythonFunction,
    PythonScope,
    String,
    Table,
    contents,
    either,
    escape,
    escape_alone,
    force,
    fresh_argv,
    options_of,
    peek,
)
from deplint.flags.parsers.model import Parser
from deplint.flags.source import Unit, load_source
from deplint.flags.words import HOLE, ROOT
from deplint.tree.paths import basename, parent

# They read the command line in ways of their own.
OTHER_LIBRARIES = frozenset({"absl", "docopt", "fire", "getopt", "hydra", "optparse", "typer", "tyro"})
_EXTERNAL = sys.stdlib_module_names | OTHER_LIBRARIES | {"click", "mock", "pytest"}
_BUILTINS = frozenset(
    {"all", "any", "bool", "dict", "float", "getattr", "hasattr", "int", "isinstance", "len", "list", "object"}
    | {"print", "repr", "set", "sorted", "str", "super", "tuple", "type", "vars"}
)
_SET_UP = ("setUpClass", "setup_class", "setUp", "asyncSetUp", "setup_method", "setup")
_DEMANDS = ("required", "choices", "nargs")
_MOST_BASES = 20


class NameLayer(StatementLayer):
    def __init__(self, finder: ProgramFinder) -> None:
        super().__init__()
        self.finder = finder
        self.argv: object = fresh_argv()
        self.imports: list[Callable[[], str | None]] = []  # for each import met, how to find its file
        self.modules: dict[str, PythonScope] = {}
        self.loading = 0
        self.changes_options = False  # as `parser.add_argument(...).required = False` does

    @abstractmethod
    def run_method(self, method: PythonFunction) -> object: ...

    def load(self, path: str, *, as_main: bool = False) -> PythonScope:
        """Raises UnreadableError."""
        if path not in self.modules:
            source = load_source(self.finder.files, path)
            if source is None:
                raise UnreadableError(f"{path} cannot be read")
            statements = source.top.statements
            scope = self.modules[path] = PythonScope(source.top)
            scope.names.update(__file__=String(f"{ROOT}/{path}"), __name__=String("__main__" if as_main else HOLE))
            self.loading += not as_main
            outer, self.branch = self.branch, 0
            try:
                self.run(statements, scope)
            finally:
                self.loading -= not as_main
                self.branch = outer
        return self.modules[path]

    def run_import(self, node: ast.Import | ast.ImportFrom, scope: PythonScope) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                name = alias.asname or alias.name.partition(".")[0]
                scope.names[name] = self._import_whole(alias.name, scope, is_renamed=bool(alias.asname))
            elif alias.name == "*":
                scope.module.stars.append(self._import(node.module or "", node.level, None, scope))
            else:
                scope.names[alias.asname or alias.name] = self._import(node.module or "", node.level, alias.name, scope)

    def _import_whole(self, dotted: str, scope: PythonScope, *, is_renamed: bool) -> object:
        top = dotted.partition(".")[0]
        if is_renamed or dotted == top:
            return self._import(dotted, 0, None, scope)
        if top in _EXTERNAL:
            return External(top)
        self.imports.append(lambda: self._find(dotted, 0, scope))
        return Deferred(lambda: self._package(self._top_of(dotted, scope)))

    def _top_of(self, dotted: str, scope: PythonScope) -> str | None:
        """The root itself, where the folders lack the leading package."""
        return self._find(dotted.partition(".")[0], 0, scope) or (self._find(dotted, 0, scope) and "")

    def _import(self, module: str, level: int, name: str | None, scope: PythonScope) -> object:
        if not level and module.partition(".")[0] in _EXTERNAL:
            return self.attribute(External(module), name) if name else External(module)
        self.imports.append(lambda: self._find(module, level, scope))
        if not name:
            return Deferred(lambda: self._package(self._find(module, level, scope)))
        submodule = f"{module}.{name}".lstrip(".")
        self.imports.append(lambda: self._find(submodule, level, scope))

        def resolve() -> object:
            package = self._package(self._find(module, level, scope))
            found = self._exported(package, name, set()) if isinstance(package, ImportedModule) else None
            # `from . import x` in a package's own `__init__.py` binds the very name that it asks for.
            return self._package(self._find(submodule, level, scope)) if found is None or found is result else found

        result = Deferred(resolve)
        return result

    def _find(self, module: str, level: int, scope: PythonScope) -> str | None:
        return self.finder.imported(module, scope.source.path, level)

    def _package(self, path: str | None) -> object:
        if path is None or not path.endswith(".py"):
            return UNKNOWN if path is None else ImportedModule(None, path)
        try:
            return ImportedModule(self.load(path), parent(path) if basename(path) == "__init__.py" else None)
        except UnreadableError as error:
            if type(error) is not UnreadableError:
                raise
            return UNKNOWN

    def _exported(self, package: ImportedModule, name: str, seen: set[PythonScope]) -> object | None:
        if package.scope and package.scope not in seen:
            if name in package.scope.names:
                return package.scope.names[name]
            if package.scope.stars and (found := self._starred(package.scope, name, seen)) is not None:
                return found
        path = None if package.folder is None else self.finder.in_package(package.folder, name)
        return None if path is None else self._package(path)

    def _starred(self, scope: PythonScope, name: str, seen: set[PythonScope]) -> object | None:
        seen.add(scope)
        for star in map(force, reversed(scope.stars)):
            if isinstance(star, ImportedModule) and (found := self._exported(star._replace(folder=None), name, seen)):
                return found
        if name == "ArgumentParser" and External("argparse") in scope.stars:
            return External("argparse.ArgumentParser")
        return None

    def lookup(self, name: str, scope: PythonScope) -> object:
        outer: PythonScope | None = scope
        while outer:
            if name in outer.names:
                return outer.names[name]
            outer = outer.parent
        if name in _BUILTINS:
            return External("builtins." + name)
        if scope.module.stars:  # kept, so that all uses of the name share one value
            found = scope.module.names[name] = Deferred(lambda: self._starred(scope.module, name, set()) or UNKNOWN)
            return found
        return UNKNOWN

    def defer(self, compute: Callable[[], object], *operands: object, is_attribute: bool = False) -> Deferred:
        deferred = Deferred(compute, is_attribute=is_attribute)
        for operand in contents(list(operands)):
            if isinstance(operand, Deferred):
                operand.dependents.append(deferred)
            elif isinstance(operand, Items | Parsed):
                escape_alone(operand)
        return deferred

    def unpacked(self, value: object, index: int) -> object:
        def item() -> object:
            whole = force(value)
            if isinstance(whole, Items) and index < sequences.known_prefix(whole):
                return whole.items[index]
            escape(whole)
            return sequences.derived(whole)

        return self.defer(item, value) if isinstance(value, Deferred) else item()

    def attribute(self, owner: object, name: str) -> object:
        if owner is UNKNOWN and name not in PARSE_METHODS:
            return UNKNOWN
        owner = force(owner) if name in BUILD_METHODS or name in PARSE_METHODS else peek(owner)
        match owner:
            case External(dotted):
                return self.argv if (dotted, name) == ("sys", "argv") else External(f"{dotted}.{name}")
            case Deferred():
                return self.defer(lambda: self.attribute(force(owner), name), owner, is_attribute=True)
            case Parser():
                return parser_attribute(owner, name)
            case String(path) if name == "parent":
                return String(sequences.folder_of(path))
            case String() | Items() | Table():
                return Method(owner, name)
            case Instance() | Class():
                return self._member(owner, name)
            case ImportedModule():
                return self._exported(owner, name, set()) or UNKNOWN
            case Parsed():
                return Parsed(whole=owner)
            case OneOf(options):
                return either(*(self.attribute(each, name) for each in options if each != NONE))
        return Method(UNKNOWN, name) if name in PARSE_METHODS else UNKNOWN

    def set_attribute(self, owner: object, target: ast.Attribute, value: object, scope: PythonScope) -> None:
        name = target.attr
        for each in options_of(owner):
            if isinstance(each, Instance):
                each.attributes[name] = either(each.attributes.get(name, value), value)
            elif isinstance(each, External) and (each.name, name) == ("sys", "argv"):
                self.argv = value
                self.inspect(scope, Items([USER_WORDS]))
            elif isinstance(each, Parser) and name == "required":
                set_required(each, value)
            else:
                self.changes_options |= name in _DEMANDS
                escape(value)
                if isinstance(each, Parser | Deferred) and (name not in HARMLESS or name in ("error", "exit")):
                    escape(each)

    def lineage(self, start: Class) -> Iterator[object]:
        """The class, then its bases, of which some may be external or unknown."""
        classes: list[object] = [start]
        for each in classes:
            each = force(each)
            if isinstance(each, Class) and len(classes) < _MOST_BASES:
                self.body_of(each)
                classes += each.bases
            yield each

    def body_of(self, cls: Class) -> PythonScope:
        if cls.body is None:
            cls.body = PythonScope(cls.unit, cls.scope, cls.scope.function)
            node = cls.nested or self.definition_of(cls.unit)
            if isinstance(node, ast.ClassDef):
                cls.bases = [self.evaluate(base, PythonScope(cls.unit, cls.scope)) for base in node.bases]
                self.run(node.body, cls.body)
            else:
                cls.bases = [UNKNOWN]
        return cls.body

    def definition_of(self, unit: Unit) -> ast.stmt | None:
        try:
            return unit.statements[0]
        except UnreadableError:
            return None

    def _member(self, owner: Instance | Class, name: str) -> object:
        cls = owner.of if isinstance(owner, Instance) else owner
        if (found := self._own_member(owner, cls, name)) is not None:
            return found
        if isinstance(owner, Instance) and name in owner.inherited:
            return owner.inherited[name]

        def inherited() -> object:
            for base in self.lineage(cls):
                if isinstance(base, Class) and (found := self._own_member(owner, base, name)) is not None:
                    return found
            return UNKNOWN if isinstance(owner, Instance) and owner.is_test else Method(owner, name)

        if not (isinstance(owner, Instance) and owner.is_test) or not any(isinstance(b, Deferred) for b in cls.bases):
            return inherited()
        # A test's base class in another file is often large, and seldom matters.
        return owner.inherited.setdefault(name, Deferred(inherited))

    def _own_member(self, owner: Instance | Class, cls: Class, name: str) -> object | None:
        names = self.body_of(cls).names
        if isinstance(owner, Instance):
            if owner.is_test:
                self._set_up(owner, names, name)
            if name in owner.attributes:
                return owner.attributes[name]
        found = names.get(name)
        if not isinstance(found, PythonFunction) or "staticmethod" in (decorators := found.unit.decorators):
            return found
        if isinstance(owner, Class) and "classmethod" not in decorators:
            return found
        bound = found._replace(receiver=owner)
        return self.defer(lambda: self.run_method(bound), owner) if "property" in decorators else bound

    def _set_up(self, test: Instance, members: dict[str, object], attribute: str) -> None:
        for method in filter(None, map(members.get, _SET_UP)):
            if (
                isinstance(method, PythonFunction)
                and method.unit not in test.prepared
                and f".{attribute}" in method.unit.text
            ):
                test.prepared.add(method.unit)
                self.run_method(method._replace(receiver=test))
