"""What `affected --files` follows besides imports."""

import pytest

CART, OTHER = "tests/test_cart.py", "tests/test_other.py"
BOTH = [CART, OTHER]
SHOP = {
    **dict.fromkeys(["shop/__init__.py", "shop/tax.py", "shop/__main__.py", "shop/plugins/__init__.py", OTHER], ""),
    **dict.fromkeys(["shop/plugins/gift.py", "tools/report.py", "docs/guide.md", "examples/first.py"], ""),
}


def listed(repo, files, path):
    result = repo.write(SHOP | files).run("affected", "--files", "--tests", "--jobs=1", "--no-cache", path)
    assert result.exit_code == 0, result.output
    return result.stdout.split()


@pytest.mark.parametrize(
    ("code", "path"),
    [
        ('pytest.importorskip("shop.tax")', "shop/tax.py"),
        ('@mock.patch("shop.tax.Rate.of")\ndef test_cart(of): pass', "shop/tax.py"),
        ('importlib.import_module("shop.tax")', "shop/tax.py"),
        ('importlib.import_module(f"shop.plugins.{name}")', "shop/plugins/gift.py"),
        ('importlib.import_module("shop.plugins." + name)', "shop/plugins/gift.py"),
        ("import shop.plugins\npkgutil.iter_modules(shop.plugins.__path__)", "shop/plugins/gift.py"),
        ('run([sys.executable, "-m", "shop"])', "shop/__main__.py"),
        ('run(f"{sys.executable} -m shop.tax --all", shell=True)', "shop/tax.py"),
        ('run([sys.executable, "-c", "from shop import tax"])', "shop/tax.py"),
        ('run([sys.executable, ROOT / "tools" / "report.py"])', "tools/report.py"),
        ('run("python tools/report.py --all", shell=True)', "tools/report.py"),
        ('for path in (ROOT / "examples").iterdir(): run(path)', "examples/first.py"),
        ('open(f"{ROOT}/docs/guide.md")', "docs/guide.md"),
        ('ROOT.rglob("*.md")', "docs/guide.md"),
    ],
)
def test_what_a_string_names(repo, code, path):
    assert listed(repo, {CART: code}, path) == [CART]


@pytest.mark.parametrize("path", ["shop/tax.py", "docs/guide.md"])
def test_docstrings_and_comments_name_nothing(repo, path):
    code = '"""shop.tax"""\ndef test_cart():\n    """See docs/guide.md"""\n    # "shop.tax"\n'
    assert listed(repo, {CART: code}, path) == []


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"tests/conftest.py": 'pytest_plugins = ["shop.tax"]'}, BOTH),
        ({"pytest.ini": "[pytest]\naddopts = -p shop.tax"}, BOTH),
        ({"pyproject.toml": '[tool.pytest.ini_options]\naddopts = ["-p", "shop.tax"]'}, BOTH),
        ({"pyproject.toml": '[project]\nname = "shop"\nentry-points.pytest11 = {shop = "shop.tax"}'}, BOTH),
        ({"pyproject.toml": '[project]\nname = "shop"\nscripts = {till = "shop.tax:main"}'}, [CART]),
    ],
)
def test_what_configuration_names(repo, files, expected):
    assert listed(repo, {CART: 'run(["till", "--all"])'} | files, "shop/tax.py") == expected


DATA = {
    "shop/__init__.py": 'open("shop/prompt.md")',
    CART: 'import shop\nopen("tests/data/rates.yaml"), open("tests/data/sample.py")',
    **dict.fromkeys(["shop/prompt.md", "shop/other.md", "tests/data/rates.yaml", "tests/data/sample.py"], ""),
    **dict.fromkeys(["ci/requirements.txt", "ci/upload.py"], ""),
}


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("tests/data/rates.yaml", BOTH),
        ("tests/data/sample.py", BOTH),
        ("shop/prompt.md", [CART]),
        ("shop/other.md", [CART]),
        ("ci/requirements.txt", BOTH),
        ("ci/upload.py", []),
    ],
)
def test_data(repo, path, expected):
    assert listed(repo, DATA, path) == expected
