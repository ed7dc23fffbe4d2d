"""A target depends on a pip label whose distribution no manifest lists.

## Why it matters
The label names nothing, or what is only there as another distribution's dependency. `@pypi//name`,
`requirement("name")` and `.../pypi/name:name` count.

## Example
`pyproject.toml`:
```toml
[project]
name = "lab"
dependencies = []
```

`lab/BUILD`:
```starlark
py_library(name = "lab", deps = ["@pypi//numpy"])
```

```console
$ deplint check --strict --output-format concise
lab/BUILD:1:34: error[unlisted-target-distribution] //lab:lab depends on numpy, which no manifest lists
```
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.nodes import LabelKind
from deplint.targets.resolve.outside import pip_distribution


@rule(Level.STRICT, per_package=True)
def unlisted_target_distribution(project: Project) -> Iterator[Finding]:
    for listed in project.targets.deps(LabelKind.EXTERNAL):
        distribution = pip_distribution(listed.dep, listed.entry)
        if distribution and project.requirements.is_listed(distribution, listed.entry.path) is False:
            message = f"{listed.node.label} depends on {distribution}, which no manifest lists"
            advice = f'add "{distribution}" to the requirements that the label is made from, or remove the dep'
            yield listed.finding(message, help=advice, distribution=distribution)
