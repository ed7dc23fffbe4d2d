"""Why the build tool would refuse one Starlark file, whatever its calls do: its names, its syntax and its loads."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches

from deplint.engine.files import Files
from deplint.errors import did_you_mean
from deplint.findings import Location
from deplint.starlark.resolver import Node, Resolved, resolve
from deplint.starlark.syntax import load_arguments, loaded_symbols
from deplint.starlark.values import Source
from deplint.targets.dialects.declarations import text_without_comments
from deplint.targets.evaluate import natives
from deplint.targets.evaluate.generated import has_sources, may_be_generated
from deplint.targets.evaluate.loader import Module, find_loaded_file
from deplint.targets.labels import Label, parse_label
from deplint.targets.language.lookup import language_at
from deplint.targets.language.repositories import repositories_of
from deplint.targets.model import ONLY_IF_IT_RESOLVED, Refusal
from deplint.targets.workspaces import Layout
from deplint.tree.paths import join, parent

# A checkout that has one such load and builds is an export, or is configured before it is built, and may have more.
_ABSENT_FILE, _ABSENT_SYMBOL, _UNDECLARED = (
    "load of an absent file",
    "load of an absent symbol",
    "load from a repository",
)
_DEFINITION = re.compile(r"^def (\w+)", re.MULTILINE)
_MISSPELT = 0.9  # how alike two names are, by difflib
_ONLY_IN_MACROS = {ast.FunctionDef: "a function", ast.For: "a `for` statement", ast.If: "an `if` statement"}


def plain_mistakes(source: Source, resolved: Resolved) -> Iterator[Refusal]:
    """Yield what no Starlark file may have."""

    def at(node: Node, message: str) -> Location:
        return Location(*source.origin(node), message)

    for value, name in resolved.repeated_keywords:
        yield Refusal(at(value, f"the argument {name} is given twice"), "merge the two, or remove one")
    for function, name in resolved.repeated_parameters:
        yield Refusal(at(function, f"the parameter {name} is declared twice"), "remove one")
    for key, text in resolved.repeated_keys:
        yield Refusal(at(key, f"the dict has the key {text[:80]} twice"), "merge the two, or remove one")
    for statement in source.tree.body:
        if (load := loaded_symbols(statement)) and not load[1]:
            yield Refusal(at(statement, "this load needs a file and at least one symbol"), "complete or remove it")
        for name, count in Counter(name for name, _ in load_arguments(statement)).items() if load else ():
            if count > 1:
                yield Refusal(at(statement, f"this load has {name} twice"), "remove one")


class FileChecker:
    def __init__(self, files: Files, layout: Layout, source: Source, *, is_build_file: bool) -> None:
        self._files = files
        self._layout = layout
        self._source = source
        self._is_build_file = is_build_file
        self._resolved = resolve(source)
        self._language = language_at(files, layout, parent(source.path))
        self._workspace = layout.workspace_of(parent(source.path))

    def refusals(self, predeclared: Collection[str], whole_modules: Mapping[str, Module]) -> Iterator[Refusal]:
        """Yield each reason. `whole_modules` are the loaded files of which every statement ran, by label."""
        resolved = self._resolved
        yield from self._undefined_names(resolved, predeclared)
        yield from plain_mistakes(self._source, resolved)
        yield from self._syntax(resolved, predeclared)
        for statement in self._source.tree.body:
            if load := loaded_symbols(statement):
                yield from self._of_load(statement, *load, whole_modules.get(load[0]))

    def loaded_only(self) -> frozenset[str]:
        """Return the names that the file loads and does not define."""
        return frozenset(self._resolved.global_names.keys() - self._resolved.exported_names)

    def _at(self, node: Node, message: str) -> Location:
        return Location(*self._source.origin(node), message)

    def _undefined_names(self, resolved: Resolved, predeclared: Collection[str]) -> Iterator[Refusal]:
        for name, node in resolved.free_names.items():
            if not name.isidentifier() or name in predeclared or self._language.is_global(name, self._is_build_file):
                continue
            is_called = name in resolved.called
            known = {*resolved.global_names, *self._language.signatures}
            hint = "" if name in known else did_you_mean(name, known)
            at = self._at(node, f"the name {name} is not defined{hint}")
            is_certain = self._is_surely_no_rule(name, resolved) if is_called else self._is_surely_no_global(name)
            advice = f"load {name}, or correct the name" if is_called else f"define or load {name}"
            yield Refusal(at, advice, is_certain, f"name {name}", name=name)

    def _is_surely_no_rule(self, name: str, resolved: Resolved) -> bool:
        """Return whether the checkout shows that the name needs a load. An export may leave out a prelude's rules."""
        if not self._language.is_closed:
            return False
        if not self._is_build_file or name in self._language.signatures:
            return True
        is_misspelt = get_close_matches(name, [*resolved.global_names, *self._language.signatures], 1, _MISSPELT)
        return bool(is_misspelt) or name in self._files.shared(_macros_of, lambda: _macros_of(self._files))

    def _is_surely_no_global(self, name: str) -> bool:
        """Return whether nothing outside the file gives the name. A prelude gives rules, named as `my_rule` is."""
        workspace = self._workspace
        is_plain_project = workspace is not None and workspace.is_declared and not workspace.implicit_loads
        may_be_rule = name.islower() and "_" in name
        return self._language.is_closed or (is_plain_project and self._is_build_file and not may_be_rule)

    def _syntax(self, resolved: Resolved, predeclared: Collection[str]) -> Iterator[Refusal]:
        """Yield what Python allows and Starlark does not. The build files of Buck's first version may be Python."""
        language = self._language
        for statement, name in resolved.rebound_globals if language.is_strict and not self._is_build_file else ():
            at = self._at(statement, f"the global {name} is defined twice")
            yield Refusal(at, "remove one definition, or rename it", language.is_closed)
        for call in resolved.spread_arguments if language.is_strict and self._is_build_file else ():
            at = self._at(call, "a BUILD file may not pass *args or **kwargs")
            yield Refusal(at, "write the arguments out, or move the call into a macro", False, "spread arguments")
        for item, label in resolved.repeated_in_selects if language.is_strict and self._is_build_file else ():
            # A list of flags may have one twice, so only a change that brings this is sure to be wrong.
            at = self._at(item, f'an arm of this select has "{label}" twice')
            yield Refusal(at, "remove one", False, "label twice in a select")
        for string in resolved.joined_strings:
            at = self._at(string, "two strings stand side by side")
            yield Refusal(at, "put a comma or + between them", language.is_closed, "joined strings")
        for use in resolved.early_uses:
            if use.id not in predeclared and not language.is_global(use.id, self._is_build_file):
                at = self._at(use, f"{use.id} is used before it is defined")
                yield Refusal(at, "move its definition up", language.is_closed)
        for statement in self._source.tree.body:
            what = _ONLY_IN_MACROS.get(type(statement))
            if what and (self._is_build_file or (language.is_strict and not isinstance(statement, ast.FunctionDef))):
                at = self._at(statement, f"{what} is not allowed at the top level of this file")
                yield Refusal(at, "move it into a macro in a .bzl file", language.is_closed, what)

    def _of_load(
        self, statement: ast.stmt, text: str, symbols: Mapping[str, str], module: Module | None
    ) -> Iterator[Refusal]:
        found = find_loaded_file(self._files, self._layout, text, self._source.path)
        label = parse_label(text)
        for name in (name for name in symbols.values() if name.startswith("_")):
            at = self._at(statement, f"{name} is private to {text}, and cannot be loaded")
            yield Refusal(at, "give it a name without a leading underscore", self._language.is_closed, "private")
        if found is None:
            known = self._language.known_files.get(text)
            for name in (name for name in symbols.values() if known and name not in known):
                at = self._at(statement, f"{text} does not define {name}{did_you_mean(name, known or ())}")
                yield Refusal(at, "correct the name, or load it from the file that has it", False, f"symbol {name}")
            yield from self._of_absent_file(statement, text, label) if label else ()
            return
        path, prefix = found
        repositories = self._workspace.repositories if self._workspace else {}
        if label and label.repository and label.repository not in repositories and not prefix:
            return  # the file is only a guess at what an outside cell has
        is_own = not prefix and self._layout.workspace_of(parent(path)) is self._workspace
        if self._language.is_strict and label and label.package is not None and is_own:
            yield from self._of_package_boundary(statement, text, label, path)
        for name in sorted(module.hidden_names.intersection(symbols.values())) if module else ():
            at = self._at(statement, f"{text} only loads {name}, and does not pass it on")
            advice = f"load {name} from the file that defines it"
            yield Refusal(at, advice, False, "load of a loaded symbol", name=name, load=text)
        for name in (name for name in symbols.values() if module and name not in module.symbols):
            assert module
            at = self._at(statement, f"{text} does not define {name}{did_you_mean(name, module.symbols)}")
            is_certain = is_own and bool(self._workspace and self._workspace.is_declared)
            advice = f"define {name} in {path}, or load it from where it is now"
            yield Refusal(at, advice, is_certain, _ABSENT_SYMBOL, name=name, load=text)

    def _of_absent_file(self, statement: ast.stmt, text: str, label: Label) -> Iterator[Refusal]:
        workspace = self._workspace
        if workspace is None or self._layout.dialect.is_private(f"{label.package}/{label.name}"):
            return
        home = workspace.repositories.get(label.repository) if label.repository else workspace.folder
        if home is None and self._layout.dialect.has_monorepo_cells:
            # The cell may be outside the checkout, or be the monorepo of which the checkout is a part.
            at = self._at(statement, f"{text} does not exist, and cannot be loaded")
            yield Refusal(at, "restore the file, or load from where it is now", False, ONLY_IF_IT_RESOLVED, load=text)
            return
        if home is None:
            declared = repositories_of(self._files, self._layout, workspace)
            if declared and declared.is_complete and not text.startswith("@@") and declared.lacks(label.repository):
                at = self._at(statement, f"{text} is in @{label.repository}, which MODULE.bazel does not declare")
                yield Refusal(at, "add its bazel_dep or use_repo, or correct the label", False, _UNDECLARED, load=text)
            return
        folder = parent(self._source.path) if label.package is None else join(home, label.package)
        path = join(folder, label.name)
        if not self._files.is_kept_elsewhere(path):
            is_package = self._layout.build_file_name(folder, self._files.listing(folder).files)
            is_certain = home == workspace.folder and workspace.is_declared and bool(is_package)
            is_certain = is_certain and has_sources(self._files, parent(self._source.path))
            at = self._at(statement, f"{text} does not exist, and cannot be loaded")
            advice = "restore the file, or load from where it is now"
            yield Refusal(at, advice, is_certain and not may_be_generated(self._files, path), _ABSENT_FILE, load=text)

    def _of_package_boundary(self, statement: ast.stmt, text: str, label: Label, path: str) -> Iterator[Refusal]:
        named = path.removesuffix(label.name).rstrip("/")
        holder = natives.package_folder(self._files, self._layout, path)
        if holder != named:
            at = self._at(statement, f"{text} cannot be loaded, since {path} is not in a package //{label.package}")
            advice = f"put a BUILD file in {named or 'the root folder'}, or name the package that the file is in"
            yield Refusal(at, advice, False, "load from no package", load=text)


def _macros_of(files: Files) -> set[str]:
    """Return the functions that the checkout's `.bzl` files define."""
    return {name for path in files.ending(".bzl") for name in _DEFINITION.findall(text_without_comments(files, path))}
