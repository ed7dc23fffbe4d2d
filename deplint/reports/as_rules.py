"""The rules and their pages, as JSON."""

import json
from collections.abc import Iterable

from deplint.linter.registry import Rule


def render_rules_json(rules: Iterable[Rule]) -> str:
    rows = [{"name": rule.name, "default": rule.default, "summary": rule.summary, "page": rule.page} for rule in rules]
    return json.dumps({"version": 1, "rules": rows}, indent=2) + "\n"
