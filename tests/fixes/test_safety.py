"""When there is no fix, the finding says why; and a write never loses anything."""

import errno
import os

import pytest
from shop import BROKEN, FIXED_BUILD, app

from deplint import DeplintError
from deplint.fixes.write import write_changes

PUBLIC = 'visibility = ["//visibility:public"]'


def library(name, more=PUBLIC):
    return f'py_library(name = "{name}", srcs = ["b.py"], {more})\n'


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"lib/BUILD": library("b", PUBLIC + ', deps = ["//app"]')}, "cycle //app:app -> //lib:b -> //app:app"),
        ({"lib/BUILD": library("b", PUBLIC + ', pyi_deps = ["//app"]')}, "cycle //app:app -> //lib:b -> //app:app"),
        ({"lib/BUILD": library("b", "")}, "//lib:b is not visible"),
        ({"lib/BUILD": library("b", PUBLIC + ", testonly = True")}, "only for tests"),
        ({"lib/BUILD": library("b") + library("b2")}, "//lib:b, //lib:b2 each provide it"),
        ({"app/BUILD": 'ALL = []\npy_library(name = "x", deps = ALL)\n' + app("ALL")}, "variable ALL"),
        ({"app/BUILD": "# gazelle:ignore\n" + app("[]")}, "gazelle:ignore"),
        ({"app/BUILD": 'py_library(**{"name": "app", "srcs": ["main.py"], "deps": []})'}, "** argument"),
    ],
)
def test_what_is_in_the_way_is_named(repo, files, cause):
    repo.write({**BROKEN, "app/BUILD": app("[]"), "app/main.py": "import lib.b\n", **files})
    before = repo.read("app/BUILD")
    (finding,) = repo.check("missing-dep", fix=True, unsafe_fixes=True).findings
    assert finding.fix is None
    assert cause in finding.help
    assert repo.read("app/BUILD") == before


def test_a_test_may_take_what_is_only_for_tests(repo):
    files = {"lib/BUILD": library("b", PUBLIC + ", testonly = True"), "app/main.py": "import lib.b\n"}
    repo.write({**BROKEN, **files, "app/BUILD": app("[]").replace("py_library", "py_test")})
    assert repo.check("missing-dep", fix=True).fixed == 1


def test_two_fixes_do_not_close_a_cycle_between_them(repo):
    repo.write({**BROKEN, "app/main.py": "", "lib/a.py": "import lib.b\n", "lib/b.py": "import lib.a\n"})
    report = repo.check(fix=True)
    assert report.fixed == 1
    assert [("cycle" in finding.help, finding.rule) for finding in report.findings] == [(True, "missing-dep")]
    assert repo.check(fix=True).fixed == 0


def test_an_edit_that_the_macro_ignores_is_not_written(repo):
    macro = "def unit(name, srcs, deps = []):\n    native.py_library(name = name, srcs = srcs)\n"
    build = 'load(":defs.bzl", "unit")\n' + app("[]").replace("py_library", "unit")
    repo.write({**BROKEN, "app/defs.bzl": macro, "app/BUILD": build})
    report = repo.check("missing-dep", fix=True)
    assert [("does not pass it on" in finding.help) for finding in report.findings] == [True, True]
    assert repo.read("app/BUILD") == build


def test_a_linked_build_file_is_not_written_through(repo):
    repo.write({**BROKEN, "app/real": BROKEN["app/BUILD"]})
    (repo.root / "app/BUILD").unlink()
    (repo.root / "app/BUILD").symlink_to("real")
    (finding,) = repo.check("missing-dep", fix=True).findings
    assert "link" in finding.help
    assert repo.read("app/real") == BROKEN["app/BUILD"]


def test_the_mode_is_kept(repo):
    repo.write(BROKEN)
    (repo.root / "app/BUILD").chmod(0o750)
    repo.check(fix=True)
    assert repo.read("app/BUILD") == FIXED_BUILD
    assert (repo.root / "app/BUILD").stat().st_mode & 0o777 == 0o750


def test_a_read_only_file_is_named_and_no_other_is_changed(repo):
    repo.write({**BROKEN, "web/BUILD": BROKEN["app/BUILD"], "web/main.py": BROKEN["app/main.py"]})
    (repo.root / "app/BUILD").chmod(0o444)
    result = repo.run("check", "--fix")
    assert result.exit_code == 2
    assert "no file was changed, since app/BUILD cannot be written: it is read-only" in result.stderr
    assert (repo.read("app/BUILD"), repo.read("web/BUILD")) == (BROKEN["app/BUILD"], BROKEN["app/BUILD"])


@pytest.mark.parametrize(("error", "status"), [(OSError(errno.ENOSPC, "No space left"), 2), (KeyboardInterrupt(), 130)])
def test_a_failed_write_leaves_the_old_file_and_no_litter(repo, monkeypatch, error, status):
    def fail(_descriptor):
        raise error

    monkeypatch.setattr(os, "fsync", fail)
    assert repo.write(BROKEN).run("check", "--fix").exit_code == status
    assert repo.read("app/BUILD") == BROKEN["app/BUILD"]
    assert sorted(os.listdir(repo.root / "app")) == ["BUILD", "main.py"]


def test_a_file_that_changed_meanwhile_is_not_overwritten(repo):
    repo.write({"BUILD": "typed just now\n"})
    with pytest.raises(DeplintError, match="changed since it was read"):
        write_changes(repo.root, {"BUILD": (b"old\n", b"new\n")})
    assert repo.read("BUILD") == "typed just now\n"


@pytest.mark.parametrize("build", [BROKEN["app/BUILD"].replace("\n", "\r\n"), app('["//lib:a"]').replace("\n", "")])
@pytest.mark.parametrize("folder", ["my app", "caf\u00e9"])
def test_the_diff_is_a_patch_that_git_applies(repo, build, folder):
    files = {name.replace("app/", f"{folder}/"): text for name, text in BROKEN.items()}
    repo.write({**files, f"{folder}/BUILD": build.encode()}).commit()
    result = repo.run("check", "--diff")
    assert (result.exit_code, repo.git("status", "--short")) == (1, "")
    (repo.root.parent / "patch").write_bytes(result.stdout_bytes)
    repo.git("apply", "../patch")
    assert repo.found() == []


def test_an_entry_point_that_is_gone_is_not_dropped(repo):
    repo.write({".buckconfig": "", "a.py": "", "BUCK": 'python_binary(name = "x", main = "gone.py", srcs = ["a.py"])'})
    assert [(finding.rule, finding.fix) for finding in repo.check().findings] == [("missing-src", None)]
