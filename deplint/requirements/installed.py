"""What a plain install of a project brings, as far as lock files and the repository's other projects tell."""

from collections import ChainMap, Counter, deque
from collections.abc import Iterator, Mapping, Sequence

from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.manifests.locks import LOCKS, Lock, is_toml_lock
from deplint.manifests.model import Purpose
from deplint.pypi.known_requirements import KNOWN_REQUIREMENTS
from deplint.pypi.matching import distribution_keys, has_known_modules
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.tree.paths import ancestors, join

_Routes = dict[str, tuple[str, ...]]  # by distribution, the chain of requirements that installs it, ending with itself
_Step = tuple[tuple[str, ...], Sequence[str]]  # the route to a distribution, and the extras that are asked of it


class Installation:
    def __init__(self, snapshot: Snapshot, projects: ProjectMap, subproject: Subproject) -> None:
        self.files = snapshot.files
        self._snapshot = snapshot
        self._projects = projects
        self._subproject = subproject

    def applied_to(self, undeclared: UndeclaredImport) -> UndeclaredImport:
        """Return the import with the route that installs its distribution anyway, or marked as surely absent."""
        if undeclared.exemption:
            return undeclared
        match = undeclared.match
        routes, is_complete = self._plain_install()
        if match.is_guess and any(match.distribution in lock.brings for lock in self._locks()):
            match = match._replace(is_guess=False)
        names_by_key = self._names_by_key()
        names = sorted({name for key in names_by_key.keys() & match.keys for name in names_by_key[key]})
        route = _shortest_route(names, routes)
        may_be_there = bool(route) or match.distribution == "pip"  # most environments start with it
        # A module of unknown origin may be part of any distribution whose modules are not known.
        is_told_apart = not match.is_guess or all(map(has_known_modules, routes))
        return undeclared._replace(
            match=match,
            route=route if len(route) > 1 else (),
            optional_route=self._route_through_extra(names),
            is_surely_absent=is_complete and is_told_apart and not may_be_there,
        )

    def _route_through_extra(self, names: Sequence[str]) -> tuple[str, tuple[str, ...]] | None:
        """Return the title of the smallest extra that installs one of the distributions indirectly, and the route."""
        for title, routes in self._routes_of_extras().items():
            route = _shortest_route(names, routes)
            if len(route) > 1:
                return title, route
        return None

    @memo
    def _names_by_key(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in set(self._plain_install()[0]).union(*self._routes_of_extras().values()):
            for key in distribution_keys(name):
                names.setdefault(key, []).append(name)
        return names

    @memo
    def _locks(self) -> list[Lock]:
        """Return the TOML locks of the nearest folder that has any, then the project's compiled requirements."""
        by_folder = map(self._toml_locks_in, ancestors(self._subproject.folder))
        nearest = next(filter(None, by_folder), ())
        compiled = [manifest.path for manifest in self._subproject.manifests if manifest.is_lock]
        locks = map(LOCKS.on(self._snapshot), dict.fromkeys([*nearest, *compiled]))
        return [lock for lock in locks if lock]

    def _toml_locks_in(self, folder: str) -> list[str]:
        return [join(folder, name) for name in self.files.listing(folder).files if is_toml_lock(name)]

    @memo
    def _locked(self) -> Mapping[str, Sequence[str]]:
        # A lock that shows nothing as brought by anything does not record such things.
        return ChainMap(*(dict(lock.by_extra or lock.brings) for lock in self._locks() if any(lock.brings.values())))

    @memo
    def _plain_install(self) -> tuple[_Routes, bool]:
        return self._walk(())

    @memo
    def _routes_of_extras(self) -> dict[str, _Routes]:
        """Return the routes of an install with each extra, by the extra's title. The smallest extra comes first."""
        sizes = Counter(entry.section for entry in self._subproject.requirements if entry.purpose is Purpose.EXTRA)
        sections = sorted(sizes, key=sizes.__getitem__)
        return {section.title: self._walk([section.extra])[0] for section in sections if section.extra}

    def _walk(self, own_extras: Sequence[str]) -> tuple[_Routes, bool]:
        """Return the route to each distribution that is installed, and whether no others can be."""
        routes: _Routes = {}
        is_complete = True
        pending: deque[_Step] = deque(self._requirements_of(self._subproject, own_extras, ()))
        marked = {requirement.name for requirement in self._subproject.runtime_requirements() if requirement.marker}
        seen = set()
        while pending:
            route, extras = pending.popleft()
            name = route[-1]
            if len(route) > 1 or name not in marked:  # what a marker limits may yet come through another
                routes.setdefault(name, route)
            if (name, *extras) in seen or name == self._subproject.name:
                continue
            seen.add((name, *extras))
            if (sibling := self._projects.named(name)) and sibling.declares and not sibling.unknowns:
                pending += self._requirements_of(sibling, extras, route)
                continue
            keys = [name, *(f"{name}[{extra}]" for extra in extras)]
            if name in self._locked():
                brought = [dependency for key in keys for dependency in self._locked().get(key, ())]
            else:
                brought = list(KNOWN_REQUIREMENTS.get(name, ()))
                is_complete &= name in KNOWN_REQUIREMENTS and not extras
            for dependency in brought:
                dependency_name, *dependency_extras = dependency.removesuffix("]").split("[")
                pending.append(((*route, dependency_name), dependency_extras))
        return routes, is_complete

    def _requirements_of(
        self, subproject: Subproject, extras: Sequence[str], route: tuple[str, ...]
    ) -> Iterator[_Step]:
        """Yield a step for each requirement that installing the project with these extras asks for."""
        for requirement in subproject.requirements:
            if requirement.purpose is Purpose.RUNTIME or requirement.section.extra in extras:
                yield (*route, self._projects.name_of(requirement)), requirement.extras


def _shortest_route(names: Sequence[str], routes: _Routes) -> tuple[str, ...]:
    return min((routes[name] for name in names if name in routes), key=len, default=())
