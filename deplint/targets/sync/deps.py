"""Deps that follow imports: those that a new import calls for, and those that lost their last one."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Set
from functools import cached_property

from deplint.findings import PlannedFix
from deplint.python.imports import Timing
from deplint.targets.edits.planner import Planner
from deplint.targets.edits.reshapes import DropEmptyDeps
from deplint.targets.graph import Node
from deplint.targets.inferences import DepConvention
from deplint.targets.model import Attribute
from deplint.targets.reach import with_forwarded_deps
from deplint.targets.resolve.resolution import ResolvedImport
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.unused import unused_deps
from deplint.targets.resolve.verdicts import Status
from deplint.targets.sync.context import Proposal, SyncContext
from deplint.targets.sync.sibling_deps import dep_used_by_siblings
from deplint.targets.visibility import visibility_violation

# The repository leaves a kind of import unlisted when it has this many, and lists less than this share.
_FEWEST_EXAMPLES, _UNLISTED_SHARE = 5, 1 / 5
# It leaves unused deps listed when it has this many, and they are this share of all.
_FEWEST_UNUSED, _UNUSED_SHARE = 20, 1 / 100


def unsatisfied_in(ctx: SyncContext, nodes: Iterable[Node]) -> Iterator[UnsatisfiedImport]:
    checker = ctx.checker
    return (
        UnsatisfiedImport(checker, node, resolved, verdict)
        for node in nodes
        for resolved, verdict in checker.unsatisfied_verdicts(node)
    )


def is_breaking(unsatisfied: UnsatisfiedImport) -> bool:
    """Whether the target cannot be loaded without it."""
    return unsatisfied.is_eager and (
        unsatisfied.status is Status.UNOWNED or (unsatisfied.status is Status.UNREACHABLE and unsatisfied.is_expected)
    )


def unknown_imports(unsatisfied_imports: Iterable[UnsatisfiedImport]) -> Iterator[Proposal]:
    """A note for each file with eager imports that nothing is known to give."""
    by_path: dict[str, list[UnsatisfiedImport]] = {}
    for unsatisfied in unsatisfied_imports:
        if unsatisfied.is_eager and (
            unsatisfied.status is Status.ABSENT
            or (unsatisfied.verdict.doubt and not unsatisfied.verdict.may_be_satisfied)
        ):
            by_path.setdefault(unsatisfied.resolved.path, []).append(unsatisfied)
    for own in by_path.values():
        modules = ", ".join(dict.fromkeys(unsatisfied.module for unsatisfied in own))
        yield Proposal(own[0].at, f"no dep is added for {modules}, which no known target gives", is_required=False)


class Additions:
    def __init__(self, ctx: SyncContext) -> None:
        self._ctx = ctx
        self._planner = Planner(ctx.checker)

    def close(
        self, unsatisfied_imports: Iterable[UnsatisfiedImport], unsettled: Iterable[UnsatisfiedImport]
    ) -> Iterator[Proposal]:
        settled = {
            unsatisfied: dep for unsatisfied in unsettled if (dep := dep_used_by_siblings(self._ctx, unsatisfied))
        }
        for node, dep in dict.fromkeys((unsatisfied.node, dep) for unsatisfied, dep in settled.items()):
            planned = self._planner.add_dep(node, dep)
            yield from [self._addition(node, planned, is_required=False)] if planned.fix else ()
        places = {(unsatisfied.node, unsatisfied.at) for unsatisfied in settled}
        yield from self._by_verdict(
            unsatisfied for unsatisfied in unsatisfied_imports if (unsatisfied.node, unsatisfied.at) not in places
        )

    def _by_verdict(self, unsatisfied_imports: Iterable[UnsatisfiedImport]) -> Iterator[Proposal]:
        seen = set()
        for unsatisfied in sorted(
            filter(self._is_wanted, unsatisfied_imports),
            key=lambda unsatisfied: (not is_breaking(unsatisfied), not unsatisfied.is_eager, unsatisfied.at),
        ):
            if (key := (unsatisfied.node.target.site, unsatisfied.node.target.group, unsatisfied.subject)) not in seen:
                seen.add(key)
                proposal = self._proposal(unsatisfied)
                is_optional = unsatisfied.is_third_party and (
                    not unsatisfied.is_eager or unsatisfied.verdict.convention is DepConvention.UNLISTED
                )
                if proposal.edits or not is_optional:
                    yield proposal

    def _proposal(self, unsatisfied: UnsatisfiedImport) -> Proposal:
        node, problem = unsatisfied.node, f"{unsatisfied.node.label} imports {unsatisfied.module}"
        if unsatisfied.status is Status.UNOWNED:
            return Proposal(
                unsatisfied.at,
                f"{problem}, but no target has {unsatisfied.resolved.resolution.path}",
                is_required=unsatisfied.is_eager,
            )
        owners, tied = unsatisfied.ranking
        planned = (
            self._planner.add_dep(node, self._usual(unsatisfied, owners[:tied]))
            if tied > 1
            else self._planner.satisfy(unsatisfied)
        )
        if (
            planned.fix is None
            and unsatisfied.owner
            and (restriction := visibility_violation(self._ctx.graph, unsatisfied.owner, node))
        ):
            message = f"{problem}, and may not depend on {unsatisfied.owner.label}: {restriction.advice}"
            return Proposal(unsatisfied.at, message, is_required=is_breaking(unsatisfied))
        if planned.fix is None:
            return Proposal(
                unsatisfied.at,
                f"{problem}: {planned.help}".replace("no safe fix", "not done"),
                is_required=is_breaking(unsatisfied),
            )
        return self._addition(node, planned, is_required=is_breaking(unsatisfied))

    def _addition(self, node: Node, planned: PlannedFix, *, is_required: bool) -> Proposal:
        message = f"add {planned.dep} to the deps of {self._ctx.label_of(node)}"
        return Proposal(
            node.target.slot(Attribute.DEPS).at,
            message,
            planned.fix.edits if planned.fix else (),
            is_required=is_required,
        )

    def _usual(self, unsatisfied: UnsatisfiedImport, owners: Sequence[Node]) -> Node:
        """Of targets that are equally good, the one that most of the module's other importers list."""
        imports_of = self._ctx.checker.resolver.imports_of

        def votes(owner: Node) -> int:
            users = {user for user, _ in self._ctx.rdeps.get(owner, ())}
            return sum(
                any(resolved.resolution.module == unsatisfied.module for resolved in imports_of(user)) for user in users
            )

        return max(owners, key=votes)

    def _is_wanted(self, unsatisfied: UnsatisfiedImport) -> bool:
        if (
            unsatisfied.node.target.is_unmanaged
            or unsatisfied.status is Status.ABSENT
            or (unsatisfied.is_borrowed and not is_breaking(unsatisfied))
        ):
            return False
        if unsatisfied.verdict.convention is DepConvention.UNLISTED and not unsatisfied.node.workspace.pip_hubs:
            return False
        if unsatisfied.status is Status.UNKNOWN and not (unsatisfied.verdict.may_be_satisfied and unsatisfied.owner):
            return False
        return is_breaking(unsatisfied) or not any(
            map(self._is_left_unlisted, _kinds(unsatisfied.resolved, unsatisfied.is_eager))
        )

    def _is_left_unlisted(self, kind: str) -> bool:
        listed, total = self._habits[kind, True], self._habits[kind, True] + self._habits[kind, False]
        return total > _FEWEST_EXAMPLES and listed < _UNLISTED_SHARE * total

    @cached_property
    def _habits(self) -> Counter[tuple[str, bool]]:
        """For each kind of import, how many calls list what it needs and how many do not."""
        checker, seen = self._ctx.checker, set[tuple[object, str, str, bool]]()
        for node in self._ctx.graph.python_targets:
            direct = checker.direct(node)
            for resolved in checker.resolver.imports_of(node):
                providers_for_import = (
                    self._ctx.providers_for_import(resolved)
                    if resolved.resolution.distribution
                    else {each.node for each in resolved.resolution.providers}
                )
                if (
                    not resolved.is_waived
                    and node not in providers_for_import
                    and (providers_for_import or resolved.resolution.distribution)
                ):
                    is_listed = not providers_for_import.isdisjoint(direct)
                    seen.update(
                        (node.target.site, resolved.resolution.module, kind, is_listed)
                        for kind in _kinds(resolved, resolved.is_eager)
                    )
        return Counter((kind, is_listed) for *_, kind, is_listed in seen)


def _kinds(resolved: ResolvedImport, is_eager: bool) -> list[str]:
    """What is imported, and if the import is soft, in which way."""
    subject = resolved.resolution.distribution or resolved.resolution.path or resolved.resolution.module
    group = "third" if resolved.resolution.distribution else "first"
    return [subject] if is_eager else [subject, f"{group} {resolved.statement.timing}"]


class Removals:
    def __init__(self, ctx: SyncContext) -> None:
        self._ctx = ctx
        self._planner = Planner(ctx.checker)
        self._cut: set[tuple[Node, Node]] = set()

    def drop(self, nodes: Collection[Node], was_imported: Callable[[Node, Set[Node]], bool]) -> Iterator[Proposal]:
        """Those of the targets' unused deps that `was_imported` picks."""
        ctx = self._ctx
        beside = [
            each for folder in sorted({node.folder for node in nodes}) for each in ctx.members[folder] if each.is_python
        ]
        unused = unused_deps(ctx.checker, ctx.sources, beside)
        spare = [
            each for each in unused if not each[1].is_repeated and was_imported(each[0], with_forwarded_deps([each[2]]))
        ]
        all_cut = {(node, dep) for node, _, dep in spare}
        for node, entry, dep in spare:
            fix = self._planner.removal(node, entry)
            reason = self._reliance(node, dep) if fix else "its entry cannot be edited"
            if not reason and dep in _reached(node, all_cut) and self._leaves_unused_deps:
                reason = "its other deps still need that, and the repository leaves unused deps listed"
            if reason or fix is None:
                message = f"{node.label} keeps {dep.label}, which it no longer imports: {reason}"
                yield Proposal(entry.at, message, is_required=False)
            else:
                self._cut.add((node, dep))
                written = ctx.call_of(node)
                tidy = [DropEmptyDeps(written.path, (written.call.name,))] if written else []
                yield Proposal(entry.at, f"drop {dep.label} from the deps of {node.label}", (*fix.edits, *tidy))

    @cached_property
    def _leaves_unused_deps(self) -> bool:
        """Where nobody prunes them, an edit that takes nothing out of the build is only noise in a review."""
        unused = sum(1 for _ in unused_deps(self._ctx.checker, self._ctx.sources))
        total = len({entry.at for node in self._ctx.graph.python_targets for entry, _ in node.deps})
        return unused >= max(_FEWEST_UNUSED, _UNUSED_SHARE * total)

    def _reliance(self, node: Node, dep: Node) -> str:
        """An import that only this dep satisfies, in the target or in one that depends on it."""
        cut = {*self._cut, (node, dep)}
        lost = _reached(dep, self._cut) - _reached(node, cut)
        for user in self._dependents(node) if lost else ():
            direct = self._ctx.checker.direct(user) - ({dep} if user is node else set())
            for resolved in self._ctx.checker.resolver.imports_of(user) if user.is_python else ():
                providers_for_import = self._ctx.providers_for_import(resolved)
                is_at_risk = not providers_for_import.isdisjoint(lost) and providers_for_import.isdisjoint(direct)
                if (
                    is_at_risk
                    and resolved.statement.timing != Timing.TYPING
                    and providers_for_import.isdisjoint(_reached(user, cut))
                ):
                    return f"{user.label} has {resolved.resolution.module} only through it"
        return ""

    def _dependents(self, node: Node) -> list[Node]:
        found, seen = [node], {node}
        for each in found:
            users = [user for user, _ in self._ctx.rdeps.get(each, ()) if user not in seen]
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
