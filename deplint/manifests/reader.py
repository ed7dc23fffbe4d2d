"""Reading manifests, as cached tasks. The parsers are imported only when a file has to be read."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from deplint.engine.files import Files
from deplint.engine.queries import Component, query, unstored_query
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.conventions import APPLICATION_FILES, PACKAGING_FILES, is_requirements_file, may_be_conda_file
from deplint.manifests.model import Manifest
from deplint.tree.paths import basename

if TYPE_CHECKING:
    from deplint.manifests.draft import Draft

# `dependencies`, after any byte order mark, with a list whose first item is no table, or is that of pip.
_CONDA_LIST = re.compile(
    rb"(?m)^[\x80-\xff]*dependencies:(?:\s|#.*+)*+(?:\[|-[ \t]++(?!(?!pip:)[\w-]+:\s))",
)


class Manifests(Component):
    @query
    def paths(self) -> list[str]:
        """Return the paths of the manifests, and let the workers begin on those that have not been read yet."""
        files = self.files
        texts = dict.fromkeys([*files.ending(".txt", ".in"), *filter(files.is_file, sorted(files.links))])
        lists = [path for path in texts if "requirements" in path and is_requirements_file(path)]
        paths = [path for name in PACKAGING_FILES for path in files.named(name)] + lists
        paths += [path for name in APPLICATION_FILES for path in files.named(name)]
        paths += filter(self._is_conda_file, filter(may_be_conda_file, files.ending(".yml", ".yaml")))
        MANIFESTS.on(self.snapshot).start(paths)
        return paths

    def _is_conda_file(self, path: str) -> bool:
        try:
            return bool(_CONDA_LIST.search(self.files.read(path).replace(b"\0", b"")))  # it may be UTF-16
        except UnreadableError:
            return False

    @unstored_query
    def all(self) -> dict[str, Manifest]:
        read = MANIFESTS.on(self.snapshot)
        return {path: read(path) for path in self.paths()}


def _read_manifest(files: Files, path: str, _context: None) -> Manifest:
    name = basename(path)
    if name == "pyproject.toml":
        from deplint.manifests.pyproject import read_pyproject as read
    elif name == "setup.cfg":
        from deplint.manifests.setup_cfg import read_setup_cfg as read
    elif name == "setup.py":
        from deplint.manifests.setup_py.reader import read_setup_py as read
    elif name == "Pipfile":
        from deplint.manifests.pipfile import read_pipfile as read
    elif name == "pixi.toml":
        from deplint.manifests.pixi import read_pixi as read
    elif name.endswith((".yml", ".yaml")):
        from deplint.manifests.conda import read_environment as read
    else:
        from deplint.manifests.requirements_txt import read_requirements as read
    return _run(read, files, path)


def _read_script(files: Files, path: str, _context: None) -> Manifest:
    from deplint.manifests.script_block import read_script_block

    return _run(read_script_block, files, path)


def _run(read: Callable[["Draft"], None], files: Files, path: str) -> Manifest:
    from deplint.manifests.draft import Draft

    draft = Draft(files, path)
    try:
        read(draft)
    except UnreadableError as error:
        draft.problems.append(Location(path, error.line, message=error.cause))
    except RecursionError:
        draft.problems.append(Location(path, message="it is nested past the limit of depth"))
    return draft.finish()


MANIFESTS = Task(_read_manifest)
SCRIPT_BLOCKS = Task(_read_script)
