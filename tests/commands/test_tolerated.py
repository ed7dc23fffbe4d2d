"""A change is not warned of a harmless thing that the older code does everywhere."""

import pytest
from shop import LIBRARIES, imports

HUB = {
    "hub/BUILD": 'py_library(name = "hub", srcs = ["hub.py"], deps = ["//lib:a"], visibility = ["//visibility:public"])'
}
HUB |= {**LIBRARIES, "hub/hub.py": imports("a")}


def users(folder, total, source="import hub.hub\nimport lib.a\n", comment=""):
    """Return a package of libraries that reach lib.a only through //hub."""
    names = [f"m{number}" for number in range(total)]
    calls = [f'py_library(name = "{name}", srcs = ["{name}.py"], deps = ["//hub"])\n' for name in names]
    return {f"{folder}/BUILD": comment + "".join(calls)} | {f"{folder}/{name}.py": source for name in names}


@pytest.mark.parametrize(("old", "new", "warnings"), [(19, 1, 1), (20, 1, 0), (1, 25, 25)])
def test_an_indirect_dep_is_a_warning_unless_many_older_targets_have_one(repo, old, new, warnings):
    repo.write(HUB | users("old", old)).commit().write(users("new", new))
    assert len(repo.found(since="HEAD")) == warnings


def test_who_asks_for_the_rule_gets_all_of_it(repo):
    repo.write(HUB | users("old", 20)).commit().write(users("new", 1))
    assert repo.found(since="HEAD", strict=True) == ["indirect-dep new/m0.py:2"]
    repo.write({"deplint.toml": '[rules]\nindirect-dep = "warning"\n'})
    assert repo.found(since="HEAD") == ["indirect-dep new/m0.py:2"]


def test_an_import_that_may_fail_is_always_a_warning(repo):
    repo.write(HUB | users("old", 20)).commit()
    repo.write(users("new", 1, "import hub.hub\nimport lib.b\n", "# @noautodeps\n"))
    assert repo.found(since="HEAD") == ["indirect-dep new/m0.py:2"]


@pytest.mark.parametrize(("old", "found"), [(2, ["unowned-file hub/new.py:1"]), (3, [])])
def test_a_file_in_no_target_is_a_warning_unless_most_of_its_folder_is_in_none(repo, old, found):
    repo.write(HUB | {f"hub/script{number}.py": f"X = {number}\n" for number in range(old)}).commit()
    assert repo.write({"hub/new.py": "Y = 1\n"}).found(since="HEAD") == found
    assert "unowned-import hub/hub.py:2" in repo.write({"hub/hub.py": imports("a") + "import hub.new\n"}).found(
        since="HEAD"
    )
