"""A label is malformed, or names no target that can be used there.

## Why it matters
The build tool refuses to load the target. This is what is left when a target is renamed or removed.

It covers every attribute that takes labels, and the conditions of a `select`. It also reports a pip label that the
hub's lock file lacks, a file that its Bazel package does not export, and a filegroup or genrule in Python `deps`.

A plain check judges a label only when its package was fully evaluated, and no macro that is not known could have made
the name. It does not judge one into a folder with no build file, since public mirrors strip build files. Under
`--since` and `--staged`, any label that resolved at the base and no longer does is reported. So is a new one into a
package or repository that does not exist, unless the base has such labels too.

Targets of other languages are reported for what a change broke, and under `--strict`.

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
from deplint.targets.reference_findings import ABOUT_LABELS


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
    yield from project.targets.broken_references(ABOUT_LABELS)
