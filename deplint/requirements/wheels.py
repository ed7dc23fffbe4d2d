"""The sources that a project's wheel would hold, worked out as its build backend does."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase, translate
from functools import cache

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.manifests.model import Backend, Code, Purpose
from deplint.requirements.subprojects import Subproject, runtime_problems
from deplint.tree.base import folders_above
from deplint.tree.paths import ancestors, basename, is_under, join, parent, relative
from deplint.tree.patterns import compile_pattern, matcher

Wheel = dict[str, str]  # from each source's real path to its path in the wheel

# What setuptools passes over when it is left to find a project's code in the project's own folder.
_NO_PACKAGES = """
benchmark benchmarks bin build changelog ci debian dist doc docs documentation env example examples exercise exercises
fabfile htmlcov manpages news newsfragments python requirements scripts site_scons tasks test tests tools unit_test
unit_tests util utils venv [._]*
"""
_NO_MODULES = """
[Ss][Cc]onstruct benchmark benchmarks build conanfile conftest dodo example examples exercise exercises fabfile manage
noxfile pavement setup tasks test tests toxfile [._]*
"""
# With one of these, every file that is under version control is in the sdist.
_FILE_FINDERS = frozenset({"setuptools-scm", "setuptools-git", "pbr"})
_PUTS_IN_SDIST = frozenset({"include", "recursive-include", "global-include", "graft"})


class WheelBuilder:
    """Lists the sources of a wheel, without building it."""

    def __init__(self, files: Files, suffix: str = ".py") -> None:
        """With an empty `suffix`, a folder that is shipped gives all its files, and not only the sources."""
        self._files = files
        self._suffix = suffix
        # What listings leave out: links to folders, and the folders that hold nothing else.
        self._linked_folders: dict[str, list[str]] = {}
        links = filter(files.is_folder, files.links)
        for path in sorted({above for link in links for above in ancestors(link) if not files.has_folder(above)}):
            self._linked_folders.setdefault(parent(path), []).append(basename(path))
        self._link_holders = folders_above(files.links)

    def wheel(self, subproject: Subproject) -> tuple[Wheel, bool]:
        """Return the sources that the settings ship, and whether those are known to be all."""
        stated = [manifest.code for manifest in subproject.packaging if manifest.code]
        backend = _backend_of(subproject)
        is_closed = not any(manifest.is_code_open or runtime_problems(manifest) for manifest in subproject.packaging)
        if stated:
            wheel = self.wheel_with(stated[0], subproject.folder)
        else:
            wheel = self._discovered(subproject.folder) if backend is Backend.SETUPTOOLS and is_closed else {}
        if backend in (None, Backend.SETUPTOOLS):
            is_closed &= len(stated) <= 1  # it merges its files key by key
            wheel |= self._shipped_as_data(subproject, wheel)
        return wheel, bool(wheel) and is_closed and backend is not Backend.OTHER

    def wheel_with(self, code: Sequence[Code], project_folder: str) -> Wheel:
        wheel: Wheel = {}
        for part in code:
            module = self._files.listed_file(part.path) if part.path.endswith(".py") or self._files.links else None
            if module and module.endswith(".py"):
                name = relative(part.path, project_folder)
                if _selected(part, parent(name), [basename(name)]):
                    wheel[module] = part.name.replace(".", "/") + ".py"
            for written_folder, place_folder, paths in self._walk(part):
                for name in _selected(part, relative(written_folder, project_folder), paths):
                    wheel[paths[name]] = place_folder + name
        return wheel

    def folders_in(self, folder: str) -> list[str]:
        return [*self._files.listing(folder).folders, *self._linked_folders.get(folder, ())]

    def _walk(self, code: Code) -> Iterator[tuple[str, str, dict[str, str]]]:
        """Yield each folder's path through any links, its path in the wheel, and its sources' real paths by name."""
        start, top = self._files.real_path(code.path), code.name.replace(".", "/")
        if start is None:
            return
        is_included, is_excluded = _name_matcher(tuple(code.include)), _name_matcher(tuple(code.exclude))
        pending, followed = [(start, "")], set()
        while pending:
            folder, below = pending.pop()
            names, place = self._files.listing(folder).files, f"{top}/{below}" if top else below
            if code.needs_init and below and "__init__.py" not in names:
                continue
            package = place.replace("/", ".")[:-1]
            if is_included(package) and not is_excluded(package) if below else code.has_modules:
                yield join(code.path, below), place, self._sources_in(folder, names)
            for name, path in self._subfolders(folder) if code.is_recursive else ():
                link = join(folder, name)
                # Each link is followed once, and none that leads back up.
                if path == link or not (link in followed or is_under(folder, path)):
                    followed.add(link)
                    pending.append((path, f"{below}{name}/"))

    def _sources_in(self, folder: str, names: Sequence[str]) -> dict[str, str]:
        start = f"{folder}/" if folder else ""
        paths = {name: start + name for name in names if name.endswith(self._suffix)}
        if folder not in self._link_holders:
            return paths
        return {name: real for name, path in paths.items() if (real := self._files.real_path(path))}

    def _subfolders(self, folder: str) -> Iterator[tuple[str, str]]:
        """Yield the name and the real path of each subfolder, linked ones included."""
        links = self._linked_folders.get(folder, ())
        for name in self.folders_in(folder):
            path = self._files.real_path(join(folder, name)) if name in links else join(folder, name)
            if path is not None:
                yield name, path

    def _discovered(self, folder: str) -> Wheel:
        """Return what setuptools' automatic discovery finds, which is nothing where it would refuse to choose."""
        if self._files.is_folder(join(folder, "src")):
            return self.wheel_with([Code(join(folder, "src"))], folder)
        is_no_package = _name_matcher(tuple(_NO_PACKAGES.split()))
        if names := [name for name in self.folders_in(folder) if name.isidentifier() and not is_no_package(name)]:
            if len(names) > 1:
                return {}
            # In this layout alone, it passes over a subfolder that cannot be imported.
            found = [self.wheel_with([Code(join(folder, name), name, exclude=["*[- ]*"])], folder) for name in names]
        else:
            is_no_module = _name_matcher(tuple(_NO_MODULES.split()))
            names = [file[:-3] for file in self._files.listing(folder).files if file.endswith(".py")]
            found = [{join(folder, f"{name}.py"): f"{name}.py"} for name in names if not is_no_module(name)]
        return found[0] if len(found) == 1 else {}

    def _shipped_as_data(self, subproject: Subproject, wheel: Wheel) -> Wheel:
        """Return the files that setuptools ships only because they count as data of a package above them."""
        included = [pair for manifest in subproject.packaging for pair in manifest.package_data]
        excluded = [pair for manifest in subproject.packaging for pair in manifest.excluded_data]
        in_sdist = self._sdist_globs(subproject)
        if not included and not in_sdist:
            return {}
        packages = {parent(place): parent(path) for path, place in wheel.items() if parent(place)}
        packages |= self._packages_without_sources(subproject, packages)
        outermost = [package for package in packages if packages.keys().isdisjoint(ancestors(parent(package)))]
        code = [Code(packages[package], package.replace("/", ".")) for package in outermost]
        below = self.wheel_with(code, subproject.folder)

        def matches(place: str, owners: Iterable[str], globs: Sequence[tuple[str, str]]) -> bool:
            return any(
                _names_package(name, package) and matches_glob(place, join(package, glob))
                for package in owners
                for name, glob in globs
            )

        def is_data(path: str, place: str) -> bool:
            owners = [package for package in ancestors(parent(place)) if package in packages]
            verdicts = [is_in for is_in, glob in in_sdist if matches_glob(relative(path, subproject.folder), glob)]
            shipping = [package for package in owners if matches(place, [package], included)]
            shipping += owners[:1] if any(verdicts[-1:]) else []
            if not shipping:
                return matches(place, packages, [(name, glob) for name, glob in included if glob.startswith("..")])
            return any(not _is_excluded(place, package, excluded) for package in shipping)

        return {path: place for path, place in below.items() if path not in wheel and is_data(path, place)}

    def _packages_without_sources(self, subproject: Subproject, packages: Container[str]) -> dict[str, str]:
        """Return the folder of each further package that the settings list or find, by its path in the wheel."""
        stated = next((manifest.code for manifest in subproject.packaging if manifest.code), ())
        if not stated:  # automatic discovery takes every folder in a package
            below = self._discovered(subproject.folder) if not self._suffix else {}
            return {parent(place): parent(path) for path, place in below.items() if parent(place)}
        found = {place.rstrip("/"): folder for code in stated for folder, place, _ in self._walk(code)}
        real = {place: self._files.real_path(folder) for place, folder in found.items()}
        return {place: folder for place, folder in real.items() if place and folder and place not in packages}

    def data_files(self, subproject: Subproject, sources: Wheel) -> set[str]:
        """Return the real path of each file that is shipped beside these sources. The suffix must be empty."""
        if _backend_of(subproject) in (None, Backend.SETUPTOOLS):
            return set(self._shipped_as_data(subproject, sources))
        stated = next((manifest.code for manifest in subproject.packaging if manifest.code), ())
        named = filter(None, (self._files.listed_file(code.path) for code in stated))
        return {*self.wheel_with(stated, subproject.folder), *named}

    def _sdist_globs(self, subproject: Subproject) -> list[tuple[bool, str]]:
        """Return in order each glob that adds to the sdist or removes from it, if the wheel takes the sdist's files."""
        stated = (manifest.ships_sdist_files for manifest in reversed(subproject.packaging))
        if not next((setting for setting in stated if setting is not None), False):
            return []
        builders = {entry.name for entry in subproject.requirements if entry.purpose is Purpose.BUILD}
        template = join(subproject.folder, "MANIFEST.in")
        try:
            text = self._files.read(template).decode("utf-8-sig", "replace") if self._files.is_file(template) else ""
        except UnreadableError:
            return [(True, "**")]
        return [*([(True, "**")] if builders & _FILE_FINDERS else ()), *_template_globs(text)]


def _backend_of(subproject: Subproject) -> Backend | None:
    return next((manifest.backend for manifest in subproject.packaging if manifest.backend), None)


def _names_package(key: str, place: str) -> bool:
    """Return whether a key of `package_data` is for the package at this path. setup.cfg's keys have lost their case."""
    return key == "*" or key.replace(".", "/").lower() == place.lower()


def _is_excluded(place: str, package: str, excluded: Iterable[tuple[str, str]]) -> bool:
    """Return whether `exclude_package_data` drops the file. In its patterns, `*` matches a slash too."""
    return any(_names_package(key, package) and fnmatchcase(place, join(package, glob)) for key, glob in excluded)


def _selected(code: Code, folder: str, names: Iterable[str]) -> list[str]:
    """Return those of a folder's files that the code's patterns take. The folder is given from that of the project."""
    selected = list(names)
    if code.only:
        is_wanted = matcher(tuple(code.only))
        selected = [name for name in selected if is_wanted(join(folder, name))]
    if code.never:
        is_unwanted = matcher(tuple(code.never))
        selected = [name for name in selected if not is_unwanted(join(folder, name))]
    return selected


def _template_globs(text: str) -> Iterator[tuple[bool, str]]:
    """Yield each glob of a MANIFEST.in, after whether it includes files or excludes them."""
    for line in re.sub(r"\\\r?\n", " ", text).splitlines():
        command, *words = line.partition("#")[0].split() or [""]
        if command.startswith("recursive-"):
            words = [f"{words[0]}/**/{word}" for word in words[1:]]
        elif command.startswith("global-"):
            words = [f"**/{word}" for word in words]
        elif command in ("graft", "prune"):
            words = [f"{word}/**" for word in words]
        yield from ((command in _PUTS_IN_SDIST, word) for word in words)


def matches_glob(path: str, glob: str) -> bool:
    """Return whether the glob matches. Unlike a gitignore pattern, one that names a folder does not match its files."""
    pattern = "/" + join("", glob)
    is_as_deep = "**" in pattern or pattern.count("/") == path.count("/") + 1
    return is_as_deep and compile_pattern(pattern) is not None and matcher((pattern,))(path)


@cache
def _name_matcher(patterns: tuple[str, ...]) -> Callable[[str], object]:
    return re.compile("|".join(map(translate, patterns)) or "(?!)").match
