"""Which missing distributions serve one feature of a library, so that not every user should have to install them."""

import re
from collections.abc import Iterable, Sequence

from deplint.pypi.matching import squash
from deplint.requirements.loading import Loading
from deplint.requirements.manifests.model import Purpose
from deplint.requirements.needs import Need

_SHORTEST_NAME_INSIDE_A_WORD = 5  # `jinja2tags` is for jinja2, but `array` is not for ray


def with_features_marked(needs: Sequence[Need], loading: Loading) -> list[Need]:
    """`needs` are all those of one project."""
    subproject = needs[0].subproject
    if not subproject.is_built:  # an application has no extras
        return list(needs)
    extras = [each.name for each in subproject.requirements if each.purpose is Purpose.EXTRA]
    names: dict[str, set[str]] = {}
    for need in needs:
        if not need.route:
            names.setdefault(need.path, set(extras) - {subproject.name}).add(need.top)
    adapters = {path for path in names if _is_named_for(loading.place_of(path), names[path])}
    for_all = {
        need.distribution
        for need in needs
        if need.start or need.route or not (need.optional_route or need.path in adapters)
    }
    return [need if need.distribution in for_all else need._replace(serves_a_feature=True) for need in needs]


def _is_named_for(place: str, libraries: Iterable[str]) -> bool:
    """As `shop/stores/redis_store.py` is for redis. The top package is named for the whole, and does not count."""
    inner = place.partition("/")[2].removesuffix(".py").lower()
    words, joined = set(re.split("[/_]", inner)), inner.replace("_", "")
    return any(
        name in words or (len(name) >= _SHORTEST_NAME_INSIDE_A_WORD and name in joined)
        for name in map(squash, libraries)
    )
