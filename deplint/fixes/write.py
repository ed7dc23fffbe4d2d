"""Writing edited files, and showing them as a diff."""

import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path

from deplint.errors import DeplintError
from deplint.tree.atomic import replace_file

Changes = Mapping[str, tuple[bytes, bytes]]  # the old and the new content, by path


def write_changes(root: Path, changes: Changes) -> None:
    """Writes every file that can be written, then raises if one could not."""
    problems = []
    for path, (old, new) in sorted(changes.items()):
        try:
            _write(root, root / path, old, new)
        except (OSError, DeplintError) as error:
            problems.append(f"{path} was not fixed: {getattr(error, 'strerror', error)}")
    if problems:
        written = len(changes) - len(problems)
        raise DeplintError("; ".join(problems) + (f" (other files fixed: {written})" if written else ""))


def _write(root: Path, file: Path, old: bytes, new: bytes) -> None:
    if file.resolve() != file or not file.is_relative_to(root):
        raise DeplintError("it is behind a link")
    current = file.read_bytes()
    if b"\r" not in old and b"\r\n" in current:  # git may hold with LF what it checks out with CRLF
        old, new = (side.replace(b"\n", b"\r\n") for side in (old, new))
    if current == old:
        replace_file(file, new)
    elif current != new:  # an earlier `--staged --fix` has written it
        raise DeplintError("it changed since it was read, or has changes that are not staged")


def unified_diff(changes: Changes) -> Iterator[bytes]:
    for path, sides in sorted(changes.items()):
        old, new = ([line + b"\n" for line in side.split(b"\n")] for side in sides)
        for lines in (old, new):
            last = lines.pop()
            lines += [last + b"\\ No newline at end of file\n"] if last != b"\n" else []
        yield from difflib.diff_bytes(difflib.unified_diff, old, new, _quoted(f"a/{path}"), _quoted(f"b/{path}"))


def _quoted(path: str) -> bytes:
    """As git quotes a name that is not plain."""
    raw = path.encode(errors="surrogateescape")
    if all(32 <= byte < 127 and byte not in b'"\\' for byte in raw):
        return raw + (b"\t" if b" " in raw else b"")
    return b'"%s"' % b"".join(bytes([b]) if 32 <= b < 127 and b not in b'"\\' else b"\\%03o" % b for b in raw)
