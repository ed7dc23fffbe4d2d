"""A label is malformed, or names no target that can be used there.

## Why it matters
The build tool refuses the target. Every attribute that takes labels is checked, as are `select` conditions, pip labels
against the lock file, files that a Bazel package does not export, and filegroups or genrules in Python `deps`.

A plain check skips labels into a package that is not fully known, or has no build file, since mirrors strip those.
Under `--since` and `--staged`, any label that no longer resolves is reported. So is a new one into a missing package or
repository, unless the base has such labels too. Other languages' targets are reported for what a change broke, and
under `--strict`.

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
Unsafe: the entry is replaced by a target of the same package that an import lacks.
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
