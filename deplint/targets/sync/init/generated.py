"""The small files that an installer would write, and that a `genrule` writes in its place."""

import shlex
from collections.abc import Mapping, Sequence

from deplint.targets.sync.init.projects import Project


def launcher(module: str, function: str) -> list[str]:
    """Return the lines of a script that calls the function, or else runs the module as `python -m` does."""
    if not function:
        return ["import runpy", f'runpy.run_module("{module}", run_name="__main__", alter_sys=True)']
    return ["import sys", f"from {module} import {function.partition('.')[0]}", f"sys.exit({function}())"]


def metadata(project: Project, version: str) -> dict[str, list[str]]:
    """Return the lines of each file of the project's `.dist-info` folder that `importlib.metadata` reads."""
    files = {"METADATA": ["Metadata-Version: 2.1", f"Name: {project.name}", f"Version: {version}"]}
    by_group: dict[str, list[str]] = {}
    for found in project.entry_points:
        reference = f"{found.module}:{found.attribute}".rstrip(":")
        by_group.setdefault(found.group, []).append(f"{found.name} = {reference}")
    if by_group:
        files["entry_points.txt"] = [line for group, lines in by_group.items() for line in (f"[{group}]", *lines)]
    return files


def command_writing(files: Mapping[str, Sequence[str]]) -> str:
    """Return the `cmd` of a genrule that writes these lines to each of its outputs."""
    commands = []
    for name, lines in files.items():
        words = " ".join(shlex.quote(" ".join(line.split())) for line in lines).replace("$", "$$")
        commands.append(f"printf '%s\\n' {words} > {'$@' if len(files) == 1 else f'$(location {name})'}")
    return " && ".join(commands)
