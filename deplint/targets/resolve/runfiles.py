"""Which files a target has beside its code when it runs: Bazel's runfiles, or Buck's resources."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from deplint.engine.queries import memo
from deplint.findings import Location
from deplint.targets.digraph import reached_from
from deplint.targets.labels import is_label
from deplint.targets.model import Reference, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent
from deplint.tree.paths import ancestors, join, relative

_FORWARDING_ROLES = (Role.FILES, Role.ALIAS)
_FORWARDING_ATTRIBUTES = ("srcs", "src", "data")


class Step(NamedTuple):
    """One entry on the way from a target to a file that it ships."""

    target: str  # its label
    key: str  # that target's
    attribute: str
    text: str
    at: Location


class Shipment(NamedTuple):
    """What is known of whether a target ships a file."""

    steps: tuple[Step, ...] = ()  # how it does; none if it is not known to
    doubts: frozenset[str] = frozenset()  # each reason for which it still may
    is_absent: bool = False  # the last step names a file that is not there


class _Contents(NamedTuple):
    """What one target adds by itself."""

    files: dict[str, tuple[tuple[Step, ...], str]]  # by where each file or folder lands: the way to it, and its path
    further: list[tuple[Node, Step]]  # the targets whose own files come too
    unknown_outputs: list[Node]


class Runfiles(GraphComponent):
    @property
    def attribute(self) -> str:
        """The attribute in which a Python target lists its data."""
        return "resources" if self._renames_files else "data"

    @property
    def _renames_files(self) -> bool:
        """Whether a target decides where its files land, as in Buck. In Bazel each keeps its path."""
        return self.graph.dialect.main_is_a_source

    def landing(self, node: Node, path: str, destination: str) -> str:
        """Return where a file of the target is at run time. `destination` is its name in the target."""
        if not self._renames_files:
            return path
        home = node.workspace.folder
        landing, takes_prefix = self.graph.dialect.module_paths(
            node.target, relative(node.folder, home), "", destination
        )
        return join(self.graph.prefixes[home][0], landing) if takes_prefix else landing

    def shipment(self, start: Node, landings: Collection[str], package: str | None, owner: Node) -> Shipment:
        """Return whether the target ships a file that `owner` reads at one of these places.

        `package` holds the file. What is not known of a target elsewhere is not taken for a doubt, since few name the
        files of another package.
        """
        ways: dict[Node, tuple[Step, ...]] = {start: ()}
        pending = deque([start])
        doubts: set[str] = set()
        wanted = _with_folders(landings)
        while pending:
            node = pending.popleft()
            contents = self._contents(node)
            for steps, path in (contents.files[place] for place in wanted if place in contents.files):
                return Shipment((*ways[node], *steps), is_absent=not self._is_there(path))
            doubts.update(self._doubts(node, contents, package, is_near=node in (start, owner)))
            for further, step in contents.further:
                if further not in ways:
                    ways[further] = (*ways[node], step)
                    pending.append(further)
        return Shipment(doubts=frozenset(doubts))

    def any_ships(self, nodes: Iterable[Node], landings: Collection[str]) -> bool:
        """Return whether any of the targets is known to ship a file at one of these places."""
        wanted = _with_folders(landings)
        reached = reached_from(nodes, lambda node: [further for further, _ in self._contents(node).further])
        return any(place in self._contents(node).files for node in reached for place in wanted)

    def _is_there(self, path: str) -> bool:
        """Return whether there is a file, a folder or an output at the path, or a target that is named like it."""
        if self.files.is_file(path) or self.files.is_folder(path) or self.graph.packages.is_generated(path):
            return True
        package = self.graph.package_of(path)
        return package is not None and self.graph.packages.has_target(package, relative(path, package))

    def _doubts(self, node: Node, contents: _Contents, package: str | None, *, is_near: bool) -> Iterator[str]:
        target, is_beside = node.target, node.folder == package
        if is_beside and node.is_python and not target.is_standard:
            yield f"{target.kind} is not known, and may add {self.attribute}"
        if (is_beside or is_near) and (target.has_unknown_data or (is_beside and target.has_unknown_srcs)):
            yield f"the files of {node.label} are not fully known"
        if is_beside and target.has_unknown_deps:
            yield f"the deps of {node.label} are not fully known"
        if (is_beside or is_near) and target.has_unknown_base_module:
            yield f"the base_module of {node.label} is not known"
        for other in contents.unknown_outputs:
            if other.folder == package or is_near:
                yield f"the files of {other.label} are not known"

    @memo
    def _contents(self, node: Node) -> _Contents:
        contents = _Contents({}, [], [])
        for file in self.graph.sources(node) if node.is_python else ():
            step = Step(node.label, node.key, "srcs", file.entry.text, file.entry.at)
            contents.files[self.landing(node, file.path, file.destination)] = (step,), file.path
        for entry, dep in node.deps:
            if dep.is_target and not entry.is_for_types and not self.graph.is_ignored_as_dep(dep):
                contents.further.append((dep, Step(node.label, node.key, "deps", entry.text, entry.at)))
            elif dep.label_kind is LabelKind.UNSEEN and dep.folder in self.graph.packages:
                contents.unknown_outputs.append(dep)
        # A target that is not Python has its deps, and an alias its actual target, among its links.
        for linked in (linked for linked in node.links if linked.is_target and not node.is_python):
            contents.further.append((linked, Step(node.label, node.key, "deps", linked.label, node.target.site)))
        for reference in node.target.data if node.is_python or not self._renames_files else ():
            self._add_data(node, reference, contents)
        return contents

    def _add_data(self, node: Node, reference: Reference, contents: _Contents) -> None:
        """Add the files that an entry stands for, through filegroups, aliases and generators."""
        first = Step(node.label, node.key, reference.attribute, reference.text, reference.at)
        pending: list[tuple[Node, tuple[Step, ...]]] = [(node, (first,))]
        seen = {node}
        for user, steps in pending:
            named = self._named(steps[-1].text, user)
            if named is not None and named.is_target and named in seen:
                continue
            for path, name in self._own_files(named, steps[-1].text, user):
                for destination in self._destinations(reference, name, steps):
                    contents.files.setdefault(self.landing(node, path, destination), (steps, path))
            if named is None:
                continue
            seen.add(named)
            pending += [(named, (*steps, step)) for step in _forwarded_by(named)]
            if _has_unknown_outputs(named):
                contents.unknown_outputs.append(named)
            if named.is_target and named.summary.role not in _FORWARDING_ROLES and not self._renames_files:
                contents.further.append((named, first))

    def _named(self, text: str, user: Node) -> Node | None:
        """Return what an entry names, or None if that is plainly a file or a folder of the user's package."""
        path = join(user.folder, text)
        if not is_label(text) and (self.files.is_file(path) or not self.graph.dialect.takes_bare_names):
            return None
        return self.graph.resolve(text, user)

    def _own_files(self, named: Node | None, text: str, user: Node) -> list[tuple[str, str]]:
        """Return the path of each file that the entry is or makes, with its name in its package."""
        if named is None:
            return [(join(user.folder, text), text)]
        if named.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED):
            return []
        target = named.target
        is_itself = not named.is_target or target.kind == "export_file" or target.role is Role.OTHER
        return [
            (join(named.folder, name), name)
            for name in target.outs or ([target.output_name or named.name] if is_itself else [])
        ]

    def _destinations(self, reference: Reference, name: str, steps: tuple[Step, ...]) -> list[str]:
        """Return the names that a file may have in the target. In Buck, a filegroup is a folder of its files."""
        if len(steps) == 1 or not self._renames_files:
            return [reference.destination or name]
        folder = reference.destination or reference.text.rpartition(":")[2]
        return [reference.destination or name, join(folder, name)]

    def dependents_of(self, node: Node) -> list[Node]:
        """Return the Python targets that reach the node, other than itself."""
        users: dict[str, list[str]] = {}
        for start, successors in self.reach.runtime_graph().edges.items():
            for successor in successors if not start.startswith("*") else ():
                users.setdefault(successor, []).append(start)
        reaching = reached_from([node.id], lambda node_id: users.get(node_id, ())) - {node.id}
        return [dependent for dependent in map(self.graph.node, sorted(reaching)) if dependent.is_python]


def _with_folders(landings: Collection[str]) -> list[str]:
    """Return the places, and the folders above them. An entry that names a folder ships all that is in it."""
    return [above for landing in landings for above in ancestors(landing) if above]


def _forwarded_by(node: Node) -> list[Step]:
    """Return the entries of a filegroup or an alias."""
    target = node.target
    if target.role is Role.ALIAS:
        return [Step(node.label, node.key, "actual", text, target.site) for text in target.links]
    references = target.references if target.role is Role.FILES else ()
    return [
        Step(node.label, node.key, ref.attribute, ref.text, ref.at)
        for ref in references
        if ref.attribute in _FORWARDING_ATTRIBUTES
    ]


def _has_unknown_outputs(node: Node) -> bool:
    target = node.target
    if node.label_kind is LabelKind.UNSEEN:
        return "." not in node.name.rpartition("/")[2]
    if target.role in _FORWARDING_ROLES:
        return target.has_unknown_data or target.has_unknown_deps
    return target.role is Role.UNKNOWN or (target.role is Role.OTHER and target.kind == "genrule" and not target.outs)
