"""Shipped code imports a distribution in a function, without a guard, and no list for users has it.

## Why it matters
The package imports, so the fault shows only when a user calls the function. Such an import is called soft, since it
does not run as its module loads.

The dependencies count here, with any marker, and so does an extra. A development group does not, even where an extra
such as `all` takes in a whole group. An import is guarded if a `try` catches its failure, if it is under or after a
test of what is installed, if it is under a test of the platform or of Python's version, or if its module or a package
above that has a guarded import of the same library. The rule is strict, and a warning for what a change adds under
`--since` and `--staged`.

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
- `distribution-modules` says which modules a distribution gives, where the names differ.
- `allow-undeclared` lists the distributions that users are meant to install themselves.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.requirements.wording import finding_on, unjudged_imports, what_is_lacking


@rule(Level.STRICT, warns_if_new=True, merges=True, folds_into=("undeclared-distribution", "dev-only-distribution"))
def undeclared_soft_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    imports = project.requirements.undeclared_in_functions()
    for undeclared in imports:
        if not undeclared.exemption:
            subproject = project.requirements.project(undeclared.project)
            problem = f" in a function but does not declare {what_is_lacking(undeclared)}"
            if entries := undeclared.match.entries:
                problem = f" in a function, but only {entries[0].section.title} declares {undeclared.distribution}"
            where = f"the dependencies in {subproject.list_place}" + (" or to an extra" if subproject.is_built else "")
            advice = f"add it to {where}, catch the ImportError, or list it in allow-undeclared"
            yield finding_on(subproject, undeclared, problem, advice, None, is_new=False)
    yield from unjudged_imports(imports)
    yield from project.requirements.unjudged_projects()
