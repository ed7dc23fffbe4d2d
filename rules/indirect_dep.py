"""A target imports a module that it reaches only through another dep.

## Why it matters
It breaks when the other target drops that dep. Going through an alias, or a library with no sources, is not indirect.

It also covers what would be an error but for `deps` that cannot be evaluated, a distribution with no known label, or a
marker such as `@noautodeps`. Under `--since` and `--staged` a new finding is a warning, unless the import is sure to
work and a tenth of the targets, at least 20, already have one like it.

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
            finding = project.targets.import_finding(unsatisfied, f" but {problem}")
            yield finding.replace(is_harmless=unsatisfied.status is Status.INDIRECT and not finding.is_new)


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
