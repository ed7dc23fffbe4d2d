"""Reading a recorded call's arguments into a target."""

import re
from collections.abc import Iterator
from typing import Any

from deplint.build.dialect import Dialect
from deplint.build.host import Call
from deplint.build.labels import is_label
from deplint.build.model import (
    CONDITIONAL,
    KEPT,
    NAMED,
    POSSIBLE,
    PYTHON_ROLES,
    REPEATED,
    TYPES_ONLY,
    WRITTEN,
    Entry,
    Role,
    Target,
)
from deplint.build.sites import SourceIndex, argument, site_index
from deplint.starlark.budget import charge
from deplint.starlark.values import UNKNOWN_KEYS, Opaque, Origin, Source, Value, leaves, strings_in, truth
from deplint.tree.files import Files
from deplint.tree.paths import join, parent

_PLAIN_DEPS = frozenset({"deps", "exported_deps", "fbcode_deps", "xplat_deps", "platform_deps", "runtime_deps"})
_TYPE_DEPS = frozenset({"pyi_deps", "pytype_deps", "typing_deps"})
_DATA = ("data", "resources", "platform_resources", "versioned_resources")
_OTHER_LINKS = ("actual", "versions", "src", "protos", "extension", "library")
_DISTRIBUTION_HELPER = re.compile(r"requirement$|third_party|pypi|\bpip\b|py_deps$")


class TargetReader:
    """Reads the calls of one package."""

    def __init__(self, files: Files, dialect: Dialect, build_file: str, defaults: dict[str, Value]) -> None:
        self._files = files
        self._dialect = dialect
        self._build_file = build_file
        self._defaults = defaults
        self._indexes: dict[str, SourceIndex] = {}
        self._groups: dict[object, str] = {}

    def read(self, call: Call) -> Target:
        kwargs = call.kwargs
        charge(0, len(kwargs["name"]))
        depth = site_index(call.frames)
        frame = call.frames[depth]
        site = frame.source.origin(frame.node)
        more: dict[str, Any] = {"site": site, **self._common(call)}
        links = [text for key in (*_DATA, *_OTHER_LINKS) if key in kwargs for text in _carried(kwargs[key])]
        srcs: list[Entry] = []
        deps: list[Entry] = []
        if call.role in PYTHON_ROLES:
            srcs, deps = self._python(call, depth, more)
        else:
            links += (text for key in kwargs if key.endswith("deps") for text in strings_in(kwargs[key]))
            wanted = (".py", ".proto", ".pyx") if call.role is not Role.OTHER else (".proto",)
            given = strings_in([kwargs.get("srcs"), kwargs.get("src"), kwargs.get("main")])
            if call.kind == "export_file" and "src" not in kwargs:
                given = (kwargs["name"],)
            is_passed_on = call.role in (Role.FILES, Role.GENERATOR)
            srcs = [Entry(t, *site) for t in given if t.endswith(wanted) or (is_passed_on and is_label(t))]
            more["unknown_srcs"] = is_passed_on and _has_unknown(kwargs.get("srcs"))
            more["unknown_deps"] = call.role is Role.ALIAS and _has_unknown(kwargs.get("actual"))
        more = {key: value for key, value in more.items() if value or (key in _MAY_BE_EMPTY and value is not None)}
        return Target(kwargs["name"], call.kind, call.role, srcs, deps, list(dict.fromkeys(links)), more)

    def _common(self, call: Call) -> dict[str, Any]:
        kwargs = call.kwargs
        is_plain = call.is_single and UNKNOWN_KEYS not in kwargs
        visibility = kwargs.get("visibility")
        if visibility is None or (visibility == [] and not (is_plain and self._dialect.takes_bare_names)):
            visibility = self._defaults.get("default_visibility", []) if is_plain else Opaque()
        within_view = kwargs.get("within_view") or self._defaults.get("within_view")
        tags = strings_in([kwargs.get("tags"), kwargs.get("labels")])
        outs = [kwargs.get("out"), kwargs.get("outs"), kwargs.get("output")]
        testonly = kwargs.get("testonly")
        return {
            "visibility": _all_strings(visibility),
            "within_view": _all_strings(within_view) if within_view else None,
            "outs": strings_in(outs) + tuple(_keys(kwargs.get("outs"))),
            "includes": strings_in(kwargs.get("includes")) if call.role is Role.PACKAGE_GROUP else (),
            "packages": _all_strings(kwargs.get("packages", [])) if call.role is Role.PACKAGE_GROUP else None,
            "imports": strings_in(kwargs.get("imports")),
            "ignored_modules": [tag.partition("=")[2] for tag in tags if tag.startswith("ignore_for_dep=")],
            "always_needed": "keep_dep" in tags,
            "unmanaged": "nofixdeps" in tags,
            "conditional": call.is_conditional,
            "testonly": truth(self._defaults.get("default_testonly") if testonly is None else testonly),
            **{key: kwargs[key] for key in _TEXTS if isinstance(kwargs.get(key), str)},
        }

    def _python(self, call: Call, depth: int, more: dict[str, Any]) -> tuple[list[Entry], list[Entry]]:
        kwargs, frame = call.kwargs, call.frames[depth]
        index = self._index(frame.source)
        is_spread = UNKNOWN_KEYS in kwargs
        srcs = list(self._sources(call, depth))
        deps = [entry for key in kwargs if key.endswith("deps") for entry in self._deps(call, depth, key)]
        named = {entry.at: entry for entry in index.named_deps(frame.node)}
        deps = [entry for entry in deps if entry.at not in named or not entry.flags & NAMED] + list(named.values())
        if index.kept_lines:
            keeps_all = index.keeps_all_deps(frame.node)
            for position, entry in enumerate(deps):
                if keeps_all or (entry.path == frame.source.path and entry.line in index.kept_lines):
                    deps[position] = entry._replace(flags=entry.flags | KEPT)
        function = kwargs.get("main_function")
        modules = [kwargs.get("main_module"), function.rpartition(".")[0] if isinstance(function, str) else None]
        given_deps = tuple((text, getattr(text, "origin", None)) for text in strings_in(frame.kwargs.get("deps")))
        is_shared = given_deps and {text for text, _ in given_deps} & {entry.text for entry in deps}
        group = (*(each.node for each in call.frames[: depth + 1]), given_deps if is_shared else tuple(srcs))
        top = call.frames[0]
        more |= {
            "unknown_srcs": _has_unknown(kwargs.get("srcs")) or (is_spread and "srcs" not in kwargs),
            "unknown_deps": (is_spread and "deps" not in kwargs)
            or any(_has_unknown_deps(kwargs[key]) for key in kwargs if key in _PLAIN_DEPS),
            "entry_points": strings_in(modules),
            "unmanaged": more["unmanaged"]
            or index.is_unmanaged(frame.node)
            or self._index(top.source).is_unmanaged(top.node),
        }
        if (first := self._groups.setdefault(group, kwargs["name"])) != kwargs["name"]:
            more["group"] = first
        for attribute in ("deps", "srcs"):
            if (slot := index.slot(frame, attribute)) != (*more["site"], ""):
                more[f"{attribute}_slot"] = slot
        return srcs, deps

    def _index(self, source: Source) -> SourceIndex:
        if source.path not in self._indexes:
            self._indexes[source.path] = SourceIndex(source)
        return self._indexes[source.path]

    def _entry(self, text: str, call: Call, depth: int, attribute: str, flags: int = 0, detail: str = "") -> Entry:
        charge(1, len(text))
        frame = call.frames[depth]
        origin: Origin | None = getattr(text, "origin", None)
        flags |= CONDITIONAL if getattr(text, "conditional", False) else 0
        if origin and origin.path in (frame.source.path, self._build_file):
            return Entry(text, *origin, flags | WRITTEN, detail)
        # Computed, or from another file: point at the place where this target asks for it.
        return Entry(text, *frame.source.origin(argument(frame.node, attribute) or frame.node), flags, detail)

    def _sources(self, call: Call, depth: int) -> Iterator[Entry]:
        keys = ["srcs", "platform_srcs", "versioned_srcs", "main_src"]
        for key in [*keys, "main"] if self._dialect.main_is_a_source else keys:
            value = call.kwargs.get(key)
            for part in _conditional_parts(value) if key in ("platform_srcs", "versioned_srcs") else [value]:
                pairs = part.items() if type(part) is dict else (("", leaf) for leaf in leaves(part))
                for destination, given in pairs:
                    for text in (leaf for leaf in leaves(given) if isinstance(leaf, str)):
                        name = destination if isinstance(destination, str) else ""
                        # Some wrappers take the mapping the other way round, from the file to its destination.
                        if name and not call.is_native and self._is_source(name) and not self._is_source(text):
                            text, name = name, text
                        yield self._entry(text, call, depth, key, detail=name)

    def _is_source(self, text: str) -> bool:
        return is_label(text) or self._files.is_file(join(parent(self._build_file), text))

    def _deps(self, call: Call, depth: int, key: str) -> Iterator[Entry]:
        value = call.kwargs[key]
        is_external = "external" in key
        flags = 0 if key == "deps" else CONDITIONAL
        flags |= TYPES_ONLY if key in _TYPE_DEPS else 0 if key in _PLAIN_DEPS else POSSIBLE
        seen = set()
        for leaf in leaves(_conditional_parts(value) if "platform" in key else value):
            if isinstance(leaf, str):
                is_word = not is_label(leaf) and ":" not in leaf
                is_name = is_word and (is_external or not (call.is_native or self._dialect.takes_bare_names))
                entry = self._entry(leaf, call, depth, key, flags | (NAMED if is_name else 0))
                if not getattr(leaf, "conditional", False) and "platform" not in key:
                    entry = entry._replace(flags=entry.flags | REPEATED) if leaf in seen else entry
                    seen.add(leaf)
                yield entry
            elif type(leaf) is Opaque:
                for text in leaf.strings:
                    yield self._entry(text, call, depth, key, flags | POSSIBLE | (0 if is_label(text) else NAMED))


_TEXTS = ("base_module", "module_name", "main", "main_src", "main_module", "strip_import_prefix", "import_prefix")
_MAY_BE_EMPTY = frozenset({"visibility", "packages", "base_module"})


def _conditional_parts(value: Value) -> list[Value]:
    """The values of a list of (condition, values) pairs."""
    return [item[1] if type(item) in (tuple, list) and len(item) == 2 else item for item in _items(value)]


def _items(value: Value) -> list[Value]:
    return list(value) if type(value) in (list, tuple) else [value]


def _keys(value: Value) -> list[str]:
    return [key for key in value if isinstance(key, str)] if type(value) is dict else []


def _carried(value: Value) -> list[str]:
    return [text for text in (*strings_in(value), *_keys(value)) if is_label(text) or _may_hold_module(text)]


def _may_hold_module(name: str) -> bool:
    return "." not in name.rpartition("/")[2] or name.endswith((".py", ".so", ".pyd"))


def _has_unknown(value: Value) -> bool:
    return any(type(leaf) is Opaque for leaf in leaves(value))


def _has_unknown_deps(value: Value) -> bool:
    unknowns = (leaf for leaf in leaves(value) if type(leaf) is Opaque)
    return any(not (each.call and each.strings and _DISTRIBUTION_HELPER.search(each.name)) for each in unknowns)


def _all_strings(value: Value) -> list[str] | None:
    """None unless every item is known."""
    items = [leaf for leaf in leaves(value) if leaf is not None]
    return items if all(isinstance(item, str) for item in items) else None
