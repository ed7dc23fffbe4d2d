"""What the commands that read a repository share."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import click

from deplint.cli.console import ProgressBar, note

if TYPE_CHECKING:
    from deplint.commands.session import Session

F = TypeVar("F", bound=Callable[..., object])


class Where(NamedTuple):
    root: Path | None
    config: Path | None
    no_cache: bool
    jobs: int | None


def _paths(_context: click.Context, _option: click.Parameter, values: Sequence[str]) -> list[Path]:
    """`@FILE` stands for the paths that FILE lists, which is how lintrunner passes them."""
    names: list[str] = []
    for value in values:
        if value.startswith("@") and not os.path.lexists(value):
            names += map(os.fsdecode, filter(None, Path(value[1:]).read_bytes().splitlines()))
        else:
            names.append(value)
    return [Path(name) for name in names]


path_arguments = click.argument("paths", nargs=-1, callback=_paths)


def repository_options(command: F) -> F:
    """The fields of `Where`."""
    for option in (
        click.help_option("-h", "--help"),
        click.option("--jobs", type=int, metavar="N", help="Use at most N processes. Default: one for each core."),
        click.option("--no-cache", is_flag=True, help="Neither read nor write .deplint_cache."),
        click.option("--config", type=Path, metavar="FILE", help="Read the settings from this TOML file."),
        click.option("--root", type=Path, metavar="DIR", help="The repository's root. Default: found from here."),
    ):
        command = option(command)
    return command


@contextmanager
def session_for(where: Where, paths: Sequence[Path] = ()) -> Iterator[tuple["Session", ProgressBar]]:
    from deplint.engine.workers import relax_garbage_collector

    relax_garbage_collector()
    from deplint.commands.session import open_session
    from deplint.tree.root import find_root

    root = find_root(where.root, paths)
    with (
        closing(ProgressBar()) as bar,
        open_session(root, where.config, cache=not where.no_cache, jobs=where.jobs, progress=bar) as session,
    ):
        try:
            yield session, bar
        finally:
            bar.close()
            for warning in dict.fromkeys(session.warnings):
                note("warning", warning)
