"""A statement of a build file failed to evaluate, so Python targets may be missing.

## Why it matters
Either the build tool fails there too, or deplint does not understand the file. Other statements still count, but the
package gets no findings of unknown labels or unowned files.

Failures with no sign of Python, or in an ignored or test-data project, are only listed by `--verbose`. One that is
certain, or new, is an `invalid-build-file`.

## Example
`shop/BUILD`:
```starlark
NAMES = ["cart"]
py_library(name = NAMES[1])
```

```console
$ deplint check --output-format concise
shop/BUILD:2:1: warning[partial-build-file] cannot evaluate this statement: index 1 is out of range
```
"""

import re
from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule

_HELP = "fix it if the build tool fails here too; if not, say in the rule-kinds setting what its macro makes"


@rule(Level.WARNING, merges=True, folds_into=("invalid-build-file",))
def partial_build_file(project: Project) -> Iterator[Finding | Unjudged]:
    for place, is_set_aside in project.targets.failed_statements():
        message = f"cannot evaluate this statement: {place.message}"
        if is_set_aside:
            yield Unjudged(place.saying(message), "a file that is broken may be so on purpose")
        else:
            about = (place.path, re.sub(r" \(at .*\)$", "", place.message))
            yield Finding(message, place.saying(""), about, help=_HELP, cause=message)
