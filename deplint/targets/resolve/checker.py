"""Whether a target may rely on each of its imports: a pure function of the target and of the indexes."""

from collections.abc import Iterator, Sequence

from deplint.engine.snapshot import Snapshot
from deplint.python.imports import Timing
from deplint.targets.inferences import DepConvention
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import Trait
from deplint.targets.resolve.absence import Absences
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.direct import Direct, DirectDeps
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.lookalikes import LookalikeDeps
from deplint.targets.resolve.modules import Provider
from deplint.targets.resolve.outside import module_named_by, package_named_by, pip_distribution, start_of
from deplint.targets.resolve.owners import Owners
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.third_party import ThirdParty
from deplint.targets.resolve.unknown_modules import UnknownModules
from deplint.targets.resolve.verdicts import DIRECT, NOT_DEMANDED, Status, UnknownReason, Verdict, unknown
from deplint.targets.resolve.wheels import Wheels
from deplint.tree.paths import basename, is_under, parent, relative

_WITH_THE_INTERPRETER = "pip"


class DepChecker(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.resolver = Resolver.of(snapshot, dialect)
        self.third_party = ThirdParty.of(snapshot, dialect)
        self.wheels = Wheels.of(snapshot, dialect)
        self.absences = Absences.of(snapshot, dialect)
        self.owners = Owners.of(snapshot, dialect)
        self._direct = DirectDeps.of(snapshot, dialect)
        self._lookalikes = LookalikeDeps.of(snapshot, dialect)
        self._unknown = UnknownModules.of(snapshot, dialect)

    def direct(self, node: Node) -> set[Node]:
        """Return the target, what it lists, and what those stand for."""
        return self._direct.at_run_time(node).nodes

    def unsatisfied_verdicts(self, node: Node) -> Iterator[tuple[ResolvedImport, Verdict]]:
        """Yield the target's imports that are neither waived nor satisfied by a direct dep."""
        verdicts: dict[tuple[int, str], Verdict] = {}  # its sources import the same modules over and over
        for resolved in self.resolver.imports_of(node):
            if (key := (id(resolved.resolution), resolved.statement.timing)) not in verdicts:
                verdicts[key] = self.verdict(node, resolved)
            verdict = verdicts[key]
            if verdict.status is Status.DIRECT or resolved.is_waived:
                continue
            if _is_of_host(node, resolved):
                verdict = Verdict(Status.INDIRECT, convention=verdict.convention)
            yield resolved, verdict

    def verdict(self, node: Node, resolved: ResolvedImport) -> Verdict:
        resolution = resolved.resolution
        is_for_types = resolved.statement.timing == Timing.TYPING
        direct = self._direct.for_type_checking(node) if is_for_types else self._direct.at_run_time(node)
        if self.resolver.modules.among(direct.nodes, resolution.providers):
            return DIRECT
        if resolution.distribution:
            return self._of_distribution(node, resolved, direct)
        if all(provider.is_weak for provider in resolution.providers):
            return self._without_owner(node, resolved)
        if self._is_meant_as_distribution(node, resolution, direct):
            return DIRECT
        if self.reach.reaches(node, (provider.node for provider in resolution.providers)):
            return Verdict(Status.INDIRECT)
        return self._unreached(node, resolved, direct)

    def _is_meant_as_distribution(self, node: Node, resolution: Resolution, direct: Direct) -> bool:
        """Return whether the target lists a distribution of the name, though some import root makes it first-party."""
        listed = self.resolver.labels.for_module(resolution) & direct.nodes
        if any(map(pip_distribution, listed)):
            return True
        is_rooted = any(provider.root for provider in resolution.providers)
        return is_rooted and (bool(listed) or node.summary.has_all_wheels)

    def _unreached(self, node: Node, resolved: ResolvedImport, direct: Direct) -> Verdict:
        """Return the verdict on a first-party import whose owner no chain of known deps reaches."""
        providers = resolved.resolution.providers
        may_be_listed = any(_may_stand_for(dep, providers) for dep in direct.not_fully_known)
        if may_be_listed or self._has_unknown_deps(node, direct):
            return unknown(UnknownReason.UNKNOWN_DEPS)
        if lookalike := self._lookalikes.reached(node, providers):
            return unknown(UnknownReason.OTHER_SPELLING, lookalike.label)
        if self._may_be_generated(node, resolved):
            return unknown(UnknownReason.UNKNOWN_OUTPUT)
        return DIRECT if self._has_empty_package(node, resolved.resolution.path) else Verdict(Status.UNREACHABLE)

    def _has_empty_package(self, node: Node, path: str | None) -> bool:
        """Return whether the file is an `__init__.py` without code, and the target reaches some module below it."""
        facts = self.sources.get(path) if path and basename(path) == "__init__.py" else None
        if not path or facts is None or facts.names or facts.imports or facts.problem:
            return False
        return self.reach.reaches_id(node.id, self.resolver.modules.owners_below(parent(path)))

    def _may_be_generated(self, node: Node, resolved: ResolvedImport) -> bool:
        """Return whether the target reaches something whose output is not known, and which may make the module."""
        module, generators = resolved.resolution.module, self._unknown.generators()
        top = module.partition(".")[0]
        # A package of that name may be generated below a root of its own.
        candidates = [generator.id for generator in generators if generator.has_import_roots and top in generator.name]
        if "_pb2" in module:
            candidates += (generator.id for generator in generators if generator.makes_unknown_protos)
        if generators and (package := self._package_that_may_lack_names(resolved)) is not None:
            candidates += (generator.id for generator in generators if is_under(generator.folder, package))
        return self.reach.reaches_id(node.id, candidates)

    def _package_that_may_lack_names(self, resolved: ResolvedImport) -> str | None:
        """Return the folder of `a` if `from a import b` is as likely a generated `a.b` as what `import *` binds."""
        path, names = resolved.resolution.path or "", resolved.statement.names
        if not path.endswith("__init__.py") or not names or resolved.resolution.module.endswith(names):
            return None
        is_unbound = path in self.sources and not any(name in self.sources[path].names for name in names)
        return parent(path) if is_unbound else None

    def _has_unknown_deps(self, node: Node, direct: Direct) -> bool:
        for dep in direct.not_fully_known:
            if dep.summary.has_unknown_deps and (dep is node or dep.stands_for_deps):
                return True
            package = self.graph.packages.get(dep.folder) if dep.label_kind is LabelKind.UNSEEN else None
            if package and package.is_damaged:
                return True
        return False

    def _of_distribution(self, node: Node, resolved: ResolvedImport, direct: Direct) -> Verdict:
        resolution = resolved.resolution
        labels = self.third_party.labels(resolution)
        if direct.has_all_wheels or not labels.isdisjoint(direct.nodes):
            return DIRECT
        if resolution.distribution == _WITH_THE_INTERPRETER:
            return DIRECT
        convention = self.third_party.convention(node, resolved)
        if self.reach.reaches(node, labels) or self.reach.reaches_id(node.id, list(self._bringing(resolution))):
            return Verdict(Status.INDIRECT, convention=convention)
        if convention is DepConvention.LISTED and self._has_unknown_deps(node, direct):
            return unknown(UnknownReason.UNKNOWN_DEPS)
        siblings = sorted(self.third_party.siblings(resolution), key=lambda sibling: sibling.key)
        sibling = next((sibling for sibling in siblings if self.reach.reaches(node, [sibling])), None)
        if sibling and not self.third_party.is_always_listed(node, resolution):
            return unknown(UnknownReason.OUTSIDE_DEP, sibling.label)
        return Verdict(Status.UNREACHABLE, convention=convention)

    def _bringing(self, resolution: Resolution) -> Iterator[str]:
        """Yield the id of each thing that is known to bring a distribution's module along."""
        yield Trait.ALL_WHEELS
        for distribution in {resolution.distribution, *map(pip_distribution, self.third_party.labels(resolution))}:
            yield from self.wheels.bringing(distribution or "")
        if resolution.distribution == "protobuf":
            yield Trait.PROTOBUF
        for sibling in self.third_party.siblings(resolution):
            if resolution.module in self.graph.dialect.outside_deps.get(module_named_by(sibling), ()):
                yield sibling.id

    def _without_owner(self, node: Node, resolved: ResolvedImport) -> Verdict:
        path, carriers = resolved.resolution.path, [provider.node for provider in resolved.resolution.providers]
        if self.reach.reaches(node, carriers):
            return DIRECT
        if path is None:
            return NOT_DEMANDED if carriers else self._unresolved(node, resolved)
        if any(carrier.is_target for carrier in carriers):
            return unknown(UnknownReason.UNKNOWN_OWNER)
        folder = self.graph.package_of(path)
        if folder is not None and self.may_have_unseen_owner(folder, path):
            return unknown(UnknownReason.PARTIAL_PACKAGE)
        if self._has_absent_build_file(node, path, folder):
            return unknown(UnknownReason.ABSENT_BUILD_FILE)
        if folder is None and self.graph.layout.workspace_of(path) is not node.workspace:
            return unknown(UnknownReason.OTHER_WORKSPACE)
        return DIRECT if self._has_empty_package(node, path) else Verdict(Status.UNOWNED)

    def _has_absent_build_file(self, node: Node, path: str, package: str | None) -> bool:
        """Return whether a label names a target in a folder above the file, where the checkout shows none."""
        for label in self._unknown.unseen_deps():
            is_between = is_under(path, label.folder) and is_under(label.folder, package or "")
            if is_between and (label.folder != package or self.graph.node(label.id) in self.direct(node)):
                return True
        return False

    def _unresolved(self, node: Node, resolved: ResolvedImport) -> Verdict:
        module, direct = resolved.resolution.module, self._direct.at_run_time(node)
        search = self.absences.search(node.workspace.folder, module)
        if search.is_folder:
            return DIRECT
        # An outside repository is on the path too, and may have a top folder of the same name as one here.
        outside = list(filter(start_of, direct.nodes))
        if any(_is_within(module, module_named_by(dep)) for dep in outside):
            return DIRECT
        if any(_is_within(module, package_named_by(dep)) for dep in outside) or self._is_disabled(node, resolved.path):
            return unknown(UnknownReason.NO_SUCH_MODULE)
        if search.is_absent and not self.absences.may_be_given(node, search, self._has_unknown_deps(node, direct)):
            return Verdict(Status.ABSENT)
        return unknown(UnknownReason.NO_SUCH_MODULE)

    def _is_disabled(self, node: Node, path: str) -> bool:
        """Return whether the file's target is commented out. What made its modules has usually gone the same way."""
        folder = None if node.is_target else self.graph.package_of(path)
        return folder is not None and relative(path, folder) in self.graph.packages[folder].commented_sources

    def may_have_unseen_owner(self, folder: str, path: str) -> bool:
        package = self.graph.packages[folder]
        if package.has_unseen_sources or relative(path, folder) in package.mentioned_sources:
            return True
        return any(target.has_unknown_srcs for target in package.targets)


def _is_within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")


def _may_stand_for(listed: Node, providers: Sequence[Provider]) -> bool:
    """Return whether what an unknown macro has made beside an owner may be that owner under another name."""
    beside = [provider.node for provider in providers if provider.node.folder == listed.folder]
    if listed.label_kind is LabelKind.UNSEEN:
        return any(owner.name in listed.name for owner in beside)
    return listed.summary.role is Role.UNKNOWN and any(owner.summary.role is Role.EXTENSION for owner in beside)


def _is_of_host(node: Node, resolved: ResolvedImport) -> bool:
    """Return whether a library's `conftest.py` imports pytest. Only pytest loads one, so each user has that too."""
    is_plugin = resolved.resolution.distribution == "pytest" and basename(resolved.path) == "conftest.py"
    return is_plugin and node.summary.role is Role.LIBRARY
