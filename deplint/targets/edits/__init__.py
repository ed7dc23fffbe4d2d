"""Planning and making edits to build files."""
