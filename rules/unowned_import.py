"""A target imports a file of the repository that no target owns.

## Why it matters
The file is absent when the target runs.

Nothing is reported when its package is not fully evaluated, an unknown macro was handed the file, or a dep points into
its folder and the checkout lacks that build file.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["cart.py"])
```

`shop/cart.py`:
```python
from shop import tax
```

`shop/tax.py`:
```python
RATE = 0.2
```

```console
$ deplint check --output-format concise
shop/cart.py:1:1: error[unowned-import] //shop:cart imports shop.tax, but no target owns shop/tax.py
```

## Fix safety
As for `unowned-file`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.resolve.verdicts import Status


@rule(Level.ERROR, per_package=True, checks_imports=True, merges=True)
def unowned_import(project: Project) -> Iterator[Finding]:
    for unsatisfied in project.targets.unsatisfied_imports:
        if unsatisfied.status is Status.UNOWNED and unsatisfied.is_eager:
            path = unsatisfied.resolved.resolution.path
            yield project.targets.import_finding(unsatisfied, f", but no target owns {path}")
