"""Adapts the attributes whose values depend on where a file is: entry points, `imports` and `base_module`."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.targets.edits.document import literals
from deplint.targets.resolve.provided import dotted
from deplint.targets.sync.context import TargetCall
from deplint.tree.paths import escapes, is_under, join, parent, relative


class FileInPackage(NamedTuple):
    path: str
    package: str

    @property
    def name(self) -> str:
        """Return the path relative to the package."""
        return relative(self.path, self.package)


def entry_point_for(value: str, old: FileInPackage, new: FileInPackage) -> str | None:
    """Return the value of `main`, `main_module` or similar for the new file, or None unless it names the old one."""
    if value.removeprefix(":") == old.name:
        return value.removesuffix(old.name) + new.name
    for old_module, new_module in _module_names(old, new):
        if match := re.fullmatch(rf"((?:[\w.]*\.)?){re.escape(old_module)}(\.\w+)?", value):
            return f"{match[1]}{new_module}{match[2] or ''}"
    return None


def _module_names(old: FileInPackage, new: FileInPackage) -> Iterator[tuple[str, str]]:
    """Yield the files' module names under each folder that contains both, outermost first, then in their packages."""
    folders = parent(old.path).split("/")
    for depth in range(len(folders) + 1):
        root = "/".join(folders[:depth])
        if is_under(new.path, root):
            yield dotted(relative(old.path, root)), dotted(relative(new.path, root))
    yield dotted(old.name), dotted(new.name)


def stated_imports(target_call: TargetCall) -> list[str]:
    """Return the target's `imports`, without "." if the macro adds that and the file does not state it."""
    states_own_folder = any(literal.value == "." for literal in literals(target_call.document.tree))
    return [entry for entry in target_call.node.target.imports if entry != "." or states_own_folder]


def copied_import_root(entry: str, old_package: str, new_package: str) -> str | None:
    """Return an entry of `imports` as the new package would write it, or None if that is not under the root."""
    root = join(old_package, entry)
    if old_package == new_package:
        return entry
    if is_under(new_package, root):
        return posixpath.relpath(f"/{root}", f"/{new_package}")
    return entry if root == old_package else None


def moved_import_root(entry: str, old_package: str, new_package: str) -> str | None:
    """Return an entry of `imports` for a target that moves, or None if the root would not apply there.

    A root elsewhere in the tree has nothing to do with the target's own modules, so it names the same folder as before.
    """
    root = join(old_package, entry)
    if is_under(old_package, root) or is_under(root, old_package) or escapes(root):
        return copied_import_root(entry, old_package, new_package)
    return posixpath.relpath(f"/{root}", f"/{new_package}")


def base_module_for(module: str, old_package: str, new_package: str) -> str | None:
    """Return the `base_module` for the new package, or None if the old value does not follow from its folder."""
    if old_package == new_package:
        return module
    module_parts, old_folders = module.split("."), old_package.split("/")
    shared = len(posixpath.commonprefix([module_parts[::-1], old_folders[::-1]]))
    root_depth = len(old_folders) - shared
    if not shared or not is_under(new_package, "/".join(old_folders[:root_depth])):
        return None if module else ""
    return ".".join([*module_parts[:-shared], *new_package.split("/")[root_depth:]])
