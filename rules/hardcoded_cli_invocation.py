"""A test passes literal flags to its own program's `main`, runner or subprocess.

## Why it matters
Tests that call functions survive a change of flags. The rule is strict because many such tests are about the command
line.

It reports flags for `main`, `sys.argv`, click's `CliRunner.invoke`, and subprocesses that run this repository's
programs.

## Example
`server.py`:
```python
def main(argv):
    return 0
```

`test_server.py`:
```python
from server import main

def test_start():
    assert main(["--workers", "4"]) == 0
```

```console
$ deplint check --strict --output-format concise
test_server.py:4:12: error[hardcoded-cli-invocation] test_start runs the program with literal flags (--workers)
```

## Options
`test-files`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.flags.records import SiteKind
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.STRICT, prepare=Project.start_commands)
def hardcoded_cli_invocation(project: Project) -> Iterator[Finding]:
    for site in project.flags.sites(SiteKind.INVOCATION):
        yield Finding(
            f"{site.subject} runs the program with literal flags ({site.some_flags})",
            site.at,
            about=(site.at.path, site.test),
            help="unless the command line is what is tested, call the function behind it with plain arguments",
            flag=site.flags[0],
        )
