"""Which distribution would provide an imported module, and where a project declares that distribution."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.manifests.model import Purpose, Requirement
from deplint.pypi.known_modules import known_providers
from deplint.pypi.matching import (
    distribution_keys,
    has_known_modules,
    holds_name,
    is_name_known,
    is_well_known,
    resembles,
    squash,
)
from deplint.pypi.names import distributions_of, is_namespace, is_stdlib, normalize, prefixes_of
from deplint.python.imports import Import
from deplint.requirements.project_map import Declared, ProjectMap
from deplint.requirements.subprojects import Subproject

_GENERATED_MEMBER = re.compile(r"\.(_\w*|version|\w+_pb2(_grpc)?)$")


class DeclaredIn(Enum):
    """Where a project declares a distribution that a plain install does not always get."""

    NONE = auto()
    DEVELOPMENT = auto()
    EXTRA = auto()
    MARKED = auto()  # a runtime requirement, but only where a marker holds


class DistributionMatch(NamedTuple):
    """The distribution that would provide a module, wherever that is imported."""

    module: str
    distribution: str
    keys: list[str]
    declared_in: DeclaredIn
    entries: Sequence[Requirement] = ()  # the requirements that declare it there
    sibling: str | None = None  # its key, if it is a project of this repository
    is_guess: bool = False  # its name is only made from the module's
    is_stated: bool = False  # a setting names it, or the project's namespace does
    is_foreign: bool = True  # the module is known as one from outside the repository


class DistributionMatcher:
    """Matches the imports of one project with distributions."""

    def __init__(
        self,
        subproject: Subproject,
        projects: ProjectMap,
        listed: frozenset[str],
        is_imported: Callable[[str], bool],
    ) -> None:
        """`listed` has the keys of every requirement in the repository, and `is_imported` tests one for the project."""
        self._subproject = subproject
        self._projects = projects
        self._listed = listed
        self._is_imported = is_imported
        self.files = projects.files
        self._overrides = projects.overrides(subproject)
        self.own = projects.own_modules(subproject)
        outline = projects.judged.get(subproject)
        self.namespaces = set(outline.namespaces if outline else ())

    def matches(self, statement: Import, declared: Declared) -> list[DistributionMatch]:
        """Return a match for each of the statement's modules that a plain install may lack."""
        # `from acme import widgets` may be what acme-widgets provides. Deeper names matter only in a namespace.
        names = statement.names if "." not in statement.module or self._is_shared(statement.module) else ()
        return self._matches(declared, statement.module, names)

    @memo
    def _matches(self, declared: Declared, module: str, names: tuple[str, ...]) -> list[DistributionMatch]:
        found = (self._match(name, members, declared) for name, members in self._modules_of(module, names))
        return list(filter(None, found))

    def _is_shared(self, module: str) -> bool:
        return module in self.namespaces or is_namespace(module)

    def _modules_of(self, module: str, imported: Sequence[str]) -> list[tuple[str, Sequence[str]]]:
        """Return each module to match, with its imported members. In a shared namespace, each name is a module."""
        names = [name for name in imported if name != "*"]
        pairs = [(f"{module}.{name}", []) for name in names] if self._is_shared(module) else [(module, names)]
        return [pair for pair in pairs if not self._is_shared(pair[0]) and self.own.isdisjoint(prefixes_of(pair[0]))]

    def _match(self, module: str, members: Sequence[str], declared: Declared) -> DistributionMatch | None:
        """Return the module's distribution, or None if a plain install has it or none can be demanded."""
        keys = self._projects.keys_of(self._subproject, module).union(squash(module + member) for member in members)
        for_users = entries_for(declared.for_users, keys) or self._named_after_module(module, declared.for_users)
        if for_users:
            return _conditional_match(module, keys, for_users)
        match = self._unlisted(module, sorted(keys))
        entries = entries_for(declared.development, keys) or self._named_after_module(module, declared.development)
        if match and entries:
            name = entries[0].name
            return match._replace(
                distribution=name, declared_in=DeclaredIn.DEVELOPMENT, entries=entries, is_guess=False
            )
        return match

    def _unlisted(self, module: str, keys: list[str]) -> DistributionMatch | None:
        """Return the distribution for a module that no list declares, or None if none can be demanded."""
        sibling = self._projects.publisher_of(module)
        if not sibling:
            return self._from_outside(module, keys)
        if sibling is self._subproject or not self._subproject.is_built:
            return None
        return DistributionMatch(module, sibling.name, keys, DeclaredIn.NONE, sibling=sibling.key)

    def _from_outside(self, module: str, keys: list[str]) -> DistributionMatch | None:
        top = module.partition(".")[0]
        candidates = distributions_of(module, self._overrides)
        name = next((candidate for candidate in candidates if squash(candidate) in self._listed), candidates[0])
        is_stated = any(prefix in modules for modules in self._overrides.values() for prefix in prefixes_of(module))
        is_in_table = any(map(known_providers, prefixes_of(module)))
        is_member = top in self.namespaces and not is_namespace(top) and not is_stated
        if is_member and not is_in_table:
            member = next(prefix for prefix in prefixes_of(module) if prefix.rpartition(".")[0] in self.namespaces)
            if _GENERATED_MEMBER.search(member):
                return None
            # Failing a distribution that is named for the member, the one that is named for the namespace has it.
            namespace = member.rpartition(".")[0]
            is_bare = squash(member) not in self._listed and squash(namespace) in self._listed
            name = normalize(namespace if is_bare and not self._projects.named(normalize(namespace)) else member)
        is_listed = squash(name) in self._listed and not self._projects.named(name)
        return DistributionMatch(
            module,
            name,
            keys,
            DeclaredIn.NONE,
            is_guess=not (is_stated or is_listed or is_name_known(module)),
            is_stated=is_stated or is_member,
            is_foreign=is_well_known(top) or is_stdlib(top) or is_listed,
        )

    def _named_after_module(self, module: str, by_key: Mapping[str, list[Requirement]]) -> list[Requirement]:
        """Return the requirements whose name contains the module's, and that no import accounts for."""
        top = module.partition(".")[0]
        if is_well_known(top) or top in self.namespaces or self._projects.publisher_of(module):
            return []
        return self._unimported(by_key, lambda name: holds_name(name, top))

    def likely_provider(self, top: str, declared: Declared) -> str | None:
        """Return a requirement that no import accounts for, and whose name is like the module's."""
        alike = self._unimported(declared.for_users, lambda name: resembles(top, name) and not has_known_modules(name))
        return alike[0].name if alike else None

    def _unimported(self, by_key: Mapping[str, list[Requirement]], fits: Callable[[str], bool]) -> list[Requirement]:
        fitting = {entry.at: entry for entries in by_key.values() for entry in entries if fits(entry.name)}
        return [entry for entry in fitting.values() if not any(map(self._is_imported, distribution_keys(entry.name)))]


def _conditional_match(module: str, keys: set[str], for_users: list[Requirement]) -> DistributionMatch | None:
    """Return the match if only an extra or a marker installs the module, or None if every install has it."""
    # A requirements file for one purpose, or a group for production, is installed by whoever needs it.
    plain = [entry for entry in for_users if entry.purpose is Purpose.RUNTIME or not entry.section.extra]
    if not all(entry.marker for entry in plain):
        return None
    is_marked = len(plain) == len(for_users) or any(entry.purpose is Purpose.RUNTIME for entry in plain)
    declared_in, entries = (DeclaredIn.MARKED, plain) if is_marked else (DeclaredIn.EXTRA, for_users)
    return DistributionMatch(module, entries[0].name, sorted(keys), declared_in, entries)


def entries_for(by_key: Mapping[str, list[Requirement]], keys: Iterable[str]) -> list[Requirement]:
    return [entry for key in sorted(by_key.keys() & keys) for entry in by_key[key]]
