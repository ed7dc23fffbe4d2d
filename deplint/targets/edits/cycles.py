"""Whether a new dep closes a cycle, counting the deps that the same run adds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, count

from deplint.engine.indexes import gathered
from deplint.engine.queries import query
from deplint.findings import NewDep, PlannedFix
from deplint.targets.digraph import Successors, components, shortest_path
from deplint.targets.packages import Feature
from deplint.targets.reach import RuntimeGraph
from deplint.targets.resolve.base import GraphComponent, build_files_with
from deplint.tree.paths import parent

# Naming a cycle's members takes a search for each finding, which on a huge graph is not worth its time.
_MOST_SEARCHED = 1000
_AND_SO_ON = "..."


class CycleCheck(GraphComponent):
    @query
    def cycles_closed_by(self, deps: tuple[tuple[tuple[str, ...], str, bool], ...]) -> list[list[str]]:
        """Return for each dep the labels of the cycle that it would close, which are none if it would not.

        Each is given as its users, itself, and whether it is then added, which counts for those after it.
        """
        without_modules = self.deps_without_modules()
        starts = chain(*((*users, dep) for users, dep, _ in deps), *without_modules.values())
        growing = GrowingGraph(self.reach.graph_below(starts), without_modules)
        return [self.labels_of(growing.try_dep(*dep)) for dep in deps]

    def growing_graph(self) -> "GrowingGraph":
        return GrowingGraph(self.reach.runtime_graph(), self.deps_without_modules())

    def labels_of(self, cycle: Sequence[str]) -> list[str]:
        return [vertex if vertex == _AND_SO_ON else self.graph.node(vertex).label for vertex in cycle]

    @query
    def deps_without_modules(self) -> dict[str, list[str]]:
        """Return by target the deps that bring no module but can close a cycle, such as those for types."""
        return {node_id: deps for found in self._deps_without_modules.all() for node_id, deps in found.items()}

    @gathered(build_files_with(Feature.DEPS_WITHOUT_MODULES))
    def _deps_without_modules(self, build_file: str) -> dict[str, list[str]]:
        found = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            named = {*(dep for _, dep in node.deps), *node.links}
            if left_out := named.difference(node.successors):
                found[node.id] = sorted(dep.id for dep in left_out)
        return found


def refused_for(cycle: Sequence[str], new_dep: NewDep) -> PlannedFix:
    step = "import what is needed from a module outside the cycle, moving it there if need be, or merge the targets"
    return PlannedFix(f"the dep would close the cycle {' -> '.join(cycle)}; {step}", dep=new_dep.label)


class GrowingGraph:
    """No target ranks below one of its deps, so a path between two stays between their ranks. All are given by id."""

    def __init__(self, runtime: RuntimeGraph, without_modules: Mapping[str, list[str]]) -> None:
        self._runtime = runtime
        self._without_modules = without_modules
        self._ranks: dict[str, int] = {}
        self._deps: dict[str, list[str]] = {}
        self._users: dict[str, list[str]] = {}

    def try_dep(self, users: Sequence[str], dep: str, is_added: bool) -> list[str]:
        """Return the cycle that the users' dep would close. Without one, add it if it is to be added."""
        if cycle := self._cycle(users, dep):
            return cycle
        for user in users if is_added else ():
            if not self._reaches(user, [dep]):
                self._rank([dep, user])
                if self._ranks[user] < self._ranks[dep]:
                    self._reorder(user, dep)
                self._deps[user].append(dep)
                self._users[dep].append(user)
        return []

    def _reaches(self, start: str, goals: Sequence[str]) -> bool:
        return self._runtime.closure.first_reached(start, goals) is not None

    def _listed(self, vertex: str) -> list[str]:
        return [*self._runtime.successors(vertex), *self._without_modules.get(vertex, ())]

    def _cycle(self, users: Sequence[str], dep: str) -> list[str] | None:
        if dep in users:
            return [dep, dep]
        self._rank([dep])
        if not self._reaches(dep, users) and not any(self._leads(dep, user) for user in users):
            return None
        budget = count(_MOST_SEARCHED, -1)
        path = shortest_path(
            dep, set(users).__contains__, lambda vertex: self._deps[vertex] if next(budget) > 0 else []
        )
        return [path[-1], *path] if path else [users[0], dep, _AND_SO_ON, users[0]]

    def _rank(self, starts: Sequence[str]) -> None:
        """Rank the targets that are met for the first time, each above all that it reaches."""
        for members in components(starts, self._listed, self._ranks):
            self._ranks.update(dict.fromkeys(members, len(self._ranks)))
            for member in members:
                self._deps[member], self._users[member] = self._listed(member), []
            for member in members:
                for dep in self._deps[member]:
                    self._users[dep].append(member)

    def _leads(self, dep: str, user: str) -> bool:
        if user not in self._ranks or self._ranks[dep] < self._ranks[user]:
            return False
        below, above = {dep}, {user}
        for lower, higher in zip(*self._searches(user, dep, above, below), strict=False):
            if lower in above or higher in below:
                return True
        return not below.isdisjoint(above)

    def _reorder(self, user: str, dep: str) -> None:
        """Lower what is under the dep, or raise what is over the user: whichever is less."""
        below, above = {dep}, {user}
        down, up = self._searches(user, dep, above, below)
        while next(down, None) is not None:
            if next(up, None) is None:
                self._ranks.update(dict.fromkeys(above, self._ranks[dep]))
                return
        self._ranks.update(dict.fromkeys(below, self._ranks[user]))

    def _searches(self, user: str, dep: str, above: set[str], below: set[str]) -> list[Iterator[str]]:
        ranks = self._ranks
        return [
            _walk(below, self._deps.__getitem__, lambda vertex: ranks[vertex] >= ranks[user]),
            _walk(above, self._users.__getitem__, lambda vertex: ranks[vertex] <= ranks[dep]),
        ]


def _walk(found: set[str], successors: Successors[str], is_wanted: Callable[[str], bool]) -> Iterator[str]:
    """Add to `found`, and yield the end of each edge, so that two walks can take turns."""
    pending = list(found)
    for node in pending:
        for following in successors(node):
            if following not in found and is_wanted(following):
                found.add(following)
                pending.append(following)
            yield following
