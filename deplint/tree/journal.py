"""Writing several files so that all of them change, or none.

The old and new contents go to a journal before any file is touched, and the journal is removed after the last one is
written. So a journal that is found shows that a write was cut short, and has what is needed to undo it.
"""

import contextlib
import hashlib
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec

from deplint.errors import DeplintError
from deplint.tree import git
from deplint.tree.atomic import write_replacement

JOURNAL = ".deplint-journal"
_BACKUP_ENDING = ".deplint-orig"

# The old and the new content, by path. None stands for no file.
Changes = Mapping[str, tuple[bytes | None, bytes | None]]


def write_all(root: Path, changes: Changes) -> None:
    """Write the new contents. Raises OSError, which names the file, after undoing what was written."""
    try:
        _write_journal(root, changes)
        _replace_all(root, {path: new for path, (_, new) in changes.items()})
        (root / JOURNAL).unlink()
    except BaseException:
        with contextlib.suppress(OSError):  # the journal then stays for the next run
            _undo(root, changes)
        raise


def undo_interrupted_write(root: Path) -> list[str]:
    """Undo the write of a run that was killed, if there was one, and return what to tell the user."""
    if not (root / JOURNAL).is_file():
        return []
    if git.in_checkout(root) and git.tracks(root, JOURNAL):
        return [f"{JOURNAL} is left from an interrupted write, and git tracks it; remove it with `git rm {JOURNAL}`"]
    try:
        with locked(root):
            changes = _read_journal(root)
            edited_since = _undo(root, changes)
    except OSError as error:
        raise DeplintError(f"cannot undo an interrupted write: {error.filename}: {error.strerror}") from None
    messages = ["an earlier run was stopped while it wrote its edits, so they are undone"] if changes else []
    for path in edited_since:
        messages.append(f"{path} has changed since, and stays; its text before that run is in {path}{_BACKUP_ENDING}")
    return messages


@contextlib.contextmanager
def locked(root: Path) -> Iterator[None]:
    """Wait until no other run is writing, and keep others waiting. The lock goes with the process."""
    with contextlib.ExitStack() as cleanup:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(root, os.O_RDONLY)
            cleanup.callback(os.close, descriptor)
            with contextlib.suppress(OSError):  # some network file systems cannot lock a folder
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def is_plain_path(root: Path, path: str) -> bool:
    """Return whether the path stays in the root, and leads neither through a link nor into git's own folder."""
    file = root / path
    return file.resolve() == file and file.is_relative_to(root) and ".git" not in path.lower().split("/")


def content_on_disk(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def _write_journal(root: Path, changes: Changes) -> None:
    entries = [(os.fsencode(path), old, new) for path, (old, new) in changes.items()]
    with _naming(JOURNAL):
        (root / JOURNAL).unlink(missing_ok=True)
        write_replacement(root / JOURNAL, msgspec.msgpack.encode(entries), None)


def _read_journal(root: Path) -> Changes:
    """Return the journal's changes. One that is not whole has none, since it is written before any file."""
    try:
        data = (root / JOURNAL).read_bytes()
        entries = msgspec.msgpack.decode(data, type=list[tuple[bytes, bytes | None, bytes | None]])
    except (FileNotFoundError, msgspec.DecodeError):
        return {}
    changes = {os.fsdecode(path): (old, new) for path, old, new in entries}
    return {path: contents for path, contents in changes.items() if "\0" not in path and is_plain_path(root, path)}


def _replace_all(root: Path, contents: Mapping[str, bytes | None]) -> None:
    """Put the contents in place. All that needs space on the disk is done before the first file changes."""
    written = {path: data for path, data in contents.items() if data is not None}
    for path, data in written.items():
        file = root / path
        with _naming(path):
            file.parent.mkdir(parents=True, exist_ok=True)
            _temporary_for(file).unlink(missing_ok=True)
            write_replacement(_temporary_for(file), data, file.stat() if file.exists() else None)
    for path in written:
        with _naming(path):
            os.replace(_temporary_for(root / path), root / path)
    for path in sorted(contents.keys() - written.keys()):
        with _naming(path):
            (root / path).unlink()


def _undo(root: Path, changes: Changes) -> list[str]:
    """Restore the old contents and remove the journal. Return the files that someone else has changed since."""
    restored: dict[str, bytes | None] = {}
    edited_since = []
    for path, (old, new) in changes.items():
        _temporary_for(root / path).unlink(missing_ok=True)
        current = content_on_disk(root / path)
        if current == new:
            restored[path] = old
        elif current != old and old is not None:
            restored[path + _BACKUP_ENDING] = old
            edited_since.append(path)
    _replace_all(root, restored)
    (root / JOURNAL).unlink(missing_ok=True)
    return edited_since


def _temporary_for(file: Path) -> Path:
    """Return a name that the next run can find again, and that is short whatever the file is called."""
    return file.with_name(f".deplint-{hashlib.sha256(os.fsencode(file.name)).hexdigest()[:12]}.tmp")


@contextlib.contextmanager
def _naming(path: str) -> Iterator[None]:
    """Make an OSError name the user's file, and not a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
