"""Classes and their instances: bases, members and construction."""

import ast
from collections.abc import Iterator
from typing import TYPE_CHECKING

from deplint.flags.interpreter.values import (
    UNKNOWN,
    Class,
    Deferred,
    External,
    Instance,
    Method,
    PythonFunction,
    PythonScope,
    TracedCall,
    defer,
    escape,
    force,
)
from deplint.flags.parsers.model import PARSE_METHODS, Parser, ParserLibrary

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

HF_PARSERS = ("transformers.HfArgumentParser", "transformers.hf_argparser.HfArgumentParser")

_SET_UP = ("setUpClass", "setup_class", "setUp", "asyncSetUp", "setup_method", "setup")
_MOST_BASES = 20


def instantiate(vm: "FlagInterpreter", cls: Class, call: TracedCall) -> object:
    library_bases = [base.name for base in class_and_bases(vm, cls) if isinstance(base, External)]
    if any(name in HF_PARSERS for name in library_bases):
        # The subclass may do anything, but most pass their first argument on, so its flags are known.
        made = vm.call_external(HF_PARSERS[0], call)
        if isinstance(made, Parser):
            made.mark_incomplete("is of a subclass of HfArgumentParser")
            made.conflicts.clear()
            made.has_own_parsing = True
        return made
    if "argparse.ArgumentParser" in library_bases:
        escape(*call.operands)
        if not (node := cls.nested or cls.unit.definition):
            return UNKNOWN
        parser = Parser(ParserLibrary.ARGPARSE, cls.unit, node, "is of a subclass of ArgumentParser")
        members = (body_of(vm, base).names for base in class_and_bases(vm, cls) if isinstance(base, Class))
        parser.has_own_parsing = any(name in names for names in members for name in PARSE_METHODS)
        return parser
    instance = Instance(cls)
    vm.invoke(vm.attribute(instance, "__init__"), call)
    return instance


def class_and_bases(vm: "FlagInterpreter", start: Class) -> Iterator[object]:
    """Yield the class and then its bases, some of which may be external or unknown."""
    classes: list[object] = [start]
    for base in classes:
        base = force(base)
        if isinstance(base, Class) and len(classes) < _MOST_BASES:
            body_of(vm, base)
            classes += base.bases
        yield base


def body_of(vm: "FlagInterpreter", cls: Class) -> PythonScope:
    """Return the scope of the class, running its body the first time."""
    if cls.body is None:
        cls.body = PythonScope(cls.unit, cls.scope, cls.scope.function)
        node = cls.nested or cls.unit.definition
        if isinstance(node, ast.ClassDef):
            cls.bases = [vm.evaluate(base, PythonScope(cls.unit, cls.scope)) for base in node.bases]
            vm.run(node.body, cls.body)
        else:
            cls.bases = [UNKNOWN]
    return cls.body


def member_of(vm: "FlagInterpreter", owner: Instance | Class, name: str) -> object:
    """Return the attribute of a class or an instance, which may be inherited."""
    cls = owner.of if isinstance(owner, Instance) else owner
    if (found := _direct_member(vm, owner, cls, name)) is not None:
        return found
    if isinstance(owner, Instance) and name in owner.inherited:
        return owner.inherited[name]

    is_test = isinstance(owner, Instance) and owner.is_test

    def inherited() -> object:
        for base in class_and_bases(vm, cls):
            if isinstance(base, Class) and (found := _direct_member(vm, owner, base, name)) is not None:
                return found
        return UNKNOWN if is_test else Method(owner, name)

    if isinstance(owner, Instance) and is_test and any(isinstance(base, Deferred) for base in cls.bases):
        # A test's base class in another file is often large, and seldom matters.
        return owner.inherited.setdefault(name, Deferred(inherited))
    return inherited()


def _direct_member(vm: "FlagInterpreter", owner: Instance | Class, cls: Class, name: str) -> object | None:
    """Return the attribute if the instance or `cls` itself has it, with a method bound to `owner`, or else None."""
    names = body_of(vm, cls).names
    if isinstance(owner, Instance):
        if owner.is_test:
            _set_up(vm, owner, names, name)
        if name in owner.attributes:
            return owner.attributes[name]
    found = names.get(name)
    if not isinstance(found, PythonFunction) or "staticmethod" in (decorators := found.unit.decorators):
        return found
    if isinstance(owner, Class) and "classmethod" not in decorators:
        return found
    bound = found._replace(receiver=owner)
    return defer(lambda: run_method(vm, bound), owner) if "property" in decorators else bound


def _set_up(vm: "FlagInterpreter", test: Instance, members: dict[str, object], attribute: str) -> None:
    """Run those set-up methods of a test that mention the attribute, and have not run yet."""
    for method in filter(None, map(members.get, _SET_UP)):
        if not isinstance(method, PythonFunction) or method.unit in test.prepared:
            continue
        if f".{attribute}" in method.unit.text:
            test.prepared.add(method.unit)
            run_method(vm, method._replace(receiver=test))


def run_method(vm: "FlagInterpreter", method: PythonFunction) -> object:
    return vm.call_function(method, TracedCall(method.unit.name, [], {}, ast.Constant(None), method.scope))
