"""Reading every build file of a checkout, through the cache."""

from deplint.engine.files import Files
from deplint.engine.scheduler import Scheduler, Task
from deplint.settings import Settings
from deplint.targets.gazelle import Gazelle
from deplint.targets.graph import Graph
from deplint.targets.inputs import PackageInputs
from deplint.targets.model import Package, Role
from deplint.targets.workspaces import Layout, find_layouts


def read_graphs(scheduler: Scheduler, settings: Settings) -> list[Graph]:
    """One graph for each dialect in use."""
    graphs = []
    for layout in find_layouts(scheduler.tree):
        if paths := layout.build_files(scheduler.tree):
            gazelle = Gazelle(scheduler, paths if layout.dialect.reads_directives else [])
            stated = {kind: Role(role) for kind, role in settings.rule_kinds.items()}
            layout = layout._replace(rule_kinds=gazelle.rule_kinds | stated)
            graphs.append(Graph(scheduler.tree, layout, scheduler.map(PACKAGES, paths, layout), gazelle, settings))
    return graphs


def _evaluate(files: Files, path: str, layout: Layout) -> Package:
    from deplint.targets.evaluate.package import evaluate_package  # a warm run never needs the evaluator

    return evaluate_package(files, path, layout)


def _evaluate_inputs(files: Files, path: str, layout: Layout) -> PackageInputs:
    from deplint.targets.evaluate.inputs import evaluate_inputs

    return evaluate_inputs(files, path, layout)


INPUTS = Task("inputs", _evaluate_inputs, is_uneven=True)
PACKAGES = Task("packages", _evaluate, is_uneven=True)
