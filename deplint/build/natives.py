"""Functions of the build tools, and of their standard helper library, whose results deplint can work out."""

import posixpath
from collections.abc import Callable, Iterator

from deplint.build.globs import glob_matcher
from deplint.build.layout import Layout
from deplint.starlark.budget import charge
from deplint.starlark.builtins import make_dict, map_select, select, type_of
from deplint.starlark.comparisons import equal
from deplint.starlark.interpreter import Interpreter
from deplint.starlark.methods import make_set
from deplint.starlark.operators import elements
from deplint.starlark.values import Struct, Value, as_value, truth, unknown
from deplint.tree.files import Files
from deplint.tree.paths import join

_GLOB_PARAMETERS = ("include", "exclude", "exclude_directories")


def glob(
    vm: Interpreter, files: Files, layout: Layout, folder: str, args: list[Value], kwargs: dict[str, Value]
) -> Value:
    given = dict(zip(_GLOB_PARAMETERS, args, strict=False)) | kwargs
    include = elements(vm.budget, given.get("include") or [])
    exclude = elements(vm.budget, given.get("exclude") or given.get("excludes") or [])
    if not all(isinstance(pattern, str) for pattern in (*include, *exclude)):
        return [unknown()]
    vm.budget.step(sum(10 + len(pattern) * (1 + 9 * ("*" in pattern)) for pattern in (*include, *exclude)))
    dialect = layout.dialect
    wanted, unwanted = (
        [glob_matcher(str(each), dialect.globs_ignore_case, dialect.bare_stars_match_dotfiles) for each in patterns]
        for patterns in (include, exclude)
    )
    with_folders = truth(given.get("exclude_directories", True)) is False
    found: set[str] = set()
    for pattern, matches in zip(include, wanted, strict=True):
        ending = pattern.rpartition("*")[2].rpartition("?")[2].lstrip("/").lower()
        paths = _candidates(files, layout, folder, pattern.split("/"), with_folders)
        likely = [path for path in paths if path.lower().endswith(ending)]
        vm.budget.step(len(likely))
        found.update(filter(matches, likely))
    vm.budget.step(len(found) * len(unwanted))
    return sorted(path for path in found if not any(matches(path) for matches in unwanted))


def _candidates(files: Files, layout: Layout, package: str, segments: list[str], with_folders: bool) -> Iterator[str]:
    """The files of the package in the folders that the pattern can reach."""
    pending = [("", 0)]
    while pending:
        inside, position = pending.pop()
        folder = join(package, inside)
        listing = files.listing(folder)
        charge(5 + (len(listing.files) + len(listing.folders) >> 2))
        if inside and (folder in layout.workspaces or layout.build_file_name(folder, listing.files)):
            continue
        if inside and with_folders:
            yield inside
        if position == len(segments):
            continue
        segment, is_last = segments[position], position == len(segments) - 1
        if is_last or segment == "**":
            yield from (f"{inside}/{name}" if inside else name for name in listing.files)
        for name in listing.folders if not is_last or segment == "**" or with_folders else ():
            if (segment == name or "*" in segment or "?" in segment) and not layout.is_ignored(join(folder, name)):
                pending.append((join(inside, name), position + (segment != "**")))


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
