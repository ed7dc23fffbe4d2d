"""Questions about one place in a file: what an import there rests on, and what a label there names."""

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
    """Who owns each module of the import statement there, and how the file's targets reach it."""
    imports = project.sources[at.path].imports if at.path in project.sources else ()
    around = [each for each in imports if (each.line, each.column) <= at[1:3] and at.line <= each.end_line]
    start = max(((each.line, each.column) for each in around), default=None)
    statements = [each for each in around if (each.line, each.column) == start]
    lines = [line for statement in statements for line in _about(project, at.path, statement)]
    return ImportExplanation(Location(at.path, *start), lines) if start and lines else None


def _about(project: Project, path: str, statement: Import) -> Iterator[str]:
    for checker in project.targets.checkers:
        yield from _in_targets(checker, path, statement)
    if statement.level or is_stdlib(statement.module):
        return
    for each in project.requirements.giving(path, statement.module)[:_MOST_TARGETS]:
        yield f"{statement.module} comes from {each.name}, in {each.section.title}  ({each.at.path}:{each.at.line})"


def _in_targets(checker: DepChecker, path: str, statement: Import) -> Iterator[str]:
    owners = checker.resolver.modules.owners_of(path)
    # The targets that one call makes from the same deps count as one.
    groups = {(node.folder, node.target.group): node for node, *_ in reversed(owners) if node.is_python}
    nodes = sorted(groups.values(), key=lambda node: node.label)
    lines: dict[str, list[str]] = {}
    for node in nodes[:_MOST_TARGETS]:
        for resolved in checker.resolver.imports_of(node):
            if resolved.path == path and resolved.statement == statement:
                own = lines.setdefault(resolved.resolution.module, list(_owners(checker, resolved.resolution)))
                own += explain_resolved(checker, node, resolved).lines
    yield from (line for own in lines.values() for line in own)
    if lines and len(nodes) > _MOST_TARGETS:
        yield "more targets have this file; `deplint why` tells of them"
    workspace = checker.graph.layout.workspace_of(parent(path))
    if not nodes and workspace and not statement.level and not is_stdlib(statement.module):
        yield from _for_loose_file(checker, workspace, statement)


def _for_loose_file(checker: DepChecker, workspace: Workspace, statement: Import) -> Iterator[str]:
    find, module = checker.resolver.modules.find, statement.module
    modules = [name for name in (f"{module}.{each}" for each in statement.names) if find(workspace, name)] or [module]
    found = [Resolution(name, each.providers, each.path) for name in modules if (each := find(workspace, name))]
    yield from (line for resolution in found for line in _owners(checker, resolution))
    if found:
        yield "this file is in no known target"


def _owners(checker: DepChecker, resolution: Resolution) -> Iterator[str]:
    owners = list(dict.fromkeys(each.node for each in resolution.providers))
    owners = owners or sorted(checker.third_party.labels(resolution), key=lambda node: node.key)
    if owners:
        more = f" and {len(owners) - _MOST_TARGETS:,} more" if len(owners) > _MOST_TARGETS else ""
        yield f"{resolution.module} is in {', '.join(map(_with_site, owners[:_MOST_TARGETS]))}{more}"
    elif resolution.path:
        yield f"{resolution.module} is {resolution.path}, which no known target has"


def _with_site(node: Node) -> str:
    return f"{node.label} ({node.target.site.path}:{node.target.site.line})" if node.is_target else node.label


def definition_of(project: Project, at: Location, line: str) -> Location | None:
    """The call that makes the target, or the file, that is named there. `line` is the text of that line."""
    strings = _STRING.finditer(line) if at.path.endswith(STARLARK_ENDINGS) or _is_build_file(project, at.path) else ()
    written = [(each, each[2]) for each in strings] + [(each, each[0]) for each in _LABEL.finditer(line)]
    texts = [text for each, text in written if each.start() < at.column <= each.end()]
    found = (_named_by(graph, text, at) for text in texts for graph in project.targets.graphs)
    return next(filter(None, found), None)


def _is_build_file(project: Project, path: str) -> bool:
    return any(graph.build_files.get(parent(path)) == path for graph in project.targets.graphs)


def _named_by(graph: Graph, text: str, at: Location) -> Location | None:
    label = parse_label(text)
    name = graph.dialect.plain_name(label.name) if label else ""
    for folder in _folders_meant(graph, text, at):
        if node := graph.target_at(folder, name):
            return _naming(graph, node)
        if path := graph.files.listed_file(join(folder, name)):
            return Location(path)
    loaded = find_loaded_file(graph.files, graph.layout, text, at.path) if ".bzl" in text else None
    return Location(loaded[0]) if loaded else None


def _naming(graph: Graph, node: Node) -> Location:
    """A macro that many packages call says less of a target than the line that gives it its name."""
    build_file = graph.build_files[node.folder]
    if node.target.site.path != build_file:
        text = syntax.decode(graph.files.read(build_file))
        if found := re.search(rf"""(?m)^([^#\n]*)\bname\s*=\s*["']{re.escape(node.name)}["']""", text):
            return Location(build_file, text.count("\n", 0, found.start()) + 1, len(found[1]) + 1)
    return node.target.site


def _folders_meant(graph: Graph, text: str, at: Location) -> list[str]:
    """In a macro, a relative label is one of the package that calls it."""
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
    """What `sync` would do for a source that is in no target."""
    checkers = project.targets.checkers if path in project.sources else []
    lacking = (checker.graph for checker in checkers if not checker.resolver.modules.is_provided(path))
    requests = [FixRequest(Action.PLACE_FILE, graph.dialect.name, parent(path), path=path) for graph in lacking]
    planned_fixes = plan(project.snapshot, requests)
    return next((planned.fix for planned in planned_fixes if planned and planned.fix), None)


def owned_sources(project: Project) -> set[str]:
    return {path for checker in project.targets.checkers for path in checker.resolver.modules.provided_paths()}
