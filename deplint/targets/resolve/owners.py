"""Which of the targets that provide a module is the one to depend on."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.model import Role
from deplint.targets.reach import Reach, with_forwarded_deps
from deplint.targets.resolve.modules import Provider
from deplint.targets.visibility import is_visible

_ROLE_RANKS: dict[str, int] = {Role.BINARY: 1, Role.TEST: 2}


class Owners:
    def __init__(self, graph: Graph, reach: Reach) -> None:
        self._graph = graph
        self._reach = reach

    def ranked(self, node: Node, providers: Sequence[Provider]) -> tuple[list[Node], int]:
        """The targets that could be added for an import, best first, and how many share the first place."""
        by_node = {provider.node: provider for provider in providers if not provider.is_weak}
        options = {each: each for each in by_node}
        if all(is_visible(self._graph, each, node) is False for each in by_node):
            # What is private may be offered through an alias.
            options |= {alias: each for each in by_node for alias in self._aliases.get(each, ())}
        if len(options) == 1:
            return list(options), 1

        def merit(option: Node) -> tuple[object, ...]:
            owner = options[option]
            is_init = by_node[owner].path.endswith("__init__.py")
            return (
                option.label_kind is LabelKind.ABSENT,
                _ROLE_RANKS.get(owner.target.role, 0),
                is_visible(self._graph, option, node) is False,
                owner.target.is_testonly and not node.target.is_for_tests,
                self._reach.reaches(option, [node]),
                not self._reach.reaches(node, [owner]),
                is_init and len(owner.target.srcs) > 1,  # many targets hold it; the one that holds it alone provides it
                self._graph.package_of(by_node[owner].path) != owner.folder,
            )

        merits = {option: merit(option) for option in options}
        best_first = sorted(options, key=lambda each: (merits[each], len(options[each].target.srcs), each.key))
        return best_first, sum(merits[each] == merits[best_first[0]] for each in best_first)

    def switch_for(self, node: Node, dep: Node) -> Node | None:
        """The flag that other targets reach the dep through. Naming its default would pass the flag by."""
        flags = (each for each in self._aliases.get(dep, ()) if each.target.is_overridable)
        usual = (each for each in flags if self._rdep_counts[each] >= max(self._rdep_counts[dep], 1))
        return next((each for each in usual if not self._reach.reaches(each, [node])), None)

    @cached_property
    def _rdep_counts(self) -> Counter[Node]:
        return Counter(dep for node in self._graph.python_targets for _, dep in node.deps)

    @cached_property
    def _aliases(self) -> dict[Node, list[Node]]:
        found: dict[Node, list[Node]] = {}
        for alias in self._graph.targets:
            for each in with_forwarded_deps(alias.links) if alias.target.role is Role.ALIAS else ():
                found.setdefault(each, []).append(alias)
        return found
