"""An edit that replaces a known piece of text on one line."""

import re
from typing import NamedTuple

from deplint.errors import CannotEditError
from deplint.findings import Location

# Not str.splitlines, which also breaks at form feeds and other characters that do not end a line.
_LINE_END = re.compile(r"\r\n|\r|\n")


class ReplaceText(NamedTuple):
    at: Location
    old: str
    new: str

    def apply(self, text: str) -> str:
        line_starts = [0, *(line_end.end() for line_end in _LINE_END.finditer(text))]
        if self.at.line <= len(line_starts):
            start = line_starts[self.at.line - 1] + self.at.column - 1
            if text.startswith(self.old, start):
                return text[:start] + self.new + text[start + len(self.old) :]
        raise CannotEditError(f"{self.old} is not at line {self.at.line}, column {self.at.column}")
