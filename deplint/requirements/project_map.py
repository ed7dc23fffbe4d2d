"""Which project each source belongs to, and what each project may import."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.manifests.conventions import is_foreign
from deplint.manifests.model import Purpose, Requirement
from deplint.pypi.known_requirements import USUAL_EXTRAS
from deplint.pypi.matching import distribution_keys, module_keys, stubbed_by
from deplint.pypi.names import prefixes_of
from deplint.requirements.packaged import PackagedFileFinder, PackagedFiles
from deplint.requirements.subprojects import Subproject, enclosing, is_judged
from deplint.settings import Settings
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, is_under, parent


class Declared(NamedTuple):
    """The requirements in force in a folder, by key."""

    for_users: dict[str, list[Requirement]]  # runtime requirements and extras
    development: dict[str, list[Requirement]]
    is_complete: bool


class ProjectMap:
    def __init__(
        self, tree: Tree, sources: Iterable[str], settings: Settings, subprojects: dict[str, Subproject]
    ) -> None:
        self._subprojects = subprojects
        self._settings = settings
        self._owners: dict[str, Subproject | None] = {}
        self._declared: dict[tuple[Subproject, tuple[str, ...]], Declared] = {}
        self._in_force: dict[tuple[Subproject, str], Declared] = {}
        self._keys: dict[tuple[Subproject, str], set[str]] = {}
        file_finder = PackagedFileFinder(tree, sources, settings.test_files)
        own = [each for each in subprojects.values() if not is_foreign(each.folder)]
        self.built = built = {each: file_finder.packaged_files(each) for each in own if each.is_built}
        self._build_scripts = {manifest.path for each in built for manifest in each.packaging}
        self._in_wheels = {path for each in built if is_judged(each, subprojects) for path in built[each].sources}
        self.packaged_by_project: dict[Subproject, PackagedFiles] = {}
        self._homes: dict[str, Subproject] = {}
        for each in own:
            if is_judged(each, subprojects) and (each.is_built or not self._is_part_of_another(each, built)):
                self.packaged_by_project[each] = built.get(each) or file_finder.packaged_files(each)
                self._homes.setdefault(self.packaged_by_project[each].home, each)
                self._homes[each.folder] = each
        self._publishers: dict[str, Subproject] = {}
        for each in reversed([each for each in built if each.name]):
            self._publishers.update(dict.fromkeys([*built[each].modules, *_built_modules(each)], each))
        self._by_name = {each.name: each for each in reversed(own) if each.name}

    def project_of(self, folder: str) -> Subproject | None:
        if folder not in self._owners:
            self._owners[folder] = self._homes.get(folder) or (self.project_of(parent(folder)) if folder else None)
        return self._owners[folder]

    def sources_of(self, subproject: Subproject) -> list[str]:
        """What the project ships, less what a project inside it does."""
        packaged_files = self.packaged_by_project[subproject]
        inner = tuple(f"{home}/" for home, each in self._homes.items() if each is not subproject and home)
        inner = tuple(home for home in inner if not f"{packaged_files.home}/".startswith(home))
        sources = packaged_files.sources if subproject.is_built else set(packaged_files.sources) - self._in_wheels
        return sorted(path for path in sources if not path.startswith(inner) and path not in self._build_scripts)

    def files_of(self, subproject: Subproject, paths: Iterable[str]) -> list[str]:
        """The project's own among them, and those of the applications inside it, which may count on its lists."""
        start = f"{self.packaged_by_project[subproject].home}/".lstrip("/")
        owners = ((path, self.project_of(parent(path))) for path in paths if path.startswith(start))
        return [path for path, owner in owners if owner is subproject or (owner and not owner.is_built)]

    def own_modules(self, subproject: Subproject) -> set[str]:
        names = {subproject.name.replace("-", "_"), *subproject.deptry.first_party, *_built_modules(subproject)}
        names.update(prefix.replace("/", ".") for prefix in self._settings.prefixes or ())
        for each in self._lineage(subproject):
            names.update(self.packaged_by_project[each].modules if each in self.packaged_by_project else ())
        return (
            names - self.packaged_by_project[subproject].namespaces if subproject in self.packaged_by_project else names
        )

    def named(self, distribution: str) -> Subproject | None:
        return self._by_name.get(distribution)

    def publisher_of(self, module: str) -> Subproject | None:
        """The project of this repository that ships the module."""
        return next((self._publishers[prefix] for prefix in prefixes_of(module) if prefix in self._publishers), None)

    def overrides(self, subproject: Subproject) -> Mapping[str, Sequence[str]]:
        inherited = subproject.workspace.deptry.modules if subproject.workspace else {}
        return {**inherited, **subproject.deptry.modules, **self._settings.distribution_modules}

    def keys_of(self, subproject: Subproject, module: str) -> set[str]:
        if (subproject, module) not in self._keys:
            keys = self._keys[subproject, module] = module_keys(module, self.overrides(subproject))
            if publisher := self.publisher_of(module):
                keys.update(module_keys(publisher.name, {}))
        return self._keys[subproject, module]

    def declared(self, subproject: Subproject, folder: str) -> Declared:
        """Requirements files between the project and the folder add to the project's lists, for that folder."""
        if (subproject, folder) not in self._in_force:
            self._in_force[subproject, folder] = self._gather(subproject, folder)
        return self._in_force[subproject, folder]

    def _gather(self, subproject: Subproject, folder: str) -> Declared:
        listing = (each for each in ancestors(folder) if each in self._subprojects and each not in self._homes)
        between = tuple(each for each in listing if self.project_of(each) is subproject)
        if (subproject, between) not in self._declared:
            lists = [*self._lineage(subproject), *(self._subprojects[each] for each in between)]
            requirements = [one for each in lists for one in each.requirements]
            for_users = [each for each in requirements if each.purpose in (Purpose.RUNTIME, Purpose.EXTRA)]
            development = [each for each in requirements if each.purpose is Purpose.DEVELOPMENT]
            # An extra that is named for a distribution, as in `celery[redis]`, is a way of asking for that one.
            # So is `psycopg[pool]` for psycopg-pool, and `httpx[http2]` for h2.
            asking = (each for each in for_users if each.name != subproject.name)
            implied = [
                each._replace(name=name, folder=None)
                for each in asking
                for extra in each.extras
                for name in (extra, f"{each.name}-{extra}", *USUAL_EXTRAS.get(extra, ()))
            ]
            self._declared[subproject, between] = Declared(
                self.by_key([*for_users, *implied]),
                self.by_key([*development, *self._tools_of(subproject)]),
                is_complete=not any(each.unknowns for each in lists),
            )
        return self._declared[subproject, between]

    def name_of(self, requirement: Requirement) -> str:
        local = self._subprojects.get(requirement.folder) if requirement.folder is not None else None
        return local.name if local else requirement.name

    def by_key(self, requirements: Iterable[Requirement]) -> dict[str, list[Requirement]]:
        keys: dict[str, list[Requirement]] = {}
        for requirement in requirements:
            if (name := self.name_of(requirement)) and not stubbed_by(name):
                for key in distribution_keys(name):
                    keys.setdefault(key, []).append(requirement._replace(name=name))
        return keys

    def _tools_of(self, subproject: Subproject) -> list[Requirement]:
        """The development groups that lie outside the project's own folder: its workspace's, and those of its tests."""
        shared = subproject.workspace.requirements if subproject.workspace else ()
        requirements = [requirement for requirement in shared if requirement.purpose == Purpose.DEVELOPMENT]
        for name in ("tests", "test", "docs", "doc"):
            beside = self._subprojects.get(f"{subproject.folder}/{name}".lstrip("/"))
            requirements += beside.requirements if beside and not beside.is_built else ()
        return requirements

    def _lineage(self, subproject: Subproject) -> list[Subproject]:
        """An application is installed by hand, so it may count on what the projects around it install."""
        return [subproject] if subproject.is_built else [subproject, *enclosing(self._subprojects, subproject.folder)]

    def _is_part_of_another(self, application: Subproject, built: Mapping[Subproject, PackagedFiles]) -> bool:
        """Whether its requirements files lie in the code of a project that is built, or at that code's root."""
        folder = application.folder
        return any(
            each.declares
            and is_under(folder, packaged_files.home)
            and any(is_under(path, folder) for path in packaged_files.sources)
            for each, packaged_files in built.items()
            if folder
        )


def _built_modules(subproject: Subproject) -> list[str]:
    return [name for each in subproject.packaging for name in each.built_modules]
