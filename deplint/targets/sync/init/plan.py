"""Divides sources into targets that are as small as their import cycles allow, and finds the deps among those."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from deplint.targets.digraph import components
from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.init.projects import Project, Projects
from deplint.targets.sync.init.sources import Source, SourceReader
from deplint.targets.sync.roles import is_init, stem_of
from deplint.tree.paths import ancestors, is_under, join, parent, relative

_DOTTED_NAME = re.compile(r"[^\W\d]\w*(?:\.[^\W\d]\w*)*")
_COMMAND_NAME = re.compile(r"\w[\w.+-]*")


@dataclass(eq=False)
class NewTarget:
    role: Role
    sources: Sequence[Source] = ()  # the one that it is named after comes first
    # Of a target without sources: a file that lies in its package, and the name that it should have.
    place: str = ""
    wanted_name: str = ""
    module: str = ""  # what a binary without sources runs
    function: str = ""
    deps: set["NewTarget"] = field(default_factory=set)
    wanted: set["NewTarget"] = field(default_factory=set)  # needed at run time, though no import says so
    kept: set["NewTarget"] = field(default_factory=set)  # the deps that are there only for the sake of other deps
    is_testonly: bool = False

    @property
    def paths(self) -> list[str]:
        return [source.path for source in self.sources]

    @property
    def path(self) -> str:
        return self.place or self.sources[0].path


class TargetPlanner:
    def __init__(
        self, ctx: SyncContext, projects: Projects, reader: SourceReader, sources: Mapping[str, Source], bundle: str
    ) -> None:
        """`bundle` is the name for the library that has all the modules of a top-level package."""
        self._ctx = ctx
        self._projects = projects
        self._reader = reader
        self._sources = sources
        self._bundle_name = bundle
        self._libraries: dict[str, NewTarget] = {}  # by path

    def targets(self) -> list[NewTarget]:
        """Return the targets, each after its deps."""
        libraries = list(self._make_libraries())
        programs = [*self._make_programs(), *self._make_commands()]
        bundles = self._make_bundles(libraries)
        for target in (*libraries, *programs):
            self._link(target, bundles)
        ordered = _with_wanted_deps([*libraries, *bundles.values(), *programs], programs)
        used = {dep for target in ordered for dep in target.deps}
        _mark_testonly(ordered)
        return [target for target in ordered if target in used or target not in bundles.values()]

    def _make_libraries(self) -> Iterator[NewTarget]:
        needed = {path for source in self._sources.values() for path in source.needed}
        needed.update(path for project in self._projects.all for _, path in self._commands_of(project))
        paths = {
            path: None
            for path, source in self._sources.items()
            if source.role is Role.LIBRARY or path in needed or self._module_to_run(source)
        }
        for group in components(paths, lambda path: sorted(self._sources[path].imported & paths.keys())):
            in_order = sorted(group, key=lambda path: (path.count("/"), not is_init(path), path))
            library = NewTarget(Role.LIBRARY, [self._sources[path] for path in in_order])
            self._libraries.update(dict.fromkeys(group, library))
            yield library

    def _module_to_run(self, source: Source) -> str:
        """Return the module of a program that cannot be run as a script, since it lies in a package. Else ""."""
        inits = self._reader.inits_above(source.path) if source.role is Role.BINARY else ()
        if not inits:
            return ""
        root = parent(parent(min(inits, key=len)))
        root = max((found for found in source.roots if is_under(root, found)), key=len, default=root)
        module = relative(source.path, root).removesuffix(".py").replace("/", ".")
        if not _DOTTED_NAME.fullmatch(module):
            return ""
        source.roots.add(root)
        return module

    def _make_programs(self) -> Iterator[NewTarget]:
        for path, source in self._sources.items():
            if module := self._module_to_run(source):
                name = module.split(".")[-2] if stem_of(path) == "__main__" else stem_of(path)
                yield self._launcher(path, path, f"{name}_bin", module, "")
            elif source.role is not Role.LIBRARY:
                yield NewTarget(source.role, [source])

    def _make_commands(self) -> Iterator[NewTarget]:
        for project in self._projects.all:
            for (name, module, function), path in self._commands_of(project):
                yield self._launcher(path, project.manifests[0].path, name, module, function)

    def _commands_of(self, project: Project) -> Iterator[tuple[tuple[str, str, str], str]]:
        """Yield the name, module and function of each console script whose module gets a target, with its file."""
        for found in project.entry_points:
            is_valid = _COMMAND_NAME.fullmatch(found.name) and _DOTTED_NAME.fullmatch(
                f"{found.module}.{found.attribute}"
            )
            path = self._reader.file_of(project.manifests[0].path, found.module) if is_valid else None
            if found.is_command and path and path in self._sources:
                yield (found.name, found.module, found.attribute), path

    def _launcher(self, path: str, place: str, name: str, module: str, function: str) -> NewTarget:
        deps = {self._libraries[path]}
        return NewTarget(Role.BINARY, (), place, name, module, function, deps, self._of(self._reader.inits_above(path)))

    def _make_bundles(self, libraries: Sequence[NewTarget]) -> dict[str, NewTarget]:
        """Return for each top-level package, by its folder, a library that has all its modules."""
        bundles: dict[str, NewTarget] = {}
        for library in libraries:
            top = self._top_package(library.path)
            if top and not all(source.is_test_code for source in library.sources):
                place = join(top, "__init__.py")
                bundles.setdefault(top, NewTarget(Role.LIBRARY, (), place, self._bundle_name)).deps.add(library)
        return bundles

    def _top_package(self, path: str) -> str:
        """Return the folder of the file's outermost Python package, or an empty string if it is in none."""
        inits = self._reader.inits_above(path) | ({path} if is_init(path) else set())
        if inits:
            return parent(min(inits, key=len))
        # A namespace package has no `__init__.py`.
        tops = (top for top in ancestors(parent(path)) if top and parent(top) in self._sources[path].roots)
        return next(tops, "")

    def _link(self, target: NewTarget, bundles: Mapping[str, NewTarget]) -> None:
        own = self._of(target.paths)
        for source in target.sources:
            target.deps |= self._of(source.imported) - own
            target.wanted |= self._of(source.implied | source.named) - own
            if source.loads_any_module:
                project, top = self._projects.around(source.path), self._top_package(source.path)
                in_project = (folder for folder in bundles if parent(folder) == project.roots[0])
                target.wanted.update(bundles[folder] for folder in ([top] if top in bundles else in_project))
        target.deps |= own - {target}  # a test that other tests import is in a library too

    def _of(self, paths: Iterable[str]) -> set[NewTarget]:
        return {self._libraries[path] for path in paths if path in self._libraries}


def _with_wanted_deps(targets: Sequence[NewTarget], programs: Collection[NewTarget]) -> list[NewTarget]:
    """Turn what each target wants into deps, and return the targets, each after its deps.

    A dep that would close a cycle is left to the tests and binaries above, on which nothing depends.
    """
    position = {target: index for index, target in enumerate(targets)}

    def in_order(found: Iterable[NewTarget]) -> list[NewTarget]:
        return sorted(found, key=position.__getitem__)

    needs: dict[NewTarget, int] = {}  # a bit for each target that it needs at run time, at any depth
    for group in components(targets, lambda target: in_order(target.deps | target.wanted)):
        bits = _union(needs, (other for target in group for other in (*target.deps, *target.wanted)))
        needs.update(dict.fromkeys(group, bits | sum(1 << position[target] for target in group)))
        for target in group:
            target.wanted.difference_update(group)
    ordered = [target for [target] in components(targets, lambda target: in_order(target.deps | target.wanted))]
    reaches: dict[NewTarget, int] = {}
    for target in ordered:
        reaches[target] = _union(reaches, target.deps) | 1 << position[target]
        _add_unreached(target, in_order(target.wanted), reaches, position.__getitem__)
        if target in programs and (lacking := needs[target] & ~reaches[target]):
            candidates = [other for other in reaches if lacking >> position[other] & 1]
            target.kept = _add_unreached(target, candidates, reaches, position.__getitem__)
    return ordered


def _add_unreached(
    target: NewTarget,
    candidates: Sequence[NewTarget],
    reaches: dict[NewTarget, int],
    position_of: Callable[[NewTarget], int],
) -> set[NewTarget]:
    """Add those of the candidates to the deps that the target does not reach, the widest first, and return them."""
    added = set()
    for candidate in sorted(candidates, key=lambda other: -reaches[other].bit_count()):
        is_conftest = any(stem_of(path) == "conftest" for path in candidate.paths) and candidate in target.wanted
        if is_conftest or not reaches[target] >> position_of(candidate) & 1:
            reaches[target] |= reaches[candidate]
            added.add(candidate)
    target.deps |= added
    return added


def _union(bits: Mapping[NewTarget, int], targets: Iterable[NewTarget]) -> int:
    total = 0
    for target in targets:
        total |= bits.get(target, 0)
    return total


def _mark_testonly(deps_first: Sequence[NewTarget]) -> None:
    """Mark the targets of test code on which only tests and other such targets depend."""
    used_by_product = set[NewTarget]()
    for target in reversed(deps_first):
        is_test_code = bool(target.sources) and all(source.is_test_code for source in target.sources)
        target.is_testonly = target.role is Role.TEST or (is_test_code and target not in used_by_product)
        if not target.is_testonly:
            used_by_product |= target.deps
