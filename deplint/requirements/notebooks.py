"""The imports of a Jupyter notebook. They are never demanded, but they keep a requirement in use."""

import json
import re

from deplint.engine.files import Files
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError

# Cells hold shell lines and magics, so they cannot be parsed as Python.
_IMPORT = r"(?m)^[ \t]*(?:from[ \t]+(\w[\w.]*)[ \t]+import[ \t(]+|import[ \t]+|%load_ext[ \t]+)([\w., \t]*)"


def _read(files: Files, path: str, _context: None) -> list[str] | None:
    """Return the dotted names that the notebook imports, or None when it cannot be read."""
    try:
        cells = json.loads(files.read(path))["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    except (UnreadableError, ValueError, LookupError, TypeError, RecursionError):
        return None
    modules = set()
    for package, names in re.findall(_IMPORT, code):
        modules.add(package)
        modules.update(f"{package}.{name.split()[0]}".lstrip(".") for name in names.split(",") if name.strip())
    return sorted(modules - {""})


NOTEBOOK_IMPORTS = Task(_read)
