"""Pipenv's Pipfile."""

from deplint.manifests.conventions import is_development_extra
from deplint.manifests.draft import Draft, joined_markers, read_text
from deplint.manifests.model import ListForm, Purpose, Requirement, Section
from deplint.manifests.toml_node import TomlNode, parse_toml
from deplint.pypi.names import normalize
from deplint.tree.paths import escapes

_SETTINGS = ("source", "requires", "scripts", "pipenv")  # any other table is a category of packages
_MARKER_KEYS = ("os_name", "platform_machine", "platform_system", "python_version", "sys_platform")


def read_pipfile(draft: Draft) -> None:
    document = parse_toml(draft, read_text(draft.files, draft.path))
    packages = document["packages"]
    draft.start_runtime_list(packages.at, ListForm.TOML if packages else None, ("packages",))
    if version := document["requires.python_version"].text():
        draft.support_pythons(f"=={version}.*")
    for category, table in document.items():
        if category not in _SETTINGS:
            section = Section(_purpose_of(category), f"[{category}] of {draft.path}")
            with draft.reading(section.purpose):
                for name, value in table.items():
                    _add(draft, name, value, section)


def _purpose_of(category: str) -> Purpose:
    if category == "packages":
        return Purpose.RUNTIME
    return Purpose.DEVELOPMENT if is_development_extra(category.removesuffix("-packages")) else Purpose.EXTRA


def _add(draft: Draft, name: str, value: TomlNode, section: Section) -> None:
    requirement = Requirement(normalize(name.partition("[")[0]), section, value.at)
    if isinstance(value.value, dict):
        markers = [f"{key} {value[key].text()}" for key in _MARKER_KEYS if value[key]]
        marker = joined_markers(value["markers"].text(), *markers)
        requirement = requirement._replace(extras=list(map(normalize, value["extras"].texts())), marker=marker)
        if value["path"] and not escapes(folder := draft.locate(value["path"].text())):
            requirement = requirement._replace(folder=folder)
    elif not isinstance(value.value, str):
        value.complain("must be a version in quotes, or a table")
    draft.requirements.append(requirement)
