"""Buck's globals and Python rules, from buck2 and its prelude. A project's own prelude may add to both."""

import re

from deplint.engine.files import Files
from deplint.targets.dialects.base import Workspace
from deplint.targets.dialects.buckconfig import read_config
from deplint.targets.language.base import Language, Signature, attributes, words

_EVERYWHERE = words(
    """
    abs all any attrs bool breakpoint bytes call_stack chr dedupe depset dict dir enum enumerate fail field filter float
    get_base_path get_cell_name getattr glob hasattr hash host_info implicit_package_symbol int isinstance json len
    list load_symbols map max min native oncall ord package_name partial plugins pprint prepr print provider
    provider_field pstr range read_config read_oncall read_package_value read_parent_package_value read_root_config
    record regex regex_match repr repository_name reversed rule rule_exists select select_equal_internal select_fail
    select_incompatible select_map select_test set set_package_value sha1 sha256 soft_error sorted str struct
    sub_packages transition transitive_set tuple type typing warning write_package_value zip anon_rule bxl cmd_args
    dynamic_actions dynattrs eval_type package enforce_visibility_intersection __internal__ include_defs subdir_glob
    get_cfg_constructor set_cfg_constructor
    """
)
_RULE = re.compile(
    r"(?:android|apk|apple|csharp|cxx|cython|erlang|go|haskell|jar|java|js|kotlin|lua|ocaml|prebuilt|robolectric|rust"
    r"|swift|constraint|configuration|configured|command|http|toolchain|versioned)_\w+"
    r"|python_(?:library|binary|test|test_runner|bootstrap_(?:library|binary)|needed_coverage_test|runtime_bundle)"
    r"|alias|config_setting|constraint|cxx|export_file|filegroup|gen_aidl|genrule|git_fetch|keystore|platform|python"
    r"|remote_file|sh_binary|sh_test|test_suite|worker_tool|zip_file|legacy_toolchain|ndk_toolchain|windows_resource"
    r"|core_data_model|exec_platform_marker_constraint|external_test_runner|gwt_binary|llvm_link_bitcode"
    r"|mockingbird_mock|required_reasons_tools|resource_group_map|scene_kit_assets|transformation_spec"
)
_TYPE_OR_PROVIDER = re.compile(r"[A-Z][a-z]\w*")

_COMMON = attributes(
    string="name",
    strings="visibility within_view labels contacts",
    labels="compatible_with target_compatible_with exec_compatible_with tests",
    any="licenses default_target_platform metadata modifiers",
)
_PYTHON = _COMMON | attributes(labels="deps preload_deps", string="base_module main_module main_function")
_LIBRARY = attributes(
    any="""srcs resources type_stubs versioned_srcs versioned_resources platform_srcs platform_resources platform_deps
        platform cxx_platform exclude_deps_from_merged_linking ignore_compile_errors zip_safe typing shard_typing
        typing_validation py_version_for_type_checking lazy_imports_analyzer use_lifeguard_incremental
        attrs_validators validation_deps third_party_project default_host_platform"""
)
_SIGNATURES = {
    "python_library": Signature(_PYTHON | _LIBRARY),
    "python_binary": Signature(
        _PYTHON | attributes(label="main", any="resources"), is_complete=False, lacking=["srcs"]
    ),
    "python_test": Signature(_PYTHON | attributes(any="srcs resources env"), is_complete=False),
    "alias": Signature(_COMMON | attributes(label="actual"), ["actual"], is_complete=False),
}


def language_of(files: Files, workspace: Workspace) -> Language:
    """Return Buck's language."""
    is_bundled = read_config(files, workspace.folder).get("external_cells", {}).get("prelude") == "bundled"
    has_standard_rules = is_bundled and not workspace.implicit_loads
    return Language("Buck", _is_global, _SIGNATURES, is_closed=False, has_standard_rules=has_standard_rules)


def _is_global(name: str, is_build_file: bool) -> bool:
    return name in _EVERYWHERE or bool((_RULE if is_build_file else _TYPE_OR_PROVIDER).fullmatch(name))
