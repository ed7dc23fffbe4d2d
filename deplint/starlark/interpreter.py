"""The state of one file's evaluation: its budget, its call stack, and what failed."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, Protocol, TypeVar

from deplint.errors import UnreadableError
from deplint.starlark import operators
from deplint.starlark.budget import ITEM_BYTES, MOST_DEPTH, Budget, LimitError, too_deep
from deplint.starlark.expressions import EVALUATORS
from deplint.starlark.methods import METHODS
from deplint.starlark.statements import FAILURES, run_block
from deplint.starlark.values import (
    UNKNOWN,
    UNKNOWN_KEYS,
    Builtin,
    Either,
    EvalError,
    Function,
    Opaque,
    Origin,
    Scope,
    Set,
    Source,
    Struct,
    Value,
    either,
    type_name,
    unknown,
)

T = TypeVar("T")
# A `Label` is kept as its string, so that it can be read as a dep.
_LABEL_FIELDS = frozenset(
    {"name", "package", "relative", "repo_name", "same_package_label", "workspace_name", "workspace_root"}
)


class Host(Protocol):
    """The build system's side of an evaluation."""

    def load(self, label: str, at: Origin) -> Mapping[str, Value]:
        """The symbols of a loaded file. Those that it lacks are unknown."""

    def field(self, name: str, value: Value) -> Value:
        """What reading this field of a struct gives."""

    def call_macro(self, vm: "Interpreter", macro: Function, args: list[Value], kwargs: dict[str, Value]) -> Value:
        """Called for a function that is given a `name`. `vm.run_function` evaluates it."""

    def call_unknown(self, vm: "Interpreter", callee: Opaque, args: list[Value], kwargs: dict[str, Value]) -> Value: ...


class Frame(NamedTuple):
    """A call that is under way."""

    source: Source
    node: ast.Call
    callee: Value
    kwargs: dict[str, Value]
    is_statement: bool  # its result is dropped, so it is made for its effect


class Failure(NamedTuple):
    statement: Origin  # the statement of the evaluated file that was running
    cause: Origin
    message: str
    is_certain: bool  # false under an unknown condition, which may be there to prevent it


class Interpreter:
    def __init__(self, host: Host, frozen: set[int]) -> None:
        self.host = host
        self.budget = Budget()
        self.stack: list[Frame] = []
        self.failures: list[Failure] = []
        self.uncertainty = 0  # how many unknown conditions the evaluation is under
        self.forks_taken = 0
        self._frozen = frozen
        self._running: list[tuple[Function, int]] = []
        self._statement = Origin("", 1, 1)

    def run(self, source: Source) -> dict[str, Value]:
        """Evaluate a file, and return its globals. Raises UnreadableError past a limit."""
        scope = Scope(source, {}, None)
        for statement in source.tree.body:
            self._statement = source.origin(statement)
            try:
                ended = run_block(self, [statement], scope)
            except (LimitError, RecursionError, MemoryError) as error:
                limit = error if isinstance(error, LimitError) else too_deep()
                raise UnreadableError(f"evaluating it goes past {limit}", statement.lineno) from None
            if ended and ended.kind == "fail":
                self.failed(statement, scope, ended.value)
        return scope.names

    def evaluate(self, node: ast.expr, scope: Scope) -> Value:
        self.budget.steps -= 1  # checked once a statement and once a pass of a loop
        evaluator = EVALUATORS.get(type(node))
        if evaluator is None:
            raise EvalError(f"a {type(node).__name__} expression is not Starlark")
        return evaluator(self, node, scope)

    def attempt(self, node: ast.expr, scope: Scope) -> Value:
        """The expression's value, or an unknown one if it fails."""
        try:
            return self.evaluate(node, scope)
        except FAILURES as error:
            self.failed(node, scope, error)
            return unknown()

    def failed(self, node: ast.expr | ast.stmt, scope: Scope, error: Exception) -> None:
        self.budget.step(20)
        message = f"no key {error}" if isinstance(error, KeyError) else str(error)
        self.failures.append(Failure(self._statement, scope.source.origin(node), message[:200], not self.uncertainty))

    @contextmanager
    def uncertain(self, scope: Scope) -> Iterator[None]:
        self.uncertainty += 1
        self.forks_taken += 1
        scope.forks += 1
        try:
            yield
        finally:
            self.uncertainty -= 1
            scope.forks -= 1

    def unite(self, alternatives: list[Value]) -> Value:
        self.budget.step(sum(len(each) for each in alternatives if type(each) in (list, dict)))
        return either(alternatives)

    def iterate(self, value: Value) -> Iterator[Value]:
        for item in value if type(value) is range else operators.elements(self.budget, value):
            self.budget.step()
            yield item

    def assign(self, target: ast.expr, value: Value, scope: Scope) -> None:
        if isinstance(target, ast.Name):
            scope.names[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            count = len(target.elts)
            items = [unknown(value)] * count if isinstance(value, UNKNOWN) else operators.elements(self.budget, value)
            if len(items) != count:
                raise EvalError(f"cannot unpack {len(items)} values into {count}")
            for part, item in zip(target.elts, items, strict=True):
                self.assign(part, item, scope)
        elif isinstance(target, ast.Subscript):
            self._store(self.evaluate(target.value, scope), self.evaluate(target.slice, scope), value, scope)
        else:
            raise EvalError("cannot assign to this expression")

    def _store(self, container: Value, key: Value, value: Value, scope: Scope) -> None:
        if type(container) is dict:
            self.budget.allocate(4 * ITEM_BYTES)
            # Under an unknown condition the other branch shares this dict, and may not overwrite the entry.
            is_kept = operators.weighed(self.budget, key) in container and scope.forks
            self.mutable(container)[key] = self.unite([container[key], value]) if is_kept else value
        elif type(container) is list and not isinstance(key, UNKNOWN):
            self.mutable(container)[key] = value
        elif type(container) is list:
            self.mutable(container).append(value)
        elif not isinstance(container, UNKNOWN):
            raise EvalError(f"cannot assign to an item of a {type_name(container)}")

    def is_frozen(self, container: object) -> bool:
        return id(container) in self._frozen

    def mutable(self, container: T) -> T:
        if id(container) in self._frozen:
            raise EvalError("a loaded value is frozen, and cannot be changed")
        return container

    def freeze(self, values: Iterable[Value]) -> None:
        """Loaded values are shared between packages, so that a change would make results depend on their order."""
        pending, seen = list(values), set()
        while pending:
            value = pending.pop()
            kind = type(value)
            if kind in (list, dict, tuple, Struct, Set, Either, Function, Scope) and id(value) not in seen:
                seen.add(id(value))
                if kind in (list, dict) and id(value) in self._frozen:
                    continue
                if kind in (list, dict):
                    self._frozen.add(id(value))
                pending += _parts(value)

    def attribute(self, value: Value, name: str) -> Value:
        kind = type(value)
        if kind is Struct and name in value.fields:
            return self.host.field(name, value.fields[name])
        if kind is Opaque:
            return Opaque(f"{'' if value.call else value.name}.{name}", value.source, value.strings)
        if kind is Either:
            return either(self.attribute(arm, name) for arm in value.arms if arm is not None)
        if method := METHODS.get(kind, {}).get(name):
            return Builtin(name, lambda vm, /, *args, **kwargs: method(vm, value, *args, **kwargs))
        is_label_field = isinstance(value, str) and name in _LABEL_FIELDS
        if (
            is_label_field
            or kind in (Builtin, Function)
            or (kind is Struct and (value.is_partial or name == "to_json"))
        ):
            return unknown()
        if kind is Struct and name == "_asdict":
            return Builtin(name, lambda _vm: dict(value.fields))
        raise EvalError(f"a {type_name(value)} has no field or method {name}")

    def call_at(
        self, node: ast.Call, scope: Scope, callee: Value, args: list[Value], kwargs: dict[str, Value]
    ) -> Value:
        self.stack.append(Frame(scope.source, node, callee, kwargs, node is scope.statement))
        try:
            return self.call(callee, args, kwargs)
        finally:
            self.stack.pop()

    def call(self, callee: Value, args: list[Value], kwargs: dict[str, Value]) -> Value:
        kind = type(callee)
        if kind is Builtin:
            return callee.run(self, *args, **kwargs)
        if kind is Function:
            if "name" in kwargs:
                return self.host.call_macro(self, callee, args, kwargs)
            return self.run_function(callee, args, kwargs)
        if kind is Opaque:
            return self.host.call_unknown(self, callee, args, kwargs)
        if kind is Either:
            return self.unite([self.call(arm, args, kwargs) for arm in callee.arms if arm is not None])
        raise EvalError(f"a {type_name(callee)} cannot be called")

    def run_function(self, function: Function, args: list[Value], kwargs: dict[str, Value]) -> Value:
        self.budget.step(3)
        if self.uncertainty and any(each is function and level < self.uncertainty for each, level in self._running):
            return unknown(args, kwargs)  # recursion that only an unknown condition would end
        if len(self._running) >= MOST_DEPTH:
            raise too_deep()
        scope = Scope(function.scope.source, _bind(function, args, kwargs), function.scope)
        self._running.append((function, self.uncertainty))
        try:
            if isinstance(function.node, ast.Lambda):
                return self.evaluate(function.node.body, scope)
            ended = run_block(self, function.node.body, scope)
        finally:
            self._running.pop()
        if not ended or ended.kind != "fail":
            scope.early_returns.append(ended.value if ended else None)
        elif not scope.early_returns:
            raise EvalError(str(ended.value))
        return scope.early_returns[0] if len(scope.early_returns) == 1 else self.unite(scope.early_returns)


def _parts(value: Value) -> Iterable[Value]:
    if isinstance(value, Function):
        return value.defaults, value.scope
    if isinstance(value, Scope):
        return value.names, value.parent
    if isinstance(value, Struct):
        return value.fields.values()
    if isinstance(value, Set | Either):
        return (value.items if isinstance(value, Set) else value.arms,)
    parts: Iterable[Value] = value.values() if isinstance(value, dict) else value
    return parts


def _bind(function: Function, args: list[Value], kwargs: dict[str, Value]) -> dict[str, Value]:
    parameters = function.node.args
    positional = [each.arg for each in (*parameters.posonlyargs, *parameters.args)]
    names = dict(zip(positional, args, strict=False))
    if parameters.vararg:
        names[parameters.vararg.arg] = tuple(args[len(positional) :])
    elif len(args) > len(positional):
        raise EvalError(f"{function.name}() got too many positional arguments")
    rest = dict(kwargs)
    for name in (*positional[len(args) :], *(each.arg for each in parameters.kwonlyargs)):
        if name in rest:
            names[name] = rest.pop(name)
        elif UNKNOWN_KEYS in rest or (name not in function.defaults and args and type(args[-1]) is Opaque):
            names[name] = unknown()
        elif name in function.defaults:
            names[name] = function.defaults[name]
        else:
            raise EvalError(f"{function.name}() is missing its argument {name}")
    if parameters.kwarg:
        names[parameters.kwarg.arg] = rest
    elif unexpected := sorted(rest.keys() - {UNKNOWN_KEYS}):
        raise EvalError(f"{function.name}() got the unexpected argument {unexpected[0]}")
    return names
