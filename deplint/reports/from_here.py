"""A report with its places spelled from the current folder, so that a terminal can open them."""

import os
import re
from collections.abc import Set
from dataclasses import replace
from pathlib import Path

from deplint.command_lines import with_sync_paths
from deplint.findings import Finding, Location, Report

# As in "add it to deps in shop/BUILD:4". A path with no line may be text to write into a file, and is left alone.
_PLACE_IN_TEXT = re.compile(r"(?<![^\s(])[^\s(:]+(?=:\d)")


class FromHere:
    def __init__(self, root: Path, files: Set[str]) -> None:
        self._root = root
        self._files = files

    def report(self, report: Report) -> Report:
        if self._path("") == os.curdir:
            return report
        return replace(
            report,
            findings=tuple(map(self._finding, report.findings)),
            unknowns=tuple(map(self._place, report.unknowns)),
            unjudged=tuple(unjudged._replace(at=self._place(unjudged.at)) for unjudged in report.unjudged),
        )

    def _finding(self, finding: Finding) -> Finding:
        return replace(
            finding,
            message=self._text(finding.message),
            at=self._place(finding.at),
            help=finding.help and self._text(finding.help),
            note=finding.note and self._text(finding.note),
            related=tuple(map(self._place, finding.related)),
            fix=finding.fix and replace(finding.fix, description=self._text(finding.fix.description)),
        )

    def _place(self, place: Location) -> Location:
        return place._replace(path=self._path(place.path), message=self._text(place.message))

    def _text(self, text: str) -> str:
        text = with_sync_paths(text, self._path)
        return _PLACE_IN_TEXT.sub(lambda found: self._path(found[0]) if found[0] in self._files else found[0], text)

    def _path(self, path: str) -> str:
        try:
            return os.path.relpath(self._root / path)
        except (ValueError, FileNotFoundError):  # on another drive, or the current folder is gone
            return str(self._root / path)
