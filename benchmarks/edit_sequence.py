"""The sequence of edits that each seed stands for."""

import hashlib
import json
from collections.abc import Iterator

from mechanical_edits import Edit, edits_by_kind
from repository_files import Files, files_of
from repository_model import Choices, generate
from sound_edits import sound_edit

SOUND_SHARE = 0.2


def digest_of(files: Files) -> str:
    return hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()[:16]


def edits_of(seed: int) -> Iterator[tuple[Edit, Files]]:
    """Yield distinct edits to the repository of this seed, each with the edited files. An edit's id is its index."""
    repository = generate(seed)
    base = files_of(repository)
    choices = Choices(f"edits {seed}")
    unused = edits_by_kind(base)
    seen = {digest_of(base)}
    while unused:
        if choices.chance(SOUND_SHARE):
            edit = sound_edit(choices, repository)
        else:
            # The kind comes first, so that those with many sites do not crowd out the others.
            kind = choices.one(sorted(unused))
            edit = unused[kind].pop(choices.one(range(len(unused[kind]))))
            if not unused[kind]:
                del unused[kind]
        files = edit.applied_to(base) if edit else base
        if (digest := digest_of(files)) not in seen:
            seen.add(digest)
            yield edit, files
