"""Collects the calls by which a test file passes literal flags, and turns them into records."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence

from deplint.findings import Location
from deplint.flags.collector import Caller, ResultCollector
from deplint.flags.interpreter.sequences import as_text
from deplint.flags.interpreter.values import (
    UNKNOWN_ITEMS,
    USER_ARGS,
    ArgsUsage,
    ParsedArgs,
    String,
    TracedCall,
    alternatives,
    peek,
)
from deplint.flags.parsers.advice import settable
from deplint.flags.parsers.model import Parser
from deplint.flags.parsers.verdicts import FlagVerdict, nearest
from deplint.flags.records import Commands, FlagCall, Offer, Rewrite, SiteKind, StrayAttribute
from deplint.flags.source import PythonFile
from deplint.flags.words import HOLE, flag_of, name_words, occurrences

# A test or a file with one of these in its name is about the command line.
CLI_WORDS = frozenset(
    {"cli", "cmd", "command", "argparse", "parse", "parser", "args", "arguments", "flags", "argv", "main"}
)
_ANY = String(HOLE)


class TracedFlagCall:
    """One call that consumes literal flags."""

    def __init__(self, kind: SiteKind, call: TracedCall, test: str, flags: Sequence[String]) -> None:
        self.kind = kind
        self.call = call
        self.test = test
        self.flags = flags
        self.results: list[ParsedArgs] = []
        self.parser: Parser | None = None
        self.rewrite: Rewrite | None = None
        self.has_namespace = True  # False if the repository's code turns the result into another object


def exact_words(items: Sequence[object]) -> list[str] | None:
    """Return the text of each item, or None if the number of items is not known."""
    return None if UNKNOWN_ITEMS in items or USER_ARGS in items else [as_text(item).value for item in items]


def words_of(items: Sequence[object]) -> list[String]:
    """Return the items as strings. An item that may be one of several flags gives them all."""
    words: list[String] = []
    for item in items:
        if isinstance(known := peek(item), String):
            words.append(known)
        else:
            flags = [value for value in alternatives(item) if isinstance(value, String) and flag_of(value.value)]
            words += flags or [_ANY]
    return words


class TracedFlagCalls:
    """All that tracing has found in one test file."""

    def __init__(self, source: PythonFile) -> None:
        self.source = source
        self.sites: list[TracedFlagCall] = []
        self.attributes: list[StrayAttribute] = []
        self.collector = ResultCollector(self._locate_flag)
        self.offers: dict[Offer, None] = {}

    def is_test_flag(self, word: object) -> bool:
        """Return whether the value is a flag that comes from a literal of the test file."""
        if not isinstance(word, String) or not word.value.startswith("-") or not flag_of(word.value):
            return False
        return any(literal.unit.source is self.source for literal in word.literals)

    def add_flags(self, caller: Caller, words: Sequence[String], verdicts: Mapping[int, FlagVerdict]) -> None:
        for index, word in enumerate(words):
            if self.is_test_flag(word):
                self.collector.add_flag(word, flag_of(word.value) or "", verdicts.get(index), caller, per_caller=True)

    def add_assignment(self, parser: Parser, name: str, at: Location, test: str) -> None:
        """Record that a test sets the attribute `name` of parsed arguments, if the parser does not define it."""
        dests = parser.dests()
        if dests is None or name in dests:
            return
        # Most such attributes are read close by, which saves a search of the whole repository.
        read = re.compile(rf"\.{name}\b(?!\s*=[^=])")
        if not any(read.search(source.code) for source in (self.source, parser.unit.source)):
            self.attributes.append(StrayAttribute(at, parser.at, name, test, "".join(nearest(name, dests))))

    def records(self) -> Commands:
        sites = {site.at: site for site in reversed(list(self._sites()))}
        attributes = {attribute.at: attribute for attribute in reversed(self.attributes)}
        return self.collector.commands()._replace(
            sites=[sites[at] for at in sorted(sites)], attributes=sorted(attributes.values()), offers=list(self.offers)
        )

    def _locate_flag(self, word: String, flag: str) -> tuple[Location, bool]:
        spans = [unit.span_of(node) for unit, node in word.literals if unit.source is self.source]
        text = self.source.text
        offsets = [start + found for start, end in spans for found in occurrences(flag, text[start:end])]
        if word.nth < len(offsets):
            return self.source.location_at(offsets[word.nth]), True
        return self.source.location_at(spans[0][0]), False

    def _sites(self) -> Iterator[FlagCall]:
        for traced in self.sites:
            if kind := self._kind(traced):
                flags = list(dict.fromkeys(flag_of(word.value) or "" for word in traced.flags))
                at = traced.call.scope.unit.location_of(traced.call.node)
                optional = settable(traced.parser, flags) if traced.parser else flags
                if kind is SiteKind.PARSE and _is_named_for(optional, traced.test):
                    continue
                yield FlagCall(at, kind, traced.test, flags, optional if traced.has_namespace else [], traced.rewrite)

    def _kind(self, traced: TracedFlagCall) -> SiteKind | None:
        """Return how the call is to be reported, or None if the test is about the parser itself."""
        usages = {usage for result in traced.results for usage in result.whole.usages}
        parsers = [result.parser for result in traced.results if result.parser and result.parser.is_found]
        is_about_parser = ArgsUsage.ASSERTED in usages or any(parser.unit.source is self.source for parser in parsers)
        is_named_for_cli = bool(name_words(f"{self.source.path} {traced.test}") & CLI_WORDS)
        if traced.kind == SiteKind.PARSE:
            is_used = ArgsUsage.USED in usages or (ArgsUsage.HANDLED in usages and not is_named_for_cli)
            return SiteKind.PARSE if is_used and not is_about_parser else None
        if is_about_parser:
            return None
        return SiteKind.INVOCATION if is_named_for_cli else traced.kind


def _is_named_for(flags: Sequence[str], test: str) -> bool:
    """Return whether the test's name matches all of the flags, or matches one and says that it is a flag."""
    test_words = name_words(test.rpartition(".")[2]) - {"test"}

    def matches(flag: str) -> bool:
        flag_words = name_words(flag)
        return flag_words <= test_words or (len(test_words) > 1 and test_words <= flag_words)

    named = [flag.startswith("--") and matches(flag) for flag in flags]
    return any(named) and (all(named) or bool(test_words & {"flag", "option", *CLI_WORDS}))


def result_name(call: TracedCall) -> str:
    """Return the variable that the result of the call is assigned to, or else "args"."""
    for node in ast.walk(call.scope.function) if call.scope.function else ():
        if isinstance(node, ast.Assign) and node.value is call.node and isinstance(node.targets[0], ast.Name):
            return node.targets[0].id
    return "args"
