"""What the findings on a missing requirement have in common, whichever rule reports it."""

from collections.abc import Iterable, Iterator

from deplint.findings import Finding, Fix, Unjudged
from deplint.pypi.known_requirements import needs_a_marker
from deplint.requirements.edits import fix_by_adding
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import Exemption, UndeclaredImport

ALLOW_IT = "list it in the allow-undeclared setting"
# The cause, and the setting that would help.
_EXEMPTIONS = {
    Exemption.NO_DISTRIBUTION: (
        "a module may be generated, or come with the system or a host program",
        "distribution-modules, to name the distribution that gives it",
    ),
    Exemption.FILE_ELSEWHERE: ("a module may be a file elsewhere", "import-roots, to put its folder on the path"),
    Exemption.OPTIONAL_PART: ("only an optional part of a project imports a module", ""),
    Exemption.ACCELERATOR: ("an accelerator framework seems left to the user", ""),
    Exemption.PLUGIN_HOST: ("a plugin leaves its host to the user", ""),
    Exemption.OTHER_NAME: (
        "a module may come from a requirement with a similar name",
        "distribution-modules, to name the distribution that gives it",
    ),
    Exemption.JOINED_BY_BUILD: ("a build system seems to join the projects", ""),
}


def finding_on(
    subproject: Subproject, undeclared: UndeclaredImport, problem: str, advice: str, fix: Fix | None, *, is_new: bool
) -> Finding:
    """Return the finding whose message is "PROJECT imports MODULE", followed by `problem`."""
    statement = undeclared.statement
    return Finding(
        f"{subproject.code_title} imports {undeclared.module}{problem}",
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


def where_it_runs(undeclared: UndeclaredImport) -> str:
    """Return words such as " on Python 3.10", or none if the import runs everywhere."""
    _, pythons, platforms = undeclared.condition
    on_platforms = f" on {' and '.join(platforms).replace('Darwin', 'macOS')}" if platforms else ""
    return (f" on Python {', '.join(pythons)}" if pythons else "") + on_platforms


def does_not_declare(subproject: Subproject, undeclared: UndeclaredImport) -> str:
    """Return the end of a message, such as " but does not declare pyyaml"."""
    but = " but" if subproject.name else f", but {subproject.path}"
    return f"{but} does not declare {what_is_lacking(undeclared)}"


def what_is_lacking(undeclared: UndeclaredImport) -> str:
    name = undeclared.distribution
    return f"a distribution that gives it (perhaps {name})" if undeclared.match.is_guess else name


def advice_and_fix(
    subproject: Subproject, undeclared: UndeclaredImport, sibling: Subproject | None
) -> tuple[str, Fix | None]:
    """Return the advice, and the fix unless a plain entry in the dependencies would do harm.

    `sibling` is the project of this repository that provides the module, if any.
    """
    name = undeclared.distribution
    entry = f"{name}; {undeclared.marker}" if undeclared.marker else name
    add = f'add "{entry}" to the dependencies in {subproject.list_place}'
    extra = "make it an extra"
    if undeclared.entry_chain:
        extra += f" that {undeclared.entry_chain.action} does not load"
    if sibling and any(required.name == subproject.name for required in sibling.runtime_requirements()):
        return f"{name} requires {subproject.name} in turn: import it only where needed, or {extra}", None
    if undeclared.serves_a_feature:
        return f'make "{name}" an extra, as only one feature needs it; or {add}, or {ALLOW_IT}', None
    fix = fix_by_adding(subproject, name, undeclared.marker, sibling)
    if needs_a_marker(name) and "sys_platform" not in undeclared.marker:
        add, fix = f"{add} with a marker for the platforms that have it", None
    return ", ".join([add, *([extra] if subproject.is_built else []), f"or {ALLOW_IT}"]), fix


def unjudged_imports(imports: Iterable[UndeclaredImport]) -> Iterator[Unjudged]:
    """Yield the first exempt import of each project and top-level module."""
    seen = set()
    for undeclared in imports:
        if undeclared.exemption and (undeclared.project, undeclared.top) not in seen:
            seen.add((undeclared.project, undeclared.top))
            yield _unjudged(undeclared, undeclared.exemption)


def _unjudged(undeclared: UndeclaredImport, exemption: Exemption) -> Unjudged:
    cause, advice = _EXEMPTIONS[exemption]
    verb = "come from" if exemption is Exemption.OTHER_NAME else "be"
    reason = f"it may {verb} {undeclared.possible_provider}" if undeclared.possible_provider else cause
    return Unjudged(undeclared.at.saying(f"no distribution is demanded for {undeclared.top}: {reason}"), cause, advice)


def _note(undeclared: UndeclaredImport) -> str | None:
    if undeclared.route:
        unreached = (
            f", and not on Python {' or '.join(undeclared.unreached_pythons)}" if undeclared.unreached_pythons else ""
        )
        return f"{undeclared.distribution} is installed only through {', then '.join(undeclared.route[:-1])}{unreached}"
    if undeclared.optional_route and not undeclared.entry_chain:
        section, route = undeclared.optional_route
        return f"{undeclared.distribution} is installed only with {section}, through {', then '.join(route[:-1])}"
    if undeclared.broken_entry_chain:
        return f"after a plain install, this breaks {undeclared.broken_entry_chain.description}"
    if undeclared.entry_chain:
        return f"unless another requirement brings it, this breaks {undeclared.entry_chain.description}"
    return None
