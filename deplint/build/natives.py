"""Functions of the build tools, and of their standard helper library, whose results deplint can work out."""

import posixpath
from collections.abc import Callable, Iterator

from deplint.build.globs import glob_matcher
from deplint.build.layout import Layout
from deplint.starlark.builtins import select
from deplint.starlark.interpreter import Interpreter
from deplint.starlark.methods import update_dict
from deplint.starlark.operators import elements
from deplint.starlark.values import UNKNOWN, Value, type_name, unknown
from deplint.tree.files import Files
from deplint.tree.paths import join


def glob(
    vm: Interpreter, files: Files, layout: Layout, folder: str, args: list[Value], kwargs: dict[str, Value]
) -> Value:
    given = dict(zip(("include", "exclude"), args, strict=False)) | kwargs
    include = elements(vm.budget, given.get("include") or [])
    exclude = elements(vm.budget, given.get("exclude") or given.get("excludes") or [])
    if not all(isinstance(pattern, str) for pattern in (*include, *exclude)):
        return [unknown()]
    dialect = layout.dialect
    wanted, unwanted = (
        [glob_matcher(str(each), dialect.globs_ignore_case, dialect.bare_stars_match_dotfiles) for each in patterns]
        for patterns in (include, exclude)
    )
    candidates: set[str] = set()
    for pattern in include:
        candidates.update(_candidates(files, layout, folder, "", pattern.split("/")))
    vm.budget.scan(8 * len(candidates) * (len(include) + len(exclude)))
    endings = tuple(pattern.rpartition("*")[2].rpartition("?")[2].lstrip("/").lower() for pattern in include)
    likely = (path for path in sorted(candidates) if path.lower().endswith(endings))
    return [path for path in likely if any(t(path) for t in wanted) and not any(t(path) for t in unwanted)]


def _candidates(files: Files, layout: Layout, package: str, inside: str, segments: list[str]) -> Iterator[str]:
    """The files of the package in the folders that the pattern can reach."""
    folder = join(package, inside)
    listing = files.listing(folder)
    if inside and (folder in layout.workspaces or layout.build_file_name(folder, listing.files)):
        return
    first, *rest = segments
    if not rest or first == "**":
        yield from (f"{inside}/{name}" if inside else name for name in listing.files)
    for name in listing.folders if rest or first == "**" else ():
        if (first == name or "*" in first or "?" in first) and not layout.is_ignored(join(folder, name)):
            yield from _candidates(files, layout, package, join(inside, name), segments if first == "**" else rest)


def _on_strings(function: Callable[..., Value]) -> Callable[..., Value]:
    def run(vm: Interpreter, *args: Value) -> Value:
        if not all(isinstance(argument, str) for argument in args):
            return unknown()
        vm.budget.allocate(sum(map(len, args)))
        return function(*args)

    return run


def _add_dicts(vm: Interpreter, /, *tables: Value, **kwargs: Value) -> Value:
    merged: dict[Value, Value] = {}
    for table in (*tables, kwargs):
        update_dict(vm, merged, table)
    return merged


def _is_a(name: str) -> Callable[..., Value]:
    return lambda _vm, value: unknown() if isinstance(value, UNKNOWN) else type_name(value) == name


# Skylib is loaded from a repository that is never in the checkout, and much passes through it.
HELPERS: dict[str, Callable[..., Value]] = {
    "dicts.add": _add_dicts,
    "paths.basename": _on_strings(posixpath.basename),
    "paths.dirname": _on_strings(posixpath.dirname),
    "paths.join": _on_strings(posixpath.join),
    "paths.normalize": _on_strings(posixpath.normpath),
    "paths.split_extension": _on_strings(posixpath.splitext),
    "selects.with_or": select,
    **{f"types.is_{name}": _is_a(name) for name in ("list", "string", "dict", "tuple", "bool", "int", "function")},
}
