"""Whenever a question about the files has another answer in another tree, one of its dependencies has changed."""

import random
from pathlib import Path

import pytest

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.tree.base import Tree

PATHS = ["x.py", "a/x.py", "a/y.txt", "a/b/x.py", "b/BUILD", "b/a/y.py", "link", "link/x.py", "a/link", "ignored.py"]
FOLDERS = ["", "a", "b", "a/b", "b/a", "link"]
QUESTIONS = [
    *((method, path) for method in ("read", "has_file", "is_file", "listed_file", "real_path") for path in PATHS),
    *((method, folder) for method in ("has_folder", "is_folder", "listing") for folder in FOLDERS),
    *((method, name) for method in ("named", "folders_named") for name in ("x.py", "a", "b", "link", "BUILD")),
    *(("ending", ending) for ending in (".py", ".txt", "BUILD")),
]


class TreeInMemory(Tree):
    def __init__(self, rng):
        paths = [path for path in PATHS if "link" not in path and rng.random() < 0.6]
        self._contents = {path: rng.choice([b"1", b"1", b"2"]) for path in paths}
        links = {"link": rng.choice(["a", "b", "x.py", "ignored.py"]), "a/link": rng.choice(["x.py", "../x.py"])}
        links = {link: destination for link, destination in links.items() if rng.random() < 0.7}
        super().__init__(Path(), set(paths) - {"ignored.py"}, links)

    def _read(self, real_path):
        if real_path not in self._contents:
            raise UnreadableError("it does not exist")
        return self._contents[real_path]

    def _content_id(self, real_path):
        return repr(self._contents.get(real_path))

    def _is_unlisted_file(self, path):
        return path in self._contents


def answer(files, method, argument):
    try:
        return getattr(files, method)(argument)
    except UnreadableError:
        return None


@pytest.mark.parametrize("seed", range(5))
def test_an_answer_that_differs_has_a_changed_dependency(seed):
    rng, kept, differing = random.Random(seed), 0, 0
    for _ in range(40):
        before, after = TreeInMemory(rng), TreeInMemory(rng)
        for question in QUESTIONS:
            files = Files(before)
            with files.recording() as reads:
                old = answer(files, *question)
            moved, changed = files.moved_to(after, {})
            if old != answer(moved, *question):
                differing += 1
                assert not reads.isdisjoint(changed), question
            kept += reads.isdisjoint(changed)
    assert min(kept, differing) > 400
