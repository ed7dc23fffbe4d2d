"""The modules and functions that a project's manifests and sources name, and that it lacks, without Buck or Bazel."""

from collections.abc import Container, Iterator

from deplint.engine.queries import Component, query
from deplint.errors import did_you_mean
from deplint.findings import Finding, Severity, Unjudged
from deplint.linter.project import Project
from deplint.python.modules import ModuleFinder
from deplint.requirements.own_modules import AbsentModule
from deplint.tree.paths import basename, parent


def missing_own_modules(project: Project, reported: Container[tuple[str, int]]) -> Iterator[Finding | Unjudged]:
    """Yield a finding for each module that is nowhere, except at the paths and lines that are `reported`."""
    for _, absent in project.requirements.absent_modules():
        if absent.file or (absent.at.path, absent.at.line) in reported:
            continue
        if _is_in_workspace(project, absent.at.path):
            continue
        if absent.doubt:
            at = absent.at.saying(f"no file is the module {absent.module}, but {absent.doubt}")
            yield Unjudged(at, "a module may be made by the build")
        else:
            yield _module_finding(project, absent)


def missing_entry_functions(project: Project) -> list[Finding]:
    """Return a finding for each entry point whose module surely does not bind the name that it gives."""
    return _EntryFunctions.of(project.snapshot).missing()


class _EntryFunctions(Component):
    @query
    def missing(self) -> list[Finding]:
        project, found = Project(self.snapshot), []
        sources = list(project.requirements.entry_point_sources())
        if not sources:
            return []
        from deplint.linter.module_names import ModuleNames  # many repositories have no entry point

        names = ModuleNames(project, self.files)
        for entry_point, path in sources:
            name = entry_point.attribute.partition(".")[0]
            if not name.isidentifier() or name.startswith("__") or names.may_bind(path, name):
                continue
            reference = f"{entry_point.module}:{entry_point.attribute}"
            suggestion = did_you_mean(name, names.bindings(path).names)
            finding = Finding(
                f"{entry_point.title} names {reference}, but {path} does not define {name}",
                entry_point.at,
                (entry_point.at.path, reference),
                help=f"correct the entry point, or define {name} in {path}{suggestion}",
                module=entry_point.module,
                breaks=entry_point.name if entry_point.is_command else None,
            )
            found.append(finding)
        return found


def _is_in_workspace(project: Project, path: str) -> bool:
    """Return whether a source is one that Buck or Bazel builds. A target may then generate what it imports."""
    return path.endswith(".py") and any(graph.package_of(path) is not None for graph in project.targets.graphs)


def _module_finding(project: Project, absent: AbsentModule) -> Finding:
    at, module, entry_chain = absent.at, absent.module, absent.entry_chain
    neighbours = ModuleFinder(project.snapshot.files).names_in(absent.folder) - {"__init__"}
    if parent(at.path) == absent.folder:
        neighbours -= {basename(at.path).removesuffix(".py")}
    suggestion = did_you_mean(module.rpartition(".")[2], neighbours) if absent.folder else ""
    if absent.entry_point:
        message, advice = (
            f"{absent.entry_point.title} names {module}, but there is no such module",
            "correct the entry point",
        )
    else:
        message, advice = f"there is no module {module}", "import it from where it is now"
    is_warning = absent.is_in_function and not project.is_strict_about("unresolved-import")
    return Finding(
        message,
        at,
        (at.path, module),
        help=f"{advice}, or add the module{suggestion}",
        module=module,
        severity=Severity.WARNING if is_warning else Severity.ERROR,
        breaks=absent.breaks,
        note=entry_chain and f"this breaks {entry_chain.description}",
        comment_lines=tuple(range(at.line + 1, absent.end_line + 1)),
    )
