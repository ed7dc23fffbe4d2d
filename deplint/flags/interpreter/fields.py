"""The fields of a dataclass or parameters of a function, from which tyro, transformers, fire and typer make flags."""

import ast
import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from deplint.flags.interpreter.annotations import FieldType, type_of
from deplint.flags.interpreter.classes import body_of
from deplint.flags.interpreter.values import (
    UNKNOWN,
    Class,
    Const,
    Deferred,
    External,
    FunctionNode,
    LibraryCall,
    PythonFunction,
    PythonScope,
    TypeForm,
    force,
)
from deplint.flags.parsers.model import Parser, ParserLibrary
from deplint.flags.source import last_name
from deplint.flags.words import HOLE

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

FIELD_FUNCTIONS = ("dataclasses.field", "transformers.HfArg", "transformers.hf_argparser.HfArg")

# Decorators that keep the fields of a class, or the signature of a function.
_HARMLESS_DECORATOR = re.compile(
    r"dataclass|final|staticmethod|classmethod|command|callback|no_grad|inference_mode|record|\w*docstrings?"
)
_BASES_WITHOUT_FIELDS = frozenset({"builtins.object", "abc.ABC", "typing.Generic", "typing.NamedTuple"})
_NOT_A_FIELD = re.compile(r"\b(?:ClassVar|KW_ONLY)\b")
_MOST_CLASSES = 100


class Field(NamedTuple):
    """A field or a parameter. Its annotation and default may be deferred."""

    name: str
    node: ast.AnnAssign | ast.arg
    scope: PythonScope
    annotation: object | None = None
    default: object | None = None  # None if it has none
    default_node: ast.expr | None = None
    settings: dict[str, object] | None = None  # the keywords of its `dataclasses.field`
    is_positional_only: bool = False
    is_certain: bool = True  # False where another class may decide its type and default

    def type(self, vm: "FlagInterpreter") -> FieldType:
        return type_of(vm, self.annotation if self.is_certain else UNKNOWN, self.scope)

    def setting(self, keyword: str) -> object | None:
        return force((self.settings or {}).get(keyword))


class Fields(NamedTuple):
    """The fields of a class or function, and what may add others."""

    known: list[Field]
    outside_bases: tuple[object, ...] = ()  # the base classes that are not in the repository
    open_reason: str = ""  # why it may take anything; it completes a sentence about a parser
    has_varargs: bool = False


def fields_of(vm: "FlagInterpreter", value: object) -> Fields:
    """Return what a dataclass, another class or a function is called with."""
    value = force(value)
    if isinstance(value, PythonFunction):
        return _parameters(vm, value)
    if not isinstance(value, Class):
        return Fields([], (value,))
    classes, outside_bases = _hierarchy(vm, value)
    owner = next((cls for cls in classes if "__init__" in body_of(vm, cls).names), None)
    has_fields = [_is_dataclass(cls) for cls in classes]
    if not any(has_fields) and owner and (owner is value or not outside_bases):
        initializer = force(body_of(vm, owner).names["__init__"])
        if isinstance(initializer, PythonFunction) and not any(map(_unknown_decorator, map(_definition, classes))):
            return _parameters(vm, initializer._replace(receiver=value))
    reasons = (_why_fields_may_differ(vm, cls) for cls in classes)
    return Fields(_class_fields(vm, classes), tuple(outside_bases), next(filter(None, reasons), ""))


def parser_at(library: ParserLibrary, value: object, fallback: PythonScope, node: ast.expr) -> Parser:
    """Return an empty parser, located at the class or function whose fields it has, or else at `node`."""
    value = force(value)
    if isinstance(value, Class | PythonFunction) and (definition := value.nested or value.unit.definition):
        parser = Parser(library, value.unit, definition)
    else:
        parser = Parser(library, fallback.unit, node)
    parser.has_unknown_dests = True
    return parser


def spellings_of(name: str) -> tuple[str, ...]:
    """Return the flag for a field of this name, and then that flag with dashes for underscores."""
    return tuple(dict.fromkeys((f"--{name}", f"--{name.replace('_', '-')}")))


def name_of(cls: Class) -> str:
    return cls.nested.name if cls.nested else cls.unit.name


def _parameters(vm: "FlagInterpreter", function: PythonFunction) -> Fields:
    node = function.nested or function.unit.definition
    if not isinstance(node, FunctionNode):
        return Fields([], open_reason="is made from a function that cannot be read")
    scope = PythonScope(function.unit, function.scope)

    def deferred(expression: ast.expr | None) -> object | None:
        return Deferred(partial(vm.evaluate, expression, scope)) if expression else None

    signature = node.args
    positional = signature.posonlyargs + signature.args
    defaults = [*[None] * (len(positional) - len(signature.defaults)), *signature.defaults, *signature.kw_defaults]
    fields = []
    for parameter, default in zip(positional + signature.kwonlyargs, defaults, strict=True):
        field = Field(parameter.arg, parameter, scope, deferred(parameter.annotation), deferred(default), default)
        fields.append(field._replace(is_positional_only=parameter in signature.posonlyargs))
    reason = f"is made from a function that takes **{signature.kwarg.arg}" if signature.kwarg else ""
    is_bound = function.receiver is not None and bool(positional)
    return Fields(fields[is_bound:], (), reason or _unknown_decorator(node), bool(signature.vararg))


def _hierarchy(vm: "FlagInterpreter", start: Class) -> tuple[list[Class], list[object]]:
    """Return the class with its bases in the repository, nearest first, and its other bases that may have fields."""
    classes, outside_bases = [start], []
    for cls in classes:
        body_of(vm, cls)
        for base in map(force, cls.bases):
            if isinstance(base, Class) and len(classes) < _MOST_CLASSES:
                classes += [base] * (base not in classes)
            elif _library_name(base) not in _BASES_WITHOUT_FIELDS:
                outside_bases.append(base)
    return classes, outside_bases


def _library_name(base: object) -> str:
    return base.name if isinstance(base, External) else base.origin if isinstance(base, TypeForm) else ""


def _definition(cls: Class) -> ast.ClassDef | None:
    node = cls.nested or cls.unit.definition
    return node if isinstance(node, ast.ClassDef) else None


def _is_dataclass(cls: Class) -> bool:
    node = _definition(cls)
    return node is not None and any(
        last_name(part) in ("dataclass", "NamedTuple") for part in (*node.decorator_list, *node.bases)
    )


def _unknown_decorator(node: ast.AST | None) -> str:
    """Return why a decorator of the class or function may change its fields, or "" if none may."""
    names = map(last_name, getattr(node, "decorator_list", ()))
    unknown = next((name for name in names if not _HARMLESS_DECORATOR.fullmatch(name)), None)
    return "" if unknown is None else f"is made from something that the decorator {unknown} may change"


def _why_fields_may_differ(vm: "FlagInterpreter", cls: Class) -> str:
    """Return why the class may have other fields than its body shows, or "" if it cannot."""
    node = _definition(cls)
    if node is None:
        return f"is made from {name_of(cls)}, which cannot be read"
    blocks = (statement for statement in node.body if isinstance(statement, ast.If | ast.Try | ast.For | ast.With))
    has_hooks = not body_of(vm, cls).names.keys().isdisjoint({"__init_subclass__", "__annotations__"})
    if any(blocks) or has_hooks or node.keywords:
        return f"is made from {name_of(cls)}, whose fields are computed"
    return _unknown_decorator(node)


def _class_fields(vm: "FlagInterpreter", classes: list[Class]) -> list[Field]:
    """Return the fields of the first class, with those that it inherits from the others."""
    fields: dict[str, Field] = {}
    has_several_bases = any(len(cls.bases) > 1 for cls in classes)
    has_outside_base = any(not isinstance(force(base), Class) for cls in classes for base in cls.bases)
    for cls in reversed(classes):
        for field in _own_fields(vm, cls):
            is_redefined = field.name in fields
            # Python's order of bases is not modelled, so with several it is not known which definition holds.
            may_be_overridden = has_several_bases and cls is not classes[0] and (is_redefined or has_outside_base)
            may_inherit_default = field.default is None and (
                is_redefined or any(field.name in body_of(vm, other).names for other in classes)
            )
            if may_be_overridden or may_inherit_default or not _is_dataclass(cls):
                field = field._replace(default=UNKNOWN, is_certain=False)
            fields[field.name] = field
    return [field for field in fields.values() if not field.is_certain or field.setting("init") != Const(False)]


def _own_fields(vm: "FlagInterpreter", cls: Class) -> Iterator[Field]:
    body, node = body_of(vm, cls), _definition(cls)
    for statement in node.body if node else ():
        if not isinstance(statement, ast.AnnAssign) or not isinstance(statement.target, ast.Name):
            continue
        written_type = ast.unparse(statement.annotation)
        if _NOT_A_FIELD.search(written_type):
            continue
        name = statement.target.id
        annotation = Deferred(partial(vm.evaluate, statement.annotation, body))
        default = force(body.names.get(name, UNKNOWN)) if statement.value else None
        field = Field(name, statement, body, annotation, default, statement.value)
        if isinstance(default, LibraryCall) and default.function in FIELD_FUNCTIONS:
            settings = default.call.keywords
            is_computed = "default_factory" in settings or HOLE in settings
            field = field._replace(
                default=UNKNOWN if is_computed else force(settings.get("default")), settings=settings
            )
        yield field._replace(default=UNKNOWN, is_certain=False) if "InitVar" in written_type else field
