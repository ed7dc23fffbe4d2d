"""The steps that several backends share."""

from collections.abc import Iterable

from deplint.manifests.draft import Draft
from deplint.manifests.model import Code
from deplint.manifests.toml_node import TomlNode
from deplint.tree.paths import join
from deplint.tree.patterns import compile_pattern


def dotted(path: str) -> str:
    """The name of what lies at this path in the wheel."""
    return join("", path).strip("/").removesuffix(".py").replace("/", ".")


def anchored(glob: str) -> str:
    """A glob from the project's folder, as a gitignore pattern."""
    return "/" + join("", glob).lstrip("/")


def patterns_in(node: TomlNode) -> list[str]:
    """The valid ones. The others are problems."""
    patterns = []
    for each in node.elements():
        if isinstance(each.value, str) and compile_pattern(each.value):
            patterns.append(each.value)
        elif isinstance(each.value, str):
            each.complain("is not a valid path pattern")
    return patterns


def default_module(draft: Draft) -> str:
    return draft.name.replace("-", "_")


def named_code(draft: Draft, name: str, roots: Iterable[str]) -> list[Code]:
    """The package or module, under the first of the roots that has it."""
    for root in roots if name else ():
        path = draft.locate(join(root, name.replace(".", "/")))
        if draft.files.is_folder(path):
            return [Code(path, name)]
        if draft.files.is_file(path + ".py"):
            return [Code(path + ".py", name)]
    return []
