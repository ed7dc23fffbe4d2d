"""The pip hubs that a Bazel workspace declares, and their lock files."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.targets.dialects.declarations import Declaration, path_of
from deplint.targets.globs import glob_matcher
from deplint.tree.paths import join, parent

_NAMED_LIKE_ITS_HUB = frozenset({"pip_parse", "pip_install", "multi_pip_parse"})
# These make a label for each line of their lock files, and no other. `pip_install` resolves further requirements.
_TAKES_LOCKS_AS_THEY_ARE = frozenset({"parse", "pip_parse", "multi_pip_parse"})
_NAMES_A_LOCK = re.compile(r"requirements|.*lock")
_IS_A_FILE = re.compile(r":|//|\.(?:txt|in|lock|toml)$")
_PLACEHOLDER = re.compile(r"\{\w*\}|%[sd]")


class PipHub(NamedTuple):
    locks: tuple[str, ...] = ()
    is_whole: bool = True  # it has no distribution but those of these files


def pip_hubs(files: Files, folder: str, declared: Sequence[Declaration]) -> dict[str, PipHub]:
    """Return the hubs by each name that labels may use for them."""
    hubs: dict[str, PipHub] = {}
    for call in declared:
        if name := call.text("name" if call.function in _NAMED_LIKE_ITS_HUB else "hub_name"):
            earlier, added = hubs.get(name, PipHub()), _declared_by(files, folder, call)
            hubs[name] = PipHub(tuple(sorted({*earlier.locks, *added.locks})), earlier.is_whole and added.is_whole)
    renamed = {alias: hubs[name] for alias, name in renamed_repositories(declared) if name in hubs}
    return dict(sorted((hubs | renamed).items()))


def renamed_repositories(declared: Sequence[Declaration]) -> Iterator[tuple[str, str]]:
    for call in declared:
        if call.function == "use_repo":
            yield from ((alias, call.text(alias)) for alias in call.strings if alias)


def _declared_by(files: Files, folder: str, call: Declaration) -> PipHub:
    keywords = list(filter(_NAMES_A_LOCK.match, call.strings))
    labels = [text for keyword in keywords for text in call.strings[keyword] if _IS_A_FILE.search(text)]
    named = [_files_named(files, folder, label) for label in labels]
    is_whole = call.function in _TAKES_LOCKS_AS_THEY_ARE and bool(named) and all(named)
    is_whole &= not any(_is_computed(call, keyword) for keyword in keywords)
    is_whole &= not any("wheels" in keyword for keyword in call.strings)  # a patched rule may add wheels of its own
    return PipHub(tuple(path for paths in named for path in paths), is_whole)


def _is_computed(call: Declaration, keyword: str) -> bool:
    """Return whether the argument may name files that its strings do not show."""
    return keyword in call.with_variables and not any(map(_PLACEHOLDER.search, call.strings[keyword]))


def _files_named(files: Files, folder: str, label: str) -> list[str]:
    """Return the files that a label names. It may be a template, which a loop fills with each Python version."""
    path = path_of(folder, _PLACEHOLDER.sub("*", label))
    if path is None:
        return []
    beside = (join(parent(path), name) for name in files.listing(parent(path)).files)
    return list(filter(glob_matcher(path), beside))
