"""On generated build files, fixing only adds deps, breaks nothing, and keeps the formatter's layout."""

import json
import random

import pytest

NAMES = ["a", "a_b", "b", "c", "d", "e"]
PACKAGES = ["p", "p/q", "r"]


def buildifier_order(label):
    return not label.startswith(":"), label.replace(":", ".").split(".")


def formatted(name, deps, extra):
    """Return a target as buildifier prints it."""
    items = [f'"{dep}"' for dep in sorted(deps, key=buildifier_order)]
    listed = "[\n" + "".join(f"        {item},\n" for item in items) + "    ]" if items[1:] else f"[{''.join(items)}]"
    arguments = [f'name = "{name}"', f'srcs = ["{name}.py"]', *extra, *([f"deps = {listed}"] if deps else [])]
    return "py_library(\n" + "".join(f"    {argument},\n" for argument in arguments) + ")\n"


def untidy(name, deps, extra, rng):
    unsatisfied = rng.choice([", ", ",", ",\n\t", ',  # note ] "\n  ', ",\n\n    # note\n    "])
    listed = (
        "["
        + rng.choice(["", "\n  "])
        + unsatisfied.join(map(repr, deps))
        + rng.choice(["", "\n", unsatisfied if deps else ""])
        + "]"
    )
    value = rng.choice([listed, listed, f"select({{'//conditions:default': {listed}}})", f"[] + ({listed})"])
    arguments = [
        f"name='{name}'",
        f"srcs=['{name}.py']",
        *extra,
        *([f"deps={value}"] if deps or rng.random() < 0.5 else []),
    ]
    rng.shuffle(arguments)
    return "py_library(" + rng.choice([", ", ",\n  "]).join(arguments) + rng.choice(["", ",\n", "  # note\n"]) + ")\n"


def spelled(package, other):
    return f":{other[1]}" if other[0] == package else "//{}:{}".format(*other)


def generate(rng, render):
    """Return the files, and each target's other arguments. Deps have no cycle, and imports may have any."""
    targets = [(package, name) for package in PACKAGES for name in NAMES]
    rng.shuffle(targets)
    files, calls, extras = {"MODULE.bazel": ""}, {}, {}
    for position, target in enumerate(targets):
        deps = rng.sample(targets[:position], min(position, rng.choice([0, 1, 2, 3])))
        extras[target] = ['visibility = ["//visibility:public"]'] if rng.random() < 0.8 else []
        calls[target] = render(target[1], [spelled(target[0], dep) for dep in deps], extras[target])
        modules = [f"{package.replace('/', '.')}.{name}" for package, name in rng.sample(targets, 3)]
        files["{}/{}.py".format(*target)] = "".join(f"import {module}\n" for module in modules)
    return files | {
        f"{package}/BUILD": "\n".join(calls[package, name] for name in NAMES).encode() for package in PACKAGES
    }, extras


def targets_of(repo):
    return {row["label"]: row for row in json.loads(repo.run("targets", "--output-format", "json").stdout)["targets"]}


def fix_and_compare(repo):
    def faults(report):
        return {
            finding.identity
            for finding in report.findings
            if finding.rule in ("dep-cycle", "invisible-dep", "unknown-dep")
        }

    before, old_faults = targets_of(repo), faults(repo.check())
    report = repo.check(strict=True, fix=True)
    after = targets_of(repo)
    assert {label: row | {"deps": 0} for label, row in after.items()} == {
        label: row | {"deps": 0} for label, row in before.items()
    }
    assert all(set(before[label]["deps"]) <= set(after[label]["deps"]) for label in before)
    assert sum(len(after[label]["deps"]) - len(before[label]["deps"]) for label in before) == report.fixed > 0
    again = repo.check(strict=True, fix=True)
    assert (again.fixed, faults(again)) == (0, old_faults)
    helps = [finding.help for finding in again.findings if finding.rule in ("missing-dep", "indirect-dep")]
    assert all("no safe fix" in text or "would close the cycle" in text for text in helps)
    return after


@pytest.mark.parametrize("seed", range(5))
def test_formatted_files_stay_formatted(repo, seed):
    files, extras = generate(random.Random(seed), formatted)
    after = fix_and_compare(repo.write(files))
    for package in PACKAGES:
        calls = []
        for name in NAMES:
            deps = [spelled(package, dep[2:].split(":")) for dep in after[f"//{package}:{name}"]["deps"]]
            calls.append(formatted(name, deps, extras[package, name]))
        assert repo.read(f"{package}/BUILD") == "\n".join(calls)


@pytest.mark.parametrize("seed", range(10))
def test_untidy_files_only_gain_text(repo, seed):
    rng = random.Random(seed)
    files, _ = generate(rng, lambda *target: untidy(*target, rng))
    fix_and_compare(repo.write(files))
    for package in PACKAGES:
        remaining = iter(repo.read(f"{package}/BUILD"))
        old = files[f"{package}/BUILD"].decode()
        assert all(character in remaining for character in old)
