"""What a `load` asks for and does not get."""

import pytest


def unknowns(repo, files):
    report = repo.write({"MODULE.bazel": "", **files}).check()
    assert {finding.rule for finding in report.findings} <= {"invalid-build-file"}
    return [f"{place.path}:{place.line}: {place.message}" for place in report.unknowns]


def test_a_symbol_that_is_not_defined_is_counted(repo):
    files = {"defs.bzl": "KEPT = []", "BUILD": 'load(":defs.bzl", "KEPT", "GONE", other = "LOST")\n'}
    assert unknowns(repo, files) == ["BUILD:1: :defs.bzl does not define GONE, LOST"]


def test_in_a_loaded_file_it_is_counted_once(repo):
    files = {"BUILD": "", "base.bzl": "", "defs.bzl": 'load(":base.bzl", "GONE")\nKEPT = []'}
    files |= dict.fromkeys(("a/BUILD", "b/BUILD"), 'load("//:defs.bzl", "KEPT")')
    assert unknowns(repo, files) == ["defs.bzl:1: :base.bzl does not define GONE"]


@pytest.mark.parametrize("label", ["@other//:defs.bzl", ":defs.bzl", ":data.json"])
def test_a_file_that_is_not_fully_known_may_define_it(repo, label):
    files = {"defs.bzl": "DEPS = [][1]", "data.json": "{}", "BUILD": f'load("{label}", "DEPS")'}
    assert not [message for message in unknowns(repo, files) if "does not define" in message]
