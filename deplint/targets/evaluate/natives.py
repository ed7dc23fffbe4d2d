"""Functions of the build tools, and of their standard helper library, whose results deplint can work out."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence

from deplint.engine.files import Files
from deplint.starlark.budget import charge
from deplint.starlark.builtins import make_dict, map_select, select, type_of
from deplint.starlark.comparisons import equal
from deplint.starlark.interpreter import Interpreter
from deplint.starlark.methods import make_set
from deplint.starlark.operators import elements
from deplint.starlark.unions import charged
from deplint.starlark.values import Struct, Value, as_value, truth, unknown
from deplint.targets.globs import exclusion_matcher, inclusion_matcher
from deplint.targets.labels import parse_label
from deplint.targets.workspaces import Layout
from deplint.tree.paths import ancestors, is_under, join, parent, relative

_GLOB_PARAMETERS = ("include", "exclude", "exclude_directories")


def glob(
    vm: Interpreter, files: Files, layout: Layout, folder: str, args: list[Value], kwargs: dict[str, Value]
) -> Value:
    given = dict(zip(_GLOB_PARAMETERS, args, strict=False)) | kwargs
    with_folders = truth(given.get("exclude_directories", True)) is False

    def candidates(pattern: str) -> Iterator[str]:
        ending = re.split(r"[]*?/]", pattern)[-1].lower()  # a cheap first test
        for inside, names in _reachable(files, layout, folder, pattern):
            if names is not None:
                yield from (f"{inside}/{name}".lstrip("/") for name in names if name.lower().endswith(ending))
                yield from [inside] if inside and with_folders else ()

    found = _matching(vm, layout, given, candidates)
    workspace = layout.workspace_of(folder)
    if workspace and layout.dialect.ignores_files:
        return [path for path in found if not (isinstance(path, str) and workspace.ignores(join(folder, path)))]
    return found


def sources_in_subpackages(
    vm: Interpreter, files: Files, layout: Layout, folder: str, args: list[Value], kwargs: dict[str, Value]
) -> list[str]:
    """Return the Python files that a glob matches only if it enters subpackages, as that of Buck 1 does."""
    given = dict(zip(_GLOB_PARAMETERS, args, strict=False)) | kwargs

    def candidates(pattern: str) -> Iterator[str]:
        reached = _reachable(files, layout, folder, pattern) if pattern.endswith((".py", "*")) else ()
        pending = [inside for inside, names in reached if names is None]
        for inside in pending:
            place = join(folder, inside)
            listing = files.listing(place)
            charge(5 + (len(listing.files) + len(listing.folders) >> 2))
            yield from (join(inside, name) for name in listing.files if name.endswith(".py"))
            pending += (join(inside, name) for name in listing.folders if files.has_folder(join(place, name)))

    return [path for path in _matching(vm, layout, given, candidates) if isinstance(path, str)]


def empty_patterns(
    vm: Interpreter, files: Files, layout: Layout, folder: str, args: list[Value], kwargs: dict[str, Value]
) -> list[str]:
    """Return the patterns of a glob that match nothing, or all of them if `exclude` leaves nothing."""
    given = dict(zip(_GLOB_PARAMETERS, args, strict=False)) | kwargs
    patterns = given.get("include")
    if type(patterns) is not list or not all(isinstance(pattern, str) for pattern in patterns):
        return []
    if not glob(vm, files, layout, folder, [], given):
        return patterns
    alone = (given | {"include": [pattern], "exclude": []} for pattern in patterns if len(patterns) > 1)
    return [single["include"][0] for single in alone if not glob(vm, files, layout, folder, [], single)]


def subpackages(
    vm: Interpreter, files: Files, layout: Layout, folder: str, args: list[Value], kwargs: dict[str, Value]
) -> Value:
    def candidates(pattern: str) -> Iterator[str]:
        return (inside for inside, names in _reachable(files, layout, folder, pattern) if names is None)

    return _matching(vm, layout, dict(zip(_GLOB_PARAMETERS, args, strict=False)) | kwargs, candidates)


def python_files(files: Files, layout: Layout, folder: str) -> Iterator[str]:
    """Return the names of the Python files in the package, at any depth."""
    return (
        name for _, names in _reachable(files, layout, folder, "**") for name in names or () if name.endswith(".py")
    )


def _matching(
    vm: Interpreter, layout: Layout, given: dict[str, Value], candidates: Callable[[str], Iterator[str]]
) -> list[Value]:
    """Return the sorted candidates that match `include` and not `exclude`."""
    include = elements(vm.budget, given.get("include") or [])
    exclude = elements(vm.budget, given.get("exclude") or given.get("excludes") or [])
    if not all(isinstance(pattern, str) for pattern in (*include, *exclude)):
        return [unknown()]
    vm.budget.step(sum(10 + 10 * len(pattern) for pattern in (*include, *exclude)))
    style = layout.dialect.glob_style
    found: set[str] = set()
    for pattern in map(str, include):
        paths = list(candidates(pattern))
        vm.budget.step(len(paths))
        found.update(filter(inclusion_matcher(pattern, style), paths))
    unwanted = [exclusion_matcher(str(pattern), style) for pattern in exclude]
    vm.budget.step(len(found) * len(unwanted))
    return sorted(path for path in found if not any(matches(path) for matches in unwanted))


def _reachable(files: Files, layout: Layout, package: str, pattern: str) -> Iterator[tuple[str, Sequence[str] | None]]:
    """Yield each folder that the pattern can lead to, with the files that it may match, or None for a subpackage."""
    segments = pattern.split("/")
    pending = [("", 0)]
    # The package's own workspace decides what is a boundary: the marker of one that it does not know is none.
    workspace = layout.workspace_of(package)
    while workspace and pending:
        inside, position = pending.pop()
        folder = join(package, inside)
        listing = files.listing(folder)
        charge(5 + (len(listing.files) + len(listing.folders) >> 2))
        if inside and (folder in workspace.repositories.values() or workspace.build_file_name(folder, listing.files)):
            yield inside, None
            continue
        segment = segments[position] if position < len(segments) else ""
        yield inside, listing.files if segment == "**" or position == len(segments) - 1 else ()
        is_wild = layout.dialect.glob_style.has_wildcard(segment)
        for name in listing.folders:
            if (is_wild or segment == name) and not workspace.ignores(join(folder, name)):
                pending.append((join(inside, name), position + (segment != "**")))


def label(files: Files, layout: Layout, text: Value, path: str) -> Value:
    """Return the label made absolute. `path` is the file to whose package it is relative."""
    workspace = layout.workspace_of(parent(path))
    parsed = parse_label(charged(text)) if isinstance(text, str) else None
    if not workspace or not parsed or parsed.package is not None:
        return text
    package = package_folder(files, layout, path)
    charge(len(text) >> 4, len(text))
    return text if package is None else f"//{relative(package, workspace.folder)}:{parsed.name}"


def label_for_any_module(layout: Layout, text: Value, path: str) -> Value:
    """Return an absolute label of the file so that it means the same in the other modules that may load the file."""
    workspace = layout.workspace_of(parent(path))
    parsed = parse_label(text) if isinstance(text, str) else None
    if not workspace or not parsed or parsed.package is None:
        return text
    users = [other for other in layout.workspaces.values() if workspace.folder in other.repositories.values()]
    if all(user is workspace for user in users):
        return text
    charge(len(text) >> 4, len(text))
    if parsed.repository:
        # Only the module that wrote the name need declare it, and a canonical name needs no declaration.
        is_in_checkout = parsed.repository in workspace.repositories or parsed.repository in workspace.pip_hubs
        return text if is_in_checkout else "@@" + text.lstrip("@")
    own_names = (name for name, folder in workspace.repositories.items() if folder == workspace.folder)
    return next((f"@@{name}{text}" for name in own_names if text.startswith("//")), text)


def repository_name(layout: Layout, folder: str, *, has_mark: bool) -> Value:
    """Return the name of the folder's repository or cell. Bazel's main repository has none."""
    workspace = layout.workspace_of(folder)
    name = ""
    if workspace and layout.dialect.has_monorepo_cells:
        names = (name for name, place in workspace.repositories.items() if place == workspace.folder)
        name = workspace.cell or next(names, "")
        if not name:
            return unknown()
    return f"@{name}" if has_mark else name


def package_folder(files: Files, layout: Layout, path: str) -> str | None:
    """Return the folder of the package that a file is in, or None."""
    workspace = layout.workspace_of(parent(path))
    folders = (folder for folder in ancestors(parent(path)) if workspace and is_under(folder, workspace.folder))
    return next((folder for folder in folders if layout.build_file_name(folder, files.listing(folder).files)), None)


def package_pattern(layout: Layout, package: str, written_in: str) -> Value:
    """Return the visibility pattern for a package. It is unknown for one of another workspace."""
    workspace = layout.workspace_of(package)
    if workspace is None or workspace is not layout.workspace_of(written_in):
        return unknown()
    return layout.dialect.pattern_for("", relative(package, workspace.folder))


def _on_strings(function: Callable[..., Value]) -> Callable[..., Value]:
    def run(vm: Interpreter, *args: Value) -> Value:
        if not all(isinstance(argument, str) for argument in args):
            return unknown()
        vm.budget.allocate(sum(map(len, args)))
        return function(*args)

    return run


def _is_a(name: str) -> Callable[..., Value]:
    return lambda vm, value: as_value(equal(vm.budget, type_of(vm, value), name))


def _distinct(vm: Interpreter, items: Value) -> Value:
    return list(make_set(vm, items).items)


def _to_dict(vm: Interpreter, value: Value) -> Value:
    return make_dict(vm, value.fields) if type(value) is Struct and not value.is_partial else unknown()


# Skylib is loaded from a repository that is never in the checkout, and much passes through it.
HELPERS: dict[str, Callable[..., Value]] = {
    "collections.uniq": _distinct,
    "dicts.add": make_dict,
    "paths.basename": _on_strings(posixpath.basename),
    "paths.dirname": _on_strings(posixpath.dirname),
    "paths.join": _on_strings(posixpath.join),
    "paths.normalize": _on_strings(posixpath.normpath),
    "paths.split_extension": _on_strings(posixpath.splitext),
    "selects.apply": map_select,
    "selects.with_or": select,
    "structs.to_dict": _to_dict,
    "types.is_select": _is_a("select"),
    **{f"types.is_{name}": _is_a(name) for name in ("list", "string", "dict", "tuple", "bool", "int", "function")},
}
