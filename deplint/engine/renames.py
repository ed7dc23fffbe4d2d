"""Carrying a finding's identity across git's renames."""

from collections.abc import Mapping

from deplint.tree.paths import basename, parent


class Renames:
    def __init__(self, paths: Mapping[str, str]) -> None:
        self._paths = paths
        # Git pairs look-alike build files at random, so every file that left a folder says where it may have gone.
        self._folders: dict[str, set[str]] = {}
        for old, new in paths.items():
            while basename(old) == basename(new) and parent(old) != parent(new):
                old, new = parent(old), parent(new)
                self._folders.setdefault(old, set()).add(new)

    def variants(self, identity: tuple[str, ...]) -> list[tuple[str, ...]]:
        """What an old identity may be called now, itself included."""
        found: list[tuple[str, ...]] = [()]
        for part in identity:
            found = [(*start, name) for start in found[:64] for name in self._names(part)]
        return found

    def _names(self, part: str) -> list[str]:
        folder, colon, name = part.removeprefix("//").partition(":")
        if part.startswith("//") and colon:
            return [part, *(f"//{new}:{name}" for new in sorted(self._folders.get(folder, ())))]
        return [part, *([self._paths[part]] if part in self._paths else sorted(self._folders.get(part, ())))]
