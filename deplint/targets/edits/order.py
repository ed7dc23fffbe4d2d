"""Where a new entry goes in a list: by the order that the list already has."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple


class Run(NamedTuple):
    """Entries with no comment, blank line or other kind of item between them. Formatters sort each run by itself."""

    first: int  # the index of its first entry in the whole list
    entries: list[str]
    has_comment: bool  # above its first entry, which must stay below it


def _buildifier_key(text: str) -> tuple[int, list[str], str]:
    phase = next((rank for rank, start in enumerate((":", "//", "@"), 1) if text.startswith(start)), 0)
    return phase, re.split(r"[.:]", text), text


def _cells_last_key(text: str) -> tuple[int, list[str], str]:
    phase, pieces, _ = _buildifier_key(text)
    return (4 if phase == 0 and "//" in text else phase), pieces, text


_FIRST_ARGUMENTS = ("_kind", "name", "size", "timeout", "testonly", "src", "srcs", "out", "outs", "hdrs")
_ARGUMENTS = (*_FIRST_ARGUMENTS, "", "exports", "runtime_deps", "deps")
_SORTED_PER_UNSORTED = 5
_Key = Callable[[str], Any]
_ORDERS: tuple[_Key, ...] = (_buildifier_key, _cells_last_key, str, str.lower)


Place = tuple[Run, int]  # the index is within the run


def places_for(values: Sequence[str], runs: Sequence[Run], *, is_kept_sorted: bool) -> dict[str, Place]:
    """Return the place of each value in the list's own order, or nothing when the list follows no known order."""
    entries = [entry for run in runs for entry in run.entries]
    is_formatted = is_kept_sorted and all(_is_sorted(run.entries, _buildifier_key) for run in runs)
    if is_formatted and not _is_sorted(entries, _buildifier_key):
        return _closest(values, runs, _buildifier_key, is_one_order=False)
    for key in _ORDERS:
        if _is_sorted(entries, key):
            return _closest(values, runs, key, is_one_order=True)
    for key in _ORDERS:
        trimmed = [run._replace(entries=_without_unsorted_tail(run.entries, key)) for run in runs]
        if len(entries) > len(runs) and all(_is_sorted(run.entries, key) for run in trimmed):
            return _closest(values, trimmed, key, is_one_order=False)
    return {}


def in_usual_order(labels: Iterable[str]) -> list[str]:
    return sorted(labels, key=_buildifier_key)


def argument_rank(name: str) -> tuple[int, str]:
    """Return buildifier's sort key for a rule's argument. Those that it does not know by name go in the middle."""
    return (_ARGUMENTS.index(name), "") if name in _ARGUMENTS else (_ARGUMENTS.index(""), name)


def order_of(entries: list[str]) -> _Key | None:
    """Return the key by which the entries are sorted, or None."""
    return next((key for key in _ORDERS if _is_sorted(entries, key)), None)


def _without_unsorted_tail(entries: list[str], key: _Key) -> list[str]:
    """Return the entries without a few unsorted ones at the end: a long list is still meant to be sorted."""
    length = next((index for index in range(1, len(entries)) if key(entries[index]) < key(entries[index - 1])), 0)
    return entries[:length] if length >= _SORTED_PER_UNSORTED * (len(entries) - length) else entries


def _is_sorted(entries: list[str], key: _Key) -> bool:
    return entries == sorted(entries, key=key)


def _closest(values: Sequence[str], runs: Sequence[Run], key: _Key, *, is_one_order: bool) -> dict[str, Place]:
    """Return a place for each value in the run whose entries look most like it: runs often group one kind."""
    alphabetical = [sorted(run.entries) for run in runs]
    places = {}
    for value in sorted(values, key=key):
        options = []
        for number, run in enumerate(runs):
            index = bisect(run.entries, key(value), key=key)
            is_allowed = index or not run.has_comment or not number
            if is_allowed and (not is_one_order or _fits(value, runs, number, key)):
                middle = bisect(alphabetical[number], value)
                neighbours = alphabetical[number][max(0, middle - 1) : middle + 1]
                options.append((max(_common_prefix_length(value, entry) for entry in neighbours), number, index))
        if options:
            _, number, index = max(options)
            places[value] = runs[number], index
    return places


def _fits(value: str, runs: Sequence[Run], number: int, key: _Key) -> bool:
    """Return whether the whole list stays sorted with the value in this run."""
    before = [run.entries[-1] for run in runs[max(0, number - 1) : number]]
    return _is_sorted([*before, value, *(run.entries[0] for run in runs[number + 1 : number + 2])], key)


def _common_prefix_length(first: str, second: str) -> int:
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
