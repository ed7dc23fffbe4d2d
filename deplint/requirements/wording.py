"""What the findings on a missing requirement have in common, whichever rule reports it."""

from deplint.findings import Finding, Fix
from deplint.pypi.known_requirements import needs_a_marker
from deplint.pypi.names import distributions_of, is_namespace, normalize, prefixes_of
from deplint.requirements.edits import fix_by_adding
from deplint.requirements.undeclared_imports import UndeclaredImport

_RULES = ("undeclared-distribution", "dev-only-distribution")


def finding_on(undeclared: UndeclaredImport, problem: str, advice: str, fix: Fix | None, *, is_new: bool) -> Finding:
    """`problem` goes on from the name of the module."""
    statement, subproject = undeclared.statement, undeclared.subproject
    return Finding(
        f"{subproject.title} imports {undeclared.module}{problem}",
        undeclared.at,
        about=(subproject.path, undeclared.distribution),
        help=advice,
        module=undeclared.module,
        distribution=undeclared.distribution,
        fix=fix,
        breaks=undeclared.broken and undeclared.broken.name,
        note=_note(undeclared),
        comment_lines=tuple(range(statement.line, statement.end_line + 1)),
        is_new=is_new,
        aliases=tuple((subproject.path, name) for name in _other_names(undeclared)),
        other_rules=_RULES,
    )


def _other_names(undeclared: UndeclaredImport) -> list[str]:
    """Those that a baseline may have for the distribution: they change as more is known of it, and as lists do."""
    prefixes = [prefix for prefix in prefixes_of(undeclared.module) if not is_namespace(prefix)]
    names = {name for prefix in prefixes for name in (normalize(prefix), *distributions_of(prefix))}
    names.update(each.name for each in undeclared.match.entries)
    return sorted(names - {undeclared.distribution})


def advice_and_fix(undeclared: UndeclaredImport) -> tuple[str, Fix | None]:
    """The advice, and the fix unless a plain entry in the dependencies would do harm."""
    subproject, name, sibling = undeclared.subproject, undeclared.distribution, undeclared.match.sibling
    add = f'add "{name}" to the dependencies in {subproject.list_place}'
    extra = (
        f"make it an extra that {undeclared.entry_chain.action} does not load"
        if undeclared.entry_chain
        else "make it an extra"
    )
    if sibling and any(each.name == subproject.name for each in sibling.runtime_requirements()):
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
    if undeclared.broken:
        return f"after a plain install, this breaks {undeclared.broken.story}"
    return (
        undeclared.entry_chain and f"unless another requirement brings it, this breaks {undeclared.entry_chain.story}"
    )
