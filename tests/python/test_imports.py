import random
import textwrap

import pytest

from deplint.errors import UnreadableError
from deplint.python import facts
from deplint.python.snippets import Snippets
from deplint.python.text import decode_source
from deplint.python.wholefile import read_whole_file

SNIPPETS = Snippets({})


def facts_of(data):
    return facts.facts_of(data, SNIPPETS)


def timings(source):
    return {statement.module: statement.timing for statement in facts_of(textwrap.dedent(source).encode()).imports}


@pytest.mark.parametrize(
    ("source", "timing"),
    [
        ("import x", "eager"),
        ("class A:\n  import x", "eager"),
        ("if flag:\n  import x", "eager"),
        ("for i in y:\n  pass\nelse:\n  import x", "eager"),
        ("if TYPE_CHECKING:\n  pass\nelif flag:\n  import x", "eager"),
        ("if TYPE_CHECKING or flag:\n  import x", "eager"),
        ("try:\n  pass\nexcept ImportError:\n  import x", "eager"),
        ("try:\n  import x\nfinally:\n  pass", "eager"),
        ("try:\n  import x\nexcept ValueError:\n  pass", "eager"),
        ("if not TYPE_CHECKING:\n  pass\nelse:\n  import x", "typing"),
        ("from typing import TYPE_CHECKING as T\nif T and flag:\n  import x", "typing"),
        ("def f():\n  if typing.TYPE_CHECKING:\n    import x", "typing"),
        ("async def f(\n  a,\n):\n  import x", "function"),
        ("try:\n  import x\nexcept:\n  pass", "guarded"),
        ("try:\n  import x\nexcept KeyError:\n  pass\nexcept* (\n  ModuleNotFoundError\n):\n  pass", "guarded"),
        ("try:\n  import x\nexcept ImportError, error:\n  print 'old'", "guarded"),
        ("try:\n  import x\n" + "  y = 1\n" * 500 + "except ImportError:\n  pass", "guarded"),
        ("from contextlib import suppress as s\nwith open(p), s(ImportError):\n  import x", "guarded"),
        ("with lazy_imports():\n  import x", "guarded"),
        ("from sys import platform\nif platform.startswith('a'):\n  pass\nelse:\n  import x", "guarded"),
        ("if 'y' in sys.modules: import x", "guarded"),
        ("match sys.platform:\n  case 'linux':\n    import x", "guarded"),
        ("if '__main__' == __name__:\n  import x", "main"),
        ("y = __import__('x')", "dynamic"),
        ("y = importlib.import_module(\n  'x',  # why\n)", "dynamic"),
    ],
)
def test_when_an_import_runs(source, timing):
    assert timings(source)["x"] == timing


@pytest.mark.parametrize(
    "source", ["import_module(name)", "import_module('x' + y)", "import_module(f'x.{y}')", "reimport = important = 1"]
)
def test_computed_names_and_look_alikes_are_no_imports(source):
    assert timings(source) == {}


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"import os\nx = '\xff'\n", 2, "not valid UTF-8"),
        (b"# coding: nothing\n", 1, "coding line"),
        (b"import os\n\0", 2, "null byte"),
        (b"import os\n" + b"y = 1\n" * 900 + b'x = """open\n', 902, "never closes"),
        (b"x = f'{y\nimport os\n", 1, "never closes"),
        (b"\nfrom a import (b,\nx = 1\n", 2, "broken"),
        (b"import a b\n", 1, "broken"),
        (b"import a.class.b\n", 1, "broken"),
        (b"from a import b.c\n", 1, "broken"),
        (b"import a as b.c\n", 1, "broken"),
        pytest.param(b"import a\n" * 50_001, 50_000, "limit of 50,000 imports", id="too many"),
        (b"import 1a\n", 1, "broken"),
    ],
)
def test_unreadable_sources_name_the_cause_and_line(data, line, cause):
    with pytest.raises(UnreadableError) as caught:
        facts_of(data)
    assert cause in caught.value.cause
    assert caught.value.line == line


def test_a_long_chain_of_branches_is_read():
    source = "if sys.platform == 'a':\n  import first\n" + "".join(f"elif x{n}:\n  import m{n}\n" for n in range(400))
    found = timings(source)
    assert (len(found), found["m10"]) == (401, "guarded")


def test_other_syntax_errors_are_not_our_business():
    assert timings("def (:\n  pass\nx = = 1\nimport a") == {"a": "eager"}


def test_a_header_that_would_kill_the_parser_is_survived():
    source = "if " + "+".join(["a"] * 50_000) + ":\n  import x\n"
    with pytest.raises(UnreadableError, match="limit"):
        facts_of(source.encode())


def test_a_long_header_goes_to_the_whole_file_reader():
    assert timings(f"if sys.platform in {[str(n) for n in range(600)]}:\n  import x\n") == {"x": "guarded"}


SIMPLE = [
    *("import a.b as c, d", "from . import (e,  # (\n f as g,\n)", "from ..h.i import *", "from j \\\n import k"),
    *(
        "x = 1; import m; y = ':'",
        "from typing import TYPE_CHECKING as T",
        "importlib.import_module('n.o')",
        "from.q import _1_ as _0_",
        "import é.ü",
        "import r . s.t, as_, match",
    ),
    *('s = """\nimport no\n"""', "s = 'import no' # import no", "s = r'\\''", "t = {1:\n2}", "u = (\nf(\n)\n)"),
    *("s = f'{x!r:>{w}} {{import no'", 's = f"{d["k"]}"', "s = f'''{\n'}'\n}'''", "v = lambda: 0", "pass"),
    *(
        "raise A(\n) from b",
        "s = b'\\\nimport no'",
        "é = 'ü'; import p",
        "w = [\n" + "  1,  # a line of padding, to get past the first look\n" * 18 + "]",
    ),
]
TESTS = ["T", "not T", "TYPE_CHECKING and x", "sys.platform == ':'", "__name__ == '__main__'", "(a\nor b)", "x[1:]"]


def block(rng, depth):
    def suite():
        if rng.random() < 0.2:
            return [" " + rng.choice(SIMPLE)]
        indent = rng.choice([" ", "    ", "\t"] if depth == 0 else ["  ", "    "])
        return ["", *(indent + line for line in block(rng, depth + 1))]

    def clause(header):
        first, *rest = suite()
        return [f"{header}:{first}", *rest, *rng.choice([[], [], ["# else:"], [""]])]

    lines = []
    for _ in range(rng.randint(1, 3)):
        headers = rng.choice(
            [
                [f"if {rng.choice(TESTS)}", *[f"elif {rng.choice(TESTS)}"] * rng.randint(0, 2), "else"],
                [f"if {rng.choice(TESTS)}"],
                ["try", "except " + rng.choice(["ImportError", "KeyError", "(A,\nException) as e"]), "else", "finally"],
                [rng.choice(["def f(a: int = 1,\nb=2) -> x", "async def g()", "class A(B)", "with suppress(OSError)"])],
                [rng.choice(["with a as b, suppress(ImportError)", "with (\nsuppress(Exception)\n)"])],
                [rng.choice(["for i in x", "while x"]), "else"],
            ]
        )
        is_compound = depth < 3 and rng.random() < 0.6
        lines += [line for header in headers for line in clause(header)] if is_compound else [rng.choice(SIMPLE)]
    return lines


def generated(seed):
    rng = random.Random(seed)
    return ("\n".join(block(rng, 0)) + rng.choice(["", "\n"])).replace("\n", rng.choice(["\n", "\r\n"])).encode()


def test_both_readers_agree_on_generated_sources():
    total = 0
    for seed in range(60):
        data = generated(seed)
        expected = read_whole_file(decode_source(data))
        assert facts_of(data).imports == expected, f"seed {seed}"
        total += len(expected)
    assert total > 200


def test_mangled_sources_are_read_or_refused(monkeypatch):
    monkeypatch.setattr("deplint.python.reader._MOST_WHOLE_FILE_LENGTH", 0)  # a process for each would be slow
    rng, outcomes = random.Random(0), set()
    for seed in range(600):
        data = bytearray(generated(seed % 40)[:1500])
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randint(0, 6)] = rng.choice([b"", b"(", b")", b"'", b":", b"\n", b"\\", b" import "])
        try:
            outcomes.add(all(statement.line >= 1 for statement in facts_of(bytes(data)).imports))
        except UnreadableError:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}
