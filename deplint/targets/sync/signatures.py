"""Finds the arguments that a macro of the repository requires."""

import ast

from deplint.targets.evaluate.loader import find_loaded_file
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.copy_call import kind_of

_MAX_HOPS = 5  # loads and aliases that are followed to a macro's definition


def required_arguments(ctx: SyncContext, target_call: TargetCall) -> set[str]:
    """Return the called macro's parameters that have no default, or an empty set if its definition is not found."""
    path, name = target_call.path, ast.unparse(kind_of(target_call.call.node)[-1])
    for _ in range(_MAX_HOPS):
        if (document := ctx.document(path)) is None:
            break
        for statement in document.tree.body:
            match statement:
                case ast.FunctionDef() if statement.name == name:
                    return _parameters_without_default(statement.args)
                case ast.Assign([ast.Name(alias)], ast.Name(original)) if alias == name:
                    name = original
        if name in document.loads:
            label, name = document.loads[name]
            if (loaded := find_loaded_file(ctx.files, ctx.graph.layout, label, path)) is None:
                break
            path = loaded[0]
    return set()


def _parameters_without_default(parameters: ast.arguments) -> set[str]:
    positional = parameters.args[: len(parameters.args) - len(parameters.defaults)]
    with_defaults = zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True)
    keyword_only = [parameter for parameter, default in with_defaults if not default]
    return {parameter.arg for parameter in (*positional, *keyword_only)}
