"""The second layer of the interpreter: statements. Every branch is taken, and a loop's body once."""

import ast
from abc import abstractmethod
from collections.abc import Sequence
from itertools import count

from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.expressions import ExpressionLayer, start_of_tail
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    Class,
    Items,
    PythonFunction,
    PythonScope,
    Table,
    either,
    escape,
    options_of,
)
from deplint.flags.source import Unit
from deplint.flags.words import HOLE


class StatementLayer(ExpressionLayer):
    def __init__(self) -> None:
        super().__init__()
        self._branches = count(1)
        self.nested: list[PythonFunction | Class] = []  # the definitions met in functions and blocks

    @abstractmethod
    def run_import(self, node: ast.Import | ast.ImportFrom, scope: PythonScope) -> None: ...

    @abstractmethod
    def define(self, unit: Unit, scope: PythonScope) -> object: ...

    @abstractmethod
    def set_attribute(self, owner: object, target: ast.Attribute, value: object, scope: PythonScope) -> None: ...

    def run_assert(self, node: ast.Assert, scope: PythonScope) -> None:
        self.evaluate(node.test, scope)

    def run_with(self, node: ast.With | ast.AsyncWith, scope: PythonScope) -> bool:
        for item in node.items:
            value = self.evaluate(item.context_expr, scope)
            if item.optional_vars:
                self.assign(item.optional_vars, value, scope)
        self.run(node.body, scope)
        return False  # the context may swallow an exception

    def run_try(self, node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
        body_ends = self.run(node.body, scope)
        ends = self._branch([node.orelse, *(handler.body for handler in node.handlers)], scope)
        return self.run(node.finalbody, scope) or ends or (body_ends and not node.handlers)

    def run(self, statements: Sequence[ast.stmt], scope: PythonScope) -> bool:
        """Whether the statements always return or raise."""
        return any(self._run_one(statement, scope) for statement in statements)

    def _run_one(self, node: ast.stmt, scope: PythonScope) -> bool:
        match node:
            case ast.Expr():
                self.evaluate(node.value, scope)
            case ast.If():
                return self._if(node, scope)
            case ast.Return():
                scope.results.append(self.evaluate(node.value, scope) if node.value else NONE)
                return True
            case ast.Raise():
                if node.exc:
                    self.evaluate(node.exc, scope)
                return True
            case ast.With() | ast.AsyncWith():
                return self.run_with(node, scope)
            case ast.Try() | ast.TryStar():
                return self.run_try(node, scope)
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node, scope)
            case ast.Match():
                self.inspect(scope, self.evaluate(node.subject, scope))
                self._branch([[], *(case.body for case in node.cases)], scope)
            case ast.Assert():
                self.run_assert(node, scope)
            case _:
                self._bind_names(node, scope)
        return False

    def _bind_names(self, node: ast.stmt, scope: PythonScope) -> None:
        match node:
            case ast.Import() | ast.ImportFrom():
                self.run_import(node, scope)
            case ast.Assign():
                value = self.evaluate(node.value, scope)
                for target in node.targets:
                    self.assign(target, value, scope)
            case ast.Pass() if not scope.function and (unit := scope.unit.member_on_line.get(node.lineno)):
                scope.names[unit.name] = self.define(unit, scope)
            case ast.AnnAssign() if node.value:
                self.assign(node.target, self.evaluate(node.value, scope), scope)
            case ast.AugAssign():
                self._augment(node, scope)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.nested.append(PythonFunction(scope.unit, scope, node))
                scope.names[node.name] = self.nested[-1]
                if node.decorator_list:
                    escape(scope.names[node.name])
            case ast.ClassDef():
                self.nested.append(Class(scope.unit, scope, node))
                scope.names[node.name] = self.nested[-1]
            case ast.Global() | ast.Nonlocal():
                scope.shared_names.update(node.names)
            case ast.Delete():
                for target in node.targets:
                    self.assign(target, UNKNOWN, scope)

    def _if(self, node: ast.If, scope: PythonScope) -> bool:
        truth = self.decide(node.test, scope)
        if truth is None:
            return self._branch([node.body, node.orelse], scope)
        return self.run(node.body if truth else node.orelse, scope)

    def _branch(self, blocks: Sequence[Sequence[ast.stmt]], scope: PythonScope) -> bool:
        before, outcomes, outer = scope.names, [], self.branch
        returns = len(scope.results)
        try:
            for block in blocks:
                if not block:
                    outcomes.append(before)
                    continue
                scope.names, self.branch = dict(before), next(self._branches)
                self.steps += 1 + len(before) // 100
                if not self.run(block, scope):
                    outcomes.append(scope.names)
        finally:
            scope.names = before
            # After a branch that returns, the rest of the function is the other branch.
            self.branch = outer if len(scope.results) == returns else next(self._branches)
        changed: dict[str, None] = {}
        for names in outcomes:
            if names is not before:
                changed |= {name: None for name, value in names.items() if value is not before.get(name)}
        for name in changed:
            before[name] = either(*(names[name] for names in outcomes if name in names))
        return not outcomes

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While, scope: PythonScope) -> None:
        if isinstance(node, ast.While):
            self.evaluate(node.test, scope)
        else:
            self.assign(node.target, self.element_of(node.iter, scope), scope)
        scope.loops += 1
        self._branch([node.body, []], scope)
        scope.loops -= 1
        self._branch([node.orelse, []], scope)

    def _augment(self, node: ast.AugAssign, scope: PythonScope) -> None:
        old, operand = self.evaluate(node.target, scope), self.evaluate(node.value, scope)
        if not isinstance(node.op, ast.Add):
            escape(old, operand)
            self.assign(node.target, UNKNOWN, scope)
        else:
            # A new list, so that a constant which several tests start from keeps its own flags.
            self.assign(node.target, sequences.add(old, operand), scope)

    def assign(self, target: ast.expr, value: object, scope: PythonScope) -> None:
        match target:
            case ast.Name(name) if name in scope.shared_names:
                outer = scope.parent
                while outer and outer.parent and name not in outer.names:
                    outer = outer.parent
                names = (outer or scope).names
                names[name] = either(names.get(name, value), value)
            case ast.Name(name):
                scope.names[name] = value
            case ast.Attribute():
                self.set_attribute(self.evaluate(target.value, scope), target, value, scope)
            case ast.Subscript():
                self._set_item(target, value, scope)
            case ast.Tuple(targets) | ast.List(targets):
                self._unpack(targets, value, scope)
            case ast.Starred():
                self.assign(target.value, UNKNOWN, scope)

    def _set_item(self, target: ast.Subscript, value: object, scope: PythonScope) -> None:
        key = sequences.as_text(self.evaluate(target.slice, scope)).value
        for owner in options_of(self.evaluate(target.value, scope)):
            if isinstance(owner, Table):
                name = HOLE if HOLE in key else key
                owner.entries[name] = either(owner.entries.get(name, value), value)
            elif not isinstance(owner, Items):
                escape(value)
            elif key == "0" and sequences.known_prefix(owner):
                owner.items[0] = value
            elif (start := start_of_tail(target.slice)) is not None and start <= sequences.known_prefix(owner):
                self.inspect(scope, owner)
                owner.is_exact = False
                owner.items[start:] = sequences.items_of(value)
            else:
                self.inspect(scope, owner)
                sequences.forget_items(owner, value)

    def _unpack(self, targets: Sequence[ast.expr], value: object, scope: PythonScope) -> None:
        columns: list[list[object]] = [[] for _ in targets]
        is_starred = any(isinstance(target, ast.Starred) for target in targets)
        for option in options_of(value):
            if isinstance(option, Items) and not is_starred and sequences.known_prefix(option) == len(targets):
                row = option.items
            else:
                self.inspect(scope, option)
                row = [self.unpacked(option, index) for index in range(len(targets))]
            for column, item in zip(columns, row, strict=False):
                column.append(item)
        for target, column in zip(targets, columns, strict=True):
            self.assign(target, either(*column), scope)

    @abstractmethod
    def unpacked(self, value: object, index: int) -> object:
        """One item of something that is not yet known to be a tuple."""
