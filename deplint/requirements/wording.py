"""What the findings on a missing requirement have in common, whichever rule reports it."""

from deplint.findings import Finding, Fix
from deplint.pypi.known_requirements import needs_a_marker
from deplint.pypi.names import distributions_of, is_namespace, normalize, prefixes_of
from deplint.requirements.edits import fix_by_adding
from deplint.requirements.undeclared_imports import Need

_RULES = ("undeclared-distribution", "dev-only-distribution")


def finding_on(need: Need, problem: str, advice: str, fix: Fix | None, *, is_new: bool) -> Finding:
    """`problem` goes on from the name of the module."""
    statement, subproject = need.statement, need.subproject
    return Finding(
        f"{subproject.title} imports {need.module}{problem}",
        need.at,
        about=(subproject.path, need.distribution),
        help=advice,
        module=need.module,
        distribution=need.distribution,
        fix=fix,
        breaks=need.broken and need.broken.name,
        note=_note(need),
        comment_lines=tuple(range(statement.line, statement.end_line + 1)),
        is_new=is_new,
        aliases=tuple((subproject.path, name) for name in _other_names(need)),
        other_rules=_RULES,
    )


def _other_names(need: Need) -> list[str]:
    """Those that a baseline may have for the distribution: they change as more is known of it, and as lists do."""
    prefixes = [prefix for prefix in prefixes_of(need.module) if not is_namespace(prefix)]
    names = {name for prefix in prefixes for name in (normalize(prefix), *distributions_of(prefix))}
    names.update(each.name for each in need.supplier.entries)
    return sorted(names - {need.distribution})


def ways_out(need: Need) -> tuple[str, Fix | None]:
    """The advice, and the fix unless a plain entry in the dependencies would do harm."""
    subproject, name, sibling = need.subproject, need.distribution, need.supplier.sibling
    add = f'add "{name}" to the dependencies in {subproject.list_place}'
    extra = f"make it an extra that {need.start.action} does not load" if need.start else "make it an extra"
    if sibling and any(each.name == subproject.name for each in sibling.runtime_requirements()):
        return f"{name} requires {subproject.name} in turn: import it only where needed, or {extra}", None
    if need.serves_a_feature:
        return f'make "{name}" an extra, as only one feature needs it; or {add}, or list it in allow-undeclared', None
    fix = fix_by_adding(subproject, name)
    if needs_a_marker(name):
        add, fix = f"{add} with a marker for the platforms that have it", None
    return ", ".join([add, *([extra] if subproject.is_built else []), "or list it in allow-undeclared"]), fix


def _note(need: Need) -> str | None:
    if need.route:
        return f"{need.distribution} is installed only through {', then '.join(need.route[:-1])}"
    if need.optional_route and not need.start:
        section, route = need.optional_route
        return f"{need.distribution} is installed only with {section}, through {', then '.join(route[:-1])}"
    if need.broken:
        return f"after a plain install, this breaks {need.broken.story}"
    return need.start and f"unless another requirement brings it, this breaks {need.start.story}"
