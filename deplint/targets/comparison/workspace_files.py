"""What a change broke in `MODULE.bazel` or `WORKSPACE`: its text, or a file that it names, such as a lock file."""

import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.targets.dialects.base import Workspace
from deplint.targets.dialects.declarations import declarations, path_of, text_without_comments
from deplint.targets.dialects.pip_hubs import renamed_repositories
from deplint.targets.evaluate.generated import may_be_generated
from deplint.targets.graph import Graph
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Refusal
from deplint.tree.build_files import BAZEL_MARKERS
from deplint.tree.paths import join

# Any other argument of a hub may name its requirements.
_NO_REQUIREMENTS = ("", "name", "hub_name", "python_version", "python_interpreter_target")
# What some version of Bazel gives a `WORKSPACE` file without a `load`.
_WORKSPACE_FUNCTION = re.compile(
    r"load|workspace|bind|Label|existing_rules?|register_\w+|local_config_\w+|maven_\w+|\w+_repository|(new_)?http_\w+"
)


def workspace_refusals(graph: Graph, old_graph: Graph) -> Iterator[Refusal]:
    """Yield what is wrong with each workspace's own files, and was not at the base."""
    for folder, workspace in graph.layout.workspaces.items():
        old = old_graph.layout.workspaces.get(folder)
        if old is None or graph.dialect.has_monorepo_cells or graph.layout.is_set_aside(join(folder, "BUILD")):
            continue
        if old.is_declared and not workspace.is_declared:
            yield from _lost_marker(graph, old_graph, folder)
        calls = (call for call in declarations(graph.files, folder) if not call.is_loaded)
        texts = {text for call in calls for strings in call.strings.values() for text in strings if is_label(text)}
        for text in sorted(texts):
            if removed := _removed(graph, old_graph, workspace, text):
                at = _place_of(graph.files, folder, text).saying(
                    f'"{text}" names nothing: the change removes {removed}'
                )
                yield Refusal(at, f"restore {removed}, or name the file where it is now", is_certain=False)
        for path in filter(graph.files.is_file, (join(folder, name) for name in BAZEL_MARKERS)):
            yield from _new_mistakes(graph.files, old_graph.files, path)
        yield from _lost_symbols(graph, old_graph, folder)
        yield from _lost_hubs(graph, workspace, old)
        yield from _misnamed_locks(graph, old_graph, folder)
        for hub in sorted(workspace.pip_hubs.keys() & old.pip_hubs.keys()):
            if _names_requirements(old_graph.files, folder, hub) and not _names_requirements(graph.files, folder, hub):
                at = _place_of(graph.files, folder, hub).saying(f"the pip hub {hub} names no requirements")
                yield Refusal(at, "put back its requirements_lock", is_certain=False)


def _lost_hubs(graph: Graph, workspace: Workspace, old: Workspace) -> Iterator[Refusal]:
    """Yield each pip hub that `use_repo` still asks for, and each whose new lock file is not there."""
    files, folder = graph.files, workspace.folder
    calls = [call for call in declarations(files, folder) if not call.is_loaded]
    used = {text for call in calls if call.function == "use_repo" for texts in call.strings.values() for text in texts}
    is_computed = any(call.strings.get("hub_name") == [] for call in calls)
    for hub in sorted(used & old.pip_hubs.keys() - workspace.pip_hubs.keys()) if not is_computed else ():
        at = _place_of(files, folder, hub).saying(f"use_repo asks for the pip hub {hub}, which is no longer declared")
        yield Refusal(at, "declare the hub, or use its new name", is_certain=False)


def _misnamed_locks(graph: Graph, old_graph: Graph, folder: str) -> Iterator[Refusal]:
    """Yield each label of a lock file that is new, and names no file."""
    old_text = "".join(text_without_comments(old_graph.files, join(folder, name)) for name in BAZEL_MARKERS)
    calls = (call for call in declarations(graph.files, folder) if not call.is_loaded)
    for text in sorted({call.text("requirements_lock") for call in calls} - {""}):
        path = path_of(folder, text) if text.endswith(".txt") and "{" not in text and "%" not in text else None
        if path and text not in old_text and not graph.files.is_file(path) and not may_be_generated(graph.files, path):
            at = _place_of(graph.files, folder, text).saying(f'"{text}" names no file')
            yield Refusal(at, "name the lock file where it is", is_certain=False)


def _lost_symbols(graph: Graph, old_graph: Graph, folder: str) -> Iterator[Refusal]:
    """Yield each symbol that a `WORKSPACE` file loads from the checkout, and that the change removed there."""
    calls = (call for call in declarations(graph.files, folder) if not call.is_loaded)
    loads = (call.strings[""] for call in calls if call.function == "load")
    for label, *symbols in filter(None, loads):
        loaded = path_of(folder, label) or ""
        if text_without_comments(graph.files, loaded) != text_without_comments(old_graph.files, loaded):
            from deplint.targets.evaluate.loader import defines  # few runs need the evaluator

            for name in symbols:
                if old_graph.files.is_file(loaded) and not defines(graph.files, loaded, name):
                    at = _place_of(graph.files, folder, label).saying(f"{label} does not define {name}")
                    yield Refusal(at, f"define {name} in {loaded}, or load it from where it is now", is_certain=False)


def _names_requirements(files: Files, folder: str, hub: str) -> bool:
    declared = list(declarations(files, folder))
    name = dict(renamed_repositories(declared)).get(hub, hub)
    calls = (call for call in declared if name in (call.text("hub_name"), call.text("name")))
    return any(keyword not in _NO_REQUIREMENTS for call in calls for keyword in call.strings)


def _new_mistakes(files: Files, old_files: Files, path: str) -> Iterator[Refusal]:
    """Yield the mistakes in a file's syntax and names that its old text did not have."""
    if not old_files.is_file(path) or text_without_comments(files, path) == text_without_comments(old_files, path):
        return
    from deplint.starlark.builtins import BUILTINS
    from deplint.starlark.resolver import resolve  # few runs need the parser
    from deplint.targets.evaluate.file_checks import plain_mistakes
    from deplint.targets.evaluate.loader import read_source

    try:
        old = read_source(old_files, path)
    except UnreadableError:
        return
    try:
        source = read_source(files, path)
    except UnreadableError as error:
        yield Refusal(Location(path, error.line, message=f"cannot read this file: {error.cause}"), "fix it", False)
        return
    names, old_names = resolve(source), resolve(old)
    for name, node in names.free_names.items():
        if path.endswith("MODULE.bazel"):
            is_unknown = name not in names.called
        else:
            is_unknown = name in names.called and name not in BUILTINS and not _WORKSPACE_FUNCTION.fullmatch(name)
        if name in old_names.global_names or (is_unknown and name not in old_names.free_names):
            at = Location(*source.origin(node), f"the name {name} is not defined")
            yield Refusal(at, f"define or load {name}", is_certain=False)
    if not any(plain_mistakes(old, old_names)):
        yield from (refusal._replace(is_certain=False) for refusal in plain_mistakes(source, names))


def _lost_marker(graph: Graph, old_graph: Graph, folder: str) -> Iterator[Refusal]:
    """Yield the file that made the folder a workspace, if most of its packages are still there."""
    left = [path for path in graph.build_files.values() if not _is_in_declared_workspace(graph, path)]
    markers = (join(folder, name) for name in BAZEL_MARKERS)
    marker = next(filter(old_graph.files.is_file, markers), None)
    if marker and left and 2 * len(left) > len(old_graph.build_files):
        at = Location(left[0], message=f"this package is in no workspace: the change removes {marker}")
        yield Refusal(at, f"restore {marker}", is_certain=False)


def _is_in_declared_workspace(graph: Graph, path: str) -> bool:
    workspace = graph.layout.workspace_of(path)
    return workspace is not None and workspace.is_declared


def _removed(graph: Graph, old_graph: Graph, workspace: Workspace, text: str) -> str | None:
    label, path = parse_label(text), path_of(workspace.folder, text)
    if label is None or path is None or not old_graph.files.is_file(path) or graph.files.is_kept_elsewhere(path):
        return None
    if not graph.files.is_file(path):
        return path
    package = join(workspace.folder, label.package or "")
    return None if package in graph.packages else old_graph.packages.build_file(package)


def _place_of(files: Files, folder: str, text: str) -> Location:
    """Return where the label is written, or else the workspace's first file, which includes the one that has it."""
    paths = [path for name in BAZEL_MARKERS if files.is_file(path := join(folder, name))]
    for path in paths:
        before, found, _ = text_without_comments(files, path).replace("'", '"').partition(f'"{text}"')
        if found:
            return Location(path, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
    return Location(paths[0])
