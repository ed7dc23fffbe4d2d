"""Signs among the files that a module which is no source exists all the same."""

import re
from contextlib import suppress

from deplint.errors import UnreadableError
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, basename, join, parent

# Other ways to build the same sources, and the list of what building leaves behind.
_OTHER_BUILDS = (".gitignore", "CMakeLists.txt", "meson.build", "BUILD.gn", "Makefile", "Cargo.toml", "setup.py")


class OtherForms:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._texts: dict[str, list[str]] = {}

    def exist(self, stem: str) -> bool:
        """A stub, a template or a schema of its name says that it is generated; a source, that it makes up modules."""
        folder, name = parent(stem), basename(stem)
        names = self._tree.listing(folder).files
        others = (each for each in names if each.partition(".")[0] == name and not each.endswith(".md"))
        return self._tree.is_kept_elsewhere(stem) or any(others) or self._is_named_by_other_build(stem)

    def _is_named_by_other_build(self, stem: str) -> bool:
        name, folder = basename(stem), parent(stem)
        for above in ancestors(folder):
            # Far from its folder, a plain word may mean anything.
            is_telling = above == folder or "_" in name or not name.islower()
            start = r"(?<![\w-])" if is_telling else rf"\b{re.escape(basename(folder))}[./]"
            texts = (text for text in self._other_builds(above) if name in text)
            lines = (line for text in texts for line in text.splitlines() if name in line)
            if any(re.search(rf"{start}{re.escape(name)}(?![\w-])", line) for line in lines):
                return True
        return False

    def _other_builds(self, folder: str) -> list[str]:
        if folder not in self._texts:
            self._texts[folder] = []
            for path in filter(self._tree.files.__contains__, (join(folder, name) for name in _OTHER_BUILDS)):
                with suppress(UnreadableError):
                    self._texts[folder].append(self._tree.read(path).decode(errors="replace"))
        return self._texts[folder]
