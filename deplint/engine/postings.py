"""The stored form of the reverse index: for each link, the ids of the results that have it.

A result's links are its dependencies, and the negated entries of an index that it contributes to. A row for each link
would take long to write, so links are grouped in buckets by their low bits. A bucket is a string of postings, each a
link and an id, which is searched as it is, since one link may have very many.
"""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap

BUCKET_MASK = (1 << 14) - 1
_NUMBER = struct.Struct("q")
_POSTING = struct.Struct("qq")
_FEW_POSTINGS = 30


def pack(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"{len(numbers)}q", *numbers)


def unpack(data: bytes) -> Sequence[int]:
    return memoryview(data).cast("q")


def ids_with(postings: bytes, link: int) -> Iterator[int]:
    return (_POSTING.unpack_from(postings, offset)[1] for offset in _offsets_of(postings, _NUMBER.pack(link)))


def without(postings: bytes, removed: Sequence[tuple[int, int]]) -> bytes:
    """Return the postings less these, each a link and an id.

    One that is there twice is removed once for each mention.
    """
    if len(removed) > _FEW_POSTINGS:
        left = Counter(_POSTING.iter_unpack(postings)) - Counter(removed)
        return b"".join(starmap(_POSTING.pack, left.elements()))
    for posting in removed:
        offset = next(_offsets_of(postings, _POSTING.pack(*posting)))
        postings = postings[:offset] + postings[offset + _POSTING.size :]
    return postings


def _offsets_of(postings: bytes, start: bytes) -> Iterator[int]:
    """Yield the offset of each posting that starts with these bytes."""
    needle = start.rstrip(b"\0")  # zeros are so common here that they slow the search down
    offset = postings.find(needle)
    while offset >= 0:
        if offset % _POSTING.size == 0 and postings.startswith(start, offset):
            yield offset
        offset = postings.find(needle, offset + 1)
