"""Calls in a setup.py: of `setup`, of its own functions, and of methods that change a list or dictionary."""

import ast
from typing import TYPE_CHECKING, Any

from deplint.findings import Location
from deplint.manifests.setup_py.assignments import store
from deplint.manifests.setup_py.expressions import sequence
from deplint.manifests.setup_py.library import as_dictionary
from deplint.manifests.setup_py.statements import run_block
from deplint.manifests.setup_py.values import (
    UNKNOWN,
    Arguments,
    Imported,
    Mixed,
    Scope,
    SetupFunction,
    as_key,
    either,
    for_each,
    items_of,
    options,
)

if TYPE_CHECKING:
    from deplint.manifests.setup_py.evaluator import SetupEvaluator

_DEEPEST_CALL = 12


def call(vm: "SetupEvaluator", node: ast.Call, scope: Scope) -> Any:
    if isinstance(node.func, ast.Attribute):
        owner, name = vm.evaluate(node.func.value, scope), node.func.attr
    else:
        owner = vm.evaluate(node.func, scope)
        if isinstance(owner, SetupFunction):
            return _call_function(vm, owner, _arguments(vm, node, scope))
        name = owner.name.rpartition(".")[2] if isinstance(owner, Imported) else getattr(node.func, "id", "")
    if name == "setup":
        _record_setup(vm, node, scope)
        return UNKNOWN
    arguments = _arguments(vm, node, scope)
    if all(isinstance(option, Imported) for option in options(owner)):
        return vm.library.call(name, arguments, vm.at(node))
    return for_each(owner, lambda option: _call_method(vm, option, name, arguments))


def _arguments(vm: "SetupEvaluator", node: ast.Call, scope: Scope) -> Arguments:
    named: dict[Any, Any] = {}
    for keyword in node.keywords:
        value = vm.evaluate(keyword.value, scope)
        named.update({keyword.arg: value} if keyword.arg else as_dictionary(value))
    return Arguments(sequence(vm, node.args, scope), named)


def _record_setup(vm: "SetupEvaluator", node: ast.Call, scope: Scope) -> None:
    given: dict[Any, tuple[Any, Location]] = {}
    for keyword in node.keywords:
        if keyword.arg is None:
            spread = as_dictionary(vm.evaluate(keyword.value, scope))
            given.update((key, (value, vm.at(keyword))) for key, value in spread.items())
        elif keyword.arg in vm.wanted:
            given[keyword.arg] = vm.evaluate(keyword.value, scope), vm.at(keyword)
    vm.calls.append(given)


def _call_function(vm: "SetupEvaluator", function: SetupFunction, arguments: Arguments) -> Any:
    if len(vm.results) > _DEEPEST_CALL:
        return UNKNOWN
    scope = _bind_parameters(vm, function, arguments)
    vm.results.append([])
    run_block(vm, function.node.body, scope)
    return either(vm.results.pop() or [None])


def _bind_parameters(vm: "SetupEvaluator", function: SetupFunction, arguments: Arguments) -> Scope:
    """Return the scope in which the function's body runs."""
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
            scope[parameter.arg] = vm.evaluate(default, function.scope) if default else UNKNOWN
    if signature.vararg:
        scope[signature.vararg.arg] = tuple(arguments.positional[len(parameters) :])
    if signature.kwarg:
        scope[signature.kwarg.arg] = named
    return scope


def _call_method(vm: "SetupEvaluator", owner: Any, name: str, arguments: Arguments) -> Any:
    first = arguments.get(0, "")
    if isinstance(owner, list) and name in ("append", "add", "insert"):
        owner += arguments.positional[-1:]
    elif isinstance(owner, list) and name in ("extend", "update"):
        owner += items_of(first)
    elif isinstance(owner, list) and name == "union":
        return Mixed(owner + items_of(first))
    elif isinstance(owner, dict) and name == "update":
        for key, value in {**as_dictionary(first), **arguments.named}.items():
            store(vm, owner, key, value)
    elif isinstance(owner, dict) and name == "setdefault":
        return owner.setdefault(as_key(first), arguments.get(1, ""))
    else:
        return vm.library.call_method(owner, name, arguments)
    return None
