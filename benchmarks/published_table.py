"""Write deplint/pypi/published_table.py, the table of what distributions require, from their published metadata.

    python benchmarks/published_table.py PATH...

A PATH is a wheel, a lock file of uv, Poetry or PDM, a site-packages folder, or a folder that holds wheels and lock
files at any depth. Nothing is downloaded: `pip download -d PATH NAME...` gets wheels from pip's own index.

The table keeps the releases that it has, unless `--fresh` is given. For one release, a wheel is believed before the
table, and the table before a lock file, whose markers hold only for the Pythons and platforms that it was made for.
Run name_agreement.py on the same wheels to check the tables of names.
"""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution, distributions
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import tomli
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from deplint.manifests.conventions import is_development_extra
from deplint.manifests.locks import is_toml_lock, locked_package
from deplint.pypi import published_table
from deplint.pypi.dependencies import Dependency, parse_dependency
from deplint.pypi.names import normalize
from deplint.requirements.pythons import CURRENT_PYTHONS, PLATFORMS, marker_for, may_hold

HEADER = '''"""What releases of common distributions require. benchmarks/published_table.py writes this file.

A line has a distribution or `name[extra]`, the oldest and the newest of a run of releases, and what those require.
"""

# ruff: noqa: E501
'''
EXTRA_TEST = re.compile(r"""extra\s*==\s*["']([^"']+)["']""")
CONFLICT = re.compile(r" or \([^()]*extra == [^()]*\)")  # how uv writes that two extras are never installed together
ALWAYS = "python_version >= '3'"
FROM_WHEEL, FROM_TABLE, FROM_FULL_LOCK, FROM_UV_LOCK, FROM_LIMITED_LOCK = range(5)


class Release(NamedTuple):
    key: str
    version: str
    rank: int  # of its source; the lowest is believed
    requires: list[Dependency]


def installed_or_packed(paths: Iterable[Path]) -> Iterator[Distribution]:
    """Yield the distributions that are installed in the paths, and those of the wheels among or below them."""
    for path in paths:
        places = [path, *sorted(path.rglob("*.whl"))]
        yield from (found for found in distributions(path=list(map(str, places))) if found.read_text("RECORD"))


def from_metadata(distribution: Distribution) -> Iterator[Release]:
    if distribution.read_text("direct_url.json"):  # it was not installed from an index
        return
    extras = map(normalize, distribution.metadata.get_all("Provides-Extra") or ())
    requires: dict[str, list[Dependency]] = {extra: [] for extra in ("", *extras)}
    for dependency in map(parse_dependency, distribution.requires or ()):
        for extra in EXTRA_TEST.findall(dependency.marker) or [""]:
            requires.setdefault(normalize(extra), []).append(dependency)
    yield from releases(normalize(distribution.name), distribution.version, FROM_WHEEL, requires)


def from_lock(path: Path) -> Iterator[Release]:
    document = tomli.loads(path.read_text(encoding="utf-8"))
    if document.get("manifest", {}).get("dependency-metadata"):
        return  # the project states some requirements itself
    pythons = pythons_of(document)
    is_limited = bool(document.keys() & {"conflicts", "supported-markers"})
    for table in document.get("package", ()):
        name, version, is_published, requires = locked_package(table)
        rank = FROM_UV_LOCK if path.name == "uv.lock" else FROM_FULL_LOCK
        if is_limited or "resolution-markers" in table:
            rank = FROM_LIMITED_LOCK
        yield from releases(name, version, rank, requires, pythons) if is_published else ()


def pythons_of(lock: dict) -> Sequence[str]:
    """Return the current Pythons that a lock file is made for."""
    stated = lock.get("requires-python") or lock.get("metadata", {}).get("python-versions", "")
    try:
        allowed = SpecifierSet(stated.replace("^", ">="))
    except InvalidSpecifier:
        return CURRENT_PYTHONS
    return [python for python in CURRENT_PYTHONS if allowed.contains(f"{python}.9")] or CURRENT_PYTHONS


def from_table() -> Iterator[Release]:
    for line in published_table.TABLE.strip().splitlines():
        key, oldest, newest, texts = line.split(" ", 3)
        requires = [parse_dependency(text) for text in texts.split("|") if text != "-"]
        yield from (Release(key, version, FROM_TABLE, requires) for version in (oldest, newest))


def releases(
    name: str, version: str, rank: int, requires: dict[str, list[Dependency]], pythons: Sequence[str] = CURRENT_PYTHONS
) -> Iterator[Release]:
    try:
        parsed = Version(version)
    except InvalidVersion:
        return
    for extra, dependencies in requires.items() if not parsed.local else ():  # that is a build for some hardware
        if not is_development_extra(extra):
            simple = simplified(dependencies, pythons, is_from_uv=rank >= FROM_UV_LOCK)
            yield Release(f"{name}[{extra}]" if extra else name, str(parsed), rank, simple)


def simplified(dependencies: Iterable[Dependency], pythons: Sequence[str], *, is_from_uv: bool) -> list[Dependency]:
    """Return each requirement once, with the simplest marker that covers where it applies."""
    environments: dict[tuple[str, tuple[str, ...]], set[tuple[str, str]]] = {}
    specifiers = {}
    for name, extras, marker, specifier in dependencies:
        marker = EXTRA_TEST.sub(ALWAYS, CONFLICT.sub("", marker) or ALWAYS)
        holding = {(python, os) for python in pythons for os in PLATFORMS if may_hold(marker, python, os)}
        environments.setdefault((name, tuple(sorted(extras))), set()).update(holding)
        specifiers[name] = "" if name in specifiers else specifier
    # uv adds to each marker where the package itself is installed. That shows as a marker which all of them share.
    everywhere = set().union(*environments.values())
    is_shared = is_from_uv and sum(holding == everywhere for holding in environments.values()) > 1
    found = []
    for (name, extras), holding in sorted(environments.items()):
        if holding:
            on_pythons, on_platforms = zip(*holding, strict=True)
            marker = "" if is_shared and holding == everywhere else marker_for(on_pythons, pythons, on_platforms)
            found.append(Dependency(name, extras, marker, specifiers[name]))
    return found


def written(dependency: Dependency, by_version: dict[str, list[Dependency]]) -> str:
    """Return a requirement in the table's form. `by_version` has what its releases require, from the newest.

    It has a version limit only if that holds it back to a release with other requirements.
    """
    name, extras, marker, specifier = dependency
    try:
        allowed = list(SpecifierSet(specifier).filter(by_version, prereleases=True))
    except InvalidSpecifier:
        allowed = []
    required = ({entry.name for entry in by_version[version]} for version in (*allowed[:1], *list(by_version)[:1]))
    limit = f"<={allowed[0]}" if allowed and next(required) != next(required) else ""
    return name + (f"[{','.join(extras)}]" if extras else "") + limit + (f";{marker}" if marker else "")


def table_lines(found: Iterable[Release]) -> Iterator[str]:
    """Yield a line for each run of releases that require the same. The newest run of a distribution comes first."""
    by_key: dict[str, dict[str, list[Dependency]]] = {}
    by_belief = sorted(found, key=lambda release: (release.rank, -len(release.requires), release.requires))
    for release in sorted(by_belief, key=lambda release: Version(release.version), reverse=True):
        by_key.setdefault(release.key, {}).setdefault(release.version, release.requires)
    for key, by_version in sorted(by_key.items()):
        texts = {
            version: "|".join(written(entry, by_key.get(entry.name, {})) for entry in requires) or "-"
            for version, requires in by_version.items()
        }
        for text, run in groupby(texts, texts.get):
            versions = list(run)
            yield f"{key} {versions[-1]} {versions[0]} {text}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--fresh", action="store_true", help="drop the releases that the table has")
    args = parser.parse_args()
    found = [] if args.fresh else list(from_table())
    for distribution in installed_or_packed(args.paths):
        found += from_metadata(distribution)
    for path in args.paths:
        for lock in filter(lambda file: is_toml_lock(file.name), [path, *sorted(path.rglob("*.lock"))]):
            found += from_lock(lock)
    lines = list(table_lines(found))
    Path(published_table.__file__).write_text(f'{HEADER}\nTABLE = """\n' + "\n".join(lines) + '\n"""\n')
    print(f"{len({release.key for release in found if '[' not in release.key})} distributions, {len(lines)} lines")
    return 0


if __name__ == "__main__":
    sys.exit(main())
