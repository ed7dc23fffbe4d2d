"""A fix as part of a query's result."""

from typing import Any

from deplint.engine import codec
from deplint.findings import Fix


def stored_form(fix: Fix) -> Fix:
    """Return the fix with each edit tagged with its class. It comes back from the store with the edits themselves."""
    edits: Any = tuple(map(codec.tagged, fix.edits))
    return Fix(fix.description, fix.safe, edits)
