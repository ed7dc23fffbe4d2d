"""The text of a new target."""

import ast
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deplint.errors import CannotEditError
from deplint.findings import Edit
from deplint.targets.edits.document import text_of
from deplint.targets.edits.reshapes import AddCall
from deplint.targets.evaluate.sites import argument
from deplint.targets.graph import Node
from deplint.targets.model import Role
from deplint.targets.sync.context import SyncContext
from deplint.targets.sync.copy_call import CallCopier, as_written_in, base_module, import_root, stated_imports
from deplint.targets.sync.default_rules import DefaultRule, default_rule
from deplint.targets.sync.entry_points import entry_point_for
from deplint.targets.sync.layout import Style, style_of
from deplint.targets.sync.naming import Pattern, usual_pattern
from deplint.targets.sync.neighbours import OwningPackage
from deplint.targets.sync.new_visibility import widened
from deplint.targets.sync.placing import place_for
from deplint.targets.sync.roles import stem_of
from deplint.targets.sync.signatures import required_arguments
from deplint.targets.sync.templates import Template, TemplateFinder, TemplateMatch
from deplint.tree.paths import relative

_ENTRY_POINTS = ("main", "main_src", "main_module", "main_function")
_OWN = ("name", "srcs", "deps", "visibility")  # never copied as they are


class TargetSpec(NamedTuple):
    """What a new target is to be."""

    name: str
    files: Sequence[str]  # the one that it is for comes first
    role: Role
    home: OwningPackage
    users: Sequence[Node]
    has_deps: bool
    is_testonly: bool | None  # None when it may be either


class NewTarget(NamedTuple):
    edits: list[Edit]
    model: Node | None  # the target that it is like
    lacking: list[str]  # attributes that all its neighbours have, each in its own way


class TargetWriter:
    def __init__(self, ctx: SyncContext, templates: TemplateFinder, copier: CallCopier) -> None:
        self._ctx = ctx
        self._graph = ctx.graph
        self._templates = templates
        self._copier = copier

    def pattern(self, path: str, role: Role, home: OwningPackage) -> Pattern:
        match = self._templates.like(path, role, home)
        alone = [each for each in (match.all if match else ()) if not stem_of(each.file).startswith("__")]
        return usual_pattern((each.written.call.name, each.file, each.written.node.folder) for each in alone)

    def write(self, spec: TargetSpec) -> NewTarget:
        """Raises CannotEditError."""
        home, path = spec.home, spec.files[0]
        match = self._templates.like(path, spec.role, home)
        default = None
        if match is None:
            others = (self._templates.like(path, role, home) for role in (Role.LIBRARY, Role.TEST, Role.BINARY))
            match = next(filter(None, others), None)
            default = default_rule(self._ctx, spec.role, home, match and match.template)
        model = match.template if match else None
        file = (
            home.build_file
            if default and not default.is_like_template
            else self._copier.file_for(home, model and model.written)
        )
        style = style_of(match.peers if match else ())
        arguments, parts = self._arguments(spec, match, default, style)
        edits = [*self._copier.opening(home), *(default.loads(file) if default else ())]
        if model:
            edits += self._copier.loads(parts, model.written.path, model.written.document, file)
        if match and not default:
            for name in sorted(required_arguments(self._ctx, match.template.written) - {*arguments, "_kind"}):
                arguments[name] = self._required(name, match, home, file, edits)
            arguments = style.ordered({each.arg or "": "" for each in match.template.call.keywords}, arguments)
        callee = default.callee if default else ast.unparse(parts[0])
        text = as_written_in(file, style.call(callee, arguments), model.written.path if model else file)
        edits.append(AddCall(file, text, *place_for(self._ctx, spec.name, spec.role, spec.home.folder, file)))
        if default or not match:
            return NewTarget(edits, None, [])
        return NewTarget(edits, match.template.written.node, sorted(_had_by_all(match) - arguments.keys()))

    def _required(self, name: str, match: TemplateMatch, home: OwningPackage, file: str, edits: list[Edit]) -> str:
        """The text for an argument that the macro cannot do without. `edits` gains the loads for it."""
        if name == "deps":
            return "[]"
        if (usual := self._templates.usual_value(match, name, home)) is None:
            raise CannotEditError(f"{match.template.kind[-1]} needs `{name}`, which its neighbours do not agree on")
        model, value = usual
        edits += self._copier.loads([value], model.written.path, model.written.document, file)
        return model.source(value)

    def _arguments(
        self, spec: TargetSpec, match: TemplateMatch | None, default: DefaultRule | None, style: Style
    ) -> tuple[dict[str, str], list[ast.expr]]:
        """The text of each, in the model's order, and the parts of the model that they are copied from."""
        model = match.template if match else None
        parts: list[ast.expr] = [model.call.func] if model and (not default or default.keeps_callee) else []
        sources = sorted(relative(path, spec.home.folder) for path in spec.files)
        own = {"name": style.string(spec.name), "srcs": style.strings(sources, stacked=style.stacks_srcs)}
        copied = self._copied(spec, match, default, style, parts) if match else {}
        if model and not default and "srcs" not in copied and len(sources) == 1:
            del own["srcs"]  # the macro takes its source from the name, or from `main`
        own |= self._entry_point(spec, copied, style) | (default.arguments(style) if default else {})
        if spec.is_testonly is not None and spec.role is not Role.TEST:
            own["testonly"] = "True" if spec.is_testonly else ""
        own["visibility"] = self._visibility(spec, None if default else match, default, style)
        own["deps"] = self._deps(spec, None if default else match, style, parts)
        return style.ordered(copied, own), parts

    def _copied(
        self, spec: TargetSpec, match: TemplateMatch, default: DefaultRule | None, style: Style, parts: list[ast.expr]
    ) -> dict[str, str]:
        """What the new target takes from the model. An empty text only keeps a place. `parts` is added to."""
        model, copied = match.template, {}
        for keyword in model.call.keywords:
            name = keyword.arg or ""
            if name in _OWN:
                copied[name] = ""
            elif name == "main" and self._is_main_unusual(match):
                continue
            elif name == "_kind" and default:
                copied |= {name: default.told} if default.told else {}
            elif (text := self._derived(spec, model, keyword, style, has_same_role=not default)) is not None:
                copied[name] = text
            elif name == "_kind" or (not default and self._templates.is_shared(match, keyword, spec.home)):
                copied[name] = model.source(keyword.value)
                parts.append(keyword.value)
        return copied

    def _is_main_unusual(self, match: TemplateMatch) -> bool:
        stated = sum(argument(each.call, "main") is not None for each in match.peers)
        return not self._graph.dialect.main_is_a_source and 2 * stated <= len(match.peers)

    def _derived(
        self, spec: TargetSpec, model: Template, keyword: ast.keyword, style: Style, *, has_same_role: bool
    ) -> str | None:
        """An attribute that follows from the file or its folder. Empty when it is to be left out."""
        old, new, value = model.written.node.folder, spec.home.folder, text_of(keyword.value)
        if keyword.arg == "imports":
            if old == new:
                return model.source(keyword.value)
            roots = (import_root(each, old, new) for each in stated_imports(model.written))
            return style.strings(found) if (found := [each for each in roots if each]) else ""
        if keyword.arg == "base_module" and isinstance(keyword.value, ast.Constant):
            module = base_module(value, old, new)
            return "" if module is None else style.string(module)
        if keyword.arg in _ENTRY_POINTS and has_same_role:
            text = entry_point_for(value, (model.file, old), (spec.files[0], new))
            return None if text is None else style.string(text)
        return None

    def _entry_point(self, spec: TargetSpec, copied: dict[str, str], style: Style) -> dict[str, str]:
        """Bazel looks for the file of the target's name, and Buck's programs have to be told."""
        main = relative(spec.files[0], spec.home.folder)
        if spec.role is Role.LIBRARY or any(copied.get(key) for key in _ENTRY_POINTS):
            return {}
        if self._graph.dialect.main_is_a_source:
            return {"main": style.string(main)} if spec.role is Role.BINARY else {}
        return {} if spec.name in (stem_of(main), main.removesuffix(".py")) else {"main": style.string(main)}

    def _visibility(
        self, spec: TargetSpec, match: TemplateMatch | None, default: DefaultRule | None, style: Style
    ) -> str:
        patterns, text = self._copier.default_visibility(spec.home), ""
        if match:
            stated = [(each, argument(each.call, "visibility")) for each in match.peers]
            votes = Counter(value and ast.dump(value) for _, value in stated)
            model, value = max(stated, key=lambda each: votes[each[1] and ast.dump(each[1])])
            is_here = model.written.node.folder == spec.home.folder
            if value and model.written.path == match.template.written.path and is_here:
                patterns, text = model.written.node.target.visibility, model.source(value)
            elif value and (known := model.written.node.target.visibility):
                patterns = [each for each in known if not each.startswith(":")]
                text = style.strings(patterns) if patterns else ""
        elif default and default.visibility:
            patterns, text = default.visibility, style.strings(default.visibility)
        wider = widened(self._graph, self._ctx.placeholder_target(spec.home.folder, spec.name), patterns, spec.users)
        return style.strings(wider) if wider else text

    def _deps(self, spec: TargetSpec, match: TemplateMatch | None, style: Style, parts: list[ast.expr]) -> str:
        """Those that imports call for are added later. An empty list here only sets their layout."""
        standing = self._templates.standing_deps(match, spec.home) if match else []
        if not match or not standing:
            return style.items([], stacked=True) if spec.has_deps and style.stacks_deps else ""
        parts += (item for item, _ in standing)
        items = [match.template.source(item) for item, _ in standing]
        comments = ["  # keep" if is_kept else "" for _, is_kept in standing]
        return style.items(items, stacked=style.stacks_deps, comments=comments)


def _had_by_all(match: TemplateMatch) -> set[str]:
    """The attributes that are worth a word when the new target lacks them."""
    if len(match.peers) < 2:
        return set()
    names = set.intersection(*({each.arg or "" for each in peer.call.keywords} for peer in match.peers))
    return names.difference(_OWN, _ENTRY_POINTS, ("testonly",))
