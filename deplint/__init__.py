"""Find Python imports that no build target or manifest declares.

The names in `__all__` are the whole public API.
"""

# Nothing is imported here: under `python -m deplint`, the checked repository is still on the import path.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from deplint.api import check
    from deplint.errors import DeplintError
    from deplint.findings import Finding, Location, Report, Severity

__version__ = "0.2.0"
__all__ = ["DeplintError", "Finding", "Location", "Report", "Severity", "__version__", "check"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `deplint --help` does not pay for the engine.
    if name not in __all__:
        raise AttributeError(f"module 'deplint' has no attribute {name!r}")
    from importlib import import_module

    home = {"check": "api", "DeplintError": "errors"}.get(name, "findings")
    return getattr(import_module(f"deplint.{home}"), name)
