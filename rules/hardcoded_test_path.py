"""A test hardcodes an absolute path to a model or data file.

## Why it matters
The file is on one machine only, or is shared by every run on that machine. Elsewhere the test fails, or is skipped
without anyone noticing.

Only a path that ends like a model or data file (`.pte`, `.pt`, `.onnx`, `.safetensors`, `.npy`, `.csv` and the like)
and is passed to a call is reported. Expected values, mocks, URL routes and paths that are meant not to exist are not.

Java and Kotlin tests are read too, as far as string constants joined by `+`. They are the files under `src/test/` or
`src/androidTest/` and similar folders, and those whose name ends in `Test`, `Tests` or `IT`.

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
`test-files` says which Python files are tests.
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
