"""What the markers of other tools say about the imports of one source."""

from collections.abc import Iterator

from deplint.comments import markers
from deplint.python.facts import SourceFacts
from deplint.python.imports import Import
from deplint.targets.gazelle import Directives
from deplint.targets.model import Target


class Markers:
    def __init__(self, path: str, facts: SourceFacts, target: Target, directives: Directives) -> None:
        self._facts = facts
        comments = [comment.text for comment in facts.comments]
        annotated = (module for comment in comments for module in markers.ignored_modules(comment))
        self._ignored = {*directives.ignored_modules, *target.ignored_modules, *annotated}
        self._skips_file = directives.skips(path) or any(map(markers.leaves_file_alone, comments))

    def provider_label(self, statement: Import) -> str | None:
        """Return the LABEL of `@manual=LABEL`."""
        comments = self._facts.comments_on(statement)
        return next((label for comment in comments for label in markers.manual_labels(comment)), None)

    def waive(self, statement: Import, module: str, meant: str) -> bool:
        """Return whether no dep is demanded for `meant`, which is the statement's `module` or a module inside it."""
        if self._skips_file or module in self._ignored or meant in self._ignored:
            return True
        if meant == module and any(f"{module}.{name}" in self._ignored for name in statement.names):
            return True
        return any(map(markers.waives_dep, self._facts.comments_on(statement)))


def wanted_labels(facts: SourceFacts) -> Iterator[str]:
    """Yield the labels that a source asks for by name."""
    for comment in facts.comments:
        yield from markers.included_labels(comment.text)
        yield from markers.manual_labels(comment.text)
