"""Removes the pattern of a glob along with its last file, where the build tool refuses one that matches nothing."""

import ast
from collections.abc import Iterator, Set

from deplint.findings import Location
from deplint.targets.edits.document import text_of
from deplint.targets.edits.reshapes import ReplaceString
from deplint.targets.evaluate.sites import argument
from deplint.targets.globs import glob_matcher
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.copy_call import callee_of
from deplint.tree.paths import relative


def drop_empty_patterns(ctx: SyncContext, deleted: Set[str]) -> Iterator[Proposal]:
    """Yield a removal for each refused pattern that matched a deleted file. A glob's last pattern is for the user."""
    by_package: dict[str, list[str]] = {}
    for path in sorted(deleted):
        if (package := ctx.graph.package_of(path)) is not None:
            by_package.setdefault(package, []).append(relative(path, package))
    for package, names in by_package.items():
        refusals = [refusal.at.message for refusal in ctx.graph.packages[package].refusals]
        build_file = ctx.graph.build_files[package]
        if not refusals or ctx.reason_not_to_edit(package) or not (document := ctx.document(build_file)):
            continue
        for call in document.calls:
            for attribute, patterns in _globs_in(call.node) if call.name else ():
                empty = [text for text in patterns if any(f'glob "{text}"' in refusal for refusal in refusals)]
                for text in empty if len(empty) < len(patterns) else ():
                    if any(map(glob_matcher(text), names)):
                        edits = ReplaceString(build_file, text, "", call.name, attribute), ctx.expectation(build_file)
                        message = f'drop the pattern "{text}", whose last file is gone, from {call.name}'
                        at = Location(build_file, call.node.lineno)
                        yield Proposal(at, message, edits, kind=EditKind.SOURCE, is_repair=True)


def _globs_in(call: ast.Call) -> Iterator[tuple[str, list[str]]]:
    """Yield the attribute and the patterns of each glob among the call's arguments."""
    for keyword in call.keywords:
        for node in ast.walk(keyword.value):
            if isinstance(node, ast.Call) and callee_of(node) == "glob":
                patterns = node.args[0] if node.args else argument(node, "include")
                if isinstance(patterns, ast.List):
                    yield keyword.arg or "", list(map(text_of, patterns.elts))
