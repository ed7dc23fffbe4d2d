"""The kinds of file that list requirements, and that deplint has no reader for."""

from collections.abc import Iterator
from contextlib import suppress

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.conventions import is_list_for_other_installer
from deplint.tree.paths import join, parent

# By file name: what it is, and a text that tells it from other files of that name.
_KINDS = {
    "anaconda-project.yml": ("an Anaconda project", b"packages:"),
    "buildout.cfg": ("a Buildout configuration", b"eggs"),
    "conda-lock.yml": ("a lock file of conda-lock", b"package:"),
    "meta.yaml": ("a conda recipe", b"requirements:"),
    "package.xml": ("a ROS package manifest", b"depend>"),
    "recipe.yaml": ("a conda recipe", b"requirements:"),
    "spack.yaml": ("a Spack environment", b"specs:"),
}


def unread_manifests(files: Files) -> Iterator[Location]:
    """Yield each such file, with its kind as the message."""
    for name, (kind, sign) in _KINDS.items():
        for path in files.named(name):
            with suppress(UnreadableError):
                if sign in files.read(path):
                    yield Location(path, message=kind)
    for path in files.named("Pipfile.lock"):
        if not files.is_file(join(parent(path), "Pipfile")):
            yield Location(path, message="a Pipfile.lock without its Pipfile")
    for path in files.ending(".txt"):
        if "requirements" in path and is_list_for_other_installer(path):
            yield Location(path, message="a plain list of conda packages")
