"""What the commit that a change is compared with says of today's imports and targets."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.targets.graph import Graph, Node
from deplint.targets.model import PYTHON_ROLES, Package, Role
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.scope import Scope
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import join, parent

_Sources = Mapping[str, SourceFacts]


class BaseRevision:
    """Its sources and its graph are each read only if they are needed."""

    def __init__(self, scope: Scope, sources: Callable[[], _Sources], ctx: Callable[[], SyncContext | None]) -> None:
        self._scope = scope
        self._sources = sources
        self.ctx = ctx
        self._origins = {new: old for old, new in scope.renames.items()}

    @cached_property
    def names_in_folder(self) -> dict[str, str]:
        """The earlier path of each file that was renamed within its folder, where its imports mean the same."""
        return {new: old for new, old in self._origins.items() if parent(old) == parent(new)}

    def surely_gone(self, graph: Graph) -> set[str]:
        """The deleted sources, less those that a rule which came with the change may now generate."""
        scope = self._scope
        paths = {path for path in scope.deleted if path.endswith(".py")}
        if not paths or not any(path.endswith(STARLARK_ENDINGS) for path in scope.modified) or not (old := self.ctx()):
            return paths
        folders = {folder for folder in map(graph.package_of, paths) if folder is not None}
        doubtful = {each for each in folders if _makers(graph.packages[each]) - _makers(old.graph.packages.get(each))}
        return {path for path in paths if path in scope.renames or graph.package_of(path) not in doubtful}

    def was_passed_over(self, path: str) -> bool:
        """Whether it is a file that, before it was renamed, had no target though others beside it had."""
        if (origin := self._origins.get(path)) is None or not (old := self.ctx()) or old.is_owned(origin):
            return False
        return any(old.is_owned(join(parent(origin), name)) for name in old.tree.listing(parent(origin)).files)

    def was_unsatisfied(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Whether the import was just as unlisted before its file, or the one that it imports, was renamed."""
        path, imported = unsatisfied.resolved.path, unsatisfied.resolved.resolution.path or unsatisfied.module
        if (path not in self._origins and imported not in self._origins) or not (old := self.ctx()):
            return False
        path, imported = self._origins.get(path, path), self._origins.get(imported, imported)
        return any(
            (resolved.path, resolved.resolution.path or resolved.resolution.module, resolved.is_eager)
            == (path, imported, unsatisfied.is_eager)
            and verdict.status is unsatisfied.status
            for node in old.owners(path)
            for resolved, verdict in old.checker.unsatisfied_verdicts(node)
        )

    def had_statement(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Whether the file had this import. One that has become eager counts as new."""
        path, statement = unsatisfied.resolved.path, unsatisfied.resolved.statement
        earlier = _imports_of(self._sources(), self.names_in_folder.get(path, path))
        before = _imported(old for old in earlier if old.timing == statement.timing or not unsatisfied.is_eager)
        names = _imported([statement])
        return not before.isdisjoint({each for each in names if unsatisfied.module.endswith(f".{each[2]}")} or names)

    def former_needs(self, now: _Sources) -> Iterator[tuple[Node, Node]]:
        """Each target of a file that has lost an import or is gone, with each that gave the file an import."""
        scope = self._scope
        changed = (path for path in (*scope.modified, *scope.deleted) if path.endswith(".py") and scope.covers(path))
        paths = {path for path in changed if path in scope.deleted or self._has_lost_an_import(path, now)}
        if paths and (old := self.ctx()):
            for node in {node for path in paths for node in old.owners(path)}:
                imports_of = (resolved for resolved in old.checker.resolver.imports_of(node) if resolved.path in paths)
                yield from (
                    (node, provider) for resolved in imports_of for provider in old.providers_for_import(resolved)
                )

    def _has_lost_an_import(self, path: str, now: _Sources) -> bool:
        return not _imported(_imports_of(self._sources(), path)) <= _imported(_imports_of(now, path))


def _makers(package: Package | None) -> set[str]:
    """What may generate files, apart from the helpers of its Python macros."""
    if package is None:
        return set()
    python = {each.site for each in package.targets if each.role in PYTHON_ROLES}
    others = (each for each in package.targets if each.role in (Role.UNKNOWN, Role.GENERATOR))
    names = {each.name for each in others if each.site not in python}
    return names | {each.message for each in package.unknowns if package.has_unseen_sources}


def _imports_of(sources: _Sources, path: str) -> Iterable[Import]:
    return sources.get(path, SourceFacts()).imports


def _imported(statements: Iterable[Import]) -> set[tuple[int, str, str]]:
    return {(each.level, each.module, name) for each in statements for name in each.names or [""]}
