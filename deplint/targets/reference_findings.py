"""The words for a label or a file's name that is broken."""

from deplint.errors import did_you_mean
from deplint.findings import Finding, Severity
from deplint.targets.comparison.labels import LostReference
from deplint.targets.graph import Graph
from deplint.targets.listings import declaration
from deplint.targets.nodes import Node
from deplint.targets.references import BrokenReference, Problem
from deplint.tree.paths import basename, join, parent

ABOUT_FILES = (Problem.NO_FILE, Problem.IN_SUBPACKAGE)
ABOUT_ACCESS = (Problem.NOT_VISIBLE, Problem.TESTONLY)
ABOUT_LABELS = tuple(problem for problem in Problem if problem not in (*ABOUT_FILES, *ABOUT_ACCESS))

# What is wrong, and the next step.
_WORDING = {
    Problem.NO_FILE: ("which does not exist", 'restore the file, or correct or remove "{text}"'),
    Problem.NO_TARGET: ("which does not exist", "name a target of {build_file}, or remove the entry"),
    Problem.NO_PACKAGE: ("whose package has no build file", "name the target where it is, or remove the entry"),
    Problem.NO_REPOSITORY: ("but no repository @{detail} is declared", "declare the repository, or correct the label"),
    Problem.MALFORMED: ("which is not a valid label", 'write it as "//package:name", or as ":name" in this package'),
    Problem.IN_SUBPACKAGE: (
        "which belongs to the package in {detail}",
        "give the file a target in that package, and name the target",
    ),
    Problem.NOT_EXPORTED: ("which its package does not export", 'add exports_files(["{name}"]) to {build_file}'),
    Problem.NOT_LOCKED: ("which is not in {detail}", "add the distribution and lock again, or remove the entry"),
    Problem.NOT_A_LIBRARY: ("which is a {kind} and no library", "move it to srcs or data"),
    Problem.NOT_VISIBLE: ("which is not visible to it", "{detail}"),
    Problem.TESTONLY: ("which is only for tests", "{detail}"),
}


def reference_finding(graph: Graph, lost: LostReference, *, is_new: bool) -> Finding:
    """Return the finding. Its `about` is that of the findings on `srcs` and `deps`."""
    broken = lost.reference
    user, named = graph.node(broken.user), graph.node(broken.named)
    build_file = graph.packages.build_file(named.folder)
    facts = {"text": broken.text, "detail": broken.detail, "name": named.name, "kind": named.summary.kind or "file"}
    problem, advice = (words.format(**facts, build_file=build_file) for words in _WORDING[broken.problem])
    is_file = broken.problem in ABOUT_FILES
    subject = broken.text if is_file else named.label
    names = f"depends on {subject}" if broken.attribute == "deps" else f"has {subject} in {broken.attribute}"
    if lost.removed:
        problem = f"but the change removes {lost.removed}"
    return Finding(
        f"{user.label} {names}, {problem}{_suggestion(graph, broken, named)}",
        broken.at,
        (user.key, join(named.folder, named.name) if is_file else named.key),
        help=advice,
        target=user.label,
        dep=None if is_file else named.label,
        related=declaration(graph, user),
        severity=Severity.WARNING if lost.is_conditional else Severity.ERROR,
        is_new=is_new,
        cause=f"{named.key} {broken.problem}",
    )


def _suggestion(graph: Graph, broken: BrokenReference, named: Node) -> str:
    if broken.problem is Problem.NO_FILE:
        return did_you_mean(basename(named.name), graph.files.listing(parent(join(named.folder, named.name))).files)
    if broken.problem is Problem.NO_TARGET:
        return did_you_mean(named.name, (target.name for target in graph.packages[named.folder].targets))
    return ""
