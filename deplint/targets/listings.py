"""What targets list in `srcs` and `deps`, as the rules see it, and the parts of a finding that they all share."""

from typing import Any, NamedTuple

from deplint.findings import Finding, FixRequest, Location
from deplint.targets.edits.requests import Action
from deplint.targets.graph import Graph
from deplint.targets.model import Entry
from deplint.targets.nodes import LabelKind, Node, SourceFile
from deplint.targets.resolve.breakage import Breakage
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status


class ListedSource(NamedTuple):
    checker: DepChecker
    node: Node
    file: SourceFile

    @property
    def following(self) -> FixRequest:
        return _request(Action.FOLLOW_FILE, self.checker, self.node)._replace(path=self.file.path)

    def finding(self, message: str, **details: Any) -> Finding:
        node, related = self.node, declaration(self.checker.graph, self.node)
        about = (node.key, self.file.path)
        return Finding(message, self.file.entry.at, about, target=node.label, related=related, **details)


class UnownedSource(NamedTuple):
    checker: DepChecker
    package: str  # its folder
    path: str

    @property
    def placement(self) -> FixRequest:
        return FixRequest(Action.PLACE_FILE, self.checker.graph.dialect.name, self.package, path=self.path)


class ListedDep(NamedTuple):
    checker: DepChecker
    node: Node
    entry: Entry
    dep: Node

    @property
    def graph(self) -> Graph:
        return self.checker.graph

    @property
    def removal(self) -> FixRequest:
        return _request(Action.DROP_DEP, self.checker, self.node, str(self.node.target.deps.index(self.entry)))

    @property
    def replacement(self) -> FixRequest:
        return _request(Action.REPLACE_DEP, self.checker, self.node, self.dep.id)

    def finding(self, message: str, **details: Any) -> Finding:
        graph, node, dep = self.graph, self.node, self.dep
        related = declaration(graph, node)
        is_local = dep.label_kind not in (LabelKind.EXTERNAL, LabelKind.MALFORMED) and dep.folder in graph.build_files
        if is_local and dep.folder != node.folder:
            build_file = Location(graph.build_files[dep.folder], message="the dep's build file")
            related += declaration(graph, dep) if dep.is_target else (build_file,)
        about = (node.key, dep.key)
        cause = None if self.entry.is_written else dep.key  # a macro adds it, wherever it is called
        return Finding(
            message, self.entry.at, about, target=node.label, dep=dep.label, related=related, cause=cause, **details
        )


def import_finding(
    unsatisfied: UnsatisfiedImport, problem: str, cluster: tuple[str, ...] | None, breakage: Breakage | None
) -> Finding:
    """Return the finding on an import. Targets that one call makes count as one."""
    node, resolution = unsatisfied.node, unsatisfied.resolved.resolution
    request = _request(Action.SATISFY_IMPORT, unsatisfied.checker, node, unsatisfied.id)
    unowned_path = resolution.path if unsatisfied.status is Status.UNOWNED else None
    providers = {resolution.distribution, *(provider.node.key for provider in resolution.providers)}
    return Finding(
        f"{node.label} {'runs' if unsatisfied.resolved.is_entry_point else 'imports'} {unsatisfied.module}{problem}",
        unsatisfied.at,
        about=(f"//{node.folder}:{node.summary.group}", unsatisfied.subject),
        target=node.label,
        module=unsatisfied.module,
        distribution=resolution.distribution,
        related=declaration(unsatisfied.checker.graph, node),
        comment_lines=tuple(unsatisfied.resolved.lines[1:]),
        cluster=cluster,
        breaks=breakage.program if breakage else None,
        note=breakage.description if breakage else None,
        providers=tuple(sorted(filter(None, providers))),
        fix_request=request._replace(path=unowned_path or "", is_eager=unsatisfied.is_eager),
    )


def _request(action: Action, checker: DepChecker, node: Node, subject: str = "") -> FixRequest:
    return FixRequest(action, checker.graph.dialect.name, node.folder, node.id, subject)


def declaration(graph: Graph, node: Node) -> tuple[Location, ...]:
    """Return where the target is written, and its build file if that is another."""
    site, build_file = node.target.site, graph.build_files[node.folder]
    elsewhere = [] if site.path == build_file else [Location(build_file, message="its build file")]
    return site.saying(f"{node.label} is defined here"), *elsewhere
