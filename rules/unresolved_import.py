"""An import, or an entry point, names a module of the repository that is not there.

## Why it matters
A module was renamed, moved or deleted, and an importer was left behind. It fails as soon as it is loaded.

It is reported for the eager imports of every source in a Buck or Bazel workspace, in a target or not, and for
`main_module` and `main_function`. Nothing is reported where something could generate the module: a stub, template or
schema has its name; `.gitignore` or another build system's file names it; its name is like those of generated modules;
its package, or a dep of the importer, is not fully known; or the importer's own target is commented out. Under
`--since` and `--staged`, a module whose file the change removed is reported even where the whole is not known, and in
projects without Buck or Bazel too.

Without Buck or Bazel, it is reported for the code that a project ships, where the module would be in one of the
project's own packages. An unguarded import in a function is then a warning. The same signs of a generated module hold,
and where the build has native extensions or a hook, the import is counted as not judged. It is also reported for the
entry points of a manifest, such as `[project.scripts]`, whose module is not there or does not define the function.

Under `--since` and `--staged`, so is a name that the change took from a module, where a source still imports it as it
loads, reads it as `module.name`, or reads it as a global of the same file. So is such an import or attribute that the
change writes, of a name that the module never had. The module must bind all its names plainly: no `__getattr__`, no
writing to `globals()`, and no `import *` from outside the checkout. A use under `try`, `hasattr` or a test of a version
is not reported.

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
from deplint.findings import Finding, Location, Unjudged
from deplint.linter.own_names import missing_entry_functions, missing_own_modules
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.linter.removed_names import removed_name_findings
from deplint.python.modules import ModuleFinder
from deplint.targets.comparison.imports import LostRoute
from deplint.targets.resolve.removed import Orphan
from deplint.targets.resolve.unresolved import Unresolved
from deplint.tree.paths import basename, parent

_HELP = "import it from where it is now, or, if a target generates it, name that target in module-labels"


@rule(Level.ERROR, checks_imports=True, merges=True)
def unresolved_import(project: Project) -> Iterator[Finding | Unjudged]:
    findings = list(_by_targets_or_change(project))
    yield from findings
    yield from missing_own_modules(project, {(finding.path, finding.line) for finding in findings})
    yield from missing_entry_functions(project)


def _by_targets_or_change(project: Project) -> Iterator[Finding]:
    before = project.base_tree
    for unresolved in sorted(project.targets.unresolved(before), key=lambda unresolved: unresolved.at):
        yield _finding(project, unresolved)
    yield from map(_lost_module_finding, project.targets.lost_modules())
    for orphan in project.targets.orphans(before) if before else ():
        if not (orphan.is_whole and project.requirements.is_listed(orphan.module.partition(".")[0], orphan.path)):
            yield _removed_module_finding(orphan)
    yield from removed_name_findings(project)
    for at, target, function, path, suggestion in project.targets.missing_functions():
        message = f"{target} runs {function}, but {path} does not define it"
        advice = f"correct main_function, or define the function{suggestion}"
        yield Finding(message, at, (at.path, function), help=advice, target=target, module=function)


def _lost_module_finding(route: LostRoute) -> Finding:
    at = Location(*route.at)
    return Finding(
        f"there is no module {route.module}: the change removes {route.removed or 'what gave it'}",
        at,
        (at.path, route.module),
        help="restore the target or the `imports` entry that gave the module, or import it from where it is now",
        module=route.module,
        is_new=True,
    )


def _removed_module_finding(orphan: Orphan) -> Finding:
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
    at, module, removed, breakage = unresolved.at, unresolved.module, unresolved.removed, unresolved.breakage
    stem = unresolved.stems[0]
    importer = basename(at.path).removesuffix(".py") if parent(at.path) == parent(stem) else ""
    neighbours = ModuleFinder(project.snapshot.files).names_in(parent(stem)) - {"__init__", importer}
    advice = _HELP + did_you_mean(basename(stem), neighbours)
    if unresolved.shipped_as:
        advice = f"the build ships that file as {unresolved.shipped_as}: import it so, or change its base_module"
    return Finding(
        f"there is no module {module}" + (f": the change removes {removed}" if removed else ""),
        at,
        (at.path, module),
        help=advice,
        target=unresolved.target,
        module=module,
        breaks=breakage.program if breakage else None,
        note=breakage.description if breakage else None,
        comment_lines=tuple(range(at.line + 1, unresolved.end_line + 1)),
        is_new=bool(removed),
    )
