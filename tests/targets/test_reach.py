"""The compact answers about paths equal those of a plain search."""

import random

import pytest

from deplint.targets import reach
from deplint.targets.edits.cycles import GrowingGraph
from deplint.targets.graph import LabelKind, Node


def random_graph(rng, edges):
    nodes = [Node(f"//:{number}", "", str(number), None, LabelKind.TARGET) for number in range(40)]
    for _ in range(edges):
        rng.choice(nodes).successors.append(rng.choice(nodes))
    return nodes, {node: list(node.successors) for node in nodes}


def reached(edges, start):
    found = [start]
    for node in found:
        found += set(edges[node]).difference(found)
    return found


@pytest.mark.parametrize("seed", range(10))
def test_reach_across_blocks(monkeypatch, seed):
    monkeypatch.setattr(reach, "_BLOCK_BITS", 4)
    nodes, edges = random_graph(random.Random(seed), 10 * seed)
    answers = reach.Reach()
    for node in nodes:
        assert {other for other in nodes if answers.reaches(node, [other])} == set(reached(edges, node))


@pytest.mark.parametrize("seed", range(20))
def test_planned_deps_count_towards_a_cycle(seed):
    rng = random.Random(seed)
    nodes, edges = random_graph(rng, 2 * seed)
    growing = GrowingGraph(reach.Reach())
    for _ in range(150):
        users, dep = rng.sample(nodes, rng.choice([1, 1, 2])), rng.choice(nodes)
        cycle = growing.cycle(users, dep)
        assert bool(cycle) == any(user in reached(edges, dep) for user in users)
        if not cycle:
            growing.add(users, dep)
            for user in users:
                edges[user].append(dep)
