"""The call at which a maintainer would say that a target is written, and what stands there."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence

from deplint.comments.markers import keeps_entry, leaves_file_alone, leaves_target_alone
from deplint.comments.scanner import Comment, marker_comments, may_have_markers
from deplint.errors import UnreadableError
from deplint.python.text import mask
from deplint.starlark.builtins import BUILTINS
from deplint.starlark.interpreter import Frame
from deplint.starlark.syntax import loaded_symbols
from deplint.starlark.values import Function, Source
from deplint.targets.labels import is_label
from deplint.targets.model import Entry, Slot

_MOST_LOADS = 100  # they come first in a file, which may have thousands of statements
_NOT_HELPERS = frozenset({*BUILTINS, "glob", "Label", "format", "join", "replace", "split", "get", "pop"})


def site_index(frames: Sequence[Frame]) -> int:
    """Return the index of the outermost call that names the target and could be given its deps."""
    for index, frame in enumerate(frames[:-1]):
        if "deps" in frame.kwargs:
            return index
        if ("name" in frame.kwargs or "srcs" in frame.kwargs) and _takes_deps(frame, frames[index + 1]):
            return index
    return len(frames) - 1


def _takes_deps(frame: Frame, inner: Frame) -> bool:
    callees = [value for value in (frame.callee, *frame.kwargs.values()) if type(value) is Function]
    if not callees:
        return True
    parameters = callees[0].node.args
    if any(parameter.arg == "deps" for parameter in (*parameters.args, *parameters.kwonlyargs)):
        return True
    written = argument(inner.node, "deps")
    return parameters.kwarg is not None and not isinstance(written, ast.List)


def argument(call: ast.Call, name: str) -> ast.expr | None:
    for keyword in call.keywords:
        if keyword.arg == name:
            return keyword.value
    return None


def terms(node: ast.expr) -> list[ast.expr]:
    """Return the operands of a sum, or the node itself if it is not one."""
    found = []
    while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        found.append(node.right)
        node = node.left
    return [node, *reversed(found)]


class SourceIndex:
    """What the text of one Starlark file says, beyond its values."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._named_deps: dict[ast.Call, list[Entry]] = {}
        self.comments: list[Comment] = []
        if may_have_markers(source.text):
            try:
                self.comments = list(marker_comments(source.text, mask(source.text).comments))
            except UnreadableError:  # a string that Starlark closes and Python 3.12's f-strings would not
                self.comments = []
        self.kept_lines = {comment.subject for comment in self.comments if keeps_entry(comment.text)}

    def is_unmanaged(self, call: ast.Call) -> bool:
        """Return whether a marker tells tools to leave the deps of this call alone."""
        if not self.comments:
            return False
        lines = range(call.lineno, (call.end_lineno or call.lineno) + 1)
        return any(
            leaves_file_alone(comment.text) or (leaves_target_alone(comment.text) and comment.subject in lines)
            for comment in self.comments
        )

    def keeps_all_deps(self, call: ast.Call) -> bool:
        deps = argument(call, "deps")
        return call.lineno in self.kept_lines or (deps is not None and deps.lineno in self.kept_lines)

    def slot(self, frame: Frame, attribute: str) -> Slot:
        """Return where an entry can be added to the call's attribute, or why none can."""
        here = self.source.origin(frame.node)
        value = argument(frame.node, attribute)
        if value is None:
            is_spread = attribute in frame.kwargs or "**" in frame.kwargs
            return Slot(*here, f"its {attribute} come from a ** argument" if is_spread else "")
        if not isinstance(value, ast.Name):
            is_dict = isinstance(value, ast.Dict | ast.DictComp | ast.Tuple)
            return Slot(*here, f"its {attribute} are not a list" if is_dict else "")
        if literal := self._unshared_list(value.id):
            return Slot(*self.source.origin(literal))
        return Slot(*here, f"its {attribute} are the variable {value.id}, which other code may share")

    def _unshared_list(self, variable: str) -> ast.List | None:
        """Return the list literal of a variable that is assigned once and read once, or None."""
        if len(re.findall(rf"(?<![\w.\"':/-]){variable}\b(?!\s*=[^=])", self.source.text)) != 1:
            return None
        assigned = _assigned(ast.walk(self.source.tree), variable)
        # Other files can load a global of a `.bzl`.
        is_public = self.source.path.endswith(".bzl") and not variable.startswith("_")
        if len(assigned) != 1 or (is_public and _assigned(self.source.tree.body, variable)):
            return None
        return next((term for term in terms(assigned[0]) if isinstance(term, ast.List)), None)

    def named_deps(self, call: ast.Call) -> list[Entry]:
        """Return the names given to helpers in `deps`. A helper's result may be empty, and so have no trace of them."""
        if call not in self._named_deps:  # a call in a loop or a macro makes many targets
            self._named_deps[call] = list(self._find_named_deps(call))
        return self._named_deps[call]

    def _find_named_deps(self, call: ast.Call) -> Iterator[Entry]:
        value = argument(call, "deps")
        for term in terms(value) if value else ():
            for node in term.elts if isinstance(term, ast.List) else [term]:
                if isinstance(node, ast.Call) and node.args:
                    yield from self._names_given_to(node, is_spliced=node is term)

    def _names_given_to(self, call: ast.Call, *, is_spliced: bool) -> Iterator[Entry]:
        helper = ast.unparse(call.func)
        if helper.rpartition(".")[2] in _NOT_HELPERS or not re.fullmatch(r"[\w.]+", helper):
            return
        first = call.args[0]
        # A helper with more arguments cannot be copied from its name alone.
        is_plain = len(call.args) == 1 and not call.keywords
        for item in first.elts if isinstance(first, ast.List | ast.Tuple) else [first]:
            if isinstance(item, ast.Constant) and isinstance(item.value, str) and not is_label(item.value):
                entry = Entry(
                    item.value, *self.source.origin(item), is_written=True, is_name=True, is_spliced=is_spliced
                )
                yield entry._replace(helper=helper, helper_load=self._loaded_from(helper)) if is_plain else entry

    def _loaded_from(self, name: str) -> str:
        loads = filter(None, map(loaded_symbols, self.source.tree.body[:_MOST_LOADS]))
        first = name.partition(".")[0]
        return next((label for label, symbols in loads if symbols.get(first) == first), "")


def _assigned(nodes: Iterable[ast.AST], name: str) -> list[ast.expr]:
    assignments = (node for node in nodes if isinstance(node, ast.Assign))
    return [node.value for node in assignments if any(isinstance(t, ast.Name) and t.id == name for t in node.targets)]
