"""Helpers for the tests of sync."""

PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'
TAX = "RATE = 0.2\nREDUCED = 0.05\n"


def call(rule, name, *lines, srcs=None):
    """Return the text of a call, formatted as buildifier would."""
    arguments = (f'name = "{name}"', f"srcs = {srcs or [name + '.py']}".replace("'", '"'), *lines)
    return f"{rule}(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")\n"


def library(name, *lines, **options):
    return call("py_library", name, *lines, **options)


def build(*statements):
    return "\n".join(statements)


def start(repo, files):
    marker = ".buckconfig" if any(name.endswith(("BUCK", "TARGETS")) for name in files) else "MODULE.bazel"
    return repo.write({marker: "", **files}).commit()


def change(repo, files):
    """Write the files, delete those whose text is None, and return the repository."""
    for name in (name for name, text in files.items() if text is None):
        (repo.root / name).unlink()
    return repo.write({name: text for name, text in files.items() if text is not None})


def sync(repo, *arguments, status=0):
    """Run sync, check its status and that a second run has nothing to do, and return its output."""
    result = repo.run("sync", "--no-cache", "--jobs=1", *arguments)
    assert result.exit_code == status, result.output
    assert repo.run("sync", "--no-cache", "--jobs=1", "--diff", *arguments).stdout == ""
    return result.output
