"""A flag is defined, and its value is never read.

## Why it matters
Whoever passes the flag is misled.

The parser and its values must stay in their file: passing them on, importing them elsewhere, `vars(args)` and a
computed `getattr` count as reading every flag. Flags described as deprecated or ignored are skipped. For click, the
parameter must be unused.

## Example
`server.py`:
```python
import argparse

def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--workers", type=int)
    parser.add_argument("--port", type=int)
    print(parser.parse_args().port)
```

```console
$ deplint check --strict --output-format concise
server.py:5:5: error[unread-cli-flag] --workers is accepted, but its value is never read
```
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.STRICT)
def unread_cli_flag(project: Project) -> Iterator[Finding]:
    for unread in project.flags.unread_flags():
        yield Finding(
            f"{unread.flag} is accepted, but its value is never read",
            unread.at,
            about=(unread.at.path, unread.flag),
            help=f"use {unread.dest}, or remove the flag",
            flag=unread.flag,
        )
