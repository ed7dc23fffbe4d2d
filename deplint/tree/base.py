"""What every kind of tree can answer."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Set
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from deplint.errors import UnreadableError
from deplint.tree.paths import escapes, join

MEGABYTE = 1024 * 1024
SOURCE_LIMIT = 20 * MEGABYTE
FILE_LIMIT = 10 * MEGABYTE
_MOST_LINKS = 40


class Listing(NamedTuple):
    """The names in one folder, sorted. A link to a file is a file; a link to a folder is left out."""

    files: list[str]
    folders: list[str]


def blob_id(data: bytes) -> str:
    """Return the id that git gives this content, so that the work tree and revisions share cache entries."""
    digest = hashlib.sha1(b"blob %d\0" % len(data), usedforsecurity=False)
    digest.update(data)
    return digest.hexdigest()


def check_size(path: str, size: int) -> None:
    limit, kind = (SOURCE_LIMIT, "a source file") if path.endswith(".py") else (FILE_LIMIT, "a build file or manifest")
    if size > limit:
        raise UnreadableError(f"it is larger than the limit of {limit // MEGABYTE} MB for {kind}")


def folders_above(paths: Iterable[str]) -> set[str]:
    """Return every folder that holds one of the paths, at any depth, and the root."""
    folders = {""}
    while paths := {path.rpartition("/")[0] for path in paths} - folders:
        folders |= paths
    return folders


def _by_basename(paths: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in paths:
        found.setdefault(path.rpartition("/")[2], []).append(path)
    return found


class Tree(ABC):
    """A snapshot of file names, whose contents are read on demand."""

    def __init__(self, root: Path, files: Set[str], links: Mapping[str, str]) -> None:
        self.root = root
        self.files = files
        self.links = links
        self.new_stamps: dict[str, str] = {}  # by path: "size, times and inode=content id"
        self.unlistable: dict[str, str] = {}  # folders, and the cause
        self.git_failure = ""  # why git could not list a checkout, whose folders were then walked
        self.off_disk: frozenset[str] = frozenset()  # the files outside a sparse checkout: they cannot be written
        self.unfetched: frozenset[str] = frozenset()  # those of them that a partial clone lacks: nor read

    def __getstate__(self) -> dict[str, Any]:
        # Sent to a worker from a thread while this process goes on filling its tables: send copies, and no index.
        state = dict(self.__dict__)
        kept = (name for name in state if not isinstance(getattr(Tree, name, None), cached_property))
        copies = {name: state[name].copy() if isinstance(state[name], dict) else state[name] for name in kept}
        return copies | {"new_stamps": {}}

    @abstractmethod
    def _read(self, real_path: str) -> bytes: ...

    @abstractmethod
    def _content_id(self, real_path: str) -> str: ...

    def _is_unlisted_file(self, path: str) -> bool:
        """Return whether there is a file that the listing leaves out, as an ignored one."""
        return False

    def read(self, path: str) -> bytes:
        """Return the content, following links. Raises UnreadableError if it is absent, too large or no regular file."""
        real = self.real_path(path)
        if real is None:
            raise UnreadableError("it is a link that loops or leaves the root")
        return self._read(real)

    def content_id(self, path: str) -> str:
        """Return a text that changes whenever the result of `read` does."""
        real = self.real_path(path)
        return "link" if real is None else self._content_id(real)

    def changed_contents(self, content_ids: Mapping[str, str], paths: Iterable[str]) -> list[str]:
        """Return those of the paths whose contents are no longer the ones in `content_ids`."""
        return [path for path in paths if self.content_id(path) != content_ids[path]]

    def paths_edited_since(self, other: "Tree") -> Collection[str] | None:
        """Return the only paths at which the other tree can differ from this one, or None if it can anywhere."""
        (base, edited), (other_base, other_edited) = self._base_and_edits(), other._base_and_edits()
        return {*edited, *other_edited} if base is other_base else None

    def _base_and_edits(self) -> tuple["Tree", Collection[str]]:
        return self, ()

    def is_file(self, path: str) -> bool:
        if path in self.files:
            return True
        real = self.real_path(path)
        return real is not None and (real in self.files or self._is_unlisted_file(real))

    def listed_file(self, path: str) -> str | None:
        """Return the real path of the file, if the listing has it."""
        real = self.real_path(path)
        return real if real in self.files else None

    def is_folder(self, path: str) -> bool:
        if self.has_folder(path):
            return True
        real = self.real_path(path)
        return real is not None and self.has_folder(real)

    def has_folder(self, real_path: str) -> bool:
        """Return whether there is a folder at exactly this path, with no link followed."""
        return real_path in self._folders

    def listing(self, folder: str) -> Listing:
        return self._listings.get(folder) or Listing([], [])

    def named(self, name: str) -> list[str]:
        """Return the sorted paths of all files and links called `name`."""
        return self._by_name.get(name, [])

    def folders_named(self, name: str) -> list[str]:
        """Return the paths of all folders called `name`, in the order of the files in them."""
        return self._folders_by_name.get(name, [])

    def ending(self, *suffixes: str) -> list[str]:
        """Return the sorted paths of all files that end in one of the suffixes."""
        if suffixes not in self._by_ending:
            self._by_ending[suffixes] = [path for path in self.sorted_files if path.endswith(suffixes)]
        return list(self._by_ending[suffixes])

    def real_path(self, path: str) -> str | None:
        """Return the path with links followed, or None when it loops or leaves the root."""
        if path in self.files:
            return path
        for _ in range(_MOST_LINKS):
            if escapes(path):
                return None
            if not path.startswith(self._links_by_top.get(path.partition("/")[0], ())):
                return path
            parts = path.split("/")
            for depth in range(1, len(parts) + 1):
                if (destination := self.links.get("/".join(parts[:depth]))) is not None:
                    path = join("/".join(parts[: depth - 1]), "/".join([destination, *parts[depth:]]))
                    break
            else:
                return path
        return None

    @cached_property
    def _links_by_top(self) -> dict[str, tuple[str, ...]]:
        by_top = groupby(sorted(self.links, key=lambda link: link.split("/")), lambda link: link.partition("/")[0])
        return {top: tuple(links) for top, links in by_top}

    @cached_property
    def linked_files(self) -> frozenset[str]:
        """The links that lead to a file."""
        return frozenset(link for link in self.links if self.real_path(link) in self.files)

    @cached_property
    def _folders(self) -> set[str]:
        return folders_above([*self.files, *self.linked_files])

    @cached_property
    def sorted_files(self) -> list[str]:
        return sorted(self.files)

    @cached_property
    def _entries(self) -> list[str]:
        return sorted([*self.sorted_files, *self.linked_files]) if self.linked_files else self.sorted_files

    @cached_property
    def _by_ending(self) -> dict[tuple[str, ...], list[str]]:
        return {}

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return _by_basename(self._entries)

    @cached_property
    def _folders_by_name(self) -> dict[str, list[str]]:
        return _by_basename(sorted(self._folders - {""}, key=lambda folder: folder + "/"))

    @cached_property
    def _listings(self) -> dict[str, Listing]:
        listings = {"": Listing([], [])}
        for path in self._entries:
            folder, _, name = path.rpartition("/")
            if folder not in listings:
                listings[folder] = Listing([], [])
            listings[folder].files.append(name)
        for folder in list(listings):
            while folder:
                folder, _, name = folder.rpartition("/")
                is_new = folder not in listings
                listings.setdefault(folder, Listing([], [])).folders.append(name)
                if not is_new:
                    break
        for listing in listings.values():
            listing.folders.sort()
        return listings


class EditedTree(Tree):
    """Another tree, with some files replaced, added or, where the content is None, removed."""

    def __init__(self, base: Tree, contents: Mapping[str, bytes | None]) -> None:
        toggled = {path for path, data in contents.items() if (data is None) == (path in base.files)}
        super().__init__(base.root, base.files ^ toggled if toggled else base.files, base.links)
        self._contents = contents
        self._base = base
        # Its indexes of names are built once, however many edits are laid over it.
        self._has_same_names = not toggled
        self.unlistable, self.git_failure = base.unlistable, base.git_failure
        self.off_disk, self.unfetched = base.off_disk, base.unfetched

    def _base_and_edits(self) -> tuple[Tree, Collection[str]]:
        base, edited = self._base._base_and_edits()
        return base, {*edited, *self._contents}

    def has_folder(self, real_path: str) -> bool:
        return self._base.has_folder(real_path) if self._has_same_names else super().has_folder(real_path)

    def listing(self, folder: str) -> Listing:
        return self._base.listing(folder) if self._has_same_names else super().listing(folder)

    def named(self, name: str) -> list[str]:
        return self._base.named(name) if self._has_same_names else super().named(name)

    def folders_named(self, name: str) -> list[str]:
        return self._base.folders_named(name) if self._has_same_names else super().folders_named(name)

    def ending(self, *suffixes: str) -> list[str]:
        return self._base.ending(*suffixes) if self._has_same_names else super().ending(*suffixes)

    def _read(self, real_path: str) -> bytes:
        if real_path not in self._contents:
            return self._base.read(real_path)
        if (data := self._contents[real_path]) is None:
            raise UnreadableError("it does not exist")
        return data

    def _content_id(self, real_path: str) -> str:
        if real_path not in self._contents:
            return self._base.content_id(real_path)
        return "absent" if (data := self._contents[real_path]) is None else blob_id(data)

    def _is_unlisted_file(self, path: str) -> bool:
        return path not in self._contents and self._base.is_file(path)
