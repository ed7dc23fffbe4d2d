"""The runtime requirements that nothing in their project imports."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from deplint.pypi.matching import (
    distribution_keys,
    has_known_modules,
    resembles,
    squash,
    stubbed_by,
    works_unimported,
)
from deplint.pypi.names import is_namespace, normalize
from deplint.python.facts import SourceFacts
from deplint.requirements.manifests.model import Requirement
from deplint.requirements.notebooks import NOTEBOOK_IMPORTS
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject
from deplint.tasks.scheduler import Scheduler
from deplint.tree.paths import parent


class Pairing(NamedTuple):
    module: str
    distribution: str
    is_similar: bool

    @property
    def setting(self) -> str:
        return f'distribution-modules = {{ {self.distribution} = ["{self.module}"] }}'


class Usage(NamedTuple):
    subproject: Subproject
    unused: list[Requirement]
    unreadable: str | None = None  # a source that might use them


class UnusedRequirements:
    def __init__(self, scheduler: Scheduler, sources: Mapping[str, SourceFacts], projects: ProjectMap) -> None:
        self._scheduler = scheduler
        self._sources = sources
        self._projects = projects

    def pairings(self, subproject: Subproject, modules: list[str]) -> list[Pairing]:
        """Pair by likeness of name, or else the only unmatched module with the only unused requirement."""
        names = {
            requirement.name
            for requirement in subproject.runtime_requirements()
            if requirement.name and not has_known_modules(requirement.name)
        }
        similar = [(module, name) for module in modules for name in sorted(names) if resembles(module, name)]
        wanted = names if len(modules) == 1 else {name for _, name in similar}
        usage = self.of(subproject, wanted) if wanted else None
        unused = [requirement.name for requirement in usage.unused] if usage and not usage.unreadable else []
        pairings = [Pairing(module, name, is_similar=True) for module, name in similar if name in unused]
        if not pairings and len(modules) == len(unused) == 1:
            return [Pairing(modules[0], unused[0], is_similar=False)]
        return pairings

    def of(self, subproject: Subproject, among: set[str] | None = None) -> Usage:
        shipped = self._projects.sources_of(subproject)
        ignored = set(map(normalize, subproject.deptry.ignored.get("DEP002", ())))
        if subproject.unknowns or not shipped or "*" in ignored:  # a project without code exists for its requirements
            return Usage(subproject, [])
        requirements: dict[str, Requirement] = {}
        for requirement in subproject.runtime_requirements():
            name = self._projects.name_of(requirement)
            if among is not None and name not in among:
                continue
            if name and name != subproject.name and name not in ignored and not works_unimported(name):
                requirements.setdefault(name, requirement._replace(name=name))
        waiting = {name: distribution_keys(stubbed_by(name) or name) for name in requirements}
        seen: set[str] = set()
        own = self._projects.shipments[subproject].modules
        unreadable = None
        for path, modules in self._imported(subproject, shipped):
            if modules is None:
                unreadable = unreadable or path
            for module in set(modules or ()) - seen:
                seen.add(module)
                # Of the project's own modules, only those that a plugin is named after can be another's.
                top = module.partition(".")[0]
                if top in own and not any(squash(top) in squash(each) for each in waiting):
                    continue
                keys = self._projects.keys_of(subproject, module)
                waiting = {name: wanted for name, wanted in waiting.items() if wanted.isdisjoint(keys)}
            if not waiting:
                return Usage(subproject, [])
        return Usage(subproject, [requirements[name] for name in waiting], unreadable)

    def _imported(self, subproject: Subproject, shipped: list[str]) -> Iterator[tuple[str, Iterable[str] | None]]:
        """Each file's dotted names, the likeliest files first. None stands for those of an unreadable file."""
        for manifest in subproject.packaging:
            yield manifest.path, manifest.entry_modules
        shared = self._projects.shipments[subproject].namespaces
        for path in dict.fromkeys([*shipped, *self._belonging(subproject, self._sources)]):
            if path in self._sources:
                facts = self._sources[path]
                yield path, None if facts.problem else _names(facts, shared)
        notebooks = self._belonging(subproject, self._scheduler.tree.ending(".ipynb"))
        for path, modules in self._scheduler.map(NOTEBOOK_IMPORTS, notebooks).items():
            yield path, modules or ()

    def _belonging(self, subproject: Subproject, paths: Iterable[str]) -> list[str]:
        """The project's files, and those of the applications inside it, which may count on its requirements."""
        start = f"{self._projects.shipments[subproject].home}/".lstrip("/")
        owners = ((path, self._projects.project_of(parent(path))) for path in paths if path.startswith(start))
        return [path for path, owner in owners if owner is subproject or (owner and not owner.is_built)]


def _names(facts: SourceFacts, shared: set[str]) -> Iterator[str]:
    for module, names, level, *_ in facts.imports:
        if not level:
            yield module
            if "." not in module or module in shared or is_namespace(module):
                yield from (f"{module}.{name}" for name in names)
