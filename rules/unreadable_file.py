"""A source, build file or manifest cannot be decoded or parsed, or is past a limit.

## Why it matters
deplint cannot vouch for a file that it cannot read, and will not pass over it in silence. The rest of the repository
is still checked, and nothing is blamed on what the file might have said. This rule runs whatever `--select` names.

A source is unreadable only when its imports cannot be established: bad bytes, a string that never closes, or a broken
import. Other syntax errors are left to other tools.

What nobody would fix is only listed by `--verbose`: test data or a project template that no target owns, a build file
of a project that the project around it ignores, and a package without Python that is past a limit. Put other files that
are broken on purpose in the `exclude` setting.

## Example
`app.py`:
```python
from import path
```

```console
$ deplint check --output-format concise
app.py:1:1: error[unreadable-file] cannot read this file: an import statement is broken
```
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule

_HELP = "fix it, or put it in the exclude setting if it is meant to be so"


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
