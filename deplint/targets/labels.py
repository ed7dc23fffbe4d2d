"""The syntax of labels, which Buck and Bazel nearly share."""

import re
from functools import lru_cache
from typing import NamedTuple

_ABSOLUTE = re.compile(r"(?:@{0,2}([\w.~+-]*))//([^:]*)(?::([^:]*))?")
_REPOSITORY_ALONE = re.compile(r"@@?([\w.~+-]+)")
_BAD_SEGMENT = re.compile(r"(?:^|/)\.{0,2}(?:/|$)|[\\\x00-\x1f]")

MOST_PREFIX_FOLDERS = 8  # of a monorepo, before a label
_MOST_IN_SHORT_PREFIX = 3


class Label(NamedTuple):
    repository: str  # or cell; empty for the current one
    package: str | None  # None in a relative label
    name: str

    def __str__(self) -> str:
        return f":{self.name}" if self.package is None else f"{self.repository}//{self.package}:{self.name}"


@lru_cache(maxsize=200_000)
def parse_label(text: str) -> Label | None:
    """Return the label, or None when the text is malformed. A bare name is a relative label."""
    if found := _ABSOLUTE.fullmatch(in_modern_spelling(text)):
        repository, package, name = found.groups()
        if package and (_BAD_SEGMENT.search(package) or package.endswith("...")):
            return None
        label = Label(repository, package, package.rpartition("/")[2] if name is None else name)
    elif found := _REPOSITORY_ALONE.fullmatch(text):
        label = Label(found[1], "", found[1])
    else:
        label = Label("", None, text.removeprefix(":"))
    is_valid = ":" not in label.name and not _BAD_SEGMENT.search(label.name) and text == text.strip()
    return label if is_valid else None


def in_modern_spelling(text: str) -> str:
    """Return `//a:b` for `@/a:b`, as Meta's monorepo once wrote it, and any other text as it is."""
    return f"/{text[1:]}" if text.startswith("@/") and "//" not in text else text


def is_label(text: str) -> bool:
    """Return whether the text is spelled as a label, and not as a file or a word."""
    return text.startswith((":", "@")) or "//" in text


def is_long_prefix(prefix: str) -> bool:
    """Return whether the prefix has so many folders that unrelated labels often match by their last ones."""
    return prefix.count("/") >= _MOST_IN_SHORT_PREFIX


def names_main_repository(text: str) -> bool:
    """Return whether the label's `//` is the repository in which the build starts, wherever it is written."""
    return text.startswith(("@//", "@@//"))
