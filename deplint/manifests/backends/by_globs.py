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
            _add_glob(draft, glob := included["path"].text(), "", ())
            never += ["!" + anchored(glob)] if glob and compile_pattern(anchored(glob)) else []
        elif isinstance(included.value, str) and not re.search(r"\.(?!py$)\w+$|^[A-Z]+$", included.value):
            draft.is_code_open = True  # Poetry 1 put such files in the wheel too, and Poetry 2 does not
    # These come last, since a file that is also in a package gets its place from that.
    packages = [each for each in table["packages"].elements() if "wheel" in (each["format"].texts() or ["wheel"])]
    for package in packages:
        root = join("", package["from"].text())
        _add_glob(draft, join(root, package["include"].text()), root, never, below=package["to"].text())
    if not packages:
        draft.code += [code._replace(never=never) for code in named_code(draft, default_module(draft), ("", "src"))]
    draft.is_code_open |= bool(table["build"])


def read_pdm(draft: Draft, table: TomlNode) -> None:
    includes = [join("", each) for each in patterns_in(table["includes"])]
    excludes = [*patterns_in(table["excludes"]), *(patterns_in(table["source-includes"]) or ["tests"])]
    in_src = any(is_under(each, "src") for each in includes) if includes else draft.files.is_folder(draft.locate("src"))
    root = join("", table["package-dir"].text()) if table["package-dir"] else "src" if in_src else ""
    if not includes:
        folders = (join(root, name) for name in draft.files.listing(draft.locate(root)).folders)
        includes = [each for each in folders if draft.files.is_file(draft.locate(f"{each}/__init__.py"))]
    for glob in includes or [join(root, "*.py")]:
        # A file that a glob names is left out only by a glob that names it at least as exactly.
        rivals = [each for each in excludes if each.endswith((".py", "*")) and _exactness(each) >= _exactness(glob)]
        _add_glob(draft, glob, root, list(map(anchored, rivals if glob.endswith(".py") else excludes)))
    draft.is_code_open = bool(table["custom-hook"] or table["run-setuptools"].flag(default=False))
    draft.is_code_open |= draft.files.is_file(draft.locate("pdm_build.py"))


def _exactness(glob: str) -> tuple[int, int]:
    parts = join("", glob).split("/")
    return len(parts), -sum(2 if part == "**" else bool(_WILDCARD.search(part)) for part in parts)


def _add_glob(draft: Draft, glob: str, root: str, never: Sequence[str], below: str = "") -> None:
    """In the wheel, `below` takes the place of the folder `root`."""
    start = join("", re.sub(r"[^/]*[*?\[].*", "", glob)).strip("/")
    name = dotted(join(below, relative(start, root) if is_under(start, root) else start))
    if glob and compile_pattern(anchored(glob)):
        only = [anchored(glob)] if _WILDCARD.search(glob) else []
        draft.code.append(Code(draft.locate(start), name, only=only, never=never))
        if root != start and is_under(root, start):
            draft.code.append(Code(draft.locate(root), dotted(below), only=only, never=never))
