"""The programs that a change removed, and that a command still runs."""

from collections.abc import Iterator, Sequence

from deplint.engine.snapshot import Snapshot
from deplint.flags import tasks
from deplint.flags.finder import PathContext, ProgramFinder
from deplint.flags.installed_commands import MANIFESTS, commands_in
from deplint.flags.readers import text_of_file
from deplint.flags.records import RemovedProgram, UnresolvedProgram
from deplint.flags.selection import Candidates


def removed_programs(unresolved: Sequence[UnresolvedProgram], today: Snapshot, base: Snapshot) -> list[RemovedProgram]:
    """Return those of the commands whose program the base had, and the commands that no manifest installs any more."""
    settings = tasks.flag_settings(today, None)
    finder = ProgramFinder(base.files, settings)
    removed = []
    for command in unresolved:
        path_context = PathContext(command.at.path, command.folders, command.mounts)
        find = finder.run_as_module if command.name.is_module else finder.script
        path = find(command.name.text, path_context)
        if path and not today.files.is_file(path):
            removed.append(RemovedProgram(command, path))
    return [*removed, *_uninstalled_commands(today, base)]


def _uninstalled_commands(today: Snapshot, base: Snapshot) -> Iterator[RemovedProgram]:
    before, now = _declared_commands(base), _declared_commands(today)
    gone = {name: manifest for name, manifest in before.items() if name not in now}
    # A manifest that still spells the name may declare it in a way that is not read.
    gone = {name: manifest for name, manifest in gone.items() if not _may_declare(today, manifest, name)}
    if not gone:
        return
    settings = tasks.flag_settings(today, None)._replace(former_commands=tuple(sorted(gone)))
    finder = ProgramFinder(base.files, settings._replace(former_commands=()))
    for path, commands in tasks.SCRIPT_COMMANDS.on(today, settings).map(Candidates.of(today).scripts()).items():
        for command in commands.unresolved:
            entry_point = finder.commands(path).get(command.name.text) if command.name.is_installed else None
            if entry_point and command.name.text in gone:
                yield RemovedProgram(command, entry_point.manifest)


def _declared_commands(snapshot: Snapshot) -> dict[str, str]:
    """Return a manifest that declares each command."""
    manifests = (path for name in MANIFESTS for path in snapshot.files.named(name))
    return {name: path for path in manifests for name in commands_in(path, text_of_file(snapshot.files, path))}


def _may_declare(snapshot: Snapshot, manifest: str, command: str) -> bool:
    text = text_of_file(snapshot.files, manifest).replace(" ", "").replace('"', "").replace("'", "")
    return any(f"{before}{command}=" in text for before in "\n[{,(")
