"""What a macro of the repository has to be given."""

import ast

from deplint.engine.files import Files
from deplint.targets.evaluate.loader import find_loaded_file
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.copy_call import kind_of

_MOST_LOADS = 5  # through which a macro is handed on


def required_arguments(ctx: SyncContext, written: TargetCall) -> set[str]:
    """The parameters without a default, of the function that its call names. None of one that is not found."""
    path, name = written.path, ast.unparse(kind_of(written.call.node)[-1])
    for _ in range(_MOST_LOADS):
        if (document := ctx.document(path)) is None:
            break
        for statement in document.tree.body:
            match statement:
                case ast.FunctionDef() if statement.name == name:
                    return _without_default(statement.args)
                case ast.Assign([ast.Name(alias)], ast.Name(original)) if alias == name:
                    name = original
        if name in document.loads:
            label, name = document.loads[name]
            if (found := find_loaded_file(Files(ctx.tree), ctx.graph.layout, label, path)) is None:
                break
            path = found[0]
    return set()


def _without_default(parameters: ast.arguments) -> set[str]:
    positional = parameters.args[: len(parameters.args) - len(parameters.defaults)]
    named = (each for each, default in zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True) if not default)
    return {each.arg for each in (*positional, *named)}
