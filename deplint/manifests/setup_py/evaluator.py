"""The state of the evaluation of one setup.py: its budget, its call stack, and the `setup` calls found."""

import ast
from collections.abc import Collection
from typing import Any

from deplint.findings import Location
from deplint.manifests.draft import Draft
from deplint.manifests.setup_py.calls import call
from deplint.manifests.setup_py.expressions import EXPRESSIONS
from deplint.manifests.setup_py.library import ROOT, SetupLibrary
from deplint.manifests.setup_py.statements import run_block
from deplint.manifests.setup_py.values import UNKNOWN, PlacedText, Scope, options

SetupCall = dict[Any, tuple[Any, Location]]  # each argument's value and location

_BUDGET = 300_000
_CHARACTERS_PER_STEP = 200
_ITEMS_PER_STEP = 10
_EVALUATORS = {**EXPRESSIONS, ast.Call: call}


class OverBudgetError(Exception):
    pass


class SetupEvaluator:
    def __init__(self, draft: Draft, wanted: Collection[str]) -> None:
        """Of the keyword arguments of `setup`, only those in `wanted` are evaluated."""
        self.library = SetupLibrary(draft)
        self.wanted = wanted
        self.calls: list[SetupCall] = []
        self.results: list[list[Any]] = [[]]  # what each function in progress may return
        self.uncertainty = 0  # how many unknown conditions the current statement is under
        self._path = draft.path
        self._steps = 0

    def setup_calls(self, module: ast.Module) -> list[SetupCall]:
        """Return the calls of `setup` that running the module may make. Raises OverBudgetError."""
        at = Location(self._path)
        scope = Scope({"__name__": PlacedText("__main__", at), "__file__": PlacedText(ROOT + self._path, at)})
        run_block(self, module.body, scope)
        return self.calls

    def evaluate(self, node: ast.expr, scope: Scope) -> Any:
        evaluator = _EVALUATORS.get(type(node))
        return self.charge(evaluator(self, node, scope) if evaluator else UNKNOWN)

    def at(self, node: ast.expr | ast.stmt | ast.keyword) -> Location:
        return Location(self._path, node.lineno, node.col_offset + 1)

    def charge(self, value: Any) -> Any:
        """Charge the budget for the value, and return it. Big values cost more, so that memory is bounded too."""
        for option in options(value):
            size = len(option) if isinstance(option, str | list | tuple | dict) else 0
            self._steps += 1 + size // (_CHARACTERS_PER_STEP if isinstance(option, str) else _ITEMS_PER_STEP)
        if self._steps > _BUDGET:
            raise OverBudgetError
        return value
