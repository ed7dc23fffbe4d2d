"""Derives a target's name from its file."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deplint.conventions import NAME_FOLLOWS_PATTERN, Tally
from deplint.targets.model import Role
from deplint.targets.sync.attributes import FileInPackage
from deplint.targets.sync.roles import stem_of
from deplint.tree.paths import basename, parent, relative

_TEST_AFFIX = re.compile(r"^test_|_test$")
_SUFFIX_IF_TAKEN = {Role.LIBRARY: "_lib", Role.BINARY: "_bin", Role.TEST: "_test"}


class NamePattern(NamedTuple):
    prefix: str
    part: str  # a key of `_name_parts`; empty for a name that is always the same
    suffix: str

    @property
    def affixes(self) -> str:
        return self.prefix + self.suffix

    def name_for(self, path: str, package: str) -> str:
        return self.prefix + _name_parts(path, package).get(self.part, "") + self.suffix


class NamedTarget(NamedTuple):
    """An existing target, as an example of how names are chosen."""

    name: str
    path: str  # of the source that it may be named after
    package: str


def subject_of(test_name: str) -> str:
    """Return the name without `test_` or `_test`, which is usually the name of what it tests."""
    return _TEST_AFFIX.sub("", test_name)


def _name_parts(path: str, package: str) -> dict[str, str]:
    """Return the texts that a name may be made from, the simplest first."""
    path_in_package = relative(path, package).removesuffix(".py")
    folder = basename(parent(path)) or "lib"
    stem = folder if stem_of(path).startswith("__") else stem_of(path)
    return {
        "stem": stem,
        "subject": subject_of(stem),
        "path": path_in_package,
        "flat path": path_in_package.replace("/", "_"),
        "dashed": stem.replace("_", "-"),
        "folder": folder,
    }


def _patterns_in(name: str, path: str, package: str) -> Iterator[NamePattern]:
    """Yield each pattern that gives this name for this file."""
    for part, text in _name_parts(path, package).items():
        if match := re.fullmatch(rf"(.*[_./-])?{re.escape(text)}([_./-].*)?", name):
            yield NamePattern(match[1] or "", part, match[2] or "")


def usual_pattern(examples: Sequence[NamedTarget], *, of_folders: bool = False) -> NamePattern:
    """Return the pattern that the examples usually follow, or else the plain name of the file or the folder.

    `of_folders` says that the examples each own a whole folder, and not one file.
    """
    pattern, tally = commonest_pattern(examples, of_folders=of_folders)
    # An affix that one name has may be particular to it, unless that is the only target of a file to go by.
    is_one_off = pattern.affixes and tally.votes_for < 2 and (of_folders or len(examples) > 1)
    return pattern if tally.holds and not is_one_off else _plain_pattern(of_folders=of_folders)


def commonest_pattern(examples: Sequence[NamedTarget], *, of_folders: bool) -> tuple[NamePattern, Tally]:
    """Return the pattern that most examples follow, and how many do. In a tie, one without affixes wins."""
    counts: Counter[NamePattern] = Counter()
    for example in examples:
        counts.update(pattern for pattern in _patterns_in(*example) if (pattern.part == "folder") == of_folders)
        if of_folders:
            counts[NamePattern(example.name, "", "")] += 1
    plain = _plain_pattern(of_folders=of_folders)
    commonest = max(counts, key=lambda pattern: (counts[pattern], not pattern.affixes), default=plain)
    return commonest, Tally(NAME_FOLLOWS_PATTERN, "", counts[commonest], len(examples))


def _plain_pattern(*, of_folders: bool) -> NamePattern:
    return NamePattern("", "folder" if of_folders else "stem", "")


def fallback_names(name: str, path: str, package: str, role: Role) -> Iterator[str]:
    """Yield the names to try, in order, when `name` is taken."""
    parts = _name_parts(path, package)
    yield parts["stem"]
    yield parts["flat path"].strip("_")
    yield name + _SUFFIX_IF_TAKEN[role]
    yield from (f"{name}_{number}" for number in range(2, 100))


def name_after_rename(name: str, old: FileInPackage, new: FileInPackage) -> str:
    """Return the target's name for the new file. A name that does not follow from the old file is unchanged."""
    patterns = (pattern for pattern in _patterns_in(name, *old) if pattern.part != "folder" or not pattern.prefix)
    best = min(patterns, key=lambda pattern: (pattern.part == "folder", len(pattern.affixes)), default=None)
    return best.name_for(*new) if best else name
