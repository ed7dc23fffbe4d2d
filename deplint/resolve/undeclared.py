"""The eager imports of shipped code that no runtime requirement backs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.findings import Location
from deplint.manifests.distributions import distributions_of, is_namespace, is_stdlib, normalize, prefixes_of
from deplint.manifests.matching import distribution_keys, is_well_known, squash
from deplint.manifests.model import Entry, Manifest
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.resolve.declarations import Package
from deplint.resolve.nearby import NearbyModules
from deplint.resolve.project_map import ProjectMap, is_standard
from deplint.tree.paths import parent

_DEPTRY_MARKER = re.compile(r"deptry:\s*ignore(?:\s*\[([^\]]*)\])?")
# Names that a build step makes, or that a host such as an editor or a type checker supplies.
_NO_DISTRIBUTION = re.compile(r"_\w*|\w+_pb2(_grpc)?|gdb|lldb|sublime(_plugin)?|vim|java|org|js|pyodide|sitecustomize")


class Need(NamedTuple):
    """One import, and the distribution that it lacks."""

    distribution: str
    module: str
    path: str
    statement: Import
    development: Entry | None  # the entry of a development group that would have served

    @property
    def at(self) -> Location:
        return Location(self.path, self.statement.line, self.statement.column)


class Surroundings(NamedTuple):
    projects: ProjectMap
    nearby: NearbyModules
    sources: Mapping[str, SourceFacts]
    listed_keys: frozenset[str]  # of every requirement in the repository
    allowed: frozenset[str]  # the keys of those that are undeclared on purpose
    unknowns: list[Location]


class ImportJudge:
    """Judges the sources of one project."""

    def __init__(self, package: Package, surroundings: Surroundings) -> None:
        self._package = package
        self._around = surroundings
        self._projects = surroundings.projects
        self._own = self._projects.own_modules(package)
        shipment = self._projects.shipments.get(package)
        self._namespaces = shipment.namespaces if shipment else set()
        self._settled_tops: dict[str, bool] = {}
        self._noted: set[str] = set()

    def needs(self, path: str, script: Manifest | None) -> Iterator[Need]:
        facts = self._around.sources[path]
        own_list = self._projects.by_key(script.entries) if script else {}
        for statement in facts.imports:
            if statement.timing != Timing.EAGER or statement.level or self._is_settled(statement.module):
                continue
            if script and script.pythons and is_standard(statement.module, script.pythons):
                continue
            declared = self._projects.declared(self._package, parent(path))
            if not declared.is_complete:
                return
            for module, names in self._modules_of(statement):
                keys = self._projects.keys_of(self._package, module)
                if _first(declared.runtime, keys):
                    continue
                # `from acme import widgets` may be what acme-widgets gives.
                keys = keys.union(*(self._projects.keys_of(self._package, f"{module}.{name}") for name in names))
                if _first(declared.runtime, keys) or _first(own_list, keys) or keys & self._around.allowed:
                    continue
                development = _first(declared.development, keys)
                if distribution := self._distribution(module, path, statement, development):
                    need = Need(distribution, module, path, statement, development)
                    if not self._is_waived(need, facts):
                        yield need

    def _is_settled(self, module: str) -> bool:
        """Whether the first part of the name is enough to show that no distribution is needed."""
        top = module.partition(".")[0]
        if top not in self._settled_tops:
            self._settled_tops[top] = top in self._own or is_standard(top, self._package.pythons)
        return self._settled_tops[top]

    def _is_shared(self, module: str) -> bool:
        return module in self._namespaces or is_namespace(module)

    def _modules_of(self, statement: Import) -> list[tuple[str, Sequence[str]]]:
        """What is imported from a shared namespace is told apart by name."""
        module, names = statement.module, [name for name in statement.names if name != "*"]
        pairs = [(f"{module}.{name}", []) for name in names] if self._is_shared(module) else [(module, names)]
        return [pair for pair in pairs if not self._is_shared(pair[0]) and self._own.isdisjoint(prefixes_of(pair[0]))]

    def _distribution(self, module: str, path: str, statement: Import, development: Entry | None) -> str | None:
        """The name to declare, or None when the module may not come from a distribution at all."""
        top = module.partition(".")[0]
        if publisher := self._projects.publisher_of(module):
            return publisher.name if self._package.is_built and publisher is not self._package else None
        overrides = self._projects.overrides(self._package)
        name = distributions_of(module, overrides)[0]
        if any(prefix in modules for modules in overrides.values() for prefix in prefixes_of(module)):
            return development.name if development else name
        if top in self._namespaces and not is_namespace(top):
            member = next(prefix for prefix in prefixes_of(module) if prefix.rpartition(".")[0] in self._namespaces)
            is_generated = _NO_DISTRIBUTION.fullmatch(last := member.rpartition(".")[2]) or last == "version"
            return development.name if development else None if is_generated else normalize(member)
        is_known = is_well_known(top) or squash(name) in self._around.listed_keys
        if self._around.nearby.finds(top, path, is_well_known=is_known):
            return None
        if not is_known and not development and not is_stdlib(top):
            if _NO_DISTRIBUTION.fullmatch(top):
                self._note(top, path, statement, "it looks generated, or supplied by a host program")
                return None
            if other := self._around.nearby.elsewhere(top):
                self._note(top, path, statement, f"it may be {other}")
                return None
        return development.name if development else name

    def _note(self, top: str, path: str, statement: Import, cause: str) -> None:
        if top not in self._noted:
            self._noted.add(top)
            message = f"no distribution is demanded for {top}: {cause}"
            self._around.unknowns.append(Location(path, statement.line, statement.column, message))

    def _is_waived(self, need: Need, facts: SourceFacts) -> bool:
        """Whether another tool's marker or settings let the import be."""
        # deptry tells a missing distribution (1) from a transitive one (3) by what is installed.
        codes = ("DEP004",) if need.development else ("DEP001", "DEP003")
        for comment in facts.comments_on(need.statement):
            marker = _DEPTRY_MARKER.search(comment)
            if "pants: no-infer-dep" in comment or (marker and (not marker[1] or any(c in marker[1] for c in codes))):
                return True
        ignored = {normalize(name) for code in codes for name in self._package.deptry.ignored.get(code, ())}
        return not ignored.isdisjoint(("*", need.distribution, *map(normalize, prefixes_of(need.module))))


def keys_of_all(distributions: Sequence[str]) -> frozenset[str]:
    return frozenset(key for name in distributions for key in distribution_keys(normalize(name)))


def _first(entries: Mapping[str, Entry], keys: set[str]) -> Entry | None:
    found = entries.keys() & keys
    return entries[min(found)] if found else None
