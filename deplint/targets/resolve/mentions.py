"""The modules that a target needs though no source of it imports them: those in its strings and its stubs."""

from collections.abc import Iterator

from deplint.python.facts import SOURCE_FACTS, SourceFacts
from deplint.python.strings import DOTTED_STRINGS
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.resolve.checker import DepChecker
from deplint.tree.paths import ancestors, join, parent, relative


def mentioned_modules(checker: DepChecker, node: Node) -> set[str]:
    """Return the dotted names. Each may go on with an attribute, as the one given to `mock.patch` does."""
    strings_in, facts_of = DOTTED_STRINGS.on(checker.snapshot), SOURCE_FACTS.on(checker.snapshot)
    names = {name for path in _scripts(checker, node) for name in strings_in(path)}
    return names.union(*(_imported(checker, node, path, facts_of(path)) for path in _stubs(checker, node)))


def _scripts(checker: DepChecker, node: Node) -> list[str]:
    """Return the target's sources, and for a test each `conftest.py` above them, whose `pytest_plugins` it runs."""
    paths = [file.path for file in checker.graph.sources(node)]
    if node.summary.role is Role.TEST:
        paths += {join(folder, "conftest.py") for path in paths for folder in ancestors(parent(path))}
    return [path for path in paths if path in checker.sources]


def _stubs(checker: DepChecker, node: Node) -> list[str]:
    listed = (join(node.folder, entry.text.removeprefix(":")) for entry in node.target.stubs)
    paths = (*listed, *(file.path for file in checker.graph.sources(node)))
    return [path for path in paths if path.endswith(".pyi") and checker.files.has_file(path)]


def _imported(checker: DepChecker, node: Node, path: str, facts: SourceFacts) -> Iterator[str]:
    package = checker.resolver.modules.package_of(node, path, relative(path, node.folder)).split(".")
    for statement in facts.imports:
        start = package[: max(len(package) - statement.level + 1, 0)] if statement.level else []
        for name in statement.names or [""]:
            yield ".".join(filter(None, (*start, statement.module, name)))
