"""Command lines in tests."""
