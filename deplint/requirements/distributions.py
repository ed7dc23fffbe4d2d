"""Which distribution would give an imported module, and what a project's lists say of that distribution."""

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
    """The best that a project's lists do for a module, short of always installing it."""

    NONE = auto()
    DEVELOPMENT = auto()
    EXTRA = auto()
    MARKED = auto()  # a runtime requirement, but only where a marker holds


class DistributionMatch(NamedTuple):
    """The distribution that would give a module, wherever that is imported."""

    module: str
    distribution: str
    keys: list[str]
    declared_in: DeclaredIn
    entries: Sequence[Requirement] = ()  # those that give it that backing
    sibling: str | None = None  # the key of the project of this repository that it is
    is_guess: bool = False  # its name is only made from the module's
    is_stated: bool = False  # a setting names it, or the project's namespace does
    is_foreign: bool = True  # the module is known as one from outside the repository


class DistributionMatcher:
    """For one project."""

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

    def of(self, statement: Import, declared: Declared) -> list[DistributionMatch]:
        """Return a match for each of the statement's modules that a plain install may lack."""
        # `from acme import widgets` may be what acme-widgets gives. Deeper names matter only in a namespace.
        names = statement.names if "." not in statement.module or self._is_shared(statement.module) else ()
        return self._matches(declared, statement.module, names)

    @memo
    def _matches(self, declared: Declared, module: str, names: tuple[str, ...]) -> list[DistributionMatch]:
        found = (self._match(name, members, declared) for name, members in self._modules_of(module, names))
        return list(filter(None, found))

    def _is_shared(self, module: str) -> bool:
        return module in self.namespaces or is_namespace(module)

    def _modules_of(self, module: str, imported: Sequence[str]) -> list[tuple[str, Sequence[str]]]:
        """What is imported from a shared namespace is told apart by name."""
        names = [name for name in imported if name != "*"]
        pairs = [(f"{module}.{name}", []) for name in names] if self._is_shared(module) else [(module, names)]
        return [pair for pair in pairs if not self._is_shared(pair[0]) and self.own.isdisjoint(prefixes_of(pair[0]))]

    def _match(self, module: str, members: Sequence[str], declared: Declared) -> DistributionMatch | None:
        keys = self._projects.keys_of(self._subproject, module).union(squash(module + each) for each in members)
        for_users = entries_for(declared.for_users, keys) or self._holders(module, declared.for_users)
        if for_users:
            # A requirements file for one purpose, or a group for production, is installed by whoever needs it.
            plain = [each for each in for_users if each.purpose is Purpose.RUNTIME or not each.section.extra]
            if not all(each.marker for each in plain):
                return None
            is_marked = len(plain) == len(for_users) or any(each.purpose is Purpose.RUNTIME for each in plain)
            declared_in, entries = (DeclaredIn.MARKED, plain) if is_marked else (DeclaredIn.EXTRA, for_users)
            return DistributionMatch(module, entries[0].name, sorted(keys), declared_in, entries)
        match = self._unlisted(module, sorted(keys))
        development = entries_for(declared.development, keys) or self._holders(module, declared.development)
        if match and development:
            name = development[0].name
            return match._replace(
                distribution=name, declared_in=DeclaredIn.DEVELOPMENT, entries=development, is_guess=False
            )
        return match

    def _unlisted(self, module: str, keys: list[str]) -> DistributionMatch | None:
        """None when no distribution can be demanded for the module."""
        if sibling := self._projects.publisher_of(module):
            is_installed = sibling is self._subproject or not self._subproject.is_built
            return (
                None
                if is_installed
                else DistributionMatch(module, sibling.name, keys, DeclaredIn.NONE, sibling=sibling.key)
            )
        return self._from_outside(module, keys)

    def _from_outside(self, module: str, keys: list[str]) -> DistributionMatch | None:
        top = module.partition(".")[0]
        candidates = distributions_of(module, self._overrides)
        name = next((each for each in candidates if squash(each) in self._listed), candidates[0])
        is_stated = any(prefix in modules for modules in self._overrides.values() for prefix in prefixes_of(module))
        is_in_table = any(map(known_providers, prefixes_of(module)))
        is_member = top in self.namespaces and not is_namespace(top) and not is_stated
        if is_member and not is_in_table:
            member = next(prefix for prefix in prefixes_of(module) if prefix.rpartition(".")[0] in self.namespaces)
            if _GENERATED_MEMBER.search(member):
                return None
            name = normalize(member)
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

    def _holders(self, module: str, by_key: Mapping[str, list[Requirement]]) -> list[Requirement]:
        """The entries whose name holds the module's, and that no import accounts for."""
        top = module.partition(".")[0]
        if is_well_known(top) or top in self.namespaces or self._projects.publisher_of(module):
            return []
        return self._unaccounted(by_key, lambda name: holds_name(name, top))

    def likely_provider(self, top: str, declared: Declared) -> str | None:
        """A requirement that no import accounts for, and whose name is like the module's."""
        alike = self._unaccounted(declared.for_users, lambda name: resembles(top, name) and not has_known_modules(name))
        return alike[0].name if alike else None

    def _unaccounted(self, by_key: Mapping[str, list[Requirement]], fits: Callable[[str], bool]) -> list[Requirement]:
        fitting = {each.at: each for entries in by_key.values() for each in entries if fits(each.name)}
        return [entry for entry in fitting.values() if not any(map(self._is_imported, distribution_keys(entry.name)))]


def entries_for(by_key: Mapping[str, list[Requirement]], keys: Iterable[str]) -> list[Requirement]:
    return [each for key in sorted(by_key.keys() & keys) for each in by_key[key]]
