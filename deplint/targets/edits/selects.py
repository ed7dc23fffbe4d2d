"""Adding a dep that only some configurations are to have."""

import ast
from collections.abc import Sequence

from deplint.errors import CannotEditError
from deplint.targets.edits.calls import add_to_list, with_argument
from deplint.targets.edits.document import Document, text_of
from deplint.targets.evaluate.sites import argument, terms

_DEFAULT = "//conditions:default"
_STEP = "    "


def add_conditional_dep(text: str, name: str, item: str, conditions: Sequence[str]) -> str:
    """Return the text with the item in a `select` of the named call's deps. Raises CannotEditError."""
    document = Document(text)
    if len(calls := document.named.get(name, [])) != 1:
        raise CannotEditError(f"there is not exactly one call named {name}")
    deps = argument(calls[0].node, "deps")
    for term in terms(deps) if deps else ():
        if branches := _branches(term, conditions):
            for branch in sorted(branches, key=document.span, reverse=True):
                text = add_to_list(text, document.span(branch).start, item)
            return text
    indent = document.indent(calls[0].node) + _STEP
    rows = [*(f'"{condition}": [{item}],' for condition in conditions), f'"{_DEFAULT}": [],']
    select = "select({\n" + "".join(f"{indent}{_STEP}{row}\n" for row in rows) + indent + "})"
    select = select.replace("\n", "\r\n") if "\r\n" in text else select
    is_empty = deps is None or (isinstance(deps, ast.List) and not deps.elts and "#" not in document.source(deps))
    if deps is None or is_empty:
        return with_argument(document, calls[0].node, "deps", select)
    old = f"({document.source(deps)})" if isinstance(deps, ast.IfExp | ast.BoolOp) else document.source(deps)
    return with_argument(document, calls[0].node, "deps", f"{old} + {select}")


def _branches(node: ast.expr, conditions: Sequence[str]) -> list[ast.List]:
    """Return the lists of the conditions, if the node is a `select` of exactly these and the default."""
    match node:
        case ast.Call(ast.Name("select"), [ast.Dict(keys, values)]):
            by_condition = dict(zip(map(text_of, keys), values, strict=True))
            lists = [value for condition in conditions if isinstance(value := by_condition.get(condition), ast.List)]
            if by_condition.keys() == {*conditions, _DEFAULT} and len(lists) == len(conditions):
                return lists
    return []
