"""Shipped code imports a distribution that only a development group declares.

## Why it matters
Developers and CI have the distribution, so the import fails only for users.

Development groups are dependency groups not named for production; the development lists of Poetry, PDM, uv and Hatch;
and extras and requirements files named for development, tests, docs or linting. Imports count as for
`undeclared-distribution`.

## Example
`pyproject.toml`:
```toml
[project]
name = "shop"
dependencies = []

[dependency-groups]
test = ["faker"]
```

`shop/__init__.py`:
```python
import faker
```

```console
$ deplint check --output-format concise
shop/__init__.py:1:1: error[dev-only-distribution] shop imports faker, but only the dependency group test declares faker
```

## Fix safety
As for `undeclared-distribution`. The group is left as it is.

## Options
`distribution-modules`, `allow-undeclared`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.requirements.distributions import DeclaredIn
from deplint.requirements.wording import advice_and_fix, finding_on


@rule(Level.ERROR, merges=True)
def dev_only_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    requirements = project.requirements
    for undeclared in requirements.undeclared_imports():
        if not undeclared.exemption and undeclared.match.declared_in is DeclaredIn.DEVELOPMENT:
            subproject = requirements.project(undeclared.project)
            problem = f", but only {undeclared.match.entries[0].section.title} declares {undeclared.distribution}"
            advice, fix = advice_and_fix(subproject, undeclared, requirements.sibling_of(undeclared))
            yield finding_on(subproject, undeclared, problem, advice, fix, is_new=project.got_worse(undeclared))
    yield from requirements.unjudged_projects()
