"""A view of a tree that remembers what it was asked, so that a result can be reused while the answers hold."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, TypeVar

from deplint.engine.transient_errors import transient_errors_so_far
from deplint.tree.base import Listing, Tree

T = TypeVar("T")
Answers = dict[str, str]


def digest(text: str) -> str:
    return hashlib.sha1(text.encode(errors="backslashreplace"), usedforsecurity=False).hexdigest()[:20]


class Question(StrEnum):
    """What a task may ask of a path. `Answers` are kept by this letter, followed by the path."""

    CONTENT = "c"
    IS_FILE = "f"
    IS_FOLDER = "d"
    LISTING = "l"
    NAMED = "n"
    REAL_PATH = "r"
    TRANSIENT_ERROR = "m"  # of no path: it marks a result that is not to be kept


_ANSWERERS: dict[str, Callable[[Tree, str], str]] = {
    Question.CONTENT: lambda tree, path: tree.content_id(path),
    Question.IS_FILE: lambda tree, path: "y" if tree.is_file_for_task(path) else "",
    Question.IS_FOLDER: lambda tree, path: "y" if tree.is_folder(path) else "",
    Question.LISTING: lambda tree, path: digest(repr(tree.listing(path))),
    Question.NAMED: lambda tree, name: digest(repr(tree.named(name))),
    "s": lambda tree, path: tree.listed_file(path) or "",
    Question.REAL_PATH: lambda tree, path: repr(tree.real_path(path)),
}


class Files:
    """The only way in which a cached task may look at the repository."""

    def __init__(self, tree: Tree, notes: dict[str, str] | None = None) -> None:
        self.tree = tree  # for the scheduler: what a task reads here goes unrecorded
        # What tasks have worked out that depends on nothing but its key. It is kept between runs.
        self.notes = dict(notes or {})
        self._asked: Answers = {}
        self._answers: Answers = {}
        self._shared: dict[Hashable, tuple[Any, Answers]] = {}
        self._common: dict[Hashable, tuple[Any, Answers]] = {}  # with the views that `on` makes

    def on(self, tree: Tree) -> "Files":
        """A view of another tree. Neither computes again a shared value that is the same for both."""
        other = Files(tree)
        other._common = self._common
        return other

    def read(self, path: str) -> bytes:
        """Raises UnreadableError."""
        try:
            return self.tree.read_for_task(path)
        finally:
            for name in (path, self.tree.real_path(path) or path):  # an edit is known by the file's real path
                self._asked[Question.CONTENT + name] = self.tree.content_id(path)

    def is_file(self, path: str) -> bool:
        return bool(self._ask(Question.IS_FILE + path))

    def listed_file(self, path: str) -> str | None:
        return self._ask("s" + path) or None

    def is_folder(self, path: str) -> bool:
        return bool(self._ask(Question.IS_FOLDER + path))

    def listing(self, folder: str) -> Listing:
        self._ask(Question.LISTING + folder)
        return self.tree.listing(folder)

    def named(self, name: str) -> list[str]:
        self._ask(Question.NAMED + name)
        return self.tree.named(name)

    def real_path(self, path: str) -> str | None:
        self._ask(Question.REAL_PATH + path)
        return self.tree.real_path(path)

    def shared(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute a value once for this tree. Every task that uses it depends on all that it looked at."""
        if key not in self._shared:
            common = self._common.get(key)
            if common and Question.TRANSIENT_ERROR not in common[1] and self.still_holds(common[1]):
                self._shared[key] = common
            else:
                with self.recording() as asked:
                    self._shared[key] = compute(), asked
                self._common.setdefault(key, self._shared[key])
        value: T = self._shared[key][0]
        self._asked.update(self._shared[key][1])
        return value

    def forget_contents(self, paths: Iterable[str]) -> None:
        """These files of the tree have new contents."""
        questions = {Question.CONTENT + path for path in paths}
        self._answers = {asked: answer for asked, answer in self._answers.items() if asked[0] != Question.CONTENT}
        for values in (self._shared, self._common):
            for key in [key for key, (_, answers) in values.items() if not answers.keys().isdisjoint(questions)]:
                del values[key]

    def forget_all(self) -> None:
        self._answers = {}
        self.forget_shared()

    def forget_shared(self) -> None:
        """Let go of every shared value. Views made earlier keep theirs, which may refer to one another."""
        self._shared, self._common = {}, {}

    @contextmanager
    def recording(self) -> Iterator[Answers]:
        outer, self._asked = self._asked, {}
        transient_errors = transient_errors_so_far()
        try:
            yield self._asked
        except BaseException:
            outer.update(self._asked)  # the failure depends on these answers too
            raise
        finally:
            if transient_errors_so_far() != transient_errors:
                self._asked[Question.TRANSIENT_ERROR] = "y"
            self._asked = outer

    def still_holds(self, answers: Answers) -> bool:
        return all(self._answer(question) == answer for question, answer in answers.items())

    def _ask(self, question: str) -> str:
        answer = self._asked[question] = self._answer(question)
        return answer

    def _answer(self, question: str) -> str:
        answer = self._answers.get(question)
        if answer is None:
            answer = self._answers[question] = _ANSWERERS[question[0]](self.tree, question[1:])
        return answer
