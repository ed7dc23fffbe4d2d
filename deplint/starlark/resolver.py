"""What is wrong with a file before any of it runs. The build tools refuse these even in code that is never called."""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeGuard

from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import Source

_COMPREHENSIONS = (ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp)
_FUNCTIONS = (ast.FunctionDef, ast.Lambda)
# The fields of each kind of node that may hold names. Type annotations, which only Buck has, are left out.
_CHILDREN: dict[type, tuple[str, ...]] = {
    kind: tuple(field for field in kind._fields if field not in ("ctx", "op", "ops", "attr", "annotation", "kind"))
    for base in (ast.expr, ast.stmt)
    for kind in base.__subclasses__()
}

_STRING = r"""[rbf]*(?P<quote{0}>'{{3}}|"{{3}}|'|")(?:\\.|(?!(?P=quote{0})).)*+(?P=quote{0})"""
_TWO_STRINGS = re.compile(rf"(?>{_STRING.format(1)})(?:\s|\\|#[^\n]*)*+{_STRING.format(2)}", re.DOTALL)

Node = ast.expr | ast.stmt


class Resolved(NamedTuple):
    global_names: dict[str, int]  # that the file binds, each with the line on which it first does
    exported_names: set[str]  # those that it does not just load
    free_names: dict[str, ast.Name]  # that the file does not bind, each with its first use
    early_uses: list[ast.Name]  # of globals, in statements that run before their definitions
    called: set[str]  # the names that are called
    repeated_keywords: list[tuple[ast.expr, str]]
    repeated_parameters: list[tuple[Node, str]]
    repeated_keys: list[tuple[ast.expr, str]]  # in the literal of a dict
    repeated_in_selects: list[tuple[ast.expr, str]]  # labels, in one arm
    rebound_globals: list[tuple[ast.stmt, str]]
    spread_arguments: list[ast.expr]  # `*args` and `**kwargs` in calls, other than of literals
    joined_strings: list[ast.Constant]  # that stand side by side with no comma or `+`


class _Block(NamedTuple):
    nodes: Iterable[object]
    scopes: tuple[set[str], ...]  # the local ones, the innermost first
    is_deferred: bool  # it is in a function


def resolve(source: Source) -> Resolved:
    """Return what the names of a file refer to, and what it has twice."""
    found = Resolved({}, set(), {}, [], set(), [], [], [], [], [], [], [])
    for statement in source.tree.body:
        names = list(_bound_by(statement))
        found.rebound_globals.extend((statement, name) for name in names if name in found.global_names)
        found.exported_names.update(() if isinstance(statement, ast.Expr) else names)
        for name in names:
            found.global_names.setdefault(name, statement.lineno)
    pending = [_Block(source.tree.body, (), is_deferred=False)]
    while pending:
        pending += _visit_block(pending.pop(), found)
    lines = source.text.split("\n") if found.joined_strings else []
    found.joined_strings[:] = [node for node in found.joined_strings if _is_joined(node, source, lines)]
    return found


def _is_joined(node: ast.Constant, source: Source, lines: list[str]) -> bool:
    text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    return bool(_TWO_STRINGS.match(text, source.origin(node).column - 1))


def _visit_block(block: _Block, found: Resolved) -> Iterator[_Block]:
    """Record what is in one scope, and yield the scopes inside it."""
    pending = list(block.nodes)
    while pending:
        node = pending.pop()
        if type(node) is ast.Constant:
            # A plain literal is as long as its value and two quotes, so few need a closer look.
            if type(node.value) is str and (node.end_col_offset or 0) - node.col_offset != len(node.value) + 2:
                found.joined_strings.append(node)
        elif type(node) is ast.Name:
            if not any(node.id in scope for scope in block.scopes):
                _visit_global(node, block, found)
        elif type(node) is list:
            pending += node
        elif type(node) is ast.Call:
            pending += _visit_call(node, found)
        elif isinstance(node, _FUNCTIONS):
            pending += (node.args.defaults, node.args.kw_defaults)
            yield _Block([node.body], (_locals_of(node, found), *block.scopes), is_deferred=True)
        elif isinstance(node, _COMPREHENSIONS):
            variables = {name for part in node.generators for name in _names_in(part.target)}
            yield _Block(_parts_of(node), (variables, *block.scopes), block.is_deferred)
        else:
            if type(node) is ast.Dict:
                keys = ((key, repr(key.value)) for key in node.keys if isinstance(key, ast.Constant))
                found.repeated_keys.extend(_repeats(keys))
            pending += [getattr(node, field) for field in _CHILDREN.get(type(node), ())]


def _visit_global(node: ast.Name, block: _Block, found: Resolved) -> None:
    if node.id not in found.global_names:
        first = found.free_names.setdefault(node.id, node)
        if (node.lineno, node.col_offset) < (first.lineno, first.col_offset):
            found.free_names[node.id] = node
    elif not block.is_deferred and node.lineno < found.global_names[node.id]:
        found.early_uses.append(node)


def _visit_call(call: ast.Call, found: Resolved) -> list[object]:
    """Record the call's mistakes, and return its parts."""
    if isinstance(call.func, ast.Name):
        if call.func.id == "load":
            return []
        found.called.add(call.func.id)
        if call.func.id == "select":
            found.repeated_in_selects.extend(_repeated_labels_in_arms(call))
    keywords = [keyword.arg for keyword in call.keywords]
    if len(set(keywords)) < len(keywords):
        found.repeated_keywords.extend(_repeats((item.value, item.arg) for item in call.keywords if item.arg))
    if None in keywords or ast.Starred in map(type, call.args):
        spread = (part.value for part in (*call.keywords, *call.args) if _is_spread(part))
        if not all(isinstance(value, ast.Dict | ast.List) for value in spread):
            found.spread_arguments.append(call)
    return [call.func, call.args, [keyword.value for keyword in call.keywords]]


def _repeated_labels_in_arms(select: ast.Call) -> Iterator[tuple[ast.expr, str]]:
    arms = (arm for argument in select.args if isinstance(argument, ast.Dict) for arm in argument.values)
    for items in (arm.elts for arm in arms if isinstance(arm, ast.List)):
        strings = ((item, str(item.value)) for item in items if isinstance(item, ast.Constant))
        yield from _repeats((item, text) for item, text in strings if text.startswith(("//", ":", "@")))


def _is_spread(argument: ast.AST) -> TypeGuard[ast.keyword | ast.Starred]:
    return isinstance(argument, ast.Starred) or (isinstance(argument, ast.keyword) and argument.arg is None)


def _repeats(named: Iterable[tuple[ast.expr, str]]) -> Iterator[tuple[ast.expr, str]]:
    seen = set()
    for node, name in named:
        if name in seen:
            yield node, name
        seen.add(name)


def _parts_of(node: ast.ListComp | ast.DictComp | ast.SetComp | ast.GeneratorExp) -> list[object]:
    results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
    return [*results, *([part.iter, part.ifs] for part in node.generators)]


def _locals_of(function: ast.FunctionDef | ast.Lambda, found: Resolved) -> set[str]:
    declared = function.args
    parameters = (*declared.posonlyargs, *declared.args, *declared.kwonlyargs, declared.vararg, declared.kwarg)
    names: set[str] = set()
    for parameter in filter(None, parameters):
        if parameter.arg in names:
            found.repeated_parameters.append((function, parameter.arg))
        names.add(parameter.arg)
    body = function.body if isinstance(function, ast.FunctionDef) else ()
    return names.union(*map(_bound_by, body))


def _bound_by(outermost: ast.stmt) -> Iterator[str]:
    """Yield the names that a statement binds in its own scope."""
    statements = [outermost]
    for statement in statements:
        if isinstance(statement, ast.Expr):
            yield from (loaded_symbols(statement) or ("", ()))[1]
        elif isinstance(statement, ast.Assign):
            yield from (name for target in statement.targets for name in _names_in(target))
        elif isinstance(statement, ast.FunctionDef):
            yield statement.name
        elif isinstance(statement, ast.AugAssign | ast.AnnAssign | ast.For):
            yield from _names_in(statement.target)
        if isinstance(statement, ast.If | ast.For):
            statements += (*statement.body, *statement.orelse)


def _names_in(target: ast.expr) -> Iterator[str]:
    targets = [target]
    for part in targets:
        if isinstance(part, ast.Name):
            yield part.id
        elif isinstance(part, ast.Tuple | ast.List):
            targets += part.elts
