"""What an import is, and when it runs. Both import readers build on this."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Timing(StrEnum):
    EAGER = "eager"
    MAIN = "main"  # under `if __name__ == "__main__"`: eager only for an entry point
    TYPING = "typing"
    FUNCTION = "function"
    GUARDED = "guarded"  # by try, suppress, or a test of the platform
    FALLBACK = "fallback"  # in an `except` clause: it runs only when an earlier import fails
    LAZY = "lazy"  # by the keyword of PEP 810: it is loaded when first used
    DYNAMIC = "dynamic"


class Import(NamedTuple):
    """`from ..a.b import c, d` has module `a.b`, names `c` and `d`, and level 2. A plain import has no names."""

    module: str
    names: tuple[str, ...]
    level: int
    timing: Timing
    line: int
    column: int
    end_line: int


class Clause(NamedTuple):
    """One imported module, without a place. `bindings` pairs each local name with the dotted name it stands for."""

    module: str
    names: Sequence[str]
    level: int
    bindings: Sequence[tuple[str, str]]


class Operator(StrEnum):
    NOT = "not"
    AND = "and"
    OR = "or"
    NAME = "name"  # a dotted name alone
    MAIN = "main"  # `__name__ == "__main__"`
    FALSE = "false"
    OTHER = "other"


class BlockKind(StrEnum):
    FUNCTION = "function"
    TRY = "try"
    HANDLER = "handler"
    WITH = "with"
    BRANCH = "branch"
    LAZY = "lazy"  # the keyword before the statement itself


class Test(NamedTuple):
    """As much of a condition as bears on timing."""

    operator: Operator
    names: tuple[str, ...] = ()
    operands: tuple["Test", ...] = ()


class Block(NamedTuple):
    """A block around an import."""

    kind: BlockKind
    # try: the exceptions caught. with: the function called, then its arguments.
    names: tuple[str, ...] = ()
    # branch: the tests that failed on the way here, and the one that held.
    failed: tuple[Test, ...] = ()
    held: Test | None = None


class Statement(NamedTuple):
    clauses: tuple[Clause, ...]
    blocks: tuple[Block, ...]  # those inside the innermost function, and that function
    is_dynamic: bool
    line: int
    column: int
    end_line: int


FUNCTION = Block(BlockKind.FUNCTION)
LAZY = Block(BlockKind.LAZY)
HANDLER = Block(BlockKind.HANDLER)
_CATCHES_IMPORT_ERROR = frozenset({"ImportError", "ModuleNotFoundError", "Exception", "BaseException"})
_MAY_FAIL_QUIETLY = (Timing.GUARDED, Timing.FALLBACK, Timing.DYNAMIC)
_ENVIRONMENT = (
    *("sys.platform", "sys.version", "sys.hexversion", "sys.modules", "sys.implementation"),
    *("sys.builtin_module_names", "os.name", "os.uname", "platform.", "six.PY", "importlib.util.find_spec"),
)


def imports_of(statements: Sequence[Statement]) -> tuple[Import, ...]:
    """Return the imports of a file's statements, each with its timing."""
    aliases: dict[str, str] = {}
    if any(statement.blocks for statement in statements):
        aliases = dict(pair for statement in statements for clause in statement.clauses for pair in clause.bindings)
    found: list[Import] = []
    for clauses, blocks, is_dynamic, line, column, end_line in statements:
        timing = Timing.DYNAMIC if is_dynamic else _timing(blocks, aliases) if blocks else Timing.EAGER
        if timing is Timing.FALLBACK and not (found and found[-1].timing in _MAY_FAIL_QUIETLY):
            timing = Timing.EAGER  # no import was tried, so nothing says that the handler seldom runs
        found += [
            Import(clause.module, tuple(clause.names), clause.level, timing, line, column, end_line)
            for clause in clauses
        ]
    return tuple(found)


def _timing(blocks: Iterable[Block], aliases: dict[str, str]) -> Timing:
    timings = {_block_timing(block, aliases) for block in blocks}
    by_precedence = (Timing.TYPING, Timing.FUNCTION, Timing.GUARDED, Timing.LAZY, Timing.MAIN, Timing.FALLBACK)
    return next((timing for timing in by_precedence if timing in timings), Timing.EAGER)


def _block_timing(block: Block, aliases: dict[str, str]) -> Timing:
    if block.kind is BlockKind.FUNCTION:
        return Timing.FUNCTION
    if block.kind is BlockKind.LAZY:
        return Timing.LAZY
    if block.kind is BlockKind.HANDLER:
        return Timing.FALLBACK
    if block.kind is BlockKind.BRANCH:
        return _branch_timing(block, aliases)
    names = [_expand(name, aliases).rpartition(".")[2] for name in block.names]
    is_try = block.kind is BlockKind.TRY
    catches = (is_try or names[0] == "suppress") and _CATCHES_IMPORT_ERROR.intersection(names)
    defers = not is_try and "lazy" in names[0].lower()  # as in `with lazy_imports():`
    return Timing.GUARDED if catches or defers else Timing.EAGER


def _branch_timing(block: Block, aliases: dict[str, str]) -> Timing:
    outcomes = [(test, False) for test in block.failed] + ([(block.held, True)] if block.held else [])
    implied = [fact for test, outcome in outcomes for fact in _implied(test, outcome)]
    true_names = (_expand(fact.names[0], aliases) for fact in implied if fact.operator is Operator.NAME)
    if any(name.endswith("TYPE_CHECKING") for name in true_names):
        return Timing.TYPING
    operators = {fact.operator for fact in implied}
    mentioned = (_expand(name, aliases) for test, _ in outcomes for name in test.names)
    if Operator.FALSE in operators or any(name.startswith(_ENVIRONMENT) for name in mentioned):
        return Timing.GUARDED
    return Timing.MAIN if Operator.MAIN in operators else Timing.EAGER


def _implied(test: Test, outcome: bool) -> list[Test]:
    """Return the simple tests that must be true when `test` has this outcome."""
    if test.operator is Operator.NOT:
        return _implied(test.operands[0], not outcome)
    if test.operator is (Operator.AND if outcome else Operator.OR):
        return [fact for operand in test.operands for fact in _implied(operand, outcome)]
    return [test] if outcome else []


def _expand(name: str, aliases: dict[str, str]) -> str:
    """Return the dotted name with its first part replaced by what that was imported as."""
    first, dot, rest = name.partition(".")
    return aliases.get(first, first) + dot + rest
