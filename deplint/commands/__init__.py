"""Command lines in tests and scripts, and the parsers that receive them."""
