"""Signs that a file which is not in the checkout is written or downloaded before the build."""

import re

from deplint.engine.files import Files
from deplint.targets.dialects.declarations import text_without_comments
from deplint.tree.paths import ancestors, basename, join, parent

_BUILD_SUPPORT = re.compile(r"BUILD|BUCK|TARGETS|WORKSPACE|LICENSE|README|OWNERS|^patches$|\.(?:bzl|bazel|patch|diff)$")


def has_sources(files: Files, folder: str) -> bool:
    """Return whether the folder has more than build files. One that has not may be meant for a downloaded archive."""
    listing = files.listing(folder)
    return any(not _BUILD_SUPPORT.search(name) for name in (*listing.files, *listing.folders))


def may_be_generated(files: Files, path: str) -> bool:
    """Return whether there is a template of the file, or a `.gitignore` names it or a folder above it."""
    if any(name.startswith(f"{basename(path)}.") for name in files.listing(parent(path)).files):
        return True
    absent = [basename(place) for place in (path, *ancestors(parent(path))) if place and not files.is_folder(place)]
    wanted = {*absent, "*." + path.rpartition(".")[2]}
    texts = (text_without_comments(files, join(folder, ".gitignore")) for folder in ancestors(parent(path)))
    return any(basename(line.removesuffix("/*").rstrip("/")) in wanted for text in texts for line in text.split())
