"""Edits that fix findings, and how they are checked and written."""
