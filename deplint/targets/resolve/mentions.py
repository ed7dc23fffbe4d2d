"""The modules that a target needs though no source of it imports them: those in its strings and its stubs."""

from collections.abc import Collection, Iterator

from deplint.python.facts import SourceFacts
from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.resolve.checker import DepChecker
from deplint.tree.paths import ancestors, join, parent, relative


def mentioned_modules(checker: DepChecker, nodes: Collection[Node]) -> dict[Node, set[str]]:
    """Each name may go on with an attribute, as the one given to `mock.patch` does."""
    scripts = {node: _scripts(checker, node) for node in nodes}
    stubs = {node: _stubs(checker, node) for node in nodes}
    strings = checker.file_facts.dotted_strings(sorted({path for paths in scripts.values() for path in paths}))
    facts = checker.file_facts.stubs(sorted({path for paths in stubs.values() for path in paths}))
    return {
        node: {
            *(name for path in scripts[node] for name in strings[path]),
            *(name for path in stubs[node] for name in _imported(checker, node, path, facts[path])),
        }
        for node in nodes
    }


def _scripts(checker: DepChecker, node: Node) -> list[str]:
    """A test also runs the `pytest_plugins` of each `conftest.py` above it."""
    own = [file.path for file in checker.graph.sources(node)]
    folders = {folder for path in own for folder in ancestors(parent(path))} if node.target.role is Role.TEST else ()
    return [
        path for path in (*own, *(join(each, "conftest.py") for each in folders)) if path in checker.file_facts.sources
    ]


def _stubs(checker: DepChecker, node: Node) -> list[str]:
    listed = (join(node.folder, entry.text.removeprefix(":")) for entry in node.target.stubs)
    paths = (*listed, *(file.path for file in checker.graph.sources(node)))
    return [path for path in paths if path.endswith(".pyi") and path in checker.graph.tree.files]


def _imported(checker: DepChecker, node: Node, path: str, facts: SourceFacts) -> Iterator[str]:
    package = checker.resolver.modules.package_of(node, path, relative(path, node.folder)).split(".")
    for statement in facts.imports:
        start = package[: max(len(package) - statement.level + 1, 0)] if statement.level else []
        for name in statement.names or [""]:
            yield ".".join(filter(None, (*start, statement.module, name)))
