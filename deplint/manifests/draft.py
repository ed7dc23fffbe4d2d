"""A manifest while it is being read, and the steps that all formats share."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager

from packaging import requirements as pep508
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from stdlibs import KNOWN_VERSIONS

from deplint.engine.files import Files
from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.conventions import is_development_extra
from deplint.manifests.model import (
    DEPENDENCIES,
    Backend,
    Code,
    Deptry,
    EntryPoint,
    ListForm,
    Manifest,
    Purpose,
    Requirement,
    Section,
)
from deplint.pypi.names import normalize
from deplint.tree.paths import join, parent


class Draft:
    """A mutable Manifest, which a reader fills in. `Manifest` documents the fields."""

    def __init__(self, files: Files, path: str) -> None:
        self.files = files
        self.path = path
        self.folder = parent(path)
        self.name = ""
        self.requirements: list[Requirement] = []
        self.runtime_at: Location | None = None
        self.runtime_form: ListForm | None = None
        self.runtime_table: tuple[str, ...] = ()
        self.deferred: dict[Purpose, Location] = {}
        self.supplied: list[Purpose] = []
        self.pythons: list[str] = []
        self.backend: Backend | None = None
        self.code: list[Code] = []
        self.is_code_open = False
        self.package_data: list[tuple[str, str]] = []
        self.excluded_data: list[tuple[str, str]] = []
        self.other_data: list[str] = []
        self.ships_sdist_files: bool | None = None
        self.built_modules: list[str] = []
        self.has_extensions = False
        self.entry_points: list[EntryPoint] = []
        self.entry_modules: list[str] = []
        self.plugins: list[tuple[str, str]] = []
        self.scripts: dict[str, str] = {}
        self.members: list[str] = []
        self.non_members: list[str] = []
        self.uv_sources: list[str] = []
        self.deptry: Deptry | None = None
        self.problems: list[Location] = []
        self.development_problems: list[Location] = []
        self.unknowns: list[tuple[Purpose, Location]] = []
        self.is_lock = False

    def finish(self) -> Manifest:
        return Manifest(*(getattr(self, field) for field in Manifest._fields))

    def locate(self, path: str) -> str:
        """Return a path that is written in the manifest as a path from the repository's root."""
        return join(self.folder, path.replace("\\", "/"))

    def start_runtime_list(self, at: Location, form: ListForm | None = None, table: tuple[str, ...] = ()) -> None:
        self.runtime_at, self.runtime_form, self.runtime_table = at, form, table
        self.supplied.append(Purpose.RUNTIME)

    def follow_runtime_list(self) -> None:
        """Point at the requirements file from which this manifest takes its runtime requirements, if it does."""
        first = next((requirement for requirement in self.requirements if requirement.purpose is Purpose.RUNTIME), None)
        if first and not self.runtime_form and not first.is_locked and first.at.path.endswith((".txt", ".in")):
            self.runtime_at, self.runtime_form = Location(first.at.path), ListForm.LINES

    def add(self, text: str, section: Section, at: Location) -> None:
        """Add a PEP 508 requirement."""
        if parsed := parse_requirement(text):
            extras = sorted(map(normalize, parsed.extras))
            marker = joined_markers(section.marker, str(parsed.marker or ""))
            requirement = Requirement(normalize(parsed.name), section, at, extras=extras, marker=marker)
            is_limited = any(clause.operator in ("<", "<=", "==", "~=") for clause in parsed.specifier)
            self.requirements.append(requirement._replace(upper_limit=str(parsed.specifier) if is_limited else ""))
        else:
            with self.reading(section.purpose):
                self.problems.append(at.saying(f"{quote(text)} is not a valid requirement"))

    @contextmanager
    def reading(self, purpose: Purpose) -> Iterator[None]:
        """Return a context in which a list for this purpose is read, so that its problems are known as its own."""
        first = len(self.problems)
        yield
        if purpose is Purpose.DEVELOPMENT:
            self.development_problems += self.problems[first:]

    def extra(self, key: str) -> Section:
        """Record that the manifest lists extras, and return the section for the extra `key`."""
        self.supplied.append(Purpose.EXTRA)
        name, _, marker = key.partition(":")  # setuptools allows a marker in the key
        if not name:
            return DEPENDENCIES._replace(marker=marker)
        stated = self.deptry.development_extras if self.deptry else ()
        is_development = normalize(name) in stated or is_development_extra(name)
        purpose = Purpose.DEVELOPMENT if is_development else Purpose.EXTRA
        return Section(purpose, f"the extra {name}", normalize(name), marker)

    def add_entry_point(self, group: str, name: str, reference: str, at: Location) -> None:
        module, _, attribute = (part.strip() for part in reference.partition("[")[0].partition(":"))
        entry_point = EntryPoint(group, name.strip(), module, attribute, at)
        self.entry_points.append(entry_point)
        self.entry_modules.append(module)
        if not entry_point.is_command:
            self.plugins.append((group, module))
        elif "[" not in reference:  # in `shop.cli:main [cli]`, the command says that it needs an extra
            self.scripts[name.strip()] = module

    def support_pythons(self, *alternatives: str) -> bool:
        """Record the Python versions that any of the specifiers allows. Return False if one is not valid."""
        try:
            allowed = [SpecifierSet(text) for text in alternatives]
        except InvalidSpecifier:
            return False
        # A minor version is supported when its first release is, a very late one, or one that is named.
        named = re.findall(r"\d+\.\d+\.\d+", " ".join(alternatives))
        for minor in KNOWN_VERSIONS:
            releases = [f"{minor}.0", f"{minor}.99", *(release for release in named if release.startswith(minor + "."))]
            if any(specifier.contains(release) for specifier in allowed for release in releases):
                self.pythons.append(minor)
        return True


def parse_requirement(text: str) -> pep508.Requirement | None:
    try:
        return pep508.Requirement(text.strip())
    except (pep508.InvalidRequirement, RecursionError):
        return None


def requirement_name(text: str) -> str | None:
    parsed = parse_requirement(text)
    return normalize(parsed.name) if parsed else None


def joined_markers(*markers: str) -> str:
    """Return an environment marker that holds where all the given ones do."""
    given = [marker for marker in markers if marker]
    return " and ".join(f"({marker})" if len(given) > 1 else marker for marker in given)


def quote(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def read_text(files: Files, path: str) -> str:
    """Return the file's text, with `\\n` for every line end. Raises UnreadableError."""
    data = files.read(path)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if is_wide and path.endswith((".toml", ".cfg", "Pipfile")):
        raise UnreadableError("it is saved as UTF-16, but packaging tools need UTF-8")
    # pip falls back on the locale's encoding, and names are ASCII, so a stray byte in a comment is harmless there.
    errors = "strict" if is_wide or path.endswith(".toml") else "replace"
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig", errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"it is not valid {'UTF-16' if is_wide else 'UTF-8'}", line) from None
    if "\0" in text:
        raise UnreadableError("it holds a null byte; save it as UTF-8", text.count("\n", 0, text.index("\0")) + 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")
