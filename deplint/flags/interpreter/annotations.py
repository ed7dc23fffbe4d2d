"""What a type annotation says of the words that a field takes."""

import ast
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from deplint.flags.interpreter.classes import class_and_bases
from deplint.flags.interpreter.values import (
    NONE,
    Class,
    Const,
    External,
    PythonScope,
    String,
    TypeForm,
    alternatives,
    force,
    known_text,
)
from deplint.python.lowering import parse

if TYPE_CHECKING:
    from deplint.flags.interpreter.core import FlagInterpreter

_SCALARS = frozenset({"builtins.str", "builtins.int", "builtins.float", "pathlib.Path"})
_LISTS = frozenset({"builtins.list", "typing.List"})
_COLLECTIONS = _LISTS | {
    *("builtins.tuple", "builtins.set", "typing.Tuple", "typing.Set", "typing.Sequence", "collections.abc.Sequence")
}
_MOST_NESTING = 8  # an alias can name itself in a string


class TypeKind(Enum):
    BOOL = auto()
    SCALAR = auto()  # written as one word
    LIST = auto()  # of scalars
    WORDS = auto()  # another collection or a union of the above, whose number of words is not modelled
    CLASS = auto()  # of the repository, and no enum
    OTHER = auto()  # another type of the standard library or of a parsing library
    UNKNOWN = auto()


PLAIN_KINDS = (TypeKind.BOOL, TypeKind.SCALAR, TypeKind.LIST, TypeKind.WORDS)  # such a type has no fields of its own


class FieldType(NamedTuple):
    kind: TypeKind
    name: str = ""  # the dotted name of a library's type
    choices: tuple[str, ...] = ()  # of a `Literal` of strings
    cls: Class | None = None
    is_optional: bool = False
    metadata: tuple[object, ...] = ()  # of `Annotated`


def type_of(vm: "FlagInterpreter", annotation: object, scope: PythonScope, depth: int = 0) -> FieldType:
    """Return the type that an evaluated annotation stands for. `scope` is where the names in a string are looked up."""
    if depth > _MOST_NESTING:
        return FieldType(TypeKind.UNKNOWN)
    first, *others = (_single_type(vm, value, scope, depth + 1) for value in alternatives(force(annotation)))
    is_agreed = all(other._replace(metadata=()) == first._replace(metadata=()) for other in others)
    return first if is_agreed else FieldType(TypeKind.UNKNOWN)


def _single_type(vm: "FlagInterpreter", value: object, scope: PythonScope, depth: int) -> FieldType:
    match value:
        case External("builtins.bool" as name):
            return FieldType(TypeKind.BOOL, name)
        case External(name):
            return FieldType(TypeKind.SCALAR if name in _SCALARS else TypeKind.OTHER, name)
        case Class():
            bases = (base.name for base in class_and_bases(vm, value) if isinstance(base, External))
            is_enum = any(name.startswith("enum.") for name in bases)
            return FieldType(TypeKind.SCALAR) if is_enum else FieldType(TypeKind.CLASS, cls=value)
        case String(text) if node := _expression_in(text):
            return type_of(vm, vm.evaluate(node, scope), scope, depth)
        case TypeForm():
            return _subscripted_type(vm, value, scope, depth)
    return FieldType(TypeKind.UNKNOWN)


def _subscripted_type(vm: "FlagInterpreter", form: TypeForm, scope: PythonScope, depth: int) -> FieldType:
    origin, arguments = form
    if origin == "typing.Literal":
        texts = [known_text(argument) or "" for argument in arguments]
        return FieldType(TypeKind.SCALAR, choices=tuple(texts) if all(texts) else ())
    if origin == "typing.Annotated" or origin.startswith("tyro.conf."):
        inner = type_of(vm, arguments[0], scope, depth)
        added = arguments[1:] if origin == "typing.Annotated" else (External(origin),)
        return inner._replace(metadata=(*inner.metadata, *map(force, added)))
    members = [type_of(vm, argument, scope, depth) for argument in arguments if argument not in (NONE, Const(...))]
    is_plain = all(member.kind in PLAIN_KINDS for member in members)
    metadata = tuple(item for member in members for item in member.metadata)
    if origin in ("typing.Optional", "typing.Union"):
        if len(members) == 1:
            return members[0]._replace(is_optional=origin == "typing.Optional" or NONE in arguments)
        return FieldType(TypeKind.WORDS if is_plain else TypeKind.OTHER, origin, metadata=metadata)
    if origin in _COLLECTIONS and is_plain:
        is_list = origin in _LISTS and [member.kind for member in members] == [TypeKind.SCALAR]
        return FieldType(TypeKind.LIST if is_list else TypeKind.WORDS, origin, metadata=metadata)
    return FieldType(TypeKind.OTHER, origin, metadata=metadata)


def _expression_in(text: str) -> ast.expr | None:
    """Return the expression of a quoted annotation, or None if it is none."""
    try:
        statements = parse(text)
    except SyntaxError:
        return None
    return statements[0].value if len(statements) == 1 and isinstance(statements[0], ast.Expr) else None
