"""What every kind of upkeep needs of one graph: the calls behind its targets, and a way to propose edits."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deplint.errors import CannotEditError, UnreadableError
from deplint.findings import Edit, Location
from deplint.targets.edits.document import Call, Document
from deplint.targets.edits.formatting import Speller
from deplint.targets.edits.verifier import Expectation, PackageInspection
from deplint.targets.graph import Node, Referent
from deplint.targets.model import Entry, Role, Target
from deplint.targets.resolve.checker import Judge
from deplint.targets.resolve.resolution import Use
from deplint.tree.paths import relative


class Proposal(NamedTuple):
    """One thing to do, or without edits one thing that cannot be done."""

    at: Location
    words: str  # a command, such as "remove //a:b"; or what is in the way
    edits: tuple[Edit, ...] = ()
    paths: tuple[str, ...] = ()  # the sources that it is about
    is_owed: bool = True  # the build files are out of step without it
    quote: str = ""  # text of the user's that it moves or removes
    heirs: tuple[tuple[str, str], ...] = ()  # the keys of targets that go, each with what takes its place or nothing
    listers: tuple[Node, ...] = ()  # the targets that it is about, where they list a file that is gone


class Written(NamedTuple):
    """A target with the call that names it."""

    node: Node
    call: Call
    document: Document

    @property
    def path(self) -> str:
        return self.node.target.site.path


class Workshop:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.graph = judge.graph
        self.tree = judge.graph.tree
        self.sources = judge.reading.sources
        self.speller = Speller(judge.graph)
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

    def written(self, node: Node) -> Written | None:
        """None when a loop or a macro gives the name, or other packages run the call too."""
        site = node.target.site
        document = self.document(site.path)
        call = document and document.by_line.get(site.line)
        if not document or not call or not call.name or len(self._packages_using[site.path]) > 1:
            return None
        return Written(node, call, document)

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
    def listers(self) -> dict[Node, list[tuple[Node, Entry]]]:
        """The targets that have each node in their deps."""
        found: dict[Node, list[tuple[Node, Entry]]] = {}
        for node in self.graph.python_targets:
            for entry, dep in node.deps:
                found.setdefault(dep, []).append((node, entry))
        return found

    @cached_property
    def carriers(self) -> dict[Node, list[Node]]:
        """The targets of any kind that name each node in another way, as in `data`."""
        found: dict[Node, list[Node]] = {}
        for node in self.graph.targets:
            for each in node.links:
                found.setdefault(each, []).append(node)
        return found

    def made_with(self, written: Written) -> list[Node]:
        """All the targets of its call, and of the calls that share its name."""
        lines = {call.node.lineno for call in written.document.named[written.call.name]}
        sites = ((each, each.target.site) for each in self.members[written.node.folder])
        return [each for each, site in sites if site.path == written.path and site.line in lines]

    def is_shipped(self, path: str) -> bool:
        return any(each.node.is_target for each in self.judge.resolver.modules.shippers.get(path, ()))

    def is_mentioned(self, path: str) -> bool:
        """Whether a target has it in any way, if only as data."""
        return path in self.judge.resolver.modules.shippers

    def label_of(self, node: Node) -> str:
        """As its call has it: a macro may give its Python target a longer name."""
        written = self.written(node)
        return self.stand_in(node.folder, written.call.name).label if written else node.label

    def owners(self, path: str) -> list[Node]:
        return [each.node for each in self.judge.resolver.modules.shippers.get(path, ()) if each.node.is_python]

    def givers(self, use: Use) -> set[Node]:
        """What would satisfy an import."""
        return {provider.node for provider in use.meaning.providers} | self.judge.third_party.labels(use.meaning)

    def stand_in(self, folder: str, name: str, paths: Sequence[str] = (), imports: Sequence[str] = ()) -> Node:
        """A library that the graph does not have yet."""
        srcs = [Entry(relative(path, folder), "", 0, 0) for path in paths]
        target = Target(name, "", Role.LIBRARY, Location(""), srcs=srcs, imports=imports)
        workspace = self.graph.layout.workspace_of(folder)
        assert workspace
        node = Node(f"//{folder}:{name}", folder, name, workspace, Referent.TARGET, target)
        node.label = self.graph.addresses.label(workspace, folder, name)
        return node

    def reason_not_to_edit(self, folder: str) -> str:
        if self.graph.gazelle.forbids_edits(folder):
            return f"`# gazelle:ignore` asks that {self.graph.build_files[folder]} is not edited"
        return ""

    def expectation(
        self, build_file: str, shipped: Iterable[str] = (), dropped: Iterable[str] = (), gone: Iterable[Node] = ()
    ) -> Expectation:
        inspection = PackageInspection(build_file, tuple(self.graph.layout.rule_kinds.items()))
        return Expectation(inspection, tuple(shipped), tuple(dropped), tuple(node.name for node in gone))
