"""A `.py` file of a package that has Python targets is in none of them.

## Why it matters
A test that is in no target never runs, and a module that is in none cannot be imported. An `__init__.py` that binds
nothing is left alone, since the build tools make one up. Under `--since` and `--staged` a new finding is a warning.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["cart.py"])
```

`shop/cart.py`:
```python
ITEMS = []
```

`shop/cart_test.py`:
```python
import unittest
```

```console
$ deplint check --strict --output-format concise
shop/cart_test.py:1:1: error[unowned-file] this file is in no target of shop/BUILD
```

## Fix safety
Unsafe: as `deplint sync` would do it, the file joins the target that holds its neighbours, or gets one like theirs.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Location
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.edits.requests import PlaceFile
from deplint.tree.paths import parent


@rule(Level.STRICT, warns_if_new=True)
def unowned_file(project: Project) -> Iterator[Finding]:
    for checker in project.targets.checkers:
        graph = checker.graph
        folders = {node.folder for node in graph.python_targets}
        for path in project.sources:
            if path in checker.resolver.modules.owners_by_path or (folder := graph.package_of(path)) not in folders:
                continue
            is_blank = path.endswith("__init__.py") and not project.sources[path].names
            is_skipped = graph.gazelle.at(parent(path)).skips(path) or graph.layout.is_ignored(parent(path))
            if not is_blank and not is_skipped and not checker.may_have_unseen_owner(folder, path):
                build_file = Location(graph.build_files[folder], message="its build file")
                message = f"this file is in no target of {build_file.path}"
                help = f"`deplint sync {path}` gives it one, like its neighbours'"
                yield Finding(
                    message,
                    Location(path),
                    about=(path,),
                    help=help,
                    related=(build_file,),
                    fix_request=PlaceFile(checker, path),
                )
