"""What a sync did, and what it could not."""

import re
from collections.abc import Iterator

from deplint.commands.sync import Synced
from deplint.reports.terminal import Style, count, paint, printable

_PAST = {"make": "made", "add": "added", "drop": "dropped", "list": "listed"}
_PAST |= {verb: f"{verb}d" for verb in ("move", "remove", "rename", "replace")}
_VERB = re.compile(rf"(?:^|(?<= and ))(?:{'|'.join(_PAST)})(?= )")


def render_sync(synced: Synced, *, is_written: bool, colour: bool) -> str:
    return "".join(f"{line}\n" for line in _lines(synced, is_written=is_written, colour=colour))


def _lines(synced: Synced, *, is_written: bool, colour: bool) -> Iterator[str]:
    for each in synced.done:
        message = _VERB.sub(lambda found: _PAST[found[0]], each.message) if is_written else each.message
        yield f"{paint(printable(each.at.path), Style.STRONG, colour)}: {printable(message)}"
        yield from (
            f"    {paint('|', Style.FRAME, colour)} {printable(line)}".rstrip()
            for line in each.original_text.splitlines()
        )
    for each in sorted(synced.undone, key=lambda each: (each.is_required, each.at)):
        kind = paint("left", Style.ERROR, colour) if each.is_required else paint("note", Style.HELP, colour)
        yield f"{kind}: {printable(f'{each.at.path}:{each.at.line}: {each.message}')}"
    left = sum(each.is_required for each in synced.undone)
    verb = "made" if is_written else "to make"
    edits = f"{count(len(synced.done), 'edit')} {verb} in {count(len(synced.changes), 'file')}"
    if left:
        yield f"{edits if synced.changes else 'No edit made'}; {left:,} left to do by hand"
    else:
        yield edits if synced.changes else "The build files are in step"
