"""The labels and file names that a change broke."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from deplint.targets.evaluate.generated import has_sources
from deplint.targets.graph import Graph
from deplint.targets.labels import parse_label
from deplint.targets.language.repositories import repositories_of
from deplint.targets.model import PYTHON_ROLES, Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.references import BrokenReference, Problem, References
from deplint.tree.paths import basename, join
from deplint.tree.roles import is_test_data

_ABSENT = (Problem.NO_FILE, Problem.NO_TARGET, Problem.NO_PACKAGE)


class LostReference(NamedTuple):
    reference: BrokenReference
    removed: str = ""  # what the change took away, in words; empty for a reference that never resolved
    is_conditional: bool = False  # only some configuration fails, which may be one that nobody builds


class LabelComparison:
    def __init__(self, now: References, before: References) -> None:
        self._now = now
        self._before = before
        self._graph, self._old_graph = now.graph, before.graph

    def lost(self) -> Iterator[LostReference]:
        """Yield each reference that is broken now, and either is new or resolved at the base."""
        packages = self._now.everywhere.all()
        unchanged = {references[0]: references for references in self._before.everywhere.all()} if packages else {}
        for references in packages:
            if unchanged.get(references[0]) != references:
                new = (broken for broken in references if _key(broken) not in self._old_keys)
                yield from filter(None, map(self._judged, new))

    @cached_property
    def _old(self) -> list[BrokenReference]:
        return [broken for references in self._before.everywhere.all() for broken in references]

    @cached_property
    def _old_keys(self) -> set[tuple[str, ...]]:
        return set(map(_key, self._old))

    @cached_property
    def _old_texts_by_folder(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for broken in self._old:
            found.setdefault(_key(broken)[0], set()).add(broken.text)
        return found

    @cached_property
    def _texts_of_moved_packages(self) -> set[str]:
        texts = self._old_texts_by_folder
        return set().union(*(texts[folder] for folder in texts if folder not in self._graph.packages))

    def _judged(self, broken: BrokenReference) -> LostReference | None:
        user = self._graph.node(broken.user)
        if self._graph.layout.is_set_aside(broken.at.path) or user.workspace.folder not in self._old_graph.prefixes:
            return None
        if broken.problem in _ABSENT and (lost := self._removed(broken, user)):
            return lost
        if broken.problem is Problem.NO_REPOSITORY and self._was_declared(broken.detail, user):
            return LostReference(broken, f"the declaration of @{broken.detail}")
        if broken.text in self._texts_of_moved_packages or not broken.is_input:
            return None
        if broken.is_certain:
            return LostReference(broken) if user.is_python or self._is_built(user) else None
        if broken.problem is Problem.NOT_LOCKED:
            return LostReference(broken, is_conditional=True)
        if broken.problem is Problem.NOT_EXPORTED:
            return self._no_longer_exported(broken, user)
        is_unexplained = broken.problem in (Problem.NO_PACKAGE, Problem.NO_REPOSITORY) and self._is_first(broken, user)
        return LostReference(broken) if is_unexplained else None

    def _removed(self, broken: BrokenReference, user: Node) -> LostReference | None:
        """Return the reference with what it named at the base, if that was something and nothing new may replace it."""
        old, named = self._old_graph.resolve(broken.text, user), self._graph.node(broken.named)
        if old.label_kind in (LabelKind.EXTERNAL, LabelKind.MALFORMED) or old.folder not in self._old_graph.packages:
            return None
        path, build_file = join(old.folder, old.name), self._old_graph.build_files[old.folder]
        if broken.problem is Problem.NO_PACKAGE:
            is_gone = old.label_kind is not LabelKind.ABSENT and not self._now.files.is_kept_elsewhere(build_file)
            is_left_out = self._now.files.is_file(build_file)
            removed = f"the package in {old.folder or '.'} from the build" if is_left_out else build_file
            return LostReference(broken, removed) if is_gone else None
        is_on_disk = self._now.files.is_file(path)
        was_file = old.label_kind is LabelKind.FILE or self._before.files.is_file(path)
        is_file = not is_on_disk and (was_file or (not old.is_target and self._before.files.is_folder(path)))
        if not (old.is_target or is_file) or (not broken.is_certain and self._may_be_made_now(named)):
            return None
        problem = Problem.NO_FILE if is_file else Problem.NO_TARGET
        return LostReference(broken._replace(problem=problem), "it")

    def _may_be_made_now(self, named: Node) -> bool:
        """Return whether the change gave the package a macro that may make the target or file, or broke the package."""
        old, new = self._old_graph.packages[named.folder], self._graph.packages[named.folder]
        if new.is_damaged or (new.has_unseen_sources and not old.has_unseen_sources):
            return True
        known = {(target.name, target.kind) for target in old.targets}
        stem = basename(named.name).partition(".")[0]
        # A target that is only renamed has a new name and its old kind.
        old_kind = next((kind for name, kind in known if name == named.name), None)
        for target in new.targets:
            if (target.name, target.kind) not in known and target.kind != old_kind and not target.is_standard:
                is_generator = target.role in (Role.UNKNOWN, Role.GENERATOR, Role.EXTENSION)
                is_mentioned = any(other.text == named.name and not other.is_certain for other in target.references)
                is_alike = target.name in named.name or (stem != named.name and stem in target.name)
                may_name_helpers = target.role in (*PYTHON_ROLES, Role.OTHER) and named.label_kind is LabelKind.UNSEEN
                if (is_generator and (is_alike or is_mentioned)) or (may_name_helpers and target.name in named.name):
                    return True
        return False

    def _was_declared(self, name: str, user: Node) -> bool:
        """Return whether the base declared the repository, and no macro is likely to do so in its place."""
        workspace = self._old_graph.layout.workspaces[user.workspace.folder]
        old = repositories_of(self._before.files, self._old_graph.layout, workspace)
        new = repositories_of(self._now.files, self._graph.layout, user.workspace)
        return bool(old and new and not old.lacks(name) and (new.is_complete or name in workspace.pip_hubs))

    def _no_longer_exported(self, broken: BrokenReference, user: Node) -> LostReference | None:
        named = self._graph.node(broken.named)
        old = self._old_graph.packages.get(named.folder)
        is_lost = old and named.name in old.exported_files and not self._may_be_made_now(named)
        return LostReference(broken, "its exports_files") if is_lost else None

    def _is_built(self, user: Node) -> bool:
        """Return whether the package is one that builds here, and no template for an archive that is downloaded."""
        if user.folder not in self._old_graph.packages:
            return has_sources(self._now.files, user.folder) and not is_test_data(user.folder)
        old = (broken for broken in self._old if _key(broken)[0] == user.folder)
        return not any(broken.problem is Problem.NO_FILE and broken.is_certain for broken in old)

    def _is_first(self, broken: BrokenReference, user: Node) -> bool:
        """Return whether the base has no label like this that names nothing. If it has, it is an export."""
        if not user.workspace.is_declared or not self._is_built(user) or not self._old_graph.packages:
            return False
        if broken.problem is Problem.NO_REPOSITORY:
            declared = repositories_of(self._now.files, self._graph.layout, user.workspace)
            return bool(declared and declared.is_complete) and Problem.NO_REPOSITORY not in self._old_regions
        if broken.detail:
            return False  # it is in a cell that the checkout does not have
        top = _top_folder(broken)
        if self._now.files.is_folder(join(user.workspace.folder, top)):
            return top not in self._old_regions.get(Problem.NO_PACKAGE, ())
        return Problem.NO_PACKAGE not in self._old_regions

    @cached_property
    def _old_regions(self) -> dict[Problem, set[str]]:
        """The first folders of the labels that named nothing at the base."""
        found: dict[Problem, set[str]] = {}
        for broken in self._old:
            is_in_other_cell = broken.problem is Problem.NO_PACKAGE and broken.detail
            if broken.is_input and not is_in_other_cell and not _is_set_aside(self._old_graph, broken):
                found.setdefault(broken.problem, set()).add(_top_folder(broken))
        return found


def _is_set_aside(graph: Graph, broken: BrokenReference) -> bool:
    return is_test_data(_key(broken)[0]) or graph.layout.is_set_aside(broken.at.path)


def _top_folder(broken: BrokenReference) -> str:
    label = parse_label(broken.text)
    return ((label and label.package) or "").partition("/")[0]


def _key(broken: BrokenReference) -> tuple[str, ...]:
    """Return what identifies it in both snapshots, whichever target of the package has it."""
    folder = broken.user.partition("//")[2].partition(":")[0]
    return folder, broken.named, broken.problem, str(broken.is_certain)
