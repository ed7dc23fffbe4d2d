"""The settings in force, as TOML, with the default and the inferred ones marked."""

import json
from collections.abc import Iterator, Mapping

from deplint.linter.project import Project
from deplint.linter.registry import Level, all_rules, select_rules
from deplint.settings import Settings


def settings_lines(project: Project) -> Iterator[str]:
    systems = ", ".join(f"{each.dialect.name} ({len(each.packages):,} packages)" for each in project.targets.graphs)
    yield f"# build files: {systems or 'none'} (inferred)"
    defaults = Settings().as_table()
    for key, value in project.settings.as_table().items():
        if key == "prefixes" and value is None:
            yield f"{key} = {_toml([prefix for prefix in project.targets.prefixes if prefix])}  # inferred"
        elif key != "rules":
            yield f"{key} = {_toml(value)}" + ("  # default" if value == defaults[key] else "")
    yield from ("", "[rules]")
    yield from _rule_lines(project.settings)


def _rule_lines(settings: Settings) -> Iterator[str]:
    running = select_rules(settings.rules)
    for name, rule in all_rules().items():
        line = f"{name} = {_toml(running.get(name, 'off'))}"
        if name in settings.rules:
            yield line
        else:
            remark = "default; on with --strict" if rule.default is Level.STRICT else "default"
            yield f"{'' if name in running else '# '}{line}  # {remark}"


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)
