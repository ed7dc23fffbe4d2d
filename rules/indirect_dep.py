"""A target imports a module that it reaches only through another dep.

## Why it matters
It works today, and breaks the day the other target drops a dep that it no longer needs. An alias, or a library with
no sources, stands for what it lists, and is not indirect.

This also covers imports that would be errors but for something else: a part of `deps` that cannot be evaluated, a
distribution whose label the repository does not show, or a marker such as `@noautodeps`, which says that the target's
deps are kept by hand. Under `--since` and `--staged` a new finding is a warning.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["cart.py"], deps = [":price"])
py_library(name = "price", srcs = ["price.py"], deps = [":tax"])
py_library(name = "tax", srcs = ["tax.py"])
```

`shop/cart.py`:
```python
from shop import price, tax
```

`shop/price.py`:
```python
from shop import tax
```

`shop/tax.py`:
```python
RATE = 0.2
```

```console
$ deplint check --strict --output-format concise
shop/cart.py:1:1: error[indirect-dep] //shop:cart imports shop.tax but reaches it only through another dep
```

## Fix safety
As for `missing-dep`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.project import Project
from deplint.registry import Level, rule


@rule(Level.STRICT, warns_if_new=True)
def indirect_dep(project: Project) -> Iterator[Finding]:
    for build in project.builds:
        yield from build.gap_findings("indirect-dep")
