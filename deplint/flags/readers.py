"""Whether a file may read values that another file has parsed. Only its text is searched."""

import re

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.tree.paths import basename


def names_read_in_file(files: Files, path: str, names: list[str]) -> list[str]:
    """Those that it may read as an attribute, from any object."""
    text = text_of_file(files, path)
    return [name for name in names if name in text and _reading(name).search(text)]


def flags_defined_in_file(files: Files, path: str, flags: list[str]) -> list[str]:
    """Those that it may define."""
    text = text_of_file(files, path)
    return [flag for flag in flags if flag.lstrip("-") in text and _definition(flag).search(text)]


def modules_used_in_file(files: Files, path: str, exports: list[tuple[str, str]]) -> list[str]:
    """Of the pairs of a module's path and a name in it, the paths from which the file may import that name."""
    text = text_of_file(files, path)
    used = []
    for other, name in exports:
        module = basename(other.removesuffix("/__init__.py").removesuffix(".py"))
        if other != path and module in text and _imports(text, re.escape(module), name):
            used.append(other)
    return used


def _imports(text: str, module: str, name: str) -> bool:
    if re.search(rf"\b{module}\s+import\s*(?:\*|(?:\([^)]*|(?:\\\n|.)*)\b{name}\b)", text):
        return True
    return bool(re.search(rf"\.{name}\b", text) and re.search(rf"\b{module}(?:\.{name}|\s+as)\b", text))


def text_of_file(files: Files, path: str) -> str:
    """Nothing for a file that is absent or unreadable."""
    try:
        return files.read(path).decode(errors="replace") if files.is_file(path) else ""
    except UnreadableError:
        return ""


def _definition(flag: str) -> re.Pattern[str]:
    return re.compile(rf"""["']{re.escape(flag)}["'/]|DEFINE\w*\(\s*["']{re.escape(flag.lstrip("-"))}["']""")


def _reading(name: str) -> re.Pattern[str]:
    """`x.name` that is not assigned; `"name"` as for getattr; a parameter or field that `**vars(x)` could fill."""
    name = re.escape(name)
    return re.compile(
        rf"""\.{name}\b(?!\s*=[^=])|(?<!dest=)["']{name}["']"""
        rf"|\bdef \w+\([^)]{{0,2000}}\b{name}\b|^[ \t]+{name}[ \t]*:[ \t]*\w",
        re.M,
    )
