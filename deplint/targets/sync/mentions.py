"""Updates the names of moved and deleted files outside Python targets' sources: in filegroups, `data` or commands."""

import ast
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from deplint.findings import Edit, Location
from deplint.targets.edits.document import Document, Literal, literals, text_of
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.edits.strings import EXPANSION, LABEL_LISTS
from deplint.targets.nodes import LabelKind
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.copy_call import callee_of
from deplint.targets.sync.references import documents_containing, files_containing
from deplint.targets.sync.scope import Scope
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, is_under, join, parent, relative
from deplint.tree.rename_detection import SOURCE_ENDINGS

_INPUT_ATTRIBUTE_ENDINGS = (*LABEL_LISTS, "src", "main", "stubs")


class _Mention(NamedTuple):
    """A name of a file that does not exist."""

    literal: Literal
    text: str  # the whole literal, or a label in one of its `$(location ...)`
    path: str  # of the file
    package: str  # the one that the text is relative to
    is_in_glob: bool  # where a name that matches nothing is harmless


def follow_mentions(ctx: SyncContext, new_paths: Mapping[str, str]) -> Iterator[Proposal]:
    """Yield a proposal for each name of a file in `new_paths`, in which a deleted file has an empty path."""
    if not new_paths:
        return
    for file, document, package in documents_containing(ctx, sorted(set(map(basename, new_paths)))):
        mentions = [mention for mention in _mentions(ctx, file, document, package) if mention.path in new_paths]
        by_text: dict[str, list[_Mention]] = {}
        for mention in mentions:
            by_text.setdefault(mention.text, []).append(mention)
        stale_texts = {mention.text for mention in mentions if not _new_text(ctx, mention, new_paths[mention.path])}
        for same_text in by_text.values():
            proposal = _proposal(ctx, file, package, same_text, new_paths[same_text[0].path], stale_texts)
            if proposal.edits or not all(mention.is_in_glob for mention in same_text):
                yield proposal


def data_files_to_follow(ctx: SyncContext, scope: Scope) -> set[str]:
    """Return the removed files other than sources, less those that a source which has not changed still names."""
    removed = {path for path in scope.deleted if not path.endswith((*SOURCE_ENDINGS, *STARLARK_ENDINGS))}
    packages = {package for package in map(ctx.graph.package_of, removed) if package is not None}
    nodes = (node for package in packages for node in ctx.python_targets_in(package))
    data = {join(node.folder, reference.text.removeprefix(":")) for node in nodes for reference in node.target.data}
    names = set(map(basename, removed & data))
    readers = files_containing(ctx, names, [path for path in ctx.sources if not scope.touches(path)]) if names else []
    texts = list(map(ctx.text, readers))
    return {path for path in removed & data if not any(basename(path) in text for text in texts)}


def _mentions(ctx: SyncContext, file: str, document: Document, package: str | None) -> Iterator[_Mention]:
    """Yield the names of missing files in a Starlark file. Without a package, only absolute labels count."""
    referrer = ctx.placeholder_target(parent(file) if package is None else package, "")
    exported, globbed = _exported_literals(document), _globbed_literals(document)
    python_data = _data_literals(ctx, package)
    for literal in literals(document.tree):
        names = _python_file_names(literal, is_exported=literal.node in exported)
        for text in [literal.value] if literal.node in python_data and "$(" not in literal.value else names:
            if package is None and "//" not in text:
                continue
            node = ctx.graph.resolve(text if ":" in text or "//" in text else f":{text}", referrer)
            if node.label_kind in (LabelKind.ABSENT, LabelKind.UNSEEN):
                yield _Mention(literal, text, join(node.folder, node.name), node.folder, literal.node in globbed)


def _exported_literals(document: Document) -> set[ast.Constant]:
    calls = (call.node for call in document.calls if callee_of(call.node).endswith("exports_files"))
    return {literal.node for call in calls if call.args for literal in literals(call.args[0])}


def _data_literals(ctx: SyncContext, package: str | None) -> set[ast.Constant]:
    """Return the strings in `data` and `resources` of the package's Python targets. Other files are not for sync."""
    calls = ctx.calls_of(ctx.python_targets_in(package)) if package is not None else ()
    in_calls = (literal for target_call in calls for literal in literals(target_call.call.node))
    return {literal.node for literal in in_calls if literal.attribute in ("data", "resources")}


def _globbed_literals(document: Document) -> set[ast.Constant]:
    calls = (node for node in ast.walk(document.tree) if isinstance(node, ast.Call))
    return {literal.node for call in calls if callee_of(call).endswith("glob") for literal in literals(call)}


def _python_file_names(literal: Literal, *, is_exported: bool) -> list[str]:
    """Return the names of Python files that the literal gives as inputs."""
    texts = [label for _, label in EXPANSION.findall(literal.value)]
    is_input = is_exported or literal.attribute.endswith(_INPUT_ATTRIBUTE_ENDINGS) or "//" in literal.value
    if is_input and not texts:
        texts = [literal.value]
    return [text for text in texts if text.endswith(SOURCE_ENDINGS)]


def _new_text(ctx: SyncContext, mention: _Mention, new_path: str) -> str:
    """Return the text that names the file now, or an empty string if the file is no longer in its package.

    In another package, the file may not be visible to the target that names it.
    """
    package, old_name = mention.package, relative(mention.path, mention.package)
    is_in_package = new_path and is_under(new_path, package) and ctx.graph.package_of(new_path) == package
    if not is_in_package or not mention.text.endswith(old_name):
        return ""
    return mention.text.removesuffix(old_name) + relative(new_path, package)


def _proposal(
    ctx: SyncContext, file: str, package: str | None, mentions: Sequence[_Mention], new_path: str, stale_texts: Set[str]
) -> Proposal:
    """Return one proposal for mentions that have the same text."""
    first = mentions[0]
    at = Location(file, first.literal.node.lineno)
    new_text = _new_text(ctx, first, new_path)
    reason = "" if package is None else ctx.reason_not_to_edit(package)
    can_be_dropped = not new_path and all(_can_be_dropped(mention, stale_texts) for mention in mentions)
    if reason or not (new_text or can_be_dropped):
        return Proposal(at, _stale_name_message(first, new_path, reason))
    attributes = sorted({mention.literal.attribute for mention in mentions})
    edits: list[Edit] = [ReplaceString(file, first.text, new_text, attribute=attribute) for attribute in attributes]
    if package is not None:
        edits.append(ctx.expectation(ctx.graph.build_files[package]))
    action = f"rename {first.text} to {new_text}" if new_text else f"drop {first.text}"
    where = ", ".join(attribute or "a list of files" for attribute in attributes)
    return Proposal(at, f"{action} in {where}", tuple(edits), kind=EditKind.SOURCE, is_repair=True)


def _stale_name_message(mention: _Mention, new_path: str, reason: str) -> str:
    state = f"is now {new_path}" if new_path else "is gone"
    problem = f"{mention.literal.attribute or 'this line'} still names {mention.path}, which {state}"
    if reason:
        problem += f": {reason}"
    return f"{problem}; update or remove the name by hand"


def _can_be_dropped(mention: _Mention, stale_texts: Set[str]) -> bool:
    """Return whether the name is an item of a list that keeps others. A rule left with no input is for the user."""
    containing_list = mention.literal.holder
    if containing_list is None or mention.text != mention.literal.value:
        return False
    return any(text_of(item) not in stale_texts for item in containing_list.elts)
