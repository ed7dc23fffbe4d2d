"""Fixes as quick fixes. They pass the checks of `--fix`, and it is the editor that writes them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lsprotocol import types

from deplint.commands.live import LiveCheck
from deplint.commands.lookups import owned_sources, target_for_new_file
from deplint.errors import CannotEditError
from deplint.findings import Finding, Fix
from deplint.fixes.apply import Contents, Fixer
from deplint.reports.terminal import printable
from deplint.server.checkout import Checkout
from deplint.server.diagnostics import diagnostic
from deplint.server.edits import workspace_edit

_Fixable = Sequence[tuple[Finding, Fix]]


class Offer(NamedTuple):
    path: str  # the document in which it is offered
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
    """Yield the fixes for the findings on the selected lines, for all of the file's, and for an unowned file."""
    fixable = [(finding, finding.fix) for finding in checkout.findings.get(path, ()) if finding.fix]
    selected = [(finding, fix) for finding, fix in fixable if _is_selected(checkout, finding, params.range)]
    yield from _safe_offers(path, selected, fixable)
    # Some editors ask at each move of the cursor, and the unsafe fixes take too long to work out for that.
    if checkout.live and params.context.trigger_kind != types.CodeActionTriggerKind.Automatic:
        yield from _unsafe_offers(checkout.live, path, selected)


def _safe_offers(path: str, selected: _Fixable, in_file: _Fixable) -> Iterator[Offer]:
    yield from (Offer(path, fix.description, [fix], [finding]) for finding, fix in selected if fix.safe)
    safe = [(finding, fix) for finding, fix in in_file if fix.safe]
    if len(safe) > 1 and any(fix.safe for _, fix in selected):
        findings, fixes = zip(*safe, strict=True)
        yield Offer(path, f"make all {len(safe)} safe fixes for this file", fixes, findings)


def _unsafe_offers(live: LiveCheck, path: str, selected: _Fixable) -> Iterator[Offer]:
    for finding, fix in selected:
        if not fix.safe:
            yield Offer(path, f"{fix.description} (unsafe fix)", [fix], [finding])
    placement = target_for_new_file(live.project, path)
    if placement and all(fix.description != placement.description for _, fix in selected):
        yield Offer(path, placement.description, [placement])


def _is_selected(checkout: Checkout, finding: Finding, selection: types.Range) -> bool:
    places = (place for place in (finding.at, *finding.related) if place.path == finding.path)
    ranges = map(checkout.text_of(finding.path).range_at, places)
    return any(span.start.line <= selection.end.line and selection.start.line <= span.end.line for span in ranges)


def quick_fix(checkout: Checkout, offer: Offer, client: types.WorkspaceEditClientCapabilities) -> types.CodeAction:
    """Return the offer as a code action. One that cannot be made is disabled, with the reason."""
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
    return applied.contents | _follow_up_fixes(checkout.live, checkout.unsaved, written, offer.path)


def _follow_up_fixes(live: LiveCheck, unsaved: dict[str, bytes], written: dict[str, bytes], path: str) -> Contents:
    """Return the contents after a second pass, as in `--fix`, that adds the deps of files which just got a target."""
    owned = owned_sources(live.project)
    known = {finding.identity for finding in live.findings(path)}
    try:
        live.update(unsaved | written)
        newly_owned = owned_sources(live.project) - owned
        sources = sorted({path, *newly_owned}) if newly_owned else []
        revealed = [finding for source in sources for finding in live.findings(source) if finding.identity not in known]
        safe_fixes = [finding.fix for finding in revealed if finding.fix and finding.fix.safe]
        return Fixer(live.tree).apply(safe_fixes).contents
    finally:
        live.update(unsaved)
