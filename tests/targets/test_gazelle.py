import pytest

from deplint import DeplintError
from deplint.targets.labels import parse_label

MANIFEST = """
manifest:
  modules_mapping:
    shapes: Shape.Kit
  pip_repository:
    name: wheels
"""


def app(repo, source, directives="", deps="", **more):
    target = f'py_library(name = "app", srcs = ["main.py"], deps = [{deps}])'
    library = 'py_library(name = "{}", srcs = [{}], visibility = ["//visibility:public"])\n'
    files = {"MODULE.bazel": "", "BUILD": directives, "app/BUILD": target, "app/main.py": source, "lib/util.py": ""}
    files["lib/BUILD"] = library.format("lib", '"util.py"') + library.format("other", "")
    return repo.write(files | more)


def wanted(repo):
    return [finding.dep for finding in repo.check("missing-dep", "missing-third-party-dep").findings]


@pytest.mark.parametrize(
    ("directives", "expected"),
    [
        ("", ["//lib:lib"]),
        ("# gazelle:resolve py lib.util //lib:other", ["//lib:other"]),
        ("#gazelle:resolve py py lib.util //lib:other \r\n", ["//lib:other"]),
        ("# note\r# gazelle:resolve py lib.util //lib:other\r# note", ["//lib:other"]),
        ("# gazelle:resolve go lib.util //lib:other", ["//lib:lib"]),
        (r"# gazelle:resolve_regexp py ^(\w+)\.util$ //$1:other", ["//lib:other"]),
        (r"# gazelle:resolve_regexp py ^(?<top>[[:lower:]]+)\.\pL+$ //${top}:other", ["//lib:other"]),
        ("# gazelle:resolve_regexp py util //$3:other", ["//lib:lib"]),
        ("# gazelle:resolve_regexp py ( //lib:other", ["//lib:lib"]),
        ("# gazelle:python_ignore_dependencies x,lib.util", []),
        ("# gazelle:python_ignore_files main.py", []),
        ("# gazelle:exclude app", []),
        ("# gazelle:exclude **/other.py", ["//lib:lib"]),
        ("# gazelle:python_extension disabled", []),
        ("# gazelle:resolve\n# gazelle:map_kind py_test\n# gazelle:exclude", ["//lib:lib"]),
    ],
)
def test_directives_hold_below_their_folder(repo, directives, expected):
    assert wanted(app(repo, "import lib.util", directives)) == expected


@pytest.mark.parametrize("directive", ["map_kind py_library bundle //:defs.bzl", "alias_kind bundle py_library"])
def test_a_macro_can_be_declared_a_python_rule(repo, directive):
    app(repo, "import lib.util", f"# gazelle:{directive}")
    repo.write({"app/BUILD": 'bundle(name = "app", srcs = ["main.py"])'})
    assert wanted(repo) == ["//lib:lib"]


@pytest.mark.parametrize(
    ("directives", "label"),
    [
        ("", "@wheels//shape_kit"),
        ("# gazelle:python_label_normalization pep503", "@wheels//shape-kit"),
        ("# gazelle:python_label_normalization none", "@wheels//Shape.Kit"),
        ("# gazelle:python_label_convention :$distribution_name$", "@wheels//:shape_kit"),
    ],
)
def test_the_manifest_gives_the_label(repo, directives, label):
    manifest = {"gazelle_python.yaml": MANIFEST}
    [missing] = wanted(app(repo, "import shapes.round", directives, **manifest))
    assert parse_label(missing) == parse_label(label)
    assert wanted(app(repo, "import shapes.round", directives, f'"{label}"', **manifest)) == []


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    "manifest",
    [
        "",
        "manifest: 3",
        "manifest: [",
        "[" * 200_000,
        ALIASES + "manifest:\n  modules_mapping:\n    shapes: *a60",
        b"\xff",
    ],
    ids=["empty", "scalar", "unclosed", "deep", "aliases", "bytes"],
)
def test_a_useless_manifest_hides_no_missing_dep(repo, manifest):
    app(repo, "import shapes, lib.util", **{"gazelle_python.yaml": manifest})
    assert list(filter(None, wanted(repo))) == ["//lib:lib"]


@pytest.mark.parametrize(
    ("manifest", "line", "cause"),
    [
        (b"manifest:\n\tmodules_mapping: {}\n", 2, "not valid YAML"),
        (b"manifest: \xff", 1, "not valid YAML"),
        (b"modules_mapping:\n  shapes: kit\n", 1, "no `manifest` key"),
        (b"[" * 100, 1, "limit of depth"),
    ],
    ids=["tab", "bytes", "other", "deep"],
)
def test_a_broken_manifest_is_named(repo, manifest, line, cause):
    [finding] = app(repo, "", **{"gazelle_python.yaml": manifest}).check("unreadable-file").findings
    assert (finding.path, finding.line) == ("gazelle_python.yaml", line)
    assert cause in finding.message


LONG_IMPORT = "import acme.shopping.cart.line_items.discounts"


@pytest.mark.parametrize(("ending", "expected"), [("", []), ("_pb2", ["//lib:other"])])
def test_a_pattern_with_nested_repeats_gets_its_answer(repo, ending, expected):
    app(repo, LONG_IMPORT + ending, r"# gazelle:resolve_regexp py ^(\w+\.?)+_pb2$ //lib:other")
    assert wanted(repo) == expected


@pytest.mark.parametrize(("pattern", "limit"), [(r"^(\w|[a-z]|\.)+\d$", "seconds"), ("(a{9999}){9999}", "repeats")])
def test_a_pattern_past_a_limit_is_refused_by_name(repo, monkeypatch, pattern, limit):
    monkeypatch.setattr("deplint.targets.gazelle_regexp._MOST_SECONDS", 0.01)
    with pytest.raises(DeplintError, match=f"^BUILD: gazelle:resolve_regexp .* {limit}"):
        wanted(app(repo, LONG_IMPORT, f"# gazelle:resolve_regexp py {pattern} //lib:other"))
