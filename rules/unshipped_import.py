"""Shipped code imports a file of its project that the wheel leaves out.

## Why it matters
An editable install has the file, so the import fails only after a release. Usually `packages` lacks a new subpackage,
or a folder lacks `__init__.py`.

Imports at load, unguarded ones in functions, and entry points count. The settings of setuptools, Hatchling, Flit, PDM,
Poetry or uv must say all that the wheel holds.

## Example
`pyproject.toml`:
```toml
[project]
name = "shop"
dependencies = []

[tool.setuptools]
packages = ["shop"]
```

`shop/__init__.py`:
```python
from shop.tax import RATE
```

`shop/tax/__init__.py`:
```python
RATE = 1
```

```console
$ deplint check --output-format concise
shop/__init__.py:1:1: error[unshipped-import] shop imports shop.tax, but its wheel leaves out shop/tax
```
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, merges=True)
def unshipped_import(project: Project) -> Iterator[Finding | Unjudged]:
    for subproject, absent in project.requirements.absent_modules():
        if absent.file:
            use = f"{absent.entry_point.title} needs" if absent.entry_point else f"{subproject.code_title} imports"
            owner = f"the wheel of {subproject.title}" if absent.entry_point else "its wheel"
            entry_chain = absent.entry_chain
            yield Finding(
                f"{use} {absent.module}, but {owner} leaves out {absent.left_out}",
                absent.at,
                about=(subproject.path, absent.left_out),
                help=f"have {subproject.layout_path} ship {absent.left_out}, or move what is needed into shipped code",
                module=absent.module,
                breaks=absent.breaks,
                note=entry_chain and f"after an install from the wheel, this breaks {entry_chain.description}",
                comment_lines=tuple(range(absent.at.line, absent.end_line + 1)),
            )
    yield from project.requirements.inexact_wheels()
