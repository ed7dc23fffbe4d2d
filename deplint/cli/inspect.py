"""The commands that show what deplint knows: `targets`, `why`, `graph`, `rule` and `config`."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from deplint.cli.console import note, write
from deplint.cli.options import Where, repository_options, session_for
from deplint.reports.terminal import printable
from deplint.tree.paths import join
from deplint.tree.root import real_path

if TYPE_CHECKING:
    from deplint.project import Project


@contextmanager
def _project(where: dict[str, Any]) -> Iterator["Project"]:
    with session_for(Where(**where)) as (session, _), session.project(session.work_tree()) as project:
        yield project


def _from_root(project: "Project", argument: str) -> str:
    """A path or a relative pattern, respelled from the root. Anything else is left as it is."""
    if "//" in argument or argument.startswith("@"):
        return argument
    if (whole := _inside(project, argument)) is not None:
        return whole or "."
    if argument.endswith("...") and (folder := _inside(project, argument.removesuffix("..."))) is not None:
        return f"//{join(folder, '...')}"
    package, colon, name = argument.partition(":")
    return f"//{folder}:{name}" if colon and (folder := _inside(project, package)) is not None else argument


def _inside(project: "Project", name: str) -> str | None:
    path, root = real_path(Path(name)), project.tree.root
    return "/".join(path.relative_to(root).parts) if os.path.exists(path) and path.is_relative_to(root) else None


def _write_lines(lines: list[str]) -> None:
    write("".join(printable(line) + "\n" for line in lines))


@click.command()
@click.argument("pattern", required=False)
@click.option("--all", "everything", is_flag=True, help="List the targets that are not Python too.")
@click.option("--output-format", type=click.Choice(("text", "json")), default="text", help="Default: text.")
@repository_options
def targets(pattern: str | None, everything: bool, output_format: str, **where: Any) -> None:
    """List the evaluated Python targets.

    PATTERN is //pkg:name, //pkg:all, //pkg/..., :name, a folder or a file.
    """
    with _project(where) as project:
        from deplint.engine import queries

        found = queries.matching(project, pattern and _from_root(project, pattern), python_only=not everything)
        rows = [queries.describe(judge.graph, node) for judge, node in found]
        packages = (package for each in project.targets.graphs for package in each.packages.values())
        problems = sorted({place for package in packages for place in (*package.unreadable, *package.failures)})
    for place in problems:
        note("warning", f"{place.path}:{place.line}: targets may be missing: {place.message}")
    if output_format == "json":
        return write(json.dumps({"version": 1, "targets": rows}, indent=2) + "\n")
    for row in rows:
        lists = [f"  {key}: {item}" for key in ("srcs", "deps", "named_deps") for item in row[key]]
        _write_lines([f"{row['label']}  ({row['kind']}{'' if row['complete'] else ', not fully known'})", *lists])
    return None if rows else note("note", f"there are no Python targets in {project.tree.root}")


@click.command(short_help="Show how a target reaches a module, or what is in the way.")
@click.argument("start", metavar="FROM")
@click.argument("end", metavar="TO")
@repository_options
def why(start: str, end: str, **where: Any) -> None:
    """Show how a file or target reaches a module or target, or what is in the way.

    Exits with 1 when it does not reach it.
    """
    with _project(where) as project:
        from deplint.engine import queries

        may_be_module = not ("/" in end or ":" in end or end.endswith(".py"))
        end = end if may_be_module else _from_root(project, end)
        explanation = queries.explain(project, _from_root(project, start), end)
    _write_lines(explanation.lines)
    sys.exit(int(not explanation.reaches))


@click.command()
@click.argument("pattern", required=False)
@click.option("--output-format", type=click.Choice(("mermaid", "dot")), default="mermaid", help="Default: mermaid.")
@repository_options
def graph(pattern: str | None, output_format: str, **where: Any) -> None:
    """Draw Python targets and their deps, with missing ones marked. PATTERN is as for `targets`."""
    with _project(where) as project:
        from deplint.engine import queries
        from deplint.reports.as_diagram import Edge, render_dot, render_mermaid

        found = queries.matching(project, pattern and _from_root(project, pattern))
        nodes = {judge: [node for owner, node in found if owner is judge] for judge in project.targets.judges}
        edges = sorted({Edge(*edge) for judge, own in nodes.items() for edge in queries.edges_from(judge, own)})
    write((render_dot if output_format == "dot" else render_mermaid)((node.label for _, node in found), edges))


@click.command()
@click.argument("name", required=False)
@click.help_option("-h", "--help")
def rule(name: str | None) -> None:
    """List the rules, or show one rule's page."""
    from deplint.registry import all_rules, find_rule

    if name:
        found = find_rule(name)
        return write(f"# {found.name}\n\nDefault: {found.default}.\n\n{found.page}\n")
    width = max(map(len, all_rules()))
    return _write_lines([f"{each.name:<{width}}  {each.default:<7}  {each.summary}" for each in all_rules().values()])


@click.command(short_help="Show the settings in force.")
@repository_options
def config(**where: Any) -> None:
    """Show the settings in force, as TOML, with the inferred ones marked."""
    with session_for(Where(**where)) as (session, _), session.project(session.work_tree()) as project:
        from deplint.registry import all_rules, select_rules

        table = session.settings.as_table()
        remarks = {key: "default" for key, value in type(session.settings)().as_table().items() if table[key] == value}
        if table["prefixes"] is None:
            table["prefixes"], remarks["prefixes"] = (
                [prefix for prefix in project.targets.prefixes if prefix],
                "inferred",
            )
        running = select_rules(table.pop("rules"))
        systems = ", ".join(f"{each.dialect.name} ({len(each.packages):,} packages)" for each in project.targets.graphs)
    lines = [
        f"# root: {session.root}" + ("" if where["root"] else " (inferred)"),
        f"# settings file: {session.settings_file or 'none'}",
        f"# build files: {systems or 'none'} (inferred)",
        *(
            f"{key} = {_toml(value)}" + (f"  # {remarks[key]}" if key in remarks else "")
            for key, value in table.items()
        ),
        "",
        "[rules]",
    ]
    for name, each in all_rules().items():
        is_set = name in session.settings.rules
        remark = "" if is_set else "  # default; on with --strict" if each.default == "strict" else "  # default"
        lines.append(f"{'# ' * (name not in running and not is_set)}{name} = {_toml(running.get(name, 'off'))}{remark}")
    _write_lines(lines)


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)
