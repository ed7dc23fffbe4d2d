"""The requirements in a pyproject.toml: the standard tables, then each tool's own."""

import re

from deplint.manifests.backends import read_layout
from deplint.manifests.draft import Draft, quote, read_text
from deplint.manifests.groups import read_groups
from deplint.manifests.model import DEPENDENCIES, Deptry, ListForm, Purpose, Section
from deplint.manifests.pixi import read_pixi_table
from deplint.manifests.poetry import read_poetry
from deplint.manifests.requirements_txt import RequirementLines
from deplint.manifests.toml_node import TomlNode, parse_toml
from deplint.pypi.names import normalize

_DYNAMIC_PURPOSES = {"dependencies": Purpose.RUNTIME, "optional-dependencies": Purpose.EXTRA}


def read_pyproject(draft: Draft) -> None:
    document = parse_toml(draft, read_text(draft.files, draft.path))
    tool = document["tool"]
    _read_deptry(draft, tool["deptry"])
    _read_project(draft, document["project"])
    read_groups(draft, document["dependency-groups"], tool["deptry.non_dev_dependency_groups"].texts())
    add_list(draft, document["build-system.requires"], Section(Purpose.BUILD, "the build requirements"))
    read_poetry(draft, tool["poetry"])
    _read_flit(draft, tool["flit.metadata"])
    _read_dynamic_files(draft, tool)
    with draft.reading(Purpose.DEVELOPMENT):
        _read_development_tools(draft, tool)
    read_pixi_table(draft, tool["pixi"])
    if not draft.runtime_at and not draft.deferred:
        _add_files(draft, tool["deptry.requirements_files"], DEPENDENCIES)
    _add_files(
        draft, tool["deptry.requirements_files_dev"], Section(Purpose.DEVELOPMENT, "the development requirements")
    )
    draft.members = [draft.locate(pattern) for pattern in tool["uv.workspace.members"].texts()]
    draft.non_members = [draft.locate(pattern) for pattern in tool["uv.workspace.exclude"].texts()]
    draft.uv_sources = [normalize(name) for name, _ in tool["uv.sources"].items()]
    draft.follow_runtime_list()
    read_layout(draft, document)


def add_list(draft: Draft, requirements: TomlNode, section: Section) -> None:
    with draft.reading(section.purpose):
        for element in requirements.strings():
            draft.add(element.value, section, element.at)


def read_python_versions(draft: Draft, specifier: TomlNode) -> None:
    if specifier.text() and not draft.support_pythons(specifier.text()):
        specifier.complain(f"is not a version specifier: {quote(specifier.text())}")


def _read_project(draft: Draft, project: TomlNode) -> None:
    draft.name = normalize(project["name"].text())
    read_python_versions(draft, project["requires-python"])
    if dependencies := project["dependencies"]:
        draft.start_runtime_list(dependencies.at, ListForm.TOML, ("project", "dependencies"))
        add_list(draft, dependencies, DEPENDENCIES)
    for name, requirements in project["optional-dependencies"].items():
        add_list(draft, requirements, draft.extra(name))
    for field in project["dynamic"].strings():
        if field.value in _DYNAMIC_PURPOSES:
            draft.deferred[_DYNAMIC_PURPOSES[field.value]] = field.at
    # PEP 794. A name may be followed by `; private`.
    draft.built_modules += [name.partition(";")[0].strip() for name in project["import-names"].texts()]
    commands = ("console_scripts", project["scripts"]), ("gui_scripts", project["gui-scripts"])
    for group, table in (*commands, *project["entry-points"].items()):
        for name, reference in table.items():
            if isinstance(reference.value, str):
                draft.add_entry_point(group, name, reference.value, reference.at)


def _read_flit(draft: Draft, metadata: TomlNode) -> None:
    if not metadata:
        return
    draft.name = draft.name or normalize(metadata["dist-name"].text() or metadata["module"].text())
    read_python_versions(draft, metadata["requires-python"])
    if requires := metadata["requires"]:
        draft.start_runtime_list(requires.at, ListForm.TOML, ("tool", "flit", "metadata", "requires"))
        add_list(draft, requires, DEPENDENCIES)
    add_list(draft, metadata["dev-requires"], Section(Purpose.DEVELOPMENT, "dev-requires"))
    for name, requirements in metadata["requires-extra"].items():
        add_list(draft, requirements, draft.extra(name))


def _read_dynamic_files(draft: Draft, tool: TomlNode) -> None:
    setuptools, hatch = tool["setuptools.dynamic"], tool["hatch.metadata.hooks.requirements_txt"]
    if not draft.runtime_at:
        for names in (setuptools["dependencies.file"], hatch["files"], hatch["filename"]):
            _add_files(draft, names, DEPENDENCIES)
    for name, source in setuptools["optional-dependencies"].items():
        _add_files(draft, source["file"], draft.extra(name))
    for name, names in hatch["optional-dependencies"].items():
        _add_files(draft, names, draft.extra(name))


def _add_files(draft: Draft, names: TomlNode, section: Section) -> None:
    lines = RequirementLines(draft, section)
    if names and section.purpose is Purpose.RUNTIME:
        draft.start_runtime_list(names.at)
    with draft.reading(section.purpose):
        for name in names.one_or_more_strings():
            lines.include(draft.locate(name.value), name.at)


def _read_development_tools(draft: Draft, tool: TomlNode) -> None:
    lists = [(f"tool.{name}.dev-dependencies", tool[name]["dev-dependencies"]) for name in ("uv", "rye")]
    lists += [(f"the development group {name}", group) for name, group in tool["pdm.dev-dependencies"].items()]
    for name, environment in tool["hatch.envs"].items():
        lists += [(f"the Hatch environment {name}", environment[key]) for key in ("dependencies", "extra-dependencies")]
    for group, requirements in lists:
        lines = RequirementLines(draft, Section(Purpose.DEVELOPMENT, group))
        for element in requirements.strings():
            # Hatch fills in fields such as {root:uri}; only the name in front of them matters.
            lines.add(re.sub(r"(?<!\$)\{.*\}", "${FIELD}", element.value), element.at)


def _read_deptry(draft: Draft, table: TomlNode) -> None:
    if not table:
        return
    ignored = {code: names.texts() for code, names in table["per_rule_ignores"].items()}
    ignored.update((code, ["*"]) for code in table["ignore"].texts())
    excluded = []
    for pattern in (*table["exclude"].one_or_more_strings(), *table["extend_exclude"].one_or_more_strings()):
        try:
            excluded.append(re.compile(pattern.value).pattern)
        except (re.error, OverflowError) as error:
            pattern.complain(f"is not a regular expression: {error}")
    extras = table["optional_dependencies_dev_groups"].texts() + table["pep621_dev_dependency_groups"].texts()
    draft.deptry = Deptry(
        modules={name: modules.texts() for name, modules in table["package_module_name_map"].items()},
        ignored=ignored,
        first_party=table["known_first_party"].texts(),
        excluded=excluded,
        development_extras=[normalize(name) for name in extras],
    )
