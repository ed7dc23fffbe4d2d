"""What each source of a project needs, kept until an edit bears on it."""

from collections.abc import Collection

from deplint.manifests.model import Manifest
from deplint.requirements.checker import ImportJudge
from deplint.requirements.installed import Installation
from deplint.requirements.loading import Loading, Start
from deplint.requirements.undeclared_imports import Need


class SourceNeeds:
    def __init__(self, judge: ImportJudge, loading: Loading, installation: Installation) -> None:
        self._judge = judge
        self._loading = loading
        self._installation = installation
        self._known: dict[str, tuple[Start | None, list[Need]]] = {}

    def of(self, path: str, script: Manifest | None) -> list[Need]:
        start = self._loading.started.get(path)
        if path not in self._known or self._known[path][0] != start:
            self._known[path] = start, list(map(self._installation.applied_to, self._judge.needs(path, script)))
        return self._known[path][1]

    def survives(self, edited: Collection[str], modules: Collection[str]) -> bool:
        """Let go of the edited sources. False if, by the modules that they now import or not, all must go."""
        for path in edited:
            self._known.pop(path, None)
        return self._judge.suppliers.still_hold(modules)
