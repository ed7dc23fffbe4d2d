"""Putting the manifests of each folder together into the projects of a repository."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from deplint.findings import Location
from deplint.manifests.conventions import (
    PACKAGING_FILES,
    folder_served,
    is_foreign,
    is_side_folder,
    is_tooling,
)
from deplint.manifests.model import Deptry, Manifest, Purpose, Requirement
from deplint.tree.paths import ancestors, basename, parent, relative

_FOR_USERS = (Purpose.RUNTIME, Purpose.EXTRA)


class Subproject:
    """What the manifests of one folder say together. With only requirements files, it is an application."""

    def __init__(self, folder: str, manifests: Sequence[Manifest]) -> None:
        self.folder = folder
        self.manifests = manifests
        self.packaging = [each for each in manifests if basename(each.path) in PACKAGING_FILES]
        self._lists = [each for each in manifests if basename(each.path) not in PACKAGING_FILES and not each.is_lock]
        self.name = next((each.name for each in self.packaging if each.name), "")
        self.pythons = next((each.pythons for each in self.packaging if each.pythons), ())
        self.deptry = next((each.deptry for each in self.packaging if each.deptry), Deptry())
        self.workspace: Subproject | None = None
        self.is_built = bool(self.name) or any(each.code or each.runtime_at for each in self.packaging)

        # The first file with a list of runtime requirements has the last word, as it has with setuptools.
        self.uses_lists = not any(each.runtime_at for each in self.packaging)
        self.main = next((each for each in (*self.packaging, *self._lists) if each.runtime_at), None)
        self.path = (self.main or manifests[0]).path
        self.unknowns = self._unknowns()

        packaged = [one for each in self.packaging for one in each.requirements if not _is_locked_tool(one)]
        listed = [one for each in self._lists for one in each.requirements if not one.is_locked]
        in_force = [each for each in listed if self.uses_lists or each.purpose is Purpose.DEVELOPMENT]
        self.requirements = self._with_own_extras([*packaged, *in_force])
        # In files that the build does not read: a wheel gets nothing from them.
        self.unread = [] if self.uses_lists else [each for each in listed if each.purpose is not Purpose.DEVELOPMENT]

        has_lists = any(one.purpose is not Purpose.BUILD for each in self.packaging for one in each.requirements)
        is_lost = self.unknowns and any(each.problems or each.unknowns or each.deferred for each in self.packaging)
        self.declares = bool(self.main or (self.name and has_lists) or is_lost)

    @property
    def title(self) -> str:
        return self.name or self.path

    @property
    def list_place(self) -> str:
        at = self.main and self.main.runtime_at
        return f"{at.path}:{at.line}" if at else self.path

    @property
    def layout_path(self) -> str:
        """The manifest that says what is shipped."""
        return next((each.path for each in self.packaging if each.code), self.path)

    def excludes(self, path: str) -> bool:
        """Whether deptry's settings leave the source alone."""
        return any(re.match(pattern, relative(path, self.folder)) for pattern in self.deptry.excluded)

    def runtime_requirements(self) -> list[Requirement]:
        """The entries of its own list of runtime requirements."""
        listed = self.main.requirements if self.main and not self.uses_lists else self.requirements
        return [each for each in listed if each.purpose is Purpose.RUNTIME and not each.is_locked]

    def _unknowns(self) -> list[Location]:
        """What keeps the runtime requirements and the extras from being known in full."""
        main = None if self.uses_lists else self.main
        unknowns = [problem for each in self.manifests for problem in each.problems]
        is_static = main and main.runtime_table and Purpose.EXTRA not in main.deferred
        for each in self.packaging if main else [*self.packaging, *self._lists]:
            if each is main or not is_static:
                unknowns += [at for purpose, at in each.unknowns if purpose in _FOR_USERS]
        supplied = {purpose for each in self.packaging for purpose in each.supplied}
        deferred = (at for each in self.packaging for purpose, at in each.deferred.items() if purpose not in supplied)
        return unknowns or [
            at.saying("the build backend supplies this list in a way that cannot be read") for at in deferred
        ]

    def _with_own_extras(self, requirements: list[Requirement]) -> list[Requirement]:
        """A list that asks for `shop[types]`, in the project shop, holds the entries of that extra too."""
        asking = [each for each in requirements if self.name and each.name == self.name]
        pending = [(each.section, extra) for each in asking if each.purpose in _FOR_USERS for extra in each.extras]
        seen, pulled = set(pending), []
        while pending:
            section, extra = pending.pop()
            for each in (each for each in requirements if each.section.extra == extra):
                further = {(section, name) for name in each.extras if each.name == self.name} - seen
                seen |= further
                pending += sorted(further)
                pulled.append(each._replace(section=section))
        return [*requirements, *pulled]


def _is_locked_tool(requirement: Requirement) -> bool:
    return requirement.is_locked and requirement.purpose == Purpose.DEVELOPMENT


def gather(manifests: Iterable[Manifest]) -> dict[str, Subproject]:
    """Each folder's manifests, outer folders first."""
    by_folder: dict[str, list[Manifest]] = {}
    for manifest in manifests:
        by_folder.setdefault(folder_served(manifest.path), []).append(manifest)
    subprojects = {folder: Subproject(folder, by_folder[folder]) for folder in sorted(by_folder)}
    for folder, subproject in subprojects.items():
        for outer in enclosing(subprojects, folder):
            if any(_fits(folder, each.members) and not _fits(folder, each.non_members) for each in outer.packaging):
                subproject.workspace = outer
    return subprojects


def _fits(folder: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(folder, pattern) for pattern in patterns)


def enclosing(subprojects: dict[str, Subproject], folder: str) -> list[Subproject]:
    """The projects above the folder, nearest first."""
    return [subprojects[above] for above in ancestors(parent(folder)) if folder and above in subprojects]


def is_judged(subproject: Subproject, subprojects: dict[str, Subproject]) -> bool:
    """Whether this is a project of the repository's own, as opposed to a fixture or a list for its tests or tools."""
    if not subproject.declares or is_foreign(subproject.folder):
        return False
    if subproject.is_built or not subproject.folder:
        return not is_example(subproject, subprojects)
    outer = next((each.folder for each in enclosing(subprojects, subproject.folder) if each.is_built), "")
    parts = relative(subproject.folder, outer).split("/")
    return not is_tooling(parts[0]) and not any(map(is_side_folder, parts))


def is_example(subproject: Subproject, subprojects: dict[str, Subproject]) -> bool:
    """Whether it lies among the examples, docs or tests of another project, and so is run where that is installed."""
    outer = next((each for each in enclosing(subprojects, subproject.folder) if each.is_built), None)
    if not outer or subproject.workspace:
        return False
    return any(map(is_side_folder, relative(subproject.folder, outer.folder).split("/")))
