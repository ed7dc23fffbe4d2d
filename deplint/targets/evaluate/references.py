"""The labels and files that a call of a rule names, in whatever attribute."""

from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.starlark.values import UNKNOWN_KEYS, Value, leaves
from deplint.targets.evaluate.coercion import has_unknown
from deplint.targets.evaluate.host import RuleCall
from deplint.targets.model import PYTHON_ROLES, Reference, Role, Target

_DATA = ("data", "resources")


def with_references(target: Target, call: RuleCall, files: Files, build_file: str) -> Target:
    """Return the target with what its attributes name."""
    is_standard = call.is_native and UNKNOWN_KEYS not in call.kwargs
    is_standard &= not call.rule.source or call.rule.source.startswith(("@rules_python//", "@prelude//", "prelude//"))
    attributes = (*_DATA, "srcs", "src") if target.role is Role.FILES else _DATA
    references = [
        Reference(attribute, text, *target.site[:3], is_standard, destination=key)
        for attribute in attributes
        for key, text in _keys_and_texts(call.kwargs.get(attribute))
    ]
    is_open = target.role in PYTHON_ROLES and UNKNOWN_KEYS in call.kwargs
    has_unknown_data = is_open or any(has_unknown(call.kwargs.get(attribute)) for attribute in attributes)
    return target._replace(references=references, is_standard=is_standard, has_unknown_data=has_unknown_data)


def _keys_and_texts(value: Value) -> Iterator[tuple[str, str]]:
    for key, part in value.items() if type(value) is dict else [("", value)]:
        yield from ((key if isinstance(key, str) else "", leaf) for leaf in leaves(part) if isinstance(leaf, str))
