"""Finding and evaluating the files that `load` names."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import PastLimitError, UnreadableError
from deplint.findings import Location
from deplint.starlark import syntax
from deplint.starlark.resolver import resolve
from deplint.starlark.values import Source, Value
from deplint.targets.dialects.base import Workspace
from deplint.targets.evaluate.exported import with_exported_entries
from deplint.targets.evaluate.memory import LoadedMemory
from deplint.targets.labels import MOST_PREFIX_FOLDERS, is_label, is_long_prefix, names_main_repository, parse_label
from deplint.targets.model import Refusal
from deplint.targets.workspaces import Layout
from deplint.tree.paths import ancestors, join, parent

_MOST_NESTED_LOADS = 40


class Module(NamedTuple):
    symbols: Mapping[str, Value]
    unreadable: tuple[Location, ...] = ()  # it, or what it loads
    unknowns: tuple[Location, ...] = ()
    too_costly: tuple[Location, ...] = ()  # it, or what it loads
    sizes: Mapping[str, int] = {}  # the memory that it holds, and each file that it loads
    refusals: tuple[Refusal, ...] = ()  # of it, or of what it loads
    hidden_names: frozenset[str] = frozenset()  # that it only loads, and so does not pass on
    is_whole: bool = False  # every statement ran, so it has no other symbols


class _LoadCycleError(Exception):
    pass


def read_source(files: Files, path: str) -> Source:
    """Return the parsed file. Raises UnreadableError."""
    return with_exported_entries(syntax.parse(path, syntax.decode(files.read(path))))


def defines(files: Files, path: str, name: str) -> bool:
    """Return whether the file may give the name to those that load it."""
    try:
        return name in resolve(read_source(files, path)).exported_names
    except UnreadableError:
        return True


def find_loaded_file(files: Files, layout: Layout, text: str, loader: str) -> tuple[str, str] | None:
    """Return the file that a `load` names and its label's monorepo prefix, or None if it is not in the checkout."""
    text = text.partition("?")[0]  # Buck allows a query after the name
    workspace = layout.workspace_of(parent(loader))
    places = _places(layout, workspace, text, loader) if workspace else ()
    for path, prefix in places:
        if workspace and is_long_prefix(prefix) and _is_chance(files, workspace.folder, path, prefix):
            break
        if files.is_file(path):
            return path, prefix
    return None


def _is_chance(files: Files, home: str, path: str, prefix: str) -> bool:
    """Return whether a match under a long prefix says too little: only the name is left, or the label starts here."""
    return parent(path) == home or files.is_folder(join(home, prefix.partition("/")[0]))


def _places(layout: Layout, workspace: Workspace, text: str, loader: str) -> Iterator[tuple[str, str]]:
    """Yield each path at which the file may be, with its prefix, the likeliest first."""
    if not is_label(text):
        yield join(parent(loader), text), ""  # Buck takes a path, which may go up
    label = parse_label(text)
    if label is None:
        return
    if label.package is None:
        # Relative to the loader's package, which may be above its folder.
        yield from ((join(folder, label.name), "") for folder in ancestors(parent(loader)))
        return
    package = label.package if ":" in text else parent(label.package)  # `//folder/file.bzl`
    if names_main_repository(text):
        yield join(layout.main_of(workspace).folder, join(package, label.name)), ""
    base = workspace.repositories.get(label.repository) if label.repository else workspace.folder
    if base is not None:
        yield join(base, join(package, label.name)), ""
    if label.repository and not layout.dialect.has_monorepo_cells:
        return
    # The checkout may be a subtree of a monorepo, whose labels have another cell, or more folders, in front.
    folders = package.split("/") if package else []
    for count in range(min(MOST_PREFIX_FOLDERS, len(folders) - bool(label.repository)) + 1):
        path = join(workspace.folder, "/".join([*folders[count:], label.name]))
        if path != loader:  # a file means some other one of its name
            yield path, "/".join(folders[:count])


def load_module(
    files: Files, layout: Layout, path: str, evaluate: Callable[[Source], Module], memory: LoadedMemory
) -> Module:
    """Return the file's module, evaluated once for all the packages that load it. Raises TooMuchLoadedError."""
    # The files under way, each with the length of the longest chain of loads that it has made.
    loading: dict[str, int] = files.shared("loading", dict)

    def compute() -> tuple[Module, int]:
        loading[path] = 0
        sizes: Mapping[str, int] = {}
        memory.collect_garbage()
        try:
            with memory.loading() as sizes:
                module = evaluate(read_source(files, path))
        except PastLimitError as error:
            module = Module({}, too_costly=(Location(path, error.line, message=error.cause),))
        except UnreadableError as error:
            module = Module({}, (Location(path, error.line, message=error.cause),))
        finally:
            below = loading.pop(path)
        return module._replace(sizes=sizes), below + 1

    try:
        if path in loading or len(loading) >= _MOST_NESTED_LOADS:
            raise _LoadCycleError
        module, height = files.shared(("module", layout.digest, path), compute)
        if len(loading) + height > _MOST_NESTED_LOADS:
            raise _LoadCycleError  # as it would have, had another package not loaded it first
    except _LoadCycleError:
        # Nothing on the way is kept, so that the result does not depend on which package came first.
        if loading:
            raise
        cause = f"its loads form a cycle, or go past the limit of depth ({_MOST_NESTED_LOADS} files)"
        return Module({}, (Location(path, message=cause),))
    memory.take(module.sizes)
    if loading:
        loader = next(reversed(loading))
        loading[loader] = max(loading[loader], height)
    return module
