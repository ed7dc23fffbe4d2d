"""Reading imports and block headers out of LibCST nodes. Importing this module loads LibCST, which is slow."""

import warnings
from collections.abc import Iterator, Sequence

import libcst as cst

from deplint.python.imports import Block, BlockKind, Clause, Operator, Test
from deplint.python.locator import HeaderKind

DYNAMIC_IMPORTERS = ("import_module", "__import__")
PARSE_ERRORS = (cst.ParserSyntaxError, cst.CSTValidationError, cst.CSTLogicError, SyntaxError, ValueError)


def dotted_name(node: cst.CSTNode | None) -> str | None:
    parts = []
    while isinstance(node, cst.Attribute):
        parts.append(node.attr.value)
        node = node.value
    return ".".join([node.value, *reversed(parts)]) if isinstance(node, cst.Name) else None


def clauses_of(node: cst.Import | cst.ImportFrom | cst.LazyImport | cst.LazyImportFrom) -> tuple[Clause, ...]:
    if isinstance(node, cst.Import | cst.LazyImport):
        pairs = [_name_and_alias(alias) for alias in node.names]
        return tuple(Clause(name, (), 0, ((alias, name),) if alias else ()) for name, alias in pairs)
    module = dotted_name(node.module) or ""
    pairs = (
        [("*", None)] if isinstance(node.names, cst.ImportStar) else [_name_and_alias(alias) for alias in node.names]
    )
    level = len(node.relative)
    bindings = tuple((alias or name, f"{'.' * level}{module}.{name}") for name, alias in pairs)
    return (Clause(module, tuple(name for name, _ in pairs), level, bindings),)


def _name_and_alias(alias: cst.ImportAlias) -> tuple[str, str | None]:
    return dotted_name(alias.name) or "", dotted_name(alias.asname.name) if alias.asname else None


def dynamic_clauses(call: cst.Call) -> tuple[Clause, ...]:
    """Return what `import_module("a.b")` or `__import__("a.b")` imports, when the name is a literal."""
    name = _literal(call.args[0].value) if call.args and not call.args[0].star else None
    module = (name or "").lstrip(".")
    if not name or not all(part.isidentifier() for part in module.split(".")):
        return ()
    level = len(name) - len(module)
    if level == 0:
        return (Clause(module, (), 0, ()),)
    anchor = call.args[1].value if len(call.args) > 1 else None
    if dotted_name(anchor) == "__package__":
        return (Clause(module, (), level, ()),)
    package = _literal(anchor)
    return (Clause(f"{package}.{module}", (), 0, ()),) if package and level == 1 else ()


def _literal(node: cst.CSTNode | None) -> str | None:
    if not isinstance(node, cst.SimpleString | cst.ConcatenatedString):
        return None
    with warnings.catch_warnings(action="ignore"):
        try:
            value = node.evaluated_value
        except PARSE_ERRORS:
            return None
    return value if isinstance(value, str) else None


def test_of(node: cst.BaseExpression) -> Test:
    names = tuple(_mentioned_names(node))
    if isinstance(node, cst.UnaryOperation) and isinstance(node.operator, cst.Not):
        return Test(Operator.NOT, names, (test_of(node.expression),))
    if isinstance(node, cst.BooleanOperation):
        operator = Operator.AND if isinstance(node.operator, cst.And) else Operator.OR
        return Test(operator, names, (test_of(node.left), test_of(node.right)))
    if isinstance(node, cst.Name | cst.Integer) and node.value in ("False", "0"):
        return Test(Operator.FALSE)
    if isinstance(node, cst.Comparison) and len(node.comparisons) == 1:
        sides = (node.left, node.comparisons[0].comparator)
        if "__name__" in map(dotted_name, sides) and "__main__" in map(_literal, sides):
            is_negated = isinstance(node.comparisons[0].operator, cst.NotEqual)
            return Test(Operator.NOT, (), (Test(Operator.MAIN),)) if is_negated else Test(Operator.MAIN)
    return Test(Operator.NAME if dotted_name(node) else Operator.OTHER, names)


def _mentioned_names(node: cst.CSTNode) -> Iterator[str]:
    """Yield each dotted name in the expression."""
    if name := dotted_name(node):
        yield name
    elif isinstance(node, cst.Attribute):
        yield from _mentioned_names(node.value)
    else:
        for child in node.children:
            yield from _mentioned_names(child)


def caught_by(exception: cst.BaseExpression | None) -> tuple[str, ...]:
    return tuple(_mentioned_names(exception)) if exception else ("BaseException",)


def with_blocks(items: Sequence[cst.WithItem]) -> tuple[Block, ...]:
    calls = (tuple(_mentioned_names(item.item)) for item in items if isinstance(item.item, cst.Call))
    return tuple(Block(BlockKind.WITH, names) for names in calls if names)


# The functions below parse one located snippet.


def parse_import(text: str) -> tuple[Clause, ...] | None:
    """Return the clauses of an import statement, or None when it does not parse."""
    line = _parse(text)
    node = line.body[0] if isinstance(line, cst.SimpleStatementLine) else None
    return clauses_of(node) if isinstance(node, cst.Import | cst.ImportFrom) else None


def parse_dynamic_import(text: str) -> tuple[Clause, ...]:
    node = _parse_expression(text)
    return dynamic_clauses(node) if isinstance(node, cst.Call) else ()


def parse_header(kind: HeaderKind, texts: Sequence[str]) -> tuple[Block, ...]:
    if kind is HeaderKind.TRY:
        return (Block(BlockKind.TRY, tuple(name for text in texts for name in _parse_handler(text))),)
    if kind is HeaderKind.WITH:
        return _parse_with(texts[0])
    test = _parse_test(texts[0])
    if kind is HeaderKind.ELSE:
        return (Block(BlockKind.BRANCH, failed=(test,)),)
    return (Block(BlockKind.BRANCH, held=Test(Operator.OTHER, test.names) if kind is HeaderKind.MATCH else test),)


def _parse_test(text: str) -> Test:
    node = _parse_expression(text)
    return test_of(node) if node else Test(Operator.OTHER)


def _parse_handler(text: str) -> tuple[str, ...]:
    """Return the names that `except TEXT:` catches. One that does not parse, as Python 2's, catches everything."""
    node = _parse(f"try: pass\nexcept {text}: pass")
    return caught_by(node.handlers[0].type if isinstance(node, cst.Try | cst.TryStar) else None)


def _parse_with(text: str) -> tuple[Block, ...]:
    node = _parse(f"with {text}: pass")
    return with_blocks(node.items) if isinstance(node, cst.With) else ()


def _parse(text: str) -> cst.BaseStatement | None:
    try:
        return cst.parse_statement(text + "\n")
    except PARSE_ERRORS:
        return None


def _parse_expression(text: str) -> cst.BaseExpression | None:
    try:
        return cst.parse_expression(f"({text}\n)")
    except PARSE_ERRORS:
        return None
