"""A checkout is often a subtree of a monorepo, and its labels then start with folders that it lacks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from deplint.targets.labels import Label

MOST_PREFIX_FOLDERS = 3  # with more, unrelated labels start to match by their last folders
# One label may match by chance. A checkout with fewer plain labels than this needs only to have them outvoted.
_ENOUGH_VOTES = 3
# Beside many labels that need no prefix, one for every so many of them must use it.
_PLAIN_LABELS_PER_VOTE = 4
# An export leaves out parts of the subtree, so some labels with the prefix name nothing.
_MISSES_PER_VOTE = 2
# A prefix that few labels use has less room for doubt.
_VOTES_PER_MISS = 2


class InferredPrefixes(NamedTuple):
    prefixes: list[str]  # the usual one first. The empty prefix is among them.
    by_subtree: Mapping[str, str]  # for a top folder whose labels have a prefix of their own, that prefix


class _Tally(NamedTuple):
    votes: Counter[str]
    misses: Counter[str]
    by_subtree: dict[str, Counter[str]]


def infer_prefixes(
    labels: Iterable[Label],
    loads: Iterable[str],
    has_target: Callable[[str, str], bool],
    has_folder: Callable[[str], bool],
) -> InferredPrefixes:
    """`loads` holds the prefix of each `load` that found its file."""
    by_labels, misses, by_subtree = _count(labels, has_target)
    votes = by_labels + Counter(loads)
    bar = max(1, min(_ENOUGH_VOTES, votes[""] + 1), by_labels[""] // _PLAIN_LABELS_PER_VOTE)
    elected = {prefix for prefix, count in votes.items() if count >= bar and _MISSES_PER_VOTE * count >= misses[prefix]}
    elected.add("")
    # The same subtree is often mirrored elsewhere in the monorepo, and few labels may say so.
    mirrors = tuple(f"/{prefix}" for prefix in elected if prefix)
    elected |= {prefix for prefix in votes if prefix.endswith(mirrors)}
    # Plain labels elsewhere say nothing against a prefix that one subtree uses, and that is nearly always right.
    of_subtrees = {
        prefix
        for prefix, count in by_labels.items()
        if prefix not in elected
        and count >= max(_ENOUGH_VOTES, _VOTES_PER_MISS * misses[prefix])
        and not has_folder(prefix)
    }
    usual = {top: min(counts, key=lambda each: (-counts[each], each)) for top, counts in by_subtree.items()}
    return InferredPrefixes(
        sorted(elected | of_subtrees, key=lambda prefix: (-by_labels[prefix], -votes[prefix], prefix)),
        {top: prefix for top, prefix in usual.items() if prefix in of_subtrees},
    )


def _count(labels: Iterable[Label], has_target: Callable[[str, str], bool]) -> _Tally:
    """A label votes for a prefix when the rest of it names a target, and is a miss otherwise."""
    tally = _Tally(Counter(), Counter(), {})
    for _, package, name in labels:
        folders = (package or "").split("/")
        for count in range(min(MOST_PREFIX_FOLDERS, len(folders)) + 1):
            prefix, rest = "/".join(folders[:count]), "/".join(folders[count:])
            if has_target(rest, name):
                tally.votes[prefix] += 1
                tally.by_subtree.setdefault(rest.partition("/")[0], Counter())[prefix] += 1
                break
        else:
            tally.misses.update("/".join(folders[:count]) for count in range(1, MOST_PREFIX_FOLDERS + 1))
    return tally
