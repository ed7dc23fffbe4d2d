"""Each format declares `used` and `spare`, and the code imports `used` and `absent`."""

import textwrap

import pytest

RULES = ("undeclared-distribution", "dev-only-distribution", "unused-distribution")
CODE = {"shop/__init__.py": "import used\nimport absent\n"}
PROJECT = '[project]\nname = "shop"\n'
SETUP = "from setuptools import setup\n"
UNDECLARED = "undeclared-distribution shop/__init__.py:2"

FORMATS = {
    "standard": ("pyproject.toml:5", {"pyproject.toml": PROJECT + 'dependencies = [\n"Used[x]>=1",\n"spare"]'}),
    "dotted keys": (
        "pyproject.toml:3",
        {"pyproject.toml": "project.name='shop'\n\n'project' . \"dependencies\"=['used','''spare''']"},
    ),
    "look-alikes": (
        "pyproject.toml:7",
        {
            "pyproject.toml": PROJECT + 'description = """\ndependencies = ["spare"]\n"""\n'
            'dependencies = ["used", # "spare"]\n"spare"]'
        },
    ),
    "poetry": (
        "pyproject.toml:6",
        {
            "pyproject.toml": '[tool.poetry]\nname = "shop"\n[tool.poetry.dependencies]\npython = "^3.9"\n'
            'used = "*"\nspare = "1"\nmore = { version = "1", optional = true }'
        },
    ),
    "flit": (
        "pyproject.toml:3",
        {"pyproject.toml": '[tool.flit.metadata]\nmodule = "shop"\nrequires = ["used", "spare"]'},
    ),
    "hatch hook": (
        "needs.txt:2",
        {
            "pyproject.toml": PROJECT
            + 'dynamic = ["dependencies"]\n[tool.hatch.metadata.hooks.requirements_txt]\nfiles = ["needs.txt"]',
            "needs.txt": "used\nspare",
        },
    ),
    "setup.cfg": (
        "setup.cfg:7",
        {
            "setup.cfg": "[metadata]\nname = shop\n[options]\n"
            "install_requires =\n  used; os_name!='java'\n  # spare\n  spare>1  # why"
        },
    ),
    "setup.cfg file": (
        "needs.txt:1",
        {"setup.cfg": "[options]\ninstall_requires = file: needs.txt", "needs.txt": "spare\nused"},
    ),
    "setup.py": ("setup.py:3", {"setup.py": SETUP + "setup(name='shop', install_requires=['used',\n'spare'])"}),
    "hashes": (
        "requirements.txt:4",
        {"requirements.txt": "--no-index\nused==1 \\\n  --hash=sha256:00\nspare==2 \\\n --hash=sha256:11"},
    ),
    "empty marker": ("requirements.txt:2", {"requirements.txt": "used==1;\nspare ;  # none"}),
    "urls": (
        "requirements.txt:2",
        {"requirements.txt": "-e git+https://example.invalid/a.git#egg=used\nwheels/spare-1.0-py3-none-any.whl"},
    ),
    "includes": (
        "lists/more.txt:2",
        {
            "requirements.txt": "-r lists/more.txt\n-c pins.txt\nused @ https://example.invalid/${TAG}.zip",
            "lists/more.txt": "-r ../requirements.txt\nspare",
        },
    ),
    "compiled": (
        "requirements.in:2",
        {"requirements.in": "used\nspare", "requirements.txt": "absent==1\nspare==1\nused==1"},
    ),
    "folder of lists": (
        "requirements/base.txt:2",
        {"requirements/base.txt": "used\nspare", "requirements/prod.txt": "-r base.txt"},
    ),
}
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
}


@pytest.mark.parametrize("save", SAVED_AS)
@pytest.mark.parametrize("name", FORMATS)
def test_format(repo, name, save):
    place, files = FORMATS[name]
    repo.write({**CODE, **{path: SAVED_AS[save](text) for path, text in files.items()}})
    assert sorted(repo.found(*RULES)) == [UNDECLARED, f"unused-distribution {place}"]


def test_requirements_in_utf_16(repo):
    repo.write({**CODE, "requirements.txt": "used\r\n".encode("utf-16")})
    assert repo.found(*RULES) == [UNDECLARED]


@pytest.mark.parametrize(
    "files",
    [
        {"pyproject.toml": '[dependency-groups]\nqa = ["absent"]\nall = [{include-group = "QA"}]'},
        {"pyproject.toml": '[project.optional-dependencies]\ntype-checks = ["absent"]'},
        {"pyproject.toml": '[tool.uv]\ndev-dependencies = ["absent"]'},
        {"pyproject.toml": '[tool.pdm.dev-dependencies]\nx = ["-e file:///${PROJECT_ROOT}/a#egg=absent"]'},
        {"pyproject.toml": '[tool.poetry.group.x.dependencies]\nabsent = "*"'},
        {"pyproject.toml": '[tool.hatch.envs.x]\ndependencies = ["absent @ {root:uri}/a"]'},
        {"pyproject.toml": "", "dev-requirements.txt": "-e .\nabsent"},
        {"pyproject.toml": "", "tests/requirements.txt": "absent"},
    ],
)
def test_development_groups(repo, files):
    manifest = PROJECT + 'dependencies = ["used"]\n' + files["pyproject.toml"]
    repo.write({**CODE, **files, "pyproject.toml": manifest})
    assert repo.found(*RULES) == ["dev-only-distribution shop/__init__.py:2"]


@pytest.mark.parametrize(
    ("path", "text", "line", "cause"),
    [
        ("pyproject.toml", PROJECT + "dependencies = [used]\n", 3, "not valid TOML"),
        ("pyproject.toml", PROJECT + 'dependencies = "used"', 3, "project.dependencies must be a list, not a string"),
        ("pyproject.toml", PROJECT + 'dependencies = [\n"used",\n3]', 5, "dependencies[1] must be a string"),
        ("pyproject.toml", PROJECT + 'dependencies = ["used >>> 1"]', 3, "not a valid requirement"),
        ("pyproject.toml", PROJECT + 'requires-python = "3.9"\ndependencies = []', 3, "not a version specifier"),
        ("pyproject.toml", "project = 1", 1, "project must be a table"),
        ("pyproject.toml", PROJECT + '[dependency-groups]\na = [{include-group = "a"}]', 4, "include itself"),
        ("pyproject.toml", PROJECT + '[dependency-groups]\na = [{include-group = "b"}]', 4, "not a group"),
        ("pyproject.toml", "[tool.poetry.dependencies]\nused = 1.0", 2, "must be a version in quotes"),
        ("requirements.txt", "used\n-r gone.txt", 2, "gone.txt, which does not exist"),
        ("requirements.txt", "used\n\nused = 1", 3, "not a valid requirement"),
        ("setup.cfg", "[options]\ninstall_requires = used\nnonsense", 3, "neither a [section] nor a setting"),
        ("setup.py", SETUP + "setup(install_requires=3)", 2, "must be a list of strings"),
        ("setup.py", SETUP + "setup(install_requires=['used'] name='shop')", 2, "not valid Python"),
    ],
)
def test_a_broken_manifest_is_one_finding_and_blames_no_import(repo, path, text, line, cause):
    (finding,) = repo.write({**CODE, path: text}).check(*RULES).findings
    assert (finding.rule, finding.path, finding.line) == ("unreadable-file", path, line)
    assert cause in finding.message


@pytest.mark.parametrize(
    "files",
    [
        {"pyproject.toml": PROJECT + 'dynamic = ["dependencies"]'},
        {"pyproject.toml": PROJECT},
        {"requirements.txt": "git+https://example.invalid/what.git"},
        {"requirements.txt": "-r https://example.invalid/more.txt"},
        {"hardware_requirements.txt": "A machine with two cores."},
        {"tests/fixtures/bad/pyproject.toml": "[project"},
    ],
)
def test_what_cannot_be_known_is_a_note(repo, files):
    report = repo.write({**CODE, **files}).check(*RULES)
    assert not report.findings
    assert [note.path for note in report.unknowns] == list(files)


def test_a_lock_file_declares_nothing(repo):
    repo.write({**CODE, "requirements.txt": "# This file was autogenerated by uv via a command\nspare==1"})
    assert repo.found(*RULES) == []


SCRIPTS = {
    "helpers and holes": """
        import os
        VERSION = os.environ["VERSION"]
        def pinned(name, *, floor=VERSION):
            return f"{name}>={floor}"
        setup(install_requires=[pinned("used"), "spare==%s" % VERSION])
    """,
    "both branches": """
        import sys
        options = {"name": "shop"}
        if sys.platform == "win32":
            options["install_requires"] = ["used"]
        else:
            options.update(install_requires=["spare"])
        setup(**options)
    """,
    "table with an unknown key": """
        import os
        TABLE = {"a": ("used",), "b": ("spare",)}
        setup(install_requires=["{}; os_name == 'nt'".format(name) for name in TABLE.get(os.getenv("KIND"), ())])
    """,
    "file by pathlib": """
        from pathlib import Path
        text = (Path(__file__).resolve().parent / "needs.txt").read_text(encoding="utf-8")
        setup(install_requires=[line for line in text.splitlines() if line and not line.startswith("#")])
    """,
    "file by generator": """
        import os.path
        def needs(name):
            with open(os.path.join(os.path.dirname(os.path.abspath(__file__)), name)) as lines:
                for line in lines:
                    line = line.split("#")[0].strip()
                    if not line:
                        continue
                    yield line
        def main():
            setup(install_requires=list(needs("needs.txt")))
        if __name__ == "__main__":
            main()
    """,
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_setup_py_is_followed(repo, name):
    repo.write({**CODE, "setup.py": SETUP + textwrap.dedent(SCRIPTS[name]), "needs.txt": "# all\n\nused\nspare # x\n"})
    findings = repo.check(*RULES).findings
    assert sorted(finding.distribution for finding in findings) == ["absent", "spare"]
    if "file" in name:
        assert (findings[0].path, findings[0].line) == ("needs.txt", 4)


@pytest.mark.parametrize(
    "script",
    [
        "from about import NEEDS\nsetup(install_requires=NEEDS)",
        "import about\nsetup(**about.options())",
        "import about\nneeds = ['used']\nabout.extend(needs)\nsetup(install_requires=needs)",
        "import about\nsetup(install_requires=[f'used-{about.kind}'])",
        "import about\nsetup(install_requires=['used'], extras_require=about.extras)",
        "a = []\ndef more():\n  global a\n  a = a + ['absent']\nmore()\nsetup(install_requires=a)",
        "def f(): return f() + f() + f() + f()\nsetup(install_requires=f())",
        "a = 'used'\n" + "a = a + a\n" * 60 + "setup(install_requires=[a])",
    ],
)
def test_setup_py_that_must_be_run_is_a_note(repo, script):
    report = repo.write({**CODE, "setup.py": SETUP + script}).check(*RULES)
    assert not report.findings
    assert [note.path for note in report.unknowns] == ["setup.py"]


def test_setup_py_is_never_run(repo):
    repo.write({**CODE, "setup.py": SETUP + "open('ran', 'w').write('x')\nsetup(install_requires=['used'])"})
    assert repo.found(*RULES) == [UNDECLARED]
    assert not (repo.root / "ran").exists()


def test_a_change_to_an_included_file_reaches_a_cached_run(repo):
    repo.write({**CODE, "requirements.txt": "-r more.txt", "more.txt": "used"})
    assert repo.found(*RULES, cache=True) == repo.found(*RULES, cache=True) == [UNDECLARED]
    assert repo.write({"more.txt": "used\nabsent"}).found(*RULES, cache=True) == []


@pytest.mark.parametrize("folder", ["", "inner/"])
@pytest.mark.parametrize(
    "files",
    [
        {"requirements.txt": "-r sub/lists/base.txt\n"},
        {"setup.cfg": "[metadata]\nname = shop\n[options]\ninstall_requires = file: sub/base.txt\n"},
        {
            "pyproject.toml": PROJECT + 'dynamic = ["dependencies"]\n'
            '[tool.setuptools.dynamic]\ndependencies = { file = "sub/base.txt" }\n'
        },
    ],
    ids=lambda files: next(iter(files)),
)
def test_a_list_in_a_submodule_that_is_not_checked_out_is_not_judged(repo, folder, files):
    files = {".gitmodules": '[submodule "sub"]\n\tpath = sub\n', **files, **CODE}
    report = repo.write({folder + name: text for name, text in files.items()}).check()
    assert report.findings == ()
    assert any("in a git submodule" in unknown.message for unknown in report.unknowns)


def test_a_submodule_exempts_only_its_own_files(repo):
    repo.write({".gitmodules": '[submodule "sub"]\n\tpath = sub\n', "requirements.txt": "-r subway/base.txt\n"})
    assert repo.found(cache=True) == ["unreadable-file requirements.txt:1"]
    repo.write({".gitmodules": '[submodule "sub"]\n\tpath = subway\n'})
    assert repo.found(cache=True) == []
