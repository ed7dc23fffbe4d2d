"""Deps that follow imports: those that a new import calls for, and those that lost their last one."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Set
from functools import cached_property

from deplint.findings import Remedy
from deplint.python.imports import Timing
from deplint.targets.edits.planner import Planner
from deplint.targets.edits.reshapes import DropEmptyDeps
from deplint.targets.graph import Node
from deplint.targets.inferences import Custom
from deplint.targets.model import Attribute
from deplint.targets.reach import with_stand_ins
from deplint.targets.resolve.resolution import Use
from deplint.targets.resolve.unsatisfied import Gap
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.context import Proposal, Workshop
from deplint.targets.sync.sibling_deps import precedent
from deplint.targets.visibility import refusal

# The repository leaves a kind of import unlisted when it has this many, and lists less than this share.
_FEWEST_EXAMPLES, _UNLISTED_SHARE = 5, 1 / 5
# It leaves unused deps listed when it has this many, and they are this share of all.
_FEWEST_UNUSED, _UNUSED_SHARE = 20, 1 / 100


def gaps_of(shop: Workshop, nodes: Iterable[Node]) -> Iterator[Gap]:
    judge = shop.judge
    return (Gap(judge, node, use, verdict) for node in nodes for use, verdict in judge.unbacked(node))


def is_breaking(gap: Gap) -> bool:
    """Whether the target cannot be loaded without it."""
    return gap.is_eager and (gap.status is Status.UNOWNED or (gap.status is Status.UNREACHABLE and gap.is_expected))


def unknown_imports(gaps: Iterable[Gap]) -> Iterator[Proposal]:
    """A note for each file with eager imports that nothing is known to give."""
    by_path: dict[str, list[Gap]] = {}
    for gap in gaps:
        if gap.is_eager and (gap.status is Status.ABSENT or (gap.verdict.doubt and not gap.verdict.may_be_backed)):
            by_path.setdefault(gap.use.path, []).append(gap)
    for own in by_path.values():
        modules = ", ".join(dict.fromkeys(gap.module for gap in own))
        yield Proposal(own[0].at, f"no dep is added for {modules}, which no known target gives", is_owed=False)


class Additions:
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._planner = Planner(shop.judge)

    def close(self, gaps: Iterable[Gap], unsettled: Iterable[Gap]) -> Iterator[Proposal]:
        settled = {gap: dep for gap in unsettled if (dep := precedent(self._shop, gap))}
        for node, dep in dict.fromkeys((gap.node, dep) for gap, dep in settled.items()):
            remedy = self._planner.add_dep(node, dep)
            yield from [self._addition(node, remedy, is_owed=False)] if remedy.fix else ()
        places = {(gap.node, gap.at) for gap in settled}
        yield from self._by_verdict(gap for gap in gaps if (gap.node, gap.at) not in places)

    def _by_verdict(self, gaps: Iterable[Gap]) -> Iterator[Proposal]:
        seen = set()
        for gap in sorted(
            filter(self._is_wanted, gaps), key=lambda gap: (not is_breaking(gap), not gap.is_eager, gap.at)
        ):
            if (key := (gap.node.target.site, gap.node.target.group, gap.subject)) not in seen:
                seen.add(key)
                proposal = self._proposal(gap)
                is_optional = gap.is_third_party and (not gap.is_eager or gap.verdict.custom is Custom.UNLISTED)
                if proposal.edits or not is_optional:
                    yield proposal

    def _proposal(self, gap: Gap) -> Proposal:
        node, problem = gap.node, f"{gap.node.label} imports {gap.module}"
        if gap.status is Status.UNOWNED:
            return Proposal(gap.at, f"{problem}, but no target has {gap.use.meaning.path}", is_owed=gap.is_eager)
        owners, tied = gap.ranking
        remedy = (
            self._planner.add_dep(node, self._usual(gap, owners[:tied])) if tied > 1 else self._planner.close_gap(gap)
        )
        if remedy.fix is None and gap.owner and (barrier := refusal(self._shop.graph, gap.owner, node)):
            words = f"{problem}, and may not depend on {gap.owner.label}: {barrier.advice}"
            return Proposal(gap.at, words, is_owed=is_breaking(gap))
        if remedy.fix is None:
            return Proposal(
                gap.at, f"{problem}: {remedy.help}".replace("no safe fix", "not done"), is_owed=is_breaking(gap)
            )
        return self._addition(node, remedy, is_owed=is_breaking(gap))

    def _addition(self, node: Node, remedy: Remedy, *, is_owed: bool) -> Proposal:
        words = f"add {remedy.dep} to the deps of {self._shop.label_of(node)}"
        return Proposal(
            node.target.slot(Attribute.DEPS).at, words, remedy.fix.edits if remedy.fix else (), is_owed=is_owed
        )

    def _usual(self, gap: Gap, owners: Sequence[Node]) -> Node:
        """Of targets that are equally good, the one that most of the module's other importers list."""
        uses = self._shop.judge.resolver.uses

        def votes(owner: Node) -> int:
            users = {user for user, _ in self._shop.listers.get(owner, ())}
            return sum(any(use.meaning.module == gap.module for use in uses(user)) for user in users)

        return max(owners, key=votes)

    def _is_wanted(self, gap: Gap) -> bool:
        if gap.node.target.is_unmanaged or gap.status is Status.ABSENT or (gap.is_borrowed and not is_breaking(gap)):
            return False
        if gap.verdict.custom is Custom.UNLISTED and not gap.node.workspace.pip_hubs:
            return False
        if gap.status is Status.UNKNOWN and not (gap.verdict.may_be_backed and gap.owner):
            return False
        return is_breaking(gap) or not any(map(self._is_left_unlisted, _kinds(gap.use, gap.is_eager)))

    def _is_left_unlisted(self, kind: str) -> bool:
        listed, total = self._habits[kind, True], self._habits[kind, True] + self._habits[kind, False]
        return total > _FEWEST_EXAMPLES and listed < _UNLISTED_SHARE * total

    @cached_property
    def _habits(self) -> Counter[tuple[str, bool]]:
        """For each kind of import, how many calls list what it needs and how many do not."""
        judge, seen = self._shop.judge, set[tuple[object, str, str, bool]]()
        for node in self._shop.graph.python_targets:
            direct = judge.direct(node)
            for use in judge.resolver.uses(node):
                givers = (
                    self._shop.givers(use)
                    if use.meaning.distribution
                    else {each.node for each in use.meaning.providers}
                )
                if not use.is_waived and node not in givers and (givers or use.meaning.distribution):
                    is_listed = not givers.isdisjoint(direct)
                    seen.update(
                        (node.target.site, use.meaning.module, kind, is_listed) for kind in _kinds(use, use.is_eager)
                    )
        return Counter((kind, is_listed) for *_, kind, is_listed in seen)


def _kinds(use: Use, is_eager: bool) -> list[str]:
    """What is imported, and if the import is soft, in which way."""
    subject = use.meaning.distribution or use.meaning.path or use.meaning.module
    party = "third" if use.meaning.distribution else "first"
    return [subject] if is_eager else [subject, f"{party} {use.statement.timing}"]


class Removals:
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._planner = Planner(shop.judge)
        self._cut: set[tuple[Node, Node]] = set()

    def drop(self, nodes: Collection[Node], was_imported: Callable[[Node, Set[Node]], bool]) -> Iterator[Proposal]:
        """Those of the targets' unused deps that `was_imported` picks."""
        shop = self._shop
        beside = [
            each
            for folder in sorted({node.folder for node in nodes})
            for each in shop.members[folder]
            if each.is_python
        ]
        unused = unused_deps(shop.judge, shop.sources, beside)
        spare = [
            each for each in unused if not each[1].is_repeated and was_imported(each[0], with_stand_ins([each[2]]))
        ]
        all_cut = {(node, dep) for node, _, dep in spare}
        for node, entry, dep in spare:
            fix = self._planner.removal(node, entry)
            reason = self._reliance(node, dep) if fix else "its entry cannot be edited"
            if not reason and dep in _reached(node, all_cut) and self._leaves_unused_deps:
                reason = "its other deps still need that, and the repository leaves unused deps listed"
            if reason or fix is None:
                words = f"{node.label} keeps {dep.label}, which it no longer imports: {reason}"
                yield Proposal(entry.at, words, is_owed=False)
            else:
                self._cut.add((node, dep))
                written = shop.written(node)
                tidy = [DropEmptyDeps(written.path, (written.call.name,))] if written else []
                yield Proposal(entry.at, f"drop {dep.label} from the deps of {node.label}", (*fix.edits, *tidy))

    @cached_property
    def _leaves_unused_deps(self) -> bool:
        """Where nobody prunes them, an edit that takes nothing out of the build is only noise in a review."""
        unused = sum(1 for _ in unused_deps(self._shop.judge, self._shop.sources))
        total = len({entry.at for node in self._shop.graph.python_targets for entry, _ in node.deps})
        return unused >= max(_FEWEST_UNUSED, _UNUSED_SHARE * total)

    def _reliance(self, node: Node, dep: Node) -> str:
        """An import that only this dep satisfies, in the target or in one that depends on it."""
        cut = {*self._cut, (node, dep)}
        lost = _reached(dep, self._cut) - _reached(node, cut)
        for user in self._dependents(node) if lost else ():
            direct = self._shop.judge.direct(user) - ({dep} if user is node else set())
            for use in self._shop.judge.resolver.uses(user) if user.is_python else ():
                givers = self._shop.givers(use)
                is_at_risk = not givers.isdisjoint(lost) and givers.isdisjoint(direct)
                if is_at_risk and use.statement.timing != Timing.TYPING and givers.isdisjoint(_reached(user, cut)):
                    return f"{user.label} has {use.meaning.module} only through it"
        return ""

    def _dependents(self, node: Node) -> list[Node]:
        found, seen = [node], {node}
        for each in found:
            users = [user for user, _ in self._shop.listers.get(each, ()) if user not in seen]
            found += dict.fromkeys(users)
            seen.update(users)
        return found


def _reached(start: Node, cut: Set[tuple[Node, Node]]) -> set[Node]:
    found, pending = {start}, [start]
    while pending:
        node = pending.pop()
        following = [each for each in node.successors if each not in found and (node, each) not in cut]
        found.update(following)
        pending += following
    return found
