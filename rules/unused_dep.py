"""A Python dep that nothing accounts for, or one that is listed twice.

## Why it matters
A spare dep slows builds and reruns tests. Under `--since` and `--staged` a new finding is a warning.

Any import, an entry point, a `conftest.py` above the sources, or a marker such as `# keep` accounts for a dep. Deps
that a macro adds or that are not Python are skipped, as are aliases and targets with no sources or generated ones.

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
Unsafe: the code may load the dep by a computed name, and other targets may rely on it. `deplint sync --prune` removes
only those for which it finds neither.
"""

from collections.abc import Iterator

from deplint.command_lines import sync_command
from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.STRICT, per_package=True, warns_if_new=True)
def unused_dep(project: Project) -> Iterator[Finding]:
    for listed in project.targets.unused_deps():
        if listed.entry.is_repeated:
            message = f"{listed.node.label} lists {listed.dep.label} twice"
            advice = "remove one of the two"
        else:
            message = f"{listed.node.label} depends on {listed.dep.label}, but imports nothing from it"
            command = sync_command(listed.node.target.site.path, prune=True)
            advice = f"run {command} to remove it, or mark it `# keep` if it is needed in another way"
        yield listed.finding(message, help=advice, fix_request=listed.removal)
