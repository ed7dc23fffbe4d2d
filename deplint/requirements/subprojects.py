"""Putting the manifests of each folder together into the projects of a repository."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import TypeVar

from deplint.findings import Location
from deplint.manifests.conventions import (
    PACKAGING_FILES,
    folder_served,
    is_foreign,
    is_side_folder,
    is_tooling,
)
from deplint.manifests.model import Deptry, EntryPoint, Manifest, Purpose, Requirement, Section
from deplint.tree.paths import ancestors, basename, parent, relative

T = TypeVar("T")
_FOR_USERS = (Purpose.RUNTIME, Purpose.EXTRA)


class Subproject:
    """What the manifests of one folder say together. With only requirements files, it is an application."""

    def __init__(self, folder: str, manifests: Sequence[Manifest], key: str | None = None) -> None:
        self.folder = folder
        self.key = folder if key is None else key  # what a stored result knows it by
        self.manifests = manifests
        self.packaging = [manifest for manifest in manifests if _is_packaging(manifest)]
        self._lists = [manifest for manifest in manifests if not _is_packaging(manifest) and not manifest.is_lock]
        self.workspace: Subproject | None = None
        self.name = self._first(manifest.name for manifest in self.packaging) or ""
        self.deptry = self._first(manifest.deptry for manifest in self.packaging) or Deptry()
        self.is_built = bool(self.name) or any(manifest.code or manifest.runtime_at for manifest in self.packaging)
        # The first file with a list of runtime requirements takes precedence, as it does with setuptools.
        self.main = next((manifest for manifest in (*self.packaging, *self._lists) if manifest.runtime_at), None)
        self.uses_lists = self.main is None or not _is_packaging(self.main)
        stating = [*self.packaging, *(self._lists if self.uses_lists else ())]
        self.pythons = self._first(manifest.pythons for manifest in stating) or ()
        self.path = (self.main or manifests[0]).path
        self.unknowns = self._unknowns()
        # `unread` are in files that the build does not read: a wheel gets nothing from them.
        self.requirements, self.unread = self._requirements()
        self.declares = self._declares()

    @staticmethod
    def _first(values: Iterable[T | None]) -> T | None:
        return next(filter(None, values), None)

    def _requirements(self) -> tuple[list[Requirement], list[Requirement]]:
        """Return the requirements that are in force, and those that are not."""
        in_force = [requirement for requirement in _requirements_in(self.packaging) if not _is_locked_tool(requirement)]
        unread = []
        for requirement in _requirements_in(self._lists):
            if requirement.is_locked:
                continue
            if self.uses_lists or requirement.purpose is Purpose.DEVELOPMENT:
                in_force.append(requirement)
            else:
                unread.append(requirement)
        return self._with_own_extras(in_force), unread

    def _declares(self) -> bool:
        """Return whether it has a list of requirements, though that may not be readable."""
        has_lists = any(requirement.purpose is not Purpose.BUILD for requirement in _requirements_in(self.packaging))
        is_incomplete = any(manifest.problems or manifest.unknowns or manifest.deferred for manifest in self.packaging)
        return bool(self.main or (self.name and has_lists) or (self.unknowns and is_incomplete))

    @property
    def title(self) -> str:
        return self.name or self.path

    @property
    def code_title(self) -> str:
        """What a message calls its code. A project without a name is known by its manifest, which imports nothing."""
        return self.name or "this file"

    @property
    def list_place(self) -> str:
        at = self.main and self.main.runtime_at
        return f"{at.path}:{at.line}" if at else self.path

    @property
    def layout_path(self) -> str:
        """The manifest that says what is shipped."""
        return next((manifest.path for manifest in self.packaging if manifest.code), self.path)

    @property
    def entry_points(self) -> list[EntryPoint]:
        """Those of the first manifest that has any. setuptools does not merge those of several."""
        return list(self._first(manifest.entry_points for manifest in self.packaging) or ())

    def is_for_developers(self, section: Section) -> bool:
        """Return whether the list is a development group, or an extra such as `all` that takes in the whole of one."""
        names: dict[Section, set[str]] = {}
        for entry in self.requirements:
            names.setdefault(entry.section, set()).add(entry.name)
        groups = (group for other, group in names.items() if other.purpose is Purpose.DEVELOPMENT and len(group) > 1)
        has_group = bool(section.extra) and any(group <= names.get(section, set()) for group in groups)
        return section.purpose is Purpose.DEVELOPMENT or has_group

    def excludes(self, path: str) -> bool:
        """Return whether deptry's settings exclude the source."""
        return any(re.match(pattern, relative(path, self.folder)) for pattern in self.deptry.excluded)

    def runtime_requirements(self) -> list[Requirement]:
        """Return the entries of the project's own list of runtime requirements."""
        listed = self.main.requirements if self.main and not self.uses_lists else self.requirements
        return [entry for entry in listed if entry.purpose is Purpose.RUNTIME and not entry.is_locked]

    def _unknowns(self) -> list[Location]:
        """Return the places that keep the runtime requirements and the extras from being known in full."""
        main = None if self.uses_lists else self.main
        read = self.packaging if main else self.manifests
        unknowns = [problem for manifest in read for problem in runtime_problems(manifest)]
        is_static = main and main.runtime_table and Purpose.EXTRA not in main.deferred
        for manifest in self.packaging if main else [*self.packaging, *self._lists]:
            if manifest is main or not is_static:
                unknowns += [at for purpose, at in manifest.unknowns if purpose in _FOR_USERS]
        return unknowns or self._unreadable_dynamic_lists()

    def _unreadable_dynamic_lists(self) -> list[Location]:
        """Return where a list is left to the build backend, and no manifest supplies it."""
        supplied = {purpose for manifest in self.packaging for purpose in manifest.supplied}
        return [
            at.saying("the build backend supplies this list in a way that cannot be read")
            for manifest in self.packaging
            for purpose, at in manifest.deferred.items()
            if purpose not in supplied
        ]

    def _with_own_extras(self, requirements: list[Requirement]) -> list[Requirement]:
        """Return the requirements, and the entries of each extra that they ask of the project itself.

        In the project shop, a list that asks for `shop[types]` has the entries of that extra too.
        """
        asking = [entry for entry in requirements if self.name and entry.name == self.name]
        pending = [(entry.section, extra) for entry in asking if entry.purpose in _FOR_USERS for extra in entry.extras]
        seen, pulled = set(pending), []
        while pending:
            section, extra = pending.pop()
            for entry in (entry for entry in requirements if entry.section.extra == extra):
                further = {(section, name) for name in entry.extras if entry.name == self.name} - seen
                seen |= further
                pending += sorted(further)
                pulled.append(entry._replace(section=section))
        return [*requirements, *pulled]


def runtime_problems(manifest: Manifest) -> list[Location]:
    """Return the manifest's problems, less those that bear only on a development group."""
    apart = set(manifest.development_problems)
    return [problem for problem in manifest.problems if problem not in apart]


def _is_packaging(manifest: Manifest) -> bool:
    return basename(manifest.path) in PACKAGING_FILES


def _requirements_in(manifests: Iterable[Manifest]) -> list[Requirement]:
    return [requirement for manifest in manifests for requirement in manifest.requirements]


def _is_locked_tool(requirement: Requirement) -> bool:
    return requirement.is_locked and requirement.purpose == Purpose.DEVELOPMENT


def subprojects_by_folder(manifests: Iterable[Manifest]) -> dict[str, Subproject]:
    """Return the project that each folder's manifests make, outer folders first."""
    by_folder: dict[str, list[Manifest]] = {}
    for manifest in manifests:
        by_folder.setdefault(folder_served(manifest.path), []).append(manifest)
    subprojects = {folder: Subproject(folder, by_folder[folder]) for folder in sorted(by_folder)}
    for folder, subproject in subprojects.items():
        for outer in enclosing(subprojects, folder):
            if any(_is_workspace_member(folder, manifest) for manifest in outer.packaging):
                subproject.workspace = outer
    return subprojects


def _is_workspace_member(folder: str, manifest: Manifest) -> bool:
    return _matches_any(folder, manifest.members) and not _matches_any(folder, manifest.non_members)


def _matches_any(folder: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(folder, pattern) for pattern in patterns)


def enclosing(subprojects: dict[str, Subproject], folder: str) -> list[Subproject]:
    """Return the projects above the folder, nearest first."""
    return [subprojects[above] for above in ancestors(parent(folder)) if folder and above in subprojects]


def is_judged(subproject: Subproject, subprojects: dict[str, Subproject]) -> bool:
    """Return whether the project is the repository's own, and not a fixture or a list for its tests or tools."""
    if not subproject.declares or is_foreign(subproject.folder):
        return False
    if subproject.is_built or not subproject.folder:
        return not is_example(subproject, subprojects)
    outer = next((project.folder for project in enclosing(subprojects, subproject.folder) if project.is_built), "")
    parts = relative(subproject.folder, outer).split("/")
    return not is_tooling(parts[0]) and not any(map(is_side_folder, parts))


def is_example(subproject: Subproject, subprojects: dict[str, Subproject]) -> bool:
    """Return whether the project is among another's examples, docs or tests, and so runs where that is installed."""
    if subproject.workspace:
        return False
    for outer in enclosing(subprojects, subproject.folder):
        if outer.is_built and any(map(is_side_folder, relative(subproject.folder, outer.folder).split("/"))):
            return True
        if outer.workspace:  # it is judged wherever it lies, and so is what it holds
            break
    return False
