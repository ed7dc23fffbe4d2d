"""The build tool does not let a target depend on one that it lists: by visibility, `within_view` or `testonly`.

## Why it matters
The build tool refuses the target. Every attribute that takes labels is checked.

A limit counts when it is explicit and fully evaluated, or a native rule's default; not when it is unset on a wrapper or
an unknown macro. `--nocheck_visibility` in `.bazelrc` is obeyed. Other languages' targets are reported for what a
change broke, and under `--strict`.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", deps = ["//tax"])
```

`tax/BUILD`:
```starlark
py_library(name = "tax")
```

```console
$ deplint check --output-format concise
shop/BUILD:1:35: error[invisible-dep] //shop:cart depends on //tax:tax, which is not visible to it
```
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.nodes import LabelKind
from deplint.targets.reference_findings import ABOUT_ACCESS
from deplint.targets.visibility import Restriction, visibility_violation

_PROBLEMS = {
    Restriction.VISIBILITY: "is not visible to it",
    Restriction.VISIBILITY_CAP: "is not visible to it",
    Restriction.WITHIN_VIEW: "is outside its within_view",
    Restriction.TESTONLY: "is only for tests",
}


@rule(Level.ERROR, per_package=True)
def invisible_dep(project: Project) -> Iterator[Finding]:
    for listed in project.targets.deps(LabelKind.TARGET):
        node, dep = listed.node, listed.dep
        if refused := visibility_violation(listed.graph, dep, node, listed.entry):
            message = f"{node.label} depends on {dep.label}, which {_PROBLEMS[refused.restriction]}"
            yield listed.finding(message, help=refused.advice)
    yield from project.targets.broken_references(ABOUT_ACCESS)
