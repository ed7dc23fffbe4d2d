"""The names that a change leaves unbound while a source still needs them, and the words for each."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.queries import Component, query
from deplint.findings import Finding, Location
from deplint.linter.project import Project


class RemovedName(NamedTuple):
    """One use of a name that its module surely lacks."""

    path: str
    line: int
    column: int
    end_line: int
    module: str  # as the use writes it, with the dots of a relative one; empty for a global of the file itself
    name: str
    defining_file: str
    kind: str  # "import", "attribute" or "global"
    was_bound: bool  # the change removed the name; if not, the change wrote the use
    suggestion: str = ""  # a similar name that the module has


def removed_names(project: Project) -> list[RemovedName]:
    """Return the uses of names that fail since the base, by place. There are none without a base."""
    return _RemovedNames.of(project.snapshot).all() if project.base_tree else []


class _RemovedNames(Component):
    @query
    def all(self) -> list[RemovedName]:
        from deplint.linter.name_changes import NameChanges  # a run without a base never needs it

        return sorted(NameChanges(Project(self.snapshot)).failing_uses())


def removed_name_findings(project: Project) -> Iterator[Finding]:
    """Yield a finding for each of `removed_names`, less the imports that are reported as those of a missing module."""
    names = removed_names(project)
    missing = project.targets.unresolved(project.base_tree) if any(name.kind == "import" for name in names) else ()
    reported = {(module.at.path, module.at.line, module.module.rpartition(".")[2]) for module in missing}
    yield from (_finding(name) for name in names if (name.path, name.line, name.name) not in reported)


def _finding(removed: RemovedName) -> Finding:
    module, name, file = removed.module, removed.name, removed.defining_file
    full_name = f"{module}.{name}" if module.strip(".") else module + name
    verb = "imported" if removed.kind == "import" else "used"
    if removed.kind == "global":
        message = f"{name} is not defined: the change removes it from this file"
        advice = f"restore the import or the definition of {name}, or stop using it"
    elif removed.was_bound:
        message = f"the change removes {name} from {file}, but it is still {verb} here"
        advice = f"use what replaces it, or restore {name} in {file}"
    else:
        message = f"{name} is {verb} here, but {file} does not define it"
        advice = f"correct the name, or define {name} in {file}"
    return Finding(
        message,
        Location(removed.path, removed.line, removed.column),
        (removed.path, full_name),
        help=advice + removed.suggestion,
        module=full_name,
        comment_lines=tuple(range(removed.line + 1, removed.end_line + 1)),
        is_new=True,
    )
