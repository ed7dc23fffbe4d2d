"""Finding the root of the repository to check."""

import os
from collections.abc import Sequence
from pathlib import Path

from deplint.errors import DeplintError
from deplint.tree.build_files import ROOT_MARKERS


def find_root(root: Path | None, paths: Sequence[Path] = ()) -> Path:
    """Return `root` if it is given, or else the root around the current folder or around the paths."""
    if root is not None:
        if not root.is_dir():
            raise DeplintError(f"the root {root} is not a folder")
        return root.resolve()
    here = Path.cwd()
    found = marked_root(here)
    real = [real_path(path) for path in paths]
    if real and (found is None or not any(path.is_relative_to(found) for path in real)):
        start = real[0] if os.path.isdir(real[0]) else real[0].parent
        return marked_root(start) or (here if all(path.is_relative_to(here) for path in real) else start)
    return found or here


def current_folder(root: Path) -> str:
    """Return the current folder as a path from the root, or "" when it is outside the root."""
    here = real_path(Path.cwd())
    return "/".join(here.relative_to(root).parts) if here.is_relative_to(root) else ""


def relative_paths(root: Path, paths: Sequence[Path], *, may_be_gone: bool = False) -> tuple[str, ...]:
    """Return each path as a path from the root. The root itself is the empty string."""
    spelled = []
    for path in paths:
        try:
            path.stat()
        except (FileNotFoundError, ValueError) as error:
            if not may_be_gone or isinstance(error, ValueError):
                raise DeplintError(f"{path}: no such file or folder") from None
        except OSError as error:
            raise DeplintError(f"{path}: {error.strerror}") from None
        # A link that leaves the root is itself inside it.
        candidates = (real_path(path), real_path(path.parent) / path.name)
        inside = [candidate for candidate in candidates if candidate.is_relative_to(root)]
        if not inside or inside[0].name == "..":
            raise DeplintError(f"{path} is outside the root {root}")
        spelled.append("/".join(inside[0].relative_to(root).parts))
    return tuple(spelled)


def real_path(path: Path) -> Path:
    """Return the path with links resolved. `Path.resolve` fails on a link that loops, on some versions of Python."""
    return Path(os.path.realpath(path))


def marked_root(start: Path) -> Path | None:
    """Return the root that marker files at or above `start` indicate, or None."""
    folders = []
    git_root = None
    for folder in (start, *start.parents):
        folders.append(folder)
        if os.path.exists(folder / ".git"):
            git_root = folder
            break

    def holding(*names: str) -> list[Path]:
        return [folder for folder in folders if any(os.path.isfile(folder / name) for name in names)]

    if configured := holding("deplint.toml"):
        return configured[0]
    if workspaces := holding(*ROOT_MARKERS):
        return workspaces[-1]
    return git_root or next(iter(holding("pyproject.toml")), None)
