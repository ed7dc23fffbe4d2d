import pytest

from deplint.pypi.matching import distribution_keys, module_keys
from deplint.pypi.names import distributions_of, is_namespace, is_stdlib, normalize


@pytest.mark.parametrize(
    ("module", "best"),
    [
        ("yaml", "pyyaml"),
        ("PIL.Image", "pillow"),
        ("absl.flags", "absl-py"),
        ("google.protobuf.message", "protobuf"),
        ("google.cloud.pubsub_v1.types", "google-cloud-pubsub"),
        ("azure.storage.blob", "azure-storage-blob"),
        ("torchgen", "torch"),
        ("Some_Thing.inner", "some-thing"),
    ],
)
def test_best_distribution(module, best):
    assert distributions_of(module)[0] == best


def test_the_longest_override_beats_the_table():
    overrides = {"Our_YAML": ["yaml"], "yaml-extras": ["yaml.extras"]}
    assert distributions_of("yaml.loader", overrides) == ("our-yaml",)
    assert distributions_of("yaml.extras.tags", overrides) == ("yaml-extras",)


def test_namespaces_and_the_standard_library():
    assert [is_namespace(name) for name in ("google.cloud", "google.protobuf")] == [True, False]
    assert [is_stdlib(name) for name in ("os.path", "distutils", "__main__", "numpy")] == [True, True, True, False]
    assert normalize("Ruamel._YAML") == "ruamel-yaml"


@pytest.mark.parametrize(
    ("distribution", "module", "gives"),
    [
        ("python-gearbox", "gearbox", True),
        ("pygearbox", "gearbox", True),
        ("django-gearbox", "gearbox", True),
        ("gear-box", "gearbox", True),
        ("onnxruntime-gpu", "onnxruntime", True),
        ("cupy-cuda12x", "cupy", True),
        ("acme-gears", "acme.gears.spur", True),
        ("apache-airflow-providers-http", "airflow.providers.http.hooks", True),
        ("standard-imghdr", "imghdr", True),
        ("acme-python-dotenv", "dotenv", True),
        ("flask-python-dotenv", "dotenv", False),
        ("lion-torch", "torch", False),
        ("django-redis", "redis", False),
        ("pytest-mock", "mock", False),
        ("acme-gears", "acme.belts", False),
        ("google-cloud-storage", "google.cloud.spanner", False),
    ],
)
def test_naming_habits(distribution, module, gives):
    assert bool(distribution_keys(distribution) & module_keys(module, {})) is gives
