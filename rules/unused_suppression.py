"""A `deplint: ignore` comment silences nothing.

## Why it matters
It will hide the next finding on that line. Only rules that ran are judged, so a comment that names none needs them all.
Other tools' markers never are.

## Example
`app.py`:
```python
import os  # deplint: ignore[missing-dep]
```

```console
$ deplint check --output-format concise
app.py:1:12: warning[unused-suppression] this comment silences no missing-dep finding
```
"""

from collections.abc import Iterator

from deplint.errors import did_you_mean
from deplint.findings import Finding, Location
from deplint.linter.project import Project
from deplint.linter.registry import Level, all_rules, rule


@rule(Level.WARNING, runs_last=True)
def unused_suppression(project: Project) -> Iterator[Finding]:
    ran, used, paths = project.suppression_usage
    unused = (suppression for suppression in project.suppressions.all(paths) if suppression not in used)
    for path, comment, name in unused:
        advice = f"remove {name} from the comment, or the comment if it names no other" if name else "remove it"
        if name and name not in all_rules():
            message = f"this comment names {name}, which is not a rule{did_you_mean(name, all_rules())}"
            advice = "correct the name or remove it; `deplint rule` lists the rules"
        elif name in ran and name != "unused-suppression":
            message = f"this comment silences no {name} finding"
        elif not name and len(ran) == len(all_rules()):
            message = "this comment silences no finding"
        else:
            continue
        yield Finding(message, Location(path, comment.line, comment.column), about=(path, name), help=advice)
