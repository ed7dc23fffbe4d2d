"""Rewrites a list of flags as the attribute assignments that have the same effect."""

import ast
import contextlib
import json
import keyword
from collections.abc import Collection, Iterable, Sequence

from deplint.flags.parsers.model import Action, Option, Parser
from deplint.flags.records import Rewrite
from deplint.flags.words import HOLE, ROOT, flag_of

_IDENTITY_CONVERTERS = ("", "str", "None")
_ADDING = (Action.APPEND, Action.APPEND_CONST, Action.EXTEND, Action.COUNT)
_SWITCH_VALUES = {Action.STORE_TRUE: "True", Action.STORE_FALSE: "False"}


def settable(parser: Parser, flags: Iterable[str]) -> list[str]:
    """Return the flags that an assignment could replace: they are optional, and only set an attribute."""
    options = {name: option for subparser in parser.with_subparsers() for name, option in subparser.flags().items()}
    if parser.is_of_fields:  # a constructor takes the required ones too
        return list(flags)
    return [flag for flag in flags if flag not in options or not _must_stay(options[flag])]


def rewrite(parser: Parser, words: Sequence[str], variable: str) -> Rewrite | None:
    """Return the assignments to `variable` that replace the flags, or None if the parser is open or lacks one."""
    if parser.is_of_fields:
        return Rewrite((), False, (), _construction(parser, words))
    if parser.why_open():
        return None
    flags = {name: option for subparser in parser.with_subparsers() for name, option in subparser.flags().items()}
    values: dict[Option, list[str]] = {}
    kept = []
    for index, word in enumerate(words[: words.index("--")] if "--" in words else words):
        if (flag := flag_of(word)) is None:
            continue
        names = _spelled_out(flag, flags)
        if not all(name in flags for name in names):
            return None
        given = [word.partition("=")[2]] if word != flag else _following(words[index + 1 :])
        for name in names:
            if _must_stay(option := flags[name]):
                kept.append(name)
            else:
                values.setdefault(option, []).append(_value(option, name, given))
    assignments = [_assignment(f"{variable}.{option.dest}", option, given) for option, given in values.items()]
    has_positionals = any(not option.names for subparser in parser.with_subparsers() for option in subparser.options)
    return Rewrite(list(dict.fromkeys(kept)), has_positionals, assignments)


def _construction(parser: Parser, words: Sequence[str]) -> str:
    """Return the calls that make the dataclasses which the words stand for, with `...` for what is not known."""
    flags = parser.flags()
    arguments: dict[str, dict[str, str]] = {}
    for index, word in enumerate(words):
        if (flag := flag_of(word)) is None:
            continue
        option = flags.get(parser.spelling_of(flag))
        if option is None or not option.dataclass or not option.dest.isidentifier():
            return "the dataclass, with these values for its fields"
        given = [word.partition("=")[2]] if word != flag else _following(words[index + 1 :])
        value = _value(option, parser.spelling_of(flag), given)
        arguments.setdefault(option.dataclass, {})[option.dest] = "..." if HOLE in value or value == "[]" else value
    calls = (
        f"{dataclass}({', '.join(f'{name}={value}' for name, value in values.items())})"
        for dataclass, values in arguments.items()
    )
    return " and ".join(calls)


def _spelled_out(flag: str, known_flags: Collection[str]) -> list[str]:
    """Return the flags that a word stands for: itself, the one that it abbreviates, or one for each letter."""
    if flag in known_flags:
        return [flag]
    longer = [name for name in known_flags if name.startswith(flag)]
    return longer if len(longer) == 1 else ["-" + letter for letter in flag[1:]]


def _must_stay(option: Option) -> bool:
    is_needed = option.is_required or bool(option.required_group) or option.action is Action.CUSTOM
    return is_needed or not option.dest.isidentifier() or keyword.iskeyword(option.dest)


def _assignment(target: str, option: Option, values: list[str]) -> str:
    """Return the assignment as code if any test could run that, and otherwise as a description."""
    if any(HOLE in value for value in values):
        conversion = (
            f", as {option.converter} gives it" if option.converter not in (*_IDENTITY_CONVERTERS, "...") else ""
        )
        return f"{target} to the value of {option.name}{conversion}"
    adds_to_default = option.has_default and option.action in _ADDING
    return f"{target} = {f'{target} + ' * adds_to_default}{_combined(option, values)}"


def _following(words: Sequence[str]) -> Sequence[str]:
    """Return the words up to the next flag."""
    return words[: next((i for i, word in enumerate(words) if word == "--" or flag_of(word)), len(words))]


def _value(option: Option, name: str, given: Sequence[str]) -> str:
    """Return the source of the value that one use of the option stores, with HOLE for what is not known."""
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
    """Return the source of the word after `type=` is applied, or HOLE for a converter that a test cannot name."""
    if HOLE in word or ROOT in word:
        return HOLE
    with contextlib.suppress(ValueError):
        if option.converter == "int":
            return str(int(word))
        if option.converter == "float" and word[-1:].isdigit():
            return repr(float(word))
    return json.dumps(word, ensure_ascii=False) if option.converter in _IDENTITY_CONVERTERS else HOLE


def _combined(option: Option, values: list[str]) -> str:
    if option.action is Action.COUNT:
        return str(len(values))
    if option.action is Action.EXTEND:
        return " + ".join(values)
    return f"[{', '.join(values)}]" if option.action in (Action.APPEND, Action.APPEND_CONST) else values[-1]
