"""Buck: cells, `.buckconfig`, `base_module`, and visibility patterns."""

import re
from collections.abc import Iterator, Sequence

from deplint.engine.files import Files
from deplint.targets.dialects.base import Dialect, Workspace
from deplint.targets.dialects.buckconfig import Config, build_file_names, config_paths, read_config, words_of
from deplint.targets.globs import GlobStyle
from deplint.targets.labels import Label
from deplint.targets.model import Target
from deplint.tree.build_files import BUCK_BUILD_FILES, BUCK_CONFIG, BUCK_PACKAGE_FILES
from deplint.tree.paths import is_under, join, parent

_PATTERN = re.compile(r"@?([\w.-]*)//([^:]*?)(?:/?(\.\.\.)|:([^:]*))?")
# Buck 1 reads none of these sections, and buck2 cannot start without its cells.
_BUCK2_SECTIONS = ("cells", "cell_aliases", "external_cells", "buck2")
_DEFAULT_BUILD_FILES = ("BUCK.v2", "BUCK")


class Buck(Dialect):
    name = "buck"
    public = "PUBLIC"
    workspace_wide = "PUBLIC"
    takes_bare_names = False
    has_monorepo_cells = True
    glob_style = GlobStyle(ignores_case=True, has_classes=True, stars_match_dotfiles=False, needs_star=True)
    ignores_files = True
    package_files = BUCK_PACKAGE_FILES
    configuration_fields = frozenset({"is_oss", "is_fbcode", "is_xplat"})
    private_folders = frozenset({"fb", "facebook", "meta_only"})
    takes_relative_packages = True
    has_one_import_root = True
    main_is_a_source = True
    reads_directives = False
    library_kinds = ("python_library", "python_bootstrap_library")
    option_comment = r"^[ \t]*[#;].*"
    prelude_cell = "prelude"
    toolchains_cell = "toolchains"
    rule_prefix = "python"

    def workspaces(self, files: Files) -> Iterator[Workspace]:
        projects = {parent(path) for path in files.named(BUCK_CONFIG)}
        found: dict[str, Workspace] = {}
        for folder in sorted({"", *projects}, key=lambda path: (len(path), path)):
            if folder in found:
                continue  # a cell of a project further up
            of_project = read_config(files, folder)
            cells = _cells(files, folder, of_project, {})
            may_be_buck1 = not _is_for_buck2(files, folder, of_project)
            names = {place: name for name, place in reversed(cells.items())}
            for place in sorted({folder, *cells.values()} - found.keys()):
                config = read_config(files, place)
                found[place] = Workspace(
                    self.name,
                    place,
                    build_file_names(config) or _usual_build_files(files, place, is_declared=folder in projects),
                    cells if place == folder else _cells(files, place, config, cells),
                    ignored=_ignored(config),
                    cell="" if place == folder else names[place],
                    is_declared=folder in projects,
                    may_be_buck1=may_be_buck1,
                    boundary_exceptions=_boundary_exceptions(place, config, may_be_buck1=may_be_buck1),
                    implicit_loads=words_of(config.get("buildfile", {}).get("includes", "")),
                )
        return iter(found.values())

    def configuration(self, files: Files, workspace: Workspace) -> set[str]:
        return config_paths(files, workspace.folder) | {join(workspace.folder, ".buckversion")}

    def is_native(self, symbol: str, loaded_from: str) -> bool:
        owner = symbol.rpartition(".")[0]
        return owner in ("", "native", "prelude") and (not loaded_from or "prelude//" in loaded_from)

    def module_paths(self, target: Target, package: str, file: str, destination: str) -> tuple[str, bool]:
        base = "" if "bootstrap" in target.kind else target.base_module  # bootstrap rules have one flat folder
        return join(package if base is None else base.replace(".", "/"), destination), base is None

    def parse_pattern(self, text: str) -> Label | None:
        if text.startswith(":"):
            return Label("", None, text[1:])
        found = _PATTERN.fullmatch(text)
        if not found:
            return None
        cell, package, recursive, name = found.groups()
        return Label(cell, package, recursive or (package.rpartition("/")[2] if name is None else name))

    def admits(self, pattern: Label, package: str, name: str) -> bool | None:
        if pattern.name == "...":
            return is_under(package, pattern.package or "")
        return package == pattern.package and pattern.name in ("", name)

    def pattern_for(self, repository: str, package: str) -> str:
        return f"{repository}//{package}:"

    def repository_prefix(self, name: str) -> str:
        return name

    def wrapped_rule(self, keywords: Sequence[str]) -> str | None:
        return "_kind" if "_kind" in keywords else None

    def has_sources_as_keys(self, loaded_from: str) -> bool:
        return loaded_from.removeprefix("@").startswith("fbcode_macros//")

    def takes_modules_from(self, user_kind: str, dep_kind: str) -> bool:
        # Bootstrap rules have a provider of their own, which the other Python rules neither read nor give.
        return ("bootstrap" in user_kind) == ("bootstrap" in dep_kind)

    def plain_name(self, name: str) -> str:
        return name.partition("[")[0].partition("#")[0]


def _is_for_buck2(files: Files, folder: str, config: Config) -> bool:
    """Return whether the project has a setting or a file that only buck2 uses."""
    if any(section in config for section in _BUCK2_SECTIONS) or "prelude" in config.get("repositories", {}):
        return True
    return "name_v2" in config.get("buildfile", {}) or files.is_file(join(folder, ".buckroot"))


def _usual_build_files(files: Files, folder: str, *, is_declared: bool) -> tuple[str, ...]:
    """Return the names of the build files of a cell that configures none.

    Buck reads only BUCK then, so a TARGETS file came with vendored code. A cell with more TARGETS files than BUCK
    files is built with a configuration that the checkout lacks.
    """
    counts = {name: sum(is_under(path, folder) for path in files.named(name)) for name in BUCK_BUILD_FILES}
    of_default = sum(counts[name] for name in _DEFAULT_BUILD_FILES)
    uses_default = is_declared and of_default > 0 and of_default >= sum(counts.values()) - of_default
    return _DEFAULT_BUILD_FILES if uses_default else BUCK_BUILD_FILES


def _cells(files: Files, folder: str, config: Config, of_project: dict[str, str]) -> dict[str, str]:
    """Return the folder of each cell, by name. The project's cells hold in every cell, whose own aliases win."""
    declared = config.get("repositories", {}) | config.get("cells", {})
    cells = {name: join(folder, path) for name, path in declared.items()}
    cells = {name: place for name, place in cells.items() if files.is_folder(place)} | of_project
    aliases = config.get("repository_aliases", {}) | config.get("cell_aliases", {})
    return cells | {alias: cells[name] for alias, name in aliases.items() if name in cells}


def _ignored(config: Config) -> tuple[str, ...]:
    patterns = (pattern.strip().rstrip("/") for pattern in config.get("project", {}).get("ignore", "").split(","))
    return ("buck-out", *filter(None, patterns))


def _boundary_exceptions(folder: str, config: Config, *, may_be_buck1: bool) -> tuple[str, ...]:
    project = config.get("project", {})
    # Whether Buck 1 checks this unasked depends on its release.
    by_default = "false" if may_be_buck1 and "package_boundary_exceptions" not in project else "true"
    if project.get("check_package_boundary", by_default).lower() == "false":
        return (folder,)
    return tuple(join(folder, path) for path in words_of(project.get("package_boundary_exceptions", "")))
