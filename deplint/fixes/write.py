"""Writing edited files, and showing them as a diff."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from deplint.errors import DeplintError
from deplint.tree.atomic import require_writable
from deplint.tree.journal import Changes, content_on_disk, is_plain_path, locked, write_all

__all__ = ["Changes", "unified_diff", "write_changes"]


def write_changes(root: Path, changes: Changes) -> None:
    """Write all the files. Raises DeplintError if one cannot be written, and then none has changed."""
    if not changes:
        return
    try:
        with locked(root):
            on_disk = {path: _as_on_disk(root, path, *changes[path]) for path in sorted(changes)}
            write_all(root, {path: (old, new) for path, (old, new) in on_disk.items() if old != new})
    except OSError as error:
        raise DeplintError(f"no file was changed, since {error.filename} cannot be written: {error.strerror}") from None


def _as_on_disk(root: Path, path: str, old: bytes | None, new: bytes | None) -> tuple[bytes | None, bytes | None]:
    """Return what the file holds now and what it is to hold. Raises OSError if writing would lose a change."""
    if not is_plain_path(root, path):
        raise OSError(None, "it is behind a link", path)
    current = content_on_disk(root / path)
    if old and current and b"\r" not in old and b"\r\n" in current:  # git may hold with LF what it checks out with CRLF
        old, new = (side and side.replace(b"\n", b"\r\n") for side in (old, new))
    if current not in (old, new):  # an earlier `--staged --fix` may have written it
        raise OSError(None, "it changed since it was read, or has changes that are not staged", path)
    if current != new:
        try:
            require_writable(root / path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, path) from None
    return current, new


def unified_diff(changes: Changes) -> Iterator[bytes]:
    for path, (old, new) in sorted(changes.items()):
        before = b"/dev/null" if old is None else _quoted(f"a/{path}")
        after = b"/dev/null" if new is None else _quoted(f"b/{path}")
        yield from difflib.diff_bytes(difflib.unified_diff, _lines(old), _lines(new), before, after)


def _lines(data: bytes | None) -> list[bytes]:
    """Return the lines as a diff shows them, with its note on a missing final newline."""
    *complete, last = (data or b"").split(b"\n")
    lines = [line + b"\n" for line in complete]
    if last:
        lines.append(last + b"\n\\ No newline at end of file\n")
    return lines


def _quoted(path: str) -> bytes:
    """Return the path as git writes it in the header of a diff."""
    raw = path.encode(errors="surrogateescape")
    escaped = re.sub(rb'[^ -~]|["\\]', lambda found: b"\\%03o" % ord(found[0]), raw)
    if escaped != raw:
        return b'"%s"' % escaped
    return raw + b"\t" if b" " in raw else raw
