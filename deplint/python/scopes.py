"""One pass over a syntax tree, which finds the names that each scope binds and the places where names are read."""

import ast
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deplint.python.syntax import ANY_EXCEPTION, Function, caught_by, dotted_parts, imported_names, last_name

# A condition with such a name may test whether another name is there.
_TESTS_PRESENCE = re.compile(r"(?:hasattr|getattr|dir|globals|locals|vars|PY\d+|TYPE_CHECKING)$|(?i:.*version)")
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(eq=False)
class Scope:
    outer: "Scope | None" = None
    is_class: bool = False
    is_comprehension: bool = False
    is_at_load: bool = True  # its code runs as the module loads
    # For each name, the dotted name that it is imported as, or "" unless one import is all that binds it.
    names: dict[str, str] = field(default_factory=dict)
    declared_global: set[str] = field(default_factory=set)

    def bind(self, name: str, imported: str = "") -> None:
        self.names[name] = imported if self.names.get(name, imported) == imported else ""

    def scope_of(self, name: str) -> "Scope":
        """Return the scope in which a read of the name looks it up. That is the module's if no other binds it."""
        scope, is_global = self, False
        while scope.outer:
            if scope is self or not scope.is_class:
                is_global |= name in scope.declared_global
                if name in scope.names and not is_global:
                    break
            scope = scope.outer
        return scope


class Context(NamedTuple):
    scope: Scope
    caught: frozenset[str] = frozenset()  # the exceptions that do no harm here
    is_for_types: bool = False  # under `if TYPE_CHECKING`
    is_annotation: bool = False

    def catching(self, names: Iterable[str]) -> "Context":
        return self._replace(caught=self.caught.union(names))

    def catches(self, *exceptions: str) -> bool:
        return ANY_EXCEPTION in self.caught or not self.caught.isdisjoint(exceptions)


class Scopes:
    """The pass keeps a stack of its own, since a tree may be deeper than Python lets a function recurse."""

    def __init__(self, statements: Sequence[ast.stmt]) -> None:
        self.module = Scope()
        self.names_for_types: set[str] = set()  # those that are bound under `if TYPE_CHECKING`
        self.reads: list[tuple[ast.expr, tuple[str, ...], Context]] = []  # of a name, with the attributes after it
        self.imports: list[tuple[ast.Import | ast.ImportFrom, Context]] = []
        self.calls: list[tuple[ast.Call, Context]] = []
        self.assigned_attributes: set[str] = set()
        self._has_lazy_annotations = any(map(_imports_lazy_annotations, statements))
        self._inner: list[Scope] = []
        self._pending: list[tuple[ast.AST, Context]] = []
        self._push(statements, Context(self.module))
        while self._pending:
            node, context = self._pending.pop()
            _VISITORS.get(type(node), Scopes._children)(self, node, context)
        for scope in self._inner:
            for name in scope.declared_global.intersection(scope.names):
                self.module.bind(name)

    def _push(self, nodes: Iterable[ast.AST | None], context: Context) -> None:
        self._pending += [(node, context) for node in nodes if node is not None]

    def _children(self, node: ast.AST, context: Context) -> None:
        self._push(ast.iter_child_nodes(node), context)

    def _nothing(self, node: ast.AST, context: Context) -> None:
        pass

    def _bind(self, name: str, context: Context, imported: str = "") -> None:
        if context.is_for_types and context.scope is self.module:
            self.names_for_types.add(name)
        else:
            context.scope.bind(name, imported)

    def _enter(self, scope: Scope, context: Context) -> Context:
        self._inner.append(scope)
        return context._replace(scope=scope)

    def _name(self, node: ast.Name, context: Context) -> None:
        if type(node.ctx) is ast.Load:
            self.reads.append((node, (node.id,), context))
        elif type(node.ctx) is ast.Store or context.scope is not self.module:
            self._bind(node.id, context)
        else:  # `del` fails on a name that is not bound
            self.reads.append((node, (node.id,), context))

    def _attribute(self, node: ast.Attribute, context: Context) -> None:
        if type(node.ctx) is not ast.Load:
            self.assigned_attributes.add(node.attr)
        elif parts := dotted_parts(node):
            self.reads.append((node, parts, context))
            return
        self._pending.append((node.value, context))

    def _call(self, node: ast.Call, context: Context) -> None:
        self.calls.append((node, context))
        self._push((node.func, *node.args, *(keyword.value for keyword in node.keywords)), context)

    def _import(self, node: ast.Import | ast.ImportFrom, context: Context) -> None:
        self.imports.append((node, context))
        for name, imported in imported_names(node):
            if name != "*":
                self._bind(name, context, imported)

    def _global(self, node: ast.Global, context: Context) -> None:
        context.scope.declared_global.update(node.names)

    def _function(self, node: Function | ast.Lambda, context: Context) -> None:
        signature = node.args
        listed = (*signature.posonlyargs, *signature.args, *signature.kwonlyargs, signature.vararg, signature.kwarg)
        parameters = [parameter for parameter in listed if parameter]
        self._push((*signature.defaults, *signature.kw_defaults), context)
        if not isinstance(node, ast.Lambda):
            self._bind(node.name, context)
            self._push(node.decorator_list, context)
            self._annotations((node.returns, *(parameter.annotation for parameter in parameters)), context)
        names = {parameter.arg: "" for parameter in parameters}
        inner = self._enter(Scope(context.scope, is_at_load=False, names=names), context)
        self._push(node.body if isinstance(node.body, list) else [node.body], inner)

    def _annotations(self, nodes: Iterable[ast.expr | None], context: Context) -> None:
        if not self._has_lazy_annotations:
            self._push(nodes, context._replace(is_annotation=True))

    def _annotated_assignment(self, node: ast.AnnAssign, context: Context) -> None:
        self._push((node.target, node.value), context)
        if context.scope.is_class or context.scope is self.module:  # that of a local variable is never evaluated
            self._annotations([node.annotation], context)

    def _class(self, node: ast.ClassDef, context: Context) -> None:
        self._bind(node.name, context)
        self._push((*node.decorator_list, *node.bases, *node.keywords), context)
        scope = Scope(context.scope, is_class=True, is_at_load=context.scope.is_at_load)
        self._push(node.body, self._enter(scope, context))

    def _comprehension(self, node: _Comprehension, context: Context) -> None:
        first, *others = node.generators
        self._push([first.iter], context)
        scope = Scope(context.scope, is_comprehension=True, is_at_load=context.scope.is_at_load)
        results = (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,)
        self._push((first.target, *first.ifs, *others, *results), self._enter(scope, context))

    def _named_expression(self, node: ast.NamedExpr, context: Context) -> None:
        scope = context.scope
        while scope.is_comprehension and scope.outer:
            scope = scope.outer
        scope.bind(node.target.id)
        self._push([node.value], context)

    def _capture(
        self, node: ast.ExceptHandler | ast.MatchAs | ast.MatchStar | ast.MatchMapping, context: Context
    ) -> None:
        if name := node.rest if isinstance(node, ast.MatchMapping) else node.name:
            self._bind(name, context)
        self._children(node, context)

    def _if(self, node: ast.If, context: Context) -> None:
        self._push([node.test], context)
        if last_name(node.test) == "TYPE_CHECKING":
            self._push(node.body, context.catching([ANY_EXCEPTION])._replace(is_for_types=True))
            self._push(node.orelse, context)
        else:
            self._push((*node.body, *node.orelse), _under(node.test, context))

    def _conditional_expression(self, node: ast.IfExp, context: Context) -> None:
        self._push([node.test], context)
        self._push((node.body, node.orelse), _under(node.test, context))

    def _try(self, node: ast.Try | ast.TryStar, context: Context) -> None:
        caught = caught_by(node)
        self._push(node.body, context.catching(caught))
        # A fallback for an import may be meant for another version of the module, and never run with this one.
        is_fallback = not caught.isdisjoint(("ImportError", "ModuleNotFoundError", "AttributeError"))
        self._push(node.handlers, context.catching(["ImportError", "AttributeError"]) if is_fallback else context)
        self._push((*node.orelse, *node.finalbody), context)

    def _with(self, node: ast.With | ast.AsyncWith, context: Context) -> None:
        self._push(node.items, context)
        self._push(node.body, context.catching(caught_by(node)))


def _imports_lazy_annotations(statement: ast.stmt) -> bool:
    is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
    return is_future and any(getattr(alias, "name", "") == "annotations" for alias in ast.iter_child_nodes(statement))


def _under(test: ast.expr, context: Context) -> Context:
    """Return the context of the branches of a condition."""
    is_guard = isinstance(test, ast.Constant) and not test.value
    is_guard = is_guard or any(_TESTS_PRESENCE.match(last_name(node)) for node in ast.walk(test))
    return context.catching([ANY_EXCEPTION]) if is_guard else context


_VISITORS: dict[type[ast.AST], Callable[[Scopes, Any, Context], None]] = {
    ast.Constant: Scopes._nothing,
    ast.Load: Scopes._nothing,
    ast.Name: Scopes._name,
    ast.Attribute: Scopes._attribute,
    ast.Call: Scopes._call,
    ast.Global: Scopes._global,
    ast.AnnAssign: Scopes._annotated_assignment,
    ast.ClassDef: Scopes._class,
    ast.NamedExpr: Scopes._named_expression,
    ast.If: Scopes._if,
    ast.IfExp: Scopes._conditional_expression,
    **dict.fromkeys((ast.Import, ast.ImportFrom), Scopes._import),
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda), Scopes._function),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), Scopes._comprehension),
    **dict.fromkeys((ast.ExceptHandler, ast.MatchAs, ast.MatchStar, ast.MatchMapping), Scopes._capture),
    **dict.fromkeys((ast.Try, ast.TryStar), Scopes._try),
    **dict.fromkeys((ast.With, ast.AsyncWith), Scopes._with),
}
