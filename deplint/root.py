"""Finding the root of the repository to check."""

from collections.abc import Sequence
from pathlib import Path

from deplint.errors import DeplintError

WORKSPACE_MARKERS = (".buckconfig", "MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel")


def find_root(root: Path | None, paths: Sequence[Path] = ()) -> Path:
    if root is not None:
        if not root.is_dir():
            raise DeplintError(f"the root {root} is not a folder")
        return root.resolve()
    here = Path.cwd()
    found = _marked_root(here)
    real = [path.resolve() for path in paths]
    if real and (found is None or not any(path.is_relative_to(found) for path in real)):
        start = real[0] if real[0].is_dir() else real[0].parent
        return _marked_root(start) or (here if all(path.is_relative_to(here) for path in real) else start)
    return found or here


def relative_paths(root: Path, paths: Sequence[Path]) -> tuple[str, ...]:
    """Each path as findings spell it. The root itself is the empty string."""
    spelled = []
    for path in paths:
        if not path.exists():
            raise DeplintError(f"{path}: no such file or folder")
        if not path.resolve().is_relative_to(root):
            raise DeplintError(f"{path} is outside the root {root}")
        spelled.append("/".join(path.resolve().relative_to(root).parts))
    return tuple(spelled)


def _marked_root(start: Path) -> Path | None:
    folders = []
    git_root = None
    for folder in (start, *start.parents):
        folders.append(folder)
        if (folder / ".git").exists():
            git_root = folder
            break

    def holding(*names: str) -> list[Path]:
        return [folder for folder in folders if any((folder / name).is_file() for name in names)]

    if configured := holding("deplint.toml"):
        return configured[0]
    if workspaces := holding(*WORKSPACE_MARKERS):
        return workspaces[-1]
    return git_root or next(iter(holding("pyproject.toml")), None)
