"""Which project each source belongs to, and what each project may import."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from deplint.engine.queries import Component, Table, changed_keys, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.manifests.conventions import is_foreign
from deplint.manifests.model import Purpose, Requirement
from deplint.pypi.known_requirements import USUAL_EXTRAS
from deplint.pypi.matching import distribution_keys, module_keys, stubbed_by
from deplint.pypi.names import prefixes_of
from deplint.requirements.packaged import Outline, is_sphinx_folder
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
        """Return the keys of the projects whose imports are checked against their own lists."""
        subprojects = Projects.of(self.snapshot).by_folder()
        own = [subproject for subproject in subprojects.values() if not is_foreign(subproject.folder)]
        libraries = [subproject for subproject in own if subproject.is_built and subproject.declares]
        return [
            subproject.key
            for subproject in own
            if is_judged(subproject, subprojects)
            and (subproject.is_built or not any(self._lies_in(subproject, library) for library in libraries))
            and (subproject.is_built or not is_sphinx_folder(self.files, subproject.folder))
        ]

    def _lies_in(self, application: Subproject, library: Subproject) -> bool:
        """Return whether the application's folder is in the library's code, or is the root of that code."""
        projects, folder = Projects.of(self.snapshot), application.folder
        if not folder or not is_under(folder, projects.outline(library.key).home):
            return False
        return any(is_under(source_folder, folder) for source_folder in projects.packaged(library.key).sources)


class ProjectMap(Component):
    """The projects by folder, module and name. Its tables are filled only from what its constructor has read."""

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

    def covers_folder(self, subproject: Subproject, folder: str) -> bool:
        """Return whether the folder is the project's own, or that of an application inside it, which uses its lists."""
        owner = self.project_of(folder) if is_under(folder, self.judged[subproject].home) else None
        return owner is subproject or (owner is not None and not owner.is_built)

    def own_modules(self, subproject: Subproject) -> set[str]:
        names = {subproject.name.replace("-", "_"), *subproject.deptry.first_party, *_built_modules(subproject)}
        names.update(prefix.replace("/", ".") for prefix in self._settings.prefixes or ())
        for project in self.in_force(subproject):
            names.update(self.judged[project].modules if project in self.judged else ())
        return names.difference(self.judged[subproject].namespaces) if subproject in self.judged else names

    def named(self, distribution: str) -> Subproject | None:
        return self._by_name.get(distribution)

    def publisher_of(self, module: str) -> Subproject | None:
        """Return the project of this repository that ships the module."""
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
        """Return the requirements in force in the folder: the project's, and those of files between the two."""
        if (subproject, folder) not in self._in_force:
            self._in_force[subproject, folder] = self._collect_declared(subproject, folder)
        return self._in_force[subproject, folder]

    def _collect_declared(self, subproject: Subproject, folder: str) -> Declared:
        with_lists = (above for above in ancestors(folder) if above in self._subprojects and above not in self._homes)
        between = tuple(above for above in with_lists if self.project_of(above) is subproject)
        if (subproject, between) not in self._declared:
            projects = [*self.in_force(subproject), *(self._subprojects[above] for above in between)]
            self._declared[subproject, between] = self._merged_lists(subproject, projects)
        return self._declared[subproject, between]

    def _merged_lists(self, subproject: Subproject, projects: Sequence[Subproject]) -> Declared:
        entries = [entry for project in projects for entry in project.requirements]
        for_users = [entry for entry in entries if entry.purpose in (Purpose.RUNTIME, Purpose.EXTRA)]
        development = [entry for entry in entries if entry.purpose is Purpose.DEVELOPMENT]
        implied = _implied_by_extras(entry for entry in for_users if entry.name != subproject.name)
        implied += self._through_siblings(entry for entry in for_users if entry.name != subproject.name)
        return Declared(
            self.by_key([*for_users, *implied]),
            self.by_key([*development, *self._outside_development_requirements(subproject)]),
            is_complete=not any(project.unknowns for project in projects),
        )

    def _through_siblings(self, requirements: Iterable[Requirement]) -> Iterator[Requirement]:
        """Yield the entries of each extra that the requirements ask of another project of the repository."""
        for requirement in requirements:
            sibling = self.named(self.name_of(requirement)) if requirement.extras else None
            for entry in sibling.requirements if sibling else ():
                if entry.section.extra in requirement.extras:
                    marker = requirement.marker or entry.marker
                    yield entry._replace(section=requirement.section, at=requirement.at, marker=marker)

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

    def _outside_development_requirements(self, subproject: Subproject) -> list[Requirement]:
        """Return the development requirements of the project's workspace, and those in its test and doc folders."""
        shared = subproject.workspace.requirements if subproject.workspace else ()
        requirements = [requirement for requirement in shared if requirement.purpose == Purpose.DEVELOPMENT]
        for name in ("tests", "test", "docs", "doc"):
            beside = self._subprojects.get(f"{subproject.folder}/{name}".lstrip("/"))
            requirements += beside.requirements if beside and not beside.is_built else ()
        return requirements

    def in_force(self, subproject: Subproject) -> list[Subproject]:
        """Return the project and, for an application, those around it, whose requirements it may rely on."""
        return [subproject] if subproject.is_built else [subproject, *enclosing(self._subprojects, subproject.folder)]


def _implied_by_extras(requirements: Iterable[Requirement]) -> list[Requirement]:
    """Return a requirement for each distribution that an extra may ask for.

    `celery[redis]` asks for redis, `psycopg[pool]` for psycopg-pool, and `httpx[http2]` for h2.
    """
    return [
        requirement._replace(name=name, folder=None)
        for requirement in requirements
        for extra in requirement.extras
        for name in (extra, f"{requirement.name}-{extra}", *USUAL_EXTRAS.get(extra, ()))
    ]


def _built_modules(subproject: Subproject) -> list[str]:
    return [name for manifest in subproject.packaging for name in manifest.built_modules]
