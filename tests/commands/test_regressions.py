"""What resolved at the base and no longer does is an error, and a sound change is not."""

import pytest

PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'
OUTSIDE = 'load("@outside//:defs.bzl", "bundle", "more_deps")\n'
BAZEL = {
    "MODULE.bazel": """
        bazel_dep(name = "outside")
        pip = use_extension("@rules_python//python/extensions:pip.bzl", "pip")
        pip.parse(hub_name = "pypi", requirements_lock = "//:lock.txt")
        use_repo(pip, "pypi")
    """,
    "lock.txt": "colorama==1\n",
    "BUILD": 'config_setting(name = "debug", values = {"c": "dbg"})\npackage_group(name = "all", packages = ["//..."])',
    "tools/BUILD": 'exports_files(["run.sh"])',
    "tools/run.sh": "",
    "tools/defs.bzl": """
        def module(name, **kwargs):
            native.py_library(name = name, srcs = [name + ".py"], **kwargs)
    """,
    "native/BUILD": PUBLIC
    + OUTSIDE
    + 'cc_library(name = "fast", hdrs = ["fast.h"])\nbundle(name = "b", logo = "a.png")',
    "native/fast.h": "",
    "native/a.png": "",
    "shop/BUILD": """
        load("//tools:defs.bzl", "module")
        module(name = "tax", visibility = ["//:all"], deps = select({"//:debug": ["@pypi//colorama"], "DEFAULT": []}))
        module(name = "cart", deps = [":tax"], data = ["//native:fast", "//tools:run.sh"])
        genrule(name = "g", outs = ["g.txt"], tools = ["//tools:run.sh"], cmd = "$(location //tools:run.sh) > $@")
        test_suite(name = "suite", tests = [":cart_test"])
        py_test(name = "cart_test", srcs = ["cart_test.py"], deps = [":cart"])
    """,
    "shop/tax.py": "",
    "shop/cart.py": "import shop.tax\n",
    "shop/cart_test.py": "import shop.cart\n",
}
BUCK = {
    ".buckconfig": "[cells]\nroot = .\n",
    "shop/BUCK": """
        load("@fbcode_macros//defs:wrappers.bzl", "runtime")
        runtime.python_library(name = "cart", srcs = ["cart.py"], deps = ["//third-party/pypi/arrow:arrow"])
        runtime.cxx_library(name = "fast", srcs = ["fast.cpp"])
    """,
    "shop/cart.py": "import arrow\n",
    "shop/fast.cpp": "",
}


def after(repo, files, *edits):
    """Return the findings after the edits: a path to delete, or a path with an old and a new text."""
    repo.write(files).commit()
    assert repo.found() == []
    for edit in edits:
        if isinstance(edit, str):
            (repo.root / edit).unlink()
        else:
            path, old, new = edit
            text = repo.read(path) if old else ""
            assert old in text
            repo.write({path: text.replace(old, new, 1).encode()})
    repo.git("add", "-A")
    findings = repo.check(staged=True).findings
    assert repo.check(since="HEAD", cache=True).findings == findings
    return [f"{finding.rule} {finding.path}:{finding.line}" for finding in findings if finding.severity == "error"]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("native/fast.h", "missing-src native/BUILD:3"),
        ("native/a.png", "missing-src native/BUILD:4"),
        ("native/BUILD", "unknown-dep shop/BUILD:3"),
        (("native/BUILD", '"fast",', '"quick",'), "unknown-dep shop/BUILD:3"),
        (("shop/BUILD", "tools = [", 'srcs = ["new.h"], tools = ['), "missing-src shop/BUILD:4"),
        (("native/BUILD", PUBLIC, ""), "invisible-dep shop/BUILD:3"),
        (("tools/BUILD", 'exports_files(["run.sh"])', ""), "unknown-dep shop/BUILD:3"),
        (("BUILD", '"debug"', '"dbg"'), "unknown-dep shop/BUILD:2"),
        (("BUILD", '"all"', '"everyone"'), "unknown-dep shop/BUILD:2"),
        (("shop/BUILD", '[":cart_test"]', '[":basket_test"]'), "unknown-dep shop/BUILD:5"),
        (("shop/BUILD", "//native:fast", "//nativ:fast"), "unknown-dep shop/BUILD:3"),
        (("shop/BUILD", "//native:fast", "@nowhere//:fast"), "unknown-dep shop/BUILD:3"),
        (("shop/BUILD", '[":tax"]', '[":tax", ":g"]'), "unknown-dep shop/BUILD:3"),
        (("shop/BUILD", 'tools = ["//tools:run.sh"], ', ""), "invalid-build-file shop/BUILD:4"),
        ("tools/defs.bzl", "invalid-build-file shop/BUILD:1"),
        ("tools/BUILD", "invalid-build-file shop/BUILD:1"),
        (("tools/defs.bzl", "def module", "def unit"), "invalid-build-file shop/BUILD:1"),
        (("tools/defs.bzl", "    native.py", "    fail('no')\n    native.py"), "invalid-build-file shop/BUILD:2"),
        (("tools/defs.bzl", "native.py_library", "native.py_lib"), "invalid-build-file shop/BUILD:2"),
        (("native/BUILD", OUTSIDE, "\n"), "invalid-build-file native/BUILD:4"),
        (("MODULE.bazel", 'bazel_dep(name = "outside")', 'module(name = "m")'), "invalid-build-file native/BUILD:2"),
        (("MODULE.bazel", 'use_repo(pip, "pypi")', 'use_repo(pip, "pypi"'), "invalid-build-file MODULE.bazel:4"),
        (("MODULE.bazel", ', requirements_lock = "//:lock.txt"', ""), "invalid-build-file MODULE.bazel:3"),
        ("lock.txt", "invalid-build-file MODULE.bazel:3"),
        ("MODULE.bazel", "invalid-build-file BUILD:1"),
    ],
    ids=str,
)
def test_a_change_that_breaks_bazel_fails(repo, edit, expected):
    assert expected in after(repo, BAZEL, edit)


@pytest.mark.parametrize(
    "edits",
    [
        ["native/fast.h", ("native/BUILD", '["fast.h"]', "[]")],
        ["native/fast.h", ("native/BUILD", "bundle(", 'bundle(name = "made", header = "fast.h")\nbundle(')],
        [("native/BUILD", 'cc_library(name = "fast", hdrs = ["fast.h"])', 'bundle(name = "fas")')],
        [("shop/BUILD", 'deps = [":tax"], ', ""), ("shop/cart.py", "import shop.tax", "")],
        [("third_party/zlib/BUILD", "", 'cc_library(name = "z", srcs = ["adler32.c"])')],
        [("lock.txt", "colorama", "six")],  # only a configuration that is not built has it
    ],
    ids=str,
)
def test_a_sound_change_passes(repo, edits):
    assert after(repo, BAZEL, *edits) == []


def test_an_export_may_gain_labels_and_loads_of_what_it_lacks(repo):
    text = 'load("//internal/{0}:defs.bzl", "x")\nx(name = "x")\npy_library(name = "a", deps = ["//internal/{0}"])'
    assert after(repo, BAZEL | {"old/BUILD": text.format("a")}, ("shop/new/BUILD", "", text.format("b"))) == []


def test_other_languages_are_reported_without_a_change_only_when_strict(repo):
    repo.write({"MODULE.bazel": "", "native/BUILD": 'cc_library(name = "fast", hdrs = ["fast.h"])'})
    assert repo.found("missing-src", cache=True) == []
    assert repo.found("missing-src", cache=True, strict=True) == ["missing-src native/BUILD:1"]


def test_the_data_of_a_python_target_is_reported_without_a_change(repo):
    build = 'py_library(name = "a", data = ["gone.txt", ":gone", "folder", "ignored.bin"])'
    repo.write({"MODULE.bazel": "", "BUILD": build, "folder/a": "", ".gitignore": "*.bin"})
    assert repo.found() == ["missing-src BUILD:1", "unknown-dep BUILD:1"]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("shop/fast.cpp", "missing-src shop/BUCK:3"),
        (("shop/BUCK", '"//third-party/pypi/arrow:arrow"', ""), "missing-third-party-dep shop/cart.py:1"),
        (("shop/BUCK", 'load("@fbcode_macros//defs:wrappers.bzl", "runtime")', ""), "invalid-build-file shop/BUCK:2"),
    ],
    ids=str,
)
def test_a_change_that_breaks_buck_fails(repo, edit, expected):
    assert after(repo, BUCK, edit) == [expected]


def test_a_dep_may_give_way_to_one_that_is_not_known(repo):
    assert after(repo, BUCK, ("shop/BUCK", "//third-party/pypi/arrow:arrow", "//common/time:bundle")) == []


LAB = {"MODULE.bazel": "", "lab/fit.py": "import paramiko\n", "lab/fit_test.py": "import lab.fit\n"}
FIT = 'py_library(name = "fit", srcs = ["fit.py"], deps = [{}])\n'
FIT_TEST = 'py_test(name = "fit_test", srcs = ["fit_test.py"], deps = [":fit", {}])\n'
REQUIREMENT = 'load("@pypi//:requirements.bzl", "requirement")\n\n'


@pytest.mark.parametrize(
    ("before", "now"),
    [
        (FIT.format('"@pypi//paramiko:pkg"'), FIT.format("")),
        (REQUIREMENT + FIT.format('requirement("Paramiko")'), FIT.format("")),
        (REQUIREMENT + FIT.format('requirement("paramiko")'), FIT.format('requirement("paramiko")')),
    ],
)
def test_the_deleted_text_is_the_fix(repo, before, now):
    repo.write(LAB | {"lab/BUILD": before}).commit().write({"lab/BUILD": now})
    assert repo.check(since="HEAD").has_errors
    assert repo.check(since="HEAD", fix=True).findings == ()
    assert repo.read("lab/BUILD") == before


def test_a_test_that_loses_the_dep_which_its_library_never_listed_breaks(repo):
    build = FIT.format("") + FIT_TEST.format('"@pypi//paramiko"')
    repo.write(LAB | {"lab/BUILD": build}).commit().write({"lab/BUILD": FIT.format("") + FIT_TEST.format("")})
    (finding,) = repo.check(since="HEAD").findings
    assert (finding.rule, finding.path, finding.breaks) == ("missing-third-party-dep", "lab/fit.py", "//lab:fit_test")


def test_a_test_that_starts_to_load_a_broken_library_is_new_and_a_renamed_one_is_not(repo):
    build = FIT.format("") + 'py_library(name = "tax", srcs = ["tax.py"])\n' + FIT_TEST.format("")
    repo.write(LAB | {"lab/BUILD": build, "lab/fit.py": "import lab.tax\n", "lab/tax.py": "", "lab/fit_test.py": ""})
    repo.commit().write({"lab/fit_test.py": "import lab.fit\n"})
    assert repo.found(since="HEAD") == ["missing-dep lab/fit.py:1"]
    repo.commit().write({"lab/BUILD": build.replace('name = "fit_test"', 'name = "t", main = "fit_test.py"')})
    assert repo.found(since="HEAD") == []


@pytest.mark.parametrize(("old", "new"), [('imports = ["src"]', "imports = []"), ('"src/made.py"', '"src/other.py"')])
def test_a_module_that_only_a_target_gave_is_lost_with_it(repo, old, new):
    build = """
        genrule(name = "g", outs = ["src/made.py"], cmd = "touch $@")
        py_library(name = "made", srcs = [":g"], imports = ["src"])
        py_library(name = "fit", srcs = ["fit.py"], deps = [":made"])
    """
    files = {"MODULE.bazel": "", "lab/BUILD": build, "lab/fit.py": "import made\n"}
    assert after(repo, files, ("lab/BUILD", old, new)) == ["unresolved-import lab/fit.py:1"]


def test_a_marker_hides_a_lost_dep_only_if_the_change_adds_it(repo):
    excluded = "# gazelle:exclude fit.py\n"
    files = LAB | {"lab/BUILD": FIT.format('"@pypi//paramiko"')}
    assert after(repo, files, ("lab/BUILD", FIT.format('"@pypi//paramiko"'), excluded + FIT.format(""))) == []
    files["lab/BUILD"] = excluded + files["lab/BUILD"]
    assert after(repo, files, ("lab/BUILD", '"@pypi//paramiko"', "")) == ["missing-third-party-dep lab/fit.py:1"]
