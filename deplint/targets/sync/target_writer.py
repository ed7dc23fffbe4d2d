"""Writes the text of a new target."""

import ast
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.targets.edits.document import text_of
from deplint.targets.edits.order import in_usual_order
from deplint.targets.edits.reshapes import AddCall
from deplint.targets.entry_points import EntryPoints
from deplint.targets.evaluate.sites import argument
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.sync.attributes import (
    FileInPackage,
    base_module_for,
    copied_import_root,
    entry_point_for,
    stated_imports,
)
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.copy_call import CallCopier, adapt_native_calls
from deplint.targets.sync.default_rules import DefaultRule, default_rule, standard_options
from deplint.targets.sync.layout import KEEP, Style, merge_arguments, style_of
from deplint.targets.sync.naming import NamedTarget
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.new_visibility import widened_visibility
from deplint.targets.sync.placing import position_for
from deplint.targets.sync.roles import stem_of
from deplint.targets.sync.signatures import required_arguments
from deplint.targets.sync.templates import Template, TemplateFinder, TemplateMatch
from deplint.targets.sync.type_deps import PYI_DEPS, STUB_ATTRIBUTES
from deplint.tree.paths import relative

_ENTRY_POINTS = ("main", "main_src", "main_module", "main_function")
_FOR_TYPE_CHECKERS = (PYI_DEPS, *STUB_ATTRIBUTES)  # a later stage fills these in
NEVER_COPIED = ("name", "srcs", "deps", "visibility")


class TargetSpec(NamedTuple):
    """What a new target is to be."""

    name: str
    files: Sequence[str]  # the main one comes first
    role: Role
    package: OwningPackage
    importers: Sequence[Node]
    has_deps: bool
    is_testonly: bool | None  # None when it may be either
    # The rest is for first targets, of which more is known than the neighbours show.
    arguments: Mapping[str, str] = {}  # the text of each, which overrides a copied one
    deps: Mapping[str, bool] = {}  # labels, each with whether it is marked `# keep`
    rule: DefaultRule | None = None
    is_first: bool = False


class NewTarget(NamedTuple):
    file: str
    edits: list[Edit]
    template: Node | None = None  # the target of the same role that it was copied from
    omitted: Sequence[str] = ()  # attributes that all the template's peers have, and that could not be copied


class TargetWriter:
    def __init__(self, ctx: SyncContext, templates: TemplateFinder, copier: CallCopier) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._templates = templates
        self._copier = copier

    def naming_examples(self, path: str, role: Role, package: OwningPackage) -> list[NamedTarget]:
        """Return the nearby targets of a role that may be named after their files."""
        match = self._templates.best_match(path, role, package)
        return [
            NamedTarget(template.target_call.call.name, template.file, template.node.folder)
            for template in (match.nearby if match else ())
            if not stem_of(template.file).startswith("__")
        ]

    def write(self, spec: TargetSpec) -> NewTarget:
        """Return the edits that declare the target. Raises CannotEditError, which says what to add by hand."""
        match = self._templates.best_match(spec.files[0], spec.role, spec.package)
        if match and not spec.rule and self._serves_importers(spec, match.template.node.summary.kind):
            return self._write_from_template(spec, match)
        return self._write_with_default_rule(spec)

    def _serves_importers(self, spec: TargetSpec, kind: str) -> bool:
        """Return whether one of the existing importers would get modules from a target of this kind, if any exists."""
        kinds = [importer.summary.kind for importer in spec.importers if importer.summary.kind]
        return not kinds or any(self._graph.dialect.takes_modules_from(user, kind) for user in kinds)

    def _write_from_template(self, spec: TargetSpec, match: TemplateMatch) -> NewTarget:
        package, template = spec.package, match.template
        file = self._copier.file_for(package, template.target_call)
        style = style_of(match.peers)
        arguments, copied_parts = self._arguments_from_template(spec, match, style)
        edits = [*self._copier.create_build_file(package), *self._loads(template, copied_parts, file)]
        for name in sorted(required_arguments(self._ctx, template.target_call) - {*arguments, "_kind"}):
            arguments[name], loads = self._required_argument(name, match, package, file)
            edits += loads
        arguments = merge_arguments({keyword.arg or "": "" for keyword in template.call.keywords}, arguments)
        text = style.call(ast.unparse(template.call.func), arguments)
        edits.append(self._add_call(spec, adapt_native_calls(text, template.target_call.path, file), file))
        return NewTarget(file, edits, template.node, sorted(_attributes_of_all_peers(match) - arguments.keys()))

    def _arguments_from_template(
        self, spec: TargetSpec, match: TemplateMatch, style: Style
    ) -> tuple[dict[str, str], list[ast.expr]]:
        """Return the text of each argument, and the parts of the template's call that are copied as they are."""
        template = match.template
        copied: dict[str, str] = {}
        copied_parts = [template.call.func]
        for keyword in self._keywords_to_consider(match):
            name = keyword.arg or ""
            if name in NEVER_COPIED or name in _FOR_TYPE_CHECKERS:
                copied[name] = ""  # keeps its place in the order
            elif name == "main_function" and (module := self._module_without_function(spec, template, keyword)):
                copied["main_module"] = style.string(module)
            elif (text := _adapted_value(spec, template, keyword, style)) is not None:
                copied[name] = text
            elif name == "_kind" or self._templates.is_shared(match, keyword, spec.package):
                copied[name] = template.source(keyword.value)
                copied_parts.append(keyword.value)
        computed = self._basic_arguments(spec, copied, style)
        if "srcs" not in copied and len(spec.files) == 1:
            del computed["srcs"]  # the macro takes its source from the name, or from `main`
        computed |= _testonly_argument(spec)
        computed["visibility"] = self._visibility_from_peers(spec, match, style)
        runtime_deps = self._templates.runtime_deps(match, spec.package)
        computed["deps"] = _deps_text(spec, style, [(template.source(item), is_kept) for item, is_kept in runtime_deps])
        copied_parts += (item for item, _ in runtime_deps)
        return merge_arguments(copied, computed | dict(spec.arguments)), copied_parts

    def _module_without_function(self, spec: TargetSpec, template: Template, keyword: ast.keyword) -> str | None:
        """Return the new program's module if it lacks the function that the template's `main_function` names."""
        module, _, function = (_entry_point(spec, template, keyword) or "").rpartition(".")
        checker = self._ctx.checker
        names = EntryPoints.of(checker.snapshot, *checker.scope).bound_names(spec.files[0])
        return module if names is not None and function not in names else None

    def _write_with_default_rule(self, spec: TargetSpec) -> NewTarget:
        """Return a target of a role that no nearby target has. One of another role still gives the style."""
        package, roles = spec.package, (Role.LIBRARY, Role.TEST, Role.BINARY)
        match = next(filter(None, (self._templates.best_match(spec.files[0], role, package) for role in roles)), None)
        template = match.template if match else None
        rule = spec.rule or default_rule(self._ctx, spec.role, package, template, is_first=spec.is_first)
        if not self._serves_importers(spec, rule.wrapped_rule or rule.callee):
            kinds = (kind for kind in self._graph.dialect.library_kinds if self._serves_importers(spec, kind))
            rule = DefaultRule(next(kinds))
        file = self._copier.file_for(package, template.target_call if template and rule.is_sibling else None)
        style = style_of(match.peers if match else ())
        text = style.call(rule.callee, self._arguments_for_default_rule(spec, rule, match, style))
        edits = [*self._copier.create_build_file(package), *rule.loads(file)]
        if template:
            if rule.needs_template_callee:
                edits += self._loads(template, [template.call.func], file)
            text = adapt_native_calls(text, template.target_call.path, file)
        return NewTarget(file, [*edits, self._add_call(spec, text, file)])

    def _arguments_for_default_rule(
        self, spec: TargetSpec, rule: DefaultRule, match: TemplateMatch | None, style: Style
    ) -> dict[str, str]:
        copied = self._copied_from_other_role(spec, rule, match, style) if match else {}
        computed = self._basic_arguments(spec, copied, style) | rule.arguments(style) | _testonly_argument(spec)
        if spec.role is Role.BINARY and self._graph.dialect.main_is_a_source and len(spec.files) == 1:
            computed["srcs"] = ""  # the rule has no such attribute
        if rule.visibility:
            computed["visibility"] = self._widened(spec, rule.visibility, style) or style.strings(rule.visibility)
        else:
            computed["visibility"] = self._widened(spec, self._copier.default_visibility(spec.package), style)
        computed["deps"] = _deps_text(spec, style, [])
        if spec.is_first:
            stated = {"visibility": computed["visibility"]} if rule.visibility else {}
            computed |= standard_options(rule) | dict(spec.arguments) | stated
        return merge_arguments(copied, computed)

    def _copied_from_other_role(
        self, spec: TargetSpec, rule: DefaultRule, match: TemplateMatch, style: Style
    ) -> dict[str, str]:
        """Return what a target of another role can give: the order of arguments, and where modules are rooted."""
        copied = {}
        for keyword in match.template.call.keywords:
            name = keyword.arg or ""
            if name in NEVER_COPIED:
                copied[name] = ""
            elif name == "_kind" and rule.wrapped_rule:
                copied[name] = rule.wrapped_rule
            elif (
                name not in _ENTRY_POINTS and (text := _adapted_value(spec, match.template, keyword, style)) is not None
            ):
                copied[name] = text
        return copied

    def _keywords_to_consider(self, match: TemplateMatch) -> list[ast.keyword]:
        """Return the template's arguments, without `main` where that is optional and most peers leave it out."""
        keeps_main = self._graph.dialect.main_is_a_source or match.main_tally().holds
        return [keyword for keyword in match.template.call.keywords if keyword.arg != "main" or keeps_main]

    def _basic_arguments(self, spec: TargetSpec, copied: dict[str, str], style: Style) -> dict[str, str]:
        """Return `name`, `srcs` and, if the target needs one and none was copied, `main`."""
        sources = [relative(path, spec.package.folder) for path in spec.files]
        arguments = {
            "name": style.string(spec.name),
            "srcs": style.strings(in_usual_order(sources), multiline=style.has_multiline_srcs),
        }
        if not spec.rule and self._needs_main(spec, sources[0]) and not any(copied.get(name) for name in _ENTRY_POINTS):
            arguments["main"] = style.string(sources[0])
        return arguments

    def _needs_main(self, spec: TargetSpec, main: str) -> bool:
        """Return whether `main` must be stated. Buck's binaries need it; Bazel defaults to the target's name."""
        if self._graph.dialect.main_is_a_source:
            return spec.role is Role.BINARY
        return spec.role is not Role.LIBRARY and spec.name not in (stem_of(main), main.removesuffix(".py"))

    def _required_argument(
        self, name: str, match: TemplateMatch, package: OwningPackage, file: str
    ) -> tuple[str, list[Edit]]:
        """Return the text and the loads for an argument that the macro requires. Raises CannotEditError."""
        if name == "deps":
            return "[]", []
        if (usual := self._templates.usual_value(match, name, package)) is None:
            macro = match.template.kind[-1]
            raise CannotEditError(
                f"{macro} requires `{name}`, and most nearby targets do not share a value that can be copied; "
                f"add a {macro} with `{name}` to {file}"
            )
        peer, value = usual
        return peer.source(value), self._loads(peer, [value], file)

    def _loads(self, template: Template, parts: Sequence[ast.expr], file: str) -> list[Edit]:
        try:
            return self._copier.loads(parts, template.target_call.path, template.target_call.document, file)
        except CannotEditError as error:
            raise CannotEditError(f"{error}; add a target to {file}") from None

    def _visibility_from_peers(self, spec: TargetSpec, match: TemplateMatch, style: Style) -> str:
        """Return the text of the peers' commonest visibility, widened for the importers; empty for the default."""
        peer, value = _commonest_visibility(match.peers)
        visibility = peer.node.target.visibility
        is_beside = peer.target_call.path == match.template.target_call.path and peer.node.folder == spec.package.folder
        if value and is_beside:
            return self._widened(spec, visibility, style) or peer.source(value)
        if value and visibility:
            patterns = [pattern for pattern in visibility if not pattern.startswith(":")]
            return self._widened(spec, patterns, style) or (style.strings(patterns) if patterns else "")
        return self._widened(spec, self._copier.default_visibility(spec.package), style)

    def _widened(self, spec: TargetSpec, patterns: Sequence[str] | None, style: Style) -> str:
        """Return the text of the visibility that the importers need, or an empty string if `patterns` will do."""
        node = self._ctx.placeholder_target(spec.package.folder, spec.name)
        widened = widened_visibility(self._graph, node, patterns, spec.importers)
        return style.strings(widened) if widened else ""

    def _add_call(self, spec: TargetSpec, text: str, file: str) -> Edit:
        return AddCall(file, text, *position_for(self._ctx, spec.name, spec.role, spec.package.folder, file))


def _adapted_value(spec: TargetSpec, template: Template, keyword: ast.keyword, style: Style) -> str | None:
    """Return the new text of an argument that depends on the file or its folder, or None for any other argument.

    The text is empty if the argument is to be left out.
    """
    old_package, new_package = template.node.folder, spec.package.folder
    if keyword.arg == "imports":
        if old_package == new_package:
            return template.source(keyword.value)
        entries = stated_imports(template.target_call)
        roots = [root for entry in entries if (root := copied_import_root(entry, old_package, new_package))]
        return style.strings(roots) if roots else ""
    if keyword.arg == "base_module" and isinstance(keyword.value, ast.Constant):
        module = base_module_for(text_of(keyword.value), old_package, new_package)
        return "" if module is None else style.string(module)
    if keyword.arg in _ENTRY_POINTS:
        entry_point = _entry_point(spec, template, keyword)
        return None if entry_point is None else style.string(entry_point)
    return None


def _entry_point(spec: TargetSpec, template: Template, keyword: ast.keyword) -> str | None:
    old = FileInPackage(template.file, template.node.folder)
    new = FileInPackage(spec.files[0], spec.package.folder)
    return entry_point_for(text_of(keyword.value), old, new)


def _testonly_argument(spec: TargetSpec) -> dict[str, str]:
    """Return the `testonly` that overrides a copied one, if any does. An empty text removes the copied one."""
    if spec.is_testonly is None or spec.role is Role.TEST:
        return {}
    return {"testonly": "True" if spec.is_testonly else ""}


def _commonest_visibility(peers: Sequence[Template]) -> tuple[Template, ast.expr | None]:
    """Return a peer that has the commonest `visibility` argument, with its value, which is None if most state none."""
    values = [argument(peer.call, "visibility") for peer in peers]
    texts = [ast.dump(value) if value else "" for value in values]
    [(commonest, _)] = Counter(texts).most_common(1)
    index = texts.index(commonest)
    return peers[index], values[index]


def _deps_text(spec: TargetSpec, style: Style, runtime_deps: Sequence[tuple[str, bool]]) -> str:
    """Return the text of `deps`, from (text, is marked `# keep`) pairs. A later stage adds the deps for imports."""
    own = [(style.string(label), spec.deps[label]) for label in in_usual_order(spec.deps)]
    runtime_deps = [*own, *(dep for dep in runtime_deps if dep[0] not in dict(own))]
    if not runtime_deps:
        # An empty list only sets the layout for the deps to come.
        return style.items([], multiline=True) if spec.has_deps and style.has_multiline_deps else ""
    comments = [KEEP if is_kept else "" for _, is_kept in runtime_deps]
    return style.items([text for text, _ in runtime_deps], multiline=style.has_multiline_deps, comments=comments)


def _attributes_of_all_peers(match: TemplateMatch) -> set[str]:
    """Return the attributes that every peer states, and that the output should name if the new target lacks them."""
    if len(match.peers) < 2:
        return set()
    names = set.intersection(*({keyword.arg or "" for keyword in peer.call.keywords} for peer in match.peers))
    return names.difference(NEVER_COPIED, _ENTRY_POINTS, _FOR_TYPE_CHECKERS, ("testonly",))
