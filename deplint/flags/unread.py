"""Flags whose values a file defines, parses and never reads."""

import ast
import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.flags.interpreter.argparse_model import BUILD_METHODS, HARMLESS_ATTRIBUTES, default_dest
from deplint.flags.parsers.model import PARSE_METHODS
from deplint.flags.records import UnreadFlag
from deplint.flags.source import PythonFile, last_name, load_source, parse_whole

_READS_ANYTHING = re.compile(r"\b(?:locals|globals|eval|exec)\(|\bargv\b(?<=sys\.argv)(?!\[(?:0|1:)\]|\))")
_KEPT_FOR_COMPATIBILITY = re.compile(r"deprecat|ignored|unused|not used|no effect|no-op|compatib|SUPPRESS", re.I)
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
            if last_name(call) == "ArgumentParser":
                yield from self._unread_in_parser(call, read)

    def _unread_in_parser(self, creation: ast.Call, read: set[str]) -> Iterator[UnreadFlag]:
        self._exports = set()
        calls = self._methods_called(creation) or []
        parses = [call for call in calls if last_name(call) in PARSE_METHODS]
        if not parses or not all(map(self._stays_in_file, parses)):
            return
        for call in calls:
            if last_name(call) != "add_argument":
                continue
            flag, dest = _stored_flag(call)
            if flag and dest not in read and not self._is_exclusive(call):
                yield UnreadFlag(self._source.top.location_of(call), flag, dest, sorted(self._exports))

    def _is_exclusive(self, definition: ast.Call) -> bool:
        """Return whether the flag is in a mutually exclusive group, where the absence of the others can imply it."""
        group = getattr(definition.func, "value", definition)
        assignments = (node for node in self._nodes if isinstance(node, ast.Assign))
        made_by = (node.value for node in assignments if last_name(node.targets[0]) == last_name(group))
        return any(last_name(origin) == "add_mutually_exclusive_group" for origin in (group, *made_by))

    def _methods_called(self, creation: ast.Call) -> list[ast.Call] | None:
        """Return the calls on a parser, its groups and its subparsers, or None if one of them may leave the file."""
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
                    makes_group_or_subparser = name.startswith("add_") and name != "add_argument"
                    if makes_group_or_subparser and calls.count(call) == 1:
                        pending.append(call)
                elif name not in HARMLESS_ATTRIBUTES:
                    return None
        return list(dict.fromkeys(calls))

    def _stays_in_file(self, parse: ast.Call) -> bool:
        """Return whether the result of the parse is used, and only by reading its attributes in this file."""
        if len(parse.args) + len(parse.keywords) > 1 or any(keyword.arg == "namespace" for keyword in parse.keywords):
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
        """Return the attribute accesses on the values, through this file's variables and functions.

        Returns None if a value goes anywhere else.
        """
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
        """Return the parameter that the node is passed as, if the callee is an undecorated function of this file."""
        call = self._parents[parent] if isinstance(parent, ast.keyword) else parent
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            return None
        function = self._functions.get(call.func.id)
        if (
            function is None
            or function.decorator_list
            or any(isinstance(argument, ast.Starred) for argument in call.args)
        ):
            return None
        positional = function.args.posonlyargs + function.args.args
        if isinstance(parent, ast.keyword):
            return next(
                (parameter for parameter in positional + function.args.kwonlyargs if parameter.arg == parent.arg), None
            )
        return next((parameter for parameter, given in zip(positional, call.args, strict=False) if given is node), None)

    def _loads(self, name: str, bound_at: ast.AST | None) -> list[ast.AST]:
        """Return the reads of a variable that is bound at `bound_at`, and note it if other modules can import it."""
        function = self._function_around(bound_at) if bound_at else None
        nodes = list(ast.walk(function)) if function else self._nodes
        if not function or any(isinstance(node, ast.Global | ast.Nonlocal) and name in node.names for node in nodes):
            nodes = self._nodes
            if bound_at and not self._is_under_main_guard(bound_at):
                self._exports.add(name)
        return [node for node in nodes if isinstance(node, ast.Name) and node.id == name and type(node.ctx) is ast.Load]

    def _function_around(self, node: ast.AST) -> ast.AST | None:
        return next((ancestor for ancestor in self._ancestors(node) if isinstance(ancestor, _Function)), None)

    def _is_under_main_guard(self, node: ast.AST) -> bool:
        tests = (ancestor.test for ancestor in self._ancestors(node) if isinstance(ancestor, ast.If))
        return any(isinstance(test, ast.Compare) and last_name(test.left) == "__name__" for test in tests)

    def _ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node


def _strings(nodes: list[ast.expr]) -> list[str]:
    return [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def _is_kept_for_compatibility(keywords: dict[str | None, ast.expr]) -> bool:
    """Return whether an option's keywords suggest that it is kept only so that old command lines still work."""
    nodes = ast.walk(keywords["help"]) if "help" in keywords else ()
    texts = (str(node.value) if isinstance(node, ast.Constant) else last_name(node) for node in nodes)
    return bool(keywords.keys() & {"deprecated", "hidden", None}) or any(map(_KEPT_FOR_COMPATIBILITY.search, texts))


def _stored_flag(call: ast.Call) -> tuple[str, str]:
    """Return the flag and its dest, or two empty strings if it is computed or does more than store a value."""
    names = _strings(call.args)
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    action = keywords.get("action", ast.Constant("store"))
    dests = _strings([keywords["dest"]]) if "dest" in keywords else [default_dest(names)]
    is_plain = names and len(names) == len(call.args) and names[0].startswith("-") and dests
    only_stores = _STORING_ACTIONS.fullmatch("".join(_strings([action])) or last_name(action))
    if not is_plain or not only_stores or _is_kept_for_compatibility(keywords):
        return "", ""
    return next((name for name in names if name.startswith("--")), names[0]), dests[0]


def _unread_in_click(source: PythonFile, module: ast.Module) -> Iterator[UnreadFlag]:
    if re.search(r"\.params\b|get_current_context", source.code):
        return
    for function in ast.walk(module):
        if not isinstance(function, _Function) or not _is_plain_click_command(function):
            continue
        unused = _unused_parameters(function)
        for decorator in function.decorator_list:
            flag, dest = _stored_click_flag(decorator)
            if flag and dest in unused and not dest.startswith("_"):
                yield UnreadFlag(source.top.location_of(decorator), flag, dest)


def _is_plain_click_command(function: _Function) -> bool:
    """Return whether the function is a command with no decorator, such as `pass_context`, that can read its values."""
    decorators = {last_name(decorator) for decorator in function.decorator_list}
    return "command" in decorators and decorators <= {"command", "option", "argument", "version_option", "help_option"}


def _unused_parameters(function: _Function) -> set[str]:
    used = {node.id for statement in function.body for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return {parameter.arg for parameter in function.args.args + function.args.kwonlyargs} - used


def _stored_click_flag(decorator: ast.expr) -> tuple[str, str]:
    """Return the flag and dest of a `click.option` that only stores a value, and otherwise two empty strings."""
    if not isinstance(decorator, ast.Call) or last_name(decorator) != "option":
        return "", ""
    declarations = _strings(decorator.args)
    keywords = {keyword.arg: keyword.value for keyword in decorator.keywords}
    is_plain = len(declarations) == len(decorator.args) and not keywords.keys() & {"callback", "cls"}
    if not is_plain or _is_kept_for_compatibility(keywords):
        return "", ""
    names = [declaration.partition("/")[0].strip() for declaration in declarations]
    flags = sorted((name for name in names if name.startswith("-")), key=lambda name: not name.startswith("--"))
    dest = next((name for name in names if name.isidentifier()), default_dest(flags).lower())
    return (flags[0], dest) if flags else ("", "")
