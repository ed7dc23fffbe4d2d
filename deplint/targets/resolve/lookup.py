"""What an import statement refers to in a workspace, whoever the importer is."""

from collections.abc import Sequence

from deplint.engine.queries import bounded_memo, memo, query
from deplint.engine.snapshot import Snapshot
from deplint.pypi.matching import is_well_known
from deplint.pypi.names import distributions_of, is_namespace, is_stdlib
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.modules import Found, ModuleIndex
from deplint.targets.resolve.outside import OutsideLabels
from deplint.targets.resolve.owners import Owners
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.wheels import Wheels
from deplint.tree.paths import is_under, join


class ModuleLookup(GraphComponent):
    """`home` is the folder of the importer's workspace."""

    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._modules = ModuleIndex.of(snapshot, dialect)
        self._labels = OutsideLabels.of(snapshot, dialect)

    def resolutions(self, home: str, module: str, names: tuple[str, ...]) -> list[Resolution]:
        """Return what `from module import names` loads. `from a.b import c` is `a.b.c` or `a.b`, and never `a`."""
        # Only for a package does the answer depend on which names are imported.
        return self._resolutions(home, module, names if names and self._may_be_package(home, module) else ())

    def _find(self, home: str, module: str) -> Found | None:
        return self._modules.find(self.graph.layout.workspaces[home], module)

    @bounded_memo
    def _may_be_package(self, home: str, module: str) -> bool:
        if is_namespace(module) or self._modules.may_have_submodules(home, module):
            return True
        found = self._find(home, module)
        return bool(found and (found.path or "").endswith("__init__.py")) or self._labels.has_label_within(module)

    @memo
    def _resolutions(self, home: str, module: str, names: tuple[str, ...]) -> list[Resolution]:
        has_submodules = bool(names) and self._modules.may_have_submodules(home, module)
        if is_stdlib(module):
            return self._shadows(home, module, names if has_submodules else ())
        found = self._find(home, module)
        resolutions, attributes = [], []
        for name in names:
            inner = f"{module}.{name}".lstrip(".")
            if has_submodules and (submodule := self._find(home, inner)):
                resolutions.append(Resolution(inner, *submodule))
            elif name != "*" and self._is_only_a_module(home, found, module, name):
                resolutions.append(self.outside(home, inner) if found is None else Resolution(inner))
            else:
                attributes.append(name)
        if attributes or not names:
            resolutions.append(self._of_module_itself(home, module, found, attributes))
        return resolutions

    def _shadows(self, home: str, module: str, names: Sequence[str]) -> list[Resolution]:
        """Return the repository's own modules of a standard name. A dep on one is used, but none is demanded."""
        shadows = (self._find(home, name) for name in (module, *(f"{module}.{name}" for name in names)))
        providers = [provider._replace(is_weak=True) for found in shadows if found for provider in found.providers]
        return [Resolution(module, providers)] if providers else []

    def _of_module_itself(self, home: str, module: str, found: Found | None, attributes: Sequence[str]) -> Resolution:
        if found is None:
            return self.outside(home, module)
        if self._needs_a_dep(found, attributes):
            return Resolution(module, *found)
        return Resolution(module, [provider._replace(is_weak=True) for provider in found.providers])

    def _is_only_a_module(self, home: str, found: Found | None, module: str, name: str) -> bool:
        """Return whether `from module import name`, if it works at all, loads a module of that name."""
        if found is None:
            if is_namespace(module) or self._labels.has_label_for(f"{module}.{name}"):
                return True
            return self._modules.may_have_submodules(home, module) and not self._is_third_party(home, module)
        paths = {provider.path for provider in found.providers} or {found.path or ""}
        has_rooted_provider = any(provider.root for provider in found.providers)
        is_rooted = found.root is not None or (len(paths) > 1 and has_rooted_provider)
        if is_rooted or name.startswith("__") or not all(path.endswith("__init__.py") for path in paths):
            return False
        if has_rooted_provider and self.is_distribution(self.outside(home, module)):
            return False
        return all(path in self.sources and not self.sources.may_bind(path, name) for path in paths)

    def _is_third_party(self, home: str, module: str) -> bool:
        """Return whether a module that is not found is a distribution's, and no mere folder under an import root."""
        outside, top = self.outside(home, module), module.partition(".")[0]
        if not outside.distribution:
            return False
        return not self._modules.roots_with(top) or is_well_known(top) or self.is_distribution(outside)

    def _needs_a_dep(self, found: Found, names: Sequence[str]) -> bool:
        path = found.path or ""
        if not path.endswith("__init__.py") or path not in self.sources:
            return True
        # Build tools make up a missing `__init__.py`, so importing the package alone does not fail.
        if names:
            return any(self.sources.may_bind(path, name) for name in names)
        owners = (provider.node for provider in found.providers if not provider.is_weak)
        return any(owner.summary.role not in PROGRAM_ROLES for owner in owners)

    @memo
    def outside(self, home: str, module: str) -> Resolution:
        """Return a module that is not found as a distribution's, unless its top-level name is the repository's own."""
        top = module.partition(".")[0]
        if not top or self._modules.owns_name(home, top):
            return Resolution(module)
        resolution = Resolution(module, distribution=distributions_of(module, self.settings.distribution_modules)[0])
        if self._modules.has_open_package(home, top) and not (self.is_published(home, resolution) or is_namespace(top)):
            return Resolution(module)
        return resolution

    def is_published(self, home: str, resolution: Resolution) -> bool:
        """Return whether a target lists the module's distribution as a pip label, or a lock file has it."""
        if self._labels.has_wheel(resolution):
            return True
        return Wheels.of(self.snapshot, *self.scope).is_locked(home, resolution.distribution or "")

    def is_in_own_package(self, home: str, path: str, top: str) -> bool:
        """Return whether the file lies in the checkout's package of this name, and that is no part of a wheel's."""
        return path.startswith(f"{home}/{top}/" if home else f"{top}/") and self._is_whole_package(home, top)

    @query
    def _is_whole_package(self, home: str, top: str) -> bool:
        """Return False if a library in the folder lists a wheel of its name: the folder then only adds to that."""
        if is_namespace(top) or not self._modules.has_open_package(home, top):
            return False
        owners = Owners.of(self.snapshot, *self.scope)
        users = (user for wheel in self._labels.for_module(Resolution(top)) for user in owners.rdeps_of(wheel))
        libraries = (user for user in users if user.summary.role is Role.LIBRARY and not user.stands_for_deps)
        return not any(is_under(library.folder, join(home, top)) for library in libraries)

    def is_distribution(self, resolution: Resolution) -> bool:
        """Return whether more than its name says so, so that files of that name nearby do not count against it."""
        if not resolution.distribution or not self._labels.for_module(resolution):
            return False
        return self._labels.has_wheel(resolution) or is_well_known(resolution.module.partition(".")[0])
