"""`.deplint_cache/`: tables of plain text. Damage to it, or a failure to write it, only costs time."""

import contextlib
import sys
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path

from deplint import __version__
from deplint.tree import git
from deplint.tree.atomic import replace_file

FOLDER = ".deplint_cache"
_TAG = "Signature: 8a477f597d28d172789f06886806bc55\n"


@cache
def _producer() -> bytes:
    """Which deplint wrote a table. Installs from git share a version number, so the code counts too."""
    checksum = 0
    for package in ("deplint", "deplint.rules"):
        for path in sorted(Path(import_module(package).__path__[0]).rglob("*.py")):
            checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"deplint {__version__} {checksum:x} {sys.implementation.cache_tag}".encode()


def reason_to_distrust(root: Path) -> str | None:
    """A cache that came with the checkout could say anything."""
    try:
        is_tracked = (root / FOLDER).exists() and git.in_checkout(root) and git.tracks(root, FOLDER)
    except git.GitError:
        return f"{FOLDER} is not used, since git cannot say whether it is tracked"
    return f"{FOLDER} is not used, since git tracks it: run `git rm -r {FOLDER}`" if is_tracked else None


class Cache:
    """Named tables from text to text. Without a root they last for one run."""

    def __init__(self, root: Path | None) -> None:
        self._folder = root / FOLDER if root and not (root / FOLDER).is_symlink() else None
        self._tables: dict[str, dict[str, str]] = {}
        self._changed: set[str] = set()

    @property
    def is_kept(self) -> bool:
        return self._folder is not None

    def table(self, name: str) -> dict[str, str]:
        if name not in self._tables:
            self._tables[name] = self._load(name)
        return self._tables[name]

    def update(self, name: str, rows: dict[str, str]) -> None:
        table = self.table(name)
        if any(table.get(key) != value for key, value in rows.items()):
            table.update(rows)
            self._changed.add(name)

    def replace(self, name: str, rows: dict[str, str]) -> None:
        self._tables[name] = rows
        self._changed.add(name)

    def keep_latest(self, name: str, key: str, value: str, most_rows: int) -> None:
        table = self.table(name)
        if next(reversed(table), None) != key:
            table.pop(key, None)
        self.update(name, {key: value})
        for oldest in list(table)[:-most_rows]:
            del table[oldest]

    def save(self, most_rows: int) -> None:
        """Write the tables that changed. One that has outgrown `most_rows` starts afresh next time."""
        if self._folder is None or not self._changed:
            return
        with contextlib.suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            for name, text in ((".gitignore", "*\n"), ("CACHEDIR.TAG", _TAG)):
                if not (self._folder / name).exists():
                    replace_file(self._folder / name, text.encode(), durable=False)
            while self._changed:
                name = self._changed.pop()
                rows = self._tables[name] if len(self._tables[name]) <= most_rows else {}
                body = "\0".join([cell for row in rows.items() for cell in row]).encode(errors="surrogatepass")
                replace_file(self._folder / name, _header(body) + b"\n" + body, durable=False)

    def _load(self, name: str) -> dict[str, str]:
        with contextlib.suppress(OSError, ValueError):
            if self._folder and (self._folder / name).is_file():
                header, _, body = (self._folder / name).read_bytes().partition(b"\n")
                if header == _header(body):
                    cells = body.decode(errors="surrogatepass").split("\0")
                    return dict(zip(cells[::2], cells[1::2], strict=True))
        return {}


def _header(body: bytes) -> bytes:
    return b"%s %x" % (_producer(), zlib.crc32(body))
