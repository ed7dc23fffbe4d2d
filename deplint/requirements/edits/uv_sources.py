"""Adding an entry to `[tool.uv.sources]` in the text of a pyproject.toml."""

import tomli

from deplint.errors import CannotEditError
from deplint.manifests.toml_spans import spans_of
from deplint.pypi.names import normalize
from deplint.requirements.edits import entries
from deplint.requirements.edits.in_toml import TomlList

_KEY = ("tool", "uv", "sources")
_MEMBER = "{ workspace = true }"


def with_workspace_source(text: str, name: str) -> str:
    """Return the text with a source that makes the distribution a workspace member. Raises CannotEditError."""
    try:
        wanted = tomli.loads(text, parse_float=str)  # a NaN would differ from itself
        sources = wanted.setdefault("tool", {}).setdefault("uv", {}).setdefault("sources", {})
        if name in map(normalize, sources):
            return text
        sources[name] = {"workspace": True}
        edited = _added(text, name)
        if tomli.loads(edited, parse_float=str) == wanted:
            return edited
    except (ValueError, TypeError, AttributeError):
        pass
    raise CannotEditError(f"tool.uv.sources is not written as one table; add {name} = {_MEMBER} to it")


def _added(text: str, name: str) -> str:
    if _KEY in spans_of(text):
        return TomlList(text, _KEY).with_entry(name, f"{name} = {_MEMBER}")
    newline = entries.newline_of(text)
    ended = text if text.endswith("\n") else text + newline
    return ended + newline.join(["", "[tool.uv.sources]", f"{name} = {_MEMBER}", ""])
