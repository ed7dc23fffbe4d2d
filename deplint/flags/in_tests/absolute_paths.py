"""Absolute paths to model and data files that a test passes to a call."""

import ast
import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.flags.records import AbsolutePath
from deplint.flags.source import last_name, load_source, parse_whole

_EXTENSION = (
    r"\.(?:pte|ptd|pt|pt2|pth|bin|onnx|safetensors|ckpt|gguf|h5|hdf5|keras|tflite|pb|mlmodel|mlpackage|model"
    r"|npy|npz|pkl|pickle|joblib|parquet|arrow|tfrecord|csv|tsv|jsonl)"
)
MAY_HOLD_DATA_PATH = re.compile(f"{_EXTENSION}[\"']".encode())
_PATH = re.compile(rf"(?:--[\w-]+=)?((?:/(?![/{{])|[A-Za-z]:[\\/])[^\n]*{_EXTENSION})")
_LONGEST_PATH = 1000  # a longer string is a text that holds paths
_MADE_UP = re.compile(r"non_?-?exist|not[_/-]?(?:exist|found)|no[_/-]such|missing|fake|dummy", re.I)
# Comparisons, mocks, string operations, predicates and HTTP routes: the file is never opened.
NOT_OPENING = re.compile(
    r"_*assert.*|patch|call|(?:Magic|Async)?Mock|setattr|setenv|print|skip\w*|raises|Pure\w*Path"
    r"|startswith|endswith|replace|join|basename|dirname|splitext|split|get|post|put|delete|head|route|urljoin"
    r"|_?(?:is_|Is[A-Z])\w*|equals|isEqualTo|contains|println|thenReturn"
)
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def absolute_paths(files: Files, path: str) -> list[AbsolutePath]:
    try:
        source = load_source(files, path) if MAY_HOLD_DATA_PATH.search(files.read(path)) else None
    except UnreadableError:
        return []
    module = parse_whole(source) if source else None
    if not source or not module:
        return []
    found: dict[Location, AbsolutePath] = {}
    variables: dict[tuple[str, str], list[ast.expr]] = {}
    nodes = list(_with_owners(module))
    for node, owner in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                variables.setdefault(_key(target, owner), []).append(node.value)
    for node, owner in nodes:
        if isinstance(node, ast.Call) and not NOT_OPENING.fullmatch(last_name(node)):
            for operand in (*node.args, *(keyword.value for keyword in node.keywords)):
                for literal, value in _paths_in(operand, owner, variables):
                    at = source.top.location_of(literal)
                    found.setdefault(at, AbsolutePath(at, value, owner))
    return sorted(found.values())


def data_path(text: str) -> str | None:
    """Return the absolute path to a model or data file that the text is, or gives as the value of a flag."""
    path = _PATH.fullmatch(text[:_LONGEST_PATH])
    return path[1] if path and not _MADE_UP.search(text) else None


def _with_owners(module: ast.Module) -> Iterator[tuple[ast.AST, str]]:
    """Yield each node, except expected values, with the dotted name of the function or class that it is in."""
    pending: list[tuple[ast.AST, str]] = [(module, "")]
    while pending:
        node, owner = pending.pop()
        yield node, owner
        inner = f"{owner}.{node.name}".lstrip(".") if isinstance(node, _Definition) else owner
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Compare) or (isinstance(node, ast.Call) and last_name(node).startswith("assert")):
            children = [child for child in children if not last_name(child).endswith("Path")]  # an expected value
        pending += ((child, inner) for child in reversed(children))


def _key(target: ast.expr, owner: str) -> tuple[str, str]:
    """Return the owner and name of a variable. The owner of an attribute of `self` is the class."""
    return (owner.rpartition(".")[0] if isinstance(target, ast.Attribute) else owner), last_name(target)


def _text_of(node: ast.expr) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(_text_of(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _paths_in(
    operand: ast.expr, owner: str, variables: dict[tuple[str, str], list[ast.expr]]
) -> Iterator[tuple[ast.expr, str]]:
    """Yield each literal that the operand may hold, directly or through variables, that is a data path."""
    pending, seen = [operand], set()
    while pending:
        node = pending.pop()
        if node in seen:
            continue
        seen.add(node)
        if text := _text_of(node):
            if path := data_path(text):
                yield node, path
        elif isinstance(node, ast.List | ast.Tuple):
            pending += node.elts
        elif isinstance(node, ast.Name):
            pending += variables.get((owner, node.id)) or variables.get(("", node.id), [])
        elif isinstance(node, ast.Attribute) and last_name(node.value) in ("self", "cls"):
            pending += variables.get(_key(node, owner), [])
