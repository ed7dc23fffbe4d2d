"""Reports what a sync did, and what it could not do."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deplint.commands.sync import SyncResult
from deplint.reports.terminal import Style, count, paint, printable
from deplint.targets.sync.context import EditKind, Proposal

_PAST_TENSE = {"make": "made", "add": "added", "drop": "dropped", "list": "listed", "write": "wrote"}
_PAST_TENSE |= {verb: f"{verb}d" for verb in ("move", "remove", "rename", "replace")}
_VERB = re.compile(rf"(?:^|(?<= and ))(?:{'|'.join(_PAST_TENSE)})(?= )")
_MOST_FILES_NAMED = 5
_MANY_EDITS = 20  # with more, the summary counts them by kind
_TOO_MANY_TO_READ = 100  # with more, the deps that only tidy are listed only on request


def render_sync(result: SyncResult, *, is_written: bool, colour: bool, verbose: bool) -> str:
    """Return the report: the edits, then the notes, then the work that is left, and a summary."""
    edits = [proposal for proposal in result.done if proposal.kind is not EditKind.COMMENT]
    is_brief = len(edits) > _TOO_MANY_TO_READ and not verbose
    shown = [proposal for proposal in result.done if not (is_brief and _only_adds_tidy_dep(proposal))]
    lines: list[str] = []
    for proposal in shown:
        lines += _edit_lines(proposal, is_written=is_written, colour=colour)
    for proposal in sorted(result.undone, key=lambda proposal: (proposal.is_required, proposal.at)):
        lines.append(_undone_line(proposal, colour=colour))
    if len(edits) > _MANY_EDITS:
        lines += _counts_by_kind(edits, has_unlisted=len(shown) < len(result.done))
    lines.append(_summary(result, is_written=is_written))
    return "".join(f"{line}\n" for line in lines)


def _only_adds_tidy_dep(proposal: Proposal) -> bool:
    return proposal.kind is EditKind.NEW_DEP and not proposal.is_repair


def _edit_lines(proposal: Proposal, *, is_written: bool, colour: bool) -> Iterator[str]:
    message = _VERB.sub(lambda verb: _PAST_TENSE[verb[0]], proposal.message) if is_written else proposal.message
    yield f"{paint(printable(proposal.at.path), Style.STRONG, colour)}: {printable(message)}"
    for line in proposal.original_text.splitlines():
        yield f"    {paint('|', Style.FRAME, colour)} {printable(line)}".rstrip()


def _undone_line(proposal: Proposal, *, colour: bool) -> str:
    prefix = paint("left", Style.ERROR, colour) if proposal.is_required else paint("note", Style.HELP, colour)
    text = f"{proposal.at.path}:{proposal.at.line}: {proposal.message}"
    return f"{prefix}: {printable(text)}"


def _counts_by_kind(edits: Sequence[Proposal], *, has_unlisted: bool) -> Iterator[str]:
    for is_repair, heading in ((True, "Edits that repair an error:"), (False, "Edits that tidy or add:")):
        counts = Counter(proposal.kind for proposal in edits if proposal.is_repair == is_repair)
        if counts:
            yield heading
        for kind, total in counts.most_common():
            is_unlisted = has_unlisted and kind is EditKind.NEW_DEP and not is_repair
            yield f"{total:>7,}  {kind.value}" + (" (--verbose lists them)" if is_unlisted else "")


def _summary(result: SyncResult, *, is_written: bool) -> str:
    changed = f"{'Changed' if is_written else 'Would change'} {count(len(result.changes), 'file')}"
    # One edit, such as a rename, may change files that its line does not name.
    has_unnamed = bool(result.changes.keys() - {proposal.at.path for proposal in result.done})
    if has_unnamed and len(result.changes) <= _MOST_FILES_NAMED:
        changed += f" ({printable(', '.join(sorted(result.changes)))})"
    if left := sum(proposal.is_required for proposal in result.undone):
        return f"{changed if result.changes else 'No edit made'}; {left:,} left to do by hand"
    return changed if result.changes else "The build files are up to date"


def render_sync_json(result: SyncResult, *, is_written: bool) -> str:
    """Return the report as JSON, with every edit. Keys may be added; none is removed or changes its meaning."""
    undone = sorted(result.undone, key=lambda proposal: proposal.at)
    document = {
        "version": 1,
        "written": is_written and bool(result.changes),
        "files": sorted(result.changes),
        "edits": [_edit_row(proposal) for proposal in result.done],
        "left": [_undone_row(proposal) for proposal in undone if proposal.is_required],
        "notes": [_undone_row(proposal) for proposal in undone if not proposal.is_required],
    }
    return json.dumps(document, indent=2) + "\n"


def _edit_row(proposal: Proposal) -> dict[str, object]:
    row: dict[str, object] = {"path": proposal.at.path, "message": proposal.message, "repair": proposal.is_repair}
    if proposal.original_text:
        row["original_text"] = proposal.original_text
    return row


def _undone_row(proposal: Proposal) -> dict[str, object]:
    return {"path": proposal.at.path, "line": proposal.at.line, "message": proposal.message}
