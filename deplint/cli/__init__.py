"""The command line. Each command imports the engine when it runs, so that `--help` and `--version` are instant."""

import os
import sys
from typing import Any

import click

from deplint import __version__
from deplint.cli.check import check
from deplint.cli.console import note
from deplint.cli.inspect import config, graph, rule, targets, why
from deplint.errors import DeplintError

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # what a shell reports for the two signals


class _Deplint(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except DeplintError as error:
            note("error", str(error))
        except KeyboardInterrupt:
            note("error", "interrupted")
            sys.exit(_INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit complains again
            sys.exit(_PIPE_CLOSED)
        except MemoryError:
            note("error", "out of memory")
        except OSError as error:
            note("error", f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error))
        except Exception as error:
            if os.environ.get("DEPLINT_TRACEBACK"):
                raise
            note("error", f"a bug in deplint: {error!r}; please report it, with the output under DEPLINT_TRACEBACK=1")
        sys.exit(2)


@click.group(cls=_Deplint, commands=[check, targets, why, graph, rule, config])
@click.version_option(__version__, "--version", message="deplint %(version)s")
@click.help_option("-h", "--help")
def main() -> None:
    """Find Python imports that no Buck or Bazel target, or pyproject.toml, backs."""
