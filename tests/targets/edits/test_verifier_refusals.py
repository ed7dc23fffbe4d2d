"""No fix makes a package that the build tool refuses."""

MACRO = """
def client(name, srcs, deps, client_deps):
    native.py_library(name = name + "_worker", srcs = srcs, deps = deps)
    native.py_library(name = name, srcs = srcs, deps = deps + client_deps)
"""
BUILD = """load(":defs.bzl", "client")
py_library(name = "tax", srcs = ["tax.py"])
client(name = "cart", srcs = ["cart.py"], deps = [], client_deps = [":tax"])
"""


def test_a_dep_is_not_added_where_another_target_would_have_it_twice(repo):
    repo.write({"MODULE.bazel": "", "defs.bzl": MACRO, "BUILD": BUILD, "tax.py": "", "cart.py": "import tax"})
    report = repo.check(fix=True)
    assert [finding.rule for finding in report.findings] == ["missing-dep"]
    assert (repo.root / "BUILD").read_text() == BUILD
