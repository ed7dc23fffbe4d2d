"""Operations on the strings, paths and lists from which command lines are built."""

import posixpath
import re
import shlex
from collections.abc import Callable, Iterable
from itertools import islice

from deplint.flags.interpreter.values import (
    GAP,
    MOST_ITEMS,
    NONE,
    UNKNOWN,
    USER_WORDS,
    Const,
    External,
    Items,
    Parsed,
    String,
    TracedCall,
    either,
    escape,
    options_of,
    peek,
)
from deplint.flags.words import HOLE, ROOT, flag_of, occurrences

_LONGEST_TEXT = 20_000
_ANY_TEXT = String(HOLE)
_BRACE_FIELD = re.compile(r"\{[^{}]*\}")
_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[-#0 +.\d]*[a-z]")
_SAME_TEXT = frozenset({"resolve", "absolute", "as_posix", "expanduser", "encode", "decode"})


def as_text(value: object) -> String:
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
    """What unpacking the value gives: the items of each list that it may be, in turn."""
    items: list[object] = []
    for each in options_of(value):
        if not isinstance(each, Items):
            escape(each)
        items += each.items if isinstance(each, Items) else [GAP]
    return Items(items).items


def add(left: object, right: object) -> object:
    def add_one(first: object) -> object:
        if isinstance(first, Items):
            is_exact = first.is_exact and isinstance(second := peek(right), Items) and second.is_exact
            return Items(first.items + items_of(right), is_exact=is_exact)
        if any(isinstance(each, Items) for each in options_of(right)):
            return Items([GAP, *items_of(right)])
        if isinstance(first, String) or isinstance(peek(right), String):
            return either(*(concatenate([first, each]) for each in options_of(right)))
        return derived(first, right)

    return either(*map(add_one, options_of(left)))


def derived(*values: object) -> object:
    """The result of an operation that is not modelled. It still tells of the parsed arguments that went into it."""
    parsed = next((each for each in map(peek, values) if isinstance(each, Parsed)), None)
    return Parsed(whole=parsed) if parsed else UNKNOWN


def interpolate(template: String) -> String:
    return template._replace(value=_PERCENT_FIELD.sub(HOLE, template.value))


def split_into(text: String, words: Iterable[str]) -> Items:
    items: list[object] = []
    before = ""
    for word in islice(words, MOST_ITEMS + 1):
        flag = flag_of(word)
        items.append(String(word, text.literals, len(occurrences(flag, before)) if flag else 0, was_split=True))
        before += f" {word}"
    return Items(items, is_exact=True)


def shell_split(value: object) -> object:
    def split(text: object) -> object:
        if not isinstance(text, String) or len(text.value) > _LONGEST_TEXT:
            return UNKNOWN
        try:
            return split_into(text, shlex.split(text.value))
        except ValueError:
            return UNKNOWN

    return either(*map(split, options_of(value)))


def text_method(text: String, call: TracedCall) -> object:
    given = [as_text(argument).value for argument in call.arguments]
    is_plain = not call.keywords and HOLE not in "".join(given) and len(text.value) <= _LONGEST_TEXT
    if call.name in _SAME_TEXT:
        return text
    if call.name in ("strip", "lstrip", "rstrip") and is_plain and len(given) <= 1:
        return text._replace(value=getattr(text.value, call.name)(*given))
    if call.name == "split" and is_plain and len(given) <= 1 and all(given):
        return split_into(text, text.value.split(given[0] if given else None))
    if call.name == "splitlines" and is_plain and not given:
        return split_into(text, text.value.splitlines())
    if call.name == "replace" and is_plain and len(given) == 2 and len(given[1]) <= len(given[0]):
        return text._replace(value=text.value.replace(given[0], given[1]))
    if call.name == "format":
        return text._replace(value=_BRACE_FIELD.sub(HOLE, text.value))
    if call.name == "join" and len(given) == 1:
        return concatenate(items_of(call.arguments[0]), text.value)
    if call.name == "joinpath":
        return join_path([text, *call.arguments])
    if call.name == "with_name":
        return join_path([String(folder_of(text.value)), *call.arguments])
    return UNKNOWN


def list_method(target: Items, call: TracedCall) -> object:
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
        forget_items(target, *call.operands)
        return UNKNOWN
    return NONE


def forget_items(target: Items, *added: object) -> None:
    """After a change that is not modelled, such as a removal."""
    escape(target, *added)
    target.items[:] = [GAP]


def known_prefix(items: Items) -> int:
    """How many items are at a known position."""
    return next((i for i, item in enumerate(items.items) if item is GAP or item is USER_WORDS), len(items.items))


def _first(call: TracedCall) -> object:
    return call.argument(0, "", UNKNOWN)


def _as_string(call: TracedCall) -> object:
    first = peek(_first(call))
    return as_text(first) if isinstance(first, Const | Items) else first


def _copy(call: TracedCall) -> object:
    options = options_of(call.argument(0, "", Items([])))
    escape(*(each for each in options if not isinstance(each, Items)))
    return either(*(each.copy() if isinstance(each, Items) else derived(each) for each in options))


def _path(call: TracedCall) -> object:
    return derived(*call.arguments) if isinstance(peek(_first(call)), Parsed) else join_path(call.arguments)


FUNCTIONS: dict[str, Callable[[TracedCall], object]] = {
    **dict.fromkeys(("builtins.str", "os.fspath", "shlex.quote"), _as_string),
    **dict.fromkeys(("textwrap.dedent", "inspect.cleandoc"), _first),
    **dict.fromkeys(("os.path.abspath", "os.path.realpath", "os.path.normpath"), _first),
    **dict.fromkeys(("builtins.list", "builtins.tuple"), _copy),
    **dict.fromkeys(("os.path.join", "pathlib.Path", "pathlib.PurePath"), _path),
    "os.path.dirname": lambda call: String(folder_of(as_text(_first(call)).value)),
    "shlex.split": lambda call: shell_split(_first(call)),
    "shlex.join": lambda call: concatenate(items_of(_first(call)), " "),
    "pytest.param": lambda call: _first(call) if len(call.arguments) == 1 else Items(call.arguments),
    "typing.cast": lambda call: call.argument(1, "val"),
}
