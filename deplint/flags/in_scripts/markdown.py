"""The pieces of shell in a Markdown page."""

import re
from collections.abc import Iterator

from deplint.flags.in_scripts.snippets import PLACEHOLDER, Snippet
from deplint.flags.words import HOLE

_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*\{?([\w-]*)[^\n`]*$", re.M)
_SHELLS = frozenset({"", "sh", "bash", "zsh", "shell", "console", "shell-session", "terminal"})
_PROMPT = re.compile(r"^[ \t]*(?:\([\w.-]+\) )?[$%] ", re.M)


def markdown_snippets(text: str) -> Iterator[Snippet]:
    opening = None
    for fence in _FENCE.finditer(text):
        if opening is None:
            opening = fence
        elif fence[1].startswith(opening[1]) and not fence[2]:
            if opening[2].lower() in _SHELLS:
                block = PLACEHOLDER.sub(lambda found: HOLE * len(found[0]), text[opening.end() : fence.start()])
                yield Snippet(_without_output(block), opening.end(), fence.start(), is_whole=False)  # pages abridge
            opening = None


def _without_output(block: str) -> str:
    """Return the block without its prompts. If it has any, its other lines are output, and become comments."""
    if not _PROMPT.search(block):
        return block
    lines, is_continued = [], False
    for line in block.split("\n"):
        prompt = _PROMPT.match(line)
        if prompt:
            lines.append(line[prompt.end() :])
        else:
            lines.append(line if is_continued else "#" + line)
        is_continued = bool(prompt or is_continued) and line.endswith("\\")
    return "\n".join(lines)
