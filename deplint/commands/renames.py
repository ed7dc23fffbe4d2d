"""Carrying a finding's identity across git's renames."""

from collections.abc import Iterator, Mapping

from deplint.tree.paths import basename, is_under, parent

_MOST_VARIANTS = 64  # each part of an identity multiplies them


class Renames:
    def __init__(self, paths: Mapping[str, str]) -> None:
        self._paths = paths
        # Git pairs look-alike build files at random, so every file that left a folder says where it may have gone.
        self._folders: dict[str, set[str]] = {}
        self._by_stem: dict[str, list[tuple[str, str]]] = {}
        for old, new in paths.items():
            if old.endswith(".py"):
                self._by_stem.setdefault(_stem(old), []).append((old, new))
            while basename(old) == basename(new) and parent(old) != parent(new):
                old, new = parent(old), parent(new)
                self._folders.setdefault(old, set()).add(new)

    def variants(self, identity: tuple[str, ...]) -> list[tuple[str, ...]]:
        """Return what an old identity may be called now, itself included."""
        if not self._paths:
            return [identity]
        found: list[tuple[str, ...]] = [()]
        for part in identity:
            found = [(*start, name) for start in found[:_MOST_VARIANTS] for name in self._names(part)]
        return found

    def _names(self, part: str) -> list[str]:
        folder, colon, name = part.removeprefix("//").partition(":")
        if part.startswith("//") and colon:
            moved = (f"//{new}:{name}" for new in sorted(self._folders.get(folder, ())))
            return [part, *moved, *self._named_after_files(folder, name)]
        return [part, *([self._paths[part]] if part in self._paths else sorted(self._folders.get(part, ())))]

    def _named_after_files(self, folder: str, name: str) -> Iterator[str]:
        """Yield the new labels of a target, such as `cart` or `cart_lib`, whose `cart.py` was renamed."""
        for stem in (name, name.rpartition("_")[0]):
            for old, new in self._by_stem.get(stem, ()):
                if is_under(old, folder):
                    home = folder if parent(old) == parent(new) else parent(new)
                    yield f"//{home}:{_stem(new)}{name.removeprefix(stem)}"


def _stem(path: str) -> str:
    return basename(path).removesuffix(".py")
