"""A target imports a file of the repository that no target owns.

## Why it matters
A new file was imported and never added to `srcs`, so it is absent wherever the build tool assembles the program.

Nothing is reported when the file's package could not be fully evaluated, when a macro that is not known was handed
the file, or when a dep points into its folder and that folder's build file is not in the checkout.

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
Unsafe: as `deplint sync` would do it, the file joins the target that holds its neighbours, or gets one like theirs.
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
