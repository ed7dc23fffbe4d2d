"""What configures a workspace: its options, the Starlark that declares its repositories, and their files."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.errors import UnreadableError
from deplint.targets.affected import model
from deplint.targets.affected.model import Subgraph
from deplint.targets.affected.outside import outside_deps
from deplint.targets.dialects.base import Workspace
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.outline import Outline, called_name, code_digest, digest, outline_of
from deplint.targets.evaluate.used_code import FILE_NAME, LABEL
from deplint.targets.globs import glob_matcher
from deplint.targets.graph import Graph
from deplint.targets.labels import Label, is_label, parse_label
from deplint.tree.build_files import BAZEL_MARKERS
from deplint.tree.paths import basename, escapes, is_under, join, parent

_LOADED_ENDINGS = (".bzl", ".MODULE.bazel")
_OPTION_WORD = re.compile(r"[\w@%./+~-]+")
_NAMES_NO_INPUT = re.compile(r"--deleted_packages[= ]\S+|^(?:ignore|package_boundary_exceptions)\s*=.*")
_PLACEHOLDER = re.compile(r"\{\w*\}|%[sd]")
_NAMES_TARGETS = re.compile(r"register_\w+|bind")
_NAMES_A_FOLDER = re.compile(r"path|dir|folder|root")
# What these calls or repositories bring is used without being named, as a toolchain or by the build tool's own rules.
_USED_IMPLICITLY = re.compile(
    r"toolchain|^(?:module|workspace|bazel_dep|platforms)$|^(?:rules|bazel|local_config|remote)"
)


class _String(NamedTuple):
    text: str
    user: str  # the vertex of the repository that the call around it declares, or else of the whole build
    function: str  # that it is given to
    keyword: str


def configuration_subgraph(graph: Graph, workspace: Workspace) -> Subgraph:
    """Return the edges from a workspace's targets and outside repositories to what configures them."""
    return _Reader(graph, workspace).subgraph()


class _Reader:
    def __init__(self, graph: Graph, workspace: Workspace) -> None:
        self._graph = graph
        self._files = graph.files
        self._workspace = workspace
        self._build = model.build_of(graph.layout.main_of(workspace).folder)
        self._locks = {path for paths in workspace.pip_hubs.values() for path in paths}
        self._paths = sorted(graph.dialect.configuration(graph.files, workspace))  # it grows as files name others
        self._subgraph = Subgraph({}, {}, self._paths)
        self._named: dict[str, set[tuple[str, bool]]] = {}  # by user: each file, and whether its label is valid

    def subgraph(self) -> Subgraph:
        subgraph, files = self._subgraph, self._files
        for path in self._paths:
            subgraph.add_deps(self._build, [model.code_in(path)], model.CONFIGURATION)
            if not files.listed_file(path):
                continue
            if basename(path) in BAZEL_MARKERS or path.endswith(_LOADED_ENDINGS):
                self._read_starlark(path)
            else:
                self._read_options(path)
        for vertex, named in self._named.items():
            subgraph.add_digest(vertex, digest(sorted(named)), model.CONFIGURATION)
        prelude = self._workspace.repositories.get(self._graph.dialect.prelude_cell or "")
        if prelude is not None and not is_under(self._workspace.folder, prelude):
            subgraph.add_deps(self._build, [prelude], model.IMPLICIT_DEP)
        if not files.listed_file(join(self._workspace.folder, "MODULE.bazel")):
            # Without modules, every repository sees every other.
            subgraph.add_deps(model.OUTSIDE_REPOSITORIES, map(model.any_pin, sorted(self._locks)))
        return subgraph

    def _read_options(self, path: str) -> None:
        try:
            text = self._files.read(path).decode("utf-8-sig", "replace")
        except UnreadableError:
            self._subgraph.add_deps(self._build, [path], model.CONFIGURATION)
            return
        comment = rf"""(?m)("[^"\n]*"|'[^'\n]*')|{self._graph.dialect.option_comment}"""
        text = re.sub(r"\\[ \t]*\r?\n", " ", re.sub(comment, r"\1", text))
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        self._subgraph.add_digest(model.code_in(path), digest(lines))
        for line in () if path.endswith(("ignore", ".lock")) else lines:
            self._read_option(line, path)

    def _read_option(self, line: str, path: str) -> None:
        words = _NAMES_NO_INPUT.sub(" ", line).replace("--", " ")
        for text in LABEL.findall(words):
            self._add_label(self._build, text, path, takes_targets=True)
        for word in _OPTION_WORD.findall(LABEL.sub(" ", words)):
            # A bare word is too often the name of a folder by chance.
            self._add_path(self._build, word.removeprefix("%workspace%/"), takes_folders="/" in word)

    def _read_starlark(self, path: str) -> None:
        self._subgraph.add_digest(model.code_in(path), code_digest(self._files, path))
        outline = outline_of(self._files, path)
        if outline is None:
            return
        for label, _ in outline.loads.values():
            self._add_label(self._build, label, path)
        for statement in outline.statements:
            for string in _strings_in(statement.node, self._build):
                self._add_string(string, path)

    def _add_string(self, string: _String, path: str) -> None:
        text, user, function, keyword = string
        if keyword == "build_file_content":
            self._add_build_file_labels(user, [text], path)
            return
        if is_label(text):
            named = self._add_label(user, text, path, takes_targets=bool(_NAMES_TARGETS.fullmatch(function)))
        else:
            named = join(self._workspace.folder, text)
            self._add_path(user, text, takes_folders=bool(_NAMES_A_FOLDER.search(f"{function} {keyword}")))
        # A relative label starts from the workspace, or from the package of its file if it is given to `Label()`.
        if FILE_NAME.fullmatch(name := text.removeprefix(":")):
            for folder in (self._workspace.folder, natives.package_folder(self._files, self._graph.layout, path)):
                if folder is not None and not self._marks_folder(name):
                    self._add_files(user, join(folder, name))
        if named and keyword == "build_file":
            self._add_build_file(user, named)

    def _add_label(self, user: str, text: str, path: str, *, takes_targets: bool = False) -> str | None:
        """Add the edges for a label in the file at `path`, and return the path that it names in the checkout, if any.

        A repository is made from files, so most labels here cannot name a target.
        """
        in_full = natives.label(self._files, self._graph.layout, _PLACEHOLDER.sub("*", text), path)
        label = parse_label(in_full.replace("/...", ""))
        if label is None:
            return None
        workspace = self._graph.layout.workspace_of(parent(path)) or self._workspace
        folder = self._graph.addresses.folder_of(label, workspace)
        if folder is None:
            self._add_outside_label(user, label, takes_targets=takes_targets)
            return None
        named = join(folder, label.name)
        if self._files.listed_file(named):
            # A build file that comes or goes can make the label invalid.
            self._named.setdefault(user, set()).add((named, self._graph.package_of(named) == folder))
        if takes_targets:
            deps = [model.target_key(folder, label.name), model.package(folder)]
            self._subgraph.add_deps(user, deps, model.IMPLICIT_DEP)
        if not self._marks_folder(named):
            self._add_files(user, named)
        return named

    def _add_outside_label(self, user: str, label: Label, *, takes_targets: bool) -> None:
        deps = [model.repository(label.repository)] if label.repository else []
        if takes_targets:
            found = (dep for dep, _ in outside_deps(self._graph, label, self._workspace))
            deps += (dep for dep in found if dep != model.OUTSIDE_REPOSITORIES)
        self._subgraph.add_deps(user, deps, model.IMPLICIT_DEP)

    def _add_path(self, user: str, text: str, *, takes_folders: bool) -> None:
        path = join(self._workspace.folder, _PLACEHOLDER.sub("*", text))
        if escapes(path) or "\n" in text or is_under(self._workspace.folder, path):
            return
        if path in self._workspace.repositories.values():
            return  # its packages are in the graph
        name = basename(path)
        is_file_name = FILE_NAME.fullmatch(name.replace("*", "_")) and not name.startswith("*")
        if takes_folders and self._files.is_folder(path):
            self._add_deps(user, [path])
        elif (is_file_name or self._files.listed_file(path)) and not self._marks_folder(path):
            self._add_files(user, path)

    def _marks_folder(self, path: str) -> bool:
        """Return whether the path is that of a build file or a WORKSPACE, which is mostly named to find its folder."""
        return basename(path) in (*self._workspace.build_file_names, *BAZEL_MARKERS)

    def _add_files(self, user: str, pattern: str) -> None:
        """Add an edge to the file, or to each that a template such as `requirements_{}.txt` may stand for."""
        beside = self._files.listing(parent(pattern)).files if "*" in pattern else [basename(pattern)]
        paths = filter(glob_matcher(pattern), (join(parent(pattern), name) for name in beside))
        for path in filter(self._files.listed_file, paths):
            if path.endswith(_LOADED_ENDINGS) and path not in self._paths:
                self._paths.append(path)
            if path not in self._paths and not (path in self._locks and self._takes_pins(user)):
                self._add_deps(user, [path])
        if "*" not in pattern and not self._files.listed_file(pattern) and not self._files.is_folder(pattern):
            self._subgraph.add_deps(user, [pattern], model.CONFIGURATION)

    def _takes_pins(self, user: str) -> bool:
        """Return whether the user of a lock file is a pip hub, or is not known. Pins have vertices of their own."""
        return user == self._build or user in map(model.repository, self._workspace.pip_hubs)

    def _add_deps(self, user: str, paths: list[str]) -> None:
        if user == self._build:
            self._subgraph.add_deps(user, paths, model.CONFIGURATION)
        else:
            self._subgraph.add_deps(user, paths)
            self._subgraph.add_deps(model.OUTSIDE_REPOSITORIES, [user])

    def _add_build_file(self, user: str, path: str) -> None:
        self._add_deps(user, [path])
        outline = outline_of(self._files, path) if self._files.listed_file(path) else None
        if outline:
            self._add_build_file_labels(user, _strings_of(outline), path)

    def _add_build_file_labels(self, user: str, texts: list[str], path: str) -> None:
        """Add the edges for the labels of other repositories in the build file that a repository is given."""
        for text in LABEL.findall(" ".join(texts)):
            label = parse_label(text) if text.startswith("@") else None
            if label is None:
                continue
            if self._graph.addresses.folder_of(label, self._workspace) is not None:
                self._add_label(user, text, path, takes_targets=True)
                continue
            for dep, reason in outside_deps(self._graph, label, self._workspace):
                self._subgraph.add_deps(user, [dep], reason)
        self._subgraph.add_deps(model.OUTSIDE_REPOSITORIES, [user] if user != self._build else [])


def _strings_of(outline: Outline) -> list[str]:
    strings = {text for statement in outline.statements for text in statement.strings}
    return sorted(strings | {label for label, _ in outline.loads.values()})


def _strings_in(statement: ast.stmt, build: str) -> Iterator[_String]:
    """Yield each string of the statement. `build` is the user of those that are in no repository's declaration."""
    pending: list[tuple[ast.AST, str, str, str]] = [(statement, build, "", "")]
    while pending:
        node, user, call, keyword = pending.pop()
        if type(node) is ast.Constant and isinstance(node.value, str) and keyword != "doc":
            yield _String(node.value, user, call, keyword)
        elif type(node) is ast.keyword:
            keyword = node.arg or ""
        elif type(node) is ast.Call and called_name(node) != "Label":
            call = called_name(node)
            name = _declared_repository(node)
            user = model.repository(name) if name else user
        pending += ((child, user, call, keyword) for child in ast.iter_child_nodes(node))


def _declared_repository(call: ast.Call) -> str:
    """Return the name of the repository that the call declares, if only those that name it use it, or else ""."""
    values = (keyword.value for keyword in call.keywords if keyword.arg in ("name", "hub_name"))
    name = next((str(value.value) for value in values if type(value) is ast.Constant), "")
    function = called_name(call)
    is_implicit = _NAMES_TARGETS.fullmatch(function) or _USED_IMPLICITLY.search(function)
    return "" if is_implicit or _USED_IMPLICITLY.search(name) else name
