"""Bazel: workspaces and modules, the standard rules, and visibility patterns."""

import contextlib
import re
from collections.abc import Iterator

from deplint.errors import UnreadableError
from deplint.targets.dialects.base import Dialect, Workspace
from deplint.targets.labels import Label, parse_label
from deplint.targets.model import Target
from deplint.tree.base import Tree
from deplint.tree.build_files import BAZEL_BUILD_FILES, BAZEL_MARKERS
from deplint.tree.paths import is_under, join, parent

_STANDARD_RULES = frozenset(
    {"py_library", "py_binary", "py_test", "py_proto_library", "proto_library", "cc_library", "cc_binary", "cc_test"}
)
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")
_CALL = re.compile(r"\b(\w+)\s*\(((?:[^()]|\([^()]*\))*+)\)")
_KEYWORD = re.compile(r"""\b(\w+)\s*=\s*["']([^"'\n]*)["']""")
_STRING = re.compile(r"""["']([^"'\n]*)["']""")


class Bazel(Dialect):
    name = "bazel"
    public = "//visibility:public"
    empty_visibility_is_private = True
    takes_bare_names = True
    has_monorepo_cells = False
    globs_ignore_case = False
    bare_stars_match_dotfiles = True
    main_is_a_source = False
    reads_directives = True

    def workspaces(self, tree: Tree) -> Iterator[Workspace]:
        declared = {parent(path) for marker in BAZEL_MARKERS for path in tree.named(marker)}
        for folder in sorted({"", *declared}):
            # Pants calls its build files BUILD too.
            if folder in declared or not tree.named("pants.toml"):
                yield _read_workspace(tree, folder)._replace(is_declared=folder in declared)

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

    def repository_prefix(self, name: str) -> str:
        return f"@{name}"


def _text(tree: Tree, path: str) -> str:
    with contextlib.suppress(UnreadableError):
        if tree.is_file(path):
            return _COMMENT.sub(lambda found: found[1] or "", tree.read(path).decode("utf-8-sig", "replace"))
    return ""


def _read_workspace(tree: Tree, folder: str) -> Workspace:
    calls = _CALL.findall("\n".join(_text(tree, join(folder, name)) for name in BAZEL_MARKERS))
    ignored = [line.strip().rstrip("/") for line in _text(tree, join(folder, ".bazelignore")).splitlines()]
    ignored += (each for function, text in calls if function == "ignore_directories" for each in _STRING.findall(text))
    declarations = [(function, dict(_KEYWORD.findall(arguments))) for function, arguments in calls]
    hubs = {_declared_name(keywords) for function, keywords in declarations if _is_pip_hub(function, keywords)}
    return Workspace(
        Bazel.name,
        folder,
        BAZEL_BUILD_FILES,
        {name: place for name, place in _repositories(folder, declarations).items() if name and tree.is_folder(place)},
        ignored=tuple(filter(None, ignored)),
        deleted_packages=_deleted_packages(tree, folder),
        pip_hubs=tuple(sorted(hubs)),
    )


def _declared_name(keywords: dict[str, str]) -> str:
    return keywords.get("module_name") or keywords.get("hub_name") or keywords.get("name", "")


def _is_pip_hub(function: str, keywords: dict[str, str]) -> bool:
    return function in ("pip_parse", "pip_install") or "hub_name" in keywords


def _repositories(folder: str, declarations: list[tuple[str, dict[str, str]]]) -> dict[str, str]:
    repositories: dict[str, str] = {}
    renamed: dict[str, str] = {}
    for function, keywords in declarations:
        name = _declared_name(keywords)
        if function in ("module", "workspace"):
            repositories |= dict.fromkeys((name, keywords.get("repo_name", name)), folder)
        elif function in ("local_path_override", "local_repository") and "path" in keywords:
            repositories[name] = join(folder, keywords["path"])
        elif function == "bazel_dep" and "repo_name" in keywords:
            renamed[keywords["repo_name"]] = name
    return repositories | {alias: repositories[name] for alias, name in renamed.items() if name in repositories}


def _deleted_packages(tree: Tree, folder: str) -> tuple[str, ...]:
    options = "\n".join(_text(tree, join(folder, n)) for n in tree.listing(folder).files if n.startswith(".bazelrc"))
    deleted = ",".join(re.findall(r"--deleted_packages[= ](\S+)", options))
    return tuple(filter(None, deleted.split(",")))
