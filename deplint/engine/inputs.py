"""The inputs that queries read, and which of them differ between two snapshots."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from itertools import chain, filterfalse
from zlib import crc32

from deplint.tree.base import Tree, folders_above
from deplint.tree.paths import basename, parent

# A dependency is one integer: the number of a kind of input or query, above a checksum of the key. Two keys with one
# checksum make a query run again without need, and do no other harm.
KIND_SHIFT = 32
CONTENT, FILE, UNLISTED_FILE, FOLDER, LISTING, NAME, FOLDER_NAME, EXTENSION, VALUE, WHOLE_TREE = range(10)
FIRST_QUERY_KIND = 16


def dependency(kind: int, key: str) -> int:
    # Starting from the kind spreads the many kinds that share a key over the buckets of the reverse index.
    return kind << KIND_SHIFT | crc32(key.encode() if key.isascii() else key.encode("utf-8", "surrogatepass"), kind)


LINKS = dependency(WHOLE_TREE, "links")
ALL_FILES = dependency(WHOLE_TREE, "files")
STATUS = dependency(WHOLE_TREE, "status")
# A failure of the machine, such as too little memory. It always counts as changed, so the work is tried again.
TRANSIENT_ERROR = dependency(WHOLE_TREE, "transient error")


def extension_of(path: str) -> str:
    return basename(path).rpartition(".")[2]


@dataclass
class Inputs:
    """What a set of results was computed from."""

    files: Set[str] = frozenset()
    links: Mapping[str, str] = field(default_factory=dict)
    linked_files: Set[str] = frozenset()  # the links that lead to a file
    status: str = ""  # what kept the tree from being listed or read
    values: dict[str, str] = field(default_factory=dict)  # the `repr` of each input that is no file
    contents: dict[str, str] = field(default_factory=dict)  # the blob id of each file that was read
    unlisted: dict[str, bool] = field(default_factory=dict)  # for paths that the listing lacks, whether a file is there

    @classmethod
    def of(cls, tree: Tree, values: Mapping[str, object] = {}) -> "Inputs":
        status = repr((tree.unlistable, tree.git_failure, sorted(tree.unfetched)))
        reprs = {name: repr(value) for name, value in values.items() if value is not None}
        return cls(tree.files, tree.links, tree.linked_files, status, reprs)

    def add_content(self, path: str, content_id: str) -> None:
        if self.contents.setdefault(path, content_id) != content_id:
            self.contents[path] = ""  # it was edited during the run, so no version of it fits every result

    def moved_to(
        self, tree: Tree, values: Mapping[str, object], edited: Iterable[str] | None = None
    ) -> tuple["Inputs", set[int]]:
        """Return the inputs of `tree`, and the dependencies that differ from these.

        `edited` names the only files whose contents can differ, if that is known.
        """
        new = Inputs.of(tree, values)
        new.contents, new.unlisted = self.contents.copy(), self.unlisted.copy()
        changed = {TRANSIENT_ERROR, *self._changed_names(new)}
        if new.status != self.status:
            changed.add(STATUS)
        changed.update(dependency(VALUE, name) for name, _ in self.values.items() ^ new.values.items())
        # A changed input is no longer tracked: what read it runs again, and may not read it then.
        read = self.contents.keys() if edited is None else self.contents.keys() & edited
        # An edit to the file behind a new link would go unnoticed by those that read the link as a plain file.
        now_links = (
            [path for path in read if path not in tree.files and tree.real_path(path) != path]
            if LINKS in changed
            else []
        )
        for path in {*now_links, *tree.changed_contents(self.contents, read)}:
            del new.contents[path]
            changed.add(dependency(CONTENT, path))
        for path in self.unlisted.keys() if edited is None else self.unlisted.keys() & edited:
            if tree.is_file(path) != self.unlisted[path]:
                del new.unlisted[path]
                changed.add(dependency(UNLISTED_FILE, path))
        return new, changed

    def _changed_names(self, new: "Inputs") -> Iterator[int]:
        """Yield the dependencies on names and folders that differ between the two listings."""
        if self.links != new.links:
            yield LINKS
        paths = set() if self.files is new.files else set(self.files ^ new.files)
        paths |= self.linked_files ^ new.linked_files
        if not paths:
            return
        yield ALL_FILES
        for path in paths:
            yield dependency(FILE, path)
            yield dependency(LISTING, parent(path))
            yield dependency(NAME, basename(path))
            yield dependency(EXTENSION, extension_of(path))
        removed = {path for path in paths if path in self.files or path in self.linked_files}
        added = {path for path in paths if path in new.files or path in new.linked_files}
        kept = filterfalse(paths.__contains__, chain(new.files, new.linked_files))
        for folder in (folders_above(removed) ^ folders_above(added)) - folders_above(kept):
            yield dependency(FOLDER, folder)
            yield dependency(FOLDER_NAME, basename(folder))
            yield dependency(LISTING, parent(folder))
