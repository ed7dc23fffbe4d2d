"""Edits that are meant to keep the build working. Bazel still gives the verdict on each."""

import ast
import copy
import re
from collections.abc import Callable

from mechanical_edits import Edit, file_kind
from repository_files import Files, files_of
from repository_model import IMPORT_FORMS, Choices, Import, Library, Repository, new_module

# Each of these changes the repository and returns a description, or returns None if it found nothing to change.
ModelEdit = Callable[[Choices, Repository], str | None]


def sound_edit(choices: Choices, repository: Repository) -> Edit | None:
    """Return an edit of a random kind, or None if the repository has no place for that kind."""
    before = files_of(repository)
    kind = choices.one([*MODEL_EDITS, *TEXT_EDITS])
    if kind in TEXT_EDITS:
        description, changes = TEXT_EDITS[kind](choices, before)
        return Edit(f"sound {kind}", description, changes)
    edited = copy.deepcopy(repository)
    description = MODEL_EDITS[kind](choices, edited)
    if description is None:
        return None
    return Edit(f"sound {kind}", description, dict.fromkeys(before) | files_of(edited))


def _rename(owner: object, attribute: str, what: str, suffix: str = "_v2") -> str:
    old = getattr(owner, attribute)
    setattr(owner, attribute, old + suffix)
    return f"rename the {what} {old} to {old}{suffix} everywhere"


def _rename_file(choices: Choices, repository: Repository) -> str:
    modules = repository.modules
    return choices.one(
        [
            lambda: _rename(choices.one(modules), "name", "module"),
            lambda: _rename(choices.one([module.data for module in modules if module.data]), "name", "data file"),
            lambda: _rename(repository, "macro_file", ".bzl file"),
        ]
    )()


def _rename_target(choices: Choices, repository: Repository) -> str:
    places = [(library, "name", "library") for library in repository.libraries]
    places += [(library, "alias", "alias") for library in repository.libraries if library.alias]
    places += [(repository, "binary", "binary"), (repository, "group", "package group")]
    return _rename(*choices.one(places))


def _rename_macro(choices: Choices, repository: Repository) -> str:
    kind = choices.one(sorted(repository.macros))
    old = repository.macros[kind]
    repository.macros[kind] += "_v2"
    return f"rename the macro {old} to {old}_v2 everywhere"


def _rename_definition(choices: Choices, repository: Repository) -> str:
    place = choices.one(
        [("function", "function", "_v2"), ("constant", "constant", "_V2"), ("class_name", "class", "V2")]
    )
    return _rename(choices.one(repository.modules), *place)


def _rename_package(choices: Choices, repository: Repository) -> str:
    return _rename(choices.one(repository.packages), "name", "package")


def _move_library(choices: Choices, repository: Repository) -> str | None:
    packages = [package for package in repository.packages if package.style != "glob"]
    source, destination = choices.shuffled(packages)
    libraries = repository.libraries_in(source)
    movable = [library for library in libraries if not library.is_generated]
    if len(libraries) < 2 or not movable:
        return None
    library = choices.one(movable)
    library.package = destination
    return f"move the library {library.name} from {source.path} to {destination.path}"


def _add_module(choices: Choices, repository: Repository) -> str:
    importer = choices.one(repository.modules[1:])
    package = choices.one([package for package in repository.packages if package.style != "glob"])
    library = Library(package, "rounding", "rounding_test", choices.one(IMPORT_FORMS))
    importer.imports.append(Import(new_module(library, "rounding"), choices.one(IMPORT_FORMS), ""))
    repository.libraries.insert(1, library)
    return f"add {package.path}:rounding with its test, and import it in {importer.dotted}"


def _remove_import(choices: Choices, repository: Repository) -> str:
    module = choices.one(repository.modules[1:])
    if module.distributions and choices.chance(0.6):
        name, _ = module.distributions.pop()
    else:
        name = module.imports.pop().module.dotted
    return f"remove the import of {name} from {module.dotted}, with its dep"


def _remove_unused(choices: Choices, repository: Repository) -> str | None:
    places = [(module, "unused_function", f"the unused function of {module.dotted}") for module in repository.modules]
    places += [(package, "has_suite", f"the suite of {package.path}") for package in repository.packages]
    places += [(library, "alias", f"the alias of {library.name}") for library in repository.libraries]
    places += [(library, "debug_distribution", f"the select of {library.name}") for library in repository.libraries]
    places += [(module, "data", f"the data of {module.dotted}") for module in repository.modules]
    owner, attribute, what = choices.one([place for place in places if getattr(*place[:2])])
    setattr(owner, attribute, None)
    if attribute == "debug_distribution":
        repository.requirements.remove("click")
    return f"remove {what}, and all that refers to it"


def _reformat(choices: Choices, files: Files) -> tuple[str, Files]:
    path = choices.one([path for path in files if file_kind(path) in ("build", "bzl", "python")])
    text = files[path]
    versions = {
        "put each list on one line": re.sub(r",\n *\]", "]", re.sub(r"\[\n *", "[", text)).replace(
            '",\n        "', '", "'
        ),
        "indent by two spaces": re.sub(r"(?m)^ +", lambda indent: " " * (len(indent[0]) // 2), text),
        "use single quotes": re.sub(r"""(?<!")"([^"'\n]+)"(?!")""", r"'\1'", text) if "'" not in text else text,
        "add a licence comment": f"# Copyright the authors.\n# Licensed under the MIT licence.\n\n{text}",
    }
    how = choices.one([how for how, version in versions.items() if version != text])
    return f"{path}: {how}", {path: versions[how]}


def _reorder(choices: Choices, files: Files) -> tuple[str, Files]:
    path = choices.one([path for path in files if file_kind(path) == "build" and path != "WORKSPACE"])
    if choices.chance(0.5):
        blocks = files[path].rstrip("\n").split("\n\n")
        head = [block for block in blocks if block.startswith(("load(", "package("))]
        return f"{path}: shuffle the targets", {path: "\n\n".join(head + choices.shuffled(blocks[len(head) :])) + "\n"}
    lines = files[path].splitlines(keepends=True)
    for node in ast.walk(ast.parse(files[path])):
        if isinstance(node, ast.List) and node.end_lineno > node.lineno:
            entries = slice(node.lineno, node.end_lineno - 1)
            lines[entries] = reversed(lines[entries])
    return f"{path}: reverse each list", {path: "".join(lines)}


MODEL_EDITS: dict[str, ModelEdit] = {
    "rename file": _rename_file,
    "rename target": _rename_target,
    "rename macro": _rename_macro,
    "rename definition": _rename_definition,
    "rename package": _rename_package,
    "move library": _move_library,
    "add module": _add_module,
    "remove import": _remove_import,
    "remove unused": _remove_unused,
}
TEXT_EDITS = {"reformat": _reformat, "reorder": _reorder}
