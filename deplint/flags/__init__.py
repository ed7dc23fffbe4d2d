"""Command lines in tests and scripts, against the parsers that receive them."""
