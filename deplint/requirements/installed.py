"""What a plain install of a project brings, as far as lock files and the repository's other projects tell."""

from collections import ChainMap, Counter, deque
from collections.abc import Iterator, Mapping, Sequence

from deplint.engine.queries import memo
from deplint.engine.snapshot import Snapshot
from deplint.manifests.locks import LOCKS, Lock, is_toml_lock
from deplint.manifests.model import Purpose, Requirement
from deplint.pypi.known_requirements import KNOWN_REQUIREMENTS
from deplint.pypi.matching import distribution_keys, has_known_modules
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.tree.paths import ancestors, join

_Routes = dict[str, tuple[str, ...]]  # to each distribution, the chain of those that bring it, ending with itself


class Installation:
    def __init__(self, snapshot: Snapshot, projects: ProjectMap, subproject: Subproject) -> None:
        self.files = snapshot.files
        self._snapshot = snapshot
        self._projects = projects
        self._subproject = subproject

    def applied_to(self, undeclared: UndeclaredImport) -> UndeclaredImport:
        """With the way by which the distribution arrives all the same, or the certainty that it does not."""
        if undeclared.exemption:
            return undeclared
        match, (routes, is_complete) = undeclared.match, self._plain()
        if match.is_guess and any(match.distribution in lock.brings for lock in self._locks()):
            match = match._replace(is_guess=False)
        names = sorted({name for key in self._names_by_key().keys() & match.keys for name in self._names_by_key()[key]})
        route = _shortest_route(names, routes)
        by_extra = ((title, _shortest_route(names, each)) for title, each in self._routes_of_extras().items() if names)
        may_be_there = bool(route) or match.distribution == "pip"  # most environments start with it
        # A module of unknown origin may be part of any distribution whose modules are not known.
        is_told_apart = not match.is_guess or all(map(has_known_modules, routes))
        return undeclared._replace(
            match=match,
            route=route if len(route) > 1 else (),
            optional_route=next((pair for pair in by_extra if len(pair[1]) > 1), None),
            is_surely_absent=is_complete and is_told_apart and not may_be_there,
        )

    @memo
    def _names_by_key(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in set(self._plain()[0]).union(*self._routes_of_extras().values()):
            for key in distribution_keys(name):
                names.setdefault(key, []).append(name)
        return names

    @memo
    def _locks(self) -> list[Lock]:
        """Those of the nearest folder that has any."""
        folders = ancestors(self._subproject.folder)
        found = (
            [join(each, name) for name in self.files.listing(each).files if is_toml_lock(name)] for each in folders
        )
        compiled = [each.path for each in self._subproject.manifests if each.is_lock]
        locks = map(LOCKS.on(self._snapshot), dict.fromkeys([*next(filter(None, found), ()), *compiled]))
        return [lock for lock in locks if lock]

    @memo
    def _locked(self) -> Mapping[str, Sequence[str]]:
        # A lock that shows nothing as brought by anything does not record such things.
        return ChainMap(*(dict(lock.by_extra or lock.brings) for lock in self._locks() if any(lock.brings.values())))

    @memo
    def _plain(self) -> tuple[_Routes, bool]:
        return self._walk(())

    @memo
    def _routes_of_extras(self) -> dict[str, _Routes]:
        """By the title of each, the smallest first."""
        sections = Counter(each.section for each in self._subproject.requirements if each.purpose is Purpose.EXTRA)
        return {
            each.title: self._walk([each.extra])[0] for each in sorted(sections, key=sections.__getitem__) if each.extra
        }

    def _walk(self, own_extras: Sequence[str]) -> tuple[_Routes, bool]:
        """The route to each distribution that is installed, and whether those are all."""
        routes: _Routes = {}
        is_complete = True
        pending: deque[tuple[tuple[str, ...], Sequence[str]]] = deque(self._asked_by(self._subproject, own_extras, ()))
        marked = {each.name for each in self._subproject.runtime_requirements() if each.marker}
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
                pending += self._asked_by(sibling, extras, route)
                continue
            keys = [name, *(f"{name}[{extra}]" for extra in extras)]
            if name in self._locked():
                brought = [each for key in keys for each in self._locked().get(key, ())]
            else:
                brought = list(KNOWN_REQUIREMENTS.get(name, ()))
                is_complete &= name in KNOWN_REQUIREMENTS and not extras
            spelled = (each.removesuffix("]").split("[") for each in brought)
            pending += (((*route, each), asked) for each, *asked in spelled)
        return routes, is_complete

    def _asked_by(
        self, subproject: Subproject, extras: Sequence[str], route: tuple[str, ...]
    ) -> Iterator[tuple[tuple[str, ...], Sequence[str]]]:
        def is_installed(each: Requirement) -> bool:
            return each.purpose is Purpose.RUNTIME or each.section.extra in extras

        for each in filter(is_installed, subproject.requirements):
            yield (*route, self._projects.name_of(each)), each.extras


def _shortest_route(names: Sequence[str], routes: _Routes) -> tuple[str, ...]:
    return min((routes[name] for name in names if name in routes), key=len, default=())
