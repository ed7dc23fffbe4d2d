"""What a parser makes of each flag of a command line."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.records import REFUSALS, FlagStatus
from deplint.flags.words import HOLE, flag_of

_SHORTEST_STEM = 3  # a shorter one is a part of too many names to suggest any
_LEAST_LIKENESS = 0.62  # difflib's own default, 0.6, takes --device for --dict


class FlagVerdict(NamedTuple):
    kind: FlagStatus
    candidates: tuple[str, ...]
    parser: Parser


def judge(parser: Parser, words: Sequence[str], *, is_open: bool) -> dict[int, FlagVerdict]:
    """By position, the flags that are not right."""
    verdicts = _JUDGES[parser.library](parser, words)
    if not is_open:
        return verdicts
    unknown = (index for index, verdict in verdicts.items() if verdict.kind is FlagStatus.UNKNOWN)
    return {index: FlagVerdict(FlagStatus.UNSEEN, (), parser) for index in unknown}


def agreed(verdicts: Iterable[FlagVerdict | None]) -> FlagVerdict | None:
    """What holds of a flag whichever of several parsers it reaches."""
    given = list(verdicts)
    present = [verdict for verdict in given if verdict]
    if not present or len(present) < len(given):
        return None
    if all(verdict.kind in REFUSALS for verdict in present):
        return next((verdict for verdict in present if verdict.kind is FlagStatus.UNSEEN), present[0])
    return present[0] if all(verdict[:2] == present[0][:2] for verdict in present) else None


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


def _judge_argparse(root: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    verdicts: dict[int, FlagVerdict] = {}
    words = words[: words.index("--")] if "--" in words else words
    parser, start = root, 0
    while named := _named_subcommand(parser, words, start):
        position, child = named
        verdicts |= _judge_stretch([parser], words, range(start, position), parser.flags())
        parser, start = child, position + 1
    every_flag = {name for each in parser.family() for name in each.flags()}
    return verdicts | _judge_stretch(_chosen(parser, words), words, range(start, len(words)), every_flag)


def _named_subcommand(parser: Parser, words: Sequence[str], start: int) -> tuple[int, Parser] | None:
    """Its position and its parser, where no other word could be the one that names it."""
    named = [
        (position, child)
        for names, child in parser.subcommands
        for position in range(start, len(words))
        if not names or words[position] in names
    ]
    if len(named) != 1 or not all(names for names, _ in parser.subcommands):
        return None
    switches = {name for name, option in parser.flags().items() if not option.takes_value}
    for position in range(start, named[0][0] + 1):
        before = words[position - 1] if position > start else ""
        may_be_value = flag_of(before) == before and before not in switches
        if may_be_value if position == named[0][0] else words[position].startswith(HOLE) and not may_be_value:
            return None
    return named[0]


def _judge_stretch(
    parsers: Sequence[Parser], words: Sequence[str], stretch: range, accepted: Collection[str]
) -> dict[int, FlagVerdict]:
    verdicts = {}
    for index in stretch:
        word = words[index]
        flag = flag_of(word)
        if flag is None or flag in accepted:
            continue
        readings = [(parser, _readings(parser, word, flag)) for parser in parsers]
        meant = {names[0]: parser for parser, names in readings if names and len(names) == 1}
        several = next(((parser, names) for parser, names in readings if names and len(names) > 1), None)
        if any(names is None for _, names in readings) or len(meant) > 1 or (meant and several):
            continue
        if meant:
            verdicts[index] = FlagVerdict(FlagStatus.ABBREVIATED, tuple(meant), *meant.values())
        elif several:
            verdicts[index] = FlagVerdict(FlagStatus.AMBIGUOUS, tuple(several[1]), several[0])
        elif " " not in word:  # with a space in it, argparse takes it for a positional
            verdicts[index] = FlagVerdict(FlagStatus.UNKNOWN, nearest(flag, accepted), parsers[0])
    return verdicts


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


def _judge_click(parser: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    verdicts = {}
    help_names = parser.help_names or ("--help",)
    values_due = 0
    for index, word in enumerate(words):
        helps = {name: Option((name,), action=Action.HELP) for name in help_names if parser.has_help}
        flags, flag = helps | parser.flags(), flag_of(word)
        if values_due:
            values_due -= 1  # unlike argparse, click takes the next word whatever it looks like
        elif word == "--" or (word.startswith("-") and flag is None and HOLE in word):
            break
        elif flag in flags:
            is_left_out = flags[flag].nargs == "?" and "".join(words[index + 1 : index + 2]).startswith("-")
            values_due = 0 if is_left_out else max(0, _value_count(flags[flag]) - (word != flag))
        elif word.startswith("-") and word != "-":
            count = None if word.startswith("--") else _joined_flags(flags, word)
            if count is None and flag:
                verdicts[index] = FlagVerdict(FlagStatus.UNKNOWN, nearest(flag, flags), parser)
            values_due = count or 0
        elif parser.is_group:
            children = [child for names, child in parser.subcommands if word in names]
            has_arguments = any(not each.names and each.takes_value for each in parser.options)
            if len(children) != 1 or children[0].open_because or has_arguments:
                break
            parser = children[0]
            help_names = parser.help_names or help_names
    return verdicts


def _judge_absl(parser: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    """One dash is as good as two, and a flag takes the next word whatever it looks like."""
    flags, verdicts = parser.flags(), {}
    is_value = False
    for index, word in enumerate(words):
        flag = flag_of(word)
        name = "--" + flag.lstrip("-") if flag else ""
        if name == "--undefok":  # it lets unknown flags pass
            return {}
        if is_value or not flag:
            if word == "--" and not is_value:
                break
            is_value = False
        elif name in flags:
            is_value = flags[name].takes_value and word == flag
        else:
            verdicts[index] = FlagVerdict(FlagStatus.UNKNOWN, nearest(flag, flags), parser)
    return verdicts


_JUDGES = {ParserLibrary.ARGPARSE: _judge_argparse, ParserLibrary.CLICK: _judge_click, ParserLibrary.ABSL: _judge_absl}
