"""Which distribution provides which module, known without anything installed. Every run imports this: keep it light."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from types import MappingProxyType

from deplint.pypi.known_modules import NAMESPACES, known_providers

Overrides = Mapping[str, Sequence[str]]  # from a distribution to its modules

_NO_OVERRIDES: Overrides = MappingProxyType({})


@cache
def normalize(name: str) -> str:
    """Return the name as PEP 503 normalises it."""
    return re.sub(r"[-_.]+", "-", name).lower()


def distributions_of(module: str, overrides: Overrides = _NO_OVERRIDES) -> tuple[str, ...]:
    """Return the normalised distributions that may provide a dotted module, best first. There is at least one."""
    for prefix in prefixes_of(module) if overrides else ():
        if stated := tuple(normalize(name) for name, modules in overrides.items() if prefix in modules):
            return stated
    return _inferred(module)


def is_namespace(module: str) -> bool:
    """Return whether several distributions share this package, so that only a name inside it tells them apart."""
    return module in NAMESPACES


def is_stdlib(module: str) -> bool:
    """Return whether the module is in the standard library of any Python 3."""
    return module.partition(".")[0] in _standard_modules()


def prefixes_of(module: str) -> Iterator[str]:
    """Yield the module, then each package above it."""
    while module:
        yield module
        module = module.rpartition(".")[0]


@cache
def _inferred(module: str) -> tuple[str, ...]:
    for prefix in prefixes_of(module):
        if known := known_providers(prefix):
            return known
        package = prefix.rpartition(".")[0]
        if package in NAMESPACES:
            # Generated clients put each API version in a package of its own: `pubsub_v1` is part of `pubsub`.
            unversioned = re.sub(r"_v\d\w*$", "", prefix)
            return known_providers(unversioned) or (normalize(unversioned),)
    return (normalize(module.partition(".")[0]),)


@cache
def _standard_modules() -> frozenset[str]:
    from stdlibs import module_names

    return module_names | {"__future__", "__main__"}
