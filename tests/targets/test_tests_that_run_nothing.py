"""A plain py_test runs its main file as a script, which must run the tests itself."""

import pytest

PLAIN = 'py_test(name = "a_test", srcs = ["a_test.py"])\n'
FUNCTION = "def test_a():\n    assert False\n"
CLASS = "import unittest\nclass Cart(unittest.TestCase):\n    def test_a(self): self.fail()\n"
MAIN = "if __name__ == '__main__':\n"


def is_reported(repo, source, build_file=PLAIN, files=None):
    repo.write({"MODULE.bazel": "", "t/BUILD": build_file, "t/a_test.py": source, **(files or {})})
    return bool(repo.found("test-runs-nothing"))


@pytest.mark.parametrize(
    "source",
    [
        FUNCTION,
        CLASS,
        "async def test_a(): ...",
        "class TestCart:\n    def test_a(self): ...",
        "def test_a[T](x: T): ...",
        CLASS + "class More(Cart): ...\nCart.maxDiff = None",
        CLASS + "def main():\n    unittest.main()",
        CLASS + "# " + MAIN + "#     unittest.main()",
        CLASS + MAIN + "    pass",
        CLASS + "import logging\n" + MAIN + "    logging.basicConfig()",
        CLASS + MAIN + "    unittest.main",
        "import pytest\npytestmark = pytest.mark.skipif(False)\n@pytest.mark.parametrize('x', range(3))\n" + FUNCTION,
        "import sys, pathlib\nsys.path.insert(0, str(pathlib.Path(__file__).parent))\n" + FUNCTION,
        "import logging, shop\nlog = logging.getLogger(__name__)\nCART = shop.Cart()\nshop.set_mode(1)\n" + FUNCTION,
        "def prices(): return [1]\nPRICES = prices()\n" + FUNCTION,
    ],
)
def test_a_script_that_only_defines_tests_is_reported(repo, source):
    assert is_reported(repo, source)


@pytest.mark.parametrize(
    "source",
    [
        "import shop\n",
        "import shop\nassert shop.total() == 1\n",
        "import pytest\n@pytest.fixture\ndef test_data(): ...",
        CLASS + MAIN + "    unittest.main()",
        CLASS + "unittest.main()",
        CLASS + "from unittest import main as go\nresult = go()",
        CLASS + "unittest.TextTestRunner().run(suite)",
        CLASS + "def go():\n    unittest.main()\n" + MAIN + "    go()",
        FUNCTION + "test_a()",
        FUNCTION + "for check in [test_a]:\n    check()",
        FUNCTION + "results = [f() for name, f in globals().items() if name.startswith('test')]",
        FUNCTION + "import pytest\nraise SystemExit(pytest.main([__file__]))",
        FUNCTION + "import harness\nharness.go()",
        FUNCTION + "import harness\n" + MAIN + "    status = harness.go()",
        FUNCTION + "import harness, sys\nstatus = harness.go()\nsys.exit(status)",
        FUNCTION + "from . import harness\nharness.go(__name__)",
        FUNCTION + "import subprocess\nstatus = subprocess.call(['pytest', __file__])",
        "def now(f):\n    f()\n@now\n" + FUNCTION,
        FUNCTION + "def broken(:",
    ],
)
def test_a_script_that_may_run_them_or_has_none_is_not_reported(repo, source):
    assert not is_reported(repo, source)


@pytest.mark.parametrize(
    ("build_file", "expected"),
    [
        ('load("@rules_python//python:defs.bzl", "py_test")\n' + PLAIN, True),
        ('py_test(name = "all", srcs = ["a_test.py", "run.py"], main = "a_test.py")', True),
        ('py_test(name = "a_test", srcs = ["a_test.py", "run.py"])', True),
        ('load(":defs.bzl", "plain")\nplain("a_test")', True),
        ('load(":defs.bzl", "with_runner")\nwith_runner("a_test")', False),
        ('load("@other//:defs.bzl", "py_test")\n' + PLAIN, False),
        ('py_test(name = "a_test", srcs = ["a_test.py"], main_module = "pytest")', False),
        ('py_test(name = "a_test", srcs = ["a_test.py"], interpreter_args = ["-m", "pytest"])', False),
        ('py_test(name = "a_test", srcs = ["a_test.py", "run.py"], main = select({":x": "run.py"}))', False),
        ('py_binary(name = "a_test", srcs = ["a_test.py"])', False),
    ],
)
def test_only_a_target_that_runs_the_file_itself_is_reported(repo, build_file, expected):
    macros = """
        def plain(name):
            native.py_test(name = name, srcs = [name + ".py"])
        def with_runner(name):
            native.py_test(name = name, srcs = [name + ".py", "run.py"], main = "run.py")
        """
    files = {"t/defs.bzl": macros, "t/run.py": "import pytest\npytest.main()\n"}
    assert is_reported(repo, FUNCTION, build_file, files) == expected


def test_buck_discovers_tests(repo):
    repo.write({".buckconfig": "", "t/BUCK": PLAIN.replace("py_test", "python_test"), "t/a_test.py": FUNCTION})
    assert repo.found("test-runs-nothing") == []
