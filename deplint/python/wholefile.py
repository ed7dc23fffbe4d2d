"""The reference import reader: LibCST on the whole file. It is slow, and the parser can kill its process."""

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider

from deplint.errors import UnreadableError
from deplint.python import cst as nodes
from deplint.python.imports import (
    FUNCTION,
    HANDLER,
    LAZY,
    Block,
    BlockKind,
    Clause,
    Import,
    Operator,
    Statement,
    Test,
    imports_of,
)

_Blocks = tuple[Block, ...]


def read_whole_file(text: str) -> tuple[Import, ...]:
    """Return the imports of a source. Raises UnreadableError on any syntax error."""
    try:
        return imports_of(_StatementFinder(cst.parse_module(text)).statements)
    except nodes.PARSE_ERRORS as error:
        raise UnreadableError("it is not valid Python", getattr(error, "raw_line", 1)) from None
    except RecursionError:
        raise UnreadableError("it is nested too deeply to parse") from None


class _StatementFinder:
    def __init__(self, module: cst.Module) -> None:
        self._positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
        self.statements: list[Statement] = []
        self._visit(module, ())
        self.statements.sort(key=lambda statement: (statement.line, statement.column))

    def _visit(self, node: cst.CSTNode, blocks: _Blocks) -> None:
        if isinstance(node, cst.Import | cst.ImportFrom):
            self._add(node, nodes.clauses_of(node), blocks, is_dynamic=False)
        elif isinstance(node, cst.LazyImport | cst.LazyImportFrom):
            self._add(node, nodes.clauses_of(node), (*blocks, LAZY), is_dynamic=False)
        elif isinstance(node, cst.If):
            self._visit_if(node, blocks, ())
        elif not isinstance(node, cst.FormattedString):
            if isinstance(node, cst.Call):
                name = node.func.attr if isinstance(node.func, cst.Attribute) else node.func
                if nodes.dotted_name(name) in nodes.DYNAMIC_IMPORTERS:
                    self._add(name, nodes.dynamic_clauses(node), (), is_dynamic=True)
            for child in node.children:
                self._visit(child, self._blocks_around(child, node, blocks))

    def _visit_if(self, node: cst.If, blocks: _Blocks, failed: tuple[Test, ...]) -> None:
        test = nodes.test_of(node.test)
        self._visit(node.test, blocks)
        self._visit(node.body, (*blocks, Block(BlockKind.BRANCH, failed=failed, held=test)))
        if isinstance(node.orelse, cst.If):
            self._visit_if(node.orelse, blocks, (*failed, test))
        elif node.orelse:
            self._visit(node.orelse, (*blocks, Block(BlockKind.BRANCH, failed=(*failed, test))))

    @staticmethod
    def _blocks_around(child: cst.CSTNode, node: cst.CSTNode, blocks: _Blocks) -> _Blocks:
        if isinstance(node, cst.FunctionDef):
            return (FUNCTION,)
        if isinstance(node, cst.Try | cst.TryStar) and child is node.body:
            caught = tuple(name for handler in node.handlers for name in nodes.caught_by(handler.type))
            return (*blocks, Block(BlockKind.TRY, caught))
        if isinstance(node, cst.ExceptHandler | cst.ExceptStarHandler):
            return (*blocks, HANDLER)
        if isinstance(node, cst.With):
            return (*blocks, *nodes.with_blocks(node.items))
        if isinstance(node, cst.Match):
            return (*blocks, Block(BlockKind.BRANCH, held=Test(Operator.OTHER, nodes.test_of(node.subject).names)))
        return blocks

    def _add(self, node: cst.CSTNode, clauses: tuple[Clause, ...], blocks: _Blocks, *, is_dynamic: bool) -> None:
        span = self._positions[node]
        self.statements.append(
            Statement(clauses, blocks, is_dynamic, span.start.line, span.start.column + 1, span.end.line)
        )
