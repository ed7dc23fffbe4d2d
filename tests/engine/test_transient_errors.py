"""A failure of the machine is reported as that, and the next run does not repeat it."""

import errno
import os
import subprocess

import pytest

from deplint.engine import workers

# So long a test is left to the process that parses whole files.
NEEDS_WHOLE_PARSE = f"import sys\nif sys.argv[0] in {tuple(f'a-{n}' for n in range(45))}:\n    import os\n"
FILES = {
    "MODULE.bazel": "",
    "defs.bzl": "def lib(name):\n    native.py_library(name = name)\n",
    **{f"{name}/BUILD": 'load("//:defs.bzl", "lib")\nlib("x")\n' for name in "ab"},
    "a.py": NEEDS_WHOLE_PARSE,
}


def out_of_memory(*_):
    raise MemoryError


def kill_workers(patch):
    call = workers.Worker.call
    patch.setattr(workers.Worker, "call", lambda worker, *rest: worker._process.kill() or call(worker, *rest))


def starve_the_macros(patch):
    from deplint.starlark import syntax

    parse = syntax.ast.parse
    patch.setattr(
        syntax.ast, "parse", lambda text, *a, **k: out_of_memory() if "def lib" in text else parse(text, *a, **k)
    )


@pytest.mark.parametrize(
    ("transient_error", "cause", "staged"),
    [
        (kill_workers, "was killed", False),
        (kill_workers, "was killed", True),
        (lambda patch: patch.setattr(workers, "_ISOLATED_SECONDS", 0), "took over 0 seconds", False),
        (lambda patch: patch.setattr("deplint.starlark.interpreter.Suite", out_of_memory), "ran out of memory", False),
        (starve_the_macros, "ran out of memory", False),
    ],
)
def test_a_transient_error_is_named_and_not_kept(repo, monkeypatch, transient_error, cause, staged):
    repo.commit().write(FILES).git("add", "-A")
    with monkeypatch.context() as patch:
        transient_error(patch)
        assert cause in repo.check(cache=True, staged=staged).findings[0].message
    report = repo.check("unreadable-file", cache=True, staged=staged)
    assert (report.findings, report.targets) == ((), 2)
    assert repo.found(cache=True, staged=staged) == []


def test_a_read_that_fails_once_is_not_kept(repo, monkeypatch):
    failures, real_open = [OSError(errno.EMFILE, "Too many open files")], os.open

    def fail_once(path, *rest):
        if failures and str(path).endswith("a.py"):
            raise failures.pop()
        return real_open(path, *rest)

    monkeypatch.setattr(os, "open", fail_once)
    assert repo.write({"a.py": ""}).found(cache=True) == ["unreadable-file a.py:1"]
    assert repo.found(cache=True) == []


def test_broken_sources_share_one_process_which_ends_with_the_run(repo, monkeypatch):
    repo.write({f"m{number}.py": f"from {{{{ project }}}} import thing{number}" for number in range(5)})
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    assert len(repo.found()) == 5
    assert [process.poll() is None for process in started] == [False]
