"""What following a test file has shown, and the records that it comes to."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deplint.findings import Location
from deplint.flags.interpreter.values import Fate, Parsed, String, TracedCall, options_of, peek
from deplint.flags.parsers.model import Parser
from deplint.flags.parsers.objections import Objection, nearest
from deplint.flags.programs import agree
from deplint.flags.records import BadFlag, Commands, Site, SiteKind, StrayAttribute
from deplint.flags.source import PythonFile
from deplint.flags.words import HOLE, flag_of, name_words, occurrences

# A test or a file with one of these in its name is about the command line.
CLI_WORDS = frozenset(
    {"cli", "cmd", "command", "argparse", "parse", "parser", "args", "arguments", "flags", "argv", "main"}
)
_ANY = String(HOLE)


class Sighting:
    """One call that consumes literal flags."""

    def __init__(self, kind: SiteKind, call: TracedCall, test: str, flags: Sequence[String]) -> None:
        self.kind = kind
        self.call = call
        self.test = test
        self.flags = flags
        self.results: list[Parsed] = []
        self.advice = ""


class Ballot(NamedTuple):
    """The verdicts on one flag at one call: one for each parser that it may reach from there."""

    word: String
    test: str
    objections: list[Objection | None]


def words_of(items: Sequence[object]) -> list[String]:
    """An item that may be one of several flags gives them all."""
    words: list[String] = []
    for item in items:
        if isinstance(known := peek(item), String):
            words.append(known)
        else:
            words += [each for each in options_of(item) if isinstance(each, String) and flag_of(each.value)] or [_ANY]
    return words


class Sightings:
    def __init__(self, source: PythonFile) -> None:
        self.source = source
        self.sites: list[Sighting] = []
        self.attributes: list[StrayAttribute] = []
        self.unknowns: list[Location] = []
        self._ballots: dict[tuple[object, ...], Ballot] = {}

    def is_own_flag(self, word: object) -> bool:
        if not isinstance(word, String) or not word.value.startswith("-") or not flag_of(word.value):
            return False
        return any(literal.unit.source is self.source for literal in word.literals)

    def vote(self, call: TracedCall, test: str, words: Sequence[String], objections: Mapping[int, Objection]) -> None:
        line = call.scope.unit.location_of(call.node).line
        for index, word in enumerate(words):
            if self.is_own_flag(word):
                key = (line, test, word.literals, word.value, word.nth)
                self._ballots.setdefault(key, Ballot(word, test, [])).objections.append(objections.get(index))

    def doubt(self, call: TracedCall, message: str) -> None:
        self.unknowns.append(call.scope.unit.location_of(call.node).saying(message))

    def assigned(self, parser: Parser, name: str, at: Location, test: str) -> None:
        family = parser.family()
        dests = {option.dest for each in family for option in each.options} | {d for e in family for d in e.defaults}
        if parser.why_open() or any(each.has_unknown_dests for each in family) or name in dests or HOLE in dests:
            return
        # Most such attributes are read close by, which saves a search of the whole repository.
        read = re.compile(rf"\.{name}\b(?!\s*=[^=])")
        if not any(read.search(source.code) for source in (self.source, parser.unit.source)):
            self.attributes.append(StrayAttribute(at, parser.at, name, test, "".join(nearest(name, dests))))

    def records(self) -> Commands:
        sites = {site.at: site for site in reversed(list(self._sites()))}
        bad_flags = {(bad.at, bad.kind): bad for bad in reversed(list(self._bad_flags()))}
        attributes = {attribute.at: attribute for attribute in reversed(self.attributes)}
        return Commands(
            sorted(bad_flags.values()), sorted(sites.values()), sorted(attributes.values()), sorted(set(self.unknowns))
        )

    def _bad_flags(self) -> Iterator[BadFlag]:
        everywhere: dict[tuple[object, ...], list[Objection | None]] = {}
        for key, ballot in self._ballots.items():
            everywhere.setdefault(key[2:], []).extend(ballot.objections)
        for key, (word, test, objections) in self._ballots.items():
            objection, flag, line = objections[0], flag_of(word.value), key[0]
            if objection and flag and isinstance(line, int) and agree(objection, objections):
                at, is_verbatim = self._place(word, flag)
                # A flag that several calls share can be rewritten only if that suits them all.
                is_fixable = is_verbatim and agree(objection, everywhere[key[2:]])
                yield BadFlag(
                    at, objection.parser.at, flag, objection.kind, objection.candidates, test, line, is_fixable
                )

    def _place(self, word: String, flag: str) -> tuple[Location, bool]:
        spans = [unit.span_of(node) for unit, node in word.literals if unit.source is self.source]
        text = self.source.text
        offsets = [start + found for start, end in spans for found in occurrences(flag, text[start:end])]
        if word.nth < len(offsets):
            return self.source.location_at(offsets[word.nth]), True
        return self.source.location_at(spans[0][0]), False

    def _sites(self) -> Iterator[Site]:
        for sighting in self.sites:
            if kind := self._kind(sighting):
                flags = list(dict.fromkeys(flag_of(word.value) or "" for word in sighting.flags))
                at = sighting.call.scope.unit.location_of(sighting.call.node)
                yield Site(at, kind, sighting.test, flags, sighting.advice)

    def _kind(self, sighting: Sighting) -> SiteKind | None:
        """None for a test of the parser itself."""
        fates = {fate for result in sighting.results for fate in result.whole.fates}
        parsers = [result.parser for result in sighting.results if result.parser and result.parser.is_found]
        is_about_parser = Fate.ASSERTED in fates or any(parser.unit.source is self.source for parser in parsers)
        is_named_for_cli = bool(name_words(f"{self.source.path} {sighting.test}") & CLI_WORDS)
        if sighting.kind == SiteKind.PARSE:
            is_used = Fate.USED in fates or (Fate.HANDLED in fates and not is_named_for_cli)
            return SiteKind.PARSE if is_used and not is_about_parser else None
        if is_about_parser:
            return None
        return SiteKind.INVOCATION if is_named_for_cli else sighting.kind


def result_name(call: TracedCall) -> str:
    """The variable that the result of the call is assigned to."""
    for node in ast.walk(call.scope.function) if call.scope.function else ():
        if isinstance(node, ast.Assign) and node.value is call.node and isinstance(node.targets[0], ast.Name):
            return node.targets[0].id
    return "args"
