"""A command runs a script or module of the repository that is not there.

## Why it matters
A rename easily misses the scripts and workflows that seldom run.

The module's package, or the script's folder, must be the repository's own, with no sign that the script is generated,
downloaded or ignored by git. Other programs that are not found count as not judged. Under `--since` and `--staged`, any
script, module or installed command that the change removed is reported.

## Example
`shop/__init__.py`:
```python
```

`shop/tools/export.py`:
```python
print("exported")
```

`nightly.sh`:
```sh
python -m shop.export
```

```console
$ deplint check --output-format concise
nightly.sh:1:1: error[missing-program] there is no module shop.export to run; did you mean shop/tools/export.py?
```

## Options
`check-markdown`, `import-roots`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.flags.records import UnresolvedProgram
from deplint.flags.words import shown
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.ERROR, prepare=Project.start_commands)
def missing_program(project: Project) -> Iterator[Finding]:
    removed = project.removed_programs()
    for command, path in removed:
        if command.name.is_installed:
            message = f"{path} no longer installs the command {command.name.text}"
        else:
            message = f"this command runs {path}, which is no longer there"
        yield _finding(command, message).replace(is_new=True)
    reported = [program.command for program in removed]
    for command in project.flags.unresolved_programs():
        if command.is_missing and command not in reported:
            kind = "module" if command.name.is_module else "script"
            yield _finding(command, f"there is no {kind} {shown(command.name.text)} to run")


def _finding(command: UnresolvedProgram, message: str) -> Finding:
    return Finding(
        f"{message}; did you mean {command.moved_to}?" if command.moved_to else message,
        command.at,
        about=(command.at.path, shown(command.name.text)),
        help="correct the name in the command, restore the program, or remove the command",
    )
