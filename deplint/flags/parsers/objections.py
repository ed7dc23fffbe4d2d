"""What a closed parser makes of each flag of a command line."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.records import FlagFault
from deplint.flags.words import HOLE, flag_of

_SHORTEST_STEM = 3  # a shorter one is a part of too many names to suggest any
_LEAST_LIKENESS = 0.6  # difflib's own default


class Objection(NamedTuple):
    kind: FlagFault
    candidates: tuple[str, ...]
    parser: Parser


def judge(parser: Parser, words: Sequence[str]) -> dict[int, Objection]:
    """By position, the flags that are not right. An open parser may accept anything."""
    if parser.why_open():
        return {}
    return _judge_click(parser, words) if parser.library is ParserLibrary.CLICK else _judge_argparse(parser, words)


def nearest(word: str, choices: Iterable[str]) -> tuple[str, ...]:
    """The choice that was most likely meant, if any is near."""
    import difflib

    def bare(name: str) -> str:
        return name.lstrip("-").replace("-", "_")

    wanted = bare(word)
    by_bare = {bare(choice): choice for choice in sorted(choices)}
    if wanted in by_bare:
        return (by_bare[wanted],)
    longer = [
        name for name in by_bare if len(wanted) >= _SHORTEST_STEM and (name.startswith(wanted) or f"_{wanted}" in name)
    ]
    found = difflib.get_close_matches(wanted, longer or by_bare, n=1, cutoff=0 if longer else _LEAST_LIKENESS)
    return tuple(by_bare[name] for name in found if len(wanted) > 1)


def _judge_argparse(root: Parser, words: Sequence[str]) -> dict[int, Objection]:
    every_flag = {name for parser in root.family() for name in parser.flags()}
    chosen = _chosen(root, words)
    objections = {}
    for index, word in enumerate(words):
        if word == "--":
            break
        flag = flag_of(word)
        if flag is None or flag in every_flag:
            continue
        readings = [(parser, _readings(parser, word, flag)) for parser in chosen]
        meant = {names[0]: parser for parser, names in readings if names and len(names) == 1}
        several = next(((parser, names) for parser, names in readings if names and len(names) > 1), None)
        if any(names is None for _, names in readings) or len(meant) > 1 or (meant and several):
            continue
        if meant:
            objections[index] = Objection(FlagFault.ABBREVIATED, tuple(meant), *meant.values())
        elif several:
            objections[index] = Objection(FlagFault.AMBIGUOUS, tuple(several[1]), several[0])
        elif " " not in word:  # with a space in it, argparse takes it for a positional
            objections[index] = Objection(FlagFault.UNKNOWN, nearest(flag, every_flag), root)
    return objections


def _chosen(root: Parser, words: Sequence[str]) -> list[Parser]:
    """The parsers that may see this line: below each, the subcommands that it names, or else all."""
    chosen = [root]
    for parser in chosen:
        named = [child for names, child in parser.subcommands if any(name in words for name in names)]
        unnamed = [child for names, child in parser.subcommands if not names or not named]
        chosen += [child for child in named + unnamed if child not in chosen]
    return chosen


def _readings(parser: Parser, word: str, flag: str) -> list[str] | None:
    """The flags that the word could abbreviate; None when it is right as it is, or Python versions disagree."""
    flags = parser.flags()
    longer = sorted(name for name in flags if name.startswith(flag))
    if flag.startswith("--"):
        return longer if parser.allows_prefixes else []
    if longer and (word != flag or not parser.allows_prefixes):
        return None
    if flag[:2] not in flags:
        return longer
    if longer:
        return [flag[:2], *longer]
    return None if _joined_flags(flags, flag) is not None else []


def _joined_flags(flags: Mapping[str, Option], word: str) -> int | None:
    """For `-abc`, how many of the next words it takes as values; None when a letter is no flag."""
    for position, letter in enumerate(word[1:], 2):
        option = flags.get("-" + letter)
        if option is None:
            return None
        if option.takes_value:
            return max(0, _value_count(option) - (position < len(word)))
    return 0


def _value_count(option: Option) -> int:
    return 0 if not option.takes_value else option.nargs if isinstance(option.nargs, int) else 1


def _judge_click(parser: Parser, words: Sequence[str]) -> dict[int, Objection]:
    objections = {}
    help_names = parser.help_names or ("--help",)
    values_due = 0
    for index, word in enumerate(words):
        flags = {name: Option((name,), action=Action.STORE_TRUE) for name in help_names} | parser.flags()
        flag = flag_of(word)
        if values_due:
            values_due -= 1  # unlike argparse, click takes the next word whatever it looks like
        elif word == "--" or (word.startswith("-") and flag is None and HOLE in word):
            break
        elif flag in flags:
            values_due = max(0, _value_count(flags[flag]) - (word != flag))
        elif word.startswith("-") and word != "-":
            count = None if word.startswith("--") else _joined_flags(flags, word)
            if count is None and flag:
                objections[index] = Objection(FlagFault.UNKNOWN, nearest(flag, flags), parser)
            values_due = count or 0
        elif parser.is_group:
            children = [child for names, child in parser.subcommands if word in names]
            if len(children) != 1 or children[0].open_because or any(not each.names for each in parser.options):
                break
            parser = children[0]
            help_names = parser.help_names or help_names
    return objections
