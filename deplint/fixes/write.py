"""Writing edited files, and showing them as a diff."""

import difflib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from deplint.errors import DeplintError
from deplint.fixes.apply import linked
from deplint.tree.atomic import replace_file, require_writable

# The old and the new content, by path. None stands for no file.
Changes = Mapping[str, tuple[bytes | None, bytes | None]]


def write_changes(root: Path, changes: Changes, together: Sequence[frozenset[str]] = ()) -> None:
    """Writes all that can be written, then raises if something could not. Each set of files is checked as one."""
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
            waiting = [other for other in paths if other != path and other not in written]
            others = f" (nor, so, {', '.join(waiting)})" if waiting else ""
            problems.append(f"{path} was not fixed: {getattr(error, 'strerror', error)}{others}")
    if problems:
        raise DeplintError("; ".join(problems) + (f" (written: {', '.join(sorted(written))})" if written else ""))


def _as_on_disk(root: Path, file: Path, old: bytes | None, new: bytes | None) -> tuple[bytes | None, bytes | None]:
    """What the file holds now, and what it is to hold. Raises if it cannot be changed without loss."""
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
    *whole, last = (data or b"").split(b"\n")
    return [line + b"\n" for line in whole] + ([last + b"\n\\ No newline at end of file\n"] if last else [])


def _quoted(path: str) -> bytes:
    """As git quotes a name that is not plain."""
    raw = path.encode(errors="surrogateescape")
    if all(32 <= byte < 127 and byte not in b'"\\' for byte in raw):
        return raw + (b"\t" if b" " in raw else b"")
    return b'"%s"' % b"".join(bytes([b]) if 32 <= b < 127 and b not in b'"\\' else b"\\%03o" % b for b in raw)
