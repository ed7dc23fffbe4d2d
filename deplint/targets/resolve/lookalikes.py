"""Deps that are not understood, and could be the owner of an import under another label."""

from collections.abc import Iterator, Sequence

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import memo, query
from deplint.pypi.names import distributions_of
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import with_forwarded_deps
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
        exported = self._exported_packages[owner.folder][-1:]
        return [*labels, *self._other_generators(provider), *exported, *self._naming_by_word(owner)]

    def wrapper_around(self, node: Node, owner: Node) -> Node | None:
        """Return a target of an unknown kind that leads to the owner by any attribute.

        Either the node reaches it, or it is beside the owner and other targets depend on it.
        """
        beside = f"//{owner.folder}:"
        near = (one for one in self._wrappers() if one.startswith(beside) or self.reach.reaches_id(node.id, [one]))
        goals = [owner.id, *self._naming_by_word(owner)]
        found = (wrapper for wrapper in near if wrapper != owner.id and self.reach.reaches_id(wrapper, goals))
        return next(map(self.graph.node, found), None)

    @memo
    def _naming_by_word(self, owner: Node) -> list[str]:
        """Return the targets of unknown kinds that lead to the owner, if a word in their attributes is a label."""
        found: dict[str, None] = {}
        goals = [owner.id]
        while goals:
            pairs = (pair for pair in self._named_by_word() if pair[0] not in found)
            goals = [user for user, named in pairs if self.reach.reaches_id(named, goals)]
            found.update(dict.fromkeys(goals))
        return list(found)

    @query
    def _named_by_word(self) -> list[tuple[str, str]]:
        return [pair for pairs in self._named_by_word_in.all() for pair in pairs]

    @gathered(build_files)
    def _named_by_word_in(self, build_file: str) -> list[tuple[str, str]]:
        """Return the id of each target of an unknown kind, with that of each neighbour whose bare name it is given."""
        nodes = self.graph.targets_in(parent(build_file))
        ids = {node.name: node.id for node in nodes}
        return [(node.id, ids[word]) for node in nodes for word in node.target.words if word in ids]

    @query
    def _wrappers(self) -> list[str]:
        return sorted({node_id for node_ids in self._wrappers_in.all() for node_id in node_ids})

    @gathered(python_build_files)
    def _wrappers_in(self, build_file: str) -> list[str]:
        """Return the targets of unknown kinds that the package's Python targets have in `deps`."""
        listed = (dep for node in self.graph.python_targets_in(parent(build_file)) for _, dep in node.deps)
        return sorted(dep.id for dep in with_forwarded_deps(listed) if dep.summary.role is Role.UNKNOWN)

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
