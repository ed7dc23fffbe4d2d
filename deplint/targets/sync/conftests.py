"""The `conftest.py` files that pytest loads for a test."""

import re

from deplint.targets.sync.context import SyncContext
from deplint.tree.paths import ancestors, is_under, join, parent

_ANNOTATION = re.compile(r"#\s*gazelle:include_pytest_conftest\s+(\S+)")
_FALSE = ("0", "f", "false")  # as Go reads them, in any case


def conftests_above(ctx: SyncContext, path: str) -> list[str]:
    """Return those of the file's folder and above, nearest first, less the ones that Gazelle is told to leave out."""
    stated = _ANNOTATION.findall(ctx.text(path))
    if stated and stated[-1].lower() in _FALSE:
        return []
    folder = parent(path)
    workspace, options = ctx.graph.layout.workspace_of(folder), ctx.graph.gazelle.at(folder).options
    takes_ancestors = options.get("python_include_ancestor_conftest", "").lower() not in _FALSE
    top = workspace.folder if workspace and takes_ancestors else folder
    conftests = (join(above, "conftest.py") for above in ancestors(folder) if is_under(above, top))
    return [conftest for conftest in conftests if conftest in ctx.sources and conftest != path]
