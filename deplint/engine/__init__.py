"""One invocation: which snapshot is read, which rules run, and which findings are shown."""
