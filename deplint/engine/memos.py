"""Letting go of what an object has worked out, when an edit has outdated it."""


def forget(owner: object, *cached_properties: str) -> None:
    for name in cached_properties:
        vars(owner).pop(name, None)


def is_worked_out(owner: object, cached_property: str) -> bool:
    return cached_property in vars(owner)
