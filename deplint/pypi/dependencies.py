"""One distribution's requirement on another, as lock files and published metadata give it."""

import re
from typing import NamedTuple

from deplint.pypi.names import normalize

_NAME_AND_EXTRAS = re.compile(r"\s*([\w.-]*)\s*(?:\[([^\]]*)\])?")


class Dependency(NamedTuple):
    name: str
    extras: tuple[str, ...] = ()
    marker: str = ""
    specifier: str = ""  # of its version


def parse_dependency(text: str) -> Dependency:
    """Return a PEP 508 requirement. A tool wrote it, so it is not checked."""
    requirement, _, marker = text.partition(";")
    found = _NAME_AND_EXTRAS.match(requirement)
    assert found, "the pattern matches any text"
    extras = tuple(normalize(extra) for extra in re.findall(r"[\w.-]+", found[2] or ""))
    specifier = re.sub(r"@.*|[\s()]", "", requirement[found.end() :])
    return Dependency(normalize(found[1]), extras, marker.strip(), specifier)
