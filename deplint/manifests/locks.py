"""What a lock file says: which distributions it pins, and which of them requires which."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.pypi.dependencies import Dependency, parse_dependency
from deplint.pypi.names import normalize

_TOML_LOCK = re.compile(r"(uv|poetry|pdm)\.lock|pylock(\.[^.]+)?\.toml")
_NAME = r"[A-Za-z0-9][\w.-]*"
_PIN = re.compile(rf"({_NAME})\s*(?:\[[^\]]*\]\s*)?(?:==|@)")
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*", re.M)
_REQUIREMENT = re.compile(rf"({_NAME})(?<!\.whl)(?<!\.gz)(?<!\.zip)\s*(?:[\[(<>=!~;]|@\s*[\w+]+:|\s--|$)")
_EGG = re.compile(r"[#&]egg=([A-Za-z0-9][\w.-]*?)(?:-\d[\w.]*)?(?![\w.-])")
_OPTION = re.compile(r"-(?!r|-requirement\b|e|-editable\b)")  # one that installs nothing
# `# via flask, rich` beside a pin or below it, or `# via` and then one name to a line.
_VIA = re.compile(r"\s# via\b(.*)|^\s+#   (.*)")
_REQUIRER = re.compile(rf"\s*({_NAME})(?:\[.*\])?\s*(?:\(.*\)\s*)?")


class LockedPackage(NamedTuple):
    name: str
    version: str
    is_published: bool  # it comes from an index, and not from a folder or a repository
    # What it requires, under "", and what each extra adds. Not every extra is recorded.
    requires: dict[str, list[Dependency]]


class Lock(NamedTuple):
    brings: Mapping[str, Sequence[str]]  # from each distribution, normalised, to those that it requires
    # The same with markers, and with extras told apart, as `celery` and `celery[redis]`.
    by_extra: Mapping[str, Sequence[Dependency]] = {}
    # The distributions that it installs. None if a line includes another file, or does not say what it installs.
    listed: Sequence[str] | None = None
    has_requirers: bool = True  # false for a plain list, which does not say what requires what

    def routes_from(self, starts: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """Return each distribution that is installed with `starts`, with the shortest chain from one of them."""
        routes: dict[str, tuple[str, ...]] = {name: (name,) for name in starts}
        pending = deque(routes)
        while pending:
            requirer = pending.popleft()
            for name in self.brings.get(requirer, ()):
                if name not in routes:
                    routes[name] = (*routes[requirer], name)
                    pending.append(name)
        return routes


def is_toml_lock(file_name: str) -> bool:
    """Return whether this is the name of a lock file of uv, Poetry or PDM, or of a standard one (PEP 751)."""
    return bool(_TOML_LOCK.fullmatch(file_name))


def parse_lock(file_name: str, text: str) -> Lock:
    """Return the lock file's dependency graph. Raises UnreadableError.

    A file that is not named as a TOML lock file is read as pip-compile's output.
    """
    import tomli

    brings: dict[str, set[str]] = {}
    try:
        document = tomli.loads(text) if is_toml_lock(file_name) else {}
        packages = document.get("package") or document.get("packages", ())
        for name, required in _toml_pairs(packages) if is_toml_lock(file_name) else _compiled_pairs(text):
            brings.setdefault(normalize(name), set()).update(map(normalize, required))
        by_extra = _by_extra(map(locked_package, packages))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnreadableError("it is not a valid lock file") from None
    graph = {name: sorted(brings.keys() & required - {name}) for name, required in brings.items()}
    if is_toml_lock(file_name):
        return Lock(graph, by_extra, sorted(graph))
    by_extra = {name: [Dependency(other) for other in required] for name, required in graph.items()}
    return Lock(graph, by_extra, _listed_in(text), has_requirers="# via" in text)


def _listed_in(text: str) -> list[str] | None:
    """Return the distributions of a file in pip's format, or None unless every line is understood."""
    names = set()
    for line in map(str.strip, re.sub(r"\\\r?\n", " ", _COMMENT.sub("", text)).splitlines()):
        if found := _REQUIREMENT.match(line) or _EGG.search(line):
            names.add(normalize(found[1]))
        elif line and not _OPTION.match(line):
            return None
    return sorted(names)


def _by_extra(packages: Iterable[LockedPackage]) -> dict[str, list[Dependency]]:
    """Return what each package requires, with `name[extra]` as a package of its own."""
    brings: dict[str, list[Dependency]] = {}
    for package in packages:
        for extra, required in package.requires.items():
            brings.setdefault(f"{package.name}[{extra}]" if extra else package.name, []).extend(required)
    return brings


def locked_package(table: Any) -> LockedPackage:
    """Return what a package's table in a TOML lock file says."""
    entries, extras = table.get("dependencies", ()), table.get("extras", {})
    if isinstance(entries, dict):
        requires = _poetry_requires(entries, extras)
    elif isinstance(extras, list):  # PDM has a further table for the package with its extras
        requires = {normalize(extra): list(map(_dependency, entries)) for extra in extras}
    else:
        lists = {"": entries, **table.get("optional-dependencies", {})}
        requires = {normalize(extra): list(map(_dependency, required)) for extra, required in lists.items()}
    source = table.get("source", {})
    is_published = "registry" in source or not (source or table.keys() & {"git", "path", "url", "directory", "vcs"})
    return LockedPackage(normalize(table["name"]), table.get("version", ""), is_published, requires)


def _dependency(entry: Any) -> Dependency:
    if isinstance(entry, str):
        return parse_dependency(entry)
    extras = tuple(map(normalize, entry.get("extra", ())))
    return Dependency(normalize(entry.get("name", "")), extras, entry.get("marker", ""))


def _poetry_requires(entries: dict[str, Any], extras: dict[str, list[str]]) -> dict[str, list[Dependency]]:
    required, optional = list[Dependency](), list[Dependency]()
    for name, constraints in entries.items():
        for constraint in constraints if isinstance(constraints, list) else [constraints]:
            details = constraint if isinstance(constraint, dict) else {"version": constraint}
            asked = tuple(map(normalize, details.get("extras", ())))
            dependency = Dependency(normalize(name), asked, details.get("markers", ""), details.get("version", ""))
            (optional if details.get("optional") else required).append(dependency)
    requires = {"": required}
    for extra, texts in extras.items():
        names = {normalize(_name_in(text)) for text in texts}
        if names <= {dependency.name for dependency in (*required, *optional)}:  # else nothing asked for the extra
            requires[normalize(extra)] = [dependency for dependency in optional if dependency.name in names]
    return requires


def _toml_pairs(packages: Iterable[Any]) -> Iterator[tuple[str, list[str]]]:
    """Yield the name of each locked package, with the names that it requires."""
    # uv lists every extra of the workspace's own projects, and of others only the extras that are asked for.
    for package in packages:
        is_workspace_member = not {"editable", "virtual"}.isdisjoint(package.get("source", ()))
        extras = () if is_workspace_member else package.get("optional-dependencies", {}).values()
        lists = (package.get("dependencies", ()), *extras)
        yield package["name"], [_name_in(entry) for required in lists for entry in required]


def _name_in(requirement: Any) -> str:
    """Return a requirement's name. uv and pylock.toml give a table, PDM a PEP 508 string, and Poetry a key."""
    text = requirement if isinstance(requirement, str) else requirement.get("name", "")
    return re.split(r"[^\w.-]", text)[0]


def _compiled_pairs(text: str) -> Iterator[tuple[str, list[str]]]:
    """Yield names from pip-compile's output, each with some of the names that it requires."""
    pinned = ""
    for line in text.splitlines():
        if line[:1].strip():
            pin = _PIN.match(line)
            pinned = pin[1] if pin else ""
            if pinned:
                yield pinned, []
        if pinned and (via := _VIA.search(line)):
            requirers = map(_REQUIRER.fullmatch, (via[1] or via[2] or "").split(","))
            yield from ((requirer[1], [pinned]) for requirer in requirers if requirer)


def _read(files: Files, path: str, _context: None) -> Lock | None:
    """Return the parsed lock file, or None when it cannot be read."""
    try:
        return parse_lock(path.rpartition("/")[2], files.read(path).decode("utf-8-sig", "replace"))
    except UnreadableError:
        return None


LOCKS = Task(_read)
