"""Reading a cell's configuration: `.buckconfig`, the files beside it, and those that they include."""

import contextlib
import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.tree.build_files import BUCK_CONFIG
from deplint.tree.paths import join, parent

Config = dict[str, dict[str, str]]  # by section and key

_INCLUDE = re.compile(r"<\??file:(.+)>")
_REFERENCE = re.compile(r"\$\(config ([^.)]+)\.([^)]+)\)")


def read_config(files: Files, cell: str) -> Config:
    """Return the cell's configuration, in which later files take precedence.

    A `.buckconfig.local` counts only when it is part of the checkout.
    """
    # configparser would take an indented key, which is usual here, for the rest of the line above.
    config: Config = {}
    for path in _config_files(files, cell):
        section: dict[str, str] = {}
        for line in _lines(files, path, set()):
            if line.startswith("["):
                section = config.setdefault(line[1:].partition("]")[0].strip(), {})
            elif "=" in line:
                key, _, value = line.partition("=")
                section[key.strip()] = value.strip()

    def expanded(value: str) -> str:
        return _REFERENCE.sub(lambda found: config.get(found[1], {}).get(found[2], ""), value)

    return {name: {key: expanded(value) for key, value in section.items()} for name, section in config.items()}


def config_paths(files: Files, cell: str) -> set[str]:
    """Return the paths of the cell's configuration files, and of those that they include."""
    paths: set[str] = set()
    for path in _config_files(files, cell):
        list(_lines(files, path, paths))
    return paths | {join(cell, BUCK_CONFIG)}


def folders_built_from(files: Files, name: str) -> list[str]:
    """Return the folders of the cells whose configuration gives their build files this name."""
    folders = (parent(path) for path in files.named(BUCK_CONFIG))
    return sorted(folder for folder in folders if name in build_file_names(read_config(files, folder)))


def build_file_names(config: Config) -> tuple[str, ...]:
    """Return the names that the configuration gives to build files, by priority."""
    section = config.get("buildfile", {})
    older = tuple(variant for name in words_of(section.get("name", "")) for variant in (f"{name}.v2", name))
    return words_of(section.get("name_v2", "")) or older


def words_of(text: str) -> tuple[str, ...]:
    """Return the items of a setting that is a list."""
    return tuple(text.replace(",", " ").split())


def _config_files(files: Files, cell: str) -> list[str]:
    main = join(cell, BUCK_CONFIG)
    return [*_files_below(files, f"{main}.d"), main, *filter(files.listed_file, [f"{main}.local"])]


def _files_below(files: Files, folder: str) -> Iterator[str]:
    listing = files.listing(folder)
    for name in sorted([*listing.files, *listing.folders]):
        path = join(folder, name)
        if name in listing.files:
            yield path
        elif files.has_folder(path):  # and not a link, which may lead back
            yield from _files_below(files, path)


def _lines(files: Files, path: str, seen: set[str]) -> Iterator[str]:
    """Yield the file's lines without comments, with each included file in the place of its line."""
    if path in seen or not files.is_file(path):
        return
    seen.add(path)
    with contextlib.suppress(UnreadableError):
        text = re.sub(r"\\[ \t]*\r?\n[ \t]*", " ", files.read(path).decode("utf-8-sig", "replace"))
        for line in map(str.strip, text.splitlines()):
            if included := _INCLUDE.fullmatch(line):
                yield from _lines(files, join(parent(path), included[1]), seen)
            elif not line.startswith(("#", ";")):
                yield line
