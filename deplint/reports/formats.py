"""The formats of a check's report."""

from enum import StrEnum


class Format(StrEnum):
    FULL = "full"
    CONCISE = "concise"
    JSON = "json"
    GITHUB = "github"
    GITLAB = "gitlab"
    JUNIT = "junit"
    SARIF = "sarif"
    LINTRUNNER = "lintrunner"

    @property
    def is_plain_text(self) -> bool:
        return self in (Format.FULL, Format.CONCISE)

    @property
    def is_read_by_people(self) -> bool:
        return self.is_plain_text or self is Format.GITHUB
