"""The pieces of shell in a workflow or a Markdown page."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from deplint.errors import UnreadableError
from deplint.flags.words import HOLE, ROOT

_SCRIPT_KEYS = frozenset({"run", "script", "before_script", "after_script", "command", "commands", "bash"})
_FOLDER_KEYS = ("working-directory", "working_directory", "workingDirectory")
_EXPRESSION = re.compile(r"\$\{\{.{0,1000}?\}\}", re.S)
_MOST_NESTING = 100
_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*\{?([\w-]*)[^\n`]*$", re.M)
_SHELLS = frozenset({"", "sh", "bash", "zsh", "shell", "console", "shell-session", "terminal"})
_PROMPT = re.compile(r"^[ \t]*(?:\([\w.-]+\) )?[$%] ", re.M)
_PLACEHOLDER = re.compile(r"<[A-Za-z][^<>\n]{0,200}(?<! )>")


class Snippet(NamedTuple):
    text: str
    start: int  # of what it was read from, in the file; quotes and indentation make the two differ
    end: int
    folder: str | None = None


class _Scalar(NamedTuple):
    value: str
    start: int
    end: int


def workflow_snippets(text: str) -> Iterator[Snippet]:
    """Raises UnreadableError."""
    for document in _documents(text):
        yield from _steps(document, ROOT, "bash")


def _documents(text: str) -> list[Any]:
    """Built from events, since PyYAML's own composer recurses without a limit."""
    import yaml

    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.ScalarEvent):
                stack[-1].append(
                    _Scalar(event.value, *(getattr(mark, "index", 0) for mark in (event.start_mark, event.end_mark)))
                )
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
                if len(stack) > _MOST_NESTING:
                    raise UnreadableError("it is nested too deeply")
            elif isinstance(event, yaml.SequenceEndEvent):
                stack[-2].append(stack.pop())
            elif isinstance(event, yaml.MappingEndEvent):
                items = stack.pop()
                pairs = zip(items[::2], items[1::2], strict=True)
                stack[-1].append({key.value: value for key, value in pairs if isinstance(key, _Scalar)})
            elif isinstance(event, yaml.AliasEvent):
                stack[-1].append(None)
    except (yaml.YAMLError, ValueError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise UnreadableError("it is not valid YAML", line) from None
    return stack[0]


def _steps(node: object, folder: str, shell: str) -> Iterator[Snippet]:
    if isinstance(node, list):
        for item in node:
            yield from _steps(item, folder, shell)
    if not isinstance(node, dict):
        return
    defaults = node.get("defaults")
    for settings in (defaults.get("run") if isinstance(defaults, dict) else None, node):
        for key, value in settings.items() if isinstance(settings, dict) else ():
            if key in _FOLDER_KEYS and isinstance(value, _Scalar):
                path = _without_expressions(value.value)
                folder = path if path.startswith((ROOT, HOLE, "/", "~")) else f"{ROOT}/{path}"
            elif key == "shell" and isinstance(value, _Scalar):
                shell = value.value
    is_shell = re.search(r"\b(?:ba|z)?sh\b", shell) and "github-script" not in str(node.get("uses"))
    for key, value in node.items():
        lines = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, _Scalar)]
        if key in _SCRIPT_KEYS and lines and is_shell:
            script = "\n".join(_without_expressions(line.value) for line in lines)
            yield Snippet(script, lines[0].start, lines[-1].end, folder)
        elif key not in ("matrix", "env", "inputs"):
            yield from _steps(value, folder, shell if is_shell else "")


def _without_expressions(script: str) -> str:
    return _EXPRESSION.sub(lambda found: ROOT if found[0][3:-2].strip() == "github.workspace" else HOLE, script)


def markdown_snippets(text: str) -> Iterator[Snippet]:
    opening = None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif fence[1].startswith(opening[1]) and not fence[2]:
            if opening[2].lower() in _SHELLS:
                block = _PLACEHOLDER.sub(lambda found: HOLE * len(found[0]), text[opening.end() : fence.start()])
                yield Snippet(_without_output(block), opening.end(), fence.start())
            opening = None


def _without_output(block: str) -> str:
    """Where a block shows prompts, its other lines are output, and become comments."""
    if not _PROMPT.search(block):
        return block
    lines, is_continued = [], False
    for line in block.split("\n"):
        prompt = _PROMPT.match(line)
        lines.append(line[prompt.end() :] if prompt else line if is_continued else "#" + line)
        is_continued = bool(prompt or is_continued) and line.endswith("\\")
    return "\n".join(lines)
