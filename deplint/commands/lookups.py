"""Questions about one place in a file: what provides an import there, and what a label there names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.commands.explain import explain_resolved
from deplint.findings import Fix, FixRequest, Location
from deplint.linter.project import Project
from deplint.pypi.names import is_stdlib
from deplint.python.imports import Import
from deplint.starlark import syntax
from deplint.targets.dialects.base import Workspace
from deplint.targets.edits.requests import Action
from deplint.targets.evaluate.loader import find_loaded_file
from deplint.targets.graph import Graph
from deplint.targets.labels import names_main_repository, parse_label
from deplint.targets.nodes import Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.sync.fixes import plan
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import join, parent

_MOST_TARGETS = 3  # that are explained, or named as owners
_STRING = re.compile(r"""(["'])(.*?)\1""")
# As in a comment, a script, or `$(location :tool)`.
_LABEL = re.compile(r"(?:@{0,2}[\w.~+-]*//|(?<![\w/]):)[\w/.+@~:-]*[\w+]")


class ImportExplanation(NamedTuple):
    at: Location
    lines: list[str]


def explain_import(project: Project, at: Location) -> ImportExplanation | None:
    """Return who owns each module of the import statement at that place, and how the file's targets reach it."""
    imports = project.sources[at.path].imports if at.path in project.sources else ()
    cursor = at.line, at.column
    around = [statement for statement in imports if _start_of(statement) <= cursor and at.line <= statement.end_line]
    start = max(map(_start_of, around), default=None)
    statements = [statement for statement in around if _start_of(statement) == start]
    lines = [line for statement in statements for line in _explain_statement(project, at.path, statement)]
    return ImportExplanation(Location(at.path, *start), lines) if start and lines else None


def _start_of(statement: Import) -> tuple[int, int]:
    return statement.line, statement.column


def _explain_statement(project: Project, path: str, statement: Import) -> Iterator[str]:
    for checker in project.targets.checkers:
        yield from _explain_for_targets(checker, path, statement)
    if statement.level or is_stdlib(statement.module):
        return
    for entry in project.requirements.requirements_providing(path, statement.module)[:_MOST_TARGETS]:
        yield f"{statement.module} comes from {entry.name}, in {entry.section.title}  ({entry.at.path}:{entry.at.line})"


def _explain_for_targets(checker: DepChecker, path: str, statement: Import) -> Iterator[str]:
    owners = checker.resolver.modules.owners_of(path)
    # The targets that one call makes from the same deps count as one.
    groups = {(node.folder, node.target.group): node for node, *_ in reversed(owners) if node.is_python}
    nodes = sorted(groups.values(), key=lambda node: node.label)
    lines: dict[str, list[str]] = {}
    for node in nodes[:_MOST_TARGETS]:
        for resolved in checker.resolver.imports_of(node):
            if resolved.path == path and resolved.statement == statement:
                own = lines.setdefault(resolved.resolution.module, list(_describe_owners(checker, resolved.resolution)))
                own += explain_resolved(checker, node, resolved).lines
    yield from (line for own in lines.values() for line in own)
    if lines and len(nodes) > _MOST_TARGETS:
        yield "more targets have this file; `deplint why` shows them"
    workspace = checker.graph.layout.workspace_of(parent(path))
    if not nodes and workspace and not statement.level and not is_stdlib(statement.module):
        yield from _explain_for_unowned_file(checker, workspace, statement)


def _explain_for_unowned_file(checker: DepChecker, workspace: Workspace, statement: Import) -> Iterator[str]:
    find = checker.resolver.modules.find
    members = (f"{statement.module}.{name}" for name in statement.names)
    modules = [member for member in members if find(workspace, member)] or [statement.module]
    resolutions = [
        Resolution(module, found.providers, found.path) for module in modules if (found := find(workspace, module))
    ]
    for resolution in resolutions:
        yield from _describe_owners(checker, resolution)
    if resolutions:
        yield "this file is in no known target"


def _describe_owners(checker: DepChecker, resolution: Resolution) -> Iterator[str]:
    owners = list(dict.fromkeys(provider.node for provider in resolution.providers))
    owners = owners or sorted(checker.third_party.labels(resolution), key=lambda node: node.key)
    if owners:
        more = f" and {len(owners) - _MOST_TARGETS:,} more" if len(owners) > _MOST_TARGETS else ""
        yield f"{resolution.module} is in {', '.join(map(_with_site, owners[:_MOST_TARGETS]))}{more}"
    elif resolution.path:
        yield f"{resolution.module} is {resolution.path}, which no known target has"


def _with_site(node: Node) -> str:
    return f"{node.label} ({node.target.site.path}:{node.target.site.line})" if node.is_target else node.label


def definition_of(project: Project, at: Location, line: str) -> Location | None:
    """Return the target's call, or the file, that is named at that place. `line` is the text of that line."""
    strings = _STRING.finditer(line) if at.path.endswith(STARLARK_ENDINGS) or _is_build_file(project, at.path) else ()
    written = [(match, match[2]) for match in strings] + [(match, match[0]) for match in _LABEL.finditer(line)]
    texts = [text for match, text in written if match.start() < at.column <= match.end()]
    found = (_named_by(graph, text, at) for text in texts for graph in project.targets.graphs)
    return next(filter(None, found), None)


def _is_build_file(project: Project, path: str) -> bool:
    return any(graph.build_files.get(parent(path)) == path for graph in project.targets.graphs)


def _named_by(graph: Graph, text: str, at: Location) -> Location | None:
    label = parse_label(text)
    name = graph.dialect.plain_name(label.name) if label else ""
    for folder in _candidate_folders(graph, text, at):
        if node := graph.target_at(folder, name):
            return _name_location(graph, node)
        if path := graph.files.listed_file(join(folder, name)):
            return Location(path)
    loaded = find_loaded_file(graph.files, graph.layout, text, at.path) if ".bzl" in text else None
    return Location(loaded[0]) if loaded else None


def _name_location(graph: Graph, node: Node) -> Location:
    """Return the line that names the target, which says more than a macro that many packages call."""
    build_file = graph.build_files[node.folder]
    if node.target.site.path != build_file:
        text = syntax.decode(graph.files.read(build_file))
        if found := re.search(rf"""(?m)^([^#\n]*)\bname\s*=\s*["']{re.escape(node.name)}["']""", text):
            return Location(build_file, text.count("\n", 0, found.start()) + 1, len(found[1]) + 1)
    return node.target.site


def _candidate_folders(graph: Graph, text: str, at: Location) -> list[str]:
    """Return the folders that the label may mean. In a macro, a relative label is in the package that calls it."""
    label, workspace = parse_label(text), graph.layout.workspace_of(parent(at.path))
    if label is None or workspace is None:
        return []
    if label.package is not None:
        home = graph.layout.main_of(workspace) if names_main_repository(text) else workspace
        return [folder for folder in [graph.addresses.folder_of(label, home)] if folder is not None]
    callers = (
        node.folder
        for node in graph.targets
        if any(entry.line == at.line and entry.path == at.path for entry in (*node.target.deps, *node.target.srcs))
    )
    return [folder for folder in (*callers, graph.package_of(at.path)) if folder is not None]


def target_for_new_file(project: Project, path: str) -> Fix | None:
    """Return the fix that `sync` would make for a source that is in no target."""
    checkers = project.targets.checkers if path in project.sources else []
    lacking = (checker.graph for checker in checkers if not checker.resolver.modules.is_provided(path))
    requests = [FixRequest(Action.PLACE_FILE, graph.dialect.name, parent(path), path=path) for graph in lacking]
    planned_fixes = plan(project.snapshot, requests)
    return next((planned.fix for planned in planned_fixes if planned and planned.fix), None)


def owned_sources(project: Project) -> set[str]:
    return {path for checker in project.targets.checkers for path in checker.resolver.modules.provided_paths()}
