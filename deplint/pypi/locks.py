"""What a lock file says: which distributions it pins, and which brings which."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from deplint.errors import UnreadableError
from deplint.pypi.names import normalize
from deplint.tasks.files import Files
from deplint.tasks.scheduler import Task

_TOML_LOCK = re.compile(r"(uv|poetry|pdm)\.lock|pylock(\.[^.]+)?\.toml")
_NAME = r"[A-Za-z0-9][\w.-]*"
_PIN = re.compile(rf"({_NAME})\s*(?:\[[^\]]*\]\s*)?(?:==|@)")
# `# via flask, rich` beside a pin or below it, or `# via` and then one name to a line.
_VIA = re.compile(r"\s# via\b(.*)|^\s+#   (.*)")
_BRINGER = re.compile(rf"\s*({_NAME})(?:\[.*\])?\s*(?:\(.*\)\s*)?")


class Lock(NamedTuple):
    brings: Mapping[str, Sequence[str]]  # from each distribution, normalised, to those that it requires

    def routes_from(self, starts: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """All that is installed with `starts`, each with the shortest chain from one of them to itself."""
        routes: dict[str, tuple[str, ...]] = {name: (name,) for name in starts}
        pending = deque(routes)
        while pending:
            bringer = pending.popleft()
            for name in self.brings.get(bringer, ()):
                if name not in routes:
                    routes[name] = (*routes[bringer], name)
                    pending.append(name)
        return routes


def is_toml_lock(file_name: str) -> bool:
    """Whether this is the name of a lock file of uv, Poetry or PDM, or of a standard one (PEP 751)."""
    return bool(_TOML_LOCK.fullmatch(file_name))


def parse_lock(file_name: str, text: str) -> Lock:
    """A file with any other name is read as pip-compile's output. Raises UnreadableError."""
    pairs = _toml_pairs(text) if is_toml_lock(file_name) else _compiled_pairs(text)
    brings: dict[str, set[str]] = {}
    try:
        for name, required in pairs:
            brings.setdefault(normalize(name), set()).update(map(normalize, required))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnreadableError("it is not a valid lock file") from None
    return Lock({name: sorted(brings.keys() & required - {name}) for name, required in brings.items()})


def _toml_pairs(text: str) -> Iterator[tuple[str, list[str]]]:
    import tomli

    document = tomli.loads(text)
    packages = document.get("package") or document.get("packages", ())
    # uv lists every extra of the workspace's own projects, and of others only the extras that are asked for.
    for package in packages:
        is_own = not {"editable", "virtual"}.isdisjoint(package.get("source", ()))
        extras = () if is_own else package.get("optional-dependencies", {}).values()
        lists = (package.get("dependencies", ()), *extras)
        yield package["name"], [_name_in(each) for required in lists for each in required]


def _name_in(requirement: Any) -> str:
    """uv and pylock.toml give a table, PDM a PEP 508 string, and Poetry a key."""
    text = requirement if isinstance(requirement, str) else requirement.get("name", "")
    return re.split(r"[^\w.-]", text)[0]


def _compiled_pairs(text: str) -> Iterator[tuple[str, list[str]]]:
    pinned = ""
    for line in text.splitlines():
        if line[:1].strip():
            pin = _PIN.match(line)
            pinned = pin[1] if pin else ""
            yield from [(pinned, [])] if pinned else ()
        if pinned and (via := _VIA.search(line)):
            bringers = map(_BRINGER.fullmatch, (via[1] or via[2] or "").split(","))
            yield from ((bringer[1], [pinned]) for bringer in bringers if bringer)


def _read(files: Files, path: str, _context: None) -> Lock | None:
    """None when the file cannot be read."""
    try:
        return parse_lock(path.rpartition("/")[2], files.read(path).decode("utf-8-sig", "replace"))
    except UnreadableError:
        return None


LOCKS = Task("locks", _read)
