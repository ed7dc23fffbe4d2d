"""Facts about one Python source file."""
