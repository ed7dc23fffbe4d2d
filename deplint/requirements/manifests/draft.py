"""A manifest while it is being read, and the steps that all formats share."""

import codecs
import re

from packaging import requirements as pep508
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from stdlibs import KNOWN_VERSIONS

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.pypi.names import normalize
from deplint.requirements.manifests.conventions import is_development_name
from deplint.requirements.manifests.model import Code, Deptry, Manifest, Purpose, Requirement
from deplint.tasks.files import Files
from deplint.tree.paths import join, parent


class Draft:
    """The fields are those of Manifest."""

    def __init__(self, files: Files, path: str) -> None:
        self.files = files
        self.path = path
        self.folder = parent(path)
        self.name = ""
        self.requirements: list[Requirement] = []
        self.implied: list[str] = []
        self.runtime_at: Location | None = None
        self.runtime_table: tuple[str, ...] = ()
        self.deferred: dict[Purpose, Location] = {}
        self.supplied: list[Purpose] = []
        self.pythons: list[str] = []
        self.code: list[Code] = []
        self.unshipped: list[str] = []
        self.built_modules: list[str] = []
        self.entry_modules: list[str] = []
        self.members: list[str] = []
        self.non_members: list[str] = []
        self.deptry: Deptry | None = None
        self.problems: list[Location] = []
        self.unknowns: list[tuple[Purpose, Location]] = []
        self.is_lock = False

    def finish(self) -> Manifest:
        return Manifest(*(getattr(self, field) for field in Manifest._fields))

    def locate(self, path: str) -> str:
        """A path that the manifest gives, as seen from the root."""
        return join(self.folder, path.replace("\\", "/"))

    def start_runtime_list(self, at: Location) -> None:
        self.runtime_at = self.runtime_at or at
        self.supplied.append(Purpose.RUNTIME)

    def add(self, text: str, purpose: Purpose, group: str, at: Location) -> None:
        """Add a PEP 508 requirement."""
        if name := requirement_name(text):
            self.requirements.append(Requirement(name, purpose, group, at))
            # An extra that is named for a distribution, as in `celery[redis]`, is a way of asking for that one.
            extras = re.match(r"[\w\s.-]+\[(.*?)\]", text) if purpose in (Purpose.RUNTIME, Purpose.EXTRA) else None
            self.implied += map(normalize, re.findall(r"[\w.-]+", extras[1])) if extras and name != self.name else ()
        else:
            self.problems.append(at.saying(f"{quote(text)} is not a valid requirement"))

    def extra(self, name: str) -> tuple[Purpose, str]:
        """The purpose and the description of an extra."""
        self.supplied.append(Purpose.EXTRA)
        name = name.partition(":")[0]  # setuptools allows a marker in the key
        if not name:
            return Purpose.RUNTIME, "the dependencies"
        stated = self.deptry.development_extras if self.deptry else ()
        is_development = normalize(name) in stated or is_development_name(name)
        return Purpose.DEVELOPMENT if is_development else Purpose.EXTRA, f"the extra {name}"

    def add_entry_point(self, reference: str) -> None:
        self.entry_modules.append(reference.partition(":")[0].strip())

    def support_pythons(self, *alternatives: str) -> bool:
        """Record the versions that any of the specifiers allows. False if one is not valid."""
        try:
            allowed = [SpecifierSet(text) for text in alternatives]
        except InvalidSpecifier:
            return False
        # A minor version is supported when its first release is, a very late one, or one that is named.
        named = re.findall(r"\d+\.\d+\.\d+", " ".join(alternatives))
        for minor in KNOWN_VERSIONS:
            releases = [f"{minor}.0", f"{minor}.99", *(each for each in named if each.startswith(minor + "."))]
            if any(specifier.contains(release) for specifier in allowed for release in releases):
                self.pythons.append(minor)
        return True


def requirement_name(text: str) -> str | None:
    try:
        return normalize(pep508.Requirement(text.strip()).name)
    except (pep508.InvalidRequirement, RecursionError):
        return None


def quote(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def read_text(files: Files, path: str) -> str:
    """The text, with `\\n` for every line end. Raises UnreadableError."""
    data = files.read(path)
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if is_wide and path.endswith((".toml", ".cfg")):
        raise UnreadableError("it is saved as UTF-16, but packaging tools need UTF-8")
    # pip falls back on the locale's encoding, and names are ASCII, so a stray byte in a comment does no harm there.
    errors = "strict" if is_wide or path.endswith(".toml") else "replace"
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig", errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"it is not valid {'UTF-16' if is_wide else 'UTF-8'}", line) from None
    if "\0" in text:
        raise UnreadableError("it holds a null byte; save it as UTF-8", text.count("\n", 0, text.index("\0")) + 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")
