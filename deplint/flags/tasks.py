"""The analyses of command lines, as tasks on one file each.

Each is imported inside its task, so that a run which finds everything cached loads none of them.
"""

from collections.abc import Sequence

from deplint.engine.files import Files
from deplint.engine.snapshot import Snapshot
from deplint.engine.tasks import Task
from deplint.flags.records import (
    AbsolutePath,
    Commands,
    ConflictingFlag,
    FlagSettings,
    Offer,
    Program,
    StrayAttribute,
    TargetCommand,
    UnreadFlag,
)
from deplint.settings import settings_of
from deplint.targets.facts import BuildFacts, ProgramWithArgs
from deplint.targets.model import Role


def flag_settings(snapshot: Snapshot, given: FlagSettings | None) -> FlagSettings:
    """Return the given settings, or else those of the snapshot and its build files."""
    if given:
        return given
    settings, build = settings_of(snapshot), BuildFacts.of(snapshot)
    return FlagSettings(
        settings.import_roots, build.import_roots(), build.prefixes(), build.renamed_packages(), settings.parse_helpers
    )


def _settings_and_targets(snapshot: Snapshot, _argument: None) -> tuple[FlagSettings, list[TargetCommand]]:
    programs = BuildFacts.of(snapshot).programs_with_args()
    return flag_settings(snapshot, None), list(map(_command_of, programs))


def _command_of(target: ProgramWithArgs) -> TargetCommand:
    program = Program(target.path, target.main_function.rpartition(".")[2])
    args = tuple((entry.text, entry.at) for entry in target.args)
    return TargetCommand(target.site, program, args, target.has_exact_args, may_go_on=target.role is Role.BINARY)


def _test_commands(files: Files, path: str, settings: FlagSettings) -> Commands:
    from deplint.flags.in_tests.check import commands_in_test

    return commands_in_test(files, path, settings)


def _script_commands(files: Files, path: str, settings: FlagSettings) -> Commands:
    from deplint.flags.in_scripts.check import commands_in_script

    return commands_in_script(files, path, settings)


def _target_commands(files: Files, path: str, context: tuple[FlagSettings, Sequence[TargetCommand]]) -> Commands:
    from deplint.flags.in_targets import commands_in_targets

    return commands_in_targets(files, path, *context)


def _program_offers(
    files: Files, path: str, context: tuple[FlagSettings, Sequence[Program]]
) -> list[tuple[Program, list[Offer]]]:
    from deplint.flags.finder import ProgramFinder
    from deplint.flags.programs import offers_of

    settings, programs = context
    finder = ProgramFinder(files, settings)
    return [(program, offers_of(program, finder)) for program in programs if program.path == path]


def _stray_reads(files: Files, path: str, settings: FlagSettings) -> list[StrayAttribute]:
    from deplint.flags.stray_reads import stray_reads

    return stray_reads(files, path, settings)


def _conflicting_flags(files: Files, path: str, settings: FlagSettings) -> list[ConflictingFlag]:
    from deplint.flags.conflicts import conflicting_flags

    return conflicting_flags(files, path, settings)


def _flags_defined(files: Files, path: str, flags: list[str]) -> list[str]:
    from deplint.flags.readers import flags_defined_in_file

    return flags_defined_in_file(files, path, flags)


def _names_read(files: Files, path: str, names: list[str]) -> list[str]:
    from deplint.flags.readers import names_read_in_file

    return names_read_in_file(files, path, names)


def _modules_used(files: Files, path: str, exports: list[tuple[str, str]]) -> list[str]:
    from deplint.flags.readers import modules_used_in_file

    return modules_used_in_file(files, path, exports)


def _unread_flags(files: Files, path: str, _context: None) -> list[UnreadFlag]:
    from deplint.flags.unread import unread_flags

    return unread_flags(files, path)


def _absolute_paths(files: Files, path: str, _context: None) -> list[AbsolutePath]:
    from deplint.flags.in_tests.absolute_paths import absolute_paths
    from deplint.flags.in_tests.jvm_paths import jvm_paths

    return absolute_paths(files, path) if path.endswith(".py") else jvm_paths(files, path)


TEST_COMMANDS = Task(_test_commands, context=flag_settings)
SCRIPT_COMMANDS = Task(_script_commands, context=flag_settings)
TARGET_COMMANDS = Task(_target_commands, context=_settings_and_targets)
PROGRAM_OFFERS = Task(_program_offers)
STRAY_READS = Task(_stray_reads, context=flag_settings)
CONFLICTING_FLAGS = Task(_conflicting_flags, context=flag_settings)
FLAGS_DEFINED = Task(_flags_defined)
NAMES_READ = Task(_names_read)
MODULES_USED = Task(_modules_used)
UNREAD_FLAGS = Task(_unread_flags)
ABSOLUTE_PATHS = Task(_absolute_paths)
