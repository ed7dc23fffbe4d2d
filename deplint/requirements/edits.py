"""Fixes that add or remove a runtime requirement in a pyproject.toml."""

from typing import NamedTuple

from deplint.findings import Fix, Location
from deplint.requirements.manifests.model import Manifest, Requirement


class ChangeRequirement(NamedTuple):
    """It finds its place by name, so the edits of one file may be applied in any order."""

    at: Location
    key: tuple[str, ...]  # of the list, or of Poetry's table
    distribution: str
    is_wanted: bool

    def apply(self, text: str) -> str:
        from deplint.requirements.toml_edits import add_requirement, remove_requirement

        return (add_requirement if self.is_wanted else remove_requirement)(text, self.key, self.distribution)


def fix_by_adding(manifest: Manifest | None, distribution: str) -> Fix | None:
    if not manifest or not manifest.runtime_at or not manifest.runtime_table:
        return None
    edit = ChangeRequirement(manifest.runtime_at, tuple(manifest.runtime_table), distribution, is_wanted=True)
    return Fix(f'add "{distribution}" to the dependencies in {manifest.path}', safe=False, edits=(edit,))


def fix_by_removing(manifest: Manifest | None, requirement: Requirement) -> Fix | None:
    if not manifest or not manifest.runtime_table or requirement.at.path != manifest.path:
        return None
    edit = ChangeRequirement(requirement.at, tuple(manifest.runtime_table), requirement.name, is_wanted=False)
    return Fix(f"remove {requirement.name} from the dependencies in {manifest.path}", safe=False, edits=(edit,))
