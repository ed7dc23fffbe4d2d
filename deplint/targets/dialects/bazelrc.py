"""The options in a workspace's `.bazelrc`, and in the files that it imports, that bear on targets."""

import re
from collections.abc import Iterator

from deplint.targets.dialects.declarations import text_without_comments
from deplint.tree.base import Tree
from deplint.tree.paths import join

# The lines that every `bazel build` reads, in the order in which it applies them.
_BUILD_COMMANDS = ("always", "common", "build")
_FALSE = ("false", "no", "0")


class Bazelrc:
    def __init__(self, tree: Tree, folder: str) -> None:
        self._options: dict[str, list[str]] = {}  # by what starts the line, such as `build` or `build:ci`
        self.paths: set[str] = set()
        for command, *words in _lines(tree, folder, join(folder, ".bazelrc"), self.paths):
            self._options.setdefault(command, []).extend(words)

    @property
    def deleted_packages(self) -> tuple[str, ...]:
        """Under any command or configuration: a package that some builds leave out is not meant to load."""
        text = " ".join(word for words in self._options.values() for word in words)
        listed = ",".join(re.findall(r"--deleted_packages[= ](\S+)", text))
        return tuple(package.strip("/") for package in listed.split(",") if package)

    def is_on(self, flag: str) -> bool:
        """Whether a flag that is on by default is so in a plain `bazel build`."""
        is_on = True
        for option in self._of_build("", set()):
            name, _, value = option.partition("=")
            if name in (f"--{flag}", f"--no{flag}"):
                is_on = name == f"--{flag}" and value.lower() not in _FALSE
        return is_on

    def _of_build(self, suffix: str, seen: set[str]) -> Iterator[str]:
        seen.add(suffix)
        text = " ".join(word for command in _BUILD_COMMANDS for word in self._options.get(command + suffix, ()))
        for option in text.replace("--config ", "--config=").split():
            if not option.startswith("--config="):
                yield option
            elif (inner := option.replace("--config=", ":")) not in seen:
                yield from self._of_build(inner, seen)


def _lines(tree: Tree, folder: str, path: str, seen: set[str]) -> Iterator[list[str]]:
    if path in seen:
        return
    seen.add(path)
    text = re.sub(r"""\\\r?\n|["']""", "", text_without_comments(tree, path))
    for words in filter(None, map(str.split, text.splitlines())):
        if words[0].startswith(("import", "try-import")):
            yield from _lines(tree, folder, join(folder, words[-1].removeprefix("%workspace%/")), seen)
        else:
            yield words
