"""What is so of one import in one target. A verdict names no rule and no severity."""

from enum import Enum, StrEnum
from typing import NamedTuple

from deplint.targets.inferences import DepConvention


class Status(StrEnum):
    DIRECT = "direct"  # the target owns the module, or lists what does
    INDIRECT = "indirect"  # a chain of deps reaches it
    UNREACHABLE = "unreachable"  # something provides it, and no chain of deps reaches that
    UNOWNED = "unowned"  # it is a file that no target owns
    ABSENT = "absent"  # no file is the module, and nothing could generate it
    UNKNOWN = "unknown"


class UnknownReason(Enum):
    """Why an import cannot be judged: a heading, the words for one case, and the setting that would help."""

    UNKNOWN_DEPS = (
        "a part of the target's deps cannot be evaluated",
        "has it only if a part of its deps that cannot be evaluated does",
        "rule-kinds, for a macro that is a Python rule",
    )
    OTHER_SPELLING = (
        "a dep that is not understood may be the owner",
        "has it only if {suspect} stands for its owner",
        "prefixes, for a label's leading folders; or rule-kinds",
    )
    OUTSIDE_DEP = (
        "a target outside the checkout may bring the module",
        "has it only if {suspect} brings it",
        "module-labels, to name the target that gives it",
    )
    TEST_MACRO = (
        "a test macro that was not evaluated may add its runner",
        "has it only if {suspect} adds it",
        "module-labels, to name the target that gives it",
    )
    PLUGIN = (
        "a plugin imports the program that loads it",
        "has it only if the program that loads this plugin does",
        "module-labels, to name the target that gives it",
    )
    TEST_DATA = (
        "the importer is test data that nothing runs",
        "{subject} is imported by test data that nothing runs",
        "",
    )
    UNKNOWN_OUTPUT = (
        "a dep may generate the module",
        "has it only if a dep whose output is not known makes it",
        "module-labels, to name the target that gives it",
    )
    UNKNOWN_BASE_MODULE = (
        "a dep's base_module cannot be evaluated",
        "{subject} may be a module of {suspect}, whose base_module is not known",
        "module-labels, to name the target that gives it",
    )
    GLOB_INTO_SUBPACKAGE = (
        "a glob may enter a subpackage, as in Buck 1",
        "has it only if the glob of {suspect} enters a subpackage",
        "",
    )
    NO_SUCH_MODULE = (
        "the module is no file or target of the checkout",
        "no file or target in the checkout is {subject}",
        "module-labels, to name the target that generates it",
    )
    UNKNOWN_OWNER = (
        "the file is only in a target of an unknown kind",
        "{subject} is only in a target whose modules are not known",
        "rule-kinds, to say what that kind is",
    )
    PARTIAL_PACKAGE = (
        "the file's package is not fully known",
        "{build_file} is not fully known, and may own {subject}",
        "rule-kinds, for the macros that are not in the checkout",
    )
    ABSENT_BUILD_FILE = (
        "the file's build file is not in the checkout",
        "{subject} may be in a target whose build file is not in the checkout",
        "module-labels, to name its target",
    )
    OTHER_WORKSPACE = ("the file is in another workspace", "{subject} is in another workspace", "module-labels")

    def __init__(self, heading: str, wording: str, setting: str) -> None:
        self.heading = heading
        self.wording = wording
        self.setting = setting


class Verdict(NamedTuple):
    status: Status
    doubt: UnknownReason | None = None  # of an unknown one
    convention: DepConvention = DepConvention.LISTED
    suspect: str = ""  # the label that makes it unknown
    shipped_as: str = ""  # of an absent module whose file is there: the name that its target gives it

    @property
    def may_be_satisfied(self) -> bool:
        """Whether it would be unreachable, but for something among the target's deps that is not known."""
        return self.doubt in (
            UnknownReason.UNKNOWN_DEPS,
            UnknownReason.OTHER_SPELLING,
            UnknownReason.OUTSIDE_DEP,
            UnknownReason.TEST_MACRO,
            UnknownReason.PLUGIN,
            UnknownReason.UNKNOWN_OUTPUT,
            UnknownReason.GLOB_INTO_SUBPACKAGE,
        )


DIRECT = Verdict(Status.DIRECT)
# No dep reaches what may be the module, such as a file beside the importer, and none is demanded.
NOT_DEMANDED = Verdict(Status.DIRECT, convention=DepConvention.UNLISTED)


def unknown(doubt: UnknownReason, suspect: str = "") -> Verdict:
    return Verdict(Status.UNKNOWN, doubt, suspect=suspect)
