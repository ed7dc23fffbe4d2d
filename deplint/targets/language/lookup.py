"""The language in which a folder's files are written."""

from deplint.engine.files import Files
from deplint.targets.language import bazel, buck
from deplint.targets.language.base import Language
from deplint.targets.workspaces import Layout

_LANGUAGES = {"bazel": bazel.language_of, "buck": buck.language_of}


def language_at(files: Files, layout: Layout, folder: str) -> Language:
    """Return the language of the folder, as the workspace in which the build starts configures it."""
    workspace = layout.main_of(layout.workspace_of(folder) or next(iter(layout.workspaces.values())))
    key = ("language", layout.digest, workspace.folder)
    return files.shared(key, lambda: _LANGUAGES[workspace.dialect](files, workspace))
