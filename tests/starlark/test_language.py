"""The language, where every value is known."""

import pytest
from starlark_host import Evaluated


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("(-7 // 2, -7 % 3, 1 << 70 >> 69, ~5, 7 / 2)", (-4, 2, 2, -6, 3.5)),
        ("(1 == True, 1 == 1.0, [1] == (1,), True in [1])", (False, True, False, False)),
        ('(0 or "a", "" and 1, [] or None)', ("a", "", None)),
        ('"%s %r %d %x%%" % ("a", "b", 3, 255)', 'a "b" 3 ff%'),
        ('"%s" % ["a", None]', '["a", None]'),
        ('"{1}{0}{{{k!r}}}".format("a", 2, k = "v")', '2a{"v"}'),
        ("""f"{1 + 1}{'a'!r}" """, '2"a"'),
        ('str(((1,), {"a": struct(z = 1, b = [])}, set([2])))', '((1,), {"a": struct(b = [], z = 1)}, set([2]))'),
        ("(str(len), str(lambda: 1))", ("<built-in function len>", "<function lambda>")),
        (r'"a\fb\r\nc\n".splitlines()', ["a\fb", "c"]),
        (r'"a\n\nb".splitlines(True)', ["a\n", "\n", "b"]),
        ('("a.b.c".rsplit(".", 1), "aaa".replace("a", "b", 2), "-".join([]))', (["a.b", "c"], "bba", "")),
        ('(hash("abc"), hash("\U0001f600"), hash("a long enough text") < 1 << 31)', (96354, 1772899, True)),
        ('sorted(["bb", "a", "cc"], key = len, reverse = True)', ["bb", "cc", "a"]),
        ('(max("bb", "cc", key = len), min([3, 1]))', ("bb", 1)),
        ('zip(range(1 << 80), ["a"])', [(0, "a")]),
        ("(range(1 << 80)[-1], 5 in range(0, 1 << 80, 5))", ((1 << 80) - 1, True)),
        ("[(a, b) for a in range(3) if a for b in range(a)]", [(1, 0), (2, 0), (2, 1)]),
        ('dict([("a", 1)], b = 2) | {"a": 3}', {"a": 3, "b": 2}),
        ('{"a": 1, "b": 2}.popitem()', ("a", 1)),
        ("list(set([3, 1]) ^ set([1, 2]))", [3, 2]),
        ("(depset([1]) + [2] + depset([3])).to_list()", [1, 2, 3]),
        ("depset([1], transitive = [depset([2, 1])]).to_list()", [2, 1]),
        ('depset([1], order = "preorder", transitive = [depset([2])]).to_list()', [1, 2]),
        ('(getattr(struct(a = 1), "b", 2), dir(struct(b = 1, a = 2)), hasattr([], "pop"))', (2, ["a", "b"], True)),
        ('(type(select({"a": []})), type([1] + select({"a": [2]})), type([]))', ("select", "select", "list")),
        ('(bool(select({"a": []})), select({"a": None}) == None)', (True, False)),
    ],
)
def test_expressions(expression, expected):
    evaluated = Evaluated(f"x = {expression}")
    assert (evaluated["x"], evaluated.errors) == (expected, [])


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ('"a" + 1', "expected a string, found a int"),
        ('{"a": 1}["b"]', "no key 'b' in the dict"),
        ("[1][2]", "index 2 is out of range"),
        ("enumerate()", "cannot call enumerate()"),
        ('"a".strip(1)', "cannot call strip(int)"),
        ('"{0.__class__}".format(1)', "no argument '0.__class__' for the format string"),
        ('"".__class__', "a string has no field or method __class__"),
        ("(x for x in [])", "Starlark has no GeneratorExp syntax"),
        ("(lambda a: a)()", "lambda() is missing its argument a"),
        ("(lambda a: a)(1, 2)", "lambda() got too many positional arguments"),
        ("(lambda a: a)(1, b = 2)", "lambda() got the unexpected argument b"),
        ('far(**select({"on": {1: 2}}))', "a keyword is not a string"),
        ('fail("no", 1)', "fail: no 1"),
    ],
)
def test_a_mistake_costs_its_statement_only(expression, message):
    evaluated = Evaluated(f"x = {expression}\ny = 1")
    assert (evaluated["x"], evaluated["y"], evaluated.errors) == (..., 1, [message])


def test_parameters_and_closures():
    evaluated = Evaluated("""
        def outer(a, b = 2, *rest, c = 3, **more):
            def inner():
                return a, b, rest, c, more
            a += 1
            return inner
        x = outer(0)()
        y = outer(c = 5, d = 6, *[1, 2, 3])()
    """)
    assert evaluated["x"] == (1, 2, (), 3, {})
    assert evaluated["y"] == (2, 2, (3,), 5, {"d": 6})


def test_augmented_assignment_changes_collections_in_place_and_evaluates_its_target_once():
    evaluated = Evaluated("""
        items, table, keys = [1], {}, ["a", "b"]
        def change(first, second, third):
            first += [2]
            second |= {"a": 0, "b": 0}
            second[keys.pop()] += 1
            third += select({"on": [3]})
        change(items, table, items)
    """)
    assert (evaluated["items"], evaluated["table"], evaluated["keys"]) == ([1, 2], {"a": 0, "b": 1}, ["a"])


def test_a_loop_over_a_huge_range_is_a_while_loop():
    evaluated = Evaluated("""
        def root(square):
            for n in range(1 << 60):
                if n * n < square:
                    continue
                break
            return n
        x = root(49)
    """)
    assert evaluated["x"] == 7


def test_a_load_may_put_an_alias_first():
    names = Evaluated('load("@far//:defs.bzl", near = "first", "second")').names
    assert (names["near"].name, names["second"].source) == ("first", "@far//:defs.bzl")


def test_a_string_knows_its_column_in_characters():
    assert Evaluated('\nx = ["é\U0001f600", "b"]').names["x"][1].origin == ("BUILD", 2, 12)
