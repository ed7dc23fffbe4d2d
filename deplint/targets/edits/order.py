"""Where a new entry goes in a list: by the order that the list already has."""

import re
from collections.abc import Callable, Sequence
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


_SORTED_PER_STRAGGLER = 5
_Key = Callable[[str], Any]
_ORDERS: tuple[_Key, ...] = (_buildifier_key, _cells_last_key, str, str.lower)


def place_for(new: str, runs: Sequence[Run], *, is_kept_sorted: bool) -> tuple[Run, int] | None:
    """The run, and the index within it. None when the entries follow no known order."""
    entries = [entry for run in runs for entry in run.entries]
    is_formatted = is_kept_sorted and all(_is_sorted(run.entries, _buildifier_key) for run in runs)
    if is_formatted and not _is_sorted(entries, _buildifier_key):
        return _closest(new, runs, runs, _buildifier_key)
    for key in _ORDERS:
        if _is_sorted(entries, key):
            fitting = [run for run in runs if _is_sorted(_with(new, run, runs, key), key)]
            return _closest(new, fitting, runs, key)
    for key in _ORDERS:
        trimmed = [run._replace(entries=_without_stragglers(run.entries, key)) for run in runs]
        if len(entries) > len(runs) and all(_is_sorted(run.entries, key) for run in trimmed):
            return _closest(new, trimmed, trimmed, key)
    return None


def _without_stragglers(entries: list[str], key: _Key) -> list[str]:
    """A long sorted list is still meant to be sorted when someone has tacked a few entries onto its end."""
    length = next((index for index in range(1, len(entries)) if key(entries[index]) < key(entries[index - 1])), 0)
    return entries[:length] if length >= _SORTED_PER_STRAGGLER * (len(entries) - length) else entries


def _is_sorted(entries: list[str], key: _Key) -> bool:
    return entries == sorted(entries, key=key)


def _with(new: str, chosen: Run, runs: Sequence[Run], key: _Key) -> list[str]:
    return [entry for run in runs for entry in (sorted([*run.entries, new], key=key) if run is chosen else run.entries)]


def _closest(new: str, options: Sequence[Run], runs: Sequence[Run], key: _Key) -> tuple[Run, int] | None:
    """Runs are often groups of one kind, so take the one whose entries look most like the new one."""

    def likeness(place: tuple[Run, int]) -> tuple[int, int]:
        return max(_shared_start(new, entry) for entry in place[0].entries), place[0].first

    places = [(run, sum(key(entry) <= key(new) for entry in run.entries)) for run in options]
    free = [(run, index) for run, index in places if index or not run.has_comment or run is runs[0]]
    return max(free, key=likeness, default=None)


def _shared_start(one: str, other: str) -> int:
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
