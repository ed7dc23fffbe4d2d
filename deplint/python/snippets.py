"""A cache of how LibCST parses each snippet. Loading and calling LibCST would be most of a run's cost."""

import json
import keyword
import re
from collections.abc import Callable, MutableMapping
from typing import Any

from deplint.python.imports import FUNCTION, HANDLER, LAZY, Block, BlockKind, Clause, Operator, Test
from deplint.python.locator import Header, HeaderKind

_NAME = re.compile(r"\b(?!(?:from|import|as)\b(?!\.\w))([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)")
_PLACEHOLDER = re.compile(r"_(\d+)_(?:\._more_)?")
_KEYWORDS = frozenset(keyword.kwlist)
_MOST_STATEMENTS = 20_000  # that are held in memory


class Snippets:
    """`stored` maps a snippet to what LibCST made of it, as JSON. It may outlive the run."""

    def __init__(self, stored: MutableMapping[str, str]) -> None:
        self._stored = stored
        self._imports: dict[str, tuple[Clause, ...] | None] = {}
        self._blocks: dict[Header, tuple[Block, ...]] = {}

    def clauses(self, statement: str) -> tuple[Clause, ...] | None:
        """Return the clauses of an import statement, or None if it is broken."""
        if statement not in self._imports:
            if len(self._imports) > _MOST_STATEMENTS:
                self._imports.clear()
            self._imports[statement] = _clauses(self._parse_import(statement))
        return self._imports[statement]

    def _parse_import(self, statement: str) -> str:
        # Thousands of statements have the same few shapes, so LibCST is given each with its names numbered.
        pieces = _NAME.split(statement)
        names = pieces[1::2]
        if not statement.isascii() or not _KEYWORDS.isdisjoint(".".join(names).split(".")):
            return self._cached(f"import {statement}", lambda cst: json.dumps(cst.parse_import(statement)))
        pieces[1::2] = [f"_{number}_._more_" if "." in name else f"_{number}_" for number, name in enumerate(names)]
        shape = "".join(pieces)

        def parse_as_template(cst: Any) -> str:
            return _PLACEHOLDER.sub(r"{\1}", json.dumps(cst.parse_import(shape)))

        return self._cached(f"shape {shape}", parse_as_template).format(*names)

    def dynamic_clauses(self, call: str) -> tuple[Clause, ...] | None:
        return _clauses(self._cached(f"call {call}", lambda cst: json.dumps(cst.parse_dynamic_import(call))))

    def blocks(self, header: Header) -> tuple[Block, ...]:
        if header.kind is HeaderKind.FUNCTION:
            return (FUNCTION,)
        if header.kind is HeaderKind.LAZY:
            return (LAZY,)
        if header.kind is HeaderKind.HANDLER:
            return (HANDLER,)
        if header not in self._blocks:
            key = f"block {header.kind} {header.texts}"
            rows = self._cached(key, lambda cst: json.dumps(cst.parse_header(*header)))
            self._blocks[header] = tuple(
                Block(BlockKind(kind), tuple(names), tuple(map(_test, failed)), held and _test(held))
                for kind, names, failed, held in json.loads(rows)
            )
        return self._blocks[header]

    def _cached(self, key: str, parse: Callable[[Any], str]) -> str:
        if (found := self._stored.get(key)) is None:
            from deplint.python import cst

            found = self._stored[key] = parse(cst)
        return found


def _clauses(encoded: str) -> tuple[Clause, ...] | None:
    rows = json.loads(encoded)
    return None if rows is None else tuple(map(Clause._make, rows))


def _test(row: list[Any]) -> Test:
    operator, names, operands = row
    return Test(Operator(operator), tuple(names), tuple(map(_test, operands)))
