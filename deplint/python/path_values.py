"""Paths that are built from `__file__` or from a package, and what the standard library's functions make of them."""

import posixpath
from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    """A path that starts in the folder of a module."""

    module: str  # with the dots of a relative one; empty for the source itself
    path: str  # normalised; `.` is that folder
    follows_link: bool = False  # the module's own file was resolved on the way, so it leads into the checkout

    def joined(self, *parts: object) -> "Place | None":
        texts = [part for part in parts if type(part) is str and not part.startswith("/")]
        if len(texts) < len(parts):
            return None
        return self._replace(path=posixpath.normpath(posixpath.join(self.path, *texts)))


class Imported(NamedTuple):
    """What a dotted name stands for. `__package__` is `.`, and `__name__` is the empty name or that."""

    name: str


_PATH_CLASSES = ("pathlib.Path", "pathlib.PurePath", "pathlib.PosixPath", "pathlib.PurePosixPath")
_JOINS = frozenset({*_PATH_CLASSES, "os.path.join", "posixpath.join"})
_SAME_PATH = frozenset({"str", "os.fspath", "os.path.abspath", "os.path.normpath", "importlib.resources.as_file"})
_IN_PACKAGE = frozenset({"importlib.resources.files", "importlib.resources.path", "pkg_resources.resource_filename"})
_READS_FROM_PACKAGE = frozenset(
    {
        *(f"importlib.resources.{name}" for name in ("read_text", "read_binary", "open_text", "open_binary")),
        *("pkgutil.get_data", "pkg_resources.resource_string", "pkg_resources.resource_stream"),
    }
)
_TESTS_IN_PACKAGE = frozenset({"importlib.resources.is_resource", "pkg_resources.resource_exists"})
_OPENS = frozenset({"open", "io.open", "codecs.open", "gzip.open", "bz2.open", "lzma.open", "tokenize.open"})
_READS = frozenset({"numpy.load", "numpy.loadtxt", "torch.load", "pandas.read_csv", "pandas.read_json"})
_COPIES = frozenset({"shutil.copy", "shutil.copy2", "shutil.copyfile"})
_TESTS = frozenset({"os.path.exists", "os.path.isfile", "os.path.isdir", "os.access", "os.makedirs", "os.mkdir"})
_CONSTANTS = {"os.pardir": "..", "os.path.pardir": "..", "os.curdir": ".", "os.sep": "/", "os.path.sep": "/"}


class Effect(NamedTuple):
    """What a call gives, and what it does with a file."""

    value: object = None
    read: Place | None = None
    # One that is written, or tested for. The code does not rely on the build to bring it.
    optional: Place | None = None


def attribute_of(owner: object, name: str) -> object:
    """Return the value of an attribute, or None if that is not known."""
    if isinstance(owner, Place):
        return owner.joined("..") if name == "parent" else None
    if not isinstance(owner, Imported):
        return None
    if name == "__file__":
        return Place(owner.name, "__init__.py")
    dotted = f"{owner.name}.{name}" if owner.name.strip(".") else owner.name + name
    return _CONSTANTS.get(dotted) or Imported(dotted)


def concatenated(left: object, right: object) -> object:
    """Return the value of `left + right`, or None if that is not known."""
    if type(right) is not str:
        return right if left == "" else None
    if type(left) is str:
        return left + right
    if isinstance(left, Imported):
        return Imported(right) if left.name == "." and right.startswith(".") else None
    if not isinstance(left, Place):
        return None
    if right.startswith("/"):
        joined = left.joined(right.lstrip("/"))
        # The slash stays, for a name that is added next.
        return joined._replace(path=joined.path + "/") if joined and right.endswith("/") else joined
    is_in_name = posixpath.basename(left.path) not in (".", "..")
    return left._replace(path=posixpath.normpath(left.path + right)) if is_in_name else None


def call_function(name: str, arguments: Sequence[object], mode: object) -> Effect:
    """Return the effect of a function of a library. `mode` is the keyword argument, or "r" without one."""
    name = name.replace("importlib_resources", "importlib.resources")
    if name in _IN_PACKAGE or name in _READS_FROM_PACKAGE or name in _TESTS_IN_PACKAGE:
        place = _in_package(arguments[:2] or [Imported("")])
        if name in _IN_PACKAGE:
            return Effect(place)
        return Effect(read=place) if name in _READS_FROM_PACKAGE else Effect(optional=place)
    first, *others = arguments or [None]
    if not isinstance(first, Place):
        return Effect()
    if name in _OPENS:
        return _opened(first, others[0] if others else mode)
    if name in _READS or name in _COPIES:
        return Effect(read=first)
    return Effect(optional=first) if name in _TESTS else Effect(_path_function(name, first, others))


def is_path_function(name: str) -> bool:
    """Return whether the function only makes one path from another."""
    return name in _JOINS or name in _SAME_PATH or name.startswith("os.path.")


def _path_function(name: str, first: Place, others: Sequence[object]) -> object:
    if name in _JOINS:
        return first.joined(*others)
    if name in _SAME_PATH:
        return first
    if name == "os.path.dirname":
        return first.joined("..")
    if name == "os.path.split":
        return [first.joined(".."), None]
    return _resolved(first) if name == "os.path.realpath" else None


def call_method(place: Place, name: str, arguments: Sequence[object], mode: object) -> Effect:
    """Return the effect of a method of a `Path`, or of what `importlib.resources.files` gives."""
    match name, arguments:
        case "read_text" | "read_bytes", _:
            return Effect(read=place)
        case "open", _:
            return _opened(place, arguments[0] if arguments else mode)
        case "exists" | "is_file" | "is_dir" | "write_text" | "write_bytes" | "touch" | "mkdir", _:
            return Effect(optional=place)
        case "joinpath", _:
            return Effect(place.joined(*arguments))
        case "with_name", [other]:
            return Effect(place.joined("..", other))
        case "with_suffix", [str(suffix)]:
            return Effect(place._replace(path=posixpath.splitext(place.path)[0] + suffix))
        case "absolute" | "as_posix", _:
            return Effect(place)
    return Effect(_resolved(place) if name == "resolve" else None)


def _in_package(arguments: Sequence[object]) -> Place | None:
    package, *names = arguments
    module = package.name if isinstance(package, Imported) else package
    return Place(module, ".").joined(*names) if type(module) is str else None


def _opened(place: Place, mode: object) -> Effect:
    return Effect(read=place) if type(mode) is str and mode.strip("btU") == "r" else Effect(optional=place)


def _resolved(place: Place) -> Place:
    """Return the path with links followed. Build tools link each file, and make real folders for the links."""
    return place._replace(follows_link=True) if place.path.endswith(".py") else place
