"""What differs between the Pythons and platforms that a project supports."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from deplint.pypi.names import is_stdlib

# The values of `sys_platform` and `os_name` on each, and two machines that it runs on.
PLATFORMS = {
    "Linux": ("linux", "posix", ("x86_64", "aarch64")),
    "Darwin": ("darwin", "posix", ("arm64", "x86_64")),
    "Windows": ("win32", "nt", ("AMD64", "ARM64")),
}
# Those for which the requirements of other distributions are worked out.
CURRENT_PYTHONS = ("3.10", "3.11", "3.12", "3.13", "3.14")


class Absence(NamedTuple):
    """Where markers keep a requirement from being installed."""

    pythons: tuple[str, ...]  # on every platform
    platforms: tuple[str, ...]  # with every Python


def known_pythons() -> list[str]:
    from stdlibs import KNOWN_VERSIONS

    return KNOWN_VERSIONS


def is_standard(module: str, pythons: Sequence[str]) -> bool:
    """Return whether any of the versions has the module or, if none is given, whether any Python ever had it."""
    top = module.partition(".")[0]
    if not is_stdlib(top):
        return (not pythons or "2.7" in pythons) and top in standard_modules("2.7")
    return top.startswith("__") or not pythons or any(top in standard_modules(version) for version in pythons)


@cache
def standard_modules(version: str) -> frozenset[str]:
    from stdlibs import stdlib_module_names

    return stdlib_module_names(version)


def marker_for(pythons: Collection[str], supported: Sequence[str], platforms: Collection[str]) -> str:
    """Return an environment marker that holds on those of the supported Pythons, and on the platforms.

    No Pythons, or no platforms, stand for all. The marker is empty if it would always hold.
    """
    clauses = []
    if indexes := [index for index, python in enumerate(supported) if python in pythons]:
        if indexes[0] > 0:
            clauses.append(f"python_version >= '{supported[indexes[0]]}'")
        if indexes[-1] + 1 < len(supported):
            clauses.append(f"python_version < '{supported[indexes[-1] + 1]}'")
    named = [values[0] for platform, values in PLATFORMS.items() if platform in platforms]
    others = [values[0] for platform, values in PLATFORMS.items() if platform not in platforms]
    if len(named) == 1:
        clauses.append(f"sys_platform == '{named[0]}'")
    elif len(others) == 1:
        clauses.append(f"sys_platform != '{others[0]}'")
    return " and ".join(clauses)


@cache
def absence_under(markers: tuple[str, ...], pythons: tuple[str, ...]) -> Absence:
    """Return where none of the markers holds. Without `pythons`, only platforms are told apart."""

    def is_installed(python: str, platform: str) -> bool:
        return any(may_hold(marker, python, platform) for marker in markers)

    candidates = pythons or reversed(known_pythons())
    present = [python for python in candidates if any(is_installed(python, platform) for platform in PLATFORMS)]
    platforms = (platform for platform in PLATFORMS if not any(is_installed(python, platform) for python in present))
    return Absence(tuple(python for python in pythons if python not in present), tuple(platforms) if present else ())


@cache
def may_hold(marker: str, python: str, platform: str) -> bool:
    """Return whether the marker may hold. Every variable is given, so the Python that runs deplint does not matter."""
    from packaging.markers import Marker

    sys_platform, os_name, machines = PLATFORMS[platform]
    fixed = {
        "python_version": python,
        "platform_system": platform,
        "sys_platform": sys_platform,
        "os_name": os_name,
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
    }
    variants = (
        {"platform_machine": machine, "python_full_version": release, "implementation_version": release}
        for machine in machines
        for release in (f"{python}.99", f"{python}.0")
    )
    if any(name in marker for name in ("platform_release", "platform_version", "extra")):
        return True
    try:
        parsed = Marker(marker)
        return any(parsed.evaluate(fixed | variant) for variant in variants)
    except (ValueError, KeyError):
        return True
