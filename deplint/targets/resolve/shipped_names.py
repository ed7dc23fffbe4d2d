"""Imports that name a file by its place in the checkout, where the build gives it another name."""

import re
from collections.abc import Sequence

from deplint.engine.snapshot import Snapshot
from deplint.pypi.matching import is_well_known
from deplint.pypi.names import is_stdlib
from deplint.targets.nodes import Node
from deplint.targets.reach import Trait
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.modules import ModuleIndex, Provider
from deplint.targets.resolve.other_forms import changes_import_path, has_only_absolute_imports
from deplint.targets.resolve.outside import OutsideLabels
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.tree.paths import basename, join, parent

# A bootstrap rule, or a repository's own macro, may run a file as a script, with its folder on the import path.
_PACKAGING_KIND = re.compile(r"python_(?:library|binary|test|unittest)")


class ShippedNames(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._modules = ModuleIndex.of(snapshot, dialect)
        self._labels = OutsideLabels.of(snapshot, dialect)

    def other_name(self, node: Node, resolved: ResolvedImport) -> str:
        """Return the name under which the imported file is shipped, if the import surely fails for that reason."""
        resolution, module = resolved.resolution, resolved.resolution.module
        if not self.graph.dialect.has_one_import_root or resolution.distribution:
            return ""
        if not all(provider.is_weak for provider in resolution.providers) or is_stdlib(module):
            return ""
        if not _PACKAGING_KIND.fullmatch(node.summary.kind) or self._modules.is_shipped(node.workspace, module):
            return ""
        owners = resolution.providers or self._extensions_at(node, module) or self._unowned_beside(node, resolved)
        if not owners or not all(map(_has_certain_name, owners)) or self._may_be_given(node, resolved):
            return ""
        if self._may_be_implicitly_relative(node, resolved):
            return ""
        name = self._modules.name_as_shipped(owners[0].node, owners[0].path)
        # The folders above an export are a part of its modules' names, though no label may show them.
        may_lack_prefix = not node.workspace.is_declared and owners[0].node.target.base_module is None
        return "" if name == module or (may_lack_prefix and module.endswith(f".{name}")) else name

    def _may_be_implicitly_relative(self, node: Node, resolved: ResolvedImport) -> bool:
        """Return whether Python 2 may run the importer, and so find the module beside it."""
        if not node.workspace.may_be_buck1 or resolved.statement.level or resolved.is_entry_point:
            return False
        stem = join(parent(resolved.path), resolved.resolution.module.partition(".")[0])
        is_beside = self.files.has_file(f"{stem}.py") or self.files.has_folder(stem)
        return is_beside and not has_only_absolute_imports(self.files, resolved.path)

    def _unowned_beside(self, node: Node, resolved: ResolvedImport) -> Sequence[Provider]:
        """Return the importer as the owner of a file beside it that has the module's name, and is in no target."""
        path = join(node.folder, f"{resolved.resolution.module}.py")
        is_beside = parent(resolved.path) == node.folder and path != resolved.path and path in self.sources
        return [Provider(node, path)] if is_beside and not resolved.resolution.path else ()

    def _extensions_at(self, node: Node, module: str) -> Sequence[Provider]:
        """Return the native extensions that would be the module, but for their `base_module`."""
        stems = (
            join(root, name.replace(".", "/")) for root, name in self._modules.stems(node.workspace.folder, module)
        )
        return [owner for stem in stems for owner in self._modules.owners_of(f"{stem}.so")]

    def _may_be_given(self, node: Node, resolved: ResolvedImport) -> bool:
        """Return whether something else may give a module of that name, or put the file's folder on the path."""
        module = resolved.resolution.module
        if self.reach.reaches_trait(node, Trait.OPAQUE) or changes_import_path(self.files, resolved.path):
            return True
        if "." not in module and is_well_known(module):
            return True
        labels = self._labels.for_module(Resolution(module))
        is_outside = (label for label in labels if "." not in module or self._labels.distribution_of(label))
        return self.reach.reaches(node, is_outside)


def _has_certain_name(owner: Provider) -> bool:
    """Return whether the module's name is known. A wrapper that was not evaluated may set `base_module` itself."""
    target = owner.node.target
    # The build makes up an `__init__.py` for each package above a module, so one of those may be there all the same.
    if target.has_unknown_base_module or basename(owner.path) == "__init__.py":
        return False
    return target.is_standard or target.base_module is not None
