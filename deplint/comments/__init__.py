"""Comments that mean something to deplint: its own suppressions, and the markers of other tools."""
