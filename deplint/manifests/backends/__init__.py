"""Which code each build backend is told to ship, or finds by itself."""

from collections.abc import Callable

from deplint.manifests.backends import by_globs, by_name, hatch, setuptools
from deplint.manifests.draft import Draft
from deplint.manifests.model import Backend, Purpose
from deplint.manifests.toml_node import TomlNode

# Each backend's table below `[tool]`, and its reader.
_READERS: dict[Backend, tuple[str, Callable[[Draft, TomlNode], None]]] = {
    Backend.SETUPTOOLS: ("setuptools", setuptools.read_table),
    Backend.HATCHLING: ("hatch.build", hatch.read_table),
    Backend.POETRY: ("poetry", by_globs.read_poetry),
    Backend.PDM: ("pdm.build", by_globs.read_pdm),
    Backend.FLIT: ("flit", by_name.read_flit),
    Backend.UV: ("uv.build-backend", by_name.read_uv),
    Backend.MATURIN: ("maturin", by_name.read_maturin),
    Backend.SCIKIT_BUILD: ("scikit-build", by_name.read_scikit_build),
}


def read_layout(draft: Draft, document: TomlNode) -> None:
    """Record the project's build backend, and the code that it ships."""
    tool = document["tool"]
    if named := document["build-system.build-backend"].text():
        draft.backend = next((backend for backend in Backend if backend == named.partition(".")[0]), Backend.OTHER)
    if document["project"]:
        draft.ships_sdist_files = True  # setuptools' default in this file alone
    if draft.backend in _READERS:
        key, read = _READERS[draft.backend]
        read(draft, tool[key])
    else:  # the backend may wrap one of these, or the project may be built by a tool's own command
        for backend, (key, read) in _READERS.items():
            if tool[key] and not draft.code:
                read(draft, tool[key])
                draft.is_code_open |= backend is not Backend.SETUPTOOLS
    builders = {requirement.name for requirement in draft.requirements if requirement.purpose is Purpose.BUILD}
    draft.has_extensions |= not builders.isdisjoint(("cffi", "cython", "nanobind", "pybind11", "setuptools-rust"))
    # Each of these says that the project is run from its checkout.
    if any(tool[key].value is False for key in ("poetry.package-mode", "uv.package", "pdm.distribution")):
        draft.is_code_open = True
