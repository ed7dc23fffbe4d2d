"""The command lines that a check suggests, spelled with the flags that it was given."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from deplint.command_lines import path_argument
from deplint.reports.next_steps import NextCommands

_MOST_PATHS = 3  # more would bury the advice


def next_commands(paths: Sequence[Path], flags: Mapping[str, Any]) -> NextCommands:
    """Return the commands that follow a `deplint check` with these paths and flags."""
    repository = list(_spelled(flags, "root", "config"))
    rules = list(_spelled(flags, "strict", "select", "extend_select", "ignore"))
    baseline = list(_spelled(flags, "no_baseline" if flags["no_baseline"] else "baseline"))
    filters = list(_spelled(flags, "since", "staged", "only_breaking"))
    places = ["PATH..."] if len(paths) > _MOST_PATHS else [path_argument(str(path)) for path in paths]
    # A baseline is written for all the default rules, so the selected ones are added to those.
    extended = {**flags, "extend_select": [*(flags["select"] or ()), *(flags["extend_select"] or ())]}
    baseline_rules = _spelled(extended, "strict", "extend_select", "ignore")
    return NextCommands(
        only_breaking=_check("--only-breaking", *repository, *rules, *baseline, *places),
        fix=_check("--fix", *repository, *rules, *baseline, *filters, *places),
        write_baseline=_check("--write-baseline", *repository, *baseline_rules, *baseline),
        staged=_check("--staged", *repository, *rules),
    )


def _spelled(flags: Mapping[str, Any], *names: str) -> Iterator[str]:
    """Yield the shell words for those of the named flags that were given."""
    for name in names:
        if value := flags[name]:
            yield f"--{name.replace('_', '-')}"
            if value is not True:
                yield shlex.quote(",".join(value) if isinstance(value, list) else str(value))


def _check(*words: str) -> str:
    return " ".join(["deplint check", *words])
