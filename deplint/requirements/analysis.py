"""What the rules on requirements ask: how a repository's imports compare with what its manifests declare."""

from collections.abc import Iterator

from deplint.conventions import Tally
from deplint.engine.queries import Component, query
from deplint.findings import Location, Unjudged
from deplint.manifests.conventions import folder_served, has_manifest_name, is_foreign, is_side_folder
from deplint.manifests.model import EntryPoint, Manifest, Purpose, Requirement
from deplint.manifests.reader import SCRIPT_BLOCKS, Manifests
from deplint.manifests.unread import unread_manifests
from deplint.pypi.matching import is_well_known, squash
from deplint.pypi.names import is_stdlib
from deplint.python.sources import Sources
from deplint.requirements.development import not_for_development
from deplint.requirements.distributions import DeclaredIn, entries_for
from deplint.requirements.exemptions import exempted_across_projects, siblings_tally
from deplint.requirements.own_modules import AbsentModule
from deplint.requirements.project_imports import ProjectImports
from deplint.requirements.project_map import ProjectMap
from deplint.requirements.projects import Projects
from deplint.requirements.subprojects import Subproject, is_example
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport
from deplint.requirements.unused import Pairing, UnusedRequirements, Usage
from deplint.requirements.wheel_data import UnshippedFile
from deplint.tree.paths import ancestors, parent

_UNREADABLE_LIST = "a list of requirements cannot be read in full"


class Requirements(Component):
    @property
    def _projects(self) -> Projects:
        return Projects.of(self.snapshot)

    @property
    def _map(self) -> ProjectMap:
        return ProjectMap.of(self.snapshot)

    def project(self, key: str) -> Subproject:
        return self._projects.with_key(key)

    def sibling_of(self, undeclared: UndeclaredImport) -> Subproject | None:
        """Return the project of this repository that provides the imported module, if any."""
        return None if undeclared.match.sibling is None else self.project(undeclared.match.sibling)

    def _scripts(self) -> dict[str, Manifest]:
        """Return the PEP 723 block of each source that has one."""
        read = SCRIPT_BLOCKS.on(self.snapshot)
        return {path: read(path) for path in Sources.of(self.snapshot).with_script_blocks()}

    def _is_example(self, subproject: Subproject) -> bool:
        return subproject in self._map.built and is_example(subproject, self._projects.by_folder())

    def unreadable(self) -> Iterator[Location | Unjudged]:
        """Yield each fault in a manifest or a PEP 723 block, with the cause as the message."""
        for path, manifest in Manifests.of(self.snapshot).all().items():
            if manifest.problems and has_manifest_name(path) and not is_foreign(folder_served(path)):
                yield from manifest.problems
            else:
                for at in manifest.problems[:1]:
                    yield Unjudged(at.saying(f"not read as a manifest: {at.message}"), "a file may be no manifest")
        for at in unread_manifests(self.files):
            if not is_foreign(parent(at.path)):
                problem = f"this is {at.message}, which is not read, so it declares nothing"
                yield Unjudged(at.saying(problem), "a manifest is of a kind that is not read")
        for path, script in self._scripts().items():
            yield from () if is_foreign(parent(path)) else script.problems

    def is_listed(self, distribution: str, path: str) -> bool | None:
        """Return whether any manifest lists the distribution, or None if that is not known for the file at `path`."""
        key = squash(distribution)
        if key in self._projects.listed_keys():
            return True
        subprojects = self._projects.by_folder().values()
        with_lists = list(filter(_has_lists, subprojects))
        above = [subproject for subproject in with_lists if subproject.folder in ancestors(parent(path))]
        governing = above or with_lists
        if not governing or any(map(_has_unknown_lists, governing)):
            return None
        # A lock file with no manifest beside it is the only record of what is installed there.
        locks = (lock for subproject in subprojects if subproject not in with_lists for lock in subproject.manifests)
        is_locked = any(squash(requirement.name) == key for lock in locks for requirement in lock.requirements)
        return None if is_locked else False

    def requirements_providing(self, path: str, module: str) -> list[Requirement]:
        """Return the requirements that provide the module, among those in force for the file at `path`."""
        projects = self._map
        subproject = projects.project_of(parent(path))
        if subproject is None or module.partition(".")[0] in projects.own_modules(subproject):
            return []
        declared, keys = projects.declared(subproject, parent(path)), projects.keys_of(subproject, module)
        entries = entries_for(declared.for_users, keys) or entries_for(declared.development, keys)
        return list({entry.at: entry for entry in entries}.values())

    @query
    def unjudged_projects(self) -> list[Unjudged]:
        """Return the projects and scripts whose imports cannot be checked against a list of requirements."""
        own = (subproject for subproject in self._projects.by_folder().values() if not is_foreign(subproject.folder))
        found = list(filter(None, map(self._why_unjudged, own)))
        for path, script in self._scripts().items():
            if script.problems and any(path in self._projects.sources_in(key, parent(path)) for key in self._keys()):
                found.append(Unjudged(script.problems[0], _UNREADABLE_LIST))
        return found

    def _why_unjudged(self, subproject: Subproject) -> Unjudged | None:
        outline, at = self._map.judged.get(subproject), Location(subproject.path)
        unchecked = f"imports are not checked for {subproject.title}"
        if self._is_example(subproject):
            cause = "a project lies among the examples, docs or tests of another"
            return Unjudged(at.saying(unchecked), cause, "--root, to check it")
        if subproject.unknowns and (outline or not any(map(is_side_folder, subproject.folder.split("/")))):
            at = subproject.unknowns[0]
            return Unjudged(at.saying(f"{unchecked}: {at.message}"), _UNREADABLE_LIST)
        if outline and not outline.modules and subproject.is_built:
            at = at.saying(f"no code that {subproject.title} ships was found")
            return Unjudged(at, "a project's code was not found")
        if subproject.name and not subproject.declares:
            at = at.saying(f"{subproject.name} has no list of dependencies to check")
            return Unjudged(at, "a project has no list of requirements", "write `dependencies = []` in its manifest")
        return None

    @query
    def _keys(self) -> list[str]:
        """Return the key of each project that packages code, and of each standalone PEP 723 script."""
        projects = self._map
        keys = [subproject.key for subproject in {**projects.built, **projects.judged}]
        for path, script in self._scripts().items():
            folder = parent(path)
            is_aside = is_foreign(folder) or any(map(is_side_folder, folder.split("/")))
            is_packaged = any(path in projects.sources_in(subproject, folder) for subproject in projects.judged)
            if script.runtime_at and not is_aside and not is_packaged:
                keys.append(path)
        return keys

    def _checked_projects(self) -> list[ProjectImports]:
        return [
            ProjectImports.of(self.snapshot, subproject.key)
            for subproject in map(self.project, self._keys())
            if subproject.declares and not self._is_example(subproject)
        ]

    def _undeclared_by_project(self) -> list[UndeclaredImport]:
        return [undeclared for project in self._checked_projects() for undeclared in project.undeclared()]

    @query
    def undeclared_imports(self) -> list[UndeclaredImport]:
        """Return what packaged code imports as it loads, and a plain install of its project may lack."""
        return exempted_across_projects(self._undeclared_by_project(), self._map)

    def tallies(self) -> Iterator[Tally]:
        """Yield the counts of each convention that the rules on requirements infer."""
        for project in self._checked_projects():
            yield from project.tallies()
        yield siblings_tally(self._undeclared_by_project(), self._map)

    @query
    def undeclared_in_functions(self) -> list[UndeclaredImport]:
        """Return what packaged code imports in functions, without a guard, and no list for users has."""
        found = [undeclared for project in self._checked_projects() for undeclared in project.undeclared_in_functions()]
        return exempted_across_projects(found, self._map)

    def undeclared_in_tests(self) -> Iterator[UndeclaredImport | Unjudged]:
        """Yield what tests import as they load, and no list of their project has."""
        for subproject in self._map.judged:
            imports = ProjectImports.of(self.snapshot, subproject.key).undeclared_in_tests()
            yield from not_for_development(imports, subproject, self._projects.by_folder(), self.files)

    def was_milder(self, manifest_path: str, undeclared: UndeclaredImport) -> bool:
        """Return whether that manifest's project lacks the same distribution here, but less severely.

        `undeclared` comes from another snapshot.
        """
        same = (other for other in self.undeclared_imports() if other.distribution == undeclared.distribution)
        keys = [other.severity_key for other in same if self.project(other.project).path == manifest_path]
        return max(keys, default=undeclared.severity_key) < undeclared.severity_key

    def usage(self) -> Iterator[tuple[Subproject, Usage]]:
        for subproject in self._map.judged:
            yield subproject, UnusedRequirements.of(self.snapshot, subproject.key).usage(())

    @query
    def pairings(self, key: str) -> list[Pairing]:
        """Return each unmatched module of a project with an unused requirement that may provide it."""
        if self.project(key) not in self._map.judged:
            return []
        own = (undeclared for undeclared in self.undeclared_imports() if undeclared.project == key)
        unmatched = (undeclared for undeclared in own if undeclared.exemption in (None, Exemption.OTHER_NAME))
        tops = {undeclared.top for undeclared in unmatched if undeclared.match.declared_in is DeclaredIn.NONE}
        modules = [
            top for top in sorted(tops) if not (is_well_known(top) or is_stdlib(top) or self._map.publisher_of(top))
        ]
        return UnusedRequirements.of(self.snapshot, key).pairings(modules)

    def _own_projects(self) -> Iterator[Subproject]:
        """Yield the libraries and applications, whether or not they have a list of requirements."""
        return (
            subproject for subproject in {**self._map.built, **self._map.judged} if not self._is_example(subproject)
        )

    def absent_modules(self) -> Iterator[tuple[Subproject, AbsentModule]]:
        """Yield the modules of its own that a project imports or names as entry points, and that an install lacks."""
        for subproject in self._own_projects():
            absent_modules = ProjectImports.of(self.snapshot, subproject.key).absent_modules()
            yield from ((subproject, absent) for absent in absent_modules)

    def entry_point_sources(self) -> Iterator[tuple[EntryPoint, str]]:
        """Yield each entry point whose module is in its project's wheel, with that source."""
        for subproject in self._own_projects():
            for entry_point in subproject.entry_points:
                if path := self._projects.path_of(subproject.key, entry_point.module):
                    yield entry_point, path

    def unshipped_files(self) -> Iterator[tuple[Subproject, UnshippedFile]]:
        """Yield the data files that packaged code needs, and its wheel leaves out."""
        for subproject, outline in self._map.built.items():
            if outline.is_exact and not self._is_example(subproject):
                files = ProjectImports.of(self.snapshot, subproject.key).unshipped_files()
                yield from ((subproject, unshipped) for unshipped in files)

    def inexact_wheels(self) -> Iterator[Unjudged]:
        """Yield the projects that a backend builds, but whose wheel's files cannot all be worked out."""
        for subproject, outline in self._map.built.items():
            has_backend = any(manifest.backend or manifest.code for manifest in subproject.packaging)
            if has_backend and not outline.is_exact:
                problem = f"the wheel of {subproject.title} may hold more than its settings show"
                at = Location(subproject.layout_path, message=f"{problem}, so no file is called unshipped")
                yield Unjudged(at, "a wheel's files are known only by building it")


def _has_lists(subproject: Subproject) -> bool:
    lists = (manifest for manifest in subproject.manifests if not manifest.is_lock)
    requirements = (requirement for manifest in lists for requirement in manifest.requirements)
    return subproject.declares or any(requirement.purpose != Purpose.BUILD for requirement in requirements)


def _has_unknown_lists(subproject: Subproject) -> bool:
    return bool(subproject.unknowns) or any(manifest.unknowns for manifest in subproject.manifests)
