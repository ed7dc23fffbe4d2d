"""The flags that a change took from their parsers, and that are still passed."""

from collections.abc import Sequence

from deplint.engine.snapshot import Snapshot
from deplint.flags import tasks
from deplint.flags.changes import successor, was_removed
from deplint.flags.records import FlagSettings, FlagStatus, JudgedFlag, Offer, RemovedFlag
from deplint.flags.selection import Candidates


def removed_flags(uses: Sequence[JudgedFlag], today: Snapshot, base: Snapshot) -> list[RemovedFlag]:
    """Return those of the refused flags that their parser had at the base."""
    # Both sides are read with today's settings, so that a parser is found in the same way.
    settings = tasks.flag_settings(today, None)._replace(is_thorough=True)
    before = [(use, offers) for use, offers in zip(uses, _offers(uses, base, settings), strict=True) if offers]
    new_offers = _offers([use for use, _ in before], today, settings)
    removed = [
        RemovedFlag(use, successor(use.flag, old, new))
        for (use, old), new in zip(before, new_offers, strict=True)
        if was_removed(use.flag, old, new)
    ]
    moved = _moved([flag.use for flag in removed if flag.use.kind is FlagStatus.UNSEEN], today, base)
    return [flag for flag in removed if flag.use not in moved]


def _offers(uses: Sequence[JudgedFlag], snapshot: Snapshot, settings: FlagSettings) -> list[list[Offer]]:
    """Return for each use what its parser offers in the snapshot."""
    exists = snapshot.files.is_file
    programs = sorted({use.program for use in uses if use.program and exists(use.program.path)})
    by_path = tasks.PROGRAM_OFFERS.on(snapshot, (settings, programs)).map(sorted({path for path, _ in programs}))
    by_program = {program: offers for pairs in by_path.values() for program, offers in pairs}
    tests = sorted({use.at.path for use in uses if not use.program and exists(use.at.path)})
    by_parser: dict[str, list[Offer]] = {}
    for commands in tasks.TEST_COMMANDS.on(snapshot, settings).map(tests).values():
        for offer in commands.offers:
            by_parser.setdefault(offer.path, []).append(offer)
    return [by_program.get(use.program, []) if use.program else by_parser.get(use.parser.path, []) for use in uses]


def _moved(uses: Sequence[JudgedFlag], today: Snapshot, base: Snapshot) -> list[JudgedFlag]:
    """Return the uses whose flag an open parser may still get: its own file spells it out, or another now does."""
    flags = sorted({use.flag for use in uses})
    if not flags:
        return []
    by_path = tasks.FLAGS_DEFINED.on(today, flags).map(Candidates.of(today).non_tests())
    defined = {path: by_path[path] for path in by_path if by_path[path]}
    before = tasks.FLAGS_DEFINED.on(base, flags).map(list(filter(base.files.is_file, defined)))
    new = {flag for path in defined for flag in defined[path] if flag not in before.get(path, ())}
    return [use for use in uses if use.flag in new or use.flag in defined.get(use.parser.path, ())]
