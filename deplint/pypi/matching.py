"""Whether a declared distribution provides an imported module.

Both are reduced to keys, which are names without case or separators. They match when they share one.
"""

import re
from functools import cache

from deplint.pypi.known_modules import is_contested, known_modules_of, known_providers
from deplint.pypi.names import Overrides, distributions_of, is_namespace, normalize, prefixes_of
from deplint.pypi.same_names import POPULAR_MODULES, SAME_NAME_DISTRIBUTIONS

# Builds of one distribution for other hardware or from another channel.
_BUILD = re.compile(r"-(binary|bin|cpu|gpu|cu(da)?\d+x?|rocm\d*|headless|nightly|macos|wheels?|slim|lite)$")
_PREFIX = re.compile(r"^(python3?-|py-?|django-|drf-|flask-|pytest-|sphinx-|dm-|google-|apache-|standard-|legacy-)")
_SUFFIX = re.compile(r"(-python3?|-?py3?|-core|-sdk|-client|-api|-lib|-ng|-lts|-connector|-pytorch|-?\d)$")
_STUBS = re.compile(r"types-(.+)|(.+)-stubs")
# How much two names must share to resemble each other. Less is shared by chance: `api`, `py`, the `pyte` of `pytest`.
_SHORTEST_SHARED_WORD = 4
_SHORTEST_CONTAINED_NAME = 3
_SHORTEST_SHARED_START = 5
_LOOSE = "~"  # marks a key that rests on a naming convention only

# Servers, drivers, plugins and data, which do their work without the project importing them.
_NEVER_IMPORTED = re.compile(
    r"(pytest|flake8|mkdocs|nvidia|sphinxcontrib)-.*|gunicorn|uvicorn|uwsgi|hypercorn|daphne|waitress|whitenoise"
    r"|psycopg2?(-binary)?|mysqlclient|pymysql|asyncpg|aiosqlite|tzdata|python-multipart|email-validator|ipykernel"
    r"|windows-curses|ruamel-yaml-clib|httptools|hiredis|pysocks|socksio|lxml-html-clean"
)
# Programs that are run on a project, and that an application's only list holds beside its libraries.
_TOOLS = re.compile(
    r"autoflake|autopep8|awscli|bandit|black|build|bump2?version|cmake|codespell|coverage|coveralls|flake8|flit|flower"
    r"|hatch|ipdb|ipython|isort|jupyter(lab)?|mkdocs|mypy|ninja|nose2?|notebook|nox|pdm|pip(env|-tools|-audit)?|poetry"
    r"|pre-commit|py(codestyle|docstyle|flakes|installer|lint|right|test|type|upgrade)|ruff|sphinx|supervisor|tox|twine"
    r"|ty|uv|wheel|yamllint|yapf|(pylint|sphinx|tox)-.*"
)


@cache
def squash(name: str) -> str:
    """Return the name in lower case and without separators."""
    return normalize(name).replace("-", "")


def is_well_known(top_name: str) -> bool:
    return top_name in POPULAR_MODULES or bool(known_providers(top_name)) or is_namespace(top_name)


def has_known_modules(distribution: str) -> bool:
    return distribution in SAME_NAME_DISTRIBUTIONS or bool(known_modules_of(distribution))


def is_name_known(module: str) -> bool:
    """Return whether the best distribution for the module is known to provide it, and not just named after it."""
    prefix = next(filter(known_providers, prefixes_of(module)), None)
    best = distributions_of(module)[0]
    if prefix and best in known_providers(prefix):
        return not is_contested(prefix)
    return best in SAME_NAME_DISTRIBUTIONS


def is_tool(distribution: str) -> bool:
    return bool(_TOOLS.fullmatch(distribution))


def works_unimported(distribution: str) -> bool:
    """Return whether a project may need the distribution without importing it."""
    return bool(_NEVER_IMPORTED.fullmatch(distribution)) or is_tool(distribution)


def holds_name(distribution: str, top_name: str) -> bool:
    """Return whether some of the distribution's words spell the module, as `acme-gears-toolkit` has `gears`."""
    name = squash(top_name)
    return len(name) >= _SHORTEST_CONTAINED_NAME and name in _names_held_by(distribution)


@cache
def _names_held_by(distribution: str) -> frozenset[str]:
    words = [] if has_known_modules(distribution) else distribution.split("-")
    runs = ("".join(words[start:end]) for end in range(len(words) + 1) for start in range(end))
    return frozenset(name for run in runs for name in (run, run.removeprefix("py"), run.removesuffix("py")))


def stubbed_by(distribution: str) -> str | None:
    """Return the distribution for which this one holds type stubs, or None."""
    found = _STUBS.fullmatch(distribution)
    return found and (found[1] or found[2])


def _forked_from(distribution: str) -> str:
    """Return the distribution that this one is a fork of, or else its own name.

    A fork has its owner's name in front, as `acme-python-dotenv` has. A plugin, which has that of its host, is no fork.
    """
    owner, _, original = distribution.partition("-")
    is_plugin = owner in SAME_NAME_DISTRIBUTIONS or owner == "types" or is_tool(owner)
    is_fork = "-" in original and known_modules_of(original) and not (is_plugin or has_known_modules(distribution))
    return original if is_fork else distribution


@cache
def distribution_keys(distribution: str) -> frozenset[str]:
    """Return the keys under which the distribution matches a module."""
    base = _BUILD.sub("", distribution)
    without_prefix = _PREFIX.sub("", base)
    loose = (base, without_prefix, _SUFFIX.sub("", base), _SUFFIX.sub("", without_prefix))
    return frozenset(
        {squash(distribution), squash(base), squash(_forked_from(base)), *(_LOOSE + squash(name) for name in loose)}
    )


def module_keys(module: str, overrides: Overrides) -> set[str]:
    """Return the keys under which the module matches a distribution."""
    candidates = distributions_of(module, overrides)
    keys = set(map(squash, candidates))
    top, _, rest = module.partition(".")
    for prefix in prefixes_of(module):
        if not is_namespace(prefix):
            keys.add(squash(prefix))
        if is_namespace(prefix.rpartition(".")[0]):
            # One distribution may put several packages in a namespace, as `firestore` and `firestore_admin`.
            keys.update((_LOOSE + squash(prefix), squash(re.sub(r"_\w*$", "", prefix))))
    # A plugin is named after its host: `airflow.providers.http` comes from apache-airflow-providers-http.
    keys.update(squash(host + prefix) for host in known_providers(top)[:1] for prefix in prefixes_of(rest))
    if not is_well_known(top):
        keys.add(_LOOSE + squash(top))
    return keys


def resembles(module: str, distribution: str) -> bool:
    """Return whether the names are close enough to suggest that the distribution provides the module."""
    short, long = sorted((squash(module), squash(distribution)), key=len)
    words = {word for word in normalize(module).split("-") if len(word) >= _SHORTEST_SHARED_WORD}
    shares_word = not words.isdisjoint(distribution.split("-"))
    is_contained = len(short) >= _SHORTEST_CONTAINED_NAME and short in long
    return shares_word or is_contained or short[:_SHORTEST_SHARED_START] == long[:_SHORTEST_SHARED_START]
