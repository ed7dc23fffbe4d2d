"""Fixes that add or remove a runtime requirement. The editors are imported only when one is made."""

from typing import NamedTuple, Protocol

from deplint.errors import CannotEditError
from deplint.findings import Edit, Fix, Location
from deplint.manifests.conventions import folder_served
from deplint.manifests.model import ListForm, Requirement
from deplint.requirements.subprojects import Subproject
from deplint.tree.paths import join


class WrittenList(Protocol):
    """A list of requirements in the text of its file. Any step may raise CannotEditError."""

    def contents(self) -> tuple[list[tuple[str, object]], object]:
        """Return each entry's distribution and value, and the rest of the parsed file. Call no method after this."""

    def adding(self, name: str, marker: str) -> str: ...

    def removing(self, name: str) -> str: ...


class ChangeRequirement(NamedTuple):
    """Add or remove a requirement. It finds its place by name, so a file's edits may be applied in any order."""

    at: Location
    form: ListForm
    key: tuple[str, ...]  # in a pyproject.toml, of the list or of Poetry's table
    distribution: str
    is_wanted: bool
    marker: str = ""  # of the entry that is added

    def apply(self, text: str) -> str:
        name = self.distribution
        old, old_rest = self._list_in(text).contents()
        if any(entry_name == name for entry_name, _ in old) == self.is_wanted:
            return text
        written = self._list_in(text)
        edited = written.adding(name, self.marker) if self.is_wanted else written.removing(name)
        new, new_rest = self._list_in(edited).contents()
        others = [entry for entry in new if entry[0] != name]
        is_exact = others == [entry for entry in old if entry[0] != name] and len(new) - len(others) == self.is_wanted
        if not is_exact or new_rest != old_rest:
            raise CannotEditError(f"the edit would change more of {self.at.path} than {name}")
        return edited

    def _list_in(self, text: str) -> WrittenList:
        from deplint.requirements.edits import in_lines, in_setup_py, in_toml

        match self.form:
            case ListForm.TOML:
                return in_toml.TomlList(text, self.key)
            case ListForm.LINES:
                return in_lines.RequirementsFile(text)
            case ListForm.SETUP_CFG:
                return in_lines.SetupCfgList(text)
            case ListForm.SETUP_PY:
                return in_setup_py.SetupPyList(text)


class AddWorkspaceSource(NamedTuple):
    """Tell uv that a requirement is a member of its workspace. uv refuses to lock without that."""

    at: Location
    distribution: str

    def apply(self, text: str) -> str:
        from deplint.requirements.edits.uv_sources import with_workspace_source

        return with_workspace_source(text, self.distribution)


def fix_by_adding(subproject: Subproject, distribution: str, marker: str, sibling: Subproject | None) -> Fix | None:
    """Return the fix, if the list can be edited. `sibling` is the repository's project of that name, if any."""
    manifest = subproject.main
    if not manifest or not manifest.runtime_at or not manifest.runtime_form:
        return None
    at = manifest.runtime_at
    edits: list[Edit] = [
        ChangeRequirement(at, manifest.runtime_form, tuple(manifest.runtime_table), distribution, True, marker)
    ]
    if sibling and _needs_workspace_source(subproject, sibling):
        pyproject = join(subproject.folder, "pyproject.toml")
        if not any(manifest.path == pyproject for manifest in subproject.packaging):
            return None
        edits.append(AddWorkspaceSource(Location(pyproject), distribution))
    entry = f"{distribution}; {marker}" if marker else distribution
    return Fix(f'add "{entry}" to the dependencies in {at.path}', safe=False, edits=tuple(edits))


def _needs_workspace_source(subproject: Subproject, sibling: Subproject) -> bool:
    """Return whether both are in one uv workspace, and neither the project nor its root has the sibling's source."""
    root = subproject.workspace or subproject
    if (sibling.workspace or sibling).key != root.key:
        return False
    return not any(sibling.name in manifest.uv_sources for manifest in (*subproject.packaging, *root.packaging))


def fix_by_removing(subproject: Subproject, requirement: Requirement) -> Fix | None:
    manifest, at = subproject.main, requirement.at
    # A file in another folder may serve other projects too.
    if not manifest or folder_served(at.path) != subproject.folder or requirement.folder is not None:
        return None
    if at.path == manifest.path:
        form = manifest.runtime_form
    else:
        form = ListForm.LINES if at.path.endswith((".txt", ".in")) else None
    if not form:
        return None
    edit = ChangeRequirement(at, form, tuple(manifest.runtime_table), requirement.name, is_wanted=False)
    return Fix(f"remove {requirement.name} from the dependencies in {at.path}", safe=False, edits=(edit,))
