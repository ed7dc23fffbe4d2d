"""Evaluating a test that depends on Python's version and platform alone. None means that more than these decide."""

import ast
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import Any

from deplint.pypi.names import is_stdlib
from deplint.requirements.pythons import PLATFORMS, standard_modules

TESTS_ENVIRONMENT = re.compile(r"version_info|\bplatform\b|\bos\.name\b")
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_VERSION_PARTS: dict[str, Any] = {
    "": slice(None),
    "[:3]": slice(3),
    "[:2]": slice(2),
    "[0:2]": slice(2),
    "[0]": 0,
    ".major": 0,
    "[1]": 1,
    ".minor": 1,
}
# What `typing` gained in each minor version: the usual reason to fall back on typing_extensions.
_NEW_IN_TYPING = {
    9: "Annotated",
    10: "Concatenate ParamSpec TypeAlias TypeGuard is_typeddict",
    11: "LiteralString Never NotRequired Required Self TypeVarTuple Unpack assert_never assert_type"
    " dataclass_transform get_overloads reveal_type",
    12: "TypeAliasType override",
    13: "NoDefault ReadOnly TypeIs",
}


def fails(statement: str, python: str) -> bool | None:
    """Return whether an import from the standard library fails on that Python."""
    imported = re.match(r"(?:from|import)\s+(\w+)", statement)
    if not imported or not is_stdlib(imported[1]) or imported[1].startswith("_"):
        return None
    if imported[1] != "typing":
        return imported[1] not in standard_modules(python)
    newer = " ".join(names for minor, names in _NEW_IN_TYPING.items() if _release(python) < (3, minor))
    return not set(newer.split()).isdisjoint(re.findall(r"\w+", statement))


def holds(header: str, python: str, platform: str) -> bool | None:
    """Return whether the test of an `if` or `elif` header is true on that Python and platform."""
    if not TESTS_ENVIRONMENT.search(header):
        return None
    try:
        return _truth(_test_of(header), python, platform)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


@lru_cache(maxsize=64)
def _test_of(header: str) -> ast.expr:
    return ast.parse(f"({header.removeprefix('el').removeprefix('if')}\n)", mode="eval").body


def _truth(test: ast.expr, python: str, platform: str) -> bool | None:
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return negated(_truth(operand, python, platform))
        case ast.BoolOp(op=ast.Or(), values=operands):
            return any_of([_truth(operand, python, platform) for operand in operands])
        case ast.BoolOp(values=operands):
            return negated(any_of([negated(_truth(operand, python, platform)) for operand in operands]))
        case ast.Compare(left=left, ops=comparisons, comparators=others):
            values = [_value(operand, python, platform) for operand in (left, *others)]
            if None not in values and all(type(comparison) in _COMPARISONS for comparison in comparisons):
                steps = zip(comparisons, pairwise(values), strict=True)
                return all(_COMPARISONS[type(comparison)](*pair) for comparison, pair in steps)
        case ast.Call(func=ast.Attribute(value=owner, attr="startswith"), args=[start]):
            text = _value(owner, python, platform)
            return text.startswith(_value(start, python, platform)) if isinstance(text, str) else None
    return None


def _value(node: ast.expr, python: str, platform: str) -> Any:
    if isinstance(node, ast.Constant | ast.Tuple | ast.List | ast.Set):
        return ast.literal_eval(node)
    text = ast.unparse(node)
    sys_platform, os_name, _ = PLATFORMS[platform]
    names = {"sys.platform": sys_platform, "os.name": os_name, "platform.system()": platform}
    if name := names.get(text.removesuffix(".lower()")):
        return name.lower() if text.endswith(".lower()") else name
    _, version, part = text.partition("version_info")
    is_pythons = text.startswith(("sys.", "_sys.", "version_info"))
    return _release(python)[_VERSION_PARTS[part]] if version and is_pythons and part in _VERSION_PARTS else None


def _release(python: str) -> tuple[int, ...]:
    """Return the version as `sys.version_info` starts, with a late patch release, as most users have."""
    return (*map(int, python.split(".")), 99)


def negated(value: bool | None) -> bool | None:
    return None if value is None else not value


def any_of(values: list[bool | None]) -> bool | None:
    return True if True in values else None if None in values else False
