"""The interpreter for tests. It records the calls that consume literal flags, and how their results are used."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deplint.findings import Location
from deplint.flags.collector import Caller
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
from deplint.flags.interpreter.core import FlagInterpreter
from deplint.flags.interpreter.library_calls import call_unknown
from deplint.flags.interpreter.parsing import Parse, run_command
from deplint.flags.interpreter.values import (
    UNKNOWN,
    ArgsUsage,
    Class,
    External,
    Instance,
    ListValue,
    Method,
    ParsedArgs,
    PythonFunction,
    PythonScope,
    String,
    TracedCall,
    alternatives,
    contents,
    force,
    peek,
)
from deplint.flags.parsers.advice import rewrite
from deplint.flags.parsers.lines import ParseFailure, parse_failure
from deplint.flags.parsers.model import PARSE_METHODS, Parser
from deplint.flags.parsers.verdicts import judge
from deplint.flags.programs import CommandCheck, check_command, why_unchecked
from deplint.flags.records import Program, SiteKind, SkipReason
from deplint.flags.source import Unit, last_name
from deplint.flags.words import FLAG_IN_TEXT, name_words

_FLAG_IN_TEXT = re.compile(FLAG_IN_TEXT)
_ASSERTION = re.compile(r"_*(?:assert|expect(?![a-z]))")
_HANDLER_WORDS = CLI_WORDS | {"handle", "handler", "dispatch", "execute", "func", "launcher", "run"}
_READERS = ("builtins.", "pytest.", "pathlib.", "os.path.", "logging.")
_ENTRY_WORDS = frozenset({"main", "cli", "entrypoint"})
# A function that has cost this much, this often, and led to no parser, is not followed for the tests that remain.
_COSTLY_STEPS = 2000
_MOST_CALLS_WITHOUT_PARSER = 3


class Tracer(FlagInterpreter):
    def __init__(self, finder: ProgramFinder, flag_calls: TracedFlagCalls, relevant: set[Unit]) -> None:
        super().__init__(finder)
        self.flag_calls = flag_calls
        self.test = ""
        self._is_caught = False  # whether the test would catch a rejection here
        self.definition: tuple[Unit, ast.stmt] | None = None  # of the test
        self.argv_setter: TracedFlagCall | None = None  # what put the current `sys.argv` in place
        self._has_parsed = False
        self._relevant = relevant
        self._calls_without_parser: Counter[Unit] = Counter()
        self._leads_to_parser: set[Unit] = set()
        self._helpers = {name.rpartition(".")[2] for name in finder.settings.parse_helpers}

    def is_command_word(self, value: object) -> bool:
        return self.flag_calls.is_test_flag(value)

    def may_parse_words(self, callee: object, call: TracedCall) -> bool:
        # Most functions that a test passes flags to, such as those that add more flags, lead to no parser.
        if not self._is_test(call.scope) or name_words(call.name) & _HANDLER_WORDS:
            return True
        function = force(callee)
        if not isinstance(function, PythonFunction | Class) or self._is_test(function.scope):
            return True
        return function.unit in function.unit.source.parser_units | function.unit.source.launching_units

    def note_inspection(self, scope: PythonScope, *values: object) -> None:
        if not self._is_test(scope):
            super().note_inspection(scope, *values)

    def must_follow(self, callee: object, call: TracedCall) -> bool:
        if isinstance(callee, PythonFunction) and self._is_test(callee.scope):
            operands = (peek(operand) for operand in call.operands)
            if callee.unit in self._relevant or any(
                isinstance(operand, ParsedArgs) or _holds_flag(operand) for operand in operands
            ):
                return True
        return super().must_follow(callee, call)

    def run_assert(self, node: ast.Assert, scope: PythonScope) -> None:
        value = self.evaluate(node.test, scope)
        if self._is_test(scope):
            mark(ArgsUsage.ASSERTED, value)

    def run_with(self, node: ast.With | ast.AsyncWith, scope: PythonScope) -> bool:
        saved = self.argv, self.argv_setter
        patches_argv = any(last_name(item.context_expr) in ("patch", "object") for item in node.items)
        with self._expecting(scope, any(expectations.is_catcher(item.context_expr) for item in node.items)):
            ends = super().run_with(node, scope)
        if patches_argv and self.argv_setter is not saved[1]:
            self.argv, self.argv_setter = saved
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
        if not isinstance(target, ast.Subscript) or not self._is_test(scope):
            return
        if self.evaluate(target.value, scope) is self.argv:
            self._replace_argv(self.argv, TracedCall("", [], {}, target, scope))

    def set_attribute(self, owner: object, target: ast.Attribute, value: object, scope: PythonScope) -> None:
        super().set_attribute(owner, target, value, scope)
        if not self._is_test(scope):
            return
        owner = peek(owner)
        if isinstance(owner, External) and (owner.name, target.attr) == ("sys", "argv"):
            self._replace_argv(value, TracedCall("", [], {}, target, scope))
        elif isinstance(owner, ParsedArgs) and owner.parser:
            self.flag_calls.add_assignment(owner.parser, target.attr, scope.unit.location_of(target), self.test)
        elif not isinstance(owner, ParsedArgs):
            mark(ArgsUsage.USED, value)

    def call(self, callee: object, call: TracedCall) -> object:
        if not self._is_test(call.scope):
            return super().call(callee, call)
        callee = peek(callee)
        is_local = self._is_local(callee)
        if _ASSERTION.match(call.name):
            mark(ArgsUsage.ASSERTED, *call.operands)
            if not is_local:
                return UNKNOWN
        if (argv := _new_argv(call)) is not None:
            self._replace_argv(argv, call)
            return UNKNOWN
        is_parse = call.name in self._helpers or (call.name in PARSE_METHODS and not is_local)
        is_parse |= callee == External("tyro.cli") and isinstance(force(call.argument(0, "f")), Class)
        if isinstance(callee, Method) and isinstance(callee.receiver, ListValue | String) and not is_parse:
            return self._call_sequence_method(callee, call)
        if self._has_parsed and not is_local:
            _mark_operands(callee, call)
        if isinstance(callee, ParsedArgs):
            return ParsedArgs(whole=callee) if sequences.derived(*call.operands) is UNKNOWN else UNKNOWN
        if callee is UNKNOWN and not call.operands:
            return UNKNOWN
        if is_local and not is_parse:
            return super().call(callee, call)
        return self._consume(callee, call, is_parse=is_parse)

    def _call_sequence_method(self, method: Method, call: TracedCall) -> object:
        """Call a method of a list or a string. `sys.argv.extend(flags)` counts as replacing `sys.argv`."""
        result = self.invoke(method, call)
        if method.receiver is self.argv and not self.argv_setter and self._test_flags(call.operands):
            self._replace_argv(self.argv, call)
        return result

    def _consume(self, callee: object, call: TracedCall, *, is_parse: bool) -> object:
        """Make a call that may take flags to a parser, check the parses that it leads to, and return its result."""
        earlier_parses = len(self.parses)
        self.is_inspected = False
        is_invoke = call.name == "invoke" and bool(call.operands)  # as of click's CliRunner
        if is_invoke or call.name in self._helpers:
            call = _with_split_operands(call)
        flags = self._test_flags([operand for operand in call.operands if not isinstance(peek(operand), String)])
        command = force(call.argument(0, "cli")) if is_invoke else None
        if isinstance(command, Parser):
            result = run_command(self, command, call.argument(1, "args", ListValue([])), call)
        elif not is_parse:
            result = self._call_within_budget(callee, call, flags)
        elif self._is_local(callee):
            result = self.invoke(callee, call)
        else:
            result = force(super().call(callee, call))
        parses = self.parses[earlier_parses:]
        del self.parses[earlier_parses:]
        if parses:
            self._has_parsed = True
            self._check_parses(parses, call, is_parse=is_parse)
        if is_parse:
            return self._record_result(result, parses, call, flags)
        if self.argv_setter:
            self.argv_setter.results += [ParsedArgs(parse.parser) for parse in parses]
        if flags and _runs_whole_program(callee, command, call):
            self._record_call(SiteKind.INVOCATION, call, flags)
        return result

    def _call_within_budget(self, callee: object, call: TracedCall, flags: Sequence[String]) -> object:
        """Make the call, unless earlier calls of the function were costly and led to no parser.

        Hundreds of tests may each call one large `main` whose parser is out of sight.
        """
        function = peek(callee) if flags else None
        if not isinstance(function, PythonFunction) or function.unit in self._leads_to_parser:
            return super().call(callee, call)
        if self._calls_without_parser[function.unit] >= _MOST_CALLS_WITHOUT_PARSER:
            note = f"the flags for {function.unit.name} were not checked: no parser was found in it"
            self.flag_calls.collector.skip(SkipReason.OPEN_PARSER, call.scope.unit.location_of(call.node), note)
            return call_unknown(self, function, call)
        steps, parses = self.steps, len(self.parses)
        result = super().call(callee, call)
        if any(self._test_flags(parse.words) for parse in self.parses[parses:]):
            self._leads_to_parser.add(function.unit)
        elif self.steps - steps >= _COSTLY_STEPS:
            self._calls_without_parser[function.unit] += 1
        return result

    def _record_result(self, result: object, parses: Sequence[Parse], call: TracedCall, flags: list[String]) -> object:
        """Record a parse that the test makes itself, and return a result whose later use can be tracked."""
        self._has_parsed = True
        results = [value for value in contents([result]) if isinstance(value, ParsedArgs)]
        has_namespace = not parses or any(parsed.parser and not parsed.parser.has_own_parsing for parsed in results)
        if not results:
            result = ParsedArgs()
            results = [result]
        for parsed in results:
            parsed.whole.parser_owner = _variable_before(call, attributes=2)
        if flags:
            traced = self._record_call(SiteKind.PARSE, call, flags)
            traced.results, traced.has_namespace = results, has_namespace
            if parses:
                words = [word.value for word in words_of(parses[-1].words)]
                traced.parser = parses[-1].parser
                traced.rewrite = rewrite(traced.parser, words, result_name(traced.call))
        elif self.argv_setter and not call.operands:
            self.argv_setter.results += results
        return result

    def _check_parses(self, parses: Sequence[Parse], call: TracedCall, *, is_parse: bool) -> None:
        """Check the words of each parse against its parser, unless the test would catch a rejection."""
        if self.finder.settings.is_thorough:
            self.flag_calls.offers.update(dict.fromkeys(parse.parser.offer() for parse in parses))
        if self._is_caught:
            return
        failures = [self._failure_of(parse) for parse in parses]
        failure = failures[0] if all(failures) else None
        for parse in parses:
            words = words_of(parse.words)
            flags = self._test_flags(words)
            if flags or is_parse:
                open_reason = self._why_open(parse.parser)
                verdicts = judge(parse.parser, [word.value for word in words], is_open=bool(open_reason))
                checked = CommandCheck(verdicts, failure, why_unchecked(verdicts, open_reason) if flags else "")
                self._record_check(checked, None, words, self._call_to_report(call, flags), has_status=not is_parse)

    def _failure_of(self, parse: Parse) -> ParseFailure | None:
        line = exact_words(parse.words) if parse.is_exact and not self.is_inspected else None
        return None if line is None else parse_failure([parse.parser], line)

    def _why_open(self, parser: Parser) -> str:
        if self.is_inspected:
            return "the code looks at the arguments itself"
        reason = parser.why_open()
        return f"it {reason}" if reason else ""

    def call_external(self, name: str, call: TracedCall) -> object:
        started = launches(name, call, self.argv, self.flag_calls.source.path, self.finder)
        if started is None:
            return super().call_external(name, call)
        test_call = next((outer for outer in (call, *reversed(self.stack)) if self._is_test(outer.scope)), None)
        for launch in started if test_call else ():
            self._record_launch(
                launch, test_call or call, is_direct=test_call is call and not name.startswith("runpy.")
            )
        return UNKNOWN

    def _record_launch(self, launch: Launch, call: TracedCall, *, is_direct: bool) -> None:
        flags = self._test_flags(launch.arguments)
        if not flags:
            return
        if is_direct and launch.program:
            self._record_call(SiteKind.INVOCATION, call, flags)
        if self._is_caught:
            return
        reported_call = self._call_to_report(call, flags)
        at = reported_call.scope.unit.location_of(reported_call.node)
        if launch.program is None:
            self._record_unknown_program(launch, at)
            return
        words = [word.value for word in launch.arguments]
        checked = check_command(launch.program, words, launch.exact_words, self.finder)
        self._record_check(checked, launch.program, launch.arguments, reported_call, has_status=True)
        self.flag_calls.collector.count_launch(at, launch.program.path, is_judged=not checked.open_reason)

    def _record_unknown_program(self, launch: Launch, at: Location) -> None:
        collector, is_missing = self.flag_calls.collector, False
        if launch.unresolved and not (
            self.definition and expectations.expects_rejection(*self.definition, has_status=True)
        ):
            name, path_context = launch.unresolved
            # A test often writes its script first, or changes the folder in a fixture.
            is_missing = collector.add_unresolved(at, name, path_context, self.finder, may_be_missing=name.is_module)
        collector.count_launch(at, "", is_judged=is_missing)
        if not is_missing:
            collector.skip(SkipReason.UNKNOWN_PROGRAM, at, "this command was not checked: its program is not known")

    def _record_check(
        self,
        checked: CommandCheck,
        program: Program | None,
        words: Sequence[String],
        call: TracedCall,
        *,
        has_status: bool,
    ) -> None:
        is_faulty = checked.verdicts or checked.failure
        if is_faulty and self.definition and expectations.expects_rejection(*self.definition, has_status=has_status):
            checked = CommandCheck({}, open_reason=checked.open_reason)
        caller = Caller(call.scope.unit.location_of(call.node), self.test, program)
        self.flag_calls.collector.add_check(checked, caller)
        self.flag_calls.add_flags(caller, words, checked.verdicts)

    def _replace_argv(self, argv: object, call: TracedCall) -> None:
        self.argv, self.argv_setter = argv, None
        if flags := self._test_flags([argv]):
            is_split = any(flag.was_split for flag in flags)
            self.argv_setter = self._record_call(SiteKind.SPLIT_ARGV if is_split else SiteKind.INVOCATION, call, flags)
            self.search_for_parse()

    def _record_call(self, kind: SiteKind, call: TracedCall, flags: list[String]) -> TracedFlagCall:
        traced = TracedFlagCall(kind, self._call_to_report(call, flags), self.test, flags)
        self.flag_calls.sites.append(traced)
        return traced

    def _call_to_report(self, call: TracedCall, flags: Sequence[String]) -> TracedCall:
        """Return the innermost of the calls that lead here whose function spells out some of the flags."""
        units = {literal.unit for flag in flags for literal in flag.literals}
        calls = (outer for outer in (call, *reversed(self.stack)) if hasattr(outer.node, "lineno"))
        return next((outer for outer in calls if outer.scope.unit in units and self._is_test(outer.scope)), call)

    def _test_flags(self, values: Sequence[object]) -> list[String]:
        """Return the flags from the test file's literals that are among the values, or in lists among them."""
        items: list[object] = []
        for value in values:
            for alternative in alternatives(value):
                if isinstance(alternative, ListValue):
                    items += alternative.items
                elif isinstance(alternative, String):
                    items.append(alternative)
        return list(filter(self.flag_calls.is_test_flag, words_of(items))) if items else []

    def _is_local(self, callee: object) -> bool:
        """Return whether the callee is a function of the test file."""
        return isinstance(callee, PythonFunction) and self._is_test(callee.scope)

    def _is_test(self, scope: PythonScope) -> bool:
        return scope.source is self.flag_calls.source


def mark(usage: ArgsUsage, *values: object) -> None:
    """Record the usage on all the parsed arguments among the values."""
    for value in contents([value for value in values if not isinstance(value, Instance)]):
        if isinstance(value, ParsedArgs):
            value.whole.usages.add(usage)


def _holds_flag(value: object) -> bool:
    return isinstance(value, String) and bool(_FLAG_IN_TEXT.search(value.value))


def _split_if_text(value: object) -> object:
    return sequences.shell_split(value) if any(map(_holds_flag, alternatives(value))) else value


def _with_split_operands(call: TracedCall) -> TracedCall:
    """Return the call with each string that holds flags split into words."""
    arguments = [_split_if_text(argument) for argument in call.arguments]
    keywords = {name: _split_if_text(value) for name, value in call.keywords.items()}
    return call._replace(arguments=arguments, keywords=keywords)


def _runs_whole_program(callee: object, command: object, call: TracedCall) -> bool:
    """Return whether the call runs an entry point or a click command. `command` is what `invoke` was given."""
    if name_words(call.name) & _ENTRY_WORDS and isinstance(force(callee), PythonFunction):
        return True
    return isinstance(command, Parser | PythonFunction) or isinstance(peek(callee), Parser)


def _mark_operands(callee: object, call: TracedCall) -> None:
    """Record how the call uses any parsed arguments, unless it only converts, compares or shows them."""
    if isinstance(callee, External) and callee.name.startswith(_READERS):
        return
    if not _is_handler(callee, call):
        mark(ArgsUsage.USED, *call.operands)
        return
    owners = {operand.whole.parser_owner for operand in map(peek, call.operands) if isinstance(operand, ParsedArgs)}
    is_own_handler = _variable_before(call, attributes=1) in owners - {"", "self", "cls"}
    mark(ArgsUsage.DISPATCHED if is_own_handler else ArgsUsage.HANDLED, *call.operands)


def _variable_before(call: TracedCall, *, attributes: int) -> str:
    """Return "a" for a call of `a.b` with one attribute or of `a.b.c` with two, and "" for any other or a module."""
    node = call.node.func if isinstance(call.node, ast.Call) else None
    for _ in range(attributes):
        node = node.value if isinstance(node, ast.Attribute) else None
    return node.id if isinstance(node, ast.Name) and call.scope.function and node.id in call.scope.names else ""


def _is_handler(callee: object, call: TracedCall) -> bool:
    """Return whether the call hands parsed arguments to the command that they were parsed for."""
    parsed = [operand.whole for operand in map(peek, call.operands) if isinstance(operand, ParsedArgs)]
    if not parsed:
        return False
    nodes = call.node.args if isinstance(call.node, ast.Call) else []
    passed = (last_name(node) for node, value in zip(nodes, call.arguments, strict=False) if _is_code(value))
    if isinstance(callee, ParsedArgs) or any(name_words(name) & _HANDLER_WORDS for name in (call.name, *passed)):
        return True
    parsers = [parser for whole in parsed if whole.parser for parser in whole.parser.with_subparsers()]
    defaults = (force(value) for parser in parsers for value in parser.defaults.values())
    return any(isinstance(value, PythonFunction) and value.unit.name == call.name for value in defaults)


def _is_code(value: object) -> bool:
    return not isinstance(peek(value), ParsedArgs | String | ListValue)


def _new_argv(call: TracedCall) -> object | None:
    """Return what a call of `patch`, `patch.object` or `setattr` puts in `sys.argv`, or None for any other call."""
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
