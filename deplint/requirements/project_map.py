"""Which project each source belongs to, and what each project may import."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from deplint.pypi.matching import distribution_keys, module_keys, stubbed_by
from deplint.pypi.names import is_stdlib, prefixes_of
from deplint.requirements.declarations import Package, enclosing, is_judged
from deplint.requirements.manifests.conventions import is_foreign
from deplint.requirements.manifests.model import Entry, Role
from deplint.requirements.shipped import Shipment, Shipper
from deplint.settings import Settings
from deplint.tree.base import Tree
from deplint.tree.paths import ancestors, parent


class Declared(NamedTuple):
    """The requirements in force in a folder, by key."""

    runtime: dict[str, Entry]
    development: dict[str, Entry]
    is_complete: bool


class ProjectMap:
    def __init__(self, tree: Tree, sources: Iterable[str], settings: Settings, packages: dict[str, Package]) -> None:
        self._packages = packages
        self._settings = settings
        self._shipper = Shipper(tree, sources, settings.test_files)
        self.shipments: dict[Package, Shipment] = {}
        self._homes: dict[str, Package] = {}
        self._owners: dict[str, Package | None] = {}
        self._declared: dict[tuple[Package, tuple[str, ...]], Declared] = {}
        self._in_force: dict[tuple[Package, str], Declared] = {}
        self._keys: dict[tuple[Package, str], set[str]] = {}
        self._overrides: dict[Package, Mapping[str, Sequence[str]]] = {}
        for package in packages.values():
            if is_judged(package, packages) and (package.is_built or not self._is_shipped_by_another(package)):
                self.shipments[package] = self._shipper.shipment(package)
                self._homes.setdefault(self.shipments[package].home, package)
                self._homes[package.folder] = package
        self._publishers: dict[str, Package] = {}
        for package in packages.values():
            if package.name and not is_foreign(package.folder):
                shipment = self.shipments.get(package) or self._shipper.shipment(package)
                self._publishers.update((name, package) for name in shipment.modules if name not in self._publishers)

    def project_of(self, folder: str) -> Package | None:
        if folder not in self._owners:
            self._owners[folder] = self._homes.get(folder) or (self.project_of(parent(folder)) if folder else None)
        return self._owners[folder]

    def sources_of(self, package: Package) -> list[str]:
        """What the project ships, less what a project inside it does."""
        shipment = self.shipments[package]
        inner = tuple(f"{home}/" for home, each in self._homes.items() if each is not package and home)
        inner = tuple(home for home in inner if not f"{shipment.home}/".startswith(home))
        return sorted(path for path in shipment.sources if not path.startswith(inner))

    def own_modules(self, package: Package) -> set[str]:
        names = {package.name.replace("-", "_"), *package.deptry.first_party}
        names.update(prefix.replace("/", ".") for prefix in self._settings.prefixes or ())
        names.update(name for each in package.packaging for name in each.built_modules)
        for each in self._lineage(package):
            names.update(self.shipments[each].modules if each in self.shipments else ())
        return names - self.shipments[package].namespaces if package in self.shipments else names

    def publisher_of(self, module: str) -> Package | None:
        """The project of this repository that ships the module."""
        return next((self._publishers[prefix] for prefix in prefixes_of(module) if prefix in self._publishers), None)

    def overrides(self, package: Package) -> Mapping[str, Sequence[str]]:
        if package not in self._overrides:
            inherited = package.workspace.deptry.modules if package.workspace else {}
            self._overrides[package] = {**inherited, **package.deptry.modules, **self._settings.distribution_modules}
        return self._overrides[package]

    def keys_of(self, package: Package, module: str) -> set[str]:
        if (package, module) not in self._keys:
            keys = self._keys[package, module] = module_keys(module, self.overrides(package))
            if publisher := self.publisher_of(module):
                keys.update(module_keys(publisher.name, {}))
        return self._keys[package, module]

    def declared(self, package: Package, folder: str) -> Declared:
        """Requirements files between the project and the folder add to the project's lists, for that folder."""
        if (package, folder) not in self._in_force:
            self._in_force[package, folder] = self._gather(package, folder)
        return self._in_force[package, folder]

    def _gather(self, package: Package, folder: str) -> Declared:
        between = tuple(each for each in ancestors(folder) if each in self._packages and self._adds_to(package, each))
        if (package, between) not in self._declared:
            sources = [*self._lineage(package), *(self._packages[each] for each in between)]
            entries = [entry for each in sources for entry in (*each.entries, *each.implied)]
            self._declared[package, between] = Declared(
                self.by_key(entry for entry in entries if entry.role in (Role.RUNTIME, Role.EXTRA)),
                self.by_key([*(each for each in entries if each.role == Role.DEVELOPMENT), *self._tools_of(package)]),
                is_complete=not any(each.gaps for each in sources),
            )
        return self._declared[package, between]

    def name_of(self, entry: Entry) -> str:
        local = self._packages.get(entry.folder) if entry.folder is not None else None
        return local.name if local else entry.name

    def by_key(self, entries: Iterable[Entry]) -> dict[str, Entry]:
        keys: dict[str, Entry] = {}
        for entry in entries:
            if (name := self.name_of(entry)) and not stubbed_by(name):
                keys.update((key, entry._replace(name=name)) for key in distribution_keys(name) if key not in keys)
        return keys

    def _adds_to(self, package: Package, folder: str) -> bool:
        return folder not in self._homes and self.project_of(folder) is package

    def _tools_of(self, package: Package) -> list[Entry]:
        """The development groups that lie outside the project's own folder: its workspace's, and those of its tests."""
        shared = package.workspace.entries if package.workspace else ()
        entries = [entry for entry in shared if entry.role == Role.DEVELOPMENT]
        for name in ("tests", "test", "docs", "doc"):
            beside = self._packages.get(f"{package.folder}/{name}".lstrip("/"))
            entries += beside.entries if beside and not beside.is_built else ()
        return entries

    def _lineage(self, package: Package) -> list[Package]:
        """An application is installed by hand, so it may count on what the projects around it install."""
        return [package] if package.is_built else [package, *enclosing(self._packages, package.folder)]

    def _is_shipped_by_another(self, package: Package) -> bool:
        start = package.folder + "/"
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
