"""A test hardcodes an absolute path to a model or data file.

## Why it matters
On another machine the test fails, or is skipped unnoticed.

Only a path that ends like a model or data file (`.pt`, `.onnx`, `.csv` and the like) and is passed to a call counts;
expected values, mocks, URL routes and paths meant not to exist do not. Java and Kotlin tests, told by folder or name,
are read as far as string constants joined by `+`.

## Example
`test_model.py`:
```python
def test_load(load):
    assert load("/home/ada/tiny.onnx")
```

```console
$ deplint check --strict --output-format concise
test_model.py:2:17: error[hardcoded-test-path] this test depends on the absolute path /home/ada/tiny.onnx
```

## Options
`test-files`.
"""

from collections.abc import Iterator

from deplint.findings import Finding
from deplint.linter.project import Project
from deplint.linter.registry import Level, rule


@rule(Level.STRICT)
def hardcoded_test_path(project: Project) -> Iterator[Finding]:
    for path in project.flags.absolute_paths():
        yield Finding(
            f"this test depends on the absolute path {path.value}",
            path.at,
            about=(path.at.path, path.test, path.value),
            help="use a temporary folder, a path relative to the test, or a fixture that finds the file",
        )
