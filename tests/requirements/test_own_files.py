"""A project's own modules, entry points and data files that an install lacks."""

import pytest

PROJECT = '[project]\nname = "shop"\ndependencies = ["gears"]\n'
LISTED = PROJECT + '[tool.setuptools]\npackages = ["shop"]\n'
HATCH = PROJECT + '[build-system]\nbuild-backend = "hatchling.build"\n'


def found(repo, *rules):
    return [(finding.rule, str(finding.severity)) for finding in repo.check(*rules).findings]


@pytest.mark.parametrize(
    ("code", "others", "severity"),
    [
        ("import shop.tax", {}, "error"),
        ("from . import tax", {}, "error"),
        ("from .tax.eu import RATE", {"shop/tax/__init__.py": ""}, "error"),
        ("def f():\n    from shop.tax import RATE", {}, "warning"),
        ("from . import tax", {"shop/__init__.py": "tax = 1"}, None),
        ("from .tax import RATE", {"shop/tax.py": "", "shop/tax/old.py": ""}, None),
        ("try:\n    import shop.tax\nexcept ImportError:\n    pass", {}, None),
        ("import shop.tax", {".gitignore": "shop/tax.py"}, None),
        ("import shop.tax", {"shop/tax.pyx": ""}, None),
        ("import shop.tax", {"shop/__init__.py": "import sys\nsys.modules['shop.tax'] = sys"}, None),
        ("import shop.tax", {"shop/__init__.py": "__path__ = extended()"}, None),
        ("import shop._version, shop.tax_pb2", {}, None),
    ],
)
@pytest.mark.parametrize("manifest", [{"pyproject.toml": HATCH}, {"requirements.txt": ""}])
def test_a_module_that_is_nowhere(repo, manifest, code, others, severity):
    repo.write({**manifest, "shop/__init__.py": "", "shop/cart.py": code, **others})
    assert found(repo, "unresolved-import") == ([("unresolved-import", severity)] if severity else [])


def test_a_module_that_may_be_an_extension_is_counted(repo):
    setup = "from setuptools import setup\nsetup(name='shop', packages=['shop'], ext_modules=find())"
    report = repo.write({"setup.py": setup, "shop/__init__.py": "import shop.tax"}).check("unresolved-import")
    assert not report.findings
    assert [unknown.message for unknown in report.unknowns] == [
        "no file is the module shop.tax, but it may be a native extension"
    ]


@pytest.mark.parametrize(
    ("reference", "rule"),
    [
        ("shop.cli:main", None),
        ("shop.cli:App.run [fast]", None),
        ("shop:main", None),
        ("gears.cli:main", None),
        ("shop.cli:mian", "unresolved-import"),
        ("shop.clj:main", "unresolved-import"),
        ("store.cli:main", "unresolved-import"),
        ("shop.admin.cli:main", "unshipped-import"),
        ("run:main", "unshipped-import"),
    ],
)
def test_an_entry_point(repo, reference, rule):
    main = "def main(): ...\nclass App: ..."
    repo.write({"shop/__init__.py": "from .cli import *", "shop/cli.py": main, "shop/admin/cli.py": main})
    repo.write({"run.py": main, "pyproject.toml": f'{LISTED}[project.scripts]\ntill = "{reference}"'})
    assert [(finding.rule, finding.line, finding.breaks) for finding in repo.check().findings] == (
        [(rule, 7, "till")] if rule else []
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("setup.cfg", "[metadata]\nname = shop\n[options.entry_points]\nconsole_scripts =\n  till = shop:main"),
        ("setup.py", "setup(\nname='shop',\n\nentry_points={'console_scripts': [\n'till=shop:main']})"),
        ("setup.py", "setup(\nname='shop',\nentry_points='''\n[console_scripts]\ntill=shop:main''')"),
    ],
)
def test_an_entry_point_of_setuptools_is_reported_at_its_line(repo, name, text):
    (finding,) = repo.write({name: text, "shop/__init__.py": ""}).check().findings
    assert (finding.rule, finding.path, finding.line) == ("unresolved-import", name, 5)


def test_a_change_that_removes_a_module_or_a_command_is_reported_once(repo):
    manifest = HATCH + '[project.scripts]\ntill = "shop:main"'
    repo.write({"pyproject.toml": manifest, "shop/__init__.py": "from . import tax\nmain = 1", "shop/tax.py": ""})
    repo.commit()
    (repo.root / "shop/tax.py").unlink()
    findings = repo.write({"shop/__init__.py": "from . import tax"}).check(since="HEAD").findings
    assert [finding.path for finding in findings] == ["pyproject.toml", "shop/__init__.py"]


HEAD = "import shutil, pathlib\nfrom importlib.resources import files\nHERE = pathlib.Path(__file__).parent\n"
READ = "(HERE / 'forms/bill.txt').read_text()"


@pytest.mark.parametrize(
    ("code", "severity"),
    [
        (READ, "error"),
        ("files('shop').joinpath('forms/bill.txt').read_text()", "error"),
        ("def f(to):\n    shutil.copy(HERE / 'forms' / 'bill.txt', to)", "error"),
        ("open(HERE.parent / 'README.md')", "error"),
        ("def f():\n    open(HERE.parent / 'README.md')", "warning"),
        ("FORMS = str(HERE / 'forms')", "warning"),
        ("def f():\n    return loader(folder=HERE / 'forms')", "warning"),
        ("NOTES = HERE.parent / 'README.md'", None),
        (f"try:\n    {READ}\nexcept OSError:\n    pass", None),
        ("BILL = HERE / 'forms/bill.txt'\nif BILL.exists():\n    BILL.read_text()", None),
        ("(HERE / 'forms/absent.txt').read_text()", None),
    ],
)
def test_data_that_is_left_out(repo, code, severity):
    repo.write({"pyproject.toml": LISTED, "shop/__init__.py": HEAD + code, "shop/forms/bill.txt": "", "README.md": ""})
    assert found(repo, "unshipped-data") == ([("unshipped-data", severity)] if severity else [])


@pytest.mark.parametrize(
    ("manifest", "template", "is_shipped"),
    [
        (LISTED + 'package-data = { shop = ["forms/*.txt"] }', "", True),
        (LISTED + 'package-data = { shop = ["*.txt", "forms"] }', "", False),
        (LISTED, "graft shop", True),
        (LISTED, "graft shop\nglobal-exclude *.txt", False),
        (LISTED + "include-package-data = false", "graft shop", False),
        (LISTED + 'exclude-package-data = { "*" = ["*.txt"] }', "graft shop", False),
        (LISTED + 'dynamic.version.file = "shop/forms/bill.txt"', "", True),
        (LISTED + '[build-system]\nrequires = ["setuptools-scm"]', "", True),
        (HATCH, "", True),
        (HATCH + '[tool.hatch.build]\ninclude = ["*.py"]', "", False),
    ],
)
def test_what_ships_data(repo, manifest, template, is_shipped):
    repo.write({"pyproject.toml": manifest, "MANIFEST.in": template})
    repo.write({"shop/__init__.py": HEAD + READ, "shop/forms/bill.txt": ""})
    assert [finding.breaks for finding in repo.check("unshipped-data").findings] == ([] if is_shipped else ["shop"])
