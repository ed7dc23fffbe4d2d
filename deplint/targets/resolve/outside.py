"""The labels that may stand for code from outside the checkout, by what they are named after."""

import re
from functools import cached_property

from deplint.pypi.names import distributions_of, is_namespace, normalize
from deplint.settings import Settings
from deplint.targets.graph import Graph, LabelKind, Node
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Entry, Role
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import basename

_PIP_HUB = re.compile(r"(?:^|_)(?:pypi|pip)\d*(?:_|$)|^py_deps$|^python_deps$")
_PIP_FOLDER = re.compile(r"(?:^|/)(?:pypi|pip)/([^/]+)$")
_NOT_CODE = ("whl", "data", "dist_info", "extracted_whl_files")
_PREBUILT = (Role.OTHER, Role.UNKNOWN)
# A name is looked for in the end of a label, and in the start of each part: a longer one is a path or a sentence.
_MOST_PARTS, _MOST_WORDS = 6, 8
_NO_NODES = frozenset[Node]()  # the answer for nearly every module, and each empty set costs 216 bytes
WORD = re.compile(r"[a-z0-9]+")


def pip_distribution(node: Node, entry: Entry | None = None) -> str | None:
    """The distribution, when the label has one of the shapes that pip rules give."""
    if entry and entry.is_name:
        return normalize(entry.text) if entry.helper.endswith("requirement") else None
    label = parse_label(node.label) if node.label_kind is LabelKind.EXTERNAL and is_label(node.label) else None
    if label is None or label.package is None:
        return None
    if folder := _PIP_FOLDER.search(label.package):
        return normalize(folder[1])
    if label.repository in node.workspace.pip_hubs or _PIP_HUB.search(label.repository):
        if label.package:
            return normalize(label.package) if "/" not in label.package else None
        hub = next((hub for hub in (*node.workspace.pip_hubs, "pypi", "pip") if label.repository.startswith(hub)), None)
        return normalize(label.repository.removeprefix(hub).strip("_")) or None if hub else None
    return None


def _names_in(node: Node) -> set[str]:
    """Every distribution or module that the label could be named after."""
    if distribution := pip_distribution(node):
        return set() if node.name in _NOT_CODE and node.name != distribution else {distribution}
    parts = (
        re.split(r"[/:@]+", node.label)[-_MOST_PARTS:]
        if not node.is_target
        else [node.folder.rpartition("/")[2], node.name]
    )
    names = set()
    for words in (WORD.findall(part.lower())[:_MOST_WORDS] for part in parts):
        names |= {"-".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1)}
    return names | {name.removeprefix("lib") for name in names if not is_label(node.label)}  # as in "libtorch"


def hub_of(node: Node) -> str:
    """Empty unless the label is a pip label of the form `@hub//name`."""
    label = parse_label(node.label) if pip_distribution(node) else None
    return label.repository if label and label.package and "/" not in label.package else ""


def whole_names(node: Node) -> set[str | None]:
    return {pip_distribution(node), normalize(node.name), normalize(node.label.partition("//")[2].partition(":")[0])}


def module_named_by(node: Node) -> str:
    """`@repo//a/b:c` may be the target of the one module `a.b.c`, and `@repo//a/b` that of `a.b`."""
    is_outside = node.label_kind is LabelKind.EXTERNAL and is_label(node.label) and not pip_distribution(node)
    label = parse_label(node.label) if is_outside else None
    if label is None or not label.package:
        return ""
    path = label.package if basename(label.package) == label.name else f"{label.package}/{label.name}"
    return path.replace("/", ".") if "/" in path else ""


def package_named_by(node: Node) -> str:
    """`@repo//a/b:c` may have any module of `a.b`. One folder alone says too little."""
    package = node.label.partition("//")[2].partition(":")[0] if module_named_by(node) else ""
    return package.replace("/", ".") if "/" in package else ""


def _is_only_stubs(node: Node) -> bool:
    return node.stands_for_deps and bool(node.target.stubs) and not node.successors


class OutsideLabels:
    def __init__(self, graph: Graph, settings: Settings) -> None:
        self._graph = graph
        self._settings = settings
        self._matches: dict[tuple[str, str | None], frozenset[Node]] = {}
        self._stubs: dict[tuple[str, str], frozenset[Node]] = {}

    @cached_property
    def listed(self) -> list[Node]:
        graph = self._graph
        nodes = {dep: None for node in graph.python_targets for _, dep in node.deps}
        for node in graph.targets:
            passes_on = node.is_python or node.stands_for_deps
            nodes.update((link, None) for link in node.links if passes_on or pip_distribution(link))
        outside = (LabelKind.EXTERNAL, LabelKind.UNSEEN)
        return [
            each
            for each in nodes
            if each.label_kind in outside or each.stands_for_deps or each.target.role in _PREBUILT
        ]

    @cached_property
    def _by_name(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self.listed:
            for name in _names_in(node):
                found.setdefault(name, []).append(node)
        return found

    @cached_property
    def starts(self) -> dict[Node, str]:
        """The repository and first folder of each label that leads out of the checkout, and is no pip label."""
        outside = (node for node in self.listed if node.label_kind is LabelKind.EXTERNAL and is_label(node.label))
        labels = ((node, parse_label(node.label)) for node in outside if not pip_distribution(node))
        return {node: f"{each.repository}//{(each.package or '').partition('/')[0]}" for node, each in labels if each}

    @cached_property
    def named_modules(self) -> frozenset[str]:
        return frozenset(filter(None, map(module_named_by, self.listed)))

    @cached_property
    def named_packages(self) -> frozenset[str]:
        return frozenset(module.rpartition(".")[0] for module in self.named_modules)

    def of(self, resolution: Resolution) -> frozenset[Node]:
        """The nodes that stand for the module's distribution, or for a part of it."""
        key = (resolution.module, resolution.stated_label)
        if key not in self._matches:
            first, *rest = resolution.module.split(".")
            names = {
                *distributions_of(resolution.module, self._settings.distribution_modules),
                resolution.distribution or "",
            }
            names.add(normalize(rest[0] if rest and is_namespace(first) else first))
            found = {node for name in names for node in self._by_name.get(name, ())}
            if resolution.stated_label:
                # A manifest leaves nothing to guess: `arrow_plugin` or `boto3_stubs` must not pass for its namesake.
                stated = normalize(
                    resolution.stated_label.partition("//")[2].replace(":", "/").strip("/").partition("/")[0]
                )
                found = {node for node in self._by_name.get(stated, ()) if stated in whole_names(node)}
            self._matches[key] = frozenset(node for node in found if not _is_only_stubs(node)) or _NO_NODES
        return self._matches[key]

    def has_wheel(self, resolution: Resolution) -> bool:
        """Whether some target lists a pip label for the module's distribution."""
        return any(map(pip_distribution, self.of(resolution)))

    def stubs(self, resolution: Resolution) -> frozenset[Node]:
        """The nodes that stand for type stubs of the module's distribution."""
        bases = (resolution.distribution or "", normalize(resolution.module.partition(".")[0]))
        if bases not in self._stubs:
            names = (form.format(base) for base in bases for form in ("types-{}", "{}-stubs", "{}-types", "stubs-{}"))
            own = (node for base in bases for node in self._by_name.get(base, ()) if _is_only_stubs(node))
            self._stubs[bases] = frozenset((*own, *(node for name in names for node in self._by_name.get(name, ()))))
        return self._stubs[bases]
