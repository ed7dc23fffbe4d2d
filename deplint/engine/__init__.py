"""Work on one file that is cached, and shared between processes."""
