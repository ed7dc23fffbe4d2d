"""Each convention of sync changes what the command writes, on either side of its threshold."""

import pytest
from sync_helpers import PUBLIC, TAX, build, call, change, library, start, sync

# (votes for, all votes, whether it holds). Seven is the number of nearest folders that vote.
MORE_THAN_HALF = pytest.mark.parametrize(("count", "total", "holds"), [(3, 6, False), (4, 7, True)])
AT_LEAST_HALF = pytest.mark.parametrize(("count", "total", "holds"), [(3, 7, False), (3, 6, True)])


def package(folder, targets, *names):
    """Return a build file with these targets, and a source for each name."""
    return {f"{folder}/BUILD": build(*targets)} | {f"{folder}/{name}.py": "" for name in names}


def packages(count, total, in_favour, against):
    """Return `total` packages, `count` of them with the files `in_favour` and the rest with the files `against`."""
    contents = [in_favour] * count + [against] * (total - count)
    return {f"p{n}/{name}": text for n, files in enumerate(contents) for name, text in files.items()}


def modules(count, prefix="m"):
    return [f"{prefix}{n}" for n in range(count)]


def library_of(name, stems):
    return library(name, srcs=[f"{stem}.py" for stem in stems])


@pytest.mark.parametrize(("count", "total", "holds"), [(5, 5, False), (6, 6, True), (8, 10, False), (9, 11, True)])
def test_import_is_left_unlisted(repo, count, total, holds):
    """The new import counts as one of the unlisted ones."""
    names = modules(total)
    deps = ['deps = [":price"]'] * count + ['deps = [":price", ":tax"]'] * (total - count)
    targets = [*map(library, names, deps), library("price", 'deps = [":tax"]'), library("tax")]
    files = package("shop", targets, "price", "tax") | {f"shop/{name}.py": "import shop.tax\n" for name in names}
    start(repo, files | {"shop/m0.py": ""})
    output = sync(change(repo, {"shop/m0.py": "import shop.tax\n"}))
    assert ("added //shop:tax to the deps of //shop:m0" not in output) == holds


@pytest.mark.parametrize(
    ("count", "total", "holds"), [(19, 21, False), (20, 22, True), (20, 2000, True), (20, 2001, False)]
)
def test_unused_deps_are_left_listed(repo, count, total, holds):
    """The dep that loses its import counts as one of the unused ones, and two others are always used."""
    leaves = modules(50, "leaf")

    def importer(name, deps):
        labels = ", ".join(f'":{dep}"' for dep in deps)
        return library(name, f"deps = [{labels}]")

    used = [leaves[: total - count - 2 - first] for first in range(0, total - count - 2, len(leaves))]
    imports = {"cart": ["price", "tax"], "price": ["tax"], "tax": []} | {leaf: [] for leaf in leaves}
    imports |= dict(zip(modules(len(used)), used, strict=True))
    targets = [*map(importer, imports, imports.values()), importer("idle", leaves[: count - 1])]
    sources = {f"shop/{name}.py": "".join(f"import shop.{dep}\n" for dep in deps) for name, deps in imports.items()}
    start(repo, package("shop", targets, "idle") | sources)
    output = sync(change(repo, {"shop/cart.py": "import shop.price\n"}))
    assert ("the repository leaves unused deps listed" in output) == holds
    assert ("dropped //shop:tax from the deps of //shop:cart" in output) != holds


@pytest.mark.parametrize(("count", "total", "holds"), [(3, 10, False), (3, 9, True)])
def test_new_folder_is_built(repo, count, total, holds):
    start(repo, package("shop", map(library, modules(count)), *modules(total)))
    assert ("made //shop/tax:vat" in sync(change(repo, {"shop/tax/vat.py": TAX}))) == holds


@AT_LEAST_HALF
def test_files_are_owned(repo, count, total, holds):
    """The glob makes every file data, unless most of the others are sources too."""
    everything = 'filegroup(name = "all", srcs = glob(["*.py"]))\n'
    start(repo, package("shop", [*map(library, modules(count)), everything], *modules(total)))
    assert ("made //shop:tax" in sync(change(repo, {"shop/tax.py": TAX}))) == holds


@AT_LEAST_HALF
def test_folder_has_own_package(repo, count, total, holds):
    in_root = [library(f"p{n}", srcs=[f"p{n}/cart.py"]) for n in range(count, total)]
    files = packages(count, total, {"BUILD": library("cart"), "cart.py": ""}, {"cart.py": ""})
    sync(change(start(repo, files | {"BUILD": build(*in_root)}), {"tax/vat.py": TAX}))
    assert (repo.root / "tax/BUILD").exists() == holds


@MORE_THAN_HALF
def test_one_target_owns_folder(repo, count, total, holds):
    names = modules(total)
    start(repo, package("shop", [library_of("core", names[:count]), library_of("extra", names[count:])], *names))
    assert ("added tax.py to //shop:core" in sync(change(repo, {"shop/tax.py": TAX}))) == holds


@pytest.mark.parametrize(("count", "total", "holds"), [(1, 3, False), (2, 10, True), (2, 11, False)])
def test_files_have_own_targets(repo, count, total, holds):
    names = modules(total)
    start(repo, package("shop", [library_of("core", names[count:]), *map(library, names[:count])], *names))
    output = sync(change(repo, {"shop/tax.py": TAX}))
    assert ("made //shop:tax" if holds else "added tax.py to //shop:core") in output


@MORE_THAN_HALF
def test_folders_have_one_target(repo, count, total, holds):
    sources = {"cart.py": "", "till.py": ""}
    together, apart = library_of("lib", ["cart", "till"]), build(library("cart"), library("till"))
    start(repo, packages(count, total, sources | {"BUILD": together}, sources | {"BUILD": apart}))
    output = sync(change(repo, {"tax/vat.py": TAX, "tax/zone.py": ""}))
    assert ("made //tax:lib for vat.py, zone.py" if holds else "made //tax:zone for zone.py") in output


@MORE_THAN_HALF
def test_loop_declares_targets(repo, count, total, holds):
    names = modules(total)
    loop = f'[py_library(name = n, srcs = [n + ".py"]) for n in {names[:count]}]\n'
    start(repo, package("shop", [loop, *map(library, names[count:])], *names))
    output = sync(change(repo, {"shop/tax.py": TAX}))
    assert ("listed tax beside" if holds else "made //shop:tax") in output


INIT = {"cart.py": "", "till.py": "", "__init__.py": ""}
OWN_INIT = INIT | {"BUILD": build(library("cart"), library_of("init", ["__init__"]), library("till"))}
SHARED_INIT = INIT | {"BUILD": build(library_of("cart", ["__init__", "cart"]), library("till"))}
UNOWNED_INIT = INIT | {"BUILD": build(library("cart"), library("till"))}


@MORE_THAN_HALF
def test_blank_init_is_owned(repo, count, total, holds):
    start(repo, packages(count, total, OWN_INIT, UNOWNED_INIT))
    sync(change(repo, {"tax/vat.py": TAX, "tax/__init__.py": ""}))
    assert ("__init__.py" in repo.read("tax/BUILD")) == holds


@AT_LEAST_HALF
def test_init_has_own_target(repo, count, total, holds):
    start(repo, packages(count, total, OWN_INIT, SHARED_INIT))
    output = sync(change(repo, {"tax/vat.py": TAX, "tax/__init__.py": ""}))
    assert ("made //tax:init for __init__.py" if holds else "made //tax:vat for vat.py, __init__.py") in output


@AT_LEAST_HALF
def test_name_follows_pattern(repo, count, total, holds):
    names = [f"m{n}_py" if n < count else f"unrelated{n}" for n in range(total)]
    start(repo, package("shop", [library_of(name, [f"m{n}"]) for n, name in enumerate(names)], *modules(total)))
    output = sync(change(repo, {"shop/tax.py": TAX}))
    assert ("made //shop:tax_py for" if holds else "made //shop:tax for") in output


@MORE_THAN_HALF
def test_argument_is_usual_for_main(repo, count, total, holds):
    """The first test is the template in both cases, so it is not the template's `main` that decides."""
    names = [f"{name}_test" for name in modules(total)]
    tests = [call("py_test", name, f'main = "{name}.py"') for name in names[:count]]
    start(repo, package("t", tests + [call("py_test", name) for name in names[count:]], *names))
    sync(change(repo, {"t/m0b_test.py": ""}))
    assert ('main = "m0b_test.py"' in repo.read("t/BUILD")) == holds


@MORE_THAN_HALF
def test_argument_is_usual_for_a_required_one(repo, count, total, holds):
    macro = (
        "def team_library(name, srcs, owner, **kwargs):\n    native.py_library(name = name, srcs = srcs, **kwargs)\n"
    )
    owners = ["sales"] * count + modules(total - count, "team")
    targets = [call("team_library", f"m{n}", f'owner = "{owner}"') for n, owner in enumerate(owners)]
    files = package("shop", ['load("//:defs.bzl", "team_library")\n', *targets], *modules(total))
    sync(change(start(repo, files | {"BUILD": "", "defs.bzl": macro}), {"shop/tax.py": TAX}), status=0 if holds else 1)
    assert (call("team_library", "tax", 'owner = "sales"') in repo.read("shop/BUILD")) == holds


@MORE_THAN_HALF
def test_list_is_multiline(repo, count, total, holds):
    def multiline(name):
        return library(name, srcs=f'[\n        "{name}.py",\n    ]')

    names = modules(total)
    start(repo, package("shop", [*map(multiline, names[:count]), *map(library, names[count:])], *names))
    sync(change(repo, {"shop/tax.py": TAX}))
    assert repo.read("shop/BUILD").endswith(multiline("tax") if holds else library("tax"))


@MORE_THAN_HALF
@pytest.mark.parametrize("header", ["# Copyright The Shop\n", PUBLIC], ids=["licence", "call"])
def test_header_is_usual(repo, header, count, total, holds):
    plain = {"BUILD": library("cart"), "cart.py": ""}
    start(repo, packages(count, total, plain | {"BUILD": build(header, library("cart"))}, plain))
    sync(change(repo, {"tax/vat.py": TAX}))
    assert repo.read("tax/BUILD") == (build(header, library("vat")) if holds else library("vat"))


@AT_LEAST_HALF
def test_tests_follow_subjects(repo, count, total, holds):
    names = ["tax", *(name for stem in modules(count) for name in (stem, f"{stem}_test"))]
    names += (f"{stem}_test" for stem in modules(total - count, "other"))
    targets = [call("py_test" if name.endswith("_test") else "py_library", name) for name in names]
    sync(change(start(repo, package("shop", targets, *names)), {"shop/tax_test.py": ""}))
    position = 1 if holds else len(targets)
    assert repo.read("shop/BUILD") == build(*targets[:position], call("py_test", "tax_test"), *targets[position:])


@pytest.mark.parametrize(("names", "holds"), [("b", False), ("bc", True), ("bcdefghijklmnoqp", False)])
def test_targets_are_sorted(repo, names, holds):
    sync(change(start(repo, package("shop", map(library, names), *names)), {"shop/a.py": TAX}))
    assert repo.read("shop/BUILD") == build(*map(library, f"a{names}" if holds else f"{names}a"))
