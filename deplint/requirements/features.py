"""Which missing distributions serve one feature of a library, so that not every user should have to install them."""

import re
from collections.abc import Iterable, Sequence

from deplint.manifests.model import Purpose
from deplint.pypi.matching import squash
from deplint.requirements.loading import Loading
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import UndeclaredImport

_SHORTEST_NAME_INSIDE_A_WORD = 5  # `jinja2tags` is for jinja2, but `array` is not for ray


def with_features_marked(
    undeclared_imports: Sequence[UndeclaredImport], subproject: Subproject, loading: Loading
) -> list[UndeclaredImport]:
    """Return all the undeclared imports of a project, with `serves_a_feature` set."""
    if not subproject.is_built:  # an application has no extras
        return list(undeclared_imports)
    extras = {requirement.name for requirement in subproject.requirements if requirement.purpose is Purpose.EXTRA}
    extras.discard(subproject.name)
    by_path: dict[str, list[UndeclaredImport]] = {}
    for undeclared in undeclared_imports:
        by_path.setdefault(undeclared.path, []).append(undeclared)

    def is_adapter(path: str) -> bool:
        not_installed = (undeclared.top for undeclared in by_path[path] if not undeclared.route)
        return _is_named_for(loading.place_of(path), extras.union(not_installed))

    for_all: set[str] = set()
    for undeclared in undeclared_imports:
        if undeclared.distribution in for_all:
            continue
        if undeclared.entry_chain or undeclared.route or not (undeclared.optional_route or is_adapter(undeclared.path)):
            for_all.add(undeclared.distribution)
    return [
        undeclared if undeclared.distribution in for_all else undeclared._replace(serves_a_feature=True)
        for undeclared in undeclared_imports
    ]


def _is_named_for(place: str, libraries: Iterable[str]) -> bool:
    """Return whether the path in the wheel names one of the libraries, as `shop/stores/redis_store.py` does redis.

    The top-level package is named for the whole project, and does not count.
    """
    inner = place.partition("/")[2].removesuffix(".py").lower()
    words, joined = set(re.split("[/_]", inner)), inner.replace("_", "")
    return any(
        name in words or (len(name) >= _SHORTEST_NAME_INSIDE_A_WORD and name in joined)
        for name in map(squash, libraries)
    )
