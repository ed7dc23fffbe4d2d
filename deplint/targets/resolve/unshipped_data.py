"""The reads of data files that fail, because a target does not ship the file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deplint.engine.queries import memo, query
from deplint.engine.snapshot import Snapshot
from deplint.python.data_reads import DATA_READS, DataRead
from deplint.targets.model import PROGRAM_ROLES, Role
from deplint.targets.nodes import Node, SourceFile
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.runfiles import Runfiles, Shipment
from deplint.tree.paths import ancestors, basename, escapes, join, parent, relative


class DataFile(NamedTuple):
    """The file that a read names."""

    path: str  # where it would be in the checkout
    landings: tuple[str, ...]  # where the read looks for it at run time


class Unshipped(NamedTuple):
    source: str
    read: DataRead
    file: str
    owner: str  # the label of the target that has the source
    owner_key: str
    attribute: str
    entry: str  # what to add to that attribute
    program: str | None = None  # the label of a test or binary that surely fails
    doubt: str = ""  # why it may be shipped after all


class DataReaders(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.runfiles = Runfiles.of(snapshot, dialect)
        self._resolver = Resolver.of(snapshot, dialect)

    @query
    def unshipped_at_load(self, path: str) -> list[Unshipped]:
        """Return the reads that fail as the source loads, for each call that makes a target of it."""
        found: dict[object, Unshipped] = {}
        owners = self.owners_of(path)
        for read in DATA_READS.on(self.snapshot, True)(path) if owners else ():
            for node, source in owners:
                file = self.file_of(read, node, source)
                if file and not read.follows_link and self.is_in_checkout(file):
                    for unshipped in self._judged(path, read, node, file):
                        found.setdefault((read, node.folder, node.summary.group), unshipped)
        return list(found.values())

    def _judged(self, path: str, read: DataRead, owner: Node, file: DataFile) -> Iterator[Unshipped]:
        if self.shipment(owner, owner, file).steps:
            return
        programs = self.programs_loading(owner, path)
        if programs:
            shipments = [(program, self.shipment(program, owner, file)) for program in programs]
        elif self.runfiles.any_ships(self.runfiles.dependents_of(owner), file.landings):
            return  # it is left to those that use the library
        elif owner.summary.role in PROGRAM_ROLES:
            shipments = [(owner, Shipment(doubts=frozenset([f"{owner.label} is not known to load that source"])))]
        else:
            shipments = [(owner, self.shipment(owner, owner, file))]
        lacking = [(node, shipment.doubts) for node, shipment in shipments if not shipment.steps]
        if lacking:
            node, doubts = min(lacking, key=lambda pair: bool(pair[1]))
            program = node.label if programs else None
            yield self.unshipped(path, read, owner, file)._replace(program=program, doubt=min(doubts, default=""))

    def unshipped(self, path: str, read: DataRead, owner: Node, file: DataFile) -> Unshipped:
        package = self.graph.package_of(file.path)
        if package is None or package == owner.folder:
            entry = relative(file.path, owner.folder) if package is not None else file.path
        else:
            entry = self.graph.addresses.label(owner.workspace, package, relative(file.path, package))
        return Unshipped(path, read, file.path, owner.label, owner.key, self.runfiles.attribute, entry)

    def owners_of(self, path: str) -> list[tuple[Node, SourceFile]]:
        """Return each Python target that has the source in its `srcs`, with that entry's file."""
        nodes = dict.fromkeys(owner.node for owner in self._resolver.modules.owners_of(path) if owner.node.is_python)
        return [(node, file) for node in nodes for file in self.graph.sources(node) if file.path == path]

    def is_in_checkout(self, file: DataFile) -> bool:
        return self.files.listed_file(file.path) is not None or self.graph.packages.is_generated(file.path)

    def shipment(self, node: Node, owner: Node, file: DataFile) -> Shipment:
        return self.runfiles.shipment(node, file.landings, self.graph.package_of(file.path), owner)

    def file_of(self, read: DataRead, owner: Node, source: SourceFile) -> DataFile | None:
        """Return the file that the read names when its source runs as a part of the target, if that can be told."""
        listed = join(owner.folder, source.destination)  # a link is shipped under its own path
        path = listed if self.files.real_path(listed) == source.path and not read.follows_link else source.path
        folder, landing = parent(path), parent(self.runfiles.landing(owner, path, source.destination))
        module = read.module
        if module.startswith("."):
            name = module.lstrip(".")
            way = "../" * (len(module) - len(name) - 1) + name.replace(".", "/")
            way = join(way, "..") if self.files.is_file(join(folder, way) + ".py") else way
            places = [(join(folder, way), join(landing, way))]
        else:
            places = self._places_of(module, owner) if module else [(folder, landing)]
        if not places or escapes(file_path := join(places[0][0], read.path)):
            return None
        return DataFile(file_path, tuple(join(landing, read.path) for _, landing in places))

    def _places_of(self, module: str, owner: Node) -> list[tuple[str, str]]:
        """Return the folder of a module or package in the checkout, with each that it may have at run time."""
        modules, home = self._resolver.modules, owner.workspace.folder
        found, by_name = modules.find(owner.workspace, module), module.replace(".", "/")
        rooted = [provider.node for provider in found.providers if provider.root is not None] if found else []
        if rooted and not self.reach.reaches(owner, rooted):
            return []  # without its import root the name means something else, such as a distribution
        if found and found.path:
            folder = parent(found.path)
            by_name = by_name if basename(found.path) == "__init__.py" else parent(by_name)
        else:
            stems = [join(root, name.replace(".", "/")) for root, name in modules.stems(home, module)]
            stems += [folder for package, folder in modules.renamed_packages() if package == module]
            folder = next(filter(self.files.is_folder, stems), "")
        if self.runfiles.attribute == "data":
            return [(folder, folder)] if folder else []
        # The checkout may be built with or without the folders above it in a monorepo.
        return [(folder, join(prefix, by_name)) for prefix in ("", *self.graph.prefixes[home]) if folder]

    @memo
    def programs_loading(self, owner: Node, path: str) -> list[Node]:
        """Return the tests and binaries that have the target, and load its source as they start."""
        candidates = (owner, *self.runfiles.dependents_of(owner))
        return [node for node in candidates if node.summary.role in PROGRAM_ROLES and self._loads(node, path)]

    def _loads(self, program: Node, path: str) -> bool:
        pending = [(program, start) for start in self._started_by(program)]
        seen = set(pending)
        for node, current in pending:
            if current == path or (basename(path) == "__init__.py" and parent(path) in ancestors(parent(current))):
                return True
            for loaded in self._imported_by(node).get(current, ()):
                if loaded not in seen and self.reach.reaches(program, [loaded[0]]):
                    seen.add(loaded)
                    pending.append(loaded)
        return False

    def _started_by(self, program: Node) -> Sequence[str]:
        """Return the files that the program loads by itself. The call stands for the import of its `main_module`."""
        files = self.graph.sources(program)
        mains = [file.path for file in files if self._resolver.is_main(program, file)]
        has_runner = program.summary.role is Role.TEST and not any(
            "test" in basename(main).replace("pytest", "") for main in mains
        )
        tests = [file.path for file in files if has_runner and ("test" in basename(file.path) or len(files) == 1)]
        return [*mains, *tests, program.target.site.path]

    @memo
    def _imported_by(self, node: Node) -> dict[str, list[tuple[Node, str]]]:
        """Return for each file of the target the sources that it imports as it loads, with their targets."""
        found: dict[str, list[tuple[Node, str]]] = {}
        for resolved in self._resolver.imports_of(node) if node.is_python else ():
            providers = resolved.resolution.providers if resolved.is_eager else ()
            found.setdefault(resolved.path, []).extend((provider.node, provider.path) for provider in providers)
        return found
