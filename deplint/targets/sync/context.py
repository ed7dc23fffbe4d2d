"""What every stage of sync shares: one graph, the calls that declare its targets, and the type of a proposed edit."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.targets.call_sites import CallSites
from deplint.targets.edits.document import Call, Document
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.edits.platforms import Platforms
from deplint.targets.edits.verifier import Expectation, PackageVerifier
from deplint.targets.model import Entry, Role, Target
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.sync.indexes import SyncIndexes
from deplint.tree.paths import join, parent, relative


class EditKind(Enum):
    """Each with the words by which a summary counts it."""

    NEW_DEP = "deps added"
    DROPPED_DEP = "deps dropped"
    NEW_TARGET = "targets made or extended"
    SOURCE = "updates for moved or deleted files"
    LABEL = "labels updated"
    OTHER = "other edits"
    COMMENT = "comments removed"  # no edit of its own, but a part of others


class Proposal(NamedTuple):
    """One change to make or, if it has no edits, one that sync cannot make."""

    at: Location
    message: str  # with edits, a command such as "remove //a:b"; without, what is wrong and what to do
    edits: tuple[Edit, ...] = ()
    paths: tuple[str, ...] = ()  # the sources that it is about
    is_required: bool = True  # the build files are out of date without it
    original_text: str = ""  # the user's text that it moves or removes
    replaced_by: tuple[tuple[str, str], ...] = ()  # (old key, new key) of targets; the new key is empty for a removal
    targets: tuple[Node, ...] = ()  # the targets that it is about, if they list a missing source
    edge: tuple[str, ...] = ()  # the keys of the target and of the dep that it adds or drops
    kind: EditKind = EditKind.OTHER
    is_repair: bool = False  # `check` reports an error without it

    @property
    def key(self) -> tuple[str, str]:
        """What tells it from the others, also when the plan is made again."""
        return self.at.path, self.message

    @property
    def subjects(self) -> set[str]:
        """The keys of all the targets that it is about."""
        return {*self.edge, *(node.key for node in self.targets), *(key for pair in self.replaced_by for key in pair)}


class TargetCall(NamedTuple):
    """A target, with the call that declares it and the file that has the call."""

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
        self.files = checker.files
        self.sources = checker.sources
        self.formatter = LabelFormatter.of(checker.snapshot, *checker.scope)
        self.platforms = Platforms.of(checker.snapshot, *checker.scope)
        self.indexes = SyncIndexes.of(checker.snapshot, *checker.scope)
        self._call_sites = CallSites.of(checker.snapshot, *checker.scope)
        self._roles = checker.settings.file_roles
        self._documents: dict[str, Document | None] = {}

    def text(self, path: str) -> str:
        return self.files.text_or_empty(path)

    def document(self, path: str) -> Document | None:
        """Return the parsed Starlark file, or None if it cannot be parsed."""
        if path not in self._documents:
            try:
                self._documents[path] = Document(self.text(path))
            except CannotEditError:
                self._documents[path] = None
        return self._documents[path]

    def call_of(self, node: Node) -> TargetCall | None:
        """Return the call that declares the target, or None if its name is computed or other packages run it too."""
        site = node.target.site
        document = self.document(site.path)
        call = document and document.by_line.get(site.line)
        if not document or not call or not call.name or len(self._packages_using(site.path)) > 1:
            return None
        return TargetCall(node, call, document)

    def calls_of(self, nodes: Iterable[Node]) -> list[TargetCall]:
        """Return the calls of those targets that have one."""
        return [target_call for node in nodes if (target_call := self.call_of(node))]

    def _packages_using(self, path: str) -> list[str]:
        """Return the packages whose targets a Starlark file declares."""
        return self._call_sites.packages_with_calls_in(path)

    def package_declared_in(self, path: str) -> str | None:
        """Return the package whose targets a `.bzl` file declares, or None unless there is exactly one."""
        packages = self._packages_using(path)
        return min(packages) if len(packages) == 1 else None

    def targets_in(self, package: str) -> Sequence[Node]:
        return self.graph.targets_in(package) if package in self.graph.packages else ()

    def python_targets_in(self, package: str) -> list[Node]:
        return [node for node in self.targets_in(package) if node.is_python]

    def rdeps_of(self, node: Node) -> list[tuple[Node, Entry]]:
        """Return the Python targets that have the node in their deps, with the entry."""
        rdeps = self.checker.owners.rdeps_of(node)
        return [(rdep, entry) for rdep in rdeps for entry, dep in rdep.deps if dep is node]

    def targets_declared_by(self, target_call: TargetCall) -> list[Node]:
        """Return all the targets of the call, and of other calls of the same name, such as platform variants."""
        lines = {call.node.lineno for call in target_call.document.named[target_call.call.name]}
        return [
            node
            for node in self.targets_in(target_call.node.folder)
            if node.target.site.path == target_call.path and node.target.site.line in lines
        ]

    def has_test_name(self, path: str) -> bool:
        """Return whether the file is named like a test, by the settings or by Gazelle's directive for its folder."""
        directives = self.graph.gazelle.at(parent(path))
        return self._roles.is_named_like_test_target(path, directives.options.get("python_test_file_pattern", ""))

    def is_owned(self, path: str) -> bool:
        """Return whether a target has the file among its sources."""
        return any(owner.node.is_target for owner in self.checker.resolver.modules.owners_of(path))

    def is_in_any_target(self, path: str) -> bool:
        """Return whether a target has the file in any way, if only as data."""
        return self.checker.resolver.modules.is_provided(path)

    def owners(self, path: str) -> list[Node]:
        """Return the Python targets that have the file among their sources."""
        owners = self.checker.resolver.modules.owners_of(path)
        return [owner.node for owner in owners if owner.node.is_python]

    def label_of(self, node: Node) -> str:
        """Return the label with the name that the call states. A macro may give its Python target a longer one."""
        target_call = self.call_of(node)
        return self.placeholder_target(node.folder, target_call.call.name).label if target_call else node.label

    def providers_for_import(self, resolved: ResolvedImport) -> set[Node]:
        """Return the first-party targets and third-party labels that would satisfy the import."""
        first_party = {provider.node for provider in resolved.resolution.providers}
        return first_party | self.checker.third_party.labels(resolved.resolution)

    def placeholder_target(
        self, folder: str, name: str, paths: Sequence[str] = (), imports: Sequence[str] = ()
    ) -> Node:
        """Return a node for a library that the graph does not have yet."""
        srcs = [Entry(relative(path, folder), "", 0, 0) for path in paths]
        target = Target(name, "", Role.LIBRARY, Location(""), srcs=srcs, imports=imports)
        workspace = self.graph.layout.workspace_of(folder)
        assert workspace
        node = Node(f"//{folder}:{name}", folder, name, workspace, LabelKind.TARGET, target)
        node.label = self.graph.addresses.label(workspace, folder, name)
        return node

    def is_name_taken(self, package: str, name: str) -> bool:
        """Return whether a target, a call, a file or the output of a rule has the name in the package."""
        path, build_file = join(package, name), self.graph.packages.build_file(package)
        if self.files.is_file(path):
            return True
        document = self.document(build_file) if build_file else None
        is_declared = self.graph.find_target(f"//{package}:{name}") or (document and name in document.named)
        return bool(is_declared) or (bool(build_file) and self.graph.packages.is_generated(path))

    def reason_not_to_edit(self, package: str) -> str:
        """Return why the package's build file must not be edited, or an empty string if it may be."""
        if self.graph.gazelle.forbids_edits(package):
            return f"`# gazelle:ignore` asks that {self.graph.build_files[package]} is not edited"
        return ""

    def expectation(
        self, build_file: str, owned: Iterable[str] = (), dropped: Iterable[str] = (), removed: Iterable[Node] = ()
    ) -> Expectation:
        """Return a check that, after the edits, `owned` have a target, `dropped` have none, and only `removed` went."""
        verifier = PackageVerifier(build_file, tuple(self.graph.layout.rule_kinds.items()))
        return Expectation(verifier, tuple(owned), tuple(dropped), tuple(node.name for node in removed))
