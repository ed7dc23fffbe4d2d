"""`affected` lists every test that real Bazel ran again, or failed to build, after the recorded edits.

After a change to the generated repositories or their edits, record Bazel's answers again:

    python benchmarks/rerun_agreement.py --record tests/bazel_reruns.jsonl --bazel BAZEL_ENV --seeds 1 --edits 20
"""

from pathlib import Path

from rerun_agreement import read_records, replay


def test_no_test_is_missed(repo):
    results = list(replay(read_records(Path(__file__).with_name("bazel_reruns.jsonl"))))
    assert {result.name: missed for result in results if (missed := result.expected - result.listed)} == {}
    assert any(result.expected for result in results)
