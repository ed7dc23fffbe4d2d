"""Whether a source that is run as a script would run the tests that it defines."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.python.syntax import Function, dotted_parts, imported_names, is_main_test, last_name, parsed

_MAY_DEFINE_TEST = re.compile(rb"def test|class \w*Test|TestCase")
# Nearly every script ends so, and need not be parsed.
_CALLS_MAIN = re.compile(rb"\nif __name__ == .__main__.:\s*\n(?:[ \t][^\n]*\n|\r?\n)*?[ \t]+[\w.(]*main\(")
_RUNNER = re.compile(r"(?i)(?:^|_)(?:main|run\w*|exec\w*|eval|discover|launch|start|exit|invoke|tests?)(?:_|$)|runner")
_STARTS_CODE = frozenset({"subprocess", "runpy", "doctest", "atexit", "threading", "multiprocessing", "concurrent"})
_HARMLESS_MODULES = frozenset(
    {
        "faulthandler",
        "gc",
        "importlib",
        "locale",
        "logging",
        "os",
        "random",
        "shutil",
        "site",
        "sys",
        "time",
        "warnings",
    }
)
_FINDS_TESTS = frozenset({"globals", "locals", "vars", "__subclasses__", "TestProgram", "SystemExit", "system"})
_CONFIGURES = re.compile(
    r"(?i)(?:set|use|seed|manual_seed|update|enable|disable|define|register|parse|config|add|append|insert|extend"
    r"|importorskip|filter|load_dotenv|debug|info|warn|error|mark_flag)"
)


def _read(files: Files, path: str, _context: None) -> str:
    try:
        return first_test_never_run(files.read(path))
    except UnreadableError:  # it has its finding as a source
        return ""


FIRST_TEST_NEVER_RUN = Task(_read)


def first_test_never_run(data: bytes) -> str:
    """Return the name of the first test of a script that surely runs none of its tests, or else ""."""
    source = parsed(data) if _MAY_DEFINE_TEST.search(data) and not _CALLS_MAIN.search(data) else None
    if source is None:
        return ""
    script = _Script(source[1])
    return script.tests[0] if script.tests and not script.may_run_tests() else ""


class _Script:
    def __init__(self, statements: Sequence[ast.stmt]) -> None:
        self._statements = statements
        self._definitions: dict[str, list[Function | ast.ClassDef]] = {}
        self._imported: dict[str, str] = {}
        for node in _nodes_that_run(statements, enters_classes=False):
            if isinstance(node, Function | ast.ClassDef):
                self._definitions.setdefault(node.name, []).append(node)
        for node in (node for statement in statements for node in ast.walk(statement)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._imported.update(imported_names(node))
        self.tests = [name for name, nodes in self._definitions.items() if any(map(_is_test, nodes))]

    def may_run_tests(self) -> bool:
        """Return whether code that runs as the script loads, or a function of its own that this names, may do so."""
        pending: list[Sequence[ast.stmt]] = [self._statements]
        entered: set[str] = set()
        for statements in pending:
            nodes = list(_nodes_that_run(statements, enters_classes=True))
            if any(map(self._may_run, nodes)):
                return True
            named = set(self._definitions).intersection(_names_used(nodes)) - entered
            if not named.isdisjoint(self.tests):
                return True
            entered |= named
            pending += [body for name in named for node in self._definitions[name] for body in _bodies(node)]
        return False

    def _may_run(self, node: ast.AST) -> bool:
        if isinstance(node, ast.If) and is_main_test(node.test):
            # Whatever is done only in a script is likely to be its purpose.
            calls = (inner for inner in _nodes_that_run(node.body, enters_classes=True) if isinstance(inner, ast.Call))
            return any(map(self._has_unknown_effect, calls))
        if isinstance(node, ast.Expr | ast.Assert | ast.Raise):
            calls = (inner for inner in ast.iter_child_nodes(node) if isinstance(inner, ast.Call))
            return any(map(self._has_unknown_effect, calls))
        if isinstance(node, Function | ast.ClassDef):
            return any(map(self._may_call_what_it_decorates, node.decorator_list))
        return isinstance(node, ast.Call) and self._is_like_runner(node)

    def _full_name(self, call: ast.Call) -> list[str]:
        """Return the parts of the called name, with the first as it was imported."""
        first, *rest = dotted_parts(call.func) or ["", last_name(call.func)]
        return [*self._imported.get(first, first).split("."), *rest]

    def _is_like_runner(self, call: ast.Call) -> bool:
        parts = self._full_name(call)
        if parts[0] in self._definitions:
            return False  # its body decides
        if parts[0] in _STARTS_CODE or parts[-1] in _FINDS_TESTS:
            return True
        is_for_value = _CONFIGURES.match(parts[-1]) or "mark" in parts
        return bool(_RUNNER.search(parts[-1])) and not is_for_value

    def _has_unknown_effect(self, call: ast.Call) -> bool:
        """Return whether a call whose value is not kept is of code that may do anything."""
        parts = self._full_name(call)
        if parts[0] in self._definitions or _CONFIGURES.match(parts[-1]):
            return False
        is_imported = last_name(call.func) != "" and (dotted_parts(call.func) or [""])[0] in self._imported
        is_builtin = len(parts) == 1 and not is_imported and (parts[0] == "print" or parts[0].endswith("Error"))
        return not (is_builtin or (is_imported and parts[0] in _HARMLESS_MODULES))

    def _may_call_what_it_decorates(self, decorator: ast.expr) -> bool:
        name = last_name(decorator)
        for node in self._definitions.get(name, ()):
            parameters = {parameter.arg for parameter in node.args.args} if isinstance(node, Function) else set()
            calls = (inner for inner in _nodes_that_run(node.body, enters_classes=True) if isinstance(inner, ast.Call))
            if any(last_name(call.func) in parameters for call in calls):
                return True
        return name in ("run", "main")


def _is_test(node: Function | ast.ClassDef) -> bool:
    if not isinstance(node, ast.ClassDef):
        return node.name.startswith("test") and not any(map(_is_fixture, node.decorator_list))
    has_tests = any(isinstance(inner, Function) and inner.name.startswith("test") for inner in node.body)
    is_case = any(last_name(base).endswith("TestCase") for base in node.bases)
    is_named_so = node.name.startswith("Test") or node.name.endswith(("Test", "Tests"))
    inherits_tests = "Test" in node.name and any("Test" in last_name(base) for base in node.bases)
    return is_case or inherits_tests or (has_tests and (is_named_so or bool(node.bases)))


def _is_fixture(decorator: ast.expr) -> bool:
    return last_name(decorator.func if isinstance(decorator, ast.Call) else decorator) == "fixture"


def _bodies(node: Function | ast.ClassDef) -> list[Sequence[ast.stmt]]:
    """Return the code that may run when the function or the class is called."""
    if isinstance(node, ast.ClassDef):
        return [inner.body for inner in node.body if isinstance(inner, Function)]
    return [node.body]


def _nodes_that_run(statements: Sequence[ast.stmt], *, enters_classes: bool) -> Iterator[ast.AST]:
    """Yield the nodes of the statements in order, less the bodies of functions, and all decorators and base classes."""
    pending: list[ast.AST] = list(reversed(statements))
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, ast.ClassDef):
            pending += reversed(node.body) if enters_classes else ()
        elif not isinstance(node, Function):
            pending += reversed(list(ast.iter_child_nodes(node)))


def _names_used(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the names that the nodes read, other than to set an attribute, as in `TestCart.maxDiff = None`."""
    owners: set[ast.AST] = set()
    names = set()
    for node in nodes:
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            owners.add(node.value)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node not in owners:
            names.add(node.id)
    return names
