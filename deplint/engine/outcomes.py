"""Keeping the outcome of a whole run. Most edits change no fact that a rule reads, and then no rule needs to run."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from deplint.engine.plain_data import decode, encode
from deplint.engine.runner import Outcome
from deplint.findings import Remedy
from deplint.tasks.cache import Cache
from deplint.tasks.files import digest
from deplint.tasks.scheduler import Scheduler, Step

_INDEX = "outcomes"  # from each key to its slot, the last used last
# Each is a table of its own, since a run needs few: for the work tree, the index, HEAD, and one more.
_SLOTS = [f"outcome-{number}" for number in range(4)]
_MOST_TRIED = 2  # of those for other contents: the last run's, and the one from before its fixes


class Record(NamedTuple):
    outcome: Outcome
    # The positions of the findings that were last shown, and what was planned for each.
    shown: Sequence[int] = ()
    remedies: Sequence[Remedy | None] = ()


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
            if record and (identical or self._still_holds(*json.loads(trail))):
                self._cache.keep_latest(_INDEX, key, index[key], len(_SLOTS))
                found: Record = decode(json.loads(record))
                return found
        return None

    def save(self, record: Record) -> None:
        tree = self._scheduler.tree
        read = {path: tree.content_id(path) for path in sorted(tree.read_directly)}
        probed = {path: tree.is_file_for_task(path) for path in sorted(tree.probed_directly)}
        steps = [
            [step.task, step.paths, encode(step.context), results_digest]
            for step, results_digest in self._scheduler.finished_steps()
        ]
        if self._scheduler.had_mishap:
            return
        trail = json.dumps([read, probed, steps])
        has_evidence = any(finding.is_new for finding in record.outcome.findings)
        key = " ".join([self._key, self._base, "evidence" * has_evidence, tree.contents_digest or digest(trail)])
        index = self._cache.table(_INDEX)
        slot = index.get(key) or next(chain((each for each in _SLOTS if each not in index.values()), index.values()))
        self._cache.replace(slot, {key: f"{trail}\n{json.dumps(encode(record))}"})
        self._cache.keep_latest(_INDEX, key, slot, len(_SLOTS))

    def _serves(self, key: str) -> bool:
        """A run that took no evidence from its base serves for one that has none: today's index is tomorrow's base."""
        _, base, evidence, _ = key.split(" ")
        return base == self._base or not (self._base or evidence)

    def _still_holds(self, read: dict[str, str], probed: dict[str, bool], steps: list[list[Any]]) -> bool:
        tree = self._scheduler.tree
        if any(tree.content_id(path) != content_id for path, content_id in read.items()):
            return False
        if any(tree.is_file_for_task(path) != is_file for path, is_file in probed.items()):
            return False
        # In their order, since what each step was asked followed from the results of those before it.
        return all(
            self._scheduler.digest_of(Step(task, tuple(paths), decode(context))) == expected
            for task, paths, context, expected in steps
        )
