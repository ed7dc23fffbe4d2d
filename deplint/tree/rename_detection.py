"""Pairing removed sources with added ones. git's own pairing sees no untracked file, and so no unstaged rename."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from posixpath import splitext

from deplint.errors import UnreadableError
from deplint.tree.base import Tree
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.paths import basename, join, parent
from deplint.tree.roles import is_leftover

SOURCE_ENDINGS = (".py", ".pyi")
# As in git, half of a file must stay for it to count as renamed. One that keeps its name may change more.
_LEAST_SIMILARITY, _LEAST_FOR_SAME_BASENAME = 0.5, 0.2
_MOST_FILES_WITH_A_LINE = 20  # a line that more have, as a licence does, does not suggest a pair


def renamed_sources(base: Tree, removed: Iterable[str], tree: Tree, added: Iterable[str]) -> dict[str, str]:
    """Return the new path of each removed source that was renamed to an added one."""
    old_paths = sorted(path for path in removed if path.endswith(SOURCE_ENDINGS))
    new_paths = sorted(path for path in added if path.endswith(SOURCE_ENDINGS) and not is_leftover(path))
    if not old_paths or not new_paths:
        return {}
    before = {path: _lines(base, path) for path in old_paths}
    after = {path: _lines(tree, path) for path in new_paths}
    renames = _same_modules(old_paths, new_paths)
    _add_unpaired(renames, _similar_pairs(before, after))
    # Files with nothing to tell them apart, as most `__init__.py`, go where the others of their folder went.
    folders = {parent(old): parent(new) for old, new in renames.items()}
    moves = ((old, join(folders[parent(old)], basename(old))) for old in old_paths if parent(old) in folders)
    _add_unpaired(renames, ((old, new) for old, new in moves if new in after))
    return renames


def renamed_data(base: Tree, removed: Iterable[str], tree: Tree, added: Iterable[str]) -> dict[str, str]:
    """Return the new path of each other removed file, where exactly one added file of its type has its content."""
    old_paths = [path for path in removed if not path.endswith((*SOURCE_ENDINGS, *STARLARK_ENDINGS))]
    extensions = {splitext(path)[1] for path in old_paths}
    by_content: dict[str, list[str]] = {}
    for path in added:
        if splitext(path)[1] in extensions and not is_leftover(path):
            by_content.setdefault(tree.content_id(path), []).append(path)
    copies = {old: by_content.get(base.content_id(old), []) for old in sorted(old_paths)}
    renames: dict[str, str] = {}
    _add_unpaired(renames, ((old, new_paths[0]) for old, new_paths in copies.items() if len(new_paths) == 1))
    return renames


def _same_modules(old_paths: list[str], new_paths: list[str]) -> dict[str, str]:
    """Return the modules that became packages, or the other way round. They are the same whatever their text."""
    modules = {path.replace("/__init__.", "."): path for path in new_paths}
    return {old: new for old in old_paths if (new := modules.get(old.replace("/__init__.", ".")))}


def _similar_pairs(before: Mapping[str, Counter[bytes]], after: Mapping[str, Counter[bytes]]) -> list[tuple[str, str]]:
    """Return the old and new paths whose text is similar enough for a rename, the likeliest first."""
    ranked = []
    for old, new in _candidates(before, after):
        same_basename = basename(old) == basename(new) != "__init__.py"
        similarity = _similarity(before[old], after[new])
        if similarity >= (_LEAST_FOR_SAME_BASENAME if same_basename else _LEAST_SIMILARITY):
            ranked.append((-similarity - same_basename, parent(old) != parent(new), old, new))
    return [(old, new) for *_, old, new in sorted(ranked)]


def _add_unpaired(renames: dict[str, str], pairs: Iterable[tuple[str, str]]) -> None:
    """Add each pair of which neither path is in a rename yet."""
    taken = set(renames.values())
    for old, new in pairs:
        if old not in renames and new not in taken:
            renames[old] = new
            taken.add(new)


def _lines(tree: Tree, path: str) -> Counter[bytes]:
    """Return the counts of the file's lines. Comments are left out, since a licence makes all short files alike."""
    try:
        lines = [line.strip() for line in tree.read(path).splitlines()]
    except UnreadableError:
        return Counter()
    return Counter(line for line in lines if line and not line.startswith(b"#"))


def _candidates(before: Mapping[str, Counter[bytes]], after: Mapping[str, Counter[bytes]]) -> Iterator[tuple[str, str]]:
    """Yield the old and new paths that share a base name or a line which few files have."""
    new_paths_with: dict[object, list[str]] = {}
    for new, lines in after.items():
        for key in (basename(new), *lines):
            new_paths_with.setdefault(key, []).append(new)
    for old, lines in before.items():
        groups = (new_paths_with.get(key, []) for key in (basename(old), *lines))
        matches = {new for group in groups if len(group) <= _MOST_FILES_WITH_A_LINE for new in group}
        yield from ((old, new) for new in matches)


def _similarity(old: Counter[bytes], new: Counter[bytes]) -> float:
    """Return the share of the larger file's bytes that are in lines which both files have."""
    if not old and not new:
        return _LEAST_FOR_SAME_BASENAME
    return _size(old & new) / max(_size(old), _size(new))


def _size(lines: Counter[bytes]) -> int:
    return sum(len(line) * count for line, count in lines.items())
