"""A project has a runtime requirement that nothing in it imports.

## Why it matters
Every user downloads the distribution and is bound by its version limits, for nothing.

Any import counts as a use: in a function, behind a guard, for types only, in a test or in a notebook. So does an entry
point, and a string that names the module, as in Django's `INSTALLED_APPS`. A stub distribution is used when its module
is. Extras and development groups are not judged, nor are well-known tools, servers, database drivers and plugins, which
work without being imported.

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
The fix removes the entry from its list. It is unsafe because a distribution may be run as a command, loaded by
name, or listed to limit the version that another requirement brings. Keep such an entry with
`# deplint: ignore[unused-distribution]`.

## Options
- `distribution-modules` says which modules a distribution gives, where the names differ.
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
