"""Shipped code imports a distribution that only a development group declares.

## Why it matters
Every developer and every CI job has the distribution, so the tests pass, and the import fails only for users.

Development groups are the dependency groups that are not named for production, the development lists of Poetry, PDM,
uv and Hatch, and the extras and requirements files that are named for development, tests, docs or linting. Only imports
that run as the module loads are judged, and not those of tests, docs or examples.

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
The fix adds the distribution to the project's dependencies and leaves the group as it is. It is unsafe
because every user will then install it, when moving the import may be the better fix. There is none for a distribution
that only one feature needs.

## Options
- `distribution-modules` says which modules a distribution gives, where the names differ.
- `allow-undeclared` lists the distributions that users are meant to install themselves.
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
