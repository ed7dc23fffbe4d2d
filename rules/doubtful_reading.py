"""Nearly all of many similar targets lack the same thing, so deplint has probably misread the build files.

## Why it matters
When at least eight targets, and nine in ten of those that share a macro, a label prefix or an imported owner, lack one
thing, a wrong inference is likelier than so many mistakes. They become one finding, with no fix, whose help names the
setting that replaces the inference. It is an error, since one more mistake must not make a run pass.

Imports between targets of the standard rules are never grouped. Under `--since` and `--staged`, or where the baseline
has some of a group, each new member is reported by itself.

## Example
`shop/BUILD`:
```starlark
load("@house//:defs.bzl", "house_py_test")

py_library(name = "fakes", srcs = ["fakes.py"])
[house_py_test(name = stem, srcs = [stem + ".py"]) for stem in "a b c d e f g h".split(" ")]
```

`shop/fakes.py`:
```python
CLOCK = 0
```

`shop/{a,b,c,d,e,f,g,h}.py`:
```python
import shop.fakes
```

```console
$ deplint check --output-format concise
shop/a.py:1:1: error[doubtful-reading] 8 of the 8 house_py_test targets that import //shop:fakes seem to lack it
```

## Options
`rule-kinds`, `prefixes`, `module-labels`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.false_positives import FalsePositiveCluster, Member, SharedTrait

_REPLACED_RULES = ("missing-dep", "missing-third-party-dep", "unowned-import")
# For each shared trait: who lacks what, the inference that this rests on, and the setting that would replace it.
_WORDING = {
    SharedTrait.OWNER_KIND: (
        "targets that import what a {shared} makes seem to lack it",
        "that only a {shared} makes such modules",
        'name the target that gives them in the module-labels setting, as in "{module}" = "{owner}"',
    ),
    SharedTrait.PREFIX: (
        "targets that list labels under {shared} seem to lack a dep in the checkout",
        "that {shared} is outside the checkout",
        "if those labels mean the checkout's own folders, add their start to the prefixes setting",
    ),
    SharedTrait.KIND: (
        "{shared} targets that import {owner} seem to lack it",
        "that a {shared} runs its srcs with only the deps that are seen",
        'say what it is in the rule-kinds setting: {shared} = "{role}" if so, or "none" if it runs no Python',
    ),
    SharedTrait.OWNER: (
        "targets that import from {owner} seem to lack it",
        "that nothing else gives its modules",
        'name the target that gives them in the module-labels setting, as in "{module}" = "{owner}"',
    ),
    SharedTrait.PACKAGE: (
        "targets that import from the package //{shared} import files that no target seems to own",
        "that all the Python targets of that package are seen",
        "name the macro that owns them in the rule-kinds setting, or their target in module-labels",
    ),
}


@rule(Level.ERROR, checks_imports=True, merges=True)
def doubtful_reading(project: Project) -> Iterator[Finding]:
    for cluster in project.targets.clusters:
        yield from (_finding(member, cluster) for member in cluster.members if not _is_silenced(project, member))


def _is_silenced(project: Project, member: Member) -> bool:
    lines = range(member.at.line, member.end_line + 1)
    return any(project.suppressions.is_silenced(name, member.at.path, lines) for name in _REPLACED_RULES)


def _finding(member: Member, cluster: FalsePositiveCluster) -> Finding:
    facts = {"shared": cluster.key.shared, "owner": member.lacks, "module": member.module, "role": member.role}
    problem, inference, advice = (words.format(**facts) for words in _WORDING[cluster.key.trait])
    return Finding(
        f"{cluster.lacking:,} of the {cluster.similar:,} {problem}",
        member.at,
        cluster.about,
        help=advice,
        module=member.module,
        note=f"this rests on the inference {inference}",
        cluster=cluster.about,
    )
