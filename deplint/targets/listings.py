"""What targets list in `srcs` and `deps`, as the rules see it, and the parts of a finding that they all share."""

from typing import Any, NamedTuple

from deplint.findings import Finding, Location
from deplint.targets.edits.requests import CloseGap, DropDep, FollowFile, ReplaceDep
from deplint.targets.graph import Graph, Node, Referent, SourceFile
from deplint.targets.model import Entry
from deplint.targets.resolve.breakage import Harm
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.unsatisfied import Gap


class ListedSource(NamedTuple):
    judge: Judge
    node: Node
    file: SourceFile

    @property
    def following(self) -> FollowFile:
        return FollowFile(self.judge, self.node, self.file.path)

    def finding(self, message: str, **details: Any) -> Finding:
        node, related = self.node, declaration(self.judge.graph, self.node)
        about = (node.key, self.file.path)
        return Finding(message, self.file.entry.at, about, target=node.label, related=related, **details)


class ListedDep(NamedTuple):
    judge: Judge
    node: Node
    entry: Entry
    dep: Node

    @property
    def graph(self) -> Graph:
        return self.judge.graph

    @property
    def removal(self) -> DropDep:
        return DropDep(self.judge, self.node, self.entry)

    @property
    def replacement(self) -> ReplaceDep:
        return ReplaceDep(self.judge, self.node, self.dep)

    def finding(self, message: str, **details: Any) -> Finding:
        graph, node, dep = self.graph, self.node, self.dep
        related = declaration(graph, node)
        is_local = dep.referent not in (Referent.EXTERNAL, Referent.MALFORMED) and dep.folder in graph.build_files
        if is_local and dep.folder != node.folder:
            build_file = Location(graph.build_files[dep.folder], message="the dep's build file")
            related += declaration(graph, dep) if dep.is_target else (build_file,)
        about = (node.key, dep.key)
        cause = None if self.entry.is_written else dep.key  # a macro adds it, wherever it is called
        return Finding(
            message, self.entry.at, about, target=node.label, dep=dep.label, related=related, cause=cause, **details
        )


def import_finding(gap: Gap, problem: str, flood: tuple[str, ...] | None, harm: Harm | None) -> Finding:
    """Targets that one call makes count as one."""
    node, meaning = gap.node, gap.use.meaning
    group = f"//{node.folder}:{node.target.group}"
    # Which of several owners is the best may change, and so may whether a distribution's modules are told apart.
    subjects = {meaning.distribution or gap.subject, *(each.node.key for each in meaning.providers)} - {gap.subject}
    return Finding(
        f"{node.label} {'runs' if gap.use.is_entry_point else 'imports'} {gap.module}{problem}",
        gap.at,
        about=(group, gap.subject),
        target=node.label,
        module=gap.module,
        distribution=meaning.distribution,
        related=declaration(gap.judge.graph, node),
        comment_lines=tuple(gap.use.lines[1:]),
        flood=flood,
        breaks=harm.program.label if harm else None,
        note=harm_in_words(harm),
        aliases=tuple((group, subject) for subject in sorted(subjects)),
        intent=CloseGap(gap),
    )


def harm_in_words(harm: Harm | None) -> str | None:
    if harm is None:
        return None
    loads = f", which loads {', then '.join(harm.chain)}" if harm.chain else ""
    return f"this breaks {harm.program.label}{loads}"


def declaration(graph: Graph, node: Node) -> tuple[Location, ...]:
    """Where the target is written, and its build file if that is another."""
    site, build_file = node.target.site, graph.build_files[node.folder]
    elsewhere = [] if site.path == build_file else [Location(build_file, message="its build file")]
    return site.saying(f"{node.label} is defined here"), *elsewhere
