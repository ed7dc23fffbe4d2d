"""The recipes of a Makefile, as shell."""

import re
from collections.abc import Iterator

from deplint.flags.in_scripts.snippets import Snippet
from deplint.flags.words import HOLE, ROOT
from deplint.tree.paths import parent

_LINE = r"(?:[^\n\\]|\\.)*"
_RECIPE_LINE = re.compile(rf"^\t[ \t@+-]*({_LINE})", re.M | re.S)
_DEFINITION = re.compile(rf"^(?:[^\t\n=#]*?[ :])?(\w+)[ \t]*([:?+!]*)=[ \t]*({_LINE})", re.M | re.S)
_REFERENCE = re.compile(r"\$(?:\$|[({](\w+)[)}]|\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\}|.)")
_MOST_NESTING = 4
_LONGEST_VALUE = 200  # enough for a program and its wrapper, and it bounds what a line can grow to


def makefile_snippets(path: str, text: str) -> Iterator[Snippet]:
    """Yield each line of each recipe, since make gives each a shell of its own."""
    values = _fixed_values(text)
    # Nothing says from which folder an included `.mk` file is used.
    folder = None if path.endswith(".mk") else f"{ROOT}/{parent(path)}".rstrip("/")
    if ".ONESHELL" in text and "cd " in text:  # one line may change the folder of the next
        folder = HOLE
    for line in _RECIPE_LINE.finditer(text):
        if not text.endswith("\\\n", 0, line.start()):  # or else it continues a variable's definition
            yield Snippet(_expanded(line[1], values, 0), *line.span(1), folder)


def _fixed_values(text: str) -> dict[str, str]:
    """Return the variables that are set once, and not just as a default."""
    values: dict[str, str | None] = {"CURDIR": "$$PWD"}
    for name, operator, value in _DEFINITION.findall(text):
        is_fixed = name not in values and not operator.strip(":") and len(value) <= _LONGEST_VALUE
        values[name] = value.partition("#")[0].strip() if is_fixed else None
    return {name: value for name, value in values.items() if value}


def _expanded(text: str, values: dict[str, str], depth: int) -> str:
    def replacement(reference: re.Match[str]) -> str:
        name = reference[1]
        if name in values and depth < _MOST_NESTING and values[name].count("$") <= _MOST_NESTING:
            return _expanded(values[name], values, depth + 1)
        return "$" if reference[0] == "$$" else f"${{{name or '_'}}}"

    return _REFERENCE.sub(replacement, text)
