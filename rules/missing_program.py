"""A command runs a script or module of the repository that is not there.

## Why it matters
The command fails as soon as it runs. A move or a rename easily misses the scripts and workflows that nobody runs every
day.

A module is reported when its package is the repository's own. A script is reported when its folder is, and nothing
shows that the file is generated, downloaded or ignored by git. Any other command whose program is not found is counted
as not judged.

With `--since` or `--staged`, each command is reported whose script, module or installed command the change removed.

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
`check-markdown` adds the shell blocks of Markdown files. `import-roots` says where modules are looked for.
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
        help="run the program by its present name, or remove the command",
    )
