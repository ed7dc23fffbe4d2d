"""Where the requirements of a project's tests may be listed, beyond the project's own manifests."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location, Unjudged
from deplint.manifests.model import Purpose
from deplint.manifests.pytest_settings import settings_for
from deplint.pypi.matching import distribution_keys
from deplint.pypi.names import normalize
from deplint.python.modules import ModuleFinder
from deplint.requirements.subprojects import Subproject, enclosing
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.tree.paths import ancestors, join, parent

_TEST_RUNNER_FILES = ("tox.ini", "tox.toml", "noxfile.py", "hatch.toml")  # they install what they like
_COMES_WITH_PYTEST = frozenset({"_pytest", "py"})


def not_for_development(
    imports: Sequence[UndeclaredImport], subproject: Subproject, subprojects: dict[str, Subproject], files: Files
) -> Iterator[UndeclaredImport | Unjudged]:
    """Yield those of the tests' imports that no list beside or above the project has, or why that is not known."""
    projects = [subproject, *enclosing(subprojects, subproject.folder)]
    entries = [entry for project in projects for entry in (*project.requirements, *project.unread)]
    names = {entry.name for entry in entries if entry.purpose is not Purpose.BUILD}
    names.update(name for entry in entries for extra in entry.extras for name in (extra, f"{entry.name}-{extra}"))
    listed = frozenset[str]().union(*map(distribution_keys, names))
    unknown = next((at for project in projects for at in _unknown_groups(project)), None)
    for undeclared in imports:
        match = undeclared.match
        is_member = match.sibling is not None and bool(subproject.workspace or subprojects[match.sibling].workspace)
        if is_member or undeclared.top in _COMES_WITH_PYTEST or listed.intersection(match.keys):
            continue
        if ModuleFinder(files).file_below(_pytest_import_path(files, undeclared.path), undeclared.top):
            continue
        if undeclared.exemption:
            yield undeclared
        elif unknown:
            problem = f"the imports of tests are not checked for {subproject.title}: {unknown.message}"
            yield Unjudged(unknown.saying(problem), "a list of requirements cannot be read in full")
        elif runner := _runner_naming(match.distribution, projects, files):
            problem = f"no group is demanded for {undeclared.top}: {runner} may install it"
            yield Unjudged(undeclared.at.saying(problem), "a test runner may install a distribution")
        else:
            yield undeclared


def _pytest_import_path(files: Files, test: str) -> Iterator[str]:
    """Yield the folders that pytest puts on `sys.path`: its `pythonpath`, and those from which it loads a conftest."""
    if settings := settings_for(files, test):
        yield from settings.folders("pythonpath")
    for folder in ancestors(parent(test)):
        if files.has_file(join(folder, "conftest.py")):
            yield ModuleFinder(files).above_package(folder)


def _unknown_groups(subproject: Subproject) -> Iterator[Location]:
    for manifest in subproject.manifests:
        yield from manifest.development_problems
        yield from (at for purpose, at in manifest.unknowns if purpose is Purpose.DEVELOPMENT)


def _runner_naming(distribution: str, projects: Sequence[Subproject], files: Files) -> str | None:
    for path in (join(project.folder, name) for project in projects for name in _TEST_RUNNER_FILES):
        if distribution in files.shared(("words of", path), partial(_words_of, files, path)):
            return path
    return None


def _words_of(files: Files, path: str) -> frozenset[str]:
    try:
        text = files.read(path).decode(errors="replace") if files.is_file(path) else ""
    except UnreadableError:
        return frozenset()
    return frozenset(map(normalize, re.findall(r"[\w.-]+", text)))
