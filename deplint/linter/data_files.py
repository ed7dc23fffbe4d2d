"""The reads of data files that fail in a project: those that do as it stands, and those that a change has broken."""

from collections.abc import Iterator

from deplint.engine.queries import Component, query
from deplint.linter.changed_files import ChangedFiles
from deplint.linter.project import Project
from deplint.python.data_reads import DATA_READS
from deplint.targets.resolve.lost_data import LostData, lost_data, needs_base
from deplint.targets.resolve.unshipped_data import DataReaders, Unshipped


def unshipped_at_load(project: Project) -> Iterator[Unshipped]:
    """Yield the reads that fail, or may fail, as their source loads."""
    for readers in _readers_of(project):
        for path in project.sources.reading_data():
            if project.focus is None or path in project.focus:
                yield from readers.unshipped_at_load(path)


def lost_since_base(project: Project) -> list[LostData]:
    """Return the reads, anywhere in a source, whose file the change has taken away. There are none without a base."""
    return _LostData.of(project.snapshot).all() if project.base_tree else []


def _readers_of(project: Project) -> list[DataReaders]:
    return [DataReaders.of(project.snapshot, *graph.scope) for graph in project.targets.graphs]


class _LostData(Component):
    @query
    def all(self) -> list[LostData]:
        project = Project(self.snapshot)
        if not project.targets.graphs or not ChangedFiles.of(self.snapshot).has_build_changes():
            return []
        return [lost for readers in _readers_of(project) for lost in _lost_in(project, readers)]


def _lost_in(project: Project, today: DataReaders) -> Iterator[LostData]:
    """Yield what is lost in one build system. The base is opened only for a read that may lack its file."""
    paths = [path for path in project.sources.reading_data() if today.owners_of(path)]
    for path, reads in DATA_READS.on(project.snapshot, False).map(paths).items():
        for read in reads:
            base = project.base if needs_base(today, path, read) else None
            for old in _readers_of(base) if base else ():
                if old.scope == today.scope:
                    old_path = ChangedFiles.of(project.snapshot).old_paths().get(path, path)
                    yield from lost_data(today, old, path, old_path, read)
