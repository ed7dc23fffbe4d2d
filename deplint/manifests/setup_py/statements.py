"""Follows the statements of a setup.py to its `setup` calls, taking both sides of every condition that is unknown."""

import ast
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

from deplint.findings import Location
from deplint.manifests.draft import Draft
from deplint.manifests.setup_py.expressions import SetupExpressions
from deplint.manifests.setup_py.library import ROOT, SetupLibrary, as_dictionary
from deplint.manifests.setup_py.values import (
    UNKNOWN,
    Arguments,
    Imported,
    Mixed,
    PlacedText,
    Scope,
    SetupFunction,
    as_key,
    either,
    for_each,
    items_of,
    options,
    truth,
)

SetupCall = dict[Any, tuple[Any, Location]]  # each argument's value and place

_DEEPEST_CALL = 12
_HARMLESS = frozenset({"print", "pprint", "len", "isinstance", "info", "debug", "warn", "warning", "write"})


class _Flow(Enum):
    ON = auto()
    LEAVES_ROUND = auto()  # of a loop
    LEAVES_FUNCTION = auto()


class SetupEvaluator(SetupExpressions):
    def __init__(self, draft: Draft, wanted: Collection[str]) -> None:
        """Of the arguments that `setup` is given by name, only those wanted are worked out."""
        super().__init__(draft)
        self.library = SetupLibrary(draft)
        self._wanted = wanted
        self._calls: list[SetupCall] = []
        self._results: list[list[Any]] = [[]]  # what each function in progress may return
        self._doubt = 0  # how many unknown conditions the current statement is under

    def setup_calls(self, module: ast.Module) -> list[SetupCall]:
        """Raises OverBudgetError."""
        at = Location(self._path)
        self._block(
            module.body, Scope({"__name__": PlacedText("__main__", at), "__file__": PlacedText(ROOT + self._path, at)})
        )
        return self._calls

    def assign(self, target: ast.expr, value: Any, scope: Scope) -> None:
        match target:
            case ast.Name(id=name):
                scope[name] = value
            case ast.Tuple(elts=targets) | ast.List(elts=targets):
                fits = type(value) in (tuple, list) and len(value) == len(targets)
                for index, each in enumerate(targets):
                    self.assign(each, value[index] if fits else UNKNOWN, scope)
            case ast.Starred(value=inner):
                self.assign(inner, UNKNOWN, scope)
            case ast.Subscript(value=owner, slice=index_node):
                for container in options(self.evaluate(owner, scope)):
                    if isinstance(container, dict):
                        self._store(container, as_key(self.evaluate(index_node, scope)), value)
                    elif isinstance(container, list):
                        container += items_of(value) if isinstance(index_node, ast.Slice) else [value]

    def call(self, node: ast.Call, scope: Scope) -> Any:
        if isinstance(node.func, ast.Attribute):
            owner, name = self.evaluate(node.func.value, scope), node.func.attr
        else:
            owner = self.evaluate(node.func, scope)
            if isinstance(owner, SetupFunction):
                return self._call_function(owner, self._arguments(node, scope))
            name = owner.name.rpartition(".")[2] if isinstance(owner, Imported) else getattr(node.func, "id", "")
        if name == "setup":
            self._record_setup(node, scope)
            return UNKNOWN
        arguments = self._arguments(node, scope)
        if all(isinstance(option, Imported) for option in options(owner)):
            return self.library.call(name, arguments, self.at(node))
        return for_each(owner, lambda each: self._call_method(each, name, arguments))

    def _block(self, statements: Sequence[ast.stmt], scope: Scope) -> _Flow:
        for statement in statements:
            self.charge(None)
            if (flow := self._statement(statement, scope)) is not _Flow.ON:
                return flow
        return _Flow.ON

    def _statement(self, node: ast.stmt, scope: Scope) -> _Flow:
        match node:
            case ast.If(test=test, body=body, orelse=orelse):
                holds = truth(self.evaluate(test, scope))
                if holds is None:
                    return self._branches([body, orelse], scope)
                return self._block(body if holds else orelse, scope)
            case ast.For() | ast.While():
                return self._loop(node, scope)
            case ast.Match(cases=cases):
                return self._branches([*(case.body for case in cases), []], scope)
            case ast.With(items=items, body=body):
                for each in items:
                    value = self.evaluate(each.context_expr, scope)
                    if each.optional_vars:
                        self.assign(each.optional_vars, value, scope)
                return self._block(body, scope)
            case ast.Try(body=body, handlers=handlers, orelse=orelse, finalbody=finalbody):
                flow = self._branches([body + orelse, *(handler.body for handler in handlers)], scope)
                self._block(finalbody, scope)
                return flow
            case ast.Return(value=result):
                self._results[-1].append(result and self.evaluate(result, scope))
                return _Flow.LEAVES_FUNCTION
            case ast.Raise():
                return _Flow.LEAVES_FUNCTION
            case ast.Continue() | ast.Break():
                return _Flow.LEAVES_ROUND
        self._simple_statement(node, scope)
        return _Flow.ON

    def _simple_statement(self, node: ast.stmt, scope: Scope) -> None:
        match node:
            case ast.Assign(targets=targets, value=source):
                value = self.evaluate(source, scope)
                for target in targets:
                    self.assign(target, value, scope)
            case ast.AnnAssign(target=target, value=ast.expr() as source):
                self.assign(target, self.evaluate(source, scope), scope)
            case ast.AugAssign():
                self._augment(node, scope)
            case ast.Expr(value=ast.Yield(value=ast.expr() as source)):
                self._results[-1].append([self.evaluate(source, scope)])
            case ast.Expr(value=ast.YieldFrom(value=source)):
                self._results[-1].append(items_of(self.evaluate(source, scope)))
            case ast.Expr(value=source):
                self._run_for_effect(source, scope)
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                scope.update((alias.asname or alias.name, Imported(alias.name)) for alias in aliases)
            case ast.Global(names=names):
                scope.maps[-1].update((name, UNKNOWN) for name in names)
            case ast.FunctionDef(name=name):
                scope[name] = SetupFunction(node, scope)
            case ast.ClassDef(name=name):
                scope[name] = UNKNOWN

    def _loop(self, node: ast.For | ast.While, scope: Scope) -> _Flow:
        if isinstance(node, ast.While):
            self._branches([node.body, []], scope)
            self._branches([node.body, node.orelse], scope)
            return _Flow.ON
        for item in items_of(self.evaluate(node.iter, scope)):
            self.assign(node.target, item, scope)
            self._branches([node.body, []], scope)
        return self._branches([node.orelse, []], scope)

    def _branches(self, blocks: Sequence[Sequence[ast.stmt]], scope: Scope) -> _Flow:
        """Run each block from the same start; a name may then have the value that any of them gave it."""
        names = scope.maps[0]
        before, outcomes, flows = dict(names), [], set()
        for block in blocks:
            with self._in_doubt():
                flows.add(flow := self._block(block, scope))
            if flow is not _Flow.LEAVES_FUNCTION:
                outcomes.append(self.charge(dict(names)))
            names.clear()
            names.update(before)
        for name in {name for outcome in outcomes for name, value in outcome.items() if value is not before.get(name)}:
            names[name] = either(outcome[name] for outcome in outcomes if name in outcome)
        return flows.pop() if len(flows) == 1 else _Flow.ON

    @contextmanager
    def _in_doubt(self) -> Iterator[None]:
        self._doubt += 1
        yield
        self._doubt -= 1

    def _augment(self, node: ast.AugAssign, scope: Scope) -> None:
        old, operand = self.evaluate(node.target, scope), self.evaluate(node.value, scope)
        if isinstance(old, list):
            old += [] if isinstance(node.op, ast.Sub) else items_of(operand)
        else:
            self.assign(node.target, self.combine(old, node.op, operand, self.at(node)), scope)

    def _run_for_effect(self, node: ast.expr, scope: Scope) -> None:
        self.evaluate(node, scope)
        if not isinstance(node, ast.Call):
            return
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        root = node.func.value if isinstance(node.func, ast.Attribute) else node.func
        callee = scope.get(root.id, UNKNOWN) if isinstance(root, ast.Name) else None
        if name != "setup" and name not in _HARMLESS and (callee is UNKNOWN or isinstance(callee, Imported)):
            # A function that is called only for its effect may add to what it is handed.
            for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
                value = scope.get(argument.id) if isinstance(argument, ast.Name) else None
                if isinstance(value, list):
                    value.append(UNKNOWN)
                elif isinstance(value, dict):
                    value[UNKNOWN] = UNKNOWN

    def _arguments(self, node: ast.Call, scope: Scope) -> Arguments:
        named: dict[Any, Any] = {}
        for keyword in node.keywords:
            value = self.evaluate(keyword.value, scope)
            named.update({keyword.arg: value} if keyword.arg else as_dictionary(value))
        return Arguments(self.sequence(node.args, scope), named)

    def _record_setup(self, node: ast.Call, scope: Scope) -> None:
        call: SetupCall = {}
        for keyword in node.keywords:
            if keyword.arg is None:
                spread = as_dictionary(self.evaluate(keyword.value, scope))
                call.update((key, (value, self.at(keyword))) for key, value in spread.items())
            elif keyword.arg in self._wanted:
                call[keyword.arg] = self.evaluate(keyword.value, scope), self.at(keyword)
        self._calls.append(call)

    def _call_function(self, function: SetupFunction, arguments: Arguments) -> Any:
        if len(self._results) > _DEEPEST_CALL:
            return UNKNOWN
        signature, scope = function.node.args, function.scope.new_child()
        parameters = [*signature.posonlyargs, *signature.args]
        defaults = [*[None] * (len(parameters) - len(signature.defaults)), *signature.defaults, *signature.kw_defaults]
        named = dict(arguments.named)
        for index, (parameter, default) in enumerate(zip(parameters + signature.kwonlyargs, defaults, strict=True)):
            if index < min(len(parameters), len(arguments.positional)):
                scope[parameter.arg] = arguments.positional[index]
            elif parameter.arg in named:
                scope[parameter.arg] = named.pop(parameter.arg)
            else:
                scope[parameter.arg] = self.evaluate(default, function.scope) if default else UNKNOWN
        if signature.vararg:
            scope[signature.vararg.arg] = tuple(arguments.positional[len(parameters) :])
        if signature.kwarg:
            scope[signature.kwarg.arg] = named
        self._results.append([])
        self._block(function.node.body, scope)
        return either(self._results.pop() or [None])

    def _call_method(self, owner: Any, name: str, arguments: Arguments) -> Any:
        first = arguments.get(0, "")
        if isinstance(owner, list) and name in ("append", "add", "insert"):
            owner += arguments.positional[-1:]
        elif isinstance(owner, list) and name in ("extend", "update"):
            owner += items_of(first)
        elif isinstance(owner, list) and name == "union":
            return Mixed(owner + items_of(first))
        elif isinstance(owner, dict) and name == "update":
            for key, value in {**as_dictionary(first), **arguments.named}.items():
                self._store(owner, key, value)
        elif isinstance(owner, dict) and name == "setdefault":
            return owner.setdefault(as_key(first), arguments.get(1, ""))
        else:
            return self.library.call_method(owner, name, arguments)
        return None

    def _store(self, table: dict[Any, Any], key: Any, value: Any) -> None:
        table[key] = either([table.get(key), value]) if self._doubt or key is UNKNOWN else value
