"""The interpreter as it follows a test: it notes the calls that consume literal flags, and what becomes of them."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deplint.flags.finder import ProgramFinder
from deplint.flags.in_tests import expectations
from deplint.flags.in_tests.flag_calls import (
    CLI_WORDS,
    TracedFlagCall,
    TracedFlagCalls,
    exact_words,
    result_name,
    words_of,
)
from deplint.flags.in_tests.launches import Launch, launches
from deplint.flags.interpreter import sequences
from deplint.flags.interpreter.argparse_model import PARSE_METHODS
from deplint.flags.interpreter.calls import FlagInterpreter, Parse
from deplint.flags.interpreter.values import (
    UNKNOWN,
    ArgsUsage,
    Class,
    External,
    Instance,
    Items,
    Method,
    Parsed,
    PythonFunction,
    PythonScope,
    String,
    TracedCall,
    contents,
    force,
    options_of,
    peek,
)
from deplint.flags.parsers.advice import rewrite
from deplint.flags.parsers.lines import parse_failure
from deplint.flags.parsers.model import Parser
from deplint.flags.parsers.verdicts import judge
from deplint.flags.programs import CommandCheck, check_command
from deplint.flags.records import Program, SiteKind, SkipReason
from deplint.flags.source import Unit, last_name
from deplint.flags.tally import Caller
from deplint.flags.words import FLAG_IN_TEXT, name_words

_FLAG_IN_TEXT = re.compile(FLAG_IN_TEXT)
_ASSERTION = re.compile(r"_*(?:assert|expect(?![a-z]))")
_HANDLER_WORDS = CLI_WORDS | {"handle", "handler", "dispatch", "execute", "func", "launcher", "run"}
_READERS = ("builtins.", "pytest.", "pathlib.", "os.path.", "logging.")
_ENTRY_WORDS = frozenset({"main", "cli", "entrypoint"})
# A function that has cost this much, this often, and led to no parser, is not followed for the tests that remain.
_COSTLY_STEPS = 2000
_MOST_VAIN_CALLS = 3


class Tracer(FlagInterpreter):
    def __init__(self, finder: ProgramFinder, flag_calls: TracedFlagCalls, relevant: set[Unit]) -> None:
        super().__init__(finder)
        self.flag_calls = flag_calls
        self.test = ""
        self._is_caught = False  # whether the test would catch a rejection here
        self.definition: tuple[Unit, ast.stmt] | None = None  # of the test
        self.installed: TracedFlagCall | None = None  # what put the current `sys.argv` in place
        self._has_parsed = False
        self._relevant = relevant
        self._vain_calls: Counter[Unit] = Counter()
        self._leads_to_parser: set[Unit] = set()
        self._helpers = {name.rpartition(".")[2] for name in finder.settings.parse_helpers}

    def carries_words(self, value: object) -> bool:
        return self.flag_calls.is_own_flag(value)

    def takes_words(self, callee: object, call: TracedCall) -> bool:
        """Most calls that a test passes flags to, such as those that add more, lead to no parser."""
        if not self._is_test(call.scope) or name_words(call.name) & _HANDLER_WORDS:
            return True
        function = force(callee)
        if not isinstance(function, PythonFunction | Class) or self._is_test(function.scope):
            return True
        return function.unit in function.unit.source.parser_units | function.unit.source.launching_units

    def inspect(self, scope: PythonScope, *values: object) -> None:
        if not self._is_test(scope):
            super().inspect(scope, *values)

    def must_follow(self, callee: object, call: TracedCall) -> bool:
        if isinstance(callee, PythonFunction) and self._is_test(callee.scope):
            operands = (peek(operand) for operand in call.operands)
            if callee.unit in self._relevant or any(isinstance(o, Parsed) or _holds_flag(o) for o in operands):
                return True
        return super().must_follow(callee, call)

    def run_assert(self, node: ast.Assert, scope: PythonScope) -> None:
        value = self.evaluate(node.test, scope)
        if self._is_test(scope):
            mark(ArgsUsage.ASSERTED, value)

    def run_with(self, node: ast.With | ast.AsyncWith, scope: PythonScope) -> bool:
        saved = self.argv, self.installed
        patches_argv = any(last_name(item.context_expr) in ("patch", "object") for item in node.items)
        with self._expecting(scope, any(expectations.is_catcher(item.context_expr) for item in node.items)):
            ends = super().run_with(node, scope)
        if patches_argv and self.installed is not saved[1]:
            self.argv, self.installed = saved
            self.search_budget = 0
        return ends

    def run_try(self, node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
        # A handler that fails the test, or raises again, does not want the rejection.
        tolerant = (handler for handler in node.handlers if not expectations.fails(handler.body[-1]))
        with self._expecting(scope, any(expectations.catches_rejection(handler.type) for handler in tolerant)):
            return super().run_try(node, scope)

    @contextmanager
    def _expecting(self, scope: PythonScope, is_expected: bool) -> Iterator[None]:
        before = self._is_caught
        self._is_caught = before or (is_expected and self._is_test(scope))
        yield
        self._is_caught = before

    def assign(self, target: ast.expr, value: object, scope: PythonScope) -> None:
        super().assign(target, value, scope)
        if (
            isinstance(target, ast.Subscript)
            and self._is_test(scope)
            and self.evaluate(target.value, scope) is self.argv
        ):
            self._install(self.argv, TracedCall("", [], {}, target, scope))

    def set_attribute(self, owner: object, target: ast.Attribute, value: object, scope: PythonScope) -> None:
        super().set_attribute(owner, target, value, scope)
        if not self._is_test(scope):
            return
        owner = peek(owner)
        if isinstance(owner, External) and (owner.name, target.attr) == ("sys", "argv"):
            self._install(value, TracedCall("", [], {}, target, scope))
        elif isinstance(owner, Parsed) and owner.parser:
            self.flag_calls.assigned(owner.parser, target.attr, scope.unit.location_of(target), self.test)
        elif not isinstance(owner, Parsed):
            mark(ArgsUsage.USED, value)

    def call(self, callee: object, call: TracedCall) -> object:
        if not self._is_test(call.scope):
            return super().call(callee, call)
        callee = peek(callee)
        is_local = isinstance(callee, PythonFunction) and self._is_test(callee.scope)
        if _ASSERTION.match(call.name):
            mark(ArgsUsage.ASSERTED, *call.operands)
            if not is_local:
                return UNKNOWN
        if (argv := _new_argv(call)) is not None:
            self._install(argv, call)
            return UNKNOWN
        is_parse = call.name in self._helpers or (call.name in PARSE_METHODS and not is_local)
        if isinstance(callee, Method) and isinstance(callee.receiver, Items | String) and not is_parse:
            result = self.invoke(callee, call)
            if callee.receiver is self.argv and not self.installed and self._own_flags(call.operands):
                self._install(self.argv, call)
            return result
        if self._has_parsed and not is_local and not _only_reads(callee):
            mark(ArgsUsage.HANDLED if _is_handler(callee, call) else ArgsUsage.USED, *call.operands)
        if isinstance(callee, Parsed):
            return Parsed(whole=callee) if sequences.derived(*call.operands) is UNKNOWN else UNKNOWN
        if callee is UNKNOWN and not call.operands:
            return UNKNOWN
        if is_local and not is_parse:
            return super().call(callee, call)
        return self._consume(callee, call, is_parse=is_parse)

    def _consume(self, callee: object, call: TracedCall, *, is_parse: bool) -> object:
        """A call out of the test file, which may take the flags to a parser."""
        first, self.is_inspected = len(self.parses), False
        is_invoke = call.name == "invoke" and bool(call.operands)
        if is_invoke or call.name in self._helpers:
            call = call._replace(arguments=list(map(_split_if_text, call.arguments)))
            call = call._replace(keywords={name: _split_if_text(value) for name, value in call.keywords.items()})
        flags = self._own_flags([each for each in call.operands if not isinstance(peek(each), String)])
        command = force(call.argument(0, "cli")) if is_invoke else None
        if isinstance(command, Parser):
            result = self.run_command(command, call.argument(1, "args", Items([])), call)
        elif is_parse and isinstance(callee, PythonFunction) and self._is_test(callee.scope):
            result = self.call_function(callee, call)
        else:
            result = force(super().call(callee, call)) if is_parse else self._call_unless_vain(callee, call, flags)
        parses = self.parses[first:]
        del self.parses[first:]
        self._has_parsed |= bool(parses)
        if parses:
            self._judge(parses, call, is_parse=is_parse)
        if is_parse:
            return self._note_parse(result, parses, call, flags)
        if self.installed:
            self.installed.results += [Parsed(parse.parser) for parse in parses]
        is_entry = (
            name_words(call.name) & _ENTRY_WORDS and isinstance(force(callee), PythonFunction) if flags else False
        )
        if flags and (is_entry or isinstance(command, Parser | PythonFunction) or isinstance(peek(callee), Parser)):
            self._sight(SiteKind.INVOCATION, call, flags)
        return result

    def _call_unless_vain(self, callee: object, call: TracedCall, flags: Sequence[String]) -> object:
        """Hundreds of tests may each call one large `main`, whose parser is out of sight."""
        function = peek(callee) if flags else None
        if not isinstance(function, PythonFunction) or function.unit in self._leads_to_parser:
            return super().call(callee, call)
        if self._vain_calls[function.unit] >= _MOST_VAIN_CALLS:
            note = f"the flags for {function.unit.name} were not checked: no parser was found in it"
            self.flag_calls.tally.skip(SkipReason.OPEN_PARSER, call.scope.unit.location_of(call.node), note)
            return self.call_unknown(function, call)
        steps, parses = self.steps, len(self.parses)
        result = super().call(callee, call)
        if any(self._own_flags(parse.words) for parse in self.parses[parses:]):
            self._leads_to_parser.add(function.unit)
        elif self.steps - steps >= _COSTLY_STEPS:
            self._vain_calls[function.unit] += 1
        return result

    def _note_parse(self, result: object, parses: Sequence[Parse], call: TracedCall, flags: list[String]) -> object:
        self._has_parsed = True
        results = [each for each in contents([result]) if isinstance(each, Parsed)]
        has_namespace = not parses or any(each.parser and not each.parser.has_own_parsing for each in results)
        if not results:
            result = Parsed()
            results = [result]
        if flags:
            traced = self._sight(SiteKind.PARSE, call, flags)
            traced.results, traced.has_namespace = results, has_namespace
            if parses:
                words = [word.value for word in words_of(parses[-1].words)]
                traced.parser = parses[-1].parser
                traced.rewrite = rewrite(traced.parser, words, result_name(traced.call))
        elif self.installed and not call.operands:
            self.installed.results += results
        return result

    def _judge(self, parses: Sequence[Parse], call: TracedCall, *, is_parse: bool) -> None:
        if self.finder.settings.is_thorough:
            self.flag_calls.offers.update(dict.fromkeys(parse.parser.offer() for parse in parses))
        if self._is_caught:
            return
        lines = [exact_words(parse.words) if parse.is_exact and not self.is_inspected else None for parse in parses]
        complaints = [
            parse_failure([each.parser], line) if line is not None else None
            for each, line in zip(parses, lines, strict=True)
        ]
        for parse in parses:
            words = words_of(parse.words)
            flags = self._own_flags(words)
            if flags or is_parse:
                reason = parse.parser.why_open()
                doubt = "the code looks at the arguments itself" if self.is_inspected else reason and f"it {reason}"
                verdicts = judge(parse.parser, [word.value for word in words], is_open=bool(doubt))
                checked = CommandCheck(verdicts, complaints[0] if all(complaints) else None, doubt if flags else "")
                self._note(checked, None, words, self._call_to_blame(call, flags), has_status=not is_parse)

    def call_external(self, name: str, call: TracedCall) -> object:
        started = launches(name, call, self.argv, self.flag_calls.source.path, self.finder)
        if started is None:
            return super().call_external(name, call)
        own_call = next((each for each in (call, *reversed(self.stack)) if self._is_test(each.scope)), None)
        for launch in started if own_call else ():
            self._note_launch(launch, own_call or call, is_direct=own_call is call and not name.startswith("runpy."))
        return UNKNOWN

    def _note_launch(self, launch: Launch, call: TracedCall, *, is_direct: bool) -> None:
        flags = self._own_flags(launch.arguments)
        if not flags:
            return
        if is_direct:
            self._sight(SiteKind.INVOCATION, call, flags)
        if not self._is_caught:
            checked = check_command(
                launch.program, [word.value for word in launch.arguments], launch.whole, self.finder
            )
            self._note(checked, launch.program, launch.arguments, self._call_to_blame(call, flags), has_status=True)

    def _note(
        self,
        checked: CommandCheck,
        program: Program | None,
        words: Sequence[String],
        call: TracedCall,
        *,
        has_status: bool,
    ) -> None:
        objects = checked.verdicts or checked.failure
        if objects and self.definition and expectations.expects_rejection(*self.definition, has_status=has_status):
            checked = CommandCheck({}, doubt=checked.doubt)
        caller = Caller(call.scope.unit.location_of(call.node), self.test, program)
        self.flag_calls.tally.note(checked, caller)
        self.flag_calls.vote(caller, words, checked.verdicts)

    def _install(self, argv: object, call: TracedCall) -> None:
        self.argv, self.installed = argv, None
        if flags := self._own_flags([argv]):
            is_split = any(flag.was_split for flag in flags)
            self.installed = self._sight(SiteKind.SPLIT_ARGV if is_split else SiteKind.INVOCATION, call, flags)
            self.search_for_parse()

    def _sight(self, kind: SiteKind, call: TracedCall, flags: list[String]) -> TracedFlagCall:
        traced = TracedFlagCall(kind, self._call_to_blame(call, flags), self.test, flags)
        self.flag_calls.sites.append(traced)
        return traced

    def _call_to_blame(self, call: TracedCall, flags: Sequence[String]) -> TracedCall:
        """Of the calls that lead here, the innermost in a function that spells out some of the flags."""
        units = {literal.unit for flag in flags for literal in flag.literals}
        calls = (each for each in (call, *reversed(self.stack)) if hasattr(each.node, "lineno"))
        return next((each for each in calls if each.scope.unit in units and self._is_test(each.scope)), call)

    def _own_flags(self, values: Sequence[object]) -> list[String]:
        lists = [each for value in values for each in options_of(value) if isinstance(each, Items | String)]
        items = [item for each in lists for item in (each.items if isinstance(each, Items) else [each])]
        return list(filter(self.flag_calls.is_own_flag, words_of(items))) if items else []

    def _is_test(self, scope: PythonScope) -> bool:
        return scope.source is self.flag_calls.source


def mark(usage: ArgsUsage, *values: object) -> None:
    for value in contents([value for value in values if not isinstance(value, Instance)]):
        if isinstance(value, Parsed):
            value.whole.usages.add(usage)


def _holds_flag(value: object) -> bool:
    return isinstance(value, String) and bool(_FLAG_IN_TEXT.search(value.value))


def _split_if_text(value: object) -> object:
    return sequences.shell_split(value) if any(map(_holds_flag, options_of(value))) else value


def _only_reads(callee: object) -> bool:
    """Calls that convert, compare or show a value."""
    return isinstance(callee, External) and callee.name.startswith(_READERS)


def _is_handler(callee: object, call: TracedCall) -> bool:
    """Whether the call hands parsed arguments to the command that they were parsed for."""
    parsed = [each.whole for each in map(peek, call.operands) if isinstance(each, Parsed)]
    if not parsed:
        return False
    nodes = call.node.args if isinstance(call.node, ast.Call) else []
    passed = (last_name(node) for node, value in zip(nodes, call.arguments, strict=False) if _is_code(value))
    if isinstance(callee, Parsed) or any(name_words(name) & _HANDLER_WORDS for name in (call.name, *passed)):
        return True
    parsers = [each for whole in parsed if whole.parser for each in whole.parser.family()]
    defaults = (force(value) for parser in parsers for value in parser.defaults.values())
    return any(isinstance(value, PythonFunction) and value.unit.name == call.name for value in defaults)


def _is_code(value: object) -> bool:
    return not isinstance(peek(value), Parsed | String | Items)


def _new_argv(call: TracedCall) -> object | None:
    """What `patch`, `patch.object` or `setattr` puts in `sys.argv`."""
    if call.name not in ("patch", "object", "setattr"):
        return None
    target, attribute = call.argument(0, "target"), call.argument(1, "attribute", call.keywords.get("name"))
    if f".{sequences.as_text(target).value}".endswith(".sys.argv"):
        position = 1
    elif sequences.as_text(attribute).value == "argv" and force(target) == External("sys"):
        position = 2
    else:
        return None
    return call.argument(position, "new", call.keywords.get("value", UNKNOWN))
