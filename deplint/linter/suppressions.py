"""Whether a rule is silenced at a place: by a comment, by `exclude`, or by `per-path-ignores`."""

import contextlib
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from deplint.comments.scanner import Comment, line_comments, marker_comments
from deplint.engine.files import Files
from deplint.engine.scheduler import Results, Scheduler, Task
from deplint.errors import UnreadableError
from deplint.python.facts import SourceFacts, sources_with_suppressions
from deplint.python.text import mask
from deplint.settings import Settings
from deplint.tree.build_files import STARLARK_ENDINGS
from deplint.tree.patterns import matcher

_OTHER_FILES = (*STARLARK_ENDINGS, ".toml", ".cfg", ".txt", ".in", ".sh", ".bash", ".yml", ".yaml")


class Suppression(NamedTuple):
    """A comment, and one rule that it names. The rule is empty for a comment that names none."""

    path: str
    comment: Comment
    rule: str


class SuppressionUsage(NamedTuple):
    """What the rules of a run have done."""

    rules: Collection[str] = ()
    used: Collection[Suppression] = ()


class Suppressions:
    def __init__(self, scheduler: Scheduler, settings: Settings, sources: Results[SourceFacts]) -> None:
        self._scheduler = scheduler
        self._sources = sources
        self.is_excluded = matcher(settings.exclude)
        self._per_path = [(matcher((pattern,)), rules) for pattern, rules in settings.per_path_ignores.items()]
        self._comments: dict[str, list[tuple[Comment, tuple[str, ...]]]] = {}

    def is_switched_off(self, rule: str, path: str) -> bool:
        """Whether the settings silence the rule in this file."""
        return self.is_excluded(path) or any(rule in rules and matches(path) for matches, rules in self._per_path)

    def silencing(self, rule: str, path: str, lines: Collection[int]) -> list[Suppression]:
        """The comments that silence the rule on any of these lines."""
        return [
            Suppression(path, comment, rule if rules else "")
            for comment, rules in self._in_file(path)
            if comment.subject in lines and (rule in rules or not rules)
        ]

    def __iter__(self) -> Iterator[Suppression]:
        others = self._scheduler.map(_COMMENTS, self._scheduler.tree.ending(*_OTHER_FILES))
        self._comments.update((path, _suppressions(comments)) for path, comments in others.notable().items())
        for path in sorted({*sources_with_suppressions(self._sources), *self._comments}):
            for comment, rules in self._in_file(path):
                yield from (Suppression(path, comment, rule) for rule in rules or ("",))

    def _in_file(self, path: str) -> list[tuple[Comment, tuple[str, ...]]]:
        if path not in self._comments:
            is_source = path in self._sources
            comments = self._sources[path].comments if is_source else _comments_in(self._scheduler.tree.read, path)
            self._comments[path] = _suppressions(comments)
        return self._comments[path]


def _suppressions(comments: Sequence[Comment]) -> list[tuple[Comment, tuple[str, ...]]]:
    return [(comment, rules) for comment in comments if (rules := comment.suppressed_rules) is not None]


def _read(files: Files, path: str, _context: None) -> list[Comment]:
    return _comments_in(files.read, path)


def _comments_in(read: Callable[[str], bytes], path: str) -> list[Comment]:
    with contextlib.suppress(UnreadableError):  # whoever needs the file reports it
        data = read(path)
        if b"deplint:" in data:
            text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
            has_python_strings = path.endswith((*STARLARK_ENDINGS, ".py"))
            return list(marker_comments(text, mask(text).comments if has_python_strings else line_comments(text)))
    return []


_COMMENTS = Task("comments", _read)
