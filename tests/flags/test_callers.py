"""Launchers, containers, Makefiles and the `args` of targets."""

import pytest

APP = """import argparse
def main():
    p = argparse.ArgumentParser()
    p.add_argument("--speed")
    p.parse_args()
if __name__ == "__main__":
    main()
"""
FILES = {
    "shop/__init__.py": "",
    "shop/app.py": APP,
    "pyproject.toml": "[project]\nname = 'shop'\n[project.scripts]\nshop = 'shop.app:main'\n",
}
RULES = ("unknown-cli-flag", "invalid-cli-args")
IMAGE = "FROM python\nWORKDIR /srv\nCOPY . .\n"


def written(repo, files):
    """Return the text at each finding's location, as far as its flag goes."""
    findings = repo.write(FILES | files).check(*RULES).findings
    return [f.flag and repo.read(f.path).split("\n")[f.line - 1][f.column - 1 :][: len(f.flag)] for f in findings]


@pytest.mark.parametrize(
    "start",
    [
        "shop",
        "uv run shop",
        "uv run --with rich --no-sync shop/app.py",
        "uv run -m shop.app",
        "uv run --directory shop app.py",
        "poetry run shop",
        "conda run -n base --no-capture-output python shop/app.py",
        "torchrun --standalone --nproc_per_node 2 shop/app.py",
        "torchrun --nproc-per-node=$N --standalone -m shop.app",
        "torchrun $DISTRIBUTED_ARGS shop/app.py",
        "python -m torch.distributed.run --nnodes 1 shop/app.py",
        "accelerate launch --config_file a.yaml --multi_gpu shop/app.py",
        "deepspeed --num_gpus 2 --module shop.app",
        "coverage run -p shop/app.py",
    ],
)
def test_program_behind_a_launcher(repo, start):
    assert written(repo, {"go.sh": f"{start} --speed 1 --gone\n"}) == ["--gone"]


@pytest.mark.parametrize(
    "start",
    [
        "uv run --frozen mypy shop/app.py",
        "uv run --no-sync ruff check shop",
        "uv run --package shop pytest",
        "uv run --directory other shop/app.py",
        "uvx shop",
        "pip install shop",
        "sudo -E black shop/app.py",
        "torchrun --standalone -m pytest shop/app.py",
        "torchrun --no-python lint shop/app.py",
        "coverage run -m pytest shop/app.py",
        "docker run image python shop/app.py",
        "shop() { :; }\nshop",
        "cmake \\\n  shop",
    ],
)
def test_another_program_gets_the_flag(repo, start):
    assert written(repo, {"go.sh": f"{start} --gone\n"}) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Dockerfile", IMAGE + "RUN --mount=type=cache,target=/a python shop/app.py \\\n  # why\n  --gone\n"),
        ("Dockerfile", IMAGE + 'CMD ["python", "/srv/shop/app.py", "--gone"]\n'),
        ("Dockerfile", IMAGE + 'ENTRYPOINT ["python", "-m", "shop.app"]\nCMD ["--gone"]\n'),
        ("Dockerfile", IMAGE + 'ENTRYPOINT ["shop"]\nCMD ["--gone"]\n'),
        ("Dockerfile", IMAGE + "RUN <<END\npython shop/app.py --gone\nEND\n"),
        ("docker/api.Dockerfile", "FROM python\nCOPY shop/app.py /run.py\nCMD python /run.py --gone\n"),
        ("compose.yaml", "services:\n  a:\n    volumes: ['.:/a']\n    command: python /a/shop/app.py --gone\n"),
        ("Makefile", "PY = uv run python\nrun:\n\t@$(PY) shop/app.py --speed $(N) \\\n\t  --gone\n"),
        ("Makefile", "PYTHON ?= python3\nrun:\n\tcd shop && $(PYTHON) app.py --gone\n"),
        ("BUILD", "py_binary(name = 'app', srcs = ['shop/app.py'], args = ['--speed=$(location :a)', '--gone'])\n"),
    ],
)
@pytest.mark.parametrize("save", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_stale_flag_is_found_where_it_is_written(repo, name, text, save):
    found = written(repo, {name: save("# A comment.\n" + text), "MODULE.bazel": ""})
    assert found == ["--gone"]


def test_compose_command_goes_to_the_entry_point_of_its_image(repo):
    image = IMAGE + 'ENTRYPOINT ["python", "shop/app.py"]\n'
    compose = "services:\n  a:\n    build: .\n    command:\n      - --speed\n      - ${N}\n      - --gone\n"
    assert written(repo, {"Dockerfile": image, "compose.yaml": compose}) == ["--gone"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Dockerfile", "FROM other\nRUN python shop/app.py --gone\n"),
        ("Dockerfile", IMAGE + "WORKDIR /opt\nRUN python shop/app.py --gone\n"),
        ("Dockerfile", IMAGE + "RUN cat <<END > notes\npython shop/app.py --gone\nEND\n"),
        ("Dockerfile", IMAGE + 'ENTRYPOINT python shop/app.py\nCMD ["--gone"]\n'),
        ("compose.yaml", "services:\n  a:\n    image: other\n    command: python shop/app.py --gone\n"),
        ("Makefile", "help:\n\t@echo python shop/app.py --gone\n"),
        ("Makefile", "FILES = \\\n\t./shop/app.py --gone\n"),
        ("Makefile", "run:\n\tcd other; python shop/app.py --gone\n"),
    ],
)
def test_look_alikes_are_left_alone(repo, name, text):
    assert written(repo, {name: text}) == []


@pytest.mark.parametrize(("kind", "expected"), [("py_binary", []), ("py_test", ["invalid-cli-args BUILD:1"])])
def test_whoever_runs_a_binary_can_add_what_it_requires(repo, kind, expected):
    source = "import argparse\np = argparse.ArgumentParser()\np.add_argument('-a')\np.add_argument('b')\np.parse_args()"
    build = f"{kind}(name = 'app', srcs = ['app.py'], args = ['-a 1'])\n"
    assert repo.write({"MODULE.bazel": "", "BUILD": build, "app.py": source}).found(*RULES) == expected


@pytest.mark.parametrize(
    ("more_files", "expected"),
    [({}, ["--gone"]), ({"app.py": APP}, ["--gone"]), ({"app.py": APP.replace("--speed", "--gone")}, [])],
)
def test_script_may_be_run_from_any_folder_above_it(repo, more_files, expected):
    assert written(repo, {"shop/scripts/go.sh": "python app.py --gone 1\n"} | more_files) == expected
