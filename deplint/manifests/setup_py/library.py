"""Models of the few library functions and methods with which a setup.py builds its lists."""

import posixpath
import re
from typing import Any

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.backends.setuptools import Find
from deplint.manifests.draft import Draft, read_text
from deplint.manifests.setup_py.values import (
    HOLE,
    UNKNOWN,
    Arguments,
    Imported,
    Mixed,
    OpenFile,
    Pieces,
    PlacedText,
    as_key,
    as_text,
    concatenate,
    either,
    is_known_text,
    items_of,
    look_up,
    options,
    split,
)
from deplint.tree.paths import escapes, join

# Paths are modelled as if the repository were at this place.
ROOT = "/<repository>/"
_SAME_PATH = frozenset({"abspath", "realpath", "normpath", "resolve", "absolute", "as_posix", "fspath", "str"})
_COLLECTIONS = frozenset({"list", "tuple", "set", "frozenset", "sorted", "reversed"})
_PATH_MAKERS = frozenset({"Path", "PurePath", "join", "joinpath"})
_TEXT_CHANGES = frozenset({"strip", "lstrip", "rstrip", "lower", "removeprefix", "removesuffix"})
_FIELD = re.compile(r"\{(\w*)[^{}]*\}")
_LONGEST_PATTERN = 200
_COUNTED_REPEAT = re.compile(r"\{[\d,]")  # nested ones take much memory to compile
_SECONDS_FOR_A_PATTERN = 1


class SetupLibrary:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def call(self, name: str, arguments: Arguments, at: Location) -> Any:
        """Return the result of a library function. `name` is the last part of its dotted name."""
        first = arguments.get(0, "file")
        if name in _COLLECTIONS:
            return Mixed(items_of(first))
        if name in ("dict", "OrderedDict"):
            return {**as_dictionary(first), **arguments.named}
        if name in ("copy", "deepcopy"):
            return first.copy() if isinstance(first, list | dict) else first
        if name == "chain":
            return Mixed(item for part in arguments.positional for item in items_of(part))
        if name == "sum":
            parts = [*items_of(first), arguments.get(1, "start")]
            return Mixed(item for part in parts for item in items_of(part))
        if name == "map" and isinstance(first, Imported) and first.name == "str.strip":
            texts = arguments.get(1, "")
            stripped = [self.call_method(text, "strip", Arguments([], {})) for text in items_of(texts)]
            return stripped if type(texts) is list else Mixed(stripped)
        if name == "filter":
            return Mixed(items_of(arguments.get(1, "")))
        if name == "parse_requirements":
            return split(first, "\n") if isinstance(first, PlacedText) and "\n" in first else Mixed(items_of(first))
        if name in ("find_packages", "find_namespace_packages"):
            return [self._find(arguments, namespaces=name != "find_packages")]
        if name == "len" and isinstance(first, Pieces):
            return len(first)
        if name == "get_cmdclass":  # versioneer's commands only rewrite a file that is shipped anyway
            return as_dictionary(first)
        if name == "split" and len(arguments.positional) > 1:
            return _split_by_pattern(first, arguments.get(1, "string"), arguments.get(2, "maxsplit", 0))
        if name in ("getcwd", "cwd"):
            return self._absolute(PlacedText("", at))
        return self._path_function(name, arguments.positional or [first])

    def call_method(self, owner: Any, name: str, arguments: Arguments) -> Any:
        """Return the result of a method that leaves its owner unchanged."""
        if isinstance(owner, PlacedText):
            return self._text_method(owner, name, arguments)
        if isinstance(owner, OpenFile) and name in ("read", "readlines"):
            return owner.content if name == "read" else items_of(owner)
        if isinstance(owner, list | dict) and name == "copy":
            return owner.copy()
        if isinstance(owner, dict):
            if name in ("get", "pop"):
                return look_up(owner, arguments.get(0, ""), arguments.get(1, ""))
            views: dict[str, Any] = {"keys": owner.keys, "values": owner.values, "items": owner.items}
            return list(views[name]()) if name in views else UNKNOWN
        return UNKNOWN

    def relative(self, path: str) -> str:
        """Return the path as the manifest would write it: from its own folder."""
        if not (path + "/").startswith(ROOT):
            return path
        return posixpath.relpath(path, ROOT + self._draft.folder)

    def _text_method(self, text: PlacedText, name: str, arguments: Arguments) -> Any:
        given = arguments.positional
        if name == "format":
            return _format(text, arguments)
        if name == "join":
            return _join(text, items_of(arguments.get(0, "")))
        if name in ("decode", "encode"):
            return text
        if name in ("startswith", "endswith") and len(given) == 1:
            return _has_affix(text, name, given[0])
        if name == "splitlines":
            return split(text, "\n")
        if name == "split":
            return _split(text, arguments)
        if not all(map(is_known_text, given)):
            return UNKNOWN
        if name == "partition" and len(given) == 1 and given[0]:
            return tuple(PlacedText(part, text.at) for part in text.partition(given[0]))
        if name == "replace" and len(given) == 2 and len(given[1]) <= 2 * len(given[0]):
            return PlacedText(text.replace(*given), text.at)
        if name in _TEXT_CHANGES:
            return _change(text, name, given)
        return self._path_function(name, [text, *given])

    def _path_function(self, name: str, given: list[Any]) -> Any:
        first = given[0]
        if name == "str" and isinstance(first, PlacedText):
            return first
        if not is_known_text(first):
            return UNKNOWN
        if name in _SAME_PATH:
            return self._absolute(first)
        if name == "dirname":
            return PlacedText(posixpath.dirname(first), first.at)
        if name in ("open", "read_text", "read_bytes"):
            content = self._content(first)
            if content is None:
                return UNKNOWN
            return OpenFile(content) if name == "open" else content
        if not all(map(is_known_text, given)):
            return UNKNOWN
        if name == "with_name":
            return PlacedText(posixpath.join(posixpath.dirname(first), *given[1:]), first.at)
        return PlacedText(posixpath.join(*given), first.at) if name in _PATH_MAKERS else UNKNOWN

    def _absolute(self, path: PlacedText) -> PlacedText:
        return PlacedText(posixpath.normpath(posixpath.join(ROOT, self._draft.folder, path)), path.at)

    def _content(self, name: PlacedText) -> PlacedText | None:
        path = join("", self._absolute(name).removeprefix(ROOT))
        real_path = None if escapes(path) else self._draft.files.real_path(path)
        try:
            return PlacedText(read_text(self._draft.files, real_path), Location(real_path)) if real_path else None
        except UnreadableError:  # the list that needs the file is then reported as unknown
            return None

    def _find(self, arguments: Arguments, *, namespaces: bool) -> Any:
        where = arguments.get(0, "where", "")
        exclude, include = (_patterns(arguments.get(index, key)) for index, key in ((1, "exclude"), (2, "include")))
        if not all(map(is_known_text, (where, *include, *exclude))):
            return UNKNOWN
        return Find(self.relative(where), include, exclude, namespaces)


def as_dictionary(value: Any) -> dict[Any, Any]:
    """Return a new dictionary with the entries that any option of the value holds."""
    merged: dict[Any, Any] = {}
    for option in options(value):
        for pair in option.items() if isinstance(option, dict) else items_of(option):
            key, item = pair if type(pair) is tuple and len(pair) == 2 else (UNKNOWN, UNKNOWN)
            key = as_key(key)
            merged[key] = either([merged[key], item]) if key in merged else item
    return merged


def _patterns(value: Any) -> list[Any]:
    return [value] if isinstance(value, str) else items_of(value)


def _join(separator: PlacedText, items: list[Any]) -> Any:
    parts = [part for item in items for part in (separator, item)]
    return concatenate(parts[1:], separator.at)


def _has_affix(text: PlacedText, method: str, affix: Any) -> Any:
    affixes = affix if type(affix) is tuple else (affix,)
    return getattr(text, method)(affixes) if all(map(is_known_text, (text, *affixes))) else UNKNOWN


def _split(text: PlacedText, arguments: Arguments) -> Any:
    separator, limit = arguments.get(0, "sep"), arguments.get(1, "maxsplit", -1)
    is_valid = separator is None or (is_known_text(separator) and separator)
    return split(text, separator and str(separator), limit) if is_valid and isinstance(limit, int) else UNKNOWN


def _split_by_pattern(pattern: Any, text: Any, limit: Any) -> Any:
    """Return the result of `re.split`, for one line. The pattern is the project's, so it may take any time."""
    import regex

    if not (is_known_text(pattern) and is_known_text(text) and isinstance(limit, int)) or "\n" in text:
        return UNKNOWN
    if len(pattern) > _LONGEST_PATTERN or _COUNTED_REPEAT.search(pattern):
        return UNKNOWN
    try:
        pieces = regex.split(str(pattern), str(text), maxsplit=limit, timeout=_SECONDS_FOR_A_PATTERN)
    except regex.error:
        return UNKNOWN
    except TimeoutError:
        raise UnreadableError("a regular expression in it takes too long") from None
    return Pieces(None if piece is None else PlacedText(piece, text.at) for piece in pieces)


def _change(text: PlacedText, name: str, given: list[str]) -> Any:
    """Return the result of a method such as `strip`, located at the line where what is left starts."""
    try:
        changed: str = getattr(text, name)(*given)
    except TypeError:
        return UNKNOWN
    lines_dropped = text.count("\n", 0, max(text.find(changed), 0))
    return PlacedText(changed, Location(text.at.path, text.at.line + lines_dropped) if lines_dropped else text.at)


def _format(template: PlacedText, arguments: Arguments) -> Any:
    parts: list[Any] = _FIELD.split(template)
    for count, index in enumerate(range(1, len(parts), 2)):
        field = parts[index] or str(count)
        position = int(field) if field.isdecimal() and len(field) < 4 else len(arguments.positional)
        parts[index] = as_text(arguments.get(position, field, HOLE))
    return concatenate(parts, template.at)
