"""Gazelle's directives and manifest, as far as they bear on which dep an import needs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from deplint.engine.files import Files
from deplint.engine.queries import Component, Table, changed_keys, memo, query, query_with_parts
from deplint.engine.snapshot import Snapshot
from deplint.engine.tasks import Task
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.targets.globs import glob_matcher
from deplint.targets.model import Role
from deplint.targets.workspaces import DIALECTS, Workspaces
from deplint.tree.paths import join, parent, relative

if TYPE_CHECKING:
    from deplint.targets.gazelle_regexp import LabelPattern

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*gazelle:(\w+)(.*)", re.M)
_ROLES = {
    "py_library": Role.LIBRARY,
    "py_binary": Role.BINARY,
    "py_test": Role.TEST,
    "py_proto_library": Role.GENERATOR,
}
_MOST_MANIFEST_DEPTH = 20


class GazelleManifest(NamedTuple):
    hub: str
    distributions: Mapping[str, str]  # by module
    problem: Location | None = None  # why it could not be read


class Directives(NamedTuple):
    """What holds in one folder."""

    resolved: Mapping[str, str] = {}  # labels by module
    resolved_by_regex: Sequence["LabelPattern"] = ()
    ignored_modules: frozenset[str] = frozenset()
    ignored_files: frozenset[str] = frozenset()
    excluded: Sequence[tuple[str, str]] = ()  # a folder, and a glob below it
    manifests: Sequence[GazelleManifest] = ()  # the nearest first
    options: Mapping[str, str] = {}
    mapped_kinds: Mapping[str, tuple[str, str]] = {}  # for a rule, the macro to write and the file that has it

    def label_for(self, module: str) -> str | None:
        if module in self.resolved:
            return self.resolved[module]
        return next(filter(None, (pattern.label_for(module) for pattern in self.resolved_by_regex)), None)

    def pip_label(self, hub: str, distribution: str) -> str:
        name = self.options.get("python_label_convention", "").replace("$distribution_name$", distribution)
        separator = {"pep503": "-", "none": None}.get(self.options.get("python_label_normalization", ""), "_")
        name = name or distribution
        return f"@{hub}//{re.sub(r'[-_.]+', separator, name).lower().strip(separator) if separator else name}"

    def skips(self, path: str) -> bool:
        if self.options.get("python_extension") == "disabled" or path.rpartition("/")[2] in self.ignored_files:
            return True
        inside = ((relative(path, folder), pattern) for folder, pattern in self.excluded)
        return any(glob_matcher(pattern)(rest) or glob_matcher(f"{pattern}/**")(rest) for rest, pattern in inside)


NO_DIRECTIVES = Directives()


class Gazelle(Component):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self._reads_directives = DIALECTS[dialect].reads_directives
        self._build_files = Workspaces.of(snapshot).build_files(dialect)
        self._stated = Table(self._directives_by_folder)

    @query_with_parts(changed_keys)
    def _directives_by_folder(self) -> dict[str, list[tuple[str, str]]]:
        found = _DIRECTIVES.on(self.snapshot).map(list(self._build_files.values())) if self._reads_directives else {}
        return {parent(path): stated for path, stated in found.items() if stated}

    @property
    def is_in_use(self) -> bool:
        return self._is_in_use()

    @query
    def _is_in_use(self) -> bool:
        return self._reads_directives and bool(self._stated or self.files.named("gazelle_python.yaml"))

    def rule_kinds(self) -> dict[str, Role]:
        kinds: dict[str, Role] = {}
        for name, value in chain.from_iterable(self._stated.values()):
            if name in ("map_kind", "alias_kind") and len(words := value.split()) >= 2:
                standard, macro = words[:2] if name == "map_kind" else words[1::-1]
                if standard in _ROLES:
                    kinds[macro] = _ROLES[standard]
        return kinds

    def forbids_edits(self, folder: str) -> bool:
        return any(name == "ignore" for name, _ in self._stated.get(folder, ()))

    def builds_python(self, folder: str) -> bool:
        """Whether a directive or a manifest shows that Gazelle makes the folder's Python targets."""
        found = self.at(folder)
        is_told = any(name.startswith("py") for name in (*found.options, *found.mapped_kinds))
        return is_told or any((found.manifests, found.resolved, found.ignored_files, found.ignored_modules))

    @query
    def python_roots(self) -> list[str]:
        return [folder for folder, stated in self._stated.items() if any(name == "python_root" for name, _ in stated)]

    @memo
    def at(self, folder: str) -> Directives:
        if not self.is_in_use:
            return NO_DIRECTIVES
        found = self.at(parent(folder)) if folder else NO_DIRECTIVES
        for name, value in self._stated.get(folder, ()):
            found = _apply(found, self._build_files[folder], name, value)
        path = join(folder, found.options.get("python_manifest_file_name", "gazelle_python.yaml"))
        if self.files.is_file(path):
            found = found._replace(manifests=(_MANIFEST.on(self.snapshot)(path), *found.manifests))
        return found


def _apply(found: Directives, build_file: str, name: str, value: str) -> Directives:
    words, items = value.split(), value.replace(",", " ").split()
    if name == "resolve" and len(words) >= 3 and words[0] == "py":
        return found._replace(resolved={**found.resolved, words[-2]: words[-1]})
    if name == "resolve_regexp" and len(words) >= 3 and words[0] == "py":
        from deplint.targets.gazelle_regexp import LabelPattern  # few repositories need its library

        pattern = LabelPattern(build_file, words[-2], words[-1])
        return found._replace(resolved_by_regex=(pattern, *found.resolved_by_regex))
    if name == "python_ignore_dependencies":
        return found._replace(ignored_modules=found.ignored_modules.union(items))
    if name == "python_ignore_files":
        return found._replace(ignored_files=found.ignored_files.union(items))
    if name == "map_kind" and len(words) == 3:
        return found._replace(mapped_kinds={**found.mapped_kinds, words[0]: (words[1], words[2])})
    if name == "exclude":
        return found._replace(excluded=(*found.excluded, (parent(build_file), value)))
    return found._replace(options={**found.options, name: value})


def _read_directives(files: Files, path: str, _context: None) -> list[tuple[str, str]]:
    try:
        data = files.read(path)
    except UnreadableError:
        return []  # evaluating the file reports it
    stated = _DIRECTIVE.findall(data.decode("utf-8-sig", "replace").replace("\r", "\n")) if b"gazelle:" in data else []
    return [(name, value.strip()) for name, value in stated]


def _read_manifest(files: Files, path: str, _context: None) -> GazelleManifest:
    import yaml

    try:
        stated = dict(_scalars(files.read(path)))
    except UnreadableError as error:
        return GazelleManifest("", {}, Location(path, message=error.cause))
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        cause = f"it is not valid YAML: {problem or getattr(error, 'reason', error)}"
        return GazelleManifest("", {}, Location(path, mark.line + 1 if mark else 1, message=cause))
    if stated and not any(keys[0] in ("manifest", "integrity") for keys in stated):
        return GazelleManifest("", {}, Location(path, message="it has no `manifest` key; have Gazelle write it again"))
    hub = stated.get(("manifest", "pip_deps_repository_name")) or stated.get(("manifest", "pip_repository", "name"))
    mapping = {keys[-1]: name for keys, name in stated.items() if keys[:-1] == ("manifest", "modules_mapping")}
    return GazelleManifest(hub or "pip", mapping)


def _scalars(data: bytes) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each plain value with the keys above it. Loading the document instead could expand aliases, or crash in C."""
    import yaml

    keys: list[str | None] = []  # for each open collection, the key whose value comes next
    for event in yaml.parse(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            keys.append(None)
            if len(keys) > _MOST_MANIFEST_DEPTH:
                raise UnreadableError(f"it is past the limit of depth ({_MOST_MANIFEST_DEPTH} levels)")
        elif isinstance(event, yaml.CollectionEndEvent):
            keys[-2:] = [None] * (len(keys) > 1)
        elif keys and isinstance(event, yaml.NodeEvent):
            text = getattr(event, "value", "")
            if text and keys[-1] is not None:
                yield tuple(key or "" for key in keys), text
            keys[-1] = text if keys[-1] is None else None


_DIRECTIVES = Task(_read_directives)
_MANIFEST = Task(_read_manifest)
