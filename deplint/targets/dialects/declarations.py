"""The calls in `MODULE.bazel`, `WORKSPACE` and similar files, read from the text: every run needs them."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.targets.labels import parse_label
from deplint.tree.build_files import BAZEL_MARKERS
from deplint.tree.paths import join

_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")
_CALL = re.compile(r"\b(\w+)\s*\(((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+)\)")
_TOKEN = re.compile(r""""([^"\n]*)"|'([^'\n]*)'|\b(\w+)\s*=(?!=)|\b(\w+)""")
_CONSTANT = re.compile(r"^(\w+)\s*=\s*(\[[^\[\]]*+\]|\{[^{}]*+\}|[\"'].*)", re.M)


class Declaration(NamedTuple):
    function: str  # its last name: `parse` for `pip.parse`
    # The strings in each argument, by keyword. Those of the positional arguments are under the empty one.
    strings: Mapping[str, list[str]]
    is_loaded: bool  # it stands in a `.bzl` that the workspace loads, perhaps in a function that is never called
    with_variables: frozenset[str] = frozenset()  # the keywords of the arguments that use a name of unknown value

    def text(self, keyword: str) -> str:
        return next(iter(self.strings.get(keyword, ())), "")


def text_without_comments(files: Files, path: str) -> str:
    with contextlib.suppress(UnreadableError):
        if files.is_file(path):
            return _COMMENT.sub(lambda found: found[1] or "", files.read(path).decode("utf-8-sig", "replace"))
    return ""


def path_of(folder: str, text: str) -> str | None:
    """Return the file that a label in the root of a workspace names, or None for one of another repository."""
    label = parse_label(text)
    return None if label is None or label.repository else join(folder, join(label.package or "", label.name))


def declarations(files: Files, folder: str) -> Iterator[Declaration]:
    """Yield the calls in the workspace's own files, then in the files that they `include` or `load`."""
    paths = [join(folder, name) for name in BAZEL_MARKERS]
    for path in paths:
        text = text_without_comments(files, path)
        constants = {name: _strings(value, {})[0][""] for name, value in _CONSTANT.findall(text)}
        for function, arguments in _CALL.findall(text):
            strings, with_variables = _strings(arguments, constants)
            found = Declaration(function, strings, path.endswith(".bzl"), with_variables)
            yield found
            if function in ("include", "load") and not found.is_loaded:
                further = path_of(folder, found.text("") or found.text("label"))
                if further and further not in paths:
                    paths.append(further)


def _strings(arguments: str, constants: Mapping[str, list[str]]) -> tuple[dict[str, list[str]], frozenset[str]]:
    """Return each argument's strings by keyword, with constants expanded, and the keywords that use other names."""
    found: dict[str, list[str]] = {"": []}
    with_variables, current = set(), ""
    for double, single, keyword, name in _TOKEN.findall(arguments):
        if keyword:
            current = keyword
            found.setdefault(current, [])
        elif not name:
            found[current].append(double or single)
        elif name in constants:
            found[current] += constants[name]
        elif name != "Label":
            with_variables.add(current)
    return found, frozenset(with_variables)
