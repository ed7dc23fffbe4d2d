"""What common distributions require, for projects that keep no lock file."""

from functools import cache
from typing import NamedTuple

from deplint.pypi.dependencies import Dependency, parse_dependency


class Published(NamedTuple):
    requires: list[Dependency]
    is_exact: bool  # they are those of a release that the version specifier allows


class _Row(NamedTuple):
    """A run of releases that require the same."""

    oldest: str
    newest: str
    requires: str


def published_requirements(key: str, upper_limit: str = "") -> Published | None:
    """Return what a distribution requires, or what `name[extra]` adds, or None if the table lacks it.

    They are those of the newest release in the table, or of the nearest to `upper_limit`, a version specifier.
    """
    rows = [_Row(*line.split(" ", 2)) for line in _lines().get(key, ())]
    if not rows:
        return None
    row, is_exact = _row_within(rows, upper_limit) if upper_limit else (rows[0], True)
    return Published([parse_dependency(text) for text in row.requires.split("|") if text != "-"], is_exact)


def _row_within(rows: list[_Row], upper_limit: str) -> tuple[_Row, bool]:
    """Return the newest row that the specifier allows, or else the nearest, and whether that is surely right."""
    from packaging.specifiers import SpecifierSet
    from packaging.version import Version

    allowed = SpecifierSet(upper_limit)
    for row in rows:
        if allowed.contains(row.newest) or allowed.contains(row.oldest):
            return row, True
    limit = max(Version(clause.version.removesuffix(".*")) for clause in allowed if clause.operator != "===")
    nearest = next((row for row in reversed(rows) if Version(row.newest) >= limit), rows[0])
    return nearest, Version(nearest.oldest) < limit <= Version(nearest.newest)


@cache
def _lines() -> dict[str, list[str]]:
    from deplint.pypi.published_table import TABLE

    lines: dict[str, list[str]] = {}
    for line in TABLE.strip().split("\n"):
        key, _, rest = line.partition(" ")
        lines.setdefault(key, []).append(rest)
    return lines
