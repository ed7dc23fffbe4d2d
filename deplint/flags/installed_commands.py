"""The commands that a manifest installs, by a search of its text."""

import re
from typing import NamedTuple

from deplint.tree.paths import basename

MANIFESTS = ("setup.py", "setup.cfg", "pyproject.toml")  # a later one overrides an earlier one

_TOML_TABLE = re.compile(
    r"^\[(?:project|tool\.poetry|tool\.flit)\.(?:gui-)?scripts\][^\n]*\n((?:(?!\[)[^\n]*\n?)*)", re.M
)
_TOML_ENTRY = re.compile(r"""^\s*["']?([\w.-]+)["']?\s*=\s*["']([\w.]+):([\w.]+)["' ]""", re.M)
_CFG_GROUP = re.compile(r"^(?:console|gui)_scripts\s*[=:](.*(?:\n(?:[ \t].*|\r)?)*)", re.M)
# A list, or else the rest of a section in a string that has the form of an INI file.
_SETUP_GROUP = re.compile(
    r"""(?:console|gui)_scripts(?:["']?\]?\s*(?:[:=]|\+=)\s*[\[(]((?:"[^"\n]*"|'[^'\n]*'|[^\])"'])*)|\]([^\["']*))"""
)
_SETUPTOOLS_ENTRY = re.compile(r"""^[^#\n]*?(?<![\w.%{}-])([\w.-]+) *= *([\w.]+) *: *([\w.]+)""", re.M)


class EntryPoint(NamedTuple):
    manifest: str
    module: str
    function: str


def commands_in(manifest: str, text: str) -> dict[str, EntryPoint]:
    """Return the commands that the manifest at this path declares, by name."""
    if basename(manifest) == "pyproject.toml":
        rows = [row for table in _TOML_TABLE.findall(text) for row in _TOML_ENTRY.findall(table)]
    else:
        pattern = _SETUP_GROUP if manifest.endswith(".py") else _CFG_GROUP
        groups = ("".join(group.groups("")) for group in pattern.finditer(text))
        lines = (line for group in groups for line in group.split("\n") if not line.lstrip().startswith("#"))
        rows = [row for line in lines for entry in line.split(",") for row in _SETUPTOOLS_ENTRY.findall(entry)]
    return {name: EntryPoint(manifest, module, function) for name, module, function in rows}
