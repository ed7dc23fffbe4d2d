"""Seeded random Starlark expressions. They are typed, so that Bazel accepts every one of them."""

import random
import re

WORDS = [
    "alpha",
    "Beta",
    "a_b_c",
    "x-y",
    "one two",
    "v1.2.3",
    "",
    "ABC",
    "aXbXc",
    " pad ",
    "l1\\nl2\\r\\n",
    "42",
    "a/b",
]

# `<kind>` is an expression of that kind.
FORMS = {
    "str": [
        "(<str> + <str>)",
        "(<str> * (<int> % 3))",
        '("%s_%d" % (<str>, <int>))',
        '("%r|%s|%%" % (<any>, <any>))',
        # Bazel 7 departs from the specification for negative numbers, which it writes in two's complement.
        '("%x %o %X" % (abs(<int>), abs(<int>), abs(<int>)))',
        '("%s" % (<any>,))',
        '("<%s>" % <strs>)',
        '"{}-{}".format(<any>, <str>)',
        '"{1}{0}{1}".format(<str>, <int>)',
        '"{{{a}}}{b}".format(a = <str>, b = <any>)',
        'spread("{a}".format, [], dict(<dict>, a = <str>))',
        'spread("{}{}".format, (<str>, <int>), {})',
        "<str>.upper()",
        "<str>.lower()",
        "<str>.title()",
        "<str>.capitalize()",
        "<str>.strip()",
        "<str>.strip(<str>)",
        "<str>.lstrip(<str>)",
        "<str>.rstrip(<sep>)",
        "<str>.replace(<str>, <str>)",
        "<str>.replace(<sep>, <str>, <small>)",
        "<str>.removeprefix(<sep>)",
        "<str>.removesuffix(<sep>)",
        "<str>.partition(<sep>)[<int> % 3]",
        "<str>.rpartition(<sep>)[<int> % 3]",
        "<str>[<small>:<small>]",
        "<str>[<small>:]",
        "<str>[::-1]",
        "<str>[<small>:<small>:-2]",
        '(<str> + "z")[-1]',
        "<str>.join(<strs>)",
        "<sep>.join(<dict>)",
        "str(<any>)",
        "repr(<any>)",
        "type(<any>)",
        "type(select({<default>: <any>}))",
        "type(<strs> + select({<default>: <strs>}))",
        "(<str> if <bool> else <str>)",
        "(<str> or <str>)",
        "(<str> and <str>)",
        "<dict>.get(<str>, <str>)",
        "dict(<dict>).pop(<str>, <str>)",
        "dict(<dict>).setdefault(<str>, <str>)",
        "dict(<dict>, z = <str>).popitem()[0]",
        "max(<strs> + [<str>])",
        "min(<str>, <str>)",
        "(<strs> + [<str>]).pop()",
        "pair(<str>, <str>).second",
        'getattr(pair(<str>, <str>), <field>, "none")',
        "spread(describe, [<str>] + <strs>, {<field>: <any>})",
        "describe(<str>, flag = <bool>)",
        "prefixer(<str>)(<str>)",
        "first_long(<strs>, <small>)",
        "package_name()",
    ],
    "int": [
        "(<int> + <int>)",
        "(<int> - <int>)",
        "(<int> * <int>)",
        "(<int> // <divisor>)",
        "(<int> % <divisor>)",
        "(<int> & <int> | <int> ^ <int>)",
        "(<int> << (<int> % 40))",
        "(<int> >> (<int> % 4))",
        "(-<int>)",
        "(~<int>)",
        "abs(<int>)",
        "len(<str>)",
        "len(<strs>)",
        "len(<dict>)",
        "len(range(<small>, <small>, <divisor>))",
        "hash(<str>)",
        "int(<bool>)",
        "int(str(<int>))",
        'int("%x" % abs(<int>), 16)',
        "int(<small> / <divisor>)",
        "<str>.find(<str>)",
        "<str>.rfind(<sep>)",
        "<str>.find(<sep>, <small>, <small>)",
        "<str>.count(<sep>)",
        '(<strs> + ["a"]).index("a")',
        "max(<int>, <int>, <int>)",
        "total(<ints>)",
    ],
    "bool": [
        "(<any> == <any>)",
        "(<str> != <str>)",
        "(<str> < <str>)",
        "(<int> >= <int>)",
        "(<strs> <= <strs>)",
        "((<int>, <str>) > (<int>, <str>))",
        "(<dict> == <dict>)",
        "(<sep> in <str>)",
        "(<any> in <strs>)",
        "(<str> not in <dict>)",
        "(<small> in range(<small>))",
        "(not <any>)",
        "(<bool> and <bool> or <bool>)",
        "bool(<any>)",
        "bool(select({<default>: <strs>}))",
        "any(<strs>)",
        "all(<ints>)",
        "<str>.startswith(<str>)",
        "<str>.endswith((<sep>, <sep>))",
        "<str>.startswith(<sep>, <small>)",
        *(f"<str>.is{what}()" for what in ("alnum", "alpha", "digit", "lower", "space", "title", "upper")),
        "hasattr(pair(1, 2), <field>)",
        "(pair(<small>, <sep>) == pair(<small>, <sep>))",
    ],
    "strs": [
        "[<str>, <str>]",
        "(<strs> + <strs>)",
        "(<strs> * (<int> % 3))",
        "<strs>[<small>:<small>]",
        "<strs>[::<divisor>]",
        "<str>.split(<sep>)",
        "<str>.split(<sep>, <int> % 3)",
        "<str>.rsplit(<sep>, 1)",
        "<str>.splitlines()",
        "<str>.splitlines(True)",
        "list(<str>.elems())",
        "sorted(<strs>)",
        "sorted(<strs>, key = len, reverse = <bool>)",
        "sorted(<dict>)",
        "reversed(<strs>)",
        "list(tuple(<strs>))",
        "<dict>.keys()",
        "<dict>.values()",
        "[<str> + s for s in <strs>]",
        "[s.upper() for s in <strs> if s if <bool>]",
        "[s + t for s in <strs>[:3] for t in [s, <sep>]]",
        '["%d%s" % (i, s) for i, s in enumerate(<strs>, <small>)]',
        "[s + str(i) for s, i in zip(<strs>, <ints>)]",
        "[k + v for (k, v) in <dict>.items()]",
        "depset(<strs>, transitive = [depset(<strs>)]).to_list()",
        "reworked(<strs>, <str>)",
        "grown_through_alias(<strs>, <str>)",
        "by_length(<strs>)",
    ],
    "ints": [
        "[<int>, <int>]",
        "list(range(<small>))",
        "list(range(<small>, <small>, <divisor>))",
        "list(range(9)[<small>:<small>])",
        "[len(s) for s in <strs>]",
        "sorted(<ints>, reverse = True)",
    ],
    "dict": [
        "{<str>: <str>}",
        "{s: s + <str> for s in <strs>}",
        "{v: k for k, v in <dict>.items() if <bool>}",
        "dict(<dict>, key = <str>)",
        "dict(zip(<strs>, <strs>))",
        "(<dict> | <dict>)",
        "merged(<dict>, <dict>)",
    ],
    "any": [
        *("<str>", "<int>", "<bool>", "<strs>", "<dict>", "<ints>", "None", "(<str>,)", "(<int>, <bool>)"),
        *("(<small> / <divisor>)", "pair(<str>, <int>)", "{<small>: [<bool>, None]}"),
    ],
}
LEAVES = {
    "str": [f'"{word}"' for word in WORDS],
    "int": ["0", "1", "7", "(-3)", "255", "0x10", "0o17"],
    "bool": ["True", "False"],
    "strs": ["[]", '["b", "a", "ccc"]', '["x", "", "x"]', "NAMES"],
    "ints": ["[]", "[3, 0, 2]"],
    "dict": ["{}", '{"a": "1", "alpha": "2"}', "TABLE"],
    "any": ["None", "1", '"a"', "True", "1.0"],
    "small": ["0", "1", "2", "3", "5", "(-1)", "(-2)", "(-6)"],
    "divisor": ["1", "2", "3", "(-1)", "(-2)"],
    "sep": ['"a"', '"_"', '"X"', '"."', '" "', '"al"'],
    "field": ['"first"', '"second"', '"third"'],
    "default": ['"//conditions:default"'],
}

# What the forms call, to bring in the statements that a BUILD file may not hold.
LIBRARY = '''
NAMES = ["lib", "Main", "a_b"]
TABLE = dict(x = "y", lib = "")

def pair(first, second):
    return struct(first = first, second = second)

def describe(text, number = 5, *more, flag = None, **extra):
    return "{} {} {} {} {}".format(text, number, more, flag, extra)

def spread(function, args, kwargs):
    return function(*args, **kwargs)

def prefixer(prefix):
    def add(text):
        return prefix + text
    return lambda text: add(add(text))

def first_long(texts, length):
    for text in texts:
        if not text:
            continue
        elif len(text) > length:
            break
    return text if texts else "none"

def total(numbers):
    result = 0
    for number in numbers:
        result += number
        result *= 2
    return result

def reworked(texts, text):
    own = list(texts)
    own.insert(1, text)
    own.extend(own[:2])
    own.remove(text)
    own.append(text)
    own[0], own[-1] = own[-1], own[0]
    return own

def grown_through_alias(texts, text):
    own = list(texts)
    alias, other = own, own
    alias += [text]
    other += select({"//conditions:default": ["unseen"]})
    return own

def by_length(texts):
    groups, pending = {}, list(texts)
    for text in texts:
        groups.setdefault(len(text), []).append(text)
    for _ in texts[:1]:
        groups[pending.pop() and 0 or 0] = []
        pending.append(0)
        groups[pending.pop()] += ["once"]
    return ["+".join(group) for group in groups.values()]

def merged(first, second):
    own = dict(first)
    alias = own
    alias |= second
    own.update([("pair", "p")], word = "w")
    return own

def as_name(value):
    """A name that differs whenever the value does, and still shows it."""
    text = repr(value)
    return "%s_%d" % ("".join([c if c.isalnum() else "_" for c in text[:60].elems()]), hash(text))
'''
EXPORTS = re.findall(r"^(?:def )?(\w+)(?: =|\()", LIBRARY, re.M)
_HOLE = re.compile("<({})>".format("|".join(LEAVES)))


def expression(chance: random.Random, kind: str, depth: int) -> str:
    if depth == 0 or kind not in FORMS:
        return chance.choice(LEAVES[kind])
    form = chance.choice(FORMS[kind])
    return _HOLE.sub(lambda hole: expression(chance, hole[1], chance.randrange(depth // 2, depth)), form)
