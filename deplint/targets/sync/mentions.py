"""Where something other than a Python target's sources names a file that went: a filegroup, `data`, a command."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.findings import Edit, Location
from deplint.targets.edits.document import Document, Literal, literals, text_of
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.edits.strings import EXPANSION, LABEL_LISTS
from deplint.targets.graph import LabelKind
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.copy_call import callee_of
from deplint.targets.sync.references import documents_with
from deplint.tree.paths import basename, is_under, join, parent, relative

_INPUTS = (*LABEL_LISTS, "src", "main")  # how the names of the attributes that read files end


class _Mention(NamedTuple):
    literal: Literal
    text: str
    path: str  # the file that it names
    base: str  # the package from which the text gives that
    is_in_glob: bool  # where a name that matches nothing does no harm


def follow_mentions(ctx: SyncContext, successors: Mapping[str, str]) -> Iterator[Proposal]:
    """`successors` has the new path of each file that went, or nothing."""
    if not successors:
        return
    for file, document, package in documents_with(ctx, sorted(set(map(basename, successors)))):
        found = [each for each in _mentions(ctx, file, document, package) if each.path in successors]
        alike: dict[str, list[_Mention]] = {}
        for each in found:
            alike.setdefault(each.text, []).append(each)
        dead = {each.text for each in found if not _new_text(ctx, each, successors[each.path])}
        for own in alike.values():
            proposal = _proposal(ctx, file, package, own, successors[own[0].path], dead)
            if proposal.edits or not all(each.is_in_glob for each in own):
                yield proposal


def _mentions(ctx: SyncContext, file: str, document: Document, package: str | None) -> Iterator[_Mention]:
    user = ctx.placeholder_target(parent(file) if package is None else package, "")
    exports = (call.node.args[:1] for call in document.calls if callee_of(call.node).endswith("exports_files"))
    exported = {each.node for arguments in exports for argument in arguments for each in literals(argument)}
    calls = (node for node in ast.walk(document.tree) if isinstance(node, ast.Call))
    globbed = {each.node for call in calls if callee_of(call).endswith("glob") for each in literals(call)}
    for literal in literals(document.tree):
        is_input = literal.attribute.endswith(_INPUTS) or literal.node in exported or "//" in literal.value
        texts = [label for _, label in EXPANSION.findall(literal.value)] or [literal.value] * is_input
        for text in (each for each in texts if each.endswith(".py") and ("//" in each or package is not None)):
            node = ctx.graph.resolve(text if ":" in text or "//" in text else f":{text}", user)
            if node.label_kind in (LabelKind.ABSENT, LabelKind.UNSEEN):
                yield _Mention(literal, text, join(node.folder, node.name), node.folder, literal.node in globbed)


def _new_text(ctx: SyncContext, mention: _Mention, new_path: str) -> str:
    """Nothing unless the file is still in its package, and so as visible as it was."""
    old = relative(mention.path, mention.base)
    is_near = new_path and is_under(new_path, mention.base) and ctx.graph.package_of(new_path) == mention.base
    if not is_near or not mention.text.endswith(old):
        return ""
    return mention.text.removesuffix(old) + relative(new_path, mention.base)


def _proposal(
    ctx: SyncContext, file: str, package: str | None, mentions: Sequence[_Mention], new_path: str, dead: set[str]
) -> Proposal:
    first = mentions[0]
    at, new = Location(file, first.literal.node.lineno), _new_text(ctx, first, new_path)
    obstacle = "" if package is None else ctx.reason_not_to_edit(package)
    if obstacle or not (new or (not new_path and all(_can_be_dropped(each, dead) for each in mentions))):
        what = f"is now {new_path}" if new_path else "is gone"
        message = f"{first.literal.attribute or 'this'} still names {first.path}, which {what}"
        return Proposal(at, f"{message}: {obstacle}" if obstacle else message)
    attributes = sorted({each.literal.attribute for each in mentions})
    edits: list[Edit] = [ReplaceString(file, first.text, new, attribute=each) for each in attributes]
    edits += [] if package is None else [ctx.expectation(ctx.graph.build_files[package])]
    where = ", ".join(each or "a list of files" for each in attributes)
    message = f"rename {first.text} to {new} in {where}" if new else f"drop {first.text} in {where}"
    return Proposal(at, message, tuple(edits))


def _can_be_dropped(mention: _Mention, dead: set[str]) -> bool:
    """What becomes of a rule that is left with nothing is for its owner to say."""
    holder = mention.literal.holder
    is_item = holder is not None and mention.text == mention.literal.value
    return is_item and any(text_of(item) not in dead for item in (holder.elts if holder else ()))
