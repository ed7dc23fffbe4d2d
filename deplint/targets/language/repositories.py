"""The outside repositories that a Bazel workspace declares."""

from typing import NamedTuple

from deplint.engine.files import Files
from deplint.targets.dialects.base import Workspace
from deplint.targets.dialects.declarations import Declaration, declarations, text_without_comments
from deplint.targets.workspaces import Layout
from deplint.tree.paths import join

_BUILT_IN = frozenset({"", "bazel_tools", "local_config_platform", "_main"})
_WORKSPACE_FILES = ("WORKSPACE", "WORKSPACE.bazel", "WORKSPACE.bzlmod")


class Repositories(NamedTuple):
    names: frozenset[str]
    is_complete: bool  # no macro can declare others

    def lacks(self, name: str) -> bool:
        """Return whether no file of the workspace declares the name. A canonical name is never written in one."""
        return name not in self.names and "+" not in name and "~" not in name


def repositories_of(files: Files, layout: Layout, workspace: Workspace) -> Repositories | None:
    """Return the repositories that labels may name, or None where another project or build tool decides that."""
    if layout.dialect.has_monorepo_cells or not workspace.is_declared:
        return None
    return files.shared(("repositories", layout.digest, workspace.folder), lambda: _read(files, layout, workspace))


def _read(files: Files, layout: Layout, workspace: Workspace) -> Repositories:
    main = layout.main_of(workspace)
    calls = [call for folder in {workspace.folder, main.folder} for call in declarations(files, folder)]
    has_workspace = any("(" in text_without_comments(files, join(main.folder, name)) for name in _WORKSPACE_FILES)
    has_module = any(call.function in ("module", "bazel_dep") for call in declarations(files, workspace.folder))
    is_complete = has_module and not has_workspace and not any(map(_is_computed, calls))
    return Repositories(_BUILT_IN.union(*map(_names_in, calls)), is_complete)


def _names_in(call: Declaration) -> list[str]:
    if call.function == "use_repo":
        return [*call.strings[""], *call.strings]
    return [call.text("repo_name") or call.text("name"), call.text("name") if call.function == "module" else ""]


def _is_computed(call: Declaration) -> bool:
    """Return whether the call may declare names that its text does not spell out."""
    names = (
        _names_in(call) if call.function != "use_repo" else [text for texts in call.strings.values() for text in texts]
    )
    is_empty = not names if call.function == "use_repo" else call.strings.get("name") == []
    return is_empty or any("{" in name or "%" in name or name.endswith(("_", "-")) for name in names)
