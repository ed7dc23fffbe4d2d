"""The conventions that deplint infers from how a repository is written, each with its threshold.

Every convention is a vote. The code that counts lives beside what is counted, and asks the row here for the decision.
"""

from typing import NamedTuple


class Convention(NamedTuple):
    name: str
    question: str
    counts_for: str
    counts_against: str
    reason: str  # for the threshold
    least_share: float = 0.0  # of all the votes, that must be in favour
    wins_ties: bool = True  # whether exactly that share is enough
    fewest_for: int = 0
    fewest_votes: int = 0
    setting: str = ""  # the one that overrides it, if any

    def holds(self, votes_for: int, total: int) -> bool:
        """Return whether the convention holds when `votes_for` of `total` votes are in its favour."""
        if votes_for < self.fewest_for or total < self.fewest_votes:
            return False
        needed = round(self.least_share * total, 6)  # a share such as a fifth has no exact float
        return votes_for >= needed if self.wins_ties else votes_for > needed


class Tally(NamedTuple):
    """The counts of one convention for one subject, such as a distribution or a folder."""

    convention: Convention
    subject: str  # empty for the whole repository
    votes_for: int
    total: int

    @property
    def holds(self) -> bool:
        return self.convention.holds(self.votes_for, self.total)


PREFIX_IS_USED = Convention(
    "prefix-is-used",
    "Do labels start with these folders, as if the checkout were a subtree there?",
    "distinct labels, and loads, that name something once the prefix is dropped",
    "distinct labels with the prefix that name nothing",
    "An export leaves out parts of the subtree, so some labels with the prefix name nothing.",
    least_share=1 / 3,
    setting="prefixes",
)
PREFIX_OUTVOTES_CHANCE = Convention(
    "prefix-outvotes-chance",
    "Do enough labels use a prefix that is no more common than none?",
    "distinct labels, and loads, that use it",
    "nothing",
    "One or two labels may match by chance.",
    fewest_for=3,
    setting="prefixes",
)
LONG_PREFIX_IS_CONFIRMED = Convention(
    "long-prefix-is-confirmed",
    "Does enough speak for a prefix of more than three folders?",
    "distinct labels, and loads, that use it; and two for a base_module that spells it",
    "nothing",
    "The more folders are dropped, the more labels match by chance.",
    fewest_for=3,
    setting="prefixes",
)
PREFIX_IS_COMMON = Convention(
    "prefix-is-common",
    "Is the prefix used throughout the repository?",
    "distinct labels, and loads, that use it",
    "distinct labels that need no prefix, rounded down to a multiple of four",
    "Beside many plain labels, a few fit a prefix by chance. One that ends in an accepted prefix needs no vote.",
    least_share=1 / 5,
    setting="prefixes",
)
PREFIX_OF_SUBTREE = Convention(
    "prefix-of-subtree",
    "Does one subtree use a prefix that the rest does not?",
    "distinct labels that name a target once the prefix is dropped",
    "distinct labels with the prefix that name nothing",
    "A prefix that few labels use has less room for doubt.",
    least_share=2 / 3,
    fewest_for=3,
    setting="prefixes",
)
DISTRIBUTION_IS_LISTED = Convention(
    "distribution-is-listed",
    "Do the targets that import this distribution list it in deps?",
    "calls that import it and list a label for it",
    "nothing",
    "Those that list none may all be mistakes, and more mistakes must not pass. The call in question has no vote.",
    fewest_for=1,
    setting="module-labels",
)
DISTRIBUTIONS_ARE_LISTED = Convention(
    "distributions-are-listed",
    "Do targets list the distributions that they import, on the whole?",
    "pairs of a call and a distribution that it imports and lists",
    "pairs of a call and a distribution that it imports as it loads and does not list",
    "Where most are left out, the environment supplies them.",
    least_share=1 / 2,
    fewest_votes=1,
    setting="module-labels",
)
LABEL_IS_USUAL = Convention(
    "label-is-usual",
    "Is this label the one to write for the distribution?",
    "importers that list it, plus one",
    "importers that list another label for it, less one",
    "A label that only happens to hold the name, and that few list, is no evidence. A pip label needs no vote.",
    least_share=1 / 4,
    wins_ties=False,
    fewest_for=2,
    setting="module-labels",
)
LISTS_ARE_STACKED = Convention(
    "lists-are-stacked",
    "Does a list that gets its second entry go on several lines, where its file has no example?",
    "entries that follow another on the next line",
    "entries that follow another on the same line",
    "The plain majority decides, and a tie leaves the list as it is.",
    least_share=1 / 2,
    wins_ties=False,
)
CLUSTER_IS_FALSE = Convention(
    "cluster-is-false",
    "Do so many similar targets lack one thing that deplint has probably misread them?",
    "similar calls that seem to lack it",
    "similar calls that have it",
    "Copying a neighbour's mistake makes a handful of them, and seldom this many. Smaller groups are not counted.",
    least_share=0.9,
    fewest_for=8,
    setting="module-labels, prefixes or rule-kinds",
)
FRAMEWORK_IS_LEFT_TO_USER = Convention(
    "framework-is-left-to-user",
    "If the project does not declare this accelerator framework, does it leave that to its users?",
    "packaged sources that import it",
    "packaged sources that import only other things",
    "A framework that this much of a package imports cannot have been overlooked.",
    least_share=1 / 4,
    fewest_for=3,
    setting="allow-undeclared",
)
SIBLINGS_ARE_UNLISTED = Convention(
    "siblings-are-unlisted",
    "Are the projects that have the file of a build system joined by it, so that they do not list each other?",
    "pairs of projects of which one imports the other and does not list it",
    "pairs of which one lists the other",
    "One or two may be forgotten.",
    least_share=4 / 5,
    fewest_for=3,
    setting="allow-undeclared",
)

# The conventions by which `deplint sync` writes build files.
INDIRECT_DEPS_ARE_LEFT = Convention(
    "indirect-deps-are-left",
    "Do targets often reach an import only through another dep, so that one more is not worth a warning?",
    "Python targets that did so before the change",
    "the other Python targets",
    "A repository that lists its direct deps still has a few that were overlooked.",
    least_share=1 / 10,
    fewest_for=20,
    setting="rules",
)
FILES_ARE_LEFT_UNOWNED = Convention(
    "files-are-left-unowned",
    "Are the folder's files usually in no target, so that one more is not worth a warning?",
    "files of the folder that were in none before the change",
    "its other Python files, but for __init__.py",
    "One or two may have been overlooked.",
    least_share=1 / 2,
    wins_ties=False,
    fewest_for=3,
    setting="rules",
)
IMPORT_IS_LEFT_UNLISTED = Convention(
    "import-is-left-unlisted",
    "Is this import, or this kind of soft import, left out of deps where it works without one?",
    "calls that have such an import and no direct dep for it",
    "calls that have a direct dep for it",
    "A direct dep is never wrong, so sync leaves it out only where nearly all of several calls do.",
    least_share=4 / 5,
    wins_ties=False,
    fewest_votes=6,
)
UNUSED_DEPS_ARE_LEFT_LISTED = Convention(
    "unused-deps-are-left-listed",
    "Does the repository leave unused deps listed?",
    "entries of deps that nothing imports",
    "the other entries of deps",
    "A repository that prunes its deps still has a few that were overlooked or are loaded in other ways.",
    least_share=1 / 100,
    fewest_for=20,
)
NEW_FOLDER_IS_BUILT = Convention(
    "new-folder-is-built",
    "Do the files of a new folder get targets?",
    "older files in the folders around it that have a target",
    "older files there that have none",
    "Built code often lies among scripts and examples that are not built.",
    least_share=1 / 3,
)
FILES_ARE_OWNED = Convention(
    "files-are-owned",
    "Are the folder's files in known targets, so that one without is neither data nor in an unseen target?",
    "files of the folder that are sources of a known target",
    "its other Python files, or for data only those that a target has as data",
    "Where half are plainly built, a broad glob or an unknown macro is not how the folder is built.",
    least_share=1 / 2,
)
FOLDER_HAS_OWN_PACKAGE = Convention(
    "folder-has-own-package",
    "Does a new folder get a build file?",
    "nearest built folders that are packages",
    "nearest built folders whose files belong to a package above",
    "A package for each folder is the usual layout, so it wins a tie.",
    least_share=1 / 2,
)
ONE_TARGET_OWNS_FOLDER = Convention(
    "one-target-owns-folder",
    "Does one target own the folder's files of a role, so that a new file joins it?",
    "files of that role in the target that has the most",
    "the folder's other files of that role",
    "Without a majority, no target has a better claim than the others.",
    least_share=1 / 2,
    wins_ties=False,
)
FILES_HAVE_OWN_TARGETS = Convention(
    "files-have-own-targets",
    "Does a new file get its own target even though one target owns most of the folder?",
    "files that are alone in their target",
    "files of the target that has the most",
    "Several such targets show that the large one is being split; a single one is an exception.",
    least_share=1 / 5,
    fewest_for=2,
)
FOLDERS_HAVE_ONE_TARGET = Convention(
    "folders-have-one-target",
    "Do the files of a new folder share one target?",
    "nearest folders in which one target owns the files of that role",
    "the other nearest folders with files of that role",
    "A target for each file cannot close a cycle that the imports do not have, so it wins a tie.",
    least_share=1 / 2,
    wins_ties=False,
)
LOOP_DECLARES_TARGETS = Convention(
    "loop-declares-targets",
    "Is a new file added to the list from which a loop makes the folder's targets?",
    "files of that role whose target has a computed name",
    "the folder's other files of that role",
    "A loop that covers only a part of the folder may be for a special kind of file.",
    least_share=1 / 2,
    wins_ties=False,
)
CONFTEST_IS_LISTED = Convention(
    "conftest-is-listed",
    "Does a new test depend on a conftest.py above it?",
    "older tests below that file that reach its library",
    "those that do not",
    "pytest finds no fixtures without it, and an extra dep does no harm, so a tie or no vote at all adds it.",
    least_share=1 / 2,
)
BLANK_INIT_IS_OWNED = Convention(
    "blank-init-is-owned",
    "Does a blank __init__.py get a target?",
    "blank ones in the nearest folders that have a target",
    "blank ones there that have none",
    "The build works without it, so a tie adds nothing.",
    least_share=1 / 2,
    wins_ties=False,
)
INIT_HAS_OWN_TARGET = Convention(
    "init-has-own-target",
    "Is an __init__.py alone in its target?",
    "those of the nearest folders that are alone in a target",
    "those that share a target with other files",
    "A target of its own ties it to no module, so that wins a tie.",
    least_share=1 / 2,
)
NAME_FOLLOWS_PATTERN = Convention(
    "name-follows-pattern",
    "Is a new target named by the commonest pattern nearby, and not just after its file or folder?",
    "nearby targets whose names follow that pattern",
    "the other nearby targets of that role",
    "Some names follow no pattern at all, so half is enough.",
    least_share=1 / 2,
)
ARGUMENT_IS_USUAL = Convention(
    "argument-is-usual",
    "Does a new target get an optional `main`, or this value for an argument that its macro requires?",
    "nearby targets of the same kind that have it",
    "the other nearby targets of that kind",
    "Without a majority, it may be particular to the targets that have it.",
    least_share=1 / 2,
    wins_ties=False,
)
LIST_IS_MULTILINE = Convention(
    "list-is-multiline",
    "Is a list of one item in srcs or deps written on several lines?",
    "such lists in nearby targets of the same kind that are",
    "those that are on one line",
    "buildifier writes it on one line, so that wins a tie.",
    least_share=1 / 2,
    wins_ties=False,
)
HEADER_IS_USUAL = Convention(
    "header-is-usual",
    "Does a new build file start with a licence, or with a call such as package() or oncall()?",
    "nearest build files that have it",
    "nearest build files that do not",
    "Without a majority, it may be particular to the packages that have it.",
    least_share=1 / 2,
    wins_ties=False,
)
TESTS_FOLLOW_SUBJECTS = Convention(
    "tests-follow-subjects",
    "Does a new test go right after the target that it tests?",
    "tests in the file that come right after their subject",
    "the file's other tests",
    "Some tests have no subject of the same name, so half is enough.",
    least_share=1 / 2,
)
TARGETS_ARE_SORTED = Convention(
    "targets-are-sorted",
    "Does a new target go in its sorted place, among all the file's targets or those of its role?",
    "pairs of consecutive targets that are in order",
    "pairs that are out of order",
    "In a list that is only partly sorted, a name has no one right place.",
    least_share=1.0,
    fewest_votes=1,
)


def all_conventions() -> list[Convention]:
    """Return the rows of this table, in order."""
    return [row for row in globals().values() if isinstance(row, Convention)]
