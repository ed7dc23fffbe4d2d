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
    "Do labels start with these folders, which the checkout lacks?",
    "labels and loads that name something once the prefix is dropped",
    "labels with the prefix that name nothing",
    "One label may match by chance, and an export leaves out parts of the subtree.",
    least_share=1 / 3,
    fewest_for=3,
    setting="prefixes",
)
PREFIX_IS_COMMON = Convention(
    "prefix-is-common",
    "Is the prefix used throughout the repository?",
    "labels and loads that use it",
    "labels that need no prefix, counted in fours",
    "Beside many plain labels, a few that fit a prefix do so by chance.",
    least_share=1 / 5,
    setting="prefixes",
)
PREFIX_OF_SUBTREE = Convention(
    "prefix-of-subtree",
    "Does one subtree use a prefix that the rest does not?",
    "labels that name a target once the prefix is dropped",
    "labels with the prefix that name nothing",
    "A prefix that few labels use has less room for doubt.",
    least_share=2 / 3,
    fewest_for=3,
    setting="prefixes",
)
DISTRIBUTION_IS_LISTED = Convention(
    "distribution-is-listed",
    "Do the targets that import this distribution list it in deps?",
    "other calls that import it and list a label for it",
    "other calls that import it as they load and list none",
    "A dep is demanded only where it is at least as usual as leaving it out.",
    least_share=1 / 2,
    fewest_votes=1,
    setting="module-labels",
)
DISTRIBUTIONS_ARE_LISTED = Convention(
    "distributions-are-listed",
    "Do targets list the distributions that they import, on the whole?",
    "calls that list a label for a distribution that they import",
    "calls that list none for one that they import as they load",
    "Where most are left out, the environment supplies them.",
    least_share=1 / 2,
    fewest_votes=1,
    setting="module-labels",
)
LABEL_IS_USUAL = Convention(
    "label-is-usual",
    "Is this label the one to write for the distribution?",
    "importers that list it, and the target that is to get it",
    "the other labels that importers list for it",
    "A label that only happens to hold the name, and that few importers list, is no evidence.",
    least_share=1 / 4,
    wins_ties=False,
    fewest_for=2,
    setting="module-labels",
)
CLUSTER_IS_FALSE = Convention(
    "cluster-is-false",
    "Do so many similar targets lack one thing that deplint has probably misread them?",
    "similar calls that seem to lack it",
    "similar calls that have it",
    "Copying a neighbour's mistake makes a handful of them, and seldom this many.",
    least_share=0.9,
    fewest_for=8,
    setting="module-labels, prefixes or rule-kinds",
)
FRAMEWORK_IS_LEFT_TO_USER = Convention(
    "framework-is-left-to-user",
    "Does the project leave this accelerator framework for its users to install?",
    "packaged sources that import it",
    "packaged sources that import only other things",
    "A framework that this much of a package imports cannot have been overlooked.",
    least_share=1 / 4,
    fewest_for=3,
    setting="allow-undeclared",
)
SIBLINGS_ARE_UNLISTED = Convention(
    "siblings-are-unlisted",
    "Does a build system join the projects, so that they do not list each other?",
    "pairs of projects of which one imports the other and does not list it",
    "pairs of which one lists the other",
    "One or two may be forgotten.",
    least_share=4 / 5,
    fewest_for=3,
    setting="allow-undeclared",
)


def all_conventions() -> list[Convention]:
    """Return the rows of this table, in order."""
    return [row for row in globals().values() if isinstance(row, Convention)]
