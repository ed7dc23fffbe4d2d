"""The evaluated packages of one build system, by folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from operator import attrgetter

from deplint.engine.files import Files
from deplint.engine.indexes import index
from deplint.engine.queries import Component, memo, query
from deplint.engine.snapshot import Snapshot
from deplint.engine.tasks import Task
from deplint.settings import settings_of
from deplint.targets.gazelle import Gazelle
from deplint.targets.inputs import PackageInputs
from deplint.targets.model import PYTHON_ROLES, Package, Role, Summary, Target, VisibilityCap
from deplint.targets.workspaces import Layout, Workspaces
from deplint.tree.paths import join, parent

_VISIBILITY_CAPS = ""  # no target has this name


class Feature(StrEnum):
    """What only some packages have."""

    PYTHON = auto()
    ALIAS = auto()
    TEST = auto()
    ARGS = auto()
    BASE_MODULE = auto()
    DEPS_WITHOUT_MODULES = auto()
    IMPORTS = auto()
    MAIN_MODULE = auto()
    OUTS = auto()
    UNKNOWN_BASE_MODULE = auto()


_HAS_FEATURE: dict[str, Callable[[Target], object]] = {
    Feature.PYTHON: lambda target: target.role in PYTHON_ROLES,
    Feature.ALIAS: lambda target: target.role is Role.ALIAS,
    Feature.TEST: lambda target: target.role is Role.TEST,
    Feature.ARGS: attrgetter("args"),
    Feature.BASE_MODULE: lambda target: target.base_module is not None,
    Feature.DEPS_WITHOUT_MODULES: lambda target: target.role in PYTHON_ROLES and _may_list_without_modules(target),
    Feature.UNKNOWN_BASE_MODULE: attrgetter("has_unknown_base_module"),
    Feature.IMPORTS: attrgetter("imports"),
    Feature.MAIN_MODULE: attrgetter("main_module"),
    Feature.OUTS: attrgetter("outs"),
}


def _may_list_without_modules(target: Target) -> bool:
    return bool(target.links) or any(map(attrgetter("is_for_types"), target.deps))


class Packages(Component, Mapping[str, Package]):
    """Looking a package up depends on all of it. Other packages should ask for no more than they need."""

    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._dialect = dialect
        self._workspaces = Workspaces.of(snapshot)
        self.build_files = self._workspaces.build_files(dialect)
        self._evaluated = _PACKAGES.on(snapshot, dialect)

    def __getitem__(self, folder: str) -> Package:
        return self._package(folder)

    def __contains__(self, folder: object) -> bool:
        return isinstance(folder, str) and self.build_file(folder) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.build_files)

    def __len__(self) -> int:
        return len(self.build_files)

    @memo
    def build_file(self, folder: str) -> str | None:
        return self.build_files.get(folder)

    @memo
    def _package(self, folder: str) -> Package:
        return self._evaluated(self.build_files[folder])

    @query
    def layout(self) -> Layout:
        stated = {kind: Role(role) for kind, role in settings_of(self.snapshot).rule_kinds.items()}
        directed = Gazelle.of(self.snapshot, self._dialect).rule_kinds()
        return Layout.of(self._workspaces.layouts()[self._dialect].workspaces, directed | stated)

    @query
    def paths(self) -> list[str]:
        """Return the sorted build files, and let the workers begin on those that have not been evaluated yet."""
        paths = list(self.build_files.values())
        self._evaluated.start(paths)
        return paths

    @query
    def paths_with(self, feature: str) -> list[str]:
        """Return the sorted build files that have a target with the `Feature`. An index may skip all the others."""
        return self._by_feature[feature]

    @index(lambda self: self.paths())
    def _by_feature(self, build_file: str) -> dict[str, str]:
        targets = self[parent(build_file)].targets
        return {feature: build_file for feature, has_feature in _HAS_FEATURE.items() if any(map(has_feature, targets))}

    def peek(self, folder: str) -> Package:
        """Return the package without depending on it. The caller goes on to `has_target`, or looks it up."""
        return self._evaluated.peek(self.build_files[folder])

    def has_target(self, folder: str, name: str) -> bool:
        """Return whether there is such a target.

        The caller depends on its `Summary`, and on no other of the package.
        """
        build_file = self.build_file(folder)
        if build_file is None:
            return False
        self._evaluated.part(name, build_file)
        return name in self._names(folder)

    @memo
    def _names(self, folder: str) -> frozenset[str]:
        return frozenset(target.name for target in self.peek(folder).targets)

    @memo
    def visibility_caps(self, folder: str) -> Sequence[VisibilityCap]:
        return self._evaluated.part(_VISIBILITY_CAPS, self.build_files[folder]).visibility_caps

    def of_outside_repository(self, build_file: str) -> Package:
        """Return the targets of a build file that the checkout gives to a repository which it fetches."""
        return self._evaluated(build_file)

    def is_generated(self, path: str) -> bool:
        """Return whether some target has the file among its outputs."""
        return bool(self._outputs[path])

    @index(lambda self: self.paths_with(Feature.OUTS))
    def _outputs(self, build_file: str) -> dict[str, bool]:
        folder = parent(build_file)
        return {join(folder, output): True for target in self[folder].targets for output in target.outs}

    def start_inputs(self) -> None:
        """Let the workers begin on the inputs of the packages that have not been read for them yet."""
        _INPUTS.on(self.snapshot, self._dialect).start(self.paths())

    def inputs(self, folder: str) -> PackageInputs:
        """Return all that the targets of the package are built from."""
        return _INPUTS.on(self.snapshot, self._dialect)(self.build_files[folder])


def _layout(snapshot: Snapshot, dialect: str) -> Layout:
    return Packages.of(snapshot, dialect).layout()


def _evaluate(files: Files, path: str, layout: Layout) -> Package:
    from deplint.targets.evaluate.package import evaluate_package  # a warm run never needs the evaluator

    return evaluate_package(files, path, layout)


def _evaluate_inputs(files: Files, path: str, layout: Layout) -> PackageInputs:
    from deplint.targets.evaluate.inputs import evaluate_inputs

    return evaluate_inputs(files, path, layout)


def _changed_parts(old: Package, new: Package) -> Iterator[str]:
    """Yield the name of each target that has come, gone or got another summary."""
    before, after = _summaries(old), _summaries(new)
    yield from (name for name in before.keys() | after.keys() if before.get(name) != after.get(name))
    if old.visibility_caps != new.visibility_caps:
        yield _VISIBILITY_CAPS


def _summaries(package: Package) -> dict[str, list[Summary]]:
    found: dict[str, list[Summary]] = {}
    for target in package.targets:
        found.setdefault(target.name, []).append(target.summary)
    return found


_PACKAGES = Task(_evaluate, context=_layout, changed_parts=_changed_parts, is_uneven=True)
_INPUTS = Task(_evaluate_inputs, context=_layout, is_uneven=True)
