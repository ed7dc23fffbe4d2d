"""What a plain install of a project brings, going by its lock files, its sibling projects and published metadata."""

from collections import ChainMap, Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.manifests.locks import LOCKS, Lock, is_toml_lock
from deplint.manifests.model import Purpose
from deplint.pypi.dependencies import Dependency
from deplint.pypi.known_modules import DROPPED_MODULES
from deplint.pypi.matching import distribution_keys, has_known_modules, stubbed_by
from deplint.pypi.published import published_requirements
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.pythons import CURRENT_PYTHONS, may_hold
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.tree.paths import ancestors, join

_Route = tuple[str, ...]  # the chain of requirements that installs a distribution, ending with itself
_USUAL_PYTHON = "3.12"  # for a project that does not say which it supports


class _Environment(NamedTuple):
    python: str
    platform: str

    def meets(self, marker: str) -> bool:
        return not marker or may_hold(marker, self.python, self.platform)


class _Installed(NamedTuple):
    routes: dict[str, _Route]  # by distribution
    names_by_key: dict[str, list[str]]
    is_complete: bool  # no other distribution can be installed

    def route_for(self, undeclared: UndeclaredImport) -> _Route:
        """Return the shortest route to a distribution that provides the imported module, if there is one."""
        match = undeclared.match
        if match.distribution in self.routes or match.sibling is not None:
            return self.routes.get(match.distribution, ())
        names = sorted(name for key in match.keys for name in self.names_by_key.get(key, ()))
        return min((self.routes[name] for name in names), key=len, default=())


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
        if match.is_guess and any(match.distribution in lock.brings for lock in self._locks()):
            match = match._replace(is_guess=False)
        if undeclared.top in DROPPED_MODULES and match.distribution not in self._locked():
            return undeclared  # a release that is installed today lacks it
        installs = {environment: self._install((), environment) for environment in self._environments(undeclared)}
        routes = {environment: install.route_for(undeclared) for environment, install in installs.items()}
        route = next((route for route in routes.values() if len(route) > 1), ())
        unreached = [environment for environment, route in routes.items() if not route]
        may_be_there = bool(route) or match.distribution == "pip"  # most environments start with it
        is_known = all(_tells_apart(install, match.is_guess) for install in installs.values())
        return undeclared._replace(
            match=match,
            route=route,
            unreached_pythons=tuple(dict.fromkeys(environment.python for environment in unreached)) if route else (),
            optional_route=self._route_through_extra(undeclared, unreached[-1]) if unreached else None,
            is_surely_absent=is_known and not may_be_there,
        )

    def with_hosts(self, undeclared: UndeclaredImport, hosts: tuple[str, ...]) -> UndeclaredImport:
        """Return the import with a route through one of the distributions that users install themselves, if any."""
        if undeclared.exemption or undeclared.route or not hosts or undeclared.top in DROPPED_MODULES:
            return undeclared
        route = self._install((), self._environments(undeclared)[-1], hosts).route_for(undeclared)
        return undeclared._replace(route=route, is_surely_absent=False) if len(route) > 1 else undeclared

    def may_bring(self, keys: set[str]) -> bool:
        """Return whether an install with all extras may have a distribution with one of the keys."""
        install = self._install(tuple(self._extras()), _Environment(self._pythons(())[-1], "Linux"))
        return not keys.isdisjoint(install.names_by_key)

    def _environments(self, undeclared: UndeclaredImport) -> list[_Environment]:
        """Return the oldest and the newest Python that run the import, on each platform that is in question."""
        pythons = self._pythons((undeclared.absence and undeclared.absence.pythons) or undeclared.condition.pythons)
        platforms = (undeclared.absence and undeclared.absence.platforms) or undeclared.condition.platforms[:1]
        ends = dict.fromkeys((pythons[0], pythons[-1]))
        return [_Environment(python, platform) for platform in platforms or ("Linux",) for python in ends]

    def _pythons(self, among: Sequence[str]) -> Sequence[str]:
        stated = among or self._subproject.pythons or (_USUAL_PYTHON,)
        return [python for python in stated if python in CURRENT_PYTHONS] or stated[-1:]

    def _route_through_extra(
        self, undeclared: UndeclaredImport, environment: _Environment
    ) -> tuple[str, _Route] | None:
        """Return the title of the smallest extra that installs the distribution indirectly, and the route."""
        for extra, title in self._extras().items():
            route = self._install((extra,), environment).route_for(undeclared)
            if len(route) > 1:
                return title, route
        return None

    @memo
    def _extras(self) -> dict[str, str]:
        """Return the title of each of the project's extras by its name. The smallest extra comes first."""
        sizes = Counter(entry.section for entry in self._subproject.requirements if entry.purpose is Purpose.EXTRA)
        return {section.extra: section.title for section in sorted(sizes, key=sizes.__getitem__) if section.extra}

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
    def _locked(self) -> Mapping[str, Sequence[Dependency]]:
        # A lock that shows nothing as brought by anything does not record such things.
        return ChainMap(*(dict(lock.by_extra) for lock in self._locks() if any(lock.brings.values())))

    @memo
    def _install(
        self, own_extras: tuple[str, ...], environment: _Environment, others: tuple[str, ...] = ()
    ) -> _Installed:
        """Return what is installed with the project, these extras of it, and some other distributions."""
        own = (
            self._requirements_of(subproject, own_extras) for subproject in self._projects.in_force(self._subproject)
        )
        wanted = [*map(Dependency, others), *(dependency for dependencies in own for dependency in dependencies)]
        # One requirement may hold back another that was reached before it, so the limits are collected first.
        limits = dict(self._upper_limits())
        self._walk(wanted, environment, limits)
        routes, is_complete = self._walk(wanted, environment, limits)
        names_by_key: dict[str, list[str]] = {}
        for name in routes:
            for key in () if stubbed_by(name) else distribution_keys(name):
                names_by_key.setdefault(key, []).append(name)
        has_conda = any(requirement.is_conda for requirement in self._subproject.requirements)
        return _Installed(routes, names_by_key, is_complete and not has_conda)

    def _walk(
        self, wanted: Iterable[Dependency], environment: _Environment, limits: dict[str, str]
    ) -> tuple[dict[str, _Route], bool]:
        """Return the route to each distribution that is installed, and whether no other can be.

        The version specifiers that are met on the way are added to `limits`.
        """
        routes: dict[str, _Route] = {}
        pending: deque[tuple[_Route, Dependency]] = deque(((), dependency) for dependency in wanted)
        seen, is_complete = set(), True
        while pending:
            through, (name, extras, marker, specifier) = pending.popleft()
            if not environment.meets(marker):
                continue
            route = (*through, name)
            routes.setdefault(name, route)
            if specifier and through and through[-1] not in self._locked():
                limits.setdefault(name, specifier)
            for extra in ("", *extras) if name != self._subproject.name else ():
                if (name, extra) not in seen:
                    seen.add((name, extra))
                    required, is_known = self._required_by(name, extra, limits.get(name, ""))
                    pending += ((route, dependency) for dependency in required)
                    is_complete &= is_known
        return routes, is_complete

    @memo
    def _required_by(self, name: str, extra: str, upper_limit: str) -> tuple[Sequence[Dependency], bool]:
        """Return what a distribution requires, or what its extra adds, and whether that is surely all."""
        if (sibling := self._projects.named(name)) and sibling.declares and not sibling.unknowns:
            return list(self._requirements_of(sibling, [extra])), True
        key = f"{name}[{extra}]" if extra else name
        if name in self._locked():
            return self._locked().get(key, ()), True
        return published_requirements(key, upper_limit) or ((), False)

    @memo
    def _upper_limits(self) -> dict[str, str]:
        runtime = (entry for entry in self._subproject.requirements if entry.purpose is Purpose.RUNTIME)
        return {entry.name: entry.upper_limit for entry in runtime if entry.upper_limit}

    def _requirements_of(self, subproject: Subproject, extras: Sequence[str]) -> Iterator[Dependency]:
        """Yield each requirement that installing the project with these extras asks for."""
        for entry in subproject.requirements:
            is_for_all = entry.purpose is Purpose.RUNTIME
            # A requirements file for one purpose, or a group for production, is installed by whoever needs it.
            is_for_application = entry.purpose is Purpose.EXTRA and not subproject.is_built
            if is_for_all or is_for_application or (entry.section.extra and entry.section.extra in extras):
                yield Dependency(self._projects.name_of(entry), tuple(entry.extras), entry.marker)


def _tells_apart(install: _Installed, is_guess: bool) -> bool:
    """Return whether the install shows that a module is absent.

    One of unknown origin may be part of any distribution whose modules are not known.
    """
    return install.is_complete and (not is_guess or all(map(has_known_modules, install.routes)))
