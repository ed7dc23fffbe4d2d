"""Writing an entry as its neighbours are written."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import islice, pairwise
from weakref import WeakKeyDictionary

from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.model import Entry
from deplint.tree.paths import basename, join, parent, relative

_MOST_EXAMPLES = 200  # each costs a look at its file

_LAYOUTS: WeakKeyDictionary[Graph, Counter[tuple[str, str]]] = WeakKeyDictionary()  # a graph outlives many plans
_FIRST_MARK = Entry._fields.index("destination") + 1


class LabelFormatter:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._by_folder: dict[str, list[Node]] = {}
        for node in graph.python_targets:
            self._by_folder.setdefault(node.folder, []).append(node)
        self._list_helpers: dict[str, bool] = {}
        self._habits: dict[object, dict[str, str]] = {}

    def neighbours(self, node: Node) -> list[Node]:
        """The Python targets of its package."""
        return self._by_folder[node.folder]

    def spell(self, user: Node, dep: Node, example: Entry | None = None) -> str:
        """`example` is how another target writes this dep."""
        if dep.label_kind is LabelKind.EXTERNAL:
            if example and (not self._habit(user, "repeat") or "//" not in example.text):
                return example.text
            return dep.label.removesuffix(f":{dep.name}") if self._drops_name(user, dep.label, dep) else dep.label
        if dep.folder == user.folder and self._habit(user, "local") != "full":
            return f":{dep.name}"
        label = self._graph.label_from(user, dep)
        if dep.workspace is user.workspace and (head := self._habit(user, "head")):
            cell, _, prefix = head.partition("//")
            label = f"{cell}//{join(prefix, relative(dep.folder, dep.workspace.folder))}:{dep.name}"
        return label.removesuffix(f":{dep.name}") if self._drops_name(user, label, dep) else label

    def load_label(self, example: Entry, path: str) -> str:
        """How the file at `path` can load the example's helper; empty when it cannot."""
        label = example.helper_load
        if not label.startswith(":") or parent(example.path) == parent(path):
            return label
        nodes = self._by_folder.get(parent(example.path))
        return nodes[0].label.rpartition(":")[0] + label if nodes else ""

    def takes_list(self, example: Entry) -> bool:
        """Whether the example's helper is ever handed a list, to which further names can then be added."""
        if example.helper not in self._list_helpers:
            entries = (entry for node in self._graph.python_targets for entry in node.target.deps)
            own = (entry for entry in entries if entry.helper == example.helper and entry.is_spliced)
            self._list_helpers[example.helper] = any(map(self._is_in_list, islice(own, _MOST_EXAMPLES)))
        return self._list_helpers[example.helper]

    def _is_in_list(self, example: Entry) -> bool:
        """Whether it is written `helper(["name"])`, and not `helper("name")`."""
        lines = self._graph.tree.read(example.path).splitlines()[: example.line]
        last = lines.pop().decode("utf-8-sig", "replace")[: example.column - 1]
        return not (last.strip() or lines[-1].decode(errors="replace").rstrip()).endswith("(")

    def unfolds(self, node: Node, attribute: str) -> bool:
        """Whether a list that gets a second entry is to have one entry a line.

        buildifier demands that of build files, so it is done where the repository's longer lists are all written so.
        """
        path = node.target.slot(attribute).path
        if self._layouts[path, "inline"]:
            return False
        if not any(entry.is_written and entry.path == path for entry in getattr(node.target, attribute)):
            return True  # a new list has no layout to keep
        is_usual = self._layouts[path, "stacked"] > 0 or self._layouts["", "stacked"] > self._layouts["", "inline"]
        return is_usual and path == self._graph.build_files[node.folder]

    @cached_property
    def _layouts(self) -> Counter[tuple[str, str]]:
        """How often two labels or files follow each other on one line and on two, by file and in all ("")."""
        if self._graph in _LAYOUTS:
            return _LAYOUTS[self._graph]
        votes = _LAYOUTS[self._graph] = Counter()
        for node in self._graph.python_targets:
            for one, other in (*pairwise(node.target.srcs), *pairwise(node.target.deps)):
                if _is_plain(one) and _is_plain(other) and one.path == other.path:
                    if other.line == one.line + 1 and other.column == one.column:
                        votes[one.path, "stacked"] += 1
                    elif other.line == one.line and 0 < other.column - one.column - len(one.text) <= len('"", '):
                        votes[one.path, "inline"] += 1
        for (_, layout), total in list(votes.items()):
            votes["", layout] += total
        return votes

    def _drops_name(self, user: Node, label: str, dep: Node) -> bool:
        usual = "short" if self._graph.dialect.takes_bare_names else "long"
        return basename(label.rpartition(":")[0]) == dep.name and (self._habit(user, "repeat") or usual) == "short"

    def _habit(self, user: Node, question: str) -> str | None:
        """The answer of the target's own list, else of its package."""
        for key, nodes in ((user, [user]), (user.folder, self._by_folder.get(user.folder, []))):
            if key not in self._habits:
                self._habits[key] = _habits_of(nodes)
            if question in self._habits[key]:
                return self._habits[key][question]
        return None


def _is_plain(entry: Entry) -> bool:
    """A literal in an ordinary list, with no marker or helper to bear on its layout."""
    return entry.is_written and not entry.is_conditional and not any(tuple(entry)[_FIRST_MARK:])


def _habits_of(nodes: Iterable[Node]) -> dict[str, str]:
    votes: Counter[tuple[str, str]] = Counter()
    for node in nodes:
        for entry, dep in node.deps:
            if not entry.is_written or entry.is_name:
                continue
            cell, is_absolute, rest = entry.text.partition("//")
            package, has_name, _ = rest.partition(":")
            if dep.is_target and dep.folder == node.folder:
                votes["local", "full" if is_absolute else "relative"] += 1
            if is_absolute and basename(package) == dep.name:
                votes["repeat", "long" if has_name else "short"] += 1
            if is_absolute and dep.is_target and dep.workspace is node.workspace:
                prefix = package.removesuffix(relative(dep.folder, dep.workspace.folder)).rstrip("/")
                votes["head", f"{cell}//{prefix}"] += 1
    return dict(answer for answer, _ in reversed(votes.most_common()))
