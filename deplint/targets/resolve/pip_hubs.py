"""What a fully known pip hub shows about an import, whatever the other targets list."""

import re
from collections.abc import Iterator

from deplint.engine.indexes import index
from deplint.engine.queries import memo, query
from deplint.engine.snapshot import Snapshot
from deplint.pypi.known_modules import comes_from_no_distribution
from deplint.pypi.known_requirements import KNOWN_REQUIREMENTS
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
from deplint.targets.resolve.base import GraphComponent, build_files
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.other_forms import changes_import_path
from deplint.targets.resolve.outside import OutsideLabels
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
        return None if any(self._may_give(node, name, module) for name in self._installed(node)) else hubs[0].lock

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
        reached = (wheel for wheel in self._wheel_ids() if self.reach.reaches_id(node.id, [wheel]))
        names = {name for wheel in reached for name in self._wheels.installed_with(self.graph.node(wheel))}
        if self.reach.reaches_id(node.id, takes_all):
            names.update(name for hub in self._hubs_for(node) for name in hub.distributions)
        return names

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
