"""A result comes back as the type that it was, and a cache cannot name anything to be run."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

import msgspec
import pytest

from deplint.engine import codec
from deplint.findings import Fix, Location
from deplint.fixes.stored import stored_form
from deplint.fixes.text import ReplaceText

ODD = 'caf\udce9\t\n\0"'


class Colour(Enum):
    RED = auto()


class Sample(NamedTuple):
    colour: Colour
    places: Mapping[str, Sequence[Location]]
    names: frozenset[str]
    at: Location | None = None


@pytest.mark.parametrize("text", ["plain", ODD])
def test_enums_nested_tuples_and_lone_surrogates_survive(text):
    sample = Sample(Colour.RED, {text: [Location(text, 2)]}, frozenset({text, "b"}))
    decoded = codec.decoder(Sample)(codec.encode(sample))
    assert decoded == sample
    assert decoded.places[text][0].line == 2


@pytest.mark.parametrize("text", ["plain", ODD])
def test_the_edits_of_a_fix_keep_their_classes(text):
    fix = Fix("write it", True, (ReplaceText(Location(text), "old", "new"),))
    (edit,) = codec.decoder(Fix)(codec.encode(stored_form(fix))).edits
    assert (type(edit), edit) == (ReplaceText, fix.edits[0])


@pytest.mark.parametrize("name", ["os:system", "deplint.tree.git:run", "deplint.tree.git:subprocess"])
def test_only_named_tuples_of_deplint_can_be_named(name):
    data = codec.encode({"description": "", "safe": True, "edits": [[name, ["true"]]]})
    with pytest.raises(msgspec.ValidationError, match="named tuples"):
        codec.decoder(Fix)(data)


def test_a_file_name_that_is_not_utf8_is_cached(repo, fast_clock, runs):
    try:
        repo.write({"caf\udce9/x.py": "import ("})
    except (OSError, UnicodeError):
        pytest.skip("this file system refuses such names")
    expected = repo.check(cache=True)
    runs.clear()
    assert (repo.check(cache=True), runs) == (expected, [])
    assert repo.write({"caf\udce9/x.py": ""}).found(cache=True) == []
