"""Commands in shell scripts, workflows and Markdown."""

import json
import random

import pytest

from deplint.errors import CannotEditError
from deplint.findings import Location
from deplint.fixes.text import ReplaceText

APP = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--speed')\np.parse_args()\n"
RULES = ("unknown-cli-flag", "abbreviated-cli-flag")


def check(repo, name, content):
    return repo.write({"tools/app.py": APP, name: content}).check(*RULES)


def written(repo, report):
    """Return the text at each finding's location, as far as its flag goes."""
    return [repo.read(f.path).split("\n")[f.line - 1][f.column - 1 :][: len(f.flag)] for f in report.findings]


@pytest.mark.parametrize(
    "script",
    [
        "python3.12 -u -X dev tools/app.py --speed=1 --gone 2>&1 | tee --append log",
        'A=1 timeout 60 "${PYTHON:-python}" -m tools.app "--gone=$x"',
        "if ! $PYTHON_EXECUTABLE -mtools.app \\\r\n  --gone; then exit 1; fi",
        "uv run --frozen python tools/app.py --gone",
        "./tools/app.py --gone",
        'out="$(python tools/app.py --gone)"',
        'echo "é $(python tools/app.py --gone)"',
        'CMD="python tools/app.py --speed $x"\nCMD+=" --gone"\necho "$CMD"\n$CMD',
        'CMD=\'python tools/app.py --speed "a --b" --gone\'\neval "$CMD"',
        'ARGS=(--speed "a --b"\n  --gone)\npython tools/app.py "${ARGS[@]}"',
        "bash -c 'cd tools && python app.py --gone'",
        'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\npython "$HERE/../tools/app.py" --gone',
        "python $SOMEWHERE/tools/app.py --gone",
        "(cd elsewhere; make)\npushd other\npopd\npython tools/app.py --gone",
        "cat <<-'END'\n\tit's python tools/app.py --a\n\tEND\nx=$((1 << 2))\npython tools/app.py --gone",
        "y=$(case $x in a) echo;; esac)\ncase $x in\n  b) python tools/app.py --gone ;;\nesac",
    ],
)
@pytest.mark.parametrize("frame", ["{}", "#!/bin/sh\nset -e\nmake all\n{}\necho done\n"])
def test_stale_flag_is_found_where_it_is_written(repo, script, frame):
    assert written(repo, check(repo, "ci/go.sh", frame.format(script).encode())) == ["--gone"]


@pytest.mark.parametrize(
    "script",
    [
        "echo python tools/app.py --gone",
        "log python tools/app.py --gone",
        "python tools/app.py --speed 1 # --gone",
        "python tools/app.py -- --gone",
        "python tools/app.py --$name --go$ne '--a b'",
        "python tools/app.py --speed $(date --utc) `id --user`",
        "python -m pytest tools/app.py --gone",
        "docker run image python tools/app.py --gone",
        "cd vendor/other\npython tools/app.py --gone",
        "python /opt/tools/app.py --gone\npython $OTHER/app.py --gone",
        "if x; then S=other.py A=--gone; else S=tools/app.py; fi\npython $S $A",
        "# deplint: ignore[unknown-cli-flag]\npython tools/app.py \\\n  --gone",
    ],
)
def test_look_alikes_are_left_alone(repo, script):
    assert check(repo, "go.sh", script).findings == ()


def test_workflow_steps(repo):
    workflow = """
        name: é python tools/app.py --no
        jobs:
          one:
            steps:
              - run: python tools/app.py --speed ${{ inputs.a || '--b' }} --plain
              - run: >
                  python tools/app.py
                  --folded
              - working-directory: tools
                run: |
                  # --block
                  python app.py \\
                    --block
              - run: "python tools/app.py \\"--quoted\\""
              - shell: python
                run: python tools/app.py --no
          two:
            defaults: {run: {working-directory: vendor}}
            steps:
              - run: python tools/app.py --no
        """
    report = check(repo, ".github/workflows/ci.yml", workflow)
    assert written(repo, report) == ["--plain", "--folded", "--block", "--quoted"]
    assert [finding.line for finding in report.findings] == [5, 8, 13, 14]


def test_markdown_is_checked_only_by_a_setting(repo):
    page = """
        python tools/app.py --prose
        ```console
        $ python tools/app.py --speed <your speed> --prompted
        python tools/app.py --output isn't a command
        ```
        ```python
        python tools/app.py --code
        ```
        1. Then:
           ~~~
           python tools/app.py --bare
           ~~~
        """
    assert check(repo, "README.md", page).findings == ()
    repo.write({"deplint.toml": "check-markdown = true"})
    assert written(repo, repo.check(*RULES)) == ["--prompted", "--bare"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("go.sh", b"python tools/app.py --gone\necho 'never closed"),
        ("go.sh", b"echo 'never closed"),
        ("go.sh", b"python tools/app.py --gone " + b"$(" * 5000),
        ("go.sh", b"((" * 5000 + b"\npython tools/app.py --gone"),
        ("go.sh", "python tools/app.py --gone".encode("utf-16")),
        (".github/workflows/ci.yml", b"run: python tools/app.py --gone\n\tbad: ["),
        (".github/workflows/ci.yml", b"[" * 50_000),
    ],
    ids=range(7),
)
def test_what_cannot_be_understood_is_named(repo, name, content):
    report = check(repo, name, content)
    assert report.findings == ()
    assert [unknown.path for unknown in report.unknowns] == [name]


def test_scrambled_scripts_give_only_findings_that_are_there(repo):
    pieces = [*"\"'`\\$(){}<>|&;#=\n\n   ", "$(", "${", "<<E", "\nE\n", "x=", "$x", "x=$x$x", "eval ", "cd ", "case "]
    pieces += ["\npython tools/app.py ", " --gone "] * 8
    chance = random.Random(1)
    repo.write({f"s{i}.sh": "".join(chance.choices(pieces, k=14)).encode() for i in range(400)})
    report = check(repo, "go.sh", "")
    assert report.findings
    assert written(repo, report) == [finding.flag for finding in report.findings]


def test_fix_spells_the_flag_out_and_keeps_line_ends(repo):
    text = "echo --spe\r\npython tools/app.py é --spe=1\r\n"
    (finding,) = check(repo, "go.sh", b"\xef\xbb\xbf" + text.encode()).findings
    assert finding.fix.safe
    assert finding.fix.edits[0].apply(text) == text.replace("--spe=", "--speed=")


def test_edit_refuses_text_that_has_changed():
    with pytest.raises(CannotEditError):
        ReplaceText(Location("go.sh", 2, 1), "--a", "--ab").apply("--a\n--b\n")


def test_fix_option_rewrites_scripts_and_tests(repo):
    test = "import os\ndef test_it():\n    os.system('python tools/app.py --spee 1')\n"
    repo.write({"tools/app.py": APP, "go.sh": "python tools/app.py --sp 1 --sp 2\n", "test_it.py": test})
    assert repo.run("check", "--fix").exit_code == 0
    assert repo.read("go.sh") == "python tools/app.py --speed 1 --speed 2\n"
    assert repo.read("test_it.py") == test.replace("--spee", "--speed")


@pytest.mark.parametrize("option", [("--since", "HEAD"), ("--staged",)])
def test_renaming_a_flag_reports_the_untouched_callers(repo, option):
    test = "from tools.app import p\ndef test_it():\n    assert p.parse_args(['--speed', '1'])\n"
    repo.write({"tools/app.py": APP, "go.sh": "python tools/app.py --speed 1 --old\n", "test_it.py": test}).commit()
    repo.write({"tools/app.py": APP.replace("--speed", "--pace")}).git("add", "-A")
    findings = json.loads(repo.run("check", *option, "--output-format", "json").stdout)["findings"]
    assert [(finding["path"], finding["flag"]) for finding in findings] == [
        ("go.sh", "--speed"),
        ("test_it.py", "--speed"),
    ]


def test_command_that_is_meant_to_fail(repo):
    assert check(repo, "go.sh", "! python tools/app.py --gone\n").findings == ()


@pytest.mark.parametrize(("first_line", "expected"), [("#!/usr/bin/env bash", ["--gone"]), ("Notes", [])])
def test_file_without_a_suffix_is_a_script_if_it_says_so(repo, first_line, expected):
    assert written(repo, check(repo, "bin/go", f"{first_line}\npython tools/app.py --gone\n")) == expected


def test_flags_of_a_factory_do_not_include_those_of_its_neighbours(repo):
    factories = """
        import argparse
        def common():
            parser = argparse.ArgumentParser()
            parser.add_argument("--shared")
            # parser.add_argument("--retired")
            return parser
        def other(parser):
            parser.add_argument("--gone")
        """
    program = "from base import common\nparser = common()\nparser.add_argument('--own')\nparser.parse_args()"
    lines = [f"python job.py --own 1 --shared 2 {flag}" for flag in ("", "--gone", "--retired")]
    repo.write({"base.py": factories, "job.py": program})
    assert written(repo, check(repo, "go.sh", "\n".join(lines))) == ["--gone", "--retired"]


def test_attributes_that_a_program_sets_by_name_are_not_stray(repo):
    program = APP.replace("p.parse_args()", "args = p.parse_args()\nargs.__setattr__(input(), 1)\nprint(args.other)")
    assert repo.write({"app.py": program}).found(*RULES) == []
