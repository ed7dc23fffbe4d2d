"""Standard output and standard error."""

import os
import sys
import time
from typing import TextIO

from deplint.reports.terminal import Style, paint, printable

_QUIET_SECONDS = 1.0
_BAR_WIDTH = 30


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (stream.isatty() and os.environ.get("TERM") != "dumb")


def write(text: str | bytes, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    stream.flush()
    stream.buffer.write(text.encode(stream.encoding, "backslashreplace") if isinstance(text, str) else text)
    stream.buffer.flush()


def note(kind: str, message: str) -> None:
    style = Style.ERROR if kind == "error" else Style.HELP
    write(f"{paint(kind, style, wants_colour(sys.stderr))}: {printable(message)}\n", sys.stderr)


class ProgressBar:
    """Shown on a terminal, once a run has taken long enough to wonder about."""

    def __init__(self) -> None:
        self._next_draw = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._width = 0

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() >= self._next_draw:
            self._next_draw = time.monotonic() + 0.1
            line = f"reading [{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done:,}/{total:,}"
            self._width = max(self._width, len(line))
            write(f"\r{line:<{self._width}}", sys.stderr)

    def close(self) -> None:
        if self._width:
            write(f"\r{' ' * self._width}\r", sys.stderr)
            self._width = 0
