"""Whether a test means its command line to be rejected."""

import ast
import re

from deplint.flags.source import Unit, UnitKind, last_name

_CATCHERS = re.compile(r"raises|assert_?raises|suppress", re.I)
# A parser does not fail with these, so a test that awaits one has got past the parser.
_UNRELATED_ERRORS = frozenset(
    {"ValueError", "TypeError", "KeyError", "IndexError", "AttributeError", "NotImplementedError", "ImportError"}
    | {"OSError", "FileNotFoundError", "TimeoutExpired", "KeyboardInterrupt"}
)
_REJECTION = re.compile(
    r"\b(?:usage|error):|unrecogni[sz]ed arg|"
    r"no such option|ambiguous option|unknown (?:option|flag|arg)|\bxfail\b|expectedFailure"
    r"""|(?:patch|setattr)[.\w]*\([^)\n]*(?:pars(?:er|e_\w*args)|[."']error|[."']exit)["']""",
    re.I,
)
_STATUS = re.compile(r"code|status|^r[cv]$|^ret|^res$|^result$|main|^call$|^system$|^wait$|^run|^exception$", re.I)
_FAILURE_HELPER = re.compile(r"fail(?:s|ed|ure)|error|reject|nonzero", re.I)


def catches_rejection(errors: ast.expr | None) -> bool:
    """Return whether a parser's error may be among the exceptions that `except` or `raises` names."""
    names = errors.elts if isinstance(errors, ast.Tuple) else [errors]
    return any(name is None or last_name(name) not in _UNRELATED_ERRORS for name in names)


def is_catcher(context: ast.expr) -> bool:
    """Return whether the expression of a `with` may catch a parser's error.

    A bare name counts: it is a context that the test was given, often `raises`.
    """
    if not isinstance(context, ast.Call):
        return isinstance(context, ast.Name)
    return bool(_CATCHERS.search(last_name(context))) and catches_rejection(next(iter(context.args), None))


def expects_rejection(unit: Unit, test: ast.stmt, *, has_status: bool) -> bool:
    """Return whether the test looks for the parser's error message, is marked as failing, or replaces the parser.

    `has_status` says that the flags go to a whole program, which may turn the rejection into an exit status.
    """
    text = unit.text if unit.kind is UnitKind.DEF else unit.text_of(test)
    # Of the rows of a parametrized test, some may be meant for the branch that raises.
    if _REJECTION.search(text) or ("parametrize" in unit.decorators and "raises" in text.lower()):
        return True
    return has_status and any(map(_demands_failure, ast.walk(test)))


def fails(statement: ast.stmt) -> bool:
    """Return whether the statement fails the test."""
    is_call_of_fail = isinstance(statement, ast.Expr) and last_name(statement.value) == "fail"
    return is_call_of_fail or isinstance(statement, ast.Raise)


def _demands_failure(node: ast.AST) -> bool:
    """Return whether the node asserts that the program failed."""
    match node:
        case ast.Assert(test):
            return _means_failure(test, holds=True)
        case ast.If(test, [*_, last]) if fails(last):
            return _means_failure(test, holds=False)
        case ast.Call(_, operands) if (name := last_name(node)).lstrip("_").startswith(("assert", "expect")):
            if _FAILURE_HELPER.search(name):
                return True
            if name in ("assertTrue", "assertFalse"):
                return any(_means_failure(test, holds=name == "assertTrue") for test in operands[:1])
            if len(operands) < 2 or name == "assertNotIn":
                return False
            if name == "assertIn" and not isinstance(operands[1], ast.Tuple | ast.List | ast.Set):
                return _is_flag_in_stderr(operands[0], operands[1])
            return _compares_to_failure(operands[0], operands[1], is_equality=name in ("assertEqual", "assertIs"))
    return False


def _means_failure(test: ast.expr, *, holds: bool) -> bool:
    """Return whether the program has failed when the condition's truth is `holds`."""
    match test:
        case ast.BoolOp(_, claims):
            return any(_means_failure(claim, holds=holds) for claim in claims)
        case ast.UnaryOp(ast.Not(), claim):
            return _means_failure(claim, holds=not holds)
        case ast.Attribute(_, "returncode" | "exit_code" | "exception"):
            return holds
        case ast.Compare(left, [ast.In()], [right]) if holds and _is_flag_in_stderr(left, right):
            return True
        case ast.Compare(left, [operator, *_], [right, *_]):
            return _compares_to_failure(left, right, is_equality=isinstance(operator, ast.Eq | ast.Is) == holds)
    return False


def _is_flag_in_stderr(wanted: ast.expr, output: ast.expr) -> bool:
    """Return whether `wanted in output` looks for a flag in standard error."""
    names = (last_name(node) for node in ast.walk(output))
    is_flag = isinstance(wanted, ast.Constant) and "--" in repr(wanted.value)
    return is_flag and any(name in ("stderr", "err") for name in names)


def _compares_to_failure(left: ast.expr, right: ast.expr, *, is_equality: bool) -> bool:
    if isinstance(left, ast.Tuple) and isinstance(right, ast.Tuple):
        pairs = zip(left.elts, right.elts, strict=False)
        return any(_compares_to_failure(*pair, is_equality=is_equality) for pair in pairs)
    for status, expected in ((left, right), (right, left)):
        if _STATUS.search(last_name(status)):
            if isinstance(expected, ast.Constant) and not isinstance(expected.value, str | bytes):
                return bool(expected.value) == is_equality
            if isinstance(expected, ast.Name | ast.Attribute | ast.Tuple | ast.Set | ast.UnaryOp):
                return not re.search("ok|success", last_name(expected), re.I)
    return False
