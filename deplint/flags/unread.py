"""Flags whose values a file defines, parses and never reads."""

import ast
import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.flags.interpreter.argparse_model import BUILD_METHODS, HARMLESS, PARSE_METHODS, default_dest
from deplint.flags.records import UnreadFlag
from deplint.flags.source import PythonFile, last_name, load_source, parse_whole

_READS_ANYTHING = re.compile(r"\b(?:locals|globals|eval|exec)\(|\bargv\b(?<=sys\.argv)(?!\[(?:0|1:)\]|\))")
_ON_PURPOSE = re.compile(r"deprecat|ignored|unused|not used|no effect|no-op|compatib|SUPPRESS", re.I)
_STORING_ACTIONS = re.compile(r"store\w*|append\w*|count|extend|BooleanOptionalAction")
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def unread_flags(files: Files, path: str) -> list[UnreadFlag]:
    try:
        data = files.read(path)
    except UnreadableError:
        return []
    has_argparse = b"add_argument" in data and b"ArgumentParser" in data
    source = load_source(files, path) if has_argparse or b"click.option" in data else None
    module = parse_whole(source) if source and not _READS_ANYTHING.search(source.code) else None
    if not source or not module:
        return []
    return sorted([*(_File(source, module).unread() if has_argparse else ()), *_unread_in_click(source, module)])


class _File:
    def __init__(self, source: PythonFile, module: ast.Module) -> None:
        self._source = source
        self._nodes = list(ast.walk(module))
        self._parents = {child: node for node in self._nodes for child in ast.iter_child_nodes(node)}
        self._calls = [node for node in self._nodes if isinstance(node, ast.Call)]
        self._functions = {node.name: node for node in module.body if isinstance(node, _Function)}
        self._exports: set[str] = set()

    def unread(self) -> Iterator[UnreadFlag]:
        read = {node.attr for node in self._nodes if isinstance(node, ast.Attribute)}
        read |= {text for call in self._calls if last_name(call).endswith("attr") for text in _strings(call.args)}
        for call in self._calls:
            if last_name(call) != "ArgumentParser":
                continue
            self._exports = set()
            methods = self._methods_called(call)
            parses = [each for each in methods or () if last_name(each) in PARSE_METHODS]
            if methods and parses and all(map(self._stays_here, parses)):
                for each in methods:
                    flag, dest = _stored_flag(each) if last_name(each) == "add_argument" else ("", "")
                    if flag and dest not in read and not self._is_exclusive(each):
                        yield UnreadFlag(self._source.top.location_of(each), flag, dest, sorted(self._exports))

    def _is_exclusive(self, definition: ast.Call) -> bool:
        """One of a set of alternatives is often told by the absence of the others."""
        group = getattr(definition.func, "value", definition)
        assignments = (node for node in self._nodes if isinstance(node, ast.Assign))
        made_by = (node.value for node in assignments if last_name(node.targets[0]) == last_name(group))
        return any(last_name(each) == "add_mutually_exclusive_group" for each in (group, *made_by))

    def _methods_called(self, creation: ast.Call) -> list[ast.Call] | None:
        """On the parser, its groups and its subparsers. None if any of them may leave the file."""
        calls, pending = [], [creation]
        while pending:
            uses = self._uses(pending.pop())
            if uses is None:
                return None
            for use in uses:
                call = self._parents[use]
                name = use.attr if isinstance(use, ast.Attribute) else ""
                if isinstance(call, ast.Call) and name in BUILD_METHODS | PARSE_METHODS:
                    calls.append(call)
                    pending += (
                        [call] if name.startswith("add_") and name != "add_argument" and calls.count(call) == 1 else []
                    )
                elif name not in HARMLESS:
                    return None
        return list(dict.fromkeys(calls))

    def _stays_here(self, parse: ast.Call) -> bool:
        if len(parse.args) + len(parse.keywords) > 1 or any(each.arg == "namespace" for each in parse.keywords):
            return False
        value: ast.AST = parse
        if "known" in last_name(parse):
            match self._parents[parse]:
                case ast.Assign([ast.Tuple([first, _])]) if isinstance(first, ast.Name):
                    return self._are_plain_reads(self._follow(self._loads(first.id, first)))
                case ast.Subscript(_, ast.Constant(0)) as item:
                    value = item
                case _:
                    return False
        # A result that is thrown away belongs to a program that only checks, or only shows, its flags.
        return not isinstance(self._parents[value], ast.Expr) and self._are_plain_reads(self._uses(value))

    def _are_plain_reads(self, uses: list[ast.AST] | None) -> bool:
        return uses is not None and not any(isinstance(use, ast.Attribute) and use.attr[0] == "_" for use in uses)

    def _uses(self, value: ast.AST) -> list[ast.AST] | None:
        return self._follow([value])

    def _follow(self, pending: list[ast.AST]) -> list[ast.AST] | None:
        """Where attributes of the value are taken, through this file's variables and functions. None if it leaves."""
        uses: list[ast.AST] = []
        seen = set()
        while pending:
            node = pending.pop()
            if node in seen:
                continue
            seen.add(node)
            parent = self._parents[node]
            match parent:
                case ast.Attribute():
                    uses.append(parent)
                case ast.Expr():
                    pass
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    pending += self._loads(name, parent)
                case ast.Return() if (function := self._function_around(parent)) in self._functions.values():
                    self._exports.add(returner := getattr(function, "name", ""))
                    pending += (self._parents[name] for name in self._loads(returner, None))
                case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(), *_]):
                    pass
                case ast.Call() | ast.keyword() if parameter := self._parameter(node, parent):
                    pending += self._loads(parameter.arg, parameter)
                case _:
                    return None
        return uses

    def _parameter(self, node: ast.AST, parent: ast.AST) -> ast.arg | None:
        """The parameter of one of this file's plain functions that the node is passed as."""
        call = self._parents[parent] if isinstance(parent, ast.keyword) else parent
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            return None
        function = self._functions.get(call.func.id)
        if function is None or function.decorator_list or any(isinstance(each, ast.Starred) for each in call.args):
            return None
        positional = function.args.posonlyargs + function.args.args
        if isinstance(parent, ast.keyword):
            return next((each for each in positional + function.args.kwonlyargs if each.arg == parent.arg), None)
        return next((each for each, given in zip(positional, call.args, strict=False) if given is node), None)

    def _loads(self, name: str, bound_at: ast.AST | None) -> list[ast.AST]:
        function = self._function_around(bound_at) if bound_at else None
        nodes = list(ast.walk(function)) if function else self._nodes
        if not function or any(isinstance(node, ast.Global | ast.Nonlocal) and name in node.names for node in nodes):
            nodes = self._nodes
            if bound_at and not self._is_under_main_guard(bound_at):
                self._exports.add(name)
        return [node for node in nodes if isinstance(node, ast.Name) and node.id == name and type(node.ctx) is ast.Load]

    def _function_around(self, node: ast.AST) -> ast.AST | None:
        return next((each for each in self._above(node) if isinstance(each, _Function)), None)

    def _is_under_main_guard(self, node: ast.AST) -> bool:
        tests = (each.test for each in self._above(node) if isinstance(each, ast.If))
        return any(isinstance(test, ast.Compare) and last_name(test.left) == "__name__" for test in tests)

    def _above(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node


def _strings(nodes: list[ast.expr]) -> list[str]:
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def _is_on_purpose(keywords: dict[str | None, ast.expr]) -> bool:
    """Kept only so that old command lines still work."""
    nodes = ast.walk(keywords["help"]) if "help" in keywords else ()
    texts = (str(node.value) if isinstance(node, ast.Constant) else last_name(node) for node in nodes)
    return bool(keywords.keys() & {"deprecated", "hidden", None}) or any(map(_ON_PURPOSE.search, texts))


def _stored_flag(call: ast.Call) -> tuple[str, str]:
    """The flag and its dest, or nothing where it does more than store a value, or is computed."""
    names = _strings(call.args)
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    action = keywords.get("action", ast.Constant("store"))
    dests = _strings([keywords["dest"]]) if "dest" in keywords else [default_dest(names)]
    is_plain = names and len(names) == len(call.args) and names[0].startswith("-") and dests
    if (
        not is_plain
        or _is_on_purpose(keywords)
        or not _STORING_ACTIONS.fullmatch("".join(_strings([action])) or last_name(action))
    ):
        return "", ""
    return next((name for name in names if name.startswith("--")), names[0]), dests[0]


def _unread_in_click(source: PythonFile, module: ast.Module) -> Iterator[UnreadFlag]:
    if re.search(r"\.params\b|get_current_context", source.code):
        return
    for function in (node for node in ast.walk(module) if isinstance(node, _Function)):
        decorators = [last_name(decorator) for decorator in function.decorator_list]
        if not set(decorators) <= {"command", "option", "argument", "version_option", "help_option"}:
            continue  # another decorator, or the context, may read the value
        used = {node.id for statement in function.body for node in ast.walk(statement) if isinstance(node, ast.Name)}
        unused = {parameter.arg for parameter in function.args.args + function.args.kwonlyargs} - used
        for call in function.decorator_list if "command" in decorators else ():
            if (
                isinstance(call, ast.Call)
                and last_name(call) == "option"
                and len(_strings(call.args)) == len(call.args)
            ):
                declared = [name.partition("/")[0].strip() for name in _strings(call.args)]
                flags = sorted((name for name in declared if name.startswith("-")), key=lambda name: name[:2] != "--")
                dest = next((name for name in declared if name.isidentifier()), default_dest(flags).lower())
                keywords = {keyword.arg: keyword.value for keyword in call.keywords}
                is_plain = not keywords.keys() & {"callback", "cls"} and not _is_on_purpose(keywords)
                if flags and dest in unused and is_plain and not dest.startswith("_"):
                    yield UnreadFlag(source.top.location_of(call), flags[0], dest)
