"""Formats a new call in the style of nearby calls."""

import ast
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deplint.conventions import LIST_IS_MULTILINE, Tally
from deplint.targets.edits.calls import quoted
from deplint.targets.edits.order import argument_rank, in_usual_order
from deplint.targets.evaluate.sites import argument, terms
from deplint.targets.sync.templates import Template

KEEP = "  # keep"


class Style(NamedTuple):
    """How a call is formatted. The defaults are those of buildifier."""

    indent: str = "    "
    equals: str = " = "
    has_single_quotes: bool = False
    is_one_line: bool = False
    on_first_line: Sequence[str] = ()  # the arguments on the line of the opening parenthesis
    has_multiline_srcs: bool = False  # even a list of one item has a line for that item
    has_multiline_deps: bool = False

    def string(self, value: str) -> str:
        return quoted(value, prefers_single=self.has_single_quotes)

    def strings(self, values: Sequence[str], *, multiline: bool = False) -> str:
        return self.items(list(map(self.string, values)), multiline=multiline)

    def labels(self, is_kept_by_label: Mapping[str, bool]) -> str:
        """Return a sorted list of labels, some marked `# keep`, or an empty string if there is none."""
        labels = in_usual_order(is_kept_by_label)
        comments = [KEEP if is_kept_by_label[label] else "" for label in labels]
        return self.items(list(map(self.string, labels)), multiline=False, comments=comments) if labels else ""

    def items(self, items: Sequence[str], *, multiline: bool, comments: Sequence[str] = ()) -> str:
        """Return the text of a list. `multiline` asks for several lines even if it has fewer than two items."""
        fits_one_line = self.is_one_line or (len(items) < 2 and not multiline)
        if fits_one_line and not any(comments):
            return f"[{', '.join(items)}]"
        commented = zip(items, comments or [""] * len(items), strict=True)
        lines = "".join(f"{self.indent * 2}{item},{comment}\n" for item, comment in commented)
        return f"[\n{lines}{self.indent}]"

    def call(self, callee: str, arguments: Mapping[str, str]) -> str:
        texts = {name: f"{name}{self.equals}{value}" for name, value in arguments.items()}
        if self.is_one_line:
            return f"{callee}({', '.join(texts.values())})"
        first = " ".join(f"{text}," for name, text in texts.items() if name in self.on_first_line)
        rest = "".join(f"{self.indent}{text},\n" for name, text in texts.items() if name not in self.on_first_line)
        return f"{callee}({first}\n{rest})"


def merge_arguments(copied: Mapping[str, str], computed: Mapping[str, str]) -> dict[str, str]:
    """Return the non-empty arguments in the order of `copied`, with the others where buildifier would put them.

    A computed value overrides a copied one.
    """
    names = list(copied)
    for name in computed:
        if name not in copied:
            earlier = [index for index, placed in enumerate(names) if argument_rank(placed) < argument_rank(name)]
            names.insert(max(earlier, default=-1) + 1, name)
    values = {**copied, **computed}
    return {name: values[name] for name in names if values[name]}


def style_of(templates: Sequence[Template]) -> Style:
    """Return the style of the templates, or buildifier's if there are none."""
    if not templates:
        return Style()
    first = templates[0]
    call, document = first.call, first.target_call.document
    name_text = first.source(next(keyword for keyword in call.keywords if keyword.arg == "name"))
    indent, on_first_line = "", []
    if later_keywords := [keyword for keyword in call.keywords if keyword.lineno > call.lineno]:
        indent = document.indent(later_keywords[0]).removeprefix(document.indent(call))
        on_first_line = [keyword.arg or "" for keyword in call.keywords if keyword.lineno == call.lineno]
    return Style(
        indent=indent or Style().indent,
        equals="=" if name_text.startswith("name=") else " = ",
        has_single_quotes=name_text.endswith("'"),
        is_one_line=all(template.call.lineno == template.call.end_lineno for template in templates),
        on_first_line=on_first_line,
        has_multiline_srcs=multiline_tally(templates, "srcs").holds,
        has_multiline_deps=multiline_tally(templates, "deps").holds,
    )


def multiline_tally(templates: Sequence[Template], attribute: str) -> Tally:
    """Return how many of the attribute's lists of one item are written on several lines."""
    values = filter(None, (argument(template.call, attribute) for template in templates))
    lists = [term for value in values for term in terms(value) if isinstance(term, ast.List) and len(term.elts) == 1]
    multiline = sum(node.lineno != node.end_lineno for node in lists)
    return Tally(LIST_IS_MULTILINE, attribute, multiline, len(lists))
