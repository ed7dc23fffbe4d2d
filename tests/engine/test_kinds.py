from itertools import pairwise

import pytest

from deplint.engine.inputs import CONTENT
from deplint.engine.kinds import Kinds


def chain(*names):
    """Return the table and its kinds, each of which reads the next and a file."""
    kinds = Kinds()
    named = [kinds.named(name, "[]", is_kept_unread=False) for name in names]
    for reader, read in pairwise(named):
        kinds.add_reads(reader, {read.number, CONTENT})
    return kinds, named


@pytest.mark.parametrize("names", ["a", "ab", "abcd"])
def test_a_kind_may_not_read_itself(names):
    kinds, named = chain(*names)
    with pytest.raises(RuntimeError, match=f"{names[-1]} and a read each other"):
        kinds.add_reads(named[-1], {named[0].number})


def test_a_kind_may_be_read_along_two_paths():
    kinds, (first, second, third) = chain(*"abc")
    kinds.add_reads(first, {third.number})
    assert first.reads == {CONTENT, second.number, third.number}
