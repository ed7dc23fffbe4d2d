"""Changing one requirement in the text of a pyproject.toml.

The text is edited in place because tomlkit, when it inserts into a list, parts an entry from the comment above it.
"""

import re
from itertools import pairwise
from typing import Any, NamedTuple

import tomli

from deplint.errors import CannotEditError
from deplint.pypi.names import normalize
from deplint.requirements.manifests.draft import requirement_name
from deplint.requirements.manifests.toml_spans import TomlSpan, spans_of

_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(?:#[^\r\n]*)?(?:\r?\n|\Z)")
_COMMA = re.compile(r"(?:\s++|#[^\n]*+)*+,")


class _Item(NamedTuple):
    name: str
    span: TomlSpan


class _Container(NamedTuple):
    span: TomlSpan | None
    items: list[_Item]
    is_table: bool


def add_requirement(text: str, key: tuple[str, ...], name: str) -> str:
    container = _find(text, key)
    if any(item.name == name for item in container.items):
        return text
    written = [item for item in container.items if not container.is_table or text[item.span.start] != "["]
    quote = next((text[item.span.value_start] for item in written if text[item.span.value_start] in "\"'"), '"')
    entry = f"{name} = {quote}*{quote}" if container.is_table else f"{quote}{name}{quote}"
    ordered = [item for item in written if item.name != "python"]
    is_sorted = all(first.name <= second.name for first, second in pairwise(ordered))
    following = next((item.span for item in ordered if is_sorted and item.name > name), None)
    if container.span is None:
        raise CannotEditError(f"{'.'.join(key)} is not written as one table")
    has_commas = not container.is_table or text[container.span.value_start] == "{"
    if following:
        edited = _insert_before(text, following, entry + ("," if has_commas else ""))
    elif not has_commas:
        edited = _insert_line_after(text, written[-1].span if written else container.span, entry)
    elif written:
        edited = _append(text, written[-1].span, entry)
    else:
        edited = _fill(text, container.span, entry)
    return _verified(edited, key, sorted([name, *(item.name for item in container.items)]))


def remove_requirement(text: str, key: tuple[str, ...], name: str) -> str:
    """Every entry for the distribution goes, with the comment on its line. Other comments stay."""
    items = _find(text, key).items
    for index in reversed(range(len(items))):
        if items[index].name == name:
            text = _remove(text, items[index].span)
    return _verified(text, key, sorted(item.name for item in items if item.name != name))


def _find(text: str, key: tuple[str, ...]) -> _Container:
    try:
        value: Any = tomli.loads(text)
        for part in key:
            value = value[part]
    except (ValueError, LookupError, TypeError):
        raise CannotEditError(f"{'.'.join(key)} is not written in a way that can be edited") from None
    spans = spans_of(text)
    if isinstance(value, dict) and all((*key, name) in spans for name in value):
        return _Container(spans.get(key), [_Item(normalize(name), spans[(*key, name)]) for name in value], True)
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        items = [_Item(requirement_name(each) or each, spans[(*key, index)]) for index, each in enumerate(value)]
        return _Container(spans[key], items, False)
    raise CannotEditError(f"{'.'.join(key)} is not written in a way that can be edited")


def _verified(text: str, key: tuple[str, ...], names: list[str]) -> str:
    if sorted(item.name for item in _find(text, key).items) != names:
        raise CannotEditError(f"{'.'.join(key)} is not written in a way that can be edited")
    return text


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _indent(text: str, offset: int) -> str | None:
    """None when something else comes first on the line."""
    before = text[_line_start(text, offset) : offset]
    return None if before.strip() else before


def _insert_before(text: str, following: TomlSpan, entry: str) -> str:
    indent = _indent(text, following.start)
    if indent is None:
        return f"{text[: following.start]}{entry} {text[following.start :]}"
    place = _line_start(text, following.start)
    while place and text[(above := _line_start(text, place - 1)) : place].lstrip().startswith("#"):
        place = above
    return text[:place] + indent + entry + _newline(text) + text[place:]


def _insert_line_after(text: str, last: TomlSpan, entry: str) -> str:
    end = text.find("\n", last.end) + 1
    line = (_indent(text, last.start) or "") + entry
    return text[:end] + line + _newline(text) + text[end:] if end else text + _newline(text) + line


def _append(text: str, last: TomlSpan, entry: str) -> str:
    rest = _REST_OF_LINE.match(text, last.end)
    indent = _indent(text, last.start)
    if indent is None:
        return f"{text[: last.end]}, {entry}{text[last.end :]}"
    if not rest:  # the closing bracket shares the line
        return f"{text[: last.end]},{_newline(text)}{indent}{entry}{text[last.end :]}"
    if _COMMA.match(text, last.end):
        return _insert_line_after(text, last, entry + ",")
    text = _insert_line_after(text, last, entry)
    return f"{text[: last.end]},{text[last.end :]}"


def _fill(text: str, empty: TomlSpan, entry: str) -> str:
    closer = empty.end - 1
    indent = _indent(text, closer)
    if indent is None:
        return text[: empty.value_start + 1] + entry + text[closer:]
    place = _line_start(text, closer)
    return f"{text[:place]}{indent}    {entry},{_newline(text)}{text[place:]}"


def _remove(text: str, span: TomlSpan) -> str:
    rest, comma = _REST_OF_LINE.match(text, span.end), _COMMA.match(text, span.end)
    if rest and _indent(text, span.start) is not None and not (comma and comma.end() > rest.end()):
        return text[: _line_start(text, span.start)] + text[rest.end() :]
    before = text[: span.start]
    if not comma:
        return (before if _indent(text, span.start) is not None else before.rstrip(" \t,")) + text[span.end :]
    after = text[span.end : comma.end() - 1] + text[comma.end() :]
    return before.rstrip(" \t") + after if rest else before + after.lstrip(" \t")
