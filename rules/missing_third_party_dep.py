"""A target imports a distribution whose label it cannot reach.

## Why it matters
A target gets only the third-party packages that it depends on.

A pip hub whose lock files are all known decides, so an import that nothing in it gives is reported too. Elsewhere the
label must be known: from another target that imports and lists the distribution, Gazelle's manifest or `module-labels`.
Otherwise the import is at most an `indirect-dep`.

## Example
`lab/BUILD`:
```starlark
py_library(name = "fit", srcs = ["fit.py"], deps = ["@pypi//numpy"])
py_library(name = "plot", srcs = ["plot.py"])
```

`lab/fit.py`:
```python
import numpy
```

`lab/plot.py`:
```python
import numpy
```

```console
$ deplint check --output-format concise
lab/plot.py:1:1: error[missing-third-party-dep] //lab:plot imports numpy but does not depend on it
```

## Fix safety
As for `missing-dep`, in the other targets' spelling: a label, a helper such as `requirement` with its `load`, or a
target that stands for the distribution. Unsafe when the checkout has a package of that name, several pip hubs could be
meant, or the label's repository may be undeclared.

## Options
`distribution-modules`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.resolve.verdicts import Status


@rule(Level.ERROR, per_package=True, checks_imports=True, merges=True)
def missing_third_party_dep(project: Project) -> Iterator[Finding]:
    for unsatisfied in project.targets.unsatisfied_imports:
        if (
            unsatisfied.status is Status.UNREACHABLE
            and unsatisfied.is_eager
            and unsatisfied.is_expected
            and unsatisfied.is_third_party
        ):
            yield project.targets.import_finding(unsatisfied, " but does not depend on it")
