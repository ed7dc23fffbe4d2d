"""Operations on the strings, paths and lists from which command lines are built."""

import posixpath
import re
import shlex
from collections.abc import Callable, Iterable
from itertools import islice

from deplint.flags.interpreter.values import (
    MOST_ITEMS,
    NONE,
    UNKNOWN,
    UNKNOWN_ITEMS,
    USER_ARGS,
    Const,
    Deferred,
    External,
    ListValue,
    ParsedArgs,
    String,
    TracedCall,
    alternatives,
    defer,
    either,
    escape,
    force,
    peek,
)
from deplint.flags.words import HOLE, ROOT, flag_of, occurrences

_LONGEST_TEXT = 20_000
_ANY_TEXT = String(HOLE)
_BRACE_FIELD = re.compile(r"\{[^{}]*\}")
_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[-#0 +.\d]*[a-z]")
_SAME_TEXT = frozenset({"resolve", "absolute", "as_posix", "expanduser", "encode", "decode"})


def as_text(value: object) -> String:
    """Return the value as a string, which is HOLE if its text is not known."""
    value = peek(value)
    if isinstance(value, Const) and type(value.value) is int and abs(value.value) < 10**18:
        return String(str(value.value))
    if isinstance(value, External) and value.name == "sys.executable":
        return String("python")
    return value if isinstance(value, String) else _ANY_TEXT


def concatenate(parts: Iterable[object], separator: str = "") -> String:
    texts = [as_text(part) for part in parts]
    literals = tuple(dict.fromkeys(literal for text in texts for literal in text.literals))
    if sum(len(text.value) + len(separator) for text in texts) > _LONGEST_TEXT:
        return _ANY_TEXT
    return String(separator.join(text.value for text in texts), literals)


def join_path(parts: Iterable[object]) -> String:
    texts = [as_text(part) for part in parts]
    first = max((i for i, text in enumerate(texts) if text.value.startswith((ROOT, "/"))), default=0)
    return concatenate(texts[first:], "/")


def folder_of(path: str) -> str:
    path = posixpath.normpath(path) if ".." not in path else path
    folder, _, name = path.rpartition("/")
    return HOLE if not folder or HOLE in name else f"{path}/.." if name == ".." else folder


def items_of(value: object) -> list[object]:
    """Return the items that unpacking the value gives: those of each list that it may be, in turn."""
    items: list[object] = []
    for alternative in alternatives(value):
        if not isinstance(alternative, ListValue):
            escape(alternative)
        items += alternative.items if isinstance(alternative, ListValue) else [UNKNOWN_ITEMS]
    return ListValue(items).items


def unpacked(value: object, index: int) -> object:
    """Return one item of a value that is not yet known to be a tuple."""

    def item() -> object:
        whole = force(value)
        if isinstance(whole, ListValue) and index < known_prefix(whole):
            return whole.items[index]
        escape(whole)
        return derived(whole)

    return defer(item, value) if isinstance(value, Deferred) else item()


def add(left: object, right: object) -> object:
    def add_one(first: object) -> object:
        if isinstance(first, ListValue):
            is_exact = first.is_exact and isinstance(added := peek(right), ListValue) and added.is_exact
            return ListValue(first.items + items_of(right), is_exact=is_exact)
        if any(isinstance(second, ListValue) for second in alternatives(right)):
            return ListValue([UNKNOWN_ITEMS, *items_of(right)])
        if isinstance(first, String) or isinstance(peek(right), String):
            return either(*(concatenate([first, second]) for second in alternatives(right)))
        return derived(first, right)

    return either(*map(add_one, alternatives(left)))


def derived(*values: object) -> object:
    """Return the result of an operation that is not modelled. It keeps track of parsed arguments that went in."""
    parsed = next((value for value in map(peek, values) if isinstance(value, ParsedArgs)), None)
    return ParsedArgs(whole=parsed) if parsed else UNKNOWN


def interpolate(template: String) -> String:
    return template._replace(value=_PERCENT_FIELD.sub(HOLE, template.value))


def split_into(text: String, words: Iterable[str]) -> ListValue:
    items: list[object] = []
    before = ""
    for word in islice(words, MOST_ITEMS + 1):
        flag = flag_of(word)
        items.append(String(word, text.literals, len(occurrences(flag, before)) if flag else 0, was_split=True))
        before += f" {word}"
    return ListValue(items, is_exact=True)


def shell_split(value: object) -> object:
    def split(text: object) -> object:
        if not isinstance(text, String) or len(text.value) > _LONGEST_TEXT:
            return UNKNOWN
        try:
            return split_into(text, shlex.split(text.value))
        except ValueError:
            return UNKNOWN

    return either(*map(split, alternatives(value)))


def text_method(text: String, call: TracedCall) -> object:
    """Return the result of a method of a string or a path."""
    if call.name in _SAME_TEXT:
        return text
    if call.name == "format":
        return text._replace(value=_BRACE_FIELD.sub(HOLE, text.value))
    if call.name == "join" and len(call.arguments) == 1:
        return concatenate(items_of(call.arguments[0]), text.value)
    if call.name == "joinpath":
        return join_path([text, *call.arguments])
    if call.name == "with_name":
        return join_path([String(folder_of(text.value)), *call.arguments])
    arguments = [as_text(argument).value for argument in call.arguments]
    if call.keywords or HOLE in "".join(arguments) or len(text.value) > _LONGEST_TEXT:
        return UNKNOWN
    return _text_method_of_literals(text, call.name, arguments)


def _text_method_of_literals(text: String, name: str, arguments: list[str]) -> object:
    """Return the result of a string method whose arguments are all known."""
    match name, arguments:
        case "strip" | "lstrip" | "rstrip", [] | [_]:
            return text._replace(value=getattr(text.value, name)(*arguments))
        case "split", []:
            return split_into(text, text.value.split())
        case "split", [separator] if separator:
            return split_into(text, text.value.split(separator))
        case "splitlines", []:
            return split_into(text, text.value.splitlines())
        case "replace", [old, new] if len(new) <= len(old):
            return text._replace(value=text.value.replace(old, new))
    return UNKNOWN


def list_method(target: ListValue, call: TracedCall) -> object:
    """Apply a method to the list, and return its result."""
    first = call.argument(0, "", UNKNOWN)
    if call.name == "copy":
        return target.copy()
    if call.name in ("index", "count"):
        return UNKNOWN
    target.is_exact = False
    if len(target.items) > MOST_ITEMS:
        escape(*call.operands)
    elif call.name == "append":
        target.items.append(first)
    elif call.name == "extend":
        target.items.extend(items_of(first))
    elif call.name == "insert" and isinstance(first, Const) and isinstance(first.value, int):
        target.items.insert(max(-MOST_ITEMS, min(first.value, MOST_ITEMS)), call.argument(1, ""))
    else:
        clear_known_items(target, *call.operands)
        return UNKNOWN
    return NONE


def clear_known_items(target: ListValue, *added: object) -> None:
    """Make the list's items unknown, after a change that is not modelled, such as a removal."""
    escape(target, *added)
    target.items[:] = [UNKNOWN_ITEMS]


def known_prefix(items: ListValue) -> int:
    """Return how many leading items are at a known position."""
    return next(
        (i for i, item in enumerate(items.items) if item is UNKNOWN_ITEMS or item is USER_ARGS), len(items.items)
    )


def _first(call: TracedCall) -> object:
    return call.argument(0, "", UNKNOWN)


def _as_string(call: TracedCall) -> object:
    first = peek(_first(call))
    return as_text(first) if isinstance(first, Const | ListValue) else first


def _copy(call: TracedCall) -> object:
    options = alternatives(call.argument(0, "", ListValue([])))
    escape(*(option for option in options if not isinstance(option, ListValue)))
    return either(*(option.copy() if isinstance(option, ListValue) else derived(option) for option in options))


def _path(call: TracedCall) -> object:
    return derived(*call.arguments) if isinstance(peek(_first(call)), ParsedArgs) else join_path(call.arguments)


FUNCTIONS: dict[str, Callable[[TracedCall], object]] = {
    **dict.fromkeys(("builtins.str", "os.fspath", "shlex.quote"), _as_string),
    **dict.fromkeys(("textwrap.dedent", "inspect.cleandoc"), _first),
    **dict.fromkeys(("os.path.abspath", "os.path.realpath", "os.path.normpath"), _first),
    **dict.fromkeys(("builtins.list", "builtins.tuple"), _copy),
    **dict.fromkeys(("os.path.join", "pathlib.Path", "pathlib.PurePath"), _path),
    "os.path.dirname": lambda call: String(folder_of(as_text(_first(call)).value)),
    "shlex.split": lambda call: shell_split(_first(call)),
    "shlex.join": lambda call: concatenate(items_of(_first(call)), " "),
    "pytest.param": lambda call: _first(call) if len(call.arguments) == 1 else ListValue(call.arguments),
    "typing.cast": lambda call: call.argument(1, "val"),
}
