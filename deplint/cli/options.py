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


class RepositoryOptions(NamedTuple):
    root: Path | None
    config: Path | None
    no_cache: bool
    jobs: int | None


def _paths(_context: click.Context, _option: click.Parameter, values: Sequence[str]) -> list[Path]:
    """Return the paths. `@FILE` stands for those that FILE lists, which is how lintrunner passes them."""
    names: list[str] = []
    for value in values:
        if value.startswith("@") and not os.path.lexists(value):
            names += map(os.fsdecode, filter(None, Path(value[1:]).read_bytes().splitlines()))
        else:
            names.append(value)
    return [Path(name) for name in names]


path_arguments = click.argument("paths", nargs=-1, callback=_paths)


text_or_json = click.option(
    "--output-format", type=click.Choice(("text", "json")), default="text", help="Default: text."
)


def repository_options(command: F) -> F:
    """Add an option to the command for each field of `RepositoryOptions`."""
    for option in (
        click.help_option("-h", "--help"),
        click.option("--jobs", type=int, metavar="N", help="Use at most N processes. Default: one for each core."),
        click.option("--no-cache", is_flag=True, help="Neither read nor write .deplint_cache."),
        click.option("--config", type=Path, metavar="FILE", help="Read the settings from this TOML file."),
        click.option("--root", type=Path, metavar="DIR", help="The repository's root. By default it is inferred."),
    ):
        command = option(command)
    return command


@contextmanager
def session_for(options: RepositoryOptions, paths: Sequence[Path] = ()) -> Iterator[tuple["Session", ProgressBar]]:
    from deplint.engine.workers import relax_garbage_collector

    relax_garbage_collector()
    from deplint.commands.session import open_session
    from deplint.tree.root import find_root

    root = find_root(options.root, paths)
    with (
        closing(ProgressBar()) as bar,
        open_session(root, options.config, cache=not options.no_cache, jobs=options.jobs, progress=bar) as session,
    ):
        try:
            yield session, bar
        finally:
            bar.close()
            for warning in dict.fromkeys(session.warnings):
                note("warning", warning)
