"""`main`, `main_module` and their kin, for another file."""

import re
from collections.abc import Iterator

from deplint.targets.resolve.provided import dotted
from deplint.tree.paths import is_under, parent, relative


def entry_point_for(value: str, old: tuple[str, str], new: tuple[str, str]) -> str | None:
    """`old` and `new` are each a file and its package. None when the value does not name the old file."""
    if value.removeprefix(":") == relative(*old):
        return value.removesuffix(relative(*old)) + relative(*new)
    for before, after in _module_names(old, new):
        if found := re.fullmatch(rf"((?:[\w.]*\.)?){re.escape(before)}(\.\w+)?", value):
            return f"{found[1]}{after}{found[2] or ''}"
    return None


def _module_names(old: tuple[str, str], new: tuple[str, str]) -> Iterator[tuple[str, str]]:
    """From each folder that has both files, the highest first; then from their packages."""
    folders = parent(old[0]).split("/")
    for root in ("/".join(folders[:count]) for count in range(len(folders) + 1)):
        if is_under(new[0], root):
            yield dotted(relative(old[0], root)), dotted(relative(new[0], root))
    yield dotted(relative(*old)), dotted(relative(*new))
