"""What a fully known pip hub shows about an import, whatever the other targets list."""

import re
from collections.abc import Iterator

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import memo, query
from deplint.engine.snapshot import Snapshot
from deplint.pypi.known_modules import comes_from_no_distribution
from deplint.pypi.known_requirements import KNOWN_REQUIREMENTS, OFTEN_REQUIRED
from deplint.pypi.matching import (
    distribution_keys,
    has_known_modules,
    holds_name,
    is_well_known,
    module_keys,
    resembles,
    stubbed_by,
)
from deplint.pypi.names import distributions_of
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import Trait
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.other_forms import changes_import_path
from deplint.targets.resolve.outside import OutsideLabels, whole_names
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.third_party import ThirdParty
from deplint.targets.resolve.unknown_modules import UnknownModules
from deplint.targets.resolve.wheels import KnownHub, Wheels
from deplint.tree.paths import parent

# A macro from outside the checkout may add deps of its own, as one for pytest does.
_PLAIN_KINDS = frozenset({"py_library", "py_binary", "py_test"})
_WITH_THE_INTERPRETER = frozenset({"pip", "setuptools", "pkg_resources", "distutils"})
# These give only the modules that they are named after.
_BRINGS_NOTHING_ELSE = re.compile(r"@(?:rules_python|bazel_tools|(?:com_google_)?protobuf)//")
_IS_SELF_CONTAINED = re.compile(rf"{_BRINGS_NOTHING_ELSE.pattern}|absl|abseil|pytest")


class PipHubs(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._labels = OutsideLabels.of(snapshot, dialect)
        self._wheels = Wheels.of(snapshot, dialect)

    def demands_label(self, node: Node, resolution: Resolution) -> bool:
        """Return whether a hub has the module's distribution, and only a label that is known to bring it gives it."""
        hubs = self._hubs_for(node)
        if not hubs or resolution.module.partition(".")[0] in _WITH_THE_INTERPRETER or not self._has(hubs, resolution):
            return False
        if not self._has_own_interpreter(node.workspace.folder) and not self._wheel_ids():
            return False  # the hub is for something else, and the machine has what the targets import
        return not self.reach.reaches_id(node.id, self._with_unknown_requirements())

    def lock_lacking(self, node: Node, resolution: Resolution) -> str | None:
        """Return a lock file, if no hub has the module's distribution and nothing else that is reached may give it."""
        hubs, module = self._hubs_for(node), resolution.module
        if not hubs or self._has(hubs, resolution) or not self._has_own_interpreter(node.workspace.folder):
            return None
        if self.reach.reaches_id(node.id, self._with_unknown_modules(node.workspace.folder)):
            return None
        if self._other_hub_may_give(node, module):
            return None
        return None if any(self._may_give(node, name, module) for name in self._installed(node)) else hubs[0].lock

    def _other_hub_may_give(self, node: Node, module: str) -> bool:
        """Return whether the target gets all of a hub that is none of its workspace's known ones, and may have it."""
        home = node.workspace.folder
        for name, takers in self._takers_of_other_hubs(home).items():
            if self.reach.reaches_id(node.id, takers):
                hub = self._wheels.known_hub(home, name)
                if hub is None or any(self._may_give(node, other, module) for other in hub.distributions):
                    return True
        return False

    @query
    def _takers_of_other_hubs(self, home: str) -> dict[str, list[str]]:
        """Return by hub the ids of the targets that take it whole, less the hubs that the workspace fully knows."""
        own = {name for name in self.graph.layout.workspaces[home].pip_hubs if self._wheels.known_hub(home, name)}
        found: dict[str, list[str]] = {}
        for name, node_id in sorted(pair for pairs in self._takers.all() for pair in pairs):
            if name not in own:
                found.setdefault(name, []).append(node_id)
        return found

    @gathered(python_build_files)
    def _takers(self, build_file: str) -> list[tuple[str, str]]:
        nodes = self.graph.python_targets_in(parent(build_file))
        return [(name, node.id) for node in nodes for name in node.target.hubs_taken_whole]

    def holder_of_name(self, node: Node, resolution: Resolution) -> str:
        """Return a distribution that the target gets, and whose name holds the module's. It is empty if none does."""
        top = resolution.module.partition(".")[0]
        if is_well_known(top) or self._labels.has_wheel(resolution):
            return ""
        if self._wheels.is_locked(node.workspace.folder, resolution.distribution or ""):
            return ""
        holders = (name for name in self._surely_installed(node) if holds_name(name, top) and not stubbed_by(name))
        return min(holders, default="")

    def bringer_of_common(self, node: Node, resolution: Resolution) -> str:
        """Return the label of reached outside code that is likely to require the distribution, or else ""."""
        is_common = resolution.distribution in OFTEN_REQUIRED
        candidates = self._likely_bringers(resolution.distribution or "") if is_common else []
        if not self.reach.reaches_id(node.id, candidates):
            return ""
        reached = (node_id for node_id in candidates if self.reach.reaches_id(node.id, [node_id]))
        return self.graph.node(next(reached)).label

    @query
    def _likely_bringers(self, distribution: str) -> list[str]:
        """Return the ids of the outside labels whose requirements are not known, and may well include this one."""
        only_through = OFTEN_REQUIRED[distribution]
        found = []
        for node in self._labels.listed():
            if node.label_kind is not LabelKind.EXTERNAL or _IS_SELF_CONTAINED.search(node.label):
                continue
            names = whole_names(node)
            is_known = not names.isdisjoint(KNOWN_REQUIREMENTS) or self._wheels.has_known_requirements(node)
            if not is_known and (not only_through or not names.isdisjoint(only_through)):
                found.append(node.id)
        return found

    def is_only_source(self, node: Node, resolution: Resolution) -> bool:
        """Return whether the module can come only from a pip hub, and not from the machine or another repository."""
        if not node.workspace.pip_hubs or self._runtimes[node.workspace.folder]:
            return False
        if resolution.module.partition(".")[0] in _WITH_THE_INTERPRETER:
            return False
        return self._labels.has_wheel(resolution) or not self._labels.for_module(resolution)

    def _hubs_for(self, node: Node) -> list[KnownHub]:
        return self._known_hubs(node.workspace.folder) if node.summary.kind in _PLAIN_KINDS else []

    @memo
    def _known_hubs(self, home: str) -> list[KnownHub]:
        hubs = (self._wheels.known_hub(home, name) for name in self.graph.layout.workspaces[home].pip_hubs)
        return [hub for hub in hubs if hub]

    def _has(self, hubs: list[KnownHub], resolution: Resolution) -> bool:
        names = {resolution.distribution, *distributions_of(resolution.module, self.settings.distribution_modules)}
        return any(not names.isdisjoint(hub.distributions) for hub in hubs)

    @query
    def _has_own_interpreter(self, home: str) -> bool:
        """Return whether the build fetches Python, and no `py_runtime` offers that of the machine instead."""
        return self.graph.layout.workspaces[home].has_own_interpreter and not self._runtimes[home]

    @index(build_files)
    def _runtimes(self, build_file: str) -> dict[str, bool]:
        nodes = self.graph.targets_in(parent(build_file))
        return {node.workspace.folder: True for node in nodes if node.summary.kind == "py_runtime"}

    def may_need_no_label(self, resolved: ResolvedImport) -> bool:
        """Return whether the interpreter, a program that embeds it, the build or the checkout may have the module."""
        module = resolved.resolution.module
        top = module.partition(".")[0]
        is_generated = any("_pb2" in name for name in (module, *resolved.statement.names))
        if top in _WITH_THE_INTERPRETER or comes_from_no_distribution(top) or is_generated:
            return True
        if is_well_known(top):
            return False
        if changes_import_path(self.files, resolved.path):
            return True
        finder = ModuleIndex.of(self.snapshot, *self.scope).finder
        return bool(self.files.named(f"{top}.py") or self.files.folders_named(top)) or any(finder.anywhere(top))

    @memo
    def _installed(self, node: Node) -> set[str]:
        """Return the distributions that the target gets, or may get."""
        takes_all = [Trait.ALL_WHEELS, *self._with_unknown_requirements()]
        names = self._surely_installed(node)
        if self.reach.reaches_id(node.id, takes_all):
            names.update(name for hub in self._hubs_for(node) for name in hub.distributions)
        return names

    def _surely_installed(self, node: Node) -> set[str]:
        """Return the distributions whose labels the target reaches, and those that they are known to require."""
        reached = (wheel for wheel in self._wheel_ids() if self.reach.reaches_id(node.id, [wheel]))
        return {name for wheel in reached for name in self._wheels.installed_with(self.graph.node(wheel))}

    def _may_give(self, node: Node, distribution: str, module: str) -> bool:
        top = module.partition(".")[0]
        if stubbed_by(distribution):
            return False
        if not module_keys(module, self.settings.distribution_modules).isdisjoint(distribution_keys(distribution)):
            return True
        if has_known_modules(distribution):
            return False
        if holds_name(distribution, top) or resembles(top, distribution):
            return True
        # A distribution that is imported by its own name is accounted for. Any other may have a module of any name.
        third_party = ThirdParty.of(self.snapshot, *self.scope)
        return not is_well_known(top) and not third_party.is_imported(third_party.scope_of(node), distribution)

    @query
    def _wheel_ids(self) -> list[str]:
        return [node.id for node in self._labels.listed() if self._labels.distribution_of(node)]

    @query
    def _with_unknown_requirements(self) -> list[str]:
        """Return the ids of the pip labels that may bring any other distribution of their hub."""
        wheels = map(self.graph.node, self._wheel_ids())
        unknown = (wheel for wheel in wheels if not self._wheels.has_known_requirements(wheel))
        return [wheel.id for wheel in unknown if self._labels.distribution_of(wheel) not in KNOWN_REQUIREMENTS]

    @query
    def _with_unknown_modules(self, home: str) -> list[str]:
        """Return the ids of all that may give a module which the workspace's known hubs lack."""
        generators = UnknownModules.of(self.snapshot, *self.scope).generators()
        return [
            Trait.OPAQUE,
            Trait.UNKNOWN_SCHEMAS,
            *(generator.id for generator in generators),
            *self._from_elsewhere(home),
        ]

    def _from_elsewhere(self, home: str) -> Iterator[str]:
        known = {name for hub in self._known_hubs(home) for name in hub.distributions}
        for node in self._labels.listed():
            if name := self._labels.distribution_of(node):
                is_unknown = name not in known
            elif node.label_kind is LabelKind.EXTERNAL:
                is_unknown = not _BRINGS_NOTHING_ELSE.match(node.label)
            else:
                is_prebuilt = node.summary.role is Role.OTHER and "py" in node.summary.kind
                is_unknown = is_prebuilt or node.summary.role is Role.UNKNOWN or node.summary.has_unknown_deps
            if is_unknown:
                yield node.id
