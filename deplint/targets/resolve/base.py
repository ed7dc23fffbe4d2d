"""What the components that resolve imports have in common."""

from collections.abc import Callable

from deplint.engine.queries import Component
from deplint.engine.snapshot import Snapshot
from deplint.python.sources import Sources
from deplint.settings import settings_of
from deplint.targets.graph import Graph
from deplint.targets.packages import Feature
from deplint.targets.reach import Reach


class GraphComponent(Component):
    """Queries on the graph of one build system. Each of its indexes has build files as its units."""

    def __init__(self, snapshot: Snapshot, dialect: str, *rest_of_scope: str) -> None:
        super().__init__(snapshot, dialect, *rest_of_scope)
        self.graph = Graph.of(snapshot, dialect)
        self.reach = Reach.of(snapshot, dialect)
        self.sources = Sources.of(snapshot)
        self.settings = settings_of(snapshot)


def build_files(component: GraphComponent) -> list[str]:
    return component.graph.packages.paths()


def build_files_with(feature: Feature) -> Callable[[GraphComponent], list[str]]:
    return lambda component: component.graph.packages.paths_with(feature)


python_build_files = build_files_with(Feature.PYTHON)
