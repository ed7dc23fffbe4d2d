"""Whether a target may rely on each of its imports: a pure function of the target and of the indexes."""

from collections.abc import Iterator, Sequence

from deplint.engine.snapshot import Snapshot
from deplint.pypi.names import distributions_of
from deplint.python.imports import Timing
from deplint.targets.inferences import DepConvention
from deplint.targets.model import Role
from deplint.targets.nodes import LabelKind, Node
from deplint.targets.reach import Trait
from deplint.targets.resolve.absence import Absences, Search
from deplint.targets.resolve.base import GraphComponent
from deplint.targets.resolve.direct import Direct, DirectDeps
from deplint.targets.resolve.imports import Resolver
from deplint.targets.resolve.lookalikes import LookalikeDeps
from deplint.targets.resolve.lookup import ModuleLookup
from deplint.targets.resolve.modules import Provider
from deplint.targets.resolve.outside import module_named_by, package_named_by, pip_distribution, start_of
from deplint.targets.resolve.owners import Owners
from deplint.targets.resolve.pip_hubs import PipHubs
from deplint.targets.resolve.resolution import Resolution, ResolvedImport
from deplint.targets.resolve.shipped_names import ShippedNames
from deplint.targets.resolve.third_party import ThirdParty
from deplint.targets.resolve.unknown_modules import Generator, UnknownModules
from deplint.targets.resolve.users import Users
from deplint.targets.resolve.verdicts import DIRECT, NOT_DEMANDED, Status, UnknownReason, Verdict, unknown
from deplint.targets.resolve.wheels import Wheels
from deplint.targets.resolve.wide_globs import WideGlobs
from deplint.tree.paths import basename, is_under, join, parent, relative

_WITH_THE_INTERPRETER = "pip"
_FAILING = (Status.UNREACHABLE, Status.UNOWNED, Status.ABSENT)


class DepChecker(GraphComponent):
    def __init__(self, snapshot: Snapshot, dialect: str) -> None:
        super().__init__(snapshot, dialect)
        self.resolver = Resolver.of(snapshot, dialect)
        self.third_party = ThirdParty.of(snapshot, dialect)
        self.wheels = Wheels.of(snapshot, dialect)
        self.hubs = PipHubs.of(snapshot, dialect)
        self.absences = Absences.of(snapshot, dialect)
        self.owners = Owners.of(snapshot, dialect)
        self._direct = DirectDeps.of(snapshot, dialect)
        self._lookalikes = LookalikeDeps.of(snapshot, dialect)
        self._unknown = UnknownModules.of(snapshot, dialect)
        self._names = ShippedNames.of(snapshot, dialect)
        self._users = Users.of(snapshot, dialect)
        self._wide_globs = WideGlobs.of(snapshot, dialect)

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
            if _is_of_host(node, resolved) or self._is_of_program(node, resolved, verdict):
                verdict = Verdict(Status.INDIRECT, convention=verdict.convention)
            elif verdict.status in _FAILING:
                verdict = self._in_view_of_users(node, resolved, verdict)
            if resolved.statement.timing == Timing.FALLBACK and self._follows_failed_import(node, resolved):
                resolved = resolved._replace(is_eager=True)
            yield resolved, verdict

    def _in_view_of_users(self, node: Node, resolved: ResolvedImport, verdict: Verdict) -> Verdict:
        """Return a failing verdict, or an unknown one if nothing is known to load the import without its module."""
        if verdict.convention is not DepConvention.LISTED or resolved.resolution.is_stated:
            return verdict
        if self._users.is_unused_test_data(node):
            return unknown(UnknownReason.TEST_DATA)
        if self._users.is_plugin_of(node, resolved):
            programs = (program for program in self._users.programs_above(node) if program.target.is_standard)
            if not any(self._surely_lacks(program, resolved) for program in programs):
                return unknown(UnknownReason.PLUGIN)
        return verdict

    def _surely_lacks(self, node: Node, resolved: ResolvedImport) -> bool:
        verdict = self.verdict(node, resolved)
        return verdict.status in _FAILING and verdict.convention is DepConvention.LISTED

    def _follows_failed_import(self, node: Node, fallback: ResolvedImport) -> bool:
        """Return whether the target lacks the last import that is tried before a fallback, which then surely runs."""
        statements = self.sources[fallback.path].imports
        earlier = reversed(statements[: statements.index(fallback.statement)])
        tried = next((statement for statement in earlier if statement.timing != Timing.FALLBACK), None)
        if tried is None or tried.timing != Timing.GUARDED:
            return False
        imports = (one for one in self.resolver.imports_of(node) if one.path == fallback.path)
        return any(one.statement == tried and not one.is_waived and self._surely_lacks(node, one) for one in imports)

    def _is_of_program(self, node: Node, resolved: ResolvedImport, verdict: Verdict) -> bool:
        """Return whether a library's `__main__.py` lacks it, and a program has that file too. Nothing imports one."""
        if verdict.status is not Status.UNREACHABLE or basename(resolved.path) != "__main__.py":
            return False
        owners = (owner.node for owner in self.resolver.modules.owners_of(resolved.path))
        return node.summary.role is Role.LIBRARY and any("binary" in owner.summary.kind for owner in owners)

    def verdict(self, node: Node, resolved: ResolvedImport) -> Verdict:
        verdict = self._by_known_names(node, resolved)
        if verdict.status in _FAILING and (owner := self._owner_in_unknown_package(node, resolved)):
            return unknown(UnknownReason.UNKNOWN_BASE_MODULE, self.graph.node(owner).label)
        if verdict.status in _FAILING and (globber := self._wide_globs.reached_owner(node, resolved)):
            return unknown(UnknownReason.GLOB_INTO_SUBPACKAGE, globber.label)
        return verdict

    def _owner_in_unknown_package(self, node: Node, resolved: ResolvedImport) -> str | None:
        """Return the id of a reached target whose unknown `base_module` may make one of its files the module."""
        names = (resolved.resolution.module.rpartition(".")[2], *resolved.statement.names, "")
        owners = (owner for name in names for owner in self._unknown.in_unknown_packages(name))
        return next((owner for owner in owners if self.reach.reaches_id(node.id, [owner])), None)

    def _by_known_names(self, node: Node, resolved: ResolvedImport) -> Verdict:
        resolution = resolved.resolution
        is_for_types = resolved.statement.timing == Timing.TYPING
        direct = self._direct.for_type_checking(node) if is_for_types else self._direct.at_run_time(node)
        if shipped_as := self._names.other_name(node, resolved):
            return Verdict(Status.ABSENT, shipped_as=shipped_as)
        if self._lacks_import_root(node, resolution.providers):
            return self._unreached(node, resolved, direct)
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
        if not any(provider.root for provider in resolution.providers):
            return False
        if node.summary.has_all_wheels and not self.hubs.lock_lacking(node, resolution):
            return True
        # What stands for its deps is known by those, which are among the direct ones themselves.
        return any(not (dep.stands_for_deps and dep.successors) for dep in listed)

    def _lacks_import_root(self, node: Node, providers: Sequence[Provider]) -> bool:
        """Return whether each provider needs a root that is declared only behind the target's `data`."""
        if not providers or providers[0].root is None or providers[0].is_weak:
            return False
        return all(
            root is not None
            and self.reach.reaches_declarer_only_through_data(node, root)
            and not self.reach.is_below_declarer(node, root)
            for root in {provider.root for provider in providers}
        )

    def _unreached(self, node: Node, resolved: ResolvedImport, direct: Direct) -> Verdict:
        """Return the verdict on a first-party import whose owner no chain of known deps reaches."""
        providers = resolved.resolution.providers
        if verdict := self._from_outside(node, resolved.resolution, direct):
            return verdict
        may_be_listed = any(_may_stand_for(dep, providers) for dep in direct.not_fully_known)
        if may_be_listed or self._has_unknown_deps(node, direct):
            return unknown(UnknownReason.UNKNOWN_DEPS)
        if lookalike := self._lookalikes.reached(node, providers):
            return unknown(UnknownReason.OTHER_SPELLING, lookalike.label)
        if self._may_be_generated(node, resolved):
            return unknown(UnknownReason.UNKNOWN_OUTPUT)
        return DIRECT if self._has_empty_package(node, resolved.resolution.path) else Verdict(Status.UNREACHABLE)

    def _from_outside(self, node: Node, resolution: Resolution, direct: Direct) -> Verdict | None:
        """Return the verdict on a module that the checkout only copies from another repository, if that is reached."""
        makers = (provider.node for provider in resolution.providers if not provider.node.is_python)
        originals = [link for maker in makers for link in maker.links if module_named_by(link) == resolution.module]
        if not originals:
            return None
        if not direct.nodes.isdisjoint(originals):
            return DIRECT
        if self.reach.reaches(node, originals):
            return Verdict(Status.INDIRECT)
        labels = (label for original in originals for label in self.resolver.labels.in_repository_of(original))
        reached = next((label for label in labels if self.reach.reaches_id(node.id, [label])), None)
        return unknown(UnknownReason.OUTSIDE_DEP, self.graph.node(reached).label) if reached else None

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
            makers = (generator for generator in generators if generator.makes_unknown_protos)
            candidates += (maker.id for maker in makers if self._may_have_schema(maker, resolved.resolution))
            # The macro that takes the schema may make the Python library too, under a name of its own.
            folders = {provider.node.folder for provider in resolved.resolution.providers}
            unseen = (label for label in self._unknown.unseen_successors() if label.folder in folders)
            candidates += (label.id for label in unseen if "proto" in label.name or "pb" in label.name)
        if generators and (package := self._package_that_may_lack_names(resolved)) is not None:
            candidates += (generator.id for generator in generators if is_under(generator.folder, package))
        return self.reach.reaches_id(node.id, candidates)

    def _may_have_schema(self, maker: Generator, resolution: Resolution) -> bool:
        """Return whether an unknown proto rule is in the package of the module's schema, or reaches into that."""
        folder = self.graph.package_of(resolution.providers[0].path)
        if folder is None or folder == maker.folder or self.reach.reaches_id(maker.id, [Trait.OPAQUE]):
            return True
        schemas = (link for provider in resolution.providers for link in provider.node.links)
        return self.reach.reaches_id(maker.id, [node.id for node in (*self.graph.targets_in(folder), *schemas)])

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
        if resolved.statement.timing == Timing.TYPING:
            labels |= self.resolver.labels.stubs(resolution)
        if not labels.isdisjoint(direct.nodes) or resolution.distribution == _WITH_THE_INTERPRETER:
            return DIRECT
        is_lacking = bool(self.hubs.lock_lacking(node, resolution)) and not self.hubs.may_need_no_label(resolved)
        if direct.has_all_wheels and not is_lacking:
            return DIRECT
        is_demanded = is_lacking or self.hubs.demands_label(node, resolution)
        convention = DepConvention.LISTED if is_demanded else self.third_party.convention(node, resolved)
        bringing = [*self._bringing(resolution), *([] if is_lacking else [Trait.ALL_WHEELS])]
        if self.reach.reaches(node, labels) or self.reach.reaches_id(node.id, bringing):
            return Verdict(Status.INDIRECT, convention=convention)
        if convention is DepConvention.LISTED and self._has_unknown_deps(node, direct):
            return unknown(UnknownReason.UNKNOWN_DEPS)
        siblings = sorted(self.third_party.siblings(resolution), key=lambda sibling: sibling.key)
        sibling = next((sibling for sibling in siblings if self.reach.reaches(node, [sibling])), None)
        if sibling and not self.third_party.has_listed_label(node, resolution):
            return unknown(UnknownReason.OUTSIDE_DEP, sibling.label)
        is_inferred = convention is DepConvention.LISTED and not is_demanded and not resolution.stated_label
        doubt = self._other_route(node, resolution) if is_inferred else None
        return doubt or Verdict(Status.UNREACHABLE, convention=convention)

    def _other_route(self, node: Node, resolution: Resolution) -> Verdict | None:
        """Return an unknown verdict if something may well give a distribution that only other targets' lists demand."""
        if self._users.may_get_runner(node, resolution.distribution):
            return unknown(UnknownReason.TEST_MACRO, node.summary.kind)
        suspect = self.hubs.holder_of_name(node, resolution) or self.hubs.bringer_of_common(node, resolution)
        return unknown(UnknownReason.OUTSIDE_DEP, suspect) if suspect else None

    def _bringing(self, resolution: Resolution) -> Iterator[str]:
        """Yield the id of each thing that is known to bring a distribution's module along."""
        # A plugin needs its host, though only a lock file can show that.
        for plugin in self.resolver.labels.plugins(resolution.distribution or ""):
            if not self.wheels.has_known_requirements(plugin):
                yield plugin.id
        for distribution in {resolution.distribution, *map(pip_distribution, self.third_party.labels(resolution))}:
            yield from self.wheels.bringing(distribution or "")
        if resolution.distribution == "protobuf":
            yield Trait.PROTOBUF
        if resolution.distribution == "grpcio":
            yield Trait.GRPC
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
        if verdict := self._from_published_package(node, module, search, direct):
            return verdict
        if any(_is_within(module, package_named_by(dep)) for dep in outside) or self._is_disabled(node, resolved.path):
            return unknown(UnknownReason.NO_SUCH_MODULE)
        if search.is_absent and not self.absences.may_be_given(node, search, self._has_unknown_deps(node, direct)):
            return Verdict(Status.ABSENT)
        return unknown(UnknownReason.NO_SUCH_MODULE)

    def _from_published_package(self, node: Node, module: str, search: Search, direct: Direct) -> Verdict | None:
        """Return the verdict on a module that an own package lacks, if a distribution of that name is reached.

        What is missing further down, among the checkout's own sources, is still missing.
        """
        top = module.partition(".")[0]
        names = set(distributions_of(top, self.settings.distribution_modules))
        labels = self.resolver.labels.for_module(Resolution(top))
        wheels = [label for label in labels if self.resolver.labels.distribution_of(label) in names]
        if any(basename(parent(stem)) != top for stem in search.stems if search.is_absent):
            return None
        if not direct.nodes.isdisjoint(wheels):
            return DIRECT
        if self.reach.reaches(node, wheels) or self._is_only_named_alike(node.workspace.folder, top):
            return unknown(UnknownReason.NO_SUCH_MODULE)
        return None

    def _is_only_named_alike(self, home: str, top: str) -> bool:
        """Return whether a folder without `__init__.py` has the name of a distribution, and no library for it."""
        modules, lookup = self.resolver.modules, ModuleLookup.of(self.snapshot, *self.scope)
        if not modules.has_open_package(home, top) or modules.owns_name(home, top):
            return False
        owners = map(self.graph.node, modules.owners_below(join(home, top)))
        is_published = lookup.is_published(home, lookup.outside(home, top))
        return is_published and not any(owner.summary.role is Role.LIBRARY for owner in owners)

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
        # A standard rule makes no second target.
        return any(owner.name in listed.name and not owner.target.is_standard for owner in beside)
    return listed.summary.role is Role.UNKNOWN and any(owner.summary.role is Role.EXTENSION for owner in beside)


def _is_of_host(node: Node, resolved: ResolvedImport) -> bool:
    """Return whether a library's `conftest.py` imports pytest. Only pytest loads one, so each user has that too."""
    is_plugin = resolved.resolution.distribution == "pytest" and basename(resolved.path) == "conftest.py"
    return is_plugin and node.summary.role is Role.LIBRARY
