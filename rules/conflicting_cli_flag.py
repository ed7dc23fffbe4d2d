"""A parser defines one flag twice, and its library refuses that.

## Why it matters
The program fails for every command line, even `--help`.

It covers argparse (with `parents=` and its own `-h`), two dataclasses of one `HfArgumentParser`, and absl within one
module. It skips `conflict_handler="resolve"`, definitions on a branch, and click, which only warns.

## Example
`mix.py`:
```python
import argparse

parser = argparse.ArgumentParser()
parser.add_argument("--song", "-s")
parser.add_argument("--speed", "-s")
print(parser.parse_args())
```

```console
$ deplint check --output-format concise
mix.py:5:1: error[conflicting-cli-flag] the parser already has the flag -s, so defining it again raises an error
```
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, prepare=Project.start_commands)
def conflicting_cli_flag(project: Project) -> Iterator[Finding]:
    for conflict in project.flags.conflicting_flags():
        is_help = conflict.flag in ("-h", "--help")
        yield Finding(
            f"the parser already has the flag {conflict.flag}, so defining it again raises an error",
            conflict.at,
            about=(conflict.at.path, conflict.flag),
            help="rename or remove one of the two" + (", or make the parser with add_help=False" if is_help else ""),
            flag=conflict.flag,
            related=(conflict.first.saying("the first definition"),),
        )
