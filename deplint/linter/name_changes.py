"""Comparing the names that modules bind and use at the base with those of today.

Only the changed sources are parsed, with those that import one which lost a name, and the modules that their uses name.
"""

from collections.abc import Callable, Collection, Iterator, Sequence

from deplint.engine.files import Files
from deplint.errors import did_you_mean
from deplint.linter.changed_files import ChangedFiles
from deplint.linter.module_names import Lookup, ModuleNames, qualified
from deplint.linter.project import Project
from deplint.linter.removed_names import RemovedName
from deplint.python.abridging import functions_in
from deplint.python.bindings import module_part
from deplint.python.import_words import ImportWords
from deplint.python.name_uses import NameUse, UseKind
from deplint.tree.paths import basename, parent
from deplint.tree.roles import is_template, is_test_data

_ANY = "*"  # among lost names: the module has lost names that are not known


class NameChanges:
    def __init__(self, project: Project) -> None:
        base_tree = project.base_tree
        assert base_tree
        self._project = project
        self._words = ImportWords.of(project.snapshot)
        self._changes = ChangedFiles.of(project.snapshot)
        self._changed = set(self._changes.sources())
        self._today = ModuleNames(project, project.snapshot.files)
        self._base = ModuleNames(project, Files(base_tree))

    def failing_uses(self) -> Iterator[RemovedName]:
        """Yield each use that surely fails today, and did not at the base or was not there."""
        found: set[RemovedName] = set()
        lost: dict[str, set[str]] = {}
        for path in sorted(self._changed):
            found.update(self._failing(path, self._edited_uses(path)))
            if names := self._lost_names(path):
                lost[path] = names
                found.update(self._failing(path, self._uses_of(path, names)))
        for path, names in self._possible_users(lost).items():
            found.update(self._failing(path, self._uses_of(path, names)))
        # A statement that names a module in two ways may fail twice on one name.
        yield from {(name.path, name.line, name.column, name.name): name for name in sorted(found)}.values()

    def _old_path(self, path: str) -> str:
        return path if self._base.content(path) is not None else self._changes.old_paths().get(path, path)

    def _lost_names(self, path: str) -> set[str]:
        """Return the names that the changed source may have bound or exported only at the base."""
        old_path, new = self._old_path(path), self._today.bindings(path)
        if new.is_open and new.all_names is None:
            return set()
        if self._base.content(old_path) is None:
            return set()
        old = self._base.bindings(old_path)
        # A name that is imported from elsewhere now may be another module, with other attributes.
        lost = {name for name, imported in old.names.items() if new.names.get(name) not in (imported, "")}
        lost.update(
            name for name in (*old.names, *(old.all_names or ())) if old.may_export(name) > new.may_export(name)
        )
        lost.update(set(new.all_names or ()).difference(old.all_names or (), new.names))
        return lost | {_ANY} if old.is_open or set(old.stars) - set(new.stars) else lost

    def _edited_uses(self, path: str) -> list[NameUse]:
        """Return the uses that the change may have written. Functions that it left alone are not parsed."""
        old_path = self._old_path(path)
        old_text, new_text = self._base.text(old_path), self._today.text(path)
        old_uses = self._base.names_in(old_path, _is_not_in(new_text)).uses
        uses = self._today.names_in(path, _is_not_in(old_text)).uses
        old = {use.without_place for use in old_uses}
        return [use for use in uses if use.kind is not UseKind.GLOBAL and use.without_place not in old]

    def _uses_of(self, path: str, lost: Collection[str]) -> list[NameUse]:
        """Return the uses in the source that may need a lost name."""
        if _ANY in lost:
            return list(self._today.all_names_in(path).uses)
        names = self._today.names_in(path, lambda function: any(name in function for name in lost))
        # A name that the source itself imports from elsewhere now stands for another module.
        words = {_ANY, *lost, *(names.bindings.names.get(name, "").rpartition(".")[2] for name in lost)} - {""}
        return [use for use in names.uses if not words.isdisjoint((*use.module.split("."), *use.names))]

    def _possible_users(self, lost: dict[str, set[str]]) -> dict[str, set[str]]:
        """Return the sources that may use a lost name, each with those names."""
        users: dict[str, set[str]] = {}
        passed_on: dict[str, set[str]] = {}
        pending = list(lost.items())
        for path, names in pending:
            for word in self._today.locator.last_names(path):
                for importer in self._importers(path, word):
                    data = self._today.content(importer) or b""
                    if mentioned := {name for name in names if name == _ANY or name.encode() in data}:
                        users.setdefault(importer, set()).update(mentioned)
                for importer in self._words.importing_all_from(word):
                    if further := names - passed_on.setdefault(importer, set()):
                        passed_on[importer] |= further
                        users.setdefault(importer, set()).update(further)
                        pending.append((importer, further))
        return users

    def _importers(self, path: str, word: str) -> set[str]:
        """Return the sources that may reach the module at `path`, whose name ends with the word."""
        importers = {*self._words.importing(word), *self._words.importing_from(word)}
        # A module may be reached as an attribute of a package above it.
        above = {importer for folder in parent(path).split("/") for importer in self._words.importing(folder)}
        attribute = f".{word}.".encode()
        return importers | {other for other in above - importers if attribute in (self._today.content(other) or b"")}

    def _failing(self, path: str, uses: Sequence[NameUse]) -> Iterator[RemovedName]:
        """Yield the failures of some uses, which come from a part of the source."""
        if not uses or is_test_data(parent(path)) or is_template(path):
            return
        lookups = (lookup for use in uses for lookup in self._today.lookups(path, use))
        lacking = {lookup for lookup in lookups if self._today.lacks(lookup)}
        # Only the whole source shows whether another function assigns or patches the name.
        names = {lookup.name for lookup in lacking} | {_ANY}
        for use in self._today.all_names_in(path).uses if lacking else ():
            if not names.isdisjoint(use.names):
                yield from self._failures_of(path, use)

    def _is_new(self, path: str, use: NameUse) -> bool:
        """Return whether the source lacked the use at the base."""
        if path not in self._changed:
            return False
        return all(old.without_place != use.without_place for old in self._base.all_names_in(self._old_path(path)).uses)

    def _failures_of(self, path: str, use: NameUse) -> Iterator[RemovedName]:
        for lookup in self._today.lookups(path, use):
            if self._today.lacks(lookup) and not self._may_be_submodule(path, lookup):
                was_bound = self._was_bound(path, use, lookup)
                if was_bound or (was_bound is not None and self._is_misspelt(path, use, lookup)):
                    yield self._record(path, use, lookup, was_bound=bool(was_bound))

    def _may_be_submodule(self, path: str, lookup: Lookup) -> bool:
        """Return whether a target may put a module of this name into the package, from another folder."""
        return bool(lookup.module and self._today.locator.locate(path, qualified(lookup.module, lookup.name)).paths)

    def _was_bound(self, path: str, use: NameUse, lookup: Lookup) -> bool | None:
        """Return whether the module had the name at the base, or None if that was a submodule, which is no name."""
        old_path, name = self._old_path(path), lookup.name
        same = (old for old in self._base.lookups(old_path, use) if old[:2] == lookup[:2])
        files = next((old.files.paths for old in same), None) or tuple(map(self._old_path, lookup.files.paths))
        files = tuple(file for file in files if self._base.content(file) is not None)
        if any(self._was_submodule(file, name) for file in files):
            return None
        if not lookup.files.is_sure:
            return any(self._base.bindings(file).names.get(name) == "" for file in files)
        return any(self._base.may_bind(file, name) for file in files)

    def _was_submodule(self, file: str, name: str) -> bool:
        """Return whether the package had a submodule of this name at the base. A generated one shows by its import."""
        imported = self._base.bindings(file).names.get(name)
        if imported is None:
            return self._base.may_be_submodule(file, name)
        is_own = imported.endswith(f".{name}") and file in self._base.locator.locate(file, module_part(imported)).paths
        return is_own and basename(file) == "__init__.py"

    def _is_misspelt(self, path: str, use: NameUse, lookup: Lookup) -> bool:
        """Return whether the change wrote the use, and nothing suggests that the name comes from elsewhere."""
        if use.kind is UseKind.GLOBAL or not lookup.files.is_sure:
            return False
        if not (self._is_new(path, use) or (use.names == ("*",) and lookup.files.paths[0] in self._changed)):
            return False
        if any(self._today.may_be_built(file, lookup.name) for file in lookup.files.paths):
            return False
        # Code may put another folder on the path first.
        if any(self._today.may_bind(file, lookup.name) for file in self._today.locator.anywhere(lookup.module)):
            return False
        return not self._is_set_from_outside(lookup)

    def _is_set_from_outside(self, lookup: Lookup) -> bool:
        """Return whether a source that may import the module assigns an attribute of this name."""
        users = self._possible_users({file: {lookup.name} for file in lookup.files.paths})
        return any(lookup.name in self._today.all_names_in(user).set_attributes for user in users)

    def _record(self, path: str, use: NameUse, lookup: Lookup, *, was_bound: bool) -> RemovedName:
        file = lookup.files.paths[0]
        names = set(self._today.bindings(file).names)
        if was_bound:
            names -= self._base.bindings(self._old_path(file)).names.keys()
        place = use.line, use.column, use.end_line
        suggestion = did_you_mean(lookup.name, names)
        return RemovedName(path, *place, lookup.module, lookup.name, file, use.kind, was_bound, suggestion)


def _is_not_in(text: str) -> Callable[[str], bool]:
    """Return a test of whether the source with this text lacks a function."""
    functions = {function for _, function in functions_in(text)}
    return lambda function: function not in functions
