"""The interpreter's state, and the steps that its modules share or its subclasses override."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter import (
    assignments,
    calls,
    expressions,
    imports,
    library_calls,
    names,
    parsing,
    statements,
)
from deplint.flags.interpreter.values import (
    USER_ARGS,
    Class,
    Const,
    FunctionNode,
    Literal,
    PythonFunction,
    PythonScope,
    String,
    TracedCall,
    contents,
    fresh_argv,
)
from deplint.flags.parsers.model import Parser
from deplint.flags.source import Unit

_MOST_STEPS = 100_000
_MOST_NESTING = 120
_SEARCH_CALLS = 30  # how many calls to follow in search of a parse, though they show no sign of leading to one


class TooComplexError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("the code is too long or too deeply nested to follow")


class FlagInterpreter:
    """Follows the code that can matter to a parser, and collects each parse in `parses`."""

    def __init__(self, finder: ProgramFinder) -> None:
        self.finder = finder
        self.modules: dict[str, PythonScope] = {}
        self.imports: list[Callable[[], str | None]] = []  # for each import met, how to find its file
        self.nested: list[PythonFunction | Class] = []  # the definitions met in functions and blocks
        self.entered: set[Unit | FunctionNode] = set()  # the functions that have been called

        self.stack: list[TracedCall] = []
        self.loading = 0  # how many imported modules are being loaded
        self.branch = 0  # a number for the branch of the code that is running
        self.branch_numbers = count(1)
        self.steps = 0
        self.search_budget = 0
        self._nesting = 0

        self.argv: object = fresh_argv()
        self.parses: list[parsing.Parse] = []
        self.is_inspected = False  # whether the code looks into its command line
        self.counts_words = False  # whether it takes `len(sys.argv)`, and so may not parse every line
        self.changes_options = False  # as `parser.add_argument(...).required = False` does
        self.typer_registrations: Counter[str] = Counter()  # how often each method that adds to an app was followed

    @contextmanager
    def new_branch(self) -> Iterator[None]:
        """Run a block as code that not every run reaches, or gets through."""
        outer = self.branch
        inner = self.branch = next(self.branch_numbers)
        try:
            yield
        finally:
            if self.branch == inner:  # or else the block may have returned, and the rest is a branch too
                self.branch = outer

    def search_for_parse(self) -> None:
        """Follow the next few calls even if they show no sign of leading to a parser."""
        self.search_budget = _SEARCH_CALLS

    def is_command_word(self, value: object) -> bool:
        """Return whether the value is a part of the command line that is being followed."""
        return value is USER_ARGS

    def may_parse_words(self, callee: object, call: TracedCall) -> bool:
        """Return whether a call that is given a part of the command line may take it to a parser."""
        return True

    def note_inspection(self, scope: PythonScope, *values: object) -> None:
        """Record that the code looks into the values, so a command line among them may not reach its parser intact."""
        self.is_inspected = self.is_inspected or any(map(self.is_command_word, contents(values)))

    def evaluate(self, node: ast.expr, scope: PythonScope) -> object:
        """Return what is known of the expression's value. Raises TooComplexError."""
        if type(node) is ast.Constant:  # the commonest by far
            if isinstance(node.value, str):
                return String(node.value, (Literal(scope.unit, node),))
            return Const(node.value)
        self.steps += 1
        self._nesting += 1
        try:
            if self.steps > _MOST_STEPS or self._nesting > _MOST_NESTING:
                raise TooComplexError
            evaluator = expressions.EVALUATORS.get(type(node), expressions.unmodelled)
            return evaluator(self, node, scope)
        finally:
            self._nesting -= 1

    def run(self, block: Sequence[ast.stmt], scope: PythonScope) -> bool:
        return statements.run(self, block, scope)

    def run_assert(self, node: ast.Assert, scope: PythonScope) -> None:
        self.evaluate(node.test, scope)

    def run_with(self, node: ast.With | ast.AsyncWith, scope: PythonScope) -> bool:
        return statements.run_with(self, node, scope)

    def run_try(self, node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
        return statements.run_try(self, node, scope)

    def assign(self, target: ast.expr, value: object, scope: PythonScope) -> None:
        assignments.assign(self, target, value, scope)

    def set_attribute(self, owner: object, target: ast.Attribute, value: object, scope: PythonScope) -> None:
        assignments.set_attribute(self, owner, target, value, scope)

    def load(self, path: str, *, as_main: bool = False) -> PythonScope:
        return imports.load(self, path, as_main=as_main)

    def lookup(self, name: str, scope: PythonScope) -> object:
        return names.lookup(self, name, scope)

    def attribute(self, owner: object, name: str) -> object:
        return names.attribute(self, owner, name)

    def call(self, callee: object, call: TracedCall) -> object:
        return calls.call_or_defer(self, callee, call)

    def must_follow(self, callee: object, call: TracedCall) -> bool:
        return calls.must_follow(self, callee, call)

    def invoke(self, callee: object, call: TracedCall) -> object:
        return calls.invoke(self, callee, call)

    def call_function(self, function: PythonFunction, call: TracedCall) -> object:
        return calls.call_function(self, function, call)

    def call_external(self, name: str, call: TracedCall) -> object:
        return library_calls.call_external(self, name, call)

    def record_parse(self, parser: Parser, given: object, call: TracedCall) -> object:
        return parsing.record_parse(self, parser, given, call)
