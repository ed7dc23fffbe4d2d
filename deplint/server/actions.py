"""Fixes as quick fixes. They pass the checks of `--fix`, and it is the editor that writes them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lsprotocol import types

from deplint.commands.live import Live
from deplint.commands.lookups import owned_sources, target_for_new_file
from deplint.errors import CannotEditError
from deplint.findings import Finding, Fix
from deplint.fixes.apply import Contents, Fixer
from deplint.reports.terminal import printable
from deplint.server.checkout import Checkout
from deplint.server.diagnostics import diagnostic
from deplint.server.edits import workspace_edit


class Offer(NamedTuple):
    path: str  # where it is made
    title: str
    fixes: Sequence[Fix]
    findings: Sequence[Finding] = ()

    @property
    def edited_paths(self) -> set[str]:
        return {edit.at.path for fix in self.fixes for edit in fix.edits}

    @property
    def is_safe(self) -> bool:
        return all(fix.safe for fix in self.fixes)


def offers(checkout: Checkout, path: str, params: types.CodeActionParams) -> Iterator[Offer]:
    """For the findings on the selected lines, for all of the file's, and for a file that is in no target."""
    fixable = [(each, each.fix) for each in checkout.findings.get(path, ()) if each.fix]
    here = [(each, fix) for each, fix in fixable if _is_selected(checkout, each, params.range)]
    yield from (Offer(path, fix.description, [fix], [each]) for each, fix in here if fix.safe)
    safe = [(each, fix) for each, fix in fixable if fix.safe]
    if len(safe) > 1 and any(fix.safe for _, fix in here):
        findings, fixes = zip(*safe, strict=True)
        yield Offer(path, f"make all {len(safe)} safe fixes for this file", fixes, findings)
    # Some editors ask at each move of the cursor, and the others take too long to work out for that.
    if checkout.live and params.context.trigger_kind != types.CodeActionTriggerKind.Automatic:
        yield from (Offer(path, f"{fix.description} (unsafe fix)", [fix], [each]) for each, fix in here if not fix.safe)
        placing = target_for_new_file(checkout.live.project, path)
        if placing and all(fix.description != placing.description for _, fix in here):
            yield Offer(path, placing.description, [placing])


def _is_selected(checkout: Checkout, finding: Finding, selection: types.Range) -> bool:
    places = (place for place in (finding.at, *finding.related) if place.path == finding.path)
    ranges = map(checkout.text_of(finding.path).range_at, places)
    return any(each.start.line <= selection.end.line and selection.start.line <= each.end.line for each in ranges)


def quick_fix(checkout: Checkout, offer: Offer, client: types.WorkspaceEditClientCapabilities) -> types.CodeAction:
    """One that cannot be made is disabled, with the reason."""
    title = printable(offer.title)
    action = types.CodeAction(title[:1].upper() + title[1:], types.CodeActionKind.QuickFix)
    action.diagnostics = [diagnostic(checkout, finding) for finding in offer.findings] or None
    try:
        action.edit = workspace_edit(checkout, _contents(checkout, offer), client)
        action.is_preferred = offer.is_safe and len(offer.fixes) == 1
    except CannotEditError as error:
        action.disabled = types.CodeActionDisabled(printable(str(error)))
    return action


def _contents(checkout: Checkout, offer: Offer) -> Contents:
    assert checkout.live
    applied = Fixer(checkout.live.tree).apply(offer.fixes)
    if applied.refused:
        raise CannotEditError(next(iter(applied.refused.values())))
    written = {path: data for path, data in applied.contents.items() if data is not None}
    if offer.is_safe or len(written) < len(applied.contents):
        return applied.contents
    return applied.contents | _sequel(checkout.live, checkout.unsaved, written, offer.path)


def _sequel(live: Live, unsaved: dict[str, bytes], written: dict[str, bytes], path: str) -> Contents:
    """A file that gets a target shows what that lacks. As in `--fix`, the deps follow in a second pass."""
    owned, known = owned_sources(live.project), {each.identity for each in live.findings(path)}
    try:
        live.update(unsaved | written)
        placed = owned_sources(live.project) - owned
        findings = (
            [finding for source in sorted({path, *placed}) for finding in live.findings(source)] if placed else []
        )
        revealed = [finding for finding in findings if finding.identity not in known]
        return Fixer(live.tree).apply([each.fix for each in revealed if each.fix and each.fix.safe]).contents
    finally:
        live.update(unsaved)
