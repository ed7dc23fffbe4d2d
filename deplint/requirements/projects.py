"""The projects of a snapshot, and the files that each one packages."""

from collections.abc import Iterator

from deplint.engine.queries import Component, changed_keys, query_with_parts, unstored_query
from deplint.manifests.conventions import has_manifest_name
from deplint.manifests.reader import SCRIPT_BLOCKS, Manifests
from deplint.pypi.matching import distribution_keys
from deplint.requirements.packaged import Outline, PackagedFileFinder, PackagedFiles, module_at
from deplint.requirements.subprojects import Subproject, subprojects_by_folder
from deplint.settings import settings_of
from deplint.tree.paths import basename, parent

_OUTLINE = "outline"


def _changed_parts(old: PackagedFiles, new: PackagedFiles) -> Iterator[str]:
    if old.outline != new.outline:
        yield _OUTLINE
    yield from (f"package {package}" for package in changed_keys(old.package_folders, new.package_folders))
    for path, place in old.wheel.items() ^ new.wheel.items():
        yield from (f"folder {parent(path)}", f"module {module_at(place)}")
    for folder in old.sources.keys() | new.sources.keys():
        if old.sources.get(folder) != new.sources.get(folder):
            yield f"folder {folder}"


class Projects(Component):
    """The projects by key. That is a project's folder, or the path of a script with a PEP 723 block."""

    @unstored_query
    def by_folder(self) -> dict[str, Subproject]:
        manifests = Manifests.of(self.snapshot).all().values()
        usable = (manifest for manifest in manifests if not manifest.problems or has_manifest_name(manifest.path))
        return subprojects_by_folder(usable)

    @unstored_query
    def with_key(self, key: str) -> Subproject:
        return self.by_folder().get(key) or Subproject(parent(key), [SCRIPT_BLOCKS.on(self.snapshot)(key)], key)

    @unstored_query
    def listed_keys(self) -> frozenset[str]:
        """Return the keys of every project in the repository, and of every requirement that one of them lists."""
        manifests = [manifest for manifest in Manifests.of(self.snapshot).all().values() if not manifest.is_lock]
        names = [manifest.name for manifest in manifests]
        for manifest in manifests:
            names += (requirement.name for requirement in manifest.requirements if not requirement.is_locked)
        return frozenset().union(*map(distribution_keys, names))

    @query_with_parts(_changed_parts)
    def packaged(self, key: str) -> PackagedFiles:
        if key not in self.by_folder():
            outline = Outline(False, [], [], parent(key), [module_at(basename(key))])
            return PackagedFiles(outline, {key: basename(key)}, {parent(key): [key]})
        return PackagedFileFinder(self.files, settings_of(self.snapshot)).packaged_files(self.by_folder()[key])

    def outline(self, key: str) -> Outline:
        return self.packaged.part(_OUTLINE, key).outline

    def folders_of(self, key: str, package: str) -> list[str]:
        """Return the folders of the checkout that make up a package of the project's wheel."""
        return self.packaged.part(f"package {package}", key).package_folders.get(package, [])

    def sources_in(self, key: str, folder: str) -> list[str]:
        """Return the folder's sources that the project packages for its users."""
        return self.packaged.part(f"folder {folder}", key).sources.get(folder, [])

    def place_of(self, key: str, path: str) -> str | None:
        """Return the source's path in the project's wheel, if it is in that."""
        return self.packaged.part(f"folder {parent(path)}", key).wheel.get(path)

    def path_of(self, key: str, module: str) -> str | None:
        """Return the source that is this module in the project's wheel."""
        return self.packaged.part(f"module {module}", key).paths_by_module.get(module)
