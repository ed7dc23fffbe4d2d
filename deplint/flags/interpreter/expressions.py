"""Evaluating expressions."""

import ast
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.names import attribute, lookup
from deplint.flags.interpreter.values import (
    NONE,
    UNKNOWN,
    UNKNOWN_ITEMS,
    USER_ARGS,
    Const,
    DictValue,
    External,
    ListValue,
    Literal,
    Method,
    ParsedArgs,
    PythonFunction,
    PythonScope,
    String,
    TracedCall,
    TypeForm,
    alternatives,
    either,
    escape,
    known_text,
    peek,
)
from deplint.flags.source import last_name
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp

_TYPE_MODULES = ("typing.", "builtins.", "collections.abc.", "tyro.conf.")
# As in `len(sys.argv) == 2 and sys.argv[1].endswith(".json")`, where a file of settings stands for the flags.
_IS_ONE_FILE = re.compile(r"len\(sys\.argv\) == 2 and \(?(?:sys\.argv\[-?1\]\.endswith\([^-]*?\)(?: or )?)+\)?")


def decide(vm: "FlagInterpreter", test: ast.expr, scope: PythonScope) -> bool | None:
    """Evaluate a condition, and return its truth, or None if that is not known."""
    if isinstance(test, ast.BoolOp) and _is_test_for_one_file(test):
        vm.counts_words = True
        return False  # for any line with a flag
    vm.evaluate(test, scope)
    negated = False
    while isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test, negated = test.operand, not negated
    truth = _truth(test, scope)
    return None if truth is None else truth != negated


def _is_test_for_one_file(test: ast.BoolOp) -> bool:
    first = test.values[0]
    counts = isinstance(first, ast.Compare) and last_name(first.left) == "len"
    return counts and bool(_IS_ONE_FILE.fullmatch(ast.unparse(test)))


def element_of(vm: "FlagInterpreter", node: ast.expr, scope: PythonScope) -> object:
    """Return what the variable of a loop over `node` may be."""
    iterable = vm.evaluate(node, scope)
    if isinstance(peek(iterable), ParsedArgs):
        return sequences.derived(iterable)
    vm.note_inspection(scope, iterable)
    elements = [UNKNOWN if item in (UNKNOWN_ITEMS, USER_ARGS) else item for item in sequences.items_of(iterable)]
    return either(*elements) if isinstance(node, ast.List | ast.Tuple) else either(*elements, UNKNOWN)


def _formatted(vm: "FlagInterpreter", node: ast.JoinedStr, scope: PythonScope) -> object:
    parts: list[object] = []
    for part in node.values:
        if isinstance(part, ast.FormattedValue):
            value = vm.evaluate(part.value, scope)
            parts.append(value if part.conversion < 0 and not part.format_spec else UNKNOWN)
        elif isinstance(part, ast.Constant):
            parts.append(String(str(part.value), (Literal(scope.unit, node),)))
    text, parsed = sequences.concatenate(parts), sequences.derived(*parts)
    return text if parsed is UNKNOWN or "--" in text.value else parsed


def _name(vm: "FlagInterpreter", node: ast.Name, scope: PythonScope) -> object:
    return lookup(vm, node.id, scope)


def _attribute(vm: "FlagInterpreter", node: ast.Attribute, scope: PythonScope) -> object:
    return attribute(vm, vm.evaluate(node.value, scope), node.attr)


def _spread(vm: "FlagInterpreter", nodes: Sequence[ast.expr], scope: PythonScope) -> list[object]:
    """Return the values of the expressions, with each `*x` replaced by its items."""
    values: list[object] = []
    for node in nodes:
        if type(node) is ast.Starred:
            values += sequences.items_of(vm.evaluate(node.value, scope))
        else:
            values.append(vm.evaluate(node, scope))
    return values


def _list(vm: "FlagInterpreter", node: ast.List | ast.Tuple | ast.Set, scope: PythonScope) -> object:
    return ListValue(_spread(vm, node.elts, scope), is_exact=ast.Starred not in map(type, node.elts))


def _dict(vm: "FlagInterpreter", node: ast.Dict, scope: PythonScope) -> object:
    entries: dict[str, object] = {}
    for key, value in zip(node.keys, node.values, strict=True):
        name = sequences.as_text(vm.evaluate(key, scope)).value if key else None
        _add_entry(entries, name, vm.evaluate(value, scope))
    return DictValue(entries)


def _call(vm: "FlagInterpreter", node: ast.Call, scope: PythonScope) -> object:
    callee = vm.evaluate(node.func, scope)
    arguments = _spread(vm, node.args, scope) if node.args else []
    keywords: dict[str, object] = {}
    for keyword in node.keywords:
        _add_entry(keywords, keyword.arg, vm.evaluate(keyword.value, scope))
    return vm.call(callee, TracedCall(last_name(node.func), arguments, keywords, node, scope, vm.branch))


def _binary(vm: "FlagInterpreter", node: ast.BinOp, scope: PythonScope) -> object:
    left, right = vm.evaluate(node.left, scope), vm.evaluate(node.right, scope)
    if isinstance(node.op, ast.Add):
        return sequences.add(left, right)
    if isinstance(node.op, ast.Mult) and isinstance(repeated := peek(left), ListValue):
        return ListValue([*repeated.items, UNKNOWN_ITEMS])
    if isinstance(node.op, ast.Div) and isinstance(peek(right), String):
        return sequences.join_path([left, right])
    if isinstance(node.op, ast.Mod) and isinstance(template := peek(left), String):
        return sequences.interpolate(template)
    if isinstance(node.op, ast.BitOr) and any(map(_is_type, (left, right))):
        return TypeForm("typing.Union", (left, right))
    return sequences.derived(left, right)


def _is_type(value: object) -> bool:
    is_named_type = isinstance(value, External) and value.name.startswith(_TYPE_MODULES)
    return is_named_type or isinstance(value, TypeForm) or value == NONE


def _conditional(vm: "FlagInterpreter", node: ast.IfExp, scope: PythonScope) -> object:
    truth = decide(vm, node.test, scope)
    if truth is not None:
        return vm.evaluate(node.body if truth else node.orelse, scope)
    return either(_on_a_branch(vm, node.body, scope), _on_a_branch(vm, node.orelse, scope))


def _on_a_branch(vm: "FlagInterpreter", node: ast.expr, scope: PythonScope) -> object:
    """Return the value of an expression that not every run evaluates."""
    with vm.new_branch():
        return vm.evaluate(node, scope)


def _boolean(vm: "FlagInterpreter", node: ast.BoolOp, scope: PythonScope) -> object:
    values = [vm.evaluate(node.values[0], scope), *(_on_a_branch(vm, value, scope) for value in node.values[1:])]
    return either(*(value for value in values[:-1] if value != NONE), values[-1])


def _compare(vm: "FlagInterpreter", node: ast.Compare, scope: PythonScope) -> object:
    values = [vm.evaluate(operand, scope) for operand in (node.left, *node.comparators)]
    if not isinstance(node.ops[0], ast.Is | ast.IsNot):
        vm.note_inspection(scope, *values)
    return sequences.derived(*values)


def _named(vm: "FlagInterpreter", node: ast.NamedExpr, scope: PythonScope) -> object:
    value = vm.evaluate(node.value, scope)
    vm.assign(node.target, value, scope)
    return value


def _lambda(vm: "FlagInterpreter", node: ast.Lambda, scope: PythonScope) -> object:
    return PythonFunction(scope.unit, scope, node)


def _comprehension(vm: "FlagInterpreter", node: Comprehension, scope: PythonScope) -> object:
    if (copied := _copied_by(node)) is not None:
        words = vm.evaluate(copied, scope)
        return ListValue(sequences.items_of(words)) if isinstance(peek(words), ListValue) else sequences.derived(words)
    inner = PythonScope(scope.unit, scope, scope.function)
    for generator in node.generators:
        vm.assign(generator.target, element_of(vm, generator.iter, inner), inner)
        for condition in generator.ifs:
            vm.evaluate(condition, inner)
    element = _on_a_branch(vm, node.value if isinstance(node, ast.DictComp) else node.elt, inner)
    escape(element)
    return sequences.derived(element)


def _subscript(vm: "FlagInterpreter", node: ast.Subscript, scope: PythonScope) -> object:
    owner, index = vm.evaluate(node.value, scope), vm.evaluate(node.slice, scope)
    return either(*(_item(vm, alternative, node.slice, index, scope) for alternative in alternatives(owner)))


def _item(vm: "FlagInterpreter", owner: object, node: ast.expr, index: object, scope: PythonScope) -> object:
    position = index.value if isinstance(index, Const) and type(index.value) is int else None
    if isinstance(owner, External) and owner.name.startswith(_TYPE_MODULES):
        is_several = isinstance(node, ast.Tuple) and isinstance(index, ListValue) and index.items
        return TypeForm(owner.name, tuple(sequences.items_of(index)) if is_several else (index,))
    if isinstance(owner, DictValue):
        key = known_text(index) if isinstance(index, String) else None
        is_exact = key in owner.entries and HOLE not in owner.entries
        return owner.entries[key or ""] if is_exact else either(*owner.entries.values(), UNKNOWN)
    if isinstance(owner, Method) and owner.name == "parents" and position is not None and position < 100:
        path = sequences.as_text(owner.receiver).value
        for _ in range(position + 1):
            path = sequences.folder_of(path)
        return String(path)
    if isinstance(owner, ListValue):
        if position is not None and position < sequences.known_prefix(owner):
            vm.note_inspection(scope, owner.items[position])
            return owner.items[position]
        if (start := start_of_tail(node)) is not None and start <= sequences.known_prefix(owner):
            return ListValue(owner.items[start:], is_exact=owner.is_exact)
        vm.note_inspection(scope, owner)
    escape(owner)
    return sequences.derived(owner)


def _slice(vm: "FlagInterpreter", node: ast.Slice, scope: PythonScope) -> object:
    return UNKNOWN


def _passed_through(vm: "FlagInterpreter", node: ast.Await | ast.Starred, scope: PythonScope) -> object:
    return vm.evaluate(node.value, scope)


def _yield(vm: "FlagInterpreter", node: ast.Yield, scope: PythonScope) -> object:
    scope.results.append(vm.evaluate(node.value, scope) if node.value else NONE)  # as a fixture gives it
    return UNKNOWN


def unmodelled(vm: "FlagInterpreter", node: ast.expr, scope: PythonScope) -> object:
    """Return the value of an expression that has no entry in EVALUATORS, after evaluating its parts."""
    values = [vm.evaluate(child, scope) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    if not isinstance(node, ast.UnaryOp):
        escape(*values)
    return sequences.derived(*values)


def _add_entry(entries: dict[str, object], key: str | None, value: object) -> None:
    """Add one entry to a dict, or for `**value`, whose key is None, all of its entries."""
    if key is None and isinstance(table := peek(value), DictValue):
        entries |= table.entries
    elif key is None or HOLE in key:
        entries[HOLE] = either(entries.get(HOLE, UNKNOWN), value)
    else:
        entries[key] = value


def _copied_by(node: Comprehension) -> ast.expr | None:
    """Return `words` for `[str(word) for word in words if word]` and the like, which keep every flag as it is."""
    if not isinstance(node, ast.ListComp | ast.GeneratorExp) or len(node.generators) > 1:
        return None
    loop = node.generators[0]
    name = loop.target.id if isinstance(loop.target, ast.Name) else None
    return loop.iter if name and all(_variable_kept_by(part) == name for part in (node.elt, *loop.ifs)) else None


def _variable_kept_by(node: ast.expr) -> str | None:
    """Return "x" for `x`, `str(x)` and `x.strip()`."""
    match node:
        case (
            ast.Name(name)
            | ast.Call(ast.Name("str"), [ast.Name(name)])
            | ast.Call(ast.Attribute(ast.Name(name), "strip"), [])
        ):
            return name
    return None


def start_of_tail(node: ast.expr) -> int | None:
    """Return `n` for the slice `[n:]`, and None for any other index."""
    if not isinstance(node, ast.Slice) or node.upper or node.step:
        return None
    if node.lower is None:
        return 0
    start = node.lower.value if isinstance(node.lower, ast.Constant) else None
    return start if isinstance(start, int) else None


def _truth(test: ast.expr, scope: PythonScope) -> bool | None:
    """Return the truth of a simple condition. Only local variables are trusted, since any code may change others."""
    local_names = {} if scope.loops or not scope.function else scope.names
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return known_text(scope.module.names.get("__name__")) == "__main__"
        case ast.Compare(ast.Name(name), [ast.Is() | ast.IsNot() as operator], [ast.Constant(None)]):
            value = local_names.get(name)
            return (value == NONE) == isinstance(operator, ast.Is) if isinstance(value, Const | ListValue) else None
        case ast.Name(name) if isinstance(constant := local_names.get(name), Const):
            return bool(constant.value)
    return None


# Constants have no entry: `vm.evaluate` handles them itself.
EVALUATORS: dict[type, Callable[["FlagInterpreter", Any, PythonScope], object]] = {
    ast.JoinedStr: _formatted,
    ast.Name: _name,
    ast.Attribute: _attribute,
    ast.List: _list,
    ast.Tuple: _list,
    ast.Set: _list,
    ast.Dict: _dict,
    ast.Call: _call,
    ast.BinOp: _binary,
    ast.IfExp: _conditional,
    ast.BoolOp: _boolean,
    ast.Compare: _compare,
    ast.NamedExpr: _named,
    ast.Lambda: _lambda,
    ast.Subscript: _subscript,
    ast.Slice: _slice,
    ast.Await: _passed_through,
    ast.Starred: _passed_through,
    ast.Yield: _yield,
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp), _comprehension),
}
