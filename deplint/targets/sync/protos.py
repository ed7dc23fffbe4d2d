"""Gives a `proto_library` its `py_proto_library`."""

import re
from collections import Counter
from collections.abc import Iterator, Set

from deplint.findings import Edit, Location
from deplint.targets.edits.entries import AddLoad
from deplint.targets.edits.reshapes import AddCall
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.layout import Style
from deplint.targets.sync.references import documents_containing
from deplint.tree.paths import join

_RULE = "py_proto_library"
_PLACEHOLDER = "$proto_name$"


def missing_proto_libraries(
    ctx: SyncContext, packages: Set[str], imported: Set[str], *, is_first: bool
) -> Iterator[Proposal]:
    """Yield a new target for each schema that has none, where a directive asks for that or its module is imported.

    `packages` are those in scope, and `imported` the `_pb2` modules that nothing provides. Without a directive or
    `is_first`, the rule is used only where the workspace already does.
    """
    if not ctx.graph.dialect.reads_directives:
        return
    wanted = {path for module in imported for path in _schemas_for(ctx, module)}
    directed = {package for package in packages if _option(ctx, package, "python_generate_proto").lower() == "true"}
    holders = {package for package in map(ctx.graph.package_of, wanted) if package is not None}
    for package in sorted(directed | holders):
        is_allowed = _option(ctx, package, "python_generate_proto").lower() != "false"
        for node in ctx.targets_in(package) if is_allowed and not ctx.reason_not_to_edit(package) else ():
            if node.summary.kind != "proto_library" or _has_python_library(ctx, node):
                continue
            is_imported = any(file.path in wanted for file in ctx.graph.sources(node))
            if package in directed or (is_imported and (is_first or _loaded_from(ctx))):
                yield from _proposal(ctx, node, is_repair=is_imported)


def _schemas_for(ctx: SyncContext, module: str) -> list[str]:
    stem = module.rpartition(".")[2].removesuffix("_pb2")
    return [path for path in ctx.files.named(f"{stem}.proto") if f".{_module_of(path)}".endswith(f".{module}")]


def _module_of(schema: str) -> str:
    return schema.removesuffix(".proto").replace("-", "_").replace("/", ".") + "_pb2"


def _option(ctx: SyncContext, package: str, name: str) -> str:
    return ctx.graph.gazelle.at(package).options.get(name, "")


def _has_python_library(ctx: SyncContext, schema: Node) -> bool:
    return any(referrer.summary.role is Role.GENERATOR for referrer in ctx.indexes.other_referrers_of(schema))


def _loaded_from(ctx: SyncContext) -> str:
    """Return the file from which most build files load the rule, or an empty string if none does."""
    loads = (document.loads.get(_RULE) for _, document, _ in documents_containing(ctx, [_RULE]))
    labels = Counter(load[0] for load in loads if load and load[0].startswith("@"))
    return labels.most_common(1)[0][0] if labels else ""


def _standard_file(ctx: SyncContext, schema: Node) -> str:
    module = ctx.text(join(schema.workspace.folder, "MODULE.bazel"))
    repository = "protobuf" if '"protobuf"' in module and "protobuf" in schema.workspace.outside_repositories else ""
    renamed = re.search(r'bazel_dep\([^)]*name = "protobuf"[^)]*repo_name = "([\w.-]+)"', module)
    return f"@{renamed[1] if renamed else repository or 'com_google_protobuf'}//bazel:{_RULE}.bzl"


def _usual_convention(ctx: SyncContext, package: str) -> str:
    """Return the pattern of the names: the directive's, or else the one that the package follows, or else Gazelle's."""
    generators = (node for node in ctx.targets_in(package) if node.summary.kind == _RULE)
    pairs = ((node.name, link.name.removesuffix("_proto")) for node in generators for link in node.links)
    usual = next((name.replace(stem, _PLACEHOLDER, 1) for name, stem in pairs if stem and stem in name), "")
    return _option(ctx, package, "python_proto_naming_convention") or usual or f"{_PLACEHOLDER}_py_pb2"


def _proposal(ctx: SyncContext, schema: Node, *, is_repair: bool) -> Iterator[Proposal]:
    package, style = schema.folder, Style()
    name = _usual_convention(ctx, package).replace(_PLACEHOLDER, schema.name.removesuffix("_proto"))
    if ctx.is_name_taken(package, name):
        return
    build_file = ctx.graph.build_files[package]
    mapped = ctx.graph.gazelle.at(package).mapped_kinds.get(_RULE)
    callee, rules_file = mapped or (_RULE, _loaded_from(ctx) or _standard_file(ctx, schema))
    visibility, deps = style.strings([ctx.graph.dialect.workspace_wide]), style.strings([f":{schema.name}"])
    text = style.call(callee, {"name": style.string(name), "visibility": visibility, "deps": deps})
    edits: list[Edit] = [
        AddCall(build_file, text, schema.name),
        AddLoad(Location(build_file, 0, 0), rules_file, callee),
    ]
    node = ctx.placeholder_target(package, name)
    yield Proposal(
        Location(build_file),
        f"make {node.label} for {schema.label}",
        (*edits, ctx.expectation(build_file)),
        edge=(node.key,),
        kind=EditKind.NEW_TARGET,
        is_repair=is_repair,
    )
