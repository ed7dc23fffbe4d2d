"""The imports and targets of the commit that a change is compared with."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.targets.graph import Graph
from deplint.targets.model import PYTHON_ROLES, Package, Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.scope import Scope
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import join, parent
from deplint.tree.rename_detection import SOURCE_ENDINGS

_Sources = Mapping[str, SourceFacts]


class BaseRevision:
    """The base commit. Its sources and its graph are given as functions, so that each is read only if needed."""

    def __init__(self, scope: Scope, sources: Callable[[], _Sources], ctx: Callable[[], SyncContext | None]) -> None:
        self._scope = scope
        self._sources = sources
        self.ctx = ctx
        self._old_paths = {new: old for old, new in scope.renames.items()}

    @cached_property
    def renamed_within_folder(self) -> dict[str, str]:
        """Return the old path of each file that was renamed within its folder, so that its imports resolve alike."""
        return {new: old for new, old in self._old_paths.items() if parent(old) == parent(new)}

    def removed_sources(self, graph: Graph) -> set[str]:
        """Return the deleted sources and stubs, except those that a rule added by the same change may now generate."""
        scope = self._scope
        paths = {path for path in scope.deleted if path.endswith(SOURCE_ENDINGS)}
        has_edited_build_files = any(path.endswith(STARLARK_ENDINGS) for path in scope.modified)
        if not paths or not has_edited_build_files or not (base := self.ctx()):
            return paths
        packages = {package for package in map(graph.package_of, paths) if package is not None}
        with_new_generators = {
            package
            for package in packages
            if _possible_generators(graph.packages[package]) - _possible_generators(base.graph.packages.get(package))
        }
        return {path for path in paths if path in scope.renames or graph.package_of(path) not in with_new_generators}

    def was_left_unowned(self, path: str) -> bool:
        """Return whether the file was renamed, and had no target before although others in its folder had one."""
        old_path = self._old_paths.get(path)
        if old_path is None or not (base := self.ctx()) or base.is_owned(old_path):
            return False
        folder = parent(old_path)
        return any(base.is_owned(join(folder, name)) for name in base.files.listing(folder).files)

    def was_unsatisfied(self, unsatisfied: UnsatisfiedImport) -> bool:
        """Return whether the import had the same status before the importing or the imported file was renamed."""
        importer, imported = _importer_and_imported(unsatisfied.resolved)
        is_renamed = importer in self._old_paths or imported in self._old_paths
        if not is_renamed or not (base := self.ctx()):
            return False
        old_importer = self._old_paths.get(importer, importer)
        old_imported = self._old_paths.get(imported, imported)
        return any(
            _importer_and_imported(resolved) == (old_importer, old_imported)
            and resolved.is_eager == unsatisfied.is_eager
            and verdict.status is unsatisfied.status
            for node in base.owners(old_importer)
            for resolved, verdict in base.checker.unsatisfied_verdicts(node)
        )

    def had_import(self, resolved: ResolvedImport) -> bool:
        """Return whether the file already had this import. An import that has become eager counts as new."""
        path, statement = resolved.path, resolved.statement
        old_statements = _imports_of(self._sources(), self.renamed_within_folder.get(path, path))
        if resolved.is_eager:
            old_statements = [old for old in old_statements if old.timing == statement.timing]
        names, meant = _imported_names([statement]), resolved.resolution.module
        # In `from package import a, b`, only the name that is this module matters.
        submodules = {(level, module, name) for level, module, name in names if meant.endswith(f".{name}")}
        return not _imported_names(old_statements).isdisjoint(submodules or names)

    def former_providers(self, current_sources: _Sources) -> Iterator[tuple[Node, Node]]:
        """Yield (owner, provider) for each import in the base commit of a file that was deleted or lost an import."""
        scope = self._scope
        changed = (path for path in (*scope.modified, *scope.deleted) if path.endswith(".py") and scope.covers(path))
        paths = {path for path in changed if path in scope.deleted or self._has_lost_an_import(path, current_sources)}
        if not paths or not (base := self.ctx()):
            return
        for owner in {owner for path in paths for owner in base.owners(path)}:
            for resolved in base.checker.resolver.imports_of(owner):
                if resolved.path in paths:
                    yield from ((owner, provider) for provider in base.providers_for_import(resolved))

    def providers_before_reassignment(self, ctx: SyncContext) -> Iterator[tuple[Node, Node]]:
        """Yield (owner, provider) for each import in or of a file that an edited build file gave to another target."""
        scope = self._scope
        edited = {path for path in (*scope.modified, *scope.added) if path.endswith(STARLARK_ENDINGS)}
        if not any(map(scope.covers, edited)) or not (base := self.ctx()):
            return
        # A new build file takes its sources from the package around it.
        packages = {base.graph.package_of(path) for path in edited if scope.covers(path)}
        for owner in (node for package in packages if package is not None for node in base.python_targets_in(package)):
            owners = {file.path: {node.key for node in ctx.owners(file.path)} for file in base.graph.sources(owner)}
            moved = {path for path, keys in owners.items() if keys and owner.key not in keys and path in ctx.sources}
            for importer in (owner, *(rdep for rdep, _ in base.rdeps_of(owner))) if moved else ():
                for resolved in base.checker.resolver.imports_of(importer):
                    providers = base.providers_for_import(resolved)
                    if importer is owner and resolved.path in moved:
                        yield from ((owner, provider) for provider in providers)
                    elif importer is not owner and owner in providers:
                        yield importer, owner

    def _has_lost_an_import(self, path: str, current_sources: _Sources) -> bool:
        old_names = _imported_names(_imports_of(self._sources(), path))
        return not old_names <= _imported_names(_imports_of(current_sources, path))


def _possible_generators(package: Package | None) -> set[str]:
    """Return a name for each call of the package that may generate files, except helpers made by Python macros."""
    if package is None:
        return set()
    python_sites = {target.site for target in package.targets if target.role in PYTHON_ROLES}
    names = {
        target.name
        for target in package.targets
        if target.role in (Role.UNKNOWN, Role.GENERATOR) and target.site not in python_sites
    }
    if package.has_unseen_sources:
        names.update(unknown.message for unknown in package.unknowns)
    return names


def _importer_and_imported(resolved: ResolvedImport) -> tuple[str, str]:
    """Return the importing file, and the imported file or, where there is none, the module."""
    return resolved.path, resolved.resolution.path or resolved.resolution.module


def _imports_of(sources: _Sources, path: str) -> Iterable[Import]:
    return sources.get(path, SourceFacts()).imports


def _imported_names(statements: Iterable[Import]) -> set[tuple[int, str, str]]:
    """Return (level, module, name) for each imported name. The name is empty for a plain `import`."""
    return {(statement.level, statement.module, name) for statement in statements for name in statement.names or [""]}
