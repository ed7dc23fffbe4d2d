"""Shipped code imports a distribution in a function, without a guard, and no list for users has it.

## Why it matters
The import fails when a user calls the function. Under `--since` and `--staged` a new finding is a warning.

Dependencies and extras count; development groups do not, even through an extra such as `all`. A guard is a `try`; a
test of what is installed, the platform or Python's version; or a guarded import of the same library in the module or a
package above.

## Example
`pyproject.toml`:
```toml
[project]
name = "shop"
dependencies = []
```

`shop/__init__.py`:
```python
def load(text):
    import yaml

    return yaml.safe_load(text)
```

```console
$ deplint check --select undeclared-soft-distribution --output-format concise
shop/__init__.py:2:5: error[undeclared-soft-distribution] shop imports yaml in a function but does not declare pyyaml
```

## Options
`distribution-modules`, `allow-undeclared`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.requirements.wording import ALLOW_IT, does_not_declare, finding_on, unjudged_imports


@rule(Level.STRICT, warns_if_new=True, merges=True, folds_into=("undeclared-distribution", "dev-only-distribution"))
def undeclared_soft_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    imports = project.requirements.undeclared_in_functions()
    for undeclared in imports:
        if not undeclared.exemption:
            subproject = project.requirements.project(undeclared.project)
            problem = f" in a function{does_not_declare(subproject, undeclared)}"
            if entries := undeclared.match.entries:
                problem = f" in a function, but only {entries[0].section.title} declares {undeclared.distribution}"
            where = f"the dependencies in {subproject.list_place}" + (" or to an extra" if subproject.is_built else "")
            advice = f"add it to {where}, catch the ImportError, or {ALLOW_IT}"
            yield finding_on(subproject, undeclared, problem, advice, None, is_new=False)
    yield from unjudged_imports(imports)
    yield from project.requirements.unjudged_projects()
