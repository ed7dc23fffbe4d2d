"""The eager imports of shipped code that no runtime requirement backs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.findings import Location
from deplint.markers import waives_requirement
from deplint.pypi.matching import distribution_keys, is_well_known, squash
from deplint.pypi.names import distributions_of, is_namespace, is_stdlib, normalize, prefixes_of
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.requirements.subprojects import Subproject
from deplint.requirements.manifests.model import Requirement, Manifest
from deplint.requirements.nearby import NearbyModules
from deplint.requirements.project_map import Declared, ProjectMap, is_standard
from deplint.tree.paths import parent

# Names that a build step makes, or that a host such as an editor or a type checker supplies.
_NO_DISTRIBUTION = re.compile(
    r"_\w*|\w+_pb2(_grpc)?|gdb|lldb|sublime(_plugin)?|vim|java|org|js|pyodide|sitecustomize"
    r"|python|rules_python|bazel_tools|third_party|libfb"
)
_GENERATED_MEMBER = re.compile(r"\.(_\w*|version|\w+_pb2(_grpc)?)$")
_EAGER = Timing.EAGER.value


class Need(NamedTuple):
    """One import, and the distribution that it lacks."""

    distribution: str
    module: str
    path: str
    statement: Import
    development: Requirement | None  # the requirement of a development group that would have served

    @property
    def at(self) -> Location:
        return Location(self.path, self.statement.line, self.statement.column)


class _Lack(NamedTuple):
    """What is known of a module that nothing declared gives, before looking at where it is imported."""

    module: str
    top: str
    distribution: str
    keys: set[str]
    development: Requirement | None
    may_be_local: bool
    is_known: bool  # as the name of something from outside the repository


class Surroundings(NamedTuple):
    projects: ProjectMap
    nearby: NearbyModules
    sources: Mapping[str, SourceFacts]
    listed_keys: frozenset[str]  # of every requirement in the repository
    allowed: frozenset[str]  # the keys of those that are undeclared on purpose
    unknowns: list[Location]


class ImportJudge:
    """Judges the sources of one project."""

    def __init__(self, subproject: Subproject, surroundings: Surroundings) -> None:
        self._subproject = subproject
        self._around = surroundings
        self._projects = surroundings.projects
        self._own = self._projects.own_modules(subproject)
        shipment = self._projects.shipments.get(subproject)
        self._namespaces = shipment.namespaces if shipment else set()
        self._settled_tops: dict[str, bool] = {}
        self._settled: set[str] = set()
        self._answers: dict[tuple[object, ...], list[_Lack]] = {}
        self._noted: set[str] = set()

    def needs(self, path: str, script: Manifest | None) -> Iterator[Need]:
        facts, folder, settled = self._around.sources[path], parent(path), self._settled
        own_list = self._projects.by_key(script.requirements) if script else {}
        for statement in facts.imports:
            module = statement.module
            if module in settled or statement.level or statement.timing != _EAGER or self._is_settled(module):
                continue
            if script and script.pythons and is_standard(module, script.pythons):
                continue
            declared = self._projects.declared(self._subproject, folder)
            for lack in self._unmet(statement, declared) if declared.is_complete else ():
                if own_list and _first(own_list, lack.keys):
                    continue
                if lack.may_be_local and self._is_local(lack, path, statement):
                    continue
                need = Need(lack.distribution, lack.module, path, statement, lack.development)
                if not (facts.comments or self._subproject.deptry.ignored) or not self._is_waived(need, facts):
                    yield need

    def _unmet(self, statement: Import, declared: Declared) -> list[_Lack]:
        """The statement's modules that nothing declared gives."""
        # `from acme import widgets` may be what acme-widgets gives. Deeper names matter only in a namespace.
        names = statement.names if "." not in statement.module or self._is_shared(statement.module) else ()
        question = (id(declared), statement.module, *names)
        if question not in self._answers:
            self._answers[question] = []
            for module, members in self._modules_of(statement.module, names):
                keys = self._projects.keys_of(self._subproject, module).union(squash(module + each) for each in members)
                if _first(declared.runtime, keys) or not keys.isdisjoint(self._around.allowed):
                    continue
                if lack := self._lack(module, keys, _first(declared.development, keys)):
                    self._answers[question].append(lack)
        return self._answers[question]

    def _is_settled(self, module: str) -> bool:
        """Whether the first part of the name is enough to show that no distribution is needed."""
        top = module.partition(".")[0]
        if top not in self._settled_tops:
            self._settled_tops[top] = top in self._own or is_standard(top, self._subproject.pythons)
        if self._settled_tops[top]:
            self._settled.add(module)
        return self._settled_tops[top]

    def _is_shared(self, module: str) -> bool:
        return module in self._namespaces or is_namespace(module)

    def _modules_of(self, module: str, imported: Sequence[str]) -> list[tuple[str, Sequence[str]]]:
        """What is imported from a shared namespace is told apart by name."""
        names = [name for name in imported if name != "*"]
        pairs = [(f"{module}.{name}", []) for name in names] if self._is_shared(module) else [(module, names)]
        return [pair for pair in pairs if not self._is_shared(pair[0]) and self._own.isdisjoint(prefixes_of(pair[0]))]

    def _lack(self, module: str, keys: set[str], development: Requirement | None) -> _Lack | None:
        """None when no distribution can be demanded for the module, wherever it is imported."""
        top = module.partition(".")[0]
        overrides = self._projects.overrides(self._subproject)
        name, may_be_local = distributions_of(module, overrides)[0], False
        is_stated = any(prefix in modules for modules in overrides.values() for prefix in prefixes_of(module))
        if publisher := self._projects.publisher_of(module):
            if publisher is self._subproject or not self._subproject.is_built:
                return None
            name = publisher.name
        elif top in self._namespaces and not is_namespace(top) and not is_stated:
            member = next(prefix for prefix in prefixes_of(module) if prefix.rpartition(".")[0] in self._namespaces)
            if _GENERATED_MEMBER.search(member):
                return None
            name = normalize(member)
        else:
            may_be_local = not is_stated
        is_known = is_well_known(top) or is_stdlib(top) or squash(name) in self._around.listed_keys
        name = development.name if development else name
        return _Lack(module, top, name, keys, development, may_be_local, is_known)

    def _is_local(self, lack: _Lack, path: str, statement: Import) -> bool:
        if self._around.nearby.finds(lack.top, path, is_well_known=lack.is_known):
            return True
        if lack.is_known or lack.development:
            return False
        if _NO_DISTRIBUTION.fullmatch(lack.top) or "_pb2" in " ".join((lack.module, *statement.names)):
            self._note(lack.top, path, statement, "it looks generated, or supplied by a host program")
            return True
        if other := self._around.nearby.elsewhere(lack.top):
            self._note(lack.top, path, statement, f"it may be {other}")
        return bool(other)

    def _note(self, top: str, path: str, statement: Import, cause: str) -> None:
        if top not in self._noted:
            self._noted.add(top)
            message = f"no distribution is demanded for {top}: {cause}"
            self._around.unknowns.append(Location(path, statement.line, statement.column, message))

    def _is_waived(self, need: Need, facts: SourceFacts) -> bool:
        """Whether another tool's marker or settings let the import be."""
        # deptry tells a missing distribution (1) from a transitive one (3) by what is installed.
        codes = ("DEP004",) if need.development else ("DEP001", "DEP003")
        if any(waives_requirement(comment, codes) for comment in facts.comments_on(need.statement)):
            return True
        ignored = {normalize(name) for code in codes for name in self._subproject.deptry.ignored.get(code, ())}
        return not ignored.isdisjoint(("*", need.distribution, *map(normalize, prefixes_of(need.module))))


def keys_of_all(distributions: Sequence[str]) -> frozenset[str]:
    return frozenset(key for name in distributions for key in distribution_keys(normalize(name)))


def _first(requirements: Mapping[str, Requirement], keys: set[str]) -> Requirement | None:
    found = requirements.keys() & keys
    return requirements[min(found)] if found else None
