"""The example on each rule's page is run, and must print what the page shows."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from deplint.linter.registry import all_rules

FILE = re.compile(r"^`([^`\n]+)`:\n```\w*\n(.*?)^```$", re.M | re.S)
SESSION = re.compile(r"^```console\n\$ deplint (.*?)\n(.*?)^```$", re.M | re.S)


def expanded(pattern):
    """Return the paths that a pattern stands for. `{a,b}.py` is two files, as in a shell."""
    braces = re.fullmatch(r"(.*)\{(.*)\}(.*)", pattern)
    return [braces[1] + name + braces[3] for name in braces[2].split(",")] if braces else [pattern]


@pytest.mark.parametrize("name", all_rules())
def test_example_prints_what_the_page_shows(repo, name):
    page = all_rules()[name].page
    repo.write({name: text for pattern, text in FILE.findall(page) for name in expanded(pattern)})
    command, output = SESSION.search(page).groups()
    assert f"[{name}]" in output
    assert repo.run(*shlex.split(command)).stdout == output
    assert all(finding.help or finding.fix for finding in repo.check(name).findings)


def test_the_manual_has_the_current_pages():
    generator = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "generate_rules.py"))
    assert generator["PAGE"].read_text(encoding="utf-8") == generator["render"](), "run `make docs`"
