"""A command line has a flag, or code uses an `args.x`, that the parser does not have.

## Why it matters
The command fails as soon as it runs, and the tests and scripts that nobody runs every day are the ones that a rename
misses. A program that reads an attribute which no flag defines fails on that line. A test that sets one is worse:
nothing fails, and it checks the default.

Tests, scripts, workflows, containers, Makefiles and the `args` of targets are checked against the parser that their
flags reach, and against the subcommand that they name. It may be that of argparse, click, absl, typer, tyro, fire or
`HfArgumentParser`. A flag that the parser may get from code outside the repository is not reported, and a test that
expects the failure is left alone. A prefix that fits several flags is reported here too. An attribute that a test sets
is reported only if nothing in the repository reads one of that name.

With `--since` or `--staged`, a flag that the change took from a parser is reported at each caller, even where the
parser's other flags are not all known.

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

## Fix safety
Where the change put exactly one flag in the place of the removed one, the fix renames it in the callers. It is unsafe,
since the new flag may mean something else.

## Options
`check-markdown` adds the shell blocks of Markdown files. `test-files` says which files are tests.
"""

from collections.abc import Iterator
from dataclasses import replace

from deplint.findings import Finding, Fix, Unjudged
from deplint.fixes.text import ReplaceText
from deplint.flags.records import FlagStatus, JudgedFlag, RemovedFlag, StrayAttribute
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, prepare=Project.start_commands, checks_commands=True)
def unknown_cli_flag(project: Project) -> Iterator[Finding | Unjudged]:
    removed = project.removed_flags()
    yield from map(_removed_flag_finding, removed)
    reported = [flag.use for flag in removed]
    for use in project.flags.judged_flags(FlagStatus.UNKNOWN, FlagStatus.AMBIGUOUS):
        if use in reported:
            continue
        if use.kind is FlagStatus.AMBIGUOUS:
            message = f"{use.flag} is ambiguous for the parser in {use.parser.path}: {', '.join(use.candidates)}"
            yield _flag_finding(use, message, "spell out the flag that is meant")
        else:
            message = f"the parser in {use.parser.path} has no flag {use.flag}{_suggestion(*use.candidates)}"
            yield _flag_finding(use, message, f"correct or remove {use.flag}, or add it to the parser")
    yield from (_attribute_finding(stray, "and nothing reads it") for stray in project.flags.stray_attributes())
    yield from (_attribute_finding(stray, "so reading it fails") for stray in project.flags.stray_reads())
    yield from project.flags.unjudged(whole_lines=False)


def _flag_finding(use: JudgedFlag, message: str, advice: str) -> Finding:
    return Finding(
        message,
        use.at,
        about=(use.at.path, use.owner, use.flag),
        help=advice,
        flag=use.flag,
        related=(use.parser.saying("the parser"),),
        comment_lines=(use.command_line,),  # a comment cannot stand inside a continued shell command
    )


def _removed_flag_finding(removed: RemovedFlag) -> Finding:
    use, successor = removed
    message = f"the parser in {use.parser.path} no longer has the flag {use.flag}{_suggestion(successor)}"
    advice = f"write {successor}" if successor else f"remove {use.flag} here too"
    finding = _flag_finding(use, message, f"{advice}, or keep {use.flag} in the parser")
    fix = Fix(f"write {successor}", safe=False, edits=(ReplaceText(use.at, use.flag, successor),))
    return replace(finding, is_new=True, fix=fix if successor and use.is_fixable else None)


def _attribute_finding(stray: StrayAttribute, consequence: str) -> Finding:
    return Finding(
        f"the parser in {stray.parser.path} defines no {stray.name}, {consequence}{_suggestion(stray.nearest)}",
        stray.at,
        about=(stray.at.path, stray.test, stray.name),
        help=f"correct the name, or add a flag that sets {stray.name} to the parser",
        related=(stray.parser.saying("the parser"),),
    )


def _suggestion(nearest: str = "") -> str:
    return f"; did you mean {nearest}?" if nearest else ""
