"""The vertices that stand for a label of a repository outside the checkout."""

import re
from collections.abc import Iterator

from deplint.manifests.locks import LOCKS
from deplint.pypi.names import normalize
from deplint.targets.affected import model
from deplint.targets.dialects.base import Workspace
from deplint.targets.graph import Graph
from deplint.targets.labels import Label
from deplint.tree.impact import SURE
from deplint.tree.paths import join

# Nearly every target uses these, and they use neither a project's pip hubs nor its libraries.
_SELF_CONTAINED = frozenset(
    {"aspect_rules_py", "bazel_skylib", "bazel_tools", "platforms", "rules_cc", "rules_python", "rules_shell"}
)
_PYTHON_VERSION = re.compile(r"^\d+_|^pypi_+")  # between a hub's name and a distribution's


def outside_deps(graph: Graph, label: Label, workspace: Workspace) -> Iterator[tuple[str, str]]:
    """Yield what a label that is written in the workspace rests on, each with SURE or a reason for doubt."""
    main = graph.layout.main_of(workspace)
    name = label.repository
    home = workspace.repositories.get(name) if name else workspace.folder
    if home is not None:
        # Its package is gone, or was never there.
        folder = join(home, label.package or "")
        yield from ((join(folder, file), SURE) for file in (label.name, *workspace.build_file_names))
        return
    yield model.repository(name), SURE
    hubs = {**main.pip_hubs, **workspace.pip_hubs}
    hub = max((hub for hub in hubs if name == hub or name.startswith(f"{hub}_")), key=len, default=None)
    if hub is not None:
        yield model.repository(hub), SURE
        yield from _pins(graph, list(hubs[hub]), _distribution(label, hub))
    is_pip = hub is not None and name not in main.outside_repositories
    has_known_deps = is_pip or name in _SELF_CONTAINED or main.outside_repositories.get(name)
    if not has_known_deps and not graph.dialect.has_monorepo_cells:
        yield model.OUTSIDE_REPOSITORIES, model.OUTSIDE_DEP


def _distribution(label: Label, hub: str) -> str:
    """Return the name in `@hub//name`, `@hub//:name` or `@hub_name//:pkg`."""
    if label.repository == hub:
        return normalize((label.package or label.name).partition("/")[0])
    return normalize(_PYTHON_VERSION.sub("", label.repository.removeprefix(f"{hub}_")))


def _pins(graph: Graph, paths: list[str], distribution: str) -> Iterator[tuple[str, str]]:
    """Yield the distribution's pin in each lock file. A name that none of them has may stand for any pin."""
    yield from ((model.pin(path, distribution), SURE) for path in paths)
    locks = map(LOCKS.on(graph.snapshot), paths)
    if not any(lock and distribution in lock.brings for lock in locks):
        yield from ((model.any_pin(path), model.POSSIBLE_DEP) for path in paths)
