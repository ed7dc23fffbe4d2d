"""An import is not reported where something else explains it, and is reported where nothing does."""

import pytest

MISSING = "missing-third-party-dep"
TOOLCHAIN = 'bazel_dep(name = "rules_python", version = "1.4.1")\npython.toolchain(python_version = "3.12")\n'


def rule(name, *deps, kind="py_library", more=""):
    return f'{kind}(name = "{name}", srcs = ["{name}.py"], deps = {list(deps)!r}{more})\n'.replace("'", '"')


def hub(name, lock="pins.txt"):
    return f'pip.parse(hub_name = "{name}", requirements_lock = "//:{lock}")\nuse_repo(pip, "{name}")\n'


def pins(*names):
    return "".join(f"{name}==1.0\n    # via -r pins.in\n" for name in names)


def fix_of(repo, name=MISSING):
    (finding,) = repo.check(name).findings
    return finding.fix


@pytest.mark.parametrize("is_spelled", [True, False])
def test_one_label_with_a_long_prefix_counts_only_if_a_base_module_spells_it(repo, is_spelled):
    base = ', base_module = "a.b.c.d.e.app"' if is_spelled else ""
    repo.write(
        {
            "app/TARGETS": rule("main", "//a/b/c/d/e/lib:cart", kind="python_library", more=base),
            "app/main.py": "import lib.cart\n",
            "lib/TARGETS": rule("cart", kind="python_library"),
            "lib/cart.py": "",
        }
    )
    assert ("a/b/c/d/e" in repo.run("config").output) is is_spelled


def test_a_missing_dep_is_reported_under_a_long_prefix(repo):
    labels = [f"//a/b/c/d/e/lib:{name}" for name in "xyz"]
    repo.write(
        {
            "app/TARGETS": rule("main", *labels, kind="python_library"),
            "app/main.py": "import a.b.c.d.e.lib.x\nimport a.b.c.d.e.lib.w\n",
            "lib/TARGETS": "".join(rule(name, kind="python_library") for name in "wxyz"),
        }
        | {f"lib/{name}.py": "" for name in "wxyz"}
    )
    assert repo.found("missing-dep") == ["missing-dep app/main.py:2"]


@pytest.mark.parametrize(("locked", "found"), [("gears", []), ("six", ["unresolved-import gears/run.py:1"])])
def test_a_plain_folder_does_not_hide_a_locked_distribution(repo, locked, found):
    repo.write(
        {
            "MODULE.bazel": hub("pypi"),
            "pins.txt": pins(locked),
            "gears/BUILD": rule("run", kind="py_binary"),
            "gears/run.py": "from gears.clock import tick\n",
        }
    )
    assert repo.found("unresolved-import") == found


@pytest.mark.parametrize(
    ("tried", "deps", "found"),
    [("tomllib", [], []), ("lib.fast", ["//lib:fast"], []), ("lib.fast", [], ["missing-dep app/main.py:4"])],
)
def test_a_fallback_needs_a_dep_only_when_what_is_tried_surely_fails(repo, tried, deps, found):
    repo.write(
        {
            "MODULE.bazel": "",
            "app/BUILD": rule("main", *deps),
            "app/main.py": f"try:\n    import {tried}\nexcept ImportError:\n    import lib.slow\n",
            "lib/BUILD": rule("fast") + rule("slow"),
            "lib/fast.py": "",
            "lib/slow.py": "",
        }
    )
    assert repo.found("missing-dep") == found


@pytest.mark.parametrize(("python", "count"), [("3.10", 1), ("3.11", 0)])
def test_a_manifest_needs_a_fallback_on_the_pythons_that_run_it(repo, python, count):
    repo.write(
        {
            "pyproject.toml": f'[project]\nname = "shop"\nrequires-python = ">={python}"\ndependencies = []\n',
            "shop/__init__.py": "try:\n    import tomllib\nexcept ImportError:\n    import tomli\n",
        }
    )
    assert len(repo.found("undeclared-distribution")) == count


@pytest.mark.parametrize(("listed", "found"), [("acme_gears", []), ("six", [f"{MISSING} app/b.py:1"])])
def test_a_listed_distribution_may_hold_the_module_that_it_is_named_after(repo, listed, found):
    repo.write(
        {
            "MODULE.bazel": hub("pypi"),
            "pins.txt": pins("acme-gears", "six"),
            "app/BUILD": rule("a", "@gears//gears") + rule("b", f"@pypi//{listed}"),
            "app/a.py": "import gears\n",
            "app/b.py": "import gears\n",
        }
    )
    assert repo.found(MISSING) == found


@pytest.mark.parametrize(("taken", "found"), [("elsewhere", []), ("pypi", [f"{MISSING} app/a.py:1"])])
def test_all_requirements_is_of_the_hub_that_it_is_loaded_from(repo, taken, found):
    repo.write(
        {
            "MODULE.bazel": TOOLCHAIN + hub("pypi"),
            "pins.txt": pins("six"),
            "app/BUILD": f'load("@{taken}//:requirements.bzl", "all_requirements")\n'
            'py_library(name = "a", srcs = ["a.py"], deps = all_requirements)\n',
            "app/a.py": "import pytest\n",
        }
    )
    assert repo.found(MISSING) == found


@pytest.mark.parametrize(
    ("listing", "lacking", "count"),
    [("py_test", "py_rig_test", 0), ("py_test", "py_test", 1), ("py_rig_test", "py_rig_test", 1)],
)
def test_an_outside_test_macro_may_add_pytest_unless_its_other_tests_list_that(repo, listing, lacking, count):
    build = 'load("@rig//:defs.bzl", "py_rig_test")\n' + rule("a", "@pypi//pytest", kind=listing)
    build += rule("b", kind=lacking)
    repo.write({"MODULE.bazel": "", "app/BUILD": build, "app/a.py": "import pytest\n", "app/b.py": "import pytest\n"})
    assert len(repo.found(MISSING)) == count


@pytest.mark.parametrize(("other", "is_safe"), [("rich", False), ("six", True)])
def test_a_fix_does_not_choose_between_hubs(repo, other, is_safe):
    repo.write(
        {
            "MODULE.bazel": hub("one") + hub("two", "more.txt"),
            "pins.txt": pins("rich"),
            "more.txt": pins(other),
            "tool/BUILD": 'load("@one//:requirements.bzl", "requirement")\n'
            'py_library(name = "a", srcs = ["a.py"], deps = [requirement("rich")])\n',
            "tool/a.py": "import rich\n",
            "app/BUILD": rule("b"),
            "app/b.py": "import rich\n",
        }
    )
    assert fix_of(repo).safe is is_safe


def two_importers(repo, module, label, *deps, workspace=""):
    files = {"WORKSPACE": workspace, "app/BUILD": rule("a", label) + rule("b", *deps)}
    return repo.write(files | {"app/a.py": f"import {module}\n", "app/b.py": f"import {module}\n"})


@pytest.mark.parametrize(("label", "count"), [("@org_gears//gears_text:ops", 0), ("@org_gears//gears:ops", 1)])
def test_a_label_that_only_holds_the_name_demands_nothing(repo, label, count):
    assert len(two_importers(repo, "gears", label).found(MISSING)) == count


@pytest.mark.parametrize(("workspace", "is_safe"), [('http_archive(name = "gears")', True), ("", False)])
def test_a_safe_fix_copies_only_the_label_of_a_declared_repository(repo, workspace, is_safe):
    assert fix_of(two_importers(repo, "gears", "@gears//gears", workspace=workspace)).safe is is_safe


@pytest.mark.parametrize(
    ("comment", "count"),
    [("# package rich", 0), ("# package rich/text:style", 0), ("# package six", 1), ("# package rich is slow", 1)],
)
def test_a_package_comment_in_deps_is_an_exported_entry(repo, comment, count):
    build = rule("a", "@pypi//rich") + f'py_library(name = "b", srcs = ["b.py"], deps = [\n    {comment}\n])\n'
    two_importers(repo, "rich", "@pypi//rich").write({"app/BUILD": build})
    assert len(repo.found(MISSING)) == count


@pytest.mark.parametrize(
    ("host", "code"), [("pytest", "@pytest.fixture\ndef cart(): ...\n"), ("sphinx", "def setup(app): ...\n")]
)
def test_a_plugin_leaves_its_host_to_its_users(repo, host, code):
    assert two_importers(repo, host, f"@pypi//{host}").found(MISSING) == [f"{MISSING} app/b.py:1"]
    assert repo.write({"app/b.py": f"import {host}\n{code}"}).found(MISSING) == []
    repo.write({"app/BUILD": repo.read("app/BUILD") + rule("c", ":b", kind="py_binary"), "app/c.py": "import app.b\n"})
    assert repo.found(MISSING) == [f"{MISSING} app/b.py:1"]


@pytest.mark.parametrize(
    ("module", "dep", "count"),
    [
        ("numpy", "@vision//detect", 0),
        ("tabulate", "@ml//:torch", 0),
        ("tabulate", "@vision//detect", 1),
        ("numpy", "@pypi//requests", 1),
        ("rich", "@vision//detect", 1),
    ],
)
def test_outside_code_of_unknown_requirements_may_bring_a_common_distribution(repo, module, dep, count):
    assert len(two_importers(repo, module, f"@pypi//{module}", dep).found(MISSING)) == count


def test_a_change_that_drops_a_common_distribution_still_fails(repo):
    two_importers(repo, "numpy", "@pypi//numpy", "@vision//detect", "@pypi//numpy").commit()
    two_importers(repo, "numpy", "@pypi//numpy", "@vision//detect")
    assert repo.run("check").exit_code == 0
    assert repo.run("check", "--since", "HEAD").exit_code == 1


@pytest.mark.parametrize(("kind", "count"), [("scan_tags", 0), ("sh_test", 1)])
def test_test_data_is_judged_only_if_something_may_run_it(repo, kind, count):
    two_importers(repo, "rich", "@pypi//rich", "@pypi//rich").write(
        {
            "tests/BUILD": f'{kind}(name = "scan", data = ["//tests/data:sample"])\n',
            "tests/data/BUILD": rule("sample", kind="py_binary"),
            "tests/data/sample.py": "import rich\n",
        }
    )
    assert len(repo.found(MISSING)) == count


@pytest.mark.parametrize(("entry", "is_safe"), [('own("lib:tax")', False), ('"//lib:tax"', True)])
def test_a_bare_label_is_no_safe_fix_where_labels_go_through_a_function(repo, entry, is_safe):
    public = ', visibility = ["PUBLIC"]'
    repo.write(
        {
            ".buckconfig": "",
            "defs.bzl": 'def own(label):\n    return "//" + label\n',
            "app/BUCK": 'load("//:defs.bzl", "own")\n'
            + f'python_library(name = "a", deps = [{entry}])\n'
            + rule("b", kind="python_library"),
            "app/b.py": "import lib.tax\n",
            "lib/BUCK": rule("tax", kind="python_library", more=public),
            "lib/tax.py": "",
        }
    )
    assert fix_of(repo, "missing-dep").safe is is_safe


@pytest.mark.parametrize(("label", "breaks"), [("@pypi//gears", True), ("@gears//gears", False)])
def test_only_a_distribution_of_a_hub_is_said_to_break_a_program(repo, label, breaks):
    repo.write(
        {
            "MODULE.bazel": hub("pypi"),
            "pins.txt": pins("gears" if breaks else "six"),
            "app/BUILD": rule("a", label) + rule("b", kind="py_binary"),
            "app/a.py": "import gears\n",
            "app/b.py": "import gears\n",
        }
    )
    assert ('"breaks"' in repo.run("check", "--select", MISSING, "--output-format", "json").output) is breaks
