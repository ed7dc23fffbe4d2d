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
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.inferences import DepConvention
from deplint.targets.resolve.unsatisfied import UnsatisfiedImport
from deplint.targets.resolve.verdicts import Status

_MORE_SERIOUS = ("missing-dep", "missing-third-party-dep", "unowned-import", "missing-soft-dep")


@rule(Level.STRICT, per_package=True, checks_imports=True, warns_if_new=True, merges=True, folds_into=_MORE_SERIOUS)
def indirect_dep(project: Project) -> Iterator[Finding]:
    for unsatisfied in project.targets.unsatisfied_imports:
        if (problem := _problem(unsatisfied)) and not unsatisfied.belongs_to_dep:
            yield project.targets.import_finding(unsatisfied, f" but {problem}")


def _problem(unsatisfied: UnsatisfiedImport) -> str | None:
    if unsatisfied.verdict.convention is DepConvention.UNLISTED:
        return None
    if unsatisfied.status is Status.INDIRECT:
        return "reaches it only through another dep"
    if unsatisfied.verdict.may_be_satisfied:
        return unsatisfied.reason_in_words
    if unsatisfied.status is not Status.UNREACHABLE or unsatisfied.is_expected:
        return None
    if unsatisfied.verdict.convention is DepConvention.OTHERS_LISTED:
        return "does not list it, as the repository's other third-party imports are"
    # No tool adds the deps of such a target, so that is where they get forgotten.
    return "does not list it, in deps that are marked as kept by hand"
