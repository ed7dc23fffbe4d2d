"""Which files a source reads by a literal path, and when."""

import pytest

from deplint.python.data_reads import data_reads, may_read_data

START = "import os, pkgutil, pkg_resources\nfrom importlib import resources\nfrom pathlib import Path\n"
START += "HERE = Path(__file__).parent\n"
READ = "(HERE / 'a.txt').read_text()"


def reads(code, **options):
    return data_reads((START + code).encode(), "shop/bill.py", **options)


@pytest.mark.parametrize(
    ("code", "module", "path"),
    [
        (READ, "", "a.txt"),
        ("open(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'x', 'a.txt'), 'rb')", "", "x/a.txt"),
        ("open(os.path.dirname(__file__) + '/x/' + 'a.txt')", "", "x/a.txt"),
        ("open(f'{HERE}/a.txt', encoding='utf-8')", "", "a.txt"),
        ("open(os.path.join(os.path.split(__file__)[0], os.pardir, 'a.txt'))", "", "../a.txt"),
        ("with Path(__file__).parents[1].joinpath('x', 'a.txt').open() as f: ...", "", "../x/a.txt"),
        ("Path(__file__).with_name('a.txt').read_bytes()", "", "a.txt"),
        ("Path(__file__).with_suffix('.json').read_bytes()", "", "bill.json"),
        ("(HERE.resolve() / 'a.txt').read_text()", "", "a.txt"),
        ("NAME = 'a.txt'\nclass Bill:\n    FORM = Path(HERE, NAME).read_text()", "", "a.txt"),
        ("def load(name): return (HERE / name).read_text()\nFORM = load('a.txt')", "", "a.txt"),
        ("def place(name='a.txt'): return HERE / name\nFORM = open(place())", "", "a.txt"),
        ("FORMS = {name: open(HERE / name) for name in ['a.txt']}", "", "a.txt"),
        (f"try:\n    {READ}\nexcept KeyError: ...", "", "a.txt"),
        (f"assert (HERE / 'a.txt').exists()\n{READ}", "", "a.txt"),
        (f"type Form = str\n{READ}", "", "a.txt"),
        ("resources.files('shop.forms').joinpath('a.txt').read_text()", "shop.forms", "a.txt"),
        ("(resources.files(__package__) / 'x' / 'a.txt').read_text()", ".", "x/a.txt"),
        ("from . import forms\nresources.read_text(forms, 'a.txt')", ".forms", "a.txt"),
        ("with resources.as_file(resources.files() / 'a.txt') as p:\n    open(p)", "", "a.txt"),
        ("pkgutil.get_data(__name__, 'x/a.txt')", "", "x/a.txt"),
        ("open(pkg_resources.resource_filename('shop', 'a.txt'))", "shop", "a.txt"),
    ],
)
def test_a_read_at_load(code, module, path):
    assert may_read_data(START + code)
    assert [(read.module, read.path, read.follows_link) for read in reads(code, only_at_load=True)] == [
        (module, path, False)
    ]


@pytest.mark.parametrize(
    "code",
    [
        f"def form(): return {READ}",
        f"if os.environ.get('X'):\n    {READ}",
        f"if __name__ == '__main__':\n    {READ}",
        f"FORM = os.environ.get('X') or {READ}",
        f"def form():\n    if os.environ: return\n    {READ}\nform()",
        f"def forms():\n    yield {READ}\nforms()",
        "class Bill:\n    NAME = HERE / 'a.txt'\n    def form(self): return open(self.NAME)",
        "def load(name): return open(HERE / name)\ndef form(): return load('a.txt')",
    ],
)
def test_a_read_that_may_come_later_or_never(code):
    assert reads(code, only_at_load=True) == []
    assert [(read.path, read.is_at_load) for read in reads(code)] == [("a.txt", False)]


@pytest.mark.parametrize(
    "code",
    [
        f"try:\n    {READ}\nexcept OSError: ...",
        f"import contextlib\nwith contextlib.suppress(FileNotFoundError):\n    {READ}",
        f"if (HERE / 'a.txt').exists():\n    {READ}",
        f"def form():\n    if not os.path.isfile(HERE / 'a.txt'): return\n    {READ}",
        "open(HERE / 'a.txt', 'w')",
        "(HERE / 'a.txt').open(mode='a')",
        f"(HERE / 'a.txt').write_text('')\n{READ}",
        "open(HERE / os.environ['X'])",
        "open(HERE / '/etc/a.txt')",
        "open('a.txt')",
        f"if os.environ:\n    HERE = Path('.')\n{READ}",
        f"def start():\n    global HERE\n    HERE = 1\nstart()\n{READ}",
        f"def form(HERE): return {READ}",
        "def open(path): ...\nopen(HERE / 'a.txt')",
        f"x = (:\n{READ}",
        "def f(): return f() + f() + f()\nf()",
        "x = " + "+".join(["'a'"] * 900),
        "x = 'aa'\n" + "x = x + x\n" * 100,
    ],
    ids=lambda code: code[:50],
)
def test_no_read_that_needs_a_known_file(code):
    assert reads(code) == []


@pytest.mark.parametrize("start", ["Path(__file__).resolve().parent", "Path(os.path.realpath(__file__)).parent"])
def test_a_resolved_source_leads_out_of_the_runfiles(start):
    assert [read.follows_link for read in reads(f"open({start} / 'a.txt')")] == [True]
