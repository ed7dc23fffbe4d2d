"""What every kind of upkeep needs of one graph: the calls behind its targets, and a way to propose edits."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deplint.errors import CannotEditError, UnreadableError
from deplint.findings import Edit, Location
from deplint.targets.edits.document import Call, Document
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.edits.verifier import Expectation, PackageVerifier
from deplint.targets.graph import LabelKind, Node
from deplint.targets.model import Entry, Role, Target
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.tree.paths import relative


class Proposal(NamedTuple):
    """One thing to do, or without edits one thing that cannot be done."""

    at: Location
    message: str  # a command, such as "remove //a:b"; or what is in the way
    edits: tuple[Edit, ...] = ()
    paths: tuple[str, ...] = ()  # the sources that it is about
    is_required: bool = True  # the build files are out of step without it
    original_text: str = ""  # text of the user's that it moves or removes
    replaced_by: tuple[
        tuple[str, str], ...
    ] = ()  # the keys of targets that go, each with what takes its place or nothing
    rdeps: tuple[Node, ...] = ()  # the targets that it is about, where they list a file that is gone


class TargetCall(NamedTuple):
    """A target with the call that names it."""

    node: Node
    call: Call
    document: Document

    @property
    def path(self) -> str:
        return self.node.target.site.path


class SyncContext:
    def __init__(self, checker: DepChecker) -> None:
        self.checker = checker
        self.graph = checker.graph
        self.tree = checker.graph.tree
        self.sources = checker.file_facts.sources
        self.formatter = LabelFormatter(checker.graph)
        self._documents: dict[str, Document | None] = {}

    def text(self, path: str) -> str:
        try:
            return self.tree.read(path).decode("utf-8-sig", "surrogateescape")
        except UnreadableError:
            return ""  # checking reports it

    def document(self, path: str) -> Document | None:
        if path not in self._documents:
            try:
                self._documents[path] = Document(self.text(path))
            except CannotEditError:
                self._documents[path] = None
        return self._documents[path]

    def call_of(self, node: Node) -> TargetCall | None:
        """None when a loop or a macro gives the name, or other packages run the call too."""
        site = node.target.site
        document = self.document(site.path)
        call = document and document.by_line.get(site.line)
        if not document or not call or not call.name or len(self._packages_using[site.path]) > 1:
            return None
        return TargetCall(node, call, document)

    @cached_property
    def _packages_using(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for node in self.graph.targets:
            found.setdefault(node.target.site.path, set()).add(node.folder)
        return found

    def package_written_in(self, path: str) -> str | None:
        """The one package whose targets a `.bzl` file makes."""
        folders = self._packages_using.get(path, set())
        return min(folders) if len(folders) == 1 else None

    @cached_property
    def members(self) -> dict[str, list[Node]]:
        """The targets of each package."""
        found: dict[str, list[Node]] = {}
        for node in self.graph.targets:
            found.setdefault(node.folder, []).append(node)
        return found

    @cached_property
    def rdeps(self) -> dict[Node, list[tuple[Node, Entry]]]:
        """The targets that have each node in their deps."""
        found: dict[Node, list[tuple[Node, Entry]]] = {}
        for node in self.graph.python_targets:
            for entry, dep in node.deps:
                found.setdefault(dep, []).append((node, entry))
        return found

    @cached_property
    def other_referrers(self) -> dict[Node, list[Node]]:
        """The targets of any kind that name each node in another way, as in `data`."""
        found: dict[Node, list[Node]] = {}
        for node in self.graph.targets:
            for each in node.links:
                found.setdefault(each, []).append(node)
        return found

    def made_with(self, written: TargetCall) -> list[Node]:
        """All the targets of its call, and of the calls that share its name."""
        lines = {call.node.lineno for call in written.document.named[written.call.name]}
        sites = ((each, each.target.site) for each in self.members[written.node.folder])
        return [each for each, site in sites if site.path == written.path and site.line in lines]

    def is_owned(self, path: str) -> bool:
        return any(each.node.is_target for each in self.checker.resolver.modules.owners_by_path.get(path, ()))

    def is_mentioned(self, path: str) -> bool:
        """Whether a target has it in any way, if only as data."""
        return path in self.checker.resolver.modules.owners_by_path

    def label_of(self, node: Node) -> str:
        """As its call has it: a macro may give its Python target a longer name."""
        written = self.call_of(node)
        return self.placeholder_target(node.folder, written.call.name).label if written else node.label

    def owners(self, path: str) -> list[Node]:
        return [each.node for each in self.checker.resolver.modules.owners_by_path.get(path, ()) if each.node.is_python]

    def providers_for_import(self, resolved: ResolvedImport) -> set[Node]:
        """What would satisfy an import."""
        return {provider.node for provider in resolved.resolution.providers} | self.checker.third_party.labels(
            resolved.resolution
        )

    def placeholder_target(
        self, folder: str, name: str, paths: Sequence[str] = (), imports: Sequence[str] = ()
    ) -> Node:
        """A library that the graph does not have yet."""
        srcs = [Entry(relative(path, folder), "", 0, 0) for path in paths]
        target = Target(name, "", Role.LIBRARY, Location(""), srcs=srcs, imports=imports)
        workspace = self.graph.layout.workspace_of(folder)
        assert workspace
        node = Node(f"//{folder}:{name}", folder, name, workspace, LabelKind.TARGET, target)
        node.label = self.graph.addresses.label(workspace, folder, name)
        return node

    def reason_not_to_edit(self, folder: str) -> str:
        if self.graph.gazelle.forbids_edits(folder):
            return f"`# gazelle:ignore` asks that {self.graph.build_files[folder]} is not edited"
        return ""

    def expectation(
        self, build_file: str, shipped: Iterable[str] = (), dropped: Iterable[str] = (), gone: Iterable[Node] = ()
    ) -> Expectation:
        verifier = PackageVerifier(build_file, tuple(self.graph.layout.rule_kinds.items()))
        return Expectation(verifier, tuple(shipped), tuple(dropped), tuple(node.name for node in gone))
