"""Fixes that add or remove a runtime requirement. The editors are imported only when one is made."""

from typing import NamedTuple, Protocol

from deplint.errors import CannotEditError
from deplint.findings import Fix, Location
from deplint.manifests.conventions import folder_served
from deplint.manifests.model import ListForm, Requirement
from deplint.requirements.subprojects import Subproject


class WrittenList(Protocol):
    """A list of requirements in the text of its file. Any step may raise CannotEditError."""

    def contents(self) -> tuple[list[tuple[str, object]], object]:
        """Return each entry's distribution and value, and the rest of the parsed file. Call no method after this."""

    def adding(self, name: str) -> str: ...

    def removing(self, name: str) -> str: ...


class ChangeRequirement(NamedTuple):
    """Add or remove a requirement. It finds its place by name, so a file's edits may be applied in any order."""

    at: Location
    form: ListForm
    key: tuple[str, ...]  # in a pyproject.toml, of the list or of Poetry's table
    distribution: str
    is_wanted: bool

    def apply(self, text: str) -> str:
        name = self.distribution
        old, old_rest = self._list_in(text).contents()
        if any(entry_name == name for entry_name, _ in old) == self.is_wanted:
            return text
        written = self._list_in(text)
        edited = written.adding(name) if self.is_wanted else written.removing(name)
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


def fix_by_adding(subproject: Subproject, distribution: str) -> Fix | None:
    manifest = subproject.main
    if not manifest or not manifest.runtime_at or not manifest.runtime_form:
        return None
    at = manifest.runtime_at
    edit = ChangeRequirement(at, manifest.runtime_form, tuple(manifest.runtime_table), distribution, is_wanted=True)
    return Fix(f'add "{distribution}" to the dependencies in {at.path}', safe=False, edits=(edit,))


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
