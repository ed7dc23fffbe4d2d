"""Writing edited files, and showing them as a diff."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from deplint.errors import DeplintError
from deplint.fixes.apply import linked
from deplint.tree.atomic import replace_file, require_writable

# The old and the new content, by path. None stands for no file.
Changes = Mapping[str, tuple[bytes | None, bytes | None]]


def write_changes(root: Path, changes: Changes, together: Sequence[frozenset[str]] = ()) -> None:
    """Write every file that can be written, then raise DeplintError if any could not.

    The files of each set in `together` are all checked before any of them is written.
    """
    sets = [*together, *(frozenset({path}) for path in sorted(changes))]
    problems, written = [], []
    for group in linked(sets):
        paths = sorted({path for position in group for path in sets[position]})
        ready = {}
        try:
            for path in paths:
                ready[path] = _as_on_disk(root, root / path, *changes[path])
            for path, (old, new) in ready.items():
                _write(root / path, old, new)
                written.append(path)
        except (OSError, DeplintError) as error:
            waiting = [unwritten for unwritten in paths if unwritten != path and unwritten not in written]
            others = f" (nor, so, {', '.join(waiting)})" if waiting else ""
            problems.append(f"{path} was not fixed: {getattr(error, 'strerror', error)}{others}")
    if problems:
        raise DeplintError("; ".join(problems) + (f" (written: {', '.join(sorted(written))})" if written else ""))


def _as_on_disk(root: Path, file: Path, old: bytes | None, new: bytes | None) -> tuple[bytes | None, bytes | None]:
    """Return what the file holds now and what it is to hold. Raises if writing would lose a change."""
    if file.resolve() != file or not file.is_relative_to(root):
        raise DeplintError("it is behind a link")
    current = file.read_bytes() if file.exists() else None
    if old and current and b"\r" not in old and b"\r\n" in current:  # git may hold with LF what it checks out with CRLF
        old, new = (side and side.replace(b"\n", b"\r\n") for side in (old, new))
    if current not in (old, new):  # an earlier `--staged --fix` may have written it
        raise DeplintError("it changed since it was read, or has changes that are not staged")
    if current != new:
        require_writable(file)
    return current, new


def _write(file: Path, current: bytes | None, new: bytes | None) -> None:
    if new is None:
        file.unlink(missing_ok=True)
    elif new != current:
        file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(file, new)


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
