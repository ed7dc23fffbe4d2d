"""The targets that a new one is to be like, and what they have in common."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from deplint.errors import CannotEditError
from deplint.targets.edits.document import dedented, literals
from deplint.targets.evaluate.sites import argument, terms
from deplint.targets.labels import is_label
from deplint.targets.model import Role
from deplint.targets.reach import with_stand_ins
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.sync.context import Workshop, Written
from deplint.targets.sync.copy_call import Carrier, kind_of
from deplint.targets.sync.neighbours import Home, Neighbours, is_init
from deplint.targets.sync.roles import stem_of
from deplint.tree.paths import join, parent

_MOST_FOLDERS = 200  # that are searched for models
_ENOUGH = 8  # models from other folders
_MOST_COMPARED = 50  # file names, to find the likest
_NAMES_A_FILE = re.compile(r"\.\w{1,8}$|\*")


class Model(NamedTuple):
    written: Written
    file: str  # the source that it is named after, or else its first

    @property
    def call(self) -> ast.Call:
        return self.written.call.node

    @property
    def kind(self) -> tuple[str, ...]:
        return tuple(map(ast.unparse, kind_of(self.call)))

    def source(self, node: ast.expr | ast.keyword) -> str:
        document = self.written.document
        return dedented(document.source(node), document.indent(self.call))


class Kinship(NamedTuple):
    template: Model
    peers: list[Model]  # of the template's kind, and itself
    all: list[Model]


class Models:
    def __init__(self, shop: Workshop, neighbours: Neighbours, carrier: Carrier) -> None:
        self._shop = shop
        self._neighbours = neighbours
        self._carrier = carrier
        self._found: dict[tuple[str, Role, Home], list[Model]] = {}

    def like(self, path: str, role: Role, home: Home) -> Kinship | None:
        """Those of the file's folder, or else of its package, or else of the packages around it."""
        if (key := (parent(path), role, home)) not in self._found:
            self._found[key] = self._search(*key)
        found = self._found[key]
        in_folder = [each for each in found if parent(each.file) == parent(path)]
        near = in_folder or [each for each in found if each.written.node.folder == home.folder] or found
        if not near:
            return None
        kinds = Counter(each.kind for each in near)
        most = max(kinds.values())
        usual = [each for each in near if kinds[each.kind] == most][-_MOST_COMPARED:]
        template = max(usual, key=lambda each: SequenceMatcher(None, stem_of(each.file), stem_of(path)).ratio())
        peers = [each for each in near if each.kind == template.kind]
        return Kinship(template, peers if peers[1:] else [each for each in found if each.kind == template.kind], near)

    def _search(self, folder: str, role: Role, home: Home) -> list[Model]:
        found: dict[ast.Call, Model] = {}
        for each in islice(self._neighbours.around(folder), _MOST_FOLDERS):
            if len(found) >= _ENOUGH:
                break
            for model in self._models_in(each, role):
                if model.call not in found and self._can_be_copied(model, home):
                    found[model.call] = model
        return list(found.values())

    def _models_in(self, folder: str, role: Role) -> Iterator[Model]:
        held = self._neighbours.held_in(folder, role)
        ranked = sorted(
            held, key=lambda each: (each.node.target.site, is_init(each.path), stem_of(each.path) not in each.node.name)
        )
        for path, node, _ in ranked:
            written = self._shop.written(node)
            if written and not written.call.node.args and all(each.arg for each in written.call.node.keywords):
                yield Model(written, path)

    def _can_be_copied(self, model: Model, home: Home) -> bool:
        return self.can_carry(model, home, kind_of(model.call))

    def can_carry(self, model: Model, home: Home, parts: Sequence[ast.expr]) -> bool:
        written = model.written
        try:
            self._carrier.loads(parts, written.path, written.document, self._carrier.file_for(home, written))
        except CannotEditError:
            return False
        return True

    def is_shared(self, likeness: Kinship, keyword: ast.keyword, home: Home) -> bool:
        """Whether all have this attribute, and it means the same in the new target."""
        template, peers, _ = likeness
        values = {ast.dump(argument(each.call, keyword.arg or "") or ast.Pass()) for each in peers}
        if len(values) > 1 or not self.can_carry(template, home, [keyword.value]):
            return False
        if len(peers) == 1:  # one target cannot show what is particular to it, unless that is a mere switch
            return isinstance(keyword.value, ast.Constant) and (
                isinstance(keyword.value.value, bool) or (keyword.arg or "").endswith("version")
            )
        return self._means_the_same(template, keyword.value, home)

    def usual_value(self, likeness: Kinship, attribute: str, home: Home) -> tuple[Model, ast.expr] | None:
        """What more than half of them have, if it means the same in the new target."""
        stated = [(each, value) for each in likeness.peers if (value := argument(each.call, attribute))]
        votes = Counter(ast.dump(value) for _, value in stated)
        usual = ((each, value) for each, value in stated if 2 * votes[ast.dump(value)] > len(likeness.peers))
        return next(
            (
                (each, value)
                for each, value in usual
                if self.can_carry(each, home, [value]) and self._means_the_same(each, value, home)
            ),
            None,
        )

    def _means_the_same(self, model: Model, value: ast.expr, home: Home) -> bool:
        folder, texts = model.written.node.folder, [each.value for each in literals(value)]
        is_local = (
            "//" not in text
            and (is_label(text) or _NAMES_A_FILE.search(text) or self._shop.tree.is_file(join(folder, text)))
            for text in texts
            if not text[-1].isdigit()
        )
        return folder == home.folder or not any(is_local)

    def standing_deps(self, likeness: Kinship, home: Home) -> list[tuple[ast.expr, bool]]:
        """The template's deps that all have and none imports, as a test runner. Each with whether it is marked."""
        template, peers, _ = likeness
        node, judge = template.written.node, self._shop.judge
        common = set.intersection(*({dep for _, dep in each.written.node.deps} for each in peers))
        if not common:
            return []
        imported = {
            giver
            for each in peers
            for use in judge.resolver.uses(each.written.node)
            for giver in self._shop.givers(use)
        }
        spare = {dep for _, _, dep in unused_deps(judge, self._shop.sources, [node])}
        wanted = {
            entry.text: entry.is_kept
            for entry, dep in node.deps
            if dep in common - spare
            and imported.isdisjoint(with_stand_ins([dep]))
            and (peers[1:] or dep.name == "conftest")
            and (node.folder == home.folder or not (dep.is_target or entry.text.startswith(":")))
        }
        deps = argument(template.call, "deps")
        items = (item for term in (terms(deps) if deps else ()) if isinstance(term, ast.List) for item in term.elts)
        texts = ((item, [each.value for each in literals(item)]) for item in items)
        return [
            (item, wanted[own[0]])
            for item, own in texts
            if len(own) == 1 and own[0] in wanted and self.can_carry(template, home, [item])
        ]
