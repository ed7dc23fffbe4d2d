"""An edit runs the queries that it bears on, and no others."""

import pytest
from shop import CLEAN, app, imports, stacked

OTHER = {
    "other/BUILD": 'py_library(name = "other", srcs = ["other.py"], deps = ["//lib:c"])\n',
    "other/other.py": imports("c"),
}


@pytest.fixture
def rerun(repo, fast_clock, runs):
    """A function that makes an edit after a cached check, and returns the queries that the next check runs."""
    repo.write({**CLEAN, **OTHER}).commit()

    def check_after(edit, **options):
        repo.check(cache=True, **options)
        runs.clear()
        repo.write(edit).git("add", "-A")
        repo.check(cache=True, **options)
        return list(runs)

    return check_after


def keys_of(runs, query):
    return sorted(key for name, key in runs if name == query)


def test_nothing_runs_when_nothing_changed(rerun):
    assert rerun({}) == []


def test_code_below_the_imports_is_only_read(rerun):
    assert rerun({"app/main.py": imports("a") + "X = 1\n"}) == [("read_facts", "app/main.py")]


def test_a_comment_after_the_targets_is_only_read(rerun):
    runs = rerun({"lib/BUILD": CLEAN["lib/BUILD"] + "# a remark\n"})
    assert sorted(runs) == [(name, "lib/BUILD") for name in ("_comments_in", "_evaluate", "_read_directives")]


@pytest.mark.parametrize("options", [{}, {"strict": True}, {"staged": True}])
def test_a_new_import_checks_only_its_own_package(rerun, options):
    runs = rerun({"app/main.py": imports("ab")}, **options)
    assert keys_of(runs, "read_facts") == ["app/main.py"]
    assert keys_of(runs, "_evaluate") == []
    assert set(keys_of(runs, "_PackageRules.found")) == {"app"}


def test_a_new_target_does_not_check_the_users_of_its_neighbours(rerun):
    build_file = CLEAN["lib/BUILD"] + 'py_library(name = "e", srcs = ["e.py"])\n'
    runs = rerun({"lib/BUILD": build_file, "lib/e.py": ""})
    assert keys_of(runs, "_PackageRules.found") == ["lib"]


def test_moved_lines_do_not_check_the_users_of_a_package(rerun):
    runs = rerun({"lib/BUILD": "# a remark\n" + CLEAN["lib/BUILD"]})
    assert keys_of(runs, "_PackageRules.found") == ["lib"]


def test_a_removed_target_checks_only_those_that_name_it(rerun):
    build_file = CLEAN["lib/BUILD"].replace('name = "c"', 'name = "renamed"')
    assert keys_of(rerun({"lib/BUILD": build_file}), "_PackageRules.found") == ["lib", "other"]


def test_a_new_dep_does_not_check_the_other_importers_of_what_it_brings(repo, rerun):
    repo.write(
        {
            "other/other.py": imports("bd"),
            "lib/BUILD": CLEAN["lib/BUILD"].replace('["b.py"]', '["b.py"], deps = [":d"]'),
        }
    )
    runs = rerun({"app/BUILD": app(stacked('"//lib:a",', '"//lib:b",'))})
    assert keys_of(runs, "_PackageRules.found") == ["app"]


def test_a_vote_that_does_not_tip_checks_no_other_package(repo, rerun):
    for name in ("x", "y", "z"):
        build_file = f'py_library(name = "{name}", srcs = ["m.py"], deps = ["@pypi//numpy"])\n'
        repo.write({f"{name}/BUILD": build_file, f"{name}/m.py": "import numpy\n"})
    repo.write({"other/other.py": "import numpy\n"})
    runs = rerun({"app/main.py": imports("a") + "import numpy\n"})
    assert keys_of(runs, "ThirdParty._decision")
    assert keys_of(runs, "_PackageRules.found") == ["app"]


def test_an_undeclared_import_is_not_judged_again_for_an_import_elsewhere(repo, rerun):
    manifest = (
        '[build-system]\nbuild-backend = "hatchling.build"\n[project]\nname = "store"\ndependencies = ["attrs"]\n'
    )
    sources = {"store/__init__.py": "", "store/cart.py": "import numpy\n", "store/tax/__init__.py": ""}
    repo.write({"pyproject.toml": manifest} | sources)
    assert "undeclared-distribution store/cart.py:1" in repo.found()
    assert keys_of(rerun({"store/tax/__init__.py": "import os\n"}), "ProjectImports.undeclared") == []


def test_the_base_costs_only_what_differs(repo, rerun):
    runs = rerun({"app/main.py": imports("ab")}, since="HEAD")
    assert keys_of(runs, "read_facts") == ["app/main.py"]
    assert keys_of(runs, "_BaseFindings.as_inferred_there") == [""]
    assert keys_of(rerun({"app/main.py": imports("abd")}, since="HEAD"), "_BaseFindings.as_inferred_there") == []


def test_the_base_is_checked_again_with_other_settings(repo, rerun):
    repo.write({"app/main.py": imports("ab"), "deplint.toml": 'exclude = ["app"]'}).commit()
    rerun({"other/other.py": imports("bc")}, since="HEAD")
    repo.write({"deplint.toml": ""})
    assert repo.found(cache=True, since="HEAD") == ["missing-dep other/other.py:1"]


def test_a_cache_that_is_restored_into_a_fresh_clone_is_warm(repo, rerun, runs, tmp_path):
    rerun({})
    repo.git("clone", "-q", ".", str(tmp_path / "clone"))
    (repo.root / ".deplint_cache").rename(tmp_path / "clone/.deplint_cache")
    repo.root = tmp_path / "clone"
    assert repo.check(cache=True).files == 6
    assert runs == []
