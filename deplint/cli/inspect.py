"""The commands that show what deplint knows: `targets`, `why`, `graph`, `rule` and `config`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from deplint.cli.console import note, write
from deplint.cli.options import RepositoryOptions, repository_options, session_for, text_or_json
from deplint.commands.arguments import from_root, module_or_from_root
from deplint.reports.as_targets import render_targets_json, target_lines
from deplint.reports.terminal import printable

if TYPE_CHECKING:
    from deplint.linter.project import Project


@contextmanager
def _project(options: dict[str, Any]) -> Iterator["Project"]:
    with session_for(RepositoryOptions(**options)) as (session, _):
        yield session.project()


def _write_lines(lines: Iterable[str]) -> None:
    write("".join(printable(line) + "\n" for line in lines))


@click.command(short_help="List the Python targets, with their sources and deps.")
@click.argument("pattern", required=False)
@click.option("--all", "everything", is_flag=True, help="List the targets that are not Python too.")
@text_or_json
@repository_options
def targets(pattern: str | None, everything: bool, output_format: str, **options: Any) -> None:
    """List the Python targets, with their sources and deps.

    PATTERN is //pkg:name, //pkg:all or //pkg/...; or, from the current folder, :name, ..., a folder or a file.
    """
    with _project(options) as project:
        from deplint.commands import explain

        pattern = pattern and from_root(project.snapshot.tree.root, pattern)
        found = explain.matching(project, pattern, python_only=not everything)
        rows = [explain.describe(checker.graph, node) for checker, node in found]
        problems = explain.evaluation_problems(project)
    for place in problems:
        note("warning", f"{place.path}:{place.line}: targets may be missing: {place.message}")
    if output_format == "json":
        return write(render_targets_json(rows))
    _write_lines(target_lines(rows))
    return None if rows else note("note", f"there are no Python targets in {project.snapshot.tree.root}")


@click.command(short_help="Show how a target reaches a module, or what is in the way.")
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@text_or_json
@repository_options
def why(start: str, end: str, output_format: str, **options: Any) -> None:
    """Show how a file or target reaches a module or target, or what is in the way.

    FROM is a file, a label, or a pattern such as //pkg/... . TO is a module, a file or a label.

    Exits with 1 when one of FROM's targets does not reach TO.
    """
    with _project(options) as project:
        from deplint.commands import explain

        end = module_or_from_root(project.snapshot.tree.root, end)
        explanation = explain.explain(project, from_root(project.snapshot.tree.root, start), end)
    if output_format == "json":
        from deplint.reports.as_explanation import render_explanation_json

        write(render_explanation_json(explanation))
    else:
        _write_lines(explanation.lines)
    sys.exit(int(not explanation.reaches))


@click.command(short_help="Draw the targets and their deps, as Mermaid or DOT.")
@click.argument("pattern", required=False)
@click.option("--output-format", type=click.Choice(("mermaid", "dot")), default="mermaid", help="Default: mermaid.")
@repository_options
def graph(pattern: str | None, output_format: str, **options: Any) -> None:
    """Draw Python targets and their deps, with missing ones marked. PATTERN is as for `targets`."""
    with _project(options) as project:
        from deplint.commands import explain
        from deplint.reports.as_diagram import render_dot, render_mermaid

        found = explain.matching(project, pattern and from_root(project.snapshot.tree.root, pattern))
        edges = explain.edges_from(found)
    write((render_dot if output_format == "dot" else render_mermaid)((node.label for _, node in found), edges))


@click.command()
@click.argument("name", required=False)
@text_or_json
@click.help_option("-h", "--help")
def rule(name: str | None, output_format: str) -> None:
    """List the rules, or explain the rule NAME.

    A rule's default is error, warning or strict. A strict rule is off until --strict or a setting turns it on.
    """
    from deplint.linter.registry import all_rules, find_rule

    if output_format == "json":
        from deplint.reports.as_rules import render_rules_json

        return write(render_rules_json([find_rule(name)] if name else all_rules().values()))
    if name:
        found = find_rule(name)
        return write(f"# {found.name}\n\nDefault: {found.default}.\n\n{found.page}\n")
    width = max(map(len, all_rules()))
    rules = all_rules().values()
    return _write_lines([f"{listed.name:<{width}}  {listed.default:<7}  {listed.summary}" for listed in rules])


@click.command(short_help="Show the settings in force.")
@click.option("--verbose", is_flag=True, help="Also list the conventions that are inferred, with their counts.")
@repository_options
def config(verbose: bool, **options: Any) -> None:
    """Show the settings in force, as TOML, with the inferred ones marked."""
    with session_for(RepositoryOptions(**options)) as (session, _):
        from deplint.reports.as_settings import convention_lines, settings_lines

        project = session.project()
        lines = list(settings_lines(project))
        if verbose:
            from deplint.commands.conventions import tallies_by_convention

            lines += convention_lines(tallies_by_convention(project))
    root = f"# root: {session.root}" + ("" if options["root"] else " (inferred)")
    _write_lines([root, f"# settings file: {session.settings_file or 'none'}", *lines])
