"""Values that are not known, or depend on the configuration. `far` is a name that nothing defines."""

import pytest
from starlark_host import Evaluated, plain


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ('["a"] + far', ["a", ...]),
        ('["a"] if far else ["b"]', ["a", "b"]),
        ('("a" if far else "b") + "c"', {"ac", "bc"}),
        ('"%s-%s" % (("a", "b") if far else ("c", "d"))', {"a-b", "c-d"}),
        ('("a" if far else None).upper()', "A"),
        ('len("a" if far else "bb")', {1, 2}),
        ('type(["a"] if far else ["b"])', "list"),
        ("(far or True, far and False)", (True, False)),
        ('far or fail("unset")', ...),
        ('"a" if far else fail("unset")', "a"),
        ("(bool([] + far), len([1] + far), bool([1] + far))", (..., ..., True)),
        ('("a" in ["a", far], "b" in ["a", far], "a" in {far: 1}, "a" in set([far]))', (True, ..., ..., ...)),
        ('{"a": 1, "b": 2}[far]', {1, 2}),
        ('{"a": 1}.get("a" if far else "b", 2)', {1, 2}),
        ("[key for key, _ in dict(**far).items()]", [...]),
        ('{key: value for key, value in [(far, ["a"]), (far.other, ["b"])]}.values()', [["a", "b"]]),
        ('zip(["a", "b"], far)', [("a", ...), ("b", ...)]),
        ('("k v j v".split(" ") if far else far)[1::2]', ["v", "v", ...]),
        ('("k v".split(" ") if far else far)[1::2]', ["v", ...]),
        ("(lambda a, b = 1: b)(**far)", ...),
        ("(lambda: 1)(*far)", 1),
    ],
)
def test_expressions(expression, expected):
    evaluated = Evaluated(f"x = {expression}")
    assert (evaluated["x"], evaluated.errors) == (expected, [])


def test_a_rule_is_given_all_arms_of_a_select():
    evaluated = Evaluated("""
        rule(
            deps = ["always"] + select({"p": ["a"], "q": ["b"]}) + select({far: ["c"], far.other: ["d"]}),
            srcs = {"x": "1"} | select({"p": {"y": "2"}, "q": {}}),
            main = select({"p": "a", "q": "b"}) + ".py",
            tags = select_map(select({"p": ["a"]}), lambda arm: arm + ["b"]),
        )
    """)
    given = evaluated.calls[0][1]
    assert [(dep, dep.conditional) for dep in given["deps"][:3]] == [("always", False), ("a", True), ("b", True)]
    assert given["deps"][3:] == ["c", "d"]
    assert plain(given["srcs"]) == {"x": "1", "y": "2"}
    assert (plain(given["main"]), given["tags"]) == ({"a.py", "b.py"}, ["a", "b"])


def test_what_a_branch_adds_is_conditional_wherever_it_was_written():
    deps = Evaluated("""
        extra, deps = ["b"], ["a"]
        if far:
            deps += extra
            deps.append("c" + "d")
    """).names["deps"]
    assert [(dep, dep.conditional) for dep in deps] == [("a", False), ("b", True), ("cd", True)]


def test_branches_do_not_see_each_others_changes_to_a_dict():
    evaluated = Evaluated("""
        table = {"both": 1, "one": 2, "set": ["a"]}
        if far:
            x = table.pop("both") + table.pop("one")
            table.update(set = ["b"])
        else:
            x = table.pop("both")
    """)
    assert (evaluated["x"], evaluated["table"]) == ({1, 3}, {"one": 2, "set": ["a", "b"]})
    assert not evaluated.vm.failures


@pytest.mark.parametrize(
    "body",
    [
        "if far: fail()",
        "if far: return\n    fail()",
        "if far: return\n    refuse()",
        "for item in [1]:\n        if far: continue\n        fail()",
        "[refuse() for item in far]",
        "if [item for item in [1] if far]: fail()",
        "(refuse if far else len)([])",
    ],
)
def test_a_fail_that_may_not_be_reached_is_no_error(body):
    assert Evaluated(f"def refuse(*args): fail()\ndef check():\n    {body}\ncheck()").errors == []


def test_a_question_about_a_loaded_struct_is_asked_again_if_it_has_effects():
    evaluated = Evaluated("""
        kind = struct(a = 1)
        def quiet(value): return hasattr(value, "a")
        def loud(value): return [far(), True][1]
    """)
    vm, names = evaluated.vm, evaluated.names
    vm.freeze(names.values())
    assert [vm.call(names[name], [names["kind"]], {}) for name in ("quiet", "loud") * 2] == [True] * 4
    assert len(evaluated.calls) == 2


def test_a_fail_that_both_branches_reach_is_an_error():
    assert Evaluated('def check():\n    if far: fail("a")\n    else: fail("b")\ncheck()').errors == ["fail: a"]


def test_recursion_and_loops_that_wait_for_something_unknown_end():
    evaluated = Evaluated("""
        def descend(value):
            return descend(value.inner) if value else "bottom"
        def wait():
            for _ in range(1 << 60):
                if far:
                    return "done"
        x, y = descend(far), wait()
    """)
    assert (evaluated["x"], evaluated["y"]) == ({..., "bottom"}, {"done", None})
