import pytest

from deplint.errors import CannotEditError
from deplint.findings import Location
from deplint.manifests.model import ListForm
from deplint.requirements.edits import ChangeRequirement

LIST = "[project]\ndependencies = {}\nname = 'shop'\n"
TABLE = "[tool.poetry.dependencies]\n{}"


def change(text, *, is_wanted):
    key = ("project", "dependencies") if text.startswith("[project]") else ("tool", "poetry", "dependencies")
    return ChangeRequirement(Location("pyproject.toml"), ListForm.TOML, key, "mid", is_wanted).apply(text)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("template", "without", "with_it"),
    [
        (LIST, "[]", '["mid"]'),
        (LIST, "[\n]", '[\n    "mid",\n]'),
        (LIST, "['a', 'z']", "['a', 'mid', 'z']"),
        (LIST, '[ "z", "a" ]  # all', '[ "z", "a", "mid" ]  # all'),
        (LIST, '[\n  "a",  # one\n  # two\n  "Z>1",\n]', '[\n  "a",  # one\n  "mid",\n  # two\n  "Z>1",\n]'),
        (LIST, '[\n\t"a",  # one\n]', '[\n\t"a",  # one\n\t"mid",\n]'),
        (TABLE, 'python = "^3.9"\na = "1"\nz = "1"\n', 'python = "^3.9"\na = "1"\nmid = "*"\nz = "1"\n'),
        (TABLE, "python = '^3.9'  # why\n\n[other]\n", "python = '^3.9'  # why\nmid = '*'\n\n[other]\n"),
        (TABLE, "", 'mid = "*"\n'),
    ],
)
def test_adding_and_removing_undo_each_other(template, without, with_it, newline):
    without, with_it = (template.format(entries).replace("\n", newline) for entries in (without, with_it))
    assert change(without, is_wanted=True) == with_it
    assert change(with_it, is_wanted=True) == with_it
    assert change(with_it, is_wanted=False) == without


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('[\n  "a"  # one\n]', '[\n  "a",  # one\n  "mid"\n]'),
        ('[\n  "a",\n  "b"]', '[\n  "a",\n  "b",\n  "mid"]'),
    ],
)
def test_adding_after_an_entry_without_a_comma(before, after):
    assert change(LIST.format(before), is_wanted=True) == LIST.format(after)


def test_removing_takes_every_spelling_and_only_its_own_comment():
    before = '[\n  # tools\n  "MID<2; os_name==\'nt\'",  # old\n  "Mid[x]", "a",\n]'
    assert change(LIST.format(before), is_wanted=False) == LIST.format('[\n  # tools\n  "a",\n]')


@pytest.mark.parametrize("text", ["[project]\n", "[project]\ndependencies = [", LIST.format("[1]")])
def test_a_text_that_does_not_fit_is_refused(text):
    with pytest.raises(CannotEditError):
        change(text, is_wanted=False)


def test_findings_carry_unsafe_fixes_that_clear_them(repo):
    text = '[project]\nname = "shop"\ndependencies = ["six"]\n[dependency-groups]\ndev = ["rich"]\n'
    rules = ("undeclared-distribution", "dev-only-distribution", "unused-distribution")
    for finding in repo.write({"pyproject.toml": text, "shop.py": "import yaml\nimport rich"}).check(*rules).findings:
        assert not finding.fix.safe
    repo.run("check", "--select", ",".join(rules), "--fix", "--unsafe-fixes")
    assert repo.read("pyproject.toml") == text.replace('["six"]', '["pyyaml", "rich"]')
    assert repo.found(*rules) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [("requirements.txt", b"attrs\rrequests\r"), ("setup.cfg", b"[options]\rinstall_requires =\r    attrs\r")],
)
def test_a_list_with_lone_carriage_returns_is_left_alone(repo, name, text):
    dynamic = '[project]\nname = "app"\ndynamic = ["dependencies"]\n[tool.setuptools.dynamic]\n'
    if name == "requirements.txt":
        repo.write({"pyproject.toml": dynamic + 'dependencies = { file = ["requirements.txt"] }'})
    repo.write({name: text, "app/__init__.py": "import numpy"})
    [finding] = repo.check("undeclared-distribution", fix=True, unsafe_fixes=True).findings
    assert "lone carriage return" in finding.help
    assert repo.read(name).encode() == text
