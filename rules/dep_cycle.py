"""Targets depend on each other.

## Why it matters
Neither Buck nor Bazel builds a cycle, be it through `deps`, `data`, `srcs` or a `genrule`'s tools. Each group of
targets is reported once. Deps in a `select` do not count.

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
    for cycle, advice in project.targets.cycles:
        (node, entry, dep), *others = cycle.entries
        yield Finding(
            "these targets form a cycle: " + " -> ".join(member.label for member in cycle.path),
            entry.at,
            about=tuple(sorted({member.key for member, _, _ in cycle.entries})),
            help=advice,
            target=node.label,
            dep=dep.label,
            related=tuple(edge.at.saying(f"{start.label} depends on {end.label}") for start, edge, end in others),
        )
