"""The build tool refuses a package, or one of its targets.

## Why it matters
One mistake stops every target of the package, and all that depend on them.

- **Any Starlark file:** an undefined name; a repeated argument, parameter or dict key; in Bazel, a global defined
  twice.
- **`load`:** a missing, private or repeated symbol; a missing file of the checkout.
- **Macros:** arguments that do not fit.
- **Packages:** two targets or outputs of one name; a glob that must match and does not.
- **Standard rules, and the checkout's own:** an unknown, missing or mistyped attribute; in Bazel, a repeated label.
- **`py_binary`, `py_test`:** no main file; an executable that hides its sources' folder.
- **`genrule`:** no command or output; `$@` or `$<` with several files.
- **`MODULE.bazel`, `WORKSPACE`,** under `--since` and `--staged`: a syntax error, a removed name or file, a pip hub
  without requirements.

`.bazelversion` and `.bazelrc` decide whether a glob may be empty, and whether `py_library` needs a `load`.

A failure that may come from deplint's evaluator, an export's omissions or an unseen prelude is reported only under
`--since` and `--staged`, where the base shows that it worked.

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
