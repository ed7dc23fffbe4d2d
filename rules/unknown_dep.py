"""A dep is malformed, or names no target of its package.

## Why it matters
The build tool refuses to load the target. This is what is left when a target is renamed or removed.

A label is judged only when its package was fully evaluated, and no macro that is not known could have made the name.
A label into a folder with no build file is not judged, since public mirrors strip build files. Under `--since` and
`--staged` it is, if the change removed that build file.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", deps = [":taxes"])
py_library(name = "tax")
```

```console
$ deplint check --output-format concise
shop/BUILD:1:35: error[unknown-dep] //shop:cart depends on //shop:taxes, which does not exist; did you mean tax?
```

## Fix safety
Unsafe: where an import of the target lacks a dep of that same package, that one takes the entry's place.
"""

from collections.abc import Iterator

from deplint.errors import did_you_mean
from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.nodes import LabelKind


@rule(Level.ERROR, per_package=True)
def unknown_dep(project: Project) -> Iterator[Finding]:
    for listed in project.targets.deps(LabelKind.ABSENT, LabelKind.MALFORMED):
        node, entry, dep = listed.node, listed.entry, listed.dep
        if entry.is_conditional and not entry.is_written:
            continue  # computed for a configuration that may never occur
        if dep.label_kind is LabelKind.MALFORMED:
            message = f'{node.label} depends on "{entry.text}", which is not a valid label'
            yield listed.finding(message, help='write it as "//package:name", or as ":name" in this package')
        else:
            hint = did_you_mean(dep.name, (target.name for target in listed.graph.packages[dep.folder].targets))
            advice = f"name a target of {listed.graph.build_files[dep.folder]}, or remove the entry"
            message = f"{node.label} depends on {dep.label}, which does not exist{hint}"
            yield listed.finding(message, help=advice, fix_request=listed.replacement)
    for listed, removed in project.orphaned_deps():
        message = f"{listed.node.label} depends on {listed.dep.label}, but the change removes {removed}"
        yield listed.finding(message, help="name the target where it is now, or remove the entry", is_new=True)
