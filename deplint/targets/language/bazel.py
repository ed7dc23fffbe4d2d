"""Bazel's globals and rules, from versions 4 to 9 and rules_python. What any of them accepts is accepted."""

import re
from functools import partial

from deplint.engine.files import Files
from deplint.targets.dialects.base import Workspace
from deplint.targets.dialects.bazelrc import Bazelrc
from deplint.targets.dialects.declarations import text_without_comments
from deplint.targets.language.base import Language, Signature, attributes, words
from deplint.tree.paths import join

_FIRST_WITHOUT_EMPTY_GLOBS = 8
_FIRST_WITHOUT_LANGUAGE_RULES = 9
_EVERYWHERE = words(
    """
    abs all any bool depset dict dir enumerate fail float getattr hasattr hash int json len list max min print proto
    range repr reversed select set sorted str tuple type zip Label
    """
)
_IN_BUILD_FILES = _EVERYWHERE | words(
    """
    action_listener alias config_feature_flag config_setting constraint_setting constraint_value distribs environment
    environment_group existing_rule existing_rules exports_files extra_action filegroup genquery genrule glob
    label_flag label_setting licenses module_name module_version native package package_default_visibility
    package_group package_name package_relative_label platform repo_name repository_name starlark_doc_extract
    subpackages test_suite toolchain toolchain_type PACKAGE_NAME REPOSITORY_NAME
    """
)
_IN_MACRO_FILES = _EVERYWHERE | words(
    """
    Actions CcInfo DefaultInfo analysis_test_transition aspect attr cmd_helper config configuration_field exec_group
    exec_transition macro materializer_rule module_extension native provider repository_rule rule struct subrule
    tag_class testing transition visibility py_internal proto_common_do_not_use android_data repo
    ignore_directories
    """
)
_PROVIDER_OR_MODULE = re.compile(r"[A-Z]\w*(?:Info|Provider|Config|Aspect)|\w+_(?:common|aspect|internal|internals)")
_LANGUAGE_RULE = re.compile(
    r"(?:py|sh)_(?:library|binary|test)|py_runtime|proto_(?:library|lang_toolchain)|(?:objc|aar)_(?:library|import)"
    r"|cc_(?:library|binary|test|import|toolchain\w*|(?:proto|shared|static)_library|libc_top_alias)"
    r"|java_(?:library|binary|test|import|plugin\w*|runtime\w*|toolchain\w*|(?:lite_)?proto_library|package_\w+)"
    r"|(?:android|apple|xcode|fdo|j2objc)_\w+|available_xcodes|memprof_profile|propeller_optimize"
)

_COMMON = attributes(
    string="name deprecation generator_name generator_function generator_location",
    strings="visibility tags features transitive_configs",
    labels="""compatible_with restricted_to target_compatible_with exec_compatible_with applicable_licenses
        package_metadata aspect_hints""",
    boolean="testonly",
    dict="exec_properties exec_group_compatible_with",
    any="licenses distribs output_licenses toolchains expect_failure",
)
_PROGRAM = _COMMON | attributes(strings="args env_inherit", dict="env")
_TEST = _PROGRAM | attributes(string="size timeout", boolean="flaky local", integer="shard_count")
_SOURCES = attributes(labels="srcs deps data")
_PYTHON = _SOURCES | attributes(
    labels="pyi_srcs pyi_deps namespace_package_files",
    strings="imports",
    string="srcs_version precompile precompile_invalidation_mode precompile_source_retention",
    any="precompile_optimize_level precompile_add_to_runfiles experimental_venvs_site_packages",
)
_PYTHON_PROGRAM = _PYTHON | attributes(
    label="main",
    string="main_module python_version pyc_collection",
    strings="interpreter_args",
    dict="config_settings",
    any="legacy_create_init stamp default_python_version",
)
_CC = _SOURCES | attributes(labels="hdrs textual_hdrs", strings="copts defines includes linkopts local_defines")
_GENRULE = attributes(
    labels="srcs tools exec_tools",
    strings="outs",
    string="cmd cmd_bash cmd_bat cmd_ps message",
    boolean="executable heuristic_label_expansion local output_to_bindir",
    any="stamp",
)
_PACKAGE = attributes(
    strings="default_visibility features",
    any="""default_applicable_licenses default_package_metadata default_deprecation default_testonly default_hdrs_check
        default_compatible_with default_restricted_to licenses distribs transitive_visibility""",
)
_SIGNATURES = {
    "py_library": Signature(_COMMON | _PYTHON),
    "py_binary": Signature(_PROGRAM | _PYTHON_PROGRAM),
    "py_test": Signature(_TEST | _PYTHON_PROGRAM),
    "sh_library": Signature(_COMMON | _SOURCES),
    "sh_binary": Signature(_PROGRAM | _SOURCES | attributes(boolean="use_bash_launcher"), ["srcs"]),
    "sh_test": Signature(_TEST | _SOURCES | attributes(boolean="use_bash_launcher"), ["srcs"]),
    "cc_library": Signature(_COMMON | _CC, is_complete=False),
    "cc_binary": Signature(_PROGRAM | _CC, is_complete=False),
    "cc_test": Signature(_TEST | _CC, is_complete=False),
    "filegroup": Signature(_COMMON | attributes(labels="srcs data", string="output_group path")),
    "genrule": Signature(_COMMON | _GENRULE, ["outs"]),
    "alias": Signature(_COMMON | attributes(label="actual"), ["actual"]),
    "test_suite": Signature(_COMMON | attributes(labels="tests")),
    "config_setting": Signature(
        _COMMON | attributes(labels="constraint_values", dict="values define_values flag_values")
    ),
    "package_group": Signature(attributes(string="name", strings="packages includes")),
    "package": Signature(_PACKAGE),
    "exports_files": Signature(attributes(any="srcs visibility licenses")),
    "glob": Signature(attributes(any="include exclude exclude_directories allow_empty")),
}
_KNOWN_FILES = {
    "@rules_python//python:defs.bzl": words(
        "PyInfo PyRuntimeInfo current_py_toolchain py_binary py_import py_library py_runtime py_runtime_pair py_test"
    ),
}


def language_of(files: Files, workspace: Workspace) -> Language:
    """Return the language of the workspace's version of Bazel, with its flags."""
    version = re.search(r"(?<![\w.])(\d+)\.", text_without_comments(files, join(workspace.folder, ".bazelversion")))
    major = int(version[1][:3]) if version else 0
    options = Bazelrc(files, workspace.folder)
    rc_text = "".join(text_without_comments(files, path) for path in sorted(options.paths))
    has_language_rules = major < _FIRST_WITHOUT_LANGUAGE_RULES or "incompatible_autoload_externally" in rc_text
    flag = "incompatible_disallow_empty_glob"
    refuses_by_default = major >= _FIRST_WITHOUT_EMPTY_GLOBS or re.search(
        rf"(?m)^(?:build|common)\s.*--{flag}", rc_text
    )
    return Language(
        "Bazel",
        partial(_is_global, has_language_rules=has_language_rules),
        _SIGNATURES,
        is_closed=workspace.is_declared,
        is_strict=True,
        allows_empty_globs=not (refuses_by_default and options.is_on(flag)),
        known_files=_KNOWN_FILES,
        common_attributes=_TEST,
    )


def _is_global(name: str, is_build_file: bool, *, has_language_rules: bool) -> bool:
    if is_build_file:
        return name in _IN_BUILD_FILES or (has_language_rules and bool(_LANGUAGE_RULE.fullmatch(name)))
    return name in _IN_MACRO_FILES or bool(_PROVIDER_OR_MODULE.fullmatch(name))
