"""A source, build file or manifest cannot be decoded or parsed, or is past a limit.

## Why it matters
What deplint cannot read must not pass in silence, so this rule runs whatever `--select` names. The rest is still
checked.

A source is unreadable only if its imports are: bad bytes, an unclosed string, or a broken import. `--verbose` alone
lists unowned test data and templates, build files of ignored projects, and packages without Python that are past a
limit.

## Example
`app.py`:
```python
from import path
```

```console
$ deplint check --output-format concise
app.py:1:1: error[unreadable-file] cannot read this file: an import statement is broken
```

## Options
`exclude`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule

_HELP = "fix it, or put it in the exclude setting if it is broken on purpose"


@rule(Level.ERROR, always=True)
def unreadable_file(project: Project) -> Iterator[Finding | Unjudged]:
    for place in dict.fromkeys(project.unreadable()):
        if isinstance(place, Unjudged):
            yield place
            continue
        message = f"cannot read this file: {place.message}"
        if project.targets.is_fixture(place.path):
            yield Unjudged(place.saying(message), "a file that is broken may be so on purpose")
        else:
            yield Finding(message, place.saying(""), (place.path,), help=_HELP)
