"""Which project each source belongs to, and what each project may import."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from deplint.pypi.matching import distribution_keys, module_keys, stubbed_by
from deplint.pypi.names import is_stdlib, prefixes_of
from deplint.requirements.manifests.conventions import is_foreign
from deplint.requirements.manifests.model import Purpose, Requirement
from deplint.requirements.shipped import Shipment, Shipper
from deplint.requirements.subprojects import Subproject, enclosing, is_judged
from deplint.settings import Settings
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, parent


class Declared(NamedTuple):
    """The requirements in force in a folder, by key."""

    runtime: dict[str, Requirement]
    development: dict[str, Requirement]
    is_complete: bool


class ProjectMap:
    def __init__(
        self, tree: Tree, sources: Iterable[str], settings: Settings, subprojects: dict[str, Subproject]
    ) -> None:
        self._subprojects = subprojects
        self._settings = settings
        self._shipper = Shipper(tree, sources, settings.test_files)
        self.shipments: dict[Subproject, Shipment] = {}
        self._homes: dict[str, Subproject] = {}
        self._owners: dict[str, Subproject | None] = {}
        self._declared: dict[tuple[Subproject, tuple[str, ...]], Declared] = {}
        self._in_force: dict[tuple[Subproject, str], Declared] = {}
        self._keys: dict[tuple[Subproject, str], set[str]] = {}
        self._overrides: dict[Subproject, Mapping[str, Sequence[str]]] = {}
        for subproject in subprojects.values():
            if is_judged(subproject, subprojects) and (
                subproject.is_built or not self._is_shipped_by_another(subproject)
            ):
                self.shipments[subproject] = self._shipper.shipment(subproject)
                self._homes.setdefault(self.shipments[subproject].home, subproject)
                self._homes[subproject.folder] = subproject
        self._publishers: dict[str, Subproject] = {}
        for subproject in subprojects.values():
            if subproject.name and not is_foreign(subproject.folder):
                shipment = self.shipments.get(subproject) or self._shipper.shipment(subproject)
                self._publishers.update((name, subproject) for name in shipment.modules if name not in self._publishers)

    def project_of(self, folder: str) -> Subproject | None:
        if folder not in self._owners:
            self._owners[folder] = self._homes.get(folder) or (self.project_of(parent(folder)) if folder else None)
        return self._owners[folder]

    def sources_of(self, subproject: Subproject) -> list[str]:
        """What the project ships, less what a project inside it does."""
        shipment = self.shipments[subproject]
        inner = tuple(f"{home}/" for home, each in self._homes.items() if each is not subproject and home)
        inner = tuple(home for home in inner if not f"{shipment.home}/".startswith(home))
        return sorted(path for path in shipment.sources if not path.startswith(inner))

    def own_modules(self, subproject: Subproject) -> set[str]:
        names = {subproject.name.replace("-", "_"), *subproject.deptry.first_party}
        names.update(prefix.replace("/", ".") for prefix in self._settings.prefixes or ())
        names.update(name for each in subproject.packaging for name in each.built_modules)
        for each in self._lineage(subproject):
            names.update(self.shipments[each].modules if each in self.shipments else ())
        return names - self.shipments[subproject].namespaces if subproject in self.shipments else names

    def publisher_of(self, module: str) -> Subproject | None:
        """The project of this repository that ships the module."""
        return next((self._publishers[prefix] for prefix in prefixes_of(module) if prefix in self._publishers), None)

    def overrides(self, subproject: Subproject) -> Mapping[str, Sequence[str]]:
        if subproject not in self._overrides:
            inherited = subproject.workspace.deptry.modules if subproject.workspace else {}
            self._overrides[subproject] = {
                **inherited,
                **subproject.deptry.modules,
                **self._settings.distribution_modules,
            }
        return self._overrides[subproject]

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
        between = tuple(
            each for each in ancestors(folder) if each in self._subprojects and self._adds_to(subproject, each)
        )
        if (subproject, between) not in self._declared:
            sources = [*self._lineage(subproject), *(self._subprojects[each] for each in between)]
            requirements = [requirement for each in sources for requirement in (*each.requirements, *each.implied)]
            self._declared[subproject, between] = Declared(
                self.by_key(
                    requirement
                    for requirement in requirements
                    if requirement.purpose in (Purpose.RUNTIME, Purpose.EXTRA)
                ),
                self.by_key(
                    [
                        *(each for each in requirements if each.purpose == Purpose.DEVELOPMENT),
                        *self._tools_of(subproject),
                    ]
                ),
                is_complete=not any(each.unknowns for each in sources),
            )
        return self._declared[subproject, between]

    def name_of(self, requirement: Requirement) -> str:
        local = self._subprojects.get(requirement.folder) if requirement.folder is not None else None
        return local.name if local else requirement.name

    def by_key(self, requirements: Iterable[Requirement]) -> dict[str, Requirement]:
        keys: dict[str, Requirement] = {}
        for requirement in requirements:
            if (name := self.name_of(requirement)) and not stubbed_by(name):
                keys.update(
                    (key, requirement._replace(name=name)) for key in distribution_keys(name) if key not in keys
                )
        return keys

    def _adds_to(self, subproject: Subproject, folder: str) -> bool:
        return folder not in self._homes and self.project_of(folder) is subproject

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

    def _is_shipped_by_another(self, subproject: Subproject) -> bool:
        start = subproject.folder + "/"
        shipped = (shipment.sources for each, shipment in self.shipments.items() if each.is_built)
        return any(path.startswith(start) for sources in shipped for path in sources)


def is_standard(module: str, pythons: Sequence[str]) -> bool:
    """Whether any of the versions has the module. What only Python 2 had is no distribution either."""
    top = module.partition(".")[0]
    if not is_stdlib(top):
        return top in _standard_modules("2.7")
    return top.startswith("__") or not pythons or any(top in _standard_modules(version) for version in pythons)


@cache
def _standard_modules(version: str) -> frozenset[str]:
    from stdlibs import KNOWN_VERSIONS, module_names, stdlib_module_names

    return stdlib_module_names(version) if version in KNOWN_VERSIONS else module_names
