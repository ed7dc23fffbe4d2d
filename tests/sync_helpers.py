"""What the tests of sync share."""

PUBLIC = 'package(default_visibility = ["//visibility:public"])\n'
TAX = "RATE = 0.2\nREDUCED = 0.05\n"


def call(rule, name, *lines, srcs=None):
    """As buildifier would write it."""
    arguments = (f'name = "{name}"', f"srcs = {srcs or [name + '.py']}".replace("'", '"'), *lines)
    return f"{rule}(\n" + "".join(f"    {each},\n" for each in arguments) + ")\n"


def library(name, *lines, **options):
    return call("py_library", name, *lines, **options)


def build(*statements):
    return "\n".join(statements)


def start(repo, files):
    marker = ".buckconfig" if any(name.endswith(("BUCK", "TARGETS")) for name in files) else "MODULE.bazel"
    return repo.write({marker: "", **files}).commit()


def change(repo, files):
    """None deletes a file."""
    for name in (name for name, text in files.items() if text is None):
        (repo.root / name).unlink()
    return repo.write({name: text for name, text in files.items() if text is not None})


def sync(repo, *arguments, status=0):
    """Also sees that a second run has nothing to do."""
    result = repo.run("sync", "--no-cache", "--jobs=1", *arguments)
    assert result.exit_code == status, result.output
    assert repo.run("sync", "--no-cache", "--jobs=1", "--diff", *arguments).stdout == ""
    return result.output
