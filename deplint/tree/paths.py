"""Paths inside a tree: relative to its root, with `/`, the root being the empty string."""

import posixpath
from collections.abc import Iterator


def parent(path: str) -> str:
    return path.rpartition("/")[0]


def basename(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, path: str) -> str:
    """Return the joined and normalised path. It starts with `..` or `/` when it leaves the tree."""
    joined = f"{folder}/{path}" if folder and not path.startswith("/") else path
    if "./" in joined or "//" in joined or joined[-1:] in "./":
        joined = posixpath.normpath(joined)
        return "" if joined == "." else joined
    return joined


def escapes(path: str) -> bool:
    """Return whether a normalised path leaves the tree."""
    return path == ".." or path.startswith(("../", "/"))


def is_under(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def relative(path: str, folder: str) -> str:
    """Return `path`, which is under `folder`, as seen from there."""
    return path[len(folder) + 1 :] if folder else path


def ancestors(folder: str) -> Iterator[str]:
    """Yield the folder, then each one above it, ending with the root."""
    while folder:
        yield folder
        folder = folder.rpartition("/")[0]
    yield ""
