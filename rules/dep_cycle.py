"""Targets depend on each other.

## Why it matters
Neither Buck nor Bazel builds a cycle. Each group of targets that reach one another is reported once, at its first
entry. A cycle may lead through `data`, `srcs` or a `genrule`'s tools too. A dep that only some configurations have,
such as one in a `select`, closes no cycle here.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", deps = [":tax"])
py_library(name = "tax", deps = [":cart"])
```

```console
$ deplint check --output-format concise
shop/BUILD:1:35: error[dep-cycle] these targets form a cycle: //shop:cart -> //shop:tax -> //shop:cart
```
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR)
def dep_cycle(project: Project) -> Iterator[Finding]:
    for cycle in project.targets.cycles:
        (node, entry, dep), *others = cycle.entries
        yield Finding(
            "these targets form a cycle: " + " -> ".join(member.label for member in cycle.path),
            entry.at,
            about=tuple(sorted({member.key for member, _, _ in cycle.entries})),
            help="move what they share into a target of its own, or merge them",
            target=node.label,
            dep=dep.label,
            related=tuple(edge.at.saying(f"{start.label} depends on {end.label}") for start, edge, end in others),
        )
