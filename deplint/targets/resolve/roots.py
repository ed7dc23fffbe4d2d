"""Which of the import roots that targets declare are on the path when a target's source runs."""

from enum import IntEnum

from deplint.pypi.matching import is_well_known
from deplint.targets.graph import Node
from deplint.targets.reach import Reach, reached_from
from deplint.targets.resolve.modules import ModuleIndex, Provider
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import is_under, join


class RootCertainty(IntEnum):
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

    def narrowed(self, node: Node, path: str, resolution: Resolution, weakest: RootCertainty) -> Resolution | None:
        """The meaning for this importer. Any provider under a root in force will do, but the surest are asked for."""
        top = resolution.module.partition(".")[0]
        if resolution.root is not None:
            return resolution if self.certainty(node, path, resolution.root, top) <= weakest else None
        roots = {each.root for each in resolution.providers}
        by_root = {
            root: RootCertainty.REACHED if root is None else self.certainty(node, path, root, top) for root in roots
        }
        certainties = [self._of_provider(node, each, by_root[each.root], top) for each in resolution.providers]
        usable = [
            (each, certainty)
            for each, certainty in zip(resolution.providers, certainties, strict=True)
            if certainty <= weakest
        ]
        if not usable:
            return None
        best = min((certainty for each, certainty in usable if not each.is_weak), default=weakest)
        usable.sort(key=lambda pair: pair[1] != best)
        providers = [each if certainty == best else each._replace(is_weak=True) for each, certainty in usable]
        return resolution._replace(providers=providers, path=resolution.path and providers[0].path)

    def holding(self, node: Node, path: str, top: str) -> list[str]:
        """The roots in force that have a module or folder of this name."""
        return [
            root for root in self._modules.roots_with(top) if self.certainty(node, path, root, top) < RootCertainty.NONE
        ]

    def certainty(self, node: Node, path: str, root: str, top: str) -> RootCertainty:
        if self._reaches_declarer(node, root):
            return RootCertainty.AROUND if is_under(path, root) else RootCertainty.REACHED
        # A package's modules mean it by its name, even when it is spread over several roots.
        is_inside = any(is_under(path, join(each, top)) for each in self._modules.roots_with(top))
        return RootCertainty.FROM_ABOVE if is_inside or node in self._served_by(root) else RootCertainty.NONE

    def _reaches_declarer(self, node: Node, root: str) -> bool:
        if (node, root) not in self._reached:
            self._reached[node, root] = self._reach.reaches(node, self._modules.root_declarers[root])
        return self._reached[node, root]

    def _of_provider(self, node: Node, provider: Provider, certainty: RootCertainty, top: str) -> RootCertainty:
        if certainty <= RootCertainty.REACHED or provider.root is None:
            return certainty
        # A test double of a distribution is not what code that does not ask for it means by that name.
        if provider.node.target.is_testonly and (not node.target.is_for_tests or is_well_known(top)):
            return RootCertainty.NONE
        return RootCertainty.COMES_WITH_OWNER if self._reaches_declarer(provider.node, provider.root) else certainty

    def _served_by(self, root: str) -> set[Node]:
        if root not in self._served:
            self._served[root] = reached_from(self._modules.root_declarers[root])
        return self._served[root]
