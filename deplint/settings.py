"""Settings, from `deplint.toml` or `[tool.deplint]`."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

from deplint.errors import DeplintError, did_you_mean
from deplint.targets.labels import parse_label
from deplint.tree.patterns import matcher
from deplint.tree.roles import DEFAULT_TEST_FILES, FileRoles

if TYPE_CHECKING:
    from deplint.engine.snapshot import Snapshot

LEVELS = ("error", "warning", "off")
RULE_KINDS = ("library", "binary", "test", "extension", "none")


@dataclass(frozen=True)
class Settings:
    rules: Mapping[str, str] = field(default_factory=dict)
    exclude: tuple[str, ...] = ()
    per_path_ignores: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    rule_kinds: Mapping[str, str] = field(default_factory=dict)
    prefixes: tuple[str, ...] | None = None  # None: infer them
    import_roots: tuple[str, ...] = ()
    module_labels: Mapping[str, str] = field(default_factory=dict)
    distribution_modules: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    allow_undeclared: tuple[str, ...] = ()
    test_files: tuple[str, ...] = DEFAULT_TEST_FILES
    parse_helpers: tuple[str, ...] = ()
    check_markdown: bool = False

    @property
    def file_roles(self) -> FileRoles:
        return FileRoles(self.test_files)

    def as_table(self) -> dict[str, Any]:
        return {item.name.replace("_", "-"): getattr(self, item.name) for item in fields(self)}


def settings_of(snapshot: "Snapshot") -> Settings:
    """Return the settings, as a dependency of the query that is running."""
    settings: Settings = snapshot.value(SETTINGS)
    return settings


SETTINGS = "settings"  # their name among the inputs of a snapshot
_NAMES = frozenset(item.name for item in fields(Settings))


def load_settings(root: Path, config: Path | None, rule_names: Collection[str]) -> tuple[Settings, Path | None]:
    """Return the settings for `root`, and the file that they came from."""
    for path in [config] if config else [root / "deplint.toml", root / "pyproject.toml"]:
        is_present = path.is_file() or (path.name == "deplint.toml" and os.path.lexists(path))
        table = _read_table(path) if config or is_present else None
        if table is not None:
            try:
                return _validate(table, rule_names), path
            except DeplintError as error:
                raise DeplintError(f"{path}: {error}") from None
    return Settings(), None


def _read_table(path: Path) -> object:
    is_shared = path.name == "pyproject.toml"
    try:
        data = path.read_bytes()
    except OSError as error:
        raise DeplintError(f"{path}: cannot read the settings: {error.strerror}") from None
    if is_shared and b"deplint" not in data:
        return None
    import tomli

    try:
        document = tomli.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        if is_shared and not re.search(rb"tool\s*\.\s*[\"']?deplint", data):
            return None  # a broken manifest that holds no settings is a finding, not the end of the run
        raise DeplintError(f"{path}: cannot read the settings: {error}") from None
    tool = document.get("tool")
    if isinstance(tool, dict) and "deplint" in tool:
        if not is_shared and (stray := [key for key in document if key.replace("-", "_") in _NAMES]):
            raise DeplintError(f"{path}: {stray[0]!r} is outside [tool.deplint]; keep all the settings in one place")
        return tool["deplint"]
    return None if is_shared else document


_Reader = Callable[[str, object], Any]


def _validate(table: object, rule_names: Collection[str]) -> Settings:
    rule_name = _one_of(rule_names, "a rule")
    readers: dict[str, _Reader] = {
        "rules": _table_of(rule_name, _one_of(LEVELS, "one of " + ", ".join(LEVELS))),
        "exclude": _list_of(_pattern),
        "per-path-ignores": _table_of(_pattern, _list_of(rule_name)),
        "rule-kinds": _table_of(_text, _one_of(RULE_KINDS, "one of " + ", ".join(RULE_KINDS))),
        "prefixes": _list_of(_prefix),
        "import-roots": _list_of(_folder),
        "module-labels": _table_of(_text, _label),
        "distribution-modules": _table_of(_text, _list_of(_text)),
        "allow-undeclared": _list_of(_text),
        "test-files": _list_of(_pattern),
        "parse-helpers": _list_of(_text),
        "check-markdown": _boolean,
    }
    if not isinstance(table, dict):
        raise DeplintError("tool.deplint must be a table")
    for key in table:
        if key not in readers:
            hint = did_you_mean(key, readers) or "; the settings are " + ", ".join(readers)
            raise DeplintError(f"unknown setting {key!r}{hint}")
    return Settings(**{key.replace("-", "_"): readers[key](key, value) for key, value in table.items()})


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        hint = " (put quotes around a key that has dots)" if isinstance(value, dict) else ""
        raise DeplintError(f"{key}: expected a string, found {value!r}{hint}")
    return value


def _boolean(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise DeplintError(f"{key}: expected true or false, found {value!r}")
    return value


def _pattern(key: str, value: object) -> str:
    pattern = _text(key, value)
    try:
        matcher((pattern,))
    except DeplintError as error:
        raise DeplintError(f"{key}: {error}") from None
    return pattern


def _folder(key: str, value: object) -> str:
    folder = PurePosixPath(_text(key, value))
    if folder.is_absolute() or ".." in folder.parts:
        raise DeplintError(f"{key}: {value!r} must be a folder inside the root, relative to it")
    return "/".join(folder.parts)


def _prefix(key: str, value: object) -> str:
    return _text(key, value).strip("/")


def _label(key: str, value: object) -> str:
    label = _text(key, value)
    if ("//" not in label and not label.startswith("@")) or parse_label(label) is None:
        raise DeplintError(f"{key}: {label!r} is not a full label, such as //pkg:name")
    return label


def _one_of(choices: Collection[str], what: str) -> _Reader:
    def read(key: str, value: object) -> str:
        word = _text(key, value)
        if word not in choices:
            raise DeplintError(f"{key}: {word!r} is not {what}{did_you_mean(word, choices)}")
        return word

    return read


def _list_of(read_item: _Reader) -> _Reader:
    def read(key: str, value: object) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise DeplintError(f"{key}: expected a list, found {value!r}")
        return tuple(read_item(key, item) for item in value)

    return read


def _table_of(read_key: _Reader, read_value: _Reader) -> _Reader:
    def read(key: str, value: object) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise DeplintError(f"{key}: expected a table, found {value!r}")
        return {read_key(key, name): read_value(f"{key}.{name}", item) for name, item in value.items()}

    return read
