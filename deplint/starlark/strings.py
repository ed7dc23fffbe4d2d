"""The methods of strings."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.starlark.budget import ENTRY_BYTES, Budget
from deplint.starlark.formatting import concatenate, format_fields
from deplint.starlark.operators import elements
from deplint.starlark.unions import charged
from deplint.starlark.values import STRING_TYPES, Value, truth

if TYPE_CHECKING:
    from deplint.starlark.interpreter import Interpreter

Method = Callable[..., Value]
_LINE = re.compile(r"(?!\Z)([^\r\n]*+)(\r\n|\r|\n|\Z)")
_PIECE_BYTES = ENTRY_BYTES + 16


def _as_in_python(name: str, charge: Callable[..., None]) -> Method:
    """Return Python's string method `name`, wrapped so that `charge` charges the budget first."""
    method = getattr(str, name)

    def run(vm: "Interpreter", text: str, /, *args: Value, **kwargs: Value) -> Value:
        charge(vm.budget, text, *args, **kwargs)
        return method(text, *args, **kwargs)

    return run


def _charge_match(_budget: Budget, _text: str, affixes: Value, *_bounds: Value) -> None:
    charged(affixes)


def _charge_search(budget: Budget, text: str, wanted: Value = None, *_bounds: Value) -> None:
    # Stripping, and searching backwards, may compare each character with all that is wanted.
    budget.scan(len(text) * (1 + (len(wanted) >> 5) if type(wanted) in STRING_TYPES else 1))


def _charge_copy(budget: Budget, text: str, wanted: Value = None) -> None:
    _charge_search(budget, text, wanted)
    budget.allocate(len(text) if text.isascii() else 4 * len(text))


def _charge_split(budget: Budget, text: str, sep: Value = None, maxsplit: Value = -1) -> None:
    _charge_copy(budget, text, sep)
    count = text.count(sep) if sep else len(text) // 2
    budget.allocate(_PIECE_BYTES * (count if maxsplit < 0 else min(count, maxsplit)))


def _replace(vm: "Interpreter", text: str, old: Value, new: Value, count: Value = -1) -> str:
    vm.budget.scan(len(text))
    found = text.count(old)
    vm.budget.allocate(len(text) + len(new) * (found if count < 0 else min(found, count)))
    return text.replace(old, new, count)


def _split_lines(vm: "Interpreter", text: str, keepends: Value = False) -> list[str]:
    """Return the lines of the text. Python's `splitlines` would also split at form feeds and other separators."""
    vm.budget.step(text.count("\n") + text.count("\r"))
    _charge_copy(vm.budget, text)
    return [line + end if truth(keepends) else line for line, end in _LINE.findall(text)]


def _join(vm: "Interpreter", separator: str, items: Value) -> Value:
    parts = elements(vm.budget, items)
    pieces = [separator] * (2 * len(parts) - 1)
    pieces[::2] = parts
    return concatenate(vm.budget, pieces)


def _characters(convert: Callable[[str], Value]) -> Method:
    return lambda vm, text: list(map(convert, elements(vm.budget, text)))


_CHARGES: dict[str, Callable[..., None]] = {
    "startswith endswith": _charge_match,
    "count find index rfind rindex isalnum isalpha isdigit islower isspace istitle isupper": _charge_search,
    "capitalize lower title upper strip lstrip rstrip partition rpartition removeprefix removesuffix": _charge_copy,
    "split rsplit": _charge_split,
}
STRING_METHODS: dict[str, Method] = {
    **{name: _as_in_python(name, charge) for names, charge in _CHARGES.items() for name in names.split()},
    "format": lambda vm, text, /, *args, **kwargs: format_fields(vm.budget, text, args, kwargs),
    "join": _join,
    "replace": _replace,
    "splitlines": _split_lines,
    "elems": _characters(str),
    "codepoints": _characters(str),
    "elem_ords": _characters(ord),
    "codepoint_ords": _characters(ord),
}
