"""The requirements in `[tool.poetry]`."""

import re

from deplint.pypi.names import normalize
from deplint.requirements.manifests.draft import Draft
from deplint.requirements.manifests.model import Purpose, Requirement
from deplint.requirements.manifests.toml_node import TomlNode

_CONSTRAINT = re.compile(r"(\^|~=?|[<>!=]=?)?\s*(\d[\d.]*\*?)")


def read_poetry(draft: Draft, poetry: TomlNode) -> None:
    draft.name = draft.name or normalize(poetry["name"].text())
    if dependencies := poetry["dependencies"]:
        _read_main(draft, dependencies, poetry["extras"])
    groups = [("dev", poetry["dev-dependencies"])]
    groups += [(name, group["dependencies"]) for name, group in poetry["group"].items()]
    for group, table in groups:
        purpose = Purpose.EXTRA if group == "main" else Purpose.DEVELOPMENT
        for name, constraint in table.items():
            _add(draft, name, constraint, purpose, f"the dependency group {group}")
    for _, reference in poetry["scripts"].items():
        if isinstance(reference.value, str):
            draft.add_entry_point(reference.value)


def _read_main(draft: Draft, table: TomlNode, extras: TomlNode) -> None:
    # Beside project.dependencies, this table only adds detail for locking.
    is_main_list = draft.runtime_at is None
    if is_main_list:
        draft.start_runtime_list(table.at)
        draft.runtime_table = ("tool", "poetry", "dependencies")
    extra_of: dict[str, tuple[Purpose, str]] = {}
    for extra, names in extras.items():
        purpose, group = draft.extra(extra)
        for name in map(normalize, names.texts()):
            if name not in extra_of or purpose == Purpose.EXTRA:
                extra_of[name] = purpose, group
    for name, constraint in table.items():
        if name == "python":
            if not draft.pythons and isinstance(constraint.value, str):
                draft.support_pythons(*map(_as_specifier, re.split(r"\|\|?", constraint.value)))
        elif _is_optional(constraint):
            _add(draft, name, constraint, *extra_of.get(normalize(name), (Purpose.EXTRA, "the optional dependencies")))
        else:
            _add(draft, name, constraint, Purpose.RUNTIME if is_main_list else Purpose.EXTRA, "the dependencies")


def _is_optional(constraint: TomlNode) -> bool:
    choices = constraint.elements() if isinstance(constraint.value, list) else [constraint]
    return any(isinstance(choice.value, dict) and choice["optional"].flag(default=False) for choice in choices)


def _add(draft: Draft, name: str, constraint: TomlNode, purpose: Purpose, group: str) -> None:
    if isinstance(constraint.value, str | dict | list):
        draft.requirements.append(Requirement(normalize(name), purpose, group, constraint.at))
    else:
        constraint.complain("must be a version in quotes, or a table")


def _as_specifier(constraint: str) -> str:
    """Poetry's notation as PEP 440, exact to the minor version."""
    clauses = []
    for operator, version in _CONSTRAINT.findall(constraint):
        parts = version.rstrip(".*").split(".")
        if operator in ("^", "~"):
            clauses += [f">={'.'.join(parts)}", f"=={'.'.join(parts[: 1 if operator == '^' else 2])}.*"]
        else:
            clauses.append(f"=={'.'.join(parts[:2])}.*" if operator in ("", "=", "==") else operator + version)
    return ",".join(clauses)
