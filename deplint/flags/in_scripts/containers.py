"""The commands of a Dockerfile or a compose file, and where their container has the repository's files."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from deplint.flags.finder import ProgramFinder
from deplint.flags.in_scripts.snippets import Snippet
from deplint.flags.in_scripts.yaml_nodes import child, documents_of, scalars, text_at
from deplint.flags.words import HOLE, ROOT
from deplint.tree.paths import ancestors, basename, join, parent

_INSTRUCTION = re.compile(r"^[ \t]*([A-Za-z]+)[ \t]+((?:[^\n\\]|\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*|\\)*)", re.M)
_CONTINUATION = re.compile(r"\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*")
_INSTRUCTION_OPTIONS = re.compile(r"(?:--\S+[\s\\]+)*")
_STRING = r'"(?:[^"\\]|\\.)*"'
_EXEC_FORM = re.compile(rf"\[(?:[\s\\,]|{_STRING})*\]\s*")
_HERE_DOCUMENT = re.compile(r"""<<-?["']?(\w+)""")
_EXTRA_ARGUMENTS = ' "$@"'  # whoever starts the container can add words


@dataclass
class _Image:
    folder: str = "/"
    mounts: tuple[tuple[str, str], ...] = ()
    entry: Snippet | None = None
    takes_command: bool = True  # an entry point in shell form gets no further words
    command: Snippet | None = None
    runs: list[Snippet] = field(default_factory=list)

    def snippets(self) -> Iterator[Snippet]:
        yield from self.runs
        if self.entry and not self.takes_command:
            yield self.entry._replace(folder=self.folder, mounts=self.mounts)
            return
        parts = [part for part in (self.entry, self.command) if part]
        starts = [self.command] if self.command and not (self.entry and _is_python(self.entry.text)) else []
        if self.entry:
            text = " ".join(part.text for part in parts) + _EXTRA_ARGUMENTS
            starts.append(Snippet(text, min(part.start for part in parts), max(part.end for part in parts)))
        yield from (start._replace(folder=self.folder, mounts=self.mounts) for start in starts)


def dockerfile_snippets(path: str, text: str, finder: ProgramFinder) -> Iterator[Snippet]:
    for image in _images(text, list(ancestors(parent(path))), finder):  # it may be built from any folder above
        yield from image.snippets()


def _images(text: str, contexts: Sequence[str], finder: ProgramFinder) -> list[_Image]:
    """Return the stages of a Dockerfile. `contexts` are the folders that it may be built from."""
    images, stages = [_Image()], dict[str, _Image]()
    position = 0
    while found := _INSTRUCTION.search(text, position):
        image, keyword, position = images[-1], found[1].upper(), found.end()
        rest = _CONTINUATION.sub("\\\n", found[2])
        instruction_options = "".join(_INSTRUCTION_OPTIONS.findall(rest)[:1])
        rest = rest.removeprefix(instruction_options)
        words = rest.replace("\\\n", " ").split()
        snippet = Snippet(_as_shell(rest), *found.span(2), image.folder, image.mounts)
        if document := _HERE_DOCUMENT.search(rest):
            start, position = position, max(position, text.find(f"\n{document[1]}", position))
            is_run_by_shell = keyword == "RUN" and document.start() == 0 and words[1:] in ([], ["bash"], ["sh"])
            if is_run_by_shell and "#!" not in text[start : start + 3]:
                image.runs.append(Snippet(text[start:position], start, position, image.folder, image.mounts))
        elif keyword == "FROM" and words:
            images.append(replace(stages.get(words[0], _Image()), entry=None, command=None, runs=[]))
            stages[words[-1]] = images[-1]
        elif keyword == "WORKDIR" and words:
            image.folder = HOLE if "$" in rest else posixpath.join(image.folder, words[0].strip('"'))
        elif keyword in ("COPY", "ADD") and "--from" not in instruction_options:
            image.mounts += tuple(_copies([word.strip('[]",') for word in words], image.folder, contexts, finder))
        elif keyword == "RUN":
            image.runs.append(snippet)
        elif keyword == "ENTRYPOINT":
            image.entry, image.takes_command = snippet, bool(_EXEC_FORM.fullmatch(rest))
        elif keyword == "CMD":
            image.command = snippet
    return images


def _as_shell(instruction: str) -> str:
    return " ".join(re.findall(_STRING, instruction)) if _EXEC_FORM.fullmatch(instruction) else instruction


def _is_python(entry: str) -> bool:
    return "python" in entry or ".py" in entry


def _copies(words: list[str], folder: str, contexts: Sequence[str], finder: ProgramFinder) -> Iterator[tuple[str, str]]:
    """Yield each path in the container that a COPY or ADD creates, with its source in the repository."""
    for source in (join(context, word.lstrip("/")) for word in words[:-1] for context in contexts):
        destination = posixpath.normpath(posixpath.join(folder, words[-1]))
        if finder.files.is_folder(source):
            yield destination, f"{ROOT}/{source}"
        elif finder.files.is_file(source):
            is_folder = words[-1].endswith(("/", ".")) or "." not in basename(words[-1])
            yield posixpath.join(destination, basename(source)) if is_folder else destination, f"{ROOT}/{source}"


def compose_snippets(path: str, text: str, finder: ProgramFinder) -> Iterator[Snippet]:
    """Yield the command line of each service that has files of the repository. Raises UnreadableError."""
    for document in documents_of(text):
        services = child(document, "services")
        for service in services.values() if isinstance(services, dict) else ():
            image = _image_of(service, parent(path), finder)
            if image.mounts and (snippet := _service_snippet(service, image)):
                yield snippet


def _service_snippet(service: object, image: _Image) -> Snippet | None:
    """Return the service's `entrypoint` and `command` as one line, or None if it sets neither."""
    entrypoint, command = child(service, "entrypoint"), child(service, "command")
    written = [*scalars(entrypoint), *scalars(command)]
    if not written:
        return None
    inherited = ""
    if entrypoint is None and image.entry and image.takes_command and _is_python(image.entry.text):
        inherited = f"{image.entry.text} "
    line = f"{_compose_words(entrypoint)} {_compose_words(command)}".replace("$$", "$")
    if not command:
        line += _EXTRA_ARGUMENTS
    start = min(scalar.start for scalar in written)
    end = max(scalar.end for scalar in written)
    return Snippet(inherited + line, start, end, image.folder, image.mounts, len(inherited))


def _compose_words(node: object) -> str:
    words = [scalar.value.replace("\n", " ") if isinstance(node, tuple) else scalar.value for scalar in scalars(node)]
    if isinstance(node, list):
        return " ".join(shlex.quote(re.sub(r"\$\{[^}]*\}|\$\w+", HOLE, word)) for word in words)
    return "".join(words)


def _image_of(service: object, compose_folder: str, finder: ProgramFinder) -> _Image:
    image = _Image()
    if child(service, "build") is not None:
        context = join(compose_folder, text_at(service, "build") or text_at(service, "build", "context"))
        dockerfile = finder.text(join(context, text_at(service, "build", "dockerfile") or "Dockerfile"))
        image = _images(dockerfile.replace("\r\n", "\n"), [context], finder)[-1]
    image.folder = text_at(service, "working_dir") or image.folder
    for volume in scalars(child(service, "volumes")):
        source, destination, *_ = *volume.value.split(":"), ""
        if source.startswith(".") and destination:
            image.mounts += ((posixpath.normpath(destination), f"{ROOT}/{join(compose_folder, source)}"),)
    return image
