"""A flag works only as a prefix of the real one.

## Why it matters
argparse accepts a prefix that fits one flag. The command breaks once a second flag starts the same way.

## Example
`server.py`:
```python
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("--workers", type=int)
print(parser.parse_args().workers)
```

`start.sh`:
```sh
python server.py --worker 4
```

```console
$ deplint check --output-format concise
start.sh:1:18: warning[abbreviated-cli-flag] --worker works only as an abbreviation of --workers
```

## Fix safety
Safe: the flag is spelled out. There is no fix for one that is built from pieces, or that another parser reads
differently.

## Options
`check-markdown`, `test-files`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Fix
from deplint.fixes.text import ReplaceText
from deplint.flags.records import FlagStatus
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.WARNING, prepare=Project.start_commands)
def abbreviated_cli_flag(project: Project) -> Iterator[Finding]:
    for bad in project.flags.judged_flags(FlagStatus.ABBREVIATED):
        (full,) = bad.candidates
        fix = Fix(f"write {full}", safe=True, edits=(ReplaceText(bad.at, bad.flag, full),))
        yield Finding(
            f"{bad.flag} works only as an abbreviation of {full}",
            bad.at,
            about=(bad.at.path, bad.owner, bad.flag),
            help=fix.description,
            flag=bad.flag,
            related=(bad.parser.saying("the parser"),),
            fix=fix if bad.is_fixable else None,
            comment_lines=(bad.command_line,),  # a comment cannot stand inside a continued shell command
        )
