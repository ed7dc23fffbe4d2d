"""`check --staged` agrees with the recorded verdicts of real Bazel, except on the edits listed here.

After a change to the generated repositories or their edits, record the verdicts again:

    python benchmarks/mutation_agreement.py --record tests/bazel_verdicts.jsonl --bazel BAZEL_ENV --seeds 1-4 --edits 20

To look at one edit, use `--show SEED:ID --keep FOLDER`.
"""

import os
from pathlib import Path

import pytest
from mutation_agreement import read_records, replay

RECORDS = read_records(Path(__file__).with_name("bazel_verdicts.jsonl"))
# Bazel fails these, and deplint passes them.
MISSED = {}
# Bazel passes these, and deplint stops them.
FALSE_ALARMS = {}


@pytest.mark.parametrize("seed", sorted({record.seed for record in RECORDS}))
def test_disagreements_are_the_known_ones(seed, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    results = replay([record for record in RECORDS if record.seed == seed])
    missed = {result.name: result.kind for result in results if result.is_broken and not result.is_stopped}
    false_alarms = {result.name: result.kind for result in results if result.is_stopped and not result.is_broken}
    assert [result.output for result in results if result.is_crash] == []
    assert missed == of_seed(MISSED, seed)
    assert false_alarms == of_seed(FALSE_ALARMS, seed)


def of_seed(edits, seed):
    return {name: kind for name, kind in edits.items() if name.startswith(f"{seed}:")}
