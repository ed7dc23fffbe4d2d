"""The reasons to leave a distribution undeclared that show only in a whole project, or in several."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from deplint.manifests.model import Purpose
from deplint.pypi.known_modules import ACCELERATOR_FRAMEWORKS
from deplint.pypi.matching import is_tool, squash
from deplint.pypi.names import normalize
from deplint.python.facts import SourceFacts
from deplint.requirements.distributions import DeclaredIn
from deplint.requirements.loading import Loading
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport
from deplint.tree.base import Tree
from deplint.tree.build_files import BUILD_FILES
from deplint.tree.paths import basename, parent

# A framework that this much of a package imports cannot have been overlooked. One that a corner imports can.
_FRAMEWORK_SHARE = 0.25
_FEWEST_FRAMEWORK_IMPORTERS = 3
# One or two siblings may be forgotten. When this many are, and at most this share is listed, it is the custom.
_FEWEST_UNLISTED_SIBLINGS = 3
_MOST_LISTED_SHARE = 0.2
_JOINING_FILES = frozenset({*BUILD_FILES, "BUILD.gn", "CMakeLists.txt", "meson.build", "package.xml"})
# Modules in which a program's plugins are written, and that come with it.
_HOSTS = {"_pytest": "pytest", "docutils": "sphinx"}


def exempted_in_project(
    undeclared_imports: Sequence[UndeclaredImport], loading: Loading, facts: Sequence[SourceFacts]
) -> Iterator[UndeclaredImport]:
    """`facts` are those of the project's sources."""
    by_distribution: dict[str, list[UndeclaredImport]] = {}
    for undeclared in undeclared_imports:
        by_distribution.setdefault(undeclared.distribution, []).append(undeclared)
    left_to_user = _frameworks_left_to_user(undeclared_imports, facts)
    for group in by_distribution.values():
        first = group[0]
        if first.top in left_to_user:
            exemption = Exemption.ACCELERATOR
        elif (first.match.declared_in is DeclaredIn.EXTRA and _is_plugin_for(first)) or all(
            _is_loaded_by_host(undeclared, loading) for undeclared in group
        ):
            exemption = Exemption.PLUGIN_HOST
        elif all(not undeclared.route and _is_optional(undeclared.path, loading) for undeclared in group):
            exemption = Exemption.OPTIONAL_PART
        else:
            exemption = None
        # What every user meets comes first, and optional parts last.
        for undeclared in sorted(
            group, key=lambda undeclared: (-undeclared.reach, undeclared.path in loading.optional)
        ):
            yield undeclared._replace(exemption=exemption) if exemption and not undeclared.exemption else undeclared


def _frameworks_left_to_user(undeclared_imports: Sequence[UndeclaredImport], facts: Sequence[SourceFacts]) -> set[str]:
    """Their modules, and those that come with them."""
    importing = sum(bool(each.imports) for each in facts)
    modules = set()
    for framework in ACCELERATOR_FRAMEWORKS.keys() & {
        undeclared.top for undeclared in undeclared_imports if undeclared.subproject.is_built
    }:
        importers = (each for each in facts if any(one.module.partition(".")[0] == framework for one in each.imports))
        enough = max(_FEWEST_FRAMEWORK_IMPORTERS, math.ceil(_FRAMEWORK_SHARE * importing))
        if len(list(islice(importers, enough))) == enough:
            modules |= {framework, *ACCELERATOR_FRAMEWORKS[framework]}
    return modules


def _is_plugin_for(undeclared: UndeclaredImport) -> bool:
    """As `opentelemetry-instrumentation-flask` is for Flask."""
    name = squash(undeclared.subproject.name)
    return squash(undeclared.top) in name or squash(undeclared.distribution) in name


def _is_loaded_by_host(undeclared: UndeclaredImport, loading: Loading) -> bool:
    """As `shop/mypy.py` is by mypy, `shop/sphinxext/` by Sphinx, and an entry point of `pytest11` by pytest."""
    host = _HOSTS.get(undeclared.top, undeclared.top)
    if undeclared.entry_chain or squash(host) in squash(
        undeclared.subproject.name
    ):  # a project that is all plugin declares its host
        return False
    if any(re.match(rf"{host}(?![a-z])", group) for group in loading.hosts_of(undeclared.path)):
        return True
    names = f"/{basename(parent(undeclared.path))}/{basename(undeclared.path)}"
    return is_tool(normalize(host)) and bool(re.search(rf"/{host}(?:[._/]|ext\b)", names))


def _is_optional(path: str, loading: Loading) -> bool:
    return path in loading.optional or loading.is_picked_by_name(path)


def exempted_across_projects(
    undeclared_imports: Sequence[UndeclaredImport], projects: ProjectMap, tree: Tree
) -> list[UndeclaredImport]:
    """Where a build system joins the projects, their lists may be meant for outside distributions only."""

    def are_joined(*subprojects: Subproject | None) -> bool:
        return all(each and not _JOINING_FILES.isdisjoint(tree.listing(each.folder).files) for each in subprojects)

    pairs = {
        (undeclared.subproject, undeclared.match.sibling)
        for undeclared in undeclared_imports
        if undeclared.match.sibling
    }
    unlisted = {pair for pair in pairs if are_joined(*pair)}
    listed = {pair for pair in _listed_siblings(projects) if are_joined(*pair)}
    if len(unlisted) < _FEWEST_UNLISTED_SIBLINGS or len(listed) > _MOST_LISTED_SHARE * len(listed | unlisted):
        return list(undeclared_imports)
    return [
        undeclared._replace(exemption=Exemption.JOINED_BY_BUILD)
        if (undeclared.subproject, undeclared.match.sibling) in pairs
        else undeclared
        for undeclared in undeclared_imports
    ]


def _listed_siblings(projects: ProjectMap) -> Iterable[tuple[Subproject, Subproject]]:
    for subproject in projects.packaged_by_project:
        names = (projects.name_of(each) for each in subproject.requirements if each.purpose is Purpose.RUNTIME)
        yield from ((subproject, sibling) for sibling in map(projects.named, names) if sibling)
