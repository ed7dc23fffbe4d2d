"""The labels that may stand for code from outside the checkout, by what they are named after."""

import re
from collections.abc import Sequence

from deplint.engine.indexes import gathered, index
from deplint.engine.queries import Table, changed_keys, memo, query, query_with_parts
from deplint.pypi.matching import stubbed_by
from deplint.pypi.names import distributions_of, is_namespace, normalize
from deplint.targets.evaluate.kinds import is_other_language
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.resolution import Resolution
from deplint.tree.paths import basename, parent

_PIP_HUB = re.compile(r"(?:^|_)(?:pypi|pip)\d*(?:_|$)|^py_deps$|^python_deps$")
_PIP_FOLDER = re.compile(r"(?:^|/)(?:pypi|pip)/([^/]+)$")
_NOT_CODE = ("whl", "data", "dist_info", "extracted_whl_files")
_MODULE_FILE = re.compile(r"\.(?:so|pyd|py)$")
_AFFIX = re.compile(r"^(?:py|python|expect)-|-(?:py|python|lib|library|pkg|installed)\d*$")
_PREBUILT = (Role.OTHER, Role.UNKNOWN)
# A name is looked for in the end of a label, and in the start of each part: a longer one is a path or a sentence.
_MOST_PARTS, _MOST_WORDS = 6, 8
_NO_NODES = frozenset[Node]()  # the answer for nearly every module, and each empty set costs 216 bytes
WORD = re.compile(r"[a-z0-9]+")


def pip_distribution(node: Node, entry: Entry | None = None) -> str | None:
    """Return the distribution, when the label has one of the shapes that pip rules give."""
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


def _names_in(node: Node, *, is_named_by_folder: bool) -> set[str]:
    """Return every distribution or module that the label could be named after."""
    if distribution := pip_distribution(node):
        return set() if node.name in _NOT_CODE and node.name != distribution else {distribution}
    if is_other_language(node.summary.kind):
        return set()  # as `numpy_headers` is
    if stubbed_by(normalize(node.name)):
        return {normalize(node.name)}
    parts = [node.name] if node.is_target else re.split(r"[/:@]+", node.label)[-_MOST_PARTS:]
    if node.is_target and is_named_by_folder:
        parts.append(basename(node.folder))
    names = set()
    for words in (WORD.findall(part.lower())[:_MOST_WORDS] for part in parts):
        names |= {"-".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1)}
    return names | {name.removeprefix("lib") for name in names if not is_label(node.label)}  # as in "libtorch"


def hub_of(node: Node) -> str:
    """Return the hub of a pip label of the form `@hub//name`, and the empty string for any other."""
    label = parse_label(node.label) if pip_distribution(node) else None
    return label.repository if label and label.package and "/" not in label.package else ""


def whole_names(node: Node) -> set[str | None]:
    return {pip_distribution(node), normalize(node.name), normalize(node.label.partition("//")[2].partition(":")[0])}


def module_named_by(node: Node) -> str:
    """Return the one module that an outside label may be for: `a.b.c` for `@repo//a/b:c`, `a.b` for `@repo//a/b`."""
    is_outside = node.label_kind is LabelKind.EXTERNAL and is_label(node.label) and not pip_distribution(node)
    label = parse_label(node.label) if is_outside else None
    if label is None or not label.package:
        return ""
    name = _MODULE_FILE.sub("", label.name)
    path = label.package if basename(label.package) == label.name else f"{label.package}/{name}"
    return path.replace("/", ".") if "/" in path else ""


def package_named_by(node: Node) -> str:
    """Return the package of which an outside label may have any module. One folder alone says too little."""
    package = node.label.partition("//")[2].partition(":")[0] if module_named_by(node) else ""
    return package.replace("/", ".") if "/" in package else ""


def start_of(node: Node) -> str | None:
    """Return the repository and first folder of a label that leads out of the checkout, and is no pip label."""
    is_outside = node.label_kind is LabelKind.EXTERNAL and is_label(node.label) and not pip_distribution(node)
    label = parse_label(node.label) if is_outside else None
    return f"{label.repository}//{(label.package or '').partition('/')[0]}" if label else None


def _repository_of(node: Node) -> str:
    return node.label.partition("//")[0] + "//"


def _is_only_stubs(node: Node) -> bool:
    return node.stands_for_deps and node.summary.has_stubs and not node.successors


def may_stand_for_outside_code(node: Node) -> bool:
    is_outside = node.label_kind in (LabelKind.EXTERNAL, LabelKind.UNSEEN)
    return is_outside or node.stands_for_deps or node.summary.role in _PREBUILT


class OutsideLabels(GraphComponent):
    def listed(self) -> list[Node]:
        """Return all that targets list which may stand for code from outside."""
        return list(map(self.graph.node, self._names_by_id()))

    @memo
    def _listed_in(self, folder: str) -> list[Node]:
        nodes = {dep: None for node in self.graph.python_targets_in(folder) for _, dep in node.deps}
        for node in self.graph.targets_in(folder):
            passes_on = node.is_python or node.stands_for_deps
            nodes.update((link, None) for link in node.links if passes_on or pip_distribution(link))
        return list(filter(may_stand_for_outside_code, nodes))

    @query_with_parts(changed_keys)
    def _ids_by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node_id, names in sorted(self._names_by_id().items()):
            for name in names:
                found.setdefault(name, []).append(node_id)
        return found

    @query
    def _names_by_id(self) -> dict[str, list[str]]:
        merged = {node_id: names for found in self._names.all() for node_id, names in found.items()}
        return dict(sorted(merged.items()))

    @gathered(build_files)
    def _names(self, build_file: str) -> dict[str, list[str]]:
        return {node.id: self._sorted_names(node) for node in self._listed_in(parent(build_file))}

    @memo
    def _sorted_names(self, node: Node) -> list[str]:
        # A folder with sources is named after those, and not after what one of its targets stands for.
        has_sources = node.is_target and bool(self.sources.paths_in(node.folder))
        return sorted(_names_in(node, is_named_by_folder=not has_sources or node.summary.kind.startswith("prebuilt")))

    @memo
    def _named(self, name: str) -> Sequence[Node]:
        return list(map(self.graph.node, Table(self._ids_by_name).get(name, ())))

    @memo
    def has_label_for(self, module: str) -> bool:
        """Return whether an outside label is named after exactly this module."""
        return module in Table(self._named_modules)

    @memo
    def has_label_within(self, package: str) -> bool:
        """Return whether an outside label is named after a module of this package."""
        return f"{package}." in Table(self._named_modules)

    @query_with_parts(changed_keys)
    def _named_modules(self) -> dict[str, bool]:
        """Return the modules that labels are named after, and their packages, each followed by a dot."""
        outside = (node_id for node_id in self._names_by_id() if node_id.startswith("@"))
        modules = sorted(filter(None, (module_named_by(self.graph.node(node_id)) for node_id in outside)))
        return dict.fromkeys([*modules, *(module.rpartition(".")[0] + "." for module in modules)], True)

    def for_module(self, resolution: Resolution) -> frozenset[Node]:
        """Return the nodes that stand for the module's distribution, or for a part of it."""
        return self._for_module(resolution.module, resolution.distribution, resolution.stated_label)

    @memo
    def _for_module(self, module: str, distribution: str | None, stated_label: str | None) -> frozenset[Node]:
        if stated_label:
            # A manifest leaves nothing to guess: `arrow_plugin` or `boto3_stubs` must not pass for `arrow` or `boto3`.
            stated = normalize(stated_label.partition("//")[2].replace(":", "/").strip("/").partition("/")[0])
            found = {node for node in self._named(stated) if stated in whole_names(node)}
        else:
            names = self._names_for(module, distribution)
            found = {node for name in names for node in self._named(name)}
            if any(self.distribution_of(node) in names for node in found):
                # The distribution itself is there, so one that only holds its name is another one.
                found = {node for node in found if self.distribution_of(node) in (None, *names)}
        return frozenset(node for node in found if not _is_only_stubs(node)) or _NO_NODES

    def _names_for(self, module: str, distribution: str | None) -> set[str]:
        """Return the names after which a label for the module may be called."""
        first, *rest = module.split(".")
        names = {*distributions_of(module, self.settings.distribution_modules), distribution or ""}
        names.add(normalize(rest[0] if rest and is_namespace(first) else first))
        return names

    def surely_stands_for(self, node: Node, resolution: Resolution) -> bool:
        """Return whether one of the module's labels is for its distribution, and does not merely hold that name."""
        label = parse_label(node.label) if node.label_kind is LabelKind.EXTERNAL and is_label(node.label) else None
        if label is None or not label.package or pip_distribution(node):
            return True
        parts = {normalize(part) for part in (*label.package.split("/"), label.name)}
        parts |= {_AFFIX.sub("", part) for part in parts}
        return not parts.isdisjoint(self._names_for(resolution.module, resolution.distribution))

    def may_be_another_part(self, node: Node, resolution: Resolution) -> bool:
        """Return whether the label is in the distribution's package, and is named for neither it nor the module."""
        if not module_named_by(node) or node.name == basename(node.label.partition("//")[2].partition(":")[0]):
            return False
        names = {*self._names_for(resolution.module, resolution.distribution), *resolution.module.split(".")}
        return names.isdisjoint((node.name, *WORD.findall(node.name), _AFFIX.sub("", normalize(node.name))))

    @memo
    def distribution_of(self, node: Node) -> str | None:
        """Return the distribution of a pip label, or of a name that some target hands to `requirement`."""
        if node.label_kind is LabelKind.EXTERNAL and not is_label(node.label):
            return normalize(node.label.partition("[")[0]) if self._is_required(node.id) else None
        return pip_distribution(node)

    @query
    def _is_required(self, node_id: str) -> bool:
        return bool(self._required_names[node_id])

    @index(python_build_files)
    def _required_names(self, build_file: str) -> dict[str, bool]:
        deps = (pair for node in self.graph.python_targets_in(parent(build_file)) for pair in node.deps)
        return {dep.id: True for entry, dep in deps if entry.is_name and pip_distribution(dep, entry)}

    @memo
    def plugins(self, distribution: str) -> list[Node]:
        """Return the pip labels of the distributions that are named after this one, as `pytest-cov` is."""
        return list(map(self.graph.node, Table(self._plugins).get(distribution, ())))

    @query_with_parts(changed_keys)
    def _plugins(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for node in self.listed():
            name = self.distribution_of(node) or ""
            words = [] if stubbed_by(name) else name.split("-")
            for end in range(1, len(words)):
                found.setdefault("-".join(words[:end]), []).append(node.id)
        return found

    def in_repository_of(self, node: Node) -> list[str]:
        """Return the ids of the labels that some target brings along from the repository of an outside label."""
        return self._brought(_repository_of(node))

    @query
    def _brought(self, key: str) -> list[str]:
        return sorted({node_id for node_ids in self._brought_in[key] for node_id in node_ids})

    @index(build_files)
    def _brought_in(self, build_file: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for dep in dict.fromkeys(dep for node in self.graph.targets_in(parent(build_file)) for dep in node.successors):
            if start_of(dep):
                found.setdefault(_repository_of(dep), []).append(dep.id)
        return found

    def has_wheel(self, resolution: Resolution) -> bool:
        """Return whether some target lists a pip label for the module's distribution."""
        return any(map(self.distribution_of, self.for_module(resolution)))

    def stubs(self, resolution: Resolution) -> frozenset[Node]:
        """Return the nodes that stand for type stubs of the module's distribution."""
        return self._stubs(resolution.distribution or "", normalize(resolution.module.partition(".")[0]))

    @memo
    def _stubs(self, *bases: str) -> frozenset[Node]:
        names = (form.format(base) for base in bases for form in ("types-{}", "{}-stubs", "{}-types", "stubs-{}"))
        own = (node for base in bases for node in self._named(base) if _is_only_stubs(node))
        return frozenset((*own, *(node for name in names for node in self._named(name))))
