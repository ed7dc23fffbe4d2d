"""A flag is defined, and its value is never read.

## Why it matters
The program accepts the flag and ignores it, so whoever passes it is misled.

A flag is reported only when the parser and the parsed values never leave their file. Passing them to other code,
`vars(args)` and a computed `getattr` all count as reading every flag. So does another module importing the function
or variable that gives them. A flag whose help says that it is deprecated or ignored is left alone. For a click
command, the flag's parameter must be unused.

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
