"""Compiling assignments, and the targets of loops."""

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.starlark.budget import ENTRY_BYTES
from deplint.starlark.compiler import Code, Compiler, Translators, refusal
from deplint.starlark.expressions import compile_key
from deplint.starlark.methods import extend_list, update_dict
from deplint.starlark.operators import binary, elements, index, put
from deplint.starlark.unions import either, is_select
from deplint.starlark.values import UNKNOWN, Either, EvalError, Opaque, Scope, Set, Value, has_gap, type_name, unknown

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

Assigner = Callable[["Interpreter", Scope, Value], None]


def compile_target(c: Compiler, target: ast.expr) -> Assigner:
    """Return code that stores a value in the target of an assignment or a loop."""
    c.size += 1
    if isinstance(target, ast.Name):
        name = target.id

        def bind(_vm: "Interpreter", scope: Scope, value: Value) -> None:
            scope.names[name] = value

        return bind
    if isinstance(target, ast.Tuple | ast.List):
        parts = [compile_target(c, part) for part in target.elts]

        def unpack(vm: "Interpreter", scope: Scope, value: Value) -> None:
            for part, item in zip(parts, _unpacked(vm, value, len(parts)), strict=True):
                part(vm, scope, item)

        return unpack
    if isinstance(target, ast.Subscript):
        container, key = c.compile(target.value), compile_key(c, target.slice)
        return lambda vm, scope, value: _store(vm, container(vm, scope), key(vm, scope), value)
    refuse = refusal("cannot assign to this expression")
    return lambda vm, scope, _value: refuse(vm, scope)


def _unpacked(vm: "Interpreter", value: Value, count: int) -> list[Value]:
    """Return the `count` items of a value that is unpacked."""
    if type(value) is Either and all(type(arm) is tuple and len(arm) == count for arm in value.arms):
        return [either(column) for column in zip(*value.arms, strict=True)]
    if isinstance(value, UNKNOWN):
        return [unknown(value)] * count
    items = elements(vm.budget, value)
    if len(items) == count:
        return items
    if has_gap(items):
        return [unknown(items)] * count
    raise EvalError(f"cannot unpack {len(items)} values into {count}")


def _store(vm: "Interpreter", container: Value, key: Value, value: Value) -> None:
    if type(key) is slice:
        raise EvalError("cannot assign to a slice")
    if type(container) is dict:
        vm.budget.allocate(ENTRY_BYTES)
        # Under an unknown condition the other branch shares this dict, and may not overwrite the entry.
        put(vm.mutable(container), key, value, is_sure=not vm.is_forked)
    elif type(container) is list and isinstance(key, UNKNOWN):
        vm.mutable(container).append(value)
    elif type(container) is list:
        vm.mutable(container)[key] = either([container[key], value]) if vm.is_forked else value
    elif not isinstance(container, UNKNOWN):
        raise EvalError(f"cannot assign to an item of a {type_name(container)}")


def _assignment(c: Compiler, node: ast.Assign | ast.AnnAssign) -> Code:
    if node.value is None:
        return lambda _vm, _scope: None
    code = c.attempt(node.value)
    targets = [
        compile_target(c, target) for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
    ]

    def run(vm: "Interpreter", scope: Scope) -> None:
        value = code(vm, scope)
        for assign in targets:
            assign(vm, scope, value)

    return run


def _augmented_assignment(c: Compiler, node: ast.AugAssign) -> Code:
    op, more = type(node.op), c.attempt(node.value)
    if not isinstance(node.target, ast.Subscript):
        old, assign = c.attempt(node.target), compile_target(c, node.target)
        return lambda vm, scope: assign(vm, scope, _augmented(vm, op, old(vm, scope), more(vm, scope)))
    container_code, key_code = c.compile(node.target.value), compile_key(c, node.target.slice)

    def run(vm: "Interpreter", scope: Scope) -> None:
        container, key = container_code(vm, scope), key_code(vm, scope)
        _store(vm, container, key, _augmented(vm, op, index(vm.budget, container, key), more(vm, scope)))

    return run


def _augmented(vm: "Interpreter", op: type, old: Value, more: Value) -> Value:
    """Return the result of `old op= more`.

    Collections change in place, unless `more` is a `select`, or something unknown that may be one.
    """
    kind = type(old)
    is_in_place = not is_select(more) and (type(more) is not Opaque or vm.uncertainty) and not vm.is_frozen(old)
    if is_in_place and kind is list and op is ast.Add:
        extend_list(vm, old, more)
    elif is_in_place and kind is dict and op is ast.BitOr:
        update_dict(vm, old, more)
    elif kind is Set and type(more) is Set and not vm.is_frozen(old.items):
        old.items = binary(vm.budget, op, old, more).items
    else:
        return binary(vm.budget, op, old, more)
    return old


ASSIGNMENTS: Translators = {ast.AnnAssign: _assignment, ast.Assign: _assignment, ast.AugAssign: _augmented_assignment}
