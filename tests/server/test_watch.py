import time
from contextlib import closing

import pytest

from deplint.server.watch import Watch
from deplint.tree.worktree import WorkTree


def scan(watch, root):
    watch.start_scan()
    with closing(WorkTree(root)) as tree:
        watch.follow(tree)


@pytest.fixture
def watch(repo):
    repo.write({f"big/f{number}.py": "" for number in range(600)} | {".gitignore": "/out/\n", "out/deep/a.py": ""})
    repo.write({"out/log": ""})
    time.sleep(0.05)  # past the tick of the file system's clock
    watch = Watch(repo.root, ["deplint.toml"])
    scan(watch, repo.root)
    return watch


def notices(watch):
    return any(watch.poll() for _ in range(2))


@pytest.mark.parametrize("path", ["big/f0.py", "big/f599.py", "big/new.py", "new/new.py", "deplint.toml"])
def test_polls_get_round_to_every_path(repo, watch, path):
    assert not notices(watch)
    repo.write({path: "X = 1\n"})
    assert notices(watch)


def test_the_output_of_a_build_starts_no_scan(repo, watch):
    repo.write({"out/deep/a.py": "X = 1\n", "out/deep/b.py": "", "out/log": "more"})
    assert not notices(watch)
    assert not watch.has_changed(["out/deep/a.py"])


def test_a_file_that_is_written_during_a_scan_is_scanned_again(repo, watch):
    watch = Watch(repo.root, [])
    watch.start_scan()
    with closing(WorkTree(repo.root)) as tree:
        repo.write({"big/f0.py": "X = 1\n"})
        watch.follow(tree)
    assert watch.has_changed(["big/f0.py"])
    scan(watch, repo.root)
    assert not notices(watch)
