"""Which repository a document belongs to."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pygls.uris import to_fs_path

from deplint.tree.root import marked_root, real_path


class Place(NamedTuple):
    root: Path
    shown_root: Path  # as the editor spells it
    path: str


def file_of(uri: str) -> Path | None:
    """Return the URI's file, or None if it names none, as for an unnamed buffer or an old revision."""
    name = to_fs_path(uri)
    return Path(name) if name and os.path.isabs(name) and "\0" not in name else None


def path_in(root: Path, file: Path) -> str | None:
    """Return the path as findings spell it, or None outside the root. A link that leaves the root is itself inside."""
    for path in (real_path(file), real_path(file.parent) / file.name):
        if path.is_relative_to(root):
            return "/".join(path.relative_to(root).parts)
    return None


def place_of(file: Path, folders: Iterable[Path], stated_root: Path | None) -> Place | None:
    """Return the file's root and path, or None if no root has it.

    The root is the one that the command would find in one of the editor's folders.
    """
    if os.path.isdir(file):
        return None
    for root in [stated_root] if stated_root else _roots(real_path(file.parent), [*map(real_path, folders)]):
        if path := path_in(root, file):
            shown_root = next((folder for folder in file.parents if real_path(folder) == root), root)
            return Place(root, shown_root, path)
    return None


def _roots(start: Path, folders: list[Path]) -> list[Path]:
    own = marked_root(start)
    if not folders:
        return [own] if own else []
    around = sorted(filter(start.is_relative_to, folders), key=lambda folder: -len(folder.parts))
    roots = [marked_root(folder) or own or folder for folder in around]
    return roots + [root for root in map(marked_root, folders) if root]
