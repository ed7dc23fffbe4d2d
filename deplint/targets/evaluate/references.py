"""The labels and files that a call of a rule names, in whatever attribute."""

import re
from collections.abc import Iterator

from deplint.engine.files import Files
from deplint.starlark.budget import charge
from deplint.starlark.values import UNKNOWN_KEYS, Origin, Value, leaves, traced
from deplint.targets.evaluate.coercion import has_unknown
from deplint.targets.evaluate.definitions import label_attributes
from deplint.targets.evaluate.host import RuleCall
from deplint.targets.evaluate.kinds import is_other_language
from deplint.targets.evaluate.sites import argument
from deplint.targets.labels import is_label, parse_label
from deplint.targets.model import PYTHON_ROLES, Reference, Role, Target
from deplint.tree.paths import join, parent

SELECT = "select"  # stands for an attribute, in a reference to a condition
_DATA = ("data", "resources")
# In these, every rule of a known kind takes labels and files.
_INPUTS = frozenset(
    {*_DATA, "srcs", "src", "hdrs", "textual_hdrs", "headers", "exported_headers", "raw_headers", "tools", "tests"}
    | {"deps", "exported_deps", "implementation_deps", "runtime_deps", "exports", "actual", "pyi_srcs", "type_stubs"}
)
_USUAL_INPUTS = frozenset({"main", "test", "binary_src", "entry_point", "script", "template"})  # or plain words
_NO_INPUTS = frozenset(
    {"name", "visibility", "within_view", "tags", "labels", "packages", "out", "outs", "output", "imports", "values"}
    | {"base_module", "module_name", "main_module", "main_function", "deprecation", "default_visibility"}
)
_READ_AS_PYTHON = ("srcs", "main", "main_src", "platform_srcs", "versioned_srcs")
_STANDARD_SOURCES = ("@rules_python//", "@rules_shell//", "@rules_cc//", "@prelude//", "prelude//")
_KNOWN_KINDS = frozenset({"genrule", "test_suite", "proto_library", "bzl_library"})
_FILE_NAME = re.compile(r"[\w+@-][\w./+@-]*\.[A-Za-z]\w*")
_MACRO = re.compile(r"\$\$|\$\((?:locations?|(?:exec|root|rlocation)paths?|exe|exe_target) +([^\s()$]+) *\)")
_NOT_GROUPS = ("__pkg__", "__subpackages__", "visibility:public", "visibility:private")


def is_standard(call: RuleCall) -> bool:
    """Return whether the call is of the build tool's own rule, or of a standard rule set's, with known keywords."""
    source = call.rule.source
    is_own = call.is_native if source else call.rule.name.removeprefix("native.") == call.kind and not call.rule.call
    is_shell = source.startswith("@rules_shell//") and call.kind.startswith("sh_")
    return (
        (is_own or is_shell)
        and UNKNOWN_KEYS not in call.kwargs
        and (not source or source.startswith(_STANDARD_SOURCES))
    )


def labels_in_macros(value: Value) -> list[str]:
    """Return the labels in each `$(location LABEL)`, and the like, among the strings of a value."""
    texts = (leaf for leaf in leaves(value) if isinstance(leaf, str) and "$(" in leaf)
    return [label for text in texts for label in _MACRO.findall(text) if label]


class ReferenceReader:
    """Reads the calls of one package."""

    def __init__(self, files: Files, build_file: str, *, has_package_groups: bool) -> None:
        self._files = files
        self._build_file = build_file
        self._has_package_groups = has_package_groups

    def with_references(self, target: Target, call: RuleCall) -> Target:
        """Return the target with what its attributes name."""
        kwargs = call.kwargs
        data = (*_DATA, "srcs", "src") if target.role is Role.FILES else _DATA
        is_open = target.role in PYTHON_ROLES and UNKNOWN_KEYS in kwargs
        has_unknown_main = not all(isinstance(kwargs.get(key), str | None) for key in ("main", "main_module"))
        return target._replace(
            references=tuple(dict.fromkeys(self._references(target, call))),
            is_standard=is_standard(call),
            may_run_other=has_unknown_main or bool(kwargs.get("interpreter_args")),
            has_unknown_data=is_open or any(has_unknown(kwargs.get(attribute)) for attribute in data),
        )

    def _references(self, target: Target, call: RuleCall) -> Iterator[Reference]:
        declared = label_attributes(call.rule)
        for attribute, default in declared.items():
            labels = (leaf for leaf in leaves(default) if isinstance(leaf, str) and "//" in leaf)
            yield from (self._reference(call, attribute, text) for text in labels if attribute not in call.kwargs)
        for attribute, value in call.kwargs.items():
            is_entry = target.role in PYTHON_ROLES and (attribute in _READ_AS_PYTHON or attribute.endswith("deps"))
            if value and not is_entry and attribute not in _NO_INPUTS:
                yield from self._in_attribute(call, attribute, value, is_declared=attribute in declared)
        if call.kind == "export_file" and "src" not in call.kwargs:
            yield self._reference(call, "name", target.name, is_certain=True)
        for text in call.conditions:
            yield self._reference(call, SELECT, text, is_certain=self._origin(call, text) is not None)
        for text in (target.visibility or ()) if self._has_package_groups else ():
            if not text.endswith(_NOT_GROUPS):
                yield self._reference(call, "visibility", text, is_certain=True)

    def _in_attribute(self, call: RuleCall, attribute: str, value: Value, *, is_declared: bool) -> Iterator[Reference]:
        """Yield what one attribute names. `is_declared` says that the rule's definition gives it a label's type."""
        is_known = attribute in _INPUTS or (attribute == "includes" and call.role is Role.PACKAGE_GROUP)
        is_certain = is_declared or (is_known and _has_known_kind(call))
        is_input = is_known or is_declared or attribute in _USUAL_INPUTS
        # Buck takes a dep from a command, while Bazel wants that listed in another attribute.
        macros_add_deps = not self._has_package_groups and is_standard(call)
        for key, text in self._keys_and_texts(call, value):
            if "$(" in text:
                origin, is_conditional = self._origin(call, text), _is_conditional(text)
                labels = (traced(label, origin, is_conditional) for label in labels_in_macros(text))
                yield from (self._reference(call, attribute, label, is_certain=macros_add_deps) for label in labels)
            elif is_input:
                # A wrapper may take a word for the name of a library.
                is_word = attribute.endswith("deps") and not (is_label(text) or is_declared or is_standard(call))
                yield self._reference(call, attribute, text, key, is_certain=is_certain and not is_word)
            elif (is_label(text) and parse_label(text)) or _FILE_NAME.fullmatch(text):
                yield self._reference(call, attribute, text)
            if key and (is_label(key) or (not is_input and _FILE_NAME.fullmatch(key))):
                yield self._reference(call, attribute, key)

    def _keys_and_texts(self, call: RuleCall, value: Value) -> Iterator[tuple[str, str]]:
        """Yield each string of a list or dict, after its key or the empty string."""
        for key, part in value.items() if type(value) is dict else [("", value)]:
            name = key if isinstance(key, str) else ""
            for text in (leaf for leaf in leaves(part) if isinstance(leaf, str)):
                # Some wrappers take the mapping the other way round, from the file to its destination.
                is_reversed = name and not call.is_native and self._is_source(name) and not self._is_source(text)
                yield (text, name) if is_reversed else (name, text)

    def _is_source(self, text: str) -> bool:
        return is_label(text) or self._files.is_file(join(parent(self._build_file), text))

    def _reference(
        self, call: RuleCall, attribute: str, text: str, key: str = "", is_certain: bool = False
    ) -> Reference:
        charge(1, len(text))
        frame, origin = call.frames[0], self._origin(call, text)
        is_conditional = _is_conditional(text) or call.is_conditional
        # What a macro computes under a condition may be for a configuration that never occurs.
        is_certain = is_certain and not (is_conditional and origin is None)
        place = origin or frame.source.origin(argument(frame.node, attribute) or frame.node)
        elsewhere: Origin | None = None if origin else getattr(text, "origin", None)
        return Reference(attribute, text, *place, is_certain, is_conditional, key, elsewhere.path if elsewhere else "")

    def _origin(self, call: RuleCall, text: str) -> Origin | None:
        """Return where the string is written, if that is in the build file or in the file that calls the rule."""
        origin: Origin | None = getattr(text, "origin", None)
        return origin if origin and origin.path in (self._build_file, call.frames[-1].source.path) else None


def _is_conditional(text: str) -> bool:
    return getattr(text, "conditional", False)


def _has_known_kind(call: RuleCall) -> bool:
    if call.role is Role.OTHER:
        return call.kind in _KNOWN_KINDS or is_other_language(call.kind)
    return call.role not in (Role.UNKNOWN, Role.GENERATOR) or is_standard(call)
