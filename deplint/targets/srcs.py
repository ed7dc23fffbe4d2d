"""The files that an entry of `srcs` stands for, and whether they are there."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from deplint.targets.evaluate.kinds import STANDARD_KIND
from deplint.targets.labels import is_label
from deplint.targets.model import Entry, Role, Target
from deplint.targets.nodes import LabelKind, Node, Presence, SourceFile
from deplint.tree.paths import basename, join, parent

if TYPE_CHECKING:
    from deplint.targets.graph import Graph

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")


def expand(graph: "Graph", entry: Entry, owner: Node) -> Iterator[SourceFile]:
    """Yield the entry's file, or those of the filegroup, alias or generator that it names."""
    files = graph.files
    pending, seen = [(entry.text, owner, entry.destination)], {owner}
    while pending:
        text, user, destination = pending.pop()
        path = join(user.folder, text)
        if not is_label(text) and files.is_file(path):
            yield SourceFile(files.real_path(path) or path, destination or text, entry, Presence.PRESENT)
            continue
        node = graph.resolve(text, user)
        if node.summary.role in (Role.FILES, Role.ALIAS) or (node.is_python and node is not user):
            if node not in seen:
                seen.add(node)
                pending += [
                    (inner, node, destination or _name_of_copy(node)) for inner in reversed(_texts_behind(node))
                ]
            if node.summary.has_unknown_srcs:
                yield SourceFile(path, text, entry, Presence.UNKNOWN)
        elif outputs := node.target.outs:
            for output in outputs:
                yield SourceFile(join(node.folder, output), destination or output, entry, Presence.GENERATED)
        else:
            file = _named_file(graph, node, path, entry, is_listed_directly=user is owner)
            yield file._replace(destination=destination) if destination else file


def _name_of_copy(node: Node) -> str:
    """Return the name that the target gives to its one file, or "". A wrapper may hand the file on as it is."""
    target = node.target
    return target.output_name if target.is_standard or target.output_name.endswith(".py") else ""


def _texts_behind(node: Node) -> list[str]:
    target = node.target
    return list(target.links) if target.role is Role.ALIAS else [entry.text for entry in target.srcs]


def _named_file(graph: "Graph", node: Node, written_path: str, entry: Entry, *, is_listed_directly: bool) -> SourceFile:
    is_outside = node.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED)
    path = written_path if is_outside else join(node.folder, node.name)
    presence = _presence(graph, node, path) if is_listed_directly or graph.files.is_file(path) else Presence.UNKNOWN
    return SourceFile(graph.files.real_path(path) or path, node.name, entry, presence)


def _presence(graph: "Graph", node: Node, path: str) -> Presence:
    if node.label_kind is LabelKind.FILE:
        return Presence.GENERATED if graph.packages.is_generated(path) else Presence.PRESENT
    if node.label_kind not in (LabelKind.ABSENT, LabelKind.UNSEEN) or node.folder not in graph.packages:
        return Presence.UNKNOWN
    is_foreign = graph.files.is_kept_elsewhere(path)
    is_foreign |= graph.dialect.is_private(join(basename(node.folder), parent(node.name)))
    may_be_target = node.label_kind is LabelKind.UNSEEN and "." not in basename(node.name)
    return Presence.UNKNOWN if is_foreign or may_be_target or _may_be_generated(graph, node) else Presence.MISSING


def _may_be_generated(graph: "Graph", node: Node) -> bool:
    """Return whether a macro that is not known may make the file. Python rules make no sources."""
    package = graph.packages[node.folder]
    if package.has_unseen_sources:
        return True
    unknown = [target for target in package.targets if target.role is Role.UNKNOWN]
    readers = [target for target in unknown if any(entry.text == node.name for entry in target.srcs)]
    generators = (target for target in package.targets if target.role in (Role.UNKNOWN, Role.GENERATOR))
    makers = (target for target in generators if target not in readers and not _is_python_test(target))
    if any(_is_named_alike(target.name, node.name) for target in makers):
        return True
    if any(_may_write_own_main(target, node.name) for target in package.targets):
        return True
    # A file that is handed to an unknown rule is its output, unless the rule only reads it.
    return node.name in package.mentioned_sources and not readers


def _may_write_own_main(target: Target, file_name: str) -> bool:
    """Return whether a macro makes a program without being given its code, and the file is named after that."""
    has_code = target.srcs or target.main or target.entry_modules
    is_macro = not target.is_standard and not STANDARD_KIND.fullmatch(target.kind)
    return target.role is Role.BINARY and is_macro and not has_code and file_name.startswith(f"{target.name}_")


def _is_python_test(target: Target) -> bool:
    return target.kind.endswith("_test") and bool(target.srcs)


def _is_named_alike(rule_name: str, file_name: str) -> bool:
    stem = basename(file_name).partition(".")[0]
    shorter, longer = sorted(map(_as_words, (stem, rule_name)), key=len)
    return shorter in longer or stem.endswith(("_pb2", "_grpc", "_generated"))


def _as_words(name: str) -> str:
    """Return the name with a space around each word, so that `tax` is found in `gen_tax` and not in `syntax`."""
    return f" {' '.join(_WORD.findall(name)).lower()} "
