"""Which of the targets that provide a module is the one to depend on."""

from collections import Counter
from collections.abc import Sequence

from deplint.engine.indexes import index
from deplint.engine.queries import memo
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.packages import Feature
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.base import GraphComponent, build_files_with, python_build_files
from deplint.targets.resolve.modules import Provider
from deplint.targets.visibility import is_visible
from deplint.tree.paths import parent

_ROLE_RANKS: dict[str, int] = {Role.BINARY: 1, Role.TEST: 2}


class Owners(GraphComponent):
    def ranked(self, node: Node, providers: Sequence[Provider]) -> tuple[list[Node], int]:
        """Return the targets that could be added for an import, best first, and how many share the first place."""
        return self._ranked(node, tuple(providers))

    @memo
    def _ranked(self, node: Node, providers: tuple[Provider, ...]) -> tuple[list[Node], int]:
        by_node = {provider.node: provider for provider in providers if not provider.is_weak}
        options = {owner: owner for owner in by_node}
        if all(is_visible(self.graph, owner, node) is False for owner in by_node):
            # What is private may be offered through an alias.
            options |= {alias: owner for owner in by_node for alias in self._aliases_of(owner)}
        if len(options) == 1:
            return list(options), 1

        def merit(option: Node) -> tuple[int, ...]:
            owner = options[option]
            is_init = by_node[owner].path.endswith("__init__.py")
            return (
                option.label_kind is LabelKind.ABSENT,
                owner.is_python and not self.graph.dialect.takes_modules_from(node.summary.kind, owner.summary.kind),
                _ROLE_RANKS.get(owner.summary.role, 0),
                is_visible(self.graph, option, node) is False,
                bool(owner.summary.is_testonly) and not node.summary.is_for_tests,
                self.reach.reaches(option, [node]),
                not self.reach.reaches(node, [owner]),
                is_init and len(owner.target.srcs) > 1,  # many targets hold it; the one that holds it alone provides it
                self.graph.package_of(by_node[owner].path) != owner.folder,
            )

        def order(option: Node) -> tuple[object, ...]:
            target = options[option].target
            return merits[option], len(target.srcs), not target.is_standard, option.key

        merits = {option: merit(option) for option in options}
        best_first = sorted(options, key=order)
        return best_first, sum(merits[option] == merits[best_first[0]] for option in best_first)

    def switch_for(self, node: Node, dep: Node) -> Node | None:
        """Return the flag that other targets reach the dep through. Naming its default would pass the flag by."""
        flags = (alias for alias in self._aliases_of(dep) if alias.summary.is_overridable)
        usual = (flag for flag in flags if self._rdep_count(flag) >= max(self._rdep_count(dep), 1))
        return next((flag for flag in usual if not self.reach.reaches(flag, [node])), None)

    def rdeps_of(self, dep: Node) -> list[Node]:
        """Return the Python targets that have the node in their deps."""
        return [self.graph.node(node_id) for counts in self._rdeps[dep.id] for node_id in counts]

    def _rdep_count(self, dep: Node) -> int:
        return sum(sum(counts.values()) for counts in self._rdeps[dep.id])

    @index(python_build_files)
    def _rdeps(self, build_file: str) -> dict[str, dict[str, int]]:
        """Return for each dep how often each of the package's Python targets lists it."""
        found: dict[str, dict[str, int]] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            for dep, count in Counter(dep for _, dep in node.deps).items():
                found.setdefault(dep.id, {})[node.id] = count
        return found

    def _aliases_of(self, node: Node) -> list[Node]:
        return [self.graph.node(alias) for aliases in self._aliases[node.id] for alias in aliases]

    @index(build_files_with(Feature.ALIAS))
    def _aliases(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for alias in self.graph.targets_in(parent(build_file)):
            actual = with_forwarded_deps(alias.links) if alias.summary.role is Role.ALIAS else ()
            for node_id in sorted(node.id for node in actual):
                found.setdefault(node_id, []).append(alias.id)
        return found
