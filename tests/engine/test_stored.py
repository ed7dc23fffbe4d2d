"""A task's result comes back as the type that it was, whatever fields that type has."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from enum import Enum, auto
from typing import NamedTuple

from deplint.engine.cache import Cache
from deplint.engine.scheduler import Scheduler, Task
from deplint.findings import Location
from deplint.python import facts
from deplint.tree.worktree import WorkTree


class Colour(Enum):
    RED = auto()


class Sample(NamedTuple):
    colour: Colour
    places: Mapping[str, Sequence[Location]]
    names: frozenset[str]
    at: Location | None = None


ODD = 'caf\udce9\t\n\0"'
SAMPLE = Sample(Colour.RED, {ODD: [Location(ODD, 2)]}, frozenset({ODD, "b"}))


def sample(files, path, context) -> Sample:
    return SAMPLE


def words(files, path, context) -> list[str]:
    return files.read(path).decode().split()


def scheduler_for(repo, cache):
    return closing(Scheduler(WorkTree(repo.root), cache))


def test_enums_nested_tuples_and_lone_surrogates_survive_the_disk(repo):
    task, cache = Task("test-sample", sample), Cache(repo.write({"a": ""}).root)
    with scheduler_for(repo, cache) as scheduler:
        assert scheduler.map(task, ["a"])["a"] == SAMPLE
    cache.save(most_rows=10)

    def must_not_run(files, path, context) -> Sample:
        raise AssertionError

    with scheduler_for(repo, Cache(repo.root)) as scheduler:
        found = scheduler.map(Task("test-sample", must_not_run), ["a"])["a"]
    assert found == SAMPLE
    assert found.places[ODD][0].line == 2


def test_empty_results_are_not_notable(repo):
    repo.write({"a": "", "b": "null true"})
    with scheduler_for(repo, Cache(None)) as scheduler:
        assert scheduler.map(Task("test-words", words), ["a", "b"]).notable() == {"b": ["null", "true"]}


def test_an_optional_field_can_be_added_to_a_cached_type(repo):
    wider = NamedTuple("Wider", [*facts.SourceFacts.__annotations__.items(), ("added", str | None)])

    def read(files, path, context) -> wider:
        return wider(*facts.SOURCE_FACTS.run(files, path, context), None)

    repo.write({"broken.py": "import (", "quiet.py": "import a  # deplint: ignore", "plain.py": "import a"})
    with scheduler_for(repo, Cache(None)) as scheduler:
        task = Task("test-wider", read, facts.SOURCE_FACTS.is_notable)
        sources = scheduler.map(task, scheduler.tree.ending(".py"))
        assert [place.path for place in facts.unreadable_sources(sources)] == ["broken.py"]
        assert facts.sources_with_suppressions(sources) == ["quiet.py"]
