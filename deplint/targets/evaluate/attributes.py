"""Reading a recorded call's arguments into a target."""

import re
from collections.abc import Iterator

from deplint.comments.markers import ALWAYS_NEEDED_TAG, UNMANAGED_TAG, modules_ignored_by
from deplint.engine.files import Files
from deplint.findings import Location
from deplint.starlark.budget import charge
from deplint.starlark.values import UNKNOWN_KEYS, Opaque, Origin, Source, Value, leaves, strings_in, truth
from deplint.targets.dialects.base import Dialect
from deplint.targets.evaluate.coercion import fallbacks_in
from deplint.targets.evaluate.definitions import with_macro_home
from deplint.targets.evaluate.exported import is_exported
from deplint.targets.evaluate.host import RuleCall
from deplint.targets.evaluate.kinds import OVERRIDABLE_ALIASES, is_other_language
from deplint.targets.evaluate.sites import SourceIndex, argument, site_index
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import PYTHON_ROLES, Entry, Role, Target
from deplint.tree.paths import basename, join, parent

_PLAIN_DEPS = frozenset({"deps", "exported_deps", "fbcode_deps", "xplat_deps", "platform_deps", "runtime_deps"})
_TYPE_DEPS = frozenset({"pyi_deps", "pytype_deps", "typing_deps"})
_STUBS = ("pyi_srcs", "type_stubs", "pytype_srcs")
_KNOWN_SRCS = frozenset({"platform_srcs", "versioned_srcs", *_STUBS})
_CARRYING = (
    *("data", "resources", "platform_resources", "versioned_resources"),
    *("actual", "versions", "src", "protos", "extension", "library"),
)
_NOT_DEPS = frozenset({"visibility", "within_view", "tags", "labels", "cmd", "args", "env"})
# Attributes that are one string, and the fields that hold them.
_TEXTS = {
    **{key: key for key in ("base_module", "module_name", "main", "main_module", "main_function")},
    **{key: key for key in ("strip_import_prefix", "import_prefix")},
    "main_src": "main",
}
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

    def read(self, call: RuleCall) -> Target:
        kwargs = call.kwargs
        charge(0, len(kwargs["name"]))
        depth = site_index(call.frames)
        frame = call.frames[depth]
        tags = _strings(kwargs, "tags", "labels")
        visibility = self._visibility(call)
        within_view = all_strings(kwargs.get("within_view") or self._defaults.get("within_view")) or None
        carried = (text for key in _carrying(call) if key in kwargs for text in _carried(kwargs[key]))
        target = Target(
            kwargs["name"],
            call.kind,
            call.role,
            Location(*frame.source.origin(frame.node)),
            visibility,
            links=tuple(dict.fromkeys(carried)),
            outs=(*_strings(kwargs, "out", "outs", "output"), *_keys(kwargs.get("outs"))),
            is_conditional=call.is_conditional,
            is_testonly=self._is_testonly(call),
            is_overridable=call.kind in OVERRIDABLE_ALIASES,
            is_unmanaged=UNMANAGED_TAG in tags,
            is_always_needed=ALWAYS_NEEDED_TAG in tags,
            imports=_strings(kwargs, "imports"),
            ignored_modules=modules_ignored_by(tags),
            visibility_at=None if self._dialect.public in (visibility or ()) else place_of(visibility),
            macro_homes=tuple(macro.home for macro in reversed(call.macros)),
            within_view=within_view,
            within_view_at=place_of(within_view),
            **{field: kwargs[key] for key, field in _TEXTS.items() if isinstance(kwargs.get(key), str)},
        )
        return self._as_python(target, call, depth) if call.role in PYTHON_ROLES else _as_other(target, kwargs)

    def _visibility(self, call: RuleCall) -> list[str] | None:
        visibility = call.kwargs.get("visibility")
        is_plain = call.is_single and UNKNOWN_KEYS not in call.kwargs
        if visibility is None or (visibility == [] and not (is_plain and self._dialect.empty_visibility_is_private)):
            # A package's default does not reach into a symbolic macro.
            visibility = [] if call.macros else self._defaults.get("default_visibility", [])
            return all_strings(visibility) if is_plain else None
        return all_strings(visibility)

    def _is_testonly(self, call: RuleCall) -> bool | None:
        if (stated := call.kwargs.get("testonly")) is not None:
            return truth(stated)
        if not self._dialect.guards_testonly:
            return False
        by_default = call.role is Role.TEST or truth(self._defaults.get("default_testonly"))
        # A wrapper that was not evaluated may set it.
        return by_default or (by_default if call.is_single and UNKNOWN_KEYS not in call.kwargs else None)

    def _as_python(self, target: Target, call: RuleCall, depth: int) -> Target:
        kwargs, frame, top = call.kwargs, call.frames[depth], call.frames[0]
        index = self._index(frame.source)
        is_spread = UNKNOWN_KEYS in kwargs
        srcs, deps = tuple(self._sources(call, depth)), self._all_deps(call, depth)
        if self._has_main_apart(target, call, srcs):
            is_standard = not call.rule.source or call.rule.source.startswith("@rules_python//")
            target = target._replace(is_main_refused=is_standard and _has_plain_srcs(call, srcs))
            srcs += (self._entry(kwargs["main"], call, depth, "main"),)
        given = tuple((text, getattr(text, "origin", None)) for text in strings_in(frame.kwargs.get("deps")))
        gets_given = not {text for text, _ in given}.isdisjoint(entry.text for entry in deps)
        group = (*(each.node for each in call.frames[: depth + 1]), given if gets_given else srcs)
        first = self._groups.setdefault(group, target.name)
        deps_slot, srcs_slot = (index.slot(frame, attribute) for attribute in ("deps", "srcs"))
        is_marked = index.is_unmanaged(frame.node) or self._index(top.source).is_unmanaged(top.node)
        args = leaves(kwargs.get("args") or [])
        lacks_deps = any(_has_unknown_deps(kwargs[key]) for key in _PLAIN_DEPS.intersection(kwargs))
        return target._replace(
            srcs=srcs,
            deps=deps,
            args=tuple(
                self._entry(leaf if isinstance(leaf, str) else "$(unknown)", call, depth, "args") for leaf in args
            ),
            has_exact_args=call.is_native and args == kwargs.get("args") and all(map(_is_fixed_text, args)),
            stubs=tuple(self._entry(text, call, depth, key) for key in _STUBS for text in _strings(kwargs, key)),
            has_unknown_srcs=_has_unknown_srcs(call),
            has_all_wheels=any(map(_is_all_wheels, leaves(kwargs.get("deps")))),
            has_unknown_deps=lacks_deps or (is_spread and "deps" not in kwargs),
            is_unmanaged=target.is_unmanaged or is_marked,
            first_sibling="" if first == target.name else first,
            deps_slot=None if deps_slot == target.slot("deps") else deps_slot,
            srcs_slot=None if srcs_slot == target.slot("srcs") else srcs_slot,
        )

    def _has_main_apart(self, target: Target, call: RuleCall, srcs: tuple[Entry, ...]) -> bool:
        """Some rules take a `main` that is not among `srcs`. Others look for it there by the end of its path."""
        main = parse_label(target.main) if target.main.endswith(".py") and target.role is not Role.LIBRARY else None
        if main is None or main.repository:
            return False
        if any(basename(entry.text.rpartition(":")[2]) == basename(main.name) for entry in srcs):
            return False
        # One that is no file is missing, unless a wrapper may make it or a target in `srcs` may hold it.
        return self._is_source(target.main) or _has_plain_srcs(call, srcs)

    def _all_deps(self, call: RuleCall, depth: int) -> tuple[Entry, ...]:
        frame = call.frames[depth]
        index = self._index(frame.source)
        named = {entry.at: entry for entry in index.named_deps(frame.node)}
        listed = (entry for key in call.kwargs if key.endswith("deps") for entry in self._deps(call, depth, key))
        deps = (*(entry for entry in listed if not entry.is_name or entry.at not in named), *named.values())
        if call.macros:
            deps = tuple(with_macro_home(entry, call.macros) for entry in deps)
        if not index.kept_lines:
            return deps
        keeps_all = index.keeps_all_deps(frame.node)
        return tuple(
            entry._replace(is_kept=True)
            if keeps_all or (entry.path == frame.source.path and entry.line in index.kept_lines)
            else entry
            for entry in deps
        )

    def _index(self, source: Source) -> SourceIndex:
        if source.path not in self._indexes:
            self._indexes[source.path] = SourceIndex(source)
        return self._indexes[source.path]

    def _entry(self, text: str, call: RuleCall, depth: int, attribute: str) -> Entry:
        charge(1, len(text))
        frame = call.frames[depth]
        origin: Origin | None = getattr(text, "origin", None)
        is_conditional = getattr(text, "conditional", False)
        if origin and origin.path in (frame.source.path, self._build_file):
            return Entry(text, *origin, is_written=True, is_conditional=is_conditional)
        # Computed, or from another file: point at the place where this target asks for it.
        return Entry(
            text, *frame.source.origin(argument(frame.node, attribute) or frame.node), is_conditional=is_conditional
        )

    def _sources(self, call: RuleCall, depth: int) -> Iterator[Entry]:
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
                        entry = self._entry(text, call, depth, key)
                        yield entry._replace(destination=name) if name else entry

    def _in_full(self, text: str) -> object:
        label = parse_label(text)
        return label._replace(package=parent(self._build_file)) if label and label.package is None else label or text

    def _is_source(self, text: str) -> bool:
        return is_label(text) or self._files.is_file(join(parent(self._build_file), text))

    def _deps(self, call: RuleCall, depth: int, key: str) -> Iterator[Entry]:
        value = call.kwargs[key]
        is_external = "external" in key or key == "virtual_deps"

        def read(text: str, *, is_name: bool, is_possible: bool = False) -> Entry:
            entry = self._entry(text, call, depth, key)
            if key == "deps" and not (is_name or is_possible):
                return entry
            return entry._replace(
                is_conditional=entry.is_conditional or key != "deps",
                is_possible=is_possible or key not in _TYPE_DEPS | _PLAIN_DEPS,
                is_for_types=key in _TYPE_DEPS,
                is_name=is_name,
            )

        seen, fallbacks = set(), fallbacks_in(value)
        for leaf in leaves(_conditional_parts(value) if "platform" in key else value):
            if isinstance(leaf, str):
                is_word = not is_label(leaf) and ":" not in leaf
                is_name = is_word and (is_external or not (call.is_native or self._dialect.takes_bare_names))
                entry = read(leaf, is_name=is_name, is_possible=id(leaf) in fallbacks)
                if not getattr(leaf, "conditional", False) and "platform" not in key:
                    meant = self._in_full(leaf)
                    entry = entry._replace(is_repeated=True) if meant in seen else entry
                    seen.add(meant)
                yield entry
            elif type(leaf) is Opaque:
                for text in leaf.strings:
                    entry = read(text, is_name=not is_label(text), is_possible=True)
                    yield entry._replace(is_exported=True) if is_exported(leaf) else entry


def _has_unknown_srcs(call: RuleCall) -> bool:
    """A macro that was not evaluated may make modules of sources that it takes under other names, as `cc_srcs`."""
    kwargs = call.kwargs
    if _has_unknown(kwargs.get("srcs")) or (UNKNOWN_KEYS in kwargs and "srcs" not in kwargs):
        return True
    others = () if call.is_single else (key for key in kwargs if key.endswith("_srcs") and key not in _KNOWN_SRCS)
    return any(kwargs[key] for key in others)


def _has_plain_srcs(call: RuleCall, srcs: tuple[Entry, ...]) -> bool:
    is_known = call.is_native and UNKNOWN_KEYS not in call.kwargs and not _has_unknown(call.kwargs.get("srcs"))
    return is_known and all(entry.text.endswith(".py") for entry in srcs)


def _as_other(target: Target, kwargs: dict[str, Value]) -> Target:
    """Of a target that is not Python, only what may lead to a module is kept."""
    role = target.role
    if role is Role.PACKAGE_GROUP:
        return target._replace(packages=all_strings(kwargs.get("packages", [])), includes=_strings(kwargs, "includes"))
    exports_itself = target.kind == "export_file" and "src" not in kwargs
    given = [target.name] if exports_itself else _strings(kwargs, "srcs", "src", "main")
    wanted = (".proto",) if role is Role.OTHER else (".py", ".proto", ".pyx")
    passes_on = role in (Role.FILES, Role.GENERATOR)
    kept = (text for text in given if text.endswith(wanted) or (passes_on and is_label(text)))
    is_foreign = role is Role.OTHER and is_other_language(target.kind)  # whose deps bring no modules
    links = () if is_foreign else _strings(kwargs, *(key for key in kwargs if key.endswith("deps")))
    if role is Role.UNKNOWN:  # it may depend on any label that it is handed
        links += tuple(filter(is_label, _strings(kwargs, *(key for key in kwargs if key not in _NOT_DEPS))))
    if role is Role.EXTENSION and (package := _strings(kwargs, "package", "cython_so_package")):
        target = target._replace(base_module=package[0])
    return target._replace(
        links=tuple(dict.fromkeys((*target.links, *links))),
        srcs=tuple(Entry(text, *target.site[:3]) for text in kept),
        has_unknown_srcs=passes_on and _has_unknown(kwargs.get("srcs")),
        has_unknown_deps=role is Role.ALIAS
        and _has_unknown([kwargs.get("actual"), kwargs.get("build_setting_default")]),
    )


def _strings(kwargs: dict[str, Value], *keys: str) -> tuple[str, ...]:
    given = [kwargs[key] for key in keys if kwargs.get(key)]
    return strings_in(given) if given else ()


def _conditional_parts(value: Value) -> list[Value]:
    """The values of a list of (condition, values) pairs."""
    return [item[1] if type(item) in (tuple, list) and len(item) == 2 else item for item in _items(value)]


def _items(value: Value) -> list[Value]:
    return list(value) if type(value) in (list, tuple) else [value]


def _keys(value: Value) -> list[str]:
    return [key for key in value if isinstance(key, str)] if type(value) is dict else []


def _carrying(call: RuleCall) -> tuple[str, ...]:
    return (*_CARRYING, "build_setting_default") if call.kind in OVERRIDABLE_ALIASES else _CARRYING


def _carried(value: Value) -> list[str]:
    return [text for text in (*strings_in(value), *_keys(value)) if is_label(text) or _may_hold_module(text)]


def _may_hold_module(name: str) -> bool:
    return "." not in name.rpartition("/")[2] or name.endswith((".py", ".so", ".pyd"))


def _is_fixed_text(value: Value) -> bool:
    return isinstance(value, str) and not getattr(value, "conditional", False)


def _has_unknown(value: Value) -> bool:
    return any(type(leaf) is Opaque and not is_exported(leaf) for leaf in leaves(value))


def _is_all_wheels(leaf: Value) -> bool:
    return type(leaf) is Opaque and leaf.name == "all_requirements"


def _has_unknown_deps(value: Value) -> bool:
    opaque = (leaf for leaf in leaves(value) if type(leaf) is Opaque)
    unknowns = (each for each in opaque if not is_exported(each) and not _is_all_wheels(each))
    return any(not (each.call and each.strings and _DISTRIBUTION_HELPER.search(each.name)) for each in unknowns)


def all_strings(value: Value) -> list[str] | None:
    """None unless every item is known."""
    items = [leaf.strings[0] if is_exported(leaf) else leaf for leaf in leaves(value) if leaf is not None]
    return items if all(isinstance(item, str) for item in items) else None


def place_of(texts: list[str] | None) -> Location | None:
    """Where the last of the strings is written: a file that adds to inherited ones puts its own at the end."""
    origins = [origin for text in texts or () if (origin := getattr(text, "origin", None))]
    return Location(*origins[-1]) if origins else None
