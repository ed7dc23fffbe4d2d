"""Putting the manifests of each folder together into the projects of a repository."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from deplint.findings import Location
from deplint.requirements.manifests.conventions import (
    PACKAGING_FILES,
    folder_served,
    is_foreign,
    is_side_folder,
    is_tooling,
)
from deplint.requirements.manifests.model import Deptry, Manifest, Purpose, Requirement
from deplint.tree.paths import ancestors, basename, parent, relative


class Subproject:
    """What the manifests of one folder say together. With only requirements files, it is an application."""

    def __init__(self, folder: str, manifests: Sequence[Manifest]) -> None:
        self.folder = folder
        self.manifests = manifests
        self.packaging = [each for each in manifests if basename(each.path) in PACKAGING_FILES]
        lists = [each for each in manifests if basename(each.path) not in PACKAGING_FILES and not each.is_lock]
        self.name = next((each.name for each in self.packaging if each.name), "")
        self.pythons = next((each.pythons for each in self.packaging if each.pythons), ())
        self.deptry = next((each.deptry for each in self.packaging if each.deptry), Deptry())
        self.workspace: Subproject | None = None

        # The first file with a list of runtime requirements has the last word, as it has with setuptools.
        main = next((each for each in self.packaging if each.runtime_at), None)
        self.unknowns = [problem for each in manifests for problem in each.problems]
        is_static = bool(main and main.runtime_table and Purpose.EXTRA not in main.deferred)
        for each in self.packaging if main else [*self.packaging, *lists]:
            if each is main or not is_static:
                self.unknowns += [at for purpose, at in each.unknowns if purpose in (Purpose.RUNTIME, Purpose.EXTRA)]
        self.unknowns += self._unsupplied()
        self.uses_lists = main is None
        main = main or next((each for each in lists if each.runtime_at), None)
        self.main = main
        self.path = (main or manifests[0]).path

        self.requirements = [
            requirement
            for each in self.packaging
            for requirement in each.requirements
            if not _is_locked_tool(requirement)
        ]
        # Files that the build does not read: a wheel gets nothing from them.
        self.unread: list[Requirement] = []
        for requirement in (
            requirement for each in lists for requirement in each.requirements if not requirement.is_locked
        ):
            (
                self.requirements if self.uses_lists or requirement.purpose == Purpose.DEVELOPMENT else self.unread
            ).append(requirement)
        read = [*self.packaging, *(lists if self.uses_lists else ())]
        self.implied = [
            Requirement(name, Purpose.EXTRA, "", Location(each.path)) for each in read for name in each.implied
        ]
        has_lists = any(
            requirement.purpose != Purpose.BUILD for each in self.packaging for requirement in each.requirements
        )
        is_lost = bool(self.unknowns) and any(
            each.problems or each.unknowns or each.deferred for each in self.packaging
        )
        self.declares = main is not None or (bool(self.name) and has_lists) or is_lost
        self.is_built = bool(self.name) or any(each.code or each.runtime_at for each in self.packaging)

    @property
    def title(self) -> str:
        return self.name or self.path

    @property
    def list_place(self) -> str:
        at = self.main and self.main.runtime_at
        return f"{at.path}:{at.line}" if at else self.path

    def excludes(self, path: str) -> bool:
        """Whether deptry's settings leave the source alone."""
        return any(re.match(pattern, relative(path, self.folder)) for pattern in self.deptry.excluded)

    def runtime_requirements(self) -> list[Requirement]:
        """The requirements that the project itself is taken to need."""
        requirements = self.main.requirements if self.main and not self.uses_lists else self.requirements
        return [
            requirement
            for requirement in requirements
            if requirement.purpose == Purpose.RUNTIME and not requirement.is_locked
        ]

    def _unsupplied(self) -> Iterable[Location]:
        supplied = {purpose for each in self.packaging for purpose in each.supplied}
        is_explained = bool(self.unknowns)
        for purpose, at in (pair for each in self.packaging for pair in each.deferred.items()):
            if purpose not in supplied and not is_explained:
                yield at.saying("the build backend supplies this list in a way that cannot be read")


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
    """The packages above the folder, nearest first."""
    return [subprojects[above] for above in ancestors(parent(folder)) if folder and above in subprojects]


def is_judged(subproject: Subproject, subprojects: dict[str, Subproject]) -> bool:
    """Whether this is a project of the repository's own, as opposed to a fixture or a list for its tests or tools."""
    if not subproject.declares or is_foreign(subproject.folder):
        return False
    if subproject.is_built or not subproject.folder:
        return True
    outer = next((each.folder for each in enclosing(subprojects, subproject.folder) if each.is_built), "")
    parts = relative(subproject.folder, outer).split("/")
    return not is_tooling(parts[0]) and not any(map(is_side_folder, parts))
