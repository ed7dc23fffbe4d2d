"""Each convention outside sync changes what the user sees, on either side of its threshold."""

import re
import tomllib

import pytest
from sync_helpers import PUBLIC, build, library

from deplint.conventions import all_conventions

NUMPY = "import numpy\n"
LAZY_YAML = "def load():\n    import yaml\n"


def names(count, prefix="m"):
    return [f"{prefix}{n}" for n in range(count)]


def deps(*labels):
    return f"deps = {list(labels)}".replace("'", '"')


def package(folder, modules):
    """Return a workspace with a library for each module, which is given as its source and then its deps."""
    targets = [library(name, deps(*labels)) for name, (_, *labels) in modules.items()]
    sources = {f"{folder}/{name}.py": source for name, (source, *_) in modules.items()}
    return {"MODULE.bazel": "", f"{folder}/BUILD": build(PUBLIC, *targets)} | sources


def config(repo, *arguments):
    result = repo.run("config", "--no-cache", "--jobs=1", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def fix(repo, *arguments):
    repo.run("check", "--no-cache", "--jobs=1", "--fix", *arguments)


def prefixed_labels(found, missing=0, plain=0):
    """Return a tree with labels under //corp that name a target, others there that name none, and plain ones."""
    labels = [f"//corp/shop:{name}" for name in names(found) + names(missing, "gone")]
    labels += [f"//base:{name}" for name in names(plain)]
    files = package("shop", dict.fromkeys(names(found), ("",))) | package("base", dict.fromkeys(names(plain), ("",)))
    return files | package("app", {"main": ("", *labels)})


def inferred_prefixes(repo):
    return tomllib.loads(config(repo))["prefixes"]


@pytest.mark.parametrize(("count", "total", "holds"), [(3, 10, False), (3, 9, True)])
def test_prefix_is_used(repo, count, total, holds):
    repo.write(prefixed_labels(count, missing=total - count))
    assert inferred_prefixes(repo) == (["corp"] if holds else [])


@pytest.mark.parametrize(("count", "plain", "holds"), [(2, 2, False), (3, 3, True), (2, 1, True)])
def test_prefix_outvotes_chance(repo, count, plain, holds):
    """A prefix that is more common than none is not asked. The missing labels keep it from passing as a subtree's."""
    repo.write(prefixed_labels(count, missing=2, plain=plain))
    assert inferred_prefixes(repo) == (["corp"] if holds else [])


@pytest.mark.parametrize(("count", "plain", "holds"), [(5, 24, False), (5, 23, True), (5, 20, True)])
def test_prefix_is_common(repo, count, plain, holds):
    """Plain labels count in fours, so 23 are as 20. The missing labels keep the prefix from passing as a subtree's."""
    repo.write(prefixed_labels(count, missing=5, plain=plain))
    assert inferred_prefixes(repo) == (["corp"] if holds else [])


@pytest.mark.parametrize(("count", "total", "holds"), [(2, 2, False), (3, 3, True), (5, 8, False), (4, 6, True)])
def test_prefix_of_subtree(repo, count, total, holds):
    """There are too many plain labels for the prefix to count throughout the repository."""
    repo.write(prefixed_labels(count, missing=total - count, plain=24))
    assert inferred_prefixes(repo) == (["corp"] if holds else [])


def numpy_importers(count, total):
    """Return `total` modules that import numpy, of which `count` list it."""
    return {name: (NUMPY, "@pypi//numpy") if n < count else (NUMPY,) for n, name in enumerate(names(total))}


@pytest.mark.parametrize(("count", "total", "holds"), [(0, 0, False), (0, 3, False), (1, 1, True), (1, 7, True)])
def test_distribution_is_listed(repo, count, total, holds):
    """The target that is judged has no vote."""
    repo.write(package("lab", {"fit": (NUMPY,)} | numpy_importers(count, total)))
    assert ("missing-third-party-dep lab/fit.py:1" in repo.found("missing-third-party-dep")) == holds


@pytest.mark.parametrize(("count", "total", "holds"), [(3, 7, False), (3, 6, True)])
def test_distributions_are_listed(repo, count, total, holds):
    """The only importer of yaml is one of the votes against."""
    repo.write(package("lab", {"fit": ("import yaml\n",)} | numpy_importers(count, total - 1)))
    assert ("indirect-dep lab/fit.py:1" in repo.found("indirect-dep")) == holds


@pytest.mark.parametrize(("count", "holds"), [(0, False), (1, True)])
def test_distributions_are_listed_needs_a_vote(repo, count, holds):
    """An import in a function is no vote against, so there may be no votes at all."""
    repo.write(package("lab", {"fit": (LAZY_YAML,)} | numpy_importers(count, count)))
    assert repo.found("indirect-dep") == (["indirect-dep lab/fit.py:2"] if holds else [])


def rival_labels(count, total):
    """Return a tree where `count` of `total` importers list one label for numpy, and the rest have one each."""
    labels = ["@vendor//:numpy_shared"] * count + names(total - count, "@vendor//:numpy_v")
    importers = {name: (NUMPY, label) for name, label in zip(names(total), labels, strict=True)}
    return package("lab", {"fit": (NUMPY,)} | importers) | {"MODULE.bazel": 'bazel_dep(name = "vendor")'}


@pytest.mark.parametrize(("count", "total", "holds"), [(2, 12, False), (2, 11, True)])
def test_label_is_usual(repo, count, total, holds):
    """The target that is to get the label adds one to the votes in favour, and none to the total."""
    fix(repo.write(rival_labels(count, total)))
    assert library("fit", deps("@vendor//:numpy_shared") if holds else deps()) in repo.read("lab/BUILD")


@pytest.mark.parametrize(("source", "holds"), [("", False), (NUMPY, True)], ids=["no importer", "one importer"])
def test_label_is_usual_needs_an_importer(repo, source, holds):
    """Listing yaml makes numpy's label worth asking for, even where no importer lists it."""
    modules = {"fit": (NUMPY,), "plot": (source, "@vendor//:numpy_shared"), "read": ("import yaml\n", "@pypi//pyyaml")}
    repo.write(package("lab", modules))
    [finding] = repo.check("missing-third-party-dep", "indirect-dep").findings
    assert ('add "@vendor//:numpy_shared"' if holds else "no target shows it yet") in finding.help


def stacked_deps(*labels):
    return "deps = [\n" + "".join(f'        "{label}",\n' for label in labels) + "    ]"


def list_layouts(count, total):
    """Return a tree where //shop:cart lacks its second dep, and `count` of `total` lists elsewhere are stacked."""
    layouts = [stacked_deps] * count + [deps] * (total - count)
    examples = [library(f"m{n}", layout("//shop:price", "//shop:tax")) for n, layout in enumerate(layouts)]
    files = package("shop", {"cart": ("import shop.price\nimport shop.tax\n", ":price"), "price": ("",), "tax": ("",)})
    return files | {"app/BUILD": build(*examples)} | {f"app/{name}.py": "" for name in names(total)}


@pytest.mark.parametrize(("count", "total", "holds"), [(3, 6, False), (4, 7, True)])
def test_lists_are_stacked(repo, count, total, holds):
    fix(repo.write(list_layouts(count, total)))
    assert library("cart", (stacked_deps if holds else deps)(":price", ":tax")) in repo.read("shop/BUILD")


def tax_importers(count, total):
    """Return a tree where `count` of the `total` targets that import shop.tax lack it."""
    source = "import shop.tax\n"
    importers = {name: (source,) if n < count else (source, ":tax") for n, name in enumerate(names(total))}
    files = package("shop", importers | {"tax": ("",)})
    return files | {"shop/BUILD": 'load("@house//:defs.bzl", "py_library")\n' + files["shop/BUILD"]}


@pytest.mark.parametrize(("count", "total", "holds"), [(7, 7, False), (8, 8, True), (8, 9, False), (9, 10, True)])
def test_cluster_is_false(repo, count, total, holds):
    repo.write(tax_importers(count, total))
    errors = [f"missing-dep shop/{name}.py:1" for name in names(count)]
    assert repo.found() == (["doubtful-reading shop/m0.py:1"] if holds else errors)


def pyproject(name, *requirements):
    backend = '[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n'
    return f'{backend}\n[project]\nname = "{name}"\nversion = "1"\ndependencies = {list(requirements)}\n'


def torch_importers(count, total):
    """Return a project where `count` of `total` sources import torch. One that imports nothing has no vote."""
    sources = {f"shop/m{n}.py": "import torch\n" if n < count else "import os\n" for n in range(total)}
    return {"pyproject.toml": pyproject("shop"), "shop/__init__.py": ""} | sources


@pytest.mark.parametrize(("count", "total", "holds"), [(2, 2, False), (3, 3, True), (3, 13, False), (3, 12, True)])
def test_framework_is_left_to_user(repo, count, total, holds):
    repo.write(torch_importers(count, total))
    assert repo.found() == ([] if holds else ["undeclared-distribution shop/m0.py:1"])


def sibling_projects(count, total):
    """Return `total` projects that import one more, of which `count` do not list it. CMake joins them all."""

    def project(name, source, *requirements):
        files = {"pyproject.toml": pyproject(name, *requirements), "CMakeLists.txt": "", f"{name}/__init__.py": source}
        return {f"{name}/{path}": text for path, text in files.items()}

    files = project("ledger", "")
    for n, name in enumerate(names(total, "shop")):
        files |= project(name, "import ledger\n", *([] if n < count else ["ledger"]))
    return files


@pytest.mark.parametrize(("count", "total", "holds"), [(2, 2, False), (3, 3, True), (3, 4, False), (4, 5, True)])
def test_siblings_are_unlisted(repo, count, total, holds):
    repo.write(sibling_projects(count, total))
    errors = [f"undeclared-distribution {name}/{name}/__init__.py:1" for name in names(count, "shop")]
    assert repo.found() == ([] if holds else errors)


def printed_rows(repo):
    """Return the lines that `config --verbose` prints under each convention, by its name."""
    blocks = config(repo, "--verbose").removeprefix(config(repo)).strip().split("\n\n")
    return {re.match(r"# ([a-z-]+): ", block)[1]: block.split("\n#   ") for block in blocks}


TREES = pytest.mark.parametrize(
    "files",
    [{"README.md": ""}, prefixed_labels(3) | rival_labels(2, 3), sibling_projects(3, 3)],
    ids=["empty", "targets", "projects"],
)


@TREES
def test_verbose_config_prints_every_row(repo, files):
    rows = printed_rows(repo.write(files))
    assert list(rows) == [row.name for row in all_conventions()]
    for row in all_conventions():
        heading, sides, needs, *rest = rows[row.name]
        assert heading == f"# {row.name}: {row.question}"
        assert sides == f"for: {row.counts_for}; against: {row.counts_against}"
        assert needs.endswith(row.reason)
        assert (f"overridden by: {row.setting}" in rest) == bool(row.setting)
        assert re.fullmatch(r"nothing to count in this repository|.+: (yes|no) \(\d+ of \d+\)", rest[-1])


@TREES
def test_verbose_config_is_the_same_toml(repo, files):
    repo.write(files | {"deplint.toml": 'allow-undeclared = ["torch"]\n\n[rules]\nunused-dep = "warning"\n'})
    settings = tomllib.loads(config(repo, "--verbose"))
    assert settings == tomllib.loads(config(repo))
    assert (settings["allow-undeclared"], settings["rules"]["unused-dep"]) == (["torch"], "warning")


@pytest.mark.parametrize(
    ("name", "needs"),
    [
        ("prefix-outvotes-chance", "3 or more in favour"),
        ("distribution-is-listed", "1 or more in favour"),
        ("lists-are-stacked", "over 50% in favour"),
        ("cluster-is-false", "at least 90% in favour, and 8 or more in favour"),
    ],
)
def test_verbose_config_words_the_threshold(repo, name, needs):
    assert printed_rows(repo)[name][2].startswith(f"needs: {needs}. ")


COUNTS = [
    ("prefix-is-used", prefixed_labels(3, missing=7), "corp: no (3 of 10)"),
    ("prefix-is-used", prefixed_labels(3, missing=6), "corp: yes (3 of 9)"),
    ("prefix-outvotes-chance", prefixed_labels(2, missing=2, plain=2), "corp: no (2 of 2)"),
    ("prefix-is-common", prefixed_labels(5, missing=5, plain=23), "corp: yes (5 of 25)"),
    ("prefix-of-subtree", prefixed_labels(4, missing=2, plain=24), "corp: yes (4 of 6)"),
    ("distribution-is-listed", package("lab", numpy_importers(2, 2)), "numpy: yes (2 of 2)"),
    ("distributions-are-listed", package("lab", numpy_importers(3, 7)), "this repository: no (3 of 7)"),
    ("lists-are-stacked", list_layouts(3, 6), "this repository: no (3 of 6)"),
    ("lists-are-stacked", list_layouts(4, 7), "this repository: yes (4 of 7)"),
    ("cluster-is-false", tax_importers(8, 9), "owner //shop:tax: no (8 of 9)"),
    ("cluster-is-false", tax_importers(9, 10), "owner //shop:tax: yes (9 of 10)"),
    ("framework-is-left-to-user", torch_importers(3, 13), "torch in shop: no (3 of 13)"),
    ("framework-is-left-to-user", torch_importers(3, 12), "torch in shop: yes (3 of 12)"),
    ("siblings-are-unlisted", sibling_projects(3, 4), "this repository: no (3 of 4)"),
    ("siblings-are-unlisted", sibling_projects(4, 5), "this repository: yes (4 of 5)"),
    ("siblings-are-unlisted", torch_importers(3, 3), "nothing to count in this repository"),
]


@pytest.mark.parametrize(("name", "files", "line"), COUNTS, ids=[f"{name}, {line}" for name, _, line in COUNTS])
def test_verbose_config_prints_the_counts(repo, name, files, line):
    _, _, _, *rest = printed_rows(repo.write(files))[name]
    assert [text for text in rest if not text.startswith("overridden by: ")] == [line]
