"""Writing an entry as its neighbours are written."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise

from deplint.conventions import LISTS_ARE_STACKED, Tally
from deplint.engine.indexes import index
from deplint.engine.queries import memo, query
from deplint.targets.labels import in_modern_spelling
from deplint.targets.model import Entry
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent, python_build_files
from deplint.tree.paths import basename, join, parent, relative

_MOST_EXAMPLES = 200  # each costs a look at its file

_FIRST_MARK = Entry._fields.index("destination") + 1


class LabelFormatter(GraphComponent):
    def spell(self, user: Node, dep: Node, example: Entry | None = None) -> str:
        """Return the text by which `user` would list the dep. `example` is how another target writes it."""
        text = self._spelled(user, dep, example)
        return f"@{text[1:]}" if text.startswith("//") and self._habit(user, "start") == "@/" else text

    def _spelled(self, user: Node, dep: Node, example: Entry | None) -> str:
        if dep.label_kind is LabelKind.EXTERNAL:
            if example and (not self._habit(user, "repeat") or "//" not in example.text):
                return example.text
            return dep.label.removesuffix(f":{dep.name}") if self._drops_name(user, dep.label, dep) else dep.label
        if dep.folder == user.folder and self._habit(user, "local") != "full":
            return f":{dep.name}"
        label = self.graph.label_from(user, dep)
        if dep.workspace is user.workspace and (head := self._habit(user, "head")):
            cell, _, prefix = head.partition("//")
            label = f"{cell}//{join(prefix, relative(dep.folder, dep.workspace.folder))}:{dep.name}"
        return label.removesuffix(f":{dep.name}") if self._drops_name(user, label, dep) else label

    def load_label(self, example: Entry, path: str) -> str:
        """Return the label by which the file at `path` can load the example's helper. It is empty if it cannot."""
        label = example.helper_load
        if not label.startswith(":") or parent(example.path) == parent(path):
            return label
        nodes = self._python_targets_in(parent(example.path))
        return nodes[0].label.rpartition(":")[0] + label if nodes else ""

    def takes_list(self, example: Entry) -> bool:
        """Return whether the example's helper is ever handed a list, to which further names can then be added."""
        return self._takes_list(example.helper)

    @query
    def _takes_list(self, helper: str) -> bool:
        examples = (entry for entries in self._spliced[helper] for entry in entries)
        return any(map(self._is_in_list, islice(examples, _MOST_EXAMPLES)))

    @index(python_build_files)
    def _spliced(self, build_file: str) -> dict[str, list[Entry]]:
        """Return the entries that a helper returns in a list, by that helper."""
        found: dict[str, list[Entry]] = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            for entry in node.target.deps:
                if entry.is_spliced:
                    found.setdefault(entry.helper, []).append(entry)
        return {helper: entries[:_MOST_EXAMPLES] for helper, entries in found.items()}

    def _is_in_list(self, example: Entry) -> bool:
        """Return whether it is written `helper(["name"])`, and not `helper("name")`."""
        lines = self.files.read(example.path).splitlines()[: example.line]
        last = lines.pop().decode("utf-8-sig", "replace")[: example.column - 1]
        return not (last.strip() or lines[-1].decode(errors="replace").rstrip()).endswith("(")

    def unfolds(self, node: Node, attribute: str) -> bool:
        """Return whether a list that gets a second entry is to have one entry a line.

        buildifier demands that of build files, so it is done where the repository's longer lists are all written so.
        """
        path = node.target.slot(attribute).path
        stacked, inline = self._layouts_in(path)
        if inline:
            return False
        if not any(entry.is_written and entry.path == path for entry in getattr(node.target, attribute)):
            return True  # a new list has no layout to keep
        return path == self.graph.build_files[node.folder] and (stacked or self._usually_stacks())

    @query
    def _layouts_in(self, path: str) -> tuple[bool, bool]:
        """Return whether the file has a list with one entry a line, and one with several on a line."""
        counts = self._layouts[path]
        return any(stacked for stacked, _ in counts), any(inline for _, inline in counts)

    @query
    def _usually_stacks(self) -> bool:
        return self.stacking_tally().holds

    def stacking_tally(self) -> Tally:
        counts = self._layouts.all()
        return Tally(LISTS_ARE_STACKED, "", sum(stacked for stacked, _ in counts), sum(map(sum, counts)))

    @index(python_build_files)
    def _layouts(self, build_file: str) -> dict[str, tuple[int, int]]:
        """Return for each file how often two labels or files follow each other on two lines, and on one."""
        stacked, inline = Counter[str](), Counter[str]()
        for node in self.graph.python_targets_in(parent(build_file)):
            for first, second in (*pairwise(node.target.srcs), *pairwise(node.target.deps)):
                if _is_plain(first) and _is_plain(second) and first.path == second.path:
                    if second.line == first.line + 1 and second.column == first.column:
                        stacked[first.path] += 1
                    elif second.line == first.line and 0 < second.column - first.column - len(first.text) <= len(
                        '"", '
                    ):
                        inline[first.path] += 1
        return {path: (stacked[path], inline[path]) for path in stacked + inline}

    def _drops_name(self, user: Node, label: str, dep: Node) -> bool:
        usual = "short" if self.graph.dialect.takes_bare_names else "long"
        return basename(label.rpartition(":")[0]) == dep.name and (self._habit(user, "repeat") or usual) == "short"

    def _habit(self, user: Node, question: str) -> str | None:
        """Return the answer that the target's own list gives, or else that of its package."""
        return self._habits_of_target(user).get(question) or self._habits_of_package(user.folder).get(question)

    @memo
    def _habits_of_target(self, node: Node) -> dict[str, str]:
        return _habits_of([node])

    @memo
    def _habits_of_package(self, folder: str) -> dict[str, str]:
        return _habits_of(self._python_targets_in(folder))

    def _python_targets_in(self, folder: str) -> list[Node]:
        return self.graph.python_targets_in(folder) if folder in self.graph.packages else []


def _is_plain(entry: Entry) -> bool:
    """Return whether it is a literal in an ordinary list, with no marker or helper to bear on its layout."""
    return entry.is_written and not entry.is_conditional and not any(tuple(entry)[_FIRST_MARK:])


def _habits_of(nodes: Iterable[Node]) -> dict[str, str]:
    votes: Counter[tuple[str, str]] = Counter()
    for node in nodes:
        for entry, dep in node.deps:
            if not entry.is_written or entry.is_name:
                continue
            cell, is_absolute, rest = in_modern_spelling(entry.text).partition("//")
            if is_absolute and not cell:
                votes["start", entry.text[:2]] += 1
            package, has_name, _ = rest.partition(":")
            if dep.is_target and dep.folder == node.folder:
                votes["local", "full" if is_absolute else "relative"] += 1
            if is_absolute and basename(package) == dep.name:
                votes["repeat", "long" if has_name else "short"] += 1
            if is_absolute and dep.is_target and dep.workspace is node.workspace:
                prefix = package.removesuffix(relative(dep.folder, dep.workspace.folder)).rstrip("/")
                votes["head", f"{cell}//{prefix}"] += 1
    return dict(answer for answer, _ in reversed(votes.most_common()))
