"""The build graphs of a project, and what the build rules ask of them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from deplint.engine.memos import forget, is_worked_out
from deplint.engine.scheduler import Scheduler
from deplint.findings import Coverage, Finding, Intent, Location, Remedy, Unjudged
from deplint.python.facts import SourceFacts
from deplint.settings import Settings
from deplint.targets.coverage import coverage, unjudged_imports
from deplint.targets.false_positives import Flood, find_floods
from deplint.targets.graph import Graph, Node, Referent
from deplint.targets.inferences import Inferences
from deplint.targets.inputs import PackageInputs
from deplint.targets.listings import ListedDep, ListedSource, import_finding
from deplint.targets.model import Role, Target
from deplint.targets.packages import INPUTS, read_graphs
from deplint.targets.reach import Cycle, cycles
from deplint.targets.resolve.breakage import Harm, Harms
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.file_facts import Reading
from deplint.targets.resolve.removed import Orphan, OrphanFinder
from deplint.targets.resolve.unresolved import Unresolved, find_unresolved, is_for_the_graph
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.fixes import plan
from deplint.tree.base import Tree
from deplint.tree.build_files import BUILD_FILES
from deplint.tree.fixtures import is_template, is_test_data
from deplint.tree.paths import basename, escapes, join, parent

_RULE_KINDS = "rule-kinds, where a macro that is not known makes Python targets"


class Targets:
    """A repository may be built with both Buck and Bazel. Each has a graph, and a judge of it."""

    def __init__(
        self, scheduler: Scheduler, settings: Settings, sources: Mapping[str, SourceFacts], given: Inferences | None
    ) -> None:
        self.graphs = read_graphs(scheduler, replace(settings, prefixes=given.prefixes) if given else settings)
        self._customs = given.customs if given else {}
        self._scheduler = scheduler
        self._settings = settings
        self._sources = sources
        self._reading = Reading(scheduler, sources)
        self._gaps_by_target: dict[Node, list[Gap]] = {}
        self._focus: Collection[str] | None = None

    def focus_on(self, paths: Collection[str]) -> None:
        """Leave out the imports that cannot give a finding in one of these files."""
        self._focus = paths
        forget(self, "gaps", "unjudged_imports")

    def forget(self, paths: Collection[str]) -> None:
        """These sources have other imports or comments now, and are otherwise as they were."""
        for judge in self.judges:
            outdated = judge.forget(paths)
            self._harms[judge].forget(outdated)
            for node in outdated:
                self._gaps_by_target.pop(node, None)
        forget(self, "gaps", "unjudged_imports", "floods")

    def __len__(self) -> int:
        return sum(len(graph.python_targets) for graph in self.graphs)

    @cached_property
    def judges(self) -> list[Judge]:
        return [Judge(graph, self._settings, self._reading, self._customs) for graph in self.graphs]

    @property
    def prefixes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(prefix for graph in self.graphs for prefix in graph.prefixes.get("", ())))

    @property
    def inferences(self) -> Inferences:
        """Those that the rules have drawn on."""
        gaps = reversed(self.gaps) if is_worked_out(self, "gaps") else ()
        customs = {
            gap.judge.third_party.question(gap.node, gap.use): gap.verdict.custom
            for gap in gaps
            if gap.use.meaning.distribution
        }
        return Inferences(self.prefixes, customs)

    @property
    def test_sources(self) -> frozenset[str]:
        tests = ((graph, node) for graph in self.graphs for node in graph.targets if node.target.role is Role.TEST)
        return frozenset(
            file.path for graph, node in tests for file in graph.sources(node) if file.path in self._sources
        )

    @property
    def import_roots(self) -> tuple[str, ...]:
        """The folders that some target or directive puts on the import path."""
        declared = {join(node.folder, each) for g in self.graphs for node in g.targets for each in node.target.imports}
        roots = declared.union(*(graph.gazelle.python_roots() for graph in self.graphs))
        return tuple(sorted(root for root in roots if not escapes(root)))

    def inputs(self, graph: Graph) -> dict[str, PackageInputs]:
        """By folder."""
        found = self._scheduler.map(INPUTS, list(graph.build_files.values()), graph.layout)
        return {parent(path): inputs for path, inputs in found.items()}

    def entry_points_with_args(self) -> Iterator[tuple[Target, str]]:
        """Each binary or test that has `args`, and the source that gets them."""
        for number, graph in enumerate(self.graphs):
            for node in (node for node in graph.python_targets if node.target.args):
                if path := self.judges[number].resolver.entry_point(node):
                    yield node.target, path

    @cached_property
    def gaps(self) -> list[Gap]:
        """The eager ones first, then by place."""
        nodes = ((judge, node) for judge in self.judges for node in self._in_focus(judge))
        return _by_place(gap for judge, node in nodes for gap in self._gaps_of(judge, node))

    def _in_focus(self, judge: Judge) -> list[Node]:
        nodes, paths = judge.graph.python_targets, self._focus
        if paths is None:
            return nodes
        # One finding stands for all the imports of a target, and for the targets that one call makes.
        users = judge.resolver.users_of(paths).union(node for node in nodes if node.target.site.path in paths)
        # A baseline accepts a flood when it has all of its parts.
        floods = {flood.suspect: flood for gap, flood in self.floods.items() if gap.use.path in paths}
        users.update(gap.node for flood in floods.values() for gap in flood.gaps)
        calls = {(node.folder, node.target.group) for node in users}
        return [node for node in nodes if (node.folder, node.target.group) in calls]

    def _gaps_of(self, judge: Judge, node: Node) -> list[Gap]:
        if node not in self._gaps_by_target:
            self._gaps_by_target[node] = [Gap(judge, node, use, verdict) for use, verdict in judge.unbacked(node)]
        return self._gaps_by_target[node]

    @cached_property
    def unjudged_imports(self) -> set[Unjudged]:
        return set(unjudged_imports(self.gaps, self.floods))

    @property
    def coverage(self) -> Coverage:
        """Nothing, unless a rule has judged all the imports."""
        is_judged = is_worked_out(self, "gaps") and self._focus is None
        return coverage(self.judges, self.gaps, self.floods) if is_judged else Coverage()

    def unresolved(self, before: Tree | None) -> Iterator[Unresolved]:
        """What one build system generates is there for the files that only it ships, too."""
        for judge in self.judges:
            others = [each.resolver.modules.shippers for each in self.judges if each is not judge]
            paths = self._sources if self._focus is None else sorted(filter(self._sources.__contains__, self._focus))
            for each in find_unresolved(judge, (gap for gap in self.gaps if gap.judge is judge), paths, before):
                if each.gap.node.is_target or not any(each.gap.use.path in shippers for shippers in others):
                    yield each

    def orphans(self, before: Tree) -> Iterator[Orphan]:
        """The imports that have lost their file since then, less those that a graph knows better."""
        roots = (*self._settings.import_roots, *self.import_roots)
        found = OrphanFinder(self._scheduler.tree, before, self._sources, roots).orphans()
        return (each for each in found if not any(is_for_the_graph(judge, each) for judge in self.judges))

    @cached_property
    def floods(self) -> dict[Gap, Flood]:
        """The gaps that a misreading explains better than so many mistakes do."""
        nodes = ((judge, node) for judge in self.judges for node in judge.graph.python_targets)
        lacking = _by_place(gap for judge, node in nodes for gap in self._gaps_of(judge, node) if gap.is_lacking)
        return {gap: flood for flood in find_floods(lacking) for gap in flood.gaps}

    def import_finding(self, gap: Gap, problem: str) -> Finding:
        """`problem` follows the words "TARGET imports MODULE"."""
        flood = self.floods.get(gap)
        return import_finding(gap, problem, flood.about if flood else None, self.harm(gap))

    def harm(self, gap: Gap) -> Harm | None:
        return self._harms[gap.judge].of(gap) if gap.is_lacking or gap.status is Status.ABSENT else None

    @cached_property
    def _harms(self) -> dict[Judge, Harms]:
        return {judge: Harms(judge) for judge in self.judges}

    def unreadable(self) -> Iterator[Location | Unjudged]:
        for graph in self.graphs:
            yield from graph.gazelle.unreadable(node.folder for node in graph.python_targets)
        for package in (package for graph in self.graphs for package in graph.packages.values()):
            yield from package.unreadable
            for place in package.unknowns:
                yield Unjudged(place, "a build file is not fully known", _RULE_KINDS)

    def is_set_aside(self, path: str) -> bool:
        """Whether the file is in an inner project that is test data, or is ignored."""
        return any(graph.layout.is_set_aside(path) for graph in self.graphs)

    def is_fixture(self, path: str) -> bool:
        """Whether the file is only a template or an input for tests, and no part of a build."""
        for graph in self.graphs:
            if any(place.path == path for package in graph.packages.values() for place in package.unreadable):
                return graph.layout.is_set_aside(path)
        return (is_test_data(parent(path)) or is_template(path)) and path not in self._shipped

    @cached_property
    def _shipped(self) -> set[str]:
        return {file.path for graph in self.graphs for node in graph.python_targets for file in graph.sources(node)}

    def sources(self) -> Iterator[ListedSource]:
        """Each source of each Python target. Targets that one call makes count as one."""
        for judge in self.judges:
            seen = set()
            for node in self._listing_in_focus(judge):
                for file in judge.graph.sources(node):
                    if (key := (node.folder, file.entry, file.path)) not in seen:
                        seen.add(key)
                        yield ListedSource(judge, node, file)

    def deps(self, *referents: Referent) -> Iterator[ListedDep]:
        """Each entry that is surely a dep of a Python target. Targets that one call makes count as one."""
        for judge in self.judges:
            seen: set[tuple[str, str, Node]] = set()
            for node in self._listing_in_focus(judge):
                for entry, dep in node.deps:
                    is_wanted = dep.referent in referents and not entry.is_possible
                    if is_wanted and (key := (node.folder, node.target.group, dep)) not in seen:
                        seen.add(key)
                        yield ListedDep(judge, node, entry, dep)

    def orphaned_deps(self, before: Tree, old_graphs: Callable[[], list[Graph]]) -> Iterator[tuple[ListedDep, str]]:
        """Each that was a target then, with its build file, which is gone. Most changes need no older graph."""
        tree = self._scheduler.tree
        removed = before.files - tree.files
        gone = {path for path in removed if basename(path) in BUILD_FILES and not tree.is_kept_elsewhere(path)}
        graphs = {graph.dialect.name: graph for graph in old_graphs()} if gone else {}
        for listed in self.deps(Referent.UNSEEN, Referent.EXTERNAL) if gone else ():
            old = graphs.get(listed.graph.dialect.name)
            if old and (dep := old.resolve(listed.entry.text, listed.node)).is_target:
                build_file = old.build_files[dep.folder]
                if build_file in gone and dep.folder not in listed.graph.packages:
                    yield listed, build_file

    def _listing_in_focus(self, judge: Judge) -> list[Node]:
        """The targets whose entries may give a finding in focus. One that a macro adds is shown for all its calls."""
        if self._focus is None:
            return judge.graph.python_targets
        paths = {path for path in self._focus if path not in self._sources}
        nodes = judge.graph.python_targets if paths else ()
        entries = ((node, (*node.target.srcs, *node.target.deps)) for node in nodes)
        return [node for node, own in entries if any(each.path in paths or not each.is_written for each in own)]

    @cached_property
    def cycles(self) -> list[Cycle]:
        return [cycle for graph in self.graphs for cycle in cycles(graph.python_targets)]

    def unused_deps(self) -> Iterator[ListedDep]:
        for judge in self.judges:
            yield from (ListedDep(judge, *found) for found in unused_deps(judge, self._sources))

    def plan(self, intents: Sequence[Intent | None]) -> list[Remedy | None]:
        return plan(intents)


def _by_place(gaps: Iterable[Gap]) -> list[Gap]:
    return sorted(
        gaps, key=lambda gap: (not gap.use.is_eager, gap.use.path, gap.use.statement.line, gap.use.statement.column)
    )
