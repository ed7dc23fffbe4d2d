"""What a failure in evaluating a file says about the build. Most could be the fault of deplint's own evaluator."""

from collections.abc import Iterator, Sequence

from deplint.findings import Location
from deplint.starlark.interpreter import Failure, WrongCall
from deplint.starlark.values import Origin
from deplint.targets.model import Refusal
from deplint.targets.workspaces import Layout
from deplint.tree.paths import parent

_WORDS_OF_PATTERN = 3  # of a message; the rest often names a target


def describe(message: str, cause: Origin, path: str) -> str:
    """Return the message of a failure in the file at `path`, with its cause's place if that is in another file."""
    return message if cause.path == path else f"{message} (at {cause.path}:{cause.line})"


def as_refusals(layout: Layout, wrong_calls: Sequence[WrongCall], failures: Sequence[Failure]) -> Iterator[Refusal]:
    """Yield the first failure of each statement, leaving out those under an unknown condition."""
    first: dict[Origin, Refusal] = {}
    for call in wrong_calls:
        if call.is_certain and call.stack:
            first.setdefault(call.statement, _of_wrong_call(layout, call))
    for statement, cause, message, is_certain in failures:
        if is_certain and statement not in first:
            at = Location(*statement, describe(message, cause, statement.path))
            pattern = " ".join((cause.path, *message.split()[:_WORDS_OF_PATTERN]))
            first[statement] = Refusal(at, "correct the statement, or the macro that it calls", False, pattern)
    return iter(first.values())


def _of_wrong_call(layout: Layout, call: WrongCall) -> Refusal:
    frame, definition = call.stack[-1], call.function.definition
    at = Location(*call.statement, describe(call.message, frame.source.origin(frame.node), call.statement.path))
    advice = f"pass what {definition.name} takes, in {definition.path}:{definition.node.lineno}"
    # A macro of another cell may be a public substitute for the one that the maintainers load.
    workspace = layout.workspace_of(parent(call.statement.path))
    is_own = workspace is layout.workspace_of(parent(definition.path))
    is_wrapped = any(layout.dialect.wrapped_rule(list(outer.kwargs)) for outer in call.stack)
    return Refusal(at, advice, is_own and not is_wrapped, "" if is_own else f"arguments for {parent(definition.path)}")
