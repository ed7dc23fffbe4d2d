"""Shipped code imports a distribution that a plain install of its project does not ask for.

## Why it matters
The import works wherever the distribution happens to be installed, and fails for whoever installs the project alone.

It is a warning when another requirement is known to bring the distribution, from a lock file, from the repository's
other projects or from deplint's table of published metadata. That works today, and stops when the requirement drops it.
Under `--strict`, or with the rule set to `"error"`, it is an error too.

Only imports that run as the module loads are judged: not those of tests, docs or examples, nor those behind a check
such as `if is_torch_available():`. An extra counts as declared, unless importing the package or starting one of its
commands needs it. A requirement with a marker counts where the marker holds, and an import under a test of the
platform or of Python's version where it runs. There is one finding for each project and distribution, at the import
that most users meet. It has `breaks` when the distribution is sure to be absent.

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
shop/__init__.py:2:1: warning[undeclared-distribution] shop imports urllib3 but does not declare urllib3
shop/__init__.py:3:1: error[undeclared-distribution] shop imports yaml but does not declare pyyaml
```

## Fix safety
The fix adds the distribution to the project's dependencies, with no version. It is offered only when the name is known,
since one that is guessed from the module's may be a stranger's package. It is unsafe because every user will then
install the distribution. So there is none for one that only a feature needs, as redis in `shop/redis_store.py`, for one
that some platforms cannot install, or for a project of the repository that requires this one.

An import that runs only on some Pythons or platforms gets a marker, and a member of the same uv workspace gets its
entry in `tool.uv.sources`.

## Options
- `distribution-modules` says which modules a distribution gives, where the names differ.
- `allow-undeclared` lists the distributions that users are meant to install themselves.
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
from deplint.requirements.wording import advice_and_fix, finding_on, unjudged_imports, what_is_lacking, where_it_runs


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
        return f", but its marker keeps {distribution} from being installed on {where}", advice, None
    if undeclared.match.declared_in is DeclaredIn.EXTRA:
        advice = f'import it only where needed, or add "{distribution}" to the dependencies in {subproject.list_place}'
        _, fix = advice_and_fix(subproject, undeclared, project.requirements.sibling_of(undeclared))
        return f" as it loads, but only {entries[0].section.title} declares {distribution}", advice, fix
    if is_stdlib(undeclared.top):
        problem = ", which is not in the standard library of any Python that it supports"
        if undeclared.condition.pythons:
            problem = f"{where_it_runs(undeclared)}, whose standard library lacks it"
        return problem, "use another module, or declare a distribution that gives this one", None
    if undeclared.match.is_guess and undeclared.top in standard_modules("2.7"):
        problem = ", which only Python 2 had in its standard library"
        return problem, "use its successor, or declare a distribution that gives it", None
    problem = f"{where_it_runs(undeclared)} but does not declare {what_is_lacking(undeclared)}"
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
