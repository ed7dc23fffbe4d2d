"""Limits on what one file may cost."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType

MOST_STEPS = 4_000_000
MOST_BYTES = 256 * 1024 * 1024
MOST_BYTES_AT_ONCE = 32 * 1024 * 1024
MOST_DEPTH = 60
MOST_NESTING = 150
MOST_INTEGER_BITS = 4096
ITEM_BYTES = 8
ENTRY_BYTES = 48
_STEP_BYTES = 48  # small values are paid for in steps alone
_PYTHON_FRAMES = 2000


class LimitError(Exception):
    """The message names the limit."""


class Budget:
    __slots__ = ("bytes", "steps")

    def __init__(self) -> None:
        self.steps = MOST_STEPS
        self.bytes = MOST_BYTES

    def step(self, count: int = 1) -> None:
        self.steps -= count
        if self.steps < 0:
            raise too_long()

    def allocate(self, size: int) -> None:
        """Charge for a value's memory. Call this before building the value: steps alone do not bound memory."""
        if size > MOST_BYTES_AT_ONCE:
            raise LimitError(f"the limit of {MOST_BYTES_AT_ONCE >> 20} MB of memory for one value")
        self.bytes -= size
        if self.bytes < 0:
            raise too_large()

    @property
    def allocated(self) -> int:
        return MOST_BYTES - self.bytes

    @property
    def memory_used(self) -> int:
        """About the most that the values made so far can hold."""
        return self.allocated + _STEP_BYTES * (MOST_STEPS - self.steps)

    def scan(self, length: int) -> None:
        """Charge for a pass that runs at native speed."""
        self.step(length >> 6)

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Make `charge` draw on this budget."""
        token = _in_force.set(self)
        try:
            with fresh_stack():
                yield
        finally:
            _in_force.reset(token)


_in_force: ContextVar[Budget | None] = ContextVar("budget", default=None)


def charge(steps: int, size: int = 0) -> None:
    """Charge the budget that is in force, if any: the helpers that call this also run outside an evaluation."""
    if budget := _in_force.get():
        budget.step(steps)
        if size:
            budget.allocate(size)


@contextmanager
def fresh_stack() -> Iterator[None]:
    """Allow the same depth of recursion however deep the caller is, so that no result depends on the loader."""
    depth = 0
    frame: FrameType | None = sys._getframe()
    while frame:
        depth, frame = depth + 1, frame.f_back
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(depth + _PYTHON_FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def too_long() -> LimitError:
    return LimitError(f"the limit of {MOST_STEPS:,} steps")


def too_large() -> LimitError:
    return LimitError(f"the limit of {MOST_BYTES >> 20} MB of memory")


def too_deep() -> LimitError:
    return LimitError(f"the limit of depth ({MOST_DEPTH} calls, or as deep a value or expression)")


def small_integer(number: int) -> int:
    """Return the number. Raises LimitError if it is too large."""
    if number.bit_length() > MOST_INTEGER_BITS:
        raise LimitError(f"the limit of memory for an integer ({MOST_INTEGER_BITS} bits)")
    return number
