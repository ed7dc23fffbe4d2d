"""A command line has a flag, or code uses an `args.x`, that the parser does not have.

## Why it matters
The command fails as soon as it runs, as does code that reads such an attribute. A test that sets one silently checks
the default; it is reported if nothing in the repository reads that name.

Tests, scripts, workflows, containers, Makefiles and targets' `args` are checked against the parser and subcommand that
they reach: of argparse, click, absl, typer, tyro, fire or `HfArgumentParser`. An ambiguous prefix is reported too.
Flags that outside code may add, and tests that expect the failure, are skipped. A flag that a change removed is
reported even where the parser is not fully known.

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
Unsafe, since the meaning may differ: where the change put exactly one flag in its place, callers get that one.

## Options
`check-markdown`, `test-files`.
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
