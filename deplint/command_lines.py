"""deplint's own commands as advice spells them, so that they can be pasted into a shell."""

import re
import shlex
from collections.abc import Callable

_SYNC_PATH = re.compile(r"""(`deplint sync(?: --prune)? )((?!-)(?:'[^']*'|"'"|[^\s'"`])+)(?=`)""")


def path_argument(path: str) -> str:
    """Return the path as one shell word that is taken neither for a flag nor for an @FILE."""
    return shlex.quote(f"./{path}" if path.startswith(("-", "@")) else path)


def sync_command(path: str, *, prune: bool = False) -> str:
    """Return, in backquotes, the command that syncs a path from the root. With no path, it would skip old changes."""
    return f"`deplint sync {'--prune ' * prune}{path_argument(path)}`"


def with_sync_paths(text: str, respell: Callable[[str], str]) -> str:
    """Return the text with the path of each `sync_command` in it replaced by what `respell` makes of it."""
    return _SYNC_PATH.sub(lambda found: found[1] + path_argument(respell(shlex.split(found[2])[0])), text)
