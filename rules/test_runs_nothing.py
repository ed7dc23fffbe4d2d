"""A plain `py_test` passes without running a test, because its main file only defines them.

## Why it matters
Bazel's `py_test` runs its main file as a script. One that never calls `unittest.main()` or the like always passes.

It skips Buck, whose runner finds the tests; macros that are unknown or bring a runner; files without tests; and files
that call something at load that may run them.

## Example
`shop/BUILD`:
```starlark
py_test(name = "cart_test", srcs = ["cart_test.py"])
```

`shop/cart_test.py`:
```python
def test_total():
    assert 1 + 1 == 3
```

```console
$ deplint check --output-format concise
shop/BUILD:1:1: error[test-runs-nothing] //shop:cart_test never runs test_total, or any test in shop/cart_test.py
```
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule
from deplint.targets.resolve.script_tests import empty_tests

_HELP = (
    'end {} with `if __name__ == "__main__":` and a call of `unittest.main()` or `sys.exit(pytest.main([__file__]))`,'
    " or use a macro that brings a test runner"
)


@rule(Level.ERROR, per_package=True)
def test_runs_nothing(project: Project) -> Iterator[Finding]:
    packages = dict.fromkeys((listed.checker, listed.node.folder) for listed in project.targets.sources())
    for checker, folder in packages:
        for node, main, test in empty_tests(checker, folder):
            yield Finding(
                f"{node.label} never runs {test}, or any test in {main}",
                node.target.site,
                (node.key, main),
                help=_HELP.format(main),
                target=node.label,
            )
