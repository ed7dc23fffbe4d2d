"""The rule for a role that no neighbour has: what Gazelle is told to write, a neighbour's kin, or the usual one."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from deplint.findings import Edit, Location
from deplint.targets.edits.entries import AddLoad
from deplint.targets.graph import Graph
from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.layout import Style
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.references import documents_with
from deplint.targets.sync.templates import Template
from deplint.tree.paths import is_under

_MOST_FILES = 30  # that are read to see where a rule is loaded from
_ROLE_WORD = re.compile(r"(?:(?<=\bpy_)|(?<=\bpython_))(?:library|binary|test|unittest|pytest)(?=$|\.bzl$)")


class DefaultRule(NamedTuple):
    callee: str
    told: str = ""  # the rule that a wrapper is told to call
    load: tuple[str, str] | None = None  # a label and a symbol
    is_like_template: bool = False
    keeps_callee: bool = False  # what the model's callee loads is needed too
    visibility: Sequence[str] = ()
    imports: Sequence[str] = ()

    def loads(self, path: str) -> list[Edit]:
        return [AddLoad(Location(path, 0, 0), *self.load)] if self.load else []

    def arguments(self, style: Style) -> dict[str, str]:
        return {"imports": style.strings(self.imports)} if self.imports else {}


def default_rule(ctx: SyncContext, role: Role, home: OwningPackage, model: Template | None) -> DefaultRule:
    graph = ctx.graph
    name = f"{graph.dialect.rule_prefix}_{role}"
    if mapped := graph.gazelle.at(home.folder).mapped_kinds.get(name):
        default = DefaultRule(mapped[0], load=(mapped[1], mapped[0]))
    elif model and (sibling_rule := _sibling_rule(graph, model, role)):
        default = sibling_rule
    else:
        is_predeclared = not graph.dialect.rules_file or (model and not model.written.document.loads)
        default = DefaultRule(name, load=None if is_predeclared else (_rules_file(ctx, name, home), name))
    return default if model else _as_gazelle_would(graph, default, role, home)


def _rules_file(ctx: SyncContext, rule: str, home: OwningPackage) -> str:
    """The outside file from which the workspace loads it: it may not have the usual rule set at all."""
    documents = documents_with(ctx, [rule], within=ctx.graph.layout.workspace_of(home.folder))
    loads = (each for _, document, _ in islice(documents, _MOST_FILES) for each in document.loads.values())
    votes = Counter(label for label, symbol in loads if symbol == rule and label.startswith("@"))
    return next((label for label, _ in votes.most_common(1)), ctx.graph.dialect.rules_file)


def _sibling_rule(graph: Graph, model: Template, role: Role) -> DefaultRule | None:
    """The rule of the same family, where that is sure to have one for each role."""
    *wrapper, rule = model.kind
    sibling_rule, loads = _ROLE_WORD.sub(role, rule), model.written.document.loads
    if sibling_rule == rule:
        return None
    load = None
    if rule in loads:
        label = loads[rule][0]
        if not label.startswith("@") or not sibling_rule.startswith(graph.dialect.rule_prefix):
            return None  # the repository's own file may have no such macro
        load = _ROLE_WORD.sub(role, label), sibling_rule
    elif rule in model.written.document.own_names:
        return None
    return DefaultRule(
        next(iter(wrapper), sibling_rule), sibling_rule if wrapper else "", load, True, bool(wrapper) or "." in rule
    )


def _as_gazelle_would(graph: Graph, default: DefaultRule, role: Role, home: OwningPackage) -> DefaultRule:
    options = graph.gazelle.at(home.folder).options
    root = max((each for each in graph.gazelle.python_roots() if is_under(home.folder, each)), key=len, default="")
    stated = options.get("python_default_visibility", "DEFAULT").replace("$python_root$", root)
    usual = {"DEFAULT": f"//{root}:__subpackages__", "NONE": ""}.get(stated, stated)
    patterns = sorted({each.strip() for each in (*usual.split(","), options.get("python_visibility", ""))} - {""})
    return default._replace(
        visibility=() if role is Role.TEST or not graph.gazelle.builds_python(home.folder) else patterns,
        imports=[posixpath.relpath(root, home.folder)] if root else (),
    )
