"""conda's environment.yml, and conda's packages wherever they are listed."""

import re

import yaml

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.conventions import is_lock_name, purpose_of_file
from deplint.manifests.draft import Draft, quote, read_text
from deplint.manifests.model import Purpose, Requirement, Section
from deplint.manifests.requirements_txt import RequirementLines
from deplint.pypi.conda_names import distribution_of_conda_package

# A match specification: `conda-forge::numpy>=2`, `python=3.12=build`, `pytorch 2.*`.
_SPECIFICATION = re.compile(r"(?:\S+::)?(\w[\w.+-]*)\s*(.*)")
_MINOR_VERSION = re.compile(r"=*\s*(\d+\.\d+)(?![\d,|]|.*[<>|])")


def read_environment(draft: Draft) -> None:
    section = Section(purpose_of_file(draft.path), draft.path)
    dependencies = _value_of(_parsed(read_text(draft.files, draft.path)), "dependencies")
    draft.is_lock = is_lock_name(draft.path)
    if section.purpose is not Purpose.DEVELOPMENT and not draft.is_lock:  # each file is a whole environment
        draft.start_runtime_list(_at(draft, dependencies) if dependencies else Location(draft.path))
    with draft.reading(section.purpose):
        for item in dependencies.value if isinstance(dependencies, yaml.SequenceNode) else ():
            _read_item(draft, item, section)


def add_conda_package(draft: Draft, name: str, version: str, section: Section, at: Location) -> None:
    if name != "python":
        draft.requirements.append(Requirement(distribution_of_conda_package(name), section, at, is_conda=True))
    elif section.purpose is Purpose.RUNTIME and not draft.pythons and version.strip("* "):
        minor = _MINOR_VERSION.match(version)
        draft.support_pythons(*([f"=={minor[1]}.*"] if minor else version.split("|")))


def _read_item(draft: Draft, item: yaml.Node, section: Section) -> None:
    at = _at(draft, item)
    if isinstance(item, yaml.ScalarNode):
        if specification := _SPECIFICATION.fullmatch(item.value):
            add_conda_package(draft, specification[1], specification[2], section, at)
        elif item.value:
            draft.unknowns.append((section.purpose, at.saying(f"{quote(item.value)} does not name a package")))
    elif (for_pip := _value_of(item, "pip")) is not None:
        lines = RequirementLines(draft, section)
        for line in for_pip.value if isinstance(for_pip, yaml.SequenceNode) else [for_pip]:
            if isinstance(line, yaml.ScalarNode):
                lines.add(re.sub(r"^-r\s*file:", "-r ", line.value), _at(draft, line))
            else:
                draft.problems.append(_at(draft, line).saying("an entry of the pip list must be a requirement"))
    else:
        draft.unknowns.append((section.purpose, at.saying("this entry is neither a package nor the pip list")))


def _parsed(text: str) -> yaml.Node | None:
    try:
        # The loader that is written in C has no limit on nesting.
        document: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise UnreadableError("it is not valid YAML", line) from None
    return document


def _value_of(table: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = table.value if isinstance(table, yaml.MappingNode) else ()
    return next((value for name, value in pairs if name.value == key), None)


def _at(draft: Draft, node: yaml.Node) -> Location:
    return Location(draft.path, node.start_mark.line + 1, node.start_mark.column + 1)
