"""The rules and symbolic macros that a repository defines with `rule()` and `macro()`."""

import ast
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deplint.starlark.values import UNKNOWN_KEYS, EvalError, Function, Opaque, Value, strings_in, truth
from deplint.targets.evaluate.kinds import role_by_name
from deplint.targets.model import PYTHON_ROLES, Entry, Role

# What `rule()` returns is loaded from here, in place of a label.
DEFINED_RULE = "rule"
_LABEL_TYPES = ("attr.label", "attr.label_list")
_EMPTY_BY_ENDING: dict[str, Callable[[], Value]] = {"list": list, "dict": dict, "bool": bool, "int": int, "string": str}


def defined_rule(args: list[Value], kwargs: dict[str, Value]) -> Opaque:
    return Opaque("", DEFINED_RULE, (), ([], dict(zip(("implementation",), args, strict=False)) | kwargs))


def is_helper_rule(rule: Opaque, kind: str, role: Role) -> bool:
    """Return whether a rule's definition shows that it does not run its sources in this role, despite its name."""
    if rule.source != DEFINED_RULE or not rule.call or role not in PYTHON_ROLES:
        return False
    definition = rule.call[1]
    if UNKNOWN_KEYS in definition:
        return False
    attributes = definition.get("attrs", {})
    if type(attributes) is dict and not {"deps", UNKNOWN_KEYS}.intersection(attributes):
        return True
    may_run = any(truth(definition.get(key)) is not False for key in ("test", "executable"))
    if role is Role.LIBRARY:
        return role_by_name(kind) is not role and not may_run and not _may_provide_python(definition)
    return "implementation" in definition and not may_run  # Buck's rules do not declare whether they can be run


def _may_provide_python(definition: dict[str, Value]) -> bool:
    implementation = definition.get("implementation") or definition.get("impl")
    attributes = definition.get("attrs", {})
    places_modules = type(attributes) is not dict or not {"imports", "base_module", UNKNOWN_KEYS}.isdisjoint(attributes)
    if places_modules or type(implementation) is not Function or definition.get("provides"):
        return True
    return any(word in name for name in _names_in(implementation) for word in ("PyInfo", "PythonLibraryInfo"))


def _names_in(function: Function) -> dict[str, Value]:
    """Return the names that the function uses, and the globals of its file. Bazel once had `PyInfo` built in."""
    return {node.id: None for node in ast.walk(function.node) if isinstance(node, ast.Name)} | function.scope.names


class MacroInstance(NamedTuple):
    """A call of a symbolic macro that is under way."""

    home: str  # the folder of the package that defines the macro
    given: frozenset[str]  # the labels among its attributes
    is_finalizer: bool


def with_macro_home(dep: Entry, macros: Sequence[MacroInstance]) -> Entry:
    """Return the dep with the symbolic macro that added it. A label that a macro was given is its caller's."""
    adder = next((macro for macro in reversed(macros) if dep.text not in macro.given), None)
    return dep._replace(macro_home=adder.home, is_finalizers_own=adder.is_finalizer) if adder else dep


class SymbolicMacro(NamedTuple):
    implementation: Function
    home: str
    defaults: dict[str, Value]  # for each attribute that it declares
    is_open: bool  # it has further attributes: inherited ones, or ones that are not known
    is_finalizer: bool
    not_labels: frozenset[str]  # the attributes that hand no label over: plain strings, and private ones
    mandatory: frozenset[str]

    def instance(self, arguments: dict[str, Value]) -> MacroInstance:
        handed = [value for key, value in arguments.items() if key not in self.not_labels]
        return MacroInstance(self.home, frozenset(strings_in(handed)), self.is_finalizer)

    def arguments(self, given: dict[str, Value]) -> dict[str, Value]:
        """Return the implementation's arguments: every attribute, with None for an inherited one that is not set."""
        stated = {key: value for key, value in given.items() if value is not None}
        if not self.is_open and (unexpected := stated.keys() - {"name", "visibility", UNKNOWN_KEYS, *self.defaults}):
            raise EvalError(f"the macro has no attribute {min(unexpected)[:80]}")
        if UNKNOWN_KEYS in stated:
            return stated
        if missing := self.mandatory - stated.keys():
            raise EvalError(f"the macro needs its attribute {min(missing)[:80]}")
        inherited = dict.fromkeys(self.implementation.definition.named) if self.is_open else {}
        return inherited | self.defaults | stated


def symbolic_macro(definition: dict[str, Value], home: str, in_full: Callable[[Value], Value]) -> SymbolicMacro:
    """Return the macro that `macro(**definition)` defines. `in_full` makes a label of its file absolute."""
    attributes = definition.get("attrs", {})
    is_known = type(attributes) is dict and UNKNOWN_KEYS not in attributes
    declared = attributes.items() if type(attributes) is dict else ()
    defaults = {name: _default(spec, in_full) for name, spec in declared if spec is not None and name != UNKNOWN_KEYS}
    not_labels = (name for name, spec in declared if _is_no_label(name, spec))
    return SymbolicMacro(
        definition["implementation"],
        home,
        defaults,
        is_open=not is_known or definition.get("inherit_attrs") is not None,
        is_finalizer=truth(definition.get("finalizer")) is not False,
        not_labels=frozenset(("name", "visibility", *not_labels)),
        mandatory=frozenset(str(name) for name, spec in declared if is_mandatory(spec)),
    )


def is_mandatory(attribute: Value) -> bool:
    """Return whether the result of a call such as `attr.label()` says that the attribute must be given."""
    call = attribute.call if type(attribute) is Opaque and not attribute.source else None
    return bool(call and truth(call[1].get("mandatory")))


def label_attributes(rule: Opaque) -> dict[str, Value]:
    """Return the default of each attribute that takes labels, for a Bazel rule that the checkout defines."""
    declared = rule.call[1].get("attrs") if rule.source == DEFINED_RULE and rule.call else None
    return {
        name: spec.call[1].get("default")
        for name, spec in (declared.items() if type(declared) is dict else ())
        if isinstance(name, str) and type(spec) is Opaque and spec.call and spec.name in _LABEL_TYPES
    }


def _is_no_label(name: Value, attribute: Value) -> bool:
    kind = attribute.name if type(attribute) is Opaque else ""
    return str(name).startswith("_") or (kind.startswith("attr.") and "label" not in kind)


def _default(attribute: Value, in_full: Callable[[Value], Value]) -> Value:
    if type(attribute) is not Opaque or not attribute.call:
        return Opaque()
    if (default := attribute.call[1].get("default")) is None:
        return next((make() for ending, make in _EMPTY_BY_ENDING.items() if attribute.name.endswith(ending)), None)
    if attribute.name.endswith("label_list") and type(default) is list:
        return list(map(in_full, default))
    return in_full(default) if attribute.name.endswith("label") else default
