"""Which file of the repository a module name, a script's path or an installed command stands for."""

import posixpath
import re
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.flags.readers import text_of_file
from deplint.flags.records import FlagSettings
from deplint.flags.words import HOLE, ROOT
from deplint.python.modules import ModuleFinder
from deplint.tree.paths import ancestors, basename, escapes, is_under, join, parent

_PROJECT_NAME = re.compile(r"""^\s*name\s*=\s*["']?([\w.-]+)""", re.M)
_SCRIPTS_TABLE = re.compile(r"^\[(?:project|tool\.poetry)\.scripts\][^\n]*\n((?:(?!\[)[^\n]*\n?)*)", re.M)
_ENTRY_POINT = re.compile(r"""^\s*["']?([\w.-]+)["']?\s*=\s*["']([\w.]+):(\w+)["']""", re.M)
# A path this long that fits the folders is no coincidence.
_CONCLUSIVE_DEPTH = 3


class PathContext(NamedTuple):
    """What a command's paths are resolved against."""

    caller: str
    folders: Sequence[str]  # what the working folder may be
    # In a container, or beside a checkout: each path that holds a part of the repository, and which part.
    mounts: Sequence[tuple[str, str]] | None = None

    def in_repository(self, path: str) -> list[str]:
        if self.mounts is None or HOLE in path:
            return [path]
        path = posixpath.normpath(path).replace("//", "/")  # it keeps two slashes at the start
        return [
            f"{source}/{path[len(mount) :].lstrip('/')}"
            for mount, source in self.mounts
            if is_under(path, mount.rstrip("/"))
        ]


class ProgramFinder:
    def __init__(self, files: Files, settings: FlagSettings) -> None:
        self.files = files
        self.settings = settings
        self.modules = ModuleFinder(files, settings.import_roots)

    def imported(self, name: str, importer: str, level: int = 0) -> str | None:
        """Return the file of a module, or the folder of a package that has no `__init__.py`."""
        folder = parent(importer)
        if level:
            above = list(ancestors(folder))
            return self.in_package(above[min(level, len(above)) - 1], name)

        def find() -> str | None:
            return self._find(name, self.modules.roots_around(folder)) or self._below_target_root(name)

        return self.files.shared(("module", name, folder, self.settings), find)

    def is_third_party(self, module: str) -> bool:
        """Return whether no file or folder of the repository could be the module, wherever the import roots are."""
        top, last = module.partition(".")[0], module.rpartition(".")[2]
        return not any(self.files.named(f"{name}.py") or self.files.folders_named(name) for name in (top, last))

    def in_package(self, folder: str, name: str) -> str | None:
        return self.modules.place_below([folder], name)

    def run_as_module(self, name: str, path_context: PathContext) -> str | None:
        """Return the file that `python -m name` runs."""
        if not all(name.split(".")) or not re.fullmatch(r"[\w.-]+", name):
            return None
        folders = [path for folder in path_context.folders for path in path_context.in_repository(folder)]
        roots = [join("", folder.removeprefix(ROOT).lstrip("/")) for folder in folders if folder.startswith(ROOT)]
        if "." not in name and len(path_context.folders) > 1:
            roots = [root for root in roots if not root]  # `python -m build` does not mean a neighbour, build.py
        above = [join(folder, "src") for folder in ancestors(parent(path_context.caller))]
        found = self._find(name, [*roots, *self.settings.import_roots, "", *above])
        if found is not None and (basename(found) == "__init__.py" or not found.endswith(".py")):
            found = self.in_package(parent(found) if found.endswith(".py") else found, "__main__")
        return found if found and found.endswith(".py") else None

    def script(self, word: str, path_context: PathContext) -> str | None:
        """Return the file that a path names, if that is exactly one."""
        folders = path_context.folders
        given = [word] if word.startswith((ROOT, HOLE, "/")) else [f"{folder}/{word}" for folder in folders]
        paths = (path for written in given for path in path_context.in_repository(written))
        candidates = {candidate for path in paths for candidate in _candidates(path, path_context.caller)}
        found = {self.files.real_path(path) for path in candidates if not escapes(path) and self.files.is_file(path)}
        return found.pop() if len(found) == 1 else None

    def may_have_script(self, before: str) -> bool:
        """Return whether the name at the end of this text, before `.py`, may be that of a file of the repository."""
        name = re.split(r"""[\s/"'=(]""", before)[-1]
        return not re.fullmatch(r"[\w-]+", name) or bool(self.files.named(name + ".py"))

    def commands(self, caller: str) -> dict[str, tuple[str, str, str]]:
        """Return the manifest, module and function of each command that the caller's projects install."""
        folder = parent(caller)

        def find() -> dict[str, tuple[str, str, str]]:
            manifests = [join(above, "pyproject.toml") for above in ancestors(folder)]
            return {
                name: (path, module, function)
                for path in reversed(manifests)
                for name, module, function in self.files.shared(("commands", path), partial(self._scripts, path))
            }

        return self.files.shared(("commands for", folder), find)

    def entry_point(self, command: str, caller: str) -> tuple[str, str] | None:
        """Return the file and the function that an installed command runs."""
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
        return self._behind_prefix(name) or place or self._in_renamed_package(name) or self._in_other_project(name)

    def _in_renamed_package(self, name: str) -> str | None:
        """Return the file of a module that has its name from a target's `base_module`, if there is just one."""
        package, _, last = name.rpartition(".")
        places = set()
        for dotted, folder in self.settings.renamed_packages:
            if dotted == package:
                places.add(self.modules.file_at(folder, last))
            elif dotted == name:
                places.add(self.in_package(folder, ""))
        places.discard(None)
        return places.pop() if len(places) == 1 else None

    def _below_target_root(self, name: str) -> str | None:
        """Return the module's place under the targets' import roots, if exactly one of them has it.

        Which of these roots a file sees depends on its target's deps.
        """
        roots = () if name.partition(".")[0] in sys.stdlib_module_names else self.settings.target_roots
        places = {self.modules.place_below([root], name) for root in roots} - {None}
        return places.pop() if len(places) == 1 else None

    def _behind_prefix(self, name: str) -> str | None:
        """Return the module's place if the checkout is itself the package that its name starts with."""
        for prefix in self.settings.prefixes:
            if name.startswith(dotted := prefix.replace("/", ".") + "."):
                return self.in_package("", name.removeprefix(dotted))
        top, _, rest = name.partition(".")
        if not rest or not self.files.is_folder(rest.partition(".")[0]) or not (found := self.in_package("", rest)):
            return None
        manifests = (self.text(manifest) for manifest in ("pyproject.toml", "setup.cfg", "setup.py"))
        own_names = (project.replace("-", "_") for text in manifests for project in _PROJECT_NAME.findall(text)[:1])
        is_own = name.count(".") >= _CONCLUSIVE_DEPTH or top in own_names
        return found if is_own else None

    def _in_other_project(self, name: str) -> str | None:
        """Return the file of a module whose top-level package is somewhere else in the tree, as in `libs/x/src`."""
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
    is_specific = known.startswith("/") and "/" in tail
    return [join(folder, tail) for folder in ancestors(parent(caller))] if is_specific else []
