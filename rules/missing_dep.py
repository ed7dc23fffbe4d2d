"""A target imports a module whose owner it cannot reach.

## Why it matters
The import works where the whole checkout is on the path, and fails in the first test or binary that has no other route
to the module.

Only imports that run as the module loads count. There is one finding for each target and owner.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["cart.py"])
py_library(name = "tax", srcs = ["tax.py"])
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
shop/cart.py:1:1: error[missing-dep] //shop:cart imports shop.tax but does not depend on it
```

## Fix safety
Safe when there is one best owner (a library before a binary or a test) that the target may depend on, no cycle results,
and the list belongs to that one call. Otherwise the help says what is in the way.

## Options
`module-labels`, `import-roots`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.resolve.verdicts import Status


@rule(Level.ERROR, per_package=True, checks_imports=True, merges=True)
def missing_dep(project: Project) -> Iterator[Finding]:
    for unsatisfied in project.targets.unsatisfied_imports:
        if (
            unsatisfied.status is Status.UNREACHABLE
            and unsatisfied.is_eager
            and unsatisfied.is_expected
            and not unsatisfied.is_third_party
        ):
            yield project.targets.import_finding(unsatisfied, " but does not depend on it")
