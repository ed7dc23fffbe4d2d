"""Which file of the repository a module name, a script's path or an installed command stands for."""

import re
import sys
from collections.abc import Iterable, Sequence
from functools import partial

from deplint.flags.readers import text_of_file
from deplint.flags.records import Options
from deplint.flags.words import HOLE, ROOT
from deplint.python.modules import ModuleFinder
from deplint.tasks.files import Files
from deplint.tree.build_files import BUILD_FILES, SHARED_TARGETS_FILE
from deplint.tree.paths import ancestors, basename, escapes, join, parent

_PROJECT_NAME = re.compile(r"""^\s*name\s*=\s*["']?([\w.-]+)""", re.M)
_SCRIPTS_TABLE = re.compile(r"^\[(?:project|tool\.poetry)\.scripts\][^\n]*\n((?:(?!\[)[^\n]*\n?)*)", re.M)
_ENTRY_POINT = re.compile(r"""^\s*["']?([\w.-]+)["']?\s*=\s*["']([\w.]+):(\w+)["']""", re.M)
# A path this long that fits the folders is no coincidence.
_TELLING_DEPTH = 3


class ProgramFinder:
    def __init__(self, files: Files, options: Options) -> None:
        self.files = files
        self.options = options
        self.modules = ModuleFinder(files, options.import_roots)

    def imported(self, name: str, importer: str) -> str | None:
        """The file of a module, or the folder of a package that has no `__init__.py`."""
        folder = parent(importer)
        return self.files.shared(("module", name, folder), lambda: self._find(name, self.modules.roots_around(folder)))

    def in_package(self, folder: str, name: str) -> str | None:
        return self.modules.place_below([folder], name)

    def run_as_module(self, name: str, folders: Sequence[str], caller: str) -> str | None:
        """What `python -m name` runs, from one of these working folders."""
        if not all(name.split(".")) or not re.fullmatch(r"[\w.-]+", name):
            return None
        roots = [folder.removeprefix(ROOT).lstrip("/") for folder in folders if folder.startswith(ROOT)]
        if "." not in name and len(folders) > 1:
            roots = [root for root in roots if not root]  # `python -m build` does not mean a neighbour, build.py
        above = [join(folder, "src") for folder in ancestors(parent(caller))]
        found = self._find(name, [*roots, *self.options.import_roots, "", *above])
        if found is not None and (basename(found) == "__init__.py" or not found.endswith(".py")):
            found = self.in_package(parent(found) if found.endswith(".py") else found, "__main__")
        return found if found and found.endswith(".py") else None

    def script(self, word: str, folders: Sequence[str], caller: str) -> str | None:
        """The file that a path names from these working folders, when that is just one."""
        if "/" not in word and len(folders) > 1:
            folders = [folders[0], folders[-1]]  # a bare name is the caller's neighbour, or at the root
        paths = [word] if word.startswith((ROOT, HOLE, "/")) else [f"{folder}/{word}" for folder in folders]
        candidates = {candidate for path in paths for candidate in _candidates(path, caller)}
        found = {self.files.real_path(path) for path in candidates if not escapes(path) and self.files.is_file(path)}
        return found.pop() if len(found) == 1 else None

    def may_have_script(self, before: str) -> bool:
        """Whether the name at the end of this text, before `.py`, may be that of a file of the repository."""
        name = re.split(r"""[\s/"'=(]""", before)[-1]
        return not re.fullmatch(r"[\w-]+", name) or bool(self.files.named(name + ".py"))

    def commands(self, caller: str) -> dict[str, tuple[str, str, str]]:
        """The commands that the caller's projects install: for each its manifest, module and function."""
        manifests = [join(folder, "pyproject.toml") for folder in ancestors(parent(caller))]
        return {
            name: (manifest, module, function)
            for manifest in reversed(manifests)
            for name, module, function in self.files.shared(("commands", manifest), partial(self._scripts, manifest))
        }

    def entry_point(self, command: str, caller: str) -> tuple[str, str] | None:
        """The file and function behind an installed command."""
        manifest, module, function = self.commands(caller).get(command, ("", "", ""))
        path = self.imported(module, manifest) if module else None
        return (path, function) if path and path.endswith(".py") else None

    def text(self, path: str) -> str:
        return self.files.shared(("command text", path), lambda: text_of_file(self.files, path))

    def _scripts(self, manifest: str) -> list[tuple[str, str, str]]:
        return [row for table in _SCRIPTS_TABLE.findall(self.text(manifest)) for row in _ENTRY_POINT.findall(table)]

    def _find(self, name: str, roots: Iterable[str]) -> str | None:
        if name.partition(".")[0] in sys.stdlib_module_names:
            return None
        place = self.modules.place_below(roots, name)
        if place and place.endswith(".py"):
            return place
        return self._behind_prefix(name) or place or self._in_other_project(name)

    def _behind_prefix(self, name: str) -> str | None:
        """A checkout may itself be the package that its imports start with."""
        for prefix in self.options.prefixes:
            if name.startswith(dotted := prefix.replace("/", ".") + "."):
                return self.in_package("", name.removeprefix(dotted))
        top, _, rest = name.partition(".")
        if not rest or not self.files.is_folder(rest.partition(".")[0]) or not (found := self.in_package("", rest)):
            return None
        manifests = (self.text(manifest) for manifest in ("pyproject.toml", "setup.cfg", "setup.py"))
        is_own = (
            name.count(".") >= _TELLING_DEPTH
            or any(top == each.replace("-", "_") for text in manifests for each in _PROJECT_NAME.findall(text)[:1])
            or any(
                f"//{top}/" in self.text(join(parent(found), build_file))
                for build_file in (*BUILD_FILES, SHARED_TARGETS_FILE)
            )
        )
        return found if is_own else None

    def _in_other_project(self, name: str) -> str | None:
        """A module of a top-level package that lies somewhere else in the tree, as in `libs/x/src`."""
        paths = list(self.modules.anywhere(name)) if "." in name else []
        if len(paths) != 1 or not paths[0].endswith(".py"):
            return None
        top_package = paths[0].rsplit("/", name.count("."))[0]
        return paths[0] if self.modules.is_package(top_package) else None


def _candidates(path: str, caller: str) -> list[str]:
    if HOLE not in path:
        return [join("", path[1:].lstrip("/"))] if path.startswith(ROOT + "/") else []
    known = path.rpartition(HOLE)[2]
    tail = re.sub(r"\A(?:\.\./)+", "", join("", known.lstrip("/")))
    # Under an unknown folder, a bare file name could be anyone's.
    is_telling = known.startswith("/") and "/" in tail
    return [join(folder, tail) for folder in ancestors(parent(caller))] if is_telling else []
