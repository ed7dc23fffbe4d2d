"""A test builds its configuration from literal flags.

## Why it matters
No tool follows a string of flags: it goes stale at a rename, and splitting it breaks on a path with a space. Start from
the defaults and set attributes, as the help shows.

It reports flags passed to `parse_args` or the like, to tyro or to `HfArgumentParser`, and a split string installed as
`sys.argv`. It skips tests of the parser itself: those that define it, are named for a flag they pass, or only discard,
assert on or run the result. It also skips tests with no other way: the flags are required, the code turns them into its
own object, or the parser is a third party's or parses by itself.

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

## Options
`test-files`, `parse-helpers`.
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
