"""What a rule or macro is, as far as its name tells."""

import re
from functools import cache

from deplint.targets.model import Role

_PYTHON_WORD = re.compile(r"py[23]?|python[23]?|pytype|pytest|pyunit")
_BINDING_WORDS = frozenset({"pybind", "pybind11", "nanobind", "pywrap", "pyo3", "cython", "pyx"})
_SCHEMA_WORDS = frozenset({"proto", "grpc", "thrift", "pb2", "flatbuffer", "flatbuffers"})
_TEST_WORDS = frozenset({"test", "tests", "unittest", "pytest", "pyunit"})
_NOT_SOURCE_WORDS = frozenset(
    {"prebuilt", "genrule", "filegroup", "wheel", "toolchain", "runtime", "stubgen", "lint", "format", "cc", "cxx"}
)
_OTHER_LANGUAGE = re.compile(
    r"(?:^|_)(?:cc|cxx|cpp|objc|apple|swift|android|java|kt|rust|go|cuda|rocm|ts|js|sh)_(?:\w+_)?"
    r"(?:library|binary|test|unittest|benchmark)$"
)
# Those of rules_python and of Buck's prelude, and the names that their wrappers keep.
STANDARD_KIND = re.compile(r"(?:py|python|pytype)(?:_strict)?_(?:library|binary|test|unittest|proto_library)")
OVERRIDABLE_ALIASES = ("label_flag", "label_setting")
_CYTHON = re.compile(r"(?:^|_)(?:cython|pyx)_(?:library|module|binary)$")
_SIGN_OF_PYTHON = re.compile(r"(?<![a-zA-Z])(?:py(?:[23ix]|test|type|unit|bind|pi)?|[pc]ython)(?![a-z])")
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")
_CALLED = re.compile(r"\b(\w++)\(")
_BY_NAME = {
    **dict.fromkeys(("alias", "versioned_alias", "configured_alias", *OVERRIDABLE_ALIASES), Role.ALIAS),
    **dict.fromkeys(("filegroup", "export_file"), Role.FILES),
    "package_group": Role.PACKAGE_GROUP,
    **dict.fromkeys(
        (
            *("genrule", "proto_library", "config_setting", "test_suite", "platform", "toolchain", "toolchain_type"),
            *("constraint_setting", "constraint_value", "string_flag", "bool_flag", "bzl_library"),
            *("command_alias", "http_archive", "http_file", "remote_file", "prebuilt_python_library", "cc_import"),
            *("copy_file", "write_file", "expand_template", "py_runtime", "py_runtime_pair", "genquery"),
        ),
        Role.OTHER,
    ),
}


def short_kind(name: str) -> str:
    """Return the last part of a rule's dotted name, without leading underscores."""
    return name.rpartition(".")[2].lstrip("_")


@cache
def role_by_name(kind: str) -> Role:
    if kind in _BY_NAME:
        return _BY_NAME[kind]
    words = kind.split("_")
    is_python = has_python_word(kind)
    if _CYTHON.search(kind) or ("extension" in words and (is_python or _BINDING_WORDS.intersection(words))):
        return Role.EXTENSION
    if is_python and _SCHEMA_WORDS.intersection(words) and words[-1] not in _TEST_WORDS:
        return Role.GENERATOR
    if is_python and not _NOT_SOURCE_WORDS.intersection(words) and words[-1] in {"library", "binary", *_TEST_WORDS}:
        return _python_role(words)
    return Role.OTHER if is_other_language(kind) else Role.UNKNOWN


def role_with_python_sources(kind: str) -> Role:
    """Return the role of a call whose `srcs` hold Python files."""
    role, words = role_by_name(kind), kind.split("_")
    is_python = role is Role.UNKNOWN and has_python_word(kind) and not _NOT_SOURCE_WORDS.intersection(words)
    return _python_role(words) if is_python else role


@cache
def is_other_language(kind: str) -> bool:
    return bool(_OTHER_LANGUAGE.search(kind)) and not has_python_word(kind)


def has_python_word(kind: str) -> bool:
    return any(map(_PYTHON_WORD.fullmatch, kind.split("_")))


def mentions_python(code: str) -> bool:
    """Return whether the code has a word for Python, as in `py_test` or `"a.py"`, outside its comments."""
    return bool(_SIGN_OF_PYTHON.search(_COMMENT.sub(lambda found: found[1] or "", code)))


def names_python_rule(code: str) -> bool:
    return any(has_python_word(name) for name in set(_CALLED.findall(code)))


def _python_role(words: list[str]) -> Role:
    if "library" in words:
        return Role.LIBRARY
    if _TEST_WORDS.intersection(words):
        return Role.TEST
    return Role.BINARY if "binary" in words else Role.LIBRARY
