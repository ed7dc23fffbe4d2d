"""Copies a call to another file: finds the file, the loads that the call needs, and the header of a new build file."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.conventions import HEADER_IS_USUAL, Tally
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
from deplint.tree.paths import parent

_HEADER_CALLS = ("package", "licenses", "oncall")
_LICENCE = "licence comment"
# These mean the same in a build file and a `.bzl` file. `native` does once `adapt_native_calls` has run.
_IN_EVERY_FILE = frozenset({*BUILTINS, "select", "Label", "native"})


class _Header(NamedTuple):
    """The start of a new build file."""

    edits: list[Edit]
    default_visibility: list[str]


def callee_of(call: ast.Call) -> str:
    return ast.unparse(call.func)


def kind_of(call: ast.Call) -> list[ast.expr]:
    """Return the callee, followed by the rule that a wrapper macro is given as `_kind`."""
    return [call.func, *(keyword.value for keyword in call.keywords if keyword.arg == "_kind")]


def is_package_header(call: ast.Call) -> bool:
    return callee_of(call) in _HEADER_CALLS


def adapt_native_calls(text: str, origin: str, destination: str) -> str:
    """Return `text` without `native.` if it is copied from a `.bzl` file to a build file, and unchanged otherwise."""
    if destination.endswith(".bzl") or not origin.endswith(".bzl"):
        return text
    document = Document(text)
    fields = (node for node in ast.walk(document.tree) if isinstance(node, ast.Attribute))
    return spliced(text, ((document.span(node), node.attr) for node in fields if ast.unparse(node.value) == "native"))


class CallCopier:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours) -> None:
        self._ctx = ctx
        self._neighbours = neighbours
        self._headers: dict[OwningPackage, _Header] = {}

    def file_for(self, package: OwningPackage, original: TargetCall | None) -> str:
        """Return the file for a copy of `original`: where most of the package's Python targets are, if it can go there.

        Otherwise, and without an original, return the package's build file.
        """
        if original is None:
            return package.build_file
        if original.node.folder == package.folder:
            return original.path
        names = _free_names(kind_of(original.call.node))
        if not all(name in original.document.loads or name == "native" for name in names):
            return package.build_file
        calls = self._ctx.calls_of(self._ctx.python_targets_in(package.folder))
        files = Counter(target_call.path for target_call in calls)
        return files.most_common(1)[0][0] if files else package.build_file

    def loads(self, nodes: Iterable[ast.AST], origin: str, document: Document, destination: str) -> list[Edit]:
        """Return the loads that `destination` needs for these parts of `document`, which is the file at `origin`.

        Raises CannotEditError if a name that they use cannot be had there.
        """
        if origin == destination:
            return []
        edits: list[Edit] = []
        for name in _free_names(nodes):
            if name in document.loads:
                label, symbol = document.loads[name]
                if symbol != name:
                    raise CannotEditError(f"{origin} loads {symbol} under the alias {name}")
                edits.append(AddLoad(Location(destination, 0, 0), self._load_label(label, origin, destination), name))
            elif name in document.own_names:
                raise CannotEditError(f"the call uses {name}, which is defined only in {origin}")
            elif origin.endswith(".bzl") != destination.endswith(".bzl") and name not in _IN_EVERY_FILE:
                raise CannotEditError(f"{name} does not mean the same in {destination}")
        return edits

    def _load_label(self, label: str, origin: str, destination: str) -> str:
        """Return the label of a load, made absolute if it is copied to another folder."""
        package = self._ctx.graph.package_of(origin)
        if "//" in label or parent(origin) == parent(destination) or package is None:
            return label
        return self._ctx.placeholder_target(package, label.removeprefix(":")).label

    def create_build_file(self, package: OwningPackage) -> list[Edit]:
        """Return the edits that create the package's build file, or none if it exists."""
        return self._header(package).edits if package.is_new else []

    def default_visibility(self, package: OwningPackage) -> Sequence[str] | None:
        """Return the visibility of a target in the package that states none, or None if that is not known."""
        if package.is_new:
            return self._header(package).default_visibility
        for target_call in self._ctx.calls_of(self._ctx.python_targets_in(package.folder)):
            if all(keyword.arg != "visibility" for keyword in target_call.call.node.keywords):
                return target_call.node.target.visibility
        document = self._ctx.document(package.build_file)
        return _default_visibility(call.node for call in document.calls) if document else None

    def _header(self, package: OwningPackage) -> _Header:
        if package not in self._headers:
            self._headers[package] = self._usual_header(self.nearest_build_files(package.folder), package.build_file)
        return self._headers[package]

    def nearest_build_files(self, folder: str) -> dict[str, Document]:
        packages = dict.fromkeys(self._neighbours.nearest_packages(folder))
        paths = [self._ctx.graph.build_files[package] for package in packages]
        return {path: document for path in paths if (document := self._ctx.document(path))}

    def _usual_header(self, examples: Mapping[str, Document], path: str) -> _Header:
        """Return a header for the file at `path`, with the licence and the calls that most of the examples have."""
        calls, paragraphs, loads = [], [], []
        tallies = header_tallies(examples)
        for callee, variants in _header_calls(examples).items():
            if not tallies[callee].holds:
                continue
            counts = Counter(ast.dump(call) for _, call in variants)
            origin, call = max(variants, key=lambda variant: counts[ast.dump(variant[1])])
            try:
                loads += self.loads([call], origin, examples[origin], path)
            except CannotEditError:
                continue
            calls.append(call)
            paragraphs.append(dedented(examples[origin].source(call), "") + "\n")
        if tallies[_LICENCE].holds:
            paragraphs.insert(0, dedented(_licences(examples)[0], ""))
        newline = newline_of(next((document.text for document in examples.values()), ""))
        text = "\n".join(paragraphs).replace("\n", newline)
        return _Header([AddFile(Location(path, 0, 0), text), *loads], _default_visibility(calls))


def header_tallies(build_files: Mapping[str, Document]) -> dict[str, Tally]:
    """Return how many of the build files have a licence comment, and each kind of header call."""
    counts = {_LICENCE: len(_licences(build_files))}
    counts |= {callee: len(calls) for callee, calls in _header_calls(build_files).items()}
    return {part: Tally(HEADER_IS_USUAL, part, count, len(build_files)) for part, count in counts.items()}


def _licences(documents: Mapping[str, Document]) -> list[str]:
    return [document.heading for document in documents.values() if document.heading]


def _header_calls(documents: Mapping[str, Document]) -> dict[str, list[tuple[str, ast.Call]]]:
    """Return (file, call) for the header calls, by callee, except those that name a target of their own package."""
    by_callee: dict[str, list[tuple[str, ast.Call]]] = {}
    for path, document in documents.items():
        for call in document.calls:
            if is_package_header(call.node) and not _has_relative_label(call.node):
                by_callee.setdefault(callee_of(call.node), []).append((path, call.node))
    return by_callee


def _has_relative_label(call: ast.Call) -> bool:
    return any(is_label(literal.value) and "//" not in literal.value for literal in literals(call))


def _free_names(nodes: Iterable[ast.AST]) -> list[str]:
    """Return the names that the nodes use and do not bind themselves."""
    names = [child for node in nodes for child in ast.walk(node) if isinstance(child, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return sorted({name.id for name in names} - bound)


def _default_visibility(calls: Iterable[ast.Call]) -> list[str]:
    package_calls = (call for call in calls if callee_of(call) == "package")
    return [
        literal.value
        for call in package_calls
        for literal in literals(call)
        if literal.attribute == "default_visibility"
    ]
