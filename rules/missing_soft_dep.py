"""No dep of a target satisfies a soft import, which is one that need not run as the module loads.

## Why it matters
It fails only when that code runs, or is optional on purpose, so the rule is strict.

Soft imports are those in a function, under `TYPE_CHECKING`, guarded against `ImportError`, or under a test of the
platform, Python's version or `sys.modules`; and a literal `import_module` or `__import__`. One under `__name__ ==
"__main__"` is soft except in the target that runs the file. A fallback under `except` is soft unless the first choice
surely fails.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["cart.py"])
py_library(name = "tax", srcs = ["tax.py"])
```

`shop/cart.py`:
```python
def total():
    from shop import tax
```

`shop/tax.py`:
```python
RATE = 0.2
```

```console
$ deplint check --strict --output-format concise
shop/cart.py:2:5: error[missing-soft-dep] //shop:cart imports shop.tax but does not depend on it
```

## Fix safety
As for `missing-dep`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.resolve.verdicts import Status


@rule(
    Level.STRICT,
    per_package=True,
    checks_imports=True,
    merges=True,
    folds_into=("missing-dep", "missing-third-party-dep", "unowned-import"),
)
def missing_soft_dep(project: Project) -> Iterator[Finding]:
    for unsatisfied in project.targets.unsatisfied_imports:
        if unsatisfied.is_eager:
            continue
        if unsatisfied.status is Status.UNREACHABLE and unsatisfied.is_expected:
            yield project.targets.import_finding(unsatisfied, " but does not depend on it")
        elif unsatisfied.status is Status.UNOWNED:
            path = unsatisfied.resolved.resolution.path
            yield project.targets.import_finding(unsatisfied, f", but no target owns {path}")
