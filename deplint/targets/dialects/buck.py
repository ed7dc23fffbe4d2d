"""Buck: cells, `.buckconfig`, `base_module`, and visibility patterns."""

import contextlib
import re
from collections.abc import Iterator, Sequence

from deplint.errors import UnreadableError
from deplint.targets.dialects.base import Dialect, Workspace
from deplint.targets.labels import Label
from deplint.targets.model import Target
from deplint.tree.base import Tree
from deplint.tree.build_files import BUCK_BUILD_FILES, BUCK_CONFIG, BUCK_PACKAGE_FILES
from deplint.tree.paths import is_under, join, parent

_PATTERN = re.compile(r"@?([\w.-]*)//([^:]*?)(?:/?(\.\.\.)|:([^:]*))?")
_Config = dict[str, dict[str, str]]


class Buck(Dialect):
    name = "buck"
    public = "PUBLIC"
    empty_visibility_is_private = False
    takes_bare_names = False
    has_monorepo_cells = True
    globs_ignore_case = True
    bare_stars_match_dotfiles = False
    package_files = BUCK_PACKAGE_FILES
    configuration_fields = frozenset({"is_oss", "is_fbcode", "is_xplat"})
    main_is_a_source = True
    reads_directives = False

    def workspaces(self, tree: Tree) -> Iterator[Workspace]:
        configs = {parent(path): _read_config(tree, path) for path in tree.named(BUCK_CONFIG)}
        found: dict[str, Workspace] = {}
        for folder in sorted({"", *configs}, key=len):
            if folder in found:
                continue  # a cell of a project further up
            config = configs.get(folder, {})
            cells = _cells(tree, folder, config)
            names = {place: name for name, place in reversed(cells.items())}
            for place in sorted({folder, *cells.values()} - found.keys()):
                own = configs.get(place, {})
                found[place] = Workspace(
                    self.name,
                    place,
                    _build_file_names(own) or BUCK_BUILD_FILES,
                    cells if place == folder else _cells(tree, place, own) | cells,
                    ignored=_words(own.get("project", {}).get("ignore", "")),
                    cell="" if place == folder else names[place],
                    is_declared=folder in configs,
                )
        return iter(found.values())

    def is_native(self, symbol: str, loaded_from: str) -> bool:
        owner = symbol.rpartition(".")[0]
        return owner in ("", "native", "prelude") and (not loaded_from or "prelude//" in loaded_from)

    def module_paths(self, target: Target, package: str, file: str, destination: str) -> tuple[str, bool]:
        base = "" if "bootstrap" in target.kind else target.base_module  # bootstrap rules have one flat folder
        return join(package if base is None else base.replace(".", "/"), destination), base is None

    def parse_pattern(self, text: str) -> Label | None:
        if text.startswith(":"):
            return Label("", None, text[1:])
        found = _PATTERN.fullmatch(text)
        if not found:
            return None
        cell, package, recursive, name = found.groups()
        return Label(cell, package, recursive or (package.rpartition("/")[2] if name is None else name))

    def admits(self, pattern: Label, package: str, name: str) -> bool | None:
        if pattern.name == "...":
            return is_under(package, pattern.package or "")
        return package == pattern.package and pattern.name in ("", name)

    def repository_prefix(self, name: str) -> str:
        return name

    def wrapped_rule(self, keywords: Sequence[str]) -> str | None:
        return "_kind" if "_kind" in keywords else None

    def plain_name(self, name: str) -> str:
        return name.partition("[")[0].partition("#")[0]


def _read_config(tree: Tree, path: str) -> _Config:
    # configparser would take an indented key, which is usual here, for the rest of the line above.
    config: _Config = {}
    section: dict[str, str] = {}
    with contextlib.suppress(UnreadableError):
        text = re.sub(r"\\\r?\n", "", tree.read(path).decode("utf-8-sig", "replace"))
        for line in map(str.strip, text.splitlines()):
            if line.startswith("["):
                section = config.setdefault(line[1:].partition("]")[0].strip(), {})
            elif "=" in line and not line.startswith(("#", ";")):
                key, _, value = line.partition("=")
                section[key.strip()] = value.strip()
    return config


def _cells(tree: Tree, folder: str, config: _Config) -> dict[str, str]:
    declared = config.get("repositories", {}) | config.get("cells", {})
    cells = {name: join(folder, path) for name, path in declared.items()}
    cells = {name: place for name, place in cells.items() if tree.is_folder(place)}
    aliases = config.get("repository_aliases", {}) | config.get("cell_aliases", {})
    return cells | {alias: cells[name] for alias, name in aliases.items() if name in cells}


def _build_file_names(config: _Config) -> tuple[str, ...]:
    section = config.get("buildfile", {})
    older = tuple(each for name in _words(section.get("name", "")) for each in (f"{name}.v2", name))
    return _words(section.get("name_v2", "")) or older


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())
