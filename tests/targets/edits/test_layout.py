"""An added or removed entry follows its neighbours, and nothing else changes."""

import pytest
from shop import LIBRARIES, app, imports, stacked

A, B, C, D = (f'"//lib:{name}",' for name in "abcd")
FAR = [f'"//far:{name}",' for name in "xyz"]
SELECT = 'select({"//conditions:default": ["//lib:a"]})'


def fixed(repo, build, needs, *rules, files=()):
    repo.write({**LIBRARIES, "app/main.py": imports(needs), "app/BUILD": build.encode(), **dict(files)})
    report = repo.check(*rules or ["missing-dep"], fix=True, unsafe_fixes=bool(rules))
    assert report.fixed and not report.findings
    return repo.read("app/BUILD")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (stacked(A, C), stacked(A, B, C)),
        (stacked(C), stacked(B, C)),
        (stacked(D, A, C), stacked(D, A, C, B)),
        (stacked(*FAR, A, D, C), stacked(*FAR, A, B, D, C)),
        (stacked("# do not sort", A, C), stacked("# do not sort", A, C, B)),
        (stacked("# keep sorted", C), stacked("# keep sorted", B, C)),
        (stacked("# keep sorted", D, "# about c", C), stacked("# keep sorted", B, D, "# about c", C)),
        (stacked("", "# about c", C), stacked(B, "", "# about c", C)),
        (stacked("# about c", C), stacked(B, "# about c", C)),
        (stacked(A + "  # ] one", "", "# about c", C), stacked(A + "  # ] one", B, "", "# about c", C)),
        (stacked(A, "# the end"), stacked(A, B, "# the end")),
        (stacked(A, D, '# "//lib:old",', C), stacked(A, D, '# "//lib:old",', B, C)),
        (stacked(A, C, "", '"//:x",', '"//:y",'), stacked(A, B, C, "", '"//:x",', '"//:y",')),
        (stacked('"//lib:a"  # last'), stacked(A + "  # last", '"//lib:b"')),
        (stacked('("//lib:a"),'), stacked('("//lib:a"),', B)),
        (stacked(), stacked(B)),
        (stacked("# none yet"), stacked("# none yet", B)),
        ("[]", '["//lib:b"]'),
        ("None", '["//lib:b"]'),
        ('["//lib:a"]', '["//lib:a", "//lib:b"]'),
        ('["//lib:a", "//lib:c",]', '["//lib:a", "//lib:b", "//lib:c",]'),
        ('["//lib:c","//lib:d"]', '["//lib:b","//lib:c","//lib:d"]'),
        ('["//lib:a",\n            "//lib:c"]', '["//lib:a",\n            "//lib:b",\n            "//lib:c"]'),
        (SELECT, f'["//lib:b"] + {SELECT}'),
        (f"{SELECT} + []", f'{SELECT} + ["//lib:b"]'),
        ('["//lib:a"] if True else []', '["//lib:b"] + (["//lib:a"] if True else [])'),
    ],
)
def test_where_a_dep_goes(repo, before, after):
    assert fixed(repo, app(before), "b") == app(after)


@pytest.mark.parametrize(
    "style",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace('"', "'").replace(" = ", "="),
        lambda text: "# caf\u00e9 \x0c \u2028\n" + text.replace('"app",', '"app", tags = ["\U0001f40d"],').rstrip(),
    ],
    ids=["crlf", "bom", "tabs", "single-quotes", "unicode"],
)
@pytest.mark.parametrize("before", [app(stacked(C)), app(stacked()), app("").replace("    deps = ,\n", "")])
def test_the_style_of_the_file_is_kept(repo, style, before):
    assert fixed(repo, style(before), "abc") == style(app(stacked(A, B, C)))


def test_bytes_that_are_not_utf8_are_kept(repo):
    repo.write({**LIBRARIES, "app/main.py": imports("b"), "app/BUILD": b"# caf\xe9\n" + app("[]").encode()})
    repo.check(fix=True)
    assert (repo.root / "app/BUILD").read_bytes() == b"# caf\xe9\n" + app('["//lib:b"]').encode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("(name = 'app', srcs = ['main.py'])", "(name = 'app', srcs = ['main.py'], deps = ['//lib:b'])"),
        (
            '(\n  name = "app",\n  srcs = ["main.py"]  # all\n)',
            '(\n  name = "app",\n  srcs = ["main.py"],  # all\n  deps = ["//lib:b"]\n)',
        ),
        (
            '(name = "app",\n           srcs = ["main.py"])',
            '(name = "app",\n           srcs = ["main.py"],\n           deps = ["//lib:b"])',
        ),
    ],
)
def test_a_missing_argument_comes_last(repo, before, after):
    assert fixed(repo, f"py_library{before}\n", "b") == f"py_library{after}\n"


def test_a_short_list_unfolds_where_longer_ones_are_all_stacked(repo):
    other = {"other/BUILD": f'py_library(\n    name = "x",\n    deps = {stacked(A, C)},\n)\n'}
    before = app('["//lib:c"]').replace('c"],', 'c"],  # keep')
    assert fixed(repo, before, "b", files=other) == app(stacked(B, C + "  # keep"))


def test_a_list_in_a_sum_of_several_lines_is_aligned_with_it(repo):
    margin = " " * len("    deps = ")
    rest = f"glob([]) +\n{margin}glob([])"
    assert fixed(repo, app(rest), "ab") == app(f"[\n{margin}    {A}\n{margin}    {B}\n{margin}] + {rest}")


def test_a_variable_with_one_user_is_edited(repo):
    before = '_DEPS = ["//lib:a"]\n' + app("_DEPS")
    assert fixed(repo, before, "b") == before.replace('"//lib:a"', '"//lib:a", "//lib:b"')


def test_a_shared_variable_in_a_sum_is_left_alone(repo):
    start = 'ONE = ["//lib:a"]\nTWO = []\npy_library(name = "x", deps = ONE)\n'
    assert fixed(repo, start + app("ONE + TWO"), "b") == start + app('["//lib:b"] + ONE + TWO')


def test_a_rule_that_only_gazelle_names_is_fixed(repo):
    def build(deps):
        start = '# gazelle:map_kind py_library unit @far//:x.bzl\nload("@far//:x.bzl", "unit")\n'
        return start + app(deps).replace("py_library", "unit")

    assert fixed(repo, build("[]"), "b") == build('["//lib:b"]')


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (stacked(A, B, C), stacked(A)),
        (stacked(A, "# above", B + "  # beside"), stacked(A, "# above", "# beside")),
        (stacked(A, A), stacked(A)),
        ('["//lib:b", "//lib:a", "//lib:c", "//lib:d"]', '["//lib:a"]'),
        ('["@far//x:y#z", "//lib:b", "//lib:a"]', '["@far//x:y#z", "//lib:a"]'),
        (f'["//lib:b"] + {SELECT}', f"[] + {SELECT}"),
    ],
)
def test_removing_unused_deps(repo, before, after):
    assert fixed(repo, app(before), "a", "unused-dep") == app(after)


def test_adding_and_removing_in_one_list(repo):
    assert fixed(repo, app(stacked(A, C)), "bd", "missing-dep", "unused-dep") == app(stacked(B, D))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('["gone.py", "main.py"]', '["main.py"]'),
        ('{"a.py": "gone.py", "main.py": "main.py"}', '{"main.py": "main.py"}'),
    ],
)
def test_dropping_a_stale_source(repo, before, after):
    repo.write({".buckconfig": "", "main.py": "", "BUCK": f'python_library(name = "x", srcs = {before})\n'})
    assert repo.check(fix=True).fixed == 0
    assert not repo.check(fix=True, unsafe_fixes=True).findings
    assert repo.read("BUCK") == f'python_library(name = "x", srcs = {after})\n'


def test_an_added_source_brings_its_own_deps(repo):
    files = {"app/main.py": "import app.extra\n", "app/extra.py": imports("b")}
    text = fixed(repo, app("[]"), "", "unowned-import", "missing-dep", files=files)
    assert text == app('["//lib:b"]').replace('["main.py"]', stacked('"extra.py",', '"main.py",'))


def test_a_source_goes_to_the_library_and_not_to_its_test_too(repo):
    test = 'py_test(name = "t", srcs = ["t.py"], deps = [":app"])\n'
    files = {"app/main.py": "import app.extra\n", "app/t.py": "import app.extra\n", "app/extra.py": "X = 1\n"}
    text = fixed(repo, test + app("[]"), "", "unowned-import", files=files)
    assert text == test + app("[]").replace('["main.py"]', stacked('"extra.py",', '"main.py",'))
