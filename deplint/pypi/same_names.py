"""Distributions whose one module is named as they are."""

# So popular that no other distribution is taken to give the module, nor a distant file of the repository.
_POPULAR = """
accelerate aiofiles aiohttp alembic anthropic anyio arrow attrs babel bcrypt black bokeh boto3 botocore cachetools
celery certifi cffi chardet chex click cloudpickle colorama coverage cryptography cython dask datasets diffusers dill
django docker docutils duckdb einops elasticsearch etils faker fastapi filelock flask flatbuffers flax fsspec gevent
gradio graphviz greenlet h5py httpx huggingface_hub hypothesis idna imageio importlib_metadata importlib_resources isort
jax jinja2 joblib jsonschema kubernetes langchain librosa lightgbm loguru lxml markdown markupsafe marshmallow
matplotlib ml_dtypes mock more_itertools msgpack mypy networkx nltk numba numpy omegaconf onnx onnxruntime openai
openpyxl opt_einsum optax orjson packaging pandas paramiko pendulum pip platformdirs plotly polars psutil psycopg
pyarrow pydantic pygments pymongo pyparsing pyspark pytest pytz ray redis regex requests rich safetensors scipy seaborn
selenium sentencepiece setuptools shapely simplejson six spacy sphinx sqlalchemy starlette statsmodels streamlit stripe
structlog sympy tabulate tenacity termcolor tiktoken timm tokenizers toml tomli tomlkit torch torchaudio torchvision
tornado tqdm transformers trio triton twisted typer typing_extensions ujson urllib3 uvicorn wandb websockets werkzeug
wrapt xarray xgboost
"""

# Sure enough to be written into a manifest.
_OTHERS = """
aenum aio_pika aioboto3 aiobotocore aiodns aiokafka aiomysql aiormq aiosignal aiosqlite albumentations altair amqp
annotated_types anytree apache_beam appdirs apscheduler argcomplete asgiref asn1crypto astroid astropy asttokens
astunparse async_timeout asyncpg asyncssh authlib av awscrt backoff beartype bidict billiard bitarray bitsandbytes
bitstring bleach blessed blinker boltons bottle cachecontrol catboost cattrs cbor2 cerberus channels charset_normalizer
chromadb cloudpathlib cohere coloredlogs colorlog configargparse configobj contourpy coremltools croniter cssselect
cvxpy cycler cyclopts cytoolz dacite dash dataclasses_json datadog dateparser ddtrace debugpy decorator deepdiff
deepspeed defusedxml deprecated deprecation diskcache distlib distro docstring_parser dulwich dynaconf ecdsa emoji
et_xmlfile eventlet exceptiongroup executing fabric fastavro fasteners fastjsonschema feedparser fiona fire flask_cors
flask_login flask_sqlalchemy flask_wtf folium freezegun frozendict frozenlist ftfy gast gcsfs gensim geopandas geopy
gguf google_auth_oauthlib graphene groq grpclib gspread gunicorn gymnasium h11 h2 hiredis hjson hpack html2text html5lib
httpcore httplib2 httptools httpx_sse humanfriendly humanize hvac hyperframe ijson img2pdf immutabledict inflect
inflection iniconfig invoke ipykernel ipython ipywidgets iso8601 isodate itsdangerous jaxlib jaxtyping jedi jiter
jmespath json5 jsonlines jsonpatch jsonpath_ng jsonpickle jsonpointer jsonref jupyter_client jupyter_core jupyter_server
jwcrypto keyring kiwisolver kombu kornia langchain_community langchain_core langchain_openai langgraph langsmith lark
lazy_loader ldap3 libcst litellm llvmlite lmdb lz4 mako mcp minio mistune ml_collections mmh3 motor mpmath msal msgspec
multidict multiprocess mutagen mypy_extensions narwhals natsort nbconvert nbformat neo4j nest_asyncio netaddr netcdf4
netifaces nh3 numexpr oauthlib ollama optree optuna outcome overrides parameterized parso passlib pathspec pathvalidate
patsy pdfplumber peewee peft pexpect pika pikepdf pint playwright pluggy ply pooch portalocker prettytable
prometheus_client prompt_toolkit propcache ptyprocess pyasn1 pyasn1_modules pybind11 pycountry pycparser pycurl
pydantic_core pydantic_settings pydicom pydot pydub pygame pymysql pyodbc pyotp pypdf pypdf2 pyperclip pyproj pyqt5
pyqt6 pyrsistent pyside6 pytesseract qdrant_client qrcode qtpy questionary rapidfuzz rasterio rdflib referencing
reportlab requests_oauthlib requests_toolbelt responses rich_click rq rsa s3fs s3transfer scapy scrapy semantic_version
semver sentence_transformers sentry_sdk setproctitle shellingham slack_sdk smart_open smmap sniffio sortedcontainers
soundfile soupsieve sqlglot sqlmodel sqlparse sse_starlette stevedore tblib tensorboardx tensorstore textual
threadpoolctl tifffile tinycss2 tldextract tomli_w toolz torchao torchmetrics traitlets tree_sitter trimesh trl twilio
typeguard typing_inspect typing_inspection tyro tzdata tzlocal unidecode unidiff uritemplate uvloop validators vine vllm
voluptuous watchdog watchfiles wcwidth webencodings wsproto wtforms xformers xlrd xlsxwriter xmltodict xxhash yarl zarr
zipp zstandard
"""

POPULAR_MODULES = frozenset(_POPULAR.split())
SAME_NAME_DISTRIBUTIONS = frozenset((_POPULAR + _OTHERS).replace("_", "-").split())
