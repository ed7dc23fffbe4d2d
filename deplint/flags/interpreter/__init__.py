"""Following Python code as far as it builds parsers and command lines."""
