import tomllib

import pytest
from shop import BROKEN, CLEAN, app

OFF = '[rules]\nmissing-dep = "off"\n'


@pytest.mark.parametrize(
    "files",
    [
        {"deplint.toml": OFF},
        {"deplint.toml": OFF.replace("\n", "\r\n").encode("utf-8-sig")},
        {"deplint.toml": OFF.replace("[", "[tool.deplint.")},
        {"pyproject.toml": OFF.replace("[", "[tool.deplint.")},
        {"deplint.toml": 'exclude = ["app/"]\n', "pyproject.toml": "[tool.deplint]\n"},
        {"deplint.toml": '[per-path-ignores]\n"**/main.py" = ["missing-dep"]\n'},
        {"deplint.toml": '[module-labels]\n"lib.b" = "//lib:a"\n'},
        {"deplint.toml": '[rule-kinds]\npy_library = "none"\n'},
    ],
)
def test_settings_that_silence_the_finding(repo, files):
    assert repo.write(BROKEN).found() == ["missing-dep app/main.py:2"]
    assert repo.write(files).found() == []


def test_levels(repo):
    repo.write({**BROKEN, "app/BUILD": app('["//lib:a", "//lib:c"]')})
    result = repo.write({"x.toml": '[rules]\nmissing-dep = "warning"\nunused-dep = "warning"\n'}).run(
        "check", "--config", "x.toml"
    )
    assert (result.exit_code, result.stdout.count("warning[")) == (0, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("exclud = []", "did you mean exclude?"),
        ("zzz = 1", "the settings are rules, exclude"),
        ('exclude = "app"', "exclude: expected a list"),
        ("exclude = [1]", "expected a string"),
        ('exclude = ["!"]', "exclude: '!' is not a valid path pattern"),
        ('rules = {mising-dep = "off"}', "did you mean missing-dep?"),
        ('rules = {missing-dep = "warn"}', "did you mean warning?"),
        ('import-roots = ["../up"]', "inside the root"),
        ('module-labels = {a = "lib"}', "not a full label"),
        ('module-labels = {a = "//a:b:c"}', "not a full label"),
        ('module-labels = {a.b = "//a"}', "put quotes around"),
        ('check-markdown = "yes"', "true or false"),
        ("exclude = [", "cannot read the settings"),
        ("exclude = []\n[tool.deplint]", "outside [tool.deplint]"),
        (b"# \xff", "cannot read the settings"),
    ],
)
def test_a_bad_setting_names_its_file_and_cause(repo, text, cause):
    result = repo.write({**CLEAN, "deplint.toml": text}).run("check")
    assert result.exit_code == 2
    assert "deplint.toml: " in result.stderr and cause in result.stderr


def test_a_dangling_settings_file_is_not_passed_over(repo):
    (repo.write(CLEAN).root / "deplint.toml").symlink_to("gone")
    assert "deplint.toml: cannot read" in repo.run("check").stderr


def test_a_broken_pyproject_stops_the_run_only_if_it_holds_settings(repo):
    assert repo.write({**CLEAN, "pyproject.toml": "[project\n"}).found() == ["unreadable-file pyproject.toml:1"]
    assert repo.write({"pyproject.toml": "[tool.deplint]\n[project\n"}).run("check").exit_code == 2


def test_config_prints_settings_that_can_be_read_back(repo):
    settings = 'per-path-ignores = {"a b/*.py" = ["missing-dep"]}\n' + OFF
    shown = repo.write({**CLEAN, "deplint.toml": settings}).run("config").stdout
    assert "prefixes = []  # inferred" in shown
    assert tomllib.loads(shown)["per-path-ignores"] == {"a b/*.py": ["missing-dep"]}
    assert tomllib.loads(repo.write({"deplint.toml": shown}).run("config").stdout) == tomllib.loads(shown)
