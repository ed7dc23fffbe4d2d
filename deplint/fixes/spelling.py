"""Writing a label as its neighbours are written."""

from collections import Counter
from collections.abc import Iterable

from deplint.build.graph import EXTERNAL, Graph, Node
from deplint.build.model import NAMED, WRITTEN
from deplint.tree.paths import basename, join, relative


class Speller:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._by_folder: dict[str, list[Node]] = {}
        for node in graph.python_targets:
            self._by_folder.setdefault(node.folder, []).append(node)
        self._habits: dict[object, dict[str, str]] = {}

    def spell(self, user: Node, dep: Node) -> str:
        if dep.status == EXTERNAL:
            return dep.label.removesuffix(f":{dep.name}") if self._drops_name(user, dep.label, dep) else dep.label
        if dep.folder == user.folder and self._habit(user, "local") != "full":
            return f":{dep.name}"
        label = self._graph.label_from(user, dep)
        if dep.workspace is user.workspace and (head := self._habit(user, "head")):
            cell, _, prefix = head.partition("//")
            label = f"{cell}//{join(prefix, relative(dep.folder, dep.workspace.folder))}:{dep.name}"
        return label.removesuffix(f":{dep.name}") if self._drops_name(user, label, dep) else label

    def _drops_name(self, user: Node, label: str, dep: Node) -> bool:
        usual = "short" if self._graph.dialect.takes_bare_names else "long"
        return basename(label.rpartition(":")[0]) == dep.name and (self._habit(user, "repeat") or usual) == "short"

    def _habit(self, user: Node, question: str) -> str | None:
        """The answer of the target's own list, else of its package."""
        for key, nodes in ((user, [user]), (user.folder, self._by_folder[user.folder])):
            if key not in self._habits:
                self._habits[key] = _habits_of(nodes)
            if question in self._habits[key]:
                return self._habits[key][question]
        return None


def _habits_of(nodes: Iterable[Node]) -> dict[str, str]:
    votes: Counter[tuple[str, str]] = Counter()
    for node in nodes:
        for entry, dep in node.deps:
            if not entry.flags & WRITTEN or entry.flags & NAMED:
                continue
            cell, is_absolute, rest = entry.text.partition("//")
            package, has_name, _ = rest.partition(":")
            if not dep.status and dep.folder == node.folder:
                votes["local", "full" if is_absolute else "relative"] += 1
            if is_absolute and basename(package) == dep.name:
                votes["repeat", "long" if has_name else "short"] += 1
            if is_absolute and not dep.status and dep.workspace is node.workspace:
                prefix = package.removesuffix(relative(dep.folder, dep.workspace.folder)).rstrip("/")
                votes["head", f"{cell}//{prefix}"] += 1
    return dict(answer for answer, _ in reversed(votes.most_common()))
