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
    phase = 1 if text.startswith(":") else 2 if text.startswith("//") else 3 if text.startswith("@") else 0
    return phase, re.split(r"[.:]", text), text


def _cells_last_key(text: str) -> tuple[int, list[str], str]:
    phase, pieces, _ = _buildifier_key(text)
    return (4 if phase == 0 and "//" in text else phase), pieces, text


_ARGUMENTS = ("_kind", "name", "size", "timeout", "testonly", "src", "srcs", "", "exports", "runtime_deps", "deps")
_SORTED_PER_STRAGGLER = 5
_Key = Callable[[str], Any]
_ORDERS: tuple[_Key, ...] = (_buildifier_key, _cells_last_key, str, str.lower)


Place = tuple[Run, int]  # the index is within the run


def places_for(values: Sequence[str], runs: Sequence[Run], *, is_kept_sorted: bool) -> dict[str, Place]:
    """In the order that the list has. Empty when its entries follow no known order."""
    entries = [entry for run in runs for entry in run.entries]
    is_formatted = is_kept_sorted and all(_is_sorted(run.entries, _buildifier_key) for run in runs)
    if is_formatted and not _is_sorted(entries, _buildifier_key):
        return _closest(values, runs, _buildifier_key, is_one_order=False)
    for key in _ORDERS:
        if _is_sorted(entries, key):
            return _closest(values, runs, key, is_one_order=True)
    for key in _ORDERS:
        trimmed = [run._replace(entries=_without_stragglers(run.entries, key)) for run in runs]
        if len(entries) > len(runs) and all(_is_sorted(run.entries, key) for run in trimmed):
            return _closest(values, trimmed, key, is_one_order=False)
    return {}


def in_usual_order(labels: Iterable[str]) -> list[str]:
    return sorted(labels, key=_buildifier_key)


def argument_rank(name: str) -> tuple[int, str]:
    """As buildifier orders a rule's arguments: those that it does not know by name come between."""
    return (_ARGUMENTS.index(name), "") if name in _ARGUMENTS else (_ARGUMENTS.index(""), name)


def order_of(entries: list[str]) -> _Key | None:
    """The key by which they are sorted, if any."""
    return next((key for key in _ORDERS if _is_sorted(entries, key)), None)


def _without_stragglers(entries: list[str], key: _Key) -> list[str]:
    """A long sorted list is still meant to be sorted when someone has tacked a few entries onto its end."""
    length = next((index for index in range(1, len(entries)) if key(entries[index]) < key(entries[index - 1])), 0)
    return entries[:length] if length >= _SORTED_PER_STRAGGLER * (len(entries) - length) else entries


def _is_sorted(entries: list[str], key: _Key) -> bool:
    return entries == sorted(entries, key=key)


def _closest(values: Sequence[str], runs: Sequence[Run], key: _Key, *, is_one_order: bool) -> dict[str, Place]:
    """Runs are often groups of one kind, so each value takes the one whose entries look most like it."""
    alphabetical = [sorted(run.entries) for run in runs]
    places = {}
    for value in sorted(values, key=key):
        options = []
        for number, run in enumerate(runs):
            index = bisect(run.entries, key(value), key=key)
            is_free = index or not run.has_comment or not number
            if is_free and (not is_one_order or _fits(value, runs, number, key)):
                middle = bisect(alphabetical[number], value)
                likest = alphabetical[number][max(0, middle - 1) : middle + 1]
                options.append((max(_shared_start(value, entry) for entry in likest), number, index))
        if options:
            _, number, index = max(options)
            places[value] = runs[number], index
    return places


def _fits(value: str, runs: Sequence[Run], number: int, key: _Key) -> bool:
    """Whether the whole list stays sorted with the value in this run."""
    before = [run.entries[-1] for run in runs[max(0, number - 1) : number]]
    return _is_sorted([*before, value, *(run.entries[0] for run in runs[number + 1 : number + 2])], key)


def _shared_start(one: str, other: str) -> int:
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
