"""Edits that mend findings, and how they are checked and written."""
