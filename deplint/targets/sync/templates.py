"""Finds the existing targets that a new one should be modelled on, and what they have in common."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

from deplint.conventions import ARGUMENT_IS_USUAL, Tally
from deplint.errors import CannotEditError
from deplint.targets.edits.document import dedented, literals
from deplint.targets.evaluate.sites import argument, terms
from deplint.targets.labels import is_label
from deplint.targets.model import Entry, Role
from deplint.targets.nodes import Node
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.sync.context import SyncContext, TargetCall
from deplint.targets.sync.copy_call import CallCopier, kind_of
from deplint.targets.sync.neighbours import Neighbours, OwnedSource, OwningPackage
from deplint.targets.sync.roles import is_init, stem_of
from deplint.tree.paths import join, parent

_MAX_FOLDERS_SEARCHED = 200
_ENOUGH_TEMPLATES = 8  # no further folder is searched once there are this many
_MAX_NAMES_COMPARED = 50  # to find the most similar file name
_FILE_NAME_OR_GLOB = re.compile(r"\.\w{1,8}$|\*")


class Template(NamedTuple):
    """An existing target whose call can be copied."""

    target_call: TargetCall
    file: str  # the source that it is named after, or else its first

    @property
    def node(self) -> Node:
        return self.target_call.node

    @property
    def call(self) -> ast.Call:
        return self.target_call.call.node

    @property
    def kind(self) -> tuple[str, ...]:
        return tuple(map(ast.unparse, kind_of(self.call)))

    def source(self, node: ast.expr | ast.keyword) -> str:
        """Return the text of a part of the call, as it would be written in a call at the top level."""
        document = self.target_call.document
        return dedented(document.source(node), document.indent(self.call))


class TemplateMatch(NamedTuple):
    template: Template  # the best one
    peers: list[Template]  # those of the same kind, the best one among them
    nearby: list[Template]  # those of any kind that the best one was chosen from

    def main_tally(self) -> Tally:
        """Return how many peers state `main`."""
        stated = sum(argument(peer.call, "main") is not None for peer in self.peers)
        return Tally(ARGUMENT_IS_USUAL, "main", stated, len(self.peers))

    def commonest_value(self, attribute: str) -> tuple[list[tuple[Template, ast.expr]], Tally]:
        """Return (peer, value) for each peer that gives the attribute its commonest value, and how many those are."""
        by_value: dict[str, list[tuple[Template, ast.expr]]] = {}
        for peer in self.peers:
            if value := argument(peer.call, attribute):
                by_value.setdefault(ast.dump(value), []).append((peer, value))
        agreeing = max(by_value.values(), key=len, default=[])
        return agreeing, Tally(ARGUMENT_IS_USUAL, attribute, len(agreeing), len(self.peers))


class TemplateFinder:
    def __init__(self, ctx: SyncContext, neighbours: Neighbours, copier: CallCopier) -> None:
        self._ctx = ctx
        self._neighbours = neighbours
        self._copier = copier
        self._candidates: dict[tuple[str, Role, OwningPackage], list[Template]] = {}

    def best_match(self, path: str, role: Role, package: OwningPackage) -> TemplateMatch | None:
        """Return the templates of a role for a new file: of its folder, or else its package, or else those around."""
        key = (parent(path), role, package)
        if key not in self._candidates:
            self._candidates[key] = self._search(*key)
        candidates = self._candidates[key]
        if not candidates:
            return None
        in_folder = [template for template in candidates if parent(template.file) == parent(path)]
        in_package = [template for template in candidates if template.node.folder == package.folder]
        nearby = in_folder or in_package or candidates
        best = _most_similar(nearby, path)
        peers = [template for template in nearby if template.kind == best.kind]
        if len(peers) == 1:  # one target cannot show what is usual
            peers = [template for template in candidates if template.kind == best.kind]
        return TemplateMatch(best, peers, nearby)

    def _search(self, start: str, role: Role, package: OwningPackage) -> list[Template]:
        by_call: dict[ast.Call, Template] = {}
        for folder in islice(self._neighbours.around(start), _MAX_FOLDERS_SEARCHED):
            if len(by_call) >= _ENOUGH_TEMPLATES:
                break
            for template in self._templates_in(folder, role):
                if template.call not in by_call and self._can_copy(template, package, kind_of(template.call)):
                    by_call[template.call] = template
        return list(by_call.values())

    def _templates_in(self, folder: str, role: Role) -> Iterator[Template]:
        """Yield a template for each source in the folder whose call has only named arguments."""
        for source in sorted(self._neighbours.owned_in(folder, role), key=_main_source_first):
            if target_call := self._ctx.call_of(source.node):
                call = target_call.call.node
                if not call.args and all(keyword.arg for keyword in call.keywords):
                    yield Template(target_call, source.path)

    def _can_copy(self, template: Template, package: OwningPackage, parts: Sequence[ast.expr]) -> bool:
        """Return whether every name that these parts of the template use can be had in `package`."""
        original = template.target_call
        try:
            self._copier.loads(parts, original.path, original.document, self._copier.file_for(package, original))
        except CannotEditError:
            return False
        return True

    def is_shared(self, match: TemplateMatch, keyword: ast.keyword, package: OwningPackage) -> bool:
        """Return whether all the peers give this argument the same value, and it means the same in `package`."""
        name, value = keyword.arg or "", keyword.value
        values = {ast.dump(argument(peer.call, name) or ast.Pass()) for peer in match.peers}
        if len(values) > 1 or not self._can_copy(match.template, package, [value]):
            return False
        if len(match.peers) == 1:
            # The value may be particular to that one target, so only switches and versions are copied.
            return isinstance(value, ast.Constant) and (isinstance(value.value, bool) or name.endswith("version"))
        return self._means_the_same(match.template, value, package)

    def usual_value(
        self, match: TemplateMatch, attribute: str, package: OwningPackage
    ) -> tuple[Template, ast.expr] | None:
        """Return the value that most peers give the attribute, with one of them, if it means the same in `package`."""
        agreeing, tally = match.commonest_value(attribute)
        if not tally.holds:
            return None
        for peer, value in agreeing:
            if self._can_copy(peer, package, [value]) and self._means_the_same(peer, value, package):
                return peer, value
        return None

    def _means_the_same(self, template: Template, value: ast.expr, package: OwningPackage) -> bool:
        folder = template.node.folder
        return folder == package.folder or not any(self._is_local(literal.value, folder) for literal in literals(value))

    def _is_local(self, text: str, folder: str) -> bool:
        """Return whether the string looks like a relative label, or a name of files in the folder."""
        if "//" in text or text[-1].isdigit():  # a version such as "3.11" only looks like a file name
            return False
        return bool(is_label(text) or _FILE_NAME_OR_GLOB.search(text) or self._ctx.files.is_file(join(folder, text)))

    def runtime_deps(self, match: TemplateMatch, package: OwningPackage) -> list[tuple[ast.expr, bool]]:
        """Return the items of the template's deps that all peers list and none imports, such as a test runner.

        Each comes with whether it is marked `# keep`.
        """
        entries = {entry.text: entry for entry in self._runtime_dep_entries(match, package)}
        items = []
        for item in _list_items(argument(match.template.call, "deps")):
            texts = [literal.value for literal in literals(item)]
            if len(texts) == 1 and texts[0] in entries and self._can_copy(match.template, package, [item]):
                items.append((item, entries[texts[0]].is_kept))
        return items

    def _runtime_dep_entries(self, match: TemplateMatch, package: OwningPackage) -> Iterator[Entry]:
        node = match.template.node
        shared = set.intersection(*({dep for _, dep in peer.node.deps} for peer in match.peers))
        if len(match.peers) == 1:  # any other dep may be particular to that one target
            shared = {dep for dep in shared if dep.name == "conftest"}
        if not shared:
            return
        shared -= {dep for _, _, dep in unused_deps(self._ctx.checker, [node])}
        imported = self._imported_by(match.peers)
        for entry, dep in node.deps:
            applies_here = node.folder == package.folder or not (dep.is_target or entry.text.startswith(":"))
            if dep in shared and applies_here and imported.isdisjoint(with_forwarded_deps([dep])):
                yield entry

    def _imported_by(self, templates: Sequence[Template]) -> set[Node]:
        return {
            provider
            for template in templates
            for resolved in self._ctx.checker.resolver.imports_of(template.node)
            for provider in self._ctx.providers_for_import(resolved)
        }


def _most_similar(templates: Sequence[Template], path: str) -> Template:
    """Return, of the templates of the commonest kind, the one whose file is named most like `path`."""
    counts = Counter(template.kind for template in templates)
    highest = max(counts.values())
    commonest = [template for template in templates if counts[template.kind] == highest]

    def similarity(template: Template) -> float:
        return SequenceMatcher(None, stem_of(template.file), stem_of(path)).ratio()

    return max(commonest[-_MAX_NAMES_COMPARED:], key=similarity)


def _main_source_first(source: OwnedSource) -> tuple[object, ...]:
    """Return a sort key that orders sources by call, and within a call puts first the one that it is named after."""
    return source.node.target.site, is_init(source.path), stem_of(source.path) not in source.node.name


def _list_items(value: ast.expr | None) -> list[ast.expr]:
    """Return the items of the list literals in a sum of lists."""
    return [item for term in terms(value) if isinstance(term, ast.List) for item in term.elts] if value else []
