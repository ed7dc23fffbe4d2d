"""The reads of data files that worked at the base, and that a change has taken their file from."""

from collections.abc import Iterator
from typing import NamedTuple

from deplint.python.data_reads import DataRead
from deplint.targets.nodes import Node
from deplint.targets.resolve.runfiles import Shipment, Step
from deplint.targets.resolve.unshipped_data import DataFile, DataReaders, Unshipped


class LostData(NamedTuple):
    unshipped: Unshipped
    is_gone: bool  # the file is neither in the checkout nor generated
    was_generated: bool
    old_path: str  # of the file; it differs if the source has moved
    entry: Step | None  # one that shipped the file at the base, and is no longer there


def needs_base(today: DataReaders, path: str, read: DataRead) -> bool:
    """Return False if every target of the source ships what the read names, so that nothing can be lost."""
    for owner, source in today.owners_of(path):
        file = today.file_of(read, owner, source)
        if file is None:
            continue
        has_file = today.files.has_file(file.path) if read.follows_link else today.shipment(owner, owner, file).steps
        if not has_file:
            return True
    return False


def lost_data(today: DataReaders, base: DataReaders, path: str, old_path: str, read: DataRead) -> Iterator[LostData]:
    """Yield what the read has lost, for each target of its source. `old_path` is that source's at the base."""
    old_owners = base.owners_of(old_path)
    for owner, source in today.owners_of(path) if old_owners else ():
        old_owner, old_source = next((pair for pair in old_owners if pair[0].key == owner.key), old_owners[0])
        file, old_file = today.file_of(read, owner, source), base.file_of(read, old_owner, old_source)
        if file and old_file:
            yield from _Comparison(_Side(today, owner, file), _Side(base, old_owner, old_file), path, read).lost()


class _Side(NamedTuple):
    """One read in one snapshot."""

    readers: DataReaders
    owner: Node
    file: DataFile

    @property
    def has_file(self) -> bool:
        return self.readers.is_in_checkout(self.file) or self.readers.files.is_file(self.file.path)

    def shipment(self, node: Node) -> Shipment:
        return self.readers.shipment(node, self.owner, self.file)


class _Comparison(NamedTuple):
    today: _Side
    base: _Side
    path: str
    read: DataRead

    def lost(self) -> Iterator[LostData]:
        today, base = self.today, self.base
        is_gone = base.readers.is_in_checkout(base.file) and not today.has_file
        if self.read.follows_link:  # it reads the checkout itself, which has no generated file
            is_gone = base.readers.files.has_file(base.file.path) and not today.readers.files.is_file(today.file.path)
            yield from [self._record(None, Shipment(), is_gone=True)] if is_gone else ()
            return
        if not (is_gone or self._was_shipped()):
            return
        programs = today.readers.programs_loading(today.owner, self.path)
        for node in programs or self._without_programs():
            now, before = today.shipment(node), self._shipment_at_base(node)
            has_worked = is_gone or (before.steps and not before.is_absent)
            # An entry that still names a file which is gone has a finding of its own.
            if has_worked and not now.steps and not self._has_new_doubt(node, now):
                yield self._record(node if programs else None, before, is_gone=is_gone)
                return

    def _was_shipped(self) -> bool:
        """Return whether the source's target, or one that depends on it, shipped the file at the base."""
        base = self.base
        if base.shipment(base.owner).steps:
            return True
        dependents = base.readers.runfiles.dependents_of(base.owner)
        return base.readers.runfiles.any_ships(dependents, base.file.landings)

    def _without_programs(self) -> list[Node]:
        """Return the targets to compare, when no program is known to load the source."""
        today = self.today
        dependents = today.readers.runfiles.dependents_of(today.owner)
        return [] if today.readers.runfiles.any_ships(dependents, today.file.landings) else [today.owner, *dependents]

    def _at_base(self, node: Node) -> Node:
        """Return the same target at the base, or else the source's owner there."""
        old = None if node is self.today.owner else self.base.readers.graph.find_target(node.key)
        return old or self.base.owner

    def _shipment_at_base(self, node: Node) -> Shipment:
        by_owner = self.base.shipment(self.base.owner)
        return by_owner if by_owner.steps else self.base.shipment(self._at_base(node))

    def _has_new_doubt(self, node: Node, now: Shipment) -> bool:
        """Return whether something unknown has come with the change, which may ship the file in the old way's stead."""
        if not now.doubts:
            return False
        base = self.base
        nowhere = base.file._replace(landings=())  # the search then goes through all that the target reaches
        return bool(now.doubts - base.readers.shipment(self._at_base(node), base.owner, nowhere).doubts)

    def _record(self, program: Node | None, before: Shipment, *, is_gone: bool) -> LostData:
        today, base = self.today, self.base
        unshipped = today.readers.unshipped(self.path, self.read, today.owner, today.file)
        if program and self.read.is_at_load:
            unshipped = unshipped._replace(program=program.label)
        was_generated = base.readers.graph.packages.is_generated(base.file.path)
        entry = next((step for step in before.steps if not self._is_still_listed(step)), None)
        return LostData(unshipped, is_gone, was_generated, base.file.path, entry)

    def _is_still_listed(self, step: Step) -> bool:
        node = self.today.readers.graph.find_target(step.key)
        if node is None:
            return False
        target = node.target
        texts = {entry.text for entry in (*target.srcs, *target.deps)}
        texts.update(reference.text for reference in target.references)
        return step.text in texts.union(target.links, (link.label for link in node.links))
