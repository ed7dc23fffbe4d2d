"""Putting the manifests of each folder together into the projects of a repository."""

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
from deplint.requirements.manifests.model import Deptry, Entry, Manifest, Role
from deplint.tree.paths import ancestors, basename, parent, relative


class Package:
    """What the manifests of one folder say together. With only requirements files, it is an application."""

    def __init__(self, folder: str, manifests: Sequence[Manifest]) -> None:
        self.folder = folder
        self.manifests = manifests
        self.packaging = [each for each in manifests if basename(each.path) in PACKAGING_FILES]
        lists = [each for each in manifests if basename(each.path) not in PACKAGING_FILES and not each.is_lock]
        self.name = next((each.name for each in self.packaging if each.name), "")
        self.pythons = next((each.pythons for each in self.packaging if each.pythons), ())
        self.deptry = next((each.deptry for each in self.packaging if each.deptry), Deptry())
        self.workspace: Package | None = None

        # The first file with a list of runtime requirements has the last word, as it has with setuptools.
        main = next((each for each in self.packaging if each.runtime_at), None)
        self.gaps = [problem for each in manifests for problem in each.problems]
        is_static = bool(main and main.runtime_table and Role.EXTRA not in main.deferred)
        for each in self.packaging if main else [*self.packaging, *lists]:
            if each is main or not is_static:
                self.gaps += [at for role, at in each.gaps if role in (Role.RUNTIME, Role.EXTRA)]
        self.gaps += self._unsupplied()
        self.uses_lists = main is None
        main = main or next((each for each in lists if each.runtime_at), None)
        self.main = main
        self.path = (main or manifests[0]).path

        self.entries = [entry for each in self.packaging for entry in each.entries if not _is_locked_tool(entry)]
        # Files that the build does not read: a wheel gets nothing from them.
        self.unread: list[Entry] = []
        for entry in (entry for each in lists for entry in each.entries if not entry.is_locked):
            (self.entries if self.uses_lists or entry.role == Role.DEVELOPMENT else self.unread).append(entry)
        read = [*self.packaging, *(lists if self.uses_lists else ())]
        self.implied = [Entry(name, Role.EXTRA, "", Location(each.path)) for each in read for name in each.implied]
        has_lists = any(entry.role != Role.BUILD for each in self.packaging for entry in each.entries)
        is_lost = bool(self.gaps) and any(each.problems or each.gaps or each.deferred for each in self.packaging)
        self.declares = main is not None or (bool(self.name) and has_lists) or is_lost
        self.is_built = bool(self.name) or any(each.code or each.runtime_at for each in self.packaging)

    @property
    def title(self) -> str:
        return self.name or self.path

    @property
    def list_place(self) -> str:
        at = self.main and self.main.runtime_at
        return f"{at.path}:{at.line}" if at else self.path

    def runtime_entries(self) -> list[Entry]:
        """The requirements that the project itself is taken to need."""
        entries = self.main.entries if self.main and not self.uses_lists else self.entries
        return [entry for entry in entries if entry.role == Role.RUNTIME and not entry.is_locked]

    def _unsupplied(self) -> Iterable[Location]:
        supplied = {role for each in self.packaging for role in each.supplied}
        is_explained = bool(self.gaps)
        for role, at in (pair for each in self.packaging for pair in each.deferred.items()):
            if role not in supplied and not is_explained:
                yield at.saying("the build backend supplies this list in a way that cannot be read")


def _is_locked_tool(entry: Entry) -> bool:
    return entry.is_locked and entry.role == Role.DEVELOPMENT


def gather(manifests: Iterable[Manifest]) -> dict[str, Package]:
    """Each folder's manifests, outer folders first."""
    by_folder: dict[str, list[Manifest]] = {}
    for manifest in manifests:
        by_folder.setdefault(folder_served(manifest.path), []).append(manifest)
    packages = {folder: Package(folder, by_folder[folder]) for folder in sorted(by_folder)}
    for folder, package in packages.items():
        for outer in enclosing(packages, folder):
            if any(_fits(folder, each.members) and not _fits(folder, each.non_members) for each in outer.packaging):
                package.workspace = outer
    return packages


def _fits(folder: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(folder, pattern) for pattern in patterns)


def enclosing(packages: dict[str, Package], folder: str) -> list[Package]:
    """The packages above the folder, nearest first."""
    return [packages[above] for above in ancestors(parent(folder)) if folder and above in packages]


def is_judged(package: Package, packages: dict[str, Package]) -> bool:
    """Whether this is a project of the repository's own, as opposed to a fixture or a list for its tests or tools."""
    if not package.declares or is_foreign(package.folder):
        return False
    if package.is_built or not package.folder:
        return True
    outer = next((each.folder for each in enclosing(packages, package.folder) if each.is_built), "")
    parts = relative(package.folder, outer).split("/")
    return not is_tooling(parts[0]) and not any(map(is_side_folder, parts))
