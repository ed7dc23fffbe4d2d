"""Whether a file may read an attribute of some name, from any object."""

import re

from deplint.errors import UnreadableError
from deplint.tree.files import Files


def names_read_in_file(files: Files, path: str, names: list[str]) -> list[str]:
    try:
        data = files.read(path)
    except UnreadableError:
        return []
    present = [name for name in names if name.encode() in data]
    text = data.decode(errors="replace") if present else ""
    return [name for name in present if _reading(name).search(text)]


def _reading(name: str) -> re.Pattern[str]:
    """`x.name` that is not assigned; `"name"` as for getattr; a parameter or field that `**vars(x)` could fill."""
    name = re.escape(name)
    return re.compile(
        rf"""\.{name}\b(?!\s*=[^=])|(?<!dest=)["']{name}["']"""
        rf"|\bdef \w+\([^)]{{0,2000}}\b{name}\b|^[ \t]+{name}[ \t]*:[ \t]*\w",
        re.M,
    )
