"""Why the build tool would refuse the calls of a package: their attributes, their names and their outputs."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches

from deplint.errors import did_you_mean
from deplint.findings import Location
from deplint.starlark.interpreter import Frame
from deplint.starlark.values import UNKNOWN_KEYS, Depset, Opaque, Value, leaves, type_name
from deplint.targets.evaluate.coercion import has_unknown, strings_of
from deplint.targets.evaluate.definitions import DEFINED_RULE, is_mandatory
from deplint.targets.evaluate.host import NamelessCall, RuleCall
from deplint.targets.evaluate.references import is_standard, labels_in_macros
from deplint.targets.evaluate.sites import argument
from deplint.targets.labels import Label, is_label, parse_label
from deplint.targets.language.base import Language, Signature, Type
from deplint.targets.model import PROGRAM_ROLES, PYTHON_ROLES, Refusal

_SEQUENCES = (list, tuple, Depset, dict)
_PYTHON_TYPES: Mapping[Type, tuple[type, ...]] = {
    Type.LABEL: (str,),
    Type.STRING: (str,),
    Type.LABELS: _SEQUENCES,
    Type.STRINGS: _SEQUENCES,
    Type.BOOLEAN: (int,),
    Type.INTEGER: (int,),
    Type.DICT: (dict, list),  # one whose values are all empty has been read as the list of its keys
}
_KNOWN_VALUES = (str, int, list, tuple, dict)
_DECLARED_TYPES = {
    "label": Type.LABEL,
    "label_list": Type.LABELS,
    "string": Type.STRING,
    "string_list": Type.STRINGS,
    "bool": Type.BOOLEAN,
    "int": Type.INTEGER,
}
_CHOICES = {"size": ("small", "medium", "large", "enormous"), "timeout": ("short", "moderate", "long", "eternal")}
_COMMANDS = ("cmd", "cmd_bash", "cmd_bat", "cmd_ps")
_PREREQUISITES = ("srcs", "deps", "data", "tools", "exec_tools", "outs", "toolchains")
_MISSPELT = 0.8  # how alike two names are, by difflib
_NOT_PYTHON = re.compile(r"\.(?!py[3c]?$)[a-z]\w{0,4}$")
_SHELL_VARIABLE = re.compile(r"\$[A-Za-z_]\w+")
_ESCAPED_DOLLAR = re.compile(r"\$\$")


class CallChecker:
    def __init__(self, language: Language, package: str) -> None:
        """`package` is its path from the workspace."""
        self._language = language
        self._package = package

    def refusals(self, calls: Sequence[RuleCall]) -> Iterator[Refusal]:
        """Yield each reason, for the calls of one build file."""
        named = [call for call in calls if call.is_named and call.frames]
        names = {call.kwargs["name"] for call in named}
        yield from self._repeated_names(named)
        for call in named:
            if call.rule.name == f"native.{call.kind}" and is_standard(call):
                yield from self._of_native_rule(call)
            if signature := self._signature_of(call):
                yield from self._of_attributes(call, signature)
            if is_standard(call) and self._language.is_strict:
                yield from self._of_main(call)
                yield from self._of_python_sources(call, names)
                yield from self._of_genrule(call) if call.kind == "genrule" else ()
                yield from self._of_locations(call)
            elif is_standard(call) and call.kind == "python_binary":
                yield from self._of_entry_point(call)

    def of_nameless(self, calls: Sequence[NamelessCall]) -> Iterator[Refusal]:
        """Yield what is wrong with the calls that have no `name`."""
        for call in calls:
            yield from self._of_function(*call)
        for call in [call for call in calls if call.name == "package"][1:] if self._language.is_strict else ():
            at = _place(call.frames, "package() is called twice")
            yield Refusal(at, "merge the two calls", self._language.is_closed)

    def _of_function(self, frames: Sequence[Frame], name: str, kwargs: Mapping[str, Value]) -> Iterator[Refusal]:
        signature = self._language.signatures.get(name)
        if signature is None or UNKNOWN_KEYS in kwargs:
            return
        if "name" in signature.attributes:
            at = _place(frames, f"this {name} has no name")
            yield Refusal(at, "give it a name", self._language.is_closed)
        for keyword in sorted(kwargs.keys() - signature.attributes.keys()) if signature.is_complete else ():
            at = _place(frames, f"{name} has no argument {keyword}{did_you_mean(keyword, signature.attributes)}")
            yield Refusal(at, "correct or remove the argument", self._language.is_closed)

    def _refusal(self, call: RuleCall, message: str, advice: str, attribute: str = "", pattern: str = "") -> Refusal:
        """Return the refusal, which is certain only where the call is surely made and the language is fully known."""
        is_certain = self._language.is_closed and not call.is_conditional and not pattern
        return Refusal(_place(call.frames, message, attribute), advice, is_certain, pattern)

    def _repeated_names(self, calls: Sequence[RuleCall]) -> Iterator[Refusal]:
        makers: dict[tuple[str, object], RuleCall] = {}
        for call in calls:
            if call.is_conditional or not call.is_effect:
                continue
            # A wrapper that was not evaluated may add to the name, or make nothing, but does so the same way twice.
            variant = (_wrappers_of(call), "" if call.is_single else call.kind)
            outputs = strings_of(call.kwargs, "outs") if is_standard(call) and self._language.is_strict else ()
            for name in (call.kwargs["name"], *(output for output in outputs if output != call.kwargs["name"])):
                first = makers.setdefault((name, variant), call)
                if first is not call and not _stands_for(call, first):
                    yield self._repeated_name(name, first, call)

    def _repeated_name(self, name: str, first: RuleCall, second: RuleCall) -> Refusal:
        are_targets = name == first.kwargs["name"] == second.kwargs["name"]
        at = _place(second.frames, f"two {'targets' if are_targets else 'targets or outputs'} are named {name}")
        earlier = _place(first.frames, "")
        advice = f"rename or remove one; the other is at {earlier.path}:{earlier.line}"
        is_certain = second.is_single or second.role in PYTHON_ROLES
        return Refusal(at, advice, is_certain, "" if is_certain else f"two of {second.kind} with one name")

    def _of_native_rule(self, call: RuleCall) -> Iterator[Refusal]:
        language = self._language
        may_be_own = not language.is_strict and not get_close_matches(call.kind, language.signatures, 1, _MISSPELT)
        if not (language.is_global(call.kind, True) or may_be_own or call.is_conditional):
            message = f"{self._language.tool} has no native.{call.kind}"
            yield self._refusal(call, message, "correct the name, or load the rule", pattern=f"native.{call.kind}")

    def _signature_of(self, call: RuleCall) -> Signature | None:
        if is_standard(call):
            return self._language.signatures.get(call.kind)
        is_defined = call.rule.source == DEFINED_RULE and UNKNOWN_KEYS not in call.kwargs
        definition: dict[str, Value] = call.rule.call[1] if is_defined and call.rule.call else {UNKNOWN_KEYS: None}
        declared = definition.get("attrs", {})
        is_known = definition.keys().isdisjoint({UNKNOWN_KEYS, "parent", "initializer", "build_setting"})
        if not (self._language.is_strict and is_known and type(declared) is dict and UNKNOWN_KEYS not in declared):
            return None
        if not all(isinstance(name, str) for name in declared):
            return None
        types = {name: _declared_type(spec) for name, spec in declared.items()}
        required = [name for name, spec in declared.items() if is_mandatory(spec)]
        common = dict.fromkeys(self._language.common_attributes, Type.ANY)
        return Signature(common | types, required)

    def _of_attributes(self, call: RuleCall, signature: Signature) -> Iterator[Refusal]:
        name = call.kwargs["name"]
        for attribute in signature.required:
            if call.kwargs.get(attribute) is None:
                yield self._refusal(call, f"{name} lacks {attribute}, which {call.kind} requires", f"set {attribute}")
        for attribute, value in call.kwargs.items():
            if attribute in signature.attributes:
                yield from self._of_value(call, attribute, signature.attributes[attribute], value)
            elif value is not None and not _sets_private(attribute, signature):
                yield from self._of_unknown_attribute(call, attribute, signature)

    def _of_unknown_attribute(self, call: RuleCall, attribute: str, signature: Signature) -> Iterator[Refusal]:
        language = self._language
        # Buck's prelude gains attributes all the time, so a slip of the pen is the best sign of a wrong one.
        is_slip = not language.is_strict and bool(get_close_matches(attribute, signature.attributes, 1, _MISSPELT))
        is_wrong = is_slip or attribute in signature.lacking
        if is_wrong or signature.is_complete:
            hint = did_you_mean(attribute, signature.attributes)
            message = f"{call.kwargs['name']} sets {attribute}, which is no attribute of {call.kind}{hint}"
            is_certain = (language.is_closed or (is_wrong and language.has_standard_rules)) and not call.is_conditional
            at = _place(call.frames, message, attribute)
            yield Refusal(at, "correct or remove the attribute", is_certain, f"attribute {attribute}")

    def _of_value(self, call: RuleCall, attribute: str, wanted: Type, value: Value) -> Iterator[Refusal]:
        name = call.kwargs["name"]
        if wanted is Type.ANY or not isinstance(value, _KNOWN_VALUES):
            return
        # The arms of a `select` are united into a list, whatever the attribute's type.
        items = value if wanted in (Type.LABELS, Type.STRINGS) and type(value) is list else ()
        wrong_item = next((item for item in items if isinstance(item, int | list | dict)), None)
        if not isinstance(value, _PYTHON_TYPES[wanted]) or wrong_item is not None:
            given = f"a {type_name(value)}" if wrong_item is None else f"a list with a {type_name(wrong_item)} in it"
            message = f"{attribute} of {name} must be {wanted}, and is {given}"
            yield self._refusal(call, message, f"make it {wanted}", attribute)
        elif wanted is Type.LABELS and self._language.is_strict:
            for text in self._repeated_labels(items):
                yield self._refusal(call, f'{attribute} of {name} has "{text}" twice', "remove one", attribute)
        elif isinstance(value, str) and attribute in _CHOICES and value.lower() not in _CHOICES[attribute]:
            advice = f"use one of {', '.join(_CHOICES[attribute])}"
            yield self._refusal(call, f'{attribute} of {name} cannot be "{value[:40]}"', advice, attribute)

    def _repeated_labels(self, items: Sequence[Value]) -> Iterator[str]:
        seen: set[object] = set()
        key: object
        for item in items:
            if isinstance(item, str) and not getattr(item, "conditional", False):
                key, text = self._absolute(item) or item, item
            elif type(item) is Opaque and item.name == "requirement" and item.call and len(item.strings) == 1:
                key, text = (item.source, *item.strings), item.strings[0]
                if getattr(text, "conditional", False):
                    continue
            else:
                continue
            if key in seen:
                yield text
            seen.add(key)

    def _absolute(self, text: str) -> Label | None:
        label = parse_label(text)
        return label._replace(package=self._package) if label and label.package is None else label

    def _of_main(self, call: RuleCall) -> Iterator[Refusal]:
        """Yield what keeps a Python program from finding its main file. One that is not in `srcs` is `missing-src`."""
        kwargs, name = call.kwargs, call.kwargs["name"]
        if call.role not in PROGRAM_ROLES or kwargs.get("main_module") or has_unknown(kwargs.get("srcs")):
            return
        srcs = [text.removeprefix(":") for text in strings_of(kwargs, "srcs")]
        if hidden := next((text for text in srcs if text.startswith(f"{name}/")), None):
            message = f"the executable of {name} has the path of the folder {name}/, and hides {hidden}"
            yield self._refusal(call, message, "rename the target or the folder")
        has_default_main = any(f"/{text.rpartition(':')[2]}".endswith(f"/{name}.py") for text in srcs)
        if kwargs.get("main") is None and not has_default_main and all(text.endswith(".py") for text in srcs):
            message = f"{name} has no main file: it sets no main, and {name}.py is not in its srcs"
            yield self._refusal(call, message, f"set main, or add {name}.py to srcs")

    def _of_entry_point(self, call: RuleCall) -> Iterator[Refusal]:
        given = [key for key, value in call.kwargs.items() if key.startswith("main") and value is not None]
        if len(given) != 1 and all(isinstance(call.kwargs[key], str) for key in given):
            problem = f"sets both {' and '.join(given)}" if given else "has no entry point"
            at = _place(call.frames, f"{call.kwargs['name']} {problem}")
            is_certain = self._language.has_standard_rules and not call.is_conditional
            yield Refusal(at, "set one of main_function, main_module and main", is_certain, problem)

    def _of_python_sources(self, call: RuleCall, names: Collection[str]) -> Iterator[Refusal]:
        """Yield each file in `srcs` that is no Python. `names` are those of the package's targets."""
        for text in leaves(call.kwargs.get("srcs")) if call.role in PYTHON_ROLES else ():
            if isinstance(text, str) and not is_label(text) and _NOT_PYTHON.search(text) and text not in names:
                message = f"{call.kwargs['name']} has {text} in srcs, which takes only Python files"
                yield self._refusal(call, message, "move it to data", "srcs")

    def _of_genrule(self, call: RuleCall) -> Iterator[Refusal]:
        kwargs, name = call.kwargs, call.kwargs["name"]
        if all(kwargs.get(command) is None for command in _COMMANDS):
            yield self._refusal(call, f"{name} has no command", "set cmd")
        if kwargs.get("outs") == []:
            yield self._refusal(call, f"{name} has no output", "name a file in outs", "outs")
        command = _ESCAPED_DOLLAR.sub("", kwargs["cmd"]) if isinstance(kwargs.get("cmd"), str) else ""
        if shell_variable := _SHELL_VARIABLE.search(command):
            message = f"the cmd of {name} has {shell_variable[0]}, which Bazel takes for a variable of its own"
            yield self._refusal(call, message, f"write ${shell_variable[0]}", "cmd")
        for variable, attribute in (("$@", "outs"), ("$<", "srcs")):
            items = leaves(kwargs.get(attribute) or [])
            is_known = all(isinstance(item, str) and not getattr(item, "conditional", False) for item in items)
            if variable in command and is_known and len(items) != 1:
                message = f"the cmd of {name} uses {variable}, which needs exactly one entry in {attribute}"
                yield self._refusal(call, message, "name each file with $(location ...)", "cmd")

    def _of_locations(self, call: RuleCall) -> Iterator[Refusal]:
        """Yield each label in a `$(location)` that the target does not depend on."""
        kwargs = call.kwargs
        wanted = [(key, text) for key in (*_COMMANDS, "args", "env") for text in labels_in_macros(kwargs.get(key))]
        if not wanted or any(has_unknown(kwargs.get(attribute)) for attribute in _PREREQUISITES):
            return
        texts = strings_of(kwargs, *(key for key in kwargs if key not in _COMMANDS))
        listed = {label[1:] for label in map(self._absolute, texts) if label}  # a repository may have several names
        for attribute, text in wanted:
            if (label := self._absolute(text)) and label[1:] not in listed:
                lists = "srcs or tools" if call.kind == "genrule" else "data"
                message = f"{attribute} of {kwargs['name']} takes the location of {text}, which is not in its {lists}"
                refusal = self._refusal(call, message, f'add "{text}" to its {lists}', attribute)
                yield refusal._replace(is_certain=False)  # an alias that it does list may stand for the label


def _place(frames: Sequence[Frame], message: str, attribute: str = "") -> Location:
    """Return the place in the outermost file: the attribute if the call there has it, or else the call."""
    frame = frames[0]
    return Location(*frame.source.origin(argument(frame.node, attribute) or frame.node), message)


def _sets_private(keyword: str, signature: Signature) -> bool:
    """Return whether the keyword is `$name`, which is how Bazel itself spells a rule's private attribute `_name`."""
    return keyword.startswith("$") and f"_{keyword[1:]}" in signature.attributes


def _stands_for(macro: RuleCall, inner: RuleCall) -> bool:
    """Return whether the call is of a macro that was read from its arguments too, after it had made `inner`."""
    depth = len(macro.frames)
    return len(inner.frames) > depth and inner.frames[depth - 1] is macro.frames[-1]


def _wrappers_of(call: RuleCall) -> tuple[str, ...]:
    """Return the wrappers that were told which rule to call. Each may call it in only some builds."""
    return tuple(getattr(frame.callee, "name", "") for frame in call.frames if "_kind" in frame.kwargs)


def _declared_type(spec: Value) -> Type:
    name = spec.name.removeprefix("attr.") if type(spec) is Opaque and not spec.source else ""
    return _DECLARED_TYPES.get(name, Type.ANY)
