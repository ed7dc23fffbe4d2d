"""Rewriting a call for another package, with its comments and attributes."""

import ast
import posixpath
from collections.abc import Iterator, Mapping, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.targets.edits.calls import set_argument
from deplint.targets.edits.document import Call, Literal, literals
from deplint.targets.edits.reshapes import AddCall
from deplint.targets.edits.strings import EXPANSION, respell
from deplint.targets.evaluate.sites import argument
from deplint.targets.graph import LabelKind, Node
from deplint.targets.labels import is_label
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.copy_call import (
    CallCopier,
    as_written_in,
    base_module,
    callee_of,
    import_root,
    stated_imports,
)
from deplint.targets.sync.entry_points import entry_point_for
from deplint.targets.sync.labels import Replacements
from deplint.targets.sync.layout import style_of
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.new_visibility import widened
from deplint.targets.sync.templates import Template
from deplint.tree.paths import escapes, is_under, join, relative

Renames = Mapping[str, str | None]  # the new path of each source that goes along; None for one that does not


def moved_call(
    ctx: SyncContext,
    copier: CallCopier,
    written: TargetCall,
    home: OwningPackage,
    name: str,
    renames: Renames,
    replaced_by: Replacements,
    users: Sequence[Node],
) -> list[Edit]:
    """The edits at its new home. Raises CannotEditError for what cannot be carried over."""
    if obstacle := ctx.reason_not_to_edit(home.folder):
        raise CannotEditError(obstacle)
    document, file = written.document, copier.file_for(home, written)
    mover = _Mover(ctx, written.node, ctx.placeholder_target(home.folder, name), renames, replaced_by)
    others = (each for each in map(ctx.call_of, ctx.members.get(home.folder, ())) if each and each.path == file)
    last = max((each.call for each in others if each.call.is_plain), key=lambda call: call.node.lineno, default=None)
    if file.endswith(".bzl") and last is None:
        file = home.build_file
    edits = [*copier.opening(home)]
    for call in document.named[written.call.name]:
        if not call.is_plain:
            raise CannotEditError("it is made only under a condition")
        roots = _computed_roots(written, call, home)
        parts = [call.node.func, *call.node.args]
        parts += (each.value for each in call.node.keywords if each.arg != "imports" or not roots)
        edits += copier.loads(parts, written.path, document, file)
        text = document.block(call.node).rstrip()
        spellings = dict(mover.spellings(call))
        text = respell(text, spellings)
        style = style_of([Template(written, "")])
        if roots:
            text = set_argument(text, "imports", style.strings(roots))
        stated = argument(call.node, "visibility")
        patterns = written.node.target.visibility if stated else copier.default_visibility(home)
        patterns = patterns and [spellings.get(("", "visibility", each), each) for each in patterns]
        if wider := widened(ctx.graph, mover.replacement, patterns, users):
            text = set_argument(text, "visibility", style.strings(wider))
        edits.append(
            AddCall(file, as_written_in(file, text, written.path), last.name if last and file.endswith(".bzl") else "")
        )
    return edits


def _moved_root(entry: str, old: str, new: str) -> str | None:
    """A root elsewhere in the tree has nothing to do with the target's own modules, and stays what it is."""
    root = join(old, entry)
    is_elsewhere = not (is_under(old, root) or is_under(root, old) or escapes(root))
    return posixpath.relpath(f"/{root}", f"/{new}") if is_elsewhere else import_root(entry, old, new)


def _computed_roots(written: TargetCall, call: Call, home: OwningPackage) -> list[str]:
    """Its `imports` for the new package, where a variable gives them: that is right only at the old depth."""
    value = argument(call.node, "imports")
    if value is None or not any(isinstance(each, ast.Name) for each in ast.walk(value)):
        return []
    roots = [_moved_root(each, written.node.folder, home.folder) for each in stated_imports(written)]
    if not roots or None in roots:
        raise CannotEditError("its imports would not hold there")
    return list(filter(None, roots))


class _Mover:
    def __init__(
        self, ctx: SyncContext, node: Node, replacement: Node, renames: Renames, replaced_by: Replacements
    ) -> None:
        self._ctx = ctx
        self._node = node
        self.replacement = replacement
        self._renames = renames
        self._replacements = replaced_by

    def spellings(self, call: Call) -> Iterator[tuple[tuple[str, str, str], str]]:
        for keyword in call.node.keywords:
            inner = (each for each in ast.walk(keyword.value) if isinstance(each, ast.Call))
            has_glob = any(callee_of(each).endswith("glob") for each in inner)
            if has_glob and keyword.arg != "srcs" and self._leaves_files_behind():
                raise CannotEditError(f"the glob in its {keyword.arg} would take other files there")
        for literal in literals(call.node):
            texts = [label for _, label in EXPANSION.findall(literal.value)] or [literal.value]
            for text in texts:
                if (new := self._carried(text, literal)) != text:
                    yield ("", literal.attribute, text), new

    def _leaves_files_behind(self) -> bool:
        listing = self._ctx.tree.listing(self._node.folder)
        return bool(listing.folders) or len(listing.files) > 1

    def _carried(self, text: str, literal: Literal) -> str:
        old, new, attribute = self._node.folder, self.replacement.folder, literal.attribute
        path = join(old, text.removeprefix(":"))
        if attribute == "name":
            return self.replacement.name
        if path in self._renames:
            return relative(self._renames[path] or "", new)
        if attribute in ("imports", "base_module"):
            if (carried := (_moved_root if attribute == "imports" else base_module)(text, old, new)) is None:
                raise CannotEditError(f"its {attribute} would not hold there")
            return carried
        if attribute.startswith("main"):
            moves = (((before, old), (after, new)) for before, after in self._renames.items() if after)
            if module := next(filter(None, (entry_point_for(text, *move) for move in moves)), None):
                return module
        if "//" not in text and self._ctx.tree.is_file(path):
            raise CannotEditError(f"{path}, which is in its {attribute}, has not moved with it")
        is_bare = self._ctx.graph.dialect.takes_bare_names and attribute.endswith("deps") and literal.holder
        return self._label(text, literal) if is_label(text) or is_bare else text

    def _label(self, text: str, literal: Literal) -> str:
        dep = self._ctx.graph.resolve(text, self._node)
        if dep in self._replacements:
            replacement = self._replacements[dep]
            if replacement is None and not (literal.holder and literal.attribute.endswith("deps")):
                raise CannotEditError(f"its {literal.attribute} names {dep.label}, which is removed")
            return (
                self._ctx.formatter.spell(self.replacement, replacement)
                if replacement and replacement.key != self.replacement.key
                else ""
            )
        if dep.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED):
            return text
        if "//" in text and (dep.folder != self.replacement.folder or literal.attribute == "visibility"):
            return text
        is_carried = self._ctx.tree.is_file(join(self.replacement.folder, dep.name)) and not dep.is_target
        return (
            text
            if is_carried
            else self._ctx.formatter.spell(self.replacement, self._ctx.placeholder_target(dep.folder, dep.name))
        )
