"""Which of the import roots that targets declare are on the path when a target's source runs."""

from enum import IntEnum

from deplint.engine.queries import memo
from deplint.pypi.matching import is_well_known
from deplint.targets.nodes import Node
from deplint.targets.resolve.modules import ModuleIndex, Provider
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import is_under, join


class RootCertainty(IntEnum):
    """How surely a root is on the path, the surest first."""

    AROUND = 0  # the importer reaches a target that declares it, and lies below it
    REACHED = 1
    COMES_WITH_OWNER = 2  # the dep that would satisfy the import brings it
    FROM_ABOVE = 3  # roots flow to the program, whose one path serves all of its deps
    NONE = 4


class Roots:
    def __init__(self, modules: ModuleIndex) -> None:
        self.files = modules.files
        self._modules = modules
        self._reach = modules.reach

    def narrowed(self, node: Node, path: str, resolution: Resolution, weakest: RootCertainty) -> Resolution | None:
        """Return what the import is for this importer. Any provider under a root will do; the surest are asked for."""
        top = resolution.module.partition(".")[0]
        if resolution.root is not None:
            return resolution if self._certainty(node, path, resolution.root, top) <= weakest else None
        roots = {provider.root for provider in resolution.providers}
        by_root = {root: self._certainty(node, path, root, top) for root in roots}
        rated = [
            (provider, self._of_provider(node, provider, by_root[provider.root], top))
            for provider in resolution.providers
        ]
        usable = [(provider, certainty) for provider, certainty in rated if certainty <= weakest]
        if not usable:
            return None
        best = min((certainty for provider, certainty in usable if not provider.is_weak), default=weakest)
        providers = [provider for provider, certainty in usable if certainty == best]
        providers += (provider._replace(is_weak=True) for provider, certainty in usable if certainty != best)
        return resolution._replace(providers=providers, path=resolution.path and providers[0].path)

    def holding(self, node: Node, path: str, top: str) -> list[str]:
        """Return the roots on the importer's path that have a module or folder of this name."""
        roots = self._modules.roots_with(top)
        return [root for root in roots if self._certainty(node, path, root, top) < RootCertainty.NONE]

    def _certainty(self, node: Node, path: str, root: str | None, top: str) -> RootCertainty:
        if root is None:
            return RootCertainty.REACHED
        if self._reaches_declarer(node, root):
            return RootCertainty.AROUND if is_under(path, root) else RootCertainty.REACHED
        # A package's modules mean it by its name, even when it is spread over several roots.
        is_inside = any(is_under(path, join(other, top)) for other in self._modules.roots_with(top))
        is_served = is_inside or self._reach.is_below_declarer(node, root)
        return RootCertainty.FROM_ABOVE if is_served else RootCertainty.NONE

    @memo
    def _reaches_declarer(self, node: Node, root: str) -> bool:
        return self._reach.reaches_declarer(node, root)

    def _of_provider(self, node: Node, provider: Provider, certainty: RootCertainty, top: str) -> RootCertainty:
        if certainty <= RootCertainty.REACHED or provider.root is None:
            return certainty
        # A test double of a distribution is not what code that does not ask for it means by that name.
        if provider.node.summary.is_testonly and (not node.summary.is_for_tests or is_well_known(top)):
            return RootCertainty.NONE
        return RootCertainty.COMES_WITH_OWNER if self._reaches_declarer(provider.node, provider.root) else certainty
