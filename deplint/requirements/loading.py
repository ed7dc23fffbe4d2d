"""Which of a project's sources run when it is imported or its commands start, and which are optional parts."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from deplint.engine.queries import Component, Table, changed_keys, memo, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.pypi.matching import distribution_keys, module_keys
from deplint.python.imports import Import, Timing
from deplint.python.sources import Sources
from deplint.python.strings import DOTTED_STRINGS
from deplint.requirements.guards import GUARDS, Guard
from deplint.requirements.packaged import module_at
from deplint.requirements.projects import Projects
from deplint.requirements.pythons import known_pythons
from deplint.tree.paths import is_under, parent


class RunsOnLoad(Enum):
    """Whether an import runs as its module loads."""

    SURE = auto()  # everywhere, or on the Pythons and platforms that its `LoadCondition` names
    LIKELY = auto()  # under a condition that is not about what is installed
    OPTIONAL = auto()  # only if it works, or when a function is called
    NEVER = auto()


class LoadCondition(NamedTuple):
    runs: RunsOnLoad
    pythons: tuple[str, ...] = ()  # the supported versions on which it runs, unless that is all of them
    platforms: tuple[str, ...] = ()  # likewise

    @property
    def is_on_load(self) -> bool:
        return self.runs in _ON_LOAD


class EntryChain(NamedTuple):
    """What a user does that is sure to run a source."""

    name: str  # of the package that is imported, or of the command
    is_command: bool
    chain: tuple[str, ...]  # the sources that load each other, ending with that one

    @property
    def action(self) -> str:
        return f"the command {self.name}" if self.is_command else f"`import {self.name}`"

    @property
    def description(self) -> str:
        return f"{self.action}, which loads {', then '.join(self.chain)}"


class _Loads(NamedTuple):
    """The project's sources that one source imports."""

    surely: list[str]
    on_load: list[str]  # the others that it may import as it loads, and the packages above it
    optionally: list[str]
    for_types: list[str]


_NO_LOADS = _Loads([], [], [], [])
_SURE, _LIKELY, _OPTIONAL, _NEVER = (LoadCondition(runs) for runs in RunsOnLoad)
_ON_LOAD = (RunsOnLoad.SURE, RunsOnLoad.LIKELY)
_EAGER = Timing.EAGER  # looking an enum's member up is slow, and this is asked of every import


class Loading(Component):
    def __init__(self, snapshot: Snapshot, key: str) -> None:
        super().__init__(snapshot, key)
        self._key = key
        self._projects = Projects.of(snapshot)
        self._subproject = self._projects.with_key(key)
        self._outline = self._projects.outline(key)
        self._tops = frozenset(self._outline.tops)
        self._sources = Sources.of(snapshot)
        self._guards = GUARDS.on(snapshot)

    def condition_of(self, path: str, statement: Import) -> LoadCondition:
        timing = statement.timing
        if statement.column == 1 and timing is _EAGER:
            return _SURE
        if timing in (Timing.TYPING, Timing.MAIN):
            return _NEVER
        is_eager = timing in (Timing.EAGER, Timing.FALLBACK)  # the guards tell when a fallback runs
        if not is_eager and not (timing is Timing.GUARDED and self._has_conditions(path)):
            return _OPTIONAL
        guard = self._guards(path).by_line.get(str(statement.line), Guard(checks_availability=False, pythons=None))
        supported = self._subproject.pythons
        if guard.checks_availability:
            return _OPTIONAL
        if guard.platforms and not supported and guard.pythons == tuple(known_pythons()):
            return LoadCondition(RunsOnLoad.SURE, (), guard.platforms)
        if guard.pythons is None or not supported:
            return _LIKELY if is_eager else _OPTIONAL
        pythons = tuple(python for python in supported if python in guard.pythons)
        if not pythons:
            return _NEVER
        return LoadCondition(RunsOnLoad.SURE, pythons if len(pythons) < len(supported) else (), guard.platforms)

    def is_unguarded_in_function(self, path: str, statement: Import) -> bool:
        """Return whether the import runs only later than its module loads, and nothing allows for its failing then."""
        if statement.timing not in (Timing.FUNCTION, Timing.LAZY):
            return False
        guard = self._guards(path).by_line.get(str(statement.line))
        return not guard.is_guarded if guard else statement.column == 1

    def is_tried_first(self, path: str, statement: Import) -> bool:
        """Return whether a guarded import of the same library runs first, in the source or in a package above it."""
        top = statement.module.partition(".")[0]
        packages = (source for source in self._with_packages(module_at(self.place_of(path))) if source != path)
        if any(self._tries(package, top) for package in packages):
            return True
        return any(line < statement.line or statement.timing is Timing.FUNCTION for line in self._tries(path, top))

    def _tries(self, path: str, top: str) -> list[int]:
        """Return the line of each guarded import of the top-level module in the source."""
        imports = self._sources[path].imports if path in self._sources else ()
        same = (statement for statement in imports if not statement.level and statement.module.partition(".")[0] == top)
        guarded = (statement for statement in same if statement.timing is Timing.GUARDED)
        return [statement.line for statement in guarded if self.condition_of(path, statement) == _OPTIONAL]

    def is_named_behind_probe(self, path: str, top: str) -> bool:
        """Return whether only a string names the source, in a project that tries `top` before it imports by name."""
        module = module_at(self.place_of(path))
        strings = DOTTED_STRINGS.on(self.snapshot)
        # This comes first, since the rest depends on every source of the project.
        if not any(module in strings(package) for package in self._with_packages(module) if package != path):
            return False
        is_imported = any(path in loads.surely or path in loads.on_load for loads in self._all_loads().values())
        return not is_imported and any(self._probes(source, top) for source in self._sources_for_users())

    def _probes(self, path: str, top: str) -> bool:
        imports = self._sources[path].imports if path in self._sources else ()
        if not any(statement.module.startswith("importlib") for statement in imports):
            return False
        same = (statement for statement in imports if statement.module.partition(".")[0] == top)
        late = (statement for statement in same if statement.timing in (Timing.FUNCTION, Timing.GUARDED))
        return any(not self.is_unguarded_in_function(path, statement) for statement in late)

    @memo
    def _has_conditions(self, path: str) -> bool:
        """Return whether an import may be under a condition that matters, so that the source's guards must be read."""
        imports = self._sources[path].imports
        timings = {statement.timing for statement in imports if statement.column > 1}
        may_test_environment = any(statement.module in ("sys", "os", "platform") for statement in imports)
        has_any = bool(timings & {Timing.EAGER, Timing.FALLBACK}) or (
            Timing.GUARDED in timings and may_test_environment
        )
        return has_any and path in self._projects.sources_in(self._key, parent(path))

    def changes_path(self, path: str) -> bool:
        return self._guards(path).changes_path

    def is_picked_by_name(self, path: str) -> bool:
        """Return whether the source is one of the backends that its package imports by a name given at run time."""
        package = parent(self.place_of(path)).replace("/", ".")
        chooser = self.path_of(package)
        if not chooser or chooser == path or not self._subproject.is_built or self.entry_chain(path):
            return False
        if not any(statement.module == "importlib" for statement in self._sources[chooser].imports):
            return False
        if {"", package}.isdisjoint(self._guards(chooser).loads_by_name):
            return False
        outside = (source for source in self._sources_for_users() if parent(source) != parent(path))
        return path not in self._loaded_with({chooser, *outside})

    def hosts_of(self, path: str) -> list[str]:
        """Return the groups of the entry points by which other programs load the source."""
        plugins = (plugin for manifest in self._subproject.packaging for plugin in manifest.plugins)
        return [group for group, module in plugins if self.path_of(module) == path]

    def absolute(self, path: str, statement: Import) -> str | None:
        """Return the module's full name, or None when a relative import leaves the top package."""
        if not statement.level:
            return statement.module
        package = parent(self.place_of(path)).split("/")
        above = package[: max(len(package) + 1 - statement.level, 0)]
        return ".".join([*above, statement.module]).strip(".") if any(above) else None

    def place_of(self, path: str) -> str:
        """Return the source's path in the wheel."""
        return self._projects.place_of(self._key, path) or ""

    @memo
    def path_of(self, module: str) -> str | None:
        """Return the source that the wheel has for the module, if any."""
        return self._projects.path_of(self._key, module)

    @query
    def folders(self) -> list[str]:
        """Return the folders that have a source in the wheel."""
        return sorted({path.rpartition("/")[0] for path in self._projects.packaged(self._key).wheel})

    def entry_chain(self, path: str) -> EntryChain | None:
        """Return the shortest way by which a user is sure to run the source, if there is one."""
        return Table(self._entry_chains).get(path)

    @query_with_parts(changed_keys)
    def _entry_chains(self) -> dict[str, EntryChain]:
        chains: dict[str, EntryChain] = {}
        for name, is_command, module in self._entry_points():
            pending = deque(EntryChain(name, is_command, (path,)) for path in reversed(self._with_packages(module)))
            while pending:
                entry_chain = pending.popleft()
                if (path := entry_chain.chain[-1]) not in chains:
                    chains[path] = entry_chain
                    loaded = Table(self._loads_in, parent(path)).get(path, _NO_LOADS).surely
                    pending += (entry_chain._replace(chain=(*entry_chain.chain, other)) for other in loaded)
        return chains

    def _entry_points(self) -> Iterator[tuple[str, bool, str]]:
        """Yield the name of each package or command that users start with, whether it is a command, and its module."""
        if not self._subproject.name:
            return
        packages = list(filter(self.path_of, self._outline.modules))
        keys = distribution_keys(self._subproject.name)
        public = [package for package in packages if not package.startswith("_")]
        named = [package for package in packages if not keys.isdisjoint(module_keys(package, {}))]
        # Of several that are not named as the project, none is the one that every user imports.
        yield from ((package, False, package) for package in named or (public if len(public) == 1 else ()))
        for manifest in self._subproject.packaging:
            yield from ((name, True, module) for name, module in manifest.scripts.items())

    @query
    def optional_sources(self) -> list[str]:
        """Return the sources that the project imports only in functions or behind guards, and what only they import."""
        if not self._subproject.is_built:  # an application is installed with all that it can do
            return []
        sources, started, loads = self._sources_for_users(), self._entry_chains(), self._all_loads()
        places = self._projects.packaged(self._key).wheel
        guarded: set[str] = set()
        for path in sources:
            if imported := loads.get(path, _NO_LOADS).optionally:
                # A guard counts for its own subpackage, or for the whole project if every user runs it.
                part = "" if path in started else "/".join(parent(places[path]).split("/")[:2])
                guarded.update(other for other in imported if is_under(places[other], part))
        candidates = self._loaded_with(guarded | self._only_for_types(sources))
        if not candidates:
            return []
        needed = set(sources) - candidates | {*started, *self._needed_by_entry_points()}
        return sorted(candidates - self._loaded_with(needed))

    def _only_for_types(self, sources: Iterable[str]) -> set[str]:
        """Return the sources that the project imports only under `TYPE_CHECKING`.

        A package that imports its members so hands them out lazily, and those are for users.
        """
        loads = self._all_loads()
        for_types, at_run_time = set[str](), set[str]()
        for path in sources:
            entry = loads.get(path, _NO_LOADS)
            (at_run_time if path.endswith("__init__.py") else for_types).update(entry.for_types)
            at_run_time.update(entry.optionally)
        return for_types - at_run_time

    def _needed_by_entry_points(self) -> Iterator[str]:
        for manifest in self._subproject.packaging:
            yield from (path for module in manifest.entry_modules for path in self._with_packages(module))
            # A command imports in its `main` so as to start quickly, and not because it can do without.
            for command in filter(None, map(self.path_of, manifest.scripts.values())):
                for statement in self._sources[command].imports:
                    yield from self._files_of(command, statement) if statement.timing is Timing.FUNCTION else ()

    def _sources_for_users(self) -> list[str]:
        return [path for paths in self._projects.packaged(self._key).sources.values() for path in paths]

    def _loaded_with(self, paths: Iterable[str]) -> set[str]:
        """Return the sources, and all that they may import as they load."""
        loads, loaded = self._all_loads(), set(paths)
        new = loaded
        while new:
            entries = [loads[path] for path in new if path in loads]
            new = set().union(*(entry.surely for entry in entries), *(entry.on_load for entry in entries)) - loaded
            loaded |= new
        return loaded

    @memo
    def _all_loads(self) -> dict[str, _Loads]:
        merged: dict[str, _Loads] = {}
        for folder in self.folders():
            merged.update(self._loads_in(folder))
        return merged

    @query_with_parts(changed_keys)
    def _loads_in(self, folder: str) -> dict[str, _Loads]:
        packaged = (path for path in self._sources.paths_in(folder) if self.place_of(path))
        return {path: self._loads_of(path) for path in packaged}

    def _loads_of(self, path: str) -> _Loads:
        surely: dict[str, None] = {}
        on_load = set(self._with_packages(module_at(self.place_of(path))))
        optionally, for_types = set[str](), set[str]()
        for statement in self._sources[path].imports:
            if files := self._files_of(path, statement):
                condition = self.condition_of(path, statement)
                if condition == _SURE:
                    surely.update(dict.fromkeys(files))
                elif condition.is_on_load:
                    on_load.update(files)
                elif condition.runs is RunsOnLoad.OPTIONAL:
                    optionally.update(files)
                elif statement.timing is Timing.TYPING:
                    for_types.update(file for file in files if file not in self._packages_above(path, statement))
        return _Loads(list(surely), sorted(on_load.difference(surely, [path])), sorted(optionally), sorted(for_types))

    def _packages_above(self, path: str, statement: Import) -> tuple[str, ...]:
        return self._with_packages((self.absolute(path, statement) or "").rpartition(".")[0])

    def _files_of(self, path: str, statement: Import) -> Sequence[str]:
        """Return the project's sources that the statement loads."""
        if not statement.level and statement.module.partition(".")[0] not in self._tops:
            return ()
        module = self.absolute(path, statement)
        if module is None:
            return ()
        packages = self._with_packages(module)
        # Only a package has members that are modules.
        names = statement.names if not packages or not self.is_plain_module(module) else ()
        members = [file for name in names if (file := self.path_of(f"{module}.{name}"))]
        return (*packages, *members) if members else packages

    def is_plain_module(self, module: str) -> bool:
        path = self.path_of(module)
        return path is not None and not path.endswith("__init__.py")

    @memo
    def _with_packages(self, module: str) -> tuple[str, ...]:
        """Return the module's source, then that of each package above it."""
        above = self._with_packages(module.rpartition(".")[0]) if "." in module else ()
        path = self.path_of(module)
        return (path, *above) if path else above
