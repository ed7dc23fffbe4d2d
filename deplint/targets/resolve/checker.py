"""Whether a target may rely on each of its imports: a pure function of the target and of the indexes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from deplint.python.imports import Timing
from deplint.settings import Settings
from deplint.targets.graph import Graph, LabelKind, Node, Presence
from deplint.targets.inferences import DepConvention
from deplint.targets.model import Role
from deplint.targets.reach import Reach, with_forwarded_deps
from deplint.targets.resolve.absence import Absences
from deplint.targets.resolve.file_facts import FileFacts
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.lookalikes import LookalikeDeps
from deplint.targets.resolve.modules import Provider
from deplint.targets.resolve.outside import module_named_by, package_named_by, pip_distribution
from deplint.targets.resolve.owners import Owners
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.third_party import ThirdParty
from deplint.targets.resolve.verdicts import DIRECT, Status, UnknownReason, Verdict, unknown
from deplint.targets.resolve.wheels import Wheels
from deplint.tree.paths import basename, is_under, parent, relative

_WITH_THE_INTERPRETER = "pip"


class DepChecker:
    def __init__(
        self, graph: Graph, settings: Settings, file_facts: FileFacts, conventions: Mapping[str, DepConvention]
    ) -> None:
        self.graph = graph
        self.settings = settings
        self.file_facts = file_facts
        self.reach = Reach()
        self.resolver = Resolver(graph, settings, file_facts.sources, self.reach)
        self.third_party = ThirdParty(graph, self.resolver, self.direct, conventions)
        self.wheels = Wheels(graph, self.resolver.labels, file_facts)
        self.absences = Absences(graph, self.resolver.modules, self.reach, file_facts.sources)
        self._lookalikes = LookalikeDeps(graph, self.reach)
        self.owners = Owners(graph, self.reach)
        self._direct: dict[Node, set[Node]] = {}
        self._doubtful: dict[Node, list[Node]] = {}
        self._sources = file_facts.sources

    def direct(self, node: Node) -> set[Node]:
        """The target, what it lists, and what those stand for."""
        if node not in self._direct:
            self._direct[node] = with_forwarded_deps(node.successors) | {node}
        return self._direct[node]

    def forget(self, paths: Iterable[str]) -> set[Node]:
        """These sources have other imports now. Returns the targets that are to be judged again."""
        before = {node: self.resolver.forget(node) for node in self.resolver.users_of(paths)}
        return {*before, *filter(self.third_party.outdated_by(before), self.graph.python_targets)}

    def unsatisfied_verdicts(self, node: Node) -> Iterator[tuple[ResolvedImport, Verdict]]:
        """The target's imports that are neither waived nor directly backed."""
        verdicts: dict[tuple[int, str], Verdict | None] = {}  # its sources import the same modules over and over
        for resolved in self.resolver.imports_of(node):
            if (key := (id(resolved.resolution), resolved.statement.timing)) not in verdicts:
                found = self.verdict(node, resolved)
                verdicts[key] = None if found is DIRECT else found
            if (verdict := verdicts[key]) and not resolved.is_waived:
                yield (
                    resolved,
                    Verdict(Status.INDIRECT, convention=verdict.convention) if _is_of_host(node, resolved) else verdict,
                )

    def verdict(self, node: Node, resolved: ResolvedImport) -> Verdict:
        resolution = resolved.resolution
        direct = self.direct(node)
        if resolved.statement.timing == Timing.TYPING:
            direct = direct | with_forwarded_deps(dep for entry, dep in node.deps if entry.is_for_types)
        if self.resolver.modules.among(direct, resolution.providers):
            return DIRECT
        if resolution.distribution:
            return self._third_party(node, resolved, direct)
        if all(provider.is_weak for provider in resolution.providers):
            return self._without_owner(node, resolved)
        # A name that some import root makes first-party may still be meant as the distribution that the target lists.
        listed = self.resolver.labels.of(resolution) & direct
        is_rooted = any(each.root for each in resolution.providers)
        if any(map(pip_distribution, listed)) or (is_rooted and (listed or node.target.has_all_wheels)):
            return DIRECT
        if self.reach.reaches(node, (provider.node for provider in resolution.providers)):
            return Verdict(Status.INDIRECT)
        doubtful = self._doubtful_among(node, direct)
        if self._has_unknown_deps(node, direct) or any(_may_stand_for(each, resolution.providers) for each in doubtful):
            return unknown(UnknownReason.UNKNOWN_DEPS)
        if suspect := self._lookalikes.reached(node, resolution.providers):
            return unknown(UnknownReason.OTHER_SPELLING, suspect.label)
        if self._may_be_generated(node, resolved):
            return unknown(UnknownReason.UNKNOWN_OUTPUT)
        return DIRECT if self._has_empty_package(node, resolution.path) else Verdict(Status.UNREACHABLE)

    def _has_empty_package(self, node: Node, path: str | None) -> bool:
        """An `__init__.py` without code adds nothing where any module below it is shipped."""
        facts = self._sources.get(path) if path and basename(path) == "__init__.py" else None
        if not path or facts is None or facts.names or facts.imports or facts.problem:
            return False
        return self.reach.reaches(node, self.resolver.modules.owners_below.get(parent(path), ()))

    def _may_be_generated(self, node: Node, resolved: ResolvedImport) -> bool:
        """`from a import b` names a generated `a.b` as likely as something that `import *` binds in `a`."""
        path, names = resolved.resolution.path or "", resolved.statement.names
        facts = self._sources.get(path)
        top = resolved.resolution.module.partition(".")[0]
        if self.reach.reaches(node, (each for each in self._generating if each.target.imports and top in each.name)):
            return True  # a package of that name is generated below a root of its own
        if "_pb2" in resolved.resolution.module and self.reach.reaches(node, self._making_unknown_protos):
            return True
        if (
            not facts
            or not path.endswith("__init__.py")
            or not names
            or resolved.resolution.module.endswith(tuple(names))
        ):
            return False
        if any(name in facts.names for name in names):
            return False
        makers = (each for each in self._generating if is_under(each.folder, parent(path)))
        return self.reach.reaches(node, makers)

    @cached_property
    def _making_unknown_protos(self) -> list[Node]:
        known = {each.node for providers in self.resolver.modules.owners_by_path.values() for each in providers}
        return [each for each in self._generating if each not in known and "proto" in each.name + each.target.kind]

    @cached_property
    def _generating(self) -> list[Node]:
        """What Python targets list, that gives modules whose names are not known."""
        python = self.graph.python_targets
        listed = [dep for node in python for _, dep in node.deps if dep.target.role is Role.UNKNOWN]
        return listed + [
            node for node in python if any(f.presence is Presence.UNKNOWN for f in self.graph.sources(node))
        ]

    def _doubtful_among(self, node: Node, direct: set[Node]) -> list[Node]:
        """Those that are not fully known. A target with many deps may have as many gaps, so they are picked once."""
        if direct is not self.direct(node):
            return list(filter(_is_doubtful, direct))
        if node not in self._doubtful:
            self._doubtful[node] = list(filter(_is_doubtful, direct))
        return self._doubtful[node]

    def _has_unknown_deps(self, node: Node, direct: set[Node]) -> bool:
        doubtful = self._doubtful_among(node, direct)
        listed = (each for each in doubtful if each is node or each.stands_for_deps)
        unseen = (self.graph.packages.get(each.folder) for each in doubtful if each.label_kind is LabelKind.UNSEEN)
        is_behind_damage = any(package and package.is_damaged for package in unseen)
        return is_behind_damage or any(each.target.has_unknown_deps for each in listed)

    def _third_party(self, node: Node, resolved: ResolvedImport, direct: set[Node]) -> Verdict:
        resolution = resolved.resolution
        labels = self.third_party.labels(resolution)
        if not labels.isdisjoint(direct) or resolution.distribution == _WITH_THE_INTERPRETER:
            return DIRECT
        if self._with_all_wheels and not direct.isdisjoint(self._with_all_wheels):
            return DIRECT
        convention = self.third_party.convention(node, resolved)
        if self.reach.reaches(node, labels) or self.reach.reaches(node, self._bringers(resolution)):
            return Verdict(Status.INDIRECT, convention=convention)
        if convention is DepConvention.LISTED and self._has_unknown_deps(node, direct):
            return unknown(UnknownReason.UNKNOWN_DEPS)
        siblings = sorted(self.third_party.siblings(resolution), key=lambda each: each.key)
        sibling = next((each for each in siblings if self.reach.reaches(node, [each])), None)
        if sibling and not self.third_party.is_always_listed(node, resolution):
            return unknown(UnknownReason.OUTSIDE_DEP, sibling.label)
        return Verdict(Status.UNREACHABLE, convention=convention)

    def _bringers(self, resolution: Resolution) -> Iterator[Node]:
        """What is known to bring a distribution's module along."""
        yield from self._with_all_wheels
        for distribution in {resolution.distribution, *map(pip_distribution, self.third_party.labels(resolution))}:
            yield from self.wheels.bringing(distribution or "")
        if resolution.distribution == "protobuf":
            yield from self._proto_libraries
        for sibling in self.third_party.siblings(resolution):
            if resolution.module in self.graph.dialect.outside_deps.get(module_named_by(sibling), ()):
                yield sibling

    @cached_property
    def _with_all_wheels(self) -> list[Node]:
        return [node for node in self.graph.python_targets if node.target.has_all_wheels]

    @cached_property
    def _proto_libraries(self) -> list[Node]:
        """They bring the protobuf runtime along."""
        generators = (each for each in self.graph.targets if each.target.role is Role.GENERATOR)
        return [each for each in generators if "proto" in each.target.kind]

    def _without_owner(self, node: Node, resolved: ResolvedImport) -> Verdict:
        resolution, graph = resolved.resolution, self.graph
        path = resolution.path
        if path is None:
            if resolution.providers:
                return DIRECT
            return self._unresolved(node, resolved)
        carriers = [provider.node for provider in resolution.providers]
        if carriers and self.reach.reaches(node, carriers):
            return DIRECT
        if any(each.is_target for each in carriers):
            return unknown(UnknownReason.UNKNOWN_OWNER)
        folder = graph.package_of(path)
        if folder is not None and self.may_have_unseen_owner(folder, path):
            return unknown(UnknownReason.PARTIAL_PACKAGE)
        pointing = (
            each for each in self._unseen if is_under(path, each.folder) and is_under(each.folder, folder or "")
        )
        if any(each.folder != folder or each in self.direct(node) for each in pointing):
            return unknown(UnknownReason.ABSENT_BUILD_FILE)
        if graph.layout.workspace_of(path) is not node.workspace and folder is None:
            return unknown(UnknownReason.OTHER_WORKSPACE)
        return DIRECT if self._has_empty_package(node, path) else Verdict(Status.UNOWNED)

    def _unresolved(self, node: Node, resolved: ResolvedImport) -> Verdict:
        module = resolved.resolution.module
        search = self.absences.search(node.workspace, module)
        if search.is_folder:
            return DIRECT
        # An outside repository is on the path too, and may have a top folder of the same name as one here.
        outside = [each for each in self.direct(node) if each in self.resolver.labels.starts]
        if any(_is_within(module, module_named_by(each)) for each in outside):
            return DIRECT
        if any(_is_within(module, package_named_by(each)) for each in outside) or self._is_disabled(
            node, resolved.path
        ):
            return unknown(UnknownReason.NO_SUCH_MODULE)
        has_unknown_deps = self._has_unknown_deps(node, self.direct(node))
        if search.is_absent and not self.absences.may_be_given(node, search, has_unknown_deps):
            return Verdict(Status.ABSENT)
        return unknown(UnknownReason.NO_SUCH_MODULE)

    def _is_disabled(self, node: Node, path: str) -> bool:
        """Whether the file's target is commented out. What made its modules has usually gone the same way."""
        folder = None if node.is_target else self.graph.package_of(path)
        return folder is not None and relative(path, folder) in self.graph.packages[folder].commented_sources

    @cached_property
    def _unseen(self) -> list[Node]:
        listed = {dep: None for node in self.graph.python_targets for _, dep in node.deps}
        return [node for node in listed if node.label_kind is LabelKind.UNSEEN]

    def may_have_unseen_owner(self, folder: str, path: str) -> bool:
        package = self.graph.packages[folder]
        if package.has_unseen_sources or relative(path, folder) in package.mentioned_sources:
            return True
        return any(target.has_unknown_srcs for target in package.targets)


def _is_within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")


def _is_doubtful(node: Node) -> bool:
    return node.label_kind is LabelKind.UNSEEN or node.target.role is Role.UNKNOWN or node.target.has_unknown_deps


def _may_stand_for(listed: Node, providers: Sequence[Provider]) -> bool:
    """Whether something that a macro which is not known has made, beside an owner, may be that owner in disguise."""
    beside = [provider.node for provider in providers if provider.node.folder == listed.folder]
    if listed.label_kind is LabelKind.UNSEEN:
        return any(owner.name in listed.name for owner in beside)
    return listed.target.role is Role.UNKNOWN and any(owner.target.role is Role.EXTENSION for owner in beside)


def _is_of_host(node: Node, resolved: ResolvedImport) -> bool:
    """Only pytest loads a `conftest.py`, so whichever test has the library has pytest too."""
    is_plugin = resolved.resolution.distribution == "pytest" and basename(resolved.path) == "conftest.py"
    return is_plugin and node.target.role is Role.LIBRARY
