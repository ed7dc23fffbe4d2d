"""`deplint server`"""

import signal
import sys
from typing import Any

import click

from deplint.cli.options import RepositoryOptions, repository_options


@click.command(short_help="Serve an editor, over the Language Server Protocol.")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some clients add it
@repository_options
def server(**flags: Any) -> None:
    """Speak the Language Server Protocol on standard input and output. An editor starts this command."""
    from deplint.engine.workers import relax_garbage_collector

    relax_garbage_collector()
    from deplint.server.checkout import Options
    from deplint.server.handlers import serve
    from deplint.tree.root import find_root

    options = RepositoryOptions(**flags)
    root = find_root(options.root) if options.root else None
    # An orderly exit would wait for the thread that reads standard input.
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP"):
            signal.signal(number, signal.SIG_DFL)
    sys.exit(0 if serve(Options(root, options.config, not options.no_cache, options.jobs)) else 1)
