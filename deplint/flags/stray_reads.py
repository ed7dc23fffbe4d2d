"""Attributes that a program reads from its parsed arguments, and that its closed parser never sets."""

import ast
import contextlib
import re

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.flags.finder import ProgramFinder
from deplint.flags.interpreter.calls import FlagInterpreter
from deplint.flags.interpreter.values import GAP, Parsed, PythonFunction, PythonScope, TracedCall, peek
from deplint.flags.parsers.verdicts import nearest
from deplint.flags.plain_flags import plain_dests
from deplint.flags.records import FlagSettings, StrayAttribute
from deplint.flags.source import PythonFile, last_name, load_source

_PARSED = re.compile(r"(\w+)(?:: *[\w.]+)? = [\w.()]*parse_args\(")
# With these, a file may add attributes by names that are not written out, or do without one.
_DYNAMIC = ("setattr(", "__dict__", "AttributeError")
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
    names = _suspects(path, finder)
    source = load_source(files, path) if names else None
    if source is None or not (offsets := [each for each in _reads(names, source) if source.code[each] == "."]):
        return []
    reader = _Reader(finder, source, names, offsets)
    with contextlib.suppress(UnreadableError, RecursionError):
        reader.follow()
    return sorted(reader.found.values())


def _suspects(path: str, finder: ProgramFinder) -> set[str]:
    """The attributes that are read, and that a search of the text does not account for. Mostly there are none."""
    text = finder.text(path)
    if any(word in text for word in _DYNAMIC):
        return set()
    lines = (line for line in text.split("\n") if "parse_args(" in line)
    variables = {"args", *(name for line in lines for name in _PARSED.findall(line))}
    read = {name for each in variables for name in re.findall(rf"{each}\.(?<![\w.]{each}\.)([A-Za-z]\w*)", text)}
    names = read - plain_dests(path, finder) if read else read
    return names - {name for pattern in _PROVIDED_FOR for name in pattern.findall(text)} if names else names


def _reads(names: set[str], source: PythonFile) -> list[int]:
    return [found.start() for found in re.finditer(rf"\.(?:{'|'.join(names)})\b", source.text)]


class _Reader(FlagInterpreter):
    """It follows only the file's own functions: any other that is handed the arguments may add to them."""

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
                self.call_function(function, TracedCall(unit.name, [GAP], {}, ast.Constant(None), module))

    def must_follow(self, callee: object, call: TracedCall) -> bool:
        own = callee.unit if isinstance(callee, PythonFunction) and callee.scope.source is self._source else None
        if own and (own in self._readers or any(map(_is_namespace, call.operands))):
            return True
        return super().must_follow(callee, call)

    def run_try(self, node: ast.Try | ast.TryStar, scope: PythonScope) -> bool:
        """One statement under a handler of every error may be a way to ask whether the attribute is there."""
        if not node.body[1:] and any(not each.type or last_name(each.type) in _ANY_ERROR for each in node.handlers):
            self._guarded.update(ast.walk(node.body[0]))
        return super().run_try(node, scope)

    def evaluate(self, node: ast.expr, scope: PythonScope) -> object:
        match node:
            case ast.Attribute(ast.Name(variable), name) if name in self._names and scope.source is self._source:
                parsed = peek(self.lookup(variable, scope))
                if (
                    isinstance(parsed, Parsed)
                    and parsed.parser
                    and not parsed.has_escaped
                    and node not in self._guarded
                ):
                    dests = parsed.parser.dests()
                    if dests is not None and name not in dests:
                        at, near = scope.unit.location_of(node), "".join(nearest(name, dests))
                        self.found.setdefault(name, StrayAttribute(at, parsed.parser.at, name, "", near))
        return super().evaluate(node, scope)


def _is_namespace(value: object) -> bool:
    return isinstance(parsed := peek(value), Parsed) and parsed.parser is not None
