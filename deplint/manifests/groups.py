"""The `[dependency-groups]` of a pyproject.toml (PEP 735)."""

from collections.abc import Iterable, Iterator

from deplint.manifests.conventions import is_production_name
from deplint.manifests.draft import Draft, quote
from deplint.manifests.model import Purpose, Section
from deplint.manifests.requirements_txt import RequirementLines
from deplint.manifests.toml_node import TomlNode
from deplint.pypi.names import normalize

_Includes = dict[str, list[TomlNode]]  # each group's `include-group` values


def read_groups(draft: Draft, table: TomlNode, stated_runtime: list[str]) -> None:
    groups: dict[str, list[TomlNode]] = {}
    for name, group in table.items():
        if normalize(name) in groups:
            group.complain("is another spelling of a group above")
        groups[normalize(name)] = group.elements()
    includes = {name: list(_includes_among(elements)) for name, elements in groups.items()}
    deployed = _reached_from([*stated_runtime, *filter(is_production_name, groups)], includes)
    for name, elements in groups.items():
        purpose = Purpose.EXTRA if name in deployed else Purpose.DEVELOPMENT
        # pip's syntax, as PDM writes editable entries here.
        lines = RequirementLines(draft, Section(purpose, f"the dependency group {name}"))
        for element in elements:
            if isinstance(element.value, str):
                lines.add(element.value, element.at)
    _check_includes(includes)


def _includes_among(elements: list[TomlNode]) -> Iterator[TomlNode]:
    for element in elements:
        if isinstance(element.value, dict) and (include := element["include-group"]).text():
            yield include
        elif not isinstance(element.value, str):
            element.complain("must be a requirement or an include-group table")


def _reached_from(names: Iterable[str], includes: _Includes) -> set[str]:
    """Return the named groups and all that they include, at any depth."""
    reached, pending = set(), [normalize(name) for name in names]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += [normalize(include.value) for include in includes.get(name, ())]
    return reached


def _check_includes(includes: _Includes) -> None:
    """Record a problem for each include of a missing group, and for the first cycle."""
    for name, included in includes.items():
        for include in included:
            if normalize(include.value) not in includes:
                include.complain(f"names {quote(include.value)}, which is not a group")
            elif name in _reached_from([include.value], includes):
                include.complain("makes the group include itself")
                return
