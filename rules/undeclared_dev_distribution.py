"""A test imports a distribution that neither the requirements nor a development group has.

## Why it matters
The tests fail in a new checkout.

Only imports that run as a test loads count. Any list of the project or of one above it may declare them, as may a
member of its uv workspace. What tox, nox or Hatch settings name is not judged.

## Example
`pyproject.toml`:
```toml
[project]
name = "shop"
dependencies = []

[dependency-groups]
test = ["pytest"]
```

`tests/test_tax.py`:
```python
import mock
import pytest
```

```console
$ deplint check --select undeclared-dev-distribution --output-format concise
tests/test_tax.py:1:1: error[undeclared-dev-distribution] the tests of shop import mock, but no list declares mock
```

## Options
`distribution-modules`, `allow-undeclared`, `test-files`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.requirements.wording import ALLOW_IT, finding_on, unjudged_imports, what_is_lacking


@rule(Level.STRICT, merges=True)
def undeclared_dev_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    found = list(project.requirements.undeclared_in_tests())
    imports = [undeclared for undeclared in found if isinstance(undeclared, UndeclaredImport)]
    yield from (_finding(project, undeclared) for undeclared in imports if not undeclared.exemption)
    yield from unjudged_imports(imports)
    yield from (unjudged for unjudged in found if isinstance(unjudged, Unjudged))
    yield from project.requirements.unjudged_projects()


def _finding(project: Project, undeclared: UndeclaredImport) -> Finding:
    subproject = project.requirements.project(undeclared.project)
    group = f"a development group of {subproject.name}" if subproject.name else "a list of development requirements"
    advice = f"add it to {group}, or {ALLOW_IT}"
    finding = finding_on(subproject, undeclared, "", advice, None, is_new=False)
    problem = f"import {undeclared.module}, but no list declares {what_is_lacking(undeclared)}"
    tests = f"the tests of {subproject.name}" if subproject.name else "the tests"
    return finding.replace(message=f"{tests} {problem}")
