"""The first layer of the interpreter: expressions. Nothing is run; what is not modelled is unknown."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from deplint.errors import UnreadableError
from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.values import (
    GAP,
    NONE,
    UNKNOWN,
    USER_WORDS,
    Const,
    Items,
    Literal,
    Method,
    Parsed,
    PythonFunction,
    PythonScope,
    String,
    Table,
    TracedCall,
    either,
    escape,
    known_text,
    options_of,
    peek,
)
from deplint.flags.source import last_name
from deplint.flags.words import HOLE

MOST_STEPS = 100_000
_MOST_NESTING = 120

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp


class TooComplexError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("the code is too long or too deeply nested to follow")


class ExpressionLayer(ABC):
    def __init__(self) -> None:
        self.steps = 0
        self.branch = 0
        self._nesting = 0

    @abstractmethod
    def lookup(self, name: str, scope: PythonScope) -> object: ...

    @abstractmethod
    def attribute(self, owner: object, name: str) -> object: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: object, scope: PythonScope) -> None: ...

    @abstractmethod
    def call(self, callee: object, call: TracedCall) -> object: ...

    @abstractmethod
    def inspect(self, scope: PythonScope, *values: object) -> None:
        """The code looks into these values, so a command line among them may not reach its parser as it is."""

    def evaluate(self, node: ast.expr, scope: PythonScope) -> object:
        if type(node) is ast.Constant:  # the commonest by far
            return self._constant(node, scope)
        self.steps += 1
        self._nesting += 1
        try:
            if self.steps > MOST_STEPS or self._nesting > _MOST_NESTING:
                raise TooComplexError
            return _EVALUATORS.get(type(node), ExpressionLayer._other)(self, node, scope)
        finally:
            self._nesting -= 1

    def decide(self, test: ast.expr, scope: PythonScope) -> bool | None:
        """Evaluate a condition. Only a function's own variables are trusted, as anyone may change the others."""
        self.evaluate(test, scope)
        negated = False
        while isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            test, negated = test.operand, not negated
        truth = _truth(test, scope)
        return None if truth is None else truth != negated

    def element_of(self, node: ast.expr, scope: PythonScope) -> object:
        """What a loop's variable may be."""
        iterable = self.evaluate(node, scope)
        if isinstance(peek(iterable), Parsed):
            return sequences.derived(iterable)
        self.inspect(scope, iterable)
        elements = [UNKNOWN if item in (GAP, USER_WORDS) else item for item in sequences.items_of(iterable)]
        return either(*elements) if isinstance(node, ast.List | ast.Tuple) else either(*elements, UNKNOWN)

    def _constant(self, node: ast.Constant, scope: PythonScope) -> object:
        return String(node.value, (Literal(scope.unit, node),)) if isinstance(node.value, str) else Const(node.value)

    def _formatted(self, node: ast.JoinedStr, scope: PythonScope) -> object:
        parts: list[object] = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                value = self.evaluate(part.value, scope)
                parts.append(value if part.conversion < 0 and not part.format_spec else UNKNOWN)
            elif isinstance(part, ast.Constant):
                parts.append(String(str(part.value), (Literal(scope.unit, node),)))
        text, parsed = sequences.concatenate(parts), sequences.derived(*parts)
        return text if parsed is UNKNOWN or "--" in text.value else parsed

    def _name(self, node: ast.Name, scope: PythonScope) -> object:
        return self.lookup(node.id, scope)

    def _attribute(self, node: ast.Attribute, scope: PythonScope) -> object:
        return self.attribute(self.evaluate(node.value, scope), node.attr)

    def _spread(self, nodes: Sequence[ast.expr], scope: PythonScope) -> list[object]:
        values: list[object] = []
        for node in nodes:
            if isinstance(node, ast.Starred):
                values += sequences.items_of(self.evaluate(node.value, scope))
            else:
                values.append(self.evaluate(node, scope))
        return values

    def _list(self, node: ast.List | ast.Tuple | ast.Set, scope: PythonScope) -> object:
        return Items(self._spread(node.elts, scope), is_exact=ast.Starred not in map(type, node.elts))

    def _dict(self, node: ast.Dict, scope: PythonScope) -> object:
        entries: dict[str, object] = {}
        for key, value in zip(node.keys, node.values, strict=True):
            name = sequences.as_text(self.evaluate(key, scope)).value if key else None
            _enter(entries, name, self.evaluate(value, scope))
        return Table(entries)

    def _call(self, node: ast.Call, scope: PythonScope) -> object:
        callee = self.evaluate(node.func, scope)
        arguments = self._spread(node.args, scope)
        keywords: dict[str, object] = {}
        for keyword in node.keywords:
            _enter(keywords, keyword.arg, self.evaluate(keyword.value, scope))
        return self.call(callee, TracedCall(last_name(node.func), arguments, keywords, node, scope, self.branch))

    def _binary(self, node: ast.BinOp, scope: PythonScope) -> object:
        left, right = self.evaluate(node.left, scope), self.evaluate(node.right, scope)
        if isinstance(node.op, ast.Add):
            return sequences.add(left, right)
        if isinstance(node.op, ast.Mult) and isinstance(repeated := peek(left), Items):
            return Items([*repeated.items, GAP])
        if isinstance(node.op, ast.Div) and isinstance(peek(right), String):
            return sequences.join_path([left, right])
        if isinstance(node.op, ast.Mod) and isinstance(template := peek(left), String):
            return sequences.interpolate(template)
        return sequences.derived(left, right)

    def _conditional(self, node: ast.IfExp, scope: PythonScope) -> object:
        truth = self.decide(node.test, scope)
        arms = [node.body, node.orelse] if truth is None else [node.body if truth else node.orelse]
        return either(*(self.evaluate(arm, scope) for arm in arms))

    def _boolean(self, node: ast.BoolOp, scope: PythonScope) -> object:
        values = [self.evaluate(value, scope) for value in node.values]
        return either(*(value for value in values[:-1] if value != NONE), values[-1])

    def _compare(self, node: ast.Compare, scope: PythonScope) -> object:
        values = [self.evaluate(each, scope) for each in (node.left, *node.comparators)]
        if not isinstance(node.ops[0], ast.Is | ast.IsNot):
            self.inspect(scope, *values)
        return sequences.derived(*values)

    def _named(self, node: ast.NamedExpr, scope: PythonScope) -> object:
        value = self.evaluate(node.value, scope)
        self.assign(node.target, value, scope)
        return value

    def _lambda(self, node: ast.Lambda, scope: PythonScope) -> object:
        return PythonFunction(scope.unit, scope, node)

    def _comprehension(self, node: Comprehension, scope: PythonScope) -> object:
        if (copied := _copied_by(node)) is not None:
            words = self.evaluate(copied, scope)
            return Items(sequences.items_of(words)) if isinstance(peek(words), Items) else sequences.derived(words)
        inner = PythonScope(scope.unit, scope, scope.function)
        for generator in node.generators:
            self.assign(generator.target, self.element_of(generator.iter, inner), inner)
            for condition in generator.ifs:
                self.evaluate(condition, inner)
        element = self.evaluate(node.value if isinstance(node, ast.DictComp) else node.elt, inner)
        escape(element)
        return sequences.derived(element)

    def _subscript(self, node: ast.Subscript, scope: PythonScope) -> object:
        owner, index = self.evaluate(node.value, scope), self.evaluate(node.slice, scope)
        return either(*(self._item(each, node.slice, index, scope) for each in options_of(owner)))

    def _item(self, owner: object, node: ast.expr, index: object, scope: PythonScope) -> object:
        position = index.value if isinstance(index, Const) and type(index.value) is int else None
        if isinstance(owner, Table):
            key = known_text(index) if isinstance(index, String) else None
            is_exact = key in owner.entries and HOLE not in owner.entries
            return owner.entries[key or ""] if is_exact else either(*owner.entries.values(), UNKNOWN)
        if isinstance(owner, Method) and owner.name == "parents" and position is not None and position < 100:
            path = sequences.as_text(owner.receiver).value
            for _ in range(position + 1):
                path = sequences.folder_of(path)
            return String(path)
        if isinstance(owner, Items):
            if position is not None and position < sequences.known_prefix(owner):
                self.inspect(scope, owner.items[position])
                return owner.items[position]
            if (start := start_of_tail(node)) is not None and start <= sequences.known_prefix(owner):
                return Items(owner.items[start:], is_exact=owner.is_exact)
            self.inspect(scope, owner)
        escape(owner)
        return sequences.derived(owner)

    def _slice(self, node: ast.Slice, scope: PythonScope) -> object:
        return UNKNOWN

    def _passed_through(self, node: ast.Await | ast.Starred, scope: PythonScope) -> object:
        return self.evaluate(node.value, scope)

    def _yield(self, node: ast.Yield, scope: PythonScope) -> object:
        scope.results.append(self.evaluate(node.value, scope) if node.value else NONE)  # as a fixture gives it
        return UNKNOWN

    def _other(self, node: ast.expr, scope: PythonScope) -> object:
        values = [self.evaluate(child, scope) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        if not isinstance(node, ast.UnaryOp):
            escape(*values)
        return sequences.derived(*values)


def _enter(entries: dict[str, object], key: str | None, value: object) -> None:
    """Add one entry, or with no key all those of a dict."""
    if key is None and isinstance(table := peek(value), Table):
        entries |= table.entries
    elif key is None or HOLE in key:
        entries[HOLE] = either(entries.get(HOLE, UNKNOWN), value)
    else:
        entries[key] = value


def _copied_by(node: Comprehension) -> ast.expr | None:
    """`words` of `[str(word) for word in words if word]` and the like, which keep every flag as it is."""
    if not isinstance(node, ast.ListComp | ast.GeneratorExp) or len(node.generators) > 1:
        return None
    loop = node.generators[0]
    name = loop.target.id if isinstance(loop.target, ast.Name) else None
    return loop.iter if name and all(_same_word(each) == name for each in (node.elt, *loop.ifs)) else None


def _same_word(node: ast.expr) -> str | None:
    match node:
        case (
            ast.Name(name)
            | ast.Call(ast.Name("str"), [ast.Name(name)])
            | ast.Call(ast.Attribute(ast.Name(name), "strip"), [])
        ):
            return name
    return None


def start_of_tail(node: ast.expr) -> int | None:
    """`n` of `[n:]`."""
    if not isinstance(node, ast.Slice) or node.upper or node.step:
        return None
    start = node.lower.value if isinstance(node.lower, ast.Constant) else None if node.lower else 0
    return start if isinstance(start, int) else None


def _truth(test: ast.expr, scope: PythonScope) -> bool | None:
    own = {} if scope.loops or not scope.function else scope.names
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return known_text(scope.module.names.get("__name__")) == "__main__"
        case ast.Compare(ast.Name(name), [ast.Is() | ast.IsNot() as operator], [ast.Constant(None)]):
            value = own.get(name)
            return (value == NONE) == isinstance(operator, ast.Is) if isinstance(value, Const | Items) else None
        case ast.Name(name) if isinstance(constant := own.get(name), Const):
            return bool(constant.value)
    return None


_EVALUATORS: dict[type, Callable[[ExpressionLayer, Any, PythonScope], object]] = {
    ast.JoinedStr: ExpressionLayer._formatted,
    ast.Name: ExpressionLayer._name,
    ast.Attribute: ExpressionLayer._attribute,
    ast.List: ExpressionLayer._list,
    ast.Tuple: ExpressionLayer._list,
    ast.Set: ExpressionLayer._list,
    ast.Dict: ExpressionLayer._dict,
    ast.Call: ExpressionLayer._call,
    ast.BinOp: ExpressionLayer._binary,
    ast.IfExp: ExpressionLayer._conditional,
    ast.BoolOp: ExpressionLayer._boolean,
    ast.Compare: ExpressionLayer._compare,
    ast.NamedExpr: ExpressionLayer._named,
    ast.Lambda: ExpressionLayer._lambda,
    ast.Subscript: ExpressionLayer._subscript,
    ast.Slice: ExpressionLayer._slice,
    ast.Await: ExpressionLayer._passed_through,
    ast.Starred: ExpressionLayer._passed_through,
    ast.Yield: ExpressionLayer._yield,
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp), ExpressionLayer._comprehension),
}
