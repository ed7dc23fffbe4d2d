"""Whether a rule is silenced at a place: by a comment, by `exclude`, or by `per-path-ignores`."""

import contextlib
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from deplint.comments.scanner import Comment, line_comments, marker_comments
from deplint.engine.files import Files
from deplint.engine.queries import Component, memo, query
from deplint.engine.snapshot import Snapshot
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.sources import Sources
from deplint.settings import settings_of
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
    paths: Collection[str] = ()  # of the files that have a finding, even a suppressed one


class Suppressions(Component):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        settings = settings_of(snapshot)
        self._sources = Sources.of(snapshot)
        self.is_excluded = matcher(settings.exclude)
        self._per_path = [(matcher((pattern,)), rules) for pattern, rules in settings.per_path_ignores.items()]

    def is_switched_off(self, rule: str, path: str) -> bool:
        """Return whether the settings silence the rule in this file."""
        return self.is_excluded(path) or any(rule in rules and matches(path) for matches, rules in self._per_path)

    def is_silenced(self, rule: str, path: str, lines: Collection[int]) -> bool:
        """Return whether the settings, or a comment on any of these lines, silence the rule."""
        return self.is_switched_off(rule, path) or bool(self.silencing(rule, path, lines))

    def silencing(self, rule: str, path: str, lines: Collection[int]) -> list[Suppression]:
        """Return the comments that silence the rule on any of these lines."""
        return [
            Suppression(path, comment, rule if rules else "")
            for comment, rules in self._in_file(path)
            if comment.subject in lines and (rule in rules or not rules)
        ]

    def all(self, other_paths: Iterable[str]) -> Iterator[Suppression]:
        """Yield the suppressions in sources, in the usual other kinds of file, and in `other_paths` of any kind."""
        yield from self._in_usual_files()
        yield from self._in_files(path for path in other_paths if not path.endswith((".py", *_OTHER_FILES)))

    @query
    def _in_usual_files(self) -> list[Suppression]:
        return list(self._in_files([*self._sources.with_suppressions(), *self._other_files_with_comments()]))

    @query
    def _other_files_with_comments(self) -> list[str]:
        by_path = _COMMENTS.on(self.snapshot).map(self.files.ending(*_OTHER_FILES))
        return [path for path, comments in by_path.items() if comments]

    def _in_files(self, paths: Iterable[str]) -> Iterator[Suppression]:
        for path in sorted(paths):
            for comment, rules in self._in_file(path):
                yield from (Suppression(path, comment, rule) for rule in rules or ("",))

    @memo
    def _in_file(self, path: str) -> list[tuple[Comment, tuple[str, ...]]]:
        """Return each suppression comment of the file, with the rules that it names."""
        comments = self._sources[path].comments if path in self._sources else _COMMENTS.on(self.snapshot)(path)
        return [(comment, rules) for comment in comments if (rules := comment.suppressed_rules) is not None]


def _comments_in(files: Files, path: str, _context: None) -> list[Comment]:
    with contextlib.suppress(UnreadableError):  # whoever needs the file reports it
        data = files.read(path)
        if b"deplint:" in data:
            from deplint.python.text import mask  # a run that changes no such file never needs it

            text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
            has_python_strings = path.endswith((*STARLARK_ENDINGS, ".py"))
            return list(marker_comments(text, mask(text).comments if has_python_strings else line_comments(text)))
    return []


_COMMENTS = Task(_comments_in)
