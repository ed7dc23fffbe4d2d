"""The options in a workspace's `.bazelrc`, and in the files that it imports, that bear on targets."""

import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.targets.dialects.declarations import text_without_comments
from deplint.tree.paths import join

# The lines that every `bazel build` reads, in the order in which it applies them.
_BUILD_COMMANDS = ("always", "common", "build")
_FALSE = ("false", "no", "0")


class Bazelrc:
    def __init__(self, files: Files, folder: str) -> None:
        self._options: dict[str, list[str]] = {}  # by what starts the line, such as `build` or `build:ci`
        self.paths: set[str] = set()
        for command, *words in _lines(files, folder, join(folder, ".bazelrc"), self.paths):
            self._options.setdefault(command, []).extend(words)

    @property
    def words(self) -> list[str]:
        """The options of every command and configuration."""
        return [word for words in self._options.values() for word in words]

    @property
    def deleted_packages(self) -> tuple[str, ...]:
        """The packages deleted under any command or configuration: one that some builds skip is not meant to load."""
        listed = ",".join(re.findall(r"--deleted_packages[= ](\S+)", " ".join(self.words)))
        return tuple(package.strip("/") for package in listed.split(",") if package)

    def is_on(self, flag: str) -> bool:
        """Return whether a flag that is on by default is so in a plain `bazel build`."""
        is_on = True
        for option in self._build_options("", set()):
            name, _, value = option.partition("=")
            if name in (f"--{flag}", f"--no{flag}"):
                is_on = name == f"--{flag}" and value.lower() not in _FALSE
        return is_on

    def _build_options(self, suffix: str, seen: set[str]) -> Iterator[str]:
        """Yield the options of `bazel build` for a configuration such as `:ci`, with each `--config` expanded."""
        seen.add(suffix)
        text = " ".join(word for command in _BUILD_COMMANDS for word in self._options.get(command + suffix, ()))
        for option in text.replace("--config ", "--config=").split():
            if not option.startswith("--config="):
                yield option
            elif (inner := option.replace("--config=", ":")) not in seen:
                yield from self._build_options(inner, seen)


def _lines(files: Files, folder: str, path: str, seen: set[str]) -> Iterator[list[str]]:
    """Yield the words of each line of the file, with imported files in the place of their lines."""
    if path in seen:
        return
    seen.add(path)
    text = re.sub(r"""\\\r?\n|["']""", "", text_without_comments(files, path))
    for words in filter(None, map(str.split, text.splitlines())):
        if words[0].startswith(("import", "try-import")):
            yield from _lines(files, folder, join(folder, words[-1].removeprefix("%workspace%/")), seen)
        else:
            yield words
