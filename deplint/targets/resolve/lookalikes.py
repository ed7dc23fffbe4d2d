"""Deps that are not understood, and could be the owner of an import under another label."""

from collections.abc import Iterator, Sequence

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import memo, query
from deplint.pypi.names import distributions_of
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.modules import Provider
from deplint.targets.resolve.outside import pip_distribution
from deplint.targets.resolve.third_party import ThirdParty
from deplint.tree.paths import basename, parent, relative


class LookalikeDeps(GraphComponent):
    def reached(self, node: Node, providers: Sequence[Provider]) -> Node | None:
        """Return one that the target reaches."""
        candidates = (candidate for provider in providers for candidate in self._of(provider))
        found = next((candidate for candidate in candidates if self.reach.reaches_id(node.id, [candidate])), None)
        return None if found is None else self.graph.node(found)

    @memo
    def _of(self, provider: Provider) -> list[str]:
        owner = provider.node
        labels = [label for label, target in self._pairs() if self.reach.reaches_id(target, [owner.id])]
        return [*labels, *self._other_generators(provider), *self._exported_packages[owner.folder][-1:]]

    @query
    def _pairs(self) -> list[tuple[str, str]]:
        """Return each label that names nothing known, with a target of the same name whose package ends as its does."""
        pairs = []
        for label, name, package in dict.fromkeys(label for labels in self._unresolved.all() for label in labels):
            targets = (target for of_package in self._targets_by_name[name] for target in of_package)
            # A repository that is fetched has the same module only if it has the same package.
            is_alike = str.__eq__ if self._is_fetched(label) else _ends_alike
            alike = (target for target, its_package in targets if is_alike(package, its_package))
            pairs += [(label, target) for target in alike if not self._stands_for_distribution(label, name, target)]
        return pairs

    @gathered(build_files)
    def _unresolved(self, build_file: str) -> list[tuple[str, str, str]]:
        """Return the id, name and package of each label that names nothing known, and is no pip label."""
        nodes = self.graph.targets_in(parent(build_file))
        named = dict.fromkeys(dep for node in nodes for dep in (*(dep for _, dep in node.deps), *node.links))
        found = []
        for dep in named:
            if dep.label_kind in (LabelKind.EXTERNAL, LabelKind.UNSEEN) and is_label(dep.label):
                label = parse_label(dep.label)
                if label and label.package and not pip_distribution(dep):
                    found.append((dep.id, dep.name, label.package))
        return found

    def _is_fetched(self, node_id: str) -> bool:
        node = self.graph.node(node_id)
        label = parse_label(node.label)
        return label is not None and label.repository in node.workspace.outside_repositories

    def _stands_for_distribution(self, label: str, name: str, target: str) -> bool:
        """Return whether some target lists the label, and imports the distribution that it is named after."""
        third_party = ThirdParty.of(self.snapshot, *self.scope)
        scope = third_party.scope_of(self.graph.node(target))
        return any(label in third_party.label_votes(scope, distribution) for distribution in distributions_of(name))

    @index(build_files)
    def _targets_by_name(self, build_file: str) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for node in self.graph.targets_in(parent(build_file)):
            found.setdefault(node.name, []).append((node.id, relative(node.folder, node.workspace.folder)))
        return found

    @index(python_build_files)
    def _exported_packages(self, build_file: str) -> dict[str, str]:
        """Return by folder the deps of which an export left only a package's name, though no target there has it."""
        nodes = self.graph.python_targets_in(parent(build_file))
        exported = (dep for node in nodes for entry, dep in node.deps if entry.is_exported)
        return {
            dep.folder: dep.id
            for dep in exported
            if dep.label_kind is LabelKind.ABSENT and dep.name == basename(dep.folder)
        }

    def _other_generators(self, provider: Provider) -> Iterator[str]:
        """Yield the other rules with the provider's schema. Which modules each of them makes is only a guess."""
        if provider.node.summary.role is Role.GENERATOR:
            for generators in self._generators[provider.path.partition("_pb2")[0]]:
                yield from (generator for generator in generators if generator != provider.node.id)

    @index(build_files)
    def _generators(self, build_file: str) -> dict[str, list[str]]:
        """Return the rules that may generate code, by the path of each schema less its suffix."""
        found: dict[str, list[str]] = {}
        for node in self.graph.targets_in(parent(build_file)):
            for link in node.links if node.summary.role in (Role.GENERATOR, Role.UNKNOWN) else ():
                for file in self.graph.sources(link):
                    found.setdefault(file.path.rpartition(".")[0], []).append(node.id)
        return found


def _ends_alike(package: str, other: str) -> bool:
    return bool(other) and (f"/{package}".endswith(f"/{other}") or f"/{other}".endswith(f"/{package}"))
