"""The build tool refuses a package, or one of its targets.

## Why it matters
One such mistake stops every target of the package, and all that depend on them.

- **In any Starlark file:** an undefined name; an argument, parameter or dict key given twice; in Bazel, a global that a
  `.bzl` defines twice.
- **In a `load`:** a file or a symbol of the checkout that is not there; a private symbol; one name twice.
- **In a call of a macro:** arguments that do not fit its parameters.
- **In a package:** two targets or outputs of one name; a glob that must match and does not.
- **In a standard rule, or one that the checkout defines:** an attribute that it lacks, needs, or has with another type;
  in Bazel, a label twice in one list.
- **In a `py_binary` or `py_test`:** no main file; an executable that has the path of its own sources' folder, and so
  hides them.
- **In a `genrule`:** no command or output; `$@` or `$<` with several files.
- **In `MODULE.bazel` or `WORKSPACE`,** under `--since` and `--staged`: a syntax error, a name or a file that the
  change removed, a pip hub without requirements.

`.bazelversion` and `.bazelrc` decide whether a glob may be empty, and whether `py_library` needs a `load`.

A plain check reports only what is certain. It is not certain that evaluation really fails where deplint's does, that a
file which an export lacks is missing, or that no prelude has a rule of some name. Under `--since` and `--staged` these
are reported too, if the base shows that they worked: it had the same `load`, or has no such problem anywhere.

## Example
`MODULE.bazel`:
```starlark
module(name = "shop")
```

`shop/BUILD`:
```starlark
py_library(name = "cart", deps = CART_DEPS)
```

```console
$ deplint check --output-format concise
shop/BUILD:1:34: error[invalid-build-file] the name CART_DEPS is not defined
```

## Fix safety
Safe: under `--since` and `--staged`, a `load` that the change deleted is put back.
"""

from collections.abc import Iterator

from deplint.findings import Finding, Fix, Location
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.comparison.refusals import subject_of
from deplint.targets.edits.entries import AddLoad


@rule(Level.ERROR, merges=True)
def invalid_build_file(project: Project) -> Iterator[Finding]:
    for refusal, label in project.targets.refusals():
        at, advice, fix = refusal.at, refusal.advice, None
        if label:
            advice = f'put back load("{label}", "{refusal.name}")'
            fix = Fix(advice, True, (AddLoad(Location(at.path, 0, 0), label, refusal.name),))
        yield Finding(
            at.message,
            at.saying(""),
            (at.path, subject_of(refusal)),
            help=advice,
            fix=fix,
            is_new=not refusal.is_certain,
            cause=at.message,
        )
