"""The list of targets, as text or JSON."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_Rows = Sequence[Mapping[str, Any]]


def target_lines(rows: _Rows) -> Iterator[str]:
    for row in rows:
        yield f"{row['label']}  ({row['kind']}{'' if row['complete'] else ', not fully known'})"
        yield from (f"  {key}: {item}" for key in ("srcs", "deps", "named_deps") for item in row[key])


def render_targets_json(rows: _Rows) -> str:
    return json.dumps({"version": 1, "targets": rows}, indent=2) + "\n"
