"""All that a project's files import, tests and tools included."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Component, Table, changed_keys, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.pypi.names import is_namespace
from deplint.python.facts import SourceFacts
from deplint.python.sources import Sources
from deplint.requirements.loading import Loading
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects


class _FolderImports(NamedTuple):
    names: list[str]  # modules, and what is imported from those whose members may be distributions of their own
    tops_of_packaged: list[str]
    packaged: int  # how many sources
    unreadable: list[tuple[bool, str]]  # (is not packaged, path), so that packaged sources sort first


class ImportedNames(Component):
    def __init__(self, snapshot: Snapshot, key: str) -> None:
        super().__init__(snapshot, key)
        self._subproject = Projects.of(snapshot).with_key(key)
        self._projects = ProjectMap.of(snapshot)
        self._sources = Sources.of(snapshot)

    def _own_folders(self) -> list[str]:
        subproject, projects = self._subproject, self._projects
        folders = self._sources.folders() if subproject in projects.judged else ()
        return [folder for folder in folders if projects.covers_folder(subproject, folder)]

    def has_key(self, key: str) -> bool:
        """Return whether the project imports an outside module that a distribution with this key may provide."""
        return key in Table(self._keys)

    @query_with_parts(changed_keys)
    def _keys(self) -> dict[str, bool]:
        modules = {module for of_folder in self._outside_modules.all() for module in of_folder}
        keys = {key for module in modules for key in self._projects.keys_of(self._subproject, module)}
        return dict.fromkeys(sorted(keys), True)

    @gathered(_own_folders)
    def _outside_modules(self, folder: str) -> list[str]:
        own = self._projects.own_modules(self._subproject)
        imports = (statement for facts in self._sources.in_folder(folder).values() for statement in facts.imports)
        modules = {statement.module for statement in imports if not statement.level}
        return sorted(module for module in modules if module.partition(".")[0] not in own)

    @query
    def names(self) -> list[str]:
        return sorted({name for imports in self._imports.all() for name in imports.names})

    def tops_of_packaged(self) -> set[str]:
        """Return the top-level names that the sources for its users import."""
        return {top for imports in self._imports.all() for top in imports.tops_of_packaged}

    def has_packaged_sources(self) -> bool:
        return any(imports.packaged for imports in self._imports.all())

    def first_unreadable(self) -> str | None:
        unreadable = [source for imports in self._imports.all() for source in imports.unreadable]
        return min(unreadable)[1] if unreadable else None

    @gathered(lambda self: [*self._own_folders(), *Loading.of(self.snapshot, *self.scope).folders()])
    def _imports(self, folder: str) -> _FolderImports | None:
        subproject, projects = self._subproject, self._projects
        packaged = {
            path: self._sources[path] for path in projects.sources_in(subproject, folder) if path in self._sources
        }
        sources = self._sources.in_folder(folder) if projects.covers_folder(subproject, folder) else packaged
        shared = projects.judged[subproject].namespaces
        imports = (statement for facts in packaged.values() for statement in facts.imports if not statement.level)
        found = _FolderImports(
            sorted({name for facts in sources.values() for name in _names(facts, shared)}),
            sorted({statement.module.partition(".")[0] for statement in imports}),
            len(packaged),
            [(path not in packaged, path) for path, facts in sources.items() if facts.problem],
        )
        return found if any(found) else None


def _names(facts: SourceFacts, shared: list[str]) -> Iterator[str]:
    for module, names, level, *_ in facts.imports:
        if not level:
            yield module
            if "." not in module or module in shared or is_namespace(module):
                yield from (f"{module}.{name}" for name in names)
