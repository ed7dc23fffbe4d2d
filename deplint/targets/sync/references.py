"""Finds and rewrites the labels of a target in build files and `.bzl` files, in any attribute or command."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.targets.dialects.base import Workspace
from deplint.targets.edits.document import Document, Literal, literals
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.edits.strings import EXPANSION, LABEL_LISTS
from deplint.targets.graph import Graph
from deplint.targets.labels import is_label
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import ancestors, parent

Replacements = Mapping[Node, Node | None]  # the target that takes the place of each old one; None for a removed one
_DROPPABLE = ("deps", "tests")  # how the attributes end from which a removed target is taken out


class Reference(NamedTuple):
    """A label as it is written in one place."""

    at: Location
    text: str
    node: Node  # the target that it names
    package: str  # the one in which it is written
    call: str  # the name of the call around it, if any
    attribute: str
    can_be_dropped: bool  # it is an item of a list of deps or tests
    is_bare: bool  # it has no colon, so it is a label only in an attribute that takes labels


def find_references(
    ctx: SyncContext, graph: Graph, words: Collection[str], is_wanted: Callable[[Node], bool]
) -> dict[Node, list[Reference]]:
    """Return the references to each wanted target. Only labels that contain one of `words` are looked at.

    Labels are resolved in `graph`, which may be that of the base commit.
    """
    if not words:
        return {}
    any_word = re.compile("|".join(map(re.escape, sorted(words))))
    references: dict[Node, list[Reference]] = {}
    for path, document, package in documents_containing(ctx, words):
        if graph.layout.workspace_of(parent(path)):
            for reference in _references_in(graph, path, document, package, any_word):
                if is_wanted(reference.node):
                    references.setdefault(reference.node, []).append(reference)
    return references


def documents_containing(
    ctx: SyncContext, words: Collection[str], within: Workspace | None = None
) -> Iterator[tuple[str, Document, str | None]]:
    """Yield (path, document, package) for each build file and `.bzl` file that contains one of the words.

    The package is None for a `.bzl` file unless it declares the targets of exactly one.
    """
    packages = {path: folder for folder, path in ctx.graph.build_files.items()}
    for path in files_containing(ctx, words, [*packages, *ctx.files.ending(".bzl")]):
        workspace = ctx.graph.layout.workspace_of(parent(path))
        if workspace and (within is None or within is workspace) and (document := ctx.document(path)):
            yield path, document, packages[path] if path in packages else ctx.package_declared_in(path)


def files_containing(ctx: SyncContext, words: Collection[str], paths: Sequence[str]) -> list[str]:
    has_word = _HAS_WORD.on(ctx.checker.snapshot, sorted(words)).map(paths)
    return list(filter(has_word.get, has_word))


def labels_of_subfolders(ctx: SyncContext) -> set[str]:
    """Return `//a:b/` and `//a:b/c/` for each label like `//a:b/c/d.txt` in a build file or a `.bzl` file."""
    paths = [*ctx.graph.build_files.values(), *ctx.files.ending(".bzl")]
    return set().union(*_LABELS_OF_SUBFOLDERS.on(ctx.checker.snapshot).map(paths).values())


def _labels_of_subfolders(files: Files, path: str, _: None) -> list[str]:
    words = re.split(r"""[\s"']+""", files.text_or_empty(path))
    labels = (word.rpartition(":") for word in words if ":" in word)
    return [f"{package}:{folder}/" for package, _, name in labels for folder in ancestors(parent(name)) if folder]


def _has_word(files: Files, path: str, words: list[str]) -> bool:
    text = files.text_or_empty(path)
    return any(word in text for word in words)


_LABELS_OF_SUBFOLDERS = Task(_labels_of_subfolders)
_HAS_WORD = Task(_has_word)


def _references_in(
    graph: Graph, path: str, document: Document, package: str | None, any_word: re.Pattern[str]
) -> Iterator[Reference]:
    folder = parent(path) if package is None else package
    workspace = graph.layout.workspace_of(folder)
    assert workspace
    referrer = Node("", folder, "", workspace, LabelKind.UNSEEN)
    call_names = _call_names_by_line(document)
    for literal in literals(document.tree):
        takes_bare_names = graph.dialect.takes_bare_names and ("$(" in literal.value or not literal.is_operand)
        for text in _labels_in(literal, takes_bare_names=takes_bare_names):
            # In a macro that several packages use, a relative label names no one target.
            if any_word.search(text) and ("//" in text or package is not None):
                is_whole_literal = text == literal.value
                yield Reference(
                    at=Location(path, literal.node.lineno),
                    text=text,
                    node=graph.resolve(text, referrer),
                    package=folder,
                    call=call_names.get(literal.node.lineno, ""),
                    attribute=literal.attribute,
                    can_be_dropped=is_whole_literal and _is_removable_item(literal),
                    is_bare=is_whole_literal and not is_label(text),
                )


def _call_names_by_line(document: Document) -> dict[int, str]:
    return {
        line: call.name for call in document.calls for line in range(call.node.lineno, (call.node.end_lineno or 0) + 1)
    }


def _labels_in(literal: Literal, *, takes_bare_names: bool) -> list[str]:
    if "$(" in literal.value:
        return [label for _, label in EXPANSION.findall(literal.value) if takes_bare_names or is_label(label)]
    takes_labels = (literal.holder and literal.attribute.endswith(LABEL_LISTS)) or literal.attribute == "actual"
    return [literal.value] if is_label(literal.value) or (takes_bare_names and takes_labels) else []


def _is_removable_item(literal: Literal) -> bool:
    """Return whether the literal is an item of a list of deps or tests, or of a list outside any attribute."""
    return literal.holder is not None and (literal.attribute.endswith(_DROPPABLE) or not literal.attribute)


def _obstacle_to_dropping(ctx: SyncContext, reference: Reference, replaced_by: Replacements) -> str:
    """Return where the label is used in a way that needs it, or an empty string if it can go."""
    if not reference.can_be_dropped:
        return f"`{reference.attribute}`" if reference.attribute else "an expression"
    removed = {node.key for node, replacement in replaced_by.items() if replacement is None}
    # The label may be in a variable, so the evaluated targets tell what it is for.
    for user in ctx.graph.targets if reference.at.path.endswith(".bzl") else ctx.targets_in(reference.package):
        uses = user.target.references if user.key not in removed else ()
        for attribute in sorted({use.attribute for use in uses if use.text == reference.text}):
            is_same_list = reference.attribute in ("", attribute) and reference.call in ("", user.name)
            if not is_same_list or ctx.graph.resolve(reference.text, user).key != reference.node.key:
                continue
            listed = {ctx.graph.resolve(use.text, user).key for use in uses if use.attribute == attribute}
            # A test suite without tests stands for all those of its package.
            if not attribute.endswith(_DROPPABLE) or (attribute == "tests" and listed <= removed):
                return f"`{attribute}` of {user.label}"
    return ""


def update_references(ctx: SyncContext, references: Iterable[Reference], replaced_by: Replacements) -> Iterator[Edit]:
    """Yield the edits that point the references to the replacements, or remove them. Raises CannotEditError."""
    for reference in references:
        path, replacement = reference.at.path, replaced_by[reference.node]
        if reason := ctx.reason_not_to_edit(reference.package):
            raise CannotEditError(reason)
        # A target that takes over the sources of its dep must not come to depend on itself.
        if replacement is None or (replacement.folder, replacement.name) == (reference.package, reference.call):
            if where := _obstacle_to_dropping(ctx, reference, replaced_by):
                raise CannotEditError(f"{path}:{reference.at.line} names the target in {where}")
            yield ReplaceString(path, reference.text, "", reference.call, reference.attribute)
        else:
            label = _new_label(ctx, reference, replacement)
            yield ReplaceString(path, reference.text, label, attribute=reference.attribute if reference.is_bare else "")
        if path == ctx.graph.build_files.get(reference.package):
            yield ctx.expectation(path)


def _new_label(ctx: SyncContext, reference: Reference, replacement: Node) -> str:
    """Return the replacement's label, spelled for the place of the reference."""
    referrer = ctx.graph.find_target(f"//{reference.package}:{reference.call}")
    if not (referrer and referrer.is_target):
        referrer = ctx.placeholder_target(reference.package, "")
    text = ctx.formatter.spell(referrer, replacement)
    if not reference.at.path.endswith(".bzl") or "//" not in reference.text:
        return text
    # Other packages may call the macro, so the label stays absolute. Other cells may too, so it keeps its cell.
    if "//" not in text:
        text = replacement.label
    if text.startswith("//") and replacement.workspace is reference.node.workspace:
        text = reference.text.partition("//")[0] + text
    return text
