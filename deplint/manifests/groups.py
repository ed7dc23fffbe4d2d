"""The `[dependency-groups]` of a pyproject.toml (PEP 735)."""

from collections.abc import Iterable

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
    includes = {name: _includes_among(elements) for name, elements in groups.items()}
    deployed = _reached_from([*stated_runtime, *filter(is_production_name, groups)], includes)
    has_cycle = False
    for name, elements in groups.items():
        purpose = Purpose.EXTRA if name in deployed else Purpose.DEVELOPMENT
        with draft.reading(purpose):
            # pip's syntax, as PDM writes editable entries here.
            lines = RequirementLines(draft, Section(purpose, f"the dependency group {name}"))
            for element in elements:
                if isinstance(element.value, str):
                    lines.add(element.value, element.at)
                elif not _is_include(element):
                    element.complain("must be a requirement or an include-group table")
            for include in includes[name]:
                if normalize(include.value) not in includes:
                    include.complain(f"names {quote(include.value)}, which is not a group")
                elif not has_cycle and name in _reached_from([include.value], includes):
                    include.complain("makes the group include itself")
                    has_cycle = True


def _is_include(element: TomlNode) -> bool:
    return isinstance(element.value, dict) and isinstance(element.value.get("include-group"), str)


def _includes_among(elements: list[TomlNode]) -> list[TomlNode]:
    return [element["include-group"] for element in elements if _is_include(element)]


def _reached_from(names: Iterable[str], includes: _Includes) -> set[str]:
    """Return the named groups and all that they include, at any depth."""
    reached, pending = set(), [normalize(name) for name in names]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += [normalize(include.value) for include in includes.get(name, ())]
    return reached
