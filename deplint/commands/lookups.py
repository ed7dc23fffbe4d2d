"""Questions about one place in a file: what an import there rests on, and what a label there names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.commands.explain import explain_use
from deplint.engine.files import Files
from deplint.findings import Fix, Location
from deplint.linter.project import Project
from deplint.pypi.names import is_stdlib
from deplint.python.imports import Import
from deplint.starlark import syntax
from deplint.targets.dialects.base import Workspace
from deplint.targets.edits.requests import PlaceFile
from deplint.targets.evaluate.loader import find_loaded_file
from deplint.targets.graph import Graph, Node
from deplint.targets.labels import names_main_repository, parse_label
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.resolution import Meaning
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
    for judge in project.targets.judges:
        yield from _in_targets(judge, path, statement)
    if statement.level or is_stdlib(statement.module):
        return
    for each in project.requirements.giving(path, statement.module)[:_MOST_TARGETS]:
        yield f"{statement.module} comes from {each.name}, in {each.section.title}  ({each.at.path}:{each.at.line})"


def _in_targets(judge: Judge, path: str, statement: Import) -> Iterator[str]:
    shippers = judge.resolver.modules.shippers.get(path, ())
    # The targets that one call makes from the same deps count as one.
    groups = {(node.folder, node.target.group): node for node, *_ in reversed(shippers) if node.is_python}
    nodes = sorted(groups.values(), key=lambda node: node.label)
    lines: dict[str, list[str]] = {}
    for node in nodes[:_MOST_TARGETS]:
        for use in judge.resolver.uses(node):
            if use.path == path and use.statement == statement:
                own = lines.setdefault(use.meaning.module, list(_owners(judge, use.meaning)))
                own += explain_use(judge, node, use).lines
    yield from (line for own in lines.values() for line in own)
    if lines and len(nodes) > _MOST_TARGETS:
        yield "more targets have this file; `deplint why` tells of them"
    workspace = judge.graph.layout.workspace_of(parent(path))
    if not nodes and workspace and not statement.level and not is_stdlib(statement.module):
        yield from _for_loose_file(judge, workspace, statement)


def _for_loose_file(judge: Judge, workspace: Workspace, statement: Import) -> Iterator[str]:
    find, module = judge.resolver.modules.find, statement.module
    modules = [name for name in (f"{module}.{each}" for each in statement.names) if find(workspace, name)] or [module]
    found = [Meaning(name, each.providers, each.path) for name in modules if (each := find(workspace, name))]
    yield from (line for meaning in found for line in _owners(judge, meaning))
    if found:
        yield "this file is in no known target"


def _owners(judge: Judge, meaning: Meaning) -> Iterator[str]:
    owners = list(dict.fromkeys(each.node for each in meaning.providers))
    owners = owners or sorted(judge.third_party.labels(meaning), key=lambda node: node.key)
    if owners:
        more = f" and {len(owners) - _MOST_TARGETS:,} more" if len(owners) > _MOST_TARGETS else ""
        yield f"{meaning.module} is in {', '.join(map(_with_site, owners[:_MOST_TARGETS]))}{more}"
    elif meaning.path:
        yield f"{meaning.module} is {meaning.path}, which no known target has"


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
        if (node := graph.nodes.get(f"//{folder}:{name}")) and node.is_target:
            return _naming(graph, node)
        if path := graph.tree.listed_file(join(folder, name)):
            return Location(path)
    loaded = find_loaded_file(Files(graph.tree), graph.layout, text, at.path) if ".bzl" in text else None
    return Location(loaded[0]) if loaded else None


def _naming(graph: Graph, node: Node) -> Location:
    """A macro that many packages call says less of a target than the line that gives it its name."""
    build_file = graph.build_files[node.folder]
    if node.target.site.path != build_file:
        text = syntax.decode(graph.tree.read_for_task(build_file))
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
    judges = project.targets.judges if path in project.sources else []
    lacking = [judge for judge in judges if path not in judge.resolver.modules.shippers]
    remedies = project.targets.plan([PlaceFile(judge, path) for judge in lacking])
    return next((remedy.fix for remedy in remedies if remedy and remedy.fix), None)


def shipped_sources(project: Project) -> set[str]:
    return {path for judge in project.targets.judges for path in judge.resolver.modules.shippers}
