"""YAML as lists, dicts and scalars that know their place."""

from typing import Any, NamedTuple

from deplint.errors import UnreadableError

_MOST_NESTING = 100


class Scalar(NamedTuple):
    value: str
    start: int
    end: int


def child(node: object, *keys: str) -> object:
    for key in keys:
        node = node.get(key) if isinstance(node, dict) else None
    return node


def text_at(node: object, *keys: str) -> str:
    found = child(node, *keys)
    return found.value if isinstance(found, Scalar) else ""


def scalars(node: object) -> list[Scalar]:
    """Return the node itself if it is a scalar, or the scalars in it if it is a list."""
    return [item for item in (node if isinstance(node, list) else [node]) if isinstance(item, Scalar)]


def documents_of(text: str) -> list[Any]:
    """Return the documents of a YAML file. Raises UnreadableError.

    They are built from events, since PyYAML's own composer recurses without a limit.
    """
    import yaml

    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if type(event) is yaml.ScalarEvent:
                start, end = getattr(event.start_mark, "index", 0), getattr(event.end_mark, "index", 0)
                stack[-1].append(Scalar(event.value, start, end))
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
                if len(stack) > _MOST_NESTING:
                    raise UnreadableError("it is nested too deeply")
            elif isinstance(event, yaml.SequenceEndEvent):
                stack[-2].append(stack.pop())
            elif isinstance(event, yaml.MappingEndEvent):
                items = stack.pop()
                pairs = zip(items[::2], items[1::2], strict=True)
                stack[-1].append({key.value: value for key, value in pairs if isinstance(key, Scalar)})
            elif isinstance(event, yaml.AliasEvent):
                stack[-1].append(None)
    except (yaml.YAMLError, ValueError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise UnreadableError("it is not valid YAML", line) from None
    return stack[0]
