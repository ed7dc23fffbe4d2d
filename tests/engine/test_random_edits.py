"""After any edit, every stored result equals a fresh one, and not only the findings.

A query that fails to record a dependency is caught here even if no finding happens to show it.
"""

import os
import random

import pytest
from random_trees import RandomTree

from deplint.commands.live import LiveCheck
from deplint.commands.session import open_session
from deplint.linter.registry import select_rules
from deplint.linter.runner import run_rules
from deplint.targets.sync.fixes import with_planned_fixes

SEEDS = int(os.environ.get("DEPLINT_EDIT_SEEDS", "4"))
STEPS = 25


def check_everything(session):
    snapshot = session.open(session.work_tree())
    results = run_rules(snapshot, select_rules({}, strict=True))
    findings = with_planned_fixes(snapshot, results.findings)
    return findings, [finding.fix.edits for finding in findings if finding.fix], results.unjudged, results.imports


def differing_results(incremental, fresh):
    """The queries of the fresh snapshot for which the other holds a different result, and takes it to be right."""
    for kind in list(fresh.engine.kinds.by_number.values()):
        same_kind = incremental.engine.kinds.named(kind.definition, kind.scope, is_kept_unread=kind.is_kept_unread)
        for key in fresh.layer.keys_of(kind.number):
            kept, expected = incremental.fresh_result(same_kind, key), fresh.layer.get(kind.number, key)
            if kept and kept.data != expected.data:
                yield kind.definition, key, kept.data, expected.data


@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_cached_result_equals_a_fresh_one(repo, fast_clock, seed):
    tree, messages = RandomTree(repo, random.Random(seed), is_buck=seed % 2), set()
    tree.create()
    for step in range(STEPS):
        path = tree.edit()
        with (
            open_session(repo.root, None, jobs=1) as cached,
            open_session(repo.root, None, cache=False, jobs=1) as fresh,
        ):
            found, expected = check_everything(cached), check_everything(fresh)
            assert list(differing_results(cached.main, fresh.main)) == [], (step, path)
            assert found == expected, (step, path)
        messages.update(finding.message for finding in expected[0])
    assert len(messages) > 20


@pytest.mark.parametrize("seed", range(100, 100 + SEEDS // 2))
def test_comparisons_with_a_commit_equal_fresh_ones(repo, fast_clock, seed):
    rng = random.Random(seed)
    tree, new_findings = RandomTree(repo, rng, is_buck=seed % 2), set()
    tree.create()
    repo.commit()
    for step in range(STEPS // 2):
        tree.edit()
        rng.choice([repo.commit, lambda: repo.git("add", "-A"), lambda: repo.git("add", "-A"), tree.edit])()
        options = rng.choice([{}, {"staged": True}, {"staged": True}, {"since": "HEAD"}, {"since": "HEAD"}])
        expected = repo.check(**options)
        assert repo.check(cache=True, **options) == expected, step
        new_findings.update(expected.findings if options else ())
    assert new_findings


@pytest.mark.parametrize("seed", range(200, 200 + SEEDS // 2))
def test_the_findings_of_one_file_equal_those_of_the_whole_check(repo, fast_clock, seed):
    rng = random.Random(seed)
    tree, rules = RandomTree(repo, rng, is_buck=seed % 2), set()
    tree.create()
    repo.write({"fixed.toml": ""})
    with open_session(repo.root, repo.root / "fixed.toml", cache=False, jobs=1) as session:
        live = LiveCheck(session)
        for step in range(STEPS):
            edited = tree.edit()
            live.rescan()
            expected = repo.check(config="fixed.toml").findings
            for path in (edited, *rng.sample(sorted(live.tree.files), 4)):
                found = sorted((finding.at, finding.message) for finding in live.findings(path))
                wanted = sorted((finding.at, finding.message) for finding in expected if finding.path == path)
                assert found == wanted, step
                rules.update(found)
    assert len(rules) > 3
