"""Memory is bounded for the run, and the bound changes no result but by a refusal that names it."""

import gc
import tracemalloc

import pytest

from deplint.targets.evaluate import memory

MEGABYTE = 1 << 20
LARGE = f'TEXT = "x" * {MEGABYTE}\nDEPS = []\ndef part(name): native.py_library(name = name, srcs = ["m.py"])\n'
IN_BUILD_FILE = f'TEXT = "x" * {MEGABYTE}\npy_library(name = "t", srcs = ["m.py"])\n'


@pytest.fixture
def tight(repo, monkeypatch):
    monkeypatch.setattr(memory, "MOST_LOADED_BYTES", 4 * MEGABYTE)
    monkeypatch.setattr(memory, "MOST_SPARE_BYTES", 2 * MEGABYTE)
    gc.freeze()  # so that the many collections under these limits skip what earlier tests left
    yield repo.write({"MODULE.bazel": ""} | {f"m{n}.bzl": LARGE for n in range(20)})
    gc.unfreeze()


def loads(*numbers):
    return "".join(f'load("//:m{n}.bzl", "part", "DEPS")\n' for n in numbers)


@pytest.mark.parametrize("is_loaded", [True, False])
def test_large_files_of_many_packages_are_not_all_held(tight, is_loaded):
    tight.write({"p0/BUILD": loads(0) + 'part(name = "t")', "p0/m.py": ""}).check()  # imports are not to be counted
    for n in range(20):
        tight.write({f"p{n}/BUILD": (loads(n) + 'part(name = "t")') if is_loaded else IN_BUILD_FILE, f"p{n}/m.py": ""})
    tracemalloc.start()
    report = tight.check()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (report.targets, report.findings) == (20, ())
    assert peak < 8 * MEGABYTE


@pytest.mark.parametrize(("modest", "greedy"), [("a", "b"), ("b", "a")])
@pytest.mark.parametrize("is_nested", [True, False])
def test_a_file_that_loads_too_much_is_refused_whichever_package_comes_first(tight, modest, greedy, is_nested):
    tight.write({"m20.bzl": loads(*range(20)), f"{modest}/m.py": "", f"{greedy}/m.py": ""})
    tight.write({f"{modest}/BUILD": loads(0, 1, 2) + 'part(name = "t")'})
    report = tight.write({f"{greedy}/BUILD": loads(20) if is_nested else loads(*range(20))}).check()
    [finding] = report.findings
    assert (finding.path, finding.line, report.targets) == (f"{greedy}/BUILD", 1 if is_nested else 4, 1)
    assert "4 MB of memory for all that a file loads" in finding.message


def test_loaded_values_stay_frozen_when_others_are_let_go(tight):
    for n in range(10):
        build = loads(n, 19) + 'DEPS.append("//gone")\npy_library(name = "t", deps = DEPS)'
        tight.write({f"p{n}/BUILD": build})
    assert "//gone" not in tight.run("targets", "--jobs=1").stdout
