"""The pins of a pip hub's lock file, and which of them rests on which."""

import json
import re
from typing import NamedTuple

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.manifests.locks import is_toml_lock, parse_lock
from deplint.pypi.names import normalize
from deplint.targets.affected import model
from deplint.targets.affected.model import Subgraph
from deplint.tree.paths import basename, join, parent

_COMMENT = re.compile(r"(?<!\S)#.*")
_PIN = re.compile(r"([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:==|@)")
_INSTALLS = re.compile(r"[^-]|-[er]|--(?:editable|requirement)\b")
_INCLUDE = re.compile(r"(?:-[rc]|--requirement|--constraint)[\s=]*(\S+)")


class _Pins(NamedTuple):
    texts: dict[str, list[str]]  # all that is said of each distribution, by its normalised name
    rest: list[str]  # what is not about one pin, such as the index to use
    unexplained: set[str]  # the distributions of which the file does not say what requires them


def lock_subgraph(files: Files, path: str, hubs: list[str]) -> Subgraph:
    """Return the pins of the lock file that these hubs are made from."""
    subgraph = Subgraph({}, {}, [path])
    try:
        text = files.read(path).decode("utf-8-sig", "replace")
        brings = parse_lock(basename(path), text).brings
        pins = _toml_pins(text) if is_toml_lock(basename(path)) else _compiled_pins(text)
    except UnreadableError:
        for hub in hubs:
            subgraph.add_deps(model.repository(hub), [path], model.UNKNOWN_REQUIRER)
        return subgraph
    whole = model.pin(path, "an unknown requirer")
    for name, texts in pins.texts.items():
        vertex = model.pin(path, name)
        subgraph.add_digest(vertex, "\n".join(sorted(set(texts))))
        subgraph.add_deps(vertex, (model.pin(path, required) for required in brings.get(name, ())))
        subgraph.add_deps(vertex, [whole, model.code_in(path)])
        subgraph.add_deps(model.any_pin(path), [vertex])
    subgraph.add_deps(whole, (model.pin(path, name) for name in sorted(pins.unexplained)), model.UNKNOWN_REQUIRER)
    included = [join(parent(path), found[1]) for line in pins.rest if (found := _INCLUDE.match(line))]
    options = model.pin(path, "the options")
    subgraph.add_digest(options, "\n".join(pins.rest), model.CONFIGURATION)
    subgraph.add_deps(options, included, model.CONFIGURATION)
    for hub in hubs:
        subgraph.add_deps(model.repository(hub), [options])
    return subgraph


def _compiled_pins(text: str) -> _Pins:
    """Return the pins of a file in pip's format."""
    pins = _Pins({}, [], set())
    explained, name = set(), ""
    for line in re.sub(r"\\\r?\n", " ", text).splitlines():
        code = " ".join(_COMMENT.sub("", line).split())
        if found := _PIN.match(code):
            name = normalize(found[1])
            pins.texts.setdefault(name, []).append(code)
        elif code:
            name = ""
            pins.rest.append(code)
        if "# via" in line:
            explained.add(name)
    if any(map(_INSTALLS.match, pins.rest)):
        explained.clear()  # what it installs has no name here, so the chains through it are not known
    return pins._replace(unexplained=pins.texts.keys() - explained)


def _toml_pins(text: str) -> _Pins:
    """Return the pins of a valid lock file of uv, Poetry or PDM, or of a standard one."""
    import tomli

    document = tomli.loads(text)
    packages = document.pop("package", None) or document.pop("packages", [])
    document.pop("metadata", None)  # it holds a hash of the requirements that the file was made from
    pins = _Pins({}, [json.dumps(document, sort_keys=True, default=str)], set())
    for package in packages:
        pins.texts.setdefault(normalize(package["name"]), []).append(json.dumps(package, sort_keys=True, default=str))
    has_requirers = any("dependencies" in package for package in packages)
    return pins if has_requirers else pins._replace(unexplained=set(pins.texts))
