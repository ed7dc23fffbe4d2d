"""Attributes that a program reads from its parsed arguments, and that its closed parser never sets."""

import ast
import contextlib
import re

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.core import FlagInterpreter
from deplint.flags.interpreter.values import UNKNOWN_ITEMS, ParsedArgs, PythonFunction, PythonScope, TracedCall, peek
from deplint.flags.parsers.verdicts import nearest
from deplint.flags.plain_flags import plain_dests
from deplint.flags.records import FlagSettings, StrayAttribute
from deplint.flags.source import PythonFile, last_name, load_source

_PARSE_CALL = re.compile(r"parse_args\(.*")
_PARSED = re.compile(r"(\w+)(?:: *[\w.]+)? = [\w.()]*parse_args\(")
# With these, a file may add attributes by names that are not written out, or do without one.
_DYNAMIC = ("setattr", "__dict__", "AttributeError")
# Where the text may assign an attribute, or ask if it is there.
_PROVIDED_FOR = (
    re.compile(r"\.(\w++)(?= *+(?:[:,][^=\n()]*+)?=[^=])"),
    re.compile(r"for \w++\.(\w+)"),
    re.compile(r"as \w++\.(\w+)"),
    re.compile(r""", *["'](\w++)["']"""),
    re.compile(r"""["'](\w++)["'] +(?:not +)?in\b"""),
)
_ANY_ERROR = ("Exception", "BaseException")


def stray_reads(files: Files, path: str, settings: FlagSettings) -> list[StrayAttribute]:
    finder = ProgramFinder(files, settings)
    names = _unexplained_attributes(path, finder)
    source = load_source(files, path) if names else None
    if source is None:
        return []
    offsets = _offsets_of_reads(names, source)
    if not offsets:
        return []
    reader = _ReadFinder(finder, source, names, offsets)
    with contextlib.suppress(UnreadableError, RecursionError):
        reader.follow()
    return sorted(reader.found.values())


def _unexplained_attributes(path: str, finder: ProgramFinder) -> set[str]:
    """Return the attributes that are read and that a text search finds no definition of. Mostly there are none."""
    text = finder.text(path)
    if any(word in text for word in _DYNAMIC):
        return set()
    variables = {"args"}
    for call in _PARSE_CALL.finditer(text):
        line_start = text.rfind("\n", 0, call.start()) + 1
        variables.update(_PARSED.findall(text, line_start, call.end()))
    names: set[str] = set()
    for variable in variables:
        names.update(re.findall(rf"{variable}\.(?<![\w.]{variable}\.)([A-Za-z]\w*)", text))
    if names:
        names -= plain_dests(path, finder)
    if names:
        names -= {name for pattern in _PROVIDED_FOR for name in pattern.findall(text)}
    return names


def _offsets_of_reads(names: set[str], source: PythonFile) -> list[int]:
    reads = re.finditer(rf"\.(?:{'|'.join(names)})\b", source.text)
    return [read.start() for read in reads if source.code[read.start()] == "."]


class _ReadFinder(FlagInterpreter):
    """An interpreter that follows the file's own functions. Any other that gets the arguments may add to them."""

    def __init__(self, finder: ProgramFinder, source: PythonFile, names: set[str], offsets: list[int]) -> None:
        super().__init__(finder)
        self.found: dict[str, StrayAttribute] = {}
        self._source = source
        self._names = names
        self._guarded: set[ast.AST] = set()
        self._readers = source.units_reaching(offsets, through_values=False)

    def follow(self) -> None:
        module = self.load(self._source.path, as_main=True)
        for unit in self._source.top.members:  # an entry point is called from elsewhere
            function = module.names.get(unit.name)
            if isinstance(function, PythonFunction) and unit in self._readers and unit not in self.entered:
                self.call_function(function, TracedCall(unit.name, [UNKNOWN_ITEMS], {}, ast.Constant(None), module))

    def must_follow(self, callee: object, call: TracedCall) -> bool:
        local_unit = callee.unit if isinstance(callee, PythonFunction) and callee.scope.source is self._source else None
        if local_unit and (local_unit in self._readers or any(map(_is_namespace, call.operands))):
            return True
        return super().must_follow(callee, call)

    def run_try(self, node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
        catches_all = any(not handler.type or last_name(handler.type) in _ANY_ERROR for handler in node.handlers)
        if catches_all and len(node.body) == 1:  # this may be a way to ask whether the attribute is there
            self._guarded.update(ast.walk(node.body[0]))
        return super().run_try(node, scope)

    def evaluate(self, node: ast.expr, scope: PythonScope) -> object:
        if type(node) is ast.Attribute and node.attr in self._names and scope.source is self._source:
            self._check_read(node, scope)
        return super().evaluate(node, scope)

    def _check_read(self, node: ast.Attribute, scope: PythonScope) -> None:
        owner = peek(self.lookup(node.value.id, scope)) if isinstance(node.value, ast.Name) else None
        if not isinstance(owner, ParsedArgs) or not owner.parser or owner.has_escaped or node in self._guarded:
            return
        name = node.attr
        dests = owner.parser.dests()
        if dests is not None and name not in dests:
            suggestion = "".join(nearest(name, dests))
            stray = StrayAttribute(scope.unit.location_of(node), owner.parser.at, name, "", suggestion)
            self.found.setdefault(name, stray)


def _is_namespace(value: object) -> bool:
    return isinstance(parsed := peek(value), ParsedArgs) and parsed.parser is not None
