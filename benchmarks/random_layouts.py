"""Small projects with random files and random settings for each build backend."""

import json
import random

BACKENDS = {
    "setuptools": "setuptools.build_meta",
    "hatchling": "hatchling.build",
    "flit": "flit_core.buildapi",
    "pdm": "pdm.backend",
    "poetry": "poetry.core.masonry.api",
    "uv": "uv_build",
}
_PARTS = ("cart", "cart/rules", "tax", "tax/data", "tax/data/eu", "tests", "_private", "old-stuff")


class Layout:
    """The project shop. `files` maps each path to its text."""

    def __init__(self, backend: str, seed: int) -> None:
        self._random = random.Random(f"{backend} {seed}")
        self._root = self.pick("", "src/", "src/", "" if backend == "flit" else "lib/")
        self._folder = self._root.rstrip("/") or "."
        self.files = dict.fromkeys(self._sources(), "")
        self._project = {"name": "shop", "version": "1", "description": "A shop", "dependencies": []}
        tool = getattr(self, f"_{backend}")()
        tables = {"build-system": {"requires": [], "build-backend": BACKENDS[backend]}, "project": self._project}
        self.files["pyproject.toml"] = _toml({**tables, "tool": tool})

    def pick(self, *choices):
        return self._random.choice(choices)

    def some(self, *choices):
        return [choice for choice in choices if self._random.random() < 0.4]

    def _options(self, **options):
        """Return a random subset of the options, with their keys spelled with hyphens."""
        return {key.replace("_", "-"): options[key] for key in self.some(*options) if options[key] != []}

    def _sources(self):
        root = self._root
        yield from (f"{root}shop/{name}.py" for name in ("__init__", "main", "main_test"))
        for part in self.some(*_PARTS):
            yield f"{root}shop/{part}/code.py"
            yield from [f"{root}shop/{part}/__init__.py"] * self.pick(0, 1, 1)
        self._has_other, self._has_single = self.pick(True, False), self.pick(True, False)
        yield from [f"{root}other/__init__.py", f"{root}other/deep/code.py"] * self._has_other
        yield from [f"{root}single.py"] * self._has_single
        data = (
            "rates.json",
            "VERSION",
            "tax/eu.json",
            "tax/data/a.csv",
            "tax/data/eu/b.csv",
            "cart/form.html",
            "static/x.js",
        )
        yield from (f"{root}shop/{name}" for name in self.some(*data, *data))
        yield from self.some("tests/__init__.py", "tests/test_shop.py", "docs/conf.py", "scripts/run.py", "noxfile.py")

    def _tops(self):
        return ["shop", *self.some(*["other"] * self._has_other)]

    def _globs(self):
        shop = f"{self._root}shop"
        of_sources = self.some(
            f"{shop}/tax", f"{shop}/cart/*.py", f"{shop}/**/code.py", "**/*_test.py", f"{shop}/tests/**"
        )
        return of_sources + self.some("**/*.csv", f"{shop}/rates.json")

    def _setuptools(self):
        folders = {"": self._folder} if self._root else {}
        modules = self.some(*["single"] * self._has_single)
        parts = [part for part in _PARTS if f"{self._root}shop/{part}/code.py" in self.files and "-" not in part]
        listed = ["shop", *(f"shop.{part}".replace("/", ".") for part in self.some(*parts))]
        find = self._options(
            include=self.pick(["shop"], ["shop*"], ["shop", "shop.*"], ["shop*", "other*"]),
            exclude=self.some("tests", "*.tests", "shop.tax", "shop.cart*", "docs*"),
        )
        namespaces = self.pick(True, False)
        data = self._options(shop=self.some("tax/*.py", "**/*.py", "cart/**/*", "*.json", "static", "tax/data/*"))
        data |= self._options(**{"shop.tax": self.some("**/*.csv", "../VERSION"), "*": self.some("*.html", "*.json")})
        left_out = self._options(shop=self.some("*.csv", "rates.json"), **{"*": self.some("*.html")})
        template = [f"graft {self._root}shop", f"recursive-include {self._root}shop/tax *.py"]
        template += [f"include {self._root}shop/cart/*", f"prune {self._root}shop/tax/data", "global-exclude code.py"]
        template += ["global-include *.csv", f"recursive-include {self._root}shop *.js *.json", "exclude */*.json"]
        if self.pick(True, False):
            self.files["MANIFEST.in"] = "\n".join(self.some(*template))
        ships_data = self._options(include_package_data=self.pick(True, False))
        is_found, form = self.pick(True, True, False), self.pick("toml", "cfg", "py", "discovery")
        if form == "discovery":
            return {"setuptools": {"package-dir": folders}} if self._root == "lib/" else {}
        if form == "toml":
            packages = {"find": {"where": [self._folder], "namespaces": namespaces, **find}} if is_found else listed
            table = {"packages": packages, "package-dir": folders, "py-modules": modules, "package-data": data}
            table["exclude-package-data"] = left_out
            return {"setuptools": {key: value for key, value in table.items() if value} | ships_data}
        self._project = {}
        options = {"py_modules": modules, **{key.replace("-", "_"): value for key, value in ships_data.items()}}
        if form == "py":
            finder = "find_namespace_packages" if namespaces else "find_packages"
            packages = f"{finder}({self._folder!r}{_keywords(find)})" if is_found else listed
            keywords = _keywords(
                {"package_dir": folders, "package_data": data, "exclude_package_data": left_out, **options}
            )
            self.files["setup.py"] = f"from setuptools import *\nsetup(name='shop', packages={packages}{keywords})\n"
        else:
            options["packages"] = ("find_namespace:" if namespaces else "find:") if is_found else listed
            options["package_dir"] = [f"={folder}" for folder in folders.values()]
            sections = {"metadata": {"name": "shop"}, "options": options, "options.package_data": data}
            sections["options.exclude_package_data"] = left_out
            self.files["setup.cfg"] = _ini({**sections, "options.packages.find": {"where": self._folder, **find}})
        return {}

    def _hatchling(self):
        paths = [self._root + top for top in self._tops()]
        sources = self.pick([self._folder], {f"{self._root}shop": "acme/shop"}, {f"{self._root}shop/tax": "shop/vat"})
        selection = self.pick(
            {},
            {"packages": paths},
            {"only-include": paths, **self._options(sources=sources)},
            {"include": [self.pick("/", "") + path for path in paths], **self._options(sources=sources)},
        )
        forced = {f"{self._root}single.py": "shop/single.py"} if self._has_single else []
        options = selection | self._options(exclude=self._globs(), artifacts=self._globs(), force_include=forced)
        if self.pick(True, False):
            self.files[".gitignore"] = "\n".join(self.some("data/", "_private", "*_test.py"))
        build = self.pick(options, {"targets": {"wheel": options}})
        if self.pick(True, False, False):
            self.files["hatch.toml"] = _toml({"build": build})
            return {}
        return {"hatch": {"build": build}}

    def _flit(self):
        names = ["shop", "shop", *["other"] * self._has_other, *["single"] * self._has_single]
        return {"flit": self._options(module={"name": self.pick(*names)}, sdist={"exclude": ["docs"]})}

    def _pdm(self):
        paths = [self._root + top for top in self._tops()] + self.some(*[f"{self._root}single.py"] * self._has_single)
        globs = self.pick([f"{self._root}shop/*.py", f"{self._root}shop/**/code.py"], ["**/*_test.py", paths[0]])
        # Where two globs of one list name the same file, PDM's choice depends on the order of a set.
        includes, excludes = self.pick((paths, self._globs()), (globs, self._globs()[:1]))
        options = self._options(includes=includes, excludes=excludes, package_dir=self._folder)
        options |= {"package-dir": "lib"} if self._root == "lib/" else {}
        return {"pdm": {"build": options | self._options(source_includes=self.some("scripts", "tests"))}}

    def _poetry(self):
        where = {"from": self._folder} if self._root else {}
        packages = [
            {"include": self.pick(top, top, f"{top}/**/*.py", f"{top}/*.py"), **where}
            | self._options(to="acme", format=self.pick("sdist", "wheel", ["sdist", "wheel"]))
            for top in self._tops()
        ]
        included = [{"path": path, "format": self.pick(["sdist"], ["sdist", "wheel"])} for path in self._globs()]
        options = self.pick({"packages": packages}, {"packages": packages}, {})
        return {"poetry": options | self._options(exclude=self._globs(), include=included)}

    def _uv(self):
        root = {"module-root": self._root.rstrip("/")} if self._root != "src/" else {}
        excluded = self.some("tests", "*_test.py", "*.csv", "shop/tax", f"/{self._root}shop/cart", "data/**")
        excluded += self.some(f"/{self._root}shop/main.py", f"/{self._root}shop/_private/**")
        exclusion = self.pick({"wheel-exclude": excluded}, {"source-exclude": excluded}, {})
        return {"uv": {"build-backend": root | exclusion | self._options(module_name=self._tops())}}


def _toml(tables):
    def inline(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{json.dumps(key)} = {inline(item)}" for key, item in value.items()) + "}"
        return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else json.dumps(value)

    return "".join(f"{name} = {inline(table)}\n" for name, table in tables.items() if table)


def _ini(sections):
    def line(key, value):
        return (
            f"{key} =" + "".join(f"\n    {item}" for item in value) if isinstance(value, list) else f"{key} = {value}"
        )

    lines = ([f"[{name}]", *(line(*pair) for pair in keys.items() if pair[1] != [])] for name, keys in sections.items())
    return "".join(f"{text}\n" for section in lines for text in section)


def _keywords(arguments):
    return "".join(f", {name}={value!r}" for name, value in arguments.items())
