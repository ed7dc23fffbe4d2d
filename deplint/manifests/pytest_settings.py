"""Reads the settings of pytest that bear on which files are tests, and on what they need."""

import configparser
import re
import shlex
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import tomli

from deplint.engine.files import Files
from deplint.tree.paths import ancestors, basename, join, parent, relative

# In pytest's own order, each with the keys of the table that it has to have. The first ones count even without it.
PYTEST_FILES = {
    "pytest.toml": ("pytest",),
    ".pytest.toml": ("pytest",),
    "pytest.ini": ("pytest",),
    ".pytest.ini": ("pytest",),
    "pyproject.toml": ("tool", "pytest"),
    "tox.ini": ("pytest",),
    "setup.cfg": ("tool:pytest",),
}
_WARNING_CLASS = re.compile(r"[^:]*:[^:]*:([\w.]+)\.\w+")


class PytestSettings(NamedTuple):
    path: str
    options: Mapping[str, Any]

    def words(self, name: str) -> list[str]:
        value = self.options.get(name, "")
        try:
            return shlex.split(value) if isinstance(value, str) else list(map(str, value))
        except (ValueError, TypeError):
            return []  # pytest will say what is wrong with it

    def folders(self, name: str) -> list[str]:
        return [join(parent(self.path), word) for word in self.words(name)]

    def collects(self, path: str) -> bool | None:
        """Return whether pytest takes the file for a test, or None if the settings do not say."""
        below = relative(path, parent(self.path))
        folders = parent(below).split("/")
        places = [*folders, *("/".join(folders[: depth + 1]) for depth in range(len(folders)))]
        if any(fnmatchcase(place, pattern) for pattern in self.words("norecursedirs") for place in places):
            return False
        patterns = self.words("python_files")
        names = ((f"/{path}", f"*/{pattern}") if "/" in pattern else (basename(path), pattern) for pattern in patterns)
        return any(fnmatchcase(name, pattern) for name, pattern in names) if patterns else None

    @property
    def modules(self) -> list[str]:
        """Those that pytest imports as it starts: plugins, and the homes of the warnings that it filters."""
        plugins = [name for flag, name in pairwise(self.words("addopts")) if flag == "-p" and ":" not in name]
        filters = self.options.get("filterwarnings", "")
        lines = filters if isinstance(filters, list) else str(filters).splitlines()
        return plugins + [found[1] for line in lines if (found := _WARNING_CLASS.match(str(line).strip()))]


def settings_for(files: Files, path: str) -> PytestSettings | None:
    """Return the settings that pytest reads when it is given this file, which are the nearest above it."""
    folders = ancestors(parent(path))
    found = (files.shared(("pytest settings", folder), partial(_settings_in, files, folder)) for folder in folders)
    return next(filter(None, found), None)


def _settings_in(files: Files, folder: str) -> PytestSettings | None:
    for name, keys in PYTEST_FILES.items():
        path = join(folder, name)
        if files.has_file(path):
            table: Any = parsed_table(files, path)
            for key in keys:
                table = table.get(key) if isinstance(table, dict) else None
            if isinstance(table, dict) or "pytest" in name:
                options = (table or {}).get("ini_options", table or {})
                return PytestSettings(path, options if isinstance(options, dict) else {})
    return None


def parsed_table(files: Files, path: str) -> dict[str, Any]:
    """Return the sections of a TOML or INI file. One that cannot be parsed has none, and `check` reports it."""
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    text = files.text_or_empty(path)
    try:
        if path.endswith(".toml"):
            return tomli.loads(text)
        parser.read_string(text)
    except (ValueError, RecursionError, configparser.Error):
        return {}
    return {name: dict(parser[name]) for name in parser.sections()}
