import pytest
from shop import BROKEN, CLEAN

from deplint.commands.live import LiveCheck
from deplint.commands.session import open_session


@pytest.fixture
def live(repo):
    repo.write({**CLEAN, ".gitignore": "/out/\n", "out/made.py": ""}).commit()
    with open_session(repo.root, None, cache=False, jobs=1) as session:
        yield LiveCheck(session)


def test_unsaved_text_is_judged_as_if_it_were_saved(repo, live):
    assert live.findings("app/main.py") == []
    live.update({"app/main.py": BROKEN["app/main.py"].encode()})
    unsaved = live.findings("app/main.py")
    assert [finding.dep for finding in unsaved] == ["//lib:b"]
    assert unsaved == list(repo.write(BROKEN).check().findings)


def test_a_rescan_sees_the_disk(repo, live):
    assert live.findings("app/main.py") == []
    repo.write(BROKEN)
    live.rescan()
    assert [finding.rule for finding in live.findings("app/main.py")] == ["missing-dep"]


def test_saving_a_document_runs_no_query(repo, live):
    live.update({"app/main.py": BROKEN["app/main.py"].encode()})
    unsaved = live.findings("app/main.py")
    runs = live.project.snapshot.engine.runs = []
    repo.write(BROKEN)
    live.rescan()
    live.update({})
    assert live.findings("app/main.py") == unsaved != []
    assert not runs


def test_a_rescan_sees_an_ignored_file_that_is_loaded(repo, live):
    build_file = 'load("//out:deps.bzl", "DEPS")\npy_binary(name = "main", srcs = ["main.py"], deps = DEPS)\n'
    repo.write({"app/BUILD": build_file, "app/main.py": "import lib.b\n", "out/deps.bzl": 'DEPS = ["//lib:b"]\n'})
    live.rescan()
    assert live.findings("app/main.py") == []
    repo.write({"out/deps.bzl": "DEPS = []\n"})
    live.rescan()
    assert [finding.dep for finding in live.findings("app/main.py")] == ["//lib:b"]


def test_a_new_document_joins_the_tree_and_an_ignored_one_does_not(live):
    live.update({"app/new.py": b"", "out/made.py": b""})
    assert {"app/new.py", "out/made.py"} & live.tree.files == {"app/new.py"}
