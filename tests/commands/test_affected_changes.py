"""The tests that `affected` lists for one change to a small repository, of which `//other:other_test` is no part."""

import os

import pytest

CART, OTHER = "//shop:cart_test", "//other:other_test"
ALL = [OTHER, CART]
LOCK = """\
idna==3.6
    # via requests
pyyaml==6.0
    # via -r requirements.in
requests==2.31.0
    # via -r requirements.in
"""
HUB = """
    pip = use_extension("@rules_python//python/extensions:pip.bzl", "pip")
    pip.parse(hub_name = "pypi", python_version = "3.11", requirements_lock = "//:lock.txt")
    use_repo(pip, "pypi")
"""
SETTINGS = """
config_setting(name = "fast", values = {"compilation_mode": "opt"})
config_setting(name = "debug", values = {"compilation_mode": "dbg"})
"""
FETCH = 'load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")\n'


def shop(attributes="", before="", after=""):
    """Return the package with the test, which has these further attributes."""
    return {"shop/BUILD": f'{before}\npy_test(name = "cart_test", srcs = ["cart_test.py"], {attributes})\n{after}\n'}


def other(attributes):
    return {"other/BUILD": f'py_test(name = "other_test", srcs = ["other_test.py"], {attributes})\n'}


def listed_after(repo, files, path, old, new):
    """Return the tests that are listed once `old` is `new` in the file. None for `new` deletes the file."""
    marker = {} if "WORKSPACE" in files or ".buckconfig" in files else {"MODULE.bazel": ""}
    usual = {"BUILD": "", "shop/cart_test.py": "", "other/other_test.py": "", **shop(), **other("")}
    repo.write({**marker, **({} if ".buckconfig" in files else usual), **files}).commit()
    if new is None:
        os.remove(path)
    else:
        text = repo.read(path) if os.path.exists(path) else ""
        assert old in text
        repo.write({path: text.replace(old, new, 1).encode()})
    result = repo.run("affected", "--tests", "--jobs=1", "--no-cache")
    assert result.exit_code == 0, result.output
    return result.stdout.split()


def cases(**by_name):
    return pytest.mark.parametrize(("files", "edit", "expected"), by_name.values(), ids=by_name.keys())


MACRO = {
    "defs.bzl": "def shop_py_test(**kwargs):\n    native.py_test(**kwargs)\n",
    "shop/BUILD": 'load("//:defs.bzl", "shop_py_test")\nshop_py_test(name = "cart_test", srcs = ["cart_test.py"])\n',
}
MONEY = {
    **shop('deps = ["//base:money"]'),
    "base/BUILD": """
        package_group(name = "friends", packages = ["//shop/..."])
        py_library(name = "money", srcs = ["sub/money.py"], visibility = [":friends"])
        filegroup(name = "spare")
    """,
    "base/sub/money.py": "",
}
EXPORTED = {**shop('data = ["//base:a.txt"]'), "base/BUILD": 'exports_files(["a.txt", "b.txt"])', "base/a.txt": ""}


@cases(
    deleted_bzl=(MACRO, ("defs.bzl", "", None), [CART]),
    local_read_too_early=(MACRO, ("defs.bzl", "):\n", "):\n    if size:\n        size = 1\n"), [CART]),
    syntax_of_python=(MACRO, ("defs.bzl", "py_test(**kwargs)\n", "py_test(**kwargs, **kwargs)\n"), [CART]),
    narrowed_package_group=(MONEY, ("base/BUILD", "//shop/", "//kiosk/"), [CART]),
    deleted_package=(MONEY, ("base/BUILD", "", None), [CART]),
    deleted_source=(MONEY, ("base/sub/money.py", "", None), [CART]),
    renamed_dep=(MONEY, ("base/BUILD", '"money"', '"cash"'), [CART]),
    new_package_around_a_source=(MONEY, ("base/sub/BUILD", "", ""), [CART]),
    error_beside_a_dep=(MONEY, ("base/BUILD", '"spare"', '"spare", colour = 1'), [CART]),
    load_that_may_fail=(MONEY, ("base/BUILD", "", 'load("@tools//:new.bzl", "x")\n'), [CART]),
    change_beside_a_dep=(MONEY, ("base/BUILD", '"spare"', '"spare", srcs = []'), []),
    cycle_of_loads=(MACRO, ("defs.bzl", "", 'load(":defs.bzl", "shop_py_test")\n'), [CART]),
    function_without_arguments=(MONEY, ("base/BUILD", "", "exports_files()\n"), [CART]),
    syntax_error=({}, ("shop/BUILD", ")", ""), [CART]),
    deleted_test=({}, ("shop/BUILD", "py_test(", "# "), []),
    no_longer_exported=(EXPORTED, ("base/BUILD", '"a.txt", ', ""), [CART]),
    another_file_no_longer_exported=(EXPORTED, ("base/BUILD", ', "b.txt"', ""), []),
)
def test_what_no_longer_builds(repo, files, edit, expected):
    assert listed_after(repo, files, *edit) == expected


def rule(arguments):
    return {"defs.bzl": f"def _impl(ctx):\n    pass\n\nrender = rule(implementation = _impl, {arguments})\n"}


LOAD_RULE = 'load("//:defs.bzl", "render")'
CC_MACRO = {
    **shop('data = ["//fast"]'),
    "common.bzl": 'RUNTIME = ["//base"]\nUNUSED = 1\n',
    "defs.bzl": """
        load(":common.bzl", "RUNTIME")

        def shop_cc_binary(name, srcs):
            native.cc_binary(name = name, srcs = srcs + native.glob(["*.h"]), deps = RUNTIME)
    """,
    "fast/BUILD": 'load("//:defs.bzl", "shop_cc_binary")\nshop_cc_binary(name = "fast", srcs = ["fast.cc"])\n',
    "base/BUILD": 'cc_library(name = "base", srcs = ["base.cc"])\n',
    **dict.fromkeys(["fast/fast.cc", "fast/fast.h", "base/base.cc"], ""),
}
TOOLCHAIN = {
    **shop('data = [":page"]', LOAD_RULE, 'render(name = "page")'),
    **rule('toolchains = ["//style:type"]'),
    "MODULE.bazel": 'register_toolchains("//style:plain")\n',
    "style/BUILD": """
        toolchain_type(name = "type")
        filegroup(name = "sheets", srcs = ["plain.css"])
        toolchain(name = "plain", toolchain = ":sheets", toolchain_type = ":type")
    """,
    "style/plain.css": "",
}
SHARED_SELECT = {
    **shop("env = ENV", 'load("//:env.bzl", "ENV")'),
    "BUILD": SETTINGS,
    "env.bzl": 'ENV = select({"//:fast": {"MODE": "fast"}, "//conditions:default": {}})\n',
}


@cases(
    select_of_dicts=(
        shop('env = select({":fast": {"MODE": "fast"}, "//conditions:default": {}})', after=SETTINGS),
        ("shop/BUILD", '":fast"', '":debug"'),
        [CART],
    ),
    key_of_loaded_select=(SHARED_SELECT, ("env.bzl", "//:fast", "//:debug"), [CART]),
    select_with_two_arguments=(
        shop(after='filegroup(name = "spare", srcs = select({"//conditions:default": []}))'),
        ("shop/BUILD", "[]})", "[]}, {})"),
        [CART],
    ),
    setting_of_loaded_select=(SHARED_SELECT, ("BUILD", '"opt"', '"fastbuild"'), [CART]),
    unused_setting=(SHARED_SELECT, ("BUILD", '"dbg"', '"fastbuild"'), []),
    dict_of_numbers=(shop('exec_properties = {"cpu": 1}'), ("shop/BUILD", "1}", "2}"), [CART]),
    dep_of_cc_macro=(CC_MACRO, ("base/base.cc", "", "int x;"), [CART]),
    glob_of_cc_macro=(CC_MACRO, ("fast/fast.h", "", "int x;"), [CART]),
    dep_named_after_its_macro=(
        CC_MACRO
        | {
            "defs.bzl": 'def shop_cc_binary(name):\n    native.cc_binary(name = name, deps = [":%s_core" % name])',
            "fast/BUILD": """
                load("//:defs.bzl", "shop_cc_binary")
                shop_cc_binary(name = "fast")
                cc_library(name = "fast_core", deps = ["//base"])
            """,
        },
        ("base/base.cc", "", "int x;"),
        [CART],
    ),
    constant_of_cc_macro=(CC_MACRO, ("common.bzl", '"//base"', ""), [CART]),
    constant_that_is_not_used=(CC_MACRO, ("common.bzl", "= 1", "= 2"), []),
    comment_in_cc_macro=(CC_MACRO, ("defs.bzl", "srcs):\n", 'srcs):\n    """Why."""\n    # How.\n'), []),
    declared_output=(
        shop('data = ["rates.json"]', LOAD_RULE, 'render(name = "make", dest = "rates.json", template = "rates.in")')
        | rule('attrs = {"dest": attr.output(), "template": attr.label(allow_single_file = True)}')
        | {"shop/rates.in": "1"},
        ("shop/rates.in", "1", "2"),
        [CART],
    ),
    output_that_is_checked_in_too=(
        shop('data = ["a.txt"]', after='genrule(name = "make", srcs = ["a.in"], outs = ["a.txt"], cmd = "true")')
        | {"shop/a.in": "", "shop/a.txt": ""},
        ("shop/a.in", "", "2"),
        [CART],
    ),
    implicit_output=(
        shop('data = ["rates.json"]', LOAD_RULE, 'render(name = "make", src = "rates.in")')
        | rule('attrs = {"src": attr.label(allow_single_file = True)}, outputs = {"out": "%{src}.json"}')
        | {"shop/rates.in": "1"},
        ("shop/rates.in", "1", "2"),
        [CART],
    ),
    implicit_output_of_native_rule=(
        shop('data = ["app_deploy.jar"]', after='java_binary(name = "app", srcs = ["A.java"])') | {"shop/A.java": ""},
        ("shop/A.java", "", "class A {}"),
        [CART],
    ),
    toolchain_of_one_rule=(TOOLCHAIN, ("style/plain.css", "", "a {}"), [CART]),
    rule_without_a_name=(TOOLCHAIN, ("shop/BUILD", "render(", "render()\nrender("), [CART]),
    test_that_lost_its_name=(
        {
            "defs.bzl": "cart_test = rule(implementation = print, test = True)",
            "shop/BUILD": 'load("//:defs.bzl", "cart_test")\ncart_test(name = "cart_test")',
        },
        ("shop/BUILD", "name =", "title ="),
        [CART],
    ),
    registered_toolchain_is_gone=(TOOLCHAIN, ("style/BUILD", '"plain"', '"bold"'), ALL),
    tests_of_other_languages=(
        {
            **shop(after='sh_test(name = "sh", data = [":cart_test"])\ntest_suite(name = "all", tests = [":sh"])'),
            "go/BUILD": 'load("@go//:def.bzl", "go_test")\ngo_test(name = "go", srcs = [], data = ["//shop:sh"])',
        },
        ("shop/cart_test.py", "", "x = 1"),
        ["//go:go", CART, "//shop:sh"],
    ),
)
def test_what_attributes_do_not_show(repo, files, edit, expected):
    assert listed_after(repo, files, *edit) == expected


@pytest.mark.parametrize("path", ["fixtures/rates.json", "fixtures/new.json"])
def test_a_glob_through_a_linked_folder(repo, path):
    os.mkdir("shop")
    os.symlink("../fixtures", "shop/testdata")
    files = shop('data = glob(["testdata/*.json"])') | {"fixtures/rates.json": ""}
    assert listed_after(repo, files, path, "", "2") == [CART]


def test_a_link_that_leads_elsewhere(repo):
    os.symlink("a.txt", "rates.txt")
    repo.write({"MODULE.bazel": "", "BUILD": 'sh_test(name = "a", data = ["rates.txt"])', "a.txt": "", "b.txt": ""})
    repo.commit()
    os.remove("rates.txt")
    os.symlink("b.txt", "rates.txt")
    assert repo.run("affected", "--jobs=1").stdout == "//:a\n"


RUN_UNDER = {
    ".bazelrc": "test --run_under=//tools:wrap\nbuild --workspace_status_command=tools/status.sh\n",
    "tools/BUILD": 'sh_binary(name = "wrap", srcs = ["wrap.sh"])\n',
    **dict.fromkeys(["tools/wrap.sh", "tools/status.sh", "tools/other.sh"], ""),
}
PATCH = {
    **shop('deps = ["@glaze"]'),
    "MODULE.bazel": 'archives = use_extension("//third:archives.bzl", "archives")\nuse_repo(archives, "glaze")\n',
    "third/BUILD": "",
    "third/archives.bzl": f"""{FETCH}
def _fetch(ctx):
    http_archive(name = "glaze", urls = ["https://example.invalid/glaze.tar.gz"], patches = ["//third:glaze.patch"])

archives = module_extension(implementation = _fetch)
""",
    "third/glaze.patch": "+SHINE = 1\n",
}
SIX = {
    **shop('deps = ["@six"]'),
    "WORKSPACE": 'new_local_repository(name = "six", path = "vendor/six", build_file = "//:six.BUILD")\n',
    "six.BUILD": 'py_library(name = "six", srcs = ["six.py"], deps = ["@//base"])\n',
    "base/BUILD": 'py_library(name = "base", srcs = ["base.py"])\n',
    **dict.fromkeys(["vendor/six/six.py", "base/base.py"], ""),
}
VERSIONS = {
    "WORKSPACE": 'load("//third_party:repos.bzl", "repos")\nrepos()\n',
    "third_party/repos.bzl": """
        load(":versions.bzl", "SIX")

        def repos():
            http_archive(name = "six", url = "https://example.invalid/six-%s.zip" % SIX)
    """,
    "third_party/versions.bzl": 'SIX = "1.15"\n',
    "third_party/BUILD": 'load(":versions.bzl", "SIX")\nfilegroup(name = "notices")\n',
}


@cases(
    comment_in_module_file=({"MODULE.bazel": 'module(name = "shop")\n'}, ("MODULE.bazel", "\n", "\n# Sorted.\n"), []),
    long_expression=({"MODULE.bazel": "X = 1" + " + 1" * 1500}, ("MODULE.bazel", "X = 1", "X = 2"), ALL),
    invalid_module_file=({}, ("MODULE.bazel", "", "module("), ALL),
    comment_in_options=(RUN_UNDER, (".bazelrc", "\n", "  # Why.\n\n# How.\n"), []),
    comment_in_loaded_file=(VERSIONS, ("third_party/versions.bzl", "", "# Why.\n"), []),
    target_in_options=(RUN_UNDER, ("tools/wrap.sh", "", "exit 1"), ALL),
    script_in_options=(RUN_UNDER, ("tools/status.sh", "", "exit 1"), ALL),
    script_beside_those=(RUN_UNDER, ("tools/other.sh", "", "exit 1"), []),
    version_in_shared_bzl=(VERSIONS, ("third_party/versions.bzl", "1.15", "1.16"), ALL),
    symbol_loaded_twice=(VERSIONS, ("third_party/repos.bzl", '"SIX"', '"SIX", "SIX"'), ALL),
    package_of_loaded_file=(VERSIONS, ("third_party/BUILD", "", None), ALL),
    patch_of_module_extension=(PATCH, ("third/glaze.patch", "1", "2"), [CART]),
    patch_by_relative_label=(
        PATCH
        | {"third/archives.bzl": PATCH["third/archives.bzl"].replace('"//third:glaze.patch"', 'Label("glaze.patch")')},
        ("third/glaze.patch", "1", "2"),
        [CART],
    ),
    patch_below_another_repository=(PATCH | other('deps = ["@kiln"]'), ("third/glaze.patch", "1", "2"), ALL),
    patch_that_no_target_names=(PATCH | shop(), ("third/glaze.patch", "1", "2"), ALL),
    file_of_new_local_repository=(SIX, ("vendor/six/six.py", "", "x = 2"), [CART]),
    build_file_of_repository=(SIX, ("six.BUILD", '"six.py"', ""), [CART]),
    dep_back_into_the_checkout=(SIX, ("base/base.py", "", "x = 2"), [CART]),
)
def test_configuration(repo, files, edit, expected):
    assert listed_after(repo, files, *edit) == expected


PIP = {"MODULE.bazel": HUB, "lock.txt": LOCK, **shop('deps = ["@pypi//requests"]'), **other('deps = ["@pypi//pyyaml"]')}
REQUIREMENTS = 'load("@pypi//:requirements.bzl", "all_requirements", "requirement")'
UV_LOCK = """
[[package]]
name = "idna"
version = "3.6"

[[package]]
name = "pyyaml"
version = "6.0"

[[package]]
name = "requests"
dependencies = [{ name = "idna" }]
"""
WITHOUT_MODULES = {
    "WORKSPACE": 'pip_parse(name = "pypi", requirements_lock = "//:lock.txt")\nload("@pypi//:requirements.bzl", "x")',
    "lock.txt": LOCK,
    **shop('deps = ["@pypi//requests"]'),
    "other/BUILD": """
        load("@rules_python//python:defs.bzl", "py_test")
        py_test(name = "other_test", srcs = ["other_test.py"], deps = ["@rules_python//python/runfiles"])
    """,
}
BUMP = ("lock.txt", "idna==3.6", "idna==3.7")


@cases(
    pin_of_a_requirement=(PIP, BUMP, [CART]),
    windows_line_ends=(PIP | {"lock.txt": b"\xef\xbb\xbf" + LOCK.replace("\n", "\r\n").encode()}, BUMP, [CART]),
    without_modules=(WITHOUT_MODULES, BUMP, [CART]),
    another_repository_without_modules=(WITHOUT_MODULES | other('deps = ["@kiln"]'), BUMP, ALL),
    new_hash=(PIP, ("lock.txt", "6.0\n", "6.0 \\\n    --hash=sha256:00\n"), [OTHER]),
    removed_pin=(PIP, ("lock.txt", "idna==3.6\n    # via requests\n", ""), [CART]),
    comment=(PIP, ("lock.txt", "", "# Compiled.\n"), []),
    another_index=(PIP, ("lock.txt", "", "--index-url https://example.invalid\n"), ALL),
    deleted_lock=(PIP, ("lock.txt", "", None), ALL),
    plain_list=(PIP | {"lock.txt": "idna==3.6\npyyaml==6.0\nrequests==2.31.0\n"}, BUMP, ALL),
    by_function=(PIP | shop('deps = [requirement("Requests")]', REQUIREMENTS), BUMP, [CART]),
    by_function_of_another=(PIP | shop('deps = [requirement("PyYAML")]', REQUIREMENTS), BUMP, []),
    all_requirements=(PIP | shop("deps = all_requirements", REQUIREMENTS), BUMP, [CART]),
    macro_that_may_add_a_wheel=(
        PIP | {"shop/BUILD": 'load("@rules//:defs.bzl", "pytest_test")\npytest_test(name = "cart_test", srcs = [])'},
        BUMP,
        [CART],
    ),
    repository_of_one_wheel=(PIP | shop('deps = ["@pypi_requests//:pkg"]'), BUMP, [CART]),
    uv=(
        PIP | {"MODULE.bazel": HUB.replace("lock.txt", "uv.lock"), "uv.lock": UV_LOCK},
        ("uv.lock", "3.6", "3.7"),
        [CART],
    ),
)
def test_lock_files(repo, files, edit, expected):
    assert listed_after(repo, files, *edit) == expected


BUCK = {
    ".buckconfig": "[cells]\nroot = .\ntoolchains = toolchains\nprelude = prelude\n[python]\nrunner = //tools:run\n",
    "shop/BUCK": """
        ENV = {"A": "1"} if read_config("shop", "fast") else {}
        python_test(name = "cart_test", srcs = ["cart_test.py"], env = ENV)
    """,
    "shop/PACKAGE": 'load("//:owners.bzl", "OWNER")\nwrite_package_value("a.b", OWNER)\n',
    "owners.bzl": 'OWNER = "a"\n',
    "other/BUCK": 'cxx_test(name = "other_test", srcs = ["other.cc"])\n',
    "tools/BUCK": 'sh_binary(name = "run", main = "run.sh")\n',
    "toolchains/BUCK": 'export_file(name = "python", src = "python.sh")\n',
    **dict.fromkeys(
        ["shop/cart_test.py", "other/other.cc", "tools/run.sh", "toolchains/python.sh", "prelude/a.py"], ""
    ),
}


@cases(
    condition=(BUCK, ("shop/BUCK", '"fast"', '"slow"'), [CART]),
    file_that_package_loads=(BUCK, ("owners.bzl", '"a"', '"b"'), [CART]),
    comment=(BUCK, (".buckconfig", "", "; Why.\n"), []),
    target_in_configuration=(BUCK, ("tools/run.sh", "", "exit 1"), ALL),
    toolchain=(BUCK, ("toolchains/python.sh", "", "exit 1"), ALL),
    prelude=(BUCK, ("prelude/a.py", "", "x = 1"), ALL),
)
def test_buck(repo, files, edit, expected):
    assert listed_after(repo, files, *edit) == expected
