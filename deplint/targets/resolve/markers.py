"""What the markers of other tools say about the imports of one source."""

import re
from collections.abc import Iterator

from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.targets.gazelle import Directives
from deplint.targets.model import Target

_MANUAL = re.compile(r"@manual\b(?:\s*=\s*[\"']?([^\s\"',]+))?")
_ANNOTATION = re.compile(r"#\s*gazelle:(ignore|include_dep)\s+(.*)")


class Markers:
    def __init__(self, path: str, facts: SourceFacts, target: Target, directives: Directives) -> None:
        self._facts = facts
        self._ignored = {*directives.ignored_modules, *target.ignored_modules, *_annotated(facts, "ignore")}
        self._skips_file = directives.skips(path) or any("@noautodeps" in each.text for each in facts.comments)

    def provider_label(self, statement: Import) -> str | None:
        """The LABEL of `@manual=LABEL`."""
        found = map(_MANUAL.search, self._facts.comments_on(statement))
        return next((each[1] for each in found if each and each[1]), None)

    def waive(self, statement: Import, module: str, meant: str) -> bool:
        """Whether no dep is to be demanded for `meant`, which is the statement's `module` or a module inside it."""
        if self._skips_file or module in self._ignored or meant in self._ignored:
            return True
        if meant == module and any(f"{module}.{name}" in self._ignored for name in statement.names):
            return True
        return any(_MANUAL.search(text) or "pants: no-infer-dep" in text for text in self._facts.comments_on(statement))


def wanted_labels(facts: SourceFacts) -> Iterator[str]:
    """The labels that a source asks for by name."""
    yield from _annotated(facts, "include_dep")
    for comment in facts.comments:
        yield from filter(None, _MANUAL.findall(comment.text))


def _annotated(facts: SourceFacts, name: str) -> list[str]:
    found = (_ANNOTATION.match(comment.text) for comment in facts.comments)
    return [item for each in found if each and each[1] == name for item in each[2].replace(",", " ").split()]
