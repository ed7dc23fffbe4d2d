"""The command line. Each command imports the engine when it runs, so that `--help` and `--version` are instant."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from deplint import __version__
from deplint.cli.affected import affected
from deplint.cli.check import check
from deplint.cli.console import note, write
from deplint.cli.inspect import config, graph, rule, targets, why
from deplint.cli.server import server
from deplint.cli.sync import sync
from deplint.errors import DeplintError

_SIGNALLED = 128  # a shell reports this, plus the signal's number
_PIPE_CLOSED = 141
_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


def _end(number: int, _frame: object) -> None:
    sys.exit(_SIGNALLED + number)


@contextmanager
def _tidying_up_on_signals() -> Iterator[None]:
    """Turn SIGTERM and SIGHUP into an orderly exit. By default they would leave temporary files and workers behind."""
    is_main = threading.current_thread() is threading.main_thread()
    handled = [number for number in _ENDING_SIGNALS if is_main and signal.getsignal(number) is signal.SIG_DFL]
    for number in handled:
        signal.signal(number, _end)
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


class _Deplint(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _tidying_up_on_signals():
                return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except DeplintError as error:
            note("error", str(error))
            write("".join(f"{advice}\n" for advice in getattr(error, "__notes__", ())), sys.stderr)
        except KeyboardInterrupt:
            note("error", "interrupted")
            sys.exit(_SIGNALLED + signal.SIGINT)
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


@click.group(cls=_Deplint, commands=[check, sync, affected, server, targets, why, graph, rule, config])
@click.version_option(__version__, "--version", message="deplint %(version)s")
@click.help_option("-h", "--help")
def main() -> None:
    """Find Python imports that no Buck or Bazel target, or pyproject.toml, declares.

    Start with `deplint check`. After adding, moving or deleting files, run `deplint sync`. Neither needs a build tool.
    """
