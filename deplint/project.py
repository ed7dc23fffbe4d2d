"""One snapshot of a repository, as the rules see it. Each part is worked out when a rule first asks for it."""

from collections.abc import Collection, Iterator
from functools import cached_property

from deplint.findings import Location
from deplint.flags.analysis import CommandIndex
from deplint.python.facts import SOURCE_FACTS, unreadable_sources
from deplint.requirements.analysis import Requirements
from deplint.settings import Settings
from deplint.suppressions import Suppressions
from deplint.targets.analysis import Build
from deplint.targets.graph import Graph
from deplint.targets.model import Role
from deplint.targets.packages import read_graphs
from deplint.tasks.scheduler import Scheduler


class Project:
    def __init__(self, scheduler: Scheduler, settings: Settings, running: Collection[str] = ()) -> None:
        self.scheduler = scheduler
        self.tree = scheduler.tree
        self.settings = settings
        self.running = running  # the names of the rules that run
        self.unknowns: list[Location] = []  # what could not be judged, and why
        self.sources = scheduler.map(SOURCE_FACTS, self.tree.ending(".py"))
        self.suppressions = Suppressions(scheduler, settings, self.sources)

    @cached_property
    def graphs(self) -> list[Graph]:
        graphs = read_graphs(self.scheduler, self.settings)
        self.unknowns += (place for graph in graphs for each in graph.packages.values() for place in each.unknowns)
        return graphs

    @property
    def prefixes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(prefix for graph in self.graphs for prefix in graph.prefixes.get("", ())))

    @cached_property
    def builds(self) -> list[Build]:
        shared = (self.settings, self.sources, self.suppressions, self.running, self.unknowns)
        return [Build(graph, *shared) for graph in self.graphs]

    @cached_property
    def requirements(self) -> Requirements:
        return Requirements(self.scheduler, self.settings, self.sources, self.suppressions, self.unknowns)

    @cached_property
    def commands(self) -> CommandIndex:
        tests = ((graph, node) for graph in self.graphs for node in graph.targets if node.target.role == Role.TEST)
        paths = frozenset(file.path for graph, node in tests for file in graph.sources(node))
        return CommandIndex(self.scheduler, self.settings, paths.intersection(self.sources), self.unknowns)

    def start_commands(self) -> None:
        self.commands.start()

    def unreadable(self) -> Iterator[Location]:
        """Each file that could not be read, with the cause as the message."""
        for folder, cause in self.tree.unlistable.items():
            yield Location(folder, message=f"the folder cannot be listed: {cause}")
        yield from unreadable_sources(self.sources)
        for graph in self.graphs:
            yield from (place for package in graph.packages.values() for place in package.unreadable)
        yield from self.requirements.unreadable()
        yield from self.requirements.unreadable_scripts()
