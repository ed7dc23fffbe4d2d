"""Chooses the rule for a new target when no nearby target has its role.

In order of preference: Gazelle's `map_kind`, the sibling of a nearby target's rule, and the dialect's standard rule.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from deplint.findings import Edit, Location
from deplint.targets.dialects.declarations import declarations
from deplint.targets.edits.entries import AddLoad
from deplint.targets.graph import Graph
from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.layout import Style
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.references import documents_containing
from deplint.targets.sync.templates import Template
from deplint.tree.paths import is_under

_MAX_FILES_READ = 30  # to see where a rule is loaded from
_ROLE_WORD = re.compile(r"(?:(?<=\bpy_)|(?<=\bpython_))(?:library|binary|test|unittest|pytest)(?=$|\.bzl$)")


class DefaultRule(NamedTuple):
    callee: str
    wrapped_rule: str = ""  # the `_kind` that a wrapper macro is given
    load: tuple[str, str] | None = None  # a label and a symbol
    is_sibling: bool = False  # of the template's rule, so it can go in the same kind of file
    needs_template_callee: bool = False  # the loads of the template's callee are needed too
    visibility: Sequence[str] = ()
    imports: Sequence[str] = ()

    def loads(self, path: str) -> list[Edit]:
        return [AddLoad(Location(path, 0, 0), *self.load)] if self.load else []

    def arguments(self, style: Style) -> dict[str, str]:
        return {"imports": style.strings(self.imports)} if self.imports else {}


def default_rule(
    ctx: SyncContext, role: Role, package: OwningPackage, template: Template | None, *, is_first: bool = False
) -> DefaultRule:
    """Return the rule for a new target of `role`. `template` is a nearby target of another role, if there is one.

    With `is_first`, the standard rule set is loaded only if the workspace declares it.
    """
    graph = ctx.graph
    name = f"{graph.dialect.rule_prefix}_{role}"
    if mapped := graph.gazelle.at(package.folder).mapped_kinds.get(name):
        rule = DefaultRule(mapped[0], load=(mapped[1], mapped[0]))
    elif template and (sibling_rule := _sibling_rule(graph, template, role)):
        rule = sibling_rule
    else:
        is_predeclared = not graph.dialect.rules_file or (template and not template.target_call.document.loads)
        rules_file = "" if is_predeclared else _rules_file(ctx, name, package, must_be_declared=is_first)
        rule = DefaultRule(name, load=(rules_file, name) if rules_file else None)
    return rule if template else _with_gazelle_attributes(graph, rule, role, package)


def _rules_file(ctx: SyncContext, rule: str, package: OwningPackage, *, must_be_declared: bool) -> str:
    """Return the external file from which the workspace loads the rule, since it may not use the standard rule set."""
    documents = documents_containing(ctx, [rule], within=ctx.graph.layout.workspace_of(package.folder))
    loads = (load for _, document, _ in islice(documents, _MAX_FILES_READ) for load in document.loads.values())
    labels = Counter(label for label, symbol in loads if symbol == rule and label.startswith("@"))
    return labels.most_common(1)[0][0] if labels else _standard_file(ctx, package, must_be_declared=must_be_declared)


def _standard_file(ctx: SyncContext, package: OwningPackage, *, must_be_declared: bool) -> str:
    """Return the file of the standard rules under the name that the workspace gives their repository."""
    workspace, standard = ctx.graph.layout.workspace_of(package.folder), ctx.graph.dialect.rules_file
    repository, _, rest = standard.removeprefix("@").partition("//")
    calls = list(declarations(ctx.files, workspace.folder)) if workspace else []
    for call in calls:
        if call.function == "bazel_dep" and call.text("name") == repository:
            return f"@{call.text('repo_name') or repository}//{rest}"
    is_declared = any(repository in text for call in calls for texts in call.strings.values() for text in texts)
    return standard if is_declared or not must_be_declared else ""


def standard_options(rule: DefaultRule) -> dict[str, str]:
    """Return the arguments that keep Bazel's own rule from making up `__init__.py` files. Other rules may lack them."""
    is_standard = rule.callee in ("py_binary", "py_test") and (not rule.load or "//python:" in rule.load[0])
    return {"legacy_create_init": "0"} if is_standard else {}


def _sibling_rule(graph: Graph, template: Template, role: Role) -> DefaultRule | None:
    """Return the rule for `role` in the family of the template's rule, or None unless that is sure to exist."""
    *wrappers, rule = template.kind
    document = template.target_call.document
    sibling = _ROLE_WORD.sub(role, rule)
    if sibling == rule:
        return None
    load = None
    if rule in document.loads:
        label = document.loads[rule][0]
        if not label.startswith("@") or not sibling.startswith(graph.dialect.rule_prefix):
            return None  # the repository's own file may have no such macro
        load = _ROLE_WORD.sub(role, label), sibling
    elif rule in document.own_names:
        return None
    if wrappers:
        return DefaultRule(wrappers[0], sibling, load, is_sibling=True, needs_template_callee=True)
    return DefaultRule(sibling, load=load, is_sibling=True, needs_template_callee="." in rule)


def _with_gazelle_attributes(graph: Graph, rule: DefaultRule, role: Role, package: OwningPackage) -> DefaultRule:
    """Return the rule with the `visibility` and `imports` that Gazelle would write."""
    roots = (root for root in graph.gazelle.python_roots() if is_under(package.folder, root))
    root = max(roots, key=len, default="")
    if root:
        rule = rule._replace(imports=[posixpath.relpath(root, package.folder)])
    if role is Role.TEST or not graph.gazelle.builds_python(package.folder):
        return rule
    options = graph.gazelle.at(package.folder).options
    stated = options.get("python_default_visibility", "DEFAULT")
    default = {"DEFAULT": f"//{root}:__subpackages__", "NONE": ""}.get(stated, stated)
    patterns = {pattern.strip() for pattern in (*default.split(","), options.get("python_visibility", ""))}
    return rule._replace(visibility=sorted(pattern.replace("$python_root$", root) for pattern in patterns - {""}))
