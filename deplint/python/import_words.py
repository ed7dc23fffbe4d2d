"""Which sources have a word in their imports. It narrows down the importers of a module without resolving any."""

from collections.abc import Iterator

from deplint.engine.indexes import index
from deplint.engine.queries import Component
from deplint.python.imports import Import
from deplint.python.sources import Sources

_FROM, _STAR = "from ", "* "


class ImportWords(Component):
    def importing(self, name: str) -> list[str]:
        """Return the sources that import something of this name, which may be a module."""
        return self._with(name)

    def importing_from(self, name: str) -> list[str]:
        """Return the sources that import names from a module whose own name ends with this one."""
        return self._with(_FROM + name)

    def importing_all_from(self, name: str) -> list[str]:
        """Return those of `importing_from` that use `import *`."""
        return self._with(_STAR + name)

    def _with(self, key: str) -> list[str]:
        return [path for paths in self._by_word[key] for path in paths]

    @index(lambda self: Sources.of(self.snapshot).folders())
    def _by_word(self, folder: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path, facts in Sources.of(self.snapshot).in_folder(folder).items():
            for key in sorted({key for statement in facts.imports for key in _keys_of(path, statement)}):
                found.setdefault(key, []).append(path)
        return found


def _keys_of(path: str, statement: Import) -> Iterator[str]:
    if not statement.names:
        yield from statement.module.split(".")
        return
    # The module of `from . import x` has the name of a folder.
    parts = statement.module.split(".") if statement.module else ["", *path.split("/")[: -statement.level]]
    yield _FROM + parts[-1]
    yield from (_STAR + parts[-1] if name == "*" else name for name in statement.names)
