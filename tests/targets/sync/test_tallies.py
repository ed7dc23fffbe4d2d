"""The counts that are reported for the conventions of sync."""

from sync_helpers import build, library, start

from deplint import conventions
from deplint.commands.session import open_session
from deplint.targets.sync.tallies import sync_tallies

SHOP = {
    "shop/BUILD": build(library("cart", 'deps = [":tax"]'), library("till", 'deps = [":cart"]'), library("tax")),
    "shop/cart.py": "import shop.tax\n",
    "shop/till.py": "import shop.tax\n",
    "shop/tax.py": "",
    "shop/scratch.py": "",
}


def tallies_of(repo):
    with open_session(repo.root, None, cache=False, jobs=1) as session:
        project = session.project()
        (checker,) = project.targets.checkers
        return list(sync_tallies(checker))


def counts_of(repo, convention):
    return [tuple(tally[1:]) for tally in tallies_of(repo) if tally.convention is convention]


def test_every_convention_of_sync_is_counted_in_the_order_of_the_table(repo):
    rows = conventions.all_conventions()
    first, last = rows.index(conventions.IMPORT_IS_LEFT_UNLISTED), rows.index(conventions.TARGETS_ARE_SORTED)
    assert list(dict.fromkeys(tally.convention for tally in tallies_of(start(repo, SHOP)))) == rows[first : last + 1]


def test_local_votes_are_counted_for_the_outermost_built_folder(repo):
    start(repo, SHOP | {"app/cli/BUILD": library("main"), "app/cli/main.py": ""})
    assert counts_of(repo, conventions.FILES_ARE_OWNED) == [("shop", 3, 4)]
    assert counts_of(repo, conventions.TARGETS_ARE_SORTED) == [("shop", 1, 2)]
    assert counts_of(repo, conventions.LIST_IS_MULTILINE) == [("shop (srcs)", 0, 3), ("shop (deps)", 0, 2)]
    repo.write({"BUILD": library("main"), "main.py": ""})
    assert counts_of(repo, conventions.FILES_ARE_OWNED) == [(".", 1, 1)]


def test_only_the_commonest_imports_are_counted(repo):
    imports = "import shop.cart, shop.tax, shop.till\n\ndef f():\n    import shop.tax\n"
    start(repo, SHOP | {"app/BUILD": library("main"), "app/main.py": imports})
    counts = counts_of(repo, conventions.IMPORT_IS_LEFT_UNLISTED)
    assert len(counts) == 3 and counts[0] == ("shop/tax.py", 2, 3)


def test_without_python_targets_there_are_no_local_votes(repo):
    start(repo, {"BUILD": "", "tool.py": ""})
    assert [tally.total for tally in tallies_of(repo)] == [0]
