"""Rewrites a call for another package, keeping its comments and attributes."""

import ast
from collections.abc import Iterator, Mapping, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.targets.edits.calls import set_argument
from deplint.targets.edits.document import Call, Literal, literals
from deplint.targets.edits.reshapes import AddCall
from deplint.targets.edits.strings import EXPANSION, respell
from deplint.targets.evaluate.sites import argument
from deplint.targets.labels import is_label
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.sync.attributes import (
    FileInPackage,
    base_module_for,
    entry_point_for,
    moved_import_root,
    stated_imports,
)
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.copy_call import CallCopier, adapt_native_calls, callee_of
from deplint.targets.sync.layout import style_of
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.new_visibility import widened_visibility
from deplint.targets.sync.references import Replacements
from deplint.targets.sync.templates import Template
from deplint.tree.paths import is_under, join, relative


class CallMover:
    """Writes the call of one target in the package that it moves to."""

    def __init__(
        self,
        ctx: SyncContext,
        copier: CallCopier,
        original: TargetCall,
        package: OwningPackage,
        name: str,
        new_paths: Mapping[str, str | None],
        replaced_by: Replacements,
    ) -> None:
        """`new_paths` has the new path of each file that moves with the target, and None for a source that it loses."""
        self._ctx = ctx
        self._copier = copier
        self._original = original
        self._package = package
        self._moved = ctx.placeholder_target(package.folder, name)
        self._new_paths = new_paths
        self._replaced_by = replaced_by

    def edits(self, consumers: Sequence[Node], main: str) -> list[Edit]:
        """Return the edits in the new package, where the target must be visible to `consumers`.

        `main` is the value that the call has to gain, if it has to.
        Raises CannotEditError if a part of the call would not mean the same there.
        """
        original = self._original
        if reason := self._ctx.reason_not_to_edit(self._package.folder):
            raise CannotEditError(reason)
        file, previous_call = self._destination()
        edits = [*self._copier.create_build_file(self._package)]
        for call in original.document.named[original.call.name]:
            if not call.is_plain:
                raise CannotEditError("the target is declared under a condition")
            import_roots = self._computed_import_roots(call)
            copied = [call.node.func, *call.node.args]
            copied += (keyword.value for keyword in call.node.keywords if keyword.arg != "imports" or not import_roots)
            edits += self._copier.loads(copied, original.path, original.document, file)
            text = self._new_text(call, import_roots, consumers, main)
            edits.append(AddCall(file, adapt_native_calls(text, original.path, file), previous_call))
        return edits

    def _destination(self) -> tuple[str, str]:
        """Return the file for the call, and the name of the call that it follows, which is empty for the file's end."""
        file = self._copier.file_for(self._package, self._original)
        if not file.endswith(".bzl"):
            return file, ""
        # In a `.bzl` file it has to go into the function that declares the other targets.
        target_calls = self._ctx.calls_of(self._ctx.targets_in(self._package.folder))
        calls = [call for node, call, _ in target_calls if node.target.site.path == file and call.is_plain]
        if not calls:
            return self._package.build_file, ""
        return file, max(calls, key=lambda call: call.node.lineno).name

    def _computed_import_roots(self, call: Call) -> list[str]:
        """Return the new `imports` if a variable gives them, since its value is right only at the old depth.

        A call without any gets those of the new package.
        """
        value = argument(call.node, "imports")
        if value is None:
            return self._roots_of_destination()
        if not any(isinstance(node, ast.Name) for node in ast.walk(value)):
            return []
        old_package, new_package = self._original.node.folder, self._package.folder
        roots = [moved_import_root(entry, old_package, new_package) for entry in stated_imports(self._original)]
        if not roots or None in roots:
            raise CannotEditError("the value of `imports` cannot be adapted to the new package")
        return list(filter(None, roots))

    def _roots_of_destination(self) -> list[str]:
        """Return the `imports` by which the new package's libraries make the moved files importable."""
        folder, paths = self._package.folder, list(filter(None, self._new_paths.values()))
        calls = self._ctx.calls_of(self._ctx.python_targets_in(folder))
        stated = (
            call for call in calls if argument(call.call.node, "imports") and call.node.summary.role is Role.LIBRARY
        )
        entries = dict.fromkeys(entry for call in stated for entry in stated_imports(call))
        is_library = self._original.node.summary.role is Role.LIBRARY
        return [entry for entry in entries if is_library and any(is_under(path, join(folder, entry)) for path in paths)]

    def _new_text(self, call: Call, import_roots: Sequence[str], consumers: Sequence[Node], main: str) -> str:
        text = self._original.document.block(call.node).rstrip()
        self._require_movable_globs(call)
        new_strings = dict(self._new_strings(call))
        text = respell(text, new_strings)
        style = style_of([Template(self._original, "")])
        if main:
            text = set_argument(text, "main", style.string(main))
        if import_roots:
            text = set_argument(text, "imports", style.strings(import_roots))
        if argument(call.node, "visibility"):
            patterns: Sequence[str] | None = self._original.node.target.visibility
        else:
            patterns = self._copier.default_visibility(self._package)
        if patterns:
            patterns = [new_strings.get(("", "visibility", pattern), pattern) for pattern in patterns]
        if widened := widened_visibility(self._ctx.graph, self._moved, patterns, consumers):
            text = set_argument(text, "visibility", style.strings(widened))
        return text

    def _require_movable_globs(self, call: Call) -> None:
        """Raise CannotEditError if a glob outside `srcs` may match files that stay in the old folder."""
        for keyword in call.node.keywords:
            inner_calls = (node for node in ast.walk(keyword.value) if isinstance(node, ast.Call))
            has_glob = any(callee_of(inner).endswith("glob") for inner in inner_calls)
            if has_glob and keyword.arg != "srcs" and self._leaves_files_behind():
                raise CannotEditError(f"the glob in `{keyword.arg}` would match other files in the new package")

    def _leaves_files_behind(self) -> bool:
        listing = self._ctx.files.listing(self._original.node.folder)
        return bool(listing.folders) or len(listing.files) > 1

    def _new_strings(self, call: Call) -> Iterator[tuple[tuple[str, str, str], str]]:
        """Yield each string that has to change, keyed as `respell` expects, with its new text."""
        for literal in literals(call.node):
            texts = [label for _, label in EXPANSION.findall(literal.value)] or [literal.value]
            for text in texts:
                if (new_text := self._new_string(text, literal)) != text:
                    yield ("", literal.attribute, text), new_text

    def _new_string(self, text: str, literal: Literal) -> str:
        """Return what `text` becomes in the new package, or an empty string if it is to be removed from its list."""
        old_package, new_package, attribute = self._original.node.folder, self._package.folder, literal.attribute
        path = join(old_package, text.removeprefix(":"))
        if literal.is_operand and attribute.endswith("deps") and not is_label(text):
            return text  # a name that is handed to a helper
        if attribute == "name":
            return self._moved.name
        if path in self._new_paths:
            return relative(self._new_paths[path] or "", new_package)
        if attribute in ("imports", "base_module"):
            adapt = moved_import_root if attribute == "imports" else base_module_for
            if (adapted := adapt(text, old_package, new_package)) is None:
                raise CannotEditError(f"the value of `{attribute}` cannot be adapted to the new package")
            return adapted
        if attribute.startswith("main") and (entry_point := self._new_entry_point(text)):
            return entry_point
        if "//" not in text and self._ctx.files.is_file(path):
            raise CannotEditError(f"`{attribute}` names {path}, which has not moved")
        is_bare_name = self._ctx.graph.dialect.takes_bare_names and _is_in_deps(literal)
        return self._new_label(text, literal) if is_label(text) or is_bare_name else text

    def _new_entry_point(self, text: str) -> str | None:
        """Return the entry point for the moved file that `text` names, or None if it names none."""
        for old_path, new_path in self._new_paths.items():
            if new_path:
                old = FileInPackage(old_path, self._original.node.folder)
                if entry_point := entry_point_for(text, old, FileInPackage(new_path, self._package.folder)):
                    return entry_point
        return None

    def _new_label(self, text: str, literal: Literal) -> str:
        ctx, moved = self._ctx, self._moved
        dep = ctx.graph.resolve(text, self._original.node)
        if dep in self._replaced_by:
            replacement = self._replaced_by[dep]
            if replacement is None and not _is_in_deps(literal):
                raise CannotEditError(f"`{literal.attribute}` names {dep.label}, which is removed")
            return (
                "" if replacement is None or replacement.key == moved.key else ctx.formatter.spell(moved, replacement)
            )
        if dep.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED):
            return text
        if "//" in text and (dep.folder != moved.folder or literal.attribute == "visibility"):
            return text
        if ctx.files.is_file(join(moved.folder, dep.name)) and not dep.is_target:
            return text  # a file that has moved too
        return ctx.formatter.spell(moved, ctx.placeholder_target(dep.folder, dep.name))


def _is_in_deps(literal: Literal) -> bool:
    return literal.holder is not None and literal.attribute.endswith("deps")
