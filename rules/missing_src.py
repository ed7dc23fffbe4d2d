"""A target's `srcs` names a file that neither exists nor is generated.

## Why it matters
A file was deleted or renamed and its entry stayed. The target no longer builds, nor does anything that depends on it.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["basket.py"])
```

```console
$ deplint check --output-format concise
shop/BUILD:1:35: error[missing-src] //shop:cart lists basket.py, which does not exist
```

## Fix safety
Unsafe: the entry is removed, though the file may only have moved.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.project import Project
from deplint.registry import Level, rule
from deplint.targets.graph import Presence


@rule(Level.ERROR)
def missing_src(project: Project) -> Iterator[Finding]:
    for listed in project.targets.sources():
        if listed.file.presence is Presence.MISSING:
            message = f"{listed.node.label} lists {listed.file.entry.text}, which does not exist"
            yield listed.finding(message, intent=listed.removal)
