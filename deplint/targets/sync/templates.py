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
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.copy_call import CallCopier, kind_of
from deplint.targets.sync.neighbours import Neighbours, OwningPackage, is_init
from deplint.targets.sync.roles import stem_of
from deplint.tree.paths import join, parent

_MOST_FOLDERS = 200  # that are searched for models
_ENOUGH = 8  # models from other folders
_MOST_COMPARED = 50  # file names, to find the likest
_NAMES_A_FILE = re.compile(r"\.\w{1,8}$|\*")


class Template(NamedTuple):
    written: TargetCall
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


class TemplateMatch(NamedTuple):
    template: Template
    peers: list[Template]  # of the template's kind, and itself
    all: list[Template]


class TemplateFinder:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours, copier: CallCopier) -> None:
        self._ctx = ctx
        self._neighbours = neighbours
        self._copier = copier
        self._found: dict[tuple[str, Role, OwningPackage], list[Template]] = {}

    def like(self, path: str, role: Role, home: OwningPackage) -> TemplateMatch | None:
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
        return TemplateMatch(
            template, peers if peers[1:] else [each for each in found if each.kind == template.kind], near
        )

    def _search(self, folder: str, role: Role, home: OwningPackage) -> list[Template]:
        found: dict[ast.Call, Template] = {}
        for each in islice(self._neighbours.around(folder), _MOST_FOLDERS):
            if len(found) >= _ENOUGH:
                break
            for model in self._templates_in(each, role):
                if model.call not in found and self._can_be_copied(model, home):
                    found[model.call] = model
        return list(found.values())

    def _templates_in(self, folder: str, role: Role) -> Iterator[Template]:
        owned = self._neighbours.owned_in(folder, role)
        ranked = sorted(
            owned,
            key=lambda each: (each.node.target.site, is_init(each.path), stem_of(each.path) not in each.node.name),
        )
        for path, node, _ in ranked:
            written = self._ctx.call_of(node)
            if written and not written.call.node.args and all(each.arg for each in written.call.node.keywords):
                yield Template(written, path)

    def _can_be_copied(self, model: Template, home: OwningPackage) -> bool:
        return self.can_copy(model, home, kind_of(model.call))

    def can_copy(self, model: Template, home: OwningPackage, parts: Sequence[ast.expr]) -> bool:
        written = model.written
        try:
            self._copier.loads(parts, written.path, written.document, self._copier.file_for(home, written))
        except CannotEditError:
            return False
        return True

    def is_shared(self, match: TemplateMatch, keyword: ast.keyword, home: OwningPackage) -> bool:
        """Whether all have this attribute, and it means the same in the new target."""
        template, peers, _ = match
        values = {ast.dump(argument(each.call, keyword.arg or "") or ast.Pass()) for each in peers}
        if len(values) > 1 or not self.can_copy(template, home, [keyword.value]):
            return False
        if len(peers) == 1:  # one target cannot show what is particular to it, unless that is a mere switch
            return isinstance(keyword.value, ast.Constant) and (
                isinstance(keyword.value.value, bool) or (keyword.arg or "").endswith("version")
            )
        return self._means_the_same(template, keyword.value, home)

    def usual_value(
        self, match: TemplateMatch, attribute: str, home: OwningPackage
    ) -> tuple[Template, ast.expr] | None:
        """What more than half of them have, if it means the same in the new target."""
        stated = [(each, value) for each in match.peers if (value := argument(each.call, attribute))]
        votes = Counter(ast.dump(value) for _, value in stated)
        usual = ((each, value) for each, value in stated if 2 * votes[ast.dump(value)] > len(match.peers))
        return next(
            (
                (each, value)
                for each, value in usual
                if self.can_copy(each, home, [value]) and self._means_the_same(each, value, home)
            ),
            None,
        )

    def _means_the_same(self, model: Template, value: ast.expr, home: OwningPackage) -> bool:
        folder, texts = model.written.node.folder, [each.value for each in literals(value)]
        is_local = (
            "//" not in text
            and (is_label(text) or _NAMES_A_FILE.search(text) or self._ctx.tree.is_file(join(folder, text)))
            for text in texts
            if not text[-1].isdigit()
        )
        return folder == home.folder or not any(is_local)

    def standing_deps(self, match: TemplateMatch, home: OwningPackage) -> list[tuple[ast.expr, bool]]:
        """The template's deps that all have and none imports, as a test runner. Each with whether it is marked."""
        template, peers, _ = match
        node, checker = template.written.node, self._ctx.checker
        common = set.intersection(*({dep for _, dep in each.written.node.deps} for each in peers))
        if not common:
            return []
        imported = {
            provider
            for each in peers
            for resolved in checker.resolver.imports_of(each.written.node)
            for provider in self._ctx.providers_for_import(resolved)
        }
        spare = {dep for _, _, dep in unused_deps(checker, self._ctx.sources, [node])}
        wanted = {
            entry.text: entry.is_kept
            for entry, dep in node.deps
            if dep in common - spare
            and imported.isdisjoint(with_forwarded_deps([dep]))
            and (peers[1:] or dep.name == "conftest")
            and (node.folder == home.folder or not (dep.is_target or entry.text.startswith(":")))
        }
        deps = argument(template.call, "deps")
        items = (item for term in (terms(deps) if deps else ()) if isinstance(term, ast.List) for item in term.elts)
        texts = ((item, [each.value for each in literals(item)]) for item in items)
        return [
            (item, wanted[own[0]])
            for item, own in texts
            if len(own) == 1 and own[0] in wanted and self.can_copy(template, home, [item])
        ]
