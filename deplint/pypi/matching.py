"""Whether a declared distribution gives an imported module.

Both are reduced to keys, which are names without case or separators. They match when they share one.
"""

import re
from functools import cache

from deplint.pypi.known_modules import is_known_provider, known_providers
from deplint.pypi.names import Overrides, distributions_of, is_namespace, normalize, prefixes_of

# Builds of one distribution for other hardware or from another channel.
_BUILD = re.compile(r"-(binary|bin|cpu|gpu|cu(da)?\d+x?|rocm\d*|headless|nightly|macos|wheels?|slim|lite)$")
_PREFIX = re.compile(r"^(python3?-|py-?|django-|drf-|flask-|pytest-|sphinx-|dm-|google-|apache-|standard-|legacy-)")
_SUFFIX = re.compile(r"(-python3?|-?py3?|-core|-sdk|-client|-api|-lib|-ng|-lts|-connector|-pytorch|-?\d)$")
_STUBS = re.compile(r"types-(.+)|(.+)-stubs")
# How much two names must share to resemble each other. Less is shared by chance: `api`, `py`, the `pyte` of `pytest`.
_SHORTEST_SHARED_WORD = 4
_SHORTEST_CONTAINED_NAME = 3
_SHORTEST_SHARED_START = 5
_LOOSE = "~"  # marks a key that rests on a naming habit only

# Popular modules that are named as their distributions are. No other name is taken to give one of them.
_POPULAR = """
accelerate aiofiles aiohttp alembic anthropic anyio arrow attrs babel bcrypt black bokeh boto3 botocore cachetools
celery certifi cffi chardet chex click cloudpickle colorama coverage cryptography cython dask datasets diffusers dill
django docker docutils duckdb einops elasticsearch etils faker fastapi filelock flask flatbuffers flax fsspec gevent
gradio graphviz greenlet h5py httpx hypothesis idna imageio isort jax jinja2 joblib jsonschema kubernetes langchain
librosa lightgbm loguru lxml markdown markupsafe marshmallow matplotlib mock msgpack mypy networkx nltk numba numpy
omegaconf onnx onnxruntime openai openpyxl optax orjson packaging pandas paramiko pendulum pip platformdirs plotly
polars psutil psycopg pyarrow pydantic pygments pymongo pyparsing pyspark pytest pytz ray redis regex requests rich
safetensors scipy seaborn selenium sentencepiece setuptools shapely simplejson six spacy sphinx sqlalchemy starlette
statsmodels streamlit stripe structlog sympy tabulate tenacity termcolor tiktoken timm tokenizers toml tomli tomlkit
torch torchaudio torchvision tornado tqdm transformers trio triton twisted typer ujson urllib3 uvicorn wandb websockets
werkzeug wrapt xarray xgboost
huggingface_hub importlib_metadata importlib_resources ml_dtypes more_itertools opt_einsum typing_extensions
"""
_POPULAR_NAMES = frozenset(_POPULAR.split())

# Servers, drivers, plugins and data, which do their work without the project importing them.
_NEVER_IMPORTED = re.compile(
    r"(pytest|flake8|mkdocs|nvidia|sphinxcontrib)-.*|gunicorn|uvicorn|uwsgi|hypercorn|daphne|waitress|whitenoise"
    r"|psycopg2?(-binary)?|mysqlclient|pymysql|asyncpg|aiosqlite|tzdata|python-multipart|email-validator|ipykernel"
)


@cache
def squash(name: str) -> str:
    return normalize(name).replace("-", "")


def is_well_known(top_name: str) -> bool:
    return top_name in _POPULAR_NAMES or bool(known_providers(top_name)) or is_namespace(top_name)


def has_known_modules(distribution: str) -> bool:
    return distribution.replace("-", "_") in _POPULAR_NAMES or is_known_provider(distribution)


def works_unimported(distribution: str) -> bool:
    return bool(_NEVER_IMPORTED.fullmatch(distribution))


def stubbed_by(distribution: str) -> str | None:
    """The distribution that this one holds type stubs for."""
    found = _STUBS.fullmatch(distribution)
    return found and (found[1] or found[2])


@cache
def distribution_keys(distribution: str) -> frozenset[str]:
    base = _BUILD.sub("", distribution)
    without_prefix = _PREFIX.sub("", base)
    loose = (base, without_prefix, _SUFFIX.sub("", base), _SUFFIX.sub("", without_prefix))
    return frozenset({squash(distribution), squash(base), *(_LOOSE + squash(name) for name in loose)})


def module_keys(module: str, overrides: Overrides) -> set[str]:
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
    """Whether the names are close enough to suggest that the distribution gives the module."""
    short, long = sorted((squash(module), squash(distribution)), key=len)
    words = {word for word in normalize(module).split("-") if len(word) >= _SHORTEST_SHARED_WORD}
    shares_word = not words.isdisjoint(distribution.split("-"))
    is_contained = len(short) >= _SHORTEST_CONTAINED_NAME and short in long
    return shares_word or is_contained or short[:_SHORTEST_SHARED_START] == long[:_SHORTEST_SHARED_START]
