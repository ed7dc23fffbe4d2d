"""Shipped code imports a distribution that its project does not declare.

## Why it matters
The import works wherever the distribution happens to be installed, and fails for whoever installs the project alone.
One that arrives through another requirement is no safer: it goes when that requirement drops it.

Only imports that run as the module loads are judged: not those of tests, docs or examples, nor those behind a check
such as `if is_torch_available():`. Extras count as declared. There is one finding for each project and distribution,
at its first import.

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
import yaml
```

```console
$ deplint check --output-format concise
shop/__init__.py:2:1: error[undeclared-distribution] shop imports yaml but does not declare pyyaml
```

## Fix safety
The fix adds the distribution to the dependencies in `pyproject.toml`, with no version. It is unsafe because the name
is inferred from the module's: make sure that it is the distribution you mean before you install it.

## Options
- `distribution-modules` says which modules a distribution gives, where the names differ.
- `allow-undeclared` lists the distributions that users are meant to install themselves.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Fix, Unjudged
from deplint.project import Project
from deplint.pypi.names import is_stdlib
from deplint.registry import Level, rule
from deplint.requirements.edits import fix_by_adding
from deplint.requirements.undeclared import Excuse, Need


@rule(Level.ERROR, merges=True)
def undeclared_distribution(project: Project) -> Iterator[Finding | Unjudged]:
    for need in project.requirements.needs:
        if need.development or need.excuse:
            continue
        subproject, distribution = need.subproject, need.distribution
        problem, advice, fix = _explain(project, need)
        yield Finding(
            f"{subproject.title} imports {need.module}{problem}",
            need.at,
            about=(subproject.path, distribution),
            help=advice,
            module=need.module,
            distribution=distribution,
            comment_lines=need.lines,
            fix=fix,
        )
    yield from _excuses(project)
    yield from project.requirements.unknowable()


def _excuses(project: Project) -> Iterator[Unjudged]:
    firsts = {(need.subproject, need.top): need for need in reversed(project.requirements.needs) if need.excuse}
    for need in firsts.values():
        if need.excuse is Excuse.FILE_ELSEWHERE:
            reason, cause, advice = (
                f"it may be {need.namesake}",
                "a module may be a file elsewhere",
                "import-roots, to put its folder on the path",
            )
        else:
            reason = "it looks generated, or supplied by a host program"
            cause, advice = (
                "a module may come from no distribution",
                "distribution-modules, to name the one that gives it",
            )
        yield Unjudged(need.at.saying(f"no distribution is demanded for {need.top}: {reason}"), cause, advice)


def _explain(project: Project, need: Need) -> tuple[str, str, Fix | None]:
    subproject, distribution, top = need.subproject, need.distribution, need.top
    if is_stdlib(top):
        problem = ", which is not in the standard library of any Python that it supports"
        return problem, "use another module, or declare a distribution that gives this one", None
    problem = f" but does not declare {distribution}"
    advice = f'add "{distribution}" to the dependencies in {subproject.list_place}'
    if pairing := next((each for each in project.requirements.pairings(subproject) if each.module == top), None):
        suggestion = f"nothing imports {pairing.distribution}; if that gives {top}, set {pairing.setting}"
        if pairing.is_similar:
            return problem, suggestion, None
        advice = f"{suggestion}; otherwise {advice}"
    if listed := next((requirement for requirement in subproject.unread if requirement.name == distribution), None):
        advice += f"; {listed.at.path} lists it, but the build does not read that file"
    return problem, advice, fix_by_adding(subproject.main, distribution)
