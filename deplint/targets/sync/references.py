"""Where build files and `.bzl` files name a target, in whatever attribute or command."""

import ast
import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from deplint.findings import Location
from deplint.targets.dialects.base import Workspace
from deplint.targets.edits.document import Document, Literal, literals
from deplint.targets.edits.strings import EXPANSION, LABEL_LISTS
from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.labels import is_label
from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import parent


class Reference(NamedTuple):
    at: Location
    text: str
    node: Node  # what it names
    package: str  # in which it is written
    call: str  # the name of the call around it, if any
    attribute: str
    can_be_dropped: bool  # it is an item of a list of deps or tests
    is_bare: bool  # a name without a colon, which is a label only in such an attribute


def find_references(
    ctx: SyncContext, graph: Graph, message: Collection[str], is_wanted: Callable[[Node], bool]
) -> dict[Node, list[Reference]]:
    """`graph` says what a label means, and may be an earlier one. Each wanted label has one of the words in it."""
    if not message:
        return {}
    word = re.compile("|".join(map(re.escape, sorted(message))))
    found: dict[Node, list[Reference]] = {}
    for path, document, package in documents_with(ctx, message):
        if graph.layout.workspace_of(parent(path)):
            for each in _references_in(graph, path, document, package, word):
                if is_wanted(each.node):
                    found.setdefault(each.node, []).append(each)
    return found


def documents_with(
    ctx: SyncContext, message: Collection[str], within: Workspace | None = None
) -> Iterator[tuple[str, Document, str | None]]:
    """The build files and `.bzl` files that have one, each with the package that it is for, if only one is."""
    packages = {path: folder for folder, path in ctx.graph.build_files.items()}
    for path in ctx.checker.file_facts.holding([*packages, *ctx.tree.ending(".bzl")], message):
        workspace = ctx.graph.layout.workspace_of(parent(path))
        if workspace and (within is None or within is workspace) and (document := ctx.document(path)):
            yield path, document, packages[path] if path in packages else ctx.package_written_in(path)


def _references_in(
    graph: Graph, path: str, document: Document, package: str | None, word: re.Pattern[str]
) -> Iterator[Reference]:
    """A relative label in a macro that several packages use means nothing by itself."""
    folder = parent(path) if package is None else package
    workspace = graph.layout.workspace_of(folder)
    assert workspace
    user = Node("", folder, "", workspace, LabelKind.UNSEEN)
    names = {
        line: call.name for call in document.calls for line in range(call.node.lineno, (call.node.end_lineno or 0) + 1)
    }
    looped = {each.iter for each in ast.walk(document.tree) if isinstance(each, ast.comprehension)}
    for literal in literals(document.tree):
        # An item that a loop goes over is more likely a part of a label than a whole one.
        takes_bare_names = graph.dialect.takes_bare_names and literal.holder not in looped
        for text in _labels_in(literal, takes_bare_names=takes_bare_names):
            if word.search(text) and ("//" in text or package is not None):
                at = Location(path, literal.node.lineno)
                can_be_dropped = text == literal.value and _is_in_a_list_of_deps(literal)
                is_bare = text == literal.value and not is_label(text)
                node, call = graph.resolve(text, user), names.get(at.line, "")
                yield Reference(at, text, node, folder, call, literal.attribute, can_be_dropped, is_bare)


def _labels_in(literal: Literal, *, takes_bare_names: bool) -> list[str]:
    if "$(" in literal.value:
        return [label for _, label in EXPANSION.findall(literal.value) if takes_bare_names or is_label(label)]
    may_be_bare = takes_bare_names and (
        (literal.holder and literal.attribute.endswith(LABEL_LISTS)) or literal.attribute == "actual"
    )
    return [literal.value] if is_label(literal.value) or may_be_bare else []


def _is_in_a_list_of_deps(literal: Literal) -> bool:
    """A test suite without tests would stand for all those of its package."""
    if literal.holder is None:
        return False
    return (
        literal.attribute.endswith("deps")
        or not literal.attribute
        or (literal.attribute == "tests" and len(literal.holder.elts) > 1)
    )
