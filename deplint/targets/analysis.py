"""The build graphs of a project, and what the build rules ask of them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from deplint.findings import Finding, Location
from deplint.python.facts import SourceFacts
from deplint.settings import Settings
from deplint.suppressions import Suppressions
from deplint.targets.edits.planner import Planner
from deplint.targets.graph import Graph, Node, Referent, SourceFile
from deplint.targets.model import Entry
from deplint.targets.resolve.gaps import Gap, find_gaps, place_of
from deplint.targets.resolve.verdicts import Judge, Status


class Build:
    """One dialect's graph, with the analyses that rest on it."""

    def __init__(
        self,
        graph: Graph,
        settings: Settings,
        sources: Mapping[str, SourceFacts],
        suppressions: Suppressions,
        running: Collection[str],
        unknowns: list[Location],
    ) -> None:
        self.graph = graph
        self._settings = settings
        self._sources = sources
        self._suppressions = suppressions
        self._running = running
        self._unknowns = unknowns

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.graph, self._settings, self._sources)

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.judge)

    @cached_property
    def gaps(self) -> list[Gap]:
        with_indirect = "indirect-dep" in self._running
        return list(find_gaps(self.judge, self._suppressions.silences, self._unknowns, with_indirect=with_indirect))

    def gap_findings(self, rule: str) -> Iterator[Finding]:
        """The rules about imports that a target does not back differ only in which gaps they report."""
        for gap in self.gaps:
            if gap.rule == rule:
                yield self._describe(gap)

    def _describe(self, gap: Gap) -> Finding:
        node, (first, *others) = gap.node, gap.uses
        remedy = self.planner.close_gap(gap)
        is_unowned = gap.verdict.status is Status.UNOWNED
        problem = f", but {gap.verdict.reason}" if is_unowned else f" but {gap.verdict.reason}"
        return Finding(
            f"{node.label} imports {first.meaning.module}{problem}",
            place_of(first),
            about=(f"//{node.folder}:{node.target.group}", gap.subject),
            help=remedy.help,
            target=node.label,
            module=first.meaning.module,
            dep=remedy.dep,
            distribution=first.meaning.distribution,
            related=(*self.declaration(node), *(place_of(use, f"also imports {use.meaning.module}") for use in others)),
            fix=remedy.fix,
        )

    def source_entries(self) -> Iterator[tuple[Node, SourceFile]]:
        """Each source of each Python target. Targets that one call makes count as one."""
        seen = set()
        for node in self.graph.python_targets:
            for file in self.graph.sources(node):
                if (key := (node.folder, file.entry, file.path)) not in seen:
                    seen.add(key)
                    yield node, file

    def dep_entries(self, is_wanted: Callable[[Node], bool]) -> Iterator[tuple[Node, Entry, Node]]:
        """Each entry that is surely a dep of a Python target. Targets that one call makes count as one."""
        seen = set()
        for node in self.graph.python_targets:
            for entry, dep in node.deps:
                if (
                    is_wanted(dep)
                    and not entry.is_possible
                    and (key := (node.folder, node.target.group, dep)) not in seen
                ):
                    seen.add(key)
                    yield node, entry, dep

    def dep_finding(self, message: str, node: Node, entry: Entry, dep: Node, **details: Any) -> Finding:
        related = self.declaration(node)
        if (
            dep.referent not in (Referent.EXTERNAL, Referent.MALFORMED)
            and dep.folder != node.folder
            and dep.folder in self.graph.build_files
        ):
            related += (
                self.declaration(dep)
                if dep.is_target
                else (Location(self.graph.build_files[dep.folder], message="the dep's build file"),)
            )
        about = (node.key, dep.key)
        return Finding(message, entry.at, about, target=node.label, dep=dep.label, related=related, **details)

    def declaration(self, node: Node) -> tuple[Location, ...]:
        """Where the target is written, and its build file if that is another."""
        site, build_file = node.target.site, self.graph.build_files[node.folder]
        elsewhere = [] if site.path == build_file else [Location(build_file, message="its build file")]
        return site.saying(f"{node.label} is defined here"), *elsewhere
