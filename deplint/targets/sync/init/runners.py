"""Chooses what runs a new test, and writes that where the repository has no runner of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deplint.findings import Edit, Location
from deplint.fixes.files import AddFile
from deplint.pypi.names import distributions_of
from deplint.python.scripts import FIRST_TEST_NEVER_RUN
from deplint.targets.edits.order import in_usual_order
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.script_tests import runs_a_script
from deplint.targets.sync.conftests import conftests_above
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.default_rules import DefaultRule, default_rule, standard_options
from deplint.targets.sync.init import runner_files
from deplint.targets.sync.init.projects import Projects
from deplint.targets.sync.layout import Style
from deplint.targets.sync.neighbours import Neighbours, OwningPackage
from deplint.targets.sync.roles import may_have_tests
from deplint.tree.paths import join, parent, relative

_FOLDER = "tools/{runner}"
_CALLS_RUNNER = re.compile(r"^if __name__ == .__main__.:", re.M)
_USES_PYTEST = re.compile(
    r"^\s*(?:import|from) pytest\b|^(?:async +)?def test|^class Test\w*(?:\((?:object)?\))?:", re.M
)
# pytest loads every plugin that is installed. These are the ones whose names do not say what they are.
_PLUGINS = frozenset(
    {"anyio", "faker", "hypothesis", "inline-snapshot", "pyfakefs", "requests-mock", "respx", "syrupy", "time-machine"}
    | {"typeguard", "sybil", "flaky", "betamax", "schemathesis", "aioresponses"}
)


class Runner(NamedTuple):
    name: str  # "pytest" or "unittest"
    home: str  # the folder of its workspace

    @property
    def folder(self) -> str:
        return join(self.home, _FOLDER.format(runner=self.name))

    @property
    def main(self) -> str:
        return join(self.folder, f"{self.name}_main.py")


class Runners:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours, projects: Projects) -> None:
        self._ctx = ctx
        self._neighbours = neighbours
        self._projects = projects
        self._has_macro = not ctx.graph.dialect.main_is_a_source

    def needed_by(self, path: str, template: Node | None) -> Runner | None:
        """Return the runner for a test, or None if the file or the rule of the nearest test runs it."""
        ctx, text = self._ctx, self._ctx.text(path)
        workspace = ctx.graph.layout.workspace_of(parent(path))
        assert workspace
        has_own_runner = template is not None and not (
            runs_a_script(template) if self._has_macro else _is_plain(template)
        )
        if has_own_runner or not may_have_tests(text):
            return None
        runs_itself = _CALLS_RUNNER.search(text) and not FIRST_TEST_NEVER_RUN.on(ctx.checker.snapshot)(path)
        has_settings = bool(conftests_above(ctx, path) or self._projects.pytest_settings(path))
        if has_settings or (_USES_PYTEST.search(text) and not (runs_itself and self._has_macro)):
            return Runner("pytest", workspace.folder)
        if runs_itself or not self._has_macro:
            return None  # Buck's own runner is unittest
        is_locked = ctx.checker.wheels.is_locked(workspace.folder, "pytest")
        return Runner("pytest" if is_locked else "unittest", workspace.folder)

    def exists(self, runner: Runner) -> bool:
        return self._ctx.files.has_file(runner.main)

    def obstacle(self, runner: Runner) -> str:
        """Return why the runner cannot be written, or an empty string."""
        ctx = self._ctx
        if self.exists(runner):
            return ""
        if ctx.files.has_folder(runner.folder):
            return f"its runner would go in {runner.folder}, which is taken; use a macro that runs {runner.name}"
        hubs = ctx.graph.layout.workspaces[runner.home].pip_hubs
        known = [ctx.checker.wheels.known_hub(runner.home, name) for name in hubs]
        if runner.name == "pytest" and known and all(hub and "pytest" not in hub.distributions for hub in known):
            return f"it needs pytest, which {known[0] and known[0].lock} lacks; lock pytest there"
        return ""

    def rule(self, runner: Runner) -> DefaultRule | None:
        """Return the macro for the runner's tests, or None where the standard rule takes it as `main_module`."""
        symbol = f"{runner.name}_test"
        return DefaultRule(symbol, load=(self._label(runner, "defs.bzl"), symbol)) if self._has_macro else None

    def library(self, runner: Runner) -> Node:
        return self._ctx.placeholder_target(runner.folder, "runner")

    def main_module(self, runner: Runner) -> str:
        return relative(runner.main, runner.home).removesuffix(".py").replace("/", ".")

    def _label(self, runner: Runner, name: str) -> str:
        return f"//{relative(runner.folder, runner.home)}:{name}"

    def files_of(self, runner: Runner) -> Proposal:
        """Return the proposal that writes the runner."""
        package = self._neighbours.new_package(runner.folder)
        texts = self._bazel_files(runner, package) if self._has_macro else self._buck_files(runner, package)
        edits: list[Edit] = [AddFile(Location(path, 0, 0), text) for path, text in texts.items()]
        message = (
            f"write a runner for {runner.name} tests: {', '.join(relative(path, runner.folder) for path in texts)}"
        )
        return Proposal(Location(runner.folder), message, tuple(edits), kind=EditKind.OTHER)

    def _bazel_files(self, runner: Runner, package: OwningPackage) -> dict[str, str]:
        ctx, style = self._ctx, Style()
        test, library = (default_rule(ctx, role, package, None, is_first=True) for role in (Role.TEST, Role.LIBRARY))
        main = relative(runner.main, runner.folder)
        macro = runner_files.MACRO.substitute(
            runner=runner.name,
            load="\n" + _load(test) if test.load else "",
            rule=test.callee if test.load else f"native.{test.callee}",
            main=self._label(runner, main),
            library=self._label(runner, "runner"),
            options=runner_files.NO_GENERATED_INITS if standard_options(test) else "",
        )
        arguments = {"name": '"runner"', "testonly": "True", "visibility": '["//:__subpackages__"]'}
        if labels := in_usual_order(self._pip_labels(runner)):
            arguments["deps"] = style.strings(labels)
        statements = [_load(library), f'exports_files(["{main}"])\n', style.call(library.callee, arguments) + "\n"]
        return {
            package.build_file: "\n".join(filter(None, statements)),
            join(runner.folder, "defs.bzl"): macro,
            runner.main: runner_files.BAZEL_MAIN[runner.name],
        }

    def _buck_files(self, runner: Runner, package: OwningPackage) -> dict[str, str]:
        main = relative(runner.main, runner.folder)
        arguments = {"name": '"runner"', "srcs": f'["{main}"]', "visibility": '["PUBLIC"]'}
        return {
            package.build_file: Style().call("python_library", arguments) + "\n",
            runner.main: runner_files.BUCK_MAIN,
        }

    def _pip_labels(self, runner: Runner) -> Iterator[str]:
        """Yield the labels of pytest, of the plugins that its hub has, and of the modules that its settings name."""
        wheels, workspace = self._ctx.checker.wheels, self._ctx.graph.layout.workspaces[runner.home]
        if runner.name != "pytest" or not (hub := next(iter(wheels.hubs_with(workspace, "pytest")), None)):
            return
        known = wheels.known_hub(runner.home, hub)
        all_settings = (self._projects.pytest_settings(join(project.folder, "_")) for project in self._projects.all)
        modules = (module for settings in all_settings if settings for module in settings.modules)
        named = {name for module in modules for name in distributions_of(module, {})}
        own = {project.name for project in self._projects.all}
        plugins = (
            {name for name in known.distributions if name.startswith("pytest-") or name in _PLUGINS | named}
            if known
            else set()
        )
        for name in {"pytest", *plugins} - own:
            if self._ctx.platforms.availability(workspace, hub, name).is_everywhere:
                yield f"@{hub}//{name.replace('-', '_')}"


def _is_plain(test: Node) -> bool:
    return test.target.is_standard and not test.target.entry_modules


def _load(rule: DefaultRule) -> str:
    return f'load("{rule.load[0]}", "{rule.load[1]}")\n' if rule.load else ""
