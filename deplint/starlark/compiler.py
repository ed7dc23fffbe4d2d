"""Syntax is turned into closures before it runs, since a macro's body runs many times."""

import ast
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from deplint.starlark.budget import MOST_NESTING, too_deep
from deplint.starlark.values import FAILURES, EvalError, Scope, Source, Value, unknown

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

Code = Callable[["Interpreter", Scope], Value]
Translators = Mapping[type, Callable[["Compiler", Any], Code]]


class Compiler:
    """Compiles one statement, without the blocks inside it."""

    __slots__ = ("_depth", "effect", "size", "source", "translators")

    def __init__(self, source: Source, translators: Translators) -> None:
        self.source = source
        self.translators = translators
        self.size = 0  # the nodes so far; running them costs a step each
        self.effect: ast.expr | None = None  # the expression whose result is dropped
        self._depth = 0

    def compile(self, node: ast.expr | ast.stmt) -> Code:
        self.size += 1
        self._depth += 1
        if self._depth > MOST_NESTING:
            raise too_deep()
        translate = self.translators.get(type(node))
        code = translate(self, node) if translate else refusal(f"Starlark has no {type(node).__name__} syntax")
        self._depth -= 1
        return code

    def attempt(self, node: ast.expr) -> Code:
        """Return code for the expression that records a failure and gives an unknown value, instead of raising."""
        code, source = self.compile(node), self.source

        def run(vm: "Interpreter", scope: Scope) -> Value:
            try:
                return code(vm, scope)
            except FAILURES as error:
                vm.failed(source, node, error)
                return unknown()

        return run


def refusal(message: str) -> Code:
    """Return code that fails with the message when it runs."""

    def run(_vm: "Interpreter", _scope: Scope) -> Value:
        raise EvalError(message)

    return run
