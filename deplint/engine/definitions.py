"""The functions whose results the engine keeps, by name, so that a stored result can be run again."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, get_type_hints

from deplint.engine import codec
from deplint.engine.kinds import Kind
from deplint.engine.results import NOT_DECODED, Result

if TYPE_CHECKING:
    from deplint.engine.snapshot import Snapshot

_DEFINITIONS: dict[str, "Definition"] = {}


class Definition(ABC):
    is_bulky = False  # its results take so much memory that none should be held both as data and as a value

    def __init__(self, function: Callable[..., Any], name_suffix: str = "") -> None:
        self.function = function
        self.name = f"{function.__module__}:{function.__qualname__}{name_suffix}"
        _DEFINITIONS[self.name] = self

    @abstractmethod
    def refresh(self, snapshot: "Snapshot", kind: Kind) -> None:
        """Leave the kind without stale results: run each again, or discard it."""

    def value_of(self, result: Result) -> Any:
        if result.value is NOT_DECODED:
            result.value = self.decode(result.data)
            if self.is_bulky:
                result.drop_data()
        return result.value

    @cached_property
    def annotations(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    @cached_property
    def decode(self) -> Callable[[bytes], Any]:
        return codec.decoder(self.annotations["return"])


def find_definition(name: str) -> Definition:
    if name not in _DEFINITIONS and name.startswith("deplint."):
        import_module(name.partition(":")[0])
    return _DEFINITIONS[name]
