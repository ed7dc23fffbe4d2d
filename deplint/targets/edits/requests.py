"""What the build rules may ask the planner for."""

from enum import StrEnum, auto


class Action(StrEnum):
    """Each with what the `subject` of its `FixRequest` is."""

    SATISFY_IMPORT = auto()  # add the dep, or the source, that it lacks; the id of the unsatisfied import
    DROP_DEP = auto()  # the position of the entry in the target's deps
    REPLACE_DEP = auto()  # put the target that an import lacks in the place of one that does not exist; the id of that
    PLACE_FILE = auto()  # give a target to a file that has none
    FOLLOW_FILE = auto()  # fix a target that lists a file which is gone
