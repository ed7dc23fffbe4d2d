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
from deplint.requirements.distributions import Backing
from deplint.requirements.loading import Loading
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import Excuse, Need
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


def excused_in_project(needs: Sequence[Need], loading: Loading, facts: Sequence[SourceFacts]) -> Iterator[Need]:
    """`facts` are those of the project's sources."""
    by_distribution: dict[str, list[Need]] = {}
    for need in needs:
        by_distribution.setdefault(need.distribution, []).append(need)
    left_to_user = _frameworks_left_to_user(needs, facts)
    for group in by_distribution.values():
        first = group[0]
        if first.top in left_to_user:
            excuse = Excuse.ACCELERATOR
        elif (first.supplier.backing is Backing.EXTRA and _is_plugin_for(first)) or all(
            _is_loaded_by_host(need, loading) for need in group
        ):
            excuse = Excuse.PLUGIN_HOST
        elif all(not need.route and _is_optional(need.path, loading) for need in group):
            excuse = Excuse.OPTIONAL_PART
        else:
            excuse = None
        # What every user meets comes first, and optional parts last.
        for need in sorted(group, key=lambda need: (-need.reach, need.path in loading.optional)):
            yield need._replace(excuse=excuse) if excuse and not need.excuse else need


def _frameworks_left_to_user(needs: Sequence[Need], facts: Sequence[SourceFacts]) -> set[str]:
    """Their modules, and those that come with them."""
    importing = sum(bool(each.imports) for each in facts)
    modules = set()
    for framework in ACCELERATOR_FRAMEWORKS.keys() & {need.top for need in needs if need.subproject.is_built}:
        importers = (each for each in facts if any(one.module.partition(".")[0] == framework for one in each.imports))
        enough = max(_FEWEST_FRAMEWORK_IMPORTERS, math.ceil(_FRAMEWORK_SHARE * importing))
        if len(list(islice(importers, enough))) == enough:
            modules |= {framework, *ACCELERATOR_FRAMEWORKS[framework]}
    return modules


def _is_plugin_for(need: Need) -> bool:
    """As `opentelemetry-instrumentation-flask` is for Flask."""
    name = squash(need.subproject.name)
    return squash(need.top) in name or squash(need.distribution) in name


def _is_loaded_by_host(need: Need, loading: Loading) -> bool:
    """As `shop/mypy.py` is by mypy, `shop/sphinxext/` by Sphinx, and an entry point of `pytest11` by pytest."""
    host = _HOSTS.get(need.top, need.top)
    if need.start or squash(host) in squash(need.subproject.name):  # a project that is all plugin declares its host
        return False
    if any(re.match(rf"{host}(?![a-z])", group) for group in loading.hosts_of(need.path)):
        return True
    names = f"/{basename(parent(need.path))}/{basename(need.path)}"
    return is_tool(normalize(host)) and bool(re.search(rf"/{host}(?:[._/]|ext\b)", names))


def _is_optional(path: str, loading: Loading) -> bool:
    return path in loading.optional or loading.is_picked_by_name(path)


def excused_across_projects(needs: Sequence[Need], projects: ProjectMap, tree: Tree) -> list[Need]:
    """Where a build system joins the projects, their lists may be meant for outside distributions only."""

    def are_joined(*subprojects: Subproject | None) -> bool:
        return all(each and not _JOINING_FILES.isdisjoint(tree.listing(each.folder).files) for each in subprojects)

    pairs = {(need.subproject, need.supplier.sibling) for need in needs if need.supplier.sibling}
    unlisted = {pair for pair in pairs if are_joined(*pair)}
    listed = {pair for pair in _listed_siblings(projects) if are_joined(*pair)}
    if len(unlisted) < _FEWEST_UNLISTED_SIBLINGS or len(listed) > _MOST_LISTED_SHARE * len(listed | unlisted):
        return list(needs)
    return [
        need._replace(excuse=Excuse.JOINED_BY_BUILD) if (need.subproject, need.supplier.sibling) in pairs else need
        for need in needs
    ]


def _listed_siblings(projects: ProjectMap) -> Iterable[tuple[Subproject, Subproject]]:
    for subproject in projects.shipments:
        names = (projects.name_of(each) for each in subproject.requirements if each.purpose is Purpose.RUNTIME)
        yield from ((subproject, sibling) for sibling in map(projects.named, names) if sibling)
