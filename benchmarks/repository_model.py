"""A seeded description of a small Bazel repository. `repository_files.py` turns it into files."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

T = TypeVar("T")

PACKAGE_NAMES = ["billing", "catalog", "checkout", "ledger", "shipping", "storage", "accounts", "search"]
MODULE_NAMES = """
basket coupon invoice price refund stock tariff parcel route wallet receipt voucher customer supplier discount payment
currency warehouse order review
"""
IMPORT_FORMS = ["name", "name", "module", "dotted"]
DATA_ROUTES = ["listed", "filegroup", "glob", "exported", "generated"]


class Distribution(NamedTuple):
    module: str
    version: str
    function: str
    requires: tuple[str, ...] = ()


DISTRIBUTIONS = {
    "click": Distribution("click", "8.1.7", "unstyle"),
    "idna": Distribution("idna", "3.7", "encode"),
    "jinja2": Distribution("jinja2", "3.1.4", "Template", ("markupsafe",)),
    "markupsafe": Distribution("markupsafe", "2.1.5", "escape"),
    "python-slugify": Distribution("slugify", "8.0.4", "slugify", ("text-unidecode",)),
    "pyyaml": Distribution("yaml", "6.0.1", "safe_load"),
    "requests": Distribution("requests", "2.32.3", "Request", ("idna", "urllib3")),
    "text-unidecode": Distribution("text_unidecode", "1.3", "unidecode"),
    "urllib3": Distribution("urllib3", "2.2.2", "make_headers"),
}


class Choices:
    """Random choices that rest on `random()` alone, the one method that Python keeps the same in every version."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def chance(self, share: float) -> bool:
        return self._random() < share

    def one(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self._random())


@dataclass(eq=False)
class Package:
    parent: str
    name: str
    style: str  # "plain", "macro" or "glob"
    visibility: str  # "public", "group" or "listed"
    import_root: str = ""  # the value of `imports`, if there is one
    uses_requirement: bool = False
    has_suite: bool = False

    @property
    def path(self) -> str:
        return f"{self.parent}/{self.name}" if self.parent else self.name

    @property
    def source_folder(self) -> str:
        return f"src/{self.name}/" if self.import_root == "src" else ""

    @property
    def dotted(self) -> str:
        return self.name if self.import_root else self.path.replace("/", ".")


@dataclass(eq=False)
class Data:
    name: str
    route: str  # one of DATA_ROUTES
    is_read_at_load: bool
    uses_pathlib: bool


@dataclass(eq=False)
class Import:
    module: "Module"
    form: str  # one of IMPORT_FORMS, or "package" for a name that `__init__.py` passes on
    extra_name: str  # "constant", "class" or ""


@dataclass(eq=False)
class Module:
    library: "Library"
    name: str
    function: str
    constant: str
    class_name: str
    unused_function: str = ""
    imports: list[Import] = field(default_factory=list)
    distributions: list[tuple[str, str]] = field(default_factory=list)  # with the form of each import
    data: Data | None = None

    @property
    def dotted(self) -> str:
        return f"{self.library.package.dotted}.{self.name}"


@dataclass(eq=False)
class Library:
    package: Package
    name: str
    test: str
    test_form: str
    modules: list[Module] = field(default_factory=list)
    alias: str = ""
    is_generated: bool = False
    debug_distribution: str = ""  # a dep in the branch of a `select` that is not taken


@dataclass(eq=False)
class Repository:
    build_file: str
    macro_folder: str
    macro_file: str
    macros: dict[str, str]  # the name of each macro, by what it makes
    config_folder: str
    group: str
    requirements: list[str]
    packages: list[Package]
    libraries: list[Library]
    binary: str
    is_binary_run_by_shell: bool

    @property
    def modules(self) -> list[Module]:
        return [module for library in self.libraries for module in library.modules]

    def libraries_in(self, package: Package) -> list[Library]:
        return [library for library in self.libraries if library.package is package]


def new_module(library: Library, name: str) -> Module:
    """Return a module without imports, which is added to `library`."""
    module = Module(library, name, f"{name}_total", f"{name.upper()}_RATE", f"{name.title()}Line")
    library.modules.append(module)
    return module


def generate(seed: int) -> Repository:
    """Return the repository of this seed."""
    choices = Choices(f"repository {seed}")
    packages = _packages(choices)
    team = choices.one(["team", "shop", "corp"])
    macro_folder = choices.one(["tools", "bazel", "tools/build_defs"])
    repository = Repository(
        build_file=choices.one(["BUILD", "BUILD.bazel"]),
        macro_folder=macro_folder,
        macro_file=choices.one(["defs", "python", "macros"]),
        macros={"library": f"{team}_py_library", "test": f"{team}_py_test", "template": "templated_module"},
        config_folder=choices.one(["config", macro_folder]),
        group=choices.one(["internal", "first_party"]),
        requirements=[choices.one(["requests", "jinja2", "python-slugify"]), "pyyaml", "click"],
        packages=packages,
        libraries=_libraries(choices, packages),
        binary=choices.one(["report", "export", "summarize"]),
        is_binary_run_by_shell=choices.chance(0.4),
    )
    _add_imports(choices, repository)
    _add_data(choices, repository)
    written = [library for library in repository.libraries if not library.is_generated]
    choices.one(written[:-1]).alias = choices.one(["api", "core", "legacy"])
    choices.one(written[1:]).debug_distribution = "click"
    return repository


def _packages(choices: Choices) -> list[Package]:
    names = choices.shuffled(PACKAGE_NAMES)
    styles = choices.shuffled(["plain", "macro", "glob"])
    # The last package has the binary, whose source a glob would take as well.
    if styles[-1] == "glob":
        styles.reverse()
    visibilities = choices.shuffled(["public", "group", "listed"])
    parent = choices.one(["", "", "acme", "services"])
    packages = [Package(parent, *traits) for traits in zip(names, styles, visibilities, strict=False)]
    rooted = choices.one(packages[:-1])
    rooted.parent = choices.one(["libs", "python"])
    rooted.import_root = choices.one(["..", "src"])
    for package, uses_requirement in zip(packages, choices.shuffled([True, False, choices.chance(0.5)]), strict=True):
        package.uses_requirement = uses_requirement
        package.has_suite = choices.chance(0.4)
    choices.one(packages).has_suite = True
    return packages


def _libraries(choices: Choices, packages: list[Package]) -> list[Library]:
    names = choices.shuffled(MODULE_NAMES.split())
    libraries = []
    for package in packages:
        if package.style == "glob":
            library = Library(package, package.name, f"{package.name}_test", choices.one(IMPORT_FORMS))
            for _ in range(choices.one([2, 3])):
                new_module(library, names.pop())
            libraries.append(library)
            continue
        for _ in range(choices.one([1, 2, 2])):
            name = names.pop()
            library = Library(package, name + choices.one(["", "", "_lib"]), f"{name}_test", choices.one(IMPORT_FORMS))
            new_module(library, name)
            libraries.append(library)
    package = choices.one([package for package in packages if package.style != "glob" and not package.import_root])
    name = choices.one(["build_info", "release_info"])
    generated = Library(package, name, f"{name}_test", choices.one(IMPORT_FORMS), is_generated=True)
    new_module(generated, name).class_name = "BuildStamp"
    return [generated, *libraries]


def _add_imports(choices: Choices, repository: Repository) -> None:
    modules = repository.modules
    for index, module in enumerate(modules[1:], start=1):
        for imported in choices.shuffled(modules[:index])[: choices.one([1, 1, 2])]:
            library = imported.library
            is_passed_on = library.package.style == "glob" and imported is library.modules[0]
            forms = [*IMPORT_FORMS, "package"] if is_passed_on and library is not module.library else IMPORT_FORMS
            module.imports.append(Import(imported, choices.one(forms), choices.one(["constant", "class", ""])))
        if choices.chance(0.5):
            module.unused_function = f"describe_{module.name}"
    first, second, _ = repository.requirements
    for module, name in zip(choices.shuffled(modules[1:]), [first, second, choices.one([first, second])], strict=False):
        module.distributions.append((name, choices.one(["name", "dotted", "dotted"])))


def _add_data(choices: Choices, repository: Repository) -> None:
    routes = ["exported", "generated", "filegroup", choices.one(["listed", "glob"])]
    at_load = choices.shuffled([True, False, True, choices.chance(0.5)])
    modules = choices.shuffled(repository.modules[1:])
    for module, route, is_read_at_load in zip(modules, routes, at_load, strict=False):
        name = f"{module.name}_{choices.one(['codes', 'limits', 'regions'])}"
        module.data = Data(name, route, is_read_at_load, uses_pathlib=choices.chance(0.6))
