"""From one build file to its package."""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Any

from deplint.engine.files import Files
from deplint.errors import PastLimitError, UnreadableError
from deplint.findings import Location
from deplint.starlark.budget import LimitError
from deplint.starlark.interpreter import Failure
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import Source, strings_in
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.attributes import TargetReader, all_strings, place_of
from deplint.targets.evaluate.defaults import Defaults, inherited_defaults
from deplint.targets.evaluate.host import Evaluation, RuleCall
from deplint.targets.evaluate.kinds import names_python_rule, speaks_of_python
from deplint.targets.evaluate.loader import read_source
from deplint.targets.model import PYTHON_ROLES, Package, Role, Target, VisibilityCap
from deplint.targets.workspaces import Layout
from deplint.tree.paths import parent

_SET_BY_EITHER = ("has_unknown_srcs", "has_unknown_deps", "is_unmanaged", "main", "main_module", "main_function")
_COMMENT_LINE = re.compile(r"^[ \t]*+#.*\n?", re.MULTILINE)
_COMMENTED_SOURCE = re.compile(r"""["']:?([\w./-]+\.py)["']""")
_WEAKEST_FIRST = (Role.UNKNOWN, Role.OTHER, Role.FILES, Role.ALIAS, Role.LIBRARY, Role.BINARY, Role.TEST)


def evaluate_package(files: Files, path: str, layout: Layout) -> Package:
    try:
        return _within_limits(files, layout, read_source(files, path))
    except UnreadableError as error:
        place, is_past_limit = Location(path, error.line, message=error.cause), isinstance(error, PastLimitError)
    except LimitError as error:
        place, is_past_limit = Location(path, message=f"reading its targets goes past {error}"), True
    broken = Package(unseen_names=[""], has_unseen_sources=True)
    workspace = layout.workspace_of(parent(path))
    # Outside a workspace, a file called BUILD is as likely to be prose or a script.
    is_stray = workspace is not None and not workspace.is_declared
    if is_stray or (is_past_limit and not _may_have_python(files, layout, path)):
        return broken._replace(unknowns=[place])
    return broken._replace(unreadable=[place])


def _within_limits(files: Files, layout: Layout, source: Source) -> Package:
    """A costly call for another language need not cost the Python targets beside it, so they get a second try."""
    try:
        return _evaluated(files, layout, source)
    except PastLimitError as error:
        lighter = _without_calls_from(source, error.line)
        if lighter is None or not _may_have_python(files, layout, source.path):
            raise
        line, cause = error.line, error.cause  # the error itself would keep all that the first try made
    package = _evaluated(files, layout, lighter)
    if not any(target.role in PYTHON_ROLES for target in package.targets):
        raise PastLimitError(cause, line)
    place = Location(source.path, line, message=f"{cause}, so only its Python is read from here on")
    unknowns = sorted([*package.unknowns, place])
    return package._replace(unknowns=unknowns, unseen_names=[""], has_unseen_sources=True, cuts=[place])


def _without_calls_from(source: Source, line: int) -> Source | None:
    """Less the calls from that line on that have no sign of Python. None unless the one at that line is such."""
    lines = source.text.split("\n")

    def is_spare(statement: ast.stmt) -> bool:
        if statement.lineno < line or not isinstance(statement, ast.Expr) or loaded_symbols(statement):
            return False
        return not speaks_of_python("\n".join(lines[statement.lineno - 1 : statement.end_lineno]))

    kept = [each for each in source.tree.body if not is_spare(each)]
    if len(kept) == len(source.tree.body) or any(each.lineno == line for each in kept):
        return None
    return source._replace(tree=ast.Module(kept, []))


def _evaluated(files: Files, layout: Layout, source: Source) -> Package:
    defaults = inherited_defaults(files, layout, parent(source.path))
    evaluation = Evaluation(files, layout, source, defaults.arguments)
    with evaluation.vm.budget.in_force():
        package = _package(files, layout, source, evaluation)._replace(visibility_caps=_caps(defaults, source.path))
    del evaluation.vm  # they refer to each other, which would keep the syntax tree until a collection
    return package


def _caps(defaults: Defaults, build_file: str) -> list[VisibilityCap]:
    known = (patterns for patterns in map(all_strings, defaults.visibility_caps) if patterns is not None)
    return [VisibilityCap(patterns, place_of(patterns) or Location(build_file)) for patterns in known]


def _may_have_python(files: Files, layout: Layout, build_file: str) -> bool:
    """A cost that is deplint's own is worth an error only where Python targets may be lost by it."""
    folder = parent(build_file)
    if any(name.endswith(".py") for name in files.listing(folder).files):
        return True
    try:
        code = files.read(build_file).decode(errors="replace")
    except UnreadableError:
        return True
    # A script in a folder below is no sign by itself: a package takes in whatever has no build file of its own.
    return names_python_rule(code) or (speaks_of_python(code) and any(natives.python_files(files, layout, folder)))


def _package(files: Files, layout: Layout, source: Source, evaluation: Evaluation) -> Package:
    targets = _targets(files, layout, source.path, evaluation)
    nameless = [call for call in evaluation.calls if not call.is_named and call.frames and call.is_effect]
    lost_python = [call for call in nameless if call.role in PYTHON_ROLES]
    blind = evaluation.blind_calls
    failed, harmless = _sorted_failures(files, source, evaluation.vm.failures, targets)
    unknowns = {
        *evaluation.unknowns,
        *harmless,
        *(Location(*f.source.origin(f.node), f"{name}() is not known, and may make targets") for f, name in blind),
        *(Location(*_top(call), f"the name of this {call.kind} is not known") for call in lost_python),
    }
    opaque = [call for call in evaluation.calls if not call.is_single and call.is_effect]
    unreadable = set(evaluation.unreadable)
    if evaluation.too_costly:
        (unreadable if _may_have_python(files, layout, source.path) else unknowns).update(evaluation.too_costly)
    is_whole = not (evaluation.vm.failures or nameless or blind)
    return Package(
        targets,
        unreadable=sorted(unreadable),
        failures=failed,
        unknowns=sorted(unknowns),
        unseen_names=sorted(set(_unseen_names(opaque))) if is_whole else [""],
        wrapped_names=sorted({call.kwargs["name"] for call in opaque}) if is_whole else [],
        has_unseen_sources=bool(failed or lost_python or any(frame.source is source for frame, _ in blind)),
        mentioned_sources=_mentioned_sources(evaluation.calls),
        commented_sources=sorted(set(_COMMENTED_SOURCE.findall(_commented_lines(source.text)))),
        loads=evaluation.prefixes,
    )


def _targets(files: Files, layout: Layout, path: str, evaluation: Evaluation) -> list[Target]:
    reader = TargetReader(files, layout.dialect, path, evaluation.defaults)
    targets: dict[str, Target] = {}
    for call in evaluation.calls:
        if call.is_named and call.frames:
            target = reader.read(call)
            targets[target.name] = _merge(targets[target.name], target) if target.name in targets else target
    return list(targets.values())


def _sorted_failures(
    files: Files, source: Source, failures: list[Failure], targets: list[Target]
) -> tuple[list[Location], list[Location]]:
    """The statements that surely fail: those that may have cost a Python target, and the others."""
    costly, harmless = [], []
    first_of_each = {each.statement: each for each in reversed(failures) if each.is_certain}
    for at, failure in sorted(first_of_each.items()):
        if _may_have_lost_python(files, source, failure, targets):
            costly.append(Location(*at, _describe(failure, source.path)))
        else:
            harmless.append(Location(*at, f"cannot evaluate this statement: {_describe(failure, source.path)}"))
    return costly, harmless


def _mentioned_sources(calls: list[RuleCall]) -> list[str]:
    handed = (call.kwargs for call in calls if call.role is Role.UNKNOWN)
    return sorted({text for kwargs in handed for text in strings_in(kwargs) if text.endswith(".py")})


def _commented_lines(text: str) -> str:
    return "".join(_COMMENT_LINE.findall(text))


def _top(call: RuleCall) -> tuple[str, int, int]:
    return call.frames[0].source.origin(call.frames[0].node)


def _describe(failure: Failure, build_file: str) -> str:
    cause = failure.cause
    return failure.message if cause.path == build_file else f"{failure.message} (at {cause.path}:{cause.line})"


def _may_have_lost_python(files: Files, source: Source, failure: Failure, targets: Iterable[Target]) -> bool:
    """A failure deep in a shared macro for another language is nothing that a maintainer would act on."""
    folder = parent(source.path)
    owned = {entry.text for target in targets for entry in target.srcs}
    if any(name.endswith(".py") and name not in owned for name in files.listing(folder).files):
        return True
    statement = next(each for each in source.tree.body if each.lineno == failure.statement.line)
    lines = source.text.split("\n")[statement.lineno - 1 : statement.end_lineno]
    is_near = parent(failure.cause.path) == folder
    return speaks_of_python(source.text if is_near else "\n".join(lines))


def _unseen_names(calls: list[RuleCall]) -> Iterator[str]:
    """A macro that is not known may make any name. One that generates code makes many, of all shapes, from its own."""
    for call in calls:
        if call.role in (Role.UNKNOWN, Role.GENERATOR, Role.EXTENSION):
            yield "" if call.role is Role.UNKNOWN else call.kwargs["name"]


def _rank(target: Target) -> int:
    return (*_WEAKEST_FIRST, target.role).index(target.role)


def _merge(first: Target, second: Target) -> Target:
    """Variants of one name, for different platforms, become one target that covers both."""
    if first.role != second.role and not PYTHON_ROLES.issuperset((first.role, second.role)):
        weak, strong = sorted((first, second), key=lambda t: (bool(t.srcs and t.role in PYTHON_ROLES), _rank(t)))
        return strong._replace(links=[*strong.links, *weak.links, *(entry.text for entry in weak.deps)])
    common = {entry.text for entry in first.deps} & {entry.text for entry in second.deps}
    deps = [e if e.text in common else e._replace(is_conditional=True) for e in (*first.deps, *second.deps)]
    return first._replace(
        **{field: _united(first, second, field) for field in ("srcs", "stubs", "links", "outs", "imports")},
        **{field: getattr(first, field) or getattr(second, field) for field in _SET_BY_EITHER},
        deps=tuple(dict.fromkeys(deps)),
        visibility=_united(first, second, "visibility"),
        within_view=_united(first, second, "within_view"),
        is_testonly=first.is_testonly if first.is_testonly == second.is_testonly else None,
    )


def _united(first: Target, second: Target, field: str) -> Any:
    one, other = getattr(first, field), getattr(second, field)
    return None if one is None or other is None else tuple(dict.fromkeys((*one, *other)))
