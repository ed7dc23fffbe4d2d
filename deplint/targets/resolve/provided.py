"""The files that each target puts where Python can import them."""

import re
from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import NamedTuple

from deplint.targets.graph import Graph
from deplint.targets.labels import is_label
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node, Presence
from deplint.targets.reach import with_forwarded_deps
from deplint.tree.paths import join, relative

_MODULE_SUFFIXES = (".py", ".so", ".pyd")
_INTERPRETER_TAG = re.compile(r"\.(?:abi3|cpython-[\w-]+|cp\d+-\w+)(?=\.(?:so|pyd)$)")


# For a path: whether a target that may be depended on has it as a source, or None if no target has it so.
_IsOwned = Callable[[str], bool | None]


class Way(IntEnum):
    """How a file is provided, in the order in which its providers are listed."""

    AS_SOURCE = 0
    AS_DATA = 1
    BY_OTHER_RULE = 2
    AS_FILE = 3


class ProvidedFile(NamedTuple):
    node: Node
    path: str  # from the root; a generated file has the path that it would have
    destination: str  # its name within the package
    is_weak: bool = False  # it satisfies an import, but its target is never the dep to ask for
    way: Way = Way.AS_SOURCE


def dotted(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("__init__").rstrip("/").replace("/", ".")


def provided_as_sources(graph: Graph, folder: str) -> Iterator[ProvidedFile]:
    """Yield the modules that the package's targets have as sources, or generate."""
    for node in graph.targets_in(folder):
        yield from _of_target(graph, node)


def provided_otherwise(graph: Graph, folder: str, is_owned: _IsOwned) -> Iterator[ProvidedFile]:
    """Yield the modules that the package's targets carry as data, build with other rules, or name as files."""
    yield from _carried_as_data(graph, folder, is_owned)
    yield from (file._replace(way=Way.BY_OTHER_RULE) for file in _built_by_other_rules(graph, folder, is_owned))
    for node in graph.targets_in(folder):
        for named in _named_by(graph, node):
            if named.label_kind is LabelKind.FILE and named.name.endswith(_MODULE_SUFFIXES):
                yield _in_package(named, _without_tag(named.name), is_weak=True)._replace(way=Way.AS_FILE)


def _named_by(graph: Graph, node: Node) -> Iterator[Node]:
    """Yield what the target's labels name. A source that is simply there is no label."""
    yield from (dep for _, dep in node.deps)
    yield from node.links
    if node.is_python or node.summary.role in (Role.UNKNOWN, Role.EXTENSION):
        for file in graph.sources(node):
            if file.presence is not Presence.PRESENT or is_label(file.entry.text):
                yield graph.resolve(file.entry.text, node)


def _of_target(graph: Graph, node: Node) -> Iterator[ProvidedFile]:
    role = node.target.role
    if node.is_python or (role is Role.UNKNOWN and node.target.srcs):
        yield from _sources(graph, node)
    elif role is Role.EXTENSION:
        yield from _native_modules(node)
        yield from _sources(graph, node)
    elif role is Role.GENERATOR:
        for path, is_own in _generated_from_schemas(graph, node):
            yield ProvidedFile(node, path, relative(path, node.folder), is_weak=not is_own)


def _built_by_other_rules(graph: Graph, folder: str, is_owned: _IsOwned) -> Iterator[ProvidedFile]:
    """Yield the shared objects. Its own rule is the one to ask for each, unless a library is there to carry it."""
    carriers: dict[str, list[Node]] = {}
    for node in graph.python_targets_in(folder):
        for carried in node.successors if node.stands_for_deps else ():
            if carried.folder == node.folder:
                carriers.setdefault(carried.name, []).append(node)
    for node in (node for node in graph.targets_in(folder) if node.summary.role is Role.OTHER):
        for name in (name for name in (node.name, *node.target.outs) if name.endswith(_MODULE_SUFFIXES)):
            file = _in_package(node, _without_tag(name), is_weak=True)
            if name.endswith(".py") or is_owned(file.path):
                yield file
                continue
            libraries = [library for key in dict.fromkeys((name, node.name)) for library in carriers.get(key, ())]
            yield file._replace(is_weak=bool(libraries))
            yield from (file._replace(node=library, is_weak=False) for library in libraries)


def _without_tag(name: str) -> str:
    return _INTERPRETER_TAG.sub("", name)


def _in_package(node: Node, name: str, *, is_weak: bool = False) -> ProvidedFile:
    return ProvidedFile(node, join(node.folder, name), name, is_weak)


def _sources(graph: Graph, node: Node) -> Iterator[ProvidedFile]:
    for file in graph.sources(node):
        if file.destination.endswith((".py", ".py3")) and file.presence is not Presence.MISSING:
            path = file.path if file.path.endswith(".py") else join(node.folder, file.destination)
            yield ProvidedFile(node, path, file.destination, is_weak=node.target.role is Role.UNKNOWN)
        elif file.presence is Presence.UNKNOWN and node.is_python:
            maker = graph.resolve(file.entry.text, node)
            for path, is_own in _generated_from_schemas(graph, maker) if maker.target.role is Role.GENERATOR else ():
                yield ProvidedFile(node, path, relative(path, maker.folder), is_weak=not is_own and _is_grpc(maker))


def _carried_as_data(graph: Graph, folder: str, is_owned: _IsOwned) -> Iterator[ProvidedFile]:
    """Yield each module that is only ever carried as data, as provided by the target that carries it."""
    for node in graph.python_targets_in(folder):
        if graph.dialect.has_one_import_root:
            for path, destination in _resource_modules(graph, node):
                yield ProvidedFile(node, path, destination, is_owned(path) is not None, Way.AS_DATA)
        renamed = {reference.text for reference in node.target.data if reference.destination}
        for file in node.links:
            if file.label_kind is LabelKind.FILE and file.name.endswith(".py") and file.name not in renamed:
                path = join(file.folder, file.name)
                if is_owned(path) is None:
                    yield ProvidedFile(node, path, file.name, way=Way.AS_DATA)


def _resource_modules(graph: Graph, node: Node) -> Iterator[tuple[str, str]]:
    """Yield the path and the destination of each module among the resources, which land where sources do."""
    for reference in node.target.data:
        names = [reference.destination or reference.text]
        if is_label(names[0]):
            maker = graph.resolve(names[0], node).target
            names = [maker.output_name] if maker.output_name else list(maker.outs)
        for name in names:
            if name.endswith(_MODULE_SUFFIXES):
                is_source = reference.text.endswith(".py") and not is_label(reference.text)
                yield join(node.folder, reference.text if is_source else _without_tag(name)), _without_tag(name)


def _native_modules(node: Node) -> Iterator[ProvidedFile]:
    stems = [dotted(entry.text.removeprefix(":")) for entry in node.target.srcs if entry.text.endswith(".pyx")]
    for stem in stems or [node.target.module_name or node.name.removesuffix(".so")]:
        yield _in_package(node, stem.replace(".", "/") + ".so")


def _generated_from_schemas(graph: Graph, node: Node) -> Iterator[tuple[str, bool]]:
    """Yield each generated file, and whether it is this target's own or only comes along with it."""
    stems = list(_schema_stems(graph, node))
    if not _is_grpc(node):
        yield from ((f"{stem}_pb2.py", is_own) for stem, is_own in stems)
        return
    suffix = "_grpc.py" if "grpclib" in node.target.kind else "_pb2_grpc.py"
    yield from ((stem + suffix, is_own) for stem, is_own in stems)
    # A gRPC library that is not given the messages makes them too, though not those that its schemas import.
    given = {stem for link in node.links if _makes_messages(link) for stem, _ in _schema_stems(graph, link)}
    always_makes_them = node.target.kind.startswith("python_grpc")  # those of rules_proto_grpc run both plugins
    for stem, is_own in stems:
        if is_own and (always_makes_them or stem not in given):
            yield f"{stem}_pb2.py", not _has_message_library(graph, node, stem)


def _is_grpc(node: Node) -> bool:
    return "grpc" in node.target.kind


def _makes_messages(node: Node) -> bool:
    return node.target.role is Role.GENERATOR and not _is_grpc(node)


def _has_message_library(graph: Graph, node: Node, stem: str) -> bool:
    libraries = filter(_makes_messages, graph.targets_in(node.folder))
    return any((stem, True) in _schema_stems(graph, library) for library in libraries)


def _schema_stems(graph: Graph, node: Node) -> Iterator[tuple[str, bool]]:
    listed = [graph.resolve(entry.text, node) for entry in node.target.srcs]
    own = {dep for dep in with_forwarded_deps([*node.links, *listed]) if dep.summary.role != Role.GENERATOR} | {node}
    schemas, seen = sorted(own, key=lambda schema: schema.key), set(own)
    for schema in schemas:
        following = [link for link in schema.links if link not in seen and link.summary.role != Role.GENERATOR]
        seen.update(following)
        schemas += following
        for file in graph.sources(schema):
            if file.path.endswith(".proto"):
                yield _module_stem(schema, file.path), schema in own


def _module_stem(schema: Node, proto: str) -> str:
    path = proto.removesuffix(".proto")
    stripped = schema.target.strip_import_prefix
    if stripped is not None or schema.target.import_prefix:
        stripped = "/" if stripped is None else stripped
        base = schema.workspace.folder if stripped.startswith("/") else schema.folder
        rest = relative(path, join(base, stripped.lstrip("/")))
        path = join(schema.workspace.folder, join(schema.target.import_prefix, rest))
    return path.replace("-", "_").replace(".", "/")
