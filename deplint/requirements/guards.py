"""The imports that run only once the code has made sure that they will work, as under `if is_torch_available():`.

A build target needs such a module all the same, but a wheel is right to leave it optional.
"""

import re
from collections.abc import Iterator

from deplint.errors import UnreadableError
from deplint.python.text import decode_source, mask
from deplint.tasks.files import Files
from deplint.tasks.scheduler import Task

_AVAILABILITY = r"(?i)avail|install|enabled|exists|support|found|import|missing|(?<![a-z])(has|have)_|_ok\b"
_IMPORTED = r"(?:from|import)\s+(\w+)"


def _read(files: Files, path: str, _context: None) -> frozenset[int]:
    """The lines at which such imports start."""
    try:
        statements = list(_statements(decode_source(files.read(path))))
    except UnreadableError:  # it then has no imports to judge
        return frozenset()
    guarded = []
    blocks: list[tuple[int, list[str]]] = []  # each open block's indent, and the headers of its chain so far
    for number, indent, statement in statements:
        earlier: list[str] = []
        while blocks and blocks[-1][0] >= indent:
            earlier = blocks.pop()[1]
        continues = re.match(r"(elif|else|except|finally)\b", statement)
        header, _, body = statement.rpartition(":")
        if header:
            blocks.append((indent, [*earlier, header] if continues else [header]))
        imported = re.match(_IMPORTED, body.strip())
        if imported and any(_guards(chain, imported[1]) for _, chain in blocks):
            guarded.append(number)
    return frozenset(guarded)


def _statements(source: str) -> Iterator[tuple[int, int, str]]:
    """Each logical line's number, indent and text, with strings and comments masked."""
    code = mask(source).code
    number, start, end, depth = 1, 0, 0, 0
    for line in code.split("\n"):
        end += len(line) + 1
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        if depth <= 0:
            whole = code[start:end]
            if text := whole.lstrip():
                yield number, len(whole) - len(text), text
            number += source.count("\n", start, end)
            start = end


def _guards(chain: list[str], module: str) -> bool:
    if chain[0].strip() == "try":
        return chain[-1].strip() == "else" and any(re.search("ImportError|ModuleNotFound", each) for each in chain)
    tests = " ".join(each for each in chain if re.match(r"(el)?if\b", each))
    return bool(re.search(_AVAILABILITY, tests) or re.search(rf"(?i)(?<![a-z]){module}(?![a-z])", tests))


GUARDED_LINES = Task("availability-guards", _read)
