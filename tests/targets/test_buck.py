"""What is particular to Buck."""

import pytest

CONFIG = "[cells]\n  root = .\n  shim = shim\n[cell_aliases]\n  mono = shim\n"
WRAPPER = """
    def _library(deps = [], **kwargs):
        native.python_library(**kwargs)

    runtime = struct(python_library = _library, is_oss = True)
"""


def library(name, *deps, extra='visibility = ["PUBLIC"]', rule="python_library"):
    return f"{rule}(name = {name!r}, srcs = ['{name}.py'], deps = {list(deps)!r}, {extra})\n"


@pytest.fixture
def buck(repo):
    files = {"lib/BUCK": library("a") + library("b") + library("c"), "shim/defs.bzl": WRAPPER, "app/main.py": ""}
    return repo.write({".buckconfig": CONFIG, **files, **{f"lib/{name}.py": "" for name in "abc"}})


def test_a_wrapper_struct_is_not_entered_and_its_flags_are_not_believed(buck):
    call = library("main", "//lib:a", rule="runtime.python_library")
    buck.write({"app/BUCK": f'load("@mono//:defs.bzl", "runtime")\nif not runtime.is_oss:\n    {call}'})
    assert buck.write({"app/main.py": "import lib.a\nimport lib.b"}).found() == ["missing-dep app/main.py:2"]


def test_a_prefix_is_inferred_whatever_cell_stands_before_it(buck):
    buck.write({"app/BUCK": library("main", "mono//team/lib:a", "//team/lib:b", "//elsewhere/lib:x")})
    buck.write({"app/main.py": "from team.lib import a, b, c"})
    assert [(finding.target, finding.dep) for finding in buck.check().findings] == [("//team/app:main", "//team/lib:c")]


def test_one_stray_label_elects_no_prefix(buck):
    buck.write({"app/BUCK": library("main", "//lib:a", "//lib:b", "//vendor/lib:c"), "app/main.py": "import lib.c"})
    assert not buck.check().findings  # the label may mean //lib:c, so the import is not judged
    assert [finding.dep for finding in buck.check("indirect-dep").findings] == ["//lib:c"]


def test_the_setting_overrides_the_vote(buck):
    buck.write({"deplint.toml": 'prefixes = ["big/team"]', "app/BUCK": library("main")})
    assert buck.write({"app/main.py": "import big.team.lib.a"}).check().findings[0].dep == "//big/team/lib:a"


def test_an_empty_base_module_is_not_an_unset_one(buck):
    buck.write({"top/BUCK": library("flat", extra='base_module = "", visibility = ["PUBLIC"]'), "top/flat.py": ""})
    buck.write({"app/BUCK": library("main"), "app/main.py": "import flat"})
    assert buck.check().findings[0].dep == "//top:flat"


def test_platform_and_external_deps_count(buck):
    more = 'platform_deps = [("linux", ["//lib:a"])], external_deps = ["libtorch"]'
    buck.write({"app/BUCK": library("main", extra=more) + library("other", "//ml:torch")})
    buck.write({"app/main.py": "import lib.a\nimport torch", "app/other.py": "import torch"})
    assert buck.found(strict=True) == []


def test_package_files_set_the_default_visibility(buck):
    buck.write({"kit/PACKAGE": 'package(visibility = ["//app/..."])', "kit/in/BUCK": library("k", extra="")})
    buck.write({"kit/in/k.py": "", "app/BUCK": library("main", "//kit/in:k"), "lib/BUCK": library("a", "//kit/in:k")})
    assert buck.found() == ["invisible-dep lib/BUCK:1"]


def test_noautodeps_makes_a_missing_dep_strict_and_is_never_edited(buck):
    buck.write({"app/BUCK": "# @noautodeps\n" + library("main", "//lib:b"), "app/main.py": "import lib.a"})
    assert buck.found() == []
    assert [(finding.rule, finding.fix) for finding in buck.check(strict=True).findings] == [("indirect-dep", None)]


def test_noautodeps_does_not_spare_a_file_in_no_target(buck):
    buck.write({"app/BUCK": "# @noautodeps\n" + library("main"), "app/new.py": ""})
    assert buck.write({"app/main.py": "import lib.a\nimport app.new"}).found() == ["unowned-import app/main.py:2"]


def test_manual_with_a_label_asks_for_that_label(buck):
    buck.write({"app/BUCK": library("main"), "app/main.py": 'import lib.a  # @manual=//lib:b"'})
    assert [finding.dep for finding in buck.check().findings] == ["//lib:b"]


def test_a_sub_target_is_its_target_and_a_bare_word_is_no_label(buck):
    buck.write({"app/BUCK": library("main", "//lib:a[src]", "b"), "app/main.py": "import lib.a"})
    assert [(finding.rule, finding.dep) for finding in buck.check().findings] == [("unknown-dep", "b")]


def test_buck_and_bazel_files_side_by_side_are_two_graphs(buck):
    bazel = 'py_library(name = "a", srcs = ["a.py"])\npy_library(name = "b", srcs = ["b.py"], deps = [":a"])'
    buck.write({"WORKSPACE": "", "lib/BUILD": bazel, "lib/b.py": "import lib.a"})
    assert [finding.related[0].path for finding in buck.check().findings] == ["lib/BUCK"]


def test_a_project_below_the_root_has_prefixes_of_its_own(repo):
    files = {"lib/BUCK": library("a") + library("b"), "app/BUCK": library("main", "//team/lib:a"), ".buckconfig": ""}
    files |= {"lib/a.py": "", "lib/b.py": "", "app/main.py": "from team.lib import a, b"}
    repo.write({f"checkout/{path}": text for path, text in files.items()})
    assert [finding.dep for finding in repo.check().findings] == ["//team/lib:b"]


def test_one_label_is_enough_for_a_mirror_of_the_usual_prefix(buck):
    usual = library("other", "//team/lib:a", "//team/lib:b", "//team/app:main")
    build = 'load("@mono//:defs.bzl", "runtime")\n' * 3 + usual + library("main", "mono//mobile/team/lib:c")
    buck.write({"app/BUCK": build, "app/other.py": "", "app/main.py": "from team.lib import a, c"})
    assert [finding.dep for finding in buck.check().findings] == ["//team/lib:a"]
