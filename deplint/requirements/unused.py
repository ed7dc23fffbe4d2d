"""The runtime requirements that nothing in their project imports or names."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from deplint.engine.scheduler import Scheduler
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
from deplint.pypi.names import is_namespace, is_stdlib, normalize
from deplint.python.facts import SourceFacts
from deplint.python.strings import DOTTED_STRINGS
from deplint.requirements.notebooks import NOTEBOOK_IMPORTS
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject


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
        shipped = [path for path in self._projects.sources_of(subproject) if path in self._sources]
        # A project without code exists for its requirements.
        judged = self._judged(subproject) if shipped and not subproject.unknowns else {}
        waiting = {name: distribution_keys(stubbed_by(name) or name) for name in judged if not among or name in among}
        own = self._projects.packaged_by_project[subproject].modules
        seen: set[str] = set()
        unreadable = None
        for path, modules in self._mentions(subproject, shipped) if waiting else ():
            unreadable = unreadable or (path if modules is None else None)
            for module in set(modules or ()) - seen:
                seen.add(module)
                # Of the project's own modules, only those that a plugin is named after can be another's.
                top = module.partition(".")[0]
                if top not in own or any(squash(top) in squash(each) for each in waiting):
                    keys = self._projects.keys_of(subproject, module)
                    waiting = {name: wanted for name, wanted in waiting.items() if wanted.isdisjoint(keys)}
            if not waiting:
                break
        unused = [judged[name] for name in waiting if not self._holds_an_import(subproject, name, shipped)]
        return Usage(subproject, unused, unreadable if unused else None)

    def _judged(self, subproject: Subproject) -> dict[str, Requirement]:
        ignored = set(map(normalize, subproject.deptry.ignored.get("DEP002", ())))
        judged: dict[str, Requirement] = {}
        for requirement in subproject.runtime_requirements() if "*" not in ignored else ():
            name = self._projects.name_of(requirement)
            if name and name != subproject.name and name not in ignored and not works_unimported(name):
                judged.setdefault(name, requirement._replace(name=name))
        return judged

    def _holds_an_import(self, subproject: Subproject, distribution: str, shipped: list[str]) -> bool:
        """Whether its name holds that of an imported module which nothing else gives."""
        imported = {each.module for path in shipped for each in self._sources[path].imports if not each.level}
        declared = self._projects.declared(subproject, subproject.folder).for_users
        return any(
            holds_name(distribution, top)
            and not (is_well_known(top) or is_stdlib(top) or top in self._projects.own_modules(subproject))
            and self._projects.keys_of(subproject, top).isdisjoint(declared)
            for top in {module.partition(".")[0] for module in imported}
        )

    def _mentions(self, subproject: Subproject, shipped: list[str]) -> Iterator[tuple[str, Iterable[str] | None]]:
        """Each file's dotted names, the likeliest files first. None stands for those of an unreadable file."""
        for manifest in subproject.packaging:
            yield manifest.path, manifest.entry_modules
        shared = self._projects.packaged_by_project[subproject].namespaces
        for path in dict.fromkeys([*shipped, *self._projects.files_of(subproject, self._sources)]):
            facts = self._sources[path]
            yield path, None if facts.problem else _names(facts, shared)
        notebooks = self._projects.files_of(subproject, self._scheduler.tree.ending(".ipynb"))
        for path, modules in self._scheduler.map(NOTEBOOK_IMPORTS, notebooks).items():
            yield path, modules or ()
        yield from self._scheduler.map(DOTTED_STRINGS, shipped).items()


def _names(facts: SourceFacts, shared: set[str]) -> Iterator[str]:
    for module, names, level, *_ in facts.imports:
        if not level:
            yield module
            if "." not in module or module in shared or is_namespace(module):
                yield from (f"{module}.{name}" for name in names)
