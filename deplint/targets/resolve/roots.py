"""Which of the import roots that targets declare are on the path when a target's source runs."""

from enum import IntEnum

from deplint.pypi.matching import is_well_known
from deplint.targets.graph import Node
from deplint.targets.reach import Reach, reached_from
from deplint.targets.resolve.modules import ModuleIndex, Provider
from deplint.targets.resolve.resolution import Meaning
from deplint.tree.paths import is_under, join


class Force(IntEnum):
    """How surely a root is on the path, the surest first."""

    AROUND = 0  # the importer reaches a target that declares it, and lies below it
    REACHED = 1
    COMES_WITH_OWNER = 2  # the dep that would mend the import brings it
    FROM_ABOVE = 3  # roots flow to the program, whose one path serves all of its deps
    NONE = 4


class Roots:
    def __init__(self, modules: ModuleIndex, reach: Reach) -> None:
        self._modules = modules
        self._reach = reach
        self._served: dict[str, set[Node]] = {}
        self._reached: dict[tuple[Node, str], bool] = {}

    def narrowed(self, node: Node, path: str, meaning: Meaning, weakest: Force) -> Meaning | None:
        """The meaning for this importer. Any provider under a root in force will do, but the surest are asked for."""
        top = meaning.module.partition(".")[0]
        if meaning.root is not None:
            return meaning if self.force(node, path, meaning.root, top) <= weakest else None
        roots = {each.root for each in meaning.providers}
        by_root = {root: Force.REACHED if root is None else self.force(node, path, root, top) for root in roots}
        forces = [self._of_provider(node, each, by_root[each.root], top) for each in meaning.providers]
        usable = [(each, force) for each, force in zip(meaning.providers, forces, strict=True) if force <= weakest]
        if not usable:
            return None
        best = min((force for each, force in usable if not each.is_weak), default=weakest)
        usable.sort(key=lambda pair: pair[1] != best)
        providers = [each if force == best else each._replace(is_weak=True) for each, force in usable]
        return meaning._replace(providers=providers, path=meaning.path and providers[0].path)

    def holding(self, node: Node, path: str, top: str) -> list[str]:
        """The roots in force that have a module or folder of this name."""
        return [root for root in self._modules.roots_with(top) if self.force(node, path, root, top) < Force.NONE]

    def force(self, node: Node, path: str, root: str, top: str) -> Force:
        if self._reaches_declarer(node, root):
            return Force.AROUND if is_under(path, root) else Force.REACHED
        # A package's modules mean it by its name, even when it is spread over several roots.
        is_inside = any(is_under(path, join(each, top)) for each in self._modules.roots_with(top))
        return Force.FROM_ABOVE if is_inside or node in self._served_by(root) else Force.NONE

    def _reaches_declarer(self, node: Node, root: str) -> bool:
        if (node, root) not in self._reached:
            self._reached[node, root] = self._reach.reaches(node, self._modules.root_declarers[root])
        return self._reached[node, root]

    def _of_provider(self, node: Node, provider: Provider, force: Force, top: str) -> Force:
        if force <= Force.REACHED or provider.root is None:
            return force
        # A test double of a distribution is not what code that does not ask for it means by that name.
        if provider.node.target.is_testonly and (not node.target.is_for_tests or is_well_known(top)):
            return Force.NONE
        return Force.COMES_WITH_OWNER if self._reaches_declarer(provider.node, provider.root) else force

    def _served_by(self, root: str) -> set[Node]:
        if root not in self._served:
            self._served[root] = reached_from(self._modules.root_declarers[root])
        return self._served[root]
