"""The runtime requirements that nothing in their project imports or names."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deplint.engine.queries import Component, query
from deplint.engine.snapshot import Snapshot
from deplint.manifests.model import Requirement
from deplint.pypi.matching import (
    distribution_keys,
    has_known_modules,
    holds_name,
    is_well_known,
    resembles,
    squash,
    stubbed_by,
    works_unimported,
)
from deplint.pypi.names import is_stdlib, normalize
from deplint.python.sources import Sources
from deplint.python.strings import DOTTED_STRINGS
from deplint.requirements.imported import ImportedNames
from deplint.requirements.loading import Loading
from deplint.requirements.notebooks import NOTEBOOK_IMPORTS
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.tree.paths import parent


class Pairing(NamedTuple):
    module: str
    distribution: str
    is_similar: bool

    @property
    def setting(self) -> str:
        return f'distribution-modules = {{ {self.distribution} = ["{self.module}"] }}'


class Usage(NamedTuple):
    unused: list[Requirement]
    unreadable: str | None = None  # a source that might use them


class UnusedRequirements(Component):
    def __init__(self, snapshot: Snapshot, key: str) -> None:
        super().__init__(snapshot, key)
        self._subproject = Projects.of(snapshot).with_key(key)
        self._projects = ProjectMap.of(snapshot)
        self._imported = ImportedNames.of(snapshot, key)

    def pairings(self, modules: list[str]) -> list[Pairing]:
        """Return pairs of similar names, or else the only unmatched module with the only unused requirement."""
        requirements = self._subproject.runtime_requirements()
        names = sorted({entry.name for entry in requirements if entry.name and not has_known_modules(entry.name)})
        similar = [(module, name) for module in modules for name in names if resembles(module, name)]
        wanted = names if len(modules) == 1 else sorted({name for _, name in similar})
        usage = self.usage(tuple(wanted)) if wanted else Usage([])
        unused = [] if usage.unreadable else [requirement.name for requirement in usage.unused]
        pairings = [Pairing(module, name, is_similar=True) for module, name in similar if name in unused]
        if not pairings and len(modules) == len(unused) == 1:
            return [Pairing(modules[0], unused[0], is_similar=False)]
        return pairings

    @query
    def usage(self, among: tuple[str, ...]) -> Usage:
        """Return the unused requirements among those that are named, or among all if none is."""
        # A project without code exists for its requirements.
        is_checked = self._imported.has_packaged_sources() and not self._subproject.unknowns
        candidates = self._candidates() if is_checked else {}
        names = (name for name in candidates if not among or name in among)
        unmatched = {name: distribution_keys(stubbed_by(name) or name) for name in names}
        for module in self._mentioned_modules() if unmatched else ():
            if self._may_be_from(module, unmatched):
                keys = self._projects.keys_of(self._subproject, module)
                unmatched = {name: wanted for name, wanted in unmatched.items() if wanted.isdisjoint(keys)}
                if not unmatched:
                    break
        unused = [candidates[name] for name in unmatched if not self._is_named_after_an_import(name)]
        return Usage(unused, self._imported.first_unreadable() if unused else None)

    def _may_be_from(self, module: str, distributions: Iterable[str]) -> bool:
        """Return False for one of the project's own modules, unless a plugin's distribution is named after it."""
        top = module.partition(".")[0]
        is_own = top in self._projects.judged[self._subproject].modules
        return not is_own or any(squash(top) in squash(name) for name in distributions)

    def _candidates(self) -> dict[str, Requirement]:
        """Return by name the runtime requirements that some import should account for."""
        subproject = self._subproject
        ignored = set(map(normalize, subproject.deptry.ignored.get("DEP002", ())))
        candidates: dict[str, Requirement] = {}
        for requirement in subproject.runtime_requirements() if "*" not in ignored else ():
            name = self._projects.name_of(requirement)
            is_exempt = requirement.is_conda or name in ignored or works_unimported(name)
            if name and name != subproject.name and not is_exempt:
                candidates.setdefault(name, requirement._replace(name=name))
        return candidates

    def _is_named_after_an_import(self, distribution: str) -> bool:
        """Return whether the distribution's name contains that of an imported module which nothing else provides."""
        subproject, projects = self._subproject, self._projects
        declared = projects.declared(subproject, subproject.folder).for_users
        return any(
            holds_name(distribution, top)
            and not (is_well_known(top) or is_stdlib(top) or top in projects.own_modules(subproject))
            and projects.keys_of(subproject, top).isdisjoint(declared)
            for top in self._imported.tops_of_packaged()
        )

    def _mentioned_modules(self) -> Iterator[str]:
        """Yield the dotted names in the project's files. Notebooks and strings are read only if it comes to them."""
        subproject = self._subproject
        for manifest in subproject.packaging:
            yield from manifest.entry_modules
        yield from self._imported.names()
        all_notebooks = self.files.ending(".ipynb")
        notebooks = [path for path in all_notebooks if self._projects.covers_folder(subproject, parent(path))]
        for modules in NOTEBOOK_IMPORTS.on(self.snapshot).map(notebooks).values():
            yield from modules or ()
        folders = Loading.of(self.snapshot, subproject.key).folders()
        packaged = [path for folder in folders for path in self._projects.sources_in(subproject, folder)]
        sources = list(filter(Sources.of(self.snapshot).__contains__, packaged))
        yield from {name for names in DOTTED_STRINGS.on(self.snapshot).map(sources).values() for name in names}
