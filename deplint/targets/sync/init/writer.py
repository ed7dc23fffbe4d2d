"""Turns the planned targets into edits."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence

from deplint.errors import CannotEditError
from deplint.findings import Edit, Location
from deplint.targets.edits.order import in_usual_order
from deplint.targets.edits.reshapes import AddCall
from deplint.targets.model import Role
from deplint.targets.nodes import Node
from deplint.targets.sync.context import EditKind, Proposal, SyncContext
from deplint.targets.sync.copy_call import CallCopier
from deplint.targets.sync.default_rules import default_rule, standard_options
from deplint.targets.sync.init import generated
from deplint.targets.sync.init.data import DataFinder, FileGroup
from deplint.targets.sync.init.packages import PackageLayout
from deplint.targets.sync.init.plan import NewTarget
from deplint.targets.sync.init.projects import Project, Projects
from deplint.targets.sync.init.runners import Runner, Runners
from deplint.targets.sync.layout import Style, merge_arguments
from deplint.targets.sync.naming import NamePattern, fallback_names
from deplint.targets.sync.neighbours import Neighbours, OwningPackage
from deplint.targets.sync.roles import is_init, stem_of
from deplint.targets.sync.target_writer import TargetSpec, TargetWriter
from deplint.targets.sync.templates import TemplateFinder
from deplint.tree.paths import is_under, join, parent, relative

_STYLE = Style()
_ROLES_IN_FILE_ORDER = (Role.LIBRARY, Role.BINARY, Role.TEST)


class FirstTargetWriter:
    def __init__(
        self,
        ctx: SyncContext,
        neighbours: Neighbours,
        projects: Projects,
        layout: PackageLayout,
        data: DataFinder,
        runners: Runners,
    ) -> None:
        self._ctx = ctx
        self._projects = projects
        self._layout = layout
        self._data = data
        self._runners = runners
        self._copier = CallCopier(ctx, neighbours)
        self._writer = TargetWriter(ctx, TemplateFinder(ctx, neighbours, self._copier), self._copier)
        self._has_runfiles = not ctx.graph.dialect.has_one_import_root
        self._taken: set[str] = set()
        self._nodes: dict[NewTarget | FileGroup | str, Node] = {}  # a project's metadata is under its folder
        self._shared: list[Proposal] = []  # for what several targets need

    def proposals(self, targets: Sequence[NewTarget], runner_of: Mapping[str, Runner]) -> Iterator[Proposal]:
        """Yield a proposal for each target and each group of files. `runner_of` has the runners of tests by path."""
        # A command has the name by which users know it, so it chooses first.
        for target in sorted(targets, key=lambda target: (not target.function, not is_init(target.path), target.path)):
            self._nodes[target] = self._node_for(target)
        for target in sorted(targets, key=lambda one: (_ROLES_IN_FILE_ORDER.index(one.role), self._nodes[one].name)):
            yield self._proposal(target, runner_of.get(target.path) if target.role is Role.TEST else None)
        yield from self._shared

    def _node_for(self, target: NewTarget) -> Node:
        package = self._layout.package_of(target.path).folder
        path = f"{parent(target.path)}.py" if is_init(target.path) and parent(target.path) != package else target.path
        pattern = NamePattern("", "stem" if parent(path) == package else "flat path", "")
        name = target.wanted_name or ("main" if stem_of(path) == "__main__" else pattern.name_for(path, package))
        if target.role is Role.LIBRARY and target.sources and target.sources[0].role is not Role.LIBRARY:
            name += "_lib"
        others = list(fallback_names(name, path, package, target.role))[0 if target.sources else 2 :]
        return self._reserve(package, [name, *others], target.role)

    def _reserve(self, package: str, names: Sequence[str], role: Role = Role.LIBRARY) -> Node:
        """Return a node with the first of the names that is free, and keep others from using that."""
        for name in names:
            # A program is written to the path of its name, where it would hide a folder.
            hides_folder = role is not Role.LIBRARY and self._ctx.files.is_folder(join(package, name))
            if not (hides_folder or f"//{package}:{name}" in self._taken or self._ctx.is_name_taken(package, name)):
                break
        self._taken.add(f"//{package}:{name}")
        return self._ctx.placeholder_target(package, name)

    def _reserve_like(self, package: str, name: str) -> Node:
        return self._reserve(package, [name, *(f"{name}_{number}" for number in range(2, 100))])

    def _proposal(self, target: NewTarget, runner: Runner | None) -> Proposal:
        node, package = self._nodes[target], self._layout.package_of(target.path)
        arguments, deps = self._data_arguments(target, node, package)
        deps |= {self._spell(node, self._nodes[dep]): dep in target.kept for dep in target.deps}
        if runner and not self._has_runfiles:
            arguments["main_module"] = _STYLE.string(self._runners.main_module(runner))
            deps[self._spell(node, self._runners.library(runner))] = True
        arguments |= self._root_arguments(target, package)
        sources = [relative(path, package.folder) for path in target.paths]
        try:
            if target.sources:
                edits = self._with_sources(target, package, arguments, deps, runner)
            else:
                edits = self._without_sources(target, package, deps)
        except CannotEditError as error:
            message = f"cannot create a target for this file: {error}, then run `deplint sync` again"
            return Proposal(Location(target.path), message, paths=tuple(target.paths))
        subject = ", ".join(sources) or f"{target.module}:{target.function}".strip(":") or "all modules of its package"
        return Proposal(
            Location(package.build_file),
            f"make {node.label} for {subject}",
            (*edits, self._ctx.expectation(package.build_file, sources)),
            tuple(target.paths),
            edge=(node.key,),
            kind=EditKind.NEW_TARGET,
        )

    def _with_sources(
        self,
        target: NewTarget,
        package: OwningPackage,
        arguments: Mapping[str, str],
        deps: Mapping[str, bool],
        runner: Runner | None,
    ) -> list[Edit]:
        spec = TargetSpec(
            self._nodes[target].name,
            target.paths,
            target.role,
            package,
            importers=(),
            has_deps=bool(deps),
            is_testonly=target.is_testonly and self._ctx.graph.dialect.guards_testonly,
            arguments=dict(arguments) | self._visibility(target.role),
            deps=deps,
            rule=self._runners.rule(runner) if runner else None,
            is_first=True,
        )
        return self._writer.write(spec).edits

    def _without_sources(self, target: NewTarget, package: OwningPackage, deps: Mapping[str, bool]) -> list[Edit]:
        """Return the edits for a library that only bundles its deps, or for a binary that runs one of their modules."""
        name, edits = self._nodes[target].name, []
        rule = default_rule(self._ctx, target.role, package, None, is_first=True)
        arguments = self._visibility(target.role) | {"deps": _STYLE.labels(deps)}
        if target.module and self._has_runfiles:
            script = self._reserve_like(package.folder, f"{name}_main.py").name
            lines = generated.launcher(target.module, target.function)
            edits = self._genrule(package, self._reserve_like(package.folder, f"{name}_main"), {script: lines}, {})
            arguments |= {"srcs": _STYLE.strings([script]), "main": _STYLE.string(script), **standard_options(rule)}
        elif target.function:
            arguments["main_function"] = _STYLE.string(f"{target.module}.{target.function}")
        elif target.module:
            arguments["main_module"] = _STYLE.string(target.module)
        return [*edits, *rule.loads(package.build_file), *self._call(package, rule.callee, name, arguments)]

    def _call(self, package: OwningPackage, callee: str, name: str, arguments: Mapping[str, str]) -> list[Edit]:
        text = _STYLE.call(callee, merge_arguments({"name": _STYLE.string(name)}, arguments))
        return [*self._copier.create_build_file(package), AddCall(package.build_file, text)]

    def _genrule(
        self, package: OwningPackage, node: Node, files: Mapping[str, Sequence[str]], arguments: Mapping[str, str]
    ) -> list[Edit]:
        outs, command = _STYLE.strings(sorted(files)), _STYLE.string(generated.command_writing(files))
        return self._call(package, "genrule", node.name, {"outs": outs, "cmd": command, **arguments})

    def _visibility(self, role: Role) -> dict[str, str]:
        return {} if role is Role.TEST else {"visibility": _STYLE.strings([self._ctx.graph.dialect.workspace_wide])}

    def _spell(self, user: Node, dep: Node) -> str:
        return self._ctx.formatter.spell(user, dep)

    def _root_arguments(self, target: NewTarget, package: OwningPackage) -> dict[str, str]:
        """Return the argument that makes the sources importable by the names under which they are imported."""
        home = self._nodes[target].workspace.folder
        roots = {root for source in target.sources for root in source.roots if is_under(root, home)}
        if not self._has_runfiles:
            return self._base_module(package, max(roots, key=len, default=home), home)
        entries = sorted(posixpath.relpath(f"/{root}", f"/{package.folder}") for root in roots - {home})
        return {"imports": _STYLE.strings(entries)} if entries else {}

    def _base_module(self, package: OwningPackage, root: str, home: str) -> dict[str, str]:
        if root == home or not is_under(package.folder, root):
            return {}
        module = "" if package.folder == root else relative(package.folder, root).replace("/", ".")
        return {"base_module": _STYLE.string(module)}

    def _data_arguments(
        self, target: NewTarget, node: Node, package: OwningPackage
    ) -> tuple[dict[str, str], dict[str, bool]]:
        """Return the argument that lists the target's data, and the deps that bring data where only those can."""
        files: list[str] = []
        labels = []
        for group in self._data.needed_by(target):
            if group.package == package and len(group.files) == 1 and not group.patterns and not group.is_standard:
                files += group.files
            else:
                labels.append(self._spell(node, self._file_group(group)))
        if not self._has_runfiles:
            return {"resources": _STYLE.strings(sorted(files))} if files else {}, dict.fromkeys(labels, False)
        labels += (self._spell(node, self._metadata(project)) for project in self._with_needed_metadata(target))
        return {"data": _STYLE.strings(in_usual_order([*files, *labels]))} if files or labels else {}, {}

    def _file_group(self, group: FileGroup) -> Node:
        if group not in self._nodes:
            package = group.package
            node = self._nodes[group] = self._reserve_like(package.folder, group.name)
            terms = [_STYLE.strings(in_usual_order(group.files))] if group.files else []
            terms += [f"glob({_STYLE.strings(group.patterns)})"] if group.patterns else []
            arguments = self._visibility(Role.LIBRARY) | {
                "srcs" if self._has_runfiles else "resources": " + ".join(terms)
            }
            if not self._has_runfiles:
                roots = self._projects.around(join(package.folder, "_")).roots
                root = next((root for root in roots if is_under(package.folder, root)), node.workspace.folder)
                arguments |= self._base_module(package, root, node.workspace.folder)
            edits = self._call(package, "filegroup" if self._has_runfiles else "python_library", node.name, arguments)
            self._share(package, node, ", ".join((*group.files, *group.patterns)), edits)
        return self._nodes[group]

    def _with_needed_metadata(self, target: NewTarget) -> list[Project]:
        """Return the target's project if a source asks for metadata, or if pytest is to find its plugin by that."""
        project = self._projects.around(target.path)
        is_plugin = target.role is Role.TEST and any(found.group == "pytest11" for found in project.entry_points)
        return (
            [project] if project.name and (is_plugin or any(source.reads_metadata for source in target.sources)) else []
        )

    def _metadata(self, project: Project) -> Node:
        if project.folder not in self._nodes:
            name = project.name.replace("-", "_")
            folder = join(project.roots[0], f"{name}.dist-info")
            package = self._layout.package_of(folder)
            node = self._nodes[project.folder] = self._reserve_like(package.folder, f"{name}_metadata")
            texts = generated.metadata(project, self._projects.version_of(project))
            files = {join(relative(folder, package.folder), file): lines for file, lines in texts.items()}
            edits = self._genrule(package, node, files, self._visibility(Role.LIBRARY))
            self._share(package, node, f"the metadata of {project.name}", edits)
        return self._nodes[project.folder]

    def _share(self, package: OwningPackage, node: Node, subject: str, edits: Sequence[Edit]) -> None:
        edits = (*edits, self._ctx.expectation(package.build_file))
        at, message = Location(package.build_file), f"make {node.label} for {subject}"
        self._shared.append(Proposal(at, message, edits, edge=(node.key,), kind=EditKind.NEW_TARGET))
