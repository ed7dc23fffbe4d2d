"""The build graphs of a snapshot, and what the build rules ask of them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain

from deplint.engine.snapshot import Snapshot
from deplint.findings import Finding, Location, Severity, Unjudged
from deplint.python.sources import Sources
from deplint.settings import settings_of
from deplint.targets.call_sites import CallSites
from deplint.targets.comparison.imports import LostImport, LostRoute
from deplint.targets.comparison.labels import LostReference
from deplint.targets.comparison.refusals import NewRefusal, Refusals
from deplint.targets.comparison.regressions import Regressions
from deplint.targets.cycles import Cycle, Cycles
from deplint.targets.entry_points import EntryPoints, MissingFunction
from deplint.targets.facts import BuildFacts
from deplint.targets.false_positives import FalsePositiveCluster, FalsePositives
from deplint.targets.graph import Graph
from deplint.targets.listings import ListedDep, ListedSource, UnownedSource, import_finding
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.problems import BuildFileProblems
from deplint.targets.reference_findings import reference_finding
from deplint.targets.references import Problem, References
from deplint.targets.resolve.breakage import BreakageFinder
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.cycle_advice import advice_for_cycle
from deplint.targets.resolve.removed import Orphan, OrphanFinder
from deplint.targets.resolve.unresolved import Unresolved, UnresolvedImports, module_at
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports, by_place
from deplint.targets.resolve.unused import unused_deps_in
from deplint.targets.workspaces import Workspaces
from deplint.tree.base import Tree
from deplint.tree.paths import join, parent
from deplint.tree.roles import is_template, is_test_data

_RULE_KINDS = "rule-kinds, where a macro that is not known makes Python targets"


class Targets:
    """A repository may be built with both Buck and Bazel. Each has a graph, and a checker of it.

    With `package`, only the targets in that folder are given to a rule. With `focus`, only those that can give a
    finding in one of those files are.
    """

    def __init__(self, snapshot: Snapshot, package: str | None = None, focus: Collection[str] | None = None) -> None:
        self._snapshot = snapshot
        self._package = package
        self._focus = focus

    @property
    def _dialects(self) -> list[str]:
        return Workspaces.of(self._snapshot).dialects()

    @property
    def graphs(self) -> list[Graph]:
        return [Graph.of(self._snapshot, dialect) for dialect in self._dialects]

    @property
    def checkers(self) -> list[DepChecker]:
        return [DepChecker.of(self._snapshot, dialect) for dialect in self._dialects]

    @property
    def facts(self) -> BuildFacts:
        return BuildFacts.of(self._snapshot)

    def _packages(self, in_focus: Callable[[DepChecker, str], list[str]]) -> Iterator[tuple[DepChecker, str]]:
        """Yield each package to look at. `in_focus` returns those that can give a finding in a file."""
        for checker in self.checkers:
            graph = checker.graph
            if self._package is not None:
                yield from [(checker, self._package)] if self._package in graph.packages else ()
            elif self._focus is None:
                yield from ((checker, folder) for folder in graph.packages)
            else:
                folders = {folder for path in self._focus for folder in in_focus(checker, path)}
                yield from ((checker, folder) for folder in sorted(folders, key=graph.build_files.__getitem__))

    def _importing(self, checker: DepChecker, path: str) -> list[str]:
        """Return the packages with a target that has an import, or an entry point, in the file."""
        graph = checker.graph
        if path in checker.sources:
            owners = [owner.node for owner in checker.resolver.modules.owners_of(path) if owner.node.is_python]
            return [node.folder for node in (*owners, *checker.resolver.programs_running(path))]
        folders = self._listing(checker, path)
        return [
            folder
            for folder in folders
            if any(
                node.target.entry_modules and node.target.site.path == path for node in graph.python_targets_in(folder)
            )
        ]

    def _listing(self, checker: DepChecker, path: str) -> list[str]:
        """Return the packages with a target that has its call, or an entry, in the file."""
        return [] if path in checker.sources else CallSites.of(self._snapshot, *checker.scope).packages_written_in(path)

    @property
    def unsatisfied_imports(self) -> list[UnsatisfiedImport]:
        """The eager ones first, then by place."""
        packages = self._packages(self._importing)
        found = [self._unsatisfied_in(checker, folder) for checker, folder in packages]
        imports = found[0] if len(found) == 1 else by_place(chain.from_iterable(found))
        return imports if self._focus is None else _merged_with_those_in(self._focus, imports)

    def _unsatisfied_in(self, checker: DepChecker, folder: str) -> list[UnsatisfiedImport]:
        """Return those of a package. One whose dep the change removed is surely lacking, whatever its verdict was."""
        found = UnsatisfiedImports.of(self._snapshot, *checker.scope).in_package(folder)
        lost = Regressions.of(self._snapshot, *checker.scope).imports_in(folder)
        return by_place([*(one for one in found if one.id not in lost), *lost.values()]) if lost else found

    def import_finding(self, unsatisfied: UnsatisfiedImport, problem: str) -> Finding:
        """Return the finding whose message is "TARGET imports MODULE", followed by `problem`."""
        scope = unsatisfied.checker.scope
        cluster = FalsePositives.of(self._snapshot, *scope).cluster_of(unsatisfied)
        breakage = BreakageFinder.of(self._snapshot, *scope).find(unsatisfied)
        if not isinstance(unsatisfied, LostImport):
            finding = import_finding(unsatisfied, problem, cluster, breakage)
            return finding.replace(severity=Severity.WARNING) if _lacks_only_a_placeholder(unsatisfied) else finding
        route = unsatisfied.route
        problem += f": the change removes {route.removed}" if route.removed else ""
        return import_finding(unsatisfied, problem, None, route.breakage or breakage).replace(is_new=True)

    @property
    def clusters(self) -> list[FalsePositiveCluster]:
        """The groups of imports that a misreading explains better than so many mistakes do."""
        if self._focus is not None and not any(unsatisfied.is_lacking for unsatisfied in self.unsatisfied_imports):
            return []
        return [
            cluster for dialect in self._dialects for cluster in FalsePositives.of(self._snapshot, dialect).clusters()
        ]

    def unresolved(self, before: Tree | None) -> Iterator[Unresolved]:
        """Yield the eager imports of modules that are surely absent, or that `before` still had."""
        removed = before.files - self._snapshot.files.all_files if before else set()
        checkers = self.checkers
        for checker in checkers:
            finder = UnresolvedImports.of(self._snapshot, *checker.scope)
            found = self._unresolved_in(checker, finder)
            if before:
                found = [unresolved._replace(removed=_first_module(before, unresolved.stems)) for unresolved in found]
            if before and any(path.endswith(".py") for path in removed):
                names = {name.removesuffix(".py") for path in removed for name in path.split("/")}
                found += finder.no_longer_modules(before, names)
            # What one build system generates is there for the files that only it owns, too.
            others = [other.resolver.modules for other in checkers if other is not checker]
            for unresolved in found:
                is_for_other = not unresolved.target and any(
                    modules.is_provided(unresolved.at.path) for modules in others
                )
                if (unresolved.is_absent or unresolved.removed) and not is_for_other:
                    yield unresolved

    def _unresolved_in(self, checker: DepChecker, finder: UnresolvedImports) -> list[Unresolved]:
        if self._focus is None:
            return finder.all()
        folders = [folder for of_package, folder in self._packages(self._importing) if of_package is checker]
        unowned = finder.in_unowned_files(sorted(filter(checker.sources.__contains__, self._focus)))
        return [*chain.from_iterable(map(finder.in_package, folders)), *unowned]

    def orphans(self, before: Tree) -> Iterator[Orphan]:
        """Yield the imports that have lost their file since then, less those that a graph knows better."""
        snapshot = self._snapshot
        roots = (*settings_of(snapshot).import_roots, *self.facts.import_roots())
        finders = [UnresolvedImports.of(snapshot, dialect) for dialect in self._dialects]
        for orphan in OrphanFinder(snapshot.files, before, Sources.of(snapshot), roots).orphans():
            if not any(finder.knows_better(orphan) for finder in finders):
                yield orphan

    def unreadable(self) -> Iterator[Location | Unjudged]:
        for dialect in self._dialects:
            for problems in BuildFileProblems.of(self._snapshot, dialect).all():
                yield from (*problems.unreadable, *problems.unreadable_manifests)
                yield from (
                    Unjudged(place, "a build file is not fully known", _RULE_KINDS) for place in problems.unknowns
                )

    def failed_statements(self) -> Iterator[tuple[Location, bool]]:
        """Yield each statement that could not be evaluated, and whether its project is test data or ignored."""
        for graph in self.graphs:
            for problems in BuildFileProblems.of(self._snapshot, *graph.scope).all():
                yield from ((place, graph.layout.is_set_aside(place.path)) for place in problems.failures)

    def is_set_aside(self, path: str) -> bool:
        """Return whether the file is in a project that another one ignores, or keeps as data for tests."""
        return any(graph.layout.is_set_aside(path) for graph in self.graphs)

    def is_fixture(self, path: str) -> bool:
        """Return whether the file is only a template or an input for tests, and no part of a build."""
        for graph in self.graphs:
            all_problems = BuildFileProblems.of(self._snapshot, *graph.scope).all()
            if any(place.path == path for problems in all_problems for place in problems.unreadable):
                return graph.layout.is_set_aside(path)
        if not (is_test_data(parent(path)) or is_template(path)):
            return False
        owners = (
            (checker.graph, owner.node)
            for checker in self.checkers
            for owner in checker.resolver.modules.owners_of(path)
        )
        return not any(file.path == path for graph, node in owners if node.is_python for file in graph.sources(node))

    def sources(self) -> Iterator[ListedSource]:
        """Yield each source of each Python target. Targets that one call makes count as one."""
        for checker, folder in self._packages(self._listing):
            seen = set()
            for node in checker.graph.python_targets_in(folder):
                for file in checker.graph.sources(node):
                    if (key := (file.entry, file.path)) not in seen:
                        seen.add(key)
                        yield ListedSource(checker, node, file)

    def deps(self, *label_kinds: LabelKind) -> Iterator[ListedDep]:
        """Yield each entry that is surely a dep of a Python target. Targets that one call makes count as one."""
        for checker, folder in self._packages(self._listing):
            seen: set[tuple[str, Node]] = set()
            for node in checker.graph.python_targets_in(folder):
                for entry, dep in node.deps:
                    is_wanted = dep.label_kind in label_kinds and not entry.is_possible
                    if is_wanted and (key := (node.summary.group, dep)) not in seen:
                        seen.add(key)
                        yield ListedDep(checker, node, entry, dep)

    def packages_to_check(self) -> set[str]:
        """Return the folders of the packages that have Python targets, or a broken reference that is to be reported."""
        folders = self.facts.python_packages()
        for dialect in self._dialects:
            folders.update(References.of(self._snapshot, dialect).packages_of_other_languages())
            folders.update(Regressions.of(self._snapshot, dialect).packages())
        return folders

    def broken_references(self, problems: Collection[Problem]) -> Iterator[Finding]:
        """Yield a finding on each reference with one of the problems, if that is certain or the change brought it."""
        for checker, folder in self._packages(self._naming):
            certain = References.of(self._snapshot, *checker.scope).certain_in(folder)
            lost = Regressions.of(self._snapshot, *checker.scope).in_package(folder).references
            seen = set()
            for one in (*lost, *map(LostReference, certain)):
                broken = one.reference
                key = checker.graph.node(broken.user).summary.group, broken.named
                if key not in seen and broken.problem in problems:
                    yield reference_finding(checker.graph, one, is_new=one in lost and bool(one.removed))
                seen.add(key)

    def _naming(self, checker: DepChecker, path: str) -> list[str]:
        """Return the packages whose targets may have a reference in the file."""
        is_build_file = checker.graph.packages.build_file(parent(path)) == path
        return [parent(path)] if is_build_file else self._listing(checker, path)

    def refusals(self) -> Iterator[NewRefusal]:
        """Yield each reason for the build tool to refuse a package, if it is certain or the change brought it."""
        for dialect in self._dialects:
            lost = {one.refusal: one for one in Regressions.of(self._snapshot, dialect).refusals()}
            for refusal in Refusals.of(self._snapshot, dialect).all():
                if refusal.is_certain or refusal in lost:
                    yield lost.get(refusal) or NewRefusal(refusal)
            yield from map(NewRefusal, Regressions.of(self._snapshot, dialect).workspace_refusals())

    def missing_functions(self) -> Iterator[MissingFunction]:
        for dialect in self._dialects:
            yield from chain.from_iterable(EntryPoints.of(self._snapshot, dialect).missing_functions.all())

    def lost_modules(self) -> Iterator[LostRoute]:
        """Yield the imports in targets whose module the base had, as a file or from a rule, and nothing has now."""
        for dialect in self._dialects:
            regressions = Regressions.of(self._snapshot, dialect)
            for folder in regressions.packages():
                yield from (route for route in regressions.in_package(folder).imports if route.is_unresolved)

    @property
    def cycles(self) -> Iterator[tuple[Cycle, str]]:
        """Each cycle, with the step that breaks it."""
        for dialect in self._dialects:
            for cycle in Cycles.of(self._snapshot, dialect).all():
                yield cycle, advice_for_cycle(DepChecker.of(self._snapshot, dialect), cycle)

    def unused_deps(self) -> Iterator[ListedDep]:
        for checker, folder in self._packages(self._listing):
            yield from (ListedDep(checker, *unused) for unused in unused_deps_in(checker, folder))

    def unowned_sources(self) -> Iterator[UnownedSource]:
        """Yield the sources that no target provides, in the packages that have Python targets."""
        for checker, folder in self._packages(_holding):
            paths = _sources_of_package(checker, folder) if checker.graph.python_targets_in(folder) else ()
            modules = checker.resolver.modules
            yield from (UnownedSource(checker, folder, path) for path in paths if not modules.is_provided(path))


def _lacks_only_a_placeholder(unsatisfied: UnsatisfiedImport) -> bool:
    """Return whether each label of the distribution is an empty library, so that the module comes from elsewhere."""
    resolution = unsatisfied.resolved.resolution
    if not (resolution.distribution and unsatisfied.is_lacking) or unsatisfied.node.workspace.pip_hubs:
        return False
    labels = unsatisfied.checker.third_party.labels(resolution)
    is_empty = (node.stands_for_deps and not (node.successors or node.summary.has_unknown_deps) for node in labels)
    return bool(labels) and all(is_empty)


def _merged_with_those_in(paths: Collection[str], imports: list[UnsatisfiedImport]) -> list[UnsatisfiedImport]:
    """Return the imports of the calls that have one in these files. One finding may stand for several of a call."""
    calls = {(found.node.folder, found.node.summary.group) for found in imports if found.resolved.path in paths}
    return [found for found in imports if (found.node.folder, found.node.summary.group) in calls]


def _holding(checker: DepChecker, path: str) -> list[str]:
    folder = checker.graph.package_of(path) if path in checker.sources else None
    return [] if folder is None else [folder]


def _sources_of_package(checker: DepChecker, package: str) -> Iterator[str]:
    """Yield the sources in the package's folder and below, as far as the next package or workspace."""
    folders = [package]
    for folder in folders:
        yield from checker.sources.paths_in(folder)
        below = (join(folder, name) for name in checker.files.listing(folder).folders)
        folders += [inner for inner in below if checker.graph.package_of(f"{inner}/") == package]


def _first_module(tree: Tree, stems: Sequence[str]) -> str | None:
    return next(filter(None, (module_at(tree, stem) for stem in stems)), None)
