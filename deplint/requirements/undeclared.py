"""The eager imports of shipped code that no runtime requirement backs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from deplint.findings import Location
from deplint.markers import waives_requirement
from deplint.pypi.matching import distribution_keys, is_well_known, squash
from deplint.pypi.names import distributions_of, is_namespace, is_stdlib, normalize, prefixes_of
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.requirements.manifests.model import Manifest, Requirement
from deplint.requirements.nearby import NearbyModules
from deplint.requirements.project_map import Declared, ProjectMap, is_standard
from deplint.requirements.subprojects import Subproject
from deplint.tree.paths import parent

# Names that a build step makes, or that a host such as an editor or a type checker supplies.
_NO_DISTRIBUTION = re.compile(
    r"_\w*|\w+_pb2(_grpc)?|gdb|lldb|sublime(_plugin)?|vim|java|org|js|pyodide|sitecustomize"
    r"|python|rules_python|bazel_tools|third_party|libfb"
)
_GENERATED_MEMBER = re.compile(r"\.(_\w*|version|\w+_pb2(_grpc)?)$")
_EAGER = Timing.EAGER.value


class Excuse(Enum):
    """Why an import that nothing declared gives may need no distribution after all."""

    GENERATED_OR_HOSTED = auto()
    FILE_ELSEWHERE = auto()


class Need(NamedTuple):
    """One import, and the distribution that its project lacks for it."""

    subproject: Subproject
    distribution: str
    module: str
    path: str
    statement: Import
    development: Requirement | None  # the entry of a development group that would have served
    excuse: Excuse | None = None
    namesake: str | None = None  # the file elsewhere that may be the module

    @property
    def at(self) -> Location:
        return Location(self.path, self.statement.line, self.statement.column)

    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(range(self.statement.line, self.statement.end_line + 1))

    @property
    def top(self) -> str:
        return self.module.partition(".")[0]


class Supplier(NamedTuple):
    """The distribution that would give a module, wherever that is imported."""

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
        self._answers: dict[tuple[object, ...], list[Supplier]] = {}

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
            for supplier in self._unmet(statement, declared) if declared.is_complete else ():
                if own_list and _first(own_list, supplier.keys):
                    continue
                if supplier.may_be_local and self._around.nearby.finds(
                    supplier.top, path, is_well_known=supplier.is_known
                ):
                    continue
                need = Need(
                    self._subproject, supplier.distribution, supplier.module, path, statement, supplier.development
                )
                if supplier.may_be_local and not (supplier.is_known or supplier.development):
                    need = self._excused(need)
                if not self._is_waived(need, facts):
                    yield need

    def _unmet(self, statement: Import, declared: Declared) -> list[Supplier]:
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
                if supplier := self._supplier(module, keys, _first(declared.development, keys)):
                    self._answers[question].append(supplier)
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

    def _supplier(self, module: str, keys: set[str], development: Requirement | None) -> Supplier | None:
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
        return Supplier(module, top, name, keys, development, may_be_local, is_known)

    def _excused(self, need: Need) -> Need:
        if _NO_DISTRIBUTION.fullmatch(need.top) or "_pb2" in " ".join((need.module, *need.statement.names)):
            return need._replace(excuse=Excuse.GENERATED_OR_HOSTED)
        namesake = self._around.nearby.elsewhere(need.top)
        return need._replace(excuse=Excuse.FILE_ELSEWHERE, namesake=namesake) if namesake else need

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
