"""What the findings on a missing requirement have in common, whichever rule reports it."""

from deplint.findings import Finding, Fix
from deplint.pypi.known_requirements import needs_a_marker
from deplint.requirements.edits import fix_by_adding
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import UndeclaredImport


def finding_on(
    subproject: Subproject, undeclared: UndeclaredImport, problem: str, advice: str, fix: Fix | None, *, is_new: bool
) -> Finding:
    """Return the finding whose message is "PROJECT imports MODULE", followed by `problem`."""
    statement = undeclared.statement
    return Finding(
        f"{subproject.title} imports {undeclared.module}{problem}",
        undeclared.at,
        about=(subproject.path, undeclared.distribution),
        help=advice,
        module=undeclared.module,
        distribution=undeclared.distribution,
        fix=fix,
        breaks=undeclared.broken_entry_chain and undeclared.broken_entry_chain.name,
        note=_note(undeclared),
        comment_lines=tuple(range(statement.line, statement.end_line + 1)),
        is_new=is_new,
        providers=tuple(sorted({entry.name for entry in undeclared.match.entries})),
    )


def advice_and_fix(
    subproject: Subproject, undeclared: UndeclaredImport, sibling: Subproject | None
) -> tuple[str, Fix | None]:
    """Return the advice, and the fix unless a plain entry in the dependencies would do harm.

    `sibling` is the project of this repository that provides the module, if any.
    """
    name = undeclared.distribution
    add = f'add "{name}" to the dependencies in {subproject.list_place}'
    extra = "make it an extra"
    if undeclared.entry_chain:
        extra += f" that {undeclared.entry_chain.action} does not load"
    if sibling and any(entry.name == subproject.name for entry in sibling.runtime_requirements()):
        return f"{name} requires {subproject.name} in turn: import it only where needed, or {extra}", None
    if undeclared.serves_a_feature:
        return f'make "{name}" an extra, as only one feature needs it; or {add}, or list it in allow-undeclared', None
    fix = fix_by_adding(subproject, name)
    if needs_a_marker(name):
        add, fix = f"{add} with a marker for the platforms that have it", None
    return ", ".join([add, *([extra] if subproject.is_built else []), "or list it in allow-undeclared"]), fix


def _note(undeclared: UndeclaredImport) -> str | None:
    if undeclared.route:
        return f"{undeclared.distribution} is installed only through {', then '.join(undeclared.route[:-1])}"
    if undeclared.optional_route and not undeclared.entry_chain:
        section, route = undeclared.optional_route
        return f"{undeclared.distribution} is installed only with {section}, through {', then '.join(route[:-1])}"
    if undeclared.broken_entry_chain:
        return f"after a plain install, this breaks {undeclared.broken_entry_chain.description}"
    if undeclared.entry_chain:
        return f"unless another requirement brings it, this breaks {undeclared.entry_chain.description}"
    return None
