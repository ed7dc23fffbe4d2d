"""Show that no benchmark has rotted: run each that needs no outside tool at a tiny size, and load all the others.

A benchmark that is not in `tiny_runs` is imported, and asked for `--help` if it has a command line.
"""

import contextlib
import io
import runpy
import subprocess
import sys
import tempfile
import traceback
import zipfile
from pathlib import Path
from unittest import mock

PROJECT = Path(__file__).resolve().parent.parent
BENCHMARKS = PROJECT / "benchmarks"
CHECKOUT = {
    "MODULE.bazel": "",
    "app/BUILD": """\
py_library(
    name = "main",
    srcs = ["main.py"],
    deps = [
        ":base",
    ],
)

py_library(name = "base", srcs = ["base.py"])

py_library(name = "other", srcs = ["other.py"])

py_test(name = "test_base", srcs = ["test_base.py"], deps = [":base"])
""",
    "app/main.py": "import argparse\nimport app.base\n\nargparse.ArgumentParser().parse_args()\n",
    "app/base.py": "",
    "app/other.py": "",
    "app/test_base.py": "import app.base\n",
    "run.sh": "python app/main.py\n",
}


def tiny_runs(scratch):
    """Write small inputs to the folder, and return the arguments for each benchmark that can run on them."""
    checkout = scratch / "checkout"
    for name, text in CHECKOUT.items():
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(text)
    verdicts = scratch / "verdicts.jsonl"
    verdicts.write_text("".join((PROJECT / "tests/bazel_verdicts.jsonl").read_text().splitlines(keepends=True)[:2]))
    wheel = scratch / "tiny-1-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tiny.py", "")
        archive.writestr("tiny-1.dist-info/METADATA", "Name: tiny\nVersion: 1\n")
        archive.writestr("tiny-1.dist-info/RECORD", "tiny.py,,\n")
    edited = ["--source", "app/main.py", "--build-file", "app/BUILD"]
    return {
        "field_parsers.py": ["--programs", 1, "--library", "fire", "--library", "typer", "--library", "tyro"],
        "growth.py": ["--tiny"],
        "launch_lines.py": [checkout],
        "mutation_agreement.py": ["--replay", verdicts, "--jobs", 1],
        "name_agreement.py": [wheel],
        "reader_agreement.py": [checkout, "--jobs", 1],
        "scale.py": ["--sources", 150],
        "server_latency.py": [checkout, *edited, "--rounds", 1, "--changes", 1],
        "sync_safety.py": ["--seeds", "1-1", "--changes", 1],
        "sync_speed.py": [checkout, "app/test_base.py", "--rounds", 1],
    }


def failure_to_run(script, arguments):
    """Return the output of a run that fails, or None."""
    command = [sys.executable, script, *map(str, arguments)]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=240)
    return f"{done.stdout}exit status {done.returncode}" if done.returncode else None


def failure_to_load(script):
    """Return the traceback of a benchmark that cannot be imported or show its help, or None."""
    is_script = mock.patch.multiple(sys, argv=[str(script), "--help"], path=[str(script.parent), *sys.path])
    with is_script, contextlib.redirect_stdout(io.StringIO()):
        try:
            names = runpy.run_path(str(script))
            if "main" in names and "argparse" in names:
                runpy.run_path(str(script), run_name="__main__")
        except SystemExit as stop:
            return traceback.format_exc() if stop.code else None
        except Exception:
            return traceback.format_exc()
    return None


def main():
    with tempfile.TemporaryDirectory() as scratch:
        runs = {BENCHMARKS / name: arguments for name, arguments in tiny_runs(Path(scratch)).items()}
        failures = {script: failure_to_run(script, arguments) for script, arguments in runs.items()}
    others = sorted(set(BENCHMARKS.rglob("*.py")) - set(runs))
    failures |= {script: failure_to_load(script) for script in others}
    failed = {script: failure for script, failure in failures.items() if failure}
    for script, failure in failed.items():
        print(f"FAILED {script.relative_to(PROJECT)}\n{failure}\n")
    print(f"benchmarks: {len(runs)} run, {len(others)} loaded, {len(failed)} failed")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
