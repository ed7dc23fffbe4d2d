"""Finds the comments that edits take out of build files, so that none goes unseen."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deplint.findings import Location
from deplint.fixes.write import Changes
from deplint.python.text import mask
from deplint.targets.sync.context import EditKind, Proposal
from deplint.tree.build_files import STARLARK_ENDINGS


def unshown_comments(changes: Changes, done: Sequence[Proposal]) -> Iterator[Proposal]:
    """Yield a proposal for each file that loses comments which no other proposal shows."""
    shown: dict[str, str] = {}
    for proposal in done:
        shown[proposal.at.path] = f"{shown.get(proposal.at.path, '')}{proposal.original_text}\n"
    for path, (old, new) in sorted(changes.items()):
        if old and b"#" in old and path.endswith(STARLARK_ENDINGS):
            gone = _comments(old) - _comments(new or b"")
            if lost := [comment for comment in gone if comment not in shown.get(path, "")]:
                message = "remove these comments along with their entries"
                yield Proposal(Location(path), message, original_text="\n".join(lost), kind=EditKind.COMMENT)


def _comments(data: bytes) -> Counter[str]:
    text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
    return Counter(comment.strip() for _, comment in mask(text).comments)
