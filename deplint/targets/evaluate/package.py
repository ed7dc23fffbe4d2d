"""From one build file to its package."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from deplint.engine.files import Files
from deplint.errors import PastLimitError, UnreadableError
from deplint.findings import Location
from deplint.starlark.budget import LimitError
from deplint.starlark.interpreter import Failure
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import Source, strings_in
from deplint.targets.dialects.declarations import text_without_comments
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.attributes import TargetReader
from deplint.targets.evaluate.call_checks import CallChecker
from deplint.targets.evaluate.coercion import all_strings, has_unknown, place_of
from deplint.targets.evaluate.defaults import Defaults, inherited_defaults
from deplint.targets.evaluate.failures import describe
from deplint.targets.evaluate.host import Evaluation, RuleCall
from deplint.targets.evaluate.kinds import mentions_python, names_python_rule
from deplint.targets.evaluate.loader import find_loaded_file, read_source
from deplint.targets.evaluate.references import ReferenceReader
from deplint.targets.language.lookup import language_at
from deplint.targets.model import ANY_FILE, PYTHON_ROLES, Package, Refusal, Role, Target, VisibilityCap
from deplint.targets.workspaces import Layout
from deplint.tree.paths import parent, relative

_UNITED = ("srcs", "stubs", "links", "references", "outs", "imports")
_SET_BY_EITHER = (
    *("has_unknown_srcs", "has_unknown_deps", "has_unknown_data", "is_unmanaged"),
    *("main", "main_module", "main_function"),
)
_LOADED_LABEL = re.compile(r"""^load\(\s*["']([^"']+)""", re.MULTILINE)
_MOST_FILES_SEARCHED = 30
_COMMENT_LINE = re.compile(r"^[ \t]*+#.*\n?", re.MULTILINE)
_COMMENTED_SOURCE = re.compile(r"""["']:?([\w./-]+\.py)["']""")
_WEAKEST_FIRST = (Role.UNKNOWN, Role.OTHER, Role.FILES, Role.ALIAS, Role.LIBRARY, Role.BINARY, Role.TEST)


def evaluate_package(files: Files, path: str, layout: Layout) -> Package:
    """Return the package of a build file. One that cannot be read has no targets, and records why."""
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
    """Return the package. If a call for another language goes past a limit, try again without such calls."""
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
    """Return the source without the calls from `line` on that do not mention Python.

    Return None unless the statement at `line` is such a call.
    """
    lines = source.text.split("\n")

    def is_skippable(statement: ast.stmt) -> bool:
        if statement.lineno < line or not isinstance(statement, ast.Expr) or loaded_symbols(statement):
            return False
        return not mentions_python("\n".join(lines[statement.lineno - 1 : statement.end_lineno]))

    kept = [statement for statement in source.tree.body if not is_skippable(statement)]
    if len(kept) == len(source.tree.body) or any(statement.lineno == line for statement in kept):
        return None
    return source._replace(tree=ast.Module(kept, []))


def _evaluated(files: Files, layout: Layout, source: Source) -> Package:
    defaults = inherited_defaults(files, layout, parent(source.path))
    evaluation = Evaluation(files, layout, source, defaults.arguments)
    with evaluation.vm.budget.in_force():
        package = _package(files, layout, source, evaluation)
        refusals = sorted({*defaults.refusals, *_refusals(files, layout, source.path, evaluation)})
        package = package._replace(visibility_caps=_caps(defaults, source.path), refusals=refusals)
    del evaluation.vm  # they refer to each other, which would keep the syntax tree until a collection
    return package


def _caps(defaults: Defaults, build_file: str) -> list[VisibilityCap]:
    known = (patterns for patterns in map(all_strings, defaults.visibility_caps) if patterns is not None)
    return [VisibilityCap(patterns, place_of(patterns) or Location(build_file)) for patterns in known]


def _may_have_python(files: Files, layout: Layout, build_file: str) -> bool:
    """Return whether the package may have Python targets. Only then is going past a limit worth an error."""
    folder = parent(build_file)
    try:
        code = files.read(build_file).decode(errors="replace")
    except UnreadableError:
        return True
    # A script is no sign by itself, since it may be one that people run by hand.
    if names_python_rule(code) or (mentions_python(code) and any(natives.python_files(files, layout, folder))):
        return True
    has_script = any(name.endswith(".py") for name in files.listing(folder).files)
    return has_script and any(map(names_python_rule, _loaded_texts(files, layout, build_file)))


def _loaded_texts(files: Files, layout: Layout, build_file: str) -> Iterator[str]:
    """Yield the text of the build file and of the nearest files that it loads, without evaluating any."""
    paths = [build_file]
    for path in islice(paths, _MOST_FILES_SEARCHED):
        text = text_without_comments(files, path)
        yield text
        loaded = (find_loaded_file(files, layout, label, path) for label in _LOADED_LABEL.findall(text))
        paths += (found[0] for found in loaded if found and found[0] not in paths)


def _package(files: Files, layout: Layout, source: Source, evaluation: Evaluation) -> Package:
    targets = _targets(files, layout, source.path, evaluation)
    nameless = [call for call in evaluation.calls if not call.is_named and call.frames and call.is_effect]
    lost_python = [call for call in nameless if call.role in PYTHON_ROLES]
    failed, harmless = _partition_failures(files, source, evaluation.vm.failures, targets)
    unknowns = {*evaluation.unknowns, *harmless, *_unknown_targets(evaluation, lost_python)}
    unreadable = set(evaluation.unreadable)
    if evaluation.too_costly:
        (unreadable if _may_have_python(files, layout, source.path) else unknowns).update(evaluation.too_costly)
    wrappers = [call for call in evaluation.calls if not call.is_single and call.is_effect]
    is_whole = not (evaluation.vm.failures or nameless or evaluation.unknown_calls)
    has_unknown_call = any(frame.source is source for frame, _ in evaluation.unknown_calls)
    return Package(
        targets,
        unreadable=sorted(unreadable),
        failures=failed,
        unknowns=sorted(unknowns),
        unseen_names=sorted(set(_unseen_names(wrappers))) if is_whole else [""],
        wrapped_names=sorted({call.kwargs["name"] for call in wrappers}) if is_whole else [],
        has_unseen_sources=bool(failed or lost_python or has_unknown_call),
        mentioned_sources=_mentioned_sources(evaluation.calls),
        commented_sources=_commented_sources(source.text),
        loads=evaluation.prefixes,
        exported_files={
            name: all_strings([layout.dialect.public] if visibility is None else visibility)
            for names, visibility in evaluation.exported_files
            for name in (ANY_FILE if has_unknown(names) else "", *strings_in(names))
            if name
        },
    )


def _refusals(files: Files, layout: Layout, path: str, evaluation: Evaluation) -> Iterator[Refusal]:
    folder = parent(path)
    workspace = layout.workspace_of(folder)
    checker = CallChecker(language_at(files, layout, folder), relative(folder, workspace.folder if workspace else ""))
    yield from evaluation.all_refusals()
    yield from checker.refusals(evaluation.calls)
    yield from checker.of_nameless(evaluation.nameless_calls)


def _unknown_targets(evaluation: Evaluation, nameless: list[RuleCall]) -> Iterator[Location]:
    """Yield a note for each call that may have made a target whose name is not known."""
    for frame, name in evaluation.unknown_calls:
        yield Location(*frame.source.origin(frame.node), f"{name}() is not known, and may make targets")
    for call in nameless:
        outermost = call.frames[0]
        yield Location(*outermost.source.origin(outermost.node), f"the name of this {call.kind} is not known")


def _targets(files: Files, layout: Layout, path: str, evaluation: Evaluation) -> list[Target]:
    reader = TargetReader(files, layout.dialect, path, evaluation.defaults)
    references = ReferenceReader(files, path, has_package_groups=layout.dialect.private is not None)
    targets: dict[str, Target] = {}
    for call in evaluation.calls:
        if call.is_named and call.frames:
            target = references.with_references(reader.read(call), call)
            targets[target.name] = _merge(targets[target.name], target) if target.name in targets else target
    return list(targets.values())


def _partition_failures(
    files: Files, source: Source, failures: list[Failure], targets: list[Target]
) -> tuple[list[Location], list[Location]]:
    """Return the statements that surely fail: those that may have cost a Python target, and the others."""
    costly, harmless = [], []
    first_failures = {failure.statement: failure for failure in reversed(failures) if failure.is_certain}
    for at, failure in sorted(first_failures.items()):
        if _may_have_lost_python(files, source, failure, targets):
            costly.append(Location(*at, describe(failure.message, failure.cause, source.path)))
        else:
            harmless.append(
                Location(
                    *at, f"cannot evaluate this statement: {describe(failure.message, failure.cause, source.path)}"
                )
            )
    return costly, harmless


def _mentioned_sources(calls: list[RuleCall]) -> list[str]:
    """Return the Python files that unknown rules are given."""
    handed = (call.kwargs for call in calls if call.role is Role.UNKNOWN)
    return sorted({text for kwargs in handed for text in strings_in(kwargs) if text.endswith(".py")})


def _commented_sources(text: str) -> list[str]:
    """Return the Python files that are named on lines which are commented out."""
    if ".py" not in text:
        return []
    return sorted(set(_COMMENTED_SOURCE.findall("".join(_COMMENT_LINE.findall(text)))))


def _may_have_lost_python(files: Files, source: Source, failure: Failure, targets: Iterable[Target]) -> bool:
    """Return whether the failure may have cost a Python target.

    A failure deep in a shared macro for another language is nothing that a maintainer would act on.
    """
    folder = parent(source.path)
    owned = {entry.text for target in targets for entry in target.srcs}
    if any(name.endswith(".py") and name not in owned for name in files.listing(folder).files):
        return True
    statement = next(statement for statement in source.tree.body if statement.lineno == failure.statement.line)
    lines = source.text.split("\n")[statement.lineno - 1 : statement.end_lineno]
    is_near = parent(failure.cause.path) == folder
    return mentions_python(source.text if is_near else "\n".join(lines))


def _unseen_names(calls: list[RuleCall]) -> Iterator[str]:
    """Yield the name from which each macro may derive further target names, or "" if it may make any."""
    for call in calls:
        if call.role in (Role.UNKNOWN, Role.GENERATOR, Role.EXTENSION):
            yield "" if call.role is Role.UNKNOWN else call.kwargs["name"]


def _rank(target: Target) -> tuple[bool, int]:
    """Return a sort key by which the variant that tells most about Python comes last."""
    has_python_sources = bool(target.srcs) and target.role in PYTHON_ROLES
    return has_python_sources, (*_WEAKEST_FIRST, target.role).index(target.role)


def _merge(first: Target, second: Target) -> Target:
    """Return one target that covers two variants of a name, such as those for different platforms."""
    if first.role != second.role and not PYTHON_ROLES.issuperset((first.role, second.role)):
        weak, strong = sorted((first, second), key=_rank)
        return strong._replace(links=[*strong.links, *weak.links, *(entry.text for entry in weak.deps)])
    common = {entry.text for entry in first.deps} & {entry.text for entry in second.deps}
    deps = [dep if dep.text in common else dep._replace(is_conditional=True) for dep in (*first.deps, *second.deps)]
    return first._replace(
        **{field: _united(first, second, field) for field in _UNITED},
        **{field: getattr(first, field) or getattr(second, field) for field in _SET_BY_EITHER},
        deps=tuple(dict.fromkeys(deps)),
        visibility=_united(first, second, "visibility"),
        within_view=_united(first, second, "within_view"),
        is_testonly=first.is_testonly if first.is_testonly == second.is_testonly else None,
    )


def _united(first: Target, second: Target, field: str) -> Any:
    first_items, second_items = getattr(first, field), getattr(second, field)
    if first_items is None or second_items is None:
        return None
    return tuple(dict.fromkeys((*first_items, *second_items)))
