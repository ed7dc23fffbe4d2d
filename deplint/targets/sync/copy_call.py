"""Writing in one file what was written in another: where a call goes, what it must load, and a new file's head."""

import ast
import posixpath
from collections import Counter
from collections.abc import Iterable, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.fixes.files import AddFile
from deplint.starlark.builtins import BUILTINS
from deplint.targets.edits.document import Document, dedented, literals, spliced
from deplint.targets.edits.entries import AddLoad
from deplint.targets.edits.fragment import newline_of
from deplint.targets.labels import is_label
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.neighbours import Neighbours, OwningPackage
from deplint.tree.paths import is_under, join, parent

_OF_THE_PACKAGE = ("package", "licenses", "oncall")
_IN_EVERY_FILE = frozenset({*BUILTINS, "select", "Label", "native"})  # see `as_written_in`


def callee_of(call: ast.Call) -> str:
    return ast.unparse(call.func)


def kind_of(call: ast.Call) -> list[ast.expr]:
    """The macro, and the rule that a wrapper is told to call."""
    return [call.func, *(each.value for each in call.keywords if each.arg == "_kind")]


def is_package_header(call: ast.Call) -> bool:
    return callee_of(call) in _OF_THE_PACKAGE


def as_written_in(path: str, text: str, origin: str) -> str:
    """What a `.bzl` file has behind `native.` a build file has by itself."""
    if path.endswith(".bzl") or not origin.endswith(".bzl"):
        return text
    document = Document(text)
    fields = (node for node in ast.walk(document.tree) if isinstance(node, ast.Attribute))
    return spliced(text, ((document.span(node), node.attr) for node in fields if ast.unparse(node.value) == "native"))


def import_root(entry: str, old: str, new: str) -> str | None:
    """An entry of `imports` as another package writes it; None when the package is not below that root."""
    root = join(old, entry)
    if old == new or (root == old and not is_under(new, root)):
        return entry
    return posixpath.relpath(f"/{root}", f"/{new}") if is_under(new, root) else None


def stated_imports(written: TargetCall) -> list[str]:
    """Its `imports`, less the package's own folder where it is the macro that adds that."""
    is_stated = any(each.value == "." for each in literals(written.document.tree))
    return [each for each in written.node.target.imports if each != "." or is_stated]


def base_module(module: str, old: str, new: str) -> str | None:
    """None when it does not follow from the folder, and so cannot be told for another."""
    parts, folders = module.split("."), old.split("/")
    shared = len(posixpath.commonprefix([parts[::-1], folders[::-1]]))
    root = "/".join(folders[: len(folders) - shared])
    if old == new or not shared or not is_under(new, root):
        return module if old == new or not module else None
    return ".".join([*parts[: len(parts) - shared], *new.split("/")[len(folders) - shared :]])


class CallCopier:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours) -> None:
        self._ctx = ctx
        self._neighbours = neighbours
        self._heads: dict[OwningPackage, tuple[list[Edit], list[str]]] = {}

    def file_for(self, home: OwningPackage, model: TargetCall | None) -> str:
        """Where the package writes its Python targets, if a call like the model's can stand there."""
        if model and model.node.folder == home.folder:
            return model.path
        nodes = (node for node in self._ctx.members.get(home.folder, ()) if node.is_python)
        files = Counter(written.path for written in map(self._ctx.call_of, nodes) if written)
        usual = next((path for path, _ in files.most_common(1)), home.build_file)
        names = _names_in(kind_of(model.call.node)) if model else []
        is_portable = model and all(name in model.document.loads or name == "native" for name in names)
        return usual if is_portable else home.build_file

    def loads(self, nodes: Iterable[ast.AST], origin: str, document: Document, path: str) -> list[Edit]:
        """What the file at `path` needs for these parts of the one at `origin`. Raises CannotEditError."""
        edits: list[Edit] = []
        for name in _names_in(nodes) if origin != path else ():
            if name in document.loads:
                label, symbol = document.loads[name]
                if symbol != name:
                    raise CannotEditError(f"{origin} loads {name} under a name of its own")
                edits.append(AddLoad(Location(path, 0, 0), self._load_label(label, origin, path), name))
            elif name in document.own_names:
                raise CannotEditError(f"it uses {name}, which only {origin} has")
            elif origin.endswith(".bzl") != path.endswith(".bzl") and name not in _IN_EVERY_FILE:
                raise CannotEditError(f"{name} does not mean the same in {path}")
        return edits

    def _load_label(self, label: str, origin: str, path: str) -> str:
        folder = self._ctx.graph.package_of(origin)
        if "//" in label or parent(origin) == parent(path) or folder is None:
            return label
        return self._ctx.placeholder_target(folder, label.removeprefix(":")).label

    def opening(self, home: OwningPackage) -> list[Edit]:
        """What makes the build file, if it is new."""
        return self._head(home)[0] if home.is_new else []

    def default_visibility(self, home: OwningPackage) -> Sequence[str] | None:
        """None when it is not known."""
        if home.is_new:
            return self._head(home)[1]
        for written in filter(None, map(self._ctx.call_of, self._ctx.members.get(home.folder, ()))):
            is_default = all(each.arg != "visibility" for each in written.call.node.keywords)
            if is_default and written.node.is_python:
                return written.node.target.visibility
        document = self._ctx.document(home.build_file)
        return _default_visibility(call.node for call in document.calls) if document else None

    def _head(self, home: OwningPackage) -> tuple[list[Edit], list[str]]:
        """It has what most of the nearest build files have."""
        if home not in self._heads:
            nearest = (self._neighbours.owned_in(each)[0].node.folder for each in self._neighbours.nearest(home.folder))
            paths = [self._ctx.graph.build_files[folder] for folder in dict.fromkeys(nearest)]
            templates = {path: document for path in paths if (document := self._ctx.document(path))}
            self._heads[home] = self._head_like(templates, home.build_file)
        return self._heads[home]

    def _head_like(self, templates: dict[str, Document], path: str) -> tuple[list[Edit], list[str]]:
        found: dict[str, list[tuple[str, ast.Call]]] = {}
        for origin, document in templates.items():
            for call in (each.node for each in document.calls if is_package_header(each.node)):
                if not any(is_label(each.value) and "//" not in each.value for each in literals(call)):
                    found.setdefault(callee_of(call), []).append((origin, call))
        calls, texts, edits = [], [], []
        for options in (each for each in found.values() if 2 * len(each) > len(templates)):
            votes = Counter(ast.dump(call) for _, call in options)
            origin, call = max(options, key=lambda option: votes[ast.dump(option[1])])
            try:
                edits += self.loads([call], origin, templates[origin], path)
            except CannotEditError:
                continue
            calls.append(call)
            texts.append(dedented(templates[origin].source(call), "") + "\n")
        headings = [document.heading for document in templates.values() if document.heading]
        heading = [dedented(headings[0], "")] if 2 * len(headings) > len(templates) else []
        newline = newline_of(next((document.text for document in templates.values()), ""))
        text = "\n".join([*heading, *texts]).replace("\n", newline)
        return [AddFile(Location(path, 0, 0), text), *edits], _default_visibility(calls)


def _names_in(nodes: Iterable[ast.AST]) -> list[str]:
    names = [each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)]
    bound = {each.id for each in names if isinstance(each.ctx, ast.Store)}
    return sorted({each.id for each in names} - bound)


def _default_visibility(calls: Iterable[ast.Call]) -> list[str]:
    found = (each for call in calls if callee_of(call) == "package" for each in literals(call))
    return [each.value for each in found if each.attribute == "default_visibility"]
