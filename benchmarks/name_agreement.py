"""Compare what deplint knows of distributions with their files and metadata. Exits with 1 if a table is wrong.

    python benchmarks/name_agreement.py PATH... [--uncompared FILE]

A PATH is a wheel, a folder that holds wheels at any depth, or a site-packages folder. Nothing is downloaded.
`--uncompared` writes the distributions of the tables that were not found, as a file for `pip download --no-deps -r`.

Three things are compared for each distribution that is found:

- Every module that the tables say it gives must be among its files, or those of what it requires.
- Where the short table for build files has its requirements, it must have no more, on Linux with Python 3.10 or later.
- Each of its public top-level modules should be matched to it. A miss is counted, and is no fault of a table.
"""

import argparse
import csv
import re
import sys
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.version import Version
from published_table import installed_or_packed

from deplint.manifests.conventions import is_side_folder, is_tooling
from deplint.pypi.known_modules import DROPPED_MODULES, known_modules_of, modules_by_provider
from deplint.pypi.known_requirements import KNOWN_REQUIREMENTS
from deplint.pypi.matching import distribution_keys, module_keys, squash
from deplint.pypi.names import normalize, prefixes_of
from deplint.pypi.same_names import SAME_NAME_DISTRIBUTIONS

PYTHONS = ("3.10", "3.14")
GIVEN_BY_IMPORT_HOOK = {"distutils"}


def modules_of(distribution: Distribution) -> set[str]:
    rows = filter(None, csv.reader(distribution.read_text("RECORD").splitlines()))
    listed = (PurePosixPath(re.sub(r"^[^/]+\.data/(plat|pure)lib/", "", row[0])) for row in rows)
    files = (file for file in listed if file.suffix in (".py", ".so", ".pyd"))
    names = (".".join([*file.parts[:-1], file.name.partition(".")[0]]) for file in files)
    return {prefix for name in names if name.replace(".", "_").isidentifier() for prefix in prefixes_of(name)}


def required_by(distribution: Distribution) -> set[str]:
    settings = [{"python_version": python, "python_full_version": f"{python}.9", "extra": ""} for python in PYTHONS]
    required = map(Requirement, distribution.requires or ())
    return {
        normalize(entry.name) for entry in required if not entry.marker or any(map(entry.marker.evaluate, settings))
    }


def compare(name: str, installed: dict[str, Distribution]) -> Iterator[tuple[str, str | None]]:
    """Yield the kind of each comparison, and what differs."""
    own, required = modules_of(installed[name]), required_by(installed[name])
    given = own.union(*(modules_of(installed[dependency]) for dependency in required & installed.keys()))
    for module in sorted({*known_modules_of(name)} - DROPPED_MODULES - GIVEN_BY_IMPORT_HOOK):
        yield "table entries", None if module in given else f"{name} does not give {module}"
    if name in SAME_NAME_DISTRIBUTIONS:
        yield "table entries", None if squash(name) in map(squash, given) else f"{name} has no module of its name"
    if name in KNOWN_REQUIREMENTS:
        more = sorted(required - {*KNOWN_REQUIREMENTS[name]})
        yield "lists of requirements", f"{name} also requires {more}" if more else None
    tops = (module for module in own if "." not in module and not module.startswith("_") and "__mypyc" not in module)
    for top in sorted(tops):
        if not (is_side_folder(top) or is_tooling(top)):
            below = (module for module in own if module.partition(".")[0] == top)
            is_matched = any(not module_keys(module, {}).isdisjoint(distribution_keys(name)) for module in below)
            yield "modules matched", None if is_matched else f"{top} is not matched to {name}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--uncompared", type=Path, metavar="FILE")
    args = parser.parse_args()
    found = sorted(installed_or_packed(args.paths), key=lambda distribution: Version(distribution.version))
    installed = {normalize(distribution.name): distribution for distribution in found}  # the newest of each
    compared, differing = Counter[str](), Counter[str]()
    for kind, difference in (row for name in sorted(installed) for row in compare(name, installed)):
        compared[kind] += 1
        if difference:
            differing[kind] += 1
            print(f"{kind}: {difference}")
    shares = (f"{count - differing[kind]} of {count} {kind}" for kind, count in compared.items())
    print(f"{len(installed)} distributions: {', '.join(shares)}")
    entries = [*SAME_NAME_DISTRIBUTIONS, *(name for name, modules in modules_by_provider().items() for _ in modules)]
    absent = [name for name in entries if name not in installed]
    print(f"{len(absent)} of {len(entries)} table entries are of distributions that were not found")
    if args.uncompared:
        args.uncompared.write_text("".join(f"{name}\n" for name in sorted(set(absent))))
    return int(not compared or bool(differing.keys() - {"modules matched"}))


if __name__ == "__main__":
    sys.exit(main())
