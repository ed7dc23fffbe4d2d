"""What the findings on a missing requirement have in common, whichever rule reports it."""

from deplint.findings import Finding, Fix
from deplint.requirements.needs import Need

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
    )


def ways_out(need: Need) -> str:
    advice = f'add "{need.distribution}" to the dependencies in {need.subproject.list_place}'
    if not need.subproject.is_built:
        return f"{advice}, or list it in allow-undeclared"
    extra = f"make it an extra that {need.start.action} does not load" if need.start else "make it an extra"
    return f"{advice}, {extra}, or list it in allow-undeclared"


def _note(need: Need) -> str | None:
    if need.route:
        return f"{need.distribution} is installed only through {', then '.join(need.route[:-1])}"
    if need.broken:
        return f"after a plain install, this breaks {need.broken.story}"
    return need.start and f"unless another requirement brings it, this breaks {need.start.story}"
