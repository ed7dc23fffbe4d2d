"""What each source of a project needs, kept until an edit bears on it."""

from collections.abc import Collection

from deplint.manifests.model import Manifest
from deplint.requirements.checker import RequirementChecker
from deplint.requirements.installed import Installation
from deplint.requirements.loading import EntryChain, Loading
from deplint.requirements.undeclared_imports import UndeclaredImport


class SourceNeeds:
    def __init__(self, judge: RequirementChecker, loading: Loading, installation: Installation) -> None:
        self._judge = judge
        self._loading = loading
        self._installation = installation
        self._known: dict[str, tuple[EntryChain | None, list[UndeclaredImport]]] = {}

    def of(self, path: str, script: Manifest | None) -> list[UndeclaredImport]:
        entry_chain = self._loading.started.get(path)
        if path not in self._known or self._known[path][0] != entry_chain:
            self._known[path] = (
                entry_chain,
                list(map(self._installation.applied_to, self._judge.undeclared_imports(path, script))),
            )
        return self._known[path][1]

    def survives(self, edited: Collection[str], modules: Collection[str]) -> bool:
        """Let go of the edited sources. False if, by the modules that they now import or not, all must go."""
        for path in edited:
            self._known.pop(path, None)
        return self._judge.matcher.still_hold(modules)
