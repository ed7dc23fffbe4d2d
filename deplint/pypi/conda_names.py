"""The distributions that conda's packages hold, where the two are named differently."""

from deplint.pypi.names import normalize

# `package=distribution`
_ENTRIES = """
brotli-python=brotli docker-py=docker dask-core=dask faiss=faiss-cpu
msgpack-python=msgpack neo4j-python-driver=neo4j opencv=opencv-python py-opencv=opencv-python
py-xgboost=xgboost py-xgboost-cpu=xgboost py-xgboost-gpu=xgboost pyqt=pyqt5 pytables=tables python-annoy=annoy
python-blosc=blosc python-build=build python-confluent-kafka=confluent-kafka python-duckdb=duckdb
python-flatbuffers=flatbuffers python-graphviz=graphviz python-kaleido=kaleido python-kubernetes=kubernetes
python-lmdb=lmdb python-tzdata=tzdata python-xxhash=xxhash pytorch=torch pytorch-cpu=torch pytorch-gpu=torch
pytorch-cluster=torch-cluster pytorch-geometric=torch-geometric pytorch-scatter=torch-scatter
pytorch-sparse=torch-sparse pyg=torch-geometric ray-all=ray ray-core=ray ray-default=ray ray-tune=ray redis-py=redis
"""

_DISTRIBUTIONS = dict(entry.split("=") for entry in _ENTRIES.split())


def distribution_of_conda_package(package: str) -> str:
    """Return the normalised name of the distribution in the package. `x-base` is x without its optional parts."""
    name = normalize(package).removesuffix("-base")
    return _DISTRIBUTIONS.get(name, name)
