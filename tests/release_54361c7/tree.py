"""A repository on which release 54361c7 reports every rule. It wrote baseline.json for it, so leave it as it is."""

SERVER = """
    import argparse

    def make_parser():
        parser = argparse.ArgumentParser()
        parser.add_argument("--workers", type=int)
        parser.add_argument("--port", type=int)
        return parser

    def main(argv=None):
        print(make_parser().parse_args(argv).workers)

    if __name__ == "__main__":
        main()
"""
FILES = {
    "MODULE.bazel": "",
    "shop/BUILD": """
        py_library(name = "cart", srcs = ["cart.py", "basket.py"])
        py_library(name = "cart_again", srcs = ["cart.py"])
        py_library(name = "tax", srcs = ["tax.py"])
        py_library(name = "price", srcs = ["price.py"], deps = [":tax"])
        py_library(name = "bill", srcs = ["bill.py"], deps = [":price", ":idle"])
        py_library(name = "idle", srcs = ["idle.py"])
        py_library(name = "late", srcs = ["late.py"])
        py_library(name = "hen", deps = [":egg"])
        py_library(name = "egg", deps = [":hen"])
        py_library(name = "lost", srcs = ["gone.py"], deps = [":taxes", "//vault:key"])
    """,
    "shop/cart.py": "from shop import tax\nfrom shop import stray\n",
    "shop/basket.py": "import shop.tax\nimport shop.stray\n",
    "shop/tax.py": "RATE = 0.2\n",
    "shop/price.py": "from shop import tax\n",
    "shop/bill.py": "from shop import price, tax\n",
    "shop/idle.py": "import os  # deplint: ignore[missing-dep]\n",
    "shop/late.py": "def total():\n    from shop import tax\n",
    "shop/stray.py": "",
    "shop/stray_test.py": "import unittest\n",
    "vault/BUILD": 'py_library(name = "key")\n',
    "half/BUILD": 'NAMES = ["a"]\npy_library(name = NAMES[1])\n',
    "lab/BUILD": """
        py_library(name = "fit", srcs = ["fit.py"], deps = ["@pypi//numpy"])
        py_library(name = "plot", srcs = ["plot.py"])
    """,
    "lab/fit.py": "import numpy\n",
    "lab/plot.py": "import numpy\n",
    "pyproject.toml": """
        [project]
        name = "wheel-of-shop"
        dependencies = ["requests", "tabulate"]

        [dependency-groups]
        test = ["faker"]

        [tool.setuptools]
        packages = ["client"]
    """,
    "client/__init__.py": "import faker\nimport requests\nimport yaml\n",
    "client/more.py": "import yaml\nimport faker\n",
    "broken/BUILD": "py_library(name = \n",
    "server.py": SERVER,
    "idle_flag.py": """
        import argparse

        def main():
            parser = argparse.ArgumentParser()
            parser.add_argument("--colour")
            parser.add_argument("--size")
            print(parser.parse_args().size)
    """,
    "start.sh": "python server.py --worker 4\npython server.py --threads 4\npython server.py --threads 8\n",
    "test_server.py": """
        from server import main, make_parser, start

        def test_configured():
            assert start(make_parser().parse_args("--workers 4".split()))

        def test_invoked():
            assert main(["--workers", "4"]) is None

        def test_unknown():
            assert main(["--gone"]) is None

        def test_path(load):
            assert load("/home/ada/tiny.onnx")
    """,
}
