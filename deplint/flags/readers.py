"""Text searches for uses, in one file, of the flags and parsed values of another."""

import re

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.tree.paths import basename


def names_read_in_file(files: Files, path: str, names: list[str]) -> list[str]:
    """Return those of the names that the file may read as an attribute of any object."""
    text = text_of_file(files, path)
    return [name for name in names if name in text and _reading(name).search(text)]


def flags_defined_in_file(files: Files, path: str, flags: list[str]) -> list[str]:
    """Return those of the flags that the file may define."""
    text = text_of_file(files, path)
    return [flag for flag in flags if flag.lstrip("-") in text and _definition(flag).search(text)]


def modules_used_in_file(files: Files, path: str, exports: list[tuple[str, str]]) -> list[str]:
    """Return the modules from which the file may import a name. `exports` pairs a module's path with that name."""
    text = text_of_file(files, path)
    used = []
    for module_path, name in exports:
        module = basename(module_path.removesuffix("/__init__.py").removesuffix(".py"))
        if module_path != path and module in text and _imports(text, re.escape(module), name):
            used.append(module_path)
    return used


def _imports(text: str, module: str, name: str) -> bool:
    if re.search(rf"\b{module}\s+import\s*(?:\*|(?:\([^)]*|(?:\\\n|.)*)\b{name}\b)", text):
        return True
    return bool(re.search(rf"\.{name}\b", text) and re.search(rf"\b{module}(?:\.{name}|\s+as)\b", text))


def text_of_file(files: Files, path: str) -> str:
    """Return the file's text, or "" if it is absent or unreadable."""
    try:
        return files.read(path).decode(errors="replace") if files.is_file(path) else ""
    except UnreadableError:
        return ""


def _definition(flag: str) -> re.Pattern[str]:
    return re.compile(rf"""["']{re.escape(flag)}["'/]|DEFINE\w*\(\s*["']{re.escape(flag.lstrip("-"))}["']""")


def _reading(name: str) -> re.Pattern[str]:
    """Return a pattern for `x.name` unless assigned, `"name"`, and a parameter or field that `**vars(x)` fills."""
    name = re.escape(name)
    return re.compile(
        rf"""\.{name}\b(?!\s*=[^=])|(?<!dest=)["']{name}["']"""
        rf"|\bdef \w+\([^)]{{0,2000}}\b{name}\b|^[ \t]+{name}[ \t]*:[ \t]*\w",
        re.M,
    )
