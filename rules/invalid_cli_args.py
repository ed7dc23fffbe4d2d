"""A command line that is known word for word is one that its program refuses.

## Why it matters
A flag that becomes required, a positional that becomes a flag, or a choice that is dropped breaks each caller that was
not changed with it. The command fails as soon as it runs, which for a nightly job is after the change has landed.

Reported is a line that lacks a required flag, positional, value or subcommand, has a word too many, has a value that is
no choice, or has a subcommand's flag in front of the subcommand. The parser must be closed, and that of argparse,
click, typer, tyro or `HfArgumentParser`. A line with `"$@"`, an unquoted variable of unknown value or a glob is not
judged, nor is a test that expects the failure.

A call of one of the repository's shell scripts is reported when it passes more arguments than the script ever reads.
Nothing fails then, but the script may take one argument for another. A script that uses `$@`, `$*`, `$#`, `shift`,
`getopts`, `eval` or `source` may read any number.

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
`test-files` says which files are tests.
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
