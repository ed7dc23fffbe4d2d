"""Bazel: workspaces and modules, the standard rules, and visibility patterns."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import chain

from deplint.engine.files import Files
from deplint.targets.dialects.base import Dialect, Workspace
from deplint.targets.dialects.bazelrc import Bazelrc
from deplint.targets.dialects.buckconfig import folders_built_from
from deplint.targets.dialects.declarations import Declaration, declarations, path_of, text_without_comments
from deplint.targets.dialects.pip_hubs import pip_hubs
from deplint.targets.globs import GlobStyle
from deplint.targets.labels import Label, parse_label
from deplint.targets.model import Target
from deplint.tree.build_files import BAZEL_BUILD_FILES, BAZEL_MARKERS
from deplint.tree.paths import is_under, join, parent

_STANDARD_RULES = frozenset(
    {"py_library", "py_binary", "py_test", "py_proto_library", "proto_library", "cc_library", "cc_binary", "cc_test"}
)
_OTHER_TOOLS = ("pants.toml", "pants.ini", ".plzconfig", "BLADE_ROOT")  # these call their build files BUILD too
_PRELUDE = "tools/build_rules/prelude_bazel"  # Bazel puts it before every build file
_FETCHES_PYTHON = frozenset({"python_register_toolchains", "python_register_multi_toolchains"})
_MACHINES_PYTHON = re.compile(r"runtime_env_toolchain|autodetecting|local_runtime|--python_(?:top|path)\b")
_FETCHES = frozenset({"url", "urls", "remote", "build_file", "build_file_content"})

_ABSEIL_APP = ("absl.app", "absl.command_name", "absl.flags", "absl.logging")
_ABSEIL_DEPS: Mapping[str, Collection[str]] = {
    "absl.app": _ABSEIL_APP,
    "absl.logging": ("absl.flags",),
    "absl.flags.argparse_flags": ("absl.flags",),
    "absl.testing.flagsaver": ("absl.flags",),
    "absl.testing.absltest": _ABSEIL_APP,
    "absl.testing.parameterized": (*_ABSEIL_APP, "absl.testing.absltest"),
}


class Bazel(Dialect):
    name = "bazel"
    public = "//visibility:public"
    workspace_wide = "//:__subpackages__"
    private = "//visibility:private"
    takes_bare_names = True
    has_monorepo_cells = False
    glob_style = GlobStyle()
    guards_testonly = True
    sources_stay_in_package = True
    defaults_file = "REPO.bazel"
    outside_deps = _ABSEIL_DEPS
    programs_are_libraries = True
    private_folders = frozenset({"google", "google_internal"})
    main_is_a_source = False
    reads_directives = True
    option_comment = r"(?<!\S)#.*"
    rule_prefix = "py"
    rules_file = "@rules_python//python:defs.bzl"

    def workspaces(self, files: Files) -> Iterator[Workspace]:
        declared = {parent(path) for marker in BAZEL_MARKERS for path in files.named(marker)}
        read: list[Workspace] = []
        of_buck = folders_built_from(files, "BUILD")
        is_for_other_tool = "" in of_buck or any(map(files.named, _OTHER_TOOLS))
        for folder in sorted({"", *declared}):
            if folder in declared or not is_for_other_tool:
                known = (workspace.repositories for workspace in read)
                main = next((repositories for repositories in known if folder in repositories.values()), {})
                workspace = _read_workspace(files, folder, main)
                if folder not in declared:
                    workspace = workspace._replace(is_declared=False, ignored=(*workspace.ignored, *of_buck))
                read.append(workspace)
        return iter(read)

    def configuration(self, files: Files, workspace: Workspace) -> set[str]:
        folder = workspace.folder
        return {
            *(join(folder, name) for name in (*BAZEL_MARKERS, "MODULE.bazel.lock", ".bazelversion", ".bazelignore")),
            *Bazelrc(files, folder).paths,
        }

    def is_native(self, symbol: str, loaded_from: str) -> bool:
        return symbol in _STANDARD_RULES if loaded_from else symbol.rpartition(".")[0] in ("", "native")

    def module_paths(self, target: Target, package: str, file: str, destination: str) -> tuple[str, bool]:
        return file, True

    def parse_pattern(self, text: str) -> Label | None:
        return parse_label(text)

    def admits(self, pattern: Label, package: str, name: str) -> bool | None:
        if pattern.name == "__subpackages__":
            return is_under(package, pattern.package or "")
        if pattern.name == "__pkg__":
            return package == pattern.package
        return False if pattern.package == "visibility" else None

    def pattern_for(self, repository: str, package: str) -> str:
        return f"{repository}//{package}:__pkg__"

    def repository_prefix(self, name: str) -> str:
        return f"@{name}"


def _read_workspace(files: Files, folder: str, of_main: Mapping[str, str]) -> Workspace:
    """Return the workspace at `folder`. `of_main` are the repositories of the one that builds it, if any."""
    declared = list(declarations(files, folder))
    repositories = _repositories(folder, declared, of_main)
    options = Bazelrc(files, folder)
    lines = text_without_comments(files, join(folder, ".bazelignore")).splitlines()
    ignored = [line.strip().rstrip("/") for line in lines]
    for call in declared:
        if call.function == "ignore_directories":
            ignored += chain.from_iterable(call.strings.values())
    hubs = pip_hubs(files, folder, declared)
    module_file = join(folder, "MODULE.bazel")
    return Workspace(
        Bazel.name,
        folder,
        BAZEL_BUILD_FILES,
        {name: place for name, place in repositories.items() if name and files.is_folder(place)},
        ignored=tuple(filter(None, ignored)),
        deleted_packages=options.deleted_packages,
        pip_hubs={name: hub.locks for name, hub in hubs.items()},
        whole_hubs=tuple(name for name, hub in hubs.items() if hub.is_whole),
        outside_repositories=_outside_repositories(files, folder, declared),
        has_own_interpreter=_has_own_interpreter(declared, options),
        local_repositories=tuple(
            join(folder, call.text("path"))
            for call in declared
            if call.function == "local_repository" and not call.is_loaded and not files.is_file(module_file)
        ),
        checks_visibility=options.is_on("check_visibility"),
        implicit_loads=("//" + ":".join(_PRELUDE.rsplit("/", 1)),) if files.is_file(join(folder, _PRELUDE)) else (),
    )


def _has_own_interpreter(declared: list[Declaration], options: Bazelrc) -> bool:
    """Return whether the build fetches its Python. As a module, rules_python does so unless it is told otherwise."""
    words = [word for call in declared for word in (call.function, *chain.from_iterable(call.strings.values()))]
    if any(map(_MACHINES_PYTHON.search, (*words, *options.words))):
        return False
    return any(
        call.function in _FETCHES_PYTHON or (call.function == "parse" and call.text("hub_name")) for call in declared
    )


def _repositories(folder: str, declared: list[Declaration], of_main: Mapping[str, str]) -> dict[str, str]:
    """Return the folder of each local repository, by name.

    Of the names of one folder, the first is the one to write: a `repo_name` hides the module's name.
    """
    repositories: dict[str, str] = {}
    renamed: dict[str, str] = {}
    for call in declared:
        if call.is_loaded:
            continue
        name = call.text("module_name") or call.text("name")
        if call.function in ("module", "workspace"):
            repositories |= dict.fromkeys((call.text("repo_name"), name), folder)
        elif call.function in ("local_path_override", "local_repository") and call.text("path"):
            repositories[name] = join(folder, call.text("path"))
        elif call.function == "bazel_dep":
            renamed[call.text("repo_name") or name] = name
    # The main module's overrides hold in the others too, and a repository that is no module sees all that it does.
    places = {**of_main, **repositories}
    if not any(call.function in ("module", "bazel_dep") for call in declared):
        return places
    return {alias: places[name] for alias, name in renamed.items() if name in places} | repositories


def _outside_repositories(files: Files, folder: str, declared: list[Declaration]) -> dict[str, str]:
    """Return the repositories that are fetched, by name, each with its build file if the checkout has that."""
    found = {}
    for call in declared:
        if call.function == "bazel_dep":
            found[call.text("repo_name") or call.text("name")] = ""
        elif call.text("name") and not _FETCHES.isdisjoint(call.strings):
            path = path_of(folder, call.text("build_file").removeprefix("@")) if call.text("build_file") else None
            found[call.text("name")] = path if path and files.is_file(path) else ""
    return dict(sorted(found.items()))
