"""What Hatchling ships."""

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.backends.common import default_module, dotted, patterns_in
from deplint.manifests.draft import Draft, read_text
from deplint.manifests.model import Code
from deplint.manifests.toml_node import TomlNode, parse_toml
from deplint.tree.paths import ancestors, is_under, join, parent, relative
from deplint.tree.patterns import compile_pattern

_HOOKS_THAT_SHIP_NO_SOURCE = frozenset({"vcs", "version", "mypyc", "jupyter-builder"})


def read_table(draft: Draft, build: TomlNode) -> None:
    build = _hatch_toml_build(draft) or build

    def option(name: str) -> TomlNode:
        return build["targets.wheel"][name] or build[name]

    packages = _paths(option("packages"))
    explicit = _paths(option("only-include")) or packages
    included = patterns_in(option("include"))
    if not explicit and not included:
        explicit = packages = _default_selection(draft)
    never = [] if option("ignore-vcs").flag(default=False) else _ignored_by_git(draft)
    never += patterns_in(option("exclude"))
    artifacts = patterns_in(option("artifacts"))
    renames = _renames(option("sources"), packages)
    for start in explicit or [""]:
        if explicit or included:
            selection = Code("", only=() if explicit else included, never=() if start.endswith(".py") else never)
            _add_code(draft, start, selection, renames)
        if artifacts:
            _add_code(draft, start, Code("", only=artifacts), renames)
    for source, destination in option("force-include").items():
        name = _name_in_wheel(join("", destination.text()).strip("/"), renames)
        draft.code.append(Code(draft.locate(source), name))
        draft.built_modules.append(name)
    hooks = {name for table in (build["hooks"], build["targets.wheel.hooks"]) for name, _ in table.items()}
    draft.is_code_open = not hooks <= _HOOKS_THAT_SHIP_NO_SOURCE


def _add_code(draft: Draft, start: str, selection: Code, renames: dict[str, str]) -> None:
    """Record `start`, and each moved folder below it, with the patterns of `selection`."""
    moved = [source for source in renames if source != start and is_under(source, start)]
    for path in (start, *moved):
        draft.code.append(selection._replace(path=draft.locate(path), name=_name_in_wheel(path, renames)))


def _hatch_toml_build(draft: Draft) -> TomlNode | None:
    """Return the `[build]` table of a hatch.toml, which takes the place of `[tool.hatch.build]`."""
    path = draft.locate("hatch.toml")
    try:
        return parse_toml(draft, read_text(draft.files, path), path)["build"] if draft.files.is_file(path) else None
    except UnreadableError as error:
        draft.problems.append(Location(path, error.line, message=error.cause))
        return None


def _paths(node: TomlNode) -> list[str]:
    return [join("", path).strip("/") for path in node.texts()]


def _default_selection(draft: Draft) -> list[str]:
    """Return the paths that Hatchling ships when the project lists none."""
    name = default_module(draft)
    if draft.files.is_file(draft.locate(f"{name}/__init__.py")):
        return [name]
    if draft.files.is_file(draft.locate(f"src/{name}/__init__.py")):
        return [f"src/{name}"]
    if draft.files.is_file(draft.locate(f"{name}.py")):
        return [f"{name}.py"]
    folders = draft.files.listing(draft.folder).folders
    return [folder for folder in folders if draft.files.is_file(draft.locate(f"{folder}/{name}/__init__.py"))]


def _ignored_by_git(draft: Draft) -> list[str]:
    """Return the patterns of the nearest .gitignore.

    Hatchling applies them from the project's folder, and to tracked files too.
    """
    path = next(filter(draft.files.is_file, (join(folder, ".gitignore") for folder in ancestors(draft.folder))), None)
    try:
        return list(filter(compile_pattern, read_text(draft.files, path).splitlines())) if path else []
    except UnreadableError:
        return []


def _renames(sources: TomlNode, packages: list[str]) -> dict[str, str]:
    """Return the path in the wheel of each folder that is moved. The first folder that holds a file applies."""
    if isinstance(sources.value, dict):
        stated = {join("", source).strip("/"): destination.text() for source, destination in sources.items()}
    else:
        stated = dict.fromkeys(_paths(sources), "")
    implied = {parent(package): "" for package in packages if parent(package) and package not in stated}
    return dict(sorted({**stated, **implied}.items()))


def _name_in_wheel(path: str, renames: dict[str, str]) -> str:
    source = next((source for source in renames if is_under(path, source)), None)
    return dotted(path if source is None else join(renames[source], relative(path, source)))
