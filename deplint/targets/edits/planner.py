"""Deciding which edit fixes a finding, whether it is safe, and if there is none, what is in the way."""

from difflib import SequenceMatcher

from deplint.comments.markers import says_it_is_generated
from deplint.engine.queries import memo
from deplint.findings import Edit, Fix, FixRequest, Location, NewDep, PlannedFix
from deplint.targets.call_sites import CallSites
from deplint.targets.edits.distributions import LabelPatterns
from deplint.targets.edits.entries import AddEntry, AddLoad, RemoveEntry
from deplint.targets.edits.formatting import LabelFormatter
from deplint.targets.edits.platforms import Availability, Platforms
from deplint.targets.edits.requests import Action
from deplint.targets.edits.reshapes import AddConditionalDep, ReplaceString
from deplint.targets.edits.stand_ins import StandIns
from deplint.targets.edits.usual_labels import UsualLabels
from deplint.targets.edits.verifier import Expectation, ListChange, PackageVerifier
from deplint.targets.labels import parse_label
from deplint.targets.model import Attribute, Entry
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.resolve.checker import DepChecker
from deplint.targets.resolve.guesses import Guesses, gives_only_files
from deplint.targets.resolve.outside import hub_of, pip_distribution
from deplint.targets.resolve.resolution import Resolution
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport, UnsatisfiedImports
from deplint.targets.resolve.verdicts import Status
from deplint.targets.visibility import is_visible, is_within_view, visibility_violation


class Planner:
    """Plans each fix by itself. Whether a new dep closes a cycle is left to the caller: see `PlannedFix.new_dep`."""

    def __init__(self, checker: DepChecker) -> None:
        self._checker = checker
        self._graph = checker.graph
        self.files = checker.files
        snapshot, scope = checker.snapshot, checker.scope
        self._formatter = LabelFormatter.of(snapshot, *scope)
        self._usual_labels = UsualLabels.of(snapshot, *scope)
        self._patterns = LabelPatterns.of(snapshot, *scope)
        self._stand_ins = StandIns.of(snapshot, *scope)
        self._guesses = Guesses.of(snapshot, *scope)
        self._call_sites = CallSites.of(snapshot, *scope)
        self._platforms = Platforms.of(snapshot, *scope)
        self._groups: dict[str, dict[str, list[Node]]] = {}

    def plan(self, request: FixRequest) -> PlannedFix | None:
        """Return the fix for a request that adds, removes or replaces a dep, if there is one."""
        node = self._graph.node(request.target)
        if request.action == Action.SATISFY_IMPORT:
            return self.satisfy(self._unsatisfied_in(request.package)[request.subject])
        if request.action == Action.DROP_DEP:
            return PlannedFix(None, self.removal(node, node.target.deps[int(request.subject)]))
        for dead, replacement in self.replacements(node).items():
            if dead.id == request.subject:
                return self.replace_dep(node, dead, replacement)._replace(dep=None)
        return None

    @memo
    def _unsatisfied_in(self, folder: str) -> dict[str, UnsatisfiedImport]:
        imports = UnsatisfiedImports.of(self._checker.snapshot, *self._checker.scope).in_package(folder)
        return {unsatisfied.id: unsatisfied for unsatisfied in reversed(imports)}

    def satisfy(self, unsatisfied: UnsatisfiedImport) -> PlannedFix:
        node, resolution, (owners, tied) = unsatisfied.node, unsatisfied.resolved.resolution, unsatisfied.ranking
        if unsatisfied.status is Status.UNOWNED:
            return PlannedFix(f"give {resolution.path} a target, and depend on that")
        replacements = self.replacements(node)
        if dead := next((dep for dep in replacements if replacements[dep] is unsatisfied.owner), None):
            return self.replace_dep(node, dead, owners[0])
        if owners:
            rivals = ", ".join(owner.label for owner in owners[:tied])
            return self.add_dep(node, owners[0], f"{rivals} each provide it, so choose one" if tied > 1 else "")
        stated = self._graph.resolve(resolution.stated_label, node) if resolution.stated_label else None
        if stated and self._checker.wheels.is_pinned(stated) is not False:
            return self.add_dep(node, stated)
        return self.add_distribution(node, resolution)

    def add_distribution(self, node: Node, resolution: Resolution) -> PlannedFix:
        name, where = resolution.distribution, _where(node, Attribute.DEPS)
        if lock := self._checker.hubs.lock_lacking(node, resolution):
            return PlannedFix(f"add {name} to the requirements, update {lock}, and add its label to {where}")
        spelling = self._usual_labels.spelling(node, resolution) or self._patterns.spelling(node, resolution)
        if spelling is None and (stand_in := self._stand_ins.only_for(node, resolution)):
            return self.add_dep(node, stand_in)
        if spelling is None and (same_name := self._stand_ins.named_after(node, name or "")):
            return self.add_dep(node, same_name, guess=f"only its name says that {same_name.label} gives {name}")
        if spelling is None:
            return PlannedFix(f"add the label of {name} to {where}; no target shows it yet")
        entry, dep, guess = spelling
        if lock := self._checker.wheels.lock_lacking(dep, node):
            return PlannedFix(f"add {name} to the requirements, update {lock}, and add its label to {where}")
        guess = guess or self._guesses.behind_distribution(node, resolution, dep)
        if stand_in := self._stand_ins.usual_for(node, dep, resolution):
            return self.add_dep(node, stand_in, guess=guess)
        guess = guess or self._stand_ins.guess_behind(node, dep)
        guess = guess or self._guesses.behind_hub(node, resolution, entry, dep)
        if not (availability := self._availability(node, entry, dep)).is_everywhere:
            return self._add_conditional(node, entry, dep, availability)
        if entry.is_name:
            return self._add_named(node, dep, entry, guess)
        return self.add_dep(node, dep, example=entry, guess=guess)

    def _availability(self, node: Node, entry: Entry, dep: Node) -> Availability:
        loaded = parse_label(entry.helper_load) if entry.is_name else None
        hub, name = loaded.repository if loaded else hub_of(dep), pip_distribution(dep, entry)
        return self._platforms.availability(node.workspace, hub, name) if name else Availability()

    def _add_conditional(self, node: Node, entry: Entry, dep: Node, availability: Availability) -> PlannedFix:
        """Return the fix for a label that some platforms lack, and on which a plain dep would break them."""
        text = entry.text if entry.is_name else self._formatter.spell(node, dep, entry)
        item, where = f'{entry.helper}("{text}")' if entry.is_name else f'"{text}"', _where(node, Attribute.DEPS)
        label = item if entry.is_name else dep.label
        if not availability.conditions:
            problem = f"{availability.lock} has {text} only for other versions of Python"
            return PlannedFix(f"{problem}: lock it for this version too, or guard the import", dep=label)
        advice = f"add {item} to {where}, in a select for {' and '.join(availability.conditions)}"
        site = node.target.site
        is_plain = node.target.slot(Attribute.DEPS).at == site and self._group(node) == [node] and not entry.is_spliced
        if not is_plain or self._obstacle_to_edit(node, [node]):
            return PlannedFix(advice, dep=label)
        edits: list[Edit] = [AddConditionalDep(site.path, node.name, item, availability.conditions)]
        if entry.is_name and entry.helper_load:
            edits.append(AddLoad(Location(site.path, 0, 0), self._formatter.load_label(entry, site.path), entry.helper))
        return PlannedFix(advice, Fix(advice, False, (*edits, Expectation(self._verifier(node)))), label)

    def add_dep(
        self, node: Node, dep: Node, obstacle: str = "", example: Entry | None = None, guess: str = ""
    ) -> PlannedFix:
        if switch := self._checker.owners.switch_for(node, dep):
            dep, example = switch, None
        label = self._graph.label_from(node, dep)
        if advice := self._instead_of_dep(node, dep):
            return PlannedFix(advice, dep=label)
        users = self._edited_with(node, dep)
        text = self._formatter.spell(node, dep, example)
        advice = f'add "{text}" to {_where(node, Attribute.DEPS)}'
        may_close_cycle = dep.is_target and parse_label(dep.label) is not None
        new_dep = NewDep(tuple(user.id for user in users), dep.id, label) if may_close_cycle else None
        if obstacle := self._obstacle_to_dep(users, dep) or obstacle or self._obstacle_to_edit(node, users):
            return PlannedFix(f"{advice} (no safe fix: {obstacle})", None, label, new_dep)
        guess = guess or self._guesses.behind(node, dep)
        fix = Fix(advice, not guess, (self._addition(users, text),))
        return PlannedFix(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, label, new_dep)

    def _instead_of_dep(self, node: Node, dep: Node) -> str:
        """Return what to do where the rule would refuse the dep, or take no module from it. Else return ""."""
        where, kind = _where(node, Attribute.DEPS), dep.summary.kind
        if self._graph.is_ignored_as_dep(dep):
            cause = f"a dep on a {dep.summary.role} brings no module"
            return f"move the module from {dep.label} into a library, and add that to {where} (no fix: {cause})"
        if self._graph.is_ignored_as_dep(dep, node):
            cause = f"a {node.summary.kind} takes no modules from a {kind}"
            return (
                f"give the module of {dep.label} a library of the right kind, and add that to {where} (no fix: {cause})"
            )
        if gives_only_files(dep):
            attribute = "resources" if self._graph.dialect.has_one_import_root else "data"
            cause = f"a {kind} gives files, and is no Python dep"
            return f"add {dep.label} to the {attribute} of this target, or of a library in {where} (no fix: {cause})"
        return ""

    def _edited_with(self, node: Node, dep: Node) -> list[Node]:
        """Return the targets that get the dep with the node: its group, or all that share its list if all lack it."""
        at = node.target.slot(Attribute.DEPS).at
        if at.path != self._graph.build_files[node.folder] or not self._call_sites.is_shared(node, Attribute.DEPS):
            return self._group(node)
        sharing = self._by_deps_slot(node.folder)[at]
        return sharing if self._lacking(node.folder, dep).issuperset(sharing) else self._group(node)

    @memo
    def _by_deps_slot(self, folder: str) -> dict[Location, list[Node]]:
        found: dict[Location, list[Node]] = {}
        for node in self._graph.python_targets_in(folder):
            found.setdefault(node.target.slot(Attribute.DEPS).at, []).append(node)
        return found

    @memo
    def _lacking(self, folder: str, dep: Node) -> set[Node]:
        """Return the package's targets that have an import for which the dep is the one to add."""
        labels = self._checker.third_party.labels
        return {
            unsatisfied.node
            for unsatisfied in self._unsatisfied_in(folder).values()
            if unsatisfied.owner is dep
            or (unsatisfied.is_third_party and dep in labels(unsatisfied.resolved.resolution))
        }

    def _add_named(self, node: Node, dep: Node, example: Entry, guess: str) -> PlannedFix:
        users = self._edited_with(node, dep)
        beside = (entry for other in self._graph.python_targets_in(node.folder) for entry in other.target.deps)
        if any(entry.helper == example.helper and _is_other_hub(entry, example) for entry in beside):
            guess = f"{example.helper} comes from another pip hub here than in {example.path}"
        is_spliced = example.is_spliced
        takes_list = is_spliced and self._formatter.takes_list(example)
        name = f'["{example.text}"]' if takes_list else f'"{example.text}"'
        written = f"{example.helper}({name})"
        advice = f"add {written} to {_where(node, Attribute.DEPS)}"
        edit = self._addition(users, example.text)
        edits: list[Edit] = [edit._replace(helper=example.helper, is_spliced=is_spliced, takes_list=takes_list)]
        obstacle = self._obstacle_to_edit(node, users)
        if example.path != edit.at.path:
            label = self._formatter.load_label(example, edit.at.path)
            obstacle = obstacle or ("" if label else f"{example.helper} cannot be loaded from here")
            edits.append(AddLoad(Location(edit.at.path, 0, 0), label, example.helper.partition(".")[0]))
        if obstacle:
            return PlannedFix(f"{advice} (no safe fix: {obstacle})", dep=written)
        fix = Fix(advice, not guess, tuple(edits))
        return PlannedFix(f"{advice} (the fix is unsafe: {guess})" if guess else advice, fix, written)

    def replacements(self, node: Node) -> dict[Node, Node]:
        """Return for each dep that does not exist, the target of its package that an import lacks."""
        written = (dep for entry, dep in node.deps if entry.is_written and not entry.is_exported)
        dead = [dep for dep in written if dep.label_kind is LabelKind.ABSENT]
        verdicts = self._checker.unsatisfied_verdicts(node) if dead else ()
        rankings = (UnsatisfiedImport(self._checker, node, resolved, verdict).ranking for resolved, verdict in verdicts)
        owners = dict.fromkeys(ranked[0] for ranked, tied in rankings if tied == 1)
        pairs = [(dep, owner) for dep in dead for owner in owners if dep.folder == owner.folder]
        found: dict[Node, Node] = {}
        for dep, owner in sorted(pairs, key=lambda pair: -SequenceMatcher(None, pair[0].name, pair[1].name).ratio()):
            if dep not in found and owner not in found.values():
                found[dep] = owner
        return found

    def replace_dep(self, node: Node, dead: Node, dep: Node) -> PlannedFix:
        """Return a fix that puts `dep` in the place of `dead`.

        Keeping both would leave a package that does not load.
        """
        entry = next(entry for entry, listed in node.deps if listed is dead)
        planned = self.add_dep(node, dep)
        if planned.fix is None:
            return planned
        text = self._formatter.spell(node, dep)
        advice = f'replace "{entry.text}" with "{text}" in {entry.path}:{entry.line}'
        call = node.name if len(self._group(node)) == 1 else ""  # a macro that makes several gives them other names
        edits = (ReplaceString(entry.path, entry.text, text, call), Expectation(self._verifier(node)))
        return PlannedFix(advice, Fix(advice, False, edits), planned.dep, planned.new_dep)

    def _addition(self, users: list[Node], text: str) -> AddEntry:
        node, attribute = users[0], Attribute.DEPS
        change = ListChange(tuple(user.name for user in users), attribute, text, is_added=True)
        at, unfolds = node.target.slot(attribute).at, self._formatter.unfolds(node, attribute)
        return AddEntry(at, change, self._verifier(node), unfolds=unfolds)

    def removal(self, node: Node, entry: Entry) -> Fix | None:
        attribute = Attribute.DEPS
        if not entry.is_written or self._graph.gazelle.forbids_edits(node.folder):
            return None
        if entry.path != self._graph.build_files[node.folder] and self._call_sites.is_shared(node, attribute):
            return None
        targets = self._graph.packages[node.folder].targets
        holders = (target.name for target in targets if entry in target.entries(attribute))
        change = ListChange(tuple(holders), attribute, entry.text, is_added=False)
        edit = RemoveEntry(entry.at, change, self._verifier(node), entry.helper)
        return Fix(f'remove "{entry.text}" from {attribute}', False, (edit,))

    def _group(self, node: Node) -> list[Node]:
        """Return the Python targets that the node's call makes from the same deps."""
        if node.folder not in self._groups:
            groups = self._groups[node.folder] = {}
            for member in self._graph.python_targets_in(node.folder):
                groups.setdefault(member.summary.group, []).append(member)
        return self._groups[node.folder][node.summary.group]

    def _verifier(self, node: Node) -> PackageVerifier:
        return PackageVerifier(self._graph.build_files[node.folder], tuple(self._graph.layout.rule_kinds.items()))

    def _obstacle_to_edit(self, node: Node, users: list[Node]) -> str:
        slot = node.target.slot(Attribute.DEPS)
        if self._graph.gazelle.forbids_edits(node.folder):
            return "`# gazelle:ignore` asks that this file is not edited"
        if node.target.is_unmanaged:
            return "a marker asks that tools leave this target alone"
        if slot.path in self._graph.files.links:
            return f"{slot.path} is a link"
        if self._is_generated(slot.path):
            return f"{slot.path} says that it is generated, so change what it is made from"
        leaves_others_out = users == self._group(node) and self._call_sites.is_shared(node, Attribute.DEPS)
        return slot.obstacle or ("other targets are made by that call too" if leaves_others_out else "")

    @memo
    def _is_generated(self, path: str) -> bool:
        return self.files.is_file(path) and says_it_is_generated(self.files.read(path).decode("utf-8-sig", "replace"))

    def _obstacle_to_dep(self, users: list[Node], dep: Node) -> str:
        if not dep.is_target:
            return "" if dep.label_kind is LabelKind.EXTERNAL else f"{dep.label} is not a known target"
        if parse_label(dep.label) is None:
            return f"{dep.label} is not a valid label"
        for user in users:
            if is_visible(self._graph, dep, user) is False:
                violation = visibility_violation(self._graph, dep, user)
                return f"{dep.label} is not visible here" + (f"; first {violation.advice}" if violation else "")
        if any(is_within_view(self._graph, dep, user) is False for user in users):
            return f"{dep.label} is not in this target's within_view"
        if dep.summary.is_for_tests and not all(user.summary.is_for_tests for user in users):
            return f"{dep.label} is only for tests"
        return ""


def _where(node: Node, attribute: Attribute) -> str:
    slot = node.target.slot(attribute)
    return f"{attribute} in {slot.path}:{slot.line}"


def _is_other_hub(one: Entry, other: Entry) -> bool:
    hubs = {entry.helper_load.partition("//")[0] for entry in (one, other)}
    return len(hubs) == 2 and all(hub.startswith("@") for hub in hubs)
