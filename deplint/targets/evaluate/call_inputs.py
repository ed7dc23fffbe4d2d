"""What the arguments of one call say of its target's inputs and outputs."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator

from deplint.starlark.values import UNKNOWN_KEYS, Opaque, Value, leaves, strings_in, type_name
from deplint.targets.evaluate.coercion import string_keys, strings_of
from deplint.targets.evaluate.definitions import DEFINED_RULE, label_attributes
from deplint.targets.evaluate.exported import is_exported
from deplint.targets.evaluate.host import RuleCall
from deplint.targets.evaluate.references import is_standard
from deplint.targets.evaluate.used_code import FILE_NAME, LABEL
from deplint.targets.inputs import CallShape, ImplicitInputs
from deplint.targets.labels import is_label, parse_label
from deplint.targets.language.base import Language
from deplint.targets.model import PROGRAM_ROLES, Role

_OUTPUTS = ("out", "outs", "output")
_NO_INPUTS = frozenset({"name", "visibility", "within_view", "tags", "labels", "packages", *_OUTPUTS})
# Their words could pass for the names of targets. Buck takes a dep from `$(location LABEL)` in them.
_WORDS = frozenset(
    {"args", "cmd", "bash", "cmd_bash", "cmd_exe", "env", "imports", "copts", "defines", "size", "timeout"}
    | {"base_module", "module_name", "main_module", "main_function", "python_version", "srcs_version"}
)
_TAKES_FILES = re.compile(r"(?:\w+_)?(?:srcs?|data|resources|hdrs|headers|files|inputs|template)|\*\*")
_TAKES_LABELS = re.compile(rf"{_TAKES_FILES.pattern}|\w*deps|tools|actual|exports|tests")
_LABEL_IN_COMMAND = re.compile(r"\$\([\w-]+\s[^$]*\)")
_PLACEHOLDER = re.compile(r"%\{(\w+)\}")


def is_macro(call: RuleCall) -> bool:
    """Return whether the call is of something other than a rule that is known, and so may do anything."""
    return call.rule.source != DEFINED_RULE and not is_standard(call)


def named_inputs(call: RuleCall) -> Iterator[tuple[str, bool]]:
    """Yield each string that may name an input, and whether it is surely meant as a label or a file."""
    declared, outputs = label_attributes(call.rule), _output_attributes(call)
    if call.kind == "export_file" and call.kwargs.get("src") is None:
        yield call.kwargs["name"], True
    for attribute, value in call.kwargs.items():
        if attribute in _NO_INPUTS or attribute in outputs or _is_no_input(call, attribute):
            continue
        takes_labels = attribute in declared or bool(_TAKES_LABELS.fullmatch(attribute))
        yield from ((label, True) for leaf in leaves(value) for label in _outside_labels(leaf))
        helper_arguments = {text for leaf in leaves(value) if type(leaf) is Opaque for text in leaf.strings}
        for text in (*strings_in(value), *string_keys(value)):
            if "$(" in text or attribute.endswith("query"):
                commands = [text] if attribute.endswith("query") else _LABEL_IN_COMMAND.findall(text)
                yield from ((label, True) for command in commands for label in LABEL.findall(command))
            elif attribute not in _WORDS:
                is_name = (takes_labels or bool(FILE_NAME.fullmatch(text))) and text not in helper_arguments
                yield str(text), is_name or is_label(text)


def _is_no_input(call: RuleCall, attribute: str) -> bool:
    """Return whether the attribute names folders to search, or Buck's `tests`, which depend on the target."""
    if attribute == "includes":
        return call.role is not Role.PACKAGE_GROUP
    return attribute == "tests" and call.role in (Role.LIBRARY, Role.BINARY)


def _outside_labels(leaf: Value) -> Iterator[str]:
    """Yield what a symbol of another repository stands for: `@pypi//six` for `requirement("six")`, or else its file."""
    label = parse_label(leaf.source) if type(leaf) is Opaque and leaf.source.startswith("@") else None
    if label and leaf.name.endswith("requirement") and leaf.strings:
        yield from (f"@{label.repository}//{name.partition('[')[0]}:pkg" for name in leaf.strings)
    elif label:
        yield leaf.source


def has_unknown_deps(call: RuleCall) -> bool:
    """Return whether a part of its deps is not known, and is not known to come from another repository either."""
    values = [value for attribute, value in call.kwargs.items() if attribute.endswith(("deps", UNKNOWN_KEYS))]
    return any(type(leaf) is Opaque and not is_exported(leaf) and not leaf.source for leaf in leaves(values))


def implicit_inputs(call: RuleCall) -> ImplicitInputs:
    """Return which files of its package the target may take without naming them."""
    given = [value for attribute, value in call.kwargs.items() if _TAKES_FILES.fullmatch(attribute)]
    if any(type(leaf) is Opaque and not is_exported(leaf) and "requirement" not in leaf.name for leaf in leaves(given)):
        return ImplicitInputs.ANY
    if call.is_single or call.kwargs.get("srcs") is not None:
        return ImplicitInputs.NONE
    # A macro that was not evaluated may glob, or take a file that is named after the target.
    return ImplicitInputs.ANY if call.role in (Role.UNKNOWN, Role.BINARY, Role.TEST) else ImplicitInputs.SPARE


def outputs(call: RuleCall) -> list[str]:
    """Return the files that the call declares, by an attribute or by a template of its rule."""
    found = [*strings_of(call.kwargs, *_OUTPUTS, *_output_attributes(call)), *string_keys(call.kwargs.get("outs"))]

    def stem(placeholder: re.Match[str]) -> str:
        text = next(iter(strings_of(call.kwargs, placeholder[1])), "")
        return text if placeholder[1] == "name" else posixpath.splitext(text.rpartition(":")[2])[0]

    found += (_PLACEHOLDER.sub(stem, template) for template in strings_in(_definition(call).get("outputs")))
    return list(dict.fromkeys(map(str, found)))


def _definition(call: RuleCall) -> dict[str, Value]:
    return call.rule.call[1] if call.rule.source == DEFINED_RULE and call.rule.call else {}


def _output_attributes(call: RuleCall) -> list[str]:
    declared = _definition(call).get("attrs")
    specs = declared.items() if type(declared) is dict else ()
    return [name for name, spec in specs if type(spec) is Opaque and spec.name.startswith("attr.output")]


def repeated_labels(call: RuleCall) -> Iterator[str]:
    """Yield each label that is twice in one list."""
    for attribute, value in call.kwargs.items():
        if type(value) is list and _TAKES_LABELS.fullmatch(attribute):
            counts = Counter(item.removeprefix(":") for item in value if isinstance(item, str))
            yield from (text for text, count in counts.items() if count > 1)


def shapes(call: RuleCall, language: Language) -> Iterator[CallShape]:
    """Yield the call, and those among its arguments, as far as `CallChecker` cannot tell whether they are right."""
    signature = language.signatures.get(call.kind) if is_standard(call) else None
    if call.rule.source != DEFINED_RULE and not (signature and signature.is_complete):
        given = {key: value for key, value in call.kwargs.items() if not signature or key not in signature.attributes}
        yield _shape(call.rule, given)
    if positional := call.frames[-1].node.args:
        yield CallShape(f"{call.kind} with {len(positional)} positional arguments")
    if call.role in PROGRAM_ROLES and call.kwargs.get("srcs") is None:
        yield CallShape(f"{call.kind} without srcs")  # only some versions of the rules demand them
    for leaf in leaves(list(call.kwargs.values())):
        if type(leaf) is Opaque and leaf.name and not is_exported(leaf):
            args, kwargs = leaf.call or ([], {})
            yield _shape(leaf, {str(position): value for position, value in enumerate(args)} | kwargs)


def _shape(callee: Opaque, arguments: dict[str, Value]) -> CallShape:
    types = (f"{key} {type_name(value)}" for key, value in arguments.items() if value is not None)
    return CallShape(f"{callee.source} {callee.name}", tuple(sorted(types)))
