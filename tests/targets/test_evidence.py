"""Staying useful when an inference is wrong: likely false positives, guesses, `breaks`, and what was judged."""

import pytest

PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'
CLOCK = {
    "MODULE.bazel": "",
    "lib/BUILD": PUBLIC + 'py_library(name = "clock", srcs = ["clock.py"])',
    "lib/clock.py": "",
}


def cluster(count, deps="[]", kind="house_py_library"):
    build = 'load("@house//:defs.bzl", "house_py_library")\n'
    build += "".join(f'{kind}(name = "m{n}", srcs = ["m{n}.py"], deps = {deps})\n' for n in range(count))
    return CLOCK | {"app/BUILD": build} | {f"app/m{n}.py": "import lib.clock" for n in range(count)}


def test_a_cluster_is_one_error_and_is_not_counted_as_judged(repo):
    report = repo.write(cluster(9)).check()
    assert [(finding.rule, finding.fix) for finding in report.findings] == [("doubtful-reading", None)]
    assert report.has_errors
    assert report.imports == (0, 9)


def test_each_cluster_is_set_against_its_own_similar_targets(repo):
    """All 9 that import the clock lack it, and only 9 of the 18 that import the calendar."""
    build = 'load("@house//:defs.bzl", "house_py_library")\n'
    for number in range(18):
        deps = ["//dates:calendar"] if number >= 9 else []
        build += f'house_py_library(name = "m{number}", srcs = ["m{number}.py"], deps = {deps})\n'
    repo.write(cluster(9))
    repo.write(
        {"dates/BUILD": PUBLIC + 'py_library(name = "calendar", srcs = ["calendar.py"])', "dates/calendar.py": ""}
    )
    repo.write({"web/BUILD": build} | {f"web/m{number}.py": "import dates.calendar" for number in range(18)})
    assert repo.found() == ["doubtful-reading app/m0.py:1", *(f"missing-dep web/m{number}.py:1" for number in range(9))]


def test_standard_rules_are_never_a_cluster(repo):
    files = cluster(9, kind="py_library")
    assert [finding.rule for finding in repo.write(files).check().findings] == ["missing-dep"] * 9


def test_the_members_are_shown_when_the_rule_for_clusters_does_not_run(repo):
    assert len(repo.write(cluster(9)).found("missing-dep")) == 9


@pytest.mark.parametrize("count", [7, 9])
def test_one_more_member_is_new(repo, count):
    repo.write(cluster(count)).commit().run("check", "--write-baseline")
    repo.write(cluster(count + 1))
    assert repo.found() == [f"missing-dep app/m{count}.py:1"]
    (repo.root / "deplint-baseline.json").unlink()
    assert repo.found(since="HEAD") == [f"missing-dep app/m{count}.py:1"]


def test_a_handful_is_no_cluster(repo):
    assert [finding.rule for finding in repo.write(cluster(5)).check().findings] == ["missing-dep"] * 5


def test_a_cluster_that_the_change_made_is_errors(repo):
    repo.write(cluster(9, '["//lib:clock"]')).commit().write(cluster(9))
    assert [finding.rule for finding in repo.check(since="HEAD").findings] == ["missing-dep"] * 9


def test_the_setting_resolves_a_cluster(repo):
    repo.write(cluster(9) | {"deplint.toml": 'module-labels = { "lib.clock" = "//lib:clock" }'})
    assert repo.check(fix=True, unsafe_fixes=True).fixed == 9


def chain(cart="import lib.clock", test_deps='":checkout"'):
    build = f"""
        py_library(name = "cart", srcs = ["cart.py"])
        py_library(name = "checkout", srcs = ["checkout.py"], deps = [":cart"])
        py_test(name = "a_test", srcs = ["a_test.py"], deps = [{test_deps}])
    """
    sources = {"shop/cart.py": cart, "shop/checkout.py": "import shop.cart", "shop/a_test.py": "import shop.checkout"}
    return CLOCK | {"shop/BUILD": build} | sources


def test_the_note_gives_the_chain(repo):
    (finding,) = repo.write(chain()).check().findings
    loads = "shop/a_test.py, then shop/checkout.py, then shop/cart.py"
    assert finding.note == f"this breaks //shop:a_test, which loads {loads}"


@pytest.mark.parametrize(
    "files",
    [
        chain(test_deps='":checkout", "//lib:clock"'),
        chain(test_deps='":checkout", more_deps()'),
        chain(cart="if FAST:\n    import lib.clock"),
        chain() | {"shop/checkout.py": "def pay():\n    import shop.cart"},
    ],
    ids=["another route", "an unknown dep", "a condition", "not loaded"],
)
def test_no_harm_is_claimed_that_is_not_certain(repo, files):
    assert [finding.breaks for finding in repo.write(files).check("missing-dep").findings] == [None]


def third_party(others, mine="", imports="import torch"):
    return {
        "MODULE.bazel": "",
        "old/BUILD": PUBLIC + f'py_library(name = "old", srcs = ["old.py"], deps = [{others}])\n',
        "old/old.py": imports,
        "new/BUILD": f'py_library(name = "new", srcs = ["new.py"], deps = [{mine}])\n',
        "new/new.py": "import torch",
    }


def test_a_look_alike_is_not_the_label(repo):
    repo.write(third_party('"@torch_xla//:lib"', imports="import torch, torch_xla"))
    assert [finding.fix for finding in repo.check().findings] == [None]


def test_a_label_in_two_hubs_is_a_guess(repo):
    files = third_party('"@pip_a//torch"')
    files["old/BUILD"] += 'py_library(name = "b", srcs = ["old.py"], deps = ["@pip_b//torch"])'
    assert [finding.fix.safe for finding in repo.write(files).check().findings] == [False]


def test_a_flag_is_not_passed_by(repo):
    build = """
        label_flag(name = "clock", build_setting_default = "//lib:clock")
        py_library(name = "a", srcs = ["a.py"], deps = [":clock"])
        py_library(name = "b", srcs = ["b.py"])
    """
    repo.write(CLOCK | {"app/BUILD": build, "app/a.py": "import lib.clock", "app/b.py": "import lib.clock"})
    assert [finding.dep for finding in repo.check().findings] == ["//app:clock"]


def test_a_test_double_is_not_the_dep_to_add(repo):
    build = """
        py_library(name = "fake", srcs = ["fakes/torch.py"], imports = ["fakes"], testonly = True)
        py_test(name = "a_test", srcs = ["a_test.py"])
    """
    repo.write({"MODULE.bazel": "", "app/BUILD": build, "app/fakes/torch.py": "", "app/a_test.py": "import torch"})
    assert repo.found() == []


def test_a_conftest_library_need_not_list_pytest(repo):
    build = """
        py_library(name = "conftest", srcs = ["conftest.py"])
        py_test(name = "a_test", srcs = ["a_test.py"], deps = ["@pypi//pytest"])
    """
    repo.write({"MODULE.bazel": "", "BUILD": build, "conftest.py": "import pytest", "a_test.py": "import pytest"})
    assert repo.found() == []


def test_a_lock_file_is_known_by_its_name_when_no_hub_is_declared(repo):
    files = third_party('"@pypi//torch"', '"@pypi//timm"')
    assert repo.write(files).found() == ["missing-third-party-dep new/new.py:1"]
    assert repo.write({"requirements_lock_3_12.txt": "timm==1\ntorch==2\n    # via timm\n"}).found() == []


def test_what_abseils_targets_bring_is_known(repo):
    build = """
        py_library(name = "a", srcs = ["a.py"], deps = ["@absl_py//absl/logging"])
        py_test(name = "b", srcs = ["b.py"], deps = ["@absl_py//absl/testing:absltest"])
    """
    logs = "from absl import logging\n"
    repo.write({"MODULE.bazel": "", "BUILD": build, "a.py": logs, "b.py": logs + "from absl.testing import absltest"})
    assert repo.found("missing-third-party-dep", "indirect-dep") == ["indirect-dep b.py:1"]


@pytest.mark.parametrize(
    "files",
    [{"app/a_test.py": 'mock.patch("lib.clock.NOW")'}, {"conftest.py": 'pytest_plugins = ["lib.clock"]'}],
    ids=["a string", "a plugin"],
)
def test_a_dep_that_a_string_names_is_used(repo, files):
    build = 'py_test(name = "a_test", srcs = ["a_test.py"], deps = ["//lib:clock"])'
    assert repo.write(CLOCK | {"app/BUILD": build, "app/a_test.py": ""}).found("unused-dep") == [
        "unused-dep app/BUILD:1"
    ]
    assert repo.write(files).found("unused-dep") == []


def test_protos_that_are_not_known_may_be_any(repo):
    build = """
        proto_library(name = "tax_proto", srcs = ["tax.proto"])
        py_proto_library(name = "tax_py", deps = [":tax_proto"])
        py_library(name = "copied_protos", srcs = ["@elsewhere//:compiled"])
        py_library(name = "a", srcs = ["a.py"], deps = [":copied_protos"])
        py_library(name = "b", srcs = ["b.py"])
    """
    sources = {f"shop/{name}.py": "import shop.tax_pb2" for name in "ab"}
    repo.write({"MODULE.bazel": "", "shop/BUILD": build, "shop/tax.proto": ""} | sources)
    assert repo.found() == ["missing-dep shop/b.py:1"]


BUCK = {
    ".buckconfig": "",
    "lib/BUCK": 'python_library(name = "a", srcs = ["a.py"], visibility = ["PUBLIC"])',
    "lib/a.py": "",
}


@pytest.mark.parametrize(("label", "expected"), [("../lib:a", []), ("../nowhere:a", ["unknown-dep app/BUCK:1"])])
def test_a_buck_label_may_be_relative_to_its_package(repo, label, expected):
    repo.write(BUCK | {"app/BUCK": f'python_library(name = "b", srcs = ["b.py"], deps = ["{label}"])'})
    assert repo.write({"app/b.py": "import lib.a"}).found("unknown-dep", "missing-dep")[:1] == expected


def test_sources_that_an_export_left_out_are_not_missing(repo):
    assert repo.write(BUCK | {"lib/facebook/BUCK": 'python_library(name = "b", srcs = ["b.py"])'}).found() == []


def test_a_file_does_not_load_itself_under_a_prefix(repo):
    repo.write(BUCK | {"defs.bzl": 'load("//security/fuzz:defs.bzl", "fuzz")\nNAME = "b"'})
    assert repo.write({"BUCK": 'load(":defs.bzl", "NAME")\npython_library(name = NAME)'}).found() == []


@pytest.mark.parametrize(("call", "rules"), [("", {"unowned-import"}), ('bundle(name = "all")', {"doubtful-reading"})])
def test_files_in_no_target_are_a_cluster_only_beside_a_call_that_is_not_understood(repo, call, rules):
    repo.write(cluster(9, kind="py_library") | {"lib/BUILD": f'load("@x//:x.bzl", "bundle")\n{call}'})
    assert {finding.rule for finding in repo.check().findings} == rules
