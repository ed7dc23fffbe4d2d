"""pip's requirements format, in its own files and inside other manifests."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from deplint.errors import UnreadableError
from deplint.findings import Location
from deplint.manifests.conventions import is_lock_name, purpose_of_file
from deplint.manifests.draft import Draft, quote, read_text, requirement_name
from deplint.manifests.model import ListForm, Purpose, Requirement, Section
from deplint.pypi.names import normalize
from deplint.tree.git import submodule_folders
from deplint.tree.paths import ancestors, escapes, is_under, join, parent

_COMMENT = re.compile(r"(^|\s)#.*")
_INCLUDE = re.compile(r"(?:-r|--requirement\b)[\s=]*(.*)")
_EDITABLE = re.compile(r"""^(?:-e|--editable\b)[\s=]*(["']?)(.*)\1""")  # pip splits options as a shell does
_OPTIONS = re.compile(r"\s--?[a-zA-Z].*")
_VARIABLE = re.compile(r"\$\{\w+\}")
_URL = re.compile(r"[a-z][a-z0-9+]*://|file:|git\+|git@")
_PATH = re.compile(r"\.|[^@;<>=\s]*[/\\]|\S+\.(whl|zip|tar\.\w+|tgz)(?![\w.-])")
_NAME_IN_URL = re.compile(r"[#&]egg=([A-Za-z0-9][\w.-]*?)(?:-\d[\w.]*)?(?![\w.-])")
_ARCHIVE = re.compile(r"(?:^|[/\\])([A-Za-z][\w.-]*?)-\d[^/\\]*\.(?:whl|zip|tar\.\w+|tgz)(?![\w./-])")
_GENERATED = re.compile(
    r"^#.*(generated (by|via|with|from) .*(pip-compile|uv|pdm|poetry|rye|pipenv|hatch)|conda create --name)"
    r"|^\s+# via\b",
    re.I | re.M,
)
_NPM_SCOPE = re.compile(r"^@[\w.-]+/[\w.-]+", re.M)
_DEEPEST_INCLUDE = 50


def read_requirements(draft: Draft) -> None:
    purpose = purpose_of_file(draft.path)
    text = read_text(draft.files, draft.path)
    if _lists_npm_packages(draft, text):
        return
    draft.is_lock = _is_lock(draft, draft.path, text)
    if purpose == Purpose.RUNTIME and not draft.is_lock:
        draft.start_runtime_list(Location(draft.path), ListForm.LINES)
    with draft.reading(purpose):
        RequirementLines(draft, Section(purpose, draft.path)).include(draft.path, Location(draft.path))
    if draft.is_lock:  # it declares nothing, so nothing rests on its being right
        draft.problems.clear()
        draft.unknowns.clear()


def _lists_npm_packages(draft: Draft, text: str) -> bool:
    """Return whether the file names a scoped package, as `@vitejs/plugin-vue`, or is compiled to a lock of npm's."""
    if _NPM_SCOPE.search(text):
        return True
    compiled = draft.path.rpartition(".")[0] + ".json"
    try:
        return draft.files.is_file(compiled) and b'"integrity"' in draft.files.read(compiled)
    except UnreadableError:
        return False


class RequirementLines:
    """Adds lines in pip's syntax to one list."""

    def __init__(self, draft: Draft, section: Section) -> None:
        self._draft = draft
        self._section = section
        self._included: set[str] = set()
        self._depth = 0

    def include(self, path: str, named_at: Location) -> None:
        draft = self._draft
        real_path = draft.files.real_path(path)
        if real_path is None:
            self._unknown(named_at, f"{path} is outside the repository")
        elif not draft.files.is_file(path):
            if _is_in_submodule(draft, real_path):
                self._unknown(named_at, f"{path} is in a git submodule, and is not checked out")
            else:
                draft.problems.append(named_at.saying(f"it names {path}, which does not exist"))
        elif self._depth > _DEEPEST_INCLUDE:
            draft.problems.append(named_at.saying(f"it is past the limit of {_DEEPEST_INCLUDE} nested includes"))
        elif real_path not in self._included:
            self._included.add(real_path)
            self._depth += 1
            try:
                self._add_file(real_path, read_text(draft.files, path))
            except UnreadableError as error:
                draft.problems.append(Location(real_path, error.line, message=error.cause))
            self._depth -= 1

    def add(self, line: str, at: Location) -> None:
        if found := _INCLUDE.match(_COMMENT.sub("", line).strip()):
            self._add_include(found[1].strip("\"'"), at)
            return
        if not (line := _without_options(line)):
            return
        if _URL.match(line) or _PATH.match(line):
            self._add_link(line, at)
        elif not _VARIABLE.search(line):
            self._draft.add(line, self._section, at)
        elif not _VARIABLE.match(line) and (name := requirement_name(_VARIABLE.sub("0", line))):
            self._draft.requirements.append(Requirement(name, self._section, at))
        else:
            self._unknown(at, f"{quote(line)} depends on the environment")

    def _add_file(self, path: str, text: str) -> None:
        requirements = self._draft.requirements
        first = len(requirements)
        for line, at in _logical_lines(path, text):
            self.add(line, at)
        if _is_lock(self._draft, path, text):
            requirements[first:] = [requirement._replace(is_locked=True) for requirement in requirements[first:]]

    def _add_include(self, name: str, at: Location) -> None:
        if _URL.match(name) or _VARIABLE.search(name):
            self._unknown(at, f"{name} is not a file of the repository")
        else:
            self.include(join(parent(at.path), name.replace("\\", "/")), at)

    def _add_link(self, link: str, at: Location) -> None:
        """Add a requirement that is given as a URL or a path."""
        if name := _name_in_link(link):
            self._draft.requirements.append(Requirement(name, self._section, at))
            return
        path = re.sub(r"^file:(///\$\{PROJECT_ROOT\}/?)?|\s*[\[;].*", "", link).replace("\\", "/")
        # pip takes a folder as relative to where it runs, which is usually the file's folder or one above it.
        bases = (parent(at.path), parent(parent(at.path)), "")
        for folder in () if _URL.match(path) else (join(base, path) for base in bases):
            if not escapes(folder) and self._is_project(folder):
                self._draft.requirements.append(Requirement("", self._section, at, folder))
                return
        self._unknown(at, f"{quote(link)} does not say which distribution it is")

    def _is_project(self, folder: str) -> bool:
        return any(self._draft.files.is_file(join(folder, name)) for name in ("pyproject.toml", "setup.py"))

    def _unknown(self, at: Location, cause: str) -> None:
        self._draft.unknowns.append((self._section.purpose, at.saying(cause)))


def name_on_line(line: str) -> str | None:
    """Return the distribution that a line names, or None."""
    line = _without_options(line)
    return _name_in_link(line) if _URL.match(line) or _PATH.match(line) else requirement_name(line)


def is_generated(text: str) -> bool:
    return bool(_GENERATED.search(text))


def _without_options(line: str) -> str:
    line = _OPTIONS.sub("", _EDITABLE.sub(r"\2", _COMMENT.sub("", line).strip()))
    return "" if re.match(r"--?[a-zA-Z]", line) else line.removesuffix(";")  # pip allows an empty marker


def _name_in_link(link: str) -> str | None:
    found = _NAME_IN_URL.search(link) or _ARCHIVE.search(unquote(link))
    return normalize(found[1]) if found else None


def _logical_lines(path: str, text: str) -> Iterator[tuple[str, Location]]:
    """Yield each line that is not empty, with continuations joined and comments removed, and its location."""
    pending: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], start=1):
        line = _COMMENT.sub("", line).rstrip()
        pending.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            if whole := "".join(pending):
                yield whole, Location(path, number - len(pending) + 1, len(whole) - len(whole.lstrip()) + 1)
            pending.clear()


def _is_in_submodule(draft: Draft, path: str) -> bool:
    """Return whether the path is in a git submodule. A vendored project keeps its own `.gitmodules`."""
    for folder in ancestors(parent(path)):
        try:
            text = read_text(draft.files, join(folder, ".gitmodules"))
        except UnreadableError:
            continue
        if any(is_under(path, join(folder, submodule)) for submodule in submodule_folders(text)):
            return True
    return False


def _is_lock(draft: Draft, path: str, text: str) -> bool:
    if path.endswith(".in"):
        return False
    has_source = draft.files.is_file(path.removesuffix(".txt") + ".in")
    return has_source or is_lock_name(path) or is_generated(text)
