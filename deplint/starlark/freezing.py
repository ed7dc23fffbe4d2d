"""Freezing loaded values. Packages share them, so a change to one would make results depend on their order."""

from collections.abc import Callable, Iterable

from deplint.starlark.values import Builtin, Depset, Either, Function, Opaque, Scope, Set, Struct, Value

_PARTS: dict[type, Callable[[Value], Iterable[Value]]] = {
    list: lambda items: items,
    tuple: lambda items: items,
    dict: lambda table: (*table, *table.values()),
    Builtin: lambda builtin: (builtin.holds,),
    Depset: lambda depset: depset.items,
    Either: lambda varying: varying.arms,
    Function: lambda function: (function.defaults, function.scope),
    Opaque: lambda opaque: opaque.call or (),
    Scope: lambda scope: (scope.names, scope.parent),
    Set: lambda members: (members.items,),
    Struct: lambda struct: (struct.fields,),
}


def freeze(values: Iterable[Value], frozen: set[int]) -> None:
    """Add to `frozen` the ids of all that can be reached from the values."""
    pending = list(values)
    while pending:
        value = pending.pop()
        if type(value) in _PARTS and id(value) not in frozen:
            frozen.add(id(value))
            pending += _PARTS[type(value)](value)
