"""The compact answers about paths equal those of a plain search."""

import copy
import random

import pytest

from deplint.targets import digraph
from deplint.targets.edits.cycles import GrowingGraph
from deplint.targets.reach import RuntimeGraph


def random_graph(rng, edge_count):
    edges = {f"//:{number}": [] for number in range(40)}
    vertices = list(edges)
    for _ in range(edge_count):
        edges[rng.choice(vertices)].append(rng.choice(vertices))
    return vertices, edges


def reached(edges, start):
    found = [start]
    for node in found:
        found += set(edges[node]).difference(found)
    return found


@pytest.mark.parametrize("seed", range(10))
def test_reach_across_blocks(monkeypatch, seed):
    monkeypatch.setattr(digraph, "_BLOCK_BITS", 4)
    vertices, edges = random_graph(random.Random(seed), 10 * seed)
    closure = digraph.Closure(edges.__getitem__)
    for start in vertices:
        assert {goal for goal in vertices if closure.first_reached(start, [goal])} == set(reached(edges, start))


@pytest.mark.parametrize("seed", range(20))
def test_planned_deps_count_towards_a_cycle(seed):
    rng = random.Random(seed)
    vertices, edges = random_graph(rng, 2 * seed)
    growing = GrowingGraph(RuntimeGraph(copy.deepcopy(edges)), {})
    for _ in range(150):
        users, dep = rng.sample(vertices, rng.choice([1, 1, 2])), rng.choice(vertices)
        cycle = growing.try_dep(users, dep, is_added=True)
        assert bool(cycle) == any(user in reached(edges, dep) for user in users)
        for user in () if cycle else users:
            edges[user].append(dep)
