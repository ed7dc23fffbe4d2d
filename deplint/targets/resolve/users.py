"""What loads a target's sources, where that bears on whether the target itself has to list what they import."""

import re

from deplint.engine.indexes import index
from deplint.engine.queries import memo, query
from deplint.errors import UnreadableError
from deplint.targets.digraph import reached_from
from deplint.targets.evaluate.kinds import STANDARD_KIND
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.base import GraphComponent, build_files, python_build_files
from deplint.targets.resolve.direct import DirectDeps
from deplint.targets.resolve.outside import whole_names
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.tree.paths import parent
from deplint.tree.roles import is_test_data

_RUNNER = "pytest"
_SPHINX_EXTENSION = re.compile(rb"^def setup\(\s*app\b", re.M)
# For each distribution that is there whenever a plugin is loaded, what shows that a source is such a plugin.
_PLUGIN_SIGNS = {
    "pytest": re.compile(rb"^(?:def pytest_\w+\(|@(?:pytest\.)?(?:fixture|hookimpl)\b)", re.M),
    "sphinx": _SPHINX_EXTENSION,
    "docutils": _SPHINX_EXTENSION,
    "pylint": re.compile(rb"^def register\(\s*linter\b", re.M),
    "mypy": re.compile(rb"^def plugin\(\s*_?version\b", re.M),
    "mkdocs": re.compile(rb"^class \w+\([\w.]*BasePlugin\b", re.M),
}


class Users(GraphComponent):
    def is_plugin_of(self, node: Node, resolved: ResolvedImport) -> bool:
        """Return whether the importer is a library's plugin for the program that it imports."""
        sign = _PLUGIN_SIGNS.get(resolved.resolution.distribution or "")
        if sign is None or node.summary.role is not Role.LIBRARY:
            return False
        try:
            return bool(sign.search(self.files.read(resolved.path)))
        except UnreadableError:
            return False

    def may_get_runner(self, node: Node, distribution: str | None) -> bool:
        """Return whether the distribution runs tests, and the target's macro, which was not evaluated, may add it."""
        kind = node.summary.kind
        if distribution != _RUNNER or node.summary.role is not Role.TEST or STANDARD_KIND.fullmatch(kind):
            return False
        return not self._is_given_runner(kind)

    @query
    def _is_given_runner(self, kind: str) -> bool:
        """Return whether some test of this kind lists the runner, which shows that the macro does not add it."""
        return bool(self._kinds_given_runner[kind])

    @index(python_build_files)
    def _kinds_given_runner(self, build_file: str) -> dict[str, bool]:
        direct = DirectDeps.of(self.snapshot, *self.scope)
        found = {}
        for node in self.graph.python_targets_in(parent(build_file)):
            is_macro = node.summary.role is Role.TEST and not STANDARD_KIND.fullmatch(node.summary.kind)
            if is_macro and any(_RUNNER in whole_names(dep) for dep in direct.at_run_time(node).nodes):
                found[node.summary.kind] = True
        return found

    def is_unused_test_data(self, node: Node) -> bool:
        """Return whether the target is among the inputs of tests, and nothing that may run it has it."""
        if not node.graph or not is_test_data(node.folder):
            return False
        return not any(map(_may_run_test_data, self._with_users(node)))

    def programs_above(self, node: Node) -> list[Node]:
        """Return the tests and binaries that have the target, at any depth."""
        return [user for user in self._with_users(node) if user.summary.role in PROGRAM_ROLES]

    @memo
    def _with_users(self, node: Node) -> list[Node]:
        node_ids = reached_from([node.id], self._users_of) if node.graph else ()
        return list(map(self.graph.node, sorted(node_ids)))

    def _users_of(self, node_id: str) -> list[str]:
        return [user for users in self._users[node_id] for user in users]

    @index(build_files)
    def _users(self, build_file: str) -> dict[str, list[str]]:
        """Return under each target's id those that may run it or pass it on. Any other rule only reads its files."""
        found: dict[str, list[str]] = {}
        for node in self.graph.targets_in(parent(build_file)):
            if node.is_python or node.summary.role in (Role.ALIAS, Role.FILES) or _is_test(node):
                for dep_id in dict.fromkeys(dep.id for dep in node.successors if dep.is_target):
                    found.setdefault(dep_id, []).append(node.id)
        return found


def _is_test(node: Node) -> bool:
    """Return whether the target is a test in any language."""
    return node.summary.role is Role.TEST or node.summary.kind.endswith("_test")


def _may_run_test_data(node: Node) -> bool:
    return _is_test(node) or (node.is_python and not is_test_data(node.folder))
