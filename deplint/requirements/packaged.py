"""Which sources a project ships, which of them are for its users, and the modules that they make."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.manifests.conventions import is_side_file, is_side_folder, is_tooling, is_vendored_folder
from deplint.manifests.model import Code
from deplint.pypi.matching import distribution_keys, squash
from deplint.pypi.names import is_namespace, normalize
from deplint.requirements.subprojects import Subproject
from deplint.requirements.wheels import Wheel, WheelBuilder
from deplint.settings import Settings
from deplint.tree.paths import ancestors, basename, is_under, join, parent


class Outline(NamedTuple):
    """The facts about a project's wheel as a whole."""

    is_exact: bool  # it is known to hold no other source
    modules: list[str]  # the dotted names under which everything is the project's own
    namespaces: list[str]  # packages that it shares with other distributions
    home: str  # the folder whose files belong to the project
    tops: list[str]  # the top-level name of each module in it


@dataclass
class PackagedFiles:
    outline: Outline
    wheel: Wheel
    sources: dict[str, list[str]]  # by folder: those in it, less tests, docs, examples, helpers and vendored code

    @cached_property
    def paths_by_module(self) -> dict[str, str]:
        return {module_at(place): path for path, place in sorted(self.wheel.items()) if path.endswith(".py")}

    @cached_property
    def package_folders(self) -> dict[str, list[str]]:
        """Each package's folders in the checkout, and under "" those in which top-level ones lie."""
        found: dict[str, set[str]] = {}
        for path, place in self.wheel.items():
            found.setdefault(module_at(parent(place)), set()).add(parent(path))
            if f"/{path}".endswith(f"/{place}"):
                found.setdefault("", set()).add(path.removesuffix(place).rstrip("/"))
        return {package: sorted(folders) for package, folders in found.items()}


def module_at(place: str) -> str:
    """Return the dotted name of the source at this path in a wheel."""
    return place.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_sphinx_folder(files: Files, folder: str) -> bool:
    """Return whether a folder below the root holds a Sphinx project, itself or in `source`."""
    for names in (files.listing(place).files for place in (folder, join(folder, "source")) if folder):
        if "conf.py" in names and any(name in names for name in ("index.rst", "index.md", "contents.rst")):
            return True
    return False


class PackagedFileFinder:
    def __init__(self, files: Files, settings: Settings) -> None:
        self._files = files
        self._is_test = settings.file_roles.is_test_code
        self._builder = WheelBuilder(files)

    def packaged_files(self, subproject: Subproject) -> PackagedFiles:
        wheel, is_exact = self._builder.wheel(subproject)
        home = subproject.folder
        if not _for_users(wheel, subproject):
            is_exact = False
            stated = next((manifest.code for manifest in subproject.packaging if manifest.code), ())
            outside = self._code_outside(subproject, stated)
            if wheel := self._builder.wheel_with(outside, home):
                home = outside[0].path if is_under(home, outside[0].path) else parent(outside[0].path)
            else:
                wheel = self._builder.wheel_with(self._likely_code(subproject, may_be_everything=not stated), home)
        usable = _for_users(wheel, subproject)
        modules, namespaces = _ownership(subproject.name, usable.values())
        tops = sorted({place.partition("/")[0].partition(".")[0] for place in wheel.values()})
        outline = Outline(is_exact, sorted(modules), sorted(namespaces), home, tops)
        return PackagedFiles(outline, wheel, self._sources_by_folder(usable, subproject))

    def _sources_by_folder(self, usable: Wheel, subproject: Subproject) -> dict[str, list[str]]:
        """Return the sources that users import: no tests, helpers, templates or vendored code."""
        non_library = _non_library_folders(usable, subproject)
        folders = {place.rpartition("/")[0] for place in usable.values()}
        left_out = {
            folder
            for folder in folders
            if f"{folder}/".startswith(non_library) or any(map(is_vendored_folder, folder.split("/")))
        }
        setup_py = join(subproject.folder, "setup.py")
        sources: dict[str, list[str]] = {}
        for path, place in usable.items():
            folder, _, name = path.rpartition("/")
            is_helper = is_side_file(name) and not _matches_project_name(name[:-3], subproject)
            if not (is_helper or path == setup_py or place.rpartition("/")[0] in left_out or self._is_test(path)):
                sources.setdefault(folder, []).append(path)
        return sources

    def _code_outside(self, subproject: Subproject, stated: Iterable[Code]) -> list[Code]:
        """Return the project's packages that lie above or beside its folder.

        A setup.py that a build step copies next to its package lies inside that package, or near it.
        """
        if not subproject.folder or not subproject.path.endswith("setup.py") or self._named_code(subproject):
            return []
        wanted = sorted(code for code in stated if code.name) or [Code("", subproject.name.replace("-", "_"))]
        for above in ancestors(parent(subproject.folder)):
            if wanted[0].name.partition(".")[0] in self._files.listing(above).folders:
                return [code._replace(path=join(above, code.name.replace(".", "/"))) for code in wanted]
        return []

    def _likely_code(self, subproject: Subproject, *, may_be_everything: bool) -> list[Code]:
        """Return a guess for when no settings name the code: the package named as the project, `src`, or everything."""
        if subproject.is_built:
            source = Code(join(subproject.folder, "src"))
            named = self._named_code(subproject)
            if named and parent(named.path) != source.path:
                return [named]
            if self._has_sources(source, subproject):
                return [source]
        if not may_be_everything:
            return []
        files, folders = self._files.listing(subproject.folder)
        names = [name for name in (*folders, *(file for file in files if file.endswith(".py"))) if name[0] != "."]
        tops = ((join(subproject.folder, name), name.removesuffix(".py")) for name in names)
        own = ((path, name) for path, name in tops if not is_tooling(name) and not is_sphinx_folder(self._files, path))
        return [Code(path, "" if name == "src" else name) for path, name in own]

    def _named_code(self, subproject: Subproject) -> Code | None:
        for root in (join(subproject.folder, name) for name in ("", "src", "python", "lib")):
            modules = [file for file in self._files.listing(root).files if file.endswith(".py")]
            for name in (*self._builder.folders_in(root), *modules):
                code = Code(join(root, name), name.removesuffix(".py"))
                if squash(code.name) == squash(subproject.name) and self._has_sources(code, subproject):
                    return code
        return None

    def _has_sources(self, code: Code, subproject: Subproject) -> bool:
        return bool(_for_users(self._builder.wheel_with([code], subproject.folder), subproject))


def _for_users(wheel: Wheel, subproject: Subproject) -> Wheel:
    """Return the wheel without the folders of tests, docs and examples, and those that cannot be imported."""

    def is_aside(name: str) -> bool:
        is_unimportable = subproject.is_built and not name.isidentifier()
        return is_unimportable or (is_side_folder(name) and not _matches_project_name(name, subproject))

    aside = {folder for folder in set(map(parent, wheel.values())) if folder and any(map(is_aside, folder.split("/")))}
    return {path: place for path, place in wheel.items() if parent(place) not in aside}


def _non_library_folders(wheel: Wheel, subproject: Subproject) -> tuple[str, ...]:
    """Return the wheel's folders that no user imports: templates, and the scripts beside the package."""
    folders = set(map(parent, wheel.values()))
    templates = {folder for folder in folders if parent(folder) and basename(folder) in ("template", "templates")}
    tops = {folder.partition("/")[0] for folder in folders}
    scripts = {top for top in tops if top in ("scripts", "tools") and not _matches_project_name(top, subproject)}
    has_package = any(_matches_project_name(top, subproject) for top in tops if top)
    if templates:
        templates -= {parent(place) for place in wheel.values() if place.endswith("/__init__.py")}
    return tuple(f"{folder}/" for folder in (*templates, *(scripts if has_package else ())))


def _matches_project_name(name: str, subproject: Subproject) -> bool:
    """Return whether the name is the project's own, which may well be `demo` or `pytest-benchmark`."""
    return squash(name) in distribution_keys(subproject.name)


def _ownership(project: str, places: Collection[str]) -> tuple[set[str], set[str]]:
    """Return the dotted names under which all is the project's own, and the packages that it shares with others."""
    owned, shared = set[str](), set[str]()
    inits = {place for place in places if place.endswith("/__init__.py")}
    for place in places:
        if place.partition("/")[0] in owned:
            continue
        parts = place[:-3].replace("/", ".").split(".")
        for depth in range(1, len(parts) + 1):
            prefix = ".".join(parts[:depth])
            has_init = f"{prefix.replace('.', '/')}/__init__.py" in inits
            is_family = project.startswith(normalize(prefix) + "-") and not has_init
            if depth == len(parts) or not (is_family or is_namespace(prefix)):
                owned.add(prefix)
                break
            shared.add(prefix)
    return owned, shared
