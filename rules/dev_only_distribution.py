"""Shipped code imports a distribution that only a development group declares.

## Why it matters
Every developer and every CI job has the distribution, so the tests pass, and the import fails only for users.

Development groups are dependency groups, the development lists of Poetry, PDM, uv and Hatch, and the extras and
requirements files that are named for development, tests, docs or linting. Only imports that run as the module loads
are judged, and not those of tests, docs or examples.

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
The fix adds the distribution to the dependencies in `pyproject.toml` and leaves the group as it is. It is unsafe
because every user will then install it, when moving the import may be the better mend.

## Options
- `distribution-modules` says which modules a distribution gives, where the names differ.
- `allow-undeclared` lists the distributions that users are meant to install themselves.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.project import Project
from deplint.registry import Level, rule
from deplint.requirements.edits import fix_by_adding


@rule(Level.ERROR, merges=True)
def dev_only_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    for need in project.requirements.needs:
        if not need.development:
            continue
        subproject, distribution = need.subproject, need.distribution
        yield Finding(
            f"{subproject.title} imports {need.module}, but only {need.development.group} declares {distribution}",
            need.at,
            about=(subproject.path, distribution),
            help=f'add "{distribution}" to the dependencies in {subproject.list_place}, or import it only where needed',
            module=need.module,
            distribution=distribution,
            comment_lines=need.lines,
            fix=fix_by_adding(subproject.main, distribution),
        )
    yield from project.requirements.unknowable()
