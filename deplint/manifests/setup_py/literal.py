"""The place in a setup.py where a maintainer would add a requirement."""

import ast
from collections.abc import Iterator

_KEY = "install_requires"
_LONGEST_CHAIN = 10  # of names that stand for each other, which may also form a loop


def requirements_literal(module: ast.Module) -> ast.List | ast.Tuple | None:
    """Return the one list of plain strings that `install_requires` is or starts with, or None."""
    values = list(_given(module))
    for _ in range(_LONGEST_CHAIN):
        match values:
            case [ast.List(elts=items) | ast.Tuple(elts=items) as literal]:
                return literal if all(isinstance(item, ast.Constant | ast.JoinedStr) for item in items) else None
            case [ast.BinOp(left=left, op=ast.Add())]:
                values = [left]
            case [ast.Name(id=name)]:
                values = list(_assigned(module, name))
            case _:
                break
    return None


def _given(module: ast.Module) -> Iterator[ast.expr]:
    """Yield each expression that is given for `install_requires`, as a keyword or in a dictionary."""
    for node in ast.walk(module):
        if isinstance(node, ast.keyword) and node.arg == _KEY:
            yield node.value
        elif isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values, strict=True)
            yield from (value for key, value in pairs if isinstance(key, ast.Constant) and key.value == _KEY)


def _assigned(module: ast.Module, name: str) -> Iterator[ast.expr]:
    for node in ast.walk(module):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            if any(isinstance(target, ast.Name) and target.id == name for target in targets):
                yield node.value
