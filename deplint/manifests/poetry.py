"""The requirements in `[tool.poetry]`."""

import re

from deplint.manifests.conventions import is_production_name
from deplint.manifests.draft import Draft, joined_markers
from deplint.manifests.model import DEPENDENCIES, ListForm, Purpose, Requirement, Section
from deplint.manifests.toml_node import TomlNode
from deplint.pypi.names import normalize

_OPTIONAL = Section(Purpose.EXTRA, "the optional dependencies")
_CONSTRAINT = re.compile(r"(\^|~=?|[<>!=]=?)?\s*(\d[\d.]*\*?)")


def read_poetry(draft: Draft, poetry: TomlNode) -> None:
    draft.name = draft.name or normalize(poetry["name"].text())
    if dependencies := poetry["dependencies"]:
        _read_main(draft, dependencies, poetry["extras"])
    groups = [("dev", poetry["dev-dependencies"])]
    groups += [(name, group["dependencies"]) for name, group in poetry["group"].items()]
    for group, table in groups:
        purpose = Purpose.EXTRA if is_production_name(group) else Purpose.DEVELOPMENT
        with draft.reading(purpose):
            for name, constraint in table.items():
                _add(draft, name, constraint, Section(purpose, f"the dependency group {group}"))
    for group, table in (("console_scripts", poetry["scripts"]), *poetry["plugins"].items()):
        for name, reference in table.items():
            if isinstance(reference.value, str):
                draft.add_entry_point(group, name, reference.value, reference.at)


def _read_main(draft: Draft, table: TomlNode, extras: TomlNode) -> None:
    # Beside entries in project.dependencies, this table only adds detail for locking: the wheel gets nothing from it.
    is_main_list = not any(requirement.purpose is Purpose.RUNTIME for requirement in draft.requirements)
    if is_main_list and (not draft.runtime_at or any(name != "python" for name, _ in table.items())):
        draft.start_runtime_list(table.at, ListForm.TOML, ("tool", "poetry", "dependencies"))
    section_of: dict[str, Section] = {}
    for extra, names in extras.items():
        section = draft.extra(extra)
        for name in map(normalize, names.texts()):
            if name not in section_of or section.purpose is Purpose.EXTRA:
                section_of[name] = section
    for name, constraint in table.items():
        if name == "python":
            if not draft.pythons and isinstance(constraint.value, str):
                draft.support_pythons(*map(_as_specifier, re.split(r"\|\|?", constraint.value)))
        elif _is_optional(constraint):
            _add(draft, name, constraint, section_of.get(normalize(name), _OPTIONAL))
        elif is_main_list:
            _add(draft, name, constraint, DEPENDENCIES)


def _is_optional(constraint: TomlNode) -> bool:
    choices = constraint.elements() if isinstance(constraint.value, list) else [constraint]
    return any(isinstance(choice.value, dict) and choice["optional"].flag(default=False) for choice in choices)


def _add(draft: Draft, name: str, constraint: TomlNode, section: Section) -> None:
    requirement = Requirement(normalize(name), section, constraint.at)
    if isinstance(constraint.value, dict):
        extras = [normalize(extra) for extra in constraint["extras"].texts()]
        draft.requirements.append(requirement._replace(extras=extras, marker=_marker_of(constraint)))
    elif isinstance(constraint.value, str | list):
        draft.requirements.append(requirement)
    else:
        constraint.complain("must be a version in quotes, or a table")


def _marker_of(constraint: TomlNode) -> str:
    """Return the environment marker that a dependency's `python`, `platform` and `markers` amount to."""
    alternatives = (
        _as_specifier(alternative).split(",") for alternative in re.split(r"\|\|?", constraint["python"].text())
    )
    pythons = " or ".join(
        " and ".join(re.sub(r"(\D+)(.+)", r'python_full_version \1 "\2"', clause) for clause in clauses)
        for clauses in alternatives
    )
    platform = constraint["platform"].text()
    return joined_markers(pythons, platform and f'sys_platform == "{platform}"', constraint["markers"].text())


def _as_specifier(constraint: str) -> str:
    """Return Poetry's version constraint as a PEP 440 specifier, exact to the minor version."""
    clauses = []
    for operator, version in _CONSTRAINT.findall(constraint):
        parts = version.rstrip(".*").split(".")
        if operator in ("^", "~"):
            fixed_parts = parts[:1] if operator == "^" else parts[:2]
            clauses += [f">={'.'.join(parts)}", f"=={'.'.join(fixed_parts)}.*"]
        elif operator in ("", "=", "=="):
            clauses.append(f"=={'.'.join(parts[:2])}.*")
        else:
            clauses.append(operator + version)
    return ",".join(clauses)
