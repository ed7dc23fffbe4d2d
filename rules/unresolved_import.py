"""An import, or an entry point, names a module of the repository that is not there.

## Why it matters
The importer fails as it loads. It reports:

- In a Buck or Bazel workspace: every source's imports at load, `main_module` and `main_function`.
- Elsewhere: shipped code's imports from the project's own packages, and entry points with their functions. An unguarded
  import in a function is a warning. With native extensions or a build hook, imports are not judged.
- Under `--since` and `--staged`: a module that the change removed, even where the rest is not known. Also a name that a
  module lost, or never had and the change uses, when it is imported at load, or read as `module.name` or as a global.
  The module must have no `__getattr__`, write to `globals()` or outside `import *`; uses under `try`, `hasattr` or a
  version test are skipped.

A module that could be generated is skipped: a stub, template, schema, `.gitignore` or another build system names it;
its name looks generated; its package or a dep of the importer is not fully known; or the importer's target is commented
out.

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
`module-labels`.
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

_HELP = "correct or remove the import; if a target generates the module, name that target in the module-labels setting"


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
