"""Keeping the outcome of a whole run. Most edits change no fact that a rule reads, and then no rule needs to run."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from deplint.commands.plain_data import decode, encode
from deplint.engine.cache import Cache
from deplint.engine.files import digest
from deplint.engine.scheduler import Scheduler, Step, Trail
from deplint.findings import PlannedFix
from deplint.linter.runner import RuleResults

_INDEX = "outcomes"  # from each key to its slot, the last used last
# Each is a table of its own, since a run needs few: for the work tree, the index, HEAD, and one more.
_SLOTS = [f"outcome-{number}" for number in range(4)]
_MOST_TRIED = 2  # of those for other contents: the last run's, and the one from before its fixes


class Record(NamedTuple):
    results: RuleResults
    # The positions of the findings that were last shown, and what was planned for each.
    shown: Sequence[int] = ()
    planned_fixes: Sequence[PlannedFix | None] = ()


class StoredOutcomes:
    """An outcome holds while the listing, the options, and everything that the rules were given are the same."""

    def __init__(self, cache: Cache, scheduler: Scheduler, options: object, base: str | None) -> None:
        self._cache = cache
        self._scheduler = scheduler
        self._key = digest(repr(options) + scheduler.tree.names_digest)
        self._base = base or ""

    def load(self) -> Record | None:
        index = self._cache.table(_INDEX)
        keys = [key for key in reversed(index) if key.startswith(self._key) and self._serves(key)]
        contents = self._scheduler.tree.contents_digest
        identical = [key for key in keys if contents and key.endswith(contents)]
        for key in identical or keys[:_MOST_TRIED]:
            trail, _, record = self._cache.table(index[key]).get(key, "").partition("\n")
            if record and (identical or self._scheduler.can_retrace(_trail_from(trail))):
                self._cache.keep_latest(_INDEX, key, index[key], len(_SLOTS))
                found: Record = decode(json.loads(record))
                return found
        return None

    def save(self, record: Record) -> None:
        tree, trail = self._scheduler.tree, _as_text(self._scheduler.trail())
        if self._scheduler.had_transient_error:
            return
        has_evidence = any(finding.is_new for finding in record.results.findings)
        key = " ".join([self._key, self._base, "evidence" * has_evidence, tree.contents_digest or digest(trail)])
        index = self._cache.table(_INDEX)
        slot = index.get(key) or next(chain((each for each in _SLOTS if each not in index.values()), index.values()))
        self._cache.replace(slot, {key: f"{trail}\n{json.dumps(encode(record))}"})
        self._cache.keep_latest(_INDEX, key, slot, len(_SLOTS))

    def _serves(self, key: str) -> bool:
        """A run that took no evidence from its base serves for one that has none: today's index is tomorrow's base."""
        _, base, evidence, _ = key.split(" ")
        return base == self._base or not (self._base or evidence)


def _as_text(trail: Trail) -> str:
    steps = [[task, paths, encode(context), result] for (task, paths, context), result in trail.steps]
    return json.dumps([trail.read, trail.probed, steps])


def _trail_from(text: str) -> Trail:
    read, probed, steps = json.loads(text)
    return Trail(
        read, probed, [(Step(task, tuple(paths), decode(context)), result) for task, paths, context, result in steps]
    )
