"""Laying a new call out as others are."""

import ast
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deplint.targets.edits.calls import quoted
from deplint.targets.edits.order import argument_rank
from deplint.targets.evaluate.sites import argument, terms
from deplint.targets.sync.templates import Template


class Style(NamedTuple):
    """By default, that of buildifier."""

    step: str = "    "
    equals: str = " = "
    has_single_quotes: bool = False
    is_one_line: bool = False
    on_first_line: Sequence[str] = ()  # arguments that stand right after the parenthesis
    stacks_srcs: bool = False  # even a list of one has a line for its item
    stacks_deps: bool = False

    def string(self, value: str) -> str:
        return quoted(value, prefers_single=self.has_single_quotes)

    def strings(self, values: Sequence[str], *, stacked: bool = False) -> str:
        return self.items(list(map(self.string, values)), stacked=stacked)

    def items(self, items: Sequence[str], *, stacked: bool, comments: Sequence[str] = ()) -> str:
        if not any(comments) and (self.is_one_line or (len(items) < 2 and not stacked)):
            return f"[{', '.join(items)}]"
        lines = zip(items, comments or [""] * len(items), strict=True)
        return "[\n" + "".join(f"{self.step * 2}{item},{comment}\n" for item, comment in lines) + f"{self.step}]"

    def ordered(self, copied: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
        """In the order of what is copied, with the others where buildifier has them. Empty ones are left out."""
        names = list(copied)
        for name in (name for name in own if name not in copied):
            earlier = [index for index, other in enumerate(names) if argument_rank(other) < argument_rank(name)]
            names.insert(max(earlier, default=-1) + 1, name)
        return {name: text for name in names if (text := own.get(name, copied.get(name)))}

    def call(self, callee: str, arguments: Mapping[str, str]) -> str:
        written = {name: f"{name}{self.equals}{text}" for name, text in arguments.items()}
        if self.is_one_line:
            return f"{callee}({', '.join(written.values())})"
        first = " ".join(f"{text}," for name, text in written.items() if name in self.on_first_line)
        rest = "".join(f"{self.step}{text},\n" for name, text in written.items() if name not in self.on_first_line)
        return f"{callee}({first}\n{rest})"


def style_of(templates: Sequence[Template]) -> Style:
    if not templates:
        return Style()
    model = templates[0]
    call, document = model.call, model.written.document
    name = next(each for each in call.keywords if each.arg == "name")
    below = next((each for each in call.keywords if each.lineno > call.lineno), None)
    return Style(
        step=(below and document.indent(below).removeprefix(document.indent(call))) or Style().step,
        equals="=" if model.source(name).startswith("name=") else " = ",
        has_single_quotes=model.source(name).endswith("'"),
        is_one_line=all(each.call.lineno == each.call.end_lineno for each in templates),
        on_first_line=[each.arg or "" for each in call.keywords if below and each.lineno == call.lineno],
        stacks_srcs=_stacks(templates, "srcs"),
        stacks_deps=_stacks(templates, "deps"),
    )


def _stacks(templates: Sequence[Template], attribute: str) -> bool:
    values = filter(None, (argument(each.call, attribute) for each in templates))
    single = [term for value in values for term in terms(value) if isinstance(term, ast.List) and len(term.elts) == 1]
    return 2 * sum(each.lineno != each.end_lineno for each in single) > len(single)
