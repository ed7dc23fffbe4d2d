"""Where a new entry goes in a list: by the order that the list already has."""

import re
from collections.abc import Callable, Sequence
from typing import Any


def _pieces(text: str) -> list[str]:
    return re.split(r"[.:]", text)


def buildifier_key(text: str) -> tuple[int, list[str], str]:
    phase = 1 if text.startswith(":") else 2 if text.startswith("//") else 3 if text.startswith("@") else 0
    return phase, _pieces(text), text


def _cells_last_key(text: str) -> tuple[int, list[str], str]:
    phase, pieces, _ = buildifier_key(text)
    return (4 if phase == 0 and "//" in text else phase), pieces, text


_ORDERS: tuple[Callable[[str], Any], ...] = (buildifier_key, _cells_last_key, str, str.lower)


def position_for(new: str, runs: Sequence[Sequence[str]]) -> int | None:
    """The index among all the entries, or None when they follow no known order.

    Comments and blank lines cut a list into runs, which formatters sort one by one.
    """
    entries = [entry for run in runs for entry in run]
    for key in _ORDERS:
        if entries == sorted(entries, key=key):
            return sum(key(entry) <= key(new) for entry in entries)
    for key in _ORDERS:
        if all(list(run) == sorted(run, key=key) for run in runs):
            before = len(entries) - len(runs[-1])
            return before + sum(key(entry) <= key(new) for entry in runs[-1])
    return None
