"""Which project each source belongs to, and what each project may import."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from deplint.engine.queries import Component, Table, changed_keys, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.manifests.conventions import is_foreign
from deplint.manifests.model import Purpose, Requirement
from deplint.pypi.known_requirements import USUAL_EXTRAS
from deplint.pypi.matching import distribution_keys, module_keys, stubbed_by
from deplint.pypi.names import prefixes_of
from deplint.requirements.packaged import Outline
from deplint.requirements.projects import Projects
from deplint.requirements.subprojects import Subproject, enclosing, is_judged
from deplint.settings import settings_of
from deplint.tree.paths import ancestors, is_under, parent


@dataclass(frozen=True, eq=False)
class Declared:
    """The requirements in force in a folder, by key."""

    for_users: dict[str, list[Requirement]]  # runtime requirements and extras
    development: dict[str, list[Requirement]]
    is_complete: bool


class _JudgedProjects(Component):
    @query
    def folders(self) -> list[str]:
        """Return the projects whose imports are checked against their own lists."""
        subprojects = Projects.of(self.snapshot).by_folder()
        own = [subproject for subproject in subprojects.values() if not is_foreign(subproject.folder)]
        libraries = [subproject for subproject in own if subproject.is_built and subproject.declares]
        return [
            subproject.key
            for subproject in own
            if is_judged(subproject, subprojects)
            and (subproject.is_built or not any(self._lies_in(subproject, library) for library in libraries))
        ]

    def _lies_in(self, application: Subproject, library: Subproject) -> bool:
        """Return whether its requirements files lie in the code of a project that is built, or at that code's root."""
        projects, folder = Projects.of(self.snapshot), application.folder
        if not folder or not is_under(folder, projects.outline(library.key).home):
            return False
        return any(is_under(source_folder, folder) for source_folder in projects.packaged(library.key).sources)


class ProjectMap(Component):
    """Its tables are filled from nothing but what its constructor has read."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._projects = projects = Projects.of(snapshot)
        self._subprojects = subprojects = projects.by_folder()
        self._settings = settings_of(snapshot)
        self._owners: dict[str, Subproject | None] = {}
        self._declared: dict[tuple[Subproject, tuple[str, ...]], Declared] = {}
        self._in_force: dict[tuple[Subproject, str], Declared] = {}
        self._keys: dict[tuple[Subproject, str], set[str]] = {}
        own = [subproject for subproject in subprojects.values() if not is_foreign(subproject.folder)]
        self.built = {subproject: projects.outline(subproject.key) for subproject in own if subproject.is_built}
        self.judged: dict[Subproject, Outline] = {
            subprojects[key]: projects.outline(key) for key in _JudgedProjects.of(snapshot).folders()
        }
        self._build_scripts = {manifest.path for subproject in self.built for manifest in subproject.packaging}
        self._homes: dict[str, Subproject] = {}
        for subproject, outline in self.judged.items():
            self._homes.setdefault(outline.home, subproject)
            self._homes[subproject.folder] = subproject
        self._publishers: dict[str, Subproject] = {}
        for subproject, outline in reversed(self.built.items()):
            modules = [*outline.modules, *_built_modules(subproject)] if subproject.name else []
            self._publishers.update(dict.fromkeys(modules, subproject))
        self._by_name = {subproject.name: subproject for subproject in reversed(own) if subproject.name}

    def project_of(self, folder: str) -> Subproject | None:
        if folder not in self._owners:
            self._owners[folder] = self._homes.get(folder) or (self.project_of(parent(folder)) if folder else None)
        return self._owners[folder]

    def sources_in(self, subproject: Subproject, folder: str) -> list[str]:
        """Return the folder's sources that the project packages for its users, less those of a project inside it."""
        paths = self._projects.sources_in(subproject.key, folder)
        if subproject not in self.judged or not paths:
            return paths
        if any(self._is_inner_home(above, subproject) for above in ancestors(folder)):
            return []
        in_wheels = () if subproject.is_built else Table(self._in_wheels).get(folder, ())
        return [path for path in paths if path not in self._build_scripts and path not in in_wheels]

    def _is_inner_home(self, folder: str, subproject: Subproject) -> bool:
        is_others = bool(folder) and self._homes.get(folder, subproject) is not subproject
        return is_others and not is_under(self.judged[subproject].home, folder)

    @query_with_parts(changed_keys)
    def _in_wheels(self) -> dict[str, list[str]]:
        """Return by folder the sources that the checked libraries package."""
        found: dict[str, list[str]] = {}
        for library in (subproject for subproject in self.judged if subproject.is_built):
            for folder, paths in self._projects.packaged(library.key).sources.items():
                found.setdefault(folder, []).extend(paths)
        return found

    def may_count_on(self, subproject: Subproject, folder: str) -> bool:
        """Return whether the folder is the project's own, or that of an application inside it, which has its lists."""
        owner = self.project_of(folder) if is_under(folder, self.judged[subproject].home) else None
        return owner is subproject or (owner is not None and not owner.is_built)

    def own_modules(self, subproject: Subproject) -> set[str]:
        names = {subproject.name.replace("-", "_"), *subproject.deptry.first_party, *_built_modules(subproject)}
        names.update(prefix.replace("/", ".") for prefix in self._settings.prefixes or ())
        for each in self._lineage(subproject):
            names.update(self.judged[each].modules if each in self.judged else ())
        return names.difference(self.judged[subproject].namespaces) if subproject in self.judged else names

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


def _built_modules(subproject: Subproject) -> list[str]:
    return [name for each in subproject.packaging for name in each.built_modules]
