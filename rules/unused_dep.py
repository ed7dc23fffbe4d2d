"""A Python dep that nothing accounts for, or one that is listed twice.

## Why it matters
A spare dep slows builds and reruns tests for changes that cannot affect them.

Any import accounts for a dep, even one in a function or behind a guard. So do an entry point, a `conftest.py` above the
sources, and a marker such as `# keep` or `# @manual`. Deps that a macro adds, deps that are not Python, and the deps of
an alias, of a library with no sources or of a target with generated sources are never reported. Under `--since` and
`--staged` a new finding is a warning.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["cart.py"], deps = [":tax"])
py_library(name = "tax", srcs = ["tax.py"])
```

`shop/cart.py`:
```python
ITEMS = []
```

`shop/tax.py`:
```python
RATE = 0.2
```

```console
$ deplint check --strict --output-format concise
shop/BUILD:1:55: error[unused-dep] //shop:cart depends on //shop:tax, but imports nothing from it
```

## Fix safety
Unsafe: the code may load the dep by a computed name, and other targets may rely on reaching it this way.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.STRICT, per_package=True, warns_if_new=True)
def unused_dep(project: Project) -> Iterator[Finding]:
    for listed in project.targets.unused_deps():
        if listed.entry.is_repeated:
            message = f"{listed.node.label} lists {listed.dep.label} twice"
        else:
            message = f"{listed.node.label} depends on {listed.dep.label}, but imports nothing from it"
        help = "remove it, or mark it `# keep`; `deplint sync` removes a dep along with its last import"
        yield listed.finding(message, help=help, fix_request=listed.removal)
