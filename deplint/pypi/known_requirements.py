"""What a plain install of some very common distributions brings, for projects that keep no lock file."""

import re

# `distribution=required,other`, as of recent releases. What only Windows or Python 3.9 and older need is left out.
_ENTRIES = """
annotated-types=typing-extensions anyio=exceptiongroup,idna,sniffio,typing-extensions asgiref=typing-extensions attrs=
beautifulsoup4=soupsieve,typing-extensions blinker= boto3=botocore,jmespath,s3transfer
botocore=jmespath,python-dateutil,urllib3 cachetools= certifi= cffi=pycparser chardet= charset-normalizer= click=
cloudpickle= colorama= cryptography=cffi,typing-extensions decorator= defusedxml= dill= distro= django=asgiref,sqlparse
docutils= einops= exceptiongroup=typing-extensions filelock= flask=blinker,click,itsdangerous,jinja2,markupsafe,werkzeug
fsspec= h11= httpcore=certifi,h11 httpx=anyio,certifi,httpcore,idna idna= importlib-metadata=zipp itsdangerous=
jinja2=markupsafe jmespath= lxml= markdown-it-py=mdurl markupsafe= mdurl= more-itertools= msgpack= networkx= numpy=
orjson= packaging= pandas=numpy,python-dateutil,pytz,tzdata pathspec= pillow= platformdirs= pluggy= protobuf= psutil=
pycparser= pydantic-core=typing-extensions pydantic=annotated-types,pydantic-core,typing-extensions,typing-inspection
pygments= pyparsing= python-dateutil=six python-dotenv= pytz= pyyaml= regex=
requests=certifi,charset-normalizer,idna,urllib3 rich=markdown-it-py,pygments s3transfer=botocore scipy=numpy
setuptools= six= sniffio= sortedcontainers= soupsieve= sqlparse= tabulate= tenacity= termcolor= toml= tomli= tomlkit=
tqdm= typing-extensions= typing-inspection=typing-extensions tzdata= urllib3= wcwidth= websockets= werkzeug=markupsafe
wrapt= zipp=
"""

KNOWN_REQUIREMENTS = {
    name: required.split(",") if required else [] for name, required in (entry.split("=") for entry in _ENTRIES.split())
}

# Of large distributions, only what they cannot be imported without.
_PARTIAL_ENTRIES = """
flax=jax,numpy jax=numpy,scipy jaxlib=numpy,scipy matplotlib=numpy,packaging,pillow,pyparsing,python-dateutil
onnx=numpy,protobuf opencv-python=numpy pytest=packaging,pluggy scikit-learn=joblib,numpy,scipy
tensorflow=absl-py,numpy,protobuf,six torch=sympy,typing-extensions torchgen=pyyaml torchvision=numpy,pillow,torch
transformers=huggingface-hub,numpy,packaging,pyyaml,regex,safetensors,tokenizers,tqdm
"""
REQUIRED_AT_LEAST = KNOWN_REQUIREMENTS | {
    name: required.split(",") for name, required in (entry.split("=") for entry in _PARTIAL_ENTRIES.split())
}

# What code of unknown requirements is likely to bring: any such code, or only that of the distributions named.
OFTEN_REQUIRED: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("numpy", "packaging", "six", "typing-extensions"), ()),
    **dict.fromkeys(("filelock", "fsspec", "jinja2", "networkx", "tabulate"), ("torch",)),
}

# Extras that are named for a feature, and ask for the same distribution whoever offers them.
USUAL_EXTRAS = {"http2": ("h2",)}

_OF_SOME_PLATFORMS = re.compile(r"pywin32|pywinpty|pyobjc(-.*)?|triton|uvloop|systemd-python|dbus-python")


def needs_a_marker(distribution: str) -> bool:
    """Return whether the distribution cannot be installed on some common platform."""
    return bool(_OF_SOME_PLATFORMS.fullmatch(distribution))
