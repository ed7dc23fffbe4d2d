"""Whether the build tool lets one target depend on another, and if not, what to change."""

from enum import StrEnum
from typing import NamedTuple

from deplint.findings import Location
from deplint.targets.graph import Graph
from deplint.targets.model import Entry, Role, VisibilityCap
from deplint.targets.nodes import Node
from deplint.targets.visibility_patterns import Consumer, admits, any_of


class Restriction(StrEnum):
    VISIBILITY = "visibility"
    VISIBILITY_CAP = "visibility cap"
    WITHIN_VIEW = "within_view"
    TESTONLY = "testonly"


class VisibilityViolation(NamedTuple):
    restriction: Restriction
    at: Location  # where the limit is written, or the target that has it by default
    advice: str  # what to change, and where


def visibility_violation(graph: Graph, dep: Node, user: Node, entry: Entry | None = None) -> VisibilityViolation | None:
    """Return why `user` surely may not depend on `dep`. `entry` is where it lists the dep, if it does already."""
    if not dep.is_target or (entry and _is_named_as_own(graph, dep, user, entry)):
        return None
    consumers = _consumers(graph, user, entry)
    if _is_in_visibility(graph, dep, consumers) is False:
        return _widening(graph, dep, consumers[0])
    if cap := _excluding_cap(graph, dep, user):
        pattern = _pattern(graph, consumers[0], cap.at.path)
        advice = f'add "{pattern}" to the visibility in {_place(cap.at)}, which caps that of every target below it'
        return VisibilityViolation(Restriction.VISIBILITY_CAP, cap.at, advice)
    if is_within_view(graph, dep, user) is False:
        at = user.target.within_view_at or user.target.site
        pattern = _pattern(graph, Consumer.of(dep), at.path)
        return VisibilityViolation(Restriction.WITHIN_VIEW, at, f'add "{pattern}" to within_view in {_place(at)}')
    if graph.dialect.guards_testonly and user.target.is_testonly is False and (real := _testonly_behind(dep)):
        at = real.target.site
        advice = f"set testonly = True in {_place(user.target.site)}, or move what it needs out of {real.label}"
        return VisibilityViolation(Restriction.TESTONLY, at, f"{advice} ({_place(at)})")
    return None


def _is_named_as_own(graph: Graph, dep: Node, user: Node, entry: Entry) -> bool:
    """Return whether a plain `//` label leads into a nested workspace, whose build file is then read as the user's."""
    is_plain = entry.text.startswith("//") and entry.is_written
    return is_plain and dep.workspace is not user.workspace and not graph.dialect.has_monorepo_cells


def is_visible(graph: Graph, node: Node, user: Node) -> bool | None:
    """Return whether `user` may see the node, or None when the visibility is not known."""
    return False if _excluding_cap(graph, node, user) else _is_in_visibility(graph, node, _consumers(graph, user))


def is_within_view(graph: Graph, node: Node, user: Node) -> bool | None:
    """Return whether the user's own `within_view` lets it depend on the node."""
    patterns = user.target.within_view
    if patterns is None or node.folder == user.folder or not node.is_target:
        return True
    return admits(graph, patterns, user, Consumer.of(node))


def _consumers(graph: Graph, user: Node, entry: Entry | None = None) -> list[Consumer]:
    """Return the packages whose rights it has. A dep that a symbolic macro adds is seen from the macro's package."""
    if entry:
        homes = [] if entry.macro_home is None else [entry.macro_home]
        homes += [user.folder] if entry.is_finalizers_own else []
    else:  # a new dep would be written at the target's site
        homes = [] if user.target.site.path == graph.build_files[user.folder] else list(user.target.macro_homes)
    consumers = [Consumer(graph.layout.workspace_of(home) or user.workspace, home, "") for home in homes]
    return consumers or [Consumer.of(user)]


def _is_in_visibility(graph: Graph, node: Node, consumers: list[Consumer]) -> bool | None:
    home, patterns = next(iter(node.summary.macro_homes), node.folder), node.summary.visibility
    if any(consumer.folder == home for consumer in consumers) or not _is_checked(graph, consumers[0]):
        return True
    return None if patterns is None else any_of(admits(graph, patterns, node, consumer) for consumer in consumers)


def _is_checked(graph: Graph, consumer: Consumer) -> bool:
    return consumer.workspace.checks_visibility and graph.layout.main_of(consumer.workspace).checks_visibility


def _excluding_cap(graph: Graph, node: Node, user: Node) -> VisibilityCap | None:
    caps = graph.packages.visibility_caps(node.folder) if node.is_target and node.folder != user.folder else ()
    return next((cap for cap in caps if admits(graph, cap.patterns, node, Consumer.of(user)) is False), None)


def _testonly_behind(dep: Node) -> Node | None:
    """Return the testonly target that the dep is or stands for. What an alias says of itself does not count."""
    seen = set()
    while dep.summary.role is Role.ALIAS and len(dep.links) == 1 and dep not in seen:
        seen.add(dep)
        dep = dep.links[0]
    return dep if dep.summary.is_testonly and dep.summary.role is not Role.ALIAS else None


def _widening(graph: Graph, dep: Node, consumer: Consumer) -> VisibilityViolation:
    written, site = dep.target.visibility_at, dep.target.site
    pattern = _pattern(graph, consumer, graph.build_files[dep.folder])
    if written is None or dep.target.macro_homes:
        advice = f'give {dep.label} a visibility that holds "{pattern}" in {_place(written or site)}'
    elif graph.dialect.private in (dep.target.visibility or ()):
        advice = f'replace "{graph.dialect.private}" with "{pattern}" in {_place(written)}'
    else:
        advice = f'add "{pattern}" to the visibility in {_place(written)}'
    return VisibilityViolation(Restriction.VISIBILITY, written or site, advice)


def _pattern(graph: Graph, consumer: Consumer, written_in: str) -> str:
    """Return the pattern that takes in the consumer's package, as that file would spell it."""
    here = graph.layout.workspace_of(written_in) or consumer.workspace
    package = graph.addresses.label(consumer.workspace, consumer.folder, "").partition("//")[2].removesuffix(":")
    return graph.dialect.pattern_for(graph.layout.prefix_from(here, consumer.workspace), package)


def _place(at: Location) -> str:
    return f"{at.path}:{at.line}"
