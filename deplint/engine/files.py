"""The view of a tree through which queries read it. It records each read as a dependency."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from typing import Any, TypeVar

from deplint.engine import inputs
from deplint.engine.inputs import Inputs, dependency, extension_of
from deplint.engine.transient_errors import transient_errors_so_far
from deplint.errors import UnreadableError
from deplint.tree.base import Listing, Tree
from deplint.tree.git import submodule_folders
from deplint.tree.paths import is_under

T = TypeVar("T")


class Files:
    def __init__(self, tree: Tree, known: Inputs | None = None) -> None:
        self.tree = tree  # a query must not read this itself: that would go unrecorded
        self.inputs = known or Inputs.of(tree)
        self.reads: set[int] = set()  # the dependencies of the query that is running
        # What was worked out from nothing but its key, such as how a statement parses. It is kept between runs.
        self.notes: dict[str, str] = {}
        self._shared: dict[Hashable, tuple[Any, tuple[int, ...]]] = {}

    def moved_to(self, tree: Tree, values: Mapping[str, object]) -> tuple["Files", set[int]]:
        """Return a view of another tree, and the dependencies that differ. Shared values that still hold are kept."""
        new_inputs, changed = self.inputs.moved_to(tree, values, tree.paths_edited_since(self.tree))
        files = Files(tree, new_inputs)
        files.notes = self.notes
        files._shared = {key: shared for key, shared in self._shared.items() if changed.isdisjoint(shared[1])}
        return files, changed

    def on(self, tree: Tree) -> "Files":
        """Return a view of another tree that starts with the shared values which hold for both."""
        return self.moved_to(tree, {})[0]

    def read(self, path: str) -> bytes:
        """Return the file's content, following links. Raises UnreadableError."""
        real = path if path in self.tree.files else self.real_path(path) or path
        try:
            return self.tree.read(path)
        finally:
            self.reads.add(dependency(inputs.CONTENT, real))
            self.inputs.add_content(real, self.tree.content_id(real))

    def text_or_empty(self, path: str) -> str:
        """Return the file's text, or "" if it cannot be read, which `unreadable-file` reports."""
        try:
            return self.read(path).decode("utf-8-sig", "surrogateescape")
        except UnreadableError:
            return ""

    def content_ids(self, real_paths: Iterable[str]) -> dict[str, str]:
        """Return git's id of each listed file's content. The caller depends on each file as if it had read it."""
        found = {path: self.tree.content_id(path) for path in real_paths}
        self.reads.update(dependency(inputs.CONTENT, path) for path in found)
        for path, content_id in found.items() - self.inputs.contents.items():
            self.inputs.add_content(path, content_id)
        return found

    def has_file(self, real_path: str) -> bool:
        """Return whether the listing has a file at exactly this path."""
        self.reads.add(dependency(inputs.FILE, real_path))
        return real_path in self.tree.files

    def is_file(self, path: str) -> bool:
        """Return whether there is a file at the path, following links, even if git ignores it."""
        if self.has_file(path):
            return True
        real = self.real_path(path)
        if real is None:
            return False
        if real != path and self.has_file(real):
            return True
        self.reads.add(dependency(inputs.UNLISTED_FILE, real))
        if real not in self.inputs.unlisted:
            self.inputs.unlisted[real] = self.tree.is_file(real)
        return self.inputs.unlisted[real]

    def listed_file(self, path: str) -> str | None:
        """Return the file's real path, if the listing has it."""
        real = self.real_path(path)
        return real if real is not None and self.has_file(real) else None

    def has_folder(self, real_path: str) -> bool:
        self.reads.add(dependency(inputs.FOLDER, real_path))
        return self.tree.has_folder(real_path)

    def is_folder(self, path: str) -> bool:
        """Return whether there is a folder at the path, following links."""
        if self.has_folder(path):
            return True
        real = self.real_path(path)
        return real is not None and real != path and self.has_folder(real)

    def is_kept_elsewhere(self, path: str) -> bool:
        """Return whether the path is a link or in a submodule, where the build may find what the listing lacks."""
        return path in self.links or any(is_under(path, folder) for folder in self._submodules())

    def real_path(self, path: str) -> str | None:
        self.reads.add(inputs.LINKS)
        return self.tree.real_path(path)

    def listing(self, folder: str) -> Listing:
        self.reads.add(dependency(inputs.LISTING, folder))
        return self.tree.listing(folder)

    def named(self, name: str) -> list[str]:
        self.reads.add(dependency(inputs.NAME, name))
        return self.tree.named(name)

    def folders_named(self, name: str) -> list[str]:
        self.reads.add(dependency(inputs.FOLDER_NAME, name))
        return self.tree.folders_named(name)

    def ending(self, *endings: str) -> list[str]:
        """Return the sorted paths of the files that end so. An ending without a dot is a name or an extension."""
        extensions = set(map(extension_of, endings))
        self.reads.update(dependency(inputs.EXTENSION, extension) for extension in extensions)
        paths = self.tree.ending(*endings)
        if all("." in ending for ending in endings):
            return paths
        return [path for path in paths if extension_of(path) in extensions]

    @property
    def all_files(self) -> Set[str]:
        self.reads.add(inputs.ALL_FILES)
        return self.tree.files

    @property
    def links(self) -> Mapping[str, str]:
        self.reads.add(inputs.LINKS)
        return self.tree.links

    @property
    def unlistable(self) -> Mapping[str, str]:
        self.reads.add(inputs.STATUS)
        return self.tree.unlistable

    @property
    def git_failure(self) -> str:
        self.reads.add(inputs.STATUS)
        return self.tree.git_failure

    @property
    def unfetched(self) -> Set[str]:
        self.reads.add(inputs.STATUS)
        return self.tree.unfetched

    def shared(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Return a value that is computed once from the files alone. Each caller depends on all that it read.

        The value outlives edits to other files. So `compute` must do its own reading, and `key` must hold all else
        that it uses.
        """
        if key not in self._shared:
            with self.recording() as reads:
                computed = compute()
            self._shared[key] = computed, tuple(reads)
        value: T
        value, recorded = self._shared[key]
        self.reads.update(recorded)
        return value

    def release_shared(self) -> None:
        """Free the memory of the shared values. They are computed again when they are needed."""
        self._shared = {}

    def recording(self) -> "_Recording":
        """Return a context manager that collects the dependencies of a block apart from those of its caller."""
        return _Recording(self)

    def _submodules(self) -> list[str]:
        def read() -> list[str]:
            try:
                return submodule_folders(self.read(".gitmodules").decode(errors="replace"))
            except UnreadableError:
                return []

        return self.shared("submodules", read)


class _Recording:
    __slots__ = ("_errors_before", "_files", "_outer")

    def __init__(self, files: Files) -> None:
        self._files = files
        self._outer = files.reads
        self._errors_before = transient_errors_so_far()

    def __enter__(self) -> set[int]:
        reads: set[int] = set()
        self._files.reads = reads
        return reads

    def __exit__(self, error_type: object, *_: object) -> None:
        reads, self._files.reads = self._files.reads, self._outer
        if transient_errors_so_far() != self._errors_before:
            reads.add(inputs.TRANSIENT_ERROR)
        if error_type:
            self._outer |= reads  # a caller that handles the failure depends on what led to it
