"""What Poetry and PDM ship. Both select files by globs."""

import re
from collections.abc import Sequence

from deplint.manifests.backends.common import anchored, default_module, dotted, named_code, patterns_in
from deplint.manifests.draft import Draft
from deplint.manifests.model import Code
from deplint.manifests.toml_node import TomlNode
from deplint.tree.paths import is_under, join, relative
from deplint.tree.patterns import compile_pattern

_WILDCARD = re.compile(r"[*?\[]")


def read_poetry(draft: Draft, table: TomlNode) -> None:
    never = list(map(anchored, patterns_in(table["exclude"])))
    for included in table["include"].elements():
        if isinstance(included.value, dict) and "wheel" in included["format"].texts():
            glob = included["path"].text()
            _add_glob(draft, glob, "", ())
            if glob and compile_pattern(anchored(glob)):
                never.append("!" + anchored(glob))
        elif isinstance(included.value, str) and not re.search(r"\.(?!py$)\w+$|^[A-Z]+$", included.value):
            draft.is_code_open = True  # Poetry 1 put such files in the wheel too, and Poetry 2 does not
        elif isinstance(included.value, str):
            draft.other_data.append(draft.locate(included.value))
    # These come last, since a file that is also in a package gets its place from that.
    packages = [
        package for package in table["packages"].elements() if "wheel" in (package["format"].texts() or ["wheel"])
    ]
    for package in packages:
        root = join("", package["from"].text())
        _add_glob(draft, join(root, package["include"].text()), root, never, below=package["to"].text())
    if not packages:
        draft.code += [code._replace(never=never) for code in named_code(draft, default_module(draft), ("", "src"))]
    draft.is_code_open |= bool(table["build"])


def read_pdm(draft: Draft, table: TomlNode) -> None:
    includes = [join("", pattern) for pattern in patterns_in(table["includes"])]
    excludes = [*patterns_in(table["excludes"]), *(patterns_in(table["source-includes"]) or ["tests"])]
    root = _pdm_package_dir(draft, table, includes)
    if not includes:
        folders = (join(root, name) for name in draft.files.listing(draft.locate(root)).folders)
        includes = [folder for folder in folders if draft.files.is_file(draft.locate(f"{folder}/__init__.py"))]
    for glob in includes or [join(root, "*.py")]:
        _add_glob(draft, glob, root, list(map(anchored, _pdm_excludes_for(glob, excludes))))
    draft.is_code_open = bool(table["custom-hook"] or table["run-setuptools"].flag(default=False))
    draft.is_code_open |= draft.files.is_file(draft.locate("pdm_build.py"))


def _pdm_package_dir(draft: Draft, table: TomlNode, includes: list[str]) -> str:
    if table["package-dir"]:
        return join("", table["package-dir"].text())
    if includes:
        return "src" if any(is_under(pattern, "src") for pattern in includes) else ""
    return "src" if draft.files.is_folder(draft.locate("src")) else ""


def _pdm_excludes_for(glob: str, excludes: list[str]) -> list[str]:
    """Return the excludes that apply to `glob`. One that names files yields only to those at least as specific."""
    if not re.search(r"\.\w+$", glob):
        return excludes
    file_patterns = (pattern for pattern in excludes if re.search(r"(\.\w+|\*)$", pattern))
    return [pattern for pattern in file_patterns if _specificity(pattern) >= _specificity(glob)]


def _specificity(glob: str) -> tuple[int, int]:
    """Return a sort key by which deeper globs, and then those with fewer wildcards, come last."""
    parts = join("", glob).split("/")
    return len(parts), -sum(2 if part == "**" else bool(_WILDCARD.search(part)) for part in parts)


def _add_glob(draft: Draft, glob: str, root: str, never: Sequence[str], below: str = "") -> None:
    """Record the code that the glob selects. In the wheel, the folder `below` takes the place of `root`."""
    start = join("", re.sub(r"[^/]*[*?\[].*", "", glob)).strip("/")
    name = dotted(join(below, relative(start, root) if is_under(start, root) else start))
    if glob and compile_pattern(anchored(glob)):
        only = [anchored(glob)] if _WILDCARD.search(glob) else []
        draft.code.append(Code(draft.locate(start), name, only=only, never=never))
        if root != start and is_under(root, start):
            draft.code.append(Code(draft.locate(root), dotted(below), only=only, never=never))
