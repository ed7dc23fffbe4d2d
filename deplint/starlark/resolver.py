"""What is wrong with a file before any of it runs. The build tools refuse these even in code that is never called."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deplint.starlark.syntax import loaded_symbols

_COMPREHENSIONS = (ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp)
_FUNCTIONS = (ast.FunctionDef, ast.Lambda)
# The fields of each kind of node that may hold names. Type annotations, which only Buck has, are left out.
_CHILDREN: dict[type, tuple[str, ...]] = {
    kind: tuple(field for field in kind._fields if field not in ("ctx", "op", "ops", "attr", "annotation", "kind"))
    for base in (ast.expr, ast.stmt)
    for kind in base.__subclasses__()
}

Node = ast.expr | ast.stmt


class Resolved(NamedTuple):
    global_names: set[str]  # that the file binds
    free_names: dict[str, ast.Name]  # that the file does not bind, each with its first use
    called: set[str]  # the names that are called
    repeated_keywords: list[tuple[ast.expr, str]]
    repeated_parameters: list[tuple[Node, str]]
    repeated_keys: list[tuple[ast.expr, str]]  # in the literal of a dict
    rebound_globals: list[tuple[ast.stmt, str]]
    spread_arguments: list[ast.expr]  # `*args` and `**kwargs` in calls


def resolve(tree: ast.Module) -> Resolved:
    """Return what the names of a file refer to, and what it has twice."""
    found = Resolved(set(), {}, set(), [], [], [], [], [])
    for statement in tree.body:
        names = list(_bound_by(statement))
        found.rebound_globals.extend((statement, name) for name in names if name in found.global_names)
        found.global_names.update(names)
    pending: list[tuple[Iterable[object], tuple[set[str], ...]]] = [(tree.body, (found.global_names,))]
    while pending:
        pending += _visit_block(*pending.pop(), found)
    return found


def _visit_block(
    nodes: Iterable[object], scopes: tuple[set[str], ...], found: Resolved
) -> Iterator[tuple[Iterable[object], tuple[set[str], ...]]]:
    """Record what is in one scope, and yield the scopes inside it."""
    pending = list(nodes)
    while pending:
        node = pending.pop()
        if type(node) is ast.Constant:
            continue
        if type(node) is ast.Name:
            if not any(node.id in scope for scope in scopes):
                first = found.free_names.setdefault(node.id, node)
                if (node.lineno, node.col_offset) < (first.lineno, first.col_offset):
                    found.free_names[node.id] = node
        elif type(node) is list:
            pending += node
        elif type(node) is ast.Call:
            pending += _visit_call(node, found)
        elif isinstance(node, _FUNCTIONS):
            pending += (node.args.defaults, node.args.kw_defaults)
            yield [node.body], (_locals_of(node, found), *scopes)
        elif isinstance(node, _COMPREHENSIONS):
            yield _parts_of(node), ({name for part in node.generators for name in _names_in(part.target)}, *scopes)
        else:
            if type(node) is ast.Dict:
                keys = ((key, repr(key.value)) for key in node.keys if isinstance(key, ast.Constant))
                found.repeated_keys.extend(_repeats(keys))
            pending += [getattr(node, field) for field in _CHILDREN.get(type(node), ())]


def _visit_call(call: ast.Call, found: Resolved) -> list[object]:
    """Record the call's mistakes, and return its parts."""
    if isinstance(call.func, ast.Name):
        if call.func.id == "load":
            return []
        found.called.add(call.func.id)
    keywords = [keyword.arg for keyword in call.keywords]
    if len(set(keywords)) < len(keywords):
        found.repeated_keywords.extend(_repeats((item.value, item.arg) for item in call.keywords if item.arg))
    if None in keywords or ast.Starred in map(type, call.args):
        found.spread_arguments.append(call)
    return [call.func, call.args, [keyword.value for keyword in call.keywords]]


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
