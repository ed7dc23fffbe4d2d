"""The pieces of shell in a CI workflow."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.flags.in_scripts.snippets import Snippet
from deplint.flags.in_scripts.yaml_nodes import child, documents_of, scalars, text_at
from deplint.flags.words import HOLE, ROOT
from deplint.tree.paths import join

_SCRIPT_KEYS = frozenset({"run", "script", "before_script", "after_script", "command", "commands", "bash"})
_DATA_KEYS = frozenset({"matrix", "env", "inputs"})
_FOLDER_KEYS = ("working-directory", "working_directory", "workingDirectory")
_EXPRESSION = re.compile(r"\$\{\{.{0,1000}?\}\}", re.S)
_SHELL = re.compile(r"\b(?:ba|z)?sh\b")


class _StepDefaults(NamedTuple):
    folder: str = ROOT
    shell: str = "bash"
    mounts: tuple[tuple[str, str], ...] | None = None


def workflow_snippets(text: str) -> Iterator[Snippet]:
    """Yield the script of each step that a shell runs. Raises UnreadableError."""
    for document in documents_of(text):
        yield from _steps(document, _StepDefaults())


def _steps(node: object, defaults: _StepDefaults) -> Iterator[Snippet]:
    if isinstance(node, list):
        for item in node:
            yield from _steps(item, defaults)
    if not isinstance(node, dict):
        return
    defaults = _within(node, defaults)
    for key, value in node.items():
        if key in _SCRIPT_KEYS and (lines := scalars(value)):
            if _SHELL.search(defaults.shell):
                script = "\n".join(_without_expressions(line.value) for line in lines)
                yield Snippet(script, lines[0].start, lines[-1].end, defaults.folder, defaults.mounts)
        elif key == "jobs" and isinstance(value, dict):  # a job may have any name
            yield from _steps(list(value.values()), defaults)
        elif key not in _DATA_KEYS:
            yield from _steps(value, defaults)


def _within(node: dict[str, object], defaults: _StepDefaults) -> _StepDefaults:
    """Return the defaults as the workflow, job or step `node` overrides them."""
    folder, shell, mounts = defaults
    for settings in (child(node, "defaults", "run"), node):
        for path in (_without_expressions(text) for key in _FOLDER_KEYS if (text := text_at(settings, key))):
            folder = path if path.startswith((ROOT, HOLE, "/", "~")) else f"{ROOT}/{path}"
        shell = text_at(settings, "shell") or shell
    shell = "" if "github-script" in text_at(node, "uses") else shell
    return _StepDefaults(folder, shell, _checkouts(node["steps"]) if "steps" in node else mounts)


def _checkouts(steps: object) -> tuple[tuple[str, str], ...] | None:
    """Return the folders in which a job checks out the repository, or None if that is the workspace itself."""
    inputs = [
        child(step, "with")
        for step in (steps if isinstance(steps, list) else ())
        if text_at(step, "uses").startswith("actions/checkout@")
    ]
    of_this_repository = [checkout for checkout in inputs if "${{" in (text_at(checkout, "repository") or "${{")]
    paths = [_without_expressions(text_at(checkout, "path")).removeprefix(ROOT) for checkout in of_this_repository]
    paths = [join("", path.lstrip("/")) for path in paths]
    return tuple((f"{ROOT}/{path}", ROOT) for path in paths) if paths and all(paths) else None


def _without_expressions(script: str) -> str:
    return _EXPRESSION.sub(lambda found: ROOT if found[0][3:-2].strip() == "github.workspace" else HOLE, script)
