"""Compare `deplint affected --files --tests` with the files that each test file opens when it runs alone under pytest.

    python benchmarks/opened_files_agreement.py CHECKOUT --record FILE --python PYTHON
    python benchmarks/opened_files_agreement.py CHECKOUT --replay FILE

`--record` runs the project's tests with PYTHON, which needs pytest and an editable install of the project. They cannot
use the network. `--replay` runs only deplint, once for each opened file. It exits with 1 if under 99% of the pairs of
a test and a file that it opened are listed.
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner

from deplint.cli import main as deplint_main
from deplint.tree.roles import DEFAULT_TEST_FILES, FileRoles

LEAST_LISTED = 0.99
# Python imports this at its start, and so in the programs that a test starts too.
SITECUSTOMIZE = """\
import os
import sys

log = os.open(os.environ["OPENED_FILES"], os.O_WRONLY | os.O_APPEND)

def audit(event, arguments):
    if event == "open" and isinstance(arguments[0], (str, bytes, os.PathLike)):
        os.write(log, os.path.abspath(os.fsencode(arguments[0])) + b"\\0")
    elif event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        raise OSError("the network is not to be used")

sys.addaudithook(audit)
"""


def record(root: Path, python: Path) -> dict[str, list[str]]:
    """Return the tracked files that each test file opens."""
    tracked = set(subprocess.check_output(["git", "ls-files", "-z"], cwd=root, text=True).split("\0"))
    opened = {}
    with tempfile.TemporaryDirectory() as temporary:
        Path(temporary, "sitecustomize.py").write_text(SITECUSTOMIZE)
        log = Path(temporary, "opened")
        # With compiled modules at hand, Python would not open their sources.
        variables = os.environ | {"PYTHONPATH": temporary, "OPENED_FILES": str(log), "PYTHONDONTWRITEBYTECODE": "1"}
        for test in sorted(filter(FileRoles(DEFAULT_TEST_FILES).is_test_to_run, tracked)):
            log.write_bytes(b"")
            command = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", test]
            done = subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True, check=False)
            print(test, done.stdout.strip().rpartition("\n")[2], file=sys.stderr)
            paths = {os.path.realpath(os.fsdecode(path)) for path in log.read_bytes().split(b"\0")}
            opened[test] = sorted(tracked & {os.path.relpath(path, root) for path in paths})
    return opened


def replay(root: Path, opened: dict[str, list[str]]) -> bool:
    """Print the pairs that deplint misses, and return whether they are few enough."""
    pairs = missed = listed = 0
    for path in sorted({path for paths in opened.values() for path in paths}):
        with contextlib.chdir(root):
            arguments = ["affected", "--files", "--tests", "--jobs=1", "--", path]
            found = set(CliRunner().invoke(deplint_main, arguments, catch_exceptions=False).stdout.splitlines())
        expected = {test for test, paths in opened.items() if path in paths}
        if lacking := sorted(expected - found):
            print(f"{path} does not list {' '.join(lacking)}")
        pairs += len(expected)
        missed += len(lacking)
        listed += len(found)
    print(f"{len(opened)} test files, {pairs} pairs, {missed} missed ({1 - missed / pairs:.2%} listed)")
    print(f"The lists are {listed / pairs:.2f} times as long as those of the tests that opened the files")
    return missed <= (1 - LEAST_LISTED) * pairs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path, metavar="CHECKOUT")
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--record", type=Path, metavar="FILE", help="write the opened files to this file")
    mode.add_argument("--replay", type=Path, metavar="FILE", help="compare deplint with the files in this file")
    parser.add_argument("--python", type=Path)
    options = parser.parse_args()
    root = options.checkout.resolve()
    if options.replay:
        return 0 if replay(root, json.loads(options.replay.read_text())) else 1
    if not options.python:
        parser.error("--record needs --python")
    options.record.write_text(json.dumps(record(root, options.python.absolute()), indent=1))
    return 0


if __name__ == "__main__":
    sys.exit(main())
