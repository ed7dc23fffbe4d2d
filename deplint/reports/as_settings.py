"""The settings in force, as TOML, with the default and the inferred ones marked."""

import json
from collections.abc import Iterator, Mapping, Sequence

from deplint.conventions import Convention, Tally
from deplint.linter.project import Project
from deplint.linter.registry import Level, all_rules, select_rules
from deplint.settings import Settings


def settings_lines(project: Project) -> Iterator[str]:
    systems = ", ".join(f"{graph.dialect.name} ({len(graph.packages):,} packages)" for graph in project.targets.graphs)
    yield f"# build files: {systems or 'none'} (inferred)"
    defaults = Settings().as_table()
    for key, value in project.settings.as_table().items():
        if key == "prefixes" and value is None:
            yield f"{key} = {_toml([prefix for prefix in project.targets.facts.prefixes() if prefix])}  # inferred"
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


def convention_lines(tallies: Mapping[Convention, Sequence[Tally]]) -> Iterator[str]:
    """Yield each convention with its threshold and its counts, as comments, so that the output is still TOML."""
    for convention, of_convention in tallies.items():
        yield from ("", f"# {convention.name}: {convention.question}")
        yield f"#   for: {convention.counts_for}; against: {convention.counts_against}"
        yield f"#   needs: {_threshold(convention)}. {convention.reason}"
        if convention.setting:
            yield f"#   overridden by: {convention.setting}"
        for tally in of_convention:
            answer = "yes" if tally.holds else "no"
            yield f"#   {tally.subject or 'this repository'}: {answer} ({tally.votes_for:,} of {tally.total:,})"
        if not of_convention:
            yield "#   nothing to count in this repository"


def _threshold(convention: Convention) -> str:
    parts = []
    if convention.least_share or not convention.wins_ties:
        parts.append(f"{'at least' if convention.wins_ties else 'over'} {convention.least_share:.0%} in favour")
    if convention.fewest_for:
        parts.append(f"{convention.fewest_for} or more in favour")
    if convention.fewest_votes:
        parts.append(f"{convention.fewest_votes} or more in all")
    return ", and ".join(parts)


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)
