"""`--since` and `--staged` show only what a change broke."""

import shutil

import pytest
from shop import BROKEN, CLEAN, FIXED_BUILD, app, imports

NEW = ["missing-dep app/main.py:3"]
WORSE = {"app/main.py": imports("abc")}


def test_old_findings_are_hidden_wherever_they_move(repo):
    repo.write(BROKEN).commit().write({"app/main.py": "\n" + imports("acb")}).commit()
    report = repo.check(since="HEAD~1")
    assert ([finding.dep for finding in report.findings], report.preexisting) == (["//lib:c"], 1)


def test_the_comparison_is_with_the_merge_base(repo):
    repo.write(BROKEN).commit().git("branch", "feature")
    repo.write(CLEAN).commit().git("switch", "-q", "feature")
    assert repo.write(WORSE).found(since="main") == NEW


def test_only_new_findings_are_fixed(repo):
    repo.write(BROKEN).commit().write(WORSE).check(since="HEAD", fix=True)
    assert repo.read("app/BUILD") == FIXED_BUILD.replace("lib:b", "lib:c")


@pytest.mark.parametrize("options", [{"since": "HEAD"}, {"staged": True}])
def test_a_moved_package_brings_nothing_new(repo, options):
    repo.write(BROKEN).commit().git("mv", "app", "web")
    assert (repo.found(), repo.found(**options)) == (["missing-dep web/main.py:2"], [])


def test_a_move_need_not_be_staged(repo):
    (repo.write(BROKEN).commit().root / "app").rename(repo.root / "web")
    assert (repo.found(), repo.found(since="HEAD")) == (["missing-dep web/main.py:2"], [])


def test_a_new_indirect_import_is_a_warning(repo):
    build = CLEAN["lib/BUILD"].replace('["a.py"]', '["a.py"], deps = [":b"]')
    report = (
        repo.write({**CLEAN, "lib/BUILD": build}).commit().write({"app/main.py": imports("ab")}).check(since="HEAD")
    )
    assert [(finding.rule, finding.severity) for finding in report.findings] == [("indirect-dep", "warning")]


def test_staged_reads_the_index_and_leaves_git_alone(repo):
    repo.write(BROKEN).commit().write(WORSE)
    assert repo.found(staged=True) == []
    repo.git("add", "-A")
    index = (repo.write(CLEAN).root / ".git/index").read_bytes()
    assert (repo.found(staged=True), repo.found(since="HEAD")) == (NEW, [])
    assert ((repo.root / ".git/index").read_bytes(), repo.git("stash", "list")) == (index, "")


def test_staged_sees_a_removed_dep_and_a_deleted_source(repo):
    repo.write(CLEAN).commit().write({"app/BUILD": app("[]")}).git("add", "-A")
    repo.git("rm", "-q", "--cached", "lib/d.py")
    assert repo.found(staged=True) == ["missing-dep app/main.py:1", "missing-src lib/BUILD:5"]


def test_with_no_head_all_is_new(repo):
    repo.write(BROKEN).git("init", "-q")
    repo.git("add", "-A")
    assert repo.found(staged=True) == ["missing-dep app/main.py:2"]


def test_a_hook_with_its_own_index_and_a_root_below_the_git_root(repo, monkeypatch):
    repo.write({f"sub/{name}": text for name, text in BROKEN.items()}).commit()
    shutil.copy(repo.root / ".git/index", repo.root / ".git/other")
    monkeypatch.setenv("GIT_INDEX_FILE", ".git/other")
    repo.write({"sub/app/main.py": imports("abc")}).git("add", "-A")
    monkeypatch.setenv("GIT_DIR", str(repo.root / ".git"))
    monkeypatch.chdir(repo.root / "sub/lib")
    for flag in ("--staged", "--since=HEAD"):
        (line,) = repo.run("check", flag, "--output-format", "github").stdout.splitlines()
        assert "file=sub/app/main.py,line=3," in line


def test_a_linked_worktree(repo):
    repo.write(BROKEN).commit().git("worktree", "add", "-q", "../linked")
    repo.root = repo.root.parent / "linked"
    repo.write(WORSE).git("add", "-A")
    assert repo.found(staged=True) == repo.found(since="main") == NEW


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_staged_fixes_go_to_the_work_tree_only_and_once(repo, newline):
    repo.write({**CLEAN, ".gitattributes": "* text\n"}).commit().write(BROKEN).git("add", "-A")
    repo.write({"app/BUILD": CLEAN["app/BUILD"].replace("\n", newline).encode()})
    for _ in range(2):
        result = repo.run("check", "--staged", "--fix")
        assert (result.exit_code, repo.read("app/BUILD")) == (1, FIXED_BUILD.replace("\n", newline))
        assert "git add" in result.stderr and "1 error, 1 fixed (" in result.stdout
    assert repo.git("diff", "--cached", "--name-only") == "app/main.py"


def test_a_staged_fix_keeps_edits_that_are_not_staged(repo):
    repo.write(CLEAN).commit().write(BROKEN).git("add", "-A")
    mine = "# mine\n" + CLEAN["app/BUILD"]
    result = repo.write({"app/BUILD": mine}).run("check", "--staged", "--fix")
    assert (result.exit_code, repo.read("app/BUILD")) == (2, mine)
    assert "not staged" in result.stderr


def visibility_violation(repo, *arguments):
    result = repo.run("check", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


@pytest.mark.parametrize("flag", ["--staged", "--since=main"])
def test_outside_git(repo, flag):
    assert "needs a git checkout" in visibility_violation(repo.write(CLEAN), flag)


@pytest.mark.parametrize("revision", ["nope", "", "--output=x", "HEAD:app"])
def test_an_unknown_revision(repo, revision):
    assert "does not know the revision" in visibility_violation(repo.write(CLEAN).commit(), f"--since={revision}")


def test_a_shallow_clone(repo):
    repo.write(CLEAN).commit().git("branch", "old")
    repo.commit().git("clone", "-q", "--depth=1", "--no-single-branch", repo.root.as_uri(), "../shallow")
    for revision in ("HEAD~1", "origin/old"):
        assert "git fetch --unshallow" in visibility_violation(repo, "--root", "../shallow", "--since", revision)
