"""Paths and target patterns as a user types them, from the current folder."""

import os
from pathlib import Path

from deplint.tree.paths import join
from deplint.tree.root import real_path


def from_root(root: Path, argument: str) -> str:
    """Return a path or a relative pattern as it is written from the root. Anything else is returned as it is."""
    if "//" in argument or argument.startswith("@"):
        return argument
    if (whole := _path_in_root(root, argument)) is not None:
        return whole or "."
    if argument.endswith("...") and (folder := _path_in_root(root, argument.removesuffix("..."))) is not None:
        return f"//{join(folder, '...')}"
    package, colon, name = argument.partition(":")
    return f"//{folder}:{name}" if colon and (folder := _path_in_root(root, package)) is not None else argument


def module_or_from_root(root: Path, argument: str) -> str:
    may_be_module = not ("/" in argument or ":" in argument or argument.endswith(".py"))
    return argument if may_be_module else from_root(root, argument)


def _path_in_root(root: Path, name: str) -> str | None:
    path = real_path(Path(name))
    return "/".join(path.relative_to(root).parts) if os.path.exists(path) and path.is_relative_to(root) else None
