"""A command line has a flag, or a test sets an `args.x`, that the parser does not have.

## Why it matters
The command fails as soon as it runs, and the tests and scripts that nobody runs every day are the ones that a rename
misses. An attribute that no flag defines is worse: nothing fails, and the test checks the default.

Tests, shell scripts and CI workflows are checked against the argparse or click parser that their flags reach. Only a
parser whose flags are all known is used, and a test that expects the failure is left alone. A prefix that fits several
flags is reported here too. An attribute is reported only if nothing in the repository reads one of that name.

## Example
`server.py`:
```python
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("--worker-count", type=int)
print(parser.parse_args().worker_count)
```

`start.sh`:
```sh
python server.py --workers 4
```

```console
$ deplint check --output-format concise
start.sh:1:18: error[unknown-cli-flag] the parser in server.py has no flag --workers; did you mean --worker-count?
```

## Options
`check-markdown` adds the shell blocks of Markdown files. `test-files` says which files are tests.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.flags.records import FlagFault
from deplint.project import Project
from deplint.registry import Level, rule


@rule(Level.ERROR, prepare=Project.start_commands)
def unknown_cli_flag(project: Project) -> Iterator[Finding | Unjudged]:
    for bad in project.flags.bad_flags(FlagFault.UNKNOWN, FlagFault.AMBIGUOUS):
        if bad.kind == FlagFault.AMBIGUOUS:
            message = f"{bad.flag} is ambiguous for the parser in {bad.parser.path}: {', '.join(bad.candidates)}"
        else:
            message = f"the parser in {bad.parser.path} has no flag {bad.flag}{_offer(*bad.candidates)}"
        yield Finding(
            message,
            bad.at,
            about=(bad.at.path, bad.owner, bad.flag),
            flag=bad.flag,
            related=(bad.parser.saying("the parser"),),
            comment_lines=(bad.command_line,),  # a comment cannot stand inside a continued shell command
        )
    yield from project.flags.unjudged()
    for stray in project.flags.stray_attributes():
        yield Finding(
            f"the parser in {stray.parser.path} defines no {stray.name}, and nothing reads it{_offer(stray.nearest)}",
            stray.at,
            about=(stray.at.path, stray.test, stray.name),
            related=(stray.parser.saying("the parser"),),
        )


def _offer(nearest: str = "") -> str:
    return f"; did you mean {nearest}?" if nearest else ""
