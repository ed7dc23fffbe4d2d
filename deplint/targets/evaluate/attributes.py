"""Reading a recorded call's arguments into a target."""

import re
from collections.abc import Iterator

from deplint.comments.markers import ALWAYS_NEEDED_TAG, UNMANAGED_TAG, modules_ignored_by
from deplint.engine.files import Files
from deplint.findings import Location
from deplint.starlark.budget import charge
from deplint.starlark.values import UNKNOWN_KEYS, Opaque, Origin, Source, Value, leaves, strings_in, truth
from deplint.targets.dialects.base import Dialect
from deplint.targets.evaluate.coercion import (
    all_strings,
    conditional_parts,
    fallbacks_in,
    has_unknown,
    place_of,
    string_keys,
    strings_of,
)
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
_KNOWN_DEPS = _PLAIN_DEPS | _TYPE_DEPS
_STUBS = ("pyi_srcs", "type_stubs", "pytype_srcs")
_KNOWN_SRCS = frozenset({"platform_srcs", "versioned_srcs", *_STUBS})
_LINK_ATTRIBUTES = (
    *("data", "resources", "platform_resources", "versioned_resources"),
    *("actual", "versions", "src", "protos", "extension", "library", "implicit_test_library"),
)
_NOT_DEPS = frozenset({"visibility", "within_view", "tags", "labels", "cmd", "args", "env"})
# Attributes that are one string, and the fields that hold them.
_TEXTS = {
    **{key: key for key in ("base_module", "module_name", "main", "main_module", "main_function")},
    **{key: key for key in ("strip_import_prefix", "import_prefix")},
    "main_src": "main",
}
_TARGET_NAME = re.compile(r"[\w.+-]+")
_FORWARDS_SRCS = (Role.FILES, Role.GENERATOR)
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
        if call.role is Role.GENERATOR and self._has_only_python_sources(call):
            call = call._replace(role=Role.LIBRARY)  # its generated code is checked in
        kwargs = call.kwargs
        charge(0, len(kwargs["name"]))
        depth = site_index(call.frames)
        frame = call.frames[depth]
        tags = strings_of(kwargs, "tags", "labels")
        visibility = self._visibility(call)
        view = kwargs.get("within_view")
        within_view = all_strings(self._defaults.get("within_view") if view is None else view) or None
        links = (text for key in _link_attributes(call) if key in kwargs for text in _links_in(kwargs[key]))
        target = Target(
            kwargs["name"],
            call.kind,
            call.role,
            Location(*frame.source.origin(frame.node)),
            visibility,
            links=tuple(dict.fromkeys(links)),
            outs=(*strings_of(kwargs, "out", "outs", "output"), *string_keys(kwargs.get("outs"))),
            is_conditional=call.is_conditional,
            is_testonly=self._is_testonly(call),
            is_overridable=call.kind in OVERRIDABLE_ALIASES,
            is_unmanaged=UNMANAGED_TAG in tags,
            is_always_needed=ALWAYS_NEEDED_TAG in tags,
            imports=strings_of(kwargs, "imports"),
            ignored_modules=modules_ignored_by(tags),
            visibility_at=None if self._dialect.public in (visibility or ()) else place_of(visibility),
            macro_homes=tuple(macro.home for macro in reversed(call.macros)),
            has_unknown_base_module=not isinstance(kwargs.get("base_module"), str | None),
            within_view=within_view,
            within_view_at=place_of(within_view),
            **{field: kwargs[key] for key, field in _TEXTS.items() if key in kwargs and isinstance(kwargs[key], str)},
        )
        if call.role is Role.UNKNOWN and self._dialect.takes_bare_names:
            target = target._replace(words=_words_in(kwargs))
        return self._as_python(target, call, depth) if call.role in PYTHON_ROLES else _as_other(target, kwargs)

    def _has_only_python_sources(self, call: RuleCall) -> bool:
        srcs = all_strings(call.kwargs.get("srcs")) or ()
        paths = [join(parent(self._build_file), text.removeprefix(":")) for text in srcs]
        return bool(paths) and all(path.endswith(".py") and self._files.is_file(path) for path in paths)

    def _visibility(self, call: RuleCall) -> list[str] | None:
        """Return the target's visibility patterns, or None when they are not known."""
        visibility = call.kwargs.get("visibility")
        is_plain = call.is_single and UNKNOWN_KEYS not in call.kwargs
        if visibility is None or (visibility == [] and not is_plain):
            # A package's default does not reach into a symbolic macro.
            visibility = [] if call.macros else self._defaults.get("default_visibility", [])
            # In the monorepo of an export, a rule's plain name is a macro, which makes its target public.
            may_be_public = call.is_in_export and self._dialect.has_monorepo_cells and not visibility
            return all_strings(visibility) if is_plain and not may_be_public else None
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
        """Return the target with the attributes that only Python targets have."""
        kwargs, frame = call.kwargs, call.frames[depth]
        index = self._index(frame.source)
        srcs = tuple(self._sources(call, depth))
        deps = self._all_deps(call, depth)
        if self._has_main_outside_srcs(target, call, srcs):
            is_standard = not call.rule.source or call.rule.source.startswith("@rules_python//")
            target = target._replace(is_main_refused=is_standard and _has_plain_srcs(call, srcs))
            srcs += (self._entry(kwargs["main"], call, depth, "main"),)
        first_sibling = self._groups.setdefault(_group_key(call, depth, srcs, deps), target.name)
        deps_slot, srcs_slot = index.slot(frame, "deps"), index.slot(frame, "srcs")
        outermost = call.frames[0]
        is_marked = index.is_unmanaged(frame.node) or self._index(outermost.source).is_unmanaged(outermost.node)
        args = leaves(kwargs.get("args") or [])
        arg_texts = (arg if isinstance(arg, str) else "$(unknown)" for arg in args)
        hubs = _hubs_taken_whole(kwargs)
        return target._replace(
            srcs=srcs,
            srcs_in_subpackages=call.srcs_in_subpackages,
            deps=deps,
            default_main="" if self._dialect.main_is_a_source else _default_main(target, call, srcs),
            args=tuple(self._entry(text, call, depth, "args") for text in arg_texts),
            has_exact_args=call.is_native and args == kwargs.get("args") and all(map(_is_fixed_text, args)),
            stubs=tuple(self._entry(text, call, depth, key) for key in _STUBS for text in strings_of(kwargs, key)),
            has_unknown_srcs=_has_unknown_srcs(call),
            has_all_wheels=bool(hubs),
            hubs_taken_whole=hubs,
            has_unknown_deps=_has_unknown_deps(kwargs),
            is_unmanaged=target.is_unmanaged or is_marked,
            first_sibling="" if first_sibling == target.name else first_sibling,
            deps_slot=None if deps_slot == target.slot("deps") else deps_slot,
            srcs_slot=None if srcs_slot == target.slot("srcs") else srcs_slot,
        )

    def _has_main_outside_srcs(self, target: Target, call: RuleCall, srcs: tuple[Entry, ...]) -> bool:
        """Return whether `main` counts as a further source.

        Some rules take a `main` that is not among `srcs`. Others look for it there by the end of its path.
        """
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
        """Return the entry for a string of the attribute, located where it is written."""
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
            if (value := call.kwargs.get(key)) is None:
                continue
            for part in conditional_parts(value) if key in ("platform_srcs", "versioned_srcs") else [value]:
                for name, text in _destinations_and_sources(part):
                    if name and self._is_key_the_source(call, name, text):
                        text, name = name, text
                    entry = self._entry(text, call, depth, key)
                    yield entry._replace(destination=name) if name else entry

    def _is_key_the_source(self, call: RuleCall, key: str, value: str) -> bool:
        """Return whether a dict of `srcs` leads from the file to its name. Some wrappers take it that way round."""
        if is_label(value) or (call.is_native and not call.is_in_export):
            return False
        if self._dialect.has_sources_as_keys(call.rule.source):
            return True
        # An export leaves out the private file, and often has a public one in its place.
        is_left_out = self._dialect.is_private(key) and not self._dialect.is_private(value)
        return is_left_out or (self._is_source(key) and not self._is_source(value))

    def _absolute_label(self, text: str) -> object:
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
                is_possible=is_possible or key not in _KNOWN_DEPS,
                is_for_types=key in _TYPE_DEPS,
                is_name=is_name,
            )

        seen, fallbacks = set(), fallbacks_in(value)
        for leaf in leaves(conditional_parts(value) if "platform" in key else value):
            if isinstance(leaf, str):
                is_word = not is_label(leaf) and ":" not in leaf
                is_name = is_word and (is_external or not (call.is_native or self._dialect.takes_bare_names))
                entry = read(leaf, is_name=is_name, is_possible=id(leaf) in fallbacks)
                if not getattr(leaf, "conditional", False) and "platform" not in key:
                    meant = self._absolute_label(leaf)
                    entry = entry._replace(is_repeated=True) if meant in seen else entry
                    seen.add(meant)
                yield entry
            elif type(leaf) is Opaque:
                for text in leaf.strings:
                    entry = read(text, is_name=not is_label(text), is_possible=True)
                    yield entry._replace(is_exported=True) if is_exported(leaf) else entry


def _destinations_and_sources(srcs: Value) -> Iterator[tuple[str, str]]:
    """Yield each known source of a list or dict, after the name that the dict gives it, or ""."""
    for destination, value in srcs.items() if type(srcs) is dict else [("", srcs)]:
        for leaf in leaves(value):
            if isinstance(leaf, str):
                yield destination if isinstance(destination, str) else "", leaf


def _group_key(call: RuleCall, depth: int, srcs: tuple[Entry, ...], deps: tuple[Entry, ...]) -> object:
    """Return a key shared by the targets of one call that get its `deps`, or else that have the same sources."""
    written = strings_in(call.frames[depth].kwargs.get("deps"))
    nodes = [frame.node for frame in call.frames[: depth + 1]]
    if set(written).isdisjoint(entry.text for entry in deps):
        return (*nodes, srcs)
    return (*nodes, tuple((text, getattr(text, "origin", None)) for text in written))


def _has_unknown_srcs(call: RuleCall) -> bool:
    """Return whether the call may have sources that are not known.

    A macro that was not evaluated may make modules of sources that it takes under other names, such as `cc_srcs`.
    """
    kwargs = call.kwargs
    if has_unknown(kwargs.get("srcs")) or (UNKNOWN_KEYS in kwargs and "srcs" not in kwargs):
        return True
    others = () if call.is_single else (key for key in kwargs if key.endswith("_srcs") and key not in _KNOWN_SRCS)
    return any(kwargs[key] for key in others)


def _default_main(target: Target, call: RuleCall, srcs: tuple[Entry, ...]) -> str:
    """Return a program's only source, if nothing else can be what it runs. A test may be loaded by a runner."""
    is_script = call.kind == "py_test" and "aspect_rules_py" in call.rule.source and not call.kwargs.get("pytest_main")
    names_its_start = any(call.kwargs.get(key) is not None for key in ("main", "main_module", UNKNOWN_KEYS))
    if names_its_start or len(srcs) != 1 or _has_unknown_srcs(call) or not (is_script or target.role is Role.BINARY):
        return ""
    return srcs[0].text if srcs[0].text.endswith(".py") else ""


def _has_plain_srcs(call: RuleCall, srcs: tuple[Entry, ...]) -> bool:
    """Return whether the call is of a native rule whose sources are all known Python files."""
    is_known = call.is_native and UNKNOWN_KEYS not in call.kwargs and not has_unknown(call.kwargs.get("srcs"))
    return is_known and all(entry.text.endswith(".py") for entry in srcs)


def _as_other(target: Target, kwargs: dict[str, Value]) -> Target:
    """Return a target that is not Python, with only the attributes that may lead to a module."""
    role = target.role
    if role is Role.PACKAGE_GROUP:
        return target._replace(
            packages=all_strings(kwargs.get("packages", [])), includes=strings_of(kwargs, "includes")
        )
    if role is Role.EXTENSION and (package := strings_of(kwargs, "package", "cython_so_package")):
        target = target._replace(base_module=package[0])
    if target.kind == "export_file" and kwargs.get("mode") != "reference":
        target = target._replace(output_name=next(iter(target.outs), target.name))
    actual = [kwargs.get("actual"), kwargs.get("build_setting_default")]
    return target._replace(
        links=tuple(dict.fromkeys((*target.links, *_other_deps(target, kwargs)))),
        srcs=tuple(Entry(text, *target.site[:3]) for text in _other_srcs(target, kwargs)),
        has_unknown_srcs=role in _FORWARDS_SRCS and has_unknown(kwargs.get("srcs")),
        has_unknown_deps=role is Role.ALIAS and has_unknown(actual),
    )


def _other_srcs(target: Target, kwargs: dict[str, Value]) -> list[str]:
    """Return the sources of a target that is not Python from which a module may come."""
    exports_itself = target.kind == "export_file" and "src" not in kwargs
    given = [target.name] if exports_itself else strings_of(kwargs, "srcs", "src", "main")
    if target.output_name.endswith(".py"):
        return list(given)  # whatever its own name, it becomes a module
    endings = (".proto",) if target.role is Role.OTHER else (".py", ".proto", ".pyx")
    return [text for text in given if text.endswith(endings) or (target.role in _FORWARDS_SRCS and is_label(text))]


def _other_deps(target: Target, kwargs: dict[str, Value]) -> tuple[str, ...]:
    """Return the deps of a target that is not Python through which a module may come."""
    if target.role is Role.OTHER and is_other_language(target.kind):
        return ()
    deps = strings_of(kwargs, *(key for key in kwargs if key.endswith("deps")))
    if target.role is Role.UNKNOWN:  # it may depend on any label that it is given
        deps += tuple(filter(is_label, strings_of(kwargs, *(key for key in kwargs if key not in _NOT_DEPS))))
    return deps


def _words_in(kwargs: dict[str, Value]) -> tuple[str, ...]:
    """Return the strings of a call that may be the bare name of another target of its package."""
    keys = (key for key in kwargs if key not in _NOT_DEPS and not key.endswith("deps"))
    words = (text for text in strings_of(kwargs, *keys) if _TARGET_NAME.fullmatch(text))
    return tuple(dict.fromkeys(word for word in words if word != kwargs["name"]))


def _link_attributes(call: RuleCall) -> tuple[str, ...]:
    return (*_LINK_ATTRIBUTES, "build_setting_default") if call.kind in OVERRIDABLE_ALIASES else _LINK_ATTRIBUTES


def _links_in(value: Value) -> list[str]:
    """Return the labels and file names in an attribute's value that may lead to a module."""
    return [text for text in (*strings_in(value), *string_keys(value)) if is_label(text) or _may_hold_module(text)]


def _may_hold_module(name: str) -> bool:
    return "." not in name.rpartition("/")[2] or name.endswith((".py", ".so", ".pyd"))


def _is_fixed_text(value: Value) -> bool:
    return isinstance(value, str) and not getattr(value, "conditional", False)


def _is_all_wheels(leaf: Value) -> bool:
    """Return whether the item may be any distribution of a pip hub, and nothing else."""
    if type(leaf) is not Opaque:
        return False
    is_any_requirement = leaf.name == "requirement" and leaf.call is not None and not leaf.strings
    return leaf.name == "all_requirements" or is_any_requirement


def _hubs_taken_whole(kwargs: dict[str, Value]) -> tuple[str, ...]:
    """Return the hubs of which `deps` may have any distribution. One that is loaded from no repository is ""."""
    labels = (parse_label(leaf.source) for leaf in leaves(kwargs.get("deps")) if _is_all_wheels(leaf))
    return tuple(sorted({label.repository if label else "" for label in labels}))


def _has_unknown_deps(kwargs: dict[str, Value]) -> bool:
    has_unknown_entry = any(any(map(_is_unknown_dep, leaves(kwargs[key]))) for key in _PLAIN_DEPS.intersection(kwargs))
    return has_unknown_entry or (UNKNOWN_KEYS in kwargs and "deps" not in kwargs)


def _is_unknown_dep(leaf: Value) -> bool:
    """Return whether the item may be any dep. A call such as `requirement("x")` names its distribution."""
    if type(leaf) is not Opaque or is_exported(leaf) or _is_all_wheels(leaf):
        return False
    return not (leaf.call and leaf.strings and _DISTRIBUTION_HELPER.search(leaf.name))
