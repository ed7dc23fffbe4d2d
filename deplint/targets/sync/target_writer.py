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
from deplint.targets.sync.context import Workshop
from deplint.targets.sync.copy_call import Carrier, as_written_in, base_module, import_root, stated_imports
from deplint.targets.sync.default_rules import Standard, standard_rule
from deplint.targets.sync.entry_points import entry_point_for
from deplint.targets.sync.layout import Style, style_of
from deplint.targets.sync.naming import Pattern, usual_pattern
from deplint.targets.sync.neighbours import Home
from deplint.targets.sync.new_visibility import widened
from deplint.targets.sync.placing import place_for
from deplint.targets.sync.roles import stem_of
from deplint.targets.sync.signatures import required_arguments
from deplint.targets.sync.templates import Kinship, Model, Models
from deplint.tree.paths import relative

_ENTRY_POINTS = ("main", "main_src", "main_module", "main_function")
_OWN = ("name", "srcs", "deps", "visibility")  # never copied as they are


class Order(NamedTuple):
    """What a new target is to be."""

    name: str
    files: Sequence[str]  # the one that it is for comes first
    role: Role
    home: Home
    users: Sequence[Node]
    has_deps: bool
    is_testonly: bool | None  # None when it may be either


class Draft(NamedTuple):
    edits: list[Edit]
    model: Node | None  # the target that it is like
    lacking: list[str]  # attributes that all its neighbours have, each in its own way


class Drafter:
    def __init__(self, shop: Workshop, models: Models, carrier: Carrier) -> None:
        self._shop = shop
        self._graph = shop.graph
        self._models = models
        self._carrier = carrier

    def pattern(self, path: str, role: Role, home: Home) -> Pattern:
        likeness = self._models.like(path, role, home)
        alone = [each for each in (likeness.all if likeness else ()) if not stem_of(each.file).startswith("__")]
        return usual_pattern((each.written.call.name, each.file, each.written.node.folder) for each in alone)

    def draft(self, order: Order) -> Draft:
        """Raises CannotEditError."""
        home, path = order.home, order.files[0]
        likeness = self._models.like(path, order.role, home)
        standard = None
        if likeness is None:
            others = (self._models.like(path, role, home) for role in (Role.LIBRARY, Role.TEST, Role.BINARY))
            likeness = next(filter(None, others), None)
            standard = standard_rule(self._shop, order.role, home, likeness and likeness.template)
        model = likeness.template if likeness else None
        file = (
            home.build_file
            if standard and not standard.is_like_model
            else self._carrier.file_for(home, model and model.written)
        )
        style = style_of(likeness.peers if likeness else ())
        arguments, parts = self._arguments(order, likeness, standard, style)
        edits = [*self._carrier.opening(home), *(standard.loads(file) if standard else ())]
        if model:
            edits += self._carrier.loads(parts, model.written.path, model.written.document, file)
        if likeness and not standard:
            for name in sorted(required_arguments(self._shop, likeness.template.written) - {*arguments, "_kind"}):
                arguments[name] = self._required(name, likeness, home, file, edits)
            arguments = style.ordered({each.arg or "": "" for each in likeness.template.call.keywords}, arguments)
        callee = standard.callee if standard else ast.unparse(parts[0])
        text = as_written_in(file, style.call(callee, arguments), model.written.path if model else file)
        edits.append(AddCall(file, text, *place_for(self._shop, order.name, order.role, order.home.folder, file)))
        if standard or not likeness:
            return Draft(edits, None, [])
        return Draft(edits, likeness.template.written.node, sorted(_had_by_all(likeness) - arguments.keys()))

    def _required(self, name: str, likeness: Kinship, home: Home, file: str, edits: list[Edit]) -> str:
        """The text for an argument that the macro cannot do without. `edits` gains the loads for it."""
        if name == "deps":
            return "[]"
        if (usual := self._models.usual_value(likeness, name, home)) is None:
            raise CannotEditError(f"{likeness.template.kind[-1]} needs `{name}`, which its neighbours do not agree on")
        model, value = usual
        edits += self._carrier.loads([value], model.written.path, model.written.document, file)
        return model.source(value)

    def _arguments(
        self, order: Order, likeness: Kinship | None, standard: Standard | None, style: Style
    ) -> tuple[dict[str, str], list[ast.expr]]:
        """The text of each, in the model's order, and the parts of the model that they are copied from."""
        model = likeness.template if likeness else None
        parts: list[ast.expr] = [model.call.func] if model and (not standard or standard.keeps_callee) else []
        sources = sorted(relative(path, order.home.folder) for path in order.files)
        own = {"name": style.string(order.name), "srcs": style.strings(sources, stacked=style.stacks_srcs)}
        copied = self._copied(order, likeness, standard, style, parts) if likeness else {}
        if model and not standard and "srcs" not in copied and len(sources) == 1:
            del own["srcs"]  # the macro takes its source from the name, or from `main`
        own |= self._entry_point(order, copied, style) | (standard.arguments(style) if standard else {})
        if order.is_testonly is not None and order.role is not Role.TEST:
            own["testonly"] = "True" if order.is_testonly else ""
        own["visibility"] = self._visibility(order, None if standard else likeness, standard, style)
        own["deps"] = self._deps(order, None if standard else likeness, style, parts)
        return style.ordered(copied, own), parts

    def _copied(
        self, order: Order, likeness: Kinship, standard: Standard | None, style: Style, parts: list[ast.expr]
    ) -> dict[str, str]:
        """What the new target takes from the model. An empty text only keeps a place. `parts` is added to."""
        model, copied = likeness.template, {}
        for keyword in model.call.keywords:
            name = keyword.arg or ""
            if name in _OWN:
                copied[name] = ""
            elif name == "main" and self._is_main_unusual(likeness):
                continue
            elif name == "_kind" and standard:
                copied |= {name: standard.told} if standard.told else {}
            elif (text := self._derived(order, model, keyword, style, is_kin=not standard)) is not None:
                copied[name] = text
            elif name == "_kind" or (not standard and self._models.is_shared(likeness, keyword, order.home)):
                copied[name] = model.source(keyword.value)
                parts.append(keyword.value)
        return copied

    def _is_main_unusual(self, likeness: Kinship) -> bool:
        stated = sum(argument(each.call, "main") is not None for each in likeness.peers)
        return not self._graph.dialect.main_is_a_source and 2 * stated <= len(likeness.peers)

    def _derived(self, order: Order, model: Model, keyword: ast.keyword, style: Style, *, is_kin: bool) -> str | None:
        """An attribute that follows from the file or its folder. Empty when it is to be left out."""
        old, new, value = model.written.node.folder, order.home.folder, text_of(keyword.value)
        if keyword.arg == "imports":
            if old == new:
                return model.source(keyword.value)
            roots = (import_root(each, old, new) for each in stated_imports(model.written))
            return style.strings(found) if (found := [each for each in roots if each]) else ""
        if keyword.arg == "base_module" and isinstance(keyword.value, ast.Constant):
            module = base_module(value, old, new)
            return "" if module is None else style.string(module)
        if keyword.arg in _ENTRY_POINTS and is_kin:
            text = entry_point_for(value, (model.file, old), (order.files[0], new))
            return None if text is None else style.string(text)
        return None

    def _entry_point(self, order: Order, copied: dict[str, str], style: Style) -> dict[str, str]:
        """Bazel looks for the file of the target's name, and Buck's programs have to be told."""
        main = relative(order.files[0], order.home.folder)
        if order.role is Role.LIBRARY or any(copied.get(key) for key in _ENTRY_POINTS):
            return {}
        if self._graph.dialect.main_is_a_source:
            return {"main": style.string(main)} if order.role is Role.BINARY else {}
        return {} if order.name in (stem_of(main), main.removesuffix(".py")) else {"main": style.string(main)}

    def _visibility(self, order: Order, likeness: Kinship | None, standard: Standard | None, style: Style) -> str:
        patterns, text = self._carrier.default_visibility(order.home), ""
        if likeness:
            stated = [(each, argument(each.call, "visibility")) for each in likeness.peers]
            votes = Counter(value and ast.dump(value) for _, value in stated)
            model, value = max(stated, key=lambda each: votes[each[1] and ast.dump(each[1])])
            is_here = model.written.node.folder == order.home.folder
            if value and model.written.path == likeness.template.written.path and is_here:
                patterns, text = model.written.node.target.visibility, model.source(value)
            elif value and (known := model.written.node.target.visibility):
                patterns = [each for each in known if not each.startswith(":")]
                text = style.strings(patterns) if patterns else ""
        elif standard and standard.visibility:
            patterns, text = standard.visibility, style.strings(standard.visibility)
        wider = widened(self._graph, self._shop.stand_in(order.home.folder, order.name), patterns, order.users)
        return style.strings(wider) if wider else text

    def _deps(self, order: Order, likeness: Kinship | None, style: Style, parts: list[ast.expr]) -> str:
        """Those that imports call for are added later. An empty list here only sets their layout."""
        standing = self._models.standing_deps(likeness, order.home) if likeness else []
        if not likeness or not standing:
            return style.items([], stacked=True) if order.has_deps and style.stacks_deps else ""
        parts += (item for item, _ in standing)
        items = [likeness.template.source(item) for item, _ in standing]
        comments = ["  # keep" if is_kept else "" for _, is_kept in standing]
        return style.items(items, stacked=style.stacks_deps, comments=comments)


def _had_by_all(likeness: Kinship) -> set[str]:
    """The attributes that are worth a word when the new target lacks them."""
    if len(likeness.peers) < 2:
        return set()
    names = set.intersection(*({each.arg or "" for each in peer.call.keywords} for peer in likeness.peers))
    return names.difference(_OWN, _ENTRY_POINTS, ("testonly",))
