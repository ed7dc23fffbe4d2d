"""Shipped code imports a file of its project that the wheel leaves out.

## Why it matters
A checkout and an editable install have the file, so the tests pass, and the import fails only after a release. The
usual causes are a new subpackage that is not in `packages`, and a folder without `__init__.py` that `find_packages`
passes over.

Only imports that are sure to run as the module loads are judged, and only where the settings of setuptools, Hatchling,
Flit, PDM, Poetry or uv say all that the wheel holds. There is one finding for each package or file that is left out.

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

from deplint.findings import Finding, Location, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, merges=True)
def unshipped_import(project: Project) -> Iterator[Finding | Unjudged]:
    for subproject, unshipped in project.requirements.unshipped_imports():
        statement, entry_chain = unshipped.statement, unshipped.entry_chain
        yield Finding(
            f"{subproject.title} imports {unshipped.module}, but its wheel leaves out {unshipped.left_out}",
            unshipped.at,
            about=(subproject.path, unshipped.left_out),
            help=f"have {subproject.layout_path} ship {unshipped.left_out}, or move what is imported into shipped code",
            module=unshipped.module,
            breaks=entry_chain and entry_chain.name,
            note=entry_chain and f"after an install from the wheel, this breaks {entry_chain.description}",
            comment_lines=tuple(range(statement.line, statement.end_line + 1)),
        )
    for subproject in project.requirements.inexact_wheels():
        problem = f"the wheel of {subproject.title} may hold more than its settings show"
        at = Location(subproject.layout_path, message=f"{problem}, so no file is called unshipped")
        yield Unjudged(at, "a wheel's files are known only by building it")
