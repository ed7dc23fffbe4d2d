"""Which removed source each added one was. git's own pairing sees no untracked file, and so no unstaged rename."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from deplint.errors import UnreadableError
from deplint.tree.base import Tree
from deplint.tree.paths import basename, join, parent

SOURCE_ENDINGS = (".py", ".pyi")
# As in git, half of a file must stay for it to count as renamed. One that keeps its name may change more.
_LEAST_SIMILARITY, _LEAST_FOR_SAME_BASENAME = 0.5, 0.2
_MOST_FILES_WITH_A_LINE = 20  # a line that more have, as a licence does, does not suggest a pair


def renamed_sources(base: Tree, removed: Iterable[str], tree: Tree, added: Iterable[str]) -> dict[str, str]:
    """From old paths to new ones."""
    old, new = ([path for path in sorted(each) if path.endswith(SOURCE_ENDINGS)] for each in (removed, added))
    if not old or not new:
        return {}
    before, after = {path: _lines(base, path) for path in old}, {path: _lines(tree, path) for path in new}
    pairs = []
    for one, other in _candidates(before, after):
        same_basename = basename(one) == basename(other) != "__init__.py"
        similarity = _similarity(before[one], after[other])
        if similarity >= (_LEAST_FOR_SAME_BASENAME if same_basename else _LEAST_SIMILARITY):
            pairs.append((-similarity - same_basename, parent(one) != parent(other), one, other))
    # A module that becomes a package, or the other way round, is the same whatever its text.
    modules = {path.replace("/__init__.", "."): path for path in new}
    renames = {path: same for path in old if (same := modules.get(path.replace("/__init__.", ".")))}
    taken = set(renames.values())
    for *_, one, other in sorted(pairs):
        if one not in renames and other not in taken:
            renames[one] = other
            taken.add(other)
    # Files with nothing to tell them apart, as most `__init__.py`, go where the others of their folder went.
    folders = {parent(one): parent(other) for one, other in renames.items()}
    for one in (each for each in old if each not in renames and parent(each) in folders):
        if (other := join(folders[parent(one)], basename(one))) in after and other not in taken:
            renames[one] = other
            taken.add(other)
    return renames


def _lines(tree: Tree, path: str) -> Counter[bytes]:
    """Those of code, if it has any: a licence makes all short files alike."""
    try:
        lines = [line.strip() for line in tree.read(path).splitlines()]
    except UnreadableError:
        return Counter()
    return Counter(line for line in lines if line and not line.startswith(b"#"))


def _candidates(before: Mapping[str, Counter[bytes]], after: Mapping[str, Counter[bytes]]) -> Iterator[tuple[str, str]]:
    having: dict[object, list[str]] = {}
    for path, lines in after.items():
        for key in (basename(path), *lines):
            having.setdefault(key, []).append(path)
    for path, lines in before.items():
        found = (having.get(key, []) for key in (basename(path), *lines))
        yield from (
            (path, other)
            for other in {each for paths in found if len(paths) <= _MOST_FILES_WITH_A_LINE for each in paths}
        )


def _similarity(one: Counter[bytes], other: Counter[bytes]) -> float:
    if not one and not other:
        return _LEAST_FOR_SAME_BASENAME
    sizes = [sum(len(line) * count for line, count in each.items()) for each in (one & other, one, other)]
    return sizes[0] / max(sizes)
