"""The state of one file's evaluation: its budget, its call stack, and what failed."""

import ast
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from deplint.engine.transient_errors import note_transient_error
from deplint.errors import PastLimitError, UnreadableError
from deplint.starlark.assignments import ASSIGNMENTS
from deplint.starlark.budget import MOST_DEPTH, Budget, LimitError, charge, too_deep
from deplint.starlark.comparisons import has_unknown_part
from deplint.starlark.compiler import Compiler
from deplint.starlark.comprehensions import COMPREHENSIONS
from deplint.starlark.expressions import EXPRESSIONS
from deplint.starlark.freezing import freeze
from deplint.starlark.functions import FUNCTIONS, Frame
from deplint.starlark.methods import METHODS
from deplint.starlark.operators import elements
from deplint.starlark.statements import FAIL, STATEMENTS, Suite
from deplint.starlark.unions import either, for_each_arm, selected
from deplint.starlark.values import (
    FAILURES,
    PYTHON_FAILURES,
    UNKNOWN_KEYS,
    ArgumentError,
    Builtin,
    Either,
    EvalError,
    FailedCallError,
    FailError,
    Function,
    Opaque,
    Origin,
    Scope,
    Source,
    Struct,
    Value,
    type_name,
    unknown,
)

__all__ = ["Failure", "Frame", "Host", "Interpreter", "WrongCall"]

T = TypeVar("T")
_TRANSLATORS = {**EXPRESSIONS, **COMPREHENSIONS, **FUNCTIONS, **ASSIGNMENTS, **STATEMENTS}
# A `Label` is kept as its string, so that it can be read as a dep.
_LABEL_FIELDS = frozenset(
    {"name", "package", "relative", "repo_name", "same_package_label", "workspace_name", "workspace_root"}
)
_LONGEST_SYMBOL = 200
_EXHAUSTION = (MemoryError, LimitError, RecursionError)


class Host(Protocol):
    """The build system's side of an evaluation."""

    def load(self, label: str, at: Origin) -> Mapping[str, Value]:
        """Return the symbols of a loaded file. Those that it lacks are unknown."""

    def field(self, name: str, value: Value) -> Value:
        """Return what reading this field of a struct gives."""

    def call_macro(self, vm: "Interpreter", macro: Function, args: list[Value], kwargs: dict[str, Value]) -> Value:
        """Return the result of a function that is given a `name`. `vm.run_function` evaluates it."""

    def call_unknown(self, vm: "Interpreter", callee: Opaque, args: list[Value], kwargs: dict[str, Value]) -> Value:
        """Return the result of an unknown function. Each `select` among the keywords is replaced by its arms' union."""


class Failure(NamedTuple):
    statement: Origin  # the statement of the evaluated file that was running
    cause: Origin
    message: str
    is_certain: bool  # false under an unknown condition, which may be there to prevent it


class WrongCall(NamedTuple):
    """A call whose arguments do not fit the function's parameters."""

    statement: Origin
    stack: tuple[Frame, ...]
    function: Function
    message: str
    is_certain: bool  # no unknown condition bears on whether it is made, or on its arguments


class _Deferred(NamedTuple):
    action: Callable[[], Value]
    statement: Origin
    stack: list[Frame]
    uncertainty: int


class Interpreter:
    def __init__(self, host: Host, frozen: set[int]) -> None:
        self.host = host
        self.budget = Budget()
        self.stack: list[Frame] = []
        self.failures: list[Failure] = []
        self.wrong_calls: list[WrongCall] = []
        self.conditions: list[Value] = []  # the keys of each `select` since the host last took them
        self.uncertainty = 0  # how many unknown conditions the evaluation is under
        self.forks_taken = 0
        self.skips = 0  # how often the running function may have left a loop's iteration
        self.removals: list[tuple[dict[Value, Value], Value, Value]] = []  # entries popped in the running branch
        self._frozen = frozen
        self._running: list[tuple[Function, int, Scope]] = []  # each with the uncertainty that it started under
        self._statement = Origin("", 1, 1)
        self._deferred: list[_Deferred] = []
        self._effects = 0  # how often the host was called, or something failed
        self._predicate_results: dict[tuple[Function, Struct], bool] = {}

    def run(self, source: Source, predeclared: Mapping[str, Value] | None = None) -> dict[str, Value]:
        """Evaluate a file, and return its globals. Raises PastLimitError."""
        scope, compiler = Scope(dict(predeclared or {}), None), Compiler(source, _TRANSLATORS)
        with self.budget.in_force():
            for statement in source.tree.body:
                self._statement = source.origin(statement)
                try:
                    ended = Suite(compiler, [statement]).run(self, scope)
                    if ended and ended[0] == FAIL:
                        self.failed(source, statement, ended[1])
                except _EXHAUSTION as error:
                    raise self._exhausted(error) from None
            for deferred in self._deferred:
                self._resume(deferred)
        for name, value in scope.names.items():
            # A rule that a file defines is named after the first global that holds it.
            if type(value) is Opaque and value.source and not value.name and not self.is_frozen(value):
                value.name = name
        return scope.names

    def defer(self, action: Callable[[], Value]) -> None:
        """Run the action after the file's last statement, as if in the call that is running now."""
        self._deferred.append(_Deferred(action, self._statement, list(self.stack), self.uncertainty))

    def _resume(self, deferred: _Deferred) -> None:
        action, self._statement, self.stack[:], self.uncertainty = deferred
        try:
            action()
        except _EXHAUSTION as error:
            raise self._exhausted(error) from None
        except FAILURES as error:
            self.failed(deferred.stack[-1].source, deferred.stack[-1].node, error)
        finally:
            self.stack.clear()

    def _exhausted(self, error: BaseException) -> UnreadableError:
        if isinstance(error, MemoryError):
            note_transient_error()
            return UnreadableError("the machine ran out of memory in evaluating it", self._statement.line)
        limit = too_deep() if isinstance(error, RecursionError) else error
        return PastLimitError(f"evaluating it goes past {limit}", self._statement.line)

    def failed(self, source: Source, node: ast.expr | ast.stmt, error: Exception) -> None:
        """Record that evaluating the node failed."""
        self._effects += 1
        self.budget.step(20)
        # A check that comes after a `return` that may have been taken is as doubtful as one under its condition.
        is_check = isinstance(error, FailError | FailedCallError)
        is_doubtful = self.uncertainty or (is_check and any(scope.early_returns for _, _, scope in self._running))
        message = "no such key" if isinstance(error, KeyError) else str(error)[:200]
        self.failures.append(Failure(self._statement, source.origin(node), message, not is_doubtful))

    def handle_builtin_error(
        self, name: str, error: Exception, receiver: Value, args: list[Value], kwargs: dict[str, Value]
    ) -> Value:
        """Return an unknown value if the built-in function that failed was given one. Otherwise raise."""
        if UNKNOWN_KEYS in kwargs or has_unknown_part([*args, *kwargs.values()]):
            return unknown(receiver)
        if isinstance(error, TypeError | AttributeError):  # Python's message would speak of the code here
            types = ", ".join([*map(type_name, args[:5]), *(f"{key[:40]} = ..." for key in list(kwargs)[:5])])
            raise EvalError(f"cannot call {name}({types})") from None
        raise error

    @property
    def is_forked(self) -> bool:
        """Whether the running function is in a branch of an unknown condition of its own."""
        return self.uncertainty > (self._running[-1][1] if self._running else 0)

    def remove_entry(self, table: dict[Value, Value], key: Value) -> None:
        value = table.pop(key)
        if self.uncertainty:
            self.removals.append((table, key, value))

    def iterate(self, value: Value) -> Iterable[Value]:
        return value if type(value) is range else elements(self.budget, value)

    def is_frozen(self, value: object) -> bool:
        return id(value) in self._frozen

    def mutable(self, container: T) -> T:
        """Return the container. Raises EvalError if it is frozen."""
        if id(container) in self._frozen:
            raise EvalError("a loaded value is frozen, and cannot be changed")
        return container

    def freeze(self, values: Iterable[Value]) -> None:
        """Make the values immutable. The caller must keep them alive, since they are known by their ids."""
        freeze(values, self._frozen)

    def attribute(self, value: Value, name: str) -> Value:
        kind = type(value)
        if kind is Struct and name in value.fields:
            return self.host.field(name, value.fields[name])
        if kind is Opaque:
            symbol = f"{'' if value.call else value.name[-_LONGEST_SYMBOL:]}.{name[:_LONGEST_SYMBOL]}"
            return Opaque(symbol, value.source, value.strings)
        if kind is Either:
            return for_each_arm(value, lambda arm: self.attribute(arm, name))
        if method := METHODS.get(kind, {}).get(name):
            return Builtin(name, lambda vm, /, *args, **kwargs: method(vm, value, *args, **kwargs), value)
        if kind is Struct and name == "_asdict":
            return Builtin(name, lambda vm: METHODS[dict]["copy"](vm, value.fields), value)
        if isinstance(value, str) and name in _LABEL_FIELDS:
            return _label_field(value, name)
        is_open_struct = kind is Struct and (value.is_partial or name in ("to_json", "to_proto"))
        if is_open_struct or kind in (Builtin, Function):
            return unknown()
        raise EvalError(f"a {type_name(value)} has no field or method {name[:_LONGEST_SYMBOL]}")

    def call(self, callee: Value, args: list[Value], kwargs: dict[str, Value]) -> Value:
        kind = type(callee)
        if kind is Function:
            if "name" in kwargs:
                self._effects += 1
                return self.host.call_macro(self, callee, args, kwargs)
            if len(args) == 1 and type(args[0]) is Struct and not kwargs:
                return self._call_predicate(callee, args[0])
            return self.run_function(callee, args, kwargs)
        if kind is Builtin:
            try:
                return callee.run(self, *args, **kwargs)
            except PYTHON_FAILURES as error:
                return self.handle_builtin_error(callee.name, error, callee.holds, args, kwargs)
        if kind is Opaque:
            self._effects += 1
            self.budget.steps -= 5
            if Either in map(type, kwargs.values()):
                kwargs = {name: selected(value) for name, value in kwargs.items()}
            return self.host.call_unknown(self, callee, args, kwargs)
        if kind is Either:
            self.uncertainty += 1
            try:
                return for_each_arm(callee, lambda arm: self.call(arm, args, kwargs))
            finally:
                self.uncertainty -= 1
        raise EvalError(f"a {type_name(callee)} cannot be called")

    def _call_predicate(self, function: Function, struct: Struct) -> Value:
        """Return `function(struct)`, memoised if it is a pure test of a loaded struct.

        Macros that check types make the same tests of the same structs thousands of times.
        """
        if (answer := self._predicate_results.get((function, struct))) is not None:
            return answer
        before = self._effects + self.forks_taken
        result = self.run_function(function, [struct], {})
        is_pure = self._effects + self.forks_taken == before and self.is_frozen(function) and self.is_frozen(struct)
        if is_pure and type(result) is bool:
            self._predicate_results[function, struct] = result
        return result

    def bind(self, function: Function, args: list[Value], kwargs: dict[str, Value]) -> dict[str, Value]:
        """Return the value of each parameter. Raises ArgumentError, after recording the call."""
        try:
            return function.definition.bind(function.defaults, args, kwargs)
        except ArgumentError as error:
            self.budget.step(20)
            # Under `**kwargs`, the keywords of both branches of an unknown condition are passed together.
            is_united = self.forks_taken and any(key.arg is None for frame in self.stack for key in frame.node.keywords)
            is_certain = not (self.uncertainty or is_united)
            self.wrong_calls.append(WrongCall(self._statement, tuple(self.stack), function, str(error), is_certain))
            raise

    def run_function(self, function: Function, args: list[Value], kwargs: dict[str, Value]) -> Value:
        running, uncertainty, definition = self._running, self.uncertainty, function.definition
        self.budget.steps -= 3 + (len(definition.named) >> 1)
        if uncertainty:
            for caller, level, _ in running:
                if caller is function and level < uncertainty:
                    return unknown(args, kwargs)  # recursion that only an unknown condition would end
        if len(running) >= MOST_DEPTH:
            raise too_deep()
        scope, skips = Scope(self.bind(function, args, kwargs), function.scope), self.skips
        running.append((function, uncertainty, scope))
        try:
            ended = definition.body(self, scope)
        finally:
            running.pop()
            self.skips = skips
        if ended and ended[0] == FAIL:
            if not scope.early_returns:
                raise FailedCallError(str(ended[1]))
            return scope.early_returns[0] if len(scope.early_returns) == 1 else either(scope.early_returns)
        result = ended[1] if ended else None
        return either([*scope.early_returns, result]) if scope.early_returns else result


def _label_field(label: str, field: str) -> Value:
    charge(len(label) >> 6, len(label))
    repository, slashes, rest = label.partition("//")
    if label.startswith("@") and not slashes:
        rest = f":{repository.lstrip('@')}"
    package, _, name = rest.partition(":")
    if not rest or field not in ("package", "name"):
        return unknown()
    return package if field == "package" else name or package.rpartition("/")[2]
