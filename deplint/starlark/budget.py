"""Limits on what one file may cost."""

MOST_STEPS = 3_000_000
MOST_BYTES = 256 * 1024 * 1024
MOST_DEPTH = 60
MOST_INTEGER_BITS = 4096
ITEM_BYTES = 8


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
            raise LimitError(f"the limit of {MOST_STEPS:,} steps")

    def allocate(self, size: int) -> None:
        """Call this before building the value: steps alone do not bound memory."""
        self.bytes -= max(size, 0)
        if self.bytes < 0:
            raise LimitError(f"the limit of {MOST_BYTES >> 20} MB of memory")

    def scan(self, length: int) -> None:
        """Charge for a pass that runs at native speed."""
        self.step(length >> 6)


def too_deep() -> LimitError:
    return LimitError(f"the limit of depth ({MOST_DEPTH} calls, or as deep a value or expression)")
