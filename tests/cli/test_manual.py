"""The manual names every command, flag and setting, and its links lead somewhere."""

import re
from pathlib import Path

import click
import pytest

from deplint.cli import main
from deplint.settings import Settings

PROJECT = Path(__file__).parents[2]


def prose(page):
    return re.sub(r"(?ms)^(```+).*?^\1$", "", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", main.commands)
def test_every_flag_is_in_the_manual(name):
    pages = (PROJECT / "docs" / page for page in ("cli.md", f"{name}.md"))
    text = "".join(prose(page) for page in pages if page.exists())
    options = (param for param in main.commands[name].params if isinstance(param, click.Option) and not param.hidden)
    assert f"`deplint {name}" in text
    assert {flag for option in options for flag in option.opts} - {"-h", "--help"} <= set(re.findall(r"--[\w-]+", text))


def test_the_table_of_settings_is_complete():
    assert set(re.findall(r"(?m)^\| `([\w-]+)` \|", prose(PROJECT / "docs/settings.md"))) == set(Settings().as_table())


@pytest.mark.parametrize(
    "page", [*sorted(PROJECT.glob("*.md")), *sorted(PROJECT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        linked = page.parent / path if path else page
        assert linked.exists()
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", prose(linked))
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
