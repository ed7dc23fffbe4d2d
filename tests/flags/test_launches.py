"""Every command that starts a program is judged, reported as running nothing, or counted with its cause."""

import json

import pytest

APP = """import argparse
def main():
    p = argparse.ArgumentParser()
    p.add_argument("--speed")
    p.parse_args()
if __name__ == "__main__":
    main()
"""
FILES = {"shop/__init__.py": "", "shop/app.py": APP, "tools/job.py": APP}
RULES = ("unknown-cli-flag", "invalid-cli-args", "missing-program")
MISSING = ["missing-program ci/go.sh:1"]


@pytest.mark.parametrize(
    "script",
    [
        "fleet run --nnodes=2 --standalone shop/app.py --gone",
        "python -m fleet.launch --num_gpus 2 shop/app.py --gone",
        "python -m cProfile -o out shop/app.py --gone",
        "srun --gres gpu:1 python shop/app.py --gone",
        "ray job submit --address $A -- python -m shop.app --gone",
        "nsys profile -o out --trace cuda python shop/app.py --gone",
        "srun -n 2 bash -c 'python shop/app.py --gone'",
        "sbatch --wrap 'python shop/app.py --gone'",
        'echo "`python shop/app.py \\\n --gone`"',
        'RUN="\n  torchrun shop/app.py \\\n  --gone\n"\nmake\n$RUN',
        "python $PWD/shop/app.py --gone",
        "python job.py --gone",
        "# torchrun \\\npython shop/app.py --gone",
        "f() { cd web; }\nfunction g {\n cd web\n}\n{ cd web; } | cat\npython shop/app.py --gone",
    ],
)
def test_judged(repo, script):
    report = repo.write(FILES | {"ci/go.sh": script}).check(*RULES)
    assert ([finding.flag for finding in report.findings], report.command_lines) == (["--gone"], (1, 1))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("fleet shop/app.py --gone", "how fleet runs it"),
        ("$LAUNCH shop/app.py --gone", "launcher is in a variable"),
        ("docker run image torchrun --nnodes 1 shop/app.py --gone", "how docker runs it"),
        ('"$PYTHON" "$1" --gone', "program is in a variable"),
        ('python "$1" --gone', "program is in a variable"),
        ("torchrun --nnodes 1 $SCRIPT --gone", "program is in a variable"),
        ("python -m shop.$NAME --gone", "which file it is"),
        ("git clone $URL .\npython job.py --gone", "which file it is"),
        ("detach uv run -m shop.app --gone", "whether, or how, this text is run"),
        ("ssh host 'python shop/app.py --gone'", "whether, or how, this text is run"),
        ("cat > job <<END\npython -m shop.app --gone\nEND", "whether, or how, this text is run"),
        ('python shop/app.py "$@"', "none of the arguments"),
    ],
)
def test_counted_with_its_cause(repo, script, cause):
    report = repo.write(FILES | {"ci/go.sh": script}).check(*RULES)
    assert (report.findings, report.command_lines) == ((), (0, 1))
    assert [cause in unknown.message for unknown in report.unknowns] == [True]


def test_other_programs_are_not_counted(repo):
    lines = ["python -m pytest shop/app.py -q", "ruff check shop/app.py --fix", "python -m other.tool --a"]
    lines += ["python -c 'print(1)'", "python --version", "echo python shop/app.py", "# python shop/app.py"]
    lines += ["python /opt/other.py", "conda install python numpy", "uv pip install --python python3 shop"]
    report = repo.write(FILES | {"go.sh": "\n".join(lines)}).check(*RULES)
    assert (report.findings, report.unknowns, report.command_lines) == ((), (), (0, 0))


def test_summary_gives_the_share(repo):
    repo.write(FILES | {"go.sh": "python shop/app.py\npython -m shop.app --speed 1\nfleet shop/app.py -x\n"})
    assert "66% of command lines judged: see --verbose" in repo.run("check").stdout
    summary = json.loads(repo.run("check", "--output-format", "json").stdout)["summary"]
    assert (summary["command_lines"], summary["command_lines_judged"]) == (3, 2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "setup.py",
            'setup(entry_points={"console_scripts": [\n # "old=a:b",\n "a=b:c [x]", "till=shop.app:main"]})',
        ),
        ("setup.py", 'setup(entry_points="""\n  [console_scripts]\n  till=shop.app:main\n""")'),
        ("setup.py", "setup(entry_points=dict(console_scripts=['till=shop.app:main']))"),
        ("setup.cfg", "[options.entry_points]\r\nconsole_scripts =\r\n  a = b:c\r\n  till = shop.app:main\r\n"),
        ("libs/till/pyproject.toml", "[project.scripts]\ntill = 'shop.app:main'\n"),
    ],
)
def test_installed_command(repo, name, text):
    repo.write(FILES | {name: text.encode(), "go.sh": "till --gone\nold --gone\n"})
    assert repo.found("unknown-cli-flag") == ["unknown-cli-flag go.sh:1"]


@pytest.mark.parametrize(
    "script",
    [
        "python -m shop.gone",
        "python -m shop.gone.deeper",
        "python -m tools.gone",
        "python tools/gone.py --a",
        "torchrun --nnodes 1 gone.py",
        "./tools/gone.py",
        "bash tools/gone.sh",
        'python "$(dirname "$0")/job.py"',
    ],
)
def test_missing_program(repo, script):
    assert repo.write(FILES | {"ci/go.sh": script}).found(*RULES) == MISSING


@pytest.mark.parametrize(
    ("script", "files"),
    [
        ("curl -O $URL/get.py\npython get.py", {}),
        ("unzip $KIT\npython evaluate.py", {}),
        ("cd kit\npython evaluate.py", {}),
        ("cd $KIT\npython tools/gone.py", {}),
        ("python kit/evaluate.py", {}),
        ("# Run this in a checkout of the kit.\n./tools/gone.sh", {}),
        ("make_it > tools/gone.py\npython tools/gone.py", {}),
        ("if [ -f tools/gone.py ]; then python tools/gone.py; fi", {}),
        ("python tools/gone.py", {"tools/gone.py.in": ""}),
        ("python tools/gone.py", {".gitignore": "/tools/gone.py\n"}),
        ("python -m shop.fast", {"shop/fast.pyx": ""}),
        ("python -m shop.rpc_pb2", {}),
        ("python -m shop.plugin", {"shop/__init__.py": "__path__ = extend_path(__path__, __name__)"}),
        ("python -m shop.kit.run", {".gitmodules": '[submodule "kit"]\n\tpath = shop/kit\n'}),
        ("python -m deepspeed.env_report", {"deepspeed/example.py": ""}),
        ("python -m google.cloud.other", {"google/cloud/mine/__init__.py": ""}),
    ],
)
def test_program_that_may_come_from_elsewhere(repo, script, files):
    assert repo.write(FILES | files | {"ci/go.sh": script}).found(*RULES) == []


def test_workflow_runs_in_the_root_of_its_checkout(repo):
    job = "jobs:\n  a:\n    steps:\n      - run: python job.py\n"
    other = job + "      - uses: actions/checkout@v4\n        with:\n          repository: other/tools\n"
    repo.write(FILES | {".github/workflows/a.yml": job, ".github/workflows/b.yml": other})
    (finding,) = repo.check(*RULES).findings
    assert finding.path == ".github/workflows/a.yml"
    assert finding.message == "there is no script job.py to run; did you mean tools/job.py?"


def test_test_that_runs_a_missing_module(repo):
    test = "import subprocess, sys\ndef test_it():\n    subprocess.run([sys.executable, '-m', 'shop.gone', '--a'])\n"
    assert repo.write(FILES | {"test_it.py": test}).found(*RULES) == ["missing-program test_it.py:3"]


@pytest.mark.parametrize(
    ("script", "removed"),
    [
        ("python tools/job.py", "tools/job.py"),
        ("python -m tools.job; wget $URL", "tools/job.py"),
        ("python -m solo", "solo.py"),
        ("python job.py", "ci/job.py"),
        ("bash kit/start.sh", "kit/start.sh"),
        ("till --speed 1", "pyproject.toml"),
    ],
)
def test_program_that_a_change_removes(repo, script, removed):
    files = FILES | {"solo.py": APP, "ci/job.py": APP, "kit/start.sh": "", "ci/go.sh": script + "\npython tools/old.py"}
    repo.write(files | {"pyproject.toml": "[project.scripts]\ntill = 'shop.app:main'\n"}).commit()
    assert repo.found(*RULES, since="HEAD") == []
    repo.git("rm", "-q", removed)
    assert repo.found(*RULES, since="HEAD") == MISSING


def test_backslash_that_ends_the_file_is_no_word(repo):
    assert repo.write(FILES | {"go.sh": "python shop/app.py --speed 1 \\"}).found(*RULES) == []


def test_module_that_has_moved_to_another_tree(repo):
    files = {"research/old/run.py": APP, "ci/go.sh": "python -m shop.old.run"}
    assert repo.write(FILES | files).found(*RULES) == MISSING
