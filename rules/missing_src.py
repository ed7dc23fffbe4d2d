"""A target names a file that neither exists nor is generated, or that belongs to a subpackage.

## Why it matters
The target does not build. Bazel also refuses a path into a subpackage, and rules_python a `main` that is not in `srcs`.

Every attribute that takes files is checked. Other languages' targets are reported for what a change broke, and under
`--strict`. A file that the change removed is reported even in an unknown macro.

## Example
`shop/BUILD`:
```starlark
py_library(name = "cart", srcs = ["basket.py"])
```

```console
$ deplint check --output-format concise
shop/BUILD:1:35: error[missing-src] //shop:cart lists basket.py, which does not exist
```

## Fix safety
Unsafe; `deplint sync` makes the same edit. The target follows a file that was evidently renamed. Otherwise the entry is
removed, and so is a target with no other source, with the deps on it.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.nodes import Presence
from deplint.targets.reference_findings import ABOUT_FILES


@rule(Level.ERROR, per_package=True)
def missing_src(project: Project) -> Iterator[Finding]:
    for listed in project.targets.sources():
        node, text = listed.node, listed.file.entry.text
        if listed.file.presence is Presence.MISSING:
            advice = f'restore the file, or correct or remove "{text}"'
            verb = "runs" if text == node.target.main else "lists"
            yield listed.finding(
                f"{node.label} {verb} {text}, which does not exist", help=advice, fix_request=listed.following
            )
        elif node.target.is_main_refused and text == node.target.main and listed.file.presence is Presence.PRESENT:
            yield listed.finding(f"{node.label} runs {text}, which is not in its srcs", help=f'add "{text}" to srcs')
        elif (folder := listed.checker.graph.subpackage_holding(node, listed.file)) is not None:
            build_file = listed.checker.graph.build_files[folder]
            advice = f"give the file a target in {build_file}, and depend on that"
            yield listed.finding(f"{node.label} lists {text}, which belongs to the package in {folder}", help=advice)
    yield from project.targets.broken_references(ABOUT_FILES)
