"""Keeps what only type checkers need apart from the rest: `pyi_deps`, `pyi_srcs` and packages of stubs."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from deplint.engine.queries import memo
from deplint.findings import Edit, PlannedFix
from deplint.pypi.names import normalize
from deplint.targets.edits.entries import AddEntry
from deplint.targets.edits.reshapes import AddSources
from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.nodes import Node
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.neighbours import Neighbours
from deplint.tree.paths import is_under, relative

PYI_DEPS = "pyi_deps"
STUB_ATTRIBUTES = ("pyi_srcs", "type_stubs", "pytype_srcs")
_STUB_NAMES = ("types-{}", "{}-stubs", "{}-types", "stubs-{}")


class TypeDeps:
    def __init__(self, ctx: SyncContext) -> None:
        self._ctx = ctx
        self._neighbours = Neighbours(ctx)
        self.files = ctx.files

    def uses_pyi_deps(self, node: Node) -> bool:
        """Return whether a directive asks for `pyi_deps`, or else whether targets nearby have that."""
        if stated := self._directive(node, "python_generate_pyi_deps"):
            return stated == "true"
        return self._usual_attribute(node.folder, node.summary.kind, (PYI_DEPS,)) is not None

    def in_pyi_deps(self, node: Node, planned: PlannedFix) -> PlannedFix | None:
        """Return the fix with its entry in `pyi_deps`, or None if the target's deps are not written at its call."""
        entries = [edit for edit in planned.fix.edits if isinstance(edit, AddEntry)] if planned.fix else []
        if planned.fix is None or not entries or any(edit.at != node.target.site for edit in entries):
            return None
        edits: list[Edit] = [edit._replace(argument=PYI_DEPS) for edit in entries]
        edits += (edit for edit in planned.fix.edits if not isinstance(edit, AddEntry))
        return planned._replace(fix=replace(planned.fix, edits=tuple(edits)))

    def stub_packages(
        self, node: Node, imports: Iterable[ResolvedImport], planner: SequentialPlanner
    ) -> Iterator[Proposal]:
        """Yield a proposal for each package of stubs that the imported distributions have, and the target lacks."""
        listed = {dep for _, dep in node.deps}
        for stub in dict.fromkeys(stub for resolved in imports for stub in self._stubs_for(node, resolved)):
            planned = planner.add_dep(node, stub) if stub not in listed else None
            typed = self.in_pyi_deps(node, planned) if planned and self.uses_pyi_deps(node) else None
            if (planned := typed or planned) and planned.fix:
                message = f"add {planned.dep} to the {PYI_DEPS if typed else 'deps'} of {self._ctx.label_of(node)}"
                edits = planned.fix.edits
                yield Proposal(
                    node.target.site, message, edits, is_required=False, edge=(node.key,), kind=EditKind.NEW_DEP
                )

    def _stubs_for(self, node: Node, resolved: ResolvedImport) -> Iterator[Node]:
        """Yield the stubs that Gazelle's manifest has, or else those that other targets list in `pyi_deps`."""
        ctx, resolution = self._ctx, resolved.resolution
        if not resolution.distribution or resolved.is_waived:
            return
        directives = ctx.graph.gazelle.at(node.folder)
        names = {form.format(resolution.distribution) for form in _STUB_NAMES}
        for manifest in directives.manifests:
            for name in sorted(name for name in set(manifest.distributions.values()) if normalize(name) in names):
                yield ctx.graph.resolve(directives.pip_label(manifest.hub, name), node)
        if not directives.manifests and self.uses_pyi_deps(node):
            stubs = ctx.checker.resolver.labels.stubs(resolution)
            yield from sorted((stub for stub in stubs if "//" in stub.label), key=lambda stub: stub.label)[:1]

    def stub_sources(self, node: Node, paths: Iterable[str]) -> Iterator[Proposal]:
        """Yield a proposal that lists the stubs of these sources, if the target's neighbours list theirs."""
        ctx = self._ctx
        listed = {entry.text.removeprefix(":") for entry in (*node.target.stubs, *node.target.srcs)}
        stubs = (f"{path}i" for path in paths if ctx.files.has_file(f"{path}i") and is_under(path, node.folder))
        names = [name for stub in stubs if (name := relative(stub, node.folder)) not in listed]
        if not names or not (target_call := ctx.call_of(node)):
            return
        stated = self._directive(node, "python_generate_pyi_srcs")
        kind = node.summary.kind
        attribute = (
            STUB_ATTRIBUTES[0] if stated == "true" else self._usual_attribute(node.folder, kind, STUB_ATTRIBUTES)
        )
        if attribute and stated != "false":
            edit = AddSources(target_call.path, target_call.call.name, tuple(names), attribute)
            edits = edit, ctx.expectation(ctx.graph.build_files[node.folder])
            message = f"add {', '.join(names)} to the {attribute} of {ctx.label_of(node)}"
            yield Proposal(
                node.target.site, message, edits, is_required=False, edge=(node.key,), kind=EditKind.NEW_TARGET
            )

    def _directive(self, node: Node, name: str) -> str:
        return self._ctx.graph.gazelle.at(node.folder).options.get(name, "").lower()

    @memo
    def _usual_attribute(self, folder: str, kind: str, names: tuple[str, ...]) -> str | None:
        """Return the first of the attributes that a call of the rule has, in the package or those nearby."""
        ctx = self._ctx
        for package in dict.fromkeys((folder, *self._neighbours.nearest_packages(folder))):
            peers = (peer for peer in ctx.python_targets_in(package) if peer.summary.kind == kind)
            peers = (
                peer for peer in peers if peer.target.stubs or any(entry.is_for_types for entry in peer.target.deps)
            )
            stated = {keyword.arg for peer in ctx.calls_of(peers) for keyword in peer.call.node.keywords}
            if attribute := next((name for name in names if name in stated), None):
                return attribute
        return None
