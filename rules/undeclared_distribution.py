"""Shipped code imports a distribution that a plain install of its project does not ask for.

## Why it matters
The import fails for whoever installs the project alone. It is only a warning when a lock file, a sibling project or
deplint's table of metadata shows that another requirement brings the distribution, unless `--strict` is given or the
rule is set to `"error"`.

Only imports that run as the module loads count: not those of tests, docs or examples, nor those behind a check such as
`if is_torch_available():`. An extra counts as declared, unless importing the package or starting one of its commands
needs it. Markers, and tests of the platform or Python's version, count where they hold. There is one finding for each
project and distribution.

## Example
`pyproject.toml`:
```toml
[project]
name = "shop"
dependencies = ["requests"]
```

`shop/__init__.py`:
```python
import requests
import urllib3
import yaml
```

```console
$ deplint check --output-format concise
shop/__init__.py:3:1: error[undeclared-distribution] shop imports yaml but does not declare pyyaml
shop/__init__.py:2:1: warning[undeclared-distribution] shop imports urllib3 but does not declare urllib3
```

## Fix safety
Unsafe, since every user will then install the distribution. It is added with no version, and with any marker or
`tool.uv.sources` entry that it needs. There is no fix for a guessed name, which may be a stranger's package; for what
only one feature needs, or some platforms cannot install; or for a sibling project that requires this one.

## Options
`distribution-modules`, `allow-undeclared`.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Fix, Severity, Unjudged
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.pypi.known_modules import DROPPED_MODULES
from deplint.pypi.names import is_stdlib
from deplint.requirements.distributions import DeclaredIn
from deplint.requirements.pythons import standard_modules
from deplint.requirements.subprojects import Subproject
from deplint.requirements.undeclared_imports import UndeclaredImport
from deplint.requirements.wording import advice_and_fix, does_not_declare, finding_on, unjudged_imports, where_it_runs


@rule(Level.ERROR, merges=True)
def undeclared_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    imports = project.requirements.undeclared_imports()
    for undeclared in imports:
        if not undeclared.exemption and undeclared.match.declared_in is not DeclaredIn.DEVELOPMENT:
            subproject = project.requirements.project(undeclared.project)
            problem, advice, fix = _explain(project, subproject, undeclared)
            finding = finding_on(subproject, undeclared, problem, advice, fix, is_new=project.got_worse(undeclared))
            is_warning = undeclared.is_brought and not project.is_strict_about("undeclared-distribution")
            yield finding.replace(severity=Severity.WARNING) if is_warning else finding
    yield from unjudged_imports(imports)
    yield from project.requirements.unjudged_projects()


def _explain(project: Project, subproject: Subproject, undeclared: UndeclaredImport) -> tuple[str, str, Fix | None]:
    """Return the end of the message, the advice and the fix."""
    distribution, entries = undeclared.distribution, undeclared.match.entries
    if undeclared.absence:
        pythons, platforms = undeclared.absence
        where = " or ".join([f"Python {', '.join(pythons)}", *platforms] if pythons else platforms)
        advice = f"widen the marker in {entries[0].at.path}:{entries[0].at.line}, or import it only where that holds"
        return f", but a marker keeps {distribution} from being installed on {where}", advice, None
    if undeclared.match.declared_in is DeclaredIn.EXTRA:
        advice = f'import it only where needed, or add "{distribution}" to the dependencies in {subproject.list_place}'
        _, fix = advice_and_fix(subproject, undeclared, project.requirements.sibling_of(undeclared))
        return f" as it loads, but only {entries[0].section.title} declares {distribution}", advice, fix
    if is_stdlib(undeclared.top):
        problem = ", which is not in the standard library of any supported Python"
        if undeclared.condition.pythons:
            problem = f"{where_it_runs(undeclared)}, whose standard library lacks it"
        return problem, "use another module, or declare a distribution that gives this one", None
    if undeclared.match.is_guess and undeclared.top in standard_modules("2.7"):
        problem = ", which only Python 2 had in its standard library"
        return problem, "use its successor, or declare a distribution that gives it", None
    problem = f"{where_it_runs(undeclared)}{does_not_declare(subproject, undeclared)}"
    return problem, *_advice_for_unlisted(project, subproject, undeclared)


def _advice_for_unlisted(
    project: Project, subproject: Subproject, undeclared: UndeclaredImport
) -> tuple[str, Fix | None]:
    top = undeclared.top
    advice, fix = advice_and_fix(subproject, undeclared, project.requirements.sibling_of(undeclared))
    if undeclared.match.is_guess:
        advice = f"find out which distribution gives {top}, and add it to the dependencies in {subproject.list_place}"
        fix = None
    if top in DROPPED_MODULES:
        advice = f"use another module, or require a release of {undeclared.distribution} that still has {top}"
        fix = None
    pairings = project.requirements.pairings(subproject.key)
    if pairing := next((pairing for pairing in pairings if pairing.module == top), None):
        suggestion = f"nothing imports {pairing.distribution}; if that gives {top}, set {pairing.setting}"
        if pairing.is_similar:
            return suggestion, None
        advice = f"{suggestion}; otherwise {advice}"
    if listed := next((entry for entry in subproject.unread if entry.name == undeclared.distribution), None):
        advice += f"; {listed.at.path} lists it, but the build does not read that file"
    return advice, fix
