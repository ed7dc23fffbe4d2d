"""Replacing a file so that it is always whole, old or new."""

import contextlib
import errno
import os
import stat
from pathlib import Path


def require_writable(path: Path) -> os.stat_result | None:
    """Return the file's status, or None if there is no file. Raises OSError if it cannot be written."""
    try:
        old = path.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "it is not a regular file", str(path))
    # Renaming over a file needs no permission to write to it, so check that here.
    if not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "it is read-only", str(path))
    return old


def replace_file(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace the file's content in one step. Raises OSError, and then the file is as it was."""
    old = require_writable(path)
    temporary = path.with_name(f".deplint-{os.urandom(6).hex()}.tmp")
    try:
        write_replacement(temporary, data, old, durable=durable)
        os.replace(temporary, path)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def write_replacement(path: Path, data: bytes, replaced: os.stat_result | None, *, durable: bool = True) -> None:
    """Create a file with the permissions of the one that it is to replace. Raises OSError."""
    with open(path, "xb") as file:
        if replaced:
            _copy_permissions(replaced, path)
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    if hasattr(os, "chown"):
        with contextlib.suppress(OSError):  # only root may give a file away, as it must in a container
            os.chown(path, old.st_uid, old.st_gid)
    os.chmod(path, stat.S_IMODE(old.st_mode))
