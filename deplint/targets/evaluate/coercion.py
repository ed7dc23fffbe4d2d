"""Reading the values that a rule is given as attributes."""

from deplint.findings import Location
from deplint.starlark.unions import selected
from deplint.starlark.values import UNKNOWN_KEYS, Either, Opaque, Value, leaves, strings_in
from deplint.targets.evaluate.exported import is_exported


def as_attribute(given: Value) -> Value:
    """Return a copy of the value, since a macro may go on to change it. A dict that serves as a set gives its keys."""
    value = selected(given) if type(given) is Either else given
    if type(value) is dict and (items := leaves(value)) and all(map(_is_filler, items)):
        return [Opaque() if key == UNKNOWN_KEYS else key for key in value]
    return value.copy() if type(value) in (list, dict) else value


def fallbacks_in(value: Value) -> set[int]:
    """Return the ids of the items that a list holds only as the alternative to an unknown value.

    Such an item may be there to make the build fail, and never be used.
    """
    choices = (item for item in value if type(item) is Either and not item.is_select) if type(value) is list else ()
    return {id(arm) for choice in choices if Opaque in map(type, choice.arms) for arm in choice.arms}


def strings_of(kwargs: dict[str, Value], *attributes: str) -> tuple[str, ...]:
    """Return the distinct known strings in these attributes."""
    if kwargs.keys().isdisjoint(attributes):
        return ()
    given = [kwargs[name] for name in attributes if kwargs.get(name)]
    return strings_in(given) if given else ()


def all_strings(value: Value) -> list[str] | None:
    """Return the strings in the value, or None unless every item is a known string."""
    items = [leaf.strings[0] if is_exported(leaf) else leaf for leaf in leaves(value) if leaf is not None]
    return items if all(isinstance(item, str) for item in items) else None


def string_keys(value: Value) -> list[str]:
    """Return the keys of a dict that are strings. Any other value has none."""
    return [key for key in value if isinstance(key, str)] if type(value) is dict else []


def conditional_parts(value: Value) -> list[Value]:
    """Return the values of a list of (condition, values) pairs, as in `platform_deps`."""
    items = value if type(value) in (list, tuple) else [value]
    return [item[1] if type(item) in (tuple, list) and len(item) == 2 else item for item in items]


def has_unknown(value: Value) -> bool:
    return any(type(leaf) is Opaque and not is_exported(leaf) for leaf in leaves(value))


def place_of(texts: list[str] | None) -> Location | None:
    """Return where the last of the strings is written: a file that adds to inherited ones puts its own at the end."""
    origins = [origin for text in texts or () if (origin := getattr(text, "origin", None))]
    return Location(*origins[-1]) if origins else None


def _is_filler(value: Value) -> bool:
    return value is None or type(value) in (bool, int) or value == ""
