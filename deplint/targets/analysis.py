"""The build graphs of a project, and what the build rules ask of them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from deplint.engine.memos import forget, is_worked_out
from deplint.engine.scheduler import Scheduler
from deplint.findings import Coverage, Finding, FixRequest, Location, PlannedFix, Unjudged
from deplint.python.facts import SourceFacts
from deplint.settings import Settings
from deplint.targets.coverage import coverage, unjudged_imports
from deplint.targets.false_positives import FalsePositiveCluster, find_clusters
from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.inferences import Inferences
from deplint.targets.inputs import PackageInputs
from deplint.targets.listings import ListedDep, ListedSource, import_finding
from deplint.targets.model import Role, Target
from deplint.targets.packages import INPUTS, read_graphs
from deplint.targets.reach import Cycle, cycles
from deplint.targets.resolve.breakage import Breakage, BreakageFinder
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.file_facts import FileFacts
from deplint.targets.resolve.removed import Orphan, OrphanFinder
from deplint.targets.resolve.unresolved import Unresolved, find_unresolved, is_for_the_graph
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.fixes import plan
from deplint.tree.base import Tree
from deplint.tree.build_files import BUILD_FILES
from deplint.tree.paths import basename, escapes, join, parent
from deplint.tree.roles import is_template, is_test_data

_RULE_KINDS = "rule-kinds, where a macro that is not known makes Python targets"


class Targets:
    """A repository may be built with both Buck and Bazel. Each has a graph, and a judge of it."""

    def __init__(
        self, scheduler: Scheduler, settings: Settings, sources: Mapping[str, SourceFacts], given: Inferences | None
    ) -> None:
        self.graphs = read_graphs(scheduler, replace(settings, prefixes=given.prefixes) if given else settings)
        self._given_conventions = given.conventions if given else {}
        self._scheduler = scheduler
        self._settings = settings
        self._sources = sources
        self._file_facts = FileFacts(scheduler, sources)
        self._unsatisfied_by_target: dict[Node, list[UnsatisfiedImport]] = {}
        self._focus: Collection[str] | None = None

    def focus_on(self, paths: Collection[str]) -> None:
        """Leave out the imports that cannot give a finding in one of these files."""
        self._focus = paths
        forget(self, "unsatisfied_imports", "unjudged_imports")

    def forget(self, paths: Collection[str]) -> None:
        """These sources have other imports or comments now, and are otherwise as they were."""
        for checker in self.checkers:
            outdated = checker.forget(paths)
            self._breakages[checker].forget(outdated)
            for node in outdated:
                self._unsatisfied_by_target.pop(node, None)
        forget(self, "unsatisfied_imports", "unjudged_imports", "clusters")

    def __len__(self) -> int:
        return sum(len(graph.python_targets) for graph in self.graphs)

    @cached_property
    def checkers(self) -> list[DepChecker]:
        return [DepChecker(graph, self._settings, self._file_facts, self._given_conventions) for graph in self.graphs]

    @property
    def prefixes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(prefix for graph in self.graphs for prefix in graph.prefixes.get("", ())))

    @property
    def inferences(self) -> Inferences:
        """Those that the rules have drawn on."""
        unsatisfied_imports = reversed(self.unsatisfied_imports) if is_worked_out(self, "unsatisfied_imports") else ()
        conventions = {
            unsatisfied.checker.third_party.question(
                unsatisfied.node, unsatisfied.resolved
            ): unsatisfied.verdict.convention
            for unsatisfied in unsatisfied_imports
            if unsatisfied.resolved.resolution.distribution
        }
        return Inferences(self.prefixes, conventions)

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
                if path := self.checkers[number].resolver.entry_point(node):
                    yield node.target, path

    @cached_property
    def unsatisfied_imports(self) -> list[UnsatisfiedImport]:
        """The eager ones first, then by place."""
        nodes = ((checker, node) for checker in self.checkers for node in self._in_focus(checker))
        return _by_place(unsatisfied for checker, node in nodes for unsatisfied in self._unsatisfied_in(checker, node))

    def _in_focus(self, checker: DepChecker) -> list[Node]:
        nodes, paths = checker.graph.python_targets, self._focus
        if paths is None:
            return nodes
        # One finding stands for all the imports of a target, and for the targets that one call makes.
        users = checker.resolver.users_of(paths).union(node for node in nodes if node.target.site.path in paths)
        # A baseline accepts a flood when it has all of its parts.
        clusters = {
            cluster.key: cluster for unsatisfied, cluster in self.clusters.items() if unsatisfied.resolved.path in paths
        }
        users.update(unsatisfied.node for cluster in clusters.values() for unsatisfied in cluster.unsatisfied_imports)
        calls = {(node.folder, node.target.group) for node in users}
        return [node for node in nodes if (node.folder, node.target.group) in calls]

    def _unsatisfied_in(self, checker: DepChecker, node: Node) -> list[UnsatisfiedImport]:
        if node not in self._unsatisfied_by_target:
            self._unsatisfied_by_target[node] = [
                UnsatisfiedImport(checker, node, resolved, verdict)
                for resolved, verdict in checker.unsatisfied_verdicts(node)
            ]
        return self._unsatisfied_by_target[node]

    @cached_property
    def unjudged_imports(self) -> set[Unjudged]:
        return set(unjudged_imports(self.unsatisfied_imports, self.clusters))

    @property
    def coverage(self) -> Coverage:
        """Nothing, unless a rule has judged all the imports."""
        is_judged = is_worked_out(self, "unsatisfied_imports") and self._focus is None
        return coverage(self.checkers, self.unsatisfied_imports, self.clusters) if is_judged else Coverage()

    def unresolved(self, before: Tree | None) -> Iterator[Unresolved]:
        """What one build system generates is there for the files that only it ships, too."""
        for checker in self.checkers:
            others = [each.resolver.modules.owners_by_path for each in self.checkers if each is not checker]
            paths = self._sources if self._focus is None else sorted(filter(self._sources.__contains__, self._focus))
            for each in find_unresolved(
                checker,
                (unsatisfied for unsatisfied in self.unsatisfied_imports if unsatisfied.checker is checker),
                paths,
                before,
            ):
                if each.unsatisfied.node.is_target or not any(
                    each.unsatisfied.resolved.path in owners_by_path for owners_by_path in others
                ):
                    yield each

    def orphans(self, before: Tree) -> Iterator[Orphan]:
        """The imports that have lost their file since then, less those that a graph knows better."""
        roots = (*self._settings.import_roots, *self.import_roots)
        found = OrphanFinder(self._scheduler.tree, before, self._sources, roots).orphans()
        return (each for each in found if not any(is_for_the_graph(checker, each) for checker in self.checkers))

    @cached_property
    def clusters(self) -> dict[UnsatisfiedImport, FalsePositiveCluster]:
        """The gaps that a misreading explains better than so many mistakes do."""
        nodes = ((checker, node) for checker in self.checkers for node in checker.graph.python_targets)
        lacking = _by_place(
            unsatisfied
            for checker, node in nodes
            for unsatisfied in self._unsatisfied_in(checker, node)
            if unsatisfied.is_lacking
        )
        return {
            unsatisfied: cluster for cluster in find_clusters(lacking) for unsatisfied in cluster.unsatisfied_imports
        }

    def import_finding(self, unsatisfied: UnsatisfiedImport, problem: str) -> Finding:
        """`problem` follows the words "TARGET imports MODULE"."""
        cluster = self.clusters.get(unsatisfied)
        return import_finding(unsatisfied, problem, cluster.about if cluster else None, self.breakage(unsatisfied))

    def breakage(self, unsatisfied: UnsatisfiedImport) -> Breakage | None:
        return (
            self._breakages[unsatisfied.checker].of(unsatisfied)
            if unsatisfied.is_lacking or unsatisfied.status is Status.ABSENT
            else None
        )

    @cached_property
    def _breakages(self) -> dict[DepChecker, BreakageFinder]:
        return {checker: BreakageFinder(checker) for checker in self.checkers}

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
        return (is_test_data(parent(path)) or is_template(path)) and path not in self._owned

    @cached_property
    def _owned(self) -> set[str]:
        return {file.path for graph in self.graphs for node in graph.python_targets for file in graph.sources(node)}

    def sources(self) -> Iterator[ListedSource]:
        """Each source of each Python target. Targets that one call makes count as one."""
        for checker in self.checkers:
            seen = set()
            for node in self._listing_in_focus(checker):
                for file in checker.graph.sources(node):
                    if (key := (node.folder, file.entry, file.path)) not in seen:
                        seen.add(key)
                        yield ListedSource(checker, node, file)

    def deps(self, *label_kinds: LabelKind) -> Iterator[ListedDep]:
        """Each entry that is surely a dep of a Python target. Targets that one call makes count as one."""
        for checker in self.checkers:
            seen: set[tuple[str, str, Node]] = set()
            for node in self._listing_in_focus(checker):
                for entry, dep in node.deps:
                    is_wanted = dep.label_kind in label_kinds and not entry.is_possible
                    if is_wanted and (key := (node.folder, node.target.group, dep)) not in seen:
                        seen.add(key)
                        yield ListedDep(checker, node, entry, dep)

    def orphaned_deps(self, before: Tree, old_graphs: Callable[[], list[Graph]]) -> Iterator[tuple[ListedDep, str]]:
        """Each that was a target then, with its build file, which is gone. Most changes need no older graph."""
        tree = self._scheduler.tree
        removed = before.files - tree.files
        gone = {path for path in removed if basename(path) in BUILD_FILES and not tree.is_kept_elsewhere(path)}
        graphs = {graph.dialect.name: graph for graph in old_graphs()} if gone else {}
        for listed in self.deps(LabelKind.UNSEEN, LabelKind.EXTERNAL) if gone else ():
            old = graphs.get(listed.graph.dialect.name)
            if old and (dep := old.resolve(listed.entry.text, listed.node)).is_target:
                build_file = old.build_files[dep.folder]
                if build_file in gone and dep.folder not in listed.graph.packages:
                    yield listed, build_file

    def _listing_in_focus(self, checker: DepChecker) -> list[Node]:
        """The targets whose entries may give a finding in focus. One that a macro adds is shown for all its calls."""
        if self._focus is None:
            return checker.graph.python_targets
        paths = {path for path in self._focus if path not in self._sources}
        nodes = checker.graph.python_targets if paths else ()
        entries = ((node, (*node.target.srcs, *node.target.deps)) for node in nodes)
        return [node for node, own in entries if any(each.path in paths or not each.is_written for each in own)]

    @cached_property
    def cycles(self) -> list[Cycle]:
        return [cycle for graph in self.graphs for cycle in cycles(graph.python_targets)]

    def unused_deps(self) -> Iterator[ListedDep]:
        for checker in self.checkers:
            yield from (ListedDep(checker, *found) for found in unused_deps(checker, self._sources))

    def plan(self, fix_requests: Sequence[FixRequest | None]) -> list[PlannedFix | None]:
        return plan(fix_requests)


def _by_place(unsatisfied_imports: Iterable[UnsatisfiedImport]) -> list[UnsatisfiedImport]:
    return sorted(
        unsatisfied_imports,
        key=lambda unsatisfied: (
            not unsatisfied.resolved.is_eager,
            unsatisfied.resolved.path,
            unsatisfied.resolved.statement.line,
            unsatisfied.resolved.statement.column,
        ),
    )
