"""A target imports a distribution whose label it cannot reach.

## Why it matters
The build tool gives a target only the third-party packages that it depends on.

A pip hub whose lock files are all known is the truth: an import is reported when the hub has its distribution and the
target does not reach that, and when nothing in the hub gives it. Elsewhere a distribution's label is learnt from the
repository, and this rule reports when another target imports the distribution and lists it, or when Gazelle's manifest
or the `module-labels` setting gives the label. Otherwise the import is at most an `indirect-dep`.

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
As for `missing-dep`. The label is spelled as the other targets spell it; where they use a helper such as
`requirement`, so does the fix, and it adds the helper's `load`. Where they go through a target of the repository that
stands for the distribution, so does the fix. It is unsafe when the checkout has a package of the same name, when
several pip hubs could be meant, and when the workspace is not known to declare the label's repository.

## Options
`distribution-modules` says which modules a distribution gives.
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
