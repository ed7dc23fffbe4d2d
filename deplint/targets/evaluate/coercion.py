"""What a rule makes of the values that it is handed."""

from deplint.starlark.unions import selected
from deplint.starlark.values import UNKNOWN_KEYS, Either, Opaque, Value, leaves


def as_attribute(given: Value) -> Value:
    """A copy, since a macro may go on to change what it has passed. A dict that serves as a set is its keys."""
    value = selected(given)
    if type(value) is dict and (items := leaves(value)) and all(map(_is_filler, items)):
        return [Opaque() if key == UNKNOWN_KEYS else key for key in value]
    return value.copy() if type(value) in (list, dict) else value


def fallbacks_in(value: Value) -> set[int]:
    """The ids of what a list holds only in place of an unknown value. It may be there to fail, and never be used."""
    choices = (item for item in value if type(item) is Either and not item.is_select) if type(value) is list else ()
    return {id(arm) for choice in choices if Opaque in map(type, choice.arms) for arm in choice.arms}


def _is_filler(value: Value) -> bool:
    return value is None or type(value) in (bool, int) or value == ""
