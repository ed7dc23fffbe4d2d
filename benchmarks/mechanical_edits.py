"""Every way to delete, repeat or rename one part of a repository. The parts are found by parsing."""

import ast
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from repository_files import LOCK_FILE, Files

SUFFIX = "_renamed"
# Bazelisk and pip-compile read two of these and are not run, and the stubs repeat the options of the third.
FIXED_FILES = (".bazelversion", "requirements.in", ".bazelrc")
# A stub stands in for this download, so Bazel would not notice an edit to it.
FIXED_WORKSPACE_WORD = "http_archive"
OTHER_BUILD_NAME = {"BUILD": "BUILD.bazel", "BUILD.bazel": "BUILD", "WORKSPACE": "WORKSPACE.bazel"}


class Edit(NamedTuple):
    kind: str
    description: str
    changes: dict[str, str | None]  # None deletes the file

    def applied_to(self, files: Files) -> Files:
        return {path: text for path, text in sorted((files | self.changes).items()) if text is not None}


class Replacement(NamedTuple):
    """New text for one range of a file."""

    kind: str
    start: int
    end: int
    text: str
    subject: str


def file_kind(path: str) -> str:
    """Return the kind of the file, which is the first word of the kind of each edit to it."""
    name = posixpath.basename(path)
    if name in OTHER_BUILD_NAME:
        return "build"
    if name == LOCK_FILE:
        return "lock"
    return {".bzl": "bzl", ".py": "python", ".sh": "script"}.get(posixpath.splitext(name)[1], "data")


def edits_by_kind(files: Files) -> dict[str, list[Edit]]:
    """Return every mechanical edit, by kind of file, kind of part and operation."""
    edits: dict[str, list[Edit]] = {}
    for path, text in sorted(files.items()):
        if path in FIXED_FILES:
            continue
        for edit in [*_file_edits(path, text), *_text_edits(path, text)]:
            edits.setdefault(edit.kind, []).append(edit)
    return edits


def _file_edits(path: str, text: str) -> Iterator[Edit]:
    kind = file_kind(path)
    folder, name = posixpath.split(path)
    stem, dot, extension = name.partition(".")
    copy = posixpath.join(folder, OTHER_BUILD_NAME.get(name, f"{stem}_copy{dot}{extension}"))
    renamed = posixpath.join(folder, f"{stem}{SUFFIX}{dot}{extension}")
    yield Edit(f"{kind} file delete", f"delete {path}", {path: None})
    yield Edit(f"{kind} file repeat", f"copy {path} to {copy}", {copy: text})
    yield Edit(f"{kind} file rename", f"rename {path} to {renamed}", {path: None, renamed: text})


def _text_edits(path: str, text: str) -> Iterator[Edit]:
    kind = file_kind(path)
    if kind == "lock":
        replacements = _pin_replacements(text)
    elif kind == "python":
        replacements = _python_replacements(_Source(text))
    elif kind in ("build", "bzl"):
        replacements = _starlark_replacements(_Source(text))
    else:
        return
    for change in replacements:
        line = text.count("\n", 0, change.start) + 1
        part, _, operation = change.kind.rpartition(" ")
        subject = " ".join(change.subject.split())
        subject = subject if len(subject) <= 70 else f"{subject[:67]}..."
        edited = text[: change.start] + change.text + text[change.end :]
        yield Edit(f"{kind} {change.kind}", f"{path}:{line}: {operation} {part} `{subject}`", {path: edited})


def _pin_replacements(text: str) -> Iterator[Replacement]:
    # A pin keeps its comments. pip ignores them and the stub reads them, so an edit to one would misreport Bazel.
    for pin in re.finditer(r"^(([\w-]+)==\S+)\n(?: +#.*\n)*", text, re.MULTILINE):
        yield Replacement("pin delete", *pin.span(), "", pin[1])
        yield Replacement("pin repeat", *pin.span(), pin[0] * 2, pin[1])
        yield Replacement("pin rename", *pin.span(2), pin[2] + SUFFIX, pin[1])


class _Source:
    """A parsed file. Its text is ASCII, so the byte offsets of `ast` count characters."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tree = ast.parse(text)
        self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", text))]

    def span(self, first: ast.AST, last: ast.AST | None = None) -> tuple[int, int]:
        last = last or first
        start = self._line_starts[first.lineno - 1] + first.col_offset
        return start, self._line_starts[last.end_lineno - 1] + last.end_col_offset

    def text_of(self, node: ast.AST) -> str:
        return self.text[slice(*self.span(node))]

    def whole_lines(self, statement: ast.stmt) -> tuple[int, int]:
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        return self._line_starts[first - 1], self._line_starts[statement.end_lineno]


def _statement_replacements(source: _Source, statement: ast.stmt) -> Iterator[Replacement]:
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return  # a docstring
    start, end = source.whole_lines(statement)
    subject = source.text_of(statement)
    yield Replacement("statement delete", start, end, "", subject)
    yield Replacement("statement repeat", end, end, source.text[start:end], subject)
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        name_end = source.span(statement)[0] + re.match(r"\w+ \w+", subject).end()
        yield Replacement("definition rename", name_end, name_end, SUFFIX, statement.name)
    elif isinstance(statement, ast.Assign):
        yield _suffixed(source, "definition rename", statement.targets[0])


def _suffixed(source: _Source, kind: str, node: ast.AST) -> Replacement:
    _, end = source.span(node)
    return Replacement(kind, end, end, SUFFIX, source.text_of(node))


def _item_replacements(source: _Source, part: str, start: int, end: int) -> Iterator[Replacement]:
    """Yield the deletion and the repetition of one of several items that commas separate."""
    text = source.text
    item = text[start:end]
    indent = text[text.rfind("\n", 0, start) + 1 : start]
    if indent.isspace():
        line_start, line_end = start - len(indent), text.index("\n", end) + 1
        yield Replacement(f"{part} delete", line_start, line_end, "", item)
        yield Replacement(f"{part} repeat", start, start, f"{item},\n{indent}", item)
        return
    yield Replacement(f"{part} repeat", start, start, f"{item}, ", item)
    if text.startswith(", ", end):
        end += 2
    elif text.endswith(", ", 0, start):
        start -= 2
    yield Replacement(f"{part} delete", start, end, "", item)


def _python_replacements(source: _Source) -> Iterator[Replacement]:
    for statement in source.tree.body:
        yield from _statement_replacements(source, statement)
        if isinstance(statement, ast.Import):
            yield _suffixed(source, "imported module rename", statement.names[0])
        if not isinstance(statement, ast.ImportFrom):
            continue
        end = source.span(statement)[0] + len(f"from {statement.module}")
        yield Replacement("imported module rename", end, end, SUFFIX, statement.module)
        for name in statement.names:
            yield _suffixed(source, "imported name rename", name)
            # To delete the only name is to delete the statement.
            if len(statement.names) > 1:
                yield from _item_replacements(source, "imported name", *source.span(name))


def _starlark_replacements(source: _Source) -> list[Replacement]:
    replacements = []
    for statement in source.tree.body:
        if FIXED_WORKSPACE_WORD not in source.text_of(statement):
            replacements += [change for node in ast.walk(statement) for change in _node_replacements(source, node)]
    # The order of `ast.walk` is not promised.
    return sorted(replacements)


def _node_replacements(source: _Source, node: ast.AST) -> Iterator[Replacement]:
    if isinstance(node, ast.stmt):
        yield from _statement_replacements(source, node)
    if isinstance(node, ast.FunctionDef):
        yield from _parameter_replacements(source, node.args)
    elif isinstance(node, ast.Call):
        yield _suffixed(source, "called name rename", node.func)
        yield from _argument_replacements(source, node)
    elif isinstance(node, ast.List):
        for entry in node.elts:
            yield from _item_replacements(source, "entry", *source.span(entry))
            yield from _value_renames(source, "entry rename", entry)
    elif isinstance(node, ast.Dict):
        for key, value in zip(node.keys, node.values, strict=True):
            yield from _item_replacements(source, "entry", *source.span(key, value))
            yield from _value_renames(source, "entry rename", key)


def _parameter_replacements(source: _Source, parameters: ast.arguments) -> Iterator[Replacement]:
    defaults = [None] * (len(parameters.args) - len(parameters.defaults)) + parameters.defaults
    for parameter, default in zip(parameters.args, defaults, strict=True):
        yield from _item_replacements(source, "parameter", *source.span(parameter, default))
        yield _suffixed(source, "parameter rename", parameter)
    if parameters.kwarg:
        start, end = source.span(parameters.kwarg)
        yield from _item_replacements(source, "parameter", start - len("**"), end)
        yield _suffixed(source, "parameter rename", parameters.kwarg)


def _argument_replacements(source: _Source, call: ast.Call) -> Iterator[Replacement]:
    for argument in call.args:
        yield from _item_replacements(source, "argument", *source.span(argument))
        yield from _value_renames(source, "argument value rename", argument)
    for keyword in call.keywords:
        start, end = source.span(keyword)
        yield from _item_replacements(source, "argument", start, end)
        kind = "definition rename" if keyword.arg == "name" else "argument value rename"
        yield from _value_renames(source, kind, keyword.value)
        if keyword.arg:
            name_end = start + len(keyword.arg)
            yield Replacement("keyword rename", name_end, name_end, SUFFIX, source.text_of(keyword))


def _value_renames(source: _Source, kind: str, value: ast.expr) -> Iterator[Replacement]:
    """Yield a rename of each variable and string in the value, other than those in its lists and arguments."""
    if isinstance(value, ast.Name):
        yield _suffixed(source, kind, value)
    elif isinstance(value, ast.BinOp):
        yield from _value_renames(source, kind, value.left)
        yield from _value_renames(source, kind, value.right)
    elif isinstance(value, ast.Constant) and isinstance(value.value, str):
        start = source.span(value)[0] + len('"')
        locations = [(match.start(1), match[1]) for match in re.finditer(r"\$\(location (\S+)\)", value.value)]
        for offset, name in locations or [(0, value.value)]:
            # The extension stays, as it does when a file is renamed.
            stem = re.sub(r"(\.[a-z]+)+$|/\.\.\.$", "", name)
            end = start + offset + len(stem)
            yield Replacement(kind, end, end, SUFFIX, f"$(location {name})" if locations else source.text_of(value))
