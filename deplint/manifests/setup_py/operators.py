"""Binary operators and comparisons, on the values of a setup.py."""

import ast
import posixpath
import re
from typing import TYPE_CHECKING, Any

from deplint.findings import Location
from deplint.manifests.setup_py.library import as_dictionary
from deplint.manifests.setup_py.values import (
    HOLE,
    UNKNOWN,
    Mixed,
    PlacedText,
    concatenate,
    either,
    is_known_text,
    items_of,
    options,
)

if TYPE_CHECKING:
    from deplint.manifests.setup_py.evaluator import SetupEvaluator


def combine(vm: "SetupEvaluator", left: Any, operator: ast.operator, right: Any, at: Location) -> Any:
    """Return a value that stands for `left OPERATOR right`, for any options of the two."""
    return either([vm.charge(_combine_options(a, operator, b, at)) for a in options(left) for b in options(right)])


def _combine_options(left: Any, operator: ast.operator, right: Any, at: Location) -> Any:
    if isinstance(operator, ast.BitOr) and dict in (type(left), type(right)):
        return {**as_dictionary(left), **as_dictionary(right)}
    if isinstance(operator, ast.Add | ast.BitOr) and any(isinstance(side, list | tuple) for side in (left, right)):
        return Mixed(items_of(left) + items_of(right))
    if not isinstance(left, PlacedText):
        return UNKNOWN
    if isinstance(operator, ast.Add):
        return concatenate([left, right], at)
    if isinstance(operator, ast.Div) and is_known_text(right):
        return PlacedText(posixpath.join(left, right), left.at)
    if isinstance(operator, ast.Mod):
        values = iter(right if type(right) is tuple else (right,))
        first, *pieces = re.split(r"%(?:\(\w+\))?[sd]", left)
        return concatenate([first, *(part for piece in pieces for part in (next(values, HOLE), piece))], left.at)
    return UNKNOWN


def compare(left: Any, comparison: ast.cmpop, right: Any) -> Any:
    if isinstance(comparison, ast.Is | ast.IsNot) and right is None and isinstance(left, str | list | dict | None):
        return (left is None) == isinstance(comparison, ast.Is)
    if type(left) is type(right) is int and isinstance(comparison, ast.Gt | ast.Eq):
        return left > right if isinstance(comparison, ast.Gt) else left == right
    if is_known_text(left) and is_known_text(right):
        if isinstance(comparison, ast.Eq | ast.NotEq):
            return (left == right) == isinstance(comparison, ast.Eq)
        if isinstance(comparison, ast.In | ast.NotIn):
            return (left in right) == isinstance(comparison, ast.In)
    return UNKNOWN
