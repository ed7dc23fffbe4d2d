"""setuptools' declarative setup.cfg."""

import configparser
import re
from collections.abc import Iterator

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.backends.setuptools import Find, add_setuptools_code
from deplint.manifests.draft import Draft, read_text, requirement_name
from deplint.manifests.model import ListForm, Purpose, Section
from deplint.manifests.requirements_txt import RequirementLines
from deplint.pypi.names import normalize


class _Config:
    def __init__(self, path: str, text: str) -> None:
        self._path = path
        self._lines = text.split("\n")
        self._parser = configparser.ConfigParser(interpolation=None)
        try:
            self._parser.read_string(text)
        except configparser.MissingSectionHeaderError as error:
            raise UnreadableError("a setting comes before the first [section]", error.lineno) from None
        except configparser.ParsingError as error:
            raise UnreadableError("a line is neither a [section] nor a setting", error.errors[0][0]) from None
        except (configparser.DuplicateSectionError, configparser.DuplicateOptionError) as error:
            raise UnreadableError("a section or setting is given twice", error.lineno or 1) from None

    def section(self, name: str) -> dict[str, str]:
        items = self._parser.items(name) if self._parser.has_section(name) else ()
        return {key.replace("-", "_"): value for key, value in items}

    def place_of(self, section: str, key: str) -> Location:
        header = self._first_line(rf"\s*\[{re.escape(section)}\]", 1)
        return Location(self._path, self._first_line(rf"\s*{re.escape(key).replace('_', '[-_]')}\s*[=:]", header))

    def placed(self, values: list[str], key_at: Location) -> Iterator[tuple[str, Location]]:
        """Yield each value with its location. configparser keeps none, so each is searched for from its key onwards."""
        line = key_at.line
        for value in values:
            start = r"(.*[=:;]\s*|\s*)" if line == key_at.line else r"\s*"
            line = self._first_line(start + re.escape(value) + r"\s*(;|$)", line)
            yield value, Location(self._path, line, max(self._lines[line - 1].rfind(value), 0) + 1)

    def _first_line(self, pattern: str, start: int) -> int:
        """Return the number of the first line from `start` that matches, or `start` if none does."""
        matches = re.compile(pattern, re.I).match
        return next((n for n in range(start, len(self._lines) + 1) if matches(self._lines[n - 1])), start)


def read_setup_cfg(draft: Draft) -> None:
    text = read_text(draft.files, draft.path)
    if not re.search(r"^\s*\[(metadata|options)", text, re.M):  # it only holds the settings of other tools
        return
    config = _Config(draft.path, text)
    options = config.section("options")
    draft.name = normalize(config.section("metadata").get("name", ""))
    if "python_requires" in options:
        draft.support_pythons(options["python_requires"])
    if "install_requires" in options:
        form = None if options["install_requires"].strip().startswith("file:") else ListForm.SETUP_CFG
        draft.start_runtime_list(config.place_of("options", "install_requires"), form)
        _add_list(draft, config, "options", "install_requires", Section(Purpose.RUNTIME, "install_requires"))
    if "tests_require" in options:
        _add_list(draft, config, "options", "tests_require", Section(Purpose.DEVELOPMENT, "tests_require"))
    for section in ("options.extras_require", "extras"):  # the second is pbr's
        for name in config.section(section):
            _add_list(draft, config, section, name, draft.extra(name))
    for group, references in config.section("options.entry_points").items():
        for entry_point, at in config.placed(_split(references), config.place_of("options.entry_points", group)):
            name, _, reference = entry_point.partition("=")
            draft.add_entry_point(group, name, reference, at)
    draft.follow_runtime_list()
    _read_layout(draft, config, options)


def _add_list(draft: Draft, config: _Config, heading: str, key: str, section: Section) -> None:
    value, at = config.section(heading)[key].strip(), config.place_of(heading, key)
    lines = RequirementLines(draft, section)
    if value.startswith("file:"):
        for name in _split(value.removeprefix("file:").replace("\n", ",")):
            lines.include(draft.locate(name), at)
        return
    # On one line a semicolon separates requirements, unless it starts a marker.
    requirements = [value] if requirement_name(value) is not None else _split(config.section(heading)[key], ";")
    for requirement, place in config.placed(requirements, at):
        if "%(" in requirement:
            draft.unknowns.append((section.purpose, place.saying(f"{key} is put together from other settings")))
        else:
            lines.add(requirement.partition(":")[0] if heading == "extras" else requirement, place)


def _read_layout(draft: Draft, config: _Config, options: dict[str, str]) -> None:
    pairs = (item.rpartition("=") for item in _split(options.get("package_dir", "")))
    folders = {name.strip(): folder.strip() for name, _, folder in pairs}
    stated = options.get("packages", "").strip()
    packages: list[str | Find] | None = [*_split(stated)] or None
    if stated in ("find:", "find_namespace:"):
        find = config.section("options.packages.find")
        where = _split(find.get("where", "")) or [folders.get("", "")]
        packages = [Find(where[0], _split(find.get("include", "")), _split(find.get("exclude", "")), stated != "find:")]
    add_setuptools_code(draft, folders, packages, _split(options.get("py_modules", "")))
    draft.is_code_open = "cmdclass" in options or bool(config.section("files"))  # the second is pbr's
    if "include_package_data" in options:
        draft.ships_sdist_files = options["include_package_data"].strip().lower() in ("1", "true", "yes")
    for package, globs in config.section("options.package_data").items():
        draft.package_data += [(package, glob) for glob in _split(globs)]
    for package, globs in config.section("options.exclude_package_data").items():
        draft.excluded_data += [(package, glob) for glob in _split(globs)]
    # setuptools puts the files that its settings name into the sdist.
    named = (value.strip() for value in config.section("metadata").values())
    draft.other_data += [
        draft.locate(name) for value in named if value.startswith("file:") for name in _split(value[5:])
    ]
    for requirement in filter(requirement_name, _split(options.get("setup_requires", ""), ";")):
        draft.add(requirement, Section(Purpose.BUILD, "setup_requires"), config.place_of("options", "setup_requires"))


def _split(value: str, separator: str = ",") -> list[str]:
    return [item.strip() for item in value.split("\n" if "\n" in value else separator) if item.strip()]
