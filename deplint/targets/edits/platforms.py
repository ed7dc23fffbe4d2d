"""On which operating systems a pip hub has a distribution, by the markers and the names of its lock files."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.pypi.names import normalize
from deplint.targets.dialects.base import Workspace
from deplint.targets.dialects.declarations import declarations, text_without_comments
from deplint.targets.resolve.base import GraphComponent
from deplint.tree.paths import basename, join

_PIN = re.compile(r"^([A-Za-z0-9][\w.-]*)[^;\n]*(?:;([^\n\\]*?))?(?:[ \t]+--.*|[ \t]*\\)?[ \t\r]*$", re.M)
_ANY_VERSION = tuple(f"3.{minor}" for minor in range(9, 15))


class _System(NamedTuple):
    name: str  # in @platforms
    old_name: str  # in @bazel_tools
    words: tuple[str, ...]  # by which a lock file for it is known
    environment: dict[str, str]


_SYSTEMS = (
    _System("linux", "linux", ("linux",), {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}),
    _System(
        "macos",
        "darwin",
        ("darwin", "macos", "mac", "osx"),
        {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
    ),
    _System(
        "windows",
        "windows",
        ("windows", "win", "win32"),
        {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
    ),
)
_CPYTHON = {"implementation_name": "cpython", "platform_python_implementation": "CPython", "extra": ""}
_MACHINES = ("x86_64", "aarch64", "arm64", "AMD64")


class Availability(NamedTuple):
    conditions: tuple[str, ...] = ()  # the labels for a `select`, if it is there on some systems only
    is_everywhere: bool = True
    lock: str = ""


class Platforms(GraphComponent):
    def availability(self, workspace: Workspace, hub: str, distribution: str) -> Availability:
        """Return where the hub has the distribution. It is on no system if only another Python version has it."""
        locks = workspace.pip_hubs.get(hub, ())
        if not any(distribution in self._markers_in(path) for path in locks):
            return Availability()
        systems = [system for system in _SYSTEMS if self._has(workspace, hub, distribution, system)]
        # A system for which there is no lock file is not built for.
        if all(system in systems or not _locks_for(locks, system) for system in _SYSTEMS):
            return Availability()
        lock = next(path for path in locks if distribution in self._markers_in(path))
        return Availability(tuple(self._condition(workspace, system) for system in systems), False, lock)

    def _has(self, workspace: Workspace, hub: str, distribution: str, system: _System) -> bool:
        """Return whether it is locked for the system, with every version of Python that the hub may be used with."""
        locks = _locks_for(workspace.pip_hubs[hub], system)
        markers = [marker for path in locks for marker in self._markers_in(path).get(distribution, ())]
        versions = self._python_versions(workspace.folder, hub)
        return all(any(_holds(marker, system, version) for marker in markers) for version in versions)

    @memo
    def _markers_in(self, path: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, marker in _PIN.findall(text_without_comments(self.files, path)) if path.endswith(".txt") else ():
            found.setdefault(normalize(name), []).append(marker.strip())
        return found

    @memo
    def _python_versions(self, home: str, hub: str) -> tuple[str, ...]:
        calls = [call for call in declarations(self.files, home) if call.text("python_version")]
        of_hub = [call for call in calls if hub in (call.text("hub_name"), call.text("name"))] or calls
        versions = (call.text("python_version") for call in of_hub)
        return tuple(version for version in versions if re.fullmatch(r"3(\.\d+){1,2}", version)) or _ANY_VERSION

    def _condition(self, workspace: Workspace, system: _System) -> str:
        # A module sees @platforms only if it asks for it.
        if "platforms" in workspace.outside_repositories or not self.files.is_file(
            join(workspace.folder, "MODULE.bazel")
        ):
            return f"@platforms//os:{system.name}"
        return f"@bazel_tools//src/conditions:{system.old_name}"


def _locks_for(locks: tuple[str, ...], system: _System) -> list[str]:
    """Return the lock files that are named after the system, or else those that are named after none."""
    words = {path: set(re.split(r"[^a-z0-9]+", basename(path).lower())) for path in locks}
    own = [path for path in locks if not words[path].isdisjoint(system.words)]
    return own or [path for path in locks if all(words[path].isdisjoint(other.words) for other in _SYSTEMS)]


def _holds(text: str, system: _System, version: str) -> bool:
    if not text:
        return True
    from packaging.markers import Marker  # few locks have markers

    try:
        return any(map(Marker(text).evaluate, _environments(system, version)))
    except ValueError:
        return True  # the hub would refuse the lock file whatever is written here


def _environments(system: _System, version: str) -> Iterator[dict[str, str]]:
    """Yield every variable that a marker may use, so that none is taken from this machine."""
    full = f"{version}.0" if version.count(".") == 1 else version
    versions = {"python_version": full.rpartition(".")[0], "python_full_version": full, "implementation_version": full}
    for machine in _MACHINES:
        unknown = {"platform_machine": machine, "platform_release": "0", "platform_version": "0"}
        yield system.environment | _CPYTHON | versions | unknown
