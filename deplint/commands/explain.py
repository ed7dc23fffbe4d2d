"""Questions about the graph that are not checks: which targets there are, and how one reaches another."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

from deplint.errors import DeplintError, did_you_mean
from deplint.findings import Location
from deplint.linter.project import Project
from deplint.pypi.names import is_stdlib
from deplint.python.imports import Import, Timing
from deplint.targets.digraph import shortest_path
from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.graph import Graph
from deplint.targets.inferences import DepConvention
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import Status
from deplint.tree.paths import is_under, join

_WHOLE_PACKAGE = ("", "all", "*")
_MOST_EXPLAINED = 3  # of the targets that do not reach something; more are only counted


class Edge(NamedTuple):
    start: str
    end: str
    is_missing: bool


class Step(NamedTuple):
    """A dep on the way to a module or target, with the place that lists it."""

    label: str
    path: str
    line: int


class Route(NamedTuple):
    """Whether one target reaches a module or target, and through which deps."""

    label: str
    reaches: bool
    chain: Sequence[Step] = ()


class Explanation(NamedTuple):
    reaches: bool
    lines: Iterable[str]  # advice is costly, and is worked out only when it is read
    routes: Sequence[Route] = ()


def matching(project: Project, pattern: str | None, *, python_only: bool = True) -> list[tuple[DepChecker, Node]]:
    """Return the targets that match `//pkg:name`, `//pkg:`, `//pkg:all`, `//pkg/...`, or a path from the root."""
    found = [
        (checker, node)
        for checker in project.targets.checkers
        for node in (checker.graph.python_targets if python_only else checker.graph.targets)
        if pattern is None or _matches(checker.graph, node, pattern)
    ]
    if pattern is not None and not found:
        labels = (node.label for checker in project.targets.checkers for node in checker.graph.targets)
        raise DeplintError(f"no {'Python ' * python_only}target matches {pattern}{did_you_mean(pattern, labels)}")
    return sorted(found, key=lambda pair: (pair[1].label, pair[1].key))


def _matches(graph: Graph, node: Node, pattern: str) -> bool:
    if not is_label(pattern) and not pattern.endswith("..."):
        path = graph.files.real_path(join("", pattern)) or ""
        if graph.files.is_file(path):
            return graph.build_files[node.folder] == path or any(file.path == path for file in graph.sources(node))
        return graph.files.is_folder(join("", pattern)) and is_under(node.folder, path)
    package, colon, name = pattern.rpartition("//")[2].partition(":")
    spellings = {node.folder, node.label.rpartition("//")[2].partition(":")[0]}
    if package.endswith("..."):
        return any(is_under(spelling, package.removesuffix("...").rstrip("/")) for spelling in spellings)
    is_named = name in (*_WHOLE_PACKAGE, node.name) if colon else node.name == package.rpartition("/")[2]
    return package in spellings and is_named


def describe(graph: Graph, node: Node) -> dict[str, Any]:
    deps = [(entry, dep) for entry, dep in node.deps if not entry.is_name]
    listed = [dep for _, dep in deps] + (node.links if node.target.role is Role.ALIAS else [])
    return {
        "label": node.label,
        "kind": node.target.kind,
        "path": graph.build_files[node.folder],
        "srcs": sorted({file.path for file in graph.sources(node)}),
        "deps": sorted({graph.label_from(node, dep) for dep in listed}),
        "named_deps": sorted({entry.text for entry, _ in node.deps if entry.is_name}),
        "complete": not (node.target.has_unknown_srcs or node.target.has_unknown_deps),
    }


def evaluation_problems(project: Project) -> list[Location]:
    """Return where a build file could not be read or evaluated, so that targets may be missing."""
    packages = (package for graph in project.targets.graphs for package in graph.packages.values())
    return sorted({place for package in packages for place in (*package.unreadable, *package.failures, *package.cuts)})


def edges_from(targets: Sequence[tuple[DepChecker, Node]]) -> list[Edge]:
    by_checker: dict[DepChecker, list[Node]] = {}
    for checker, node in targets:
        by_checker.setdefault(checker, []).append(node)
    return sorted({edge for checker, nodes in by_checker.items() for edge in _edges_from(checker, nodes)})


def _edges_from(checker: DepChecker, nodes: list[Node]) -> Iterator[Edge]:
    """Yield an edge for each dep of the nodes, and for each one that an eager import lacks."""
    yield from (Edge(node.label, checker.graph.label_from(node, dep), False) for node in nodes for _, dep in node.deps)
    wanted = set(nodes)
    for folder in {node.folder for node in nodes}:
        for unsatisfied in UnsatisfiedImports.of(checker.snapshot, *checker.scope).in_package(folder):
            if unsatisfied.node in wanted and unsatisfied.is_lacking:
                end = unsatisfied.owner.label if unsatisfied.owner else unsatisfied.subject
                yield Edge(unsatisfied.node.label, end, True)


def explain(project: Project, start: str, end: str) -> Explanation:
    """Return how each target that `start` names reaches the target or module `end`, or why it does not."""
    indexes = (checker.resolver.modules for checker in project.targets.checkers)
    if start in project.sources and not any(modules.is_provided(start) for modules in indexes):
        return Explanation(False, [f"{start} is in no target, so it reaches nothing"])
    starts = matching(project, start)
    if is_label(end) or project.snapshot.files.is_file(end):
        goals = _goals(project, end)
        parts = []
        for checker, node in starts:
            same_graph = [goal for goal_checker, goal in goals if goal_checker is checker]
            parts.append(_to_targets(checker, node, same_graph, end))
    elif all(map(str.isidentifier, end.split("."))) and not end.endswith(".py"):
        if is_stdlib(end):
            routes = [Route(node.label, True) for _, node in starts]
            return Explanation(True, [f"{end} is in the standard library, and needs no dep"], routes)
        parts = [_to_module(checker, node, end) for checker, node in starts]
    else:
        raise DeplintError(f"{end!r} is not a label, a file of the repository, or the name of a module")
    return _combined(parts, end)


def _combined(parts: list[Explanation], end: str) -> Explanation:
    reaching = [part for part in parts if part.reaches]
    others = len(parts) - len(reaching)
    routes = [route for part in parts for route in part.routes]
    if others <= _MOST_EXPLAINED:
        return Explanation(not others, [line for part in parts for line in part.lines], routes)
    if reaching:
        count = f"{others:,} other targets do not reach {end}"
    else:
        count = f"none of the {others:,} targets reaches {end}"
    lines = [line for part in reaching for line in part.lines]
    return Explanation(False, [*lines, f"{count}; name one to see what is in the way"], routes)


def _goals(project: Project, end: str) -> list[tuple[DepChecker, Node]]:
    """Return the targets that own a file, or those that a label names, even outside the checkout."""
    if not is_label(end):
        return [
            (checker, node)
            for checker in project.targets.checkers
            for node in checker.graph.targets
            if _owns(checker, node, end)
        ]
    label = parse_label(end)
    named = [(checker, node) for checker in project.targets.checkers for node in _named_in(checker.graph)]
    outside = [
        (checker, node)
        for checker, node in named
        if node.label_kind is LabelKind.EXTERNAL and parse_label(node.label) == label
    ]
    return outside if label and outside else matching(project, end, python_only=False)


def _named_in(graph: Graph) -> Iterable[Node]:
    """Return all that the graph's targets have in their deps or other attributes."""
    return dict.fromkeys(named for node in graph.targets for named in (*(dep for _, dep in node.deps), *node.links))


def _owns(checker: DepChecker, node: Node, path: str) -> bool:
    return any(file.path == path for file in checker.graph.sources(node))


def _to_targets(checker: DepChecker, node: Node, goals: list[Node], name: str) -> Explanation:
    if not goals:
        return _unreached(node, name, ["no target owns it"])
    if node in goals:
        return Explanation(True, [f"{node.label} has {name} itself"], [Route(node.label, True)])
    path = shortest_path(node, set(goals).__contains__, lambda user: user.successors)
    if path is None:
        return _unreached(node, name, _how_to_add(checker, node, goals))
    steps = []
    for user, dep in pairwise(path):
        at = next((entry.at for entry, listed in user.deps if listed is dep), user.target.site)
        steps.append(Step(dep.label, at.path, at.line))
    lines = [f"{node.label} reaches {name}:", *(f"  -> {step.label}  ({step.path}:{step.line})" for step in steps)]
    return Explanation(True, lines, [Route(node.label, True, steps)])


def _to_module(checker: DepChecker, node: Node, module: str) -> Explanation:
    imported = (resolved for resolved in checker.resolver.imports_of(node) if resolved.resolution.module == module)
    resolved = next(imported, None)
    if not resolved:  # the target does not import it, so explain what would happen if it did
        statement = Import(module, (), 0, Timing.EAGER, 1, 1, 1)
        resolved = ResolvedImport("", statement, checker.resolver.resolution(node, module), True, False)
    return explain_resolved(checker, node, resolved)


def explain_resolved(checker: DepChecker, node: Node, resolved: ResolvedImport) -> Explanation:
    module, goals = resolved.resolution.module, [provider.node for provider in resolved.resolution.providers]
    goals = goals or sorted(checker.third_party.labels(resolved.resolution), key=lambda goal: goal.key)
    if goals and checker.reach.reaches(node, goals):
        return _to_targets(checker, node, goals, module)
    unsatisfied = UnsatisfiedImport(checker, node, resolved, checker.verdict(node, resolved))
    return _unreached(node, module, _reasons_unreached(unsatisfied))


def _unreached(node: Node, name: str, reasons: Iterable[str]) -> Explanation:
    lines = chain([f"{node.label} does not reach {name}"], (f"  {line}" for line in reasons))
    return Explanation(False, lines, [Route(node.label, False)])


def _how_to_add(checker: DepChecker, node: Node, goals: list[Node]) -> Iterator[str]:
    best = min(goals, key=lambda goal: goal.target.role != Role.LIBRARY)
    yield str(SequentialPlanner(checker).add_dep(node, best).help)


def _reasons_unreached(unsatisfied: UnsatisfiedImport) -> Iterator[str]:
    verdict = unsatisfied.verdict
    if verdict.convention is DepConvention.UNLISTED:
        yield "it is no module of the checkout, and the repository's targets do not usually list distributions"
    elif unsatisfied.status is Status.DIRECT:
        yield "it needs no dep"
    elif verdict.doubt and not verdict.may_be_satisfied:
        yield unsatisfied.reason_in_words
    else:
        if verdict.may_be_satisfied:
            yield f"it {unsatisfied.reason_in_words}"
        elif unsatisfied.status is Status.UNOWNED:
            yield f"no target owns {unsatisfied.resolved.resolution.path}"
        yield str(SequentialPlanner(unsatisfied.checker).satisfy(unsatisfied).help)
