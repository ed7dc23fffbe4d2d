"""Adds the deps that no import statement asks for: on `conftest.py`, on plugins, and those that comments name."""

import re
from collections.abc import Collection, Iterator, Set
from functools import cache

from deplint.comments.markers import included_labels
from deplint.conventions import CONFTEST_IS_LISTED, Tally
from deplint.findings import PlannedFix
from deplint.targets.edits.sequential import SequentialPlanner
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.sync.conftests import conftests_above
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.tree.paths import ancestors, basename, parent

ALL_MODULES = "all_modules"  # the name of a library that is to have every library in its folder and below

_PLUGINS = re.compile(r"""^pytest_plugins\b[^=\n]*=\s*(\[[^\]]*\]|\([^)]*\)|.*)""", re.M)
_OPTIONAL_IMPORT = re.compile(r"""\bimportorskip\(\s*["']([\w.]+)["']""")
_STRING = re.compile(r"""["']([\w.]+)["']""")


class ImpliedDeps:
    """`new_paths` are the sources that have only just got their targets.

    `old_conftests` are those among them that the older tests have gone without.
    """

    def __init__(
        self, ctx: SyncContext, planner: SequentialPlanner, new_paths: Set[str], old_conftests: Set[str]
    ) -> None:
        self._ctx = ctx
        self._planner = planner
        self._new_paths = new_paths
        self._to_link = new_paths - old_conftests
        self._is_listed_by_tests = cache(lambda conftest: conftest_tally(ctx, conftest, self._to_link).holds)

    def for_sources(self, paths: Collection[str]) -> Iterator[Proposal]:
        """Yield the proposals for the targets of these sources, and for the tests below a new `conftest.py`."""
        ctx = self._ctx
        wanted: dict[tuple[Node, Node], None] = {}
        for path in paths:
            for node in ctx.owners(path):
                wanted.update(((node, dep), None) for dep in self._named_in(node, path))
                yield from self._optional_distributions(node, path)
        for path in sorted(self._to_link):
            wanted.update(dict.fromkeys(self._for_new_source(path)))
        for node, dep in wanted:
            if dep not in ctx.checker.direct(node) and all(dep is not listed for _, listed in node.deps):
                yield from self._addition(node, self._planner.add_dep(node, dep))

    def _named_in(self, node: Node, path: str) -> Iterator[Node]:
        """Yield what the source asks for in `# gazelle:include_dep` and in `pytest_plugins`."""
        ctx = self._ctx
        for comment in ctx.sources[path].comments:
            yield from (ctx.graph.resolve(label, node) for label in included_labels(comment.text))
        for module in _STRING.findall(" ".join(_PLUGINS.findall(ctx.text(path)))):
            providers = ctx.checker.resolver.resolution(node, module).providers
            owners, _ = ctx.checker.owners.ranked(node, providers) if providers else ([], 0)
            if not ctx.checker.reach.reaches(node, owners):
                yield from owners[:1]

    def _optional_distributions(self, node: Node, path: str) -> Iterator[Proposal]:
        """Yield the locked distributions that a new source has pytest load, and without which it may skip tests."""
        if path not in self._new_paths:
            return
        checker, text = self._ctx.checker, self._ctx.text(path)
        modules = (*_OPTIONAL_IMPORT.findall(text), *_STRING.findall(" ".join(_PLUGINS.findall(text))))
        resolutions = (checker.resolver.resolution(node, module) for module in modules)
        for resolution in {found.distribution: found for found in resolutions if found.distribution}.values():
            is_locked = checker.wheels.is_locked(node.workspace.folder, resolution.distribution or "")
            if is_locked and checker.third_party.labels(resolution).isdisjoint(checker.direct(node)):
                yield from self._addition(node, self._planner.add_distribution(node, resolution))

    def _for_new_source(self, path: str) -> Iterator[tuple[Node, Node]]:
        ctx = self._ctx
        for node in ctx.owners(path):
            if node.summary.role is Role.TEST and ctx.has_test_name(path):
                conftests = filter(self._is_listed_by_tests, conftests_above(ctx, path))
                yield from ((node, library) for conftest in conftests for library in _library_of(ctx, conftest))
            elif node.summary.role is Role.LIBRARY and basename(path) == "conftest.py":
                yield from ((test, node) for test, _ in _tests_below(ctx, path))
            elif node.summary.role is Role.LIBRARY and not node.summary.is_for_tests:
                bundles = (ctx.graph.find_target(f"//{folder}:{ALL_MODULES}") for folder in ancestors(node.folder))
                yield from ((bundle, node) for bundle in bundles if bundle and bundle.stands_for_deps)

    def _addition(self, node: Node, planned: PlannedFix) -> Iterator[Proposal]:
        label = self._ctx.label_of(node)
        if planned.fix:
            message, edge = f"add {planned.dep} to the deps of {label}", (node.key, planned.dep or "")
            yield Proposal(node.target.site, message, planned.fix.edits, edge=edge, kind=EditKind.NEW_DEP)
        elif not node.target.is_unmanaged:
            yield Proposal(node.target.site, f"{label} may need a further dep: {planned.help}", is_required=False)


def conftest_tally(ctx: SyncContext, conftest: str, new_paths: Set[str] = frozenset()) -> Tally:
    """Return how many of the older tests below the file reach its library."""
    libraries = _library_of(ctx, conftest)
    tests = {test for test, path in _tests_below(ctx, conftest) if new_paths.isdisjoint((path, conftest))}
    return Tally(CONFTEST_IS_LISTED, "", sum(ctx.checker.reach.reaches(test, libraries) for test in tests), len(tests))


def _library_of(ctx: SyncContext, conftest: str) -> list[Node]:
    return [node for node in ctx.owners(conftest) if node.summary.role is Role.LIBRARY][:1]


def _tests_below(ctx: SyncContext, conftest: str) -> Iterator[tuple[Node, str]]:
    """Yield each test for which pytest loads the file, with its source."""
    folders = [parent(conftest)]
    for folder in folders:
        folders += ctx.indexes.built_subfolders(folder)
        for node, file in ctx.indexes.sources_in(folder):
            is_test = node.summary.role is Role.TEST and ctx.has_test_name(file.path)
            if is_test and conftest in conftests_above(ctx, file.path):
                yield node, file.path
