"""What the name of a file, folder or extra says about its purpose."""

import re
from functools import cache

from deplint.manifests.model import Purpose
from deplint.tree.paths import basename, parent

PACKAGING_FILES = ("pyproject.toml", "setup.cfg", "setup.py")
APPLICATION_FILES = ("Pipfile", "pixi.toml")  # conda's files have many names

_CONDA_FILE = re.compile(r"(.*[-_.])?(environment|conda|env)([-_.].*)?\.ya?ml")
_CONDA_FOLDERS = frozenset({"conda", "env", "environment", "environments", "envs"})
_LIST_WORDS = frozenset({"conda", "env", "environment", "requirements"})
_DEVELOPMENT = re.compile(
    r"dev|devel|develop|developer|development|(unit|py|doc)?tests?|testing|e2e|sphinx|mkdocs|rtd|readthedocs|lint\w*"
    r"|typing|typecheck\w*|mypy|pyright|stubs|flake8|ruff|pylint|tox|nox|ci|precommit"
)
# Words that name a feature just as well, when they stand beside another: `google-docs`, `style-transfer`.
_DEVELOPMENT_IF_ALONE = re.compile(
    r"docs?|documentation|style|format|formatting|quality|qa|checks?|types|cov|coverage|build|release|publish"
    r"|bench|benchmarks?|examples?"
)
_FILLER = re.compile(r"all|and|base|code|core|extras?|full|min|minimal|only|py\d*|static|tools|type|\d+")
_MAIN_LISTS = frozenset({"", "base", "common", "core", "default", "install", "main", "prod", "production", "runtime"})
_PRODUCTION = frozenset({"deploy", "deployment", "main", "prod", "production", "runtime"})
_OTHER_INSTALLERS = frozenset({"apk", "apt", "brew", "conda", "deb", "mamba", "rpm", "system", "yum"})
_NOT_REQUIREMENTS = _OTHER_INSTALLERS | {"constraint", "constraints", "manifest", "overrides", "readme", "template"}

_TESTS = r"(\w+[-_])?(unit|smoke)?_?tests?|tests?[-_].*|testing|test_?(data|utils?|suite)|e2e|fixtures"
_TEST_FOLDER = re.compile(rf"_*({_TESTS})_*")
_SIDE_FOLDER = re.compile(
    r"_?(docs?|documentation|(\w+[-_])?(examples?|demos?|benchmarks?)|samples|tutorials?|bench|playground"
    r"|(build|dev)_?(utils|tools|helpers|support)|_pyinstaller)"
)
_SIDE_FILE = re.compile(
    r"_?(tests?|testing|conftest|noxfile|(hatch|pdm)_build|hook-.*|pytest(_plugin)?|(\w*_)?(doc|py)?test(ing)?_?(utils?|lib|base|case|helpers?)"
    r"|\w+_(demo|example|benchmark)|(demo|example|bench|benchmark)_\w+|build_(utils|tools|helpers))\.py"
)
_TOOLING = """
bin build ci debian dist env fabfile hack hatch_build news notebooks pdm_build scripts setup site_scons tasks tools
venv versioneer
"""
_TOOLING_NAMES = frozenset(_TOOLING.split())
_VENDORED = r"third[-_]?party|3rdparty|_?vendor(ed)?|node_modules|site-packages|.*\{[{%].*"
_VENDORED_FOLDER = re.compile(rf"{_VENDORED}|\w*_templates")
_FOREIGN_FOLDER = re.compile(rf"{_VENDORED}|templates?|test[-_]?data|fixtures")


def is_development_name(name: str) -> bool:
    """Return whether a requirements file is named for development, tests, docs or linting."""
    return any(_DEVELOPMENT.fullmatch(word) or _DEVELOPMENT_IF_ALONE.fullmatch(word) for word in _words(name))


def is_development_extra(name: str) -> bool:
    words = [word for word in _words(name) if not _FILLER.fullmatch(word)]
    return any(map(_DEVELOPMENT.fullmatch, words)) or (bool(words) and all(map(_DEVELOPMENT_IF_ALONE.fullmatch, words)))


def is_production_name(name: str) -> bool:
    """Return whether a dependency group is named as what an application runs with."""
    return not _PRODUCTION.isdisjoint(_words(name)) and not is_development_name(name)


def is_requirements_file(path: str) -> bool:
    stem, _, suffix = basename(path).rpartition(".")
    is_named = "requirements" in stem or basename(parent(path)) == "requirements"
    is_template = stem.endswith(".txt")
    return is_named and suffix in ("txt", "in") and not is_template and _NOT_REQUIREMENTS.isdisjoint(_words(stem))


def may_be_conda_file(path: str) -> bool:
    """Return whether the file is named or placed as conda's environment files are. Many other YAML files are too."""
    name = basename(path).lower()
    is_placed = basename(parent(path)) in _CONDA_FOLDERS and name.endswith((".yml", ".yaml"))
    return is_placed or bool(_CONDA_FILE.fullmatch(name))


def is_list_for_other_installer(path: str) -> bool:
    """Return whether the file is a list of conda's packages that is named as one of pip's."""
    words = _words(basename(path))
    return "requirements" in words and not {"conda", "mamba"}.isdisjoint(words)


def is_lock_name(path: str) -> bool:
    return not {"lock", "locked", "freeze", "frozen"}.isdisjoint(_words(basename(path)))


def purpose_of_file(path: str) -> Purpose:
    qualifier = "-".join(word for word in _words(basename(path).rpartition(".")[0]) if word not in _LIST_WORDS)
    if is_development_name(qualifier):
        return Purpose.DEVELOPMENT
    return Purpose.RUNTIME if qualifier in _MAIN_LISTS else Purpose.EXTRA


def folder_served(path: str) -> str:
    """Return the folder of the project that a manifest belongs to."""
    folder = parent(path)
    if path.endswith((".yml", ".yaml")) and basename(folder) in _CONDA_FOLDERS:
        return parent(folder)
    return parent(folder) if basename(folder) == "requirements" and basename(path) not in PACKAGING_FILES else folder


@cache
def is_side_folder(name: str) -> bool:
    """Return whether a folder holds tests, docs, examples or helpers of the build."""
    name = name.lower()
    return name.startswith(".") or bool(_TEST_FOLDER.fullmatch(name) or _SIDE_FOLDER.fullmatch(name))


def is_test_folder(name: str) -> bool:
    return bool(_TEST_FOLDER.fullmatch(name.lower()))


def is_vendored_folder(name: str) -> bool:
    """Return whether a folder holds someone else's code, or a template of code."""
    return bool(_VENDORED_FOLDER.fullmatch(name.lower()))


def is_side_file(name: str) -> bool:
    return bool(_SIDE_FILE.fullmatch(name))


def is_tooling(name: str) -> bool:
    """Return whether a folder or module at the top of a project serves its developers, not its users."""
    return name in _TOOLING_NAMES


def is_foreign(folder: str) -> bool:
    """Return whether manifests here are someone else's, a template or the input of a test."""
    parts = folder.lower().split("/")
    is_inside_tests = any(_TEST_FOLDER.fullmatch(part) for part in parts[:-1])
    return is_inside_tests or any(_FOREIGN_FOLDER.fullmatch(part) for part in parts)


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", name.lower().replace("pre-commit", "precommit"))


def has_manifest_name(path: str) -> bool:
    """Return False for a name such as `hardware_requirements.txt`, which may well be prose."""
    name = basename(path)
    is_named = name in (*PACKAGING_FILES, *APPLICATION_FILES) or name.startswith(("requirements", "environment"))
    return is_named or purpose_of_file(path) != Purpose.EXTRA
