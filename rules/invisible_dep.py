"""A dep's visibility excludes the target that depends on it.

## Why it matters
The build tool refuses to analyse the target.

Visibility is judged when it is explicit and fully evaluated, or defaulted on a native rule. When it is unset on a macro
that is not known, or on a wrapper, it blocks nothing.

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
from deplint.project import Project
from deplint.registry import Level, rule
from deplint.targets.graph import Referent
from deplint.targets.visibility import is_visible


@rule(Level.ERROR)
def invisible_dep(project: Project) -> Iterator[Finding]:
    for listed in project.targets.deps(Referent.TARGET):
        node, dep, site = listed.node, listed.dep, listed.dep.target.site
        if is_visible(listed.graph, dep, node) is False:
            message = f"{node.label} depends on {dep.label}, which is not visible to it"
            yield listed.finding(message, help=f"widen its visibility in {site.path}:{site.line}")
