"""The metadata that a script carries in a comment (PEP 723)."""

import re

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.draft import Draft
from deplint.manifests.model import Purpose, Section
from deplint.manifests.pyproject import add_list, read_python_versions
from deplint.manifests.toml_node import parse_toml
from deplint.python.text import decode_source, mask

_BLOCK = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?\n)*)# ///[ \t]*$", re.M)


def read_script_block(draft: Draft) -> None:
    text = decode_source(draft.files.read(draft.path))
    comment_starts = {offset for offset, _ in mask(text).comments}
    blocks = [block for block in _BLOCK.finditer(text) if block.start() in comment_starts]
    if not blocks:  # the standard says to ignore a block that never closes
        return
    lines_above = text.count("\n", 0, blocks[0].start(1))
    try:
        # Blanking the comment signs keeps each entry at its line and column.
        document = parse_toml(draft, "\n" * lines_above + re.sub(r"(?m)^#", " ", blocks[0][1]))
    except UnreadableError as error:
        raise UnreadableError(error.cause.replace("it", "its script block", 1), error.line) from None
    if len(blocks) > 1:
        raise UnreadableError("it has a second script block", text.count("\n", 0, blocks[1].start()) + 1)
    read_python_versions(draft, document["requires-python"])
    # A script is run with what its block lists and nothing else, even if it lists nothing.
    draft.start_runtime_list(Location(draft.path, lines_above))
    if dependencies := document["dependencies"]:
        draft.start_runtime_list(dependencies.at)
        add_list(draft, dependencies, Section(Purpose.RUNTIME, "the script block"))
