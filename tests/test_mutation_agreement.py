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
MISSED = {
    "1:0": "bzl parameter delete",
    "1:2": "bzl statement delete",
    "1:6": "bzl keyword rename",
    "1:8": "lock pin rename",
    "1:11": "bzl argument value rename",
    "1:12": "data file rename",
    "1:13": "bzl parameter rename",
    "1:15": "bzl file rename",
    "1:16": "bzl statement delete",
    "1:17": "bzl entry repeat",
    "2:0": "bzl argument repeat",
    "2:1": "bzl called name rename",
    "2:4": "lock pin rename",
    "2:8": "build definition rename",
    "2:11": "bzl parameter delete",
    "2:12": "bzl argument delete",
    "2:14": "data file delete",
    "2:15": "bzl argument repeat",
    "2:17": "bzl parameter repeat",
    "3:1": "bzl argument value rename",
    "3:5": "build argument delete",
    "3:6": "build argument delete",
    "3:7": "bzl statement delete",
    "3:10": "data file rename",
    "3:16": "lock pin delete",
    "3:18": "lock file rename",
    "3:19": "lock pin delete",
    "4:0": "bzl parameter repeat",
    "4:2": "bzl definition rename",
    "4:7": "build argument repeat",
    "4:10": "data file delete",
    "4:12": "build file delete",
    "4:16": "bzl argument repeat",
    "4:18": "bzl statement repeat",
    "4:19": "bzl argument value rename",
}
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
