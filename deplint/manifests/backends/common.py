"""The steps that several backends share."""

from collections.abc import Iterable

from deplint.manifests.draft import Draft
from deplint.manifests.model import Code
from deplint.manifests.toml_node import TomlNode
from deplint.tree.paths import join
from deplint.tree.patterns import compile_pattern


def dotted(path: str) -> str:
    """Return the module name of the file or folder at this path in the wheel."""
    return join("", path).strip("/").removesuffix(".py").replace("/", ".")


def anchored(glob: str) -> str:
    """Return a gitignore pattern for a glob that is relative to the project's folder."""
    return "/" + join("", glob).lstrip("/")


def patterns_in(node: TomlNode) -> list[str]:
    """Return the valid path patterns of a list, and record the invalid ones as problems."""
    patterns = []
    for element in node.elements():
        if isinstance(element.value, str) and compile_pattern(element.value):
            patterns.append(element.value)
        elif isinstance(element.value, str):
            element.complain("is not a valid path pattern")
    return patterns


def default_module(draft: Draft) -> str:
    return draft.name.replace("-", "_")


def named_code(draft: Draft, name: str, roots: Iterable[str]) -> list[Code]:
    """Return the package or module `name` under the first root that has it, as a list of at most one."""
    for root in roots if name else ():
        path = draft.locate(join(root, name.replace(".", "/")))
        if draft.files.is_folder(path):
            return [Code(path, name)]
        if draft.files.is_file(path + ".py"):
            return [Code(path + ".py", name)]
    return []
