"""How a target's name follows from its file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deplint.targets.model import Role
from deplint.targets.sync.roles import stem_of
from deplint.tree.paths import basename, parent, relative

_TEST_AFFIX = re.compile(r"^test_|_test$")
_WHEN_TAKEN = {Role.LIBRARY: "_lib", Role.BINARY: "_bin", Role.TEST: "_test"}


class Pattern(NamedTuple):
    before: str
    part: str  # a key of `_parts`; none for a name that is always the same
    after: str

    def name_for(self, path: str, package: str) -> str:
        return self.before + _parts(path, package).get(self.part, "") + self.after


STEM, FOLDER = Pattern("", "stem", ""), Pattern("", "folder", "")


def subject_of(test: str) -> str:
    return _TEST_AFFIX.sub("", test)


def _parts(path: str, package: str) -> dict[str, str]:
    """What a name may be made of, the plainest first."""
    within = relative(path, package).removesuffix(".py")
    folder = basename(parent(path)) or "lib"
    stem = folder if stem_of(path).startswith("__") else stem_of(path)
    parts = {"stem": stem, "subject": subject_of(stem), "path": within}
    return parts | {"flat path": within.replace("/", "_"), "dashed": stem.replace("_", "-"), "folder": folder}


def patterns_in(name: str, path: str, package: str) -> Iterator[Pattern]:
    for part, text in _parts(path, package).items():
        if found := re.fullmatch(rf"(.*[_./-])?{re.escape(text)}([_./-].*)?", name):
            yield Pattern(found[1] or "", part, found[2] or "")


def usual_pattern(examples: Iterable[tuple[str, str, str]], *, of_folders: bool = False) -> Pattern:
    """Each example is a name, its file and its package. A pattern is usual when at least half of them have it."""
    votes: Counter[Pattern] = Counter()
    total = 0
    for name, path, package in examples:
        total += 1
        votes.update(each for each in patterns_in(name, path, package) if (each.part == "folder") == of_folders)
        votes.update([Pattern(name, "", "")] if of_folders else [])
    plain = FOLDER if of_folders else STEM
    best = max(votes, key=lambda each: (votes[each], not each.before + each.after), default=plain)
    is_one_off = bool(best.before + best.after) and votes[best] < min(2, total + bool(of_folders))
    return best if 2 * votes[best] >= total and not is_one_off else plain


def other_names(name: str, path: str, package: str, role: Role) -> Iterator[str]:
    """For when the usual one is taken."""
    parts = _parts(path, package)
    yield from (parts["stem"], parts["flat path"].strip("_"), name + _WHEN_TAKEN[role])
    yield from (f"{name}_{number}" for number in range(2, 100))


def renamed(name: str, old: tuple[str, str], new: tuple[str, str]) -> str:
    """`old` and `new` are each a file and its package. A name that does not follow from the file stays."""
    patterns = (each for each in patterns_in(name, *old) if each.part != "folder" or not each.before)
    best = min(patterns, key=lambda each: (each.part == "folder", len(each.before + each.after)), default=None)
    return best.name_for(*new) if best else name
