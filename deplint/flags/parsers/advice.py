"""The attribute assignments that say what a list of flags says."""

import ast
import contextlib
import json
import keyword
from collections.abc import Iterable, Sequence

from deplint.flags.parsers.model import Action, Option, Parser
from deplint.flags.records import Rewrite
from deplint.flags.words import HOLE, ROOT, flag_of

_AS_IT_IS = ("", "str", "None")
_ADDING = (Action.APPEND, Action.APPEND_CONST, Action.EXTEND, Action.COUNT)
_SWITCH_VALUES = {Action.STORE_TRUE: "True", Action.STORE_FALSE: "False"}


def settable(parser: Parser, flags: Iterable[str]) -> list[str]:
    """The flags that need not be passed: the parser does not require them, and they only set an attribute."""
    options = {name: option for each in parser.family() for name, option in each.flags().items()}
    return [flag for flag in flags if flag not in options or not _must_stay(options[flag])]


def rewrite(parser: Parser, words: Sequence[str], variable: str) -> Rewrite | None:
    """None where the parser is open, or a flag is not one of its own."""
    if parser.why_open():
        return None
    flags = {name: option for each in parser.family() for name, option in each.flags().items()}
    values: dict[Option, list[str]] = {}
    kept = []
    for index, word in enumerate(words[: words.index("--")] if "--" in words else words):
        if (flag := flag_of(word)) is None:
            continue
        longer = [name for name in flags if name.startswith(flag)]
        names = [flag] if flag in flags else longer if len(longer) == 1 else ["-" + letter for letter in flag[1:]]
        if not all(name in flags for name in names):
            return None
        given = [word.partition("=")[2]] if word != flag else _following(words[index + 1 :])
        for name in names:
            if _must_stay(option := flags[name]):
                kept.append(name)
            else:
                values.setdefault(option, []).append(_value(option, name, given))
    assignments = [_assignment(f"{variable}.{option.dest}", option, each) for option, each in values.items()]
    has_positionals = any(not option.names for each in parser.family() for option in each.options)
    return Rewrite(list(dict.fromkeys(kept)), has_positionals, assignments)


def _must_stay(option: Option) -> bool:
    is_needed = option.is_required or bool(option.required_group) or option.action is Action.CUSTOM
    return is_needed or not option.dest.isidentifier() or keyword.iskeyword(option.dest)


def _assignment(target: str, option: Option, values: list[str]) -> str:
    """Code where that would run in any test, and words otherwise."""
    if any(HOLE in value for value in values):
        conversion = f", as {option.converter} gives it" if option.converter not in (*_AS_IT_IS, "...") else ""
        return f"{target} to the value of {option.name}{conversion}"
    adds_to_default = option.has_default and option.action in _ADDING
    return f"{target} = {f'{target} + ' * adds_to_default}{_combined(option, values)}"


def _following(words: Sequence[str]) -> Sequence[str]:
    return words[: next((i for i, word in enumerate(words) if word == "--" or flag_of(word)), len(words))]


def _value(option: Option, name: str, given: Sequence[str]) -> str:
    if option.action is Action.BOOLEAN:
        return str(not name.startswith("--no-"))
    if not option.takes_value or (not given and option.nargs == "?"):
        return "1" if option.action is Action.COUNT else _SWITCH_VALUES.get(option.action) or _literal(option.const)
    if option.nargs in (None, "?"):
        return _converted(option, given[0]) if given else HOLE
    count = option.nargs if isinstance(option.nargs, int) else len(given)
    return f"[{', '.join(_converted(option, word) for word in given[:count])}]"


def _literal(source: str) -> str:
    try:
        return HOLE if ast.literal_eval(source) is ... else source
    except (ValueError, SyntaxError):
        return HOLE


def _converted(option: Option, word: str) -> str:
    """HOLE where the test could not write it down: the parser's own converters are not in reach there."""
    if HOLE in word or ROOT in word:
        return HOLE
    with contextlib.suppress(ValueError):
        if option.converter == "int":
            return str(int(word))
        if option.converter == "float" and word[-1:].isdigit():
            return repr(float(word))
    return json.dumps(word, ensure_ascii=False) if option.converter in _AS_IT_IS else HOLE


def _combined(option: Option, values: list[str]) -> str:
    if option.action is Action.COUNT:
        return str(len(values))
    if option.action is Action.EXTEND:
        return " + ".join(values)
    return f"[{', '.join(values)}]" if option.action in (Action.APPEND, Action.APPEND_CONST) else values[-1]
