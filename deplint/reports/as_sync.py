"""Reports what a sync did, and what it could not do."""

import re
from collections.abc import Iterator

from deplint.commands.sync import SyncResult
from deplint.reports.terminal import Style, count, paint, printable
from deplint.targets.sync.context import Proposal

_PAST_TENSE = {"make": "made", "add": "added", "drop": "dropped", "list": "listed"}
_PAST_TENSE |= {verb: f"{verb}d" for verb in ("move", "remove", "rename", "replace")}
_VERB = re.compile(rf"(?:^|(?<= and ))(?:{'|'.join(_PAST_TENSE)})(?= )")


def render_sync(result: SyncResult, *, is_written: bool, colour: bool) -> str:
    """Return the report: the edits, then the notes, then the work that is left, and a summary."""
    lines: list[str] = []
    for proposal in result.done:
        lines += _edit_lines(proposal, is_written=is_written, colour=colour)
    for proposal in sorted(result.undone, key=lambda proposal: (proposal.is_required, proposal.at)):
        lines.append(_undone_line(proposal, colour=colour))
    lines.append(_summary(result, is_written=is_written))
    return "".join(f"{line}\n" for line in lines)


def _edit_lines(proposal: Proposal, *, is_written: bool, colour: bool) -> Iterator[str]:
    message = _VERB.sub(lambda verb: _PAST_TENSE[verb[0]], proposal.message) if is_written else proposal.message
    yield f"{paint(printable(proposal.at.path), Style.STRONG, colour)}: {printable(message)}"
    for line in proposal.original_text.splitlines():
        yield f"    {paint('|', Style.FRAME, colour)} {printable(line)}".rstrip()


def _undone_line(proposal: Proposal, *, colour: bool) -> str:
    prefix = paint("left", Style.ERROR, colour) if proposal.is_required else paint("note", Style.HELP, colour)
    text = f"{proposal.at.path}:{proposal.at.line}: {proposal.message}"
    return f"{prefix}: {printable(text)}"


def _summary(result: SyncResult, *, is_written: bool) -> str:
    verb = "made" if is_written else "to make"
    edits = f"{count(len(result.done), 'edit')} {verb} in {count(len(result.changes), 'file')}"
    if left := sum(proposal.is_required for proposal in result.undone):
        return f"{edits if result.changes else 'No edit made'}; {left:,} left to do by hand"
    return edits if result.changes else "The build files are up to date"
