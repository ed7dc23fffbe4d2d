"""The attribute assignments that say what a list of flags says."""

import contextlib
import json
from collections.abc import Sequence

from deplint.flags.parsers.model import Action, Option, Parser
from deplint.flags.words import HOLE, ROOT, flag_of

_SWITCH_VALUES = {Action.STORE_TRUE: "True", Action.STORE_FALSE: "False"}


def assignments(parser: Parser, words: Sequence[str], variable: str) -> str:
    """Nothing where the parser is open, or the line is not plain enough to be sure of."""
    if parser.why_open():
        return ""
    flags = {name: option for each in parser.family() for name, option in each.flags().items()}
    values: dict[str, list[str]] = {}
    options: dict[str, Option] = {}
    kept = []
    for index, word in enumerate(words):
        if word == "--":
            break
        if (flag := flag_of(word)) is None:
            continue
        longer = [name for name in flags if name.startswith(flag)]
        names = [flag] if flag in flags else longer if len(longer) == 1 else ["-" + letter for letter in flag[1:]]
        for name in names if all(name in flags for name in names) else ():
            option = flags[name]
            given = [word.partition("=")[2]] if word != flag else _following(words[index + 1 :])
            if option.is_required or option.action is Action.CUSTOM:
                kept.append(name)
            elif option.dest:
                options[option.dest] = option
                values.setdefault(option.dest, []).append(_value(option, name, given))
    lines = [f"{variable}.{dest} = {_combined(options[dest], each)}" for dest, each in values.items()]
    needs_words = kept or parser.subcommands or any(option.is_required for option in parser.options)
    start = "parse only what is required" if needs_words else "parse an empty list"
    return f"{start}, then set {'; '.join(lines)}" if lines else ""


def _following(words: Sequence[str]) -> Sequence[str]:
    return words[: next((i for i, word in enumerate(words) if word == "--" or flag_of(word)), len(words))]


def _value(option: Option, name: str, given: Sequence[str]) -> str:
    if option.action is Action.BOOLEAN:
        return str(not (name.startswith("--no-") and "--" + name[5:] in option.names))
    if not option.takes_value or (not given and option.nargs == "?"):
        return _SWITCH_VALUES.get(option.action, option.const)
    if option.nargs in (None, "?"):
        return _converted(option, given[0]) if given else "..."
    count = option.nargs if isinstance(option.nargs, int) else len(given)
    return f"[{', '.join(_converted(option, word) for word in given[:count])}]"


def _converted(option: Option, word: str) -> str:
    if HOLE in word or ROOT in word or option.converter == "...":
        return "..."
    with contextlib.suppress(ValueError):
        if option.converter == "int":
            return str(int(word))
        if option.converter == "float" and word[-1:].isdigit():
            return repr(float(word))
    quoted = json.dumps(word, ensure_ascii=False)
    return quoted if option.converter in ("", "str", "None") else f"{option.converter}({quoted})"


def _combined(option: Option, values: list[str]) -> str:
    if option.action is Action.COUNT:
        return str(len(values))
    if option.action is Action.EXTEND:
        return " + ".join(values)
    return f"[{', '.join(values)}]" if option.action in (Action.APPEND, Action.APPEND_CONST) else values[-1]
