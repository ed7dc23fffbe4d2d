"""Code reads a file of the checkout as it loads, and its target or its wheel does not ship that file.

## Why it matters
The read works in the checkout, but a test or binary has only the files in `data` or `srcs` (Bazel) or `resources`
(Buck), and a wheel only its package data.

The path must be made of literals, and start at `__file__` or at a package, as with `importlib.resources`. Reads are
skipped under `try` or a test that the file exists; from the resolved `__file__`, which leads back into the checkout;
and where every program that loads the module ships the file. Where an unknown macro may add it, the read is not judged.

Reads in functions count too when a change takes the file away, or when the settings say all that a wheel holds. For a
wheel, a path that is only handed on, and a function's read outside the package, are warnings: they may serve only
developers.

## Example
`shop/BUILD`:
```starlark
py_library(name = "bill", srcs = ["bill.py"])
```

`shop/bill.py`:
```python
from pathlib import Path

FORM = (Path(__file__).parent / "form.txt").read_text()
```

`shop/form.txt`:
```text
Total:
```

```console
$ deplint check --output-format concise
shop/bill.py:3:8: error[unshipped-data] //shop:bill reads shop/form.txt as it loads, but does not ship it
```
"""

from collections.abc import Iterator

from deplint.findings import Finding, Location, Severity, Unjudged
from deplint.linter.data_files import lost_since_base, unshipped_at_load
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.requirements.subprojects import Subproject
from deplint.requirements.wheel_data import UnshippedFile
from deplint.targets.resolve.lost_data import LostData
from deplint.targets.resolve.unshipped_data import Unshipped


@rule(Level.ERROR)
def unshipped_data(project: Project) -> Iterator[Finding | Unjudged]:
    findings: dict[tuple[str, ...], Finding] = {}
    for lost in lost_since_base(project):
        finding = _finding(lost.unshipped, *_words_for_lost(lost)).replace(is_new=True)
        findings.setdefault(finding.about, finding)
    for unshipped in unshipped_at_load(project):
        finding = _finding(unshipped, " as it loads, but does not ship it", _how_to_ship(unshipped))
        if not unshipped.doubt:
            findings.setdefault(finding.about, finding)
        elif finding.about not in findings:
            at = finding.at.saying(f"{unshipped.owner} reads {unshipped.file}, and {unshipped.doubt}")
            yield Unjudged(at, "it is not known whether a file that is read is shipped")
    yield from findings.values()
    for subproject, file in project.requirements.unshipped_files():
        if (file.source, file.file) not in findings:
            yield _wheel_finding(project, subproject, file)
    yield from project.requirements.inexact_wheels()


def _wheel_finding(project: Project, subproject: Subproject, unshipped: UnshippedFile) -> Finding:
    read, file, entry_chain = unshipped.read, unshipped.file, unshipped.entry_chain
    use = f"reads {file}{' as it loads' if read.is_at_load else ''}" if read.is_opened else f"uses the path of {file}"
    advice = f"have {subproject.layout_path} ship {file} as package data"
    if not unshipped.is_in_package:
        advice = f"move {file} into the package, and have {subproject.layout_path} ship it"
    is_error = unshipped.surely_fails or project.is_strict_about("unshipped-data")
    return Finding(
        f"{subproject.code_title} {use}, but its wheel leaves that out",
        Location(unshipped.source, read.line, read.column),
        (unshipped.source, file),
        help=advice,
        severity=Severity.ERROR if is_error else Severity.WARNING,
        breaks=entry_chain and entry_chain.name,
        note=entry_chain and f"after an install from the wheel, this breaks {entry_chain.description}",
        comment_lines=tuple(range(read.line + 1, read.end_line + 1)),
    )


def _finding(unshipped: Unshipped, problem: str, advice: str) -> Finding:
    read, program = unshipped.read, unshipped.program
    return Finding(
        f"{unshipped.owner} reads {unshipped.file}{problem}",
        Location(unshipped.source, read.line, read.column),
        (unshipped.source, unshipped.file),
        help=advice,
        target=unshipped.owner,
        breaks=program,
        note=f"this breaks {program}" if program else None,
        comment_lines=tuple(range(read.line + 1, read.end_line + 1)),
    )


def _how_to_ship(unshipped: Unshipped) -> str:
    return f'add "{unshipped.entry}" to the {unshipped.attribute} of {unshipped.owner}'


def _words_for_lost(lost: LostData) -> tuple[str, str]:
    """Return what is wrong and the next step."""
    entry = lost.entry
    restore = f'restore "{entry.text}" in the {entry.attribute} of {entry.target} ({entry.at.path})' if entry else ""
    if not lost.is_gone:
        return ", which the change no longer ships", restore or _how_to_ship(lost.unshipped)
    if lost.old_path != lost.unshipped.file:
        return ", which is not there since the source moved", f"correct the path, or move {lost.old_path} there too"
    also = f", and {restore}" if restore else ""
    if lost.was_generated:
        return ", which the change no longer generates", f"correct the path, or generate the file again{also}"
    return ", which the change removes", f"correct the path, or restore the file{also}"
