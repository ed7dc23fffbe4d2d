"""Changes to a generated repository of the kinds that people make before they run `deplint sync`."""

import copy
import posixpath
import re
from collections.abc import Callable, Iterator

from edit_sequence import digest_of
from mechanical_edits import Edit, edits_by_kind, file_kind
from repository_files import Files, files_of
from repository_model import DISTRIBUTIONS, IMPORT_FORMS, Choices, Import, Repository, generate
from sound_edits import MODEL_EDITS

SECOND_CHANGE_SHARE = 0.2
TEST = 'import unittest\n\nimport {module}\n\nif __name__ == "__main__":\n    unittest.main()\n'

Changes = dict[str, str | None]
# Each returns a description and the changed files, or None if it found nothing to change.
Change = Callable[[Choices, Repository, Files], tuple[str, Changes] | None]


def commented(files: Files, choices: Choices) -> Files:
    """Return the files with comments above some calls and beside some entries, so that their loss can be seen."""
    result = dict(files)
    for path in (path for path in files if file_kind(path) == "build" and path != "WORKSPACE"):
        lines = []
        for number, line in enumerate(files[path].splitlines()):
            if re.fullmatch(r"\w+\(", line) and choices.chance(0.3):
                lines.append(f"# Why {path} has line {number}.")
            is_entry = re.fullmatch(r' +"[^"]+",', line) and choices.chance(0.3)
            lines.append(line + (f"  # {choices.one(['keep', f'see line {number}'])}" if is_entry else ""))
        result[path] = "\n".join(lines) + "\n"
    return result


def changes_of(seed: int) -> tuple[Files, Iterator[tuple[Edit, Files]]]:
    """Return the repository of this seed, and distinct changes to it, each with the changed files."""
    repository, choices = generate(seed), Choices(f"unsynced {seed}")
    base = commented(files_of(repository), choices)

    def one_change() -> Edit | None:
        kind = choices.one(sorted(CHANGES))
        made = CHANGES[kind](choices, repository, base)
        return Edit(kind, *made) if made else None

    def changes() -> Iterator[tuple[Edit, Files]]:
        seen = {digest_of(base)}
        while True:
            edit = one_change()
            second = one_change() if edit and choices.chance(SECOND_CHANGE_SHARE) else None
            if edit and second and second.changes.keys().isdisjoint(edit.changes):
                edit = Edit("two changes", f"{edit.description}; {second.description}", edit.changes | second.changes)
            if edit and (digest := digest_of(files := edit.applied_to(base))) not in seen:
                seen.add(digest)
                yield edit, files

    return base, changes()


def _without_build_files(repository: Repository, edited: Repository) -> Changes:
    """Return what differs between the two repositories, other than in Starlark files."""
    before, after = files_of(repository), files_of(edited)
    paths = (path for path in {*before, *after} if file_kind(path) not in ("build", "bzl"))
    return {path: after.get(path) for path in sorted(paths) if before.get(path) != after.get(path)}


def _sources_of(model_edit: Callable[[Choices, Repository], str | None]) -> Change:
    def change(choices: Choices, repository: Repository, _base: Files) -> tuple[str, Changes] | None:
        edited = copy.deepcopy(repository)
        description = model_edit(choices, edited)
        return (f"{description}, in sources only", _without_build_files(repository, edited)) if description else None

    return change


def _add_import(choices: Choices, repository: Repository) -> str:
    importer = choices.one(repository.modules[1:])
    if choices.chance(0.3):
        name = choices.one(sorted(DISTRIBUTIONS))
        importer.distributions.append((name, "dotted"))
        return f"import {name} in {importer.dotted}"
    imported = choices.one([module for module in repository.modules if module is not importer])
    importer.imports.append(Import(imported, choices.one(IMPORT_FORMS), ""))
    return f"import {imported.dotted} in {importer.dotted}"


def _delete_library(choices: Choices, repository: Repository) -> str:
    library = choices.one(repository.libraries[1:-1])
    repository.libraries.remove(library)
    for module in repository.modules:
        module.imports = [use for use in module.imports if use.module.library is not library]
    return f"delete the library {library.name} with its test and its imports"


def _move_package(choices: Choices, repository: Repository, base: Files) -> tuple[str, Changes]:
    edited = copy.deepcopy(repository)
    package = choices.one(edited.packages)
    old = package.path
    package.name += "_v2"
    build_file = repository.build_file
    moved = {f"{old}/{build_file}": None, f"{package.path}/{build_file}": base[f"{old}/{build_file}"]}
    return f"move {old} to {package.path}, with its build file", _without_build_files(repository, edited) | moved


def _add_test(choices: Choices, repository: Repository, _base: Files) -> tuple[str, Changes]:
    folder = choices.one(repository.packages).path + choices.one(["", "", "/checks", "/data"])
    module = choices.one(repository.modules).dotted
    return f"add a test of {module} in {folder}", {f"{folder}/extra_test.py": TEST.format(module=module)}


def _add_source_beside_data(choices: Choices, _repository: Repository, base: Files) -> tuple[str, Changes]:
    folder = posixpath.dirname(choices.one([path for path in base if "/" in path and file_kind(path) != "python"]))
    return f"add a module to {folder}", {f"{folder}/render.py": "WIDTH = 40\n"}


def _mechanical(*kinds: str) -> Change:
    def change(choices: Choices, _repository: Repository, base: Files) -> tuple[str, Changes]:
        edits = edits_by_kind(base)
        edit = choices.one(edits[choices.one([kind for kind in sorted(edits) if kind.startswith(kinds)])])
        return edit.description, edit.changes

    return change


def _delete_dep(choices: Choices, _repository: Repository, base: Files) -> tuple[str, Changes]:
    edits = [*edits_by_kind(base)["build entry delete"], *edits_by_kind(base)["build argument delete"]]
    edit = choices.one([edit for edit in edits if re.search(r'`(deps|requirement|"[:/@])', edit.description)])
    return edit.description, edit.changes


CHANGES: dict[str, Change] = {
    **{kind: _sources_of(MODEL_EDITS[kind]) for kind in ("rename file", "move library", "add module", "remove import")},
    "add import": _sources_of(_add_import),
    "delete library": _sources_of(_delete_library),
    "move package": _move_package,
    "add test": _add_test,
    "add source beside data": _add_source_beside_data,
    "delete dep": _delete_dep,
    "delete, copy or rename a file": _mechanical("python file", "data file"),
    "edit a build file": _mechanical("build"),
    "edit a list or a target": _mechanical("build entry", "build statement", "build definition"),
    "edit any file": _mechanical(""),
}
