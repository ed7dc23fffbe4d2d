"""Which file of the repository a module name, a script's path or an installed command stands for."""

import posixpath
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.flags.installed_commands import MANIFESTS, EntryPoint, commands_in
from deplint.flags.readers import text_of_file
from deplint.flags.records import FlagSettings
from deplint.flags.words import HOLE, ROOT, name_words
from deplint.pypi.names import normalize
from deplint.pypi.same_names import SAME_NAME_DISTRIBUTIONS
from deplint.python.modules import ModuleFinder
from deplint.tree.paths import ancestors, basename, escapes, is_under, join, parent

_PROJECT_NAME = re.compile(r"""^\s*name\s*=\s*["']?([\w.-]+)""", re.M)
_DEEPEST_SUBPROJECT = 2
_NOT_A_SUBPROJECT = frozenset(
    {"test", "tests", "testdata", "fixtures", "example", "examples", "template", "templates", "third", "vendor"}
)
# A path this long that fits the folders is no coincidence.
_CONCLUSIVE_DEPTH = 3


class PathContext(NamedTuple):
    """What a command's paths are resolved against."""

    caller: str
    folders: Sequence[str]  # what the working folder may be
    # In a container, or beside a checkout: each path that holds a part of the repository, and which part.
    mounts: Sequence[tuple[str, str]] | None = None
    is_guessed: bool = False  # nothing says where the command runs, so it may be in any folder of the repository

    def paths_of(self, word: str) -> list[str]:
        """Return the paths that a word of the command may stand for."""
        given = [word] if word.startswith((ROOT, HOLE, "/", "~")) else [f"{folder}/{word}" for folder in self.folders]
        return [path for written in given for path in self.in_repository(written)]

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
        """Return whether a module that was not found cannot be the repository's, wherever the import roots are."""
        top, last = module.partition(".")[0], module.rpartition(".")[2]
        if normalize(top) in SAME_NAME_DISTRIBUTIONS and top not in self.project_names(""):
            return True
        return not any(self.files.named(f"{name}.py") or self.files.folders_named(name) for name in (top, last))

    def in_package(self, folder: str, name: str) -> str | None:
        return self.modules.place_below([folder], name)

    def run_as_module(self, name: str, path_context: PathContext) -> str | None:
        """Return the file that `python -m name` runs."""
        if not all(name.split(".")) or not re.fullmatch(r"[\w.-]+", name):
            return None
        found = self._find(name, self.module_roots(name, path_context))
        if found is not None and (basename(found) == "__init__.py" or not found.endswith(".py")):
            found = self.in_package(parent(found) if found.endswith(".py") else found, "__main__")
        return found if found and found.endswith(".py") else None

    def module_roots(self, name: str, path_context: PathContext) -> list[str]:
        """Return the folders in which `python -m name` is taken to look."""
        folders = [path for folder in path_context.folders for path in path_context.in_repository(folder)]
        roots = [join("", folder.removeprefix(ROOT).lstrip("/")) for folder in folders if folder.startswith(ROOT)]
        if "." not in name and len(path_context.folders) > 1:
            roots = [root for root in roots if not root]  # `python -m build` does not mean a neighbour, build.py
        above = [join(folder, "src") for folder in ancestors(parent(path_context.caller))]
        return [*roots, *self.settings.import_roots, "", *above]

    def may_have_module(self, name: str) -> bool:
        """Return whether a module that was not found may be the repository's all the same."""
        top, is_dotted, _ = name.partition(".")
        if top in sys.stdlib_module_names:
            return False
        if top in self.project_names(""):
            return True
        if top == "build" or normalize(top) in SAME_NAME_DISTRIBUTIONS:  # a folder of that name mostly holds examples
            return False
        if is_dotted:
            return any(map(self.modules.has_modules_below, self.files.folders_named(top)))
        return bool(self.files.named(f"{top}.py")) or any(map(self.modules.is_package, self.files.folders_named(top)))

    def script(self, word: str, path_context: PathContext) -> str | None:
        """Return the file that a path names, if that is exactly one."""
        found = self.scripts(word, path_context)
        return found[0] if len(found) == 1 else None

    def scripts(self, word: str, path_context: PathContext) -> list[str]:
        """Return the file that a path names from each folder in which the command may run."""
        paths = path_context.paths_of(word)
        candidates = {candidate for path in paths for candidate in _candidates(path, path_context.caller)}
        found = (self.files.real_path(path) for path in candidates if not escapes(path) and self.files.is_file(path))
        return sorted(set(filter(None, found)))

    def paths_ending_in(self, word: str) -> list[str]:
        """Return the files that a relative path would name, if it were followed from the right folder."""
        tail = "/" + _without_parents(word)
        return sorted(path for path in self.files.named(basename(word)) if f"/{path}".endswith(tail))

    def names_in(self, folder: str) -> Collection[str]:
        """Return the names of the files in a folder, following links."""
        return self.files.listing(self.files.real_path(folder) or folder).files

    def project_names(self, caller: str) -> set[str]:
        """Return the names of the projects that the caller is in, as modules would spell them."""

        def find() -> set[str]:
            texts = (self.text(join(folder, name)) for folder in ancestors(parent(caller)) for name in MANIFESTS)
            return {name.replace("-", "_").lower() for text in texts for name in _PROJECT_NAME.findall(text)[:1]}

        return self.files.shared(("project names", parent(caller)), find)

    def may_have_script(self, before: str) -> bool:
        """Return whether the name at the end of this text, before `.py`, may be that of a file of the repository."""
        name = re.split(r"""[\s/"'=(]""", before)[-1]
        return not re.fullmatch(r"[\w-]+", name) or bool(self.files.named(name + ".py"))

    def commands(self, caller: str) -> dict[str, EntryPoint]:
        """Return the commands that the repository's projects install. The caller's nearest project decides a name."""
        folder = parent(caller)

        def find() -> dict[str, EntryPoint]:
            commands = dict.fromkeys(self.settings.former_commands, EntryPoint("", "", ""))
            commands |= self.files.shared("commands of subprojects", self._commands_of_subprojects)
            for above in reversed(list(ancestors(folder))):
                for name in MANIFESTS:
                    commands |= self._commands_in(join(above, name))
            return commands

        return self.files.shared(("commands for", folder, self.settings.former_commands), find)

    def entry_point(self, command: str, caller: str) -> tuple[str, str] | None:
        """Return the file and the function that an installed command runs."""
        manifest, module, function = self.commands(caller).get(command, ("", "", ""))
        path = self.imported(module, manifest) if module else None
        return (path, function) if path and path.endswith(".py") else None

    def text(self, path: str) -> str:
        return self.files.shared(("command text", path), lambda: text_of_file(self.files, path))

    def _commands_in(self, manifest: str) -> dict[str, EntryPoint]:
        return self.files.shared(("commands", manifest), lambda: commands_in(manifest, self.text(manifest)))

    def _commands_of_subprojects(self) -> dict[str, EntryPoint]:
        """Return the commands that just one of the projects near the root installs, such as one in `libs/x`."""
        manifests = (path for name in MANIFESTS for path in self.files.named(name))
        by_name: dict[str, list[EntryPoint]] = {}
        for path in manifests:
            if path.count("/") <= _DEEPEST_SUBPROJECT and name_words(path).isdisjoint(_NOT_A_SUBPROJECT):
                for name, entry_point in self._commands_in(path).items():
                    by_name.setdefault(name, []).append(entry_point)
        return {name: entry_points[0] for name, entry_points in by_name.items() if len(entry_points) == 1}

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
    tail = _without_parents(known)
    # Under an unknown folder, a bare file name could be anyone's.
    is_specific = known.startswith("/") and "/" in tail
    return [join(folder, tail) for folder in ancestors(parent(caller))] if is_specific else []


def _without_parents(path: str) -> str:
    """Return the path as a relative one, less any `../` at its start."""
    return re.sub(r"\A(?:\.\./)+", "", join("", path.lstrip("/")))
