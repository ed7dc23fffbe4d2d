"""A test builds its configuration from literal flags.

## Why it matters
A string of flags is code that no tool follows: it goes stale when a flag is renamed, and splitting it breaks on a
path with a space. A test that only needs a configuration should start from the defaults and set attributes. Where the
parser is known, the finding's help shows the assignments.

Reported are flags that reach `parse_args` or a similar method whose result is then used, and a split string that is
installed as `sys.argv`. So are flags that tyro or `HfArgumentParser` turns into a dataclass, which the test could
construct. Tests of the parser itself are left alone: those that discard the result or assert on it, that define the
parser, that are named for a flag which they pass, or that only hand the result to its command. So is a test that cannot
do otherwise: it passes only flags that the parser requires, the code turns the parsed flags into an object of its own,
or the parser is a third party's or does its own parsing.

## Example
`server.py`:
```python
import argparse

def make_parser():
    parser = argparse.ArgumentParser()
    parser.add_argument("--workers", type=int, default=1)
    return parser
```

`test_server.py`:
```python
from server import make_parser, start

def test_start():
    args = make_parser().parse_args("--workers 4".split())
    assert start(args)
```

```console
$ deplint check --output-format concise
test_server.py:4:12: error[hardcoded-cli-args] test_start builds its configuration from literal flags (--workers)
```

Write `args = make_parser().parse_args([])`, then `args.workers = 4`.

## Options
`test-files` says which files are tests. `parse-helpers` names the project's own functions that act as `parse_args`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.flags.records import Rewrite, SiteKind
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, prepare=Project.start_commands)
def hardcoded_cli_args(project: Project) -> Iterator[Finding]:
    for site in project.flags.sites(SiteKind.PARSE, SiteKind.SPLIT_ARGV):
        if site.kind is SiteKind.SPLIT_ARGV:
            message = f"{site.subject} splits a string of flags into sys.argv ({site.some_flags})"
            advice = "call the code with its configuration; or else write a list, which a space in a path cannot break"
        elif site.settable:
            message = f"{site.subject} builds its configuration from literal flags ({site.some_flags})"
            advice = _advice(site.rewrite)
        else:
            continue
        yield Finding(message, site.at, about=(site.at.path, site.test), help=advice, flag=site.flags[0])


def _advice(rewrite: Rewrite | None) -> str:
    if rewrite and rewrite.construction:
        return f"construct {rewrite.construction}"
    if rewrite is None or not rewrite.assignments:
        return "parse only what the parser requires, then set the other attributes on the result"
    kept = [*rewrite.kept, *(["the words that are no flags"] if rewrite.has_positionals else [])]
    start = f"parse only {', '.join(kept)}" if kept else "parse an empty list"
    return f"{start}, then set {'; '.join(rewrite.assignments)}"
