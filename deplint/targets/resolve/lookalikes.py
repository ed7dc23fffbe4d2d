"""What is not understood may be what is missing: deps that could be an import's owner under another spelling."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Role
from deplint.targets.reach import Reach
from deplint.targets.resolve.modules import Provider
from deplint.targets.resolve.outside import pip_distribution
from deplint.tree.paths import basename, relative


class LookalikeDeps:
    def __init__(self, graph: Graph, reach: Reach) -> None:
        self._graph = graph
        self._reach = reach
        self._of_provider: dict[Provider, list[Node]] = {}

    def reached(self, node: Node, providers: Sequence[Provider]) -> Node | None:
        """One that the target reaches."""
        suspects = (each for provider in providers for each in self._of(provider))
        return next((each for each in suspects if self._reach.reaches(node, [each])), None)

    def _of(self, provider: Provider) -> list[Node]:
        if provider not in self._of_provider:
            labels = (label for label, meant in self._lookalikes if self._reach.reaches(meant, [provider.node]))
            package = self._exported_packages.get(provider.node.folder)
            self._of_provider[provider] = [*labels, *self._other_makers(provider), *filter(None, [package])]
        return self._of_provider[provider]

    @cached_property
    def _lookalikes(self) -> list[tuple[Node, Node]]:
        """Each label that leads out of the checkout, with a target of the same name whose package ends as its does."""
        by_name: dict[str, list[Node]] = {}
        for target in self._graph.targets:
            by_name.setdefault(target.name, []).append(target)
        unresolved = (
            each for each in self._graph.nodes.values() if each.label_kind in (LabelKind.EXTERNAL, LabelKind.UNSEEN)
        )
        return [
            (label, target)
            for label in unresolved
            for target in by_name.get(label.name, ())
            if _ends_alike(label, target) and not pip_distribution(label)
        ]

    @cached_property
    def _exported_packages(self) -> dict[str, Node]:
        """By folder. An export may leave only a package's name of a dep, though no target there has that name."""
        exported = (dep for node in self._graph.python_targets for entry, dep in node.deps if entry.is_exported)
        dead = (dep for dep in exported if dep.label_kind is LabelKind.ABSENT)
        return {dep.folder: dep for dep in dead if dep.name == basename(dep.folder)}

    def _other_makers(self, provider: Provider) -> Iterator[Node]:
        """Which modules a rule makes of a schema is a guess, so another with the same schema may make them too."""
        if provider.node.target.role is Role.GENERATOR:
            schema = provider.path.partition("_pb2")[0]
            yield from (maker for maker in self._makers.get(schema, ()) if maker is not provider.node)

    @cached_property
    def _makers(self) -> dict[str, list[Node]]:
        """By the path of a schema, less its suffix."""
        found: dict[str, list[Node]] = {}
        for node in self._graph.targets:
            for link in node.links if node.target.role in (Role.GENERATOR, Role.UNKNOWN) else ():
                for file in self._graph.sources(link):
                    found.setdefault(file.path.rpartition(".")[0], []).append(node)
        return found


def _ends_alike(node: Node, target: Node) -> bool:
    label = parse_label(node.label) if is_label(node.label) else None
    one, other = label and label.package, relative(target.folder, target.workspace.folder)
    return bool(one and other) and (f"/{one}".endswith(f"/{other}") or f"/{other}".endswith(f"/{one}"))
