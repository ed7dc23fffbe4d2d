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
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import tomli
from packaging.markers import Marker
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
ALWAYS = "python_version >= '3'"
FROM_WHEEL, FROM_TABLE, FROM_FULL_LOCK, FROM_UV_LOCK = range(4)


class Release(NamedTuple):
    key: str
    version: str
    rank: int  # of its source; the lowest is believed
    requires: str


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
    is_uv = path.name == "uv.lock"
    if document.keys() & {"conflicts", "supported-markers"} or document.get("manifest", {}).get("dependency-metadata"):
        return  # its markers, or its requirements, are the project's own
    for table in document.get("package", ()):
        name, version, is_published, requires = locked_package(table)
        # For a package that is locked at several versions, uv adds the marker of each version to what that requires.
        if is_published and "resolution-markers" not in table:
            yield from releases(name, version, FROM_UV_LOCK if is_uv else FROM_FULL_LOCK, requires)


def from_table() -> Iterator[Release]:
    for line in published_table.TABLE.strip().splitlines():
        key, oldest, newest, requires = line.split(" ", 3)
        yield from (Release(key, version, FROM_TABLE, requires) for version in (oldest, newest))


def releases(name: str, version: str, rank: int, requires: dict[str, list[Dependency]]) -> Iterator[Release]:
    try:
        parsed = Version(version)
    except InvalidVersion:
        return
    if parsed.local:  # a build for one kind of hardware
        return
    for extra, dependencies in requires.items():
        if not is_development_extra(extra):
            yield Release(f"{name}[{extra}]" if extra else name, str(parsed), rank, written(dependencies))


def written(dependencies: Iterable[Dependency]) -> str:
    """Return the requirements in the table's form, each with the simplest marker that covers where it applies."""
    environments: dict[str, set[tuple[str, str]]] = {}
    for name, extras, marker in dependencies:
        marker = str(Marker(EXTRA_TEST.sub(ALWAYS, marker or ALWAYS)))
        holding = {(python, os) for python in CURRENT_PYTHONS for os in PLATFORMS if may_hold(marker, python, os)}
        environments.setdefault(f"{name}[{','.join(sorted(extras))}]" if extras else name, set()).update(holding)
    entries = []
    for key, holding in sorted(environments.items()):
        if holding:
            pythons, platforms = zip(*holding, strict=True)
            marker = marker_for(pythons, CURRENT_PYTHONS, platforms)
            entries.append(f"{key};{marker}" if marker else key)
    return "|".join(entries) or "-"


def table_lines(found: Iterable[Release]) -> Iterator[str]:
    """Yield a line for each run of releases that require the same. The newest run of a distribution comes first."""
    by_key: dict[str, dict[str, str]] = {}
    for release in sorted(found, key=lambda release: (release.rank, -len(release.requires), release.requires)):
        by_key.setdefault(release.key, {}).setdefault(release.version, release.requires)
    for key, by_version in sorted(by_key.items()):
        for requires, run in groupby(sorted(by_version, key=Version, reverse=True), by_version.get):
            versions = list(run)
            yield f"{key} {versions[-1]} {versions[0]} {requires}"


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
