"""Signs among the files that a module which is no source exists all the same."""

import re
from contextlib import suppress

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.tree.paths import ancestors, basename, join, parent

# Other ways to build the same sources, and the list of what building leaves behind.
_OTHER_BUILDS = (".gitignore", "CMakeLists.txt", "meson.build", "BUILD.gn", "Makefile", "Cargo.toml", "setup.py")
# No module is made from these.
_NO_CODE = (".md", ".rst", ".txt", ".html", ".csv", ".png", ".jpg", ".svg", ".sh", ".bat", ".bzl", ".ipynb")
_IMPORT_PATH = re.compile(rb"\bsys\.(?:path|meta_path|modules)\b|\baddsitedir\b")
# A request for absolute imports, or what only Python 3 runs: its name in the first line, an annotation, an f-string.
_ABSOLUTE_IMPORTS = re.compile(
    rb"\A#!.*python3|\babsolute_import\b|^from __future__ import annotations|^[ \t]*async def "
    rb"|^[ \t]*(?:def [^#\n]*)?\) -> |[ (]f[\"'][^\"'\n{]*\{",
    re.MULTILINE,
)


def exists_in_other_form(files: Files, stem: str) -> bool:
    """Return whether a stub, template, schema or other build file shows that the module at `stem` is generated."""
    names = files.listing(parent(stem)).files
    has_other_file = any(name.partition(".")[0] == basename(stem) and not name.endswith(_NO_CODE) for name in names)
    return has_other_file or files.is_kept_elsewhere(stem) or _is_named_by_other_build(files, stem)


def _is_named_by_other_build(files: Files, stem: str) -> bool:
    name, folder = basename(stem), parent(stem)
    for above in ancestors(folder):
        # Far from its folder, a plain word may mean anything.
        is_distinctive = above == folder or "_" in name or not name.islower()
        start = r"(?<![\w-])" if is_distinctive else rf"\b{re.escape(basename(folder))}[./]"
        texts = (text for text in _other_builds(files, above) if name in text)
        lines = (line for text in texts for line in text.splitlines() if name in line)
        if any(re.search(rf"{start}{re.escape(name)}(?![\w-])", line) for line in lines):
            return True
    return False


def _other_builds(files: Files, folder: str) -> list[str]:
    def read() -> list[str]:
        texts = []
        for path in filter(files.has_file, (join(folder, name) for name in _OTHER_BUILDS)):
            with suppress(UnreadableError):
                texts.append(files.read(path).decode(errors="replace"))
        return texts

    return files.shared(("other builds", folder), read)


def changes_import_path(files: Files, path: str) -> bool:
    """Return whether the source may add to the import path, or put modules in place itself."""
    with suppress(UnreadableError):
        return bool(_IMPORT_PATH.search(files.read(path)))
    return True


def has_only_absolute_imports(files: Files, path: str) -> bool:
    """Return whether the source shows that it does not run with the implicit relative imports of Python 2."""
    with suppress(UnreadableError):
        return bool(_ABSOLUTE_IMPORTS.search(files.read(path)))
    return False
