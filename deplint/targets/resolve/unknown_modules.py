"""The targets and labels that may give modules whose names are not known."""

from typing import NamedTuple

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import query
from deplint.engine.snapshot import Snapshot
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node, Presence
from deplint.targets.packages import Feature
from deplint.targets.resolve.base import GraphComponent, build_files_with, python_build_files
from deplint.targets.resolve.modules import ModuleIndex
from deplint.targets.resolve.provided import dotted
from deplint.tree.paths import parent

GENERATING_ROLES = (Role.UNKNOWN, Role.GENERATOR, Role.EXTENSION)


class Generator(NamedTuple):
    """A dep of an unknown kind, or a Python target with a source that is not known."""

    id: str
    folder: str
    name: str
    has_import_roots: bool
    makes_unknown_protos: bool


class UnseenLabel(NamedTuple):
    id: str
    folder: str
    name: str


class UnknownModules(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._modules = ModuleIndex.of(snapshot, dialect)

    @query
    def generators(self) -> list[Generator]:
        return sorted({generator for generators in self._generators.all() for generator in generators})

    @gathered(python_build_files)
    def _generators(self, build_file: str) -> list[Generator]:
        nodes = self.graph.python_targets_in(parent(build_file))
        listed = [dep for node in nodes for _, dep in node.deps if dep.summary.role is Role.UNKNOWN]
        return [self._generator(node) for node in dict.fromkeys([*listed, *filter(self._has_unknown_source, nodes)])]

    def _generator(self, node: Node) -> Generator:
        makes_protos = "proto" in node.name + node.summary.kind and not self._modules.provided_by(node)
        return Generator(node.id, node.folder, node.name, bool(node.summary.imports), makes_protos)

    def _has_unknown_source(self, node: Node) -> bool:
        return any(file.presence is Presence.UNKNOWN for file in self.graph.sources(node))

    @query
    def unseen_deps(self) -> list[UnseenLabel]:
        """Return the deps of Python targets that are in a folder whose targets are not all known."""
        return sorted({label for deps, _ in self._unseen.all() for label in deps})

    @query
    def unseen_successors(self) -> list[UnseenLabel]:
        """Return the same of all that Python targets bring along at run time."""
        return sorted({label for _, successors in self._unseen.all() for label in successors})

    @gathered(python_build_files)
    def _unseen(self, build_file: str) -> tuple[list[UnseenLabel], list[UnseenLabel]] | None:
        nodes = self.graph.python_targets_in(parent(build_file))
        deps = _unseen_among([dep for node in nodes for _, dep in node.deps])
        successors = _unseen_among([dep for node in nodes for dep in node.successors])
        return (deps, successors) if deps or successors else None

    def in_unknown_packages(self, name: str) -> list[str]:
        """Return the ids of the targets with an unknown `base_module` that have a module of this last name."""
        return [node_id for node_ids in self._in_unknown_packages[name] for node_id in node_ids]

    @index(build_files_with(Feature.UNKNOWN_BASE_MODULE))
    def _in_unknown_packages(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.graph.targets_in(parent(build_file)):
            files = self._modules.provided_by(node) if node.summary.has_unknown_base_module else ()
            # An `__init__.py` at the top has the name of the unknown package itself, and is under the empty name.
            for name in sorted({dotted(file.destination).rpartition(".")[2] for file in files}):
                found.setdefault(name, []).append(node.id)
        return found

    def open_ended_in(self, folder: str) -> list[str]:
        """Return the ids of what may give modules of any name in the folder, and is or is listed by a Python target."""
        return [node_id for node_ids in self._open_ended[folder] for node_id in node_ids]

    def is_open_ended(self, node: Node) -> bool:
        may_be = node.is_python or node.label_kind is LabelKind.UNSEEN or node.summary.role in GENERATING_ROLES
        return may_be and node.id in self.open_ended_in(node.folder)

    @index(python_build_files)
    def _open_ended(self, build_file: str) -> dict[str, list[str]]:
        nodes = self.graph.python_targets_in(parent(build_file))
        listed = filter(self._has_unknown_modules, dict.fromkeys(dep for node in nodes for dep in node.successors))
        own = (node for node in nodes if node.summary.has_unknown_srcs or self._has_unknown_source(node))
        found: dict[str, list[str]] = {}
        for node in (*listed, *own):
            found.setdefault(node.folder, []).append(node.id)
        return found

    def _has_unknown_modules(self, dep: Node) -> bool:
        if dep.summary.role in GENERATING_ROLES:
            return all(file.is_weak for file in self._modules.provided_by(dep))
        return dep.label_kind is LabelKind.UNSEEN


def _unseen_among(nodes: list[Node]) -> list[UnseenLabel]:
    return sorted(
        {UnseenLabel(node.id, node.folder, node.name) for node in nodes if node.label_kind is LabelKind.UNSEEN}
    )
