"""Follows a target's label where no build file has it: in `MODULE.bazel`, `.bazelrc`, scripts, workflows and docs."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deplint.findings import Location
from deplint.fixes.text import ReplaceText
from deplint.targets.nodes import Node
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.references import files_containing
from deplint.tree.build_files import BAZEL_MARKERS
from deplint.tree.paths import basename, join, parent
from deplint.tree.roles import is_test_data

_LABEL = re.compile(r"(?<![\w./:@])(@@?[\w.~+-]*|\w[\w-]*)?//[\w./+-]*?(?::[\w./+=@~-]*\w|(?<=\w)(?![\w/:+-]|\.[\w.]))")
_OUTPUT = re.compile(r"(?<![\w-])bazel-bin/([\w./+-]*\w)")
_LINE_END = re.compile(r"\r\n|\r|\n")
# A build file for a downloaded repository, in which `//` is that repository.
_OUTSIDE_BUILD_FILE = re.compile(r".*\.BUILD(?:\.\w+)?|BUILD\..*")
_CONFIGURATION = re.compile(
    rf"{'|'.join(map(re.escape, BAZEL_MARKERS))}|.*\.MODULE\.bazel|.*bazelrc|bazel\.rc|\.buckconfig.*|PACKAGE|BUCK_TREE"
    r"|.*\.(?:sh|bash|zsh|bat|cmd|ps1|ya?ml|toml|mk|bxl|bazelproject)|(?i:makefile|justfile|dockerfile.*)|[a-z][^.]*"
)
# A label in these may be an example, a test's input or history, so it is pointed out and left.
_PROSE_OR_CODE = (".md", ".rst", ".txt", ".py")


class _Use(NamedTuple):
    at: Location
    text: str
    old: Node
    new_text: str  # empty if the target is gone


def follow_outside_labels(ctx: SyncContext, replacements: Mapping[str, str]) -> Iterator[Proposal]:
    """Yield a proposal for each file and target. `replacements` has the new key, or "", for each old one."""
    gone = {old: new for old, new in replacements.items() if not ctx.graph.find_target(old)}
    if not gone:
        return
    build_files = set(ctx.graph.build_files.values())
    paths = [path for path in sorted(ctx.files.all_files) if path in build_files or _may_have_labels(path)]
    for path in files_containing(ctx, {key.rpartition(":")[2] for key in gone}, paths):
        is_starlark = path in build_files or path.endswith(".bzl")
        if is_starlark and ctx.document(path):
            continue  # its labels are followed together with the target
        uses: dict[Node, list[_Use]] = {}
        for use in _uses_in(ctx, path, gone):
            uses.setdefault(use.old, []).append(use)
        yield from (_proposal(of_target, is_unreadable=is_starlark) for of_target in uses.values())


def _may_have_labels(path: str) -> bool:
    name = basename(path)
    is_known = name.endswith((*_PROSE_OR_CODE, ".bzl")) or _CONFIGURATION.fullmatch(name)
    return bool(is_known or _OUTSIDE_BUILD_FILE.fullmatch(name)) and not is_test_data(parent(path))


def _uses_in(ctx: SyncContext, path: str, gone: Mapping[str, str]) -> Iterator[_Use]:
    workspace = ctx.graph.layout.workspace_of(parent(path)) or next(iter(ctx.graph.layout.workspaces.values()))
    referrer = ctx.placeholder_target(workspace.folder, "")
    is_outside = path not in ctx.graph.build_files.values() and _OUTSIDE_BUILD_FILE.fullmatch(basename(path))
    by_output = {join(*key.removeprefix("//").split(":", 1)): key for key in gone}
    for number, line in enumerate(_LINE_END.split(ctx.text(path)), 1):
        for label in _LABEL.finditer(line):
            old = ctx.graph.resolve(label[0], referrer)
            if old.key in gone and (label[1] or not is_outside):
                new_text = _new_label(label[0], old, _replacement(ctx, old.key, gone))
                yield _Use(Location(path, number, label.start() + 1), label[0], old, new_text)
        for output in _OUTPUT.finditer(line):
            if key := by_output.get(join(workspace.folder, output[1])):
                new = _replacement(ctx, key, gone)
                new_text = f"bazel-bin/{join(*new.label.partition('//')[2].split(':', 1))}" if new else ""
                yield _Use(Location(path, number, output.start() + 1), output[0], ctx.graph.node(key), new_text)


def _replacement(ctx: SyncContext, key: str, gone: Mapping[str, str]) -> Node | None:
    # A target may be replaced twice: when its folder moves, and when its file is renamed.
    new_key = gone.get(gone[key], gone[key])
    return ctx.graph.find_target(new_key)


def _new_label(text: str, old: Node, new: Node | None) -> str:
    """Return the new target's label, with the repository and any leading folders that `text` has."""
    if new is None or new.workspace is not old.workspace:
        return ""
    start = text.partition(":")[0]
    if old.folder == new.folder:
        return f"{start}:{new.name}"
    repository, _, package = start.partition("//")
    old_package, new_package = (node.label.partition("//")[2].partition(":")[0] for node in (old, new))
    return f"{repository}//{new_package}:{new.name}" if package == old_package else ""


def _proposal(uses: list[_Use], *, is_unreadable: bool) -> Proposal:
    at, text, _, new_text = uses[0]
    is_prose = at.path.endswith(_PROSE_OR_CODE)
    if all(use.new_text for use in uses) and not is_prose and not is_unreadable:
        edits = tuple(ReplaceText(use.at, use.text, use.new_text) for use in uses)
        return Proposal(at, f"replace {text} with {new_text}", edits, kind=EditKind.LABEL, is_repair=True)
    state = f"is now {new_text}" if new_text else "is gone"
    advice = "fix the file, then run `deplint sync` again" if is_unreadable else "update it by hand"
    return Proposal(at, f"this line names {text}, which {state}; {advice}", is_required=not is_prose)
