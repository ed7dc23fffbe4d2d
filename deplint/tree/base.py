"""What every kind of tree can answer."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Set
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from deplint.errors import UnreadableError
from deplint.tree.git import submodule_folders
from deplint.tree.paths import escapes, is_under, join

T = TypeVar("T")

MEGABYTE = 1024 * 1024
SOURCE_LIMIT = 20 * MEGABYTE
FILE_LIMIT = 10 * MEGABYTE
_MOST_LINKS = 40


class Listing(NamedTuple):
    """The names in one folder, sorted. A link to a file is a file; a link to a folder is left out."""

    files: list[str]
    folders: list[str]


def blob_id(data: bytes) -> str:
    """The id that git gives this content, so that the work tree and revisions share cache entries."""
    digest = hashlib.sha1(b"blob %d\0" % len(data), usedforsecurity=False)
    digest.update(data)
    return digest.hexdigest()


def check_size(path: str, size: int) -> None:
    limit, kind = (SOURCE_LIMIT, "a source file") if path.endswith(".py") else (FILE_LIMIT, "a build file or manifest")
    if size > limit:
        raise UnreadableError(f"it is larger than the limit of {limit // MEGABYTE} MB for {kind}")


class Tree(ABC):
    """A snapshot of file names, whose contents are read on demand."""

    def __init__(self, root: Path, files: Set[str], links: Mapping[str, str]) -> None:
        self.root = root
        self.files = files
        self.links = links
        self.new_stamps: dict[str, str] = {}  # by path: "size, times and inode=content id"
        # What a stored outcome rests on, besides the listing and the results of tasks.
        self.read_directly: set[str] = set()
        self.probed_directly: set[str] = set()
        self.unlistable: dict[str, str] = {}  # folders, and the cause
        self.git_failure = ""  # why git could not list a checkout, whose folders were then walked
        self.off_disk: frozenset[str] = frozenset()  # the files outside a sparse checkout: they cannot be written
        self.unfetched: frozenset[str] = frozenset()  # those of them that a partial clone lacks: nor read

    def __getstate__(self) -> dict[str, Any]:
        # Sent to a worker from a thread while this process goes on filling its tables: send copies, and no index.
        state = dict(self.__dict__)
        kept = (name for name in state if not isinstance(getattr(Tree, name, None), cached_property))
        copies = {name: state[name].copy() if isinstance(state[name], dict) else state[name] for name in kept}
        return copies | {"new_stamps": {}, "read_directly": set(), "probed_directly": set()}

    @abstractmethod
    def _read(self, real_path: str) -> bytes: ...

    @abstractmethod
    def _content_id(self, real_path: str) -> str: ...

    def _is_unlisted_file(self, path: str) -> bool:
        """Whether there is a file that the listing leaves out, as an ignored one."""
        return False

    def read(self, path: str) -> bytes:
        """Raises UnreadableError when the file is absent, too large or not a regular file."""
        self.read_directly.add(path)
        return self.read_for_task(path)

    def read_for_task(self, path: str) -> bytes:
        real = self.real_path(path)
        if real is None:
            raise UnreadableError("it is a link that loops or leaves the root")
        return self._read(real)

    def content_id(self, path: str) -> str:
        """A text that changes whenever the result of `read` does."""
        real = self.real_path(path)
        return "link" if real is None else self._content_id(real)

    def is_file(self, path: str) -> bool:
        if path not in self.files:
            self.probed_directly.add(path)
        return self.is_file_for_task(path)

    def is_file_for_task(self, path: str) -> bool:
        if path in self.files:
            return True
        real = self.real_path(path)
        return real is not None and (real in self.files or self._is_unlisted_file(real))

    def listed_file(self, path: str) -> str | None:
        """The real path of the file, if the listing has it."""
        real = self.real_path(path)
        return real if real in self.files else None

    def is_folder(self, path: str) -> bool:
        return path in self._listings or self.real_path(path) in self._listings

    def has_folder(self, real_path: str) -> bool:
        """As `is_folder`, and faster, for a path in which no link is to be followed."""
        return real_path in self._listings

    def is_kept_elsewhere(self, path: str) -> bool:
        """Whether it is a link, or in a submodule: then it may be there for the build, though the listing lacks it."""
        return path in self.links or any(is_under(path, folder) for folder in self._submodules)

    def listing(self, folder: str) -> Listing:
        return self._listings.get(folder) or Listing([], [])

    def named(self, name: str) -> list[str]:
        """The sorted paths of all files and links called `name`."""
        return self._by_name.get(name, [])

    def ending(self, *suffixes: str) -> list[str]:
        """The sorted paths of all files that end in one of the suffixes."""
        if suffixes not in self._by_ending:
            self._by_ending[suffixes] = [path for path in self._sorted_files if path.endswith(suffixes)]
        return list(self._by_ending[suffixes])

    def real_path(self, path: str) -> str | None:
        """The path with links followed, or None when it loops or leaves the root."""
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

    def shared(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute once a value that rests on the names of the files alone."""
        if key not in self._shared:
            self._shared[key] = compute()
        value: T = self._shared[key]
        return value

    @cached_property
    def _links_by_top(self) -> dict[str, tuple[str, ...]]:
        by_top = groupby(sorted(self.links, key=lambda link: link.split("/")), lambda link: link.partition("/")[0])
        return {top: tuple(links) for top, links in by_top}

    @cached_property
    def _submodules(self) -> list[str]:
        try:
            return submodule_folders(self.read(".gitmodules").decode(errors="replace"))
        except UnreadableError:
            return []

    @cached_property
    def _shared(self) -> dict[Hashable, Any]:
        return {}

    @cached_property
    def contents_digest(self) -> str | None:
        """None unless the tree knows all its contents without reading them."""
        return None

    @cached_property
    def names_digest(self) -> str:
        names = "\0".join(
            [*self._sorted_files, repr(sorted(self.links.items())), repr(self.unlistable), self.git_failure]
        )
        return blob_id(names.encode(errors="backslashreplace"))

    @cached_property
    def _sorted_files(self) -> list[str]:
        return sorted(self.files)

    @cached_property
    def _entries(self) -> list[str]:
        linked = [link for link in self.links if self.real_path(link) in self.files]
        return sorted(self._sorted_files + linked) if linked else self._sorted_files

    @cached_property
    def _by_ending(self) -> dict[tuple[str, ...], list[str]]:
        return {}

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self._entries:
            found.setdefault(path.rpartition("/")[2], []).append(path)
        return found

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
        self.rebase(base)
        if not toggled:
            self._listings = base._listings

    def rebase(self, base: Tree) -> None:
        """Lay the edits over this tree, which must give the same listing."""
        self._base = base
        self.unlistable, self.git_failure = base.unlistable, base.git_failure
        self.off_disk, self.unfetched = base.off_disk, base.unfetched

    def rewrite(self, contents: Mapping[str, bytes | None]) -> set[str] | None:
        """Take these edits in place of the last ones, and say which files now differ. None if the listing would."""
        paths = self._contents.keys() | contents.keys()
        if any(
            (contents[p] is not None if p in contents else p in self._base.files) != (p in self.files) for p in paths
        ):
            return None
        paths = {path for path in paths if contents.get(path) != self._contents.get(path)}
        before = {path: self._content_id(path) for path in paths}
        self._contents = contents
        return {path for path in paths if self._content_id(path) != before[path]}

    def _read(self, real_path: str) -> bytes:
        if real_path not in self._contents:
            return self._base.read_for_task(real_path)
        if (data := self._contents[real_path]) is None:
            raise UnreadableError("it does not exist")
        return data

    def _content_id(self, real_path: str) -> str:
        if real_path not in self._contents:
            return self._base.content_id(real_path)
        return "absent" if (data := self._contents[real_path]) is None else blob_id(data)

    def _is_unlisted_file(self, path: str) -> bool:
        return path not in self._contents and self._base.is_file_for_task(path)
