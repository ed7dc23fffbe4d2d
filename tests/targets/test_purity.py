"""A verdict depends on the target alone, and a plan on the findings that are shown."""

import random

import pytest
from shop import LIBRARIES

from deplint.commands.session import open_session


def random_libraries(rng, size=14):
    """Return libraries with random first- and third-party imports, which their deps satisfy only in part."""
    files = {"MODULE.bazel": ""}
    for number in range(size):
        others = [rng.sample(range(size), 3) for _ in range(2)]
        deps = [f"//p{other}" for other in others[0] if other < number] + rng.sample(["@pypi//numpy", "@pypi//six"], 1)
        imports = [f"p{other}.m" for other in others[1]] + rng.sample(["numpy", "six", "yaml", "p0.loose"], 2)
        files[f"p{number}/BUILD"] = f'py_library(name = "p{number}", srcs = ["m.py"], deps = {deps})\n'
        files[f"p{number}/m.py"] = "".join(f"import {module}\n" for module in imports)
    return {**files, "p0/loose.py": ""}


def verdicts(repo, reorder):
    with open_session(repo.root, None, cache=False, jobs=1) as session:
        (checker,) = session.project().targets.checkers
        nodes = list(checker.graph.python_targets)
        reorder(nodes)
        return {
            node.key: [
                (resolved.resolution.module, verdict) for resolved, verdict in checker.unsatisfied_verdicts(node)
            ]
            for node in nodes
        }


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_judging_changes_no_verdict(repo, seed):
    rng = random.Random(seed)
    repo.write(random_libraries(rng))
    in_order = verdicts(repo, lambda nodes: None)
    assert len({verdict.status for found in in_order.values() for _, verdict in found}) >= 3
    assert verdicts(repo, rng.shuffle) == in_order


@pytest.mark.parametrize(("name", "other"), ["ab", "ba"])
def test_a_finding_that_is_not_shown_blocks_no_fix(repo, name, other):
    files = {f"{package}/BUILD": LIBRARIES["lib/BUILD"].partition("\n")[0] for package in "ab"}
    for package, imported in ("ab", "ba"):
        files[f"{package}/BUILD"] += f'\npy_library(name = "{package}", srcs = ["m.py"])\n'
        files[f"{package}/m.py"] = f"import {imported}.m\n"
    repo.write({"MODULE.bazel": "", **files})
    repo.run("check")  # what the cache holds was planned for both
    assert f'deps = ["//{other}"]' in repo.run("check", f"{name}/m.py", "--diff").stdout
