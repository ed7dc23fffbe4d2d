"""Which of a project's sources run when it is imported or its commands start, and which are optional parts."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from deplint.engine.memos import forget, is_worked_out
from deplint.engine.scheduler import Scheduler
from deplint.pypi.matching import distribution_keys, module_keys
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import, Timing
from deplint.requirements.guards import GUARDS, Guard
from deplint.requirements.packaged import PackagedFiles, module_at
from deplint.requirements.subprojects import Subproject
from deplint.tree.paths import is_under, parent


class RunsOnLoad(Enum):
    """Whether an import runs as its module loads."""

    SURE = auto()  # on every supported Python, or on those that `LoadCondition.pythons` names
    LIKELY = auto()  # under a condition that is not about what is installed
    OPTIONAL = auto()  # only if it works, or when a function is called
    NEVER = auto()


class LoadCondition(NamedTuple):
    runs: RunsOnLoad
    pythons: tuple[str, ...] = ()  # the supported versions on which it runs, unless that is all of them

    @property
    def is_on_load(self) -> bool:
        return self is not _OPTIONAL and self is not _NEVER


class EntryChain(NamedTuple):
    """What a user does that is sure to run a source."""

    name: str  # of the package that is imported, or of the command
    is_command: bool
    chain: tuple[str, ...]  # the sources that load each other, ending with that one

    @property
    def action(self) -> str:
        return f"the command {self.name}" if self.is_command else f"`import {self.name}`"

    @property
    def story(self) -> str:
        return f"{self.action}, which loads {', then '.join(self.chain)}"


_SURE, _LIKELY, _OPTIONAL, _NEVER = (LoadCondition(runs) for runs in RunsOnLoad)
_EAGER = Timing.EAGER  # looking an enum's member up is slow, and this is asked of every import


class Loading:
    def __init__(
        self,
        scheduler: Scheduler,
        sources: Mapping[str, SourceFacts],
        subproject: Subproject,
        packaged_files: PackagedFiles,
    ) -> None:
        self._scheduler = scheduler
        self._sources = sources
        self._subproject = subproject
        self._packaged = packaged_files
        self.sources = packaged_files.sources
        self._paths = {
            module_at(place): path for path, place in sorted(packaged_files.wheel.items()) if path in sources
        }
        self._edges: dict[str, list[tuple[LoadCondition, Sequence[str]]]] = {}
        self._chains: dict[str, tuple[str, ...]] = {"": ()}
        self._loads: dict[str, set[str]] = {}
        self._conditional = set(filter(self._has_conditions, packaged_files.sources))
        self._guards = scheduler.map(GUARDS, sorted(self._conditional))

    def forget(self, paths: Collection[str]) -> None:
        """These sources have been edited."""
        edited = [path for path in paths if path in self._packaged.wheel]
        self._conditional.difference_update(edited)
        self._conditional.update(path for path in edited if path in self.sources and self._has_conditions(path))
        for path in edited:
            self._loads.pop(path, None)
        before = {path: self._edges.pop(path) for path in edited if path in self._edges}
        if any(edges != self._imported_by(path) for path, edges in before.items()):
            forget(self, "optional")
        if is_worked_out(self, "started") and not self.started.keys().isdisjoint(edited):
            forget(self, "started", "optional")

    def condition_of(self, path: str, statement: Import) -> LoadCondition:
        timing = statement.timing
        if statement.column == 1 and timing is _EAGER:
            return _SURE
        if timing in (Timing.TYPING, Timing.MAIN):
            return _NEVER
        is_eager = timing is Timing.EAGER
        if not is_eager and not (timing is Timing.GUARDED and path in self._conditional):
            return _OPTIONAL
        guard = self._guard(path, statement.line)
        supported = self._subproject.pythons
        if guard.checks_availability:
            return _OPTIONAL
        if guard.pythons is None or not supported:
            return _LIKELY if is_eager else _OPTIONAL
        pythons = tuple(each for each in supported if each in guard.pythons)
        return (
            _NEVER
            if not pythons
            else _SURE
            if len(pythons) == len(supported)
            else LoadCondition(RunsOnLoad.SURE, pythons)
        )

    def changes_path(self, path: str) -> bool:
        return self._scheduler.map(GUARDS, [path])[path].changes_path

    def is_picked_by_name(self, path: str) -> bool:
        """Whether it is one of the backends among which its package chooses, by a name given at run time."""
        package = parent(self._packaged.wheel[path]).replace("/", ".")
        chooser = self._paths.get(package)
        if not chooser or chooser == path or not self._subproject.is_built or path in self.started:
            return False
        if not any(each.module == "importlib" for each in self._sources[chooser].imports):
            return False
        if {"", package}.isdisjoint(self._scheduler.map(GUARDS, [chooser])[chooser].loads_by_name):
            return False
        outside = (each for each in self.sources if parent(each) != parent(path))
        return path not in self._loaded_with({chooser, *outside})

    def hosts_of(self, path: str) -> list[str]:
        """The groups of the entry points by which other programs load it."""
        plugins = (each for manifest in self._subproject.packaging for each in manifest.plugins)
        return [group for group, module in plugins if self._paths.get(module) == path]

    def absolute(self, path: str, statement: Import) -> str | None:
        """The module's full name. None when a relative import leaves the top package."""
        if not statement.level:
            return statement.module
        package = parent(self._packaged.wheel[path]).split("/")
        above = package[: max(len(package) + 1 - statement.level, 0)]
        return ".".join([*above, statement.module]).strip(".") if any(above) else None

    def place_of(self, path: str) -> str:
        """Its path in the wheel."""
        return self._packaged.wheel[path]

    def is_shipped(self, module: str) -> bool:
        return module in self._paths

    @cached_property
    def started(self) -> dict[str, EntryChain]:
        """Each source that is sure to run, with the shortest way to it."""
        started: dict[str, EntryChain] = {}
        for name, is_command, module in self._starts():
            pending = deque(
                (path, EntryChain(name, is_command, (path,))) for path in reversed(self._with_packages(module))
            )
            while pending:
                path, entry_chain = pending.popleft()
                if path not in started:
                    started[path] = entry_chain
                    loaded = (
                        each for condition, files in self._imported_by(path) if condition == _SURE for each in files
                    )
                    pending += ((each, entry_chain._replace(chain=(*entry_chain.chain, each))) for each in loaded)
        return started

    @cached_property
    def optional(self) -> set[str]:
        """The sources that the project imports only in functions or behind guards, and what only they import."""
        if not self._subproject.is_built:  # an application is installed with all that it can do
            return set()
        sources = self.sources
        packaging = self._subproject.packaging
        commands = [self._paths[each] for one in packaging for each in one.scripts.values() if each in self._paths]
        softly = {each for path in sources for each in self._guarded_by(path)}
        candidates = self._loaded_with(softly)
        entries = (path for each in packaging for module in each.entry_modules for path in self._with_packages(module))
        # A command imports in its `main` so as to start quickly, and not because it can do without.
        deferred = {path for each in commands for path in self._imported_in_functions(each)}
        return candidates - self._loaded_with({*sources} - candidates | {*self.started, *entries, *deferred})

    def _guarded_by(self, path: str) -> Iterator[str]:
        """A guard speaks for its own subpackage, or for all if every user meets it. Another corner has other users."""
        wheel = self._packaged.wheel
        for condition, files in self._imported_by(path):
            if condition is _OPTIONAL:
                part = "/".join(parent(wheel[path]).split("/")[:2])
                yield from (each for each in files if path in self.started or is_under(wheel[each], part))

    def _starts(self) -> Iterator[tuple[str, bool, str]]:
        if not self._subproject.name:
            return
        packages = sorted(each for each in self._packaged.modules if each in self._paths)
        keys = distribution_keys(self._subproject.name)
        public = [each for each in packages if not each.startswith("_")]
        named = [each for each in packages if not keys.isdisjoint(module_keys(each, {}))]
        # Of several that are not named as the project, none is the one that every user imports.
        yield from ((each, False, each) for each in named or (public if len(public) == 1 else ()))
        for manifest in self._subproject.packaging:
            yield from ((name, True, module) for name, module in manifest.scripts.items())

    def _loaded_with(self, paths: set[str]) -> set[str]:
        loaded, pending = set(paths), list(paths)
        while pending:
            found = self._loaded_by(pending.pop()) - loaded
            loaded |= found
            pending += found
        return loaded

    def _loaded_by(self, path: str) -> set[str]:
        """What it imports as it loads, and the packages above it."""
        if path not in self._loads:
            eager = [files for condition, files in self._imported_by(path) if condition.is_on_load]
            self._loads[path] = set(self._with_packages(module_at(self._packaged.wheel[path]))).union(*eager)
        return self._loads[path]

    def _imported_by(self, path: str) -> list[tuple[LoadCondition, Sequence[str]]]:
        """For each statement that loads any of the project's sources, which."""
        if path not in self._edges:
            imports = self._sources[path].imports if path in self._sources else ()
            self._edges[path] = [
                (self.condition_of(path, statement), files)
                for statement in imports
                if (files := self._files_of(path, statement))
            ]
        return self._edges[path]

    def _imported_in_functions(self, path: str) -> Iterator[str]:
        for statement in self._sources[path].imports:
            yield from self._files_of(path, statement) if statement.timing is Timing.FUNCTION else ()

    def _files_of(self, path: str, statement: Import) -> Sequence[str]:
        if not statement.level and statement.module.partition(".")[0] not in self._tops:
            return ()
        module = self.absolute(path, statement)
        if module is None:
            return ()
        members = [file for name in statement.names if (file := self._paths.get(f"{module}.{name}"))]
        return (*self._with_packages(module), *members) if members else self._with_packages(module)

    def _with_packages(self, module: str) -> tuple[str, ...]:
        """Its source, then that of each package above it."""
        if module not in self._chains:
            above = self._with_packages(module.rpartition(".")[0]) if "." in module else ()
            self._chains[module] = (self._paths[module], *above) if module in self._paths else above
        return self._chains[module]

    @cached_property
    def _tops(self) -> set[str]:
        return {name.partition(".")[0] for name in self._paths}

    def _has_conditions(self, path: str) -> bool:
        """Whether an import may stand under one that matters. Few sources need be read again to see."""
        imports = self._sources[path].imports if path in self._sources else ()
        timings = {each.timing for each in imports if each.column > 1}
        may_test_version = Timing.GUARDED in timings and any(each.module == "sys" for each in imports)
        return Timing.EAGER in timings or (may_test_version and bool(self._subproject.pythons))

    def _guard(self, path: str, line: int) -> Guard:
        guards = self._guards if path in self._guards else self._scheduler.map(GUARDS, [path])
        return guards[path].by_line.get(str(line), Guard(checks_availability=False, pythons=None))
