"""The Starlark that a statement or a name rests on: the definitions that it uses, at any depth and in any file."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.host import DATA_ENDINGS
from deplint.targets.evaluate.loader import find_loaded_file
from deplint.targets.evaluate.outline import Outline, Statement, called_name, code_digest, digest, outline_of
from deplint.targets.labels import parse_label
from deplint.targets.workspaces import Layout

LABEL = re.compile(r"(?<![\w:/.-])(?:@{0,2}[\w.~+-]*//[\w./+-]*(?::[\w./+=@~-]*)?|:[\w./+=@~-]+|@[\w.~+-]+)")
FILE_NAME = re.compile(r"[\w./+@-]*\.[A-Za-z]\w*")
_SUFFIX = re.compile(r":?(?:%s|\{\w*\})?([_.-][\w.-]+)")


class UsedCode(NamedTuple):
    digest: str
    conditions: str  # a digest of the part of it that chooses between values
    labels: frozenset[str] = frozenset()  # one that is put together as the code runs ends where its literal part does
    keys: frozenset[str] = frozenset()  # the labels that may be the keys of a `select`
    file_names: frozenset[str] = frozenset()
    patterns: frozenset[str] = frozenset()  # of the globs that it may make
    suffixes: frozenset[str] = frozenset()  # that it may add to the name of a target
    has_select: bool = False


class CodeReader:
    def __init__(self, files: Files, layout: Layout) -> None:
        self._files = files
        self._layout = layout

    def of_statements(self, outline: Outline, statements: Iterable[Statement]) -> UsedCode:
        """Return the statements of a file with all that they use."""
        own, loaded = self._closure(outline, statements, ())
        return self._summary(outline, own, loaded)

    def of_names(self, outline: Outline, names: Iterable[str]) -> UsedCode:
        """Return the definitions of a file's globals with all that they use."""
        own, loaded = self._closure(outline, (), names)
        return self._summary(outline, own, loaded)

    def with_its_loads(self, path: str) -> list[str]:
        """Return the path of a file, and those of all that it loads from the checkout."""
        paths = [path]
        for loader in paths:
            outline = outline_of(self._files, loader)
            for label, _ in outline.loads.values() if outline else ():
                found = find_loaded_file(self._files, self._layout, label, loader)
                if found and found[0] not in paths:
                    paths.append(found[0])
        return paths

    def _closure(
        self, outline: Outline, statements: Iterable[Statement], names: Iterable[str]
    ) -> tuple[list[Statement], list[UsedCode]]:
        """Return the statements of this file that are used, and the code of each loaded symbol that is."""
        own = dict.fromkeys(statements)
        pending = [*names, *(name for statement in own for name in statement.names)]
        seen, loaded = set(), []
        while pending:
            name = pending.pop()
            if name in seen:
                continue
            seen.add(name)
            if name in outline.loads:
                loaded.append(self._of_load(outline.path, *outline.loads[name]))
            for statement in outline.definitions.get(name, ()):
                own[statement] = None
                pending += statement.names
        return list(own), loaded

    def _summary(self, outline: Outline, own: list[Statement], loaded: list[UsedCode]) -> UsedCode:
        strings = {text for statement in own for text in statement.strings}
        tests = sorted(test for statement in own for test in statement.conditions[0])
        tested = self._closure(outline, (), (name for statement in own for name in statement.conditions[1]))
        keys = {text for statement in own for text in statement.keys}
        called = {called_name(call) for statement in own for call in statement.calls}
        has_glob = any("glob" in name for name in called)
        suffixes = map(_SUFFIX.fullmatch, strings)
        patterns = {text for text in strings if "*" in text and " " not in text}
        return UsedCode(
            _digest_of(own, loaded),
            digest((tests, _digest_of(*tested), sorted({code.conditions for code in loaded} - {_NO_CONDITIONS}))),
            frozenset(self._labels_in(strings, outline.path)).union(*(code.labels for code in loaded)),
            frozenset(self._labels_in(keys, outline.path)).union(*(code.keys for code in loaded)),
            frozenset(filter(FILE_NAME.fullmatch, strings)).union(*(code.file_names for code in loaded)),
            frozenset((patterns or {"**"}) if has_glob else ()).union(*(code.patterns for code in loaded)),
            frozenset(found[1] for found in suffixes if found).union(*(code.suffixes for code in loaded)),
            not called.isdisjoint(("select", "with_or")) or any(code.has_select for code in loaded),
        )

    def _labels_in(self, strings: Iterable[str], path: str) -> Iterator[str]:
        """Yield each label as it is written, and as `Label()` would take it in the file."""
        for text in strings:
            if "$(" in text:
                labels = LABEL.findall(text)
            else:
                labels = [found[0]] if (found := LABEL.match(text)) and " " not in text else []
            for label in labels:
                in_full = natives.label(self._files, self._layout, label, path)
                yield from (label, natives.label_for_any_module(self._layout, in_full, path))

    def _of_load(self, loader: str, label: str, symbol: str) -> UsedCode:
        found = find_loaded_file(self._files, self._layout, label, loader)
        if found is None:
            is_outside = (parsed := parse_label(label)) and parsed.repository
            return UsedCode(digest((label, symbol)), _NO_CONDITIONS, frozenset([label] if is_outside else ()))
        path = found[0]
        return self._files.shared((UsedCode, self._layout.digest, path, symbol), lambda: self._of_symbol(path, symbol))

    def _of_symbol(self, path: str, symbol: str) -> UsedCode:
        is_data = path.endswith(DATA_ENDINGS)
        outline = None if is_data else outline_of(self._files, path)
        if outline is None:
            content = code_digest(self._files, path)
            return UsedCode(content, content)
        # Buck lets a file export computed names.
        code = (
            self.of_names(outline, [symbol])
            if outline.binds(symbol)
            else self.of_statements(outline, outline.statements)
        )
        return code._replace(digest=digest((path, symbol, code.digest)))


def _digest_of(own: list[Statement], loaded: list[UsedCode]) -> str:
    in_order = sorted(own, key=lambda statement: (statement.node.lineno, statement.node.col_offset))
    return digest(([statement.digest for statement in in_order], sorted(code.digest for code in loaded)))


_NO_CONDITIONS = digest(([], _digest_of([], []), []))
