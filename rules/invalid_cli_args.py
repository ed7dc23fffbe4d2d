"""A command line that is known word for word is one that its program refuses.

## Why it matters
The command fails as soon as it runs, which for a nightly job is after the change has landed.

It reports a missing flag, positional, value or subcommand, a word too many, a value that is no choice, and a flag in
front of its subcommand. The parser must be fully known, and of argparse, click, typer, tyro or `HfArgumentParser`.
Lines with `"$@"`, a glob or an unknown unquoted variable are skipped, as are tests that expect the failure.

It also reports more arguments than a shell script of the repository reads, unless that uses `$@`, `$*`, `$#`, `shift`,
`getopts`, `eval` or `source`.

## Example
`index.py`:
```python
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("--data", required=True)
parser.add_argument("--terms", required=True)
print(parser.parse_args())
```

`run.sh`:
```sh
python index.py --data rows.csv
```

```console
$ deplint check --output-format concise
run.sh:1:1: error[invalid-cli-args] the parser in index.py requires --terms, which this command does not pass
```

## Options
`test-files`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Unjudged
from deplint.flags.records import BadLine, LineFault
from deplint.flags.words import shown
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, prepare=Project.start_commands, checks_commands=True)
def invalid_cli_args(project: Project) -> Iterator[Finding | Unjudged]:
    for line in project.flags.bad_lines():
        yield Finding(
            _message(line),
            line.at,
            about=(line.at.path, line.owner, line.fault.value, line.subject, shown(line.word)),
            help=_advice(line),
            related=(line.parser.saying("the script" if line.fault is LineFault.UNREAD else "the parser"),),
        )
    yield from project.flags.unjudged(whole_lines=True)


def _message(line: BadLine) -> str:
    parser, word = f"the parser in {line.parser.path}", f'"{shown(line.word)}"'
    match line.fault:
        case LineFault.MISSING:
            return f"{parser} requires {line.subject}, which this command does not pass"
        case LineFault.NO_VALUE:
            return f"{parser} requires a value after {line.subject}"
        case LineFault.SURPLUS:
            return f"{parser} has no place for the argument {word}"
        case LineFault.NO_CHOICE:
            return f"{parser} does not accept {word} for {line.subject}"
        case LineFault.MISPLACED:
            return f"{parser} takes {line.subject} only after a subcommand"
        case LineFault.UNREAD:
            read = "no arguments" if line.subject == "0" else f"no argument after ${line.subject}"
            return f"{line.parser.path} reads {read}, so it ignores {word}"


def _advice(line: BadLine) -> str:
    choices = f"; the choices are {', '.join(line.choices)}" if line.choices else ""
    match line.fault:
        case LineFault.MISSING:
            return f"pass {line.subject}, or make it optional in the parser{choices}"
        case LineFault.NO_VALUE:
            return f"write a value after {line.subject}{choices}"
        case LineFault.SURPLUS:
            return "remove it, or put the flag that takes it in front"
        case LineFault.NO_CHOICE:
            return f"pass another value{choices}"
        case LineFault.MISPLACED:
            return f"write a subcommand that has the flag, such as {line.word}, in front of {line.subject}"
        case LineFault.UNREAD:
            return f"remove it, or have {line.parser.path} read it"
