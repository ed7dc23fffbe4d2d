"""Checks each flag of a command line against a parser."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from deplint.flags.parsers.model import Action, Option, Parser, ParserLibrary
from deplint.flags.records import REFUSALS, FlagStatus
from deplint.flags.words import HOLE, flag_of, key_of, name_words

_SHORTEST_STEM = 3  # a shorter one is a part of too many names to suggest any
_LEAST_SIMILARITY = 0.62  # difflib's own default, 0.6, takes --device for --dict
_LEAST_SIMILARITY_OF_A_MISSPELLING = 0.9
_UNKNOWN_SUBCOMMAND = "is not known to have this subcommand"


class FlagVerdict(NamedTuple):
    """What is wrong with a flag, and the flags of `parser` that may have been meant."""

    kind: FlagStatus
    candidates: tuple[str, ...]
    parser: Parser
    reason: str = ""  # why an UNSEEN flag may be accepted all the same; it completes a sentence about the parser


def judge(parser: Parser, words: Sequence[str], *, is_open: bool) -> dict[int, FlagVerdict]:
    """Return, by position, a verdict for each flag that the parser does not have under that exact name."""
    verdicts = {}
    for index, strict in _JUDGES[parser.library](parser, words).items():
        verdict = _allowing_for_outside_fields(strict, flag_of(words[index]) or "")
        if verdict and not is_open:
            verdicts[index] = verdict
        elif verdict and verdict.kind in (FlagStatus.UNKNOWN, FlagStatus.UNSEEN):
            verdicts[index] = FlagVerdict(FlagStatus.UNSEEN, (), parser)
    return verdicts


def _allowing_for_outside_fields(verdict: FlagVerdict, flag: str) -> FlagVerdict | None:
    """Return what is left of a verdict when the flag may be a field of a class outside the repository."""
    parser = verdict.parser
    if any(name.startswith(flag) for name in parser.library_flags):
        return None
    reason = parser.why_may_have(flag)
    if not reason and parser.library_flags:
        # No release that deplint knows has the flag, but a later one may. So it takes a second sign to refuse it.
        if verdict.kind is FlagStatus.UNKNOWN and (meant := _renamed_field(parser, flag)):
            return verdict._replace(candidates=(meant,))
        reason = "has transformers' training arguments, to which a new release may add"
    if not reason:
        return verdict
    return _unseen(parser, reason) if verdict.kind is FlagStatus.UNKNOWN else None


def _renamed_field(parser: Parser, flag: str) -> str:
    """Return the repository's own flag that `flag` is a misspelling of, or differs from by one word, or else ""."""
    import difflib

    words = name_words(flag)
    own_flags = [
        option.name for option in parser.options if option.dataclass and option.name not in parser.library_flags
    ]
    for name in sorted(own_flags):
        shared = words & name_words(name)
        if len(words ^ name_words(name)) <= 1 and (len(shared) > 1 or shared == name_words(name) == words):
            return name
    return "".join(difflib.get_close_matches(flag, own_flags, n=1, cutoff=_LEAST_SIMILARITY_OF_A_MISSPELLING))


def _unseen(parser: Parser, reason: str) -> FlagVerdict:
    return FlagVerdict(FlagStatus.UNSEEN, (), parser, reason)


def _unseen_from(start: int, words: Sequence[str], parser: Parser, reason: str) -> dict[int, FlagVerdict]:
    """Return a verdict for each flag from `start` on, which goes to a parser that is not known."""
    return {index: _unseen(parser, reason) for index in range(start, len(words)) if flag_of(words[index])}


def common_verdict(verdicts: Iterable[FlagVerdict | None]) -> FlagVerdict | None:
    """Return the verdict that holds whichever of several parsers gets a flag, or None if there is none."""
    given = list(verdicts)
    present = [verdict for verdict in given if verdict]
    if not present or len(present) < len(given):
        return None
    if all(verdict.kind in REFUSALS for verdict in present):
        return next((verdict for verdict in present if verdict.kind is FlagStatus.UNSEEN), present[0])
    return present[0] if all(verdict[:2] == present[0][:2] for verdict in present) else None


def nearest(word: str, choices: Iterable[str]) -> tuple[str, ...]:
    """Return the choice that was most likely meant, or an empty tuple if none is near."""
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
    found = difflib.get_close_matches(wanted, longer or by_bare, n=1, cutoff=0 if longer else _LEAST_SIMILARITY)
    return tuple(by_bare[name] for name in found if len(wanted) > 1)


def _judge_argparse(root: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    verdicts: dict[int, FlagVerdict] = {}
    words = words[: words.index("--")] if "--" in words else words
    parser, start = root, 0
    while named := _named_subcommand(parser, words, start):
        position, child = named
        verdicts |= _judge_range([parser], words, range(start, position), parser.flags())
        parser, start = child, position + 1
    every_flag = {name for subparser in parser.with_subparsers() for name in subparser.flags()}
    return verdicts | _judge_range(_reachable_parsers(parser, words), words, range(start, len(words)), every_flag)


def _named_subcommand(parser: Parser, words: Sequence[str], start: int) -> tuple[int, Parser] | None:
    """Return the position and parser of the subcommand, or None if another word could be the one that names it."""
    named = [
        (position, child)
        for names, child in parser.subcommands
        for position in range(start, len(words))
        if not names or words[position] in names
    ]
    if len(named) != 1 or not all(names for names, _ in parser.subcommands):
        return None
    switches = {name for name, option in parser.flags().items() if not option.takes_value}
    subcommand_at = named[0][0]
    for position in range(start, subcommand_at + 1):
        before = words[position - 1] if position > start else ""
        may_be_value = flag_of(before) == before and before not in switches
        if position == subcommand_at and may_be_value:
            return None
        if position < subcommand_at and words[position].startswith(HOLE) and not may_be_value:
            return None
    return named[0]


def _judge_range(
    parsers: Sequence[Parser], words: Sequence[str], positions: range, accepted: Collection[str]
) -> dict[int, FlagVerdict]:
    """Return the verdicts for the flags at `positions` that are not in `accepted`. Any of the parsers may get them."""
    verdicts = {}
    for index in positions:
        word = words[index]
        flag = flag_of(word)
        if flag is None or flag in accepted:
            continue
        expansions = [(parser, _expansions(parser, word, flag)) for parser in parsers]
        meant = {names[0]: parser for parser, names in expansions if names and len(names) == 1}
        several = next(((parser, names) for parser, names in expansions if names and len(names) > 1), None)
        if any(names is None for _, names in expansions) or len(meant) > 1 or (meant and several):
            continue
        if meant:
            verdicts[index] = FlagVerdict(FlagStatus.ABBREVIATED, tuple(meant), next(iter(meant.values())))
        elif several:
            verdicts[index] = FlagVerdict(FlagStatus.AMBIGUOUS, tuple(several[1]), several[0])
        elif " " not in word:  # with a space in it, argparse takes it for a positional
            verdicts[index] = FlagVerdict(FlagStatus.UNKNOWN, nearest(flag, accepted), parsers[0])
    return verdicts


def _reachable_parsers(root: Parser, words: Sequence[str]) -> list[Parser]:
    """Return the parsers that may see the line: at each level the subcommands that it names, or else all."""
    chosen = [root]
    for parser in chosen:
        named = [child for names, child in parser.subcommands if any(name in words for name in names)]
        unnamed = [child for names, child in parser.subcommands if not names or not named]
        chosen += [child for child in named + unnamed if child not in chosen]
    return chosen


def _expansions(parser: Parser, word: str, flag: str) -> list[str] | None:
    """Return the flags that the word could abbreviate, or None if it is valid or Python versions disagree."""
    flags = parser.flags()
    longer = sorted(name for name in flags if name.startswith(flag))
    if (
        parser.is_of_fields
    ):  # older releases of transformers lack the spelling with dashes, which makes a prefix fit two
        longer = [name for name in longer if name == flags[name].name or flags[name].name not in longer]
    if flag.startswith("--"):
        return longer if parser.allow_abbrev else []
    if longer and (word != flag or not parser.allow_abbrev):
        return None
    if flag[:2] not in flags:
        return longer
    if longer:
        return [flag[:2], *longer]
    return None if _joined_flags(flags, flag) is not None else []


def _joined_flags(flags: Mapping[str, Option], word: str) -> int | None:
    """Return how many following words `-abc` takes as values, or None if one of its letters is not a flag."""
    for position, letter in enumerate(word[1:], 2):
        option = flags.get("-" + letter)
        if option is None:
            return None
        if option.takes_value:
            return max(0, _value_count(option) - (position < len(word)))
    return 0


def _value_count(option: Option) -> int:
    if not option.takes_value:
        return 0
    return option.nargs if isinstance(option.nargs, int) else 1


def _judge_click(parser: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    verdicts = {}
    help_names = parser.help_names or ("--help",)
    flags = _click_flags(parser, help_names)
    values_due, open_reason = 0, ""
    for index, word in enumerate(words):
        flag = flag_of(word)
        if values_due:
            values_due -= 1  # unlike argparse, click takes the next word whatever it looks like
        elif word == "--" or (word.startswith("-") and flag is None and HOLE in word):
            break
        elif flag in flags:
            next_word = "".join(words[index + 1 : index + 2])
            values_due = _click_values_due(flags[flag], next_word, has_inline_value=word != flag)
        elif word.startswith("-") and word != "-":
            count = None if word.startswith("--") else _joined_flags(flags, word)
            if count is None and flag:
                verdicts[index] = _unseen(parser, open_reason) if open_reason else _unknown(parser, flag, flags)
            values_due = count or 0
        elif parser.is_group:
            subcommand = _click_subcommand(parser, word)
            if subcommand is None:
                return verdicts | _unseen_from(index, words, parser, _UNKNOWN_SUBCOMMAND)
            parser = subcommand
            open_reason = open_reason or parser.open_reason
            help_names = parser.help_names or help_names
            flags = _click_flags(parser, help_names)
    return verdicts


def _unknown(parser: Parser, flag: str, flags: Iterable[str]) -> FlagVerdict:
    return FlagVerdict(FlagStatus.UNKNOWN, nearest(flag, flags), parser)


def _click_flags(command: Parser, help_names: Sequence[str]) -> dict[str, Option]:
    help_flags = {name: Option((name,), action=Action.HELP) for name in help_names if command.has_help}
    return help_flags | command.flags()


def _click_values_due(option: Option, next_word: str, *, has_inline_value: bool) -> int:
    """Return how many of the following words the option takes."""
    if option.nargs == "?" and next_word.startswith("-"):
        return 0
    return max(0, _value_count(option) - has_inline_value)


def _click_subcommand(group: Parser, word: str) -> Parser | None:
    """Return the subcommand that the word surely names, if there is one."""
    children = [child for names, child in group.subcommands if word in names]
    has_arguments = any(not option.names and option.takes_value for option in group.options)
    if len(children) != 1 or has_arguments:
        return None
    return children[0]


def _judge_absl(parser: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    """Return absl's verdicts. To it one dash is as good as two, and any word can be a flag's value."""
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
            verdicts[index] = _unknown(parser, flag, flags)
    return verdicts


def _judge_tyro(parser: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    flags, verdicts = parser.flags(), {}
    accepted = set(map(parser.spelling_of, flags))
    choices = {choice for option in parser.options for choice in option.choices}
    for index, word in enumerate(words[: words.index("--")] if "--" in words else words):
        flag = flag_of(word)
        if not flag or parser.spelling_of(flag) in accepted or " " in word or word in choices:
            continue
        if flag.startswith("--") or (flag[:2] not in flags and flag.lower() not in ("-inf", "-nan", "-infinity")):
            verdicts[index] = _unknown(parser, flag, (option.name for option in parser.options))
    return verdicts


def _judge_fire(root: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    """Return fire's verdicts. Its own flags follow `--`, and what follows `-` goes to the result of the call."""
    end = words.index("--") if "--" in words else len(words)
    call_end = words.index("-") if "-" in words[:end] else end
    parsers = _fire_parsers(root, words[:call_end])
    last = parsers[-1]
    reason = next((parser.open_reason for parser in parsers if parser.open_reason), "")
    reason = reason or (_UNKNOWN_SUBCOMMAND if last.is_group else "")
    options = [option for parser in parsers for option in parser.options]
    names = {option.dest or option.name.lstrip("-") for option in options}
    verdicts = _unseen_from(call_end, words[:end], last, "hands the rest of the line to what its function returns")
    for index, word in enumerate(words[:call_end]):
        flag = flag_of(word)
        key = (flag or "").lstrip("-").replace("-", "_")
        is_initial = len(key) == 1 and any(name.startswith(key) for name in names)
        if flag and key not in names and key.removeprefix("no") not in names and not is_initial:
            verdicts[index] = (
                _unseen(last, reason) if reason else _unknown(last, flag, (option.name for option in options))
            )
    return verdicts


def _fire_parsers(root: Parser, words: Sequence[str]) -> list[Parser]:
    """Return the parser and the members of it that the words choose in turn."""
    parsers = [root]
    for index, word in enumerate(words):
        is_value = index > 0 and flag_of(words[index - 1]) == words[index - 1]
        if parsers[-1].is_group and not is_value and not word.startswith("-"):
            chosen = [child for (name,), child in parsers[-1].subcommands if name in (word, word.replace("-", "_"))]
            if len(chosen) != 1:
                break
            parsers += chosen
    return parsers


def _judge_omegaconf(parser: Parser, words: Sequence[str]) -> dict[int, FlagVerdict]:
    keys = parser.flags()
    prefixes = tuple(f"{key}." for key, option in keys.items() if option.nargs)
    names = (key_of(word) or flag_of(word) for word in words)
    unknown = (index for index, name in enumerate(names) if name and name not in keys and not name.startswith(prefixes))
    return {index: _unseen(parser, parser.open_reason) for index in unknown}


_JUDGES = {
    ParserLibrary.OMEGACONF: _judge_omegaconf,
    ParserLibrary.ARGPARSE: _judge_argparse,
    ParserLibrary.CLICK: _judge_click,
    ParserLibrary.ABSL: _judge_absl,
    ParserLibrary.TYRO: _judge_tyro,
    ParserLibrary.FIRE: _judge_fire,
}
