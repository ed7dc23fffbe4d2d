"""Runs the stages of a sync. Each stage's edits are made in memory, and the next stage sees their result."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from deplint.commands.blame import Dropped, PlannedEdit, reason_for_dropping
from deplint.commands.session import Session
from deplint.commands.verification import Verifier
from deplint.findings import Finding, Fix, Location
from deplint.fixes.apply import Contents, Fixer, edited_files
from deplint.linter.project import Project
from deplint.linter.runner import run_rules
from deplint.targets.sync.base_revision import BaseRevision
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.scope import Scope
from deplint.targets.sync.stages import changed_files, deps, new_targets
from deplint.targets.sync.stages.progress import Policy, Progress
from deplint.tree.base import EditedTree, Tree

_MAX_ROUNDS = 10  # of what is repeated until it changes nothing

Stage = Callable[[Progress, SyncContext], Iterable[Proposal]]


class SyncPlan(NamedTuple):
    done: list[Proposal]
    undone: list[Proposal]
    contents: Contents

    @property
    def edits(self) -> list[PlannedEdit]:
        return [edit for proposal in self.done for edit in _planned_edits(proposal)]

    def explained(self, errors: Iterable[Finding]) -> list[Finding]:
        """Return the errors, each with what the plan says of its place, which tells more of the cause."""
        messages = {proposal.at: proposal.message for proposal in self.undone if proposal.is_required}
        return [
            error.replace(message=messages[error.at], help=None) if error.at in messages else error for error in errors
        ]


class SyncPlanner:
    """Plans the edits to `start`. `ignored` names further rules to treat as off."""

    def __init__(
        self, session: Session, start: Tree, commit: str | None, verifier: Verifier, ignored: Collection[str] = ()
    ) -> None:
        self._session = session
        self._start = start
        self._commit = commit
        self._verifier = verifier
        self._rules_off = {*ignored, *(name for name, level in session.settings.rules.items() if level == "off")}
        self._open({})
        self._findings_at_start = self._find_new_findings()
        self._identities_at_start = {finding.identity for finding in self._findings_at_start}

    def plan(self, scope: Scope, dropped: Dropped) -> SyncPlan:
        """Return the plan. It is followed up as a second sync would, until that would find nothing to do."""
        self._open({})
        self._first_paths: set[str] = set()
        done = self._make_first_build_files(scope) if scope.is_init else []
        notes: dict[str, Proposal] = {}
        for _ in range(_MAX_ROUNDS):
            run = _Run(self, scope.with_edits(self._start, self._contents), dropped)
            run.all_stages()
            done += run.done
            notes |= {note.message + note.at.path: note for note in run.undone if not note.is_required}
            if not run.done:
                break
        required = dict.fromkeys(proposal for proposal in run.undone if proposal.is_required)
        return SyncPlan(done, [*required, *notes.values()], self._contents)

    def _make_first_build_files(self, scope: Scope) -> list[Proposal]:
        from deplint.targets.sync.init.workspace import first_build_files

        proposals = list(first_build_files(self.project.snapshot, scope))
        self.write(edited_files(self._start, (edit for proposal in proposals for edit in proposal.edits)))
        return proposals

    def _open(self, contents: Contents) -> None:
        self._contents = contents
        tree = EditedTree(self._start, contents) if contents else self._start
        self.project = Project(self._session.open(tree, self._commit))
        self._contexts = _contexts_of(self.project)
        self._new_findings = cache(self._find_new_findings)

    def write(self, contents: Contents) -> None:
        """Lay further edited files over the tree."""
        self._open(self._contents | contents)

    @property
    def contexts(self) -> dict[str, SyncContext]:
        return self._contexts

    def _find_new_findings(self) -> list[Finding]:
        if not self._commit:
            return []
        snapshot = self.project.snapshot
        findings = run_rules(snapshot, self._verifier.severities).findings
        return self._verifier.new_findings(snapshot, findings)

    def progress_for(self, scope: Scope, dropped: Dropped, dialect: str) -> Progress:
        def in_scope() -> list[Finding]:
            new = self._new_findings() if self._contents else self._findings_at_start
            return [
                found for found in new if scope.has_finding(found) or found.identity not in self._identities_at_start
            ]

        def reason_to_leave_file(path: str) -> str:
            error = dropped(path)
            return _reason_to_leave(path, error) if error else ""

        policy = Policy(self._rules_off, self._is_silenced, reason_to_leave_file)
        base_revision = BaseRevision(
            scope,
            lambda: self._base.sources if self._base else {},
            cache(lambda: _contexts_of(self._base).get(dialect) if self._base else None),
        )
        return Progress(scope, base_revision, policy, in_scope, self._first_paths)

    @cached_property
    def _base(self) -> Project | None:
        return Project(self._session.at_commit(self._commit)) if self._commit else None

    def _is_silenced(self, rule: str, at: Location) -> bool:
        return self.project.suppressions.is_silenced(rule, at.path, [at.line])


class _Run:
    """One pass through all the stages."""

    def __init__(self, planner: SyncPlanner, scope: Scope, dropped: Dropped) -> None:
        self._planner = planner
        self._scope = scope
        self._dropped = dropped
        self._progress = cache(lambda dialect: planner.progress_for(scope, dropped, dialect))
        self._had_refused_edits = False  # in the last stage; they may succeed now that its other edits are made
        self._undone: dict[Stage, list[Proposal]] = {}
        self.done: list[Proposal] = []

    @property
    def undone(self) -> list[Proposal]:
        return [proposal for proposals in self._undone.values() for proposal in proposals]

    def all_stages(self) -> None:
        self._run(changed_files.restore_loads)
        self._run(changed_files.follow_labels)
        self._run(changed_files.follow_files)
        self._run(changed_files.update_mentions)
        self._run(changed_files.drop_empty_globs)
        self._run(changed_files.update_outside_labels)
        self._run(new_targets.make_first_targets)
        self._run_until_stable(new_targets.place_files)
        self._run(new_targets.make_proto_libraries)
        self._run(changed_files.remove_empty_build_files)
        # Dropping a dep may allow another that would have closed a cycle, so the two stages take turns.
        for _ in range(_MAX_ROUNDS):
            # A dep may bring an import root, which changes what the target's other imports resolve to.
            self._run_until_stable(deps.add_deps, always_repeat=True)
            if not self._run(deps.drop_deps):
                break
        self._run_until_stable(deps.add_implied_deps)

    def _run_until_stable(self, stage: Stage, *, always_repeat: bool = False) -> None:
        """Repeat a stage, since its edits may change what is inferred."""
        for _ in range(_MAX_ROUNDS):
            has_changed = self._run(stage)
            if not has_changed or not (always_repeat or self._scope.is_whole or self._had_refused_edits):
                break

    def _run(self, stage: Stage) -> bool:
        """Apply the stage's edits in memory, and return whether they changed anything."""
        proposed = list(self._propose(stage))
        # Proposals that share their edits are dropped together.
        errors = {proposal.edits: error for _, proposal in proposed if (error := self._dropped(proposal.key))}
        edit_sets = list(dict.fromkeys(proposal.edits for _, proposal in proposed if proposal.edits))
        edit_sets = [edits for edits in edit_sets if edits not in errors]
        fixer = Fixer(self._planner.project.snapshot.tree)
        applied = fixer.apply([Fix("", False, edits) for edits in edit_sets])
        refusals = {edit_sets[position]: cause for position, cause in applied.refused.items()}
        self._had_refused_edits = bool(refusals)
        # A failure that is about particular sources is not proposed again, so it is kept from earlier rounds.
        undone = self._undone[stage] = [proposal for proposal in self._undone.get(stage, ()) if proposal.paths]
        for progress, proposal in proposed:
            is_done = bool(proposal.edits) and proposal.edits not in refusals and proposal.edits not in errors
            progress.record(proposal, is_done=is_done)
            if is_done:
                self.done.append(proposal)
            elif not proposal.edits:
                undone.append(proposal)
            elif error := errors.get(proposal.edits):
                undone.append(_left(proposal, reason_for_dropping(error), error.help))
            else:
                undone.append(_left(proposal, refusals[proposal.edits], "make this edit by hand"))
        if applied.contents:
            self._planner.write(applied.contents)
        return bool(applied.contents)

    def _propose(self, stage: Stage) -> Iterator[tuple[Progress, Proposal]]:
        """Yield the stage's proposals for every dialect, each with that dialect's progress."""
        for dialect, ctx in self._planner.contexts.items():
            progress = self._progress(dialect)
            yield from ((progress, proposal) for proposal in stage(progress, ctx))


def _contexts_of(project: Project) -> dict[str, SyncContext]:
    """Return the context for each dialect that has build files."""
    return {checker.graph.dialect.name: SyncContext(checker) for checker in project.targets.checkers}


def _left(proposal: Proposal, cause: str, advice: str | None) -> Proposal:
    """Return the proposal as work that is left for the user."""
    message = _with_advice(f"cannot {proposal.message}: {cause}", advice)
    return proposal._replace(message=message, edits=(), original_text="")


def _reason_to_leave(path: str, error: Finding) -> str:
    """Return why the source gets no target, given the error that one would bring."""
    if error.path == path and error.rule == "missing-third-party-dep" and not error.dep:
        # The error's own words name a target and a line that were never written.
        step = f"add {error.distribution} to the requirements and their lock file, then run `deplint sync` again"
        return f"it imports {error.module}, for which no label is known; {step}"
    return _with_advice(reason_for_dropping(error), error.help)


def _with_advice(problem: str, advice: str | None) -> str:
    return f"{problem}; {advice}" if advice else problem


def _planned_edits(proposal: Proposal) -> Iterator[PlannedEdit]:
    """Yield what can be dropped of the proposal. A new target can be made without one of its files."""
    files = {edit.at.path for edit in proposal.edits}
    if proposal.kind is EditKind.NEW_TARGET and proposal.paths:
        yield from (PlannedEdit(path, {path}, proposal.subjects, files) for path in proposal.paths)
    else:
        yield PlannedEdit(proposal.key, set(proposal.paths), proposal.subjects, files)
