"""A checkout is often a subtree of a monorepo, and its labels then start with folders that it lacks."""

from collections import Counter
from collections.abc import Callable, Iterable

from deplint.targets.labels import Label

MOST_PREFIX_FOLDERS = 3  # with more, unrelated labels start to match by their last folders
# One label may match by chance. A checkout with fewer plain labels than this needs only to have them outvoted.
_ENOUGH_VOTES = 3
# Beside many labels that need no prefix, one for every so many of them must use it.
_PLAIN_LABELS_PER_VOTE = 4
# An export leaves out parts of the subtree, so some labels with the prefix name nothing.
_MISSES_PER_VOTE = 2


def infer_prefixes(labels: Iterable[Label], loads: Iterable[str], exists: Callable[[str, str], bool]) -> list[str]:
    """The prefixes, the usual one first. The empty prefix is among them.

    A label votes for a prefix when the rest of it names a target, and against it otherwise.
    `loads` holds the prefix of each `load` that found its file.
    """
    votes: Counter[str] = Counter()
    against: Counter[str] = Counter()
    for _, package, name in labels:
        folders = (package or "").split("/")
        for count in range(min(MOST_PREFIX_FOLDERS, len(folders)) + 1):
            if exists("/".join(folders[count:]), name):
                votes["/".join(folders[:count])] += 1
                break
        else:
            against.update("/".join(folders[:count]) for count in range(1, MOST_PREFIX_FOLDERS + 1))
    by_labels = dict(votes)
    votes.update(loads)
    bar = max(1, min(_ENOUGH_VOTES, votes[""] + 1), by_labels.get("", 0) // _PLAIN_LABELS_PER_VOTE)
    elected = {
        prefix for prefix, count in votes.items() if count >= bar and _MISSES_PER_VOTE * count >= against[prefix]
    }
    elected.add("")
    # The same subtree is often mirrored elsewhere in the monorepo, and few labels may say so.
    mirrors = tuple(f"/{prefix}" for prefix in elected if prefix)
    elected |= {prefix for prefix in votes if prefix.endswith(mirrors)}
    return sorted(elected, key=lambda prefix: (-by_labels.get(prefix, 0), -votes[prefix], prefix))
