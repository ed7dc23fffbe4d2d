"""A `.py` file of a package that has Python targets is in none of them.

## Why it matters
Such a test never runs, and such a module cannot be imported. Blank `__init__.py` files, which the build tools make up,
and leftovers of editors and merges are skipped. Under `--since` and `--staged` a new finding is a warning, unless most
files of its folder were in no target already.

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
Unsafe; `deplint sync` makes the same edit. The file joins its neighbours' target, or gets one like theirs.
"""

from collections.abc import Iterator

from deplint.command_lines import sync_command
from deplint.findings import Finding, Location
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.listings import UnownedSource
from deplint.tree.paths import parent
from deplint.tree.roles import is_leftover


@rule(Level.STRICT, per_package=True, warns_if_new=True)
def unowned_file(project: Project) -> Iterator[Finding]:
    for source in project.targets.unowned_sources():
        if _needs_target(project, source):
            build_file = Location(source.checker.graph.build_files[source.package], message="its build file")
            yield Finding(
                f"this file is in no target of {build_file.path}",
                Location(source.path),
                about=(source.path,),
                help=f"run {sync_command(source.path)} to give it a target",
                related=(build_file,),
                fix_request=source.placement,
                is_harmless=True,  # an import of it is another rule's finding
            )


def _needs_target(project: Project, source: UnownedSource) -> bool:
    checker, package, path = source
    is_blank = path.endswith("__init__.py") and not project.sources[path].names
    is_skipped = checker.graph.gazelle.at(parent(path)).skips(path) or checker.graph.layout.is_ignored(parent(path))
    return not (is_blank or is_skipped or is_leftover(path)) and not checker.may_have_unseen_owner(package, path)
