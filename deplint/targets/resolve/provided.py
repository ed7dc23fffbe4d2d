"""The files that each target puts where Python can import them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.targets.graph import Graph, LabelKind, Node, Presence
from deplint.targets.model import Role
from deplint.targets.reach import with_forwarded_deps
from deplint.tree.paths import join, relative

_MODULE_SUFFIXES = (".py", ".so", ".pyd")
_INTERPRETER_TAG = re.compile(r"\.(?:abi3|cpython-[\w-]+|cp\d+-\w+)(?=\.(?:so|pyd)$)")


class ProvidedFile(NamedTuple):
    node: Node
    path: str  # from the root; a generated file has the path that it would have
    destination: str  # its name within the package
    is_weak: bool = False  # it satisfies an import, but its target is never the dep to ask for


def dotted(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("__init__").rstrip("/").replace("/", ".")


def provided_files(graph: Graph) -> Iterator[ProvidedFile]:
    owned = [file for node in graph.targets for file in _of_target(graph, node)]
    yield from owned
    yield from _carried_as_data(graph, {file.path for file in owned})
    yield from _built_by_other_rules(graph, {file.path for file in owned if not file.is_weak})
    for node in list(graph.nodes.values()):
        if node.label_kind is LabelKind.FILE and node.name.endswith(_MODULE_SUFFIXES):
            yield _in_package(node, _without_tag(node.name), is_weak=True)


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


def _built_by_other_rules(graph: Graph, owned: set[str]) -> Iterator[ProvidedFile]:
    """A shared object is a module. Its own rule is the one to ask for, unless a library is there to carry it."""
    carriers: dict[str, list[Node]] = {}
    for node in graph.python_targets:
        for carried in node.successors if node.stands_for_deps else ():
            if carried.folder == node.folder:
                carriers.setdefault(join(carried.folder, carried.name), []).append(node)
    for node in (each for each in graph.targets if each.target.role is Role.OTHER):
        for name in (name for name in (node.name, *node.target.outs) if name.endswith(_MODULE_SUFFIXES)):
            file = _in_package(node, _without_tag(name), is_weak=True)
            if name.endswith(".py") or file.path in owned:
                yield file
                continue
            libraries = [each for key in {name, node.name} for each in carriers.get(join(node.folder, key), ())]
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
            for path, _ in _generated_from_schemas(graph, maker) if maker.target.role is Role.GENERATOR else ():
                yield ProvidedFile(node, path, relative(path, maker.folder))


def _carried_as_data(graph: Graph, owned: set[str]) -> Iterator[ProvidedFile]:
    """A module that is only ever carried as data is still shipped, by the target that carries it."""
    for node in graph.python_targets:
        for file in (each for each in node.links if each.label_kind is LabelKind.FILE and each.name.endswith(".py")):
            if (path := join(file.folder, file.name)) not in owned:
                yield ProvidedFile(node, path, file.name)


def _native_modules(node: Node) -> Iterator[ProvidedFile]:
    stems = [dotted(entry.text.removeprefix(":")) for entry in node.target.srcs if entry.text.endswith(".pyx")]
    for stem in stems or [node.target.module_name or node.name.removesuffix(".so")]:
        yield _in_package(node, stem.replace(".", "/") + ".so")


def _generated_from_schemas(graph: Graph, node: Node) -> Iterator[tuple[str, bool]]:
    """Each generated file, and whether it is this target's own or only comes along with it."""
    stems = list(_schema_stems(graph, node))
    if "grpc" not in node.target.kind:
        yield from ((f"{stem}_pb2.py", is_own) for stem, is_own in stems)
        return
    suffix = "_grpc.py" if "grpclib" in node.target.kind else "_pb2_grpc.py"
    yield from ((stem + suffix, is_own) for stem, is_own in stems)
    # A gRPC library that is not given the messages makes them too, though not those that its schemas import.
    given = {stem for each in node.links if _makes_messages(each) for stem, _ in _schema_stems(graph, each)}
    for stem, is_own in stems:
        if is_own and stem not in given:
            yield f"{stem}_pb2.py", not _has_message_library(graph, node, stem)


def _makes_messages(node: Node) -> bool:
    return node.target.role is Role.GENERATOR and "grpc" not in node.target.kind


def _has_message_library(graph: Graph, node: Node, stem: str) -> bool:
    neighbours = (graph.nodes[f"//{node.folder}:{each.name}"] for each in graph.packages[node.folder].targets)
    return any((stem, True) in _schema_stems(graph, each) for each in neighbours if _makes_messages(each))


def _schema_stems(graph: Graph, node: Node) -> Iterator[tuple[str, bool]]:
    listed = [graph.resolve(entry.text, node) for entry in node.target.srcs]
    own = {each for each in with_forwarded_deps([*node.links, *listed]) if each.target.role != Role.GENERATOR} | {node}
    schemas, seen = sorted(own, key=lambda each: each.key), set(own)
    for schema in schemas:
        following = [each for each in schema.links if each not in seen and each.target.role != Role.GENERATOR]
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
