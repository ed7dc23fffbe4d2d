"""A file that code reads must be among the runfiles or the resources of what runs it."""

import pytest

AT_LOAD = "from pathlib import Path\nFORM = (Path(__file__).parent / 'forms/long.txt').read_text()\n"
IN_FUNCTION = AT_LOAD.replace("FORM =", "def form(): return")
RESOLVED = AT_LOAD.replace(".parent", ".resolve().parent")
FILES = {"shop/bill.py": AT_LOAD, "shop/forms/long.txt": "", "shop/bill_test.py": "from shop import bill\n"}
DATA = 'data = ["forms/long.txt"]'
GROUP = 'filegroup(name = "all.forms", srcs = glob(["forms/*"], allow_empty = True))\n'
GENRULE = 'genrule(name = "make", outs = ["forms/long.txt"], cmd = "")\n'
EXPORT = 'export_file(name = "form", src = "forms/long.txt")\n'
WRAPPER = 'load("@other//:defs.bzl", "team_py_library")\n'


def bazel(library="", test="", rest="", rule="py_library"):
    build_file = f'{rest}{rule}(name = "bill", srcs = ["bill.py"], {library})\n'
    if test is not None:
        build_file += f'py_test(name = "bill_test", srcs = ["bill_test.py"], deps = [":bill"], {test})\n'
    return {"MODULE.bazel": "", "shop/BUILD": build_file}


def buck(library="", rest="", rule="python_library"):
    return {".buckconfig": "", "shop/BUCK": f'{rest}{rule}(name = "bill", srcs = ["bill.py"], {library})\n'}


def findings(repo, files):
    return repo.write(FILES | files).check("unshipped-data").findings


def after(repo, files, change):
    repo.write({path: text for path, text in (FILES | files).items() if text is not None}).commit()
    for path, text in change.items():
        (repo.root / path).unlink(missing_ok=True)
        repo.write({} if text is None else {path: text})
    repo.git("add", "-A")
    return repo.check("unshipped-data", staged=True).findings


def test_the_finding_names_the_entry_to_add_and_what_breaks(repo):
    (finding,) = findings(repo, bazel())
    assert finding.help == 'add "forms/long.txt" to the data of //shop:bill'
    assert (finding.path, finding.line, finding.breaks) == ("shop/bill.py", 2, "//shop:bill_test")


@pytest.mark.parametrize(
    "files",
    [
        bazel(DATA),
        bazel('data = glob(["**/*.txt"])'),
        bazel('data = ["//shop:forms/long.txt"]'),
        bazel('data = ["forms"]'),
        bazel('data = select({":x": ["forms/long.txt"], "//conditions:default": []})'),
        bazel('data = ["all.forms"]', rest=GROUP),
        bazel('data = [":other"]', rest=GROUP + 'alias(name = "other", actual = ":all.forms")\n'),
        bazel('data = [":make"]', rest=GENRULE),
        bazel('deps = [":forms_lib"]', rest=f'py_library(name = "forms_lib", {DATA})\n'),
        bazel('deps = [":other"]', rest=f'py_library(name = "a", {DATA})\nalias(name = "other", actual = ":a")\n'),
        bazel('data = [":tool"]', rest=f'sh_binary(name = "tool", {DATA})\n'),
        bazel('data = ["//shop/forms:all"]') | {"shop/forms/BUILD": 'filegroup(name = "all", srcs = ["long.txt"])'},
        bazel(test=DATA),
        bazel(test=DATA, rest='py_test(name = "a_test", srcs = ["a_test.py"], deps = [":bill"])\n')
        | {"shop/a_test.py": ""},
        bazel() | {"shop/bill.py": IN_FUNCTION},
        bazel() | {"shop/bill.py": RESOLVED},
        bazel() | {"shop/bill.py": AT_LOAD.replace("long", "absent")},
        buck('resources = ["forms/long.txt"]'),
        buck('resources = ["forms/long.txt"], base_module = "store"'),
        buck('resources = {"forms/long.txt": "other.txt"}') | {"shop/other.txt": ""},
        buck('resources = {"forms/long.txt": ":make"}', 'genrule(name = "make", out = "x", cmd = "")\n'),
        buck('resources = {"forms": ":all"}', 'filegroup(name = "all", srcs = {"long.txt": "forms/long.txt"})\n'),
        buck('resources = [":forms/long.txt"]', 'export_file(name = "forms/long.txt")\n'),
    ],
)
def test_nothing_fails(repo, files):
    assert findings(repo, files) == ()


@pytest.mark.parametrize(
    "files",
    [
        bazel(test=None),
        bazel('data = glob(["*.txt"], allow_empty = True)'),
        bazel(rest=GROUP),
        bazel('deps = ["@pypi//numpy"]'),
        bazel('data = [":make"]', rest='genrule(name = "make", srcs = ["forms/long.txt"], outs = ["x"], cmd = "")\n'),
        bazel(test=DATA, rest='py_binary(name = "run", srcs = ["run.py"], deps = [":bill"])\n')
        | {"shop/run.py": "import shop.bill\n"},
        bazel() | {"shop/bill.py": "import pkgutil\npkgutil.get_data('shop.forms', 'long.txt')\n"},
        buck(),
        buck('resources = {"long.txt": "forms/long.txt"}'),
        buck('deps = [":a"]', 'python_library(name = "a", resources = ["forms/long.txt"], base_module = "store")\n'),
        buck('base_module = "store"') | {"shop/bill.py": "import pkgutil\npkgutil.get_data('store', 'forms/long.txt')"},
    ],
)
def test_the_file_is_lacking(repo, files):
    assert len(findings(repo, files)) == 1


@pytest.mark.parametrize(
    "files",
    [
        bazel(rest=WRAPPER, rule="team_py_library"),
        bazel("data = FORMS", rest='load("@other//:defs.bzl", "FORMS")\n'),
        bazel('data = [":x"]', rest='load("@other//:defs.bzl", "bundle")\nbundle(name = "x")\n'),
    ],
)
def test_what_may_be_shipped_is_counted_as_not_judged(repo, files):
    report = repo.write(FILES | files).check("unshipped-data")
    assert report.findings == ()
    assert "shop/bill.py" in [place.path for place in report.unknowns]


@pytest.mark.parametrize("source", [AT_LOAD, IN_FUNCTION])
@pytest.mark.parametrize(
    ("before", "now", "named"),
    [
        (bazel(DATA), bazel(), '"forms/long.txt" in the data of //shop:bill '),
        (bazel(test=DATA), bazel(), '"forms/long.txt" in the data of //shop:bill_test '),
        (bazel('data = [":all.forms"]', rest=GROUP), bazel(rest=GROUP), '":all.forms" in the data of //shop:bill '),
        (
            bazel(DATA, rest=WRAPPER, rule="team_py_library"),
            bazel(rest=WRAPPER, rule="team_py_library"),
            '"forms/long.txt" in the data',
        ),
        (
            buck('resources = {":form": "forms/long.txt"}', WRAPPER + EXPORT, "team_py_library"),
            buck("", WRAPPER + EXPORT, "team_py_library"),
            '":form" in the resources',
        ),
        (buck('resources = ["forms/long.txt"]'), buck(), '"forms/long.txt" in the resources'),
        (bazel('data = [":all.forms"]', rest=GROUP), {"shop/forms/long.txt": None}, "restore the file"),
        (
            bazel('data = [":make"]', rest=GENRULE) | {"shop/forms/long.txt": None},
            bazel('data = [":make"]', rest=GENRULE.replace("long", "short")),
            "generate the file again",
        ),
    ],
)
def test_a_change_takes_the_file_away(repo, source, before, now, named):
    (finding,) = after(repo, before | {"shop/bill.py": source}, now)
    assert named in finding.help


@pytest.mark.parametrize(
    ("before", "now"),
    [
        (bazel(DATA), bazel(test=DATA)),
        (bazel(DATA), bazel('data = [":all.forms"]', rest=GROUP)),
        (bazel(DATA), bazel(rest=WRAPPER, rule="team_py_library")),
        (bazel(), bazel("tags = []")),
        (bazel(DATA), bazel() | {"shop/bill.py": "", "shop/forms/long.txt": None}),
        (bazel(DATA) | {"shop/bill.py": RESOLVED}, bazel()),
    ],
)
def test_a_change_breaks_nothing(repo, before, now):
    assert after(repo, {"shop/bill.py": IN_FUNCTION} | before, now) == ()


def test_a_resolved_path_needs_only_the_file(repo):
    assert len(after(repo, bazel() | {"shop/bill.py": RESOLVED}, {"shop/forms/long.txt": None})) == 1


def test_a_source_moves_away_from_its_file(repo):
    build_file = 'py_library(name = "bill", srcs = ["new/bill.py"], data = ["forms/long.txt"])\n'
    change = {"shop/BUILD": build_file, "shop/bill.py": None, "shop/new/bill.py": AT_LOAD}
    (finding,) = after(repo, bazel(DATA, test=None), change)
    assert "move shop/forms/long.txt" in finding.help
