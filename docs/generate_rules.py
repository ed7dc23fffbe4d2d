"""Write docs/rules.md from the rules' docstrings. Run it with `make docs`."""

import re
from pathlib import Path

from deplint.linter.registry import all_rules

PAGE = Path(__file__).with_name("rules.md")
INTRODUCTION = """\
<!-- Made from the docstrings in rules/ by `make docs`. -->
# Rules

An `error` fails the run and a `warning` is shown. A `strict` rule is off until `--strict`, `--select` or
`--extend-select` makes it an error, or the `rules` setting gives it a level. The build rules judge Python targets only.
`deplint rule NAME` prints a rule's page.

| Rule | Default | Reported when |
|---|---|---|
"""


def render():
    rules = all_rules().values()
    table = "".join(f"| [`{rule.name}`](#{rule.name}) | {rule.default} | {rule.summary} |\n" for rule in rules)
    pages = "".join(f"\n## {rule.name}\n\n{re.sub('(?m)^## ', '### ', rule.page)}\n" for rule in rules)
    return INTRODUCTION + table + pages


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
