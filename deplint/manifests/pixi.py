"""pixi's lists of conda and PyPI packages, in pixi.toml or under `[tool.pixi]`."""

from deplint.manifests.conventions import is_development_extra
from deplint.manifests.draft import Draft, read_text
from deplint.manifests.model import Purpose, Requirement, Section
from deplint.manifests.toml_node import TomlNode, parse_toml
from deplint.pypi.names import normalize


def read_pixi(draft: Draft) -> None:
    document = parse_toml(draft, read_text(draft.files, draft.path))
    draft.start_runtime_list(document["dependencies"].at)
    _read_features(draft, document, Purpose.RUNTIME)


def read_pixi_table(draft: Draft, table: TomlNode) -> None:
    """Read `[tool.pixi]`. Beside requirements that a wheel would have, it only sets up the developers' environment."""
    if not table:
        return
    has_backend = any(requirement.purpose is Purpose.BUILD for requirement in draft.requirements)
    has_entries = any(requirement.purpose is Purpose.RUNTIME for requirement in draft.requirements)
    is_library = has_backend and (has_entries or Purpose.RUNTIME in draft.deferred)
    if not is_library and not draft.runtime_at:
        draft.start_runtime_list(table["dependencies"].at if table["dependencies"] else table.at)
    _read_features(draft, table, Purpose.DEVELOPMENT if is_library else Purpose.RUNTIME)


def _read_features(draft: Draft, root: TomlNode, purpose: Purpose) -> None:
    _read_feature(draft, root, Section(purpose, "pixi's default feature"))
    _add_conda_packages(draft, root["package.run-dependencies"], Section(purpose, "pixi's run-dependencies"))
    for name, feature in root["feature"].items():
        is_development = purpose is Purpose.DEVELOPMENT or is_development_extra(name)
        section = Section(Purpose.DEVELOPMENT if is_development else Purpose.EXTRA, f"the pixi feature {name}")
        _read_feature(draft, feature, section)


def _read_feature(draft: Draft, feature: TomlNode, section: Section) -> None:
    with draft.reading(section.purpose):
        for tables in (feature, *(target for _, target in feature["target"].items())):
            for key in ("dependencies", "host-dependencies", "build-dependencies"):  # one environment has all three
                _add_conda_packages(draft, tables[key], section)
            for name, value in tables["pypi-dependencies"].items():
                extras = value["extras"].texts() if isinstance(value.value, dict) else []
                requirement = Requirement(normalize(name), section, value.at, extras=list(map(normalize, extras)))
                draft.requirements.append(requirement)


def _add_conda_packages(draft: Draft, table: TomlNode, section: Section) -> None:
    from deplint.manifests.conda import add_conda_package  # it loads PyYAML

    for name, value in table.items():
        version = value["version"] if isinstance(value.value, dict) else value
        add_conda_package(draft, name, version.text(), section, value.at)
