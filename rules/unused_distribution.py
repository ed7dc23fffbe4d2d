"""A project has a runtime requirement that nothing in it imports.

## Why it matters
Every user installs it, and is bound by its version limits, for nothing.

Any import is a use, even in a test or a notebook. So is an entry point, or a string that names the module. Stubs are
used when their module is. Extras, development groups, and well-known tools, servers, drivers and plugins are skipped.

## Example
`pyproject.toml`:
```toml
[project]
name = "shop"
dependencies = ["requests", "tabulate"]
```

`shop/__init__.py`:
```python
import requests
```

```console
$ deplint check --select unused-distribution --output-format concise
pyproject.toml:3:29: error[unused-distribution] shop requires tabulate, but nothing imports it
```

## Fix safety
Unsafe: the distribution may be run as a command, loaded by name, or listed to limit a version.

## Options
`distribution-modules`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Location, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.manifests.model import Requirement
from deplint.requirements.edits import fix_by_removing
from deplint.requirements.subprojects import Subproject


@rule(Level.STRICT)
def unused_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    for subproject, (unused, unreadable) in project.requirements.usage():
        if unreadable:
            message = f"this file cannot be read, so no requirement of {subproject.title} is called unused"
            yield Unjudged(Location(unreadable, message=message), "a source cannot be read")
        else:
            yield from (_finding(project, subproject, requirement) for requirement in unused)
    yield from project.requirements.unjudged_projects()


def _finding(project: Project, subproject: Subproject, requirement: Requirement) -> Finding:
    pairings = project.requirements.pairings(subproject.key)
    pairing = next((pairing for pairing in pairings if pairing.distribution == requirement.name), None)
    advice = f"remove it from {requirement.at.path}"
    if pairing:
        advice = f"if it gives the unmatched module {pairing.module}, set {pairing.setting}; otherwise {advice}"
    return Finding(
        f"{subproject.title} requires {requirement.name}, but nothing imports it",
        requirement.at,
        about=(subproject.path, requirement.name),
        help=advice,
        distribution=requirement.name,
        fix=None if pairing and pairing.is_similar else fix_by_removing(subproject, requirement),
    )
