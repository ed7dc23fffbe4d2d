"""The reasons to leave a distribution undeclared that show only in a whole project, or in several."""

import re
from collections.abc import Iterator, Sequence, Set

from deplint.conventions import SIBLINGS_ARE_UNLISTED, Tally
from deplint.manifests.model import Purpose
from deplint.pypi.matching import is_tool, squash
from deplint.pypi.names import normalize
from deplint.requirements.distributions import DeclaredIn
from deplint.requirements.loading import Loading
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport
from deplint.tree.build_files import BUILD_FILES
from deplint.tree.paths import basename, parent

_JOINING_FILES = frozenset({*BUILD_FILES, "BUILD.gn", "CMakeLists.txt", "meson.build", "package.xml"})
# Modules in which a program's plugins are written, and that come with it.
_HOSTS = {"_pytest": "pytest", "docutils": "sphinx"}


def exempted_in_project(
    imports: Sequence[UndeclaredImport], subproject: Subproject, loading: Loading, left_to_user: Set[str]
) -> Iterator[UndeclaredImport]:
    """Yield the imports by distribution, with their exemptions. `left_to_user` has the accelerators' modules."""
    by_distribution: dict[str, list[UndeclaredImport]] = {}
    for undeclared in imports:
        by_distribution.setdefault(undeclared.distribution, []).append(undeclared)
    optional = set(loading.optional_sources())
    for group in by_distribution.values():
        if group[0].top in left_to_user:
            exemption = Exemption.ACCELERATOR
        elif _is_plugin_host(group, subproject, loading):
            exemption = Exemption.PLUGIN_HOST
        elif all(_is_in_optional_part(undeclared, optional, loading) for undeclared in group):
            exemption = Exemption.OPTIONAL_PART
        else:
            exemption = None
        # The first is the one that is shown: one that fails, then one that most users run, and optional parts last.
        ordered = sorted(
            group, key=lambda undeclared: (undeclared.severity_key, undeclared.path not in optional), reverse=True
        )
        for undeclared in ordered:
            yield undeclared._replace(exemption=exemption) if exemption and not undeclared.exemption else undeclared


def _is_plugin_host(group: Sequence[UndeclaredImport], subproject: Subproject, loading: Loading) -> bool:
    """Return whether the project is a plugin for the distribution, or imports it only where that loads the project."""
    first, name = group[0], squash(subproject.name)
    # As `opentelemetry-instrumentation-flask` is for Flask.
    is_named_for_it = squash(first.top) in name or squash(first.distribution) in name
    plugins = {squash(entry_point.name) for entry_point in subproject.entry_points if not entry_point.is_command}
    is_named_for_it |= not plugins.isdisjoint((squash(first.top), squash(first.distribution)))
    if first.match.declared_in is DeclaredIn.EXTRA and is_named_for_it:
        return True
    return all(_is_loaded_by_host(undeclared, name, loading) for undeclared in group)


def _is_loaded_by_host(undeclared: UndeclaredImport, project_name: str, loading: Loading) -> bool:
    """Return whether what is imported loads the importer, as mypy does `shop/mypy.py`, and pytest its entry points."""
    host = _HOSTS.get(undeclared.top, undeclared.top)
    if undeclared.entry_chain or squash(host) in project_name:  # a project that is all plugin declares its host
        return False
    if any(re.match(rf"{host}(?![a-z])", group) for group in loading.hosts_of(undeclared.path)):
        return True
    names = f"/{basename(parent(undeclared.path))}/{basename(undeclared.path)}"
    return is_tool(normalize(host)) and bool(re.search(rf"/{host}(?:[._/]|ext\b)", names))


def _is_in_optional_part(undeclared: UndeclaredImport, optional: Set[str], loading: Loading) -> bool:
    path, top = undeclared.path, undeclared.top
    if undeclared.route:
        return False
    if path in optional or loading.is_picked_by_name(path):
        return True
    if undeclared.entry_chain:
        return False
    return loading.is_tried_first(path, undeclared.statement) or loading.is_named_behind_probe(path, top)


def exempted_across_projects(imports: Sequence[UndeclaredImport], projects: ProjectMap) -> list[UndeclaredImport]:
    """Return the imports, with those of sibling projects exempt if the lists are meant for outside distributions."""
    if not siblings_tally(imports, projects).holds:
        return list(imports)
    return [
        undeclared if undeclared.match.sibling is None else undeclared._replace(exemption=Exemption.JOINED_BY_BUILD)
        for undeclared in imports
    ]


def siblings_tally(imports: Sequence[UndeclaredImport], projects: ProjectMap) -> Tally:
    """Return how often an imported sibling is unlisted, among pairs of projects that both have a build file."""

    def are_joined(pair: tuple[str, str]) -> bool:
        folders = (Projects.of(projects.snapshot).with_key(key).folder for key in pair)
        return all(not _JOINING_FILES.isdisjoint(projects.files.listing(folder).files) for folder in folders)

    pairs = {
        (undeclared.project, sibling) for undeclared in imports if (sibling := undeclared.match.sibling) is not None
    }
    unlisted = set(filter(are_joined, pairs))
    listed = set(filter(are_joined, _listed_siblings(projects)))
    # A project may list a sibling for some platforms only, and such a pair counts against.
    return Tally(SIBLINGS_ARE_UNLISTED, "", len(unlisted - listed), len(listed | unlisted))


def _listed_siblings(projects: ProjectMap) -> Iterator[tuple[str, str]]:
    for subproject in projects.judged:
        runtime = (requirement for requirement in subproject.requirements if requirement.purpose is Purpose.RUNTIME)
        siblings = (projects.named(projects.name_of(requirement)) for requirement in runtime)
        yield from ((subproject.key, sibling.key) for sibling in siblings if sibling)
