"""Tells whether a script or module that was not found is one of the repository's own, and surely missing.

It may also be a third party's, be generated or downloaded first, or be looked for in the wrong folder.
"""

import re
from typing import NamedTuple

from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.records import ProgramName
from deplint.flags.words import HOLE, ROOT
from deplint.pypi.names import is_namespace, is_stdlib, normalize
from deplint.pypi.same_names import SAME_NAME_DISTRIBUTIONS
from deplint.tree.paths import ancestors, basename, escapes, join, parent
from deplint.tree.roles import is_template, is_test_data

# A caller with one of these may run its commands on another repository or branch.
_OTHER_CHECKOUT = re.compile(r"\brepository: *[\"']?[\w.-]+/|\bref: *[\"']?[\w-]|\bworkflow_call\b")
# A caller with one of these may bring files into its working folder, or run its commands in another.
_BRINGS_FILES = re.compile(
    r"^[^#\n]*?(?:\b(?:git (?:clone|checkout)|wget|curl|unzip|tar|download-artifact|ssh)\b|--from=|--chdir)", re.M
)
# A comment such as "run this in a checkout of the other project".
_NAMES_A_CHECKOUT = re.compile(r"^[^#\n]*#.*(?<!git )\b(?:checkout|clone)\b", re.M)
_COPIES = re.compile(r"^[^#\n]*?\b(?:cp|mv|ln|rsync|[Cc]opy)\b", re.M)
_WRITES_OR_TESTS = re.compile(
    r">|\b(?:curl|wget|cp|mv|ln|tee|touch|rsync|scp|sed -i|COPY|ADD)\b|(?:\[|\btest) +(?:! +)?-[a-z] "
)
_SCRIPT_NAME = re.compile(r"(?<![\w.+-])[\w.+-]+\.(?:py|sh)\b")
_MAKE_TARGET = re.compile(r"^(\S+\.(?:py|sh)) *:", re.M)
_EXTENDS_PACKAGE = re.compile(r"__path__|sys\.modules|meta_path|declare_namespace")
_GENERATED_MODULE = re.compile(r"_pb2(?:_grpc)?$")


def may_run_elsewhere(caller_text: str) -> bool:
    """Return whether the caller's commands may see other files than the repository's."""
    return bool(_OTHER_CHECKOUT.search(caller_text) or _BRINGS_FILES.search(caller_text))


def is_missing(name: ProgramName, path_context: PathContext, finder: ProgramFinder) -> bool:
    """Return whether a program that was not found is surely one that the repository should have."""
    caller = path_context.caller
    if HOLE in name.text or is_test_data(parent(caller)) or is_template(caller):
        return False
    signs = finder.files.shared(("signs of other files", caller), lambda: _signs_in(caller, finder.text(caller)))
    if signs.has_other_checkout:
        return False
    if name.is_module:
        return _is_missing_module(name.text, path_context, finder)
    return _is_missing_script(name.text, path_context, signs, finder)


def moved_to(name: ProgramName, finder: ProgramFinder) -> str:
    """Return the one file of the repository that has the program's file name, or else ""."""
    file_name = f"{name.text.rpartition('.')[2]}.py" if name.is_module else basename(name.text)
    paths = finder.files.named(file_name)
    return paths[0] if len(paths) == 1 else ""


class _Signs(NamedTuple):
    """What a caller's text shows of files that the repository does not list."""

    has_other_checkout: bool
    may_start_elsewhere: bool
    may_run_elsewhere: bool
    copies_files: bool
    provided_for: frozenset[str]  # the names of the scripts that it writes, or tests for


def _signs_in(caller: str, text: str) -> _Signs:
    is_yaml = caller.endswith((".yml", ".yaml"))
    provided_for = set(_MAKE_TARGET.findall(text))
    for command in re.split(r"&&|[;|\n]", text.replace("\\\n", " ")):
        if writes := _WRITES_OR_TESTS.search(command):
            provided_for.update(_SCRIPT_NAME.findall(command, writes.end()))
    return _Signs(
        has_other_checkout=is_yaml and bool(_OTHER_CHECKOUT.search(text)),
        may_start_elsewhere=not is_yaml and not caller.endswith(".md") and bool(_NAMES_A_CHECKOUT.search(text)),
        may_run_elsewhere=may_run_elsewhere(text),
        copies_files=bool(_COPIES.search(text)),
        provided_for=frozenset(map(basename, provided_for)),
    )


def _is_missing_script(word: str, path_context: PathContext, signs: _Signs, finder: ProgramFinder) -> bool:
    file_name = basename(word)
    folders = _existing_folders(word, path_context, finder)
    if not folders or not _SCRIPT_NAME.fullmatch(file_name) or file_name in signs.provided_for:
        return False
    if any(_may_be_supplied(join(folder, file_name), finder) for folder in folders):
        return False
    if signs.copies_files and finder.files.named(file_name):
        return False
    runs_in_root = path_context.caller.startswith(".github/workflows/") and ROOT in path_context.folders
    is_folder_certain = word.startswith(ROOT) or runs_in_root
    if not is_folder_certain and (signs.may_start_elsewhere or finder.paths_ending_in(word)):
        return False
    is_bare = "/" not in word.removeprefix("./")
    if is_bare and signs.may_run_elsewhere:
        return False
    # A folder of data or of build output may get its scripts later, and a container may have them from its base image.
    has_code = any(name.endswith((".py", ".sh")) for folder in folders for name in finder.names_in(folder))
    return has_code or (is_bare and path_context.mounts is None)


def _existing_folders(word: str, path_context: PathContext, finder: ProgramFinder) -> list[str]:
    """Return the folders of the repository in which the script would lie, or none if it may lie in an unknown one."""
    given = path_context.paths_of(word)
    if not all(path.startswith(ROOT + "/") and HOLE not in path for path in given):
        return []
    paths = (join("", path[1:].lstrip("/")) for path in given)
    return [parent(path) for path in paths if not escapes(path) and finder.files.is_folder(parent(path))]


def _may_be_supplied(path: str, finder: ProgramFinder) -> bool:
    """Return whether an absent file may be generated from one beside it, be ignored by git or be in a submodule."""
    stem = basename(path).partition(".")[0]
    sources = (name for name in finder.names_in(parent(path)) if name.partition(".")[0] == stem)
    if finder.files.is_kept_elsewhere(path) or any(not name.endswith((".py", ".sh", ".md")) for name in sources):
        return True
    ignored = (finder.text(join(folder, ".gitignore")).split() for folder in ancestors(parent(path)))
    return any(basename(pattern) == basename(path) for patterns in ignored for pattern in patterns)


def _is_missing_module(module: str, path_context: PathContext, finder: ProgramFinder) -> bool:
    top, *rest = module.split(".")
    if not all(re.fullmatch(r"[\w-]+", part) for part in (top, *rest)):
        return False
    if is_stdlib(top) or is_namespace(top) or _GENERATED_MODULE.search(module):
        return False
    # A build may give this name to a file below another folder, or make the root the package.
    if finder.paths_ending_in("/".join([top, *rest]) + ".py") or finder.files.is_file("/".join(rest) + ".py"):
        return False
    is_project = top.lower() in finder.project_names(path_context.caller)
    if not is_project and (not rest or normalize(top) in SAME_NAME_DISTRIBUTIONS):
        return False
    folders = [join(root, top) for root in dict.fromkeys(finder.module_roots(module, path_context))]
    own_folders = [folder for folder in folders if finder.files.is_folder(folder)]
    lacks = [_lacks_module(folder, rest, finder, is_project=is_project) for folder in own_folders]
    return True in lacks and None not in lacks


def _lacks_module(folder: str, parts: list[str], finder: ProgramFinder, *, is_project: bool) -> bool | None:
    """Return whether the folder is a package of the repository that lacks the module, or None if it may supply it."""
    is_package = finder.modules.is_package(folder)
    has_sources = False
    for part in [*parts, "__main__"]:
        if _EXTENDS_PACKAGE.search(finder.text(join(folder, "__init__.py"))):
            return None
        has_sources |= bool(finder.modules.modules_in(folder))
        path = join(folder, part)
        if not finder.files.is_folder(path):
            is_supplied = finder.files.is_file(f"{path}.py") or finder.files.is_file(f"{path}/__init__.py")
            if is_supplied or finder.files.is_kept_elsewhere(path) or _may_be_supplied(f"{path}.py", finder):
                return None
            # Without an `__init__.py`, other distributions can add to the package.
            return is_package or (has_sources and (is_project or bool(finder.modules.modules_in(folder))))
        folder = path
    return None
