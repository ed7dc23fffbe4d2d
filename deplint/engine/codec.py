"""Results as JSON, and back. Types come from a query's annotation, so a cache cannot name anything to be run."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

import msgspec


def _as_builtin(value: object) -> str:
    if not isinstance(value, str):  # such as a Starlark string that knows where it is written
        raise NotImplementedError(f"{type(value).__name__} is not plain data")
    return str.__str__(value)


_encode = msgspec.json.Encoder(enc_hook=_as_builtin).encode


def encode(value: object) -> bytes:
    try:
        return _encode(value)
    except UnicodeEncodeError:
        # Paths and texts may hold lone surrogates, which only the standard library's JSON takes.
        return json.dumps(msgspec.to_builtins(value, enc_hook=_as_builtin)).encode()


def decoder(result_type: Any) -> Callable[[bytes], Any]:
    """Return a function that turns the output of `encode` into a value of this type."""
    decode_strictly = msgspec.json.Decoder(result_type, dec_hook=_untagged).decode

    def decode(data: bytes) -> Any:
        if b"\\ud" in data:
            return msgspec.convert(json.loads(data), result_type, dec_hook=_untagged)
        return decode_strictly(data)

    return decode


def tagged(value: object) -> tuple[str, object]:
    """Return a named tuple with the name of its class, which is how to store it where the annotation is a protocol."""
    return f"{type(value).__module__}:{type(value).__name__}", value


def _untagged(_protocol: type, stored: Any) -> Any:
    name, fields = stored
    return msgspec.convert(fields, _named_tuple(name), dec_hook=_untagged)


@cache
def _named_tuple(name: str) -> Any:
    module, _, attribute = name.partition(":")
    found = getattr(import_module(module), attribute) if module.startswith("deplint.") else None
    if not hasattr(found, "_fields"):
        raise ValueError(f"{name} is not one of deplint's named tuples")
    return found
