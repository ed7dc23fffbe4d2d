"""What targets list in `srcs` and `deps`, as the rules see it, and the parts of a finding that they all share."""

from typing import Any, NamedTuple

from deplint.findings import Finding, Location
from deplint.targets.edits.requests import DropDep, FollowFile, ReplaceDep, SatisfyImport
from deplint.targets.graph import Graph, LabelKind, Node, SourceFile
from deplint.targets.model import Entry
from deplint.targets.resolve.breakage import Breakage
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport


class ListedSource(NamedTuple):
    checker: DepChecker
    node: Node
    file: SourceFile

    @property
    def following(self) -> FollowFile:
        return FollowFile(self.checker, self.node, self.file.path)

    def finding(self, message: str, **details: Any) -> Finding:
        node, related = self.node, declaration(self.checker.graph, self.node)
        about = (node.key, self.file.path)
        return Finding(message, self.file.entry.at, about, target=node.label, related=related, **details)


class ListedDep(NamedTuple):
    checker: DepChecker
    node: Node
    entry: Entry
    dep: Node

    @property
    def graph(self) -> Graph:
        return self.checker.graph

    @property
    def removal(self) -> DropDep:
        return DropDep(self.checker, self.node, self.entry)

    @property
    def replacement(self) -> ReplaceDep:
        return ReplaceDep(self.checker, self.node, self.dep)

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
    """Targets that one call makes count as one."""
    node, resolution = unsatisfied.node, unsatisfied.resolved.resolution
    group = f"//{node.folder}:{node.target.group}"
    # Which of several owners is the best may change, and so may whether a distribution's modules are told apart.
    subjects = {resolution.distribution or unsatisfied.subject, *(each.node.key for each in resolution.providers)} - {
        unsatisfied.subject
    }
    return Finding(
        f"{node.label} {'runs' if unsatisfied.resolved.is_entry_point else 'imports'} {unsatisfied.module}{problem}",
        unsatisfied.at,
        about=(group, unsatisfied.subject),
        target=node.label,
        module=unsatisfied.module,
        distribution=resolution.distribution,
        related=declaration(unsatisfied.checker.graph, node),
        comment_lines=tuple(unsatisfied.resolved.lines[1:]),
        cluster=cluster,
        breaks=breakage.program.label if breakage else None,
        note=describe_breakage(breakage),
        aliases=tuple((group, subject) for subject in sorted(subjects)),
        fix_request=SatisfyImport(unsatisfied),
    )


def describe_breakage(breakage: Breakage | None) -> str | None:
    if breakage is None:
        return None
    loads = f", which loads {', then '.join(breakage.chain)}" if breakage.chain else ""
    return f"this breaks {breakage.program.label}{loads}"


def declaration(graph: Graph, node: Node) -> tuple[Location, ...]:
    """Where the target is written, and its build file if that is another."""
    site, build_file = node.target.site, graph.build_files[node.folder]
    elsewhere = [] if site.path == build_file else [Location(build_file, message="its build file")]
    return site.saying(f"{node.label} is defined here"), *elsewhere
