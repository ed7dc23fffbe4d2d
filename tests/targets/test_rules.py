"""The build rules, on what both build systems share."""

import pytest

PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'


def library(name, *deps, srcs=None, extra=""):
    return f"py_library(name = {name!r}, srcs = {srcs or [name + '.py']!r}, deps = {list(deps)!r}, {extra})\n"


@pytest.fixture
def shop(repo):
    return repo.write(
        {
            "MODULE.bazel": "",
            "lib/BUILD": PUBLIC + library("tax") + library("price", ":tax") + library("stock"),
            "lib/tax.py": "",
            "lib/price.py": "import lib.tax",
            "lib/stock.py": "",
            "app/BUILD": library("main"),
            "app/main.py": "",
        }
    )


def test_a_finding_names_target_module_dep_and_the_other_imports(shop):
    shop.write({"app/main.py": "def f():\n    import lib.tax\nfrom lib import tax\nimport lib.tax\n"})
    (finding,) = shop.check(strict=True).findings
    assert (finding.rule, finding.line) == ("missing-dep", 3)
    assert (finding.target, finding.module, finding.dep) == ("//app:main", "lib.tax", "//lib:tax")
    assert [(place.path, place.line) for place in finding.related] == [
        ("app/BUILD", 1),
        ("app/main.py", 2),
        ("app/main.py", 4),
    ]


def test_suppressing_the_eager_import_leaves_the_soft_one(shop):
    shop.write({"app/main.py": "from lib import (\n  tax,  # deplint: ignore[missing-dep]\n)\ndef f(): import lib.tax"})
    assert shop.found(strict=True) == ["missing-soft-dep app/main.py:4"]


def test_suppressions_work_above_the_line_and_in_build_files(shop):
    shop.write(
        {
            "app/main.py": "# deplint: ignore\n# why\nimport lib.tax\ns = '# deplint: ignore[missing-dep]'",
            "app/BUILD": library("main", "//lib:gone").strip() + "  # deplint: ignore[unknown-dep, dep-cycle]\n",
        }
    )
    (finding,) = shop.check().findings
    assert (finding.path, finding.message) == ("app/BUILD", "this comment silences no dep-cycle finding")
    assert shop.found("unknown-dep", "unused-suppression") == []


def test_a_misspelt_rule_in_a_comment_is_pointed_out(shop):
    shop.write({"app/main.py": "import os  # deplint: ignore[missing-deps]"})
    assert "did you mean missing-dep?" in shop.check().findings[0].message


def test_an_unknown_list_makes_a_missing_dep_indirect_and_is_counted(shop):
    build = 'load("@far//:x.bzl", "MORE")\npy_library(name = "main", srcs = ["main.py"], deps = MORE)'
    shop.write({"app/BUILD": build, "app/main.py": "import lib.tax"})
    assert shop.found() == []
    assert [place.path for place in shop.check().unknowns] == ["app/main.py"]
    assert shop.found(strict=True) == ["indirect-dep app/main.py:1"]


def test_labels_handed_to_an_unknown_call_count(shop):
    build = (
        'load("@far//:x.bzl", "if_gpu")\npy_library(name = "main", srcs = ["main.py"], deps = if_gpu(["//lib:tax"]))'
    )
    assert shop.write({"app/BUILD": build, "app/main.py": "import lib.tax"}).found(strict=True) == []


def test_a_folder_without_its_build_file_is_unknown_and_hides_no_other_finding(shop):
    imports = "import stripped.part\nimport lib.tax\n"
    shop.write({"app/BUILD": library("main", "//stripped:part"), "app/main.py": imports, "stripped/part.py": ""})
    assert shop.found() == ["missing-dep app/main.py:2"]


def test_an_unknown_macro_may_make_any_name_and_own_what_it_is_handed(shop):
    macro = 'load("@far//:x.bzl", "gen")\ngen(name = "api", inputs = ["handed.py"])\n'
    shop.write({"far/BUILD": macro, "far/handed.py": "", "far/loose.py": ""})
    shop.write({"app/BUILD": library("main", "//far:other"), "app/main.py": "import far.handed\nimport far.loose"})
    shop.write({"user/BUILD": library("user"), "user/user.py": "import far.handed\nimport far.loose"})
    assert shop.found() == ["unowned-import user/user.py:2"]


@pytest.mark.parametrize("label", ["lib:tax", "//lib::tax", "//lib/:tax", ""])
def test_malformed_labels(shop, label):
    assert shop.write({"app/BUILD": library("main", label)}).found() == ["unknown-dep app/BUILD:1"]


def test_a_cycle_through_a_select_is_none_and_one_through_an_alias_is(shop):
    conditional = 'py_library(name = "a", deps = select({":x": [":b"], "//conditions:default": []}))\n'
    conditional += 'config_setting(name = "x", values = {"cpu": "k8"})\n'
    shop.write({"ring/BUILD": conditional + 'py_library(name = "b", deps = [":a"])'})
    assert shop.found() == []
    shop.write({"ring/BUILD": 'alias(name = "a", actual = ":b")\npy_library(name = "b", deps = [":a"])'})
    assert shop.found() == ["dep-cycle ring/BUILD:2"]


def test_a_long_chain_needs_no_recursion(shop):
    chain = '[py_library(name = "t%d" % n, srcs = ["x.py"], deps = [":t%d" % (n + 1)]) for n in range(3000)]\n'
    end = 'py_library(name = "t3000", deps = ["//lib:tax"], srcs = ["x.py"])'
    shop.write({"chain/BUILD": PUBLIC + chain + end, "chain/x.py": ""})
    shop.write({"app/BUILD": library("main", "//chain:t0"), "app/main.py": "import lib.tax"})
    assert shop.found("missing-dep", "indirect-dep", "dep-cycle") == ["indirect-dep app/main.py:1"]


def test_the_main_block_is_eager_only_for_the_entry_point(shop):
    shop.write({"app/main.py": "if __name__ == '__main__':\n    import lib.tax"})
    assert shop.found() == []
    shop.write({"app/BUILD": library("main") + 'py_binary(name = "run", main_module = "app.main", deps = [":main"])'})
    assert [finding.target for finding in shop.check().findings] == ["//app:run"]


def test_pyi_deps_serve_type_only_imports(shop):
    shop.write({"app/BUILD": library("main", extra='pyi_deps = ["//lib:tax", "//lib:stock"]')})
    shop.write({"app/main.py": "if TYPE_CHECKING:\n    import lib.tax\nimport lib.stock"})
    assert shop.found(strict=True) == ["missing-dep app/main.py:3"]


def test_data_can_carry_a_module_or_an_extension_by_its_file_name(shop):
    extension = 'load("@pybind//:x.bzl", "pybind_extension")\npybind_extension(name = "fast")\n'
    shop.write({"app/BUILD": extension + library("main", extra='data = ["table.py", ":fast.so"]')})
    shop.write({"app/table.py": "", "app/main.py": "from app import fast, table"})
    assert shop.found(strict=True) == []


def test_a_shared_entry_is_unused_only_when_no_target_uses_it(shop):
    shared = 'D = [\n"//lib:tax",\n"//lib:stock",\n]\n'
    shared += '[py_library(name = n, srcs = [n + ".py"], deps = D) for n in ["main", "b"]]'
    shop.write({"app/BUILD": shared, "app/b.py": "import lib.tax"})
    assert shop.found("unused-dep") == ["unused-dep app/BUILD:3"]


def test_third_party_labels_are_demanded_only_where_another_target_lists_them(shop):
    names = ["a", "b", "c", "d"]
    shop.write({f"lab/{name}.py": "import yaml" for name in names})
    shop.write({"lab/BUILD": "".join(map(library, names))})
    assert shop.found(strict=True) == []
    shop.write({"lab/BUILD": "".join(library(name, "@pypi//pyyaml:pkg") for name in names[:3]) + library("d")})
    (finding,) = shop.check().findings
    assert (finding.rule, finding.distribution, finding.dep) == (
        "missing-third-party-dep",
        "pyyaml",
        "@pypi//pyyaml:pkg",
    )


def test_a_name_handed_to_a_helper_counts_even_if_the_helper_drops_it(shop):
    call = 'py_library(name = "%s", srcs = ["%s.py"], deps = %s)\n'
    build = 'load(":h.bzl", "py_deps")\n' + call % ("a", "a", 'py_deps("numpy")') + call % ("b", "b", "[]")
    shop.write({"lab/h.bzl": "def py_deps(name):\n    return []", "lab/BUILD": build})
    shop.write({"lab/a.py": "import numpy", "lab/b.py": "import numpy"})
    assert [(finding.path, finding.dep) for finding in shop.check().findings] == [("lab/b.py", 'py_deps("numpy")')]


def test_a_failing_macro_named_like_a_rule_is_taken_at_its_word(shop):
    shop.write(
        {"app/defs.bzl": "def team_py_library(**kwargs):\n    fail('not here')", "app/main.py": "import lib.tax"}
    )
    shop.write({"app/BUILD": 'load(":defs.bzl", "team_py_library")\nteam_' + library("main")})
    assert shop.found() == ["missing-dep app/main.py:1"]


def test_a_nested_workspace_has_its_own_root_and_an_override_is_local(shop):
    override = 'local_path_override(module_name = "inner", path = "vendor")'
    shop.write({"MODULE.bazel": override, "vendor/MODULE.bazel": "", "app/main.py": "import kit.saw"})
    shop.write({"vendor/kit/BUILD": PUBLIC + library("saw", "//kit:nail") + library("nail"), "vendor/kit/nail.py": ""})
    shop.write({"vendor/kit/saw.py": "import kit.nail"})
    assert [finding.dep for finding in shop.check(strict=True).findings] == ["@inner//kit:saw"]


def test_ignored_folders_hold_no_packages_and_ignored_files_still_load(shop):
    shop.write({".bazelignore": "old\n", "old/BUILD": "= broken", ".gitignore": "*.bzl\ngenerated.py\n"})
    shop.write({"app/defs.bzl": 'SRCS = ["main.py", "generated.py", "gone.py"]', "app/generated.py": ""})
    shop.write({"app/BUILD": 'load(":defs.bzl", "SRCS")\npy_library(name = "main", srcs = SRCS)'})
    assert [finding.message for finding in shop.check().findings] == ["//app:main lists gone.py, which does not exist"]


def test_a_stray_file_called_build_is_no_finding(repo):
    assert repo.write({"BUILD": "Run make, then make install.", "x.py": ""}).found() == []


def test_settings_name_kinds_owners_and_roots(shop):
    settings = """
        import-roots = ["lib"]
        rule-kinds = { service = "binary" }
        module-labels = { "old.name" = "//lib:stock" }
    """
    shop.write({"deplint.toml": settings, "app/BUILD": 'service(name = "main", srcs = ["main.py"])'})
    shop.write({"app/main.py": "import tax\nimport old.name.inner"})
    assert [finding.dep for finding in shop.check().findings] == ["//lib:tax", "//lib:stock"]


def test_excluded_files_are_not_reported_on_but_still_own_their_modules(shop):
    shop.write(
        {"deplint.toml": 'exclude = ["lib"]', "lib/stock.py": "import lib.tax", "app/main.py": "import lib.stock"}
    )
    assert shop.found() == ["missing-dep app/main.py:1"]


UNKNOWN_MACRO = 'load("@far//:x.bzl", "far")\n'


@pytest.mark.parametrize(
    "build",
    [
        'py_library(name = "inner", srcs = ["main.py"], deps = ["//lib:tax"])\npy_test(name = "t", srcs = [":inner"])',
        UNKNOWN_MACRO + 'far(name = "typed", of = "//lib:tax")\n' + library("main", ":typed"),
        UNKNOWN_MACRO + 'far(name = "stamp", to = "v.py")\n' + library("main", "//lib:tax", srcs=["main.py", "v.py"]),
        library("main", "//lib:tax") + '["x" in rule.get("tags") for rule in native.existing_rules().values()]',
    ],
)
def test_ways_of_writing_a_target_that_are_no_error(shop, build):
    assert shop.write({"app/BUILD": build, "app/main.py": "import lib.tax"}).found() == []


def test_a_file_that_is_only_data_is_owned_by_the_target_that_lists_it(shop):
    shop.write({"app/BUILD": library("main") + library("other", extra='data = ["table.py"]'), "app/other.py": ""})
    shop.write({"app/table.py": "", "app/main.py": "import app.table"})
    assert [(finding.rule, finding.dep) for finding in shop.check().findings] == [("missing-dep", "//app:other")]


def test_a_test_double_does_not_capture_a_distribution(shop):
    shop.write({"fake/BUILD": library("torch", extra='imports = ["."], testonly = True'), "fake/torch.py": ""})
    assert shop.write({"app/main.py": "import torch"}).found() == []


def test_another_workspace_teaches_no_labels(shop):
    shop.write({"demo/MODULE.bazel": "", "demo/BUILD": library("d", "@demo_pip//numpy"), "demo/d.py": "import numpy"})
    assert shop.write({"app/main.py": "import numpy"}).found(strict=True) == []


def test_two_spellings_of_one_dep_are_a_repeat(shop):
    shop.write({"lib/BUILD": library("tax") + library("price", ":tax", "//lib:tax")})
    assert [finding.message for finding in shop.check("unused-dep").findings] == ["//lib:price lists //lib:tax twice"]


def test_a_pip_dep_may_be_what_gives_an_unmatched_module(shop):
    shop.write({"app/BUILD": library("main", "@pypi//acme_client", "@pypi//numpy"), "app/main.py": "import widgets"})
    assert [finding.dep for finding in shop.check("unused-dep").findings] == ["@pypi//numpy:numpy"]


@pytest.mark.parametrize("count", [2, 20])
@pytest.mark.parametrize("statement", ["import helpers", "from suite import helpers"])
def test_tests_that_share_a_glob_are_judged_alike_however_many(repo, count, statement):
    build = """
        py_library(name = "helpers", srcs = ["helpers.py"])
        py_library(name = "spare", srcs = ["other/spare.py"])
        py_library(name = "lacking", srcs = ["other/lacking.py"])
        DEPS = [
            ":helpers",
            ":spare",
        ]
        [py_test(name = f[:-3], main = f, srcs = glob(["*.py"]), deps = DEPS) for f in glob(["test_*.py"])]
    """
    repo.write({"MODULE.bazel": "", "suite/BUILD": build, "suite/helpers.py": "", "suite/other/spare.py": ""})
    repo.write({f"suite/test_{n}.py": statement for n in range(count)})
    repo.write({"suite/other/lacking.py": "import suite.helpers"})
    assert repo.found(strict=True) == ["unused-dep suite/BUILD:6", "missing-dep suite/other/lacking.py:1"]
