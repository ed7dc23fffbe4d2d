"""After any change to the sources, one sync leaves nothing to find, and a second changes nothing."""

import os

import pytest
from random_changes import Repository


@pytest.mark.parametrize("is_buck", [False, True], ids=["bazel", "buck"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "5"))))
def test_one_sync_is_enough(repo, seed, is_buck):
    generated = Repository(seed, 4, is_buck=is_buck)
    generated.write_sources(repo.root)
    repo.write({".buckconfig" if is_buck else "MODULE.bazel": "", **generated.build_files}).commit()
    assert repo.found(strict=True) == []
    generated.change(12)
    generated.write_sources(repo.root)
    if seed % 2:
        repo.git("add", "-A")

    result = repo.run("sync", "--no-cache", "--jobs", "1")

    assert result.exit_code == 0, result.output
    assert [finding.message for finding in repo.check(strict=True).findings] == [], result.output
    assert repo.run("sync", "--no-cache", "--jobs", "1", "--diff").stdout == ""
