"""An import, or an entry point, names a module of the repository that is not there.

## Why it matters
A module was renamed, moved or deleted, and an importer was left behind. It fails as soon as it is loaded.

It is reported for the eager imports of every source in a Buck or Bazel workspace, in a target or not, and for
`main_module` and `main_function`. Nothing is reported where something could generate the module: a stub, template or
schema has its name; `.gitignore` or another build system's file names it; its name is like those of generated modules;
its package, or a dep of the importer, is not fully known; or the importer's own target is commented out. Under
`--since` and `--staged`, a module whose file the change removed is reported even where the whole is not known, and in
projects without Buck or Bazel too.

## Example
`shop/BUILD`:
```starlark
py_library(name = "shop", srcs = ["cart.py", "taxes.py"])
```

`shop/cart.py`:
```python
from shop import tax
```

`shop/taxes.py`:
```python
RATE = 0.2
```

```console
$ deplint check --output-format concise
shop/cart.py:1:1: error[unresolved-import] there is no module shop.tax
```

## Options
`module-labels` names the target that generates a module.
"""

from collections.abc import Iterator

from deplint.errors import did_you_mean
from deplint.findings import Finding, Location
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.listings import describe_breakage
from deplint.targets.resolve.removed import Orphan
from deplint.targets.resolve.unresolved import Unresolved

_HELP = "import it from where it is now, or, if a target generates it, name that target in module-labels"


@rule(Level.ERROR, merges=True)
def unresolved_import(project: Project) -> Iterator[Finding]:
    found = project.targets.unresolved(project.base.tree if project.base else None)
    for each in sorted(found, key=lambda each: each.unsatisfied.at):
        if each.is_certain and each.unsatisfied.is_eager:
            yield _finding(project, each)
    for orphan in project.targets.orphans(project.base.tree) if project.base else ():
        if not (orphan.is_whole and project.requirements.is_listed(orphan.module.partition(".")[0], orphan.path)):
            yield _of_orphan(orphan)


def _of_orphan(orphan: Orphan) -> Finding:
    path, statement, module, removed, _ = orphan
    return Finding(
        f"there is no module {module}: the change removes {removed}",
        Location(path, statement.line, statement.column),
        (path, module),
        help="import it from where it is now, or restore the file",
        module=module,
        comment_lines=tuple(range(statement.line + 1, statement.end_line + 1)),
        is_new=True,
    )


def _finding(project: Project, unresolved: Unresolved) -> Finding:
    unsatisfied, removed = unresolved.unsatisfied, unresolved.removed
    breakage = project.targets.breakage(unsatisfied)
    return Finding(
        f"there is no module {unsatisfied.module}" + (f": the change removes {removed}" if removed else ""),
        unsatisfied.at,
        (unsatisfied.resolved.path, unsatisfied.module),
        help=_HELP + did_you_mean(unresolved.stem.rpartition("/")[2], unresolved.neighbours()),
        target=unsatisfied.node.label or None,
        module=unsatisfied.module,
        breaks=breakage.program.label if breakage else None,
        note=describe_breakage(breakage),
        comment_lines=tuple(unsatisfied.resolved.lines[1:]),
        is_new=bool(removed),
    )
