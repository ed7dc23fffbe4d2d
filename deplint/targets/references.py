"""The labels and file names in targets that name nothing, or nothing that the target may use.

The rules for `srcs` and `deps` report the certain ones of a Python target's own lists, so those are left out here.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from deplint.engine.indexes import gathered
from deplint.engine.queries import Table, changed_keys, memo, query, query_with_parts
from deplint.findings import Location
from deplint.targets.evaluate.generated import may_be_generated
from deplint.targets.labels import is_label, parse_label
from deplint.targets.language.repositories import repositories_of
from deplint.targets.model import ANY_FILE, PYTHON_ROLES, Entry, Reference, Role
from deplint.targets.nodes import LabelKind, Node, Presence, SourceFile
from deplint.targets.resolve.base import GraphComponent, build_files
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.outside import pip_distribution
from deplint.targets.resolve.wheels import Wheels
from deplint.targets.srcs import expand
from deplint.targets.visibility import Restriction, visibility_violation
from deplint.targets.visibility_patterns import Consumer, admits
from deplint.tree.paths import basename, join, parent

STRICT = "strict"  # the name of an input
_NAMING_TARGETS = ("deps", "tests", "exports", "visibility", "select", "includes")
# The build tools do not check who names a condition, a group or a test.
_WITHOUT_VISIBILITY = ("select", "visibility", "includes", "tests")
# What the standard rules make beside the target itself.
_IMPLICIT_OUTPUTS = (".so", ".a", ".lo", ".dll", ".dylib", ".dwp", ".stripped", ".jar", ".zip", ".par", ".apk", ".exe")
_WITHOUT_MODULES = frozenset({"filegroup", "genrule", "sh_library", "sh_binary", "sh_test", "test_suite"})


class Problem(StrEnum):
    NO_FILE = auto()
    NO_TARGET = auto()
    NO_PACKAGE = auto()
    NO_REPOSITORY = auto()
    MALFORMED = auto()
    IN_SUBPACKAGE = auto()
    NOT_EXPORTED = auto()
    NOT_LOCKED = auto()
    NOT_A_LIBRARY = auto()
    NOT_VISIBLE = auto()
    TESTONLY = auto()


class BrokenReference(NamedTuple):
    user: str  # the id of the target that has it
    attribute: str
    text: str
    at: Location
    named: str  # the id of what it names
    problem: Problem
    is_input: bool  # the rule is known to want a target or a file there
    is_certain: bool  # nothing that is not known could explain it
    detail: str = ""  # a lock file, a folder, or advice


class _Diagnosis(NamedTuple):
    problem: Problem
    is_certain: bool
    detail: str = ""


class _Makers(NamedTuple):
    """What in a package may make files that no `outs` lists."""

    all_names: list[str]
    custom_names: list[str]  # of the targets whose rules are not standard ones
    mentioned: set[str]  # the strings in attributes that may be outputs
    has_unknown_rule: bool


class References(GraphComponent):
    @gathered(build_files)
    def everywhere(self, build_file: str) -> list[BrokenReference]:
        """Return those of each package, in targets of any language. A label counts once for each call."""
        found: dict[object, BrokenReference] = {}
        for node in self.graph.targets_in(parent(build_file)):
            for broken in self._of(node):
                found.setdefault((node.summary.group, broken.named, broken.at), broken)
        return list(found.values())

    @query
    def certain_in(self, folder: str) -> list[BrokenReference]:
        """Return the certain ones of the package's Python targets, and under --strict those of its others too."""
        nodes = self.graph.python_targets_in(folder)
        own = [broken for node in nodes for broken in self._of(node) if broken.is_certain]
        return own + Table(self._of_other_languages).get(folder, [])

    @query
    def packages_of_other_languages(self) -> list[str]:
        return list(self._of_other_languages())

    @query_with_parts(changed_keys)
    def _of_other_languages(self) -> dict[str, list[BrokenReference]]:
        found: dict[str, list[BrokenReference]] = {}
        for references in self.everywhere.all() if self.snapshot.value(STRICT) else ():
            for broken in references:
                if broken.is_certain and not (user := self.graph.node(broken.user)).is_python:
                    found.setdefault(user.folder, []).append(broken)
        return found

    def _of(self, node: Node) -> Iterator[BrokenReference]:
        for reference, named in self._named_by(node):
            if diagnosis := self._diagnosis(node, reference, named):
                problem, is_certain, detail = diagnosis
                is_input = reference.is_certain and not self.graph.dialect.is_private(join(named.folder, named.name))
                is_certain = is_certain and is_input
                attribute, text = reference[:2]
                yield BrokenReference(
                    node.id, attribute, text, reference.at, named.id, problem, is_input, is_certain, detail
                )

    def _named_by(self, node: Node) -> Iterator[tuple[Reference, Node]]:
        """Yield each reference that needs a closer look, with what it names."""
        references = list(node.target.references)
        if node.is_python:
            files = (file for file in self.graph.sources(node) if file.presence is not Presence.MISSING)
            entries = (file.entry for file in files if self.graph.subpackage_holding(node, file) is None)
            references += (_as_reference("srcs", entry) for entry in dict.fromkeys(entries))
        for reference in references:
            is_plain = "/" not in reference.text and not is_label(reference.text)
            if not (is_plain and self.files.is_file(join(node.folder, reference.text))):
                yield reference, self.graph.resolve(reference.text, node)
        for entry, dep in node.deps:
            reference = _as_reference("deps", entry)
            is_reported = dep.label_kind in (LabelKind.ABSENT, LabelKind.MALFORMED) and reference.is_certain
            if not is_reported and not entry.is_exported:
                yield reference, dep

    def _diagnosis(self, node: Node, reference: Reference, named: Node) -> _Diagnosis | None:
        if named.is_target and not self.graph.dialect.takes_bare_names and not is_label(reference.text):
            is_there = self.files.is_file(_path_of(named)) or self.files.is_folder(_path_of(named))
            return None if is_there else _Diagnosis(Problem.NO_FILE, named is node and node.target.is_standard)
        match named.label_kind:
            case LabelKind.TARGET:
                return self._of_target(node, reference, named) if reference.is_certain else None
            case LabelKind.FILE:
                return self._of_file(node, reference, named)
            case LabelKind.EXTERNAL:
                return self._of_outside(node, reference, named)
        path = join(node.folder, reference.text) if named.label_kind is LabelKind.MALFORMED else _path_of(named)
        if self.files.is_folder(path) or self.files.is_file(path) or self.files.is_kept_elsewhere(path):
            return None
        if named.label_kind is LabelKind.MALFORMED:
            return _Diagnosis(Problem.MALFORMED, node.target.is_standard) if reference.is_certain else None
        if named.folder not in self.graph.packages:
            return _Diagnosis(Problem.NO_PACKAGE, False)
        return self._of_absent(node, reference, named)

    def _of_absent(self, node: Node, reference: Reference, named: Node) -> _Diagnosis:
        is_file = "." in basename(named.name) and not reference.attribute.endswith(_NAMING_TARGETS)
        if is_file:
            entry = Entry(reference.text, *reference.at[:3])
            is_absent = any(file.presence is Presence.MISSING for file in expand(self.graph, entry, node))
            is_absent = is_absent and not may_be_generated(self.files, _path_of(named))
        else:
            is_absent = named.label_kind is LabelKind.ABSENT
        is_certain = is_absent and not self._may_be_output(named, node)
        return _Diagnosis(Problem.NO_FILE if is_file else Problem.NO_TARGET, is_certain)

    def _may_be_output(self, named: Node, user: Node) -> bool:
        """Return whether a rule of its package may make the file without listing it in `outs`."""
        makers = self._makers_in(named.folder)
        if makers.has_unknown_rule and not user.is_python and "." in named.name:
            return True  # other languages generate their sources in many ways
        names = makers.all_names if named.name.endswith(_IMPLICIT_OUTPUTS) else makers.custom_names
        return named.name in makers.mentioned or any(name in named.name and name != user.name for name in names)

    @memo
    def _makers_in(self, folder: str) -> _Makers:
        targets = self.graph.packages[folder].targets
        return _Makers(
            [target.name for target in targets],
            [target.name for target in targets if not target.is_standard and target.role not in PYTHON_ROLES],
            {other.text for target in targets for other in target.references if not other.is_certain},
            any(target.role is Role.UNKNOWN and not target.is_standard for target in targets),
        )

    def _of_target(self, node: Node, reference: Reference, named: Node) -> _Diagnosis | None:
        target = node.target
        if node.is_python and reference.attribute == "deps":
            is_strict = target.is_standard and self.graph.dialect.guards_testonly
            is_refused = is_strict and named.summary.kind in _WITHOUT_MODULES and named.target.is_standard
            return _Diagnosis(Problem.NOT_A_LIBRARY, True) if is_refused else None
        if reference.attribute in _WITHOUT_VISIBILITY or target.macro_homes:
            return None
        violation = visibility_violation(self.graph, named, node)
        if violation is None:
            return None
        if violation.restriction is not Restriction.TESTONLY:
            return _Diagnosis(Problem.NOT_VISIBLE, True, violation.advice)
        is_exempt = target.role is Role.ALIAS or "test" in target.kind
        return None if is_exempt else _Diagnosis(Problem.TESTONLY, target.is_standard, violation.advice)

    def _of_file(self, node: Node, reference: Reference, named: Node) -> _Diagnosis | None:
        is_python_dep = node.is_python and reference.attribute == "deps"
        if is_python_dep and node.target.is_standard and named.name.endswith(".py"):
            return _Diagnosis(Problem.NOT_A_LIBRARY, self.graph.dialect.takes_bare_names)
        if self.graph.packages.is_generated(_path_of(named)):
            return None
        if named.folder not in self.graph.packages:
            return _Diagnosis(Problem.NO_PACKAGE, False)
        if not self.graph.dialect.takes_bare_names and is_label(reference.text):
            # In Buck a label names only a target, such as an `export_file`.
            may_be_unseen = self.graph.packages[named.folder].may_have_unseen(named.name)
            return _Diagnosis(Problem.NO_TARGET, node.target.is_standard and not may_be_unseen)
        file = SourceFile(_path_of(named), named.name, Entry(reference.text, *reference.at[:3]), Presence.PRESENT)
        if (holder := self.graph.subpackage_holding(node, file)) is not None:
            return _Diagnosis(Problem.IN_SUBPACKAGE, True, holder)
        if named.folder == node.folder or not reference.is_certain:
            return None
        package = self.graph.packages[named.folder]
        if (patterns := package.exported_files.get(named.name)) is not None:
            return self._of_exported_file(node, named, list(patterns))
        if named.name in package.exported_files or ANY_FILE in package.exported_files or self._is_used_at_home(named):
            return None
        is_whole = not package.unseen_names and not package.wrapped_names and not package.unknowns
        return _Diagnosis(Problem.NOT_EXPORTED, is_whole and named.workspace.is_declared)

    def _of_exported_file(self, node: Node, named: Node, patterns: list[str]) -> _Diagnosis | None:
        if not node.workspace.checks_visibility or admits(self.graph, patterns, named, Consumer.of(node)) is not False:
            return None
        advice = f"widen the visibility of its exports_files in {self.graph.build_files[named.folder]}"
        return _Diagnosis(Problem.NOT_VISIBLE, not node.target.macro_homes, advice)

    @memo
    def _is_used_at_home(self, file: Node) -> bool:
        """Return whether a rule of the file's own package names it, which makes it a target."""
        for target in self.graph.packages[file.folder].targets:
            texts = (*(entry.text for entry in target.srcs), *(other.text for other in target.references), target.main)
            if target.has_unknown_srcs or any(text.rpartition(":")[2] == file.name for text in texts):
                return True
        return False

    def _of_outside(self, node: Node, reference: Reference, named: Node) -> _Diagnosis | None:
        if lock := Wheels.of(self.snapshot, *self.scope).lock_lacking(named, node):
            # A lock file that was made on one platform lacks what only another needs.
            is_needed = not reference.is_conditional or self._is_imported_at_load(node, named)
            return _Diagnosis(Problem.NOT_LOCKED, is_needed, lock)
        text = reference.text
        label = parse_label(text) if is_label(text) else None
        if label is None:
            return None
        home = node.workspace.repositories.get(label.repository) if label.repository else node.workspace.folder
        if home is not None:
            is_in_submodule = self.files.is_kept_elsewhere(join(home, label.package or ""))
            return None if is_in_submodule else _Diagnosis(Problem.NO_PACKAGE, False)
        if self.graph.dialect.has_monorepo_cells:
            return None if pip_distribution(named) else _Diagnosis(Problem.NO_PACKAGE, False, label.repository)
        # A `Label` or a rule's default in another module's `.bzl` names that module's repositories.
        layout = self.graph.layout
        of_text = layout.workspace_of(parent(reference.written_in or reference.path))
        workspaces = (node.workspace, of_text or node.workspace)
        declared = [repositories_of(self.files, layout, workspace) for workspace in workspaces]
        is_undeclared = not text.startswith("@@") and all(one and one.lacks(label.repository) for one in declared)
        return _Diagnosis(Problem.NO_REPOSITORY, False, label.repository) if is_undeclared else None

    def _is_imported_at_load(self, node: Node, label: Node) -> bool:
        resolver = Resolver.of(self.snapshot, *self.scope)
        eager = (resolved for resolved in resolver.imports_of(node) if resolved.is_eager) if node.is_python else ()
        return any(label in resolver.labels.for_module(resolved.resolution) for resolved in eager)


def _as_reference(attribute: str, entry: Entry) -> Reference:
    # What a macro computes under a condition may be for a configuration that never occurs.
    is_certain = not entry.is_possible and (entry.is_written or not entry.is_conditional)
    return Reference(attribute, entry.text, *entry.at[:3], is_certain or bool(entry.helper), entry.is_conditional)


def _path_of(named: Node) -> str:
    return join(named.folder, named.name)
